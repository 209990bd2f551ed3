// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass256_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [52:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  wire [52:0] instruction_pages[32];
  wire [257:0] constant_pages[1];

  assign instruction_o = instruction_pages[address_i[10:6]];
  assign constant_o = constant_pages[0];

  localparam logic [3391:0] Instructions0 = {
    53'h0c800000007801,  //    0  jump zeroize  +1
    53'h0c800000007741,  //    1  jump abort  +1
    53'h0c800000000181,  //    2  jump point_mul  +1
    53'h0c800000001c01,  //    3  jump ecdsa_sign  +1
    53'h0c800000001e81,  //    4  jump ecdsa_sign_with_nonce  +1
    53'h0c800000002e41,  //    5  jump ecdsa_verify  +1
    // point_mul
    53'h0b004000000500,  //    6  c1 = count 20
    53'h0f00014400002c,  //    7  random = seed c1  +44
    53'h0d800000007b01,  //    8  call scrub  +1
    53'h0b004000000800,  //    9  c1 = count 32
    53'h0f000160001002,  //   10  key = refresh c1  +2
    53'h0d800000008b41,  //   11  call _selected_reaches_n  +1
    53'h08804100000300,  //   12  f1 = logic f1, 12
    53'h0d000000400401,  //   13  skip to 16 unless f1  +1
    53'h0e8000000001c0,  //   14  report 7
    53'h0f800000000000,  //   15  halt
    53'h0d800000009041,  //   16  call _is_on_curve  +1
    53'h08808100000300,  //   17  f2 = logic f1, 12
    53'h0d800000009041,  //   18  call _is_on_curve  +1
    53'h08804100000300,  //   19  f1 = logic f1, 12
    53'h08804204000180,  //   20  f1 = logic f2, f1, 6
    53'h088041040000c0,  //   21  f1 = logic f1, f1, 3
    53'h08804104000300,  //   22  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   23  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   24  report f1, 15
    53'h088042080000c0,  //   25  f1 = logic f2, f2, 3
    53'h0d000000400741,  //   26  skip to 29 unless f1  +1
    53'h0e8000000001c0,  //   27  report 7
    53'h0f800000000000,  //   28  halt
    53'h0a000000016800,  //   29  loaded = load checks_subgroup
    53'h00000000000000,  //   30  nop
    53'h01500000000001,  //   31  r0 = move loaded  +1
    53'h07004000000002,  //   32  f1 = test_zero r0  +2
    53'h088041040000c0,  //   33  f1 = logic f1, f1, 3
    53'h0a000000016800,  //   34  loaded = load checks_subgroup
    53'h00000000000000,  //   35  nop
    53'h01500000000001,  //   36  r0 = move loaded  +1
    53'h07008000000002,  //   37  f2 = test_zero r0  +2
    53'h088082080000c0,  //   38  f2 = logic f2, f2, 3
    53'h08808108000180,  //   39  f2 = logic f1, f2, 6
    53'h088082080000c0,  //   40  f2 = logic f2, f2, 3
    53'h08808208000300,  //   41  f2 = logic f2, f2, 12
    53'h088082080000c0,  //   42  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //   43  report f2, 15
    53'h0d000000400e81,  //   44  skip to 58 unless f1  +1
    53'h0d800000009841,  //   45  call _has_order_n  +1
    53'h08808100000300,  //   46  f2 = logic f1, 12
    53'h0d800000009841,  //   47  call _has_order_n  +1
    53'h08804100000300,  //   48  f1 = logic f1, 12
    53'h08804204000180,  //   49  f1 = logic f2, f1, 6
    53'h088041040000c0,  //   50  f1 = logic f1, f1, 3
    53'h08804104000300,  //   51  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   52  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   53  report f1, 15
    53'h088042080000c0,  //   54  f1 = logic f2, f2, 3
    53'h0d000000400e81,  //   55  skip to 58 unless f1  +1
    53'h0e8000000001c0,  //   56  report 7
    53'h0f800000000000,  //   57  halt
    53'h0b004000000500,  //   58  c1 = count 20
    53'h0f000140005902,  //   59  factor = entropy c1  +2
    53'h0d80000000a001,  //   60  call multiple_of_n  +1
    53'h0a000000001787,  //   61  loaded = load blinded  +7
    53'h00000000000000,  //   62  nop
    53'h01500000000001   //   63  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3391:0] Instructions1 = {
    53'h0a800000001ac7,  //   64  witness = store r0  +7
    53'h0a000000001984,  //   65  loaded = load blinded, 8  +4
    53'h00000000000000,  //   66  nop
    53'h01500000000001,  //   67  r0 = move loaded  +1
    53'h0a800000001cc4,  //   68  witness = store r0, 8  +4
    53'h00000000000001,  //   69  nop  +1
    53'h0d80000000a001,  //   70  call multiple_of_n  +1
    53'h0a000000001787,  //   71  loaded = load blinded  +7
    53'h00000000000000,  //   72  nop
    53'h01500000000000,  //   73  r0 = move loaded
    53'h0a000000001ac7,  //   74  loaded = load witness  +7
    53'h00000000000000,  //   75  nop
    53'h02d00000000001,  //   76  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //   77  f1 = test_zero r0  +2
    53'h08804104000300,  //   78  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   79  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   80  report f1, 15
    53'h0a000000001984,  //   81  loaded = load blinded, 8  +4
    53'h00000000000000,  //   82  nop
    53'h01500000000000,  //   83  r0 = move loaded
    53'h0a000000001cc4,  //   84  loaded = load witness, 8  +4
    53'h00000000000000,  //   85  nop
    53'h02d00000000001,  //   86  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //   87  f1 = test_zero r0  +2
    53'h08804104000300,  //   88  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   89  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   90  report f1, 15
    53'h0d800000007b01,  //   91  call scrub  +1
    53'h0b004000000d00,  //   92  c1 = count 52
    53'h0f000168005e02,  //   93  blinded = add_shares c1  +2
    53'h0d80010000abc1,  //   94  call modulo_p  +1
    53'h01000000000000,  //   95  r0 = move r0
    53'h01004004000000,  //   96  r1 = move r1
    53'h0a000000000807,  //   97  loaded = load operand0  +7
    53'h00000000000000,  //   98  nop
    53'h01508000000001,  //   99  r2 = move loaded  +1
    53'h04808200000000,  //  100  r2 = multiply_short r2, r0
    53'h0a000000000a07,  //  101  loaded = load operand1  +7
    53'h00000000000000,  //  102  nop
    53'h01508000000001,  //  103  r2 = move loaded  +1
    53'h0480c20000000d,  //  104  r3 = multiply_short r2, r0  +13
    53'h0d80000000af41,  //  105  call multiple  +1
    53'h01000010000000,  //  106  r0 = move r4
    53'h01004014000000,  //  107  r1 = move r5
    53'h01008018000000,  //  108  r2 = move r6
    53'h08804100000300,  //  109  f1 = logic f1, 12
    53'h0d80000000c9c1,  //  110  call _release  +1
    53'h0f800000000000,  //  111  halt
    // ecdsa_sign
    53'h0b004000000500,  //  112  c1 = count 20
    53'h0f00014400002c,  //  113  random = seed c1  +44
    53'h0d800000007b01,  //  114  call scrub  +1
    53'h0b004000000d00,  //  115  c1 = count 52
    53'h0f000140005e02,  //  116  blinded = entropy c1  +2
    53'h0d80030000cc01,  //  117  call _sign  +1
    53'h08804100000300,  //  118  f1 = logic f1, 12
    53'h088041040000c0,  //  119  f1 = logic f1, f1, 3
    53'h0e800000400380,  //  120  report f1, 14
    53'h0f800000000000,  //  121  halt
    // ecdsa_sign_with_nonce
    53'h0b004000000500,  //  122  c1 = count 20
    53'h0f00014400002c,  //  123  random = seed c1  +44
    53'h0d800000007b01,  //  124  call scrub  +1
    53'h0b004000000800,  //  125  c1 = count 32
    53'h0f000164000002,  //  126  nonce = split c1  +2
    53'h0d80010000f4c1   //  127  call selected_is_scalar  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3391:0] Instructions2 = {
    53'h08804100000300,  //  128  f1 = logic f1, 12
    53'h088041040000c0,  //  129  f1 = logic f1, f1, 3
    53'h0d000000402201,  //  130  skip to 136 unless f1  +1
    53'h01300000000000,  //  131  r0 = move #0
    53'h01304000000000,  //  132  r1 = move #0
    53'h0a800000000007,  //  133  nonce = store r0  +7
    53'h0a800004000207,  //  134  nonce_share = store r1  +7
    53'h00000000000001,  //  135  nop  +1
    53'h0d0000004022c1,  //  136  skip to 139 unless f1  +1
    53'h0e8000000001c0,  //  137  report 7
    53'h0f800000000000,  //  138  halt
    53'h0b004000000500,  //  139  c1 = count 20
    53'h0f000140005902,  //  140  factor = entropy c1  +2
    53'h0d80000000f9c1,  //  141  call multiple_of_n  +1
    53'h0a000000001787,  //  142  loaded = load blinded  +7
    53'h00000000000000,  //  143  nop
    53'h01500000000001,  //  144  r0 = move loaded  +1
    53'h0a800000001ac7,  //  145  witness = store r0  +7
    53'h0a000000001984,  //  146  loaded = load blinded, 8  +4
    53'h00000000000000,  //  147  nop
    53'h01500000000001,  //  148  r0 = move loaded  +1
    53'h0a800000001cc4,  //  149  witness = store r0, 8  +4
    53'h00000000000001,  //  150  nop  +1
    53'h0d80000000f9c1,  //  151  call multiple_of_n  +1
    53'h0a000000001787,  //  152  loaded = load blinded  +7
    53'h00000000000000,  //  153  nop
    53'h01500000000000,  //  154  r0 = move loaded
    53'h0a000000001ac7,  //  155  loaded = load witness  +7
    53'h00000000000000,  //  156  nop
    53'h02d00000000001,  //  157  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  158  f1 = test_zero r0  +2
    53'h08804104000300,  //  159  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  160  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  161  report f1, 15
    53'h0a000000001984,  //  162  loaded = load blinded, 8  +4
    53'h00000000000000,  //  163  nop
    53'h01500000000000,  //  164  r0 = move loaded
    53'h0a000000001cc4,  //  165  loaded = load witness, 8  +4
    53'h00000000000000,  //  166  nop
    53'h02d00000000001,  //  167  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  168  f1 = test_zero r0  +2
    53'h08804104000300,  //  169  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  170  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  171  report f1, 15
    53'h0d800000007b01,  //  172  call scrub  +1
    53'h0b004000000d00,  //  173  c1 = count 52
    53'h0f000168005e02,  //  174  blinded = add_shares c1  +2
    53'h01300000000000,  //  175  r0 = move #0
    53'h01304000000000,  //  176  r1 = move #0
    53'h0a800000000007,  //  177  nonce = store r0  +7
    53'h0a800004000207,  //  178  nonce_share = store r1  +7
    53'h00000000000001,  //  179  nop  +1
    53'h0d80030000cc01,  //  180  call _sign  +1
    53'h08804100000300,  //  181  f1 = logic f1, 12
    53'h088041040000c0,  //  182  f1 = logic f1, f1, 3
    53'h0e8000004001c0,  //  183  report f1, 7
    53'h0f800000000000,  //  184  halt
    // ecdsa_verify
    53'h0e8000000001c0,  //  185  report 7
    53'h0a000000000c07,  //  186  loaded = load operand2  +7
    53'h00000000000000,  //  187  nop
    53'h01508000000000,  //  188  r2 = move loaded
    53'h0a000000000e07,  //  189  loaded = load operand3  +7
    53'h01000008000000,  //  190  r0 = move r2
    53'h0152c000000001   //  191  r11 = move loaded  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3391:0] Instructions3 = {
    53'h0d800000010581,  //  192  call _require_scalar  +1
    53'h0100002c000001,  //  193  r0 = move r11  +1
    53'h0d800000010581,  //  194  call _require_scalar  +1
    53'h0a000000001200,  //  195  loaded = load operand5
    53'h00000000000000,  //  196  nop
    53'h01500000000001,  //  197  r0 = move loaded  +1
    53'h02b00000000041,  //  198  r0 = subtract r0, #32  +1
    53'h07004000000002,  //  199  f1 = test_zero r0  +2
    53'h0a000000001200,  //  200  loaded = load operand5
    53'h00000000000000,  //  201  nop
    53'h01500000000001,  //  202  r0 = move loaded  +1
    53'h02b00000000041,  //  203  r0 = subtract r0, #32  +1
    53'h07008000000002,  //  204  f2 = test_zero r0  +2
    53'h08808108000180,  //  205  f2 = logic f1, f2, 6
    53'h088082080000c0,  //  206  f2 = logic f2, f2, 3
    53'h08808208000300,  //  207  f2 = logic f2, f2, 12
    53'h088082080000c0,  //  208  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //  209  report f2, 15
    53'h088041040000c0,  //  210  f1 = logic f1, f1, 3
    53'h0d000000403801,  //  211  skip to 224 unless f1  +1
    53'h0d800000010881,  //  212  call _digest_misfits  +1
    53'h08808100000300,  //  213  f2 = logic f1, 12
    53'h0d800000010881,  //  214  call _digest_misfits  +1
    53'h08804100000300,  //  215  f1 = logic f1, 12
    53'h08804204000180,  //  216  f1 = logic f2, f1, 6
    53'h088041040000c0,  //  217  f1 = logic f1, f1, 3
    53'h08804104000300,  //  218  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  219  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  220  report f1, 15
    53'h0d000000803801,  //  221  skip to 224 unless f2  +1
    53'h0e800000000200,  //  222  report 8
    53'h0f800000000000,  //  223  halt
    53'h0d800100011141,  //  224  call modulo_n  +1
    53'h0103000c000000,  //  225  r12 = move r3
    53'h01034010000000,  //  226  r13 = move r4
    53'h01038030000000,  //  227  r14 = move r12
    53'h01014034000001,  //  228  r5 = move r13  +1
    53'h0d8001000114c1,  //  229  call cut_digest  +1
    53'h01000000000000,  //  230  r0 = move r0
    53'h01004004000000,  //  231  r1 = move r1
    53'h04814b30000000,  //  232  r5 = multiply_short r11, r12
    53'h0b804034003fcc,  //  233  c1 = count_from r13, 255  +12
    53'h0481411400000d,  //  234  r5 = multiply_short r1, r5  +13
    53'h06000c14000000,  //  235  divider = divide r12, r5
    53'h00000000000003,  //  236  nop  +3
    53'h0c000104003b01,  //  237  loop c1 to 236  +1
    53'h0000000000000b,  //  238  nop  +11
    53'h00814000000000,  //  239  r5 = quotient divider
    53'h04800230000000,  //  240  r0 = multiply_short r2, r12
    53'h0480001400000c,  //  241  r0 = multiply_short r0, r5  +12
    53'h04800100000000,  //  242  r0 = multiply_short r1, r0
    53'h04b5800000008c,  //  243  r22 = multiply_short r0, #1  +12
    53'h0480001400000d,  //  244  r0 = multiply_short r0, r5  +13
    53'h04b5c00000008d,  //  245  r23 = multiply_short r0, #1  +13
    53'h0d80010000abc1,  //  246  call modulo_p  +1
    53'h01028000000001,  //  247  r10 = move r0  +1
    53'h0d800000011cc1,  //  248  call given_point  +1
    53'h07004058000000,  //  249  f1 = test_zero r22
    53'h0a000000012007,  //  250  loaded = load n  +7
    53'h00000000000000,  //  251  nop
    53'h01514000000001,  //  252  r5 = move loaded  +1
    53'h05800514000000,  //  253  set_modulus r5, r5
    53'h01314000000001,  //  254  r5 = move #0  +1
    53'h03814558000001   //  255  r5 = subtract_modular r5, r22  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3391:0] Instructions4 = {
    53'h02818558000001,  //  256  r6 = subtract r5, r22  +1
    53'h06808018000002,  //  257  f2 = test_negative r6  +2
    53'h01115614800000,  //  258  r5 = move f2 ? r5 : r22
    53'h0a000000016007,  //  259  loaded = load n_shortfall  +7
    53'h02b14500000080,  //  260  r5 = subtract r5, #1
    53'h03d14500000000,  //  261  r5 = subtract_modular r5, loaded
    53'h0700c014000000,  //  262  f3 = test_zero r5
    53'h02014514000001,  //  263  r5 = add r5, r5  +1
    53'h0a800014002348,  //  264  bits0 = store r5  +8
    53'h0a000000012007,  //  265  loaded = load n  +7
    53'h00000000000000,  //  266  nop
    53'h01514000000001,  //  267  r5 = move loaded  +1
    53'h05800514000000,  //  268  set_modulus r5, r5
    53'h01314000000001,  //  269  r5 = move #0  +1
    53'h0381455c000001,  //  270  r5 = subtract_modular r5, r23  +1
    53'h0281855c000001,  //  271  r6 = subtract r5, r23  +1
    53'h06810018000002,  //  272  f4 = test_negative r6  +2
    53'h01115715000000,  //  273  r5 = move f4 ? r5 : r23
    53'h0a000000016007,  //  274  loaded = load n_shortfall  +7
    53'h02b14500000080,  //  275  r5 = subtract r5, #1
    53'h03d14500000000,  //  276  r5 = subtract_modular r5, loaded
    53'h07014014000000,  //  277  f5 = test_zero r5
    53'h02014514000001,  //  278  r5 = add r5, r5  +1
    53'h0a800014002588,  //  279  bits1 = store r5  +8
    53'h00000000000001,  //  280  nop  +1
    53'h0d80010000abc1,  //  281  call modulo_p  +1
    53'h01000000000000,  //  282  r0 = move r0
    53'h0a000000014007,  //  283  loaded = load a  +7
    53'h00000000000000,  //  284  nop
    53'h01504000000001,  //  285  r1 = move loaded  +1
    53'h04824100000000,  //  286  r9 = multiply_short r1, r0
    53'h0a000000015007,  //  287  loaded = load gx  +7
    53'h00000000000000,  //  288  nop
    53'h01504000000001,  //  289  r1 = move loaded  +1
    53'h0482c100000000,  //  290  r11 = multiply_short r1, r0
    53'h0a000000015807,  //  291  loaded = load gy  +7
    53'h01028024000000,  //  292  r10 = move r9
    53'h01504000000001,  //  293  r1 = move loaded  +1
    53'h04830100000000,  //  294  r12 = multiply_short r1, r0
    53'h0a000000000807,  //  295  loaded = load operand0  +7
    53'h00000000000000,  //  296  nop
    53'h01504000000001,  //  297  r1 = move loaded  +1
    53'h04834100000000,  //  298  r13 = multiply_short r1, r0
    53'h0a000000000a07,  //  299  loaded = load operand1  +7
    53'h00000000000000,  //  300  nop
    53'h01504000000001,  //  301  r1 = move loaded  +1
    53'h0483810000000d,  //  302  r14 = multiply_short r1, r0  +13
    53'h0d800000012c01,  //  303  call ladder_start  +1
    53'h0103c01c000000,  //  304  r15 = move r7
    53'h01040004000000,  //  305  r16 = move r1
    53'h01044014000000,  //  306  r17 = move r5
    53'h01048018000000,  //  307  r18 = move r6
    53'h0104c020000000,  //  308  r19 = move r8
    53'h01034000000000,  //  309  r13 = move r0
    53'h0102c034000000,  //  310  r11 = move r13
    53'h01030038000000,  //  311  r12 = move r14
    53'h01028024000001,  //  312  r10 = move r9  +1
    53'h0d800000012c01,  //  313  call ladder_start  +1
    53'h0100401c000000,  //  314  r1 = move r7
    53'h01014004000000,  //  315  r5 = move r1
    53'h01018014000000,  //  316  r6 = move r5
    53'h0101c018000000,  //  317  r7 = move r6
    53'h01000020000000,  //  318  r0 = move r8
    53'h01020000000000   //  319  r8 = move r0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3391:0] Instructions5 = {
    53'h0a000000013800,  //  320  loaded = load n_top_bit
    53'h088180000003c0,  //  321  f6 = logic 15
    53'h01524000000000,  //  322  r9 = move loaded
    53'h0881c0000003c0,  //  323  f7 = logic 15
    53'h0b804024003fc0,  //  324  c1 = count_from r9, 255
    53'h0102403c000000,  //  325  r9 = move r15
    53'h01028040000000,  //  326  r10 = move r16
    53'h0102c044000000,  //  327  r11 = move r17
    53'h01030048000000,  //  328  r12 = move r18
    53'h0103404c000000,  //  329  r13 = move r19
    53'h01038034000001,  //  330  r14 = move r13  +1
    53'h08020100046840,  //  331  f8 = test_bit c1, bits0, 1
    53'h0802410004b041,  //  332  f9 = test_bit c1, bits1, 1  +1
    53'h08828818000180,  //  333  f10 = logic f8, f6, 6
    53'h0113ca26800000,  //  334  r15 = move f10 ? r9 : r10
    53'h01140c2e800000,  //  335  r16 = move f10 ? r11 : r12
    53'h04848f34000000,  //  336  r18 = multiply_short r15, r13
    53'h01144b32800000,  //  337  r17 = move f10 ? r12 : r11
    53'h0882c91c000180,  //  338  f11 = logic f9, f7, 6
    53'h0483d140000000,  //  339  r15 = multiply_short r17, r16
    53'h0114461ec00000,  //  340  r17 = move f11 ? r7 : r6
    53'h0881c900000300,  //  341  f7 = logic f9, 12
    53'h05059040000000,  //  342  r22 = square r16
    53'h01148506c00000,  //  343  r18 = move f11 ? r1 : r5
    53'h0114c71ac00000,  //  344  r19 = move f11 ? r6 : r7
    53'h0485d200000001,  //  345  r23 = multiply_short r18, r0  +1
    53'h01144116c00000,  //  346  r17 = move f11 ? r5 : r1
    53'h0484514c000000,  //  347  r17 = multiply_short r17, r19
    53'h03851148000000,  //  348  r20 = subtract_modular r17, r18
    53'h0114492a800000,  //  349  r17 = move f10 ? r10 : r9
    53'h04865100000000,  //  350  r25 = multiply_short r17, r0
    53'h0385513c000000,  //  351  r21 = subtract_modular r17, r15
    53'h0384523c000000,  //  352  r17 = subtract_modular r18, r15
    53'h0486d134000000,  //  353  r27 = multiply_short r17, r13
    53'h0305d148000001,  //  354  r23 = add_modular r17, r18  +1
    53'h0486d13c000000,  //  355  r27 = multiply_short r17, r15
    53'h03861758000000,  //  356  r24 = subtract_modular r23, r22
    53'h08818800000300,  //  357  f6 = logic f8, 12
    53'h0484d244000001,  //  358  r19 = multiply_short r18, r17  +1
    53'h03849744000000,  //  359  r18 = subtract_modular r23, r17
    53'h0503d34c000000,  //  360  r15 = square r19
    53'h0306525c000000,  //  361  r25 = add_modular r18, r23
    53'h03869944000000,  //  362  r26 = subtract_modular r25, r17
    53'h04869244000001,  //  363  r26 = multiply_short r18, r17  +1
    53'h0384db3c000000,  //  364  r19 = subtract_modular r27, r15
    53'h0484884c000002,  //  365  r18 = multiply_short r8, r19  +2
    53'h0484564c000002,  //  366  r17 = multiply_short r22, r19  +2
    53'h0482563c000001,  //  367  r9 = multiply_short r22, r15  +1
    53'h0386593c000000,  //  368  r25 = subtract_modular r25, r15
    53'h04844f68000002,  //  369  r17 = multiply_short r15, r26  +2
    53'h04859748000002,  //  370  r22 = multiply_short r23, r18  +2
    53'h04804f44000001,  //  371  r1 = multiply_short r15, r17  +1
    53'h03041344000000,  //  372  r16 = add_modular r19, r17
    53'h04844e40000000,  //  373  r17 = multiply_short r14, r16
    53'h03045b44000000,  //  374  r17 = add_modular r27, r17
    53'h03028940000000,  //  375  r10 = add_modular r9, r16
    53'h0482d158000001,  //  376  r11 = multiply_short r17, r22  +1
    53'h0304da44000000,  //  377  r19 = add_modular r26, r17
    53'h0483d840000001,  //  378  r15 = multiply_short r24, r16  +1
    53'h0303d644000000,  //  379  r15 = add_modular r22, r17
    53'h0481933c000001,  //  380  r6 = multiply_short r19, r15  +1
    53'h0301413c000000,  //  381  r5 = add_modular r1, r15
    53'h0483d93c000002,  //  382  r15 = multiply_short r25, r15  +2
    53'h05000f3c000002   //  383  r0 = square r15  +2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3391:0] Instructions6 = {
    53'h04821250000001,  //  384  r8 = multiply_short r18, r20  +1
    53'h03030f2c000000,  //  385  r12 = add_modular r15, r11
    53'h05035040000004,  //  386  r13 = square r16  +4
    53'h0301cf18000000,  //  387  r7 = add_modular r15, r6
    53'h04839154000000,  //  388  r14 = multiply_short r17, r21
    53'h0c0001040052c1,  //  389  loop c1 to 331  +1
    53'h0000000000000a,  //  390  nop  +10
    53'h088186180000c0,  //  391  f6 = logic f6, f6, 3
    53'h01124929800000,  //  392  r9 = move f6 ? r10 : r9
    53'h01128b31800000,  //  393  r10 = move f6 ? r12 : r11
    53'h0881871c0000c0,  //  394  f6 = logic f7, f7, 3
    53'h01118115800000,  //  395  r6 = move f6 ? r5 : r1
    53'h0111c61d800000,  //  396  r7 = move f6 ? r7 : r6
    53'h0a000000011007,  //  397  loaded = load p_r_squared  +7
    53'h00000000000000,  //  398  nop
    53'h0152c000000000,  //  399  r11 = move loaded
    53'h0a000000011800,  //  400  loaded = load p_top_bit
    53'h0101402c000000,  //  401  r5 = move r11
    53'h01530000000000,  //  402  r12 = move loaded
    53'h0a000000015007,  //  403  loaded = load gx  +7
    53'h01034030000000,  //  404  r13 = move r12
    53'h01500000000000,  //  405  r0 = move loaded
    53'h01038038000000,  //  406  r14 = move r14
    53'h0483c02c000000,  //  407  r15 = multiply_short r0, r11
    53'h0a000000015807,  //  408  loaded = load gy  +7
    53'h08808200000300,  //  409  f2 = logic f2, 12
    53'h01500000000000,  //  410  r0 = move loaded
    53'h0880c300000300,  //  411  f3 = logic f3, 12
    53'h0484002c000000,  //  412  r16 = multiply_short r0, r11
    53'h0a000000000807,  //  413  loaded = load operand0  +7
    53'h00000000000000,  //  414  nop
    53'h01500000000001,  //  415  r0 = move loaded  +1
    53'h0484402c000000,  //  416  r17 = multiply_short r0, r11
    53'h0a000000000a07,  //  417  loaded = load operand1  +7
    53'h00000000000000,  //  418  nop
    53'h01500000000001,  //  419  r0 = move loaded  +1
    53'h0484802c00000d,  //  420  r18 = multiply_short r0, r11  +13
    53'h0d800000013081,  //  421  call _affine  +1
    53'h01058000000000,  //  422  r22 = move r0
    53'h0105c004000000,  //  423  r23 = move r1
    53'h0101402c000000,  //  424  r5 = move r11
    53'h01034030000000,  //  425  r13 = move r12
    53'h01024018000000,  //  426  r9 = move r6
    53'h0102801c000000,  //  427  r10 = move r7
    53'h01038020000000,  //  428  r14 = move r8
    53'h0103c044000000,  //  429  r15 = move r17
    53'h01040048000000,  //  430  r16 = move r18
    53'h08808400000300,  //  431  f2 = logic f4, 12
    53'h0880c500000300,  //  432  f3 = logic f5, 12
    53'h0d800000013081,  //  433  call _affine  +1
    53'h01000000000000,  //  434  r0 = move r0
    53'h01004004000000,  //  435  r1 = move r1
    53'h03804058000000,  //  436  r1 = subtract_modular r0, r22
    53'h0381415c000000,  //  437  r5 = subtract_modular r1, r23
    53'h07008004000000,  //  438  f2 = test_zero r1
    53'h0a000000014007,  //  439  loaded = load a  +7
    53'h05005658000000,  //  440  r1 = square r22
    53'h01518000000000,  //  441  r6 = move loaded
    53'h0301975c000000,  //  442  r6 = add_modular r23, r23
    53'h0480462c000000,  //  443  r1 = multiply_short r6, r11
    53'h01104118800000,  //  444  r1 = move f2 ? r6 : r1
    53'h0b804030003fc0,  //  445  c1 = count_from r12, 255
    53'h06000b04000007,  //  446  divider = divide r11, r1  +7
    53'h03018104000001   //  447  r6 = add_modular r1, r1  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3391:0] Instructions7 = {
    53'h03018604000001,  //  448  r6 = add_modular r6, r1  +1
    53'h03004604000001,  //  449  r1 = add_modular r6, r1  +1
    53'h01104504800001,  //  450  r1 = move f2 ? r1 : r5  +1
    53'h00000000000003,  //  451  nop  +3
    53'h0c0001040070c1,  //  452  loop c1 to 451  +1
    53'h0000000000000b,  //  453  nop  +11
    53'h00814000000000,  //  454  r5 = quotient divider
    53'h0700c014000000,  //  455  f3 = test_zero r5
    53'h04804114000000,  //  456  r1 = multiply_short r1, r5
    53'h088101040000c0,  //  457  f4 = logic f1, f1, 3
    53'h0880c30c0000c0,  //  458  f3 = logic f3, f3, 3
    53'h0880820c000200,  //  459  f2 = logic f2, f3, 8
    53'h08808210000209,  //  460  f2 = logic f2, f4, 8  +9
    53'h0500410400000d,  //  461  r1 = square r1  +13
    53'h03804158000001,  //  462  r1 = subtract_modular r1, r22  +1
    53'h03804100000001,  //  463  r1 = subtract_modular r1, r0  +1
    53'h01100100400001,  //  464  r0 = move f1 ? r0 : r1  +1
    53'h04b1400000008d,  //  465  r5 = multiply_short r0, #1  +13
    53'h0d800100011141,  //  466  call modulo_n  +1
    53'h0100000c000000,  //  467  r0 = move r3
    53'h088042080000c0,  //  468  f1 = logic f2, f2, 3
    53'h04800500000000,  //  469  r0 = multiply_short r5, r0
    53'h0480420000000d,  //  470  r1 = multiply_short r2, r0  +13
    53'h03800004000001,  //  471  r0 = subtract_modular r0, r1  +1
    53'h07008000000002,  //  472  f2 = test_zero r0  +2
    53'h08804204000200,  //  473  f1 = logic f2, f1, 8
    53'h08804104000300,  //  474  f1 = logic f1, f1, 12
    53'h0e800000400040,  //  475  report f1, 1
    53'h0f800000000000,  //  476  halt
    // abort
    53'h0d800000013541,  //  477  call clear_working_values  +1
    53'h0e800000000140,  //  478  report 5
    53'h0f800000000000,  //  479  halt
    // zeroize
    53'h0d800000013541,  //  480  call clear_working_values  +1
    53'h0a800000000407,  //  481  key = store r0  +7
    53'h0a800000000607,  //  482  key_share = store r0  +7
    53'h0a800000000807,  //  483  operand0 = store r0  +7
    53'h0a800000000a07,  //  484  operand1 = store r0  +7
    53'h0a800000000c07,  //  485  operand2 = store r0  +7
    53'h0a800000000e07,  //  486  operand3 = store r0  +7
    53'h0a800000001007,  //  487  operand4 = store r0  +7
    53'h0a800000001200,  //  488  operand5 = store r0
    53'h00000000000001,  //  489  nop  +1
    53'h0e800000000180,  //  490  report 6
    53'h0f800000000000,  //  491  halt
    // scrub
    53'h01300000000000,  //  492  r0 = move #0
    53'h01304000000000,  //  493  r1 = move #0
    53'h01308000000000,  //  494  r2 = move #0
    53'h0130c000000000,  //  495  r3 = move #0
    53'h01310000000000,  //  496  r4 = move #0
    53'h01314000000000,  //  497  r5 = move #0
    53'h01318000000000,  //  498  r6 = move #0
    53'h0131c000000000,  //  499  r7 = move #0
    53'h01320000000000,  //  500  r8 = move #0
    53'h01324000000000,  //  501  r9 = move #0
    53'h01328000000000,  //  502  r10 = move #0
    53'h0132c000000000,  //  503  r11 = move #0
    53'h01330000000000,  //  504  r12 = move #0
    53'h01334000000000,  //  505  r13 = move #0
    53'h01338000000000,  //  506  r14 = move #0
    53'h0133c000000000,  //  507  r15 = move #0
    53'h01340000000000,  //  508  r16 = move #0
    53'h01344000000000,  //  509  r17 = move #0
    53'h01348000000000,  //  510  r18 = move #0
    53'h0134c000000000   //  511  r19 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3391:0] Instructions8 = {
    53'h01350000000000,  //  512  r20 = move #0
    53'h01354000000000,  //  513  r21 = move #0
    53'h01358000000000,  //  514  r22 = move #0
    53'h0135c000000000,  //  515  r23 = move #0
    53'h01360000000000,  //  516  r24 = move #0
    53'h01364000000000,  //  517  r25 = move #0
    53'h01368000000000,  //  518  r26 = move #0
    53'h0136c000000000,  //  519  r27 = move #0
    53'h01370000000000,  //  520  r28 = move #0
    53'h01374000000000,  //  521  r29 = move #0
    53'h01378000000000,  //  522  r30 = move #0
    53'h0137c000000000,  //  523  r31 = move #0
    53'h08804000000000,  //  524  f1 = logic
    53'h08808000000000,  //  525  f2 = logic
    53'h0880c000000000,  //  526  f3 = logic
    53'h08810000000000,  //  527  f4 = logic
    53'h08814000000000,  //  528  f5 = logic
    53'h08818000000000,  //  529  f6 = logic
    53'h0881c000000000,  //  530  f7 = logic
    53'h08820000000000,  //  531  f8 = logic
    53'h08824000000000,  //  532  f9 = logic
    53'h08828000000000,  //  533  f10 = logic
    53'h0882c000000000,  //  534  f11 = logic
    53'h08830000000000,  //  535  f12 = logic
    53'h08834000000000,  //  536  f13 = logic
    53'h08838000000000,  //  537  f14 = logic
    53'h0883c000000000,  //  538  f15 = logic
    53'h09000000000000,  //  539  index = start_index
    53'h0a800000001ac8,  //  540  witness = store r0  +8
    53'h05800000000000,  //  541  set_modulus r0, r0
    53'h0a800000001d08,  //  542  witness = store r0, 9  +8
    53'h00000000000000,  //  543  nop
    53'h0a800000001f48,  //  544  witness = store r0, 18  +8
    53'h00000000000000,  //  545  nop
    53'h0a800000002186,  //  546  witness = store r0, 27  +6
    53'h00000000000001,  //  547  nop  +1
    53'h0a000000001ac0,  //  548  loaded = load witness
    53'h00000000000000,  //  549  nop
    53'h06000000000000,  //  550  divider = divide r0, r0
    53'h00804000000000,  //  551  r1 = quotient divider
    53'h04004000000000,  //  552  r1 = multiply r0, r0
    53'h04804000000000,  //  553  r1 = multiply_short r0, r0
    53'h0500400000000c,  //  554  r1 = square r0  +12
    53'h0130400000000f,  //  555  r1 = move #0  +15
    53'h0e000000000001,  //  556  return  +1
    // _selected_reaches_n
    53'h0a000000012007,  //  557  loaded = load n  +7
    53'h00000000000000,  //  558  nop
    53'h01500000000001,  //  559  r0 = move loaded  +1
    53'h0a8000000027c7,  //  560  bound = store r0  +7
    53'h00000000000001,  //  561  nop  +1
    53'h0a000000012007,  //  562  loaded = load n  +7
    53'h00000000000000,  //  563  nop
    53'h01500000000000,  //  564  r0 = move loaded
    53'h0a0000000027c7,  //  565  loaded = load bound  +7
    53'h00000000000000,  //  566  nop
    53'h02d00000000001,  //  567  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  568  f1 = test_zero r0  +2
    53'h08804104000300,  //  569  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  570  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  571  report f1, 15
    53'h0b004000000900,  //  572  c1 = count 36
    53'h0f000170009f02,  //  573  bound = compare_shares c1  +2
    53'h08004000053802,  //  574  f1 = test_bit verdict  +2
    53'h08804104000300   //  575  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3391:0] Instructions9 = {
    53'h0e000000000001,  //  576  return  +1
    // _is_on_curve
    53'h0d80010000abc1,  //  577  call modulo_p  +1
    53'h01000000000000,  //  578  r0 = move r0
    53'h0a000000010007,  //  579  loaded = load p  +7
    53'h00000000000000,  //  580  nop
    53'h01504000000000,  //  581  r1 = move loaded
    53'h0a000000000807,  //  582  loaded = load operand0  +7
    53'h00000000000000,  //  583  nop
    53'h01508000000000,  //  584  r2 = move loaded
    53'h0a000000000a07,  //  585  loaded = load operand1  +7
    53'h0480c200000000,  //  586  r3 = multiply_short r2, r0
    53'h01508000000000,  //  587  r2 = move loaded
    53'h0280c204000000,  //  588  r3 = subtract r2, r1
    53'h04810200000000,  //  589  r4 = multiply_short r2, r0
    53'h0a000000014007,  //  590  loaded = load a  +7
    53'h0680c00c000000,  //  591  f3 = test_negative r3
    53'h01510000000000,  //  592  r4 = move loaded
    53'h0500030c000000,  //  593  r0 = square r3
    53'h04804400000000,  //  594  r1 = multiply_short r4, r0
    53'h0a000000014807,  //  595  loaded = load b  +7
    53'h02804204000000,  //  596  r1 = subtract r2, r1
    53'h01508000000000,  //  597  r2 = move loaded
    53'h05000410000000,  //  598  r0 = square r4
    53'h04804200000000,  //  599  r1 = multiply_short r2, r0
    53'h06810004000000,  //  600  f4 = test_negative r1
    53'h03000004000002,  //  601  r0 = add_modular r0, r1  +2
    53'h0480800c00000d,  //  602  r2 = multiply_short r0, r3  +13
    53'h03004204000001,  //  603  r1 = add_modular r2, r1  +1
    53'h03800100000001,  //  604  r0 = subtract_modular r1, r0  +1
    53'h07004000000002,  //  605  f1 = test_zero r0  +2
    53'h0880410c000200,  //  606  f1 = logic f1, f3, 8
    53'h08804110000200,  //  607  f1 = logic f1, f4, 8
    53'h0e000000000001,  //  608  return  +1
    // _has_order_n
    53'h0d80010000abc1,  //  609  call modulo_p  +1
    53'h01000000000000,  //  610  r0 = move r0
    53'h0a000000010007,  //  611  loaded = load p  +7
    53'h0a000000000807,  //  612  loaded = load operand0  +7
    53'h00000000000000,  //  613  nop
    53'h01504000000000,  //  614  r1 = move loaded
    53'h0a000000000a07,  //  615  loaded = load operand1  +7
    53'h0481c100000000,  //  616  r7 = multiply_short r1, r0
    53'h01504000000001,  //  617  r1 = move loaded  +1
    53'h04818100000000,  //  618  r6 = multiply_short r1, r0
    53'h0a000000014007,  //  619  loaded = load a  +7
    53'h00000000000000,  //  620  nop
    53'h01504000000001,  //  621  r1 = move loaded  +1
    53'h04820100000000,  //  622  r8 = multiply_short r1, r0
    53'h0a000000014807,  //  623  loaded = load b  +7
    53'h0a000000012007,  //  624  loaded = load n  +7
    53'h00000000000000,  //  625  nop
    53'h01500000000000,  //  626  r0 = move loaded
    53'h0a000000013800,  //  627  loaded = load n_top_bit
    53'h0a800000002348,  //  628  bits0 = store r0  +8
    53'h01500000000001,  //  629  r0 = move loaded  +1
    53'h02b140000000c1,  //  630  r5 = subtract r0, #2  +1
    53'h0d800100014901,  //  631  call _ladder  +1
    53'h01000024000000,  //  632  r0 = move r9
    53'h0700402c000000,  //  633  f1 = test_zero r11
    53'h03800028000001,  //  634  r0 = subtract_modular r0, r10  +1
    53'h07004000000000,  //  635  f1 = test_zero r0
    53'h0880c1040000c1,  //  636  f3 = logic f1, f1, 3  +1
    53'h0880410c000200,  //  637  f1 = logic f1, f3, 8
    53'h08804104000300,  //  638  f1 = logic f1, f1, 12
    53'h0e000000000001   //  639  return  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3391:0] Instructions10 = {
    // multiple_of_n
    53'h01300000000101,  //  640  r0 = move constant[4]  +1
    53'h05800000000000,  //  641  set_modulus r0, r0
    53'h0a000000012002,  //  642  loaded = load n  +2
    53'h01300000000000,  //  643  r0 = move #0
    53'h01504000000000,  //  644  r1 = move loaded
    53'h0a0000000120c2,  //  645  loaded = load n, 3  +2
    53'h00000000000000,  //  646  nop
    53'h01508000000000,  //  647  r2 = move loaded
    53'h0a000000012181,  //  648  loaded = load n, 6  +1
    53'h00000000000000,  //  649  nop
    53'h0150c000000000,  //  650  r3 = move loaded
    53'h0a000000001642,  //  651  loaded = load factor  +2
    53'h00000000000000,  //  652  nop
    53'h01510000000000,  //  653  r4 = move loaded
    53'h0a000000001701,  //  654  loaded = load factor, 3  +1
    53'h04804110000000,  //  655  r1 = multiply_short r1, r4
    53'h01514000000001,  //  656  r5 = move loaded  +1
    53'h04804114000001,  //  657  r1 = multiply_short r1, r5  +1
    53'h04808210000000,  //  658  r2 = multiply_short r2, r4
    53'h04810214000005,  //  659  r4 = multiply_short r2, r5  +5
    53'h04800310000001,  //  660  r0 = multiply_short r3, r4  +1
    53'h03000004000001,  //  661  r0 = add_modular r0, r1  +1
    53'h0a800000001786,  //  662  blinded = store r0  +6
    53'h00000000000001,  //  663  nop  +1
    53'h0a000000001843,  //  664  loaded = load blinded, 3  +3
    53'h04804314000000,  //  665  r1 = multiply_short r3, r5
    53'h0150c000000001,  //  666  r3 = move loaded  +1
    53'h03004304000001,  //  667  r1 = add_modular r3, r1  +1
    53'h03004108000001,  //  668  r1 = add_modular r1, r2  +1
    53'h0a800004001846,  //  669  blinded = store r1, 3  +6
    53'h00000000000001,  //  670  nop  +1
    53'h0a000000001903,  //  671  loaded = load blinded, 6  +3
    53'h00000000000000,  //  672  nop
    53'h01508000000001,  //  673  r2 = move loaded  +1
    53'h03008210000001,  //  674  r2 = add_modular r2, r4  +1
    53'h03000200000001,  //  675  r0 = add_modular r2, r0  +1
    53'h0a800000001905,  //  676  blinded = store r0, 6  +5
    53'h00000000000001,  //  677  nop  +1
    53'h0a0000000019c2,  //  678  loaded = load blinded, 9  +2
    53'h00000000000000,  //  679  nop
    53'h01500000000001,  //  680  r0 = move loaded  +1
    53'h03000004000001,  //  681  r0 = add_modular r0, r1  +1
    53'h0a8000000019c3,  //  682  blinded = store r0, 9  +3
    53'h00000000000001,  //  683  nop  +1
    53'h0a000000001a80,  //  684  loaded = load blinded, 12
    53'h00000000000000,  //  685  nop
    53'h0e000000000001,  //  686  return  +1
    // modulo_p
    53'h0a000000010007,  //  687  loaded = load p  +7
    53'h00000000000000,  //  688  nop
    53'h01500000000000,  //  689  r0 = move loaded
    53'h0a000000010807,  //  690  loaded = load p_inverse  +7
    53'h00000000000000,  //  691  nop
    53'h01504000000001,  //  692  r1 = move loaded  +1
    53'h05800004000000,  //  693  set_modulus r0, r1
    53'h0a000000011007,  //  694  loaded = load p_r_squared  +7
    53'h00000000000000,  //  695  nop
    53'h01500000000000,  //  696  r0 = move loaded
    53'h0a000000011800,  //  697  loaded = load p_top_bit
    53'h00000000000000,  //  698  nop
    53'h01504000000001,  //  699  r1 = move loaded  +1
    53'h0e000100000001,  //  700  return  +1
    // multiple
    53'h0a000000014007,  //  701  loaded = load a  +7
    53'h01610000000000,  //  702  r4 = move random
    53'h01510000000000   //  703  r4 = move loaded
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3391:0] Instructions11 = {
    53'h04814400000000,  //  704  r5 = multiply_short r4, r0
    53'h04818400000000,  //  705  r6 = multiply_short r4, r0
    53'h0a000000014807,  //  706  loaded = load b  +7
    53'h01310000000000,  //  707  r4 = move #0
    53'h01514000000000,  //  708  r5 = move loaded
    53'h08804000000000,  //  709  f1 = logic
    53'h0481c500000000,  //  710  r7 = multiply_short r5, r0
    53'h07008014000000,  //  711  f2 = test_zero r5
    53'h0161c000000000,  //  712  r7 = move random
    53'h0b0040000067c0,  //  713  c1 = count 415
    53'h01114500800000,  //  714  r5 = move f2 ? r0 : r5
    53'h04824700000008,  //  715  r9 = multiply_short r7, r0  +8
    53'h0302071c000001,  //  716  r8 = add_modular r7, r7  +1
    53'h03020820000002,  //  717  r8 = add_modular r8, r8  +2
    53'h07008024000002,  //  718  f2 = test_zero r9  +2
    53'h01124900800001,  //  719  r9 = move f2 ? r0 : r9  +1
    53'h0482822400000d,  //  720  r10 = multiply_short r2, r9  +13
    53'h04834528000000,  //  721  r13 = multiply_short r5, r10
    53'h0162c000000000,  //  722  r11 = move random
    53'h04838428000000,  //  723  r14 = multiply_short r4, r10
    53'h0483cb00000000,  //  724  r15 = multiply_short r11, r0
    53'h0800810002f000,  //  725  f2 = test_bit c1, blinded
    53'h0482c524000001,  //  726  r11 = multiply_short r5, r9  +1
    53'h0880c204000180,  //  727  f3 = logic f2, f1, 6
    53'h0112c528c00000,  //  728  r11 = move f3 ? r10 : r5
    53'h08804200000300,  //  729  f1 = logic f2, 12
    53'h01130424c00001,  //  730  r12 = move f3 ? r9 : r4  +1
    53'h0482c424000001,  //  731  r11 = multiply_short r4, r9  +1
    53'h0503cb2c000000,  //  732  r15 = square r11
    53'h05040c30000001,  //  733  r16 = square r12  +1
    53'h04844b30000000,  //  734  r17 = multiply_short r11, r12
    53'h0700803c000000,  //  735  f2 = test_zero r15
    53'h0302cb38000000,  //  736  r11 = add_modular r11, r14
    53'h0382cb38000000,  //  737  r11 = subtract_modular r11, r14
    53'h03030b2c000000,  //  738  r12 = add_modular r11, r11
    53'h01138f00800001,  //  739  r14 = move f2 ? r0 : r15  +1
    53'h0504cb2c000001,  //  740  r19 = square r11  +1
    53'h0485062c000000,  //  741  r20 = multiply_short r6, r11
    53'h0483482c000001,  //  742  r13 = multiply_short r8, r11  +1
    53'h0482c640000001,  //  743  r11 = multiply_short r6, r16  +1
    53'h03045144000001,  //  744  r17 = add_modular r17, r17  +1
    53'h03049144000002,  //  745  r18 = add_modular r17, r17  +2
    53'h0482c840000002,  //  746  r11 = multiply_short r8, r16  +2
    53'h0483424c000000,  //  747  r13 = multiply_short r2, r19
    53'h0302cd50000000,  //  748  r11 = add_modular r13, r20
    53'h0482cd2c000000,  //  749  r11 = multiply_short r13, r11
    53'h04830c2c000000,  //  750  r12 = multiply_short r12, r11
    53'h0382cf2c000000,  //  751  r11 = subtract_modular r15, r11
    53'h03030f2c000003,  //  752  r12 = add_modular r15, r11  +3
    53'h0502cb2c000002,  //  753  r11 = square r11  +2
    53'h04830b44000001,  //  754  r12 = multiply_short r11, r17  +1
    53'h04835230000000,  //  755  r13 = multiply_short r18, r12
    53'h0482cb40000001,  //  756  r11 = multiply_short r11, r16  +1
    53'h0302cc2c000001,  //  757  r11 = add_modular r12, r11  +1
    53'h0382cb34000001,  //  758  r11 = subtract_modular r11, r13  +1
    53'h04828b38000004,  //  759  r10 = multiply_short r11, r14  +4
    53'h04825338000001,  //  760  r9 = multiply_short r19, r14  +1
    53'h03814b30000000,  //  761  r5 = subtract_modular r11, r12
    53'h03010d2c000003,  //  762  r4 = add_modular r13, r11  +3
    53'h0c00010400b441,  //  763  loop c1 to 721  +1
    53'h00000000000004,  //  764  nop  +4
    53'h01120528400000,  //  765  r8 = move f1 ? r10 : r5
    53'h01114424400000,  //  766  r5 = move f1 ? r9 : r4
    53'h01110a14400000   //  767  r4 = move f1 ? r5 : r10
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3391:0] Instructions12 = {
    53'h01124910400000,  //  768  r9 = move f1 ? r4 : r9
    53'h04818214000000,  //  769  r6 = multiply_short r2, r5
    53'h0482c524000000,  //  770  r11 = multiply_short r5, r9
    53'h0301c71c000000,  //  771  r7 = add_modular r7, r7
    53'h05018514000000,  //  772  r6 = square r5
    53'h0302830c000001,  //  773  r10 = add_modular r3, r3  +1
    53'h04818614000005,  //  774  r6 = multiply_short r6, r5  +5
    53'h0482c220000001,  //  775  r11 = multiply_short r2, r8  +1
    53'h03028620000000,  //  776  r10 = add_modular r6, r8
    53'h04818a2c000000,  //  777  r6 = multiply_short r10, r11
    53'h03818620000000,  //  778  r6 = subtract_modular r6, r8
    53'h04828718000000,  //  779  r10 = multiply_short r7, r6
    53'h05020618000000,  //  780  r8 = square r6
    53'h0700402c000000,  //  781  f1 = test_zero r11
    53'h0131c000000085,  //  782  r7 = move #1  +5
    53'h0301862c000001,  //  783  r6 = add_modular r6, r11  +1
    53'h04818628000002,  //  784  r6 = multiply_short r6, r10  +2
    53'h04818818000000,  //  785  r6 = multiply_short r8, r6
    53'h01310000000000,  //  786  r4 = move #0
    53'h04804420000000,  //  787  r1 = multiply_short r4, r8
    53'h04808518000007,  //  788  r2 = multiply_short r5, r6  +7
    53'h03018a18000000,  //  789  r6 = add_modular r10, r6
    53'h04818700000000,  //  790  r6 = multiply_short r7, r0
    53'h04808624000000,  //  791  r2 = multiply_short r6, r9
    53'h0b804004003fc1,  //  792  c1 = count_from r1, 255  +1
    53'h0110c608400000,  //  793  r3 = move f1 ? r2 : r6
    53'h0381040c000008,  //  794  r4 = subtract_modular r4, r3  +8
    53'h01104218400000,  //  795  r1 = move f1 ? r6 : r2
    53'h03800204000000,  //  796  r0 = subtract_modular r2, r1
    53'h06000004000000,  //  797  divider = divide r0, r1
    53'h01100010400001,  //  798  r0 = move f1 ? r4 : r0  +1
    53'h00000000000003,  //  799  nop  +3
    53'h0c00010400c7c1,  //  800  loop c1 to 799  +1
    53'h0000000000000b,  //  801  nop  +11
    53'h00818000000000,  //  802  r6 = quotient divider
    53'h07004014000000,  //  803  f1 = test_zero r5
    53'h0101000c000000,  //  804  r4 = move r3
    53'h01014000000001,  //  805  r5 = move r0  +1
    53'h0e000000000001,  //  806  return  +1
    // _release, exposed: unmasking
    53'h08804104000300,  //  807  f1 = logic f1, f1, 12
    53'h01000000000000,  //  808  r0 = move r0
    53'h01004004000000,  //  809  r1 = move r1
    53'h01008008000001,  //  810  r2 = move r2  +1
    53'h0d800200015a41,  //  811  call store_point  +1
    53'h088081040000c0,  //  812  f2 = logic f1, f1, 3
    53'h0e80000c800040,  //  813  report f2, 1
    53'h0e800000400280,  //  814  report f1, 10
    53'h0e000000000001,  //  815  return  +1
    // _sign
    53'h0b004000000800,  //  816  c1 = count 32
    53'h0f000160001002,  //  817  key = refresh c1  +2
    53'h0d80010000f4c1,  //  818  call selected_is_scalar  +1
    53'h08804100000300,  //  819  f1 = logic f1, 12
    53'h088041040000c0,  //  820  f1 = logic f1, f1, 3
    53'h0d00000040ce01,  //  821  skip to 824 unless f1  +1
    53'h0e8000000001c0,  //  822  report 7
    53'h0f800000000000,  //  823  halt
    53'h0a000000001200,  //  824  loaded = load operand5
    53'h00000000000000,  //  825  nop
    53'h01500000000001,  //  826  r0 = move loaded  +1
    53'h02b00000000041,  //  827  r0 = subtract r0, #32  +1
    53'h07004000000002,  //  828  f1 = test_zero r0  +2
    53'h0a000000001200,  //  829  loaded = load operand5
    53'h00000000000000,  //  830  nop
    53'h01500000000001   //  831  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3391:0] Instructions13 = {
    53'h02b00000000041,  //  832  r0 = subtract r0, #32  +1
    53'h07008000000002,  //  833  f2 = test_zero r0  +2
    53'h08808108000180,  //  834  f2 = logic f1, f2, 6
    53'h088082080000c0,  //  835  f2 = logic f2, f2, 3
    53'h08808208000300,  //  836  f2 = logic f2, f2, 12
    53'h088082080000c0,  //  837  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //  838  report f2, 15
    53'h088041040000c0,  //  839  f1 = logic f1, f1, 3
    53'h0d00000040d541,  //  840  skip to 853 unless f1  +1
    53'h0d800000010881,  //  841  call _digest_misfits  +1
    53'h08808100000300,  //  842  f2 = logic f1, 12
    53'h0d800000010881,  //  843  call _digest_misfits  +1
    53'h08804100000300,  //  844  f1 = logic f1, 12
    53'h08804204000180,  //  845  f1 = logic f2, f1, 6
    53'h088041040000c0,  //  846  f1 = logic f1, f1, 3
    53'h08804104000300,  //  847  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  848  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  849  report f1, 15
    53'h0d00000080d541,  //  850  skip to 853 unless f2  +1
    53'h0e800000000200,  //  851  report 8
    53'h0f800000000000,  //  852  halt
    53'h0b004000000500,  //  853  c1 = count 20
    53'h0f000140005902,  //  854  factor = entropy c1  +2
    53'h0d800000016601,  //  855  call multiple_of_n  +1
    53'h0a000000002a07,  //  856  loaded = load blinded_key  +7
    53'h00000000000000,  //  857  nop
    53'h01500000000001,  //  858  r0 = move loaded  +1
    53'h0a800000001ac7,  //  859  witness = store r0  +7
    53'h0a000000002c04,  //  860  loaded = load blinded_key, 8  +4
    53'h00000000000000,  //  861  nop
    53'h01500000000001,  //  862  r0 = move loaded  +1
    53'h0a800000001cc4,  //  863  witness = store r0, 8  +4
    53'h00000000000001,  //  864  nop  +1
    53'h0d800000016601,  //  865  call multiple_of_n  +1
    53'h0a000000002a07,  //  866  loaded = load blinded_key  +7
    53'h00000000000000,  //  867  nop
    53'h01500000000000,  //  868  r0 = move loaded
    53'h0a000000001ac7,  //  869  loaded = load witness  +7
    53'h00000000000000,  //  870  nop
    53'h02d00000000001,  //  871  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  872  f1 = test_zero r0  +2
    53'h08804104000300,  //  873  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  874  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  875  report f1, 15
    53'h0a000000002c04,  //  876  loaded = load blinded_key, 8  +4
    53'h00000000000000,  //  877  nop
    53'h01500000000000,  //  878  r0 = move loaded
    53'h0a000000001cc4,  //  879  loaded = load witness, 8  +4
    53'h00000000000000,  //  880  nop
    53'h02d00000000001,  //  881  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  882  f1 = test_zero r0  +2
    53'h08804104000300,  //  883  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  884  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  885  report f1, 15
    53'h0d800000007b01,  //  886  call scrub  +1
    53'h0b004000000d00,  //  887  c1 = count 52
    53'h0f00016800a802,  //  888  blinded_key = add_shares c1  +2
    53'h0d80010000abc1,  //  889  call modulo_p  +1
    53'h01000000000000,  //  890  r0 = move r0
    53'h01004004000000,  //  891  r1 = move r1
    53'h0a000000015007,  //  892  loaded = load gx  +7
    53'h00000000000000,  //  893  nop
    53'h01508000000001,  //  894  r2 = move loaded  +1
    53'h04808200000000   //  895  r2 = multiply_short r2, r0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3391:0] Instructions14 = {
    53'h0a000000015807,  //  896  loaded = load gy  +7
    53'h00000000000000,  //  897  nop
    53'h01508000000001,  //  898  r2 = move loaded  +1
    53'h0480c20000000d,  //  899  r3 = multiply_short r2, r0  +13
    53'h0d80000000af41,  //  900  call multiple  +1
    53'h01000010000000,  //  901  r0 = move r4
    53'h01004014000000,  //  902  r1 = move r5
    53'h01008018000001,  //  903  r2 = move r6  +1
    53'h0d800200015a41,  //  904  call store_point  +1
    53'h0a000000001247,  //  905  loaded = load result0  +7
    53'h00000000000000,  //  906  nop
    53'h01500000000001,  //  907  r0 = move loaded  +1
    53'h0a800000002d47,  //  908  nonce_x = store r0  +7
    53'h00000000000001,  //  909  nop  +1
    53'h0a000000001247,  //  910  loaded = load result0  +7
    53'h00000000000000,  //  911  nop
    53'h01500000000000,  //  912  r0 = move loaded
    53'h0a000000002d47,  //  913  loaded = load nonce_x  +7
    53'h00000000000000,  //  914  nop
    53'h02d00000000001,  //  915  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  916  f1 = test_zero r0  +2
    53'h08804104000300,  //  917  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  918  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  919  report f1, 15
    53'h0d8000000171c1,  //  920  call _respond  +1
    53'h0a000000001247,  //  921  loaded = load result0  +7
    53'h00000000000000,  //  922  nop
    53'h01500000000001,  //  923  r0 = move loaded  +1
    53'h0a800000001ac7,  //  924  witness = store r0  +7
    53'h0a000000001447,  //  925  loaded = load result1  +7
    53'h00000000000000,  //  926  nop
    53'h01500000000001,  //  927  r0 = move loaded  +1
    53'h0a800000001cc7,  //  928  witness = store r0, 8  +7
    53'h00000000000001,  //  929  nop  +1
    53'h0d8000000171c1,  //  930  call _respond  +1
    53'h0a000000001247,  //  931  loaded = load result0  +7
    53'h00000000000000,  //  932  nop
    53'h01500000000000,  //  933  r0 = move loaded
    53'h0a000000001ac7,  //  934  loaded = load witness  +7
    53'h00000000000000,  //  935  nop
    53'h02d00000000001,  //  936  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  937  f1 = test_zero r0  +2
    53'h08804104000300,  //  938  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  939  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  940  report f1, 15
    53'h0a000000001447,  //  941  loaded = load result1  +7
    53'h00000000000000,  //  942  nop
    53'h01500000000000,  //  943  r0 = move loaded
    53'h0a000000001cc7,  //  944  loaded = load witness, 8  +7
    53'h00000000000000,  //  945  nop
    53'h02d00000000001,  //  946  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  947  f1 = test_zero r0  +2
    53'h08804104000300,  //  948  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  949  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  950  report f1, 15
    53'h0a000000001247,  //  951  loaded = load result0  +7
    53'h00000000000000,  //  952  nop
    53'h01500000000001,  //  953  r0 = move loaded  +1
    53'h07004000000000,  //  954  f1 = test_zero r0
    53'h0a000000001447,  //  955  loaded = load result1  +7
    53'h00000000000000,  //  956  nop
    53'h01500000000001,  //  957  r0 = move loaded  +1
    53'h07008000000002,  //  958  f2 = test_zero r0  +2
    53'h08804108000380   //  959  f1 = logic f1, f2, 14
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3391:0] Instructions15 = {
    53'h088041040000c0,  //  960  f1 = logic f1, f1, 3
    53'h0a000000001247,  //  961  loaded = load result0  +7
    53'h00000000000000,  //  962  nop
    53'h01500000000001,  //  963  r0 = move loaded  +1
    53'h07008000000000,  //  964  f2 = test_zero r0
    53'h0a000000001447,  //  965  loaded = load result1  +7
    53'h00000000000000,  //  966  nop
    53'h01500000000001,  //  967  r0 = move loaded  +1
    53'h0700c000000002,  //  968  f3 = test_zero r0  +2
    53'h0880820c000380,  //  969  f2 = logic f2, f3, 14
    53'h088082080000c0,  //  970  f2 = logic f2, f2, 3
    53'h08808108000180,  //  971  f2 = logic f1, f2, 6
    53'h088082080000c0,  //  972  f2 = logic f2, f2, 3
    53'h08808208000300,  //  973  f2 = logic f2, f2, 12
    53'h088082080000c0,  //  974  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //  975  report f2, 15
    53'h0e80000c400040,  //  976  report f1, 1
    53'h08804100000300,  //  977  f1 = logic f1, 12
    53'h0e000300000001,  //  978  return  +1
    // selected_is_scalar
    53'h01300000000081,  //  979  r0 = move #1  +1
    53'h0a8000000027c7,  //  980  bound = store r0  +7
    53'h00000000000001,  //  981  nop  +1
    53'h01300000000080,  //  982  r0 = move #1
    53'h0a0000000027c7,  //  983  loaded = load bound  +7
    53'h00000000000000,  //  984  nop
    53'h02d00000000001,  //  985  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  986  f1 = test_zero r0  +2
    53'h08804104000300,  //  987  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  988  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  989  report f1, 15
    53'h0b004000000900,  //  990  c1 = count 36
    53'h0f000170009f02,  //  991  bound = compare_shares c1  +2
    53'h08004000053802,  //  992  f1 = test_bit verdict  +2
    53'h08808104000300,  //  993  f2 = logic f1, f1, 12
    53'h0d800000008b41,  //  994  call _selected_reaches_n  +1
    53'h08804100000300,  //  995  f1 = logic f1, 12
    53'h088041040000c0,  //  996  f1 = logic f1, f1, 3
    53'h08804204000200,  //  997  f1 = logic f2, f1, 8
    53'h0e000100000001,  //  998  return  +1
    // multiple_of_n
    53'h01300000000101,  //  999  r0 = move constant[4]  +1
    53'h05800000000000,  // 1000  set_modulus r0, r0
    53'h0a000000012002,  // 1001  loaded = load n  +2
    53'h01300000000000,  // 1002  r0 = move #0
    53'h01504000000000,  // 1003  r1 = move loaded
    53'h0a0000000120c2,  // 1004  loaded = load n, 3  +2
    53'h00000000000000,  // 1005  nop
    53'h01508000000000,  // 1006  r2 = move loaded
    53'h0a000000012181,  // 1007  loaded = load n, 6  +1
    53'h00000000000000,  // 1008  nop
    53'h0150c000000000,  // 1009  r3 = move loaded
    53'h0a000000001642,  // 1010  loaded = load factor  +2
    53'h00000000000000,  // 1011  nop
    53'h01510000000000,  // 1012  r4 = move loaded
    53'h0a000000001701,  // 1013  loaded = load factor, 3  +1
    53'h04804110000000,  // 1014  r1 = multiply_short r1, r4
    53'h01514000000001,  // 1015  r5 = move loaded  +1
    53'h04804114000001,  // 1016  r1 = multiply_short r1, r5  +1
    53'h04808210000000,  // 1017  r2 = multiply_short r2, r4
    53'h04810214000005,  // 1018  r4 = multiply_short r2, r5  +5
    53'h04800310000001,  // 1019  r0 = multiply_short r3, r4  +1
    53'h03000004000001,  // 1020  r0 = add_modular r0, r1  +1
    53'h0a800000001786,  // 1021  blinded = store r0  +6
    53'h00000000000001,  // 1022  nop  +1
    53'h0a000000001843   // 1023  loaded = load blinded, 3  +3
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3391:0] Instructions16 = {
    53'h04804314000000,  // 1024  r1 = multiply_short r3, r5
    53'h0150c000000001,  // 1025  r3 = move loaded  +1
    53'h03004304000001,  // 1026  r1 = add_modular r3, r1  +1
    53'h03004108000001,  // 1027  r1 = add_modular r1, r2  +1
    53'h0a800004001846,  // 1028  blinded = store r1, 3  +6
    53'h00000000000001,  // 1029  nop  +1
    53'h0a000000001903,  // 1030  loaded = load blinded, 6  +3
    53'h00000000000000,  // 1031  nop
    53'h01508000000001,  // 1032  r2 = move loaded  +1
    53'h03008210000001,  // 1033  r2 = add_modular r2, r4  +1
    53'h03000200000001,  // 1034  r0 = add_modular r2, r0  +1
    53'h0a800000001905,  // 1035  blinded = store r0, 6  +5
    53'h00000000000001,  // 1036  nop  +1
    53'h0a0000000019c2,  // 1037  loaded = load blinded, 9  +2
    53'h00000000000000,  // 1038  nop
    53'h01500000000001,  // 1039  r0 = move loaded  +1
    53'h03000004000001,  // 1040  r0 = add_modular r0, r1  +1
    53'h0a8000000019c3,  // 1041  blinded = store r0, 9  +3
    53'h00000000000001,  // 1042  nop  +1
    53'h0a000000001a80,  // 1043  loaded = load blinded, 12
    53'h00000000000000,  // 1044  nop
    53'h0e000000000001,  // 1045  return  +1
    // _require_scalar
    53'h0a000000012007,  // 1046  loaded = load n  +7
    53'h07004000000000,  // 1047  f1 = test_zero r0
    53'h02d00000000001,  // 1048  r0 = subtract r0, loaded  +1
    53'h06808000000000,  // 1049  f2 = test_negative r0
    53'h088041040000c1,  // 1050  f1 = logic f1, f1, 3  +1
    53'h08804204000200,  // 1051  f1 = logic f2, f1, 8
    53'h08804104000300,  // 1052  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1053  f1 = logic f1, f1, 3
    53'h0d000000410841,  // 1054  skip to 1057 unless f1  +1
    53'h0e8000000001c0,  // 1055  report 7
    53'h0f800000000000,  // 1056  halt
    53'h0e000000000001,  // 1057  return  +1
    // _digest_misfits
    53'h01300000000100,  // 1058  r0 = move constant[4]
    53'h01304000000081,  // 1059  r1 = move #1  +1
    53'h05800000000000,  // 1060  set_modulus r0, r0
    53'h08004000024000,  // 1061  f1 = test_bit operand5
    53'h01300000000140,  // 1062  r0 = move #256
    53'h08004000024040,  // 1063  f1 = test_bit operand5, 1
    53'h01100100400000,  // 1064  r0 = move f1 ? r0 : r1
    53'h01300000000180,  // 1065  r0 = move #65536
    53'h04800100000000,  // 1066  r0 = multiply_short r1, r0
    53'h0110c100400000,  // 1067  r3 = move f1 ? r0 : r1
    53'h08004000024080,  // 1068  f1 = test_bit operand5, 2
    53'h013000000001c0,  // 1069  r0 = move constant[7]
    53'h080040000240c0,  // 1070  f1 = test_bit operand5, 3
    53'h01110100400000,  // 1071  r4 = move f1 ? r0 : r1
    53'h01300000000200,  // 1072  r0 = move constant[8]
    53'h08004000024100,  // 1073  f1 = test_bit operand5, 4
    53'h01114100400000,  // 1074  r5 = move f1 ? r0 : r1
    53'h01300000000240,  // 1075  r0 = move constant[9]
    53'h0a000000001200,  // 1076  loaded = load operand5
    53'h01104100400001,  // 1077  r1 = move f1 ? r0 : r1  +1
    53'h01300000000040,  // 1078  r0 = move #32
    53'h0480000c000000,  // 1079  r0 = multiply_short r0, r3
    53'h02d00000000001,  // 1080  r0 = subtract r0, loaded  +1
    53'h06804000000000,  // 1081  f1 = test_negative r0
    53'h0a000000001007,  // 1082  loaded = load operand4  +7
    53'h00000000000000,  // 1083  nop
    53'h0150c000000000,  // 1084  r3 = move loaded
    53'h0480001000000d,  // 1085  r0 = multiply_short r0, r4  +13
    53'h0480001400000d,  // 1086  r0 = multiply_short r0, r5  +13
    53'h0480000400000d   // 1087  r0 = multiply_short r0, r1  +13
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3391:0] Instructions17 = {
    53'h02800300000001,  // 1088  r0 = subtract r3, r0  +1
    53'h0680c000000002,  // 1089  f3 = test_negative r0  +2
    53'h0880c30c0000c0,  // 1090  f3 = logic f3, f3, 3
    53'h0880410c000380,  // 1091  f1 = logic f1, f3, 14
    53'h0e000000000001,  // 1092  return  +1
    // modulo_n
    53'h0a000000012007,  // 1093  loaded = load n  +7
    53'h00000000000000,  // 1094  nop
    53'h01500000000000,  // 1095  r0 = move loaded
    53'h0a000000012807,  // 1096  loaded = load n_inverse  +7
    53'h00000000000000,  // 1097  nop
    53'h01504000000001,  // 1098  r1 = move loaded  +1
    53'h05800004000000,  // 1099  set_modulus r0, r1
    53'h0a000000013007,  // 1100  loaded = load n_r_squared  +7
    53'h00000000000000,  // 1101  nop
    53'h0150c000000000,  // 1102  r3 = move loaded
    53'h0a000000013800,  // 1103  loaded = load n_top_bit
    53'h00000000000000,  // 1104  nop
    53'h01510000000001,  // 1105  r4 = move loaded  +1
    53'h0e000100000001,  // 1106  return  +1
    // cut_digest
    53'h0a000000001200,  // 1107  loaded = load operand5
    53'h01304000000000,  // 1108  r1 = move #0
    53'h01500000000000,  // 1109  r0 = move loaded
    53'h01300000000080,  // 1110  r0 = move #1
    53'h02000000000000,  // 1111  r0 = add r0, r0
    53'h04814038000000,  // 1112  r5 = multiply_short r0, r14
    53'h02000000000000,  // 1113  r0 = add r0, r0
    53'h01018004000000,  // 1114  r6 = move r1
    53'h02000000000001,  // 1115  r0 = add r0, r0  +1
    53'h02800014000001,  // 1116  r0 = subtract r0, r5  +1
    53'h02b000000000c1,  // 1117  r0 = subtract r0, #2  +1
    53'h06804000000002,  // 1118  f1 = test_negative r0  +2
    53'h088041040000c1,  // 1119  f1 = logic f1, f1, 3  +1
    53'h0101c014000001,  // 1120  r7 = move r5  +1
    53'h0d000000411b41,  // 1121  skip to 1133 unless f1  +1
    53'h0b804000003fc0,  // 1122  c1 = count_from r0, 255
    53'h01000018000000,  // 1123  r0 = move r6
    53'h0102001c000001,  // 1124  r8 = move r7  +1
    53'h08004100020000,  // 1125  f1 = test_bit c1, operand4
    53'h03024000000001,  // 1126  r9 = add_modular r0, r0  +1
    53'h01128114400000,  // 1127  r10 = move f1 ? r5 : r1
    53'h03020820000000,  // 1128  r8 = add_modular r8, r8
    53'h03000928000000,  // 1129  r0 = add_modular r9, r10
    53'h0c000104011941,  // 1130  loop c1 to 1125  +1
    53'h01018000000000,  // 1131  r6 = move r0
    53'h0101c020000001,  // 1132  r7 = move r8  +1
    53'h0a000000001007,  // 1133  loaded = load operand4  +7
    53'h0100401c000000,  // 1134  r1 = move r7
    53'h01500000000001,  // 1135  r0 = move loaded  +1
    53'h0480003800000d,  // 1136  r0 = multiply_short r0, r14  +13
    53'h03800018000001,  // 1137  r0 = subtract_modular r0, r6  +1
    53'h0e000100000001,  // 1138  return  +1
    // given_point
    53'h0a000000010007,  // 1139  loaded = load p  +7
    53'h00000000000000,  // 1140  nop
    53'h01514000000000,  // 1141  r5 = move loaded
    53'h0a000000000807,  // 1142  loaded = load operand0  +7
    53'h00000000000000,  // 1143  nop
    53'h01518000000000,  // 1144  r6 = move loaded
    53'h0a000000000a07,  // 1145  loaded = load operand1  +7
    53'h0481c628000000,  // 1146  r7 = multiply_short r6, r10
    53'h01518000000000,  // 1147  r6 = move loaded
    53'h0281c614000000,  // 1148  r7 = subtract r6, r5
    53'h04820628000000,  // 1149  r8 = multiply_short r6, r10
    53'h0a000000014007,  // 1150  loaded = load a  +7
    53'h0680401c000000   // 1151  f1 = test_negative r7
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3391:0] Instructions18 = {
    53'h01520000000000,  // 1152  r8 = move loaded
    53'h0501871c000000,  // 1153  r6 = square r7
    53'h04814828000000,  // 1154  r5 = multiply_short r8, r10
    53'h0a000000014807,  // 1155  loaded = load b  +7
    53'h02824614000000,  // 1156  r9 = subtract r6, r5
    53'h01514000000000,  // 1157  r5 = move loaded
    53'h05028820000000,  // 1158  r10 = square r8
    53'h04818528000000,  // 1159  r6 = multiply_short r5, r10
    53'h06808024000000,  // 1160  f2 = test_negative r9
    53'h03018614000002,  // 1161  r6 = add_modular r6, r5  +2
    53'h0482461c00000d,  // 1162  r9 = multiply_short r6, r7  +13
    53'h03018918000001,  // 1163  r6 = add_modular r9, r6  +1
    53'h03818628000001,  // 1164  r6 = subtract_modular r6, r10  +1
    53'h0700c018000002,  // 1165  f3 = test_zero r6  +2
    53'h08804304000200,  // 1166  f1 = logic f3, f1, 8
    53'h08804108000200,  // 1167  f1 = logic f1, f2, 8
    53'h088041040000c0,  // 1168  f1 = logic f1, f1, 3
    53'h0d000000412501,  // 1169  skip to 1172 unless f1  +1
    53'h0e8000000001c0,  // 1170  report 7
    53'h0f800000000000,  // 1171  halt
    53'h0a000000016800,  // 1172  loaded = load checks_subgroup
    53'h00000000000000,  // 1173  nop
    53'h01518000000001,  // 1174  r6 = move loaded  +1
    53'h07004018000002,  // 1175  f1 = test_zero r6  +2
    53'h088041040000c0,  // 1176  f1 = logic f1, f1, 3
    53'h0d000000412bc1,  // 1177  skip to 1199 unless f1  +1
    53'h0a000000012007,  // 1178  loaded = load n  +7
    53'h0101c01c000000,  // 1179  r7 = move r7
    53'h01518000000000,  // 1180  r6 = move loaded
    53'h0a000000013800,  // 1181  loaded = load n_top_bit
    53'h0a800018002348,  // 1182  bits0 = store r6  +8
    53'h01518000000000,  // 1183  r6 = move loaded
    53'h01018020000000,  // 1184  r6 = move r8
    53'h02b146000000c0,  // 1185  r5 = subtract r6, #2
    53'h01020014000001,  // 1186  r8 = move r5  +1
    53'h0d800100014901,  // 1187  call _ladder  +1
    53'h01014024000000,  // 1188  r5 = move r9
    53'h0700402c000000,  // 1189  f1 = test_zero r11
    53'h03814528000001,  // 1190  r5 = subtract_modular r5, r10  +1
    53'h07008014000000,  // 1191  f2 = test_zero r5
    53'h088041040000c1,  // 1192  f1 = logic f1, f1, 3  +1
    53'h08804204000200,  // 1193  f1 = logic f2, f1, 8
    53'h08804104000300,  // 1194  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1195  f1 = logic f1, f1, 3
    53'h0d000000412bc1,  // 1196  skip to 1199 unless f1  +1
    53'h0e8000000001c0,  // 1197  report 7
    53'h0f800000000000,  // 1198  halt
    53'h0e000000000001,  // 1199  return  +1
    // ladder_start
    53'h03000c30000000,  // 1200  r0 = add_modular r12, r12
    53'h05004b2c000000,  // 1201  r1 = square r11
    53'h05018000000000,  // 1202  r6 = square r0
    53'h0131c00000000b,  // 1203  r7 = move #0  +11
    53'h03014104000000,  // 1204  r5 = add_modular r1, r1
    53'h04804b18000000,  // 1205  r1 = multiply_short r11, r6
    53'h03004504000000,  // 1206  r1 = add_modular r5, r1
    53'h05014618000000,  // 1207  r5 = square r6
    53'h03004128000001,  // 1208  r1 = add_modular r1, r10  +1
    53'h05018104000000,  // 1209  r6 = square r1
    53'h0302010400000c,  // 1210  r8 = add_modular r1, r1  +12
    53'h03818604000001,  // 1211  r6 = subtract_modular r6, r1  +1
    53'h03818604000001,  // 1212  r6 = subtract_modular r6, r1  +1
    53'h03804604000001,  // 1213  r1 = subtract_modular r6, r1  +1
    53'h04818804000000,  // 1214  r6 = multiply_short r8, r1
    53'h0502010400000c   // 1215  r8 = square r1  +12
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3391:0] Instructions19 = {
    53'h03018614000001,  // 1216  r6 = add_modular r6, r5  +1
    53'h0e000000000001,  // 1217  return  +1
    // _affine
    53'h03000e38000000,  // 1218  r0 = add_modular r14, r14
    53'h0b804034003fc0,  // 1219  c1 = count_from r13, 255
    53'h06000500000001,  // 1220  divider = divide r5, r0  +1
    53'h00000000000003,  // 1221  nop  +3
    53'h0c000104013141,  // 1222  loop c1 to 1221  +1
    53'h0000000000000b,  // 1223  nop  +11
    53'h00800000000000,  // 1224  r0 = quotient divider
    53'h01314000000000,  // 1225  r5 = move #0
    53'h03000000000000,  // 1226  r0 = add_modular r0, r0
    53'h04804a00000000,  // 1227  r1 = multiply_short r10, r0
    53'h0500000000000d,  // 1228  r0 = square r0  +13
    53'h04800900000000,  // 1229  r0 = multiply_short r9, r0
    53'h0480010000000c,  // 1230  r0 = multiply_short r1, r0  +12
    53'h0300003c000000,  // 1231  r0 = add_modular r0, r15
    53'h01104040c00000,  // 1232  r1 = move f3 ? r16 : r0
    53'h0110003cc00000,  // 1233  r0 = move f3 ? r15 : r0
    53'h03814504000001,  // 1234  r5 = subtract_modular r5, r1  +1
    53'h01104114800001,  // 1235  r1 = move f2 ? r5 : r1  +1
    53'h0e000000000001,  // 1236  return  +1
    // clear_working_values
    53'h0000000000000d,  // 1237  nop  +13
    53'h01300000000000,  // 1238  r0 = move #0
    53'h01304000000000,  // 1239  r1 = move #0
    53'h01308000000000,  // 1240  r2 = move #0
    53'h0130c000000000,  // 1241  r3 = move #0
    53'h01310000000000,  // 1242  r4 = move #0
    53'h01314000000000,  // 1243  r5 = move #0
    53'h01318000000000,  // 1244  r6 = move #0
    53'h0131c000000000,  // 1245  r7 = move #0
    53'h01320000000000,  // 1246  r8 = move #0
    53'h01324000000000,  // 1247  r9 = move #0
    53'h01328000000000,  // 1248  r10 = move #0
    53'h0132c000000000,  // 1249  r11 = move #0
    53'h01330000000000,  // 1250  r12 = move #0
    53'h01334000000000,  // 1251  r13 = move #0
    53'h01338000000000,  // 1252  r14 = move #0
    53'h0133c000000000,  // 1253  r15 = move #0
    53'h01340000000000,  // 1254  r16 = move #0
    53'h01344000000000,  // 1255  r17 = move #0
    53'h01348000000000,  // 1256  r18 = move #0
    53'h0134c000000000,  // 1257  r19 = move #0
    53'h01350000000000,  // 1258  r20 = move #0
    53'h01354000000000,  // 1259  r21 = move #0
    53'h01358000000000,  // 1260  r22 = move #0
    53'h0135c000000000,  // 1261  r23 = move #0
    53'h01360000000000,  // 1262  r24 = move #0
    53'h01364000000000,  // 1263  r25 = move #0
    53'h01368000000000,  // 1264  r26 = move #0
    53'h0136c000000000,  // 1265  r27 = move #0
    53'h01370000000000,  // 1266  r28 = move #0
    53'h01374000000000,  // 1267  r29 = move #0
    53'h01378000000000,  // 1268  r30 = move #0
    53'h0137c000000000,  // 1269  r31 = move #0
    53'h08804000000000,  // 1270  f1 = logic
    53'h08808000000000,  // 1271  f2 = logic
    53'h0880c000000000,  // 1272  f3 = logic
    53'h08810000000000,  // 1273  f4 = logic
    53'h08814000000000,  // 1274  f5 = logic
    53'h08818000000000,  // 1275  f6 = logic
    53'h0881c000000000,  // 1276  f7 = logic
    53'h08820000000000,  // 1277  f8 = logic
    53'h08824000000000,  // 1278  f9 = logic
    53'h08828000000000   // 1279  f10 = logic
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3391:0] Instructions20 = {
    53'h0882c000000000,  // 1280  f11 = logic
    53'h08830000000000,  // 1281  f12 = logic
    53'h08834000000000,  // 1282  f13 = logic
    53'h08838000000000,  // 1283  f14 = logic
    53'h0883c000000000,  // 1284  f15 = logic
    53'h09000000000000,  // 1285  index = start_index
    53'h0a800000000007,  // 1286  nonce = store r0  +7
    53'h0a800000000207,  // 1287  nonce_share = store r0  +7
    53'h0a800000001247,  // 1288  result0 = store r0  +7
    53'h0a800000001447,  // 1289  result1 = store r0  +7
    53'h0a800000001644,  // 1290  factor = store r0  +4
    53'h0a800000001788,  // 1291  blinded = store r0  +8
    53'h0a8000000029c0,  // 1292  verdict = store r0
    53'h0a8000000019c3,  // 1293  blinded = store r0, 9  +3
    53'h0a800000001ac8,  // 1294  witness = store r0  +8
    53'h0a000000000000,  // 1295  loaded = load nonce
    53'h0a800000001d08,  // 1296  witness = store r0, 9  +8
    53'h05800000000000,  // 1297  set_modulus r0, r0
    53'h0a800000001f48,  // 1298  witness = store r0, 18  +8
    53'h00000000000000,  // 1299  nop
    53'h0a800000002186,  // 1300  witness = store r0, 27  +6
    53'h0a800000002348,  // 1301  bits0 = store r0  +8
    53'h0a800000002588,  // 1302  bits1 = store r0  +8
    53'h0a8000000027c7,  // 1303  bound = store r0  +7
    53'h0a800000002a08,  // 1304  blinded_key = store r0  +8
    53'h00000000000000,  // 1305  nop
    53'h0a800000002c43,  // 1306  blinded_key = store r0, 9  +3
    53'h0a800000002d47,  // 1307  nonce_x = store r0  +7
    53'h00000000000001,  // 1308  nop  +1
    53'h06000000000000,  // 1309  divider = divide r0, r0
    53'h00804000000000,  // 1310  r1 = quotient divider
    53'h04004000000000,  // 1311  r1 = multiply r0, r0
    53'h04804000000000,  // 1312  r1 = multiply_short r0, r0
    53'h0500400000000c,  // 1313  r1 = square r0  +12
    53'h0130400000000f,  // 1314  r1 = move #0  +15
    53'h0e000000000001,  // 1315  return  +1
    // _ladder
    53'h06804014000000,  // 1316  f1 = test_negative r5
    53'h03018618000000,  // 1317  r6 = add_modular r6, r6
    53'h0502471c000000,  // 1318  r9 = square r7
    53'h088041040000c0,  // 1319  f1 = logic f1, f1, 3
    53'h0132c000000000,  // 1320  r11 = move #0
    53'h0502461800000a,  // 1321  r9 = square r6  +10
    53'h03028924000001,  // 1322  r10 = add_modular r9, r9  +1
    53'h0301ca24000000,  // 1323  r7 = add_modular r10, r9
    53'h0481c724000000,  // 1324  r7 = multiply_short r7, r9
    53'h0301c720000000,  // 1325  r7 = add_modular r7, r8
    53'h05020924000000,  // 1326  r8 = square r9
    53'h0502471c000000,  // 1327  r9 = square r7
    53'h0302871c00000c,  // 1328  r10 = add_modular r7, r7  +12
    53'h0382491c000001,  // 1329  r9 = subtract_modular r9, r7  +1
    53'h0382491c000001,  // 1330  r9 = subtract_modular r9, r7  +1
    53'h0381c91c000001,  // 1331  r7 = subtract_modular r9, r7  +1
    53'h04824a1c000000,  // 1332  r9 = multiply_short r10, r7
    53'h0502871c00000c,  // 1333  r10 = square r7  +12
    53'h03024920000001,  // 1334  r9 = add_modular r9, r8  +1
    53'h0d000000415941,  // 1335  skip to 1381 unless f1  +1
    53'h088040000003c0,  // 1336  f1 = logic 15
    53'h0b804014003fc0,  // 1337  c1 = count_from r5, 255
    53'h0101402c000000,  // 1338  r5 = move r11
    53'h0103001c000000,  // 1339  r12 = move r7
    53'h01034020000000,  // 1340  r13 = move r8
    53'h01038024000000,  // 1341  r14 = move r9
    53'h0103c028000000,  // 1342  r15 = move r10
    53'h01040018000001   // 1343  r16 = move r6  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3391:0] Instructions21 = {
    53'h0800c100046842,  // 1344  f3 = test_bit c1, bits0, 1  +2
    53'h08810304000180,  // 1345  f4 = logic f3, f1, 6
    53'h01144d39000000,  // 1346  r17 = move f4 ? r14 : r13
    53'h0114ce35000000,  // 1347  r19 = move f4 ? r13 : r14
    53'h01144531000000,  // 1348  r17 = move f4 ? r12 : r5
    53'h0485114c000000,  // 1349  r20 = multiply_short r17, r19
    53'h01148c15000000,  // 1350  r18 = move f4 ? r5 : r12
    53'h0484513c000000,  // 1351  r17 = multiply_short r17, r15
    53'h0484523c000000,  // 1352  r17 = multiply_short r18, r15
    53'h03849148000000,  // 1353  r18 = subtract_modular r17, r18
    53'h0504d34c000000,  // 1354  r19 = square r19
    53'h08804300000307,  // 1355  f1 = logic f3, 12  +7
    53'h0484504c000001,  // 1356  r17 = multiply_short r16, r19  +1
    53'h03855150000001,  // 1357  r21 = subtract_modular r17, r20  +1
    53'h03855150000000,  // 1358  r21 = subtract_modular r17, r20
    53'h04845354000000,  // 1359  r17 = multiply_short r19, r21
    53'h04849154000000,  // 1360  r18 = multiply_short r17, r21
    53'h04849550000000,  // 1361  r18 = multiply_short r21, r20
    53'h03045544000001,  // 1362  r17 = add_modular r21, r17  +1
    53'h0385514c000001,  // 1363  r21 = subtract_modular r17, r19  +1
    53'h04815350000004,  // 1364  r5 = multiply_short r19, r20  +4
    53'h04841148000002,  // 1365  r16 = multiply_short r17, r18  +2
    53'h03045244000000,  // 1366  r17 = add_modular r18, r17
    53'h03049244000000,  // 1367  r18 = add_modular r18, r17
    53'h04845544000000,  // 1368  r17 = multiply_short r21, r17
    53'h0483524c000000,  // 1369  r13 = multiply_short r18, r19
    53'h0503d144000001,  // 1370  r15 = square r17  +1
    53'h0303054400000a,  // 1371  r12 = add_modular r5, r17  +10
    53'h03039134000000,  // 1372  r14 = add_modular r17, r13
    53'h0c000104015001,  // 1373  loop c1 to 1344  +1
    53'h088041040000c0,  // 1374  f1 = logic f1, f1, 3
    53'h0112c530400000,  // 1375  r11 = move f1 ? r12 : r5
    53'h0111cc14400000,  // 1376  r7 = move f1 ? r5 : r12
    53'h01120d38400000,  // 1377  r8 = move f1 ? r14 : r13
    53'h01124e34400000,  // 1378  r9 = move f1 ? r13 : r14
    53'h0102803c000000,  // 1379  r10 = move r15
    53'h01018040000001,  // 1380  r6 = move r16  +1
    53'h0102402c000000,  // 1381  r9 = move r11
    53'h0102801c000000,  // 1382  r10 = move r7
    53'h0102c018000001,  // 1383  r11 = move r6  +1
    53'h0e000100000001,  // 1384  return  +1
    // store_point
    53'h04800008000000,  // 1385  r0 = multiply_short r0, r2
    53'h0480010800000c,  // 1386  r0 = multiply_short r1, r2  +12
    53'h04b00000000080,  // 1387  r0 = multiply_short r0, #1
    53'h04b0000000008c,  // 1388  r0 = multiply_short r0, #1  +12
    53'h01000000000000,  // 1389  r0 = move r0
    53'h01004000000000,  // 1390  r1 = move r0
    53'h0a800000001247,  // 1391  result0 = store r0  +7
    53'h0a800004001447,  // 1392  result1 = store r1  +7
    53'h00000000000001,  // 1393  nop  +1
    53'h0d80010000abc1,  // 1394  call modulo_p  +1
    53'h01000000000000,  // 1395  r0 = move r0
    53'h0a000000010007,  // 1396  loaded = load p  +7
    53'h00000000000000,  // 1397  nop
    53'h01504000000000,  // 1398  r1 = move loaded
    53'h0a000000001247,  // 1399  loaded = load result0  +7
    53'h00000000000000,  // 1400  nop
    53'h01508000000000,  // 1401  r2 = move loaded
    53'h0a000000001447,  // 1402  loaded = load result1  +7
    53'h0480c200000000,  // 1403  r3 = multiply_short r2, r0
    53'h01508000000000,  // 1404  r2 = move loaded
    53'h0280c204000000,  // 1405  r3 = subtract r2, r1
    53'h04810200000000,  // 1406  r4 = multiply_short r2, r0
    53'h0a000000014007   // 1407  loaded = load a  +7
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3391:0] Instructions22 = {
    53'h0680c00c000000,  // 1408  f3 = test_negative r3
    53'h01510000000000,  // 1409  r4 = move loaded
    53'h0500030c000000,  // 1410  r0 = square r3
    53'h04804400000000,  // 1411  r1 = multiply_short r4, r0
    53'h0a000000014807,  // 1412  loaded = load b  +7
    53'h02804204000000,  // 1413  r1 = subtract r2, r1
    53'h01508000000000,  // 1414  r2 = move loaded
    53'h05000410000000,  // 1415  r0 = square r4
    53'h04804200000000,  // 1416  r1 = multiply_short r2, r0
    53'h06810004000000,  // 1417  f4 = test_negative r1
    53'h03000004000000,  // 1418  r0 = add_modular r0, r1
    53'h07008010000001,  // 1419  f2 = test_zero r4  +1
    53'h0480800c000000,  // 1420  r2 = multiply_short r0, r3
    53'h088142080000cc,  // 1421  f5 = logic f2, f2, 3  +12
    53'h03004204000001,  // 1422  r1 = add_modular r2, r1  +1
    53'h03800100000001,  // 1423  r0 = subtract_modular r1, r0  +1
    53'h07008000000002,  // 1424  f2 = test_zero r0  +2
    53'h0880820c000200,  // 1425  f2 = logic f2, f3, 8
    53'h08808210000200,  // 1426  f2 = logic f2, f4, 8
    53'h08808214000200,  // 1427  f2 = logic f2, f5, 8
    53'h08808208000300,  // 1428  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 1429  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 1430  report f2, 15
    53'h0e000200000001,  // 1431  return  +1
    // multiple_of_n
    53'h01300000000101,  // 1432  r0 = move constant[4]  +1
    53'h05800000000000,  // 1433  set_modulus r0, r0
    53'h0a000000012002,  // 1434  loaded = load n  +2
    53'h01300000000000,  // 1435  r0 = move #0
    53'h01504000000000,  // 1436  r1 = move loaded
    53'h0a0000000120c2,  // 1437  loaded = load n, 3  +2
    53'h00000000000000,  // 1438  nop
    53'h01508000000000,  // 1439  r2 = move loaded
    53'h0a000000012181,  // 1440  loaded = load n, 6  +1
    53'h00000000000000,  // 1441  nop
    53'h0150c000000000,  // 1442  r3 = move loaded
    53'h0a000000001642,  // 1443  loaded = load factor  +2
    53'h00000000000000,  // 1444  nop
    53'h01510000000000,  // 1445  r4 = move loaded
    53'h0a000000001701,  // 1446  loaded = load factor, 3  +1
    53'h04804110000000,  // 1447  r1 = multiply_short r1, r4
    53'h01514000000001,  // 1448  r5 = move loaded  +1
    53'h04804114000001,  // 1449  r1 = multiply_short r1, r5  +1
    53'h04808210000000,  // 1450  r2 = multiply_short r2, r4
    53'h04810214000005,  // 1451  r4 = multiply_short r2, r5  +5
    53'h04800310000001,  // 1452  r0 = multiply_short r3, r4  +1
    53'h03000004000001,  // 1453  r0 = add_modular r0, r1  +1
    53'h0a800000002a06,  // 1454  blinded_key = store r0  +6
    53'h00000000000001,  // 1455  nop  +1
    53'h0a000000002ac3,  // 1456  loaded = load blinded_key, 3  +3
    53'h04804314000000,  // 1457  r1 = multiply_short r3, r5
    53'h0150c000000001,  // 1458  r3 = move loaded  +1
    53'h03004304000001,  // 1459  r1 = add_modular r3, r1  +1
    53'h03004108000001,  // 1460  r1 = add_modular r1, r2  +1
    53'h0a800004002ac6,  // 1461  blinded_key = store r1, 3  +6
    53'h00000000000001,  // 1462  nop  +1
    53'h0a000000002b83,  // 1463  loaded = load blinded_key, 6  +3
    53'h00000000000000,  // 1464  nop
    53'h01508000000001,  // 1465  r2 = move loaded  +1
    53'h03008210000001,  // 1466  r2 = add_modular r2, r4  +1
    53'h03000200000001,  // 1467  r0 = add_modular r2, r0  +1
    53'h0a800000002b85,  // 1468  blinded_key = store r0, 6  +5
    53'h00000000000001,  // 1469  nop  +1
    53'h0a000000002c42,  // 1470  loaded = load blinded_key, 9  +2
    53'h00000000000000   // 1471  nop
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3391:0] Instructions23 = {
    53'h01500000000001,  // 1472  r0 = move loaded  +1
    53'h03000004000001,  // 1473  r0 = add_modular r0, r1  +1
    53'h0a800000002c43,  // 1474  blinded_key = store r0, 9  +3
    53'h00000000000001,  // 1475  nop  +1
    53'h0a000000002d00,  // 1476  loaded = load blinded_key, 12
    53'h00000000000000,  // 1477  nop
    53'h0e000000000001,  // 1478  return  +1
    // _respond
    53'h0d800100011141,  // 1479  call modulo_n  +1
    53'h0100800c000000,  // 1480  r2 = move r3
    53'h0100c010000000,  // 1481  r3 = move r4
    53'h01038008000000,  // 1482  r14 = move r2
    53'h0101400c000001,  // 1483  r5 = move r3  +1
    53'h0d8001000114c1,  // 1484  call cut_digest  +1
    53'h01004004000000,  // 1485  r1 = move r1
    53'h01610000000000,  // 1486  r4 = move random
    53'h01310000000280,  // 1487  r4 = move constant[10]
    53'h04810408000000,  // 1488  r4 = multiply_short r4, r2
    53'h0a000000002d47,  // 1489  loaded = load nonce_x  +7
    53'h04814408000000,  // 1490  r5 = multiply_short r4, r2
    53'h01510000000001,  // 1491  r4 = move loaded  +1
    53'h04818408000001,  // 1492  r6 = multiply_short r4, r2  +1
    53'h07004010000002,  // 1493  f1 = test_zero r4  +2
    53'h01110408400000,  // 1494  r4 = move f1 ? r2 : r4
    53'h01300000000000,  // 1495  r0 = move #0
    53'h04804400000001,  // 1496  r1 = multiply_short r4, r0  +1
    53'h04810404000000,  // 1497  r4 = multiply_short r4, r1
    53'h0a000000002a06,  // 1498  loaded = load blinded_key  +6
    53'h0131c000000280,  // 1499  r7 = move constant[10]
    53'h01520000000001,  // 1500  r8 = move loaded  +1
    53'h0481c404000002,  // 1501  r7 = multiply_short r4, r1  +2
    53'h0481c418000000,  // 1502  r7 = multiply_short r4, r6
    53'h0a000000002bc5,  // 1503  loaded = load blinded_key, 7  +5
    53'h0481c708000000,  // 1504  r7 = multiply_short r7, r2
    53'h01510000000003,  // 1505  r4 = move loaded  +3
    53'h04828708000001,  // 1506  r10 = multiply_short r7, r2  +1
    53'h04824708000000,  // 1507  r9 = multiply_short r7, r2
    53'h0a000000001786,  // 1508  loaded = load blinded  +6
    53'h00000000000000,  // 1509  nop
    53'h01524000000002,  // 1510  r9 = move loaded  +2
    53'h0481c928000001,  // 1511  r7 = multiply_short r9, r10  +1
    53'h04820824000000,  // 1512  r8 = multiply_short r8, r9
    53'h04804914000000,  // 1513  r1 = multiply_short r9, r5
    53'h0a000000001945,  // 1514  loaded = load blinded, 7  +5
    53'h00000000000000,  // 1515  nop
    53'h01514000000000,  // 1516  r5 = move loaded
    53'h04810a1c000003,  // 1517  r4 = multiply_short r10, r7  +3
    53'h03004120000000,  // 1518  r1 = add_modular r1, r8
    53'h04810404000000,  // 1519  r4 = multiply_short r4, r1
    53'h0300001c000007,  // 1520  r0 = add_modular r0, r7  +7
    53'h0480c510000004,  // 1521  r3 = multiply_short r5, r4  +4
    53'h03004110000000,  // 1522  r1 = add_modular r1, r4
    53'h0b80400c003fc7,  // 1523  c1 = count_from r3, 255  +7
    53'h0300000c000001,  // 1524  r0 = add_modular r0, r3  +1
    53'h06000200000000,  // 1525  divider = divide r2, r0
    53'h00000000000003,  // 1526  nop  +3
    53'h0c000104017d81,  // 1527  loop c1 to 1526  +1
    53'h0000000000000b,  // 1528  nop  +11
    53'h00800000000000,  // 1529  r0 = quotient divider
    53'h04b00600000080,  // 1530  r0 = multiply_short r6, #1
    53'h0480010000000c,  // 1531  r0 = multiply_short r1, r0  +12
    53'h01000000000000,  // 1532  r0 = move r0
    53'h04b00000000080,  // 1533  r0 = multiply_short r0, #1
    53'h0a800000001247,  // 1534  result0 = store r0  +7
    53'h00000000000004   // 1535  nop  +4
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [211:0] Instructions24 = {
    53'h01000000000001,  // 1536  r0 = move r0  +1
    53'h0a800000001447,  // 1537  result1 = store r0  +7
    53'h00000000000001,  // 1538  nop  +1
    53'h0e000000000001   // 1539  return  +1
  };
  karat_rom_page #(.Width(53), .Words(4), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );
  assign instruction_pages[25] = '0;
  assign instruction_pages[26] = '0;
  assign instruction_pages[27] = '0;
  assign instruction_pages[28] = '0;
  assign instruction_pages[29] = '0;
  assign instruction_pages[30] = '0;
  assign instruction_pages[31] = '0;

  localparam logic [2837:0] Constants0 = {
    258'h0,  // 0
    258'h20,  // 1
    258'h1,  // 2
    258'h2,  // 3
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 4
    258'h100,  // 5
    258'h10000,  // 6
    258'h100000000,  // 7
    258'h10000000000000000,  // 8
    258'h100000000000000000000000000000000,  // 9
    258'h100000000000000000000000000000000000000000000000000000000   // 10
  };
  karat_rom_page #(.Width(258), .Words(11), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
