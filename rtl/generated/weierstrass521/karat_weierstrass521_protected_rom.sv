// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass521 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass521_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [52:0] instruction_o,  // in the same cycle
    output logic [529:0] constant_o  // in the same cycle
);
  wire [52:0] instruction_pages[32];
  wire [529:0] constant_pages[1];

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
    53'h0b004000001100,  //    9  c1 = count 68
    53'h0f000160002202,  //   10  key = refresh c1  +2
    53'h0d800000008a41,  //   11  call _selected_reaches_n  +1
    53'h08804100000300,  //   12  f1 = logic f1, 12
    53'h0d000000400401,  //   13  skip to 16 unless f1  +1
    53'h0e8000000001c0,  //   14  report 7
    53'h0f800000000000,  //   15  halt
    53'h0d800000008f41,  //   16  call _is_on_curve  +1
    53'h08808100000300,  //   17  f2 = logic f1, 12
    53'h0d800000008f41,  //   18  call _is_on_curve  +1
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
    53'h0d800000009741,  //   45  call _has_order_n  +1
    53'h08808100000300,  //   46  f2 = logic f1, 12
    53'h0d800000009741,  //   47  call _has_order_n  +1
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
    53'h0b004000000900,  //   58  c1 = count 36
    53'h0f00014000bc02,  //   59  factor = entropy c1  +2
    53'h0d800000009f01,  //   60  call multiple_of_n  +1
    53'h0a00000000314f,  //   61  loaded = load blinded  +15
    53'h00000000000000,  //   62  nop
    53'h01500000000001   //   63  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3391:0] Instructions1 = {
    53'h0a8000000037cf,  //   64  witness = store r0  +15
    53'h0a000000003549,  //   65  loaded = load blinded, 16  +9
    53'h00000000000000,  //   66  nop
    53'h01500000000001,  //   67  r0 = move loaded  +1
    53'h0a800000003bc9,  //   68  witness = store r0, 16  +9
    53'h00000000000001,  //   69  nop  +1
    53'h0d800000009f01,  //   70  call multiple_of_n  +1
    53'h0a00000000314f,  //   71  loaded = load blinded  +15
    53'h00000000000000,  //   72  nop
    53'h01500000000000,  //   73  r0 = move loaded
    53'h0a0000000037cf,  //   74  loaded = load witness  +15
    53'h00000000000000,  //   75  nop
    53'h02d00000000001,  //   76  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //   77  f1 = test_zero r0  +2
    53'h08804104000300,  //   78  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   79  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   80  report f1, 15
    53'h0a000000003549,  //   81  loaded = load blinded, 16  +9
    53'h00000000000000,  //   82  nop
    53'h01500000000000,  //   83  r0 = move loaded
    53'h0a000000003bc9,  //   84  loaded = load witness, 16  +9
    53'h00000000000000,  //   85  nop
    53'h02d00000000001,  //   86  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //   87  f1 = test_zero r0  +2
    53'h08804104000300,  //   88  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   89  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   90  report f1, 15
    53'h0d800000007b01,  //   91  call scrub  +1
    53'h0b004000001a00,  //   92  c1 = count 104
    53'h0f00016800c502,  //   93  blinded = add_shares c1  +2
    53'h0d80010000aa41,  //   94  call modulo_p  +1
    53'h01000000000000,  //   95  r0 = move r0
    53'h01004004000000,  //   96  r1 = move r1
    53'h0a000000001110,  //   97  loaded = load operand0  +16
    53'h00000000000000,  //   98  nop
    53'h01508000000001,  //   99  r2 = move loaded  +1
    53'h04808200000000,  //  100  r2 = multiply_short r2, r0
    53'h0a000000001550,  //  101  loaded = load operand1  +16
    53'h00000000000000,  //  102  nop
    53'h0150c000000001,  //  103  r3 = move loaded  +1
    53'h0480c30000000d,  //  104  r3 = multiply_short r3, r0  +13
    53'h0d80000000adc1,  //  105  call multiple  +1
    53'h01000010000000,  //  106  r0 = move r4
    53'h01004014000000,  //  107  r1 = move r5
    53'h01008018000000,  //  108  r2 = move r6
    53'h08804100000300,  //  109  f1 = logic f1, 12
    53'h0d80000000c841,  //  110  call _release  +1
    53'h0f800000000000,  //  111  halt
    // ecdsa_sign
    53'h0b004000000500,  //  112  c1 = count 20
    53'h0f00014400002c,  //  113  random = seed c1  +44
    53'h0d800000007b01,  //  114  call scrub  +1
    53'h0b004000001a00,  //  115  c1 = count 104
    53'h0f00014000c502,  //  116  blinded = entropy c1  +2
    53'h0d80030000ca81,  //  117  call _sign  +1
    53'h08804100000300,  //  118  f1 = logic f1, 12
    53'h088041040000c0,  //  119  f1 = logic f1, f1, 3
    53'h0e800000400380,  //  120  report f1, 14
    53'h0f800000000000,  //  121  halt
    // ecdsa_sign_with_nonce
    53'h0b004000000500,  //  122  c1 = count 20
    53'h0f00014400002c,  //  123  random = seed c1  +44
    53'h0d800000007b01,  //  124  call scrub  +1
    53'h0b004000001100,  //  125  c1 = count 68
    53'h0f000164000002,  //  126  nonce = split c1  +2
    53'h0d80010000f9c1   //  127  call selected_is_scalar  +1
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
    53'h0a800000000010,  //  133  nonce = store r0  +16
    53'h0a800004000450,  //  134  nonce_share = store r1  +16
    53'h00000000000001,  //  135  nop  +1
    53'h0d0000004022c1,  //  136  skip to 139 unless f1  +1
    53'h0e8000000001c0,  //  137  report 7
    53'h0f800000000000,  //  138  halt
    53'h0b004000000900,  //  139  c1 = count 36
    53'h0f00014000bc02,  //  140  factor = entropy c1  +2
    53'h0d80000000fec1,  //  141  call multiple_of_n  +1
    53'h0a00000000314f,  //  142  loaded = load blinded  +15
    53'h00000000000000,  //  143  nop
    53'h01500000000001,  //  144  r0 = move loaded  +1
    53'h0a8000000037cf,  //  145  witness = store r0  +15
    53'h0a000000003549,  //  146  loaded = load blinded, 16  +9
    53'h00000000000000,  //  147  nop
    53'h01500000000001,  //  148  r0 = move loaded  +1
    53'h0a800000003bc9,  //  149  witness = store r0, 16  +9
    53'h00000000000001,  //  150  nop  +1
    53'h0d80000000fec1,  //  151  call multiple_of_n  +1
    53'h0a00000000314f,  //  152  loaded = load blinded  +15
    53'h00000000000000,  //  153  nop
    53'h01500000000000,  //  154  r0 = move loaded
    53'h0a0000000037cf,  //  155  loaded = load witness  +15
    53'h00000000000000,  //  156  nop
    53'h02d00000000001,  //  157  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  158  f1 = test_zero r0  +2
    53'h08804104000300,  //  159  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  160  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  161  report f1, 15
    53'h0a000000003549,  //  162  loaded = load blinded, 16  +9
    53'h00000000000000,  //  163  nop
    53'h01500000000000,  //  164  r0 = move loaded
    53'h0a000000003bc9,  //  165  loaded = load witness, 16  +9
    53'h00000000000000,  //  166  nop
    53'h02d00000000001,  //  167  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  168  f1 = test_zero r0  +2
    53'h08804104000300,  //  169  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  170  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  171  report f1, 15
    53'h0d800000007b01,  //  172  call scrub  +1
    53'h0b004000001a00,  //  173  c1 = count 104
    53'h0f00016800c502,  //  174  blinded = add_shares c1  +2
    53'h01300000000000,  //  175  r0 = move #0
    53'h01304000000000,  //  176  r1 = move #0
    53'h0a800000000010,  //  177  nonce = store r0  +16
    53'h0a800004000450,  //  178  nonce_share = store r1  +16
    53'h00000000000001,  //  179  nop  +1
    53'h0d80030000ca81,  //  180  call _sign  +1
    53'h08804100000300,  //  181  f1 = logic f1, 12
    53'h088041040000c0,  //  182  f1 = logic f1, f1, 3
    53'h0e8000004001c0,  //  183  report f1, 7
    53'h0f800000000000,  //  184  halt
    // ecdsa_verify
    53'h0e8000000001c0,  //  185  report 7
    53'h0a000000001990,  //  186  loaded = load operand2  +16
    53'h00000000000000,  //  187  nop
    53'h01508000000000,  //  188  r2 = move loaded
    53'h0a000000001dd0,  //  189  loaded = load operand3  +16
    53'h01000008000000,  //  190  r0 = move r2
    53'h0152c000000001   //  191  r11 = move loaded  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3391:0] Instructions3 = {
    53'h0d800000010a01,  //  192  call _require_scalar  +1
    53'h0100002c000001,  //  193  r0 = move r11  +1
    53'h0d800000010a01,  //  194  call _require_scalar  +1
    53'h0a000000002640,  //  195  loaded = load operand5
    53'h00000000000000,  //  196  nop
    53'h01500000000001,  //  197  r0 = move loaded  +1
    53'h02b00000000041,  //  198  r0 = subtract r0, #66  +1
    53'h07004000000002,  //  199  f1 = test_zero r0  +2
    53'h0a000000002640,  //  200  loaded = load operand5
    53'h00000000000000,  //  201  nop
    53'h01500000000001,  //  202  r0 = move loaded  +1
    53'h02b00000000041,  //  203  r0 = subtract r0, #66  +1
    53'h07008000000002,  //  204  f2 = test_zero r0  +2
    53'h08808108000180,  //  205  f2 = logic f1, f2, 6
    53'h088082080000c0,  //  206  f2 = logic f2, f2, 3
    53'h08808208000300,  //  207  f2 = logic f2, f2, 12
    53'h088082080000c0,  //  208  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //  209  report f2, 15
    53'h088041040000c0,  //  210  f1 = logic f1, f1, 3
    53'h0d000000403801,  //  211  skip to 224 unless f1  +1
    53'h0d800000010d01,  //  212  call _digest_misfits  +1
    53'h08808100000300,  //  213  f2 = logic f1, 12
    53'h0d800000010d01,  //  214  call _digest_misfits  +1
    53'h08804100000300,  //  215  f1 = logic f1, 12
    53'h08804204000180,  //  216  f1 = logic f2, f1, 6
    53'h088041040000c0,  //  217  f1 = logic f1, f1, 3
    53'h08804104000300,  //  218  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  219  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  220  report f1, 15
    53'h0d000000803801,  //  221  skip to 224 unless f2  +1
    53'h0e800000000200,  //  222  report 8
    53'h0f800000000000,  //  223  halt
    53'h0d8001000117c1,  //  224  call modulo_n  +1
    53'h0103000c000000,  //  225  r12 = move r3
    53'h01034010000000,  //  226  r13 = move r4
    53'h01038030000000,  //  227  r14 = move r12
    53'h01014034000001,  //  228  r5 = move r13  +1
    53'h0d800100011b41,  //  229  call cut_digest  +1
    53'h01000000000000,  //  230  r0 = move r0
    53'h01004004000000,  //  231  r1 = move r1
    53'h04814b30000000,  //  232  r5 = multiply_short r11, r12
    53'h0b8040340083cc,  //  233  c1 = count_from r13, 527  +12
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
    53'h0d80010000aa41,  //  246  call modulo_p  +1
    53'h01034000000001,  //  247  r13 = move r0  +1
    53'h0d800000012341,  //  248  call given_point  +1
    53'h07004058000000,  //  249  f1 = test_zero r22
    53'h0a000000012010,  //  250  loaded = load n  +16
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
    53'h0a000000016010,  //  259  loaded = load n_shortfall  +16
    53'h02b14500000080,  //  260  r5 = subtract r5, #1
    53'h03d14500000000,  //  261  r5 = subtract_modular r5, loaded
    53'h0700c014000000,  //  262  f3 = test_zero r5
    53'h02014514000001,  //  263  r5 = add r5, r5  +1
    53'h0a800014004050,  //  264  bits0 = store r5  +16
    53'h0a000000012010,  //  265  loaded = load n  +16
    53'h00000000000000,  //  266  nop
    53'h01514000000001,  //  267  r5 = move loaded  +1
    53'h05800514000000,  //  268  set_modulus r5, r5
    53'h01314000000001,  //  269  r5 = move #0  +1
    53'h0381455c000001,  //  270  r5 = subtract_modular r5, r23  +1
    53'h0281855c000001,  //  271  r6 = subtract r5, r23  +1
    53'h06810018000002,  //  272  f4 = test_negative r6  +2
    53'h01115715000000,  //  273  r5 = move f4 ? r5 : r23
    53'h0a000000016010,  //  274  loaded = load n_shortfall  +16
    53'h02b14500000080,  //  275  r5 = subtract r5, #1
    53'h03d14500000000,  //  276  r5 = subtract_modular r5, loaded
    53'h07014014000000,  //  277  f5 = test_zero r5
    53'h02014514000001,  //  278  r5 = add r5, r5  +1
    53'h0a800014004490,  //  279  bits1 = store r5  +16
    53'h00000000000001,  //  280  nop  +1
    53'h0d80010000aa41,  //  281  call modulo_p  +1
    53'h01000000000000,  //  282  r0 = move r0
    53'h0a000000014010,  //  283  loaded = load a  +16
    53'h00000000000000,  //  284  nop
    53'h01504000000001,  //  285  r1 = move loaded  +1
    53'h04824100000000,  //  286  r9 = multiply_short r1, r0
    53'h0a000000015010,  //  287  loaded = load gx  +16
    53'h01028024000000,  //  288  r10 = move r9
    53'h01504000000001,  //  289  r1 = move loaded  +1
    53'h0482c100000000,  //  290  r11 = multiply_short r1, r0
    53'h0a000000015810,  //  291  loaded = load gy  +16
    53'h00000000000000,  //  292  nop
    53'h01504000000001,  //  293  r1 = move loaded  +1
    53'h04830100000000,  //  294  r12 = multiply_short r1, r0
    53'h0a000000001110,  //  295  loaded = load operand0  +16
    53'h00000000000000,  //  296  nop
    53'h01504000000001,  //  297  r1 = move loaded  +1
    53'h04834100000000,  //  298  r13 = multiply_short r1, r0
    53'h0a000000001550,  //  299  loaded = load operand1  +16
    53'h00000000000000,  //  300  nop
    53'h01504000000001,  //  301  r1 = move loaded  +1
    53'h0483810000000d,  //  302  r14 = multiply_short r1, r0  +13
    53'h0d800000013281,  //  303  call ladder_start  +1
    53'h0103c01c000000,  //  304  r15 = move r7
    53'h01040004000000,  //  305  r16 = move r1
    53'h01044014000000,  //  306  r17 = move r5
    53'h01048018000000,  //  307  r18 = move r6
    53'h0104c020000000,  //  308  r19 = move r8
    53'h01034000000000,  //  309  r13 = move r0
    53'h0102c034000000,  //  310  r11 = move r13
    53'h01030038000000,  //  311  r12 = move r14
    53'h01028024000001,  //  312  r10 = move r9  +1
    53'h0d800000013281,  //  313  call ladder_start  +1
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
    53'h0b8040240083c0,  //  324  c1 = count_from r9, 527
    53'h0102403c000000,  //  325  r9 = move r15
    53'h01028040000000,  //  326  r10 = move r16
    53'h0102c044000000,  //  327  r11 = move r17
    53'h01030048000000,  //  328  r12 = move r18
    53'h0103404c000000,  //  329  r13 = move r19
    53'h01038034000001,  //  330  r14 = move r13  +1
    53'h08020100080840,  //  331  f8 = test_bit c1, bits0, 1
    53'h08024100089041,  //  332  f9 = test_bit c1, bits1, 1  +1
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
    53'h0a000000011010,  //  397  loaded = load p_r_squared  +16
    53'h00000000000000,  //  398  nop
    53'h0152c000000000,  //  399  r11 = move loaded
    53'h0a000000011800,  //  400  loaded = load p_top_bit
    53'h0101402c000000,  //  401  r5 = move r11
    53'h01530000000000,  //  402  r12 = move loaded
    53'h0a000000015010,  //  403  loaded = load gx  +16
    53'h01034030000000,  //  404  r13 = move r12
    53'h01500000000000,  //  405  r0 = move loaded
    53'h01038038000000,  //  406  r14 = move r14
    53'h0483c02c000000,  //  407  r15 = multiply_short r0, r11
    53'h0a000000015810,  //  408  loaded = load gy  +16
    53'h08808200000300,  //  409  f2 = logic f2, 12
    53'h01500000000000,  //  410  r0 = move loaded
    53'h0880c300000300,  //  411  f3 = logic f3, 12
    53'h0484002c000000,  //  412  r16 = multiply_short r0, r11
    53'h0a000000001110,  //  413  loaded = load operand0  +16
    53'h00000000000000,  //  414  nop
    53'h01500000000001,  //  415  r0 = move loaded  +1
    53'h0484402c000000,  //  416  r17 = multiply_short r0, r11
    53'h0a000000001550,  //  417  loaded = load operand1  +16
    53'h00000000000000,  //  418  nop
    53'h01500000000001,  //  419  r0 = move loaded  +1
    53'h0484802c00000d,  //  420  r18 = multiply_short r0, r11  +13
    53'h0d800000013701,  //  421  call _affine  +1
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
    53'h0d800000013701,  //  433  call _affine  +1
    53'h01000000000000,  //  434  r0 = move r0
    53'h01004004000000,  //  435  r1 = move r1
    53'h03804058000000,  //  436  r1 = subtract_modular r0, r22
    53'h0381415c000000,  //  437  r5 = subtract_modular r1, r23
    53'h07008004000000,  //  438  f2 = test_zero r1
    53'h0a000000014010,  //  439  loaded = load a  +16
    53'h05005658000000,  //  440  r1 = square r22
    53'h01518000000000,  //  441  r6 = move loaded
    53'h0301975c000000,  //  442  r6 = add_modular r23, r23
    53'h0480462c000000,  //  443  r1 = multiply_short r6, r11
    53'h01104118800000,  //  444  r1 = move f2 ? r6 : r1
    53'h0b8040300083c0,  //  445  c1 = count_from r12, 527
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
    53'h0d8001000117c1,  //  466  call modulo_n  +1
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
    53'h0d800000013bc1,  //  477  call clear_working_values  +1
    53'h0e800000000140,  //  478  report 5
    53'h0f800000000000,  //  479  halt
    // zeroize
    53'h0d800000013bc1,  //  480  call clear_working_values  +1
    53'h0a800000000890,  //  481  key = store r0  +16
    53'h0a800000000cd0,  //  482  key_share = store r0  +16
    53'h0a800000001110,  //  483  operand0 = store r0  +16
    53'h0a800000001550,  //  484  operand1 = store r0  +16
    53'h0a800000001990,  //  485  operand2 = store r0  +16
    53'h0a800000001dd0,  //  486  operand3 = store r0  +16
    53'h0a800000002210,  //  487  operand4 = store r0  +16
    53'h0a800000002640,  //  488  operand5 = store r0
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
    53'h0a8000000037d0,  //  540  witness = store r0  +16
    53'h05800000000000,  //  541  set_modulus r0, r0
    53'h0a800000003c10,  //  542  witness = store r0, 17  +16
    53'h00000000000001,  //  543  nop  +1
    53'h0a0000000037c0,  //  544  loaded = load witness
    53'h00000000000000,  //  545  nop
    53'h06000000000000,  //  546  divider = divide r0, r0
    53'h00804000000000,  //  547  r1 = quotient divider
    53'h04004000000000,  //  548  r1 = multiply r0, r0
    53'h04804000000000,  //  549  r1 = multiply_short r0, r0
    53'h0500400000000c,  //  550  r1 = square r0  +12
    53'h0130400000000f,  //  551  r1 = move #0  +15
    53'h0e000000000001,  //  552  return  +1
    // _selected_reaches_n
    53'h0a000000012010,  //  553  loaded = load n  +16
    53'h00000000000000,  //  554  nop
    53'h01500000000001,  //  555  r0 = move loaded  +1
    53'h0a8000000048d0,  //  556  bound = store r0  +16
    53'h00000000000001,  //  557  nop  +1
    53'h0a000000012010,  //  558  loaded = load n  +16
    53'h00000000000000,  //  559  nop
    53'h01500000000000,  //  560  r0 = move loaded
    53'h0a0000000048d0,  //  561  loaded = load bound  +16
    53'h00000000000000,  //  562  nop
    53'h02d00000000001,  //  563  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  564  f1 = test_zero r0  +2
    53'h08804104000300,  //  565  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  566  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  567  report f1, 15
    53'h0b004000001200,  //  568  c1 = count 72
    53'h0f000170012302,  //  569  bound = compare_shares c1  +2
    53'h0800400009a002,  //  570  f1 = test_bit verdict  +2
    53'h08804104000300,  //  571  f1 = logic f1, f1, 12
    53'h0e000000000001,  //  572  return  +1
    // _is_on_curve
    53'h0d80010000aa41,  //  573  call modulo_p  +1
    53'h01000000000000,  //  574  r0 = move r0
    53'h0a000000010010   //  575  loaded = load p  +16
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3391:0] Instructions9 = {
    53'h00000000000000,  //  576  nop
    53'h01504000000000,  //  577  r1 = move loaded
    53'h0a000000001110,  //  578  loaded = load operand0  +16
    53'h00000000000000,  //  579  nop
    53'h01508000000000,  //  580  r2 = move loaded
    53'h0a000000001550,  //  581  loaded = load operand1  +16
    53'h04810200000000,  //  582  r4 = multiply_short r2, r0
    53'h01508000000000,  //  583  r2 = move loaded
    53'h0280c204000000,  //  584  r3 = subtract r2, r1
    53'h04814200000000,  //  585  r5 = multiply_short r2, r0
    53'h0a000000014010,  //  586  loaded = load a  +16
    53'h05014410000000,  //  587  r5 = square r4
    53'h01514000000000,  //  588  r5 = move loaded
    53'h05018514000000,  //  589  r6 = square r5
    53'h0481c500000000,  //  590  r7 = multiply_short r5, r0
    53'h0a000000014810,  //  591  loaded = load b  +16
    53'h0301451c000000,  //  592  r5 = add_modular r5, r7
    53'h01510000000000,  //  593  r4 = move loaded
    53'h04800510000000,  //  594  r0 = multiply_short r5, r4
    53'h04804400000000,  //  595  r1 = multiply_short r4, r0
    53'h0680c00c000000,  //  596  f3 = test_negative r3
    53'h02800204000001,  //  597  r0 = subtract r2, r1  +1
    53'h06810000000009,  //  598  f4 = test_negative r0  +9
    53'h03000004000001,  //  599  r0 = add_modular r0, r1  +1
    53'h03800018000001,  //  600  r0 = subtract_modular r0, r6  +1
    53'h07004000000002,  //  601  f1 = test_zero r0  +2
    53'h0880410c000200,  //  602  f1 = logic f1, f3, 8
    53'h08804110000200,  //  603  f1 = logic f1, f4, 8
    53'h0e000000000001,  //  604  return  +1
    // _has_order_n
    53'h0d80010000aa41,  //  605  call modulo_p  +1
    53'h01000000000000,  //  606  r0 = move r0
    53'h0a000000010010,  //  607  loaded = load p  +16
    53'h0a000000001110,  //  608  loaded = load operand0  +16
    53'h00000000000000,  //  609  nop
    53'h01504000000000,  //  610  r1 = move loaded
    53'h0a000000001550,  //  611  loaded = load operand1  +16
    53'h04818100000000,  //  612  r6 = multiply_short r1, r0
    53'h01504000000001,  //  613  r1 = move loaded  +1
    53'h0481c100000000,  //  614  r7 = multiply_short r1, r0
    53'h0a000000014010,  //  615  loaded = load a  +16
    53'h00000000000000,  //  616  nop
    53'h01504000000001,  //  617  r1 = move loaded  +1
    53'h04820100000000,  //  618  r8 = multiply_short r1, r0
    53'h0a000000014810,  //  619  loaded = load b  +16
    53'h0a000000012010,  //  620  loaded = load n  +16
    53'h00000000000000,  //  621  nop
    53'h01500000000000,  //  622  r0 = move loaded
    53'h0a000000013800,  //  623  loaded = load n_top_bit
    53'h0a800000004050,  //  624  bits0 = store r0  +16
    53'h01500000000001,  //  625  r0 = move loaded  +1
    53'h02b140000000c1,  //  626  r5 = subtract r0, #2  +1
    53'h0d800100014e81,  //  627  call _ladder  +1
    53'h01000024000000,  //  628  r0 = move r9
    53'h0700402c000000,  //  629  f1 = test_zero r11
    53'h03800028000001,  //  630  r0 = subtract_modular r0, r10  +1
    53'h07004000000000,  //  631  f1 = test_zero r0
    53'h0880c1040000c1,  //  632  f3 = logic f1, f1, 3  +1
    53'h0880410c000200,  //  633  f1 = logic f1, f3, 8
    53'h08804104000300,  //  634  f1 = logic f1, f1, 12
    53'h0e000000000001,  //  635  return  +1
    // multiple_of_n
    53'h01300000000101,  //  636  r0 = move constant[4]  +1
    53'h05800000000000,  //  637  set_modulus r0, r0
    53'h0a000000012006,  //  638  loaded = load n  +6
    53'h01300000000000   //  639  r0 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3391:0] Instructions10 = {
    53'h01504000000000,  //  640  r1 = move loaded
    53'h0a0000000121c6,  //  641  loaded = load n, 7  +6
    53'h00000000000000,  //  642  nop
    53'h01508000000000,  //  643  r2 = move loaded
    53'h0a000000012382,  //  644  loaded = load n, 14  +2
    53'h00000000000000,  //  645  nop
    53'h0150c000000000,  //  646  r3 = move loaded
    53'h0a000000002f06,  //  647  loaded = load factor  +6
    53'h00000000000000,  //  648  nop
    53'h01510000000000,  //  649  r4 = move loaded
    53'h0a0000000030c1,  //  650  loaded = load factor, 7  +1
    53'h04804110000000,  //  651  r1 = multiply_short r1, r4
    53'h01514000000001,  //  652  r5 = move loaded  +1
    53'h04804114000001,  //  653  r1 = multiply_short r1, r5  +1
    53'h04808210000000,  //  654  r2 = multiply_short r2, r4
    53'h04810214000005,  //  655  r4 = multiply_short r2, r5  +5
    53'h04818310000001,  //  656  r6 = multiply_short r3, r4  +1
    53'h03000004000001,  //  657  r0 = add_modular r0, r1  +1
    53'h0a80000000314e,  //  658  blinded = store r0  +14
    53'h00000000000001,  //  659  nop  +1
    53'h0a000000003307,  //  660  loaded = load blinded, 7  +7
    53'h04804314000000,  //  661  r1 = multiply_short r3, r5
    53'h01500000000001,  //  662  r0 = move loaded  +1
    53'h03000004000001,  //  663  r0 = add_modular r0, r1  +1
    53'h03000008000001,  //  664  r0 = add_modular r0, r2  +1
    53'h0a80000000330e,  //  665  blinded = store r0, 7  +14
    53'h00000000000001,  //  666  nop  +1
    53'h0a0000000034c7,  //  667  loaded = load blinded, 14  +7
    53'h00000000000000,  //  668  nop
    53'h01500000000001,  //  669  r0 = move loaded  +1
    53'h03000010000001,  //  670  r0 = add_modular r0, r4  +1
    53'h03000018000001,  //  671  r0 = add_modular r0, r6  +1
    53'h0a8000000034ca,  //  672  blinded = store r0, 14  +10
    53'h00000000000001,  //  673  nop  +1
    53'h0a000000003683,  //  674  loaded = load blinded, 21  +3
    53'h00000000000000,  //  675  nop
    53'h01500000000001,  //  676  r0 = move loaded  +1
    53'h03000004000001,  //  677  r0 = add_modular r0, r1  +1
    53'h0a800000003684,  //  678  blinded = store r0, 21  +4
    53'h00000000000001,  //  679  nop  +1
    53'h0e000000000001,  //  680  return  +1
    // modulo_p
    53'h0a000000010010,  //  681  loaded = load p  +16
    53'h00000000000000,  //  682  nop
    53'h01500000000000,  //  683  r0 = move loaded
    53'h0a000000010810,  //  684  loaded = load p_inverse  +16
    53'h00000000000000,  //  685  nop
    53'h01504000000001,  //  686  r1 = move loaded  +1
    53'h05800004000000,  //  687  set_modulus r0, r1
    53'h0a000000011010,  //  688  loaded = load p_r_squared  +16
    53'h00000000000000,  //  689  nop
    53'h01500000000000,  //  690  r0 = move loaded
    53'h0a000000011800,  //  691  loaded = load p_top_bit
    53'h00000000000000,  //  692  nop
    53'h01504000000001,  //  693  r1 = move loaded  +1
    53'h0e000100000001,  //  694  return  +1
    // multiple
    53'h0a000000014010,  //  695  loaded = load a  +16
    53'h01610000000000,  //  696  r4 = move random
    53'h01510000000000,  //  697  r4 = move loaded
    53'h04810400000000,  //  698  r4 = multiply_short r4, r0
    53'h04814400000000,  //  699  r5 = multiply_short r4, r0
    53'h0a000000014810,  //  700  loaded = load b  +16
    53'h07004010000000,  //  701  f1 = test_zero r4
    53'h01518000000000,  //  702  r6 = move loaded
    53'h01318000000000   //  703  r6 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3391:0] Instructions11 = {
    53'h0481c600000000,  //  704  r7 = multiply_short r6, r0
    53'h01110400400000,  //  705  r4 = move f1 ? r0 : r4
    53'h0161c000000000,  //  706  r7 = move random
    53'h08804000000000,  //  707  f1 = logic
    53'h0b00400000cfc0,  //  708  c1 = count 831
    53'h04824700000008,  //  709  r9 = multiply_short r7, r0  +8
    53'h0302071c000001,  //  710  r8 = add_modular r7, r7  +1
    53'h03020820000002,  //  711  r8 = add_modular r8, r8  +2
    53'h07008024000002,  //  712  f2 = test_zero r9  +2
    53'h01124900800001,  //  713  r9 = move f2 ? r0 : r9  +1
    53'h0482822400000d,  //  714  r10 = multiply_short r2, r9  +13
    53'h04834428000000,  //  715  r13 = multiply_short r4, r10
    53'h0162c000000000,  //  716  r11 = move random
    53'h04838628000000,  //  717  r14 = multiply_short r6, r10
    53'h0483cb00000000,  //  718  r15 = multiply_short r11, r0
    53'h08008100062800,  //  719  f2 = test_bit c1, blinded
    53'h0482c424000001,  //  720  r11 = multiply_short r4, r9  +1
    53'h0880c204000180,  //  721  f3 = logic f2, f1, 6
    53'h0112c428c00000,  //  722  r11 = move f3 ? r10 : r4
    53'h08804200000300,  //  723  f1 = logic f2, 12
    53'h01130624c00001,  //  724  r12 = move f3 ? r9 : r6  +1
    53'h0482c624000001,  //  725  r11 = multiply_short r6, r9  +1
    53'h0503cb2c000000,  //  726  r15 = square r11
    53'h05040c30000001,  //  727  r16 = square r12  +1
    53'h04844b30000000,  //  728  r17 = multiply_short r11, r12
    53'h0700803c000000,  //  729  f2 = test_zero r15
    53'h0302cb38000000,  //  730  r11 = add_modular r11, r14
    53'h0382cb38000000,  //  731  r11 = subtract_modular r11, r14
    53'h03030b2c000000,  //  732  r12 = add_modular r11, r11
    53'h01138f00800001,  //  733  r14 = move f2 ? r0 : r15  +1
    53'h0504cb2c000001,  //  734  r19 = square r11  +1
    53'h0485052c000000,  //  735  r20 = multiply_short r5, r11
    53'h0483482c000001,  //  736  r13 = multiply_short r8, r11  +1
    53'h0482c540000001,  //  737  r11 = multiply_short r5, r16  +1
    53'h03045144000001,  //  738  r17 = add_modular r17, r17  +1
    53'h03049144000002,  //  739  r18 = add_modular r17, r17  +2
    53'h0482c840000002,  //  740  r11 = multiply_short r8, r16  +2
    53'h0483424c000000,  //  741  r13 = multiply_short r2, r19
    53'h0302cd50000000,  //  742  r11 = add_modular r13, r20
    53'h0482cd2c000000,  //  743  r11 = multiply_short r13, r11
    53'h04830c2c000000,  //  744  r12 = multiply_short r12, r11
    53'h0382cf2c000000,  //  745  r11 = subtract_modular r15, r11
    53'h03030f2c000003,  //  746  r12 = add_modular r15, r11  +3
    53'h0502cb2c000002,  //  747  r11 = square r11  +2
    53'h04830b44000001,  //  748  r12 = multiply_short r11, r17  +1
    53'h04835230000000,  //  749  r13 = multiply_short r18, r12
    53'h0482cb40000001,  //  750  r11 = multiply_short r11, r16  +1
    53'h0302cc2c000001,  //  751  r11 = add_modular r12, r11  +1
    53'h0382cb34000001,  //  752  r11 = subtract_modular r11, r13  +1
    53'h04828b38000004,  //  753  r10 = multiply_short r11, r14  +4
    53'h04825338000001,  //  754  r9 = multiply_short r19, r14  +1
    53'h03810b30000000,  //  755  r4 = subtract_modular r11, r12
    53'h03018d2c000003,  //  756  r6 = add_modular r13, r11  +3
    53'h0c00010400b2c1,  //  757  loop c1 to 715  +1
    53'h00000000000004,  //  758  nop  +4
    53'h01120428400000,  //  759  r8 = move f1 ? r10 : r4
    53'h01110624400000,  //  760  r4 = move f1 ? r9 : r6
    53'h01118a10400000,  //  761  r6 = move f1 ? r4 : r10
    53'h01124918400000,  //  762  r9 = move f1 ? r6 : r9
    53'h04814210000000,  //  763  r5 = multiply_short r2, r4
    53'h0482c424000000,  //  764  r11 = multiply_short r4, r9
    53'h0301c71c000000,  //  765  r7 = add_modular r7, r7
    53'h05014410000000,  //  766  r5 = square r4
    53'h0302830c000001   //  767  r10 = add_modular r3, r3  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3391:0] Instructions12 = {
    53'h04814510000005,  //  768  r5 = multiply_short r5, r4  +5
    53'h0482c220000001,  //  769  r11 = multiply_short r2, r8  +1
    53'h03028520000000,  //  770  r10 = add_modular r5, r8
    53'h04814a2c000000,  //  771  r5 = multiply_short r10, r11
    53'h03814520000000,  //  772  r5 = subtract_modular r5, r8
    53'h04828714000000,  //  773  r10 = multiply_short r7, r5
    53'h05020514000000,  //  774  r8 = square r5
    53'h0700402c000000,  //  775  f1 = test_zero r11
    53'h0131c000000085,  //  776  r7 = move #1  +5
    53'h0301452c000001,  //  777  r5 = add_modular r5, r11  +1
    53'h04814528000002,  //  778  r5 = multiply_short r5, r10  +2
    53'h04814814000000,  //  779  r5 = multiply_short r8, r5
    53'h01318000000000,  //  780  r6 = move #0
    53'h04804620000000,  //  781  r1 = multiply_short r6, r8
    53'h04808414000007,  //  782  r2 = multiply_short r4, r5  +7
    53'h03014a14000000,  //  783  r5 = add_modular r10, r5
    53'h04818700000000,  //  784  r6 = multiply_short r7, r0
    53'h04808524000000,  //  785  r2 = multiply_short r5, r9
    53'h0b8040040083c1,  //  786  c1 = count_from r1, 527  +1
    53'h0110c508400000,  //  787  r3 = move f1 ? r2 : r5
    53'h0381460c000008,  //  788  r5 = subtract_modular r6, r3  +8
    53'h01104218400000,  //  789  r1 = move f1 ? r6 : r2
    53'h03800204000000,  //  790  r0 = subtract_modular r2, r1
    53'h06000004000000,  //  791  divider = divide r0, r1
    53'h01100014400001,  //  792  r0 = move f1 ? r5 : r0  +1
    53'h00000000000003,  //  793  nop  +3
    53'h0c00010400c641,  //  794  loop c1 to 793  +1
    53'h0000000000000b,  //  795  nop  +11
    53'h00818000000000,  //  796  r6 = quotient divider
    53'h07004010000000,  //  797  f1 = test_zero r4
    53'h0101000c000000,  //  798  r4 = move r3
    53'h01014000000001,  //  799  r5 = move r0  +1
    53'h0e000000000001,  //  800  return  +1
    // _release, exposed: unmasking
    53'h08804104000300,  //  801  f1 = logic f1, f1, 12
    53'h01000000000000,  //  802  r0 = move r0
    53'h01004004000000,  //  803  r1 = move r1
    53'h01008008000001,  //  804  r2 = move r2  +1
    53'h0d800200015fc1,  //  805  call store_point  +1
    53'h088081040000c0,  //  806  f2 = logic f1, f1, 3
    53'h0e80000c800040,  //  807  report f2, 1
    53'h0e800000400280,  //  808  report f1, 10
    53'h0e000000000001,  //  809  return  +1
    // _sign
    53'h0b004000001100,  //  810  c1 = count 68
    53'h0f000160002202,  //  811  key = refresh c1  +2
    53'h0d80010000f9c1,  //  812  call selected_is_scalar  +1
    53'h08804100000300,  //  813  f1 = logic f1, 12
    53'h088041040000c0,  //  814  f1 = logic f1, f1, 3
    53'h0d00000040cc81,  //  815  skip to 818 unless f1  +1
    53'h0e8000000001c0,  //  816  report 7
    53'h0f800000000000,  //  817  halt
    53'h0a000000002640,  //  818  loaded = load operand5
    53'h00000000000000,  //  819  nop
    53'h01500000000001,  //  820  r0 = move loaded  +1
    53'h02b00000000041,  //  821  r0 = subtract r0, #66  +1
    53'h07004000000002,  //  822  f1 = test_zero r0  +2
    53'h0a000000002640,  //  823  loaded = load operand5
    53'h00000000000000,  //  824  nop
    53'h01500000000001,  //  825  r0 = move loaded  +1
    53'h02b00000000041,  //  826  r0 = subtract r0, #66  +1
    53'h07008000000002,  //  827  f2 = test_zero r0  +2
    53'h08808108000180,  //  828  f2 = logic f1, f2, 6
    53'h088082080000c0,  //  829  f2 = logic f2, f2, 3
    53'h08808208000300,  //  830  f2 = logic f2, f2, 12
    53'h088082080000c0   //  831  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3391:0] Instructions13 = {
    53'h0e8000008003c0,  //  832  report f2, 15
    53'h088041040000c0,  //  833  f1 = logic f1, f1, 3
    53'h0d00000040d3c1,  //  834  skip to 847 unless f1  +1
    53'h0d800000010d01,  //  835  call _digest_misfits  +1
    53'h08808100000300,  //  836  f2 = logic f1, 12
    53'h0d800000010d01,  //  837  call _digest_misfits  +1
    53'h08804100000300,  //  838  f1 = logic f1, 12
    53'h08804204000180,  //  839  f1 = logic f2, f1, 6
    53'h088041040000c0,  //  840  f1 = logic f1, f1, 3
    53'h08804104000300,  //  841  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  842  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  843  report f1, 15
    53'h0d00000080d3c1,  //  844  skip to 847 unless f2  +1
    53'h0e800000000200,  //  845  report 8
    53'h0f800000000000,  //  846  halt
    53'h0b004000000900,  //  847  c1 = count 36
    53'h0f00014000bc02,  //  848  factor = entropy c1  +2
    53'h0d800000016b81,  //  849  call multiple_of_n  +1
    53'h0a000000004d4f,  //  850  loaded = load blinded_key  +15
    53'h00000000000000,  //  851  nop
    53'h01500000000001,  //  852  r0 = move loaded  +1
    53'h0a8000000037cf,  //  853  witness = store r0  +15
    53'h0a000000005149,  //  854  loaded = load blinded_key, 16  +9
    53'h00000000000000,  //  855  nop
    53'h01500000000001,  //  856  r0 = move loaded  +1
    53'h0a800000003bc9,  //  857  witness = store r0, 16  +9
    53'h00000000000001,  //  858  nop  +1
    53'h0d800000016b81,  //  859  call multiple_of_n  +1
    53'h0a000000004d4f,  //  860  loaded = load blinded_key  +15
    53'h00000000000000,  //  861  nop
    53'h01500000000000,  //  862  r0 = move loaded
    53'h0a0000000037cf,  //  863  loaded = load witness  +15
    53'h00000000000000,  //  864  nop
    53'h02d00000000001,  //  865  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  866  f1 = test_zero r0  +2
    53'h08804104000300,  //  867  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  868  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  869  report f1, 15
    53'h0a000000005149,  //  870  loaded = load blinded_key, 16  +9
    53'h00000000000000,  //  871  nop
    53'h01500000000000,  //  872  r0 = move loaded
    53'h0a000000003bc9,  //  873  loaded = load witness, 16  +9
    53'h00000000000000,  //  874  nop
    53'h02d00000000001,  //  875  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  876  f1 = test_zero r0  +2
    53'h08804104000300,  //  877  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  878  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  879  report f1, 15
    53'h0d800000007b01,  //  880  call scrub  +1
    53'h0b004000001a00,  //  881  c1 = count 104
    53'h0f000168013502,  //  882  blinded_key = add_shares c1  +2
    53'h0d80010000aa41,  //  883  call modulo_p  +1
    53'h01000000000000,  //  884  r0 = move r0
    53'h01004004000000,  //  885  r1 = move r1
    53'h0a000000015010,  //  886  loaded = load gx  +16
    53'h00000000000000,  //  887  nop
    53'h01508000000001,  //  888  r2 = move loaded  +1
    53'h04808200000000,  //  889  r2 = multiply_short r2, r0
    53'h0a000000015810,  //  890  loaded = load gy  +16
    53'h00000000000000,  //  891  nop
    53'h0150c000000001,  //  892  r3 = move loaded  +1
    53'h0480c30000000d,  //  893  r3 = multiply_short r3, r0  +13
    53'h0d80000000adc1,  //  894  call multiple  +1
    53'h01000010000000   //  895  r0 = move r4
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3391:0] Instructions14 = {
    53'h01004014000000,  //  896  r1 = move r5
    53'h01008018000001,  //  897  r2 = move r6  +1
    53'h0d800200015fc1,  //  898  call store_point  +1
    53'h0a000000002690,  //  899  loaded = load result0  +16
    53'h00000000000000,  //  900  nop
    53'h01500000000001,  //  901  r0 = move loaded  +1
    53'h0a8000000053d0,  //  902  nonce_x = store r0  +16
    53'h00000000000001,  //  903  nop  +1
    53'h0a000000002690,  //  904  loaded = load result0  +16
    53'h00000000000000,  //  905  nop
    53'h01500000000000,  //  906  r0 = move loaded
    53'h0a0000000053d0,  //  907  loaded = load nonce_x  +16
    53'h00000000000000,  //  908  nop
    53'h02d00000000001,  //  909  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  910  f1 = test_zero r0  +2
    53'h08804104000300,  //  911  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  912  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  913  report f1, 15
    53'h0d8000000176c1,  //  914  call _respond  +1
    53'h0a00000000268f,  //  915  loaded = load result0  +15
    53'h00000000000000,  //  916  nop
    53'h01500000000000,  //  917  r0 = move loaded
    53'h0a000000002a80,  //  918  loaded = load result0, 16
    53'h0a8000000037cf,  //  919  witness = store r0  +15
    53'h01500000000001,  //  920  r0 = move loaded  +1
    53'h0a800000003bc0,  //  921  witness = store r0, 16
    53'h0a000000002acf,  //  922  loaded = load result1  +15
    53'h00000000000000,  //  923  nop
    53'h01500000000000,  //  924  r0 = move loaded
    53'h0a000000002ec0,  //  925  loaded = load result1, 16
    53'h0a800000003c0f,  //  926  witness = store r0, 17  +15
    53'h01500000000001,  //  927  r0 = move loaded  +1
    53'h0a800000004000,  //  928  witness = store r0, 33
    53'h00000000000001,  //  929  nop  +1
    53'h0d8000000176c1,  //  930  call _respond  +1
    53'h0a00000000268f,  //  931  loaded = load result0  +15
    53'h00000000000000,  //  932  nop
    53'h01500000000000,  //  933  r0 = move loaded
    53'h0a0000000037cf,  //  934  loaded = load witness  +15
    53'h00000000000000,  //  935  nop
    53'h02d00000000001,  //  936  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  937  f1 = test_zero r0  +2
    53'h08804104000300,  //  938  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  939  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  940  report f1, 15
    53'h0a000000002a80,  //  941  loaded = load result0, 16
    53'h00000000000000,  //  942  nop
    53'h01500000000000,  //  943  r0 = move loaded
    53'h0a000000003bc0,  //  944  loaded = load witness, 16
    53'h00000000000000,  //  945  nop
    53'h02d00000000001,  //  946  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  947  f1 = test_zero r0  +2
    53'h08804104000300,  //  948  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  949  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  950  report f1, 15
    53'h0a000000002acf,  //  951  loaded = load result1  +15
    53'h00000000000000,  //  952  nop
    53'h01500000000000,  //  953  r0 = move loaded
    53'h0a000000003c0f,  //  954  loaded = load witness, 17  +15
    53'h00000000000000,  //  955  nop
    53'h02d00000000001,  //  956  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  957  f1 = test_zero r0  +2
    53'h08804104000300,  //  958  f1 = logic f1, f1, 12
    53'h088041040000c0   //  959  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3391:0] Instructions15 = {
    53'h0e8000004003c0,  //  960  report f1, 15
    53'h0a000000002ec0,  //  961  loaded = load result1, 16
    53'h00000000000000,  //  962  nop
    53'h01500000000000,  //  963  r0 = move loaded
    53'h0a000000004000,  //  964  loaded = load witness, 33
    53'h00000000000000,  //  965  nop
    53'h02d00000000001,  //  966  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  967  f1 = test_zero r0  +2
    53'h08804104000300,  //  968  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  969  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  970  report f1, 15
    53'h0a000000002690,  //  971  loaded = load result0  +16
    53'h00000000000000,  //  972  nop
    53'h01500000000001,  //  973  r0 = move loaded  +1
    53'h07004000000000,  //  974  f1 = test_zero r0
    53'h0a000000002ad0,  //  975  loaded = load result1  +16
    53'h00000000000000,  //  976  nop
    53'h01500000000001,  //  977  r0 = move loaded  +1
    53'h07008000000002,  //  978  f2 = test_zero r0  +2
    53'h08804108000380,  //  979  f1 = logic f1, f2, 14
    53'h088041040000c0,  //  980  f1 = logic f1, f1, 3
    53'h0a000000002690,  //  981  loaded = load result0  +16
    53'h00000000000000,  //  982  nop
    53'h01500000000001,  //  983  r0 = move loaded  +1
    53'h07008000000000,  //  984  f2 = test_zero r0
    53'h0a000000002ad0,  //  985  loaded = load result1  +16
    53'h00000000000000,  //  986  nop
    53'h01500000000001,  //  987  r0 = move loaded  +1
    53'h0700c000000002,  //  988  f3 = test_zero r0  +2
    53'h0880820c000380,  //  989  f2 = logic f2, f3, 14
    53'h088082080000c0,  //  990  f2 = logic f2, f2, 3
    53'h08808108000180,  //  991  f2 = logic f1, f2, 6
    53'h088082080000c0,  //  992  f2 = logic f2, f2, 3
    53'h08808208000300,  //  993  f2 = logic f2, f2, 12
    53'h088082080000c0,  //  994  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //  995  report f2, 15
    53'h0e80000c400040,  //  996  report f1, 1
    53'h08804100000300,  //  997  f1 = logic f1, 12
    53'h0e000300000001,  //  998  return  +1
    // selected_is_scalar
    53'h01300000000081,  //  999  r0 = move #1  +1
    53'h0a8000000048d0,  // 1000  bound = store r0  +16
    53'h00000000000001,  // 1001  nop  +1
    53'h01300000000080,  // 1002  r0 = move #1
    53'h0a0000000048d0,  // 1003  loaded = load bound  +16
    53'h00000000000000,  // 1004  nop
    53'h02d00000000001,  // 1005  r0 = subtract r0, loaded  +1
    53'h07004000000002,  // 1006  f1 = test_zero r0  +2
    53'h08804104000300,  // 1007  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1008  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1009  report f1, 15
    53'h0b004000001200,  // 1010  c1 = count 72
    53'h0f000170012302,  // 1011  bound = compare_shares c1  +2
    53'h0800400009a002,  // 1012  f1 = test_bit verdict  +2
    53'h08808104000300,  // 1013  f2 = logic f1, f1, 12
    53'h0d800000008a41,  // 1014  call _selected_reaches_n  +1
    53'h08804100000300,  // 1015  f1 = logic f1, 12
    53'h088041040000c0,  // 1016  f1 = logic f1, f1, 3
    53'h08804204000200,  // 1017  f1 = logic f2, f1, 8
    53'h0e000100000001,  // 1018  return  +1
    // multiple_of_n
    53'h01300000000101,  // 1019  r0 = move constant[4]  +1
    53'h05800000000000,  // 1020  set_modulus r0, r0
    53'h0a000000012006,  // 1021  loaded = load n  +6
    53'h01300000000000,  // 1022  r0 = move #0
    53'h01504000000000   // 1023  r1 = move loaded
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3391:0] Instructions16 = {
    53'h0a0000000121c6,  // 1024  loaded = load n, 7  +6
    53'h00000000000000,  // 1025  nop
    53'h01508000000000,  // 1026  r2 = move loaded
    53'h0a000000012382,  // 1027  loaded = load n, 14  +2
    53'h00000000000000,  // 1028  nop
    53'h0150c000000000,  // 1029  r3 = move loaded
    53'h0a000000002f06,  // 1030  loaded = load factor  +6
    53'h00000000000000,  // 1031  nop
    53'h01510000000000,  // 1032  r4 = move loaded
    53'h0a0000000030c1,  // 1033  loaded = load factor, 7  +1
    53'h04804110000000,  // 1034  r1 = multiply_short r1, r4
    53'h01514000000001,  // 1035  r5 = move loaded  +1
    53'h04804114000001,  // 1036  r1 = multiply_short r1, r5  +1
    53'h04808210000000,  // 1037  r2 = multiply_short r2, r4
    53'h04810214000005,  // 1038  r4 = multiply_short r2, r5  +5
    53'h04818310000001,  // 1039  r6 = multiply_short r3, r4  +1
    53'h03000004000001,  // 1040  r0 = add_modular r0, r1  +1
    53'h0a80000000314e,  // 1041  blinded = store r0  +14
    53'h00000000000001,  // 1042  nop  +1
    53'h0a000000003307,  // 1043  loaded = load blinded, 7  +7
    53'h04804314000000,  // 1044  r1 = multiply_short r3, r5
    53'h01500000000001,  // 1045  r0 = move loaded  +1
    53'h03000004000001,  // 1046  r0 = add_modular r0, r1  +1
    53'h03000008000001,  // 1047  r0 = add_modular r0, r2  +1
    53'h0a80000000330e,  // 1048  blinded = store r0, 7  +14
    53'h00000000000001,  // 1049  nop  +1
    53'h0a0000000034c7,  // 1050  loaded = load blinded, 14  +7
    53'h00000000000000,  // 1051  nop
    53'h01500000000001,  // 1052  r0 = move loaded  +1
    53'h03000010000001,  // 1053  r0 = add_modular r0, r4  +1
    53'h03000018000001,  // 1054  r0 = add_modular r0, r6  +1
    53'h0a8000000034ca,  // 1055  blinded = store r0, 14  +10
    53'h00000000000001,  // 1056  nop  +1
    53'h0a000000003683,  // 1057  loaded = load blinded, 21  +3
    53'h00000000000000,  // 1058  nop
    53'h01500000000001,  // 1059  r0 = move loaded  +1
    53'h03000004000001,  // 1060  r0 = add_modular r0, r1  +1
    53'h0a800000003684,  // 1061  blinded = store r0, 21  +4
    53'h00000000000001,  // 1062  nop  +1
    53'h0e000000000001,  // 1063  return  +1
    // _require_scalar
    53'h0a000000012010,  // 1064  loaded = load n  +16
    53'h07004000000000,  // 1065  f1 = test_zero r0
    53'h02d00000000001,  // 1066  r0 = subtract r0, loaded  +1
    53'h06808000000000,  // 1067  f2 = test_negative r0
    53'h088041040000c1,  // 1068  f1 = logic f1, f1, 3  +1
    53'h08804204000200,  // 1069  f1 = logic f2, f1, 8
    53'h08804104000300,  // 1070  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1071  f1 = logic f1, f1, 3
    53'h0d000000410cc1,  // 1072  skip to 1075 unless f1  +1
    53'h0e8000000001c0,  // 1073  report 7
    53'h0f800000000000,  // 1074  halt
    53'h0e000000000001,  // 1075  return  +1
    // _digest_misfits
    53'h01300000000100,  // 1076  r0 = move constant[4]
    53'h01304000000081,  // 1077  r1 = move #1  +1
    53'h05800000000000,  // 1078  set_modulus r0, r0
    53'h0800400004c800,  // 1079  f1 = test_bit operand5
    53'h01300000000140,  // 1080  r0 = move #256
    53'h0800400004c840,  // 1081  f1 = test_bit operand5, 1
    53'h01100100400000,  // 1082  r0 = move f1 ? r0 : r1
    53'h01300000000180,  // 1083  r0 = move #65536
    53'h04800100000000,  // 1084  r0 = multiply_short r1, r0
    53'h0110c100400000,  // 1085  r3 = move f1 ? r0 : r1
    53'h0800400004c880,  // 1086  f1 = test_bit operand5, 2
    53'h013000000001c0   // 1087  r0 = move constant[7]
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3391:0] Instructions17 = {
    53'h0800400004c8c0,  // 1088  f1 = test_bit operand5, 3
    53'h01110100400000,  // 1089  r4 = move f1 ? r0 : r1
    53'h01300000000200,  // 1090  r0 = move constant[8]
    53'h0800400004c900,  // 1091  f1 = test_bit operand5, 4
    53'h01114100400000,  // 1092  r5 = move f1 ? r0 : r1
    53'h01300000000240,  // 1093  r0 = move constant[9]
    53'h0800400004c940,  // 1094  f1 = test_bit operand5, 5
    53'h01118100400001,  // 1095  r6 = move f1 ? r0 : r1  +1
    53'h01300000000280,  // 1096  r0 = move constant[10]
    53'h0480000c000000,  // 1097  r0 = multiply_short r0, r3
    53'h0110c100400000,  // 1098  r3 = move f1 ? r0 : r1
    53'h0800400004c980,  // 1099  f1 = test_bit operand5, 6
    53'h013000000002c1,  // 1100  r0 = move constant[11]  +1
    53'h01104100400008,  // 1101  r1 = move f1 ? r0 : r1  +8
    53'h04800010000000,  // 1102  r0 = multiply_short r0, r4
    53'h0a000000002640,  // 1103  loaded = load operand5
    53'h01300000000041,  // 1104  r0 = move #66  +1
    53'h02d10000000009,  // 1105  r4 = subtract r0, loaded  +9
    53'h04800014000000,  // 1106  r0 = multiply_short r0, r5
    53'h0680401000000c,  // 1107  f1 = test_negative r4  +12
    53'h0480001800000d,  // 1108  r0 = multiply_short r0, r6  +13
    53'h0480000c00000d,  // 1109  r0 = multiply_short r0, r3  +13
    53'h04800004000000,  // 1110  r0 = multiply_short r0, r1
    53'h0a000000002210,  // 1111  loaded = load operand4  +16
    53'h00000000000000,  // 1112  nop
    53'h01504000000001,  // 1113  r1 = move loaded  +1
    53'h02800100000001,  // 1114  r0 = subtract r1, r0  +1
    53'h0680c000000002,  // 1115  f3 = test_negative r0  +2
    53'h0880c30c0000c0,  // 1116  f3 = logic f3, f3, 3
    53'h0880410c000380,  // 1117  f1 = logic f1, f3, 14
    53'h0e000000000001,  // 1118  return  +1
    // modulo_n
    53'h0a000000012010,  // 1119  loaded = load n  +16
    53'h00000000000000,  // 1120  nop
    53'h01500000000000,  // 1121  r0 = move loaded
    53'h0a000000012810,  // 1122  loaded = load n_inverse  +16
    53'h00000000000000,  // 1123  nop
    53'h01504000000001,  // 1124  r1 = move loaded  +1
    53'h05800004000000,  // 1125  set_modulus r0, r1
    53'h0a000000013010,  // 1126  loaded = load n_r_squared  +16
    53'h00000000000000,  // 1127  nop
    53'h0150c000000000,  // 1128  r3 = move loaded
    53'h0a000000013800,  // 1129  loaded = load n_top_bit
    53'h00000000000000,  // 1130  nop
    53'h01510000000001,  // 1131  r4 = move loaded  +1
    53'h0e000100000001,  // 1132  return  +1
    // cut_digest
    53'h0a000000002640,  // 1133  loaded = load operand5
    53'h01304000000000,  // 1134  r1 = move #0
    53'h01500000000000,  // 1135  r0 = move loaded
    53'h01300000000080,  // 1136  r0 = move #1
    53'h02000000000000,  // 1137  r0 = add r0, r0
    53'h04814038000000,  // 1138  r5 = multiply_short r0, r14
    53'h02000000000000,  // 1139  r0 = add r0, r0
    53'h01018004000000,  // 1140  r6 = move r1
    53'h02000000000001,  // 1141  r0 = add r0, r0  +1
    53'h02800014000001,  // 1142  r0 = subtract r0, r5  +1
    53'h02b000000000c1,  // 1143  r0 = subtract r0, #2  +1
    53'h06804000000002,  // 1144  f1 = test_negative r0  +2
    53'h088041040000c1,  // 1145  f1 = logic f1, f1, 3  +1
    53'h0101c014000001,  // 1146  r7 = move r5  +1
    53'h0d0000004121c1,  // 1147  skip to 1159 unless f1  +1
    53'h0b8040000083c0,  // 1148  c1 = count_from r0, 527
    53'h01000018000000,  // 1149  r0 = move r6
    53'h0102001c000001,  // 1150  r8 = move r7  +1
    53'h08004100044000   // 1151  f1 = test_bit c1, operand4
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3391:0] Instructions18 = {
    53'h03024000000001,  // 1152  r9 = add_modular r0, r0  +1
    53'h01128114400000,  // 1153  r10 = move f1 ? r5 : r1
    53'h03020820000000,  // 1154  r8 = add_modular r8, r8
    53'h03000928000000,  // 1155  r0 = add_modular r9, r10
    53'h0c000104011fc1,  // 1156  loop c1 to 1151  +1
    53'h01018000000000,  // 1157  r6 = move r0
    53'h0101c020000001,  // 1158  r7 = move r8  +1
    53'h0a000000002210,  // 1159  loaded = load operand4  +16
    53'h0100401c000000,  // 1160  r1 = move r7
    53'h01500000000001,  // 1161  r0 = move loaded  +1
    53'h0480003800000d,  // 1162  r0 = multiply_short r0, r14  +13
    53'h03800018000001,  // 1163  r0 = subtract_modular r0, r6  +1
    53'h0e000100000001,  // 1164  return  +1
    // given_point
    53'h0a000000010010,  // 1165  loaded = load p  +16
    53'h00000000000000,  // 1166  nop
    53'h01514000000000,  // 1167  r5 = move loaded
    53'h0a000000001110,  // 1168  loaded = load operand0  +16
    53'h00000000000000,  // 1169  nop
    53'h01518000000000,  // 1170  r6 = move loaded
    53'h0a000000001550,  // 1171  loaded = load operand1  +16
    53'h0481c634000000,  // 1172  r7 = multiply_short r6, r13
    53'h01518000000000,  // 1173  r6 = move loaded
    53'h02830614000000,  // 1174  r12 = subtract r6, r5
    53'h04820634000000,  // 1175  r8 = multiply_short r6, r13
    53'h0a000000014010,  // 1176  loaded = load a  +16
    53'h0502871c000000,  // 1177  r10 = square r7
    53'h01524000000000,  // 1178  r9 = move loaded
    53'h0502c820000000,  // 1179  r11 = square r8
    53'h04824934000000,  // 1180  r9 = multiply_short r9, r13
    53'h0a000000014810,  // 1181  loaded = load b  +16
    53'h03028a24000000,  // 1182  r10 = add_modular r10, r9
    53'h01528000000000,  // 1183  r10 = move loaded
    53'h04818a1c000000,  // 1184  r6 = multiply_short r10, r7
    53'h04814a34000000,  // 1185  r5 = multiply_short r10, r13
    53'h06804030000000,  // 1186  f1 = test_negative r12
    53'h02814614000001,  // 1187  r5 = subtract r6, r5  +1
    53'h06808014000009,  // 1188  f2 = test_negative r5  +9
    53'h03014614000001,  // 1189  r5 = add_modular r6, r5  +1
    53'h0381452c000001,  // 1190  r5 = subtract_modular r5, r11  +1
    53'h0700c014000002,  // 1191  f3 = test_zero r5  +2
    53'h08804304000200,  // 1192  f1 = logic f3, f1, 8
    53'h08804108000200,  // 1193  f1 = logic f1, f2, 8
    53'h088041040000c0,  // 1194  f1 = logic f1, f1, 3
    53'h0d000000412b81,  // 1195  skip to 1198 unless f1  +1
    53'h0e8000000001c0,  // 1196  report 7
    53'h0f800000000000,  // 1197  halt
    53'h0a000000016800,  // 1198  loaded = load checks_subgroup
    53'h00000000000000,  // 1199  nop
    53'h01514000000001,  // 1200  r5 = move loaded  +1
    53'h07004014000002,  // 1201  f1 = test_zero r5  +2
    53'h088041040000c0,  // 1202  f1 = logic f1, f1, 3
    53'h0d000000413241,  // 1203  skip to 1225 unless f1  +1
    53'h0a000000012010,  // 1204  loaded = load n  +16
    53'h0101801c000000,  // 1205  r6 = move r7
    53'h01514000000000,  // 1206  r5 = move loaded
    53'h0a000000013800,  // 1207  loaded = load n_top_bit
    53'h0a800014004050,  // 1208  bits0 = store r5  +16
    53'h01514000000000,  // 1209  r5 = move loaded
    53'h0101c020000000,  // 1210  r7 = move r8
    53'h02b145000000c0,  // 1211  r5 = subtract r5, #2
    53'h01020024000001,  // 1212  r8 = move r9  +1
    53'h0d800100014e81,  // 1213  call _ladder  +1
    53'h01014024000000,  // 1214  r5 = move r9
    53'h0700402c000000   // 1215  f1 = test_zero r11
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3391:0] Instructions19 = {
    53'h03814528000001,  // 1216  r5 = subtract_modular r5, r10  +1
    53'h07008014000000,  // 1217  f2 = test_zero r5
    53'h088041040000c1,  // 1218  f1 = logic f1, f1, 3  +1
    53'h08804204000200,  // 1219  f1 = logic f2, f1, 8
    53'h08804104000300,  // 1220  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1221  f1 = logic f1, f1, 3
    53'h0d000000413241,  // 1222  skip to 1225 unless f1  +1
    53'h0e8000000001c0,  // 1223  report 7
    53'h0f800000000000,  // 1224  halt
    53'h0e000000000001,  // 1225  return  +1
    // ladder_start
    53'h03000c30000000,  // 1226  r0 = add_modular r12, r12
    53'h05004b2c000000,  // 1227  r1 = square r11
    53'h05018000000000,  // 1228  r6 = square r0
    53'h0131c00000000b,  // 1229  r7 = move #0  +11
    53'h03014104000000,  // 1230  r5 = add_modular r1, r1
    53'h04804b18000000,  // 1231  r1 = multiply_short r11, r6
    53'h03004504000000,  // 1232  r1 = add_modular r5, r1
    53'h05014618000000,  // 1233  r5 = square r6
    53'h03004128000001,  // 1234  r1 = add_modular r1, r10  +1
    53'h05018104000000,  // 1235  r6 = square r1
    53'h0302010400000c,  // 1236  r8 = add_modular r1, r1  +12
    53'h03818604000001,  // 1237  r6 = subtract_modular r6, r1  +1
    53'h03818604000001,  // 1238  r6 = subtract_modular r6, r1  +1
    53'h03804604000001,  // 1239  r1 = subtract_modular r6, r1  +1
    53'h04818804000000,  // 1240  r6 = multiply_short r8, r1
    53'h0502010400000c,  // 1241  r8 = square r1  +12
    53'h03018614000001,  // 1242  r6 = add_modular r6, r5  +1
    53'h0e000000000001,  // 1243  return  +1
    // _affine
    53'h03000e38000000,  // 1244  r0 = add_modular r14, r14
    53'h0b8040340083c0,  // 1245  c1 = count_from r13, 527
    53'h06000500000001,  // 1246  divider = divide r5, r0  +1
    53'h00000000000003,  // 1247  nop  +3
    53'h0c0001040137c1,  // 1248  loop c1 to 1247  +1
    53'h0000000000000b,  // 1249  nop  +11
    53'h00800000000000,  // 1250  r0 = quotient divider
    53'h01314000000000,  // 1251  r5 = move #0
    53'h03000000000000,  // 1252  r0 = add_modular r0, r0
    53'h04804a00000000,  // 1253  r1 = multiply_short r10, r0
    53'h0500000000000d,  // 1254  r0 = square r0  +13
    53'h04800900000000,  // 1255  r0 = multiply_short r9, r0
    53'h0480010000000c,  // 1256  r0 = multiply_short r1, r0  +12
    53'h0300003c000000,  // 1257  r0 = add_modular r0, r15
    53'h01104040c00000,  // 1258  r1 = move f3 ? r16 : r0
    53'h0110003cc00000,  // 1259  r0 = move f3 ? r15 : r0
    53'h03814504000001,  // 1260  r5 = subtract_modular r5, r1  +1
    53'h01104114800001,  // 1261  r1 = move f2 ? r5 : r1  +1
    53'h0e000000000001,  // 1262  return  +1
    // clear_working_values
    53'h0000000000000d,  // 1263  nop  +13
    53'h01300000000000,  // 1264  r0 = move #0
    53'h01304000000000,  // 1265  r1 = move #0
    53'h01308000000000,  // 1266  r2 = move #0
    53'h0130c000000000,  // 1267  r3 = move #0
    53'h01310000000000,  // 1268  r4 = move #0
    53'h01314000000000,  // 1269  r5 = move #0
    53'h01318000000000,  // 1270  r6 = move #0
    53'h0131c000000000,  // 1271  r7 = move #0
    53'h01320000000000,  // 1272  r8 = move #0
    53'h01324000000000,  // 1273  r9 = move #0
    53'h01328000000000,  // 1274  r10 = move #0
    53'h0132c000000000,  // 1275  r11 = move #0
    53'h01330000000000,  // 1276  r12 = move #0
    53'h01334000000000,  // 1277  r13 = move #0
    53'h01338000000000,  // 1278  r14 = move #0
    53'h0133c000000000   // 1279  r15 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3391:0] Instructions20 = {
    53'h01340000000000,  // 1280  r16 = move #0
    53'h01344000000000,  // 1281  r17 = move #0
    53'h01348000000000,  // 1282  r18 = move #0
    53'h0134c000000000,  // 1283  r19 = move #0
    53'h01350000000000,  // 1284  r20 = move #0
    53'h01354000000000,  // 1285  r21 = move #0
    53'h01358000000000,  // 1286  r22 = move #0
    53'h0135c000000000,  // 1287  r23 = move #0
    53'h01360000000000,  // 1288  r24 = move #0
    53'h01364000000000,  // 1289  r25 = move #0
    53'h01368000000000,  // 1290  r26 = move #0
    53'h0136c000000000,  // 1291  r27 = move #0
    53'h01370000000000,  // 1292  r28 = move #0
    53'h01374000000000,  // 1293  r29 = move #0
    53'h01378000000000,  // 1294  r30 = move #0
    53'h0137c000000000,  // 1295  r31 = move #0
    53'h08804000000000,  // 1296  f1 = logic
    53'h08808000000000,  // 1297  f2 = logic
    53'h0880c000000000,  // 1298  f3 = logic
    53'h08810000000000,  // 1299  f4 = logic
    53'h08814000000000,  // 1300  f5 = logic
    53'h08818000000000,  // 1301  f6 = logic
    53'h0881c000000000,  // 1302  f7 = logic
    53'h08820000000000,  // 1303  f8 = logic
    53'h08824000000000,  // 1304  f9 = logic
    53'h08828000000000,  // 1305  f10 = logic
    53'h0882c000000000,  // 1306  f11 = logic
    53'h08830000000000,  // 1307  f12 = logic
    53'h08834000000000,  // 1308  f13 = logic
    53'h08838000000000,  // 1309  f14 = logic
    53'h0883c000000000,  // 1310  f15 = logic
    53'h09000000000000,  // 1311  index = start_index
    53'h0a800000000010,  // 1312  nonce = store r0  +16
    53'h0a800000000450,  // 1313  nonce_share = store r0  +16
    53'h0a800000002690,  // 1314  result0 = store r0  +16
    53'h0a800000002ad0,  // 1315  result1 = store r0  +16
    53'h0a800000002f08,  // 1316  factor = store r0  +8
    53'h0a800000003150,  // 1317  blinded = store r0  +16
    53'h0a800000004d00,  // 1318  verdict = store r0
    53'h0a800000003588,  // 1319  blinded = store r0, 17  +8
    53'h0a8000000037d0,  // 1320  witness = store r0  +16
    53'h0a000000000000,  // 1321  loaded = load nonce
    53'h0a800000003c10,  // 1322  witness = store r0, 17  +16
    53'h0a800000004050,  // 1323  bits0 = store r0  +16
    53'h0a800000004490,  // 1324  bits1 = store r0  +16
    53'h0a8000000048d0,  // 1325  bound = store r0  +16
    53'h0a800000004d50,  // 1326  blinded_key = store r0  +16
    53'h05800000000000,  // 1327  set_modulus r0, r0
    53'h0a800000005188,  // 1328  blinded_key = store r0, 17  +8
    53'h0a8000000053d0,  // 1329  nonce_x = store r0  +16
    53'h00000000000001,  // 1330  nop  +1
    53'h06000000000000,  // 1331  divider = divide r0, r0
    53'h00804000000000,  // 1332  r1 = quotient divider
    53'h04004000000000,  // 1333  r1 = multiply r0, r0
    53'h04804000000000,  // 1334  r1 = multiply_short r0, r0
    53'h0500400000000c,  // 1335  r1 = square r0  +12
    53'h0130400000000f,  // 1336  r1 = move #0  +15
    53'h0e000000000001,  // 1337  return  +1
    // _ladder
    53'h06804014000000,  // 1338  f1 = test_negative r5
    53'h0301c71c000000,  // 1339  r7 = add_modular r7, r7
    53'h05024618000000,  // 1340  r9 = square r6
    53'h088041040000c0,  // 1341  f1 = logic f1, f1, 3
    53'h0132c000000000,  // 1342  r11 = move #0
    53'h0502471c00000a   // 1343  r9 = square r7  +10
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3391:0] Instructions21 = {
    53'h03028924000001,  // 1344  r10 = add_modular r9, r9  +1
    53'h03018a24000000,  // 1345  r6 = add_modular r10, r9
    53'h04818624000000,  // 1346  r6 = multiply_short r6, r9
    53'h03018620000000,  // 1347  r6 = add_modular r6, r8
    53'h05020924000000,  // 1348  r8 = square r9
    53'h05024618000000,  // 1349  r9 = square r6
    53'h0302861800000c,  // 1350  r10 = add_modular r6, r6  +12
    53'h03824918000001,  // 1351  r9 = subtract_modular r9, r6  +1
    53'h03824918000001,  // 1352  r9 = subtract_modular r9, r6  +1
    53'h03818918000001,  // 1353  r6 = subtract_modular r9, r6  +1
    53'h04824a18000000,  // 1354  r9 = multiply_short r10, r6
    53'h0502861800000c,  // 1355  r10 = square r6  +12
    53'h03024920000001,  // 1356  r9 = add_modular r9, r8  +1
    53'h0d000000415ec1,  // 1357  skip to 1403 unless f1  +1
    53'h088040000003c0,  // 1358  f1 = logic 15
    53'h0b8040140083c0,  // 1359  c1 = count_from r5, 527
    53'h0101402c000000,  // 1360  r5 = move r11
    53'h01030018000000,  // 1361  r12 = move r6
    53'h01034020000000,  // 1362  r13 = move r8
    53'h01038024000000,  // 1363  r14 = move r9
    53'h0103c028000000,  // 1364  r15 = move r10
    53'h0104001c000001,  // 1365  r16 = move r7  +1
    53'h0800c100080842,  // 1366  f3 = test_bit c1, bits0, 1  +2
    53'h08810304000180,  // 1367  f4 = logic f3, f1, 6
    53'h01144d39000000,  // 1368  r17 = move f4 ? r14 : r13
    53'h0114ce35000000,  // 1369  r19 = move f4 ? r13 : r14
    53'h01144531000000,  // 1370  r17 = move f4 ? r12 : r5
    53'h0485114c000000,  // 1371  r20 = multiply_short r17, r19
    53'h01148c15000000,  // 1372  r18 = move f4 ? r5 : r12
    53'h0484513c000000,  // 1373  r17 = multiply_short r17, r15
    53'h0484523c000000,  // 1374  r17 = multiply_short r18, r15
    53'h03849148000000,  // 1375  r18 = subtract_modular r17, r18
    53'h0504d34c000000,  // 1376  r19 = square r19
    53'h08804300000307,  // 1377  f1 = logic f3, 12  +7
    53'h0484504c000001,  // 1378  r17 = multiply_short r16, r19  +1
    53'h03855150000001,  // 1379  r21 = subtract_modular r17, r20  +1
    53'h03855150000000,  // 1380  r21 = subtract_modular r17, r20
    53'h04845354000000,  // 1381  r17 = multiply_short r19, r21
    53'h04849154000000,  // 1382  r18 = multiply_short r17, r21
    53'h04849550000000,  // 1383  r18 = multiply_short r21, r20
    53'h03045544000001,  // 1384  r17 = add_modular r21, r17  +1
    53'h0385514c000001,  // 1385  r21 = subtract_modular r17, r19  +1
    53'h04815350000004,  // 1386  r5 = multiply_short r19, r20  +4
    53'h04841148000002,  // 1387  r16 = multiply_short r17, r18  +2
    53'h03045244000000,  // 1388  r17 = add_modular r18, r17
    53'h03049244000000,  // 1389  r18 = add_modular r18, r17
    53'h04845544000000,  // 1390  r17 = multiply_short r21, r17
    53'h0483524c000000,  // 1391  r13 = multiply_short r18, r19
    53'h0503d144000001,  // 1392  r15 = square r17  +1
    53'h0303054400000a,  // 1393  r12 = add_modular r5, r17  +10
    53'h03039134000000,  // 1394  r14 = add_modular r17, r13
    53'h0c000104015581,  // 1395  loop c1 to 1366  +1
    53'h088041040000c0,  // 1396  f1 = logic f1, f1, 3
    53'h0112c530400000,  // 1397  r11 = move f1 ? r12 : r5
    53'h01118c14400000,  // 1398  r6 = move f1 ? r5 : r12
    53'h01120d38400000,  // 1399  r8 = move f1 ? r14 : r13
    53'h01124e34400000,  // 1400  r9 = move f1 ? r13 : r14
    53'h0102803c000000,  // 1401  r10 = move r15
    53'h0101c040000001,  // 1402  r7 = move r16  +1
    53'h0102402c000000,  // 1403  r9 = move r11
    53'h01028018000000,  // 1404  r10 = move r6
    53'h0102c01c000001,  // 1405  r11 = move r7  +1
    53'h0e000100000001,  // 1406  return  +1
    // store_point
    53'h04800008000000   // 1407  r0 = multiply_short r0, r2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3391:0] Instructions22 = {
    53'h0480010800000c,  // 1408  r0 = multiply_short r1, r2  +12
    53'h04b00000000080,  // 1409  r0 = multiply_short r0, #1
    53'h04b0000000008c,  // 1410  r0 = multiply_short r0, #1  +12
    53'h01000000000000,  // 1411  r0 = move r0
    53'h01004000000000,  // 1412  r1 = move r0
    53'h0a800000002690,  // 1413  result0 = store r0  +16
    53'h0a800004002ad0,  // 1414  result1 = store r1  +16
    53'h00000000000001,  // 1415  nop  +1
    53'h0d80010000aa41,  // 1416  call modulo_p  +1
    53'h01000000000000,  // 1417  r0 = move r0
    53'h0a000000010010,  // 1418  loaded = load p  +16
    53'h00000000000000,  // 1419  nop
    53'h01504000000000,  // 1420  r1 = move loaded
    53'h0a000000002690,  // 1421  loaded = load result0  +16
    53'h00000000000000,  // 1422  nop
    53'h01508000000000,  // 1423  r2 = move loaded
    53'h0a000000002ad0,  // 1424  loaded = load result1  +16
    53'h04810200000000,  // 1425  r4 = multiply_short r2, r0
    53'h01508000000000,  // 1426  r2 = move loaded
    53'h0280c204000000,  // 1427  r3 = subtract r2, r1
    53'h04814200000000,  // 1428  r5 = multiply_short r2, r0
    53'h0a000000014010,  // 1429  loaded = load a  +16
    53'h05018410000000,  // 1430  r6 = square r4
    53'h01518000000000,  // 1431  r6 = move loaded
    53'h0501c514000000,  // 1432  r7 = square r5
    53'h04820600000000,  // 1433  r8 = multiply_short r6, r0
    53'h0a000000014810,  // 1434  loaded = load b  +16
    53'h03018620000000,  // 1435  r6 = add_modular r6, r8
    53'h01510000000000,  // 1436  r4 = move loaded
    53'h04800610000000,  // 1437  r0 = multiply_short r6, r4
    53'h04804400000000,  // 1438  r1 = multiply_short r4, r0
    53'h0680c00c000000,  // 1439  f3 = test_negative r3
    53'h02800204000000,  // 1440  r0 = subtract r2, r1
    53'h07008014000000,  // 1441  f2 = test_zero r5
    53'h06810000000001,  // 1442  f4 = test_negative r0  +1
    53'h088142080000c7,  // 1443  f5 = logic f2, f2, 3  +7
    53'h03000004000001,  // 1444  r0 = add_modular r0, r1  +1
    53'h0380001c000001,  // 1445  r0 = subtract_modular r0, r7  +1
    53'h07008000000002,  // 1446  f2 = test_zero r0  +2
    53'h0880820c000200,  // 1447  f2 = logic f2, f3, 8
    53'h08808210000200,  // 1448  f2 = logic f2, f4, 8
    53'h08808214000200,  // 1449  f2 = logic f2, f5, 8
    53'h08808208000300,  // 1450  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 1451  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 1452  report f2, 15
    53'h0e000200000001,  // 1453  return  +1
    // multiple_of_n
    53'h01300000000101,  // 1454  r0 = move constant[4]  +1
    53'h05800000000000,  // 1455  set_modulus r0, r0
    53'h0a000000012006,  // 1456  loaded = load n  +6
    53'h01300000000000,  // 1457  r0 = move #0
    53'h01504000000000,  // 1458  r1 = move loaded
    53'h0a0000000121c6,  // 1459  loaded = load n, 7  +6
    53'h00000000000000,  // 1460  nop
    53'h01508000000000,  // 1461  r2 = move loaded
    53'h0a000000012382,  // 1462  loaded = load n, 14  +2
    53'h00000000000000,  // 1463  nop
    53'h0150c000000000,  // 1464  r3 = move loaded
    53'h0a000000002f06,  // 1465  loaded = load factor  +6
    53'h00000000000000,  // 1466  nop
    53'h01510000000000,  // 1467  r4 = move loaded
    53'h0a0000000030c1,  // 1468  loaded = load factor, 7  +1
    53'h04804110000000,  // 1469  r1 = multiply_short r1, r4
    53'h01514000000001,  // 1470  r5 = move loaded  +1
    53'h04804114000001   // 1471  r1 = multiply_short r1, r5  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3391:0] Instructions23 = {
    53'h04808210000000,  // 1472  r2 = multiply_short r2, r4
    53'h04810214000005,  // 1473  r4 = multiply_short r2, r5  +5
    53'h04818310000001,  // 1474  r6 = multiply_short r3, r4  +1
    53'h03000004000001,  // 1475  r0 = add_modular r0, r1  +1
    53'h0a800000004d4e,  // 1476  blinded_key = store r0  +14
    53'h00000000000001,  // 1477  nop  +1
    53'h0a000000004f07,  // 1478  loaded = load blinded_key, 7  +7
    53'h04804314000000,  // 1479  r1 = multiply_short r3, r5
    53'h01500000000001,  // 1480  r0 = move loaded  +1
    53'h03000004000001,  // 1481  r0 = add_modular r0, r1  +1
    53'h03000008000001,  // 1482  r0 = add_modular r0, r2  +1
    53'h0a800000004f0e,  // 1483  blinded_key = store r0, 7  +14
    53'h00000000000001,  // 1484  nop  +1
    53'h0a0000000050c7,  // 1485  loaded = load blinded_key, 14  +7
    53'h00000000000000,  // 1486  nop
    53'h01500000000001,  // 1487  r0 = move loaded  +1
    53'h03000010000001,  // 1488  r0 = add_modular r0, r4  +1
    53'h03000018000001,  // 1489  r0 = add_modular r0, r6  +1
    53'h0a8000000050ca,  // 1490  blinded_key = store r0, 14  +10
    53'h00000000000001,  // 1491  nop  +1
    53'h0a000000005283,  // 1492  loaded = load blinded_key, 21  +3
    53'h00000000000000,  // 1493  nop
    53'h01500000000001,  // 1494  r0 = move loaded  +1
    53'h03000004000001,  // 1495  r0 = add_modular r0, r1  +1
    53'h0a800000005284,  // 1496  blinded_key = store r0, 21  +4
    53'h00000000000001,  // 1497  nop  +1
    53'h0e000000000001,  // 1498  return  +1
    // _respond
    53'h0d8001000117c1,  // 1499  call modulo_n  +1
    53'h0100800c000000,  // 1500  r2 = move r3
    53'h0100c010000000,  // 1501  r3 = move r4
    53'h01038008000000,  // 1502  r14 = move r2
    53'h0101400c000001,  // 1503  r5 = move r3  +1
    53'h0d800100011b41,  // 1504  call cut_digest  +1
    53'h01004004000000,  // 1505  r1 = move r1
    53'h01610000000000,  // 1506  r4 = move random
    53'h01310000000300,  // 1507  r4 = move constant[12]
    53'h04810408000000,  // 1508  r4 = multiply_short r4, r2
    53'h0481440800000c,  // 1509  r5 = multiply_short r4, r2  +12
    53'h07004010000002,  // 1510  f1 = test_zero r4  +2
    53'h01110408400000,  // 1511  r4 = move f1 ? r2 : r4
    53'h0a0000000053d0,  // 1512  loaded = load nonce_x  +16
    53'h04810400000000,  // 1513  r4 = multiply_short r4, r0
    53'h01500000000000,  // 1514  r0 = move loaded
    53'h04818404000000,  // 1515  r6 = multiply_short r4, r1
    53'h0481c008000000,  // 1516  r7 = multiply_short r0, r2
    53'h01300000000000,  // 1517  r0 = move #0
    53'h04804404000000,  // 1518  r1 = multiply_short r4, r1
    53'h0130400000030a,  // 1519  r1 = move constant[12]  +10
    53'h0480461c000000,  // 1520  r1 = multiply_short r6, r7
    53'h04804108000000,  // 1521  r1 = multiply_short r1, r2
    53'h0481810800000b,  // 1522  r6 = multiply_short r1, r2  +11
    53'h04820108000000,  // 1523  r8 = multiply_short r1, r2
    53'h0a000000004d4e,  // 1524  loaded = load blinded_key  +14
    53'h04814814000000,  // 1525  r5 = multiply_short r8, r5
    53'h01514000000000,  // 1526  r5 = move loaded
    53'h0a00000000510a,  // 1527  loaded = load blinded_key, 15  +10
    53'h04804520000000,  // 1528  r1 = multiply_short r5, r8
    53'h01520000000001,  // 1529  r8 = move loaded  +1
    53'h04810814000002,  // 1530  r4 = multiply_short r8, r5  +2
    53'h04810604000007,  // 1531  r4 = multiply_short r6, r1  +7
    53'h03004404000002,  // 1532  r1 = add_modular r4, r1  +2
    53'h03004110000000,  // 1533  r1 = add_modular r1, r4
    53'h0a00000000314e,  // 1534  loaded = load blinded  +14
    53'h0b80400c0083c0   // 1535  c1 = count_from r3, 527
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [1112:0] Instructions24 = {
    53'h0150c000000000,  // 1536  r3 = move loaded
    53'h0a00000000350a,  // 1537  loaded = load blinded, 15  +10
    53'h0480c318000000,  // 1538  r3 = multiply_short r3, r6
    53'h0150c000000001,  // 1539  r3 = move loaded  +1
    53'h0480c31000000a,  // 1540  r3 = multiply_short r3, r4  +10
    53'h0300000c000002,  // 1541  r0 = add_modular r0, r3  +2
    53'h0300000c000001,  // 1542  r0 = add_modular r0, r3  +1
    53'h06000200000000,  // 1543  divider = divide r2, r0
    53'h00000000000003,  // 1544  nop  +3
    53'h0c000104018201,  // 1545  loop c1 to 1544  +1
    53'h0000000000000b,  // 1546  nop  +11
    53'h00800000000000,  // 1547  r0 = quotient divider
    53'h04b00700000080,  // 1548  r0 = multiply_short r7, #1
    53'h0480010000000c,  // 1549  r0 = multiply_short r1, r0  +12
    53'h01000000000000,  // 1550  r0 = move r0
    53'h04b04000000080,  // 1551  r1 = multiply_short r0, #1
    53'h0a800000002690,  // 1552  result0 = store r0  +16
    53'h01000004000001,  // 1553  r0 = move r1  +1
    53'h0a800000002ad0,  // 1554  result1 = store r0  +16
    53'h00000000000001,  // 1555  nop  +1
    53'h0e000000000001   // 1556  return  +1
  };
  karat_rom_page #(.Width(53), .Words(21), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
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

  localparam logic [6889:0] Constants0 = {
    530'h0,  // 0
    530'h42,  // 1
    530'h1,  // 2
    530'h2,  // 3
    530'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 4
    530'h100,  // 5
    530'h10000,  // 6
    530'h100000000,  // 7
    530'h10000000000000000,  // 8
    530'h100000000000000000000000000000000,  // 9
    530'h10000000000000000000000000000000000000000000000000000000000000000,  // 10
    530'h100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 11
    530'h1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 12
  };
  karat_rom_page #(.Width(530), .Words(13), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
