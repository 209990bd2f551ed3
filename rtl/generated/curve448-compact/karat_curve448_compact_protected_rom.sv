// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected curve448-compact core, in pages of 64 words. "+n" marks n more cycles.
module karat_curve448_compact_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [11:0] constant_address_i,  // only its low 8 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [451:0] constant_o  // in the same cycle
);
  logic [48:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(49), .SelectBits(6)) u_instruction_page (
      .select_i(address_i[11:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [2:0][451:0] constant_pages;
  karat_select #(.Width(452), .Count(3), .SelectBits(2)) u_constant_page (
      .select_i(constant_address_i[7:6]), .values_i(constant_pages), .value_o(constant_o));

  localparam logic [3583:0] Instructions0 = {
    56'h64000000003801,  //    0  jump zeroize  +1
    56'h64000000003741,  //    1  jump abort  +1
    56'h64000000003e41,  //    2  jump erase  +1
    56'h640000000002c1,  //    3  jump x448  +1
    56'h64000000000341,  //    4  jump ed448_keygen  +1
    56'h640000000003c1,  //    5  jump ed448_sign  +1
    56'h640000000007c1,  //    6  jump ed448_verify  +1
    56'h64000000001481,  //    7  jump ed448_sign_hedged  +1
    56'h64000000001d01,  //    8  jump entropy_test  +1
    56'h64000000001e01,  //    9  jump x448_generate  +1
    56'h64000000002981,  //   10  jump ed448_generate  +1
    // x448
    56'h6c000000004101,  //   11  call exchange  +1
    56'h7c000000000001,  //   12  halt  +1
    // ed448_keygen
    56'h6c000000009001,  //   13  call keygen  +1
    56'h7c000000000001,  //   14  halt  +1
    // ed448_sign
    56'h58020000000500,  //   15  c1 = count 20
    56'h78000a2000002c,  //   16  random = seed c1  +44
    56'h6c00080000a201,  //   17  call scrub  +1
    56'h09800000000600,  //   18  r0 = move #0
    56'h54000000003380,  //   19  is_hedged = store r0
    56'h00000000000001,  //   20  nop  +1
    56'h09800000000600,  //   21  r0 = move #0
    56'h50000000003380,  //   22  loaded = load is_hedged
    56'h00000000000000,  //   23  nop
    56'h16800000000000,  //   24  r0 = subtract r0, loaded
    56'h38020000000002,  //   25  f1 = test_zero r0  +2
    56'h44020820000300,  //   26  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   27  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   28  report f1, 15
    56'h6c00000000bc01,  //   29  call _sign  +1
    56'h7c000000000001,  //   30  halt  +1
    // ed448_verify
    56'h740000000001c0,  //   31  report 7
    56'h6c000800010481,  //   32  call prepare  +1
    56'h6c000800011541,  //   33  call begin_hash  +1
    56'h58020000000e40,  //   34  c1 = count 57
    56'h78000920005002,  //   35  absorb c1, operand1  +2
    56'h58020000000e40,  //   36  c1 = count 57
    56'h78000920004102,  //   37  absorb c1, operand0  +2
    56'h40020000037802,  //   38  f1 = test_bit operand3, 32  +2
    56'h68000002000a81,  //   39  skip to 42 unless f1  +1
    56'h58020000001000,  //   40  c1 = count 64
    56'h7800092000cf02,  //   41  absorb c1, prehash  +2
    56'h40020000037802,  //   42  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //   43  f1 = logic f1, f1, 3
    56'h68000002001141,  //   44  skip to 69 unless f1  +1
    56'h78000000000002,  //   45  receive  +2
    56'h50000000000000,  //   46  loaded = load chunk_length
    56'h09800000000640,  //   47  r0 = move #256
    56'h16800000000000,  //   48  r0 = subtract r0, loaded
    56'h34020000000002,  //   49  f1 = test_negative r0  +2
    56'h50000000000000,  //   50  loaded = load chunk_length
    56'h09800000000640,  //   51  r0 = move #256
    56'h16800000000000,  //   52  r0 = subtract r0, loaded
    56'h34040000000002,  //   53  f2 = test_negative r0  +2
    56'h44040840000180,  //   54  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   55  f2 = logic f2, f2, 3
    56'h44041040000300,  //   56  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   57  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   58  report f2, 15
    56'h68000002000f81,  //   59  skip to 62 unless f1  +1
    56'h74000000000200,  //   60  report 8
    56'h7c000000000001,  //   61  halt  +1
    56'h40020000000200,  //   62  f1 = test_bit chunk_length, 8
    56'h50000000000000   //   63  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h00000000000000,  //   64  nop
    56'h440208200000c0,  //   65  f1 = logic f1, f1, 3
    56'h5e820000004002,  //   66  c1 = count_from loaded, 256  +2
    56'h78000920000102,  //   67  absorb c1, chunk0  +2
    56'h68000002000b41,  //   68  skip to 45 unless f1  +1
    56'h58020000001c80,  //   69  c1 = count 114
    56'h7800094000df02,  //   70  digest = squeeze c1  +2
    56'h6c000000011841,  //   71  call decide  +1
    56'h44021000000300,  //   72  f1 = logic f2, 12
    56'h6c000000011841,  //   73  call decide  +1
    56'h44041000000300,  //   74  f2 = logic f2, 12
    56'h44040840000180,  //   75  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   76  f2 = logic f2, f2, 3
    56'h44041040000300,  //   77  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   78  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   79  report f2, 15
    56'h74000002000040,  //   80  report f1, 1
    56'h7c000000000001,  //   81  halt  +1
    // ed448_sign_hedged
    56'h58020000000500,  //   82  c1 = count 20
    56'h78000a2000002c,  //   83  random = seed c1  +44
    56'h6c00080000a201,  //   84  call scrub  +1
    56'h09800000000680,  //   85  r0 = move #1
    56'h54000000003380,  //   86  is_hedged = store r0
    56'h00000000000001,  //   87  nop  +1
    56'h09800000000680,  //   88  r0 = move #1
    56'h50000000003380,  //   89  loaded = load is_hedged
    56'h00000000000000,  //   90  nop
    56'h16800000000000,  //   91  r0 = subtract r0, loaded
    56'h38020000000002,  //   92  f1 = test_zero r0  +2
    56'h44020820000300,  //   93  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   94  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   95  report f1, 15
    56'h58020000000800,  //   96  c1 = count 32
    56'h78000a00011902,  //   97  noise = entropy c1  +2
    56'h58020000000f00,  //   98  c1 = count 60
    56'h78000b00030002,  //   99  key = refresh c1  +2
    56'h78000100000002,  //  100  clear_hash  +2
    56'h58020000000800,  //  101  c1 = count 32
    56'h78000920011902,  //  102  absorb c1, noise  +2
    56'h58020000000e40,  //  103  c1 = count 57
    56'h78000920030002,  //  104  absorb c1, key  +2
    56'h58020000001000,  //  105  c1 = count 64
    56'h78000940012102,  //  106  hedge = squeeze c1  +2
    56'h78000100000002,  //  107  clear_hash  +2
    56'h58020000001000,  //  108  c1 = count 64
    56'h78000920012102,  //  109  absorb c1, hedge  +2
    56'h58020000000e40,  //  110  c1 = count 57
    56'h78000920030f02,  //  111  absorb c1, key_share  +2
    56'h58020000001000,  //  112  c1 = count 64
    56'h78000940012102,  //  113  hedge = squeeze c1  +2
    56'h6c00000000bc01,  //  114  call _sign  +1
    56'h7c000000000001,  //  115  halt  +1
    // entropy_test
    56'h58020000000100,  //  116  c1 = count 4
    56'h78000a40013102,  //  117  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  118  report 1
    56'h7c000000000001,  //  119  halt  +1
    // x448_generate
    56'h098000000006c0,  //  120  r0 = move #5
    56'h5400000000104d,  //  121  operand0 = store r0  +13
    56'h00000000000001,  //  122  nop  +1
    56'h098000000006c0,  //  123  r0 = move #5
    56'h5000000000104d,  //  124  loaded = load operand0  +13
    56'h00000000000000,  //  125  nop
    56'h16800000000000,  //  126  r0 = subtract r0, loaded
    56'h38020000000002   //  127  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h44020820000300,  //  128  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  129  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  130  report f1, 15
    56'h58020000000100,  //  131  c1 = count 4
    56'h78000a40013102,  //  132  tested_entropy = tested_entropy c1  +2
    56'h58020000000f00,  //  133  c1 = count 60
    56'h78000a00030002,  //  134  key = entropy c1  +2
    56'h58020000000f00,  //  135  c1 = count 60
    56'h78000a00030f02,  //  136  key_share = entropy c1  +2
    56'h6c000000004101,  //  137  call exchange  +1
    56'h50000000002c0d,  //  138  loaded = load result0  +13
    56'h00000000000000,  //  139  nop
    56'h0a800000000000,  //  140  r0 = move loaded
    56'h54000000004c8d,  //  141  first_result0 = store r0  +13
    56'h00000000000001,  //  142  nop  +1
    56'h6c000000004101,  //  143  call exchange  +1
    56'h50000000002c0d,  //  144  loaded = load result0  +13
    56'h00000000000000,  //  145  nop
    56'h0a800000000000,  //  146  r0 = move loaded
    56'h50000000004c8d,  //  147  loaded = load first_result0  +13
    56'h00000000000000,  //  148  nop
    56'h16800000000000,  //  149  r0 = subtract r0, loaded
    56'h38020000000002,  //  150  f1 = test_zero r0  +2
    56'h50000000002c0d,  //  151  loaded = load result0  +13
    56'h00000000000000,  //  152  nop
    56'h0a800000000000,  //  153  r0 = move loaded
    56'h50000000004c8d,  //  154  loaded = load first_result0  +13
    56'h00000000000000,  //  155  nop
    56'h16800000000000,  //  156  r0 = subtract r0, loaded
    56'h38040000000002,  //  157  f2 = test_zero r0  +2
    56'h44040840000180,  //  158  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  159  f2 = logic f2, f2, 3
    56'h44041040000300,  //  160  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  161  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  162  report f2, 15
    56'h440208200000c0,  //  163  f1 = logic f1, f1, 3
    56'h74000002000540,  //  164  report f1, 21
    56'h7c000000000001,  //  165  halt  +1
    // ed448_generate
    56'h58020000000100,  //  166  c1 = count 4
    56'h78000a40013102,  //  167  tested_entropy = tested_entropy c1  +2
    56'h58020000000f00,  //  168  c1 = count 60
    56'h78000a00030002,  //  169  key = entropy c1  +2
    56'h58020000000f00,  //  170  c1 = count 60
    56'h78000a00030f02,  //  171  key_share = entropy c1  +2
    56'h6c000000009001,  //  172  call keygen  +1
    56'h50000000002c0d,  //  173  loaded = load result0  +13
    56'h00000000000000,  //  174  nop
    56'h0a800000000000,  //  175  r0 = move loaded
    56'h5400000000500d,  //  176  first_result0 = store r0  +13
    56'h50000000002f80,  //  177  loaded = load result0, 14
    56'h00000000000000,  //  178  nop
    56'h0a800000000000,  //  179  r0 = move loaded
    56'h54000000005380,  //  180  first_result0 = store r0, 14
    56'h00000000000001,  //  181  nop  +1
    56'h6c000000009001,  //  182  call keygen  +1
    56'h50000000002c0d,  //  183  loaded = load result0  +13
    56'h00000000000000,  //  184  nop
    56'h0a800000000000,  //  185  r0 = move loaded
    56'h5000000000500d,  //  186  loaded = load first_result0  +13
    56'h00000000000000,  //  187  nop
    56'h16800000000000,  //  188  r0 = subtract r0, loaded
    56'h38020000000000,  //  189  f1 = test_zero r0
    56'h50000000002f80,  //  190  loaded = load result0, 14
    56'h00000000000000   //  191  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h0a800000000000,  //  192  r0 = move loaded
    56'h50000000005380,  //  193  loaded = load first_result0, 14
    56'h00000000000000,  //  194  nop
    56'h16800000000000,  //  195  r0 = subtract r0, loaded
    56'h38040000000002,  //  196  f2 = test_zero r0  +2
    56'h44020840000200,  //  197  f1 = logic f1, f2, 8
    56'h50000000002c0d,  //  198  loaded = load result0  +13
    56'h00000000000000,  //  199  nop
    56'h0a800000000000,  //  200  r0 = move loaded
    56'h5000000000500d,  //  201  loaded = load first_result0  +13
    56'h00000000000000,  //  202  nop
    56'h16800000000000,  //  203  r0 = subtract r0, loaded
    56'h38040000000000,  //  204  f2 = test_zero r0
    56'h50000000002f80,  //  205  loaded = load result0, 14
    56'h00000000000000,  //  206  nop
    56'h0a800000000000,  //  207  r0 = move loaded
    56'h50000000005380,  //  208  loaded = load first_result0, 14
    56'h00000000000000,  //  209  nop
    56'h16800000000000,  //  210  r0 = subtract r0, loaded
    56'h38060000000002,  //  211  f3 = test_zero r0  +2
    56'h44041060000200,  //  212  f2 = logic f2, f3, 8
    56'h44040840000180,  //  213  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  214  f2 = logic f2, f2, 3
    56'h44041040000300,  //  215  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  216  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  217  report f2, 15
    56'h440208200000c0,  //  218  f1 = logic f1, f1, 3
    56'h74000002000540,  //  219  report f1, 21
    56'h7c000000000001,  //  220  halt  +1
    // abort
    56'h6c000000019181,  //  221  call clear_working_values  +1
    56'h74000000000140,  //  222  report 5
    56'h7c000000000001,  //  223  halt  +1
    // zeroize
    56'h6c000000019181,  //  224  call clear_working_values  +1
    56'h5400000000104e,  //  225  operand0 = store r0  +14
    56'h5400000000140e,  //  226  operand1 = store r0  +14
    56'h540000000017ce,  //  227  operand2 = store r0  +14
    56'h54000000001b81,  //  228  operand3 = store r0  +1
    56'h54000000001c0e,  //  229  operand4 = store r0  +14
    56'h00000000000000,  //  230  nop
    56'h54000000001fce,  //  231  operand4 = store r0, 15  +14
    56'h00000000000000,  //  232  nop
    56'h5400000000238e,  //  233  operand4 = store r0, 30  +14
    56'h00000000000000,  //  234  nop
    56'h5400000000274e,  //  235  operand4 = store r0, 45  +14
    56'h00000000000000,  //  236  nop
    56'h54000000002b03,  //  237  operand4 = store r0, 60  +3
    56'h5400000000c00e,  //  238  key = store r0  +14
    56'h5400000000c3ce,  //  239  key_share = store r0  +14
    56'h5400000000c78e,  //  240  expanded = store r0  +14
    56'h00000000000000,  //  241  nop
    56'h5400000000cb4d,  //  242  expanded = store r0, 15  +13
    56'h5400000000cecd,  //  243  scalar = store r0  +13
    56'h5400000000d24d,  //  244  scalar_share = store r0  +13
    56'h5400000000d5ce,  //  245  own_public = store r0  +14
    56'h00000000000001,  //  246  nop  +1
    56'h74000000000180,  //  247  report 6
    56'h7c000000000001,  //  248  halt  +1
    // erase
    56'h09800000000600,  //  249  r0 = move #0
    56'h5400000000c00e,  //  250  key = store r0  +14
    56'h5400000000c3ce,  //  251  key_share = store r0  +14
    56'h5400000000c78e,  //  252  expanded = store r0  +14
    56'h00000000000000,  //  253  nop
    56'h5400000000cb4d,  //  254  expanded = store r0, 15  +13
    56'h5400000000cecd   //  255  scalar = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h5400000000d24d,  //  256  scalar_share = store r0  +13
    56'h5400000000d5ce,  //  257  own_public = store r0  +14
    56'h00000000000001,  //  258  nop  +1
    56'h7c000000000001,  //  259  halt  +1
    // exchange
    56'h58020000000500,  //  260  c1 = count 20
    56'h78000a2000002c,  //  261  random = seed c1  +44
    56'h6c00080000a201,  //  262  call scrub  +1
    56'h6c00080001ba01,  //  263  call has_small_order  +1
    56'h44021000000300,  //  264  f1 = logic f2, 12
    56'h6c00080001ba01,  //  265  call has_small_order  +1
    56'h44041000000300,  //  266  f2 = logic f2, 12
    56'h44040840000180,  //  267  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  268  f2 = logic f2, f2, 3
    56'h44041040000300,  //  269  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  270  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  271  report f2, 15
    56'h098000000006c0,  //  272  r0 = move #5
    56'h5000000000104d,  //  273  loaded = load operand0  +13
    56'h00000000000000,  //  274  nop
    56'h0a820000000000,  //  275  r1 = move loaded
    56'h548008020053cd,  //  276  ladder_u = store f1 ? r0 : r1  +13
    56'h00000000000001,  //  277  nop  +1
    56'h098000000006c0,  //  278  r0 = move #5
    56'h5000000000104d,  //  279  loaded = load operand0  +13
    56'h00000000000000,  //  280  nop
    56'h0a820000000000,  //  281  r1 = move loaded
    56'h08800802000000,  //  282  r0 = move f1 ? r0 : r1
    56'h500000000053cd,  //  283  loaded = load ladder_u  +13
    56'h00000000000000,  //  284  nop
    56'h16800000000000,  //  285  r0 = subtract r0, loaded
    56'h38040000000002,  //  286  f2 = test_zero r0  +2
    56'h44041040000300,  //  287  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  288  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  289  report f2, 15
    56'h500000000053cd,  //  290  loaded = load ladder_u  +13
    56'h00000000000000,  //  291  nop
    56'h0a800000000000,  //  292  r0 = move loaded
    56'h11820000000700,  //  293  r1 = add r0, #156326
    56'h20020800000026,  //  294  r1 = multiply r1, r0  +38
    56'h11820800000680,  //  295  r1 = add r1, #1
    56'h20000800000026,  //  296  r0 = multiply r1, r0  +38
    56'h6c00080001bd01,  //  297  call root_power  +1
    56'h08000020000000,  //  298  r0 = move r1
    56'h500000000053cd,  //  299  loaded = load ladder_u  +13
    56'h00000000000000,  //  300  nop
    56'h0a820000000000,  //  301  r1 = move loaded
    56'h11840800000700,  //  302  r2 = add r1, #156326
    56'h20041020000026,  //  303  r2 = multiply r2, r1  +38
    56'h11841000000680,  //  304  r2 = add r2, #1
    56'h20021020000019,  //  305  r1 = multiply r2, r1  +25
    56'h2804000000001e,  //  306  r2 = square r0  +30
    56'h20021020000026,  //  307  r1 = multiply r2, r1  +38
    56'h11840800000680,  //  308  r2 = add r1, #1
    56'h25821000000680,  //  309  r1 = multiply_short r2, #1
    56'h15820800000690,  //  310  r1 = subtract r1, #1  +16
    56'h2582080000068c,  //  311  r1 = multiply_short r1, #1  +12
    56'h15840800000740,  //  312  r2 = subtract r1, constant[29]
    56'h34040040000002,  //  313  f2 = test_negative r2  +2
    56'h08821024000000,  //  314  r1 = move f2 ? r1 : r2
    56'h3804002000000c,  //  315  f2 = test_zero r1  +12
    56'h15840800000740,  //  316  r2 = subtract r1, constant[29]
    56'h34060040000002,  //  317  f3 = test_negative r2  +2
    56'h08821026000000,  //  318  r1 = move f3 ? r1 : r2
    56'h38060020000002   //  319  f3 = test_zero r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h44061060000180,  //  320  f3 = logic f2, f3, 6
    56'h44061860000300,  //  321  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  322  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  323  report f3, 15
    56'h500000000053cd,  //  324  loaded = load ladder_u  +13
    56'h00000000000000,  //  325  nop
    56'h0a820000000000,  //  326  r1 = move loaded
    56'h11840800000700,  //  327  r2 = add r1, #156326
    56'h20041020000026,  //  328  r2 = multiply r2, r1  +38
    56'h11841000000680,  //  329  r2 = add r2, #1
    56'h20001020000019,  //  330  r0 = multiply r2, r1  +25
    56'h2802000000001e,  //  331  r1 = square r0  +30
    56'h20000800000026,  //  332  r0 = multiply r1, r0  +38
    56'h11820000000680,  //  333  r1 = add r0, #1
    56'h25800800000680,  //  334  r0 = multiply_short r1, #1
    56'h15800000000690,  //  335  r0 = subtract r0, #1  +16
    56'h2580000000068c,  //  336  r0 = multiply_short r0, #1  +12
    56'h15820000000740,  //  337  r1 = subtract r0, constant[29]
    56'h34060020000002,  //  338  f3 = test_negative r1  +2
    56'h08800806000000,  //  339  r0 = move f3 ? r0 : r1
    56'h3806000000000c,  //  340  f3 = test_zero r0  +12
    56'h15820000000740,  //  341  r1 = subtract r0, constant[29]
    56'h34080020000002,  //  342  f4 = test_negative r1  +2
    56'h08800808000000,  //  343  r0 = move f4 ? r0 : r1
    56'h38080000000002,  //  344  f4 = test_zero r0  +2
    56'h44081880000180,  //  345  f4 = logic f3, f4, 6
    56'h44082080000300,  //  346  f4 = logic f4, f4, 12
    56'h440820800000c0,  //  347  f4 = logic f4, f4, 3
    56'h740000080003c0,  //  348  report f4, 15
    56'h44061060000180,  //  349  f3 = logic f2, f3, 6
    56'h440618600000c0,  //  350  f3 = logic f3, f3, 3
    56'h44061860000300,  //  351  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  352  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  353  report f3, 15
    56'h58020000000800,  //  354  c1 = count 32
    56'h78000a00015d02,  //  355  factor = entropy c1  +2
    56'h44061000000300,  //  356  f3 = logic f2, 12
    56'h6c00080001cd41,  //  357  call _multiple_of_order  +1
    56'h5000000000594d,  //  358  loaded = load blinded  +13
    56'h00000000000000,  //  359  nop
    56'h0a800000000000,  //  360  r0 = move loaded
    56'h54000000005f0d,  //  361  witness = store r0  +13
    56'h50000000005cc8,  //  362  loaded = load blinded, 14  +8
    56'h00000000000000,  //  363  nop
    56'h0a800000000000,  //  364  r0 = move loaded
    56'h54000000006288,  //  365  witness = store r0, 14  +8
    56'h00000000000001,  //  366  nop  +1
    56'h44061000000300,  //  367  f3 = logic f2, 12
    56'h6c00080001cd41,  //  368  call _multiple_of_order  +1
    56'h5000000000594d,  //  369  loaded = load blinded  +13
    56'h00000000000000,  //  370  nop
    56'h0a800000000000,  //  371  r0 = move loaded
    56'h50000000005f0d,  //  372  loaded = load witness  +13
    56'h00000000000000,  //  373  nop
    56'h16800000000000,  //  374  r0 = subtract r0, loaded
    56'h38040000000002,  //  375  f2 = test_zero r0  +2
    56'h44041040000300,  //  376  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  377  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  378  report f2, 15
    56'h50000000005cc8,  //  379  loaded = load blinded, 14  +8
    56'h00000000000000,  //  380  nop
    56'h0a800000000000,  //  381  r0 = move loaded
    56'h50000000006288,  //  382  loaded = load witness, 14  +8
    56'h00000000000000   //  383  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h16800000000000,  //  384  r0 = subtract r0, loaded
    56'h38040000000002,  //  385  f2 = test_zero r0  +2
    56'h44041040000300,  //  386  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  387  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  388  report f2, 15
    56'h58020000000f00,  //  389  c1 = count 60
    56'h78000b00030002,  //  390  key = refresh c1  +2
    56'h58020000001700,  //  391  c1 = count 92
    56'h78000b60016502,  //  392  blinded = add_clamped c1  +2
    56'h0b000000000000,  //  393  r0 = move random
    56'h11880000000680,  //  394  r4 = add r0, #1
    56'h10002080000000,  //  395  r0 = add r4, r4
    56'h10000000000000,  //  396  r0 = add r0, r0
    56'h10000000000000,  //  397  r0 = add r0, r0
    56'h10000080000000,  //  398  r0 = add r0, r4
    56'h10000000000000,  //  399  r0 = add r0, r0
    56'h10000080000000,  //  400  r0 = add r0, r4
    56'h10000000000000,  //  401  r0 = add r0, r0
    56'h10000000000000,  //  402  r0 = add r0, r0
    56'h10000000000000,  //  403  r0 = add r0, r0
    56'h10000000000000,  //  404  r0 = add r0, r0
    56'h10000080000000,  //  405  r0 = add r0, r4
    56'h10000000000000,  //  406  r0 = add r0, r0
    56'h10000000000000,  //  407  r0 = add r0, r0
    56'h10000080000000,  //  408  r0 = add r0, r4
    56'h10000000000000,  //  409  r0 = add r0, r0
    56'h10000000000000,  //  410  r0 = add r0, r0
    56'h10000080000000,  //  411  r0 = add r0, r4
    56'h10000000000000,  //  412  r0 = add r0, r0
    56'h10000000000000,  //  413  r0 = add r0, r0
    56'h10000000000000,  //  414  r0 = add r0, r0
    56'h100a0080000000,  //  415  r5 = add r0, r4
    56'h500000000053cd,  //  416  loaded = load ladder_u  +13
    56'h0b000000000000,  //  417  r0 = move random
    56'h0a820000000000,  //  418  r1 = move loaded
    56'h24100880000000,  //  419  r8 = multiply_short r1, r4
    56'h11800000000680,  //  420  r0 = add r0, #1
    56'h098c0000000601,  //  421  r6 = move #0  +1
    56'h0b020000000000,  //  422  r1 = move random
    56'h11820800000684,  //  423  r1 = add r1, #1  +4
    56'h0b040000000000,  //  424  r2 = move random
    56'h11841000000684,  //  425  r2 = add r2, #1  +4
    56'h0b060000000000,  //  426  r3 = move random
    56'h11861800000680,  //  427  r3 = add r3, #1
    56'h24120020000000,  //  428  r9 = multiply_short r0, r1
    56'h5802000000af80,  //  429  c1 = count 702
    56'h080e00c0000001,  //  430  r7 = move r6  +1
    56'h0b000000000000,  //  431  r0 = move random
    56'h11800000000684,  //  432  r0 = add r0, #1  +4
    56'h0b020000000000,  //  433  r1 = move random
    56'h11820800000693,  //  434  r1 = add r1, #1  +19
    56'h24124840000011,  //  435  r9 = multiply_short r9, r2  +17
    56'h2400180000001e,  //  436  r0 = multiply_short r3, r0  +30
    56'h24000020000011,  //  437  r0 = multiply_short r0, r1  +17
    56'h2802410000001e,  //  438  r1 = square r8  +30
    56'h20140800000019,  //  439  r10 = multiply r1, r0  +25
    56'h2802208000001e,  //  440  r1 = square r4  +30
    56'h20160800000026,  //  441  r11 = multiply r1, r0  +38
    56'h200430e000001a,  //  442  r2 = multiply r6, r7  +26
    56'h20184160000019,  //  443  r12 = multiply r8, r11  +25
    56'h241a5080000015,  //  444  r13 = multiply_short r10, r4  +21
    56'h800008000b28c2,  //  445  choice = start_shuffle c1, blinded, 3  +2
    56'h880008000b2882,  //  446  choice = flip_shuffle c1, blinded, 2  +2
    56'h10004840400000   //  447  ~r0 = add r9, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h14044840400001,  //  448  ~r2 = subtract r9, r2  +1
    56'h10026980400000,  //  449  ~r1 = add r13, r12
    56'h14066980400002,  //  450  ~r3 = subtract r13, r12  +2
    56'h20180841800019,  //  451  r12 = multiply ~r1, ~r2  +25
    56'h28000001800012,  //  452  r0 = square ~r0  +18
    56'h20021801800019,  //  453  r1 = multiply ~r3, ~r0  +25
    56'h28041041800011,  //  454  r2 = square ~r2  +17
    56'h24000080000010,  //  455  r0 = multiply_short r0, r4  +16
    56'h140c0040000000,  //  456  r6 = subtract r0, r2
    56'h240430a0000012,  //  457  r2 = multiply_short r6, r5  +18
    56'h20120040000018,  //  458  r9 = multiply r0, r2  +24
    56'h10060980000000,  //  459  r3 = add r1, r12
    56'h28141860000010,  //  460  r10 = square r3  +16
    56'h14020980000000,  //  461  r1 = subtract r1, r12
    56'h2816082000000f,  //  462  r11 = square r1  +15
    56'h100e0040000000,  //  463  r7 = add r0, r2
    56'h60000820006e81,  //  464  loop c1 to 442  +1
    56'h0000000000000b,  //  465  nop  +11
    56'h200630e0000000,  //  466  r3 = multiply r6, r7
    56'h800000000b2880,  //  467  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  468  r0 = move random
    56'h11840000000684,  //  469  r2 = add r0, #1  +4
    56'h0b000000000000,  //  470  r0 = move random
    56'h118c0000000690,  //  471  r6 = add r0, #1  +16
    56'h24005080000012,  //  472  r0 = multiply_short r10, r4  +18
    56'h200e4160000019,  //  473  r7 = multiply r8, r11  +25
    56'h24004840400011,  //  474  ~r0 = multiply_short r9, r2  +17
    56'h24020040400011,  //  475  ~r1 = multiply_short r0, r2  +17
    56'h24041840400011,  //  476  ~r2 = multiply_short r3, r2  +17
    56'h24063840400011,  //  477  ~r3 = multiply_short r7, r2  +17
    56'h240e00c0800011,  //  478  r7 = multiply_short ~r0, r6  +17
    56'h241410c080000c,  //  479  r10 = multiply_short ~r2, r6  +12
    56'h081200e0000004,  //  480  r9 = move r7  +4
    56'h240c08c080000c,  //  481  r6 = multiply_short ~r1, r6  +12
    56'h08160140000004,  //  482  r11 = move r10  +4
    56'h241818c080001e,  //  483  r12 = multiply_short ~r3, r6  +30
    56'h6c00080001dc41,  //  484  call times_cofactor  +1
    56'h081a0000000000,  //  485  r13 = move r0
    56'h081c0020000000,  //  486  r14 = move r1
    56'h099e0000000600,  //  487  r15 = move #0
    56'h6c00080001e101,  //  488  call inverse  +1
    56'h08040040000000,  //  489  r2 = move r2
    56'h088611e2000000,  //  490  r3 = move f1 ? r15 : r2
    56'h500000000053cd,  //  491  loaded = load ladder_u  +13
    56'h201c38c0000000,  //  492  r14 = multiply r7, r6
    56'h0a840000000019,  //  493  r2 = move loaded  +25
    56'h201e518000001a,  //  494  r15 = multiply r10, r12  +26
    56'h2024398000000b,  //  495  r18 = multiply r7, r12  +11
    56'h102071e0000000,  //  496  r16 = add r14, r15
    56'h142271e000000d,  //  497  r17 = subtract r14, r15  +13
    56'h202650c0000026,  //  498  r19 = multiply r10, r6  +38
    56'h10289260000000,  //  499  r20 = add r18, r19
    56'h201c8280000000,  //  500  r14 = multiply r16, r20
    56'h14209260000019,  //  501  r16 = subtract r18, r19  +25
    56'h201e71e0000026,  //  502  r15 = multiply r14, r15  +38
    56'h259e7800000791,  //  503  r15 = multiply_short r15, #312652  +17
    56'h281e820000000c,  //  504  r15 = square r16  +12
    56'h101c71e0000011,  //  505  r14 = add r14, r15  +17
    56'h201e7840000026,  //  506  r15 = multiply r15, r2  +38
    56'h141e79c0000000,  //  507  r15 = subtract r15, r14
    56'h141c79c0000000,  //  508  r14 = subtract r15, r14
    56'h20047040000019,  //  509  r2 = multiply r14, r2  +25
    56'h281c8a2000001e,  //  510  r14 = square r17  +30
    56'h100411c0000000   //  511  r2 = add r2, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h25841000000691,  //  512  r2 = multiply_short r2, #1  +17
    56'h2584380000068c,  //  513  r2 = multiply_short r7, #1  +12
    56'h159c1000000740,  //  514  r14 = subtract r2, constant[29]
    56'h340401c0000002,  //  515  f2 = test_negative r14  +2
    56'h08847044000000,  //  516  r2 = move f2 ? r2 : r14
    56'h38040040000000,  //  517  f2 = test_zero r2
    56'h2584500000068b,  //  518  r2 = multiply_short r10, #1  +11
    56'h159c1000000740,  //  519  r14 = subtract r2, constant[29]
    56'h340601c0000002,  //  520  f3 = test_negative r14  +2
    56'h08847046000000,  //  521  r2 = move f3 ? r2 : r14
    56'h38060040000000,  //  522  f3 = test_zero r2
    56'h2584300000068c,  //  523  r2 = multiply_short r6, #1  +12
    56'h158c1000000740,  //  524  r6 = subtract r2, constant[29]
    56'h340800c0000002,  //  525  f4 = test_negative r6  +2
    56'h08843048000000,  //  526  r2 = move f4 ? r2 : r6
    56'h38080040000000,  //  527  f4 = test_zero r2
    56'h25846000000681,  //  528  r2 = multiply_short r12, #1  +1
    56'h44061880000200,  //  529  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  530  f3 = logic f3, f3, 3
    56'h44041060000207,  //  531  f2 = logic f2, f3, 8  +7
    56'h158c1000000740,  //  532  r6 = subtract r2, constant[29]
    56'h340600c0000002,  //  533  f3 = test_negative r6  +2
    56'h08843046000000,  //  534  r2 = move f3 ? r2 : r6
    56'h3806004000000d,  //  535  f3 = test_zero r2  +13
    56'h158c1000000740,  //  536  r6 = subtract r2, constant[29]
    56'h340800c0000000,  //  537  f4 = test_negative r6
    56'h258420000007c1,  //  538  r2 = multiply_short r4, #39081  +1
    56'h08843048000000,  //  539  r2 = move f4 ? r2 : r6
    56'h38080040000002,  //  540  f4 = test_zero r2  +2
    56'h44061880000200,  //  541  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  542  f3 = logic f3, f3, 3
    56'h44041060000200,  //  543  f2 = logic f2, f3, 8
    56'h500000000053cd,  //  544  loaded = load ladder_u  +13
    56'h00000000000000,  //  545  nop
    56'h0a840000000000,  //  546  r2 = move loaded
    56'h24081080000005,  //  547  r4 = multiply_short r2, r4  +5
    56'h140410a0000018,  //  548  r2 = subtract r2, r5  +24
    56'h14082100000000,  //  549  r4 = subtract r4, r8
    56'h25842000000691,  //  550  r2 = multiply_short r4, #1  +17
    56'h2584100000068c,  //  551  r2 = multiply_short r2, #1  +12
    56'h15881000000740,  //  552  r4 = subtract r2, constant[29]
    56'h34060080000002,  //  553  f3 = test_negative r4  +2
    56'h08842046000000,  //  554  r2 = move f3 ? r2 : r4
    56'h3806004000000c,  //  555  f3 = test_zero r2  +12
    56'h15881000000740,  //  556  r4 = subtract r2, constant[29]
    56'h34080080000002,  //  557  f4 = test_negative r4  +2
    56'h08842048000000,  //  558  r2 = move f4 ? r2 : r4
    56'h38080040000002,  //  559  f4 = test_zero r2  +2
    56'h44061880000200,  //  560  f3 = logic f3, f4, 8
    56'h44041060000200,  //  561  f2 = logic f2, f3, 8
    56'h44041040000300,  //  562  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  563  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  564  report f2, 15
    56'h081200e0000000,  //  565  r9 = move r7
    56'h08160140000000,  //  566  r11 = move r10
    56'h6c00080001dc41,  //  567  call times_cofactor  +1
    56'h08000000000000,  //  568  r0 = move r0
    56'h08020020000000,  //  569  r1 = move r1
    56'h09840000000600,  //  570  r2 = move #0
    56'h08820842000000,  //  571  r1 = move f1 ? r2 : r1
    56'h080401a0000000,  //  572  r2 = move r13
    56'h08060060000000,  //  573  r3 = move r3
    56'h6c00100001e4c1,  //  574  call _release  +1
    56'h70000000000001   //  575  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    // keygen
    56'h58020000000500,  //  576  c1 = count 20
    56'h78000a2000002c,  //  577  random = seed c1  +44
    56'h6c00080000a201,  //  578  call scrub  +1
    56'h58020000000f00,  //  579  c1 = count 60
    56'h78000b00030002,  //  580  key = refresh c1  +2
    56'h6c00100001eec1,  //  581  call _expand  +1
    56'h6c00100001fc01,  //  582  call _share_key  +1
    56'h58020000000800,  //  583  c1 = count 32
    56'h78000a00015d02,  //  584  factor = entropy c1  +2
    56'h5000000000678d,  //  585  loaded = load key0  +13
    56'h00000000000000,  //  586  nop
    56'h0ac00000000000,  //  587  r32 = move loaded
    56'h6c0008000204c1,  //  588  call bounded  +1
    56'h08060420000000,  //  589  r3 = move r33
    56'h6c000800020681,  //  590  call _multiple_of_order  +1
    56'h5000000000594d,  //  591  loaded = load blinded  +13
    56'h00000000000000,  //  592  nop
    56'h0a800000000000,  //  593  r0 = move loaded
    56'h54000000005f0d,  //  594  witness = store r0  +13
    56'h50000000005cc8,  //  595  loaded = load blinded, 14  +8
    56'h00000000000000,  //  596  nop
    56'h0a800000000000,  //  597  r0 = move loaded
    56'h54000000006288,  //  598  witness = store r0, 14  +8
    56'h00000000000001,  //  599  nop  +1
    56'h5000000000678d,  //  600  loaded = load key0  +13
    56'h00000000000000,  //  601  nop
    56'h0ac00000000000,  //  602  r32 = move loaded
    56'h6c0008000204c1,  //  603  call bounded  +1
    56'h08060420000000,  //  604  r3 = move r33
    56'h6c000800020681,  //  605  call _multiple_of_order  +1
    56'h5000000000594d,  //  606  loaded = load blinded  +13
    56'h00000000000000,  //  607  nop
    56'h0a800000000000,  //  608  r0 = move loaded
    56'h50000000005f0d,  //  609  loaded = load witness  +13
    56'h00000000000000,  //  610  nop
    56'h16800000000000,  //  611  r0 = subtract r0, loaded
    56'h38020000000002,  //  612  f1 = test_zero r0  +2
    56'h44020820000300,  //  613  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  614  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  615  report f1, 15
    56'h50000000005cc8,  //  616  loaded = load blinded, 14  +8
    56'h00000000000000,  //  617  nop
    56'h0a800000000000,  //  618  r0 = move loaded
    56'h50000000006288,  //  619  loaded = load witness, 14  +8
    56'h00000000000000,  //  620  nop
    56'h16800000000000,  //  621  r0 = subtract r0, loaded
    56'h38020000000002,  //  622  f1 = test_zero r0  +2
    56'h44020820000300,  //  623  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  624  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  625  report f1, 15
    56'h6c00080000a201,  //  626  call scrub  +1
    56'h50000000006b0d,  //  627  loaded = load key1  +13
    56'h00000000000000,  //  628  nop
    56'h0a800000000000,  //  629  r0 = move loaded
    56'h54000000006e8d,  //  630  addend = store r0  +13
    56'h00000000000001,  //  631  nop  +1
    56'h50000000006b0d,  //  632  loaded = load key1  +13
    56'h00000000000000,  //  633  nop
    56'h0a800000000000,  //  634  r0 = move loaded
    56'h50000000006e8d,  //  635  loaded = load addend  +13
    56'h00000000000000,  //  636  nop
    56'h16800000000000,  //  637  r0 = subtract r0, loaded
    56'h38020000000002,  //  638  f1 = test_zero r0  +2
    56'h44020820000300   //  639  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h440208200000c0,  //  640  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  641  report f1, 15
    56'h6c001000021401,  //  642  call _finish_multiple  +1
    56'h08000000000000,  //  643  r0 = move r0
    56'h08020020000000,  //  644  r1 = move r1
    56'h08040040000000,  //  645  r2 = move r2
    56'h6c001800026b81,  //  646  call _release_key  +1
    56'h70000000000001,  //  647  return  +1
    // scrub
    56'h09800000000600,  //  648  r0 = move #0
    56'h09820000000600,  //  649  r1 = move #0
    56'h09840000000600,  //  650  r2 = move #0
    56'h09860000000600,  //  651  r3 = move #0
    56'h09880000000600,  //  652  r4 = move #0
    56'h098a0000000600,  //  653  r5 = move #0
    56'h098c0000000600,  //  654  r6 = move #0
    56'h098e0000000600,  //  655  r7 = move #0
    56'h09900000000600,  //  656  r8 = move #0
    56'h09920000000600,  //  657  r9 = move #0
    56'h09940000000600,  //  658  r10 = move #0
    56'h09960000000600,  //  659  r11 = move #0
    56'h09980000000600,  //  660  r12 = move #0
    56'h099a0000000600,  //  661  r13 = move #0
    56'h099c0000000600,  //  662  r14 = move #0
    56'h099e0000000600,  //  663  r15 = move #0
    56'h09a00000000600,  //  664  r16 = move #0
    56'h09a20000000600,  //  665  r17 = move #0
    56'h09a40000000600,  //  666  r18 = move #0
    56'h09a60000000600,  //  667  r19 = move #0
    56'h09a80000000600,  //  668  r20 = move #0
    56'h09aa0000000600,  //  669  r21 = move #0
    56'h09ac0000000600,  //  670  r22 = move #0
    56'h09ae0000000600,  //  671  r23 = move #0
    56'h09b00000000600,  //  672  r24 = move #0
    56'h09b20000000600,  //  673  r25 = move #0
    56'h09b40000000600,  //  674  r26 = move #0
    56'h09b60000000600,  //  675  r27 = move #0
    56'h09b80000000600,  //  676  r28 = move #0
    56'h09ba0000000600,  //  677  r29 = move #0
    56'h09bc0000000600,  //  678  r30 = move #0
    56'h09be0000000600,  //  679  r31 = move #0
    56'h09c00000000600,  //  680  r32 = move #0
    56'h09c20000000600,  //  681  r33 = move #0
    56'h09c40000000600,  //  682  r34 = move #0
    56'h09c60000000600,  //  683  r35 = move #0
    56'h09c80000000600,  //  684  r36 = move #0
    56'h09ca0000000600,  //  685  r37 = move #0
    56'h09cc0000000600,  //  686  r38 = move #0
    56'h09ce0000000600,  //  687  r39 = move #0
    56'h09d00000000600,  //  688  r40 = move #0
    56'h09d20000000600,  //  689  r41 = move #0
    56'h09d40000000600,  //  690  r42 = move #0
    56'h09d60000000600,  //  691  r43 = move #0
    56'h09d80000000600,  //  692  r44 = move #0
    56'h09da0000000600,  //  693  r45 = move #0
    56'h09dc0000000600,  //  694  r46 = move #0
    56'h09de0000000600,  //  695  r47 = move #0
    56'h09e00000000600,  //  696  r48 = move #0
    56'h09e20000000600,  //  697  r49 = move #0
    56'h09e40000000600,  //  698  r50 = move #0
    56'h09e60000000600,  //  699  r51 = move #0
    56'h09e80000000600,  //  700  r52 = move #0
    56'h09ea0000000600,  //  701  r53 = move #0
    56'h09ec0000000600,  //  702  r54 = move #0
    56'h09ee0000000600   //  703  r55 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h09f00000000600,  //  704  r56 = move #0
    56'h09f20000000600,  //  705  r57 = move #0
    56'h09f40000000600,  //  706  r58 = move #0
    56'h09f60000000600,  //  707  r59 = move #0
    56'h09f80000000600,  //  708  r60 = move #0
    56'h09fa0000000600,  //  709  r61 = move #0
    56'h09fc0000000600,  //  710  r62 = move #0
    56'h09fe0000000600,  //  711  r63 = move #0
    56'h44020000000000,  //  712  f1 = logic
    56'h44040000000000,  //  713  f2 = logic
    56'h44060000000000,  //  714  f3 = logic
    56'h44080000000000,  //  715  f4 = logic
    56'h440a0000000000,  //  716  f5 = logic
    56'h440c0000000000,  //  717  f6 = logic
    56'h440e0000000000,  //  718  f7 = logic
    56'h44100000000000,  //  719  f8 = logic
    56'h44120000000000,  //  720  f9 = logic
    56'h44140000000000,  //  721  f10 = logic
    56'h44160000000000,  //  722  f11 = logic
    56'h44180000000000,  //  723  f12 = logic
    56'h441a0000000000,  //  724  f13 = logic
    56'h441c0000000000,  //  725  f14 = logic
    56'h441e0000000000,  //  726  f15 = logic
    56'h48000000000000,  //  727  index = start_index
    56'h54000000005f0e,  //  728  witness = store r0  +14
    56'ha0020000000000,  //  729  r1 = inverse_low
    56'h540000000062ce,  //  730  witness = store r0, 15  +14
    56'h00000000000000,  //  731  nop
    56'h54000000006683,  //  732  witness = store r0, 30  +3
    56'h540000000092ce,  //  733  wide = store r0  +14
    56'h50000000005f00,  //  734  loaded = load witness
    56'h5400000000968d,  //  735  wide = store r0, 15  +13
    56'h5400000000a74e,  //  736  folded = store r0  +14
    56'h00000000000000,  //  737  nop
    56'h5400000000ab0e,  //  738  folded = store r0, 15  +14
    56'h00000000000000,  //  739  nop
    56'h5400000000aec0,  //  740  folded = store r0, 30
    56'h5400000000b80e,  //  741  factors = store r0  +14
    56'h00000000000000,  //  742  nop
    56'h5400000000bbcc,  //  743  factors = store r0, 15  +12
    56'h00000000000006,  //  744  nop  +6
    56'h9c000000000000,  //  745  divider = invert r0
    56'ha0020000000000,  //  746  r1 = inverse_low divider
    56'h20020000000019,  //  747  r1 = multiply r0, r0  +25
    56'h24020000000011,  //  748  r1 = multiply_short r0, r0  +17
    56'h2802000000001e,  //  749  r1 = square r0  +30
    56'h09820000000627,  //  750  r1 = move #0  +39
    56'h70000800000001,  //  751  return  +1
    // _sign
    56'h6c000800010481,  //  752  call prepare  +1
    56'h6c001000027901,  //  753  call _hash_nonce  +1
    56'h6c000800028541,  //  754  call _draw_mask  +1
    56'h6c000800028a01,  //  755  call _masked_residue  +1
    56'h09800000000800,  //  756  r0 = move constant[32]
    56'h14000440000000,  //  757  r0 = subtract r0, r34
    56'h5400000000758d,  //  758  nonce0 = store r0  +13
    56'h00000000000001,  //  759  nop  +1
    56'h6c000800028a01,  //  760  call _masked_residue  +1
    56'h09800000000800,  //  761  r0 = move constant[32]
    56'h14000440000000,  //  762  r0 = subtract r0, r34
    56'h5000000000758d,  //  763  loaded = load nonce0  +13
    56'h00000000000000,  //  764  nop
    56'h16800000000000,  //  765  r0 = subtract r0, loaded
    56'h38020000000002,  //  766  f1 = test_zero r0  +2
    56'h44020820000300   //  767  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h440208200000c0,  //  768  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  769  report f1, 15
    56'h6c00080000a201,  //  770  call scrub  +1
    56'h58020000001f00,  //  771  c1 = count 124
    56'h78000b4001e402,  //  772  masked = add_shares c1  +2
    56'h6c000800028a01,  //  773  call _masked_residue  +1
    56'h540004400080cd,  //  774  nonce1 = store r34  +13
    56'h00000000000001,  //  775  nop  +1
    56'h6c000800028a01,  //  776  call _masked_residue  +1
    56'h08000440000000,  //  777  r0 = move r34
    56'h500000000080cd,  //  778  loaded = load nonce1  +13
    56'h00000000000000,  //  779  nop
    56'h16800000000000,  //  780  r0 = subtract r0, loaded
    56'h38020000000002,  //  781  f1 = test_zero r0  +2
    56'h44020820000300,  //  782  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  783  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  784  report f1, 15
    56'h6c00080000a201,  //  785  call scrub  +1
    56'h58020000000800,  //  786  c1 = count 32
    56'h78000a00015d02,  //  787  factor = entropy c1  +2
    56'h5000000000758d,  //  788  loaded = load nonce0  +13
    56'h00000000000000,  //  789  nop
    56'h0ac00000000000,  //  790  r32 = move loaded
    56'h6c0008000204c1,  //  791  call bounded  +1
    56'h08060420000000,  //  792  r3 = move r33
    56'h6c000800020681,  //  793  call _multiple_of_order  +1
    56'h5000000000594d,  //  794  loaded = load blinded  +13
    56'h00000000000000,  //  795  nop
    56'h0a800000000000,  //  796  r0 = move loaded
    56'h54000000005f0d,  //  797  witness = store r0  +13
    56'h50000000005cc8,  //  798  loaded = load blinded, 14  +8
    56'h00000000000000,  //  799  nop
    56'h0a800000000000,  //  800  r0 = move loaded
    56'h54000000006288,  //  801  witness = store r0, 14  +8
    56'h00000000000001,  //  802  nop  +1
    56'h5000000000758d,  //  803  loaded = load nonce0  +13
    56'h00000000000000,  //  804  nop
    56'h0ac00000000000,  //  805  r32 = move loaded
    56'h6c0008000204c1,  //  806  call bounded  +1
    56'h08060420000000,  //  807  r3 = move r33
    56'h6c000800020681,  //  808  call _multiple_of_order  +1
    56'h5000000000594d,  //  809  loaded = load blinded  +13
    56'h00000000000000,  //  810  nop
    56'h0a800000000000,  //  811  r0 = move loaded
    56'h50000000005f0d,  //  812  loaded = load witness  +13
    56'h00000000000000,  //  813  nop
    56'h16800000000000,  //  814  r0 = subtract r0, loaded
    56'h38020000000002,  //  815  f1 = test_zero r0  +2
    56'h44020820000300,  //  816  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  817  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  818  report f1, 15
    56'h50000000005cc8,  //  819  loaded = load blinded, 14  +8
    56'h00000000000000,  //  820  nop
    56'h0a800000000000,  //  821  r0 = move loaded
    56'h50000000006288,  //  822  loaded = load witness, 14  +8
    56'h00000000000000,  //  823  nop
    56'h16800000000000,  //  824  r0 = subtract r0, loaded
    56'h38020000000002,  //  825  f1 = test_zero r0  +2
    56'h44020820000300,  //  826  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  827  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  828  report f1, 15
    56'h6c00080000a201,  //  829  call scrub  +1
    56'h500000000080cd,  //  830  loaded = load nonce1  +13
    56'h00000000000000   //  831  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h0a800000000000,  //  832  r0 = move loaded
    56'h54000000006e8d,  //  833  addend = store r0  +13
    56'h00000000000001,  //  834  nop  +1
    56'h500000000080cd,  //  835  loaded = load nonce1  +13
    56'h00000000000000,  //  836  nop
    56'h0a800000000000,  //  837  r0 = move loaded
    56'h50000000006e8d,  //  838  loaded = load addend  +13
    56'h00000000000000,  //  839  nop
    56'h16800000000000,  //  840  r0 = subtract r0, loaded
    56'h38020000000002,  //  841  f1 = test_zero r0  +2
    56'h44020820000300,  //  842  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  843  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  844  report f1, 15
    56'h6c001000021401,  //  845  call _finish_multiple  +1
    56'h08000000000000,  //  846  r0 = move r0
    56'h08020020000000,  //  847  r1 = move r1
    56'h08040040000000,  //  848  r2 = move r2
    56'h6c001000029b41,  //  849  call _publish  +1
    56'h6c00100002b441,  //  850  call _hash_challenge  +1
    56'h6c000800028541,  //  851  call _draw_mask  +1
    56'h6c000800028a01,  //  852  call _masked_residue  +1
    56'h09800000000800,  //  853  r0 = move constant[32]
    56'h14000440000000,  //  854  r0 = subtract r0, r34
    56'h5400000000844d,  //  855  challenge0 = store r0  +13
    56'h00000000000001,  //  856  nop  +1
    56'h6c000800028a01,  //  857  call _masked_residue  +1
    56'h09800000000800,  //  858  r0 = move constant[32]
    56'h14000440000000,  //  859  r0 = subtract r0, r34
    56'h5000000000844d,  //  860  loaded = load challenge0  +13
    56'h00000000000000,  //  861  nop
    56'h16800000000000,  //  862  r0 = subtract r0, loaded
    56'h38020000000002,  //  863  f1 = test_zero r0  +2
    56'h44020820000300,  //  864  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  865  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  866  report f1, 15
    56'h6c00080000a201,  //  867  call scrub  +1
    56'h58020000001f00,  //  868  c1 = count 124
    56'h78000b4001e402,  //  869  masked = add_shares c1  +2
    56'h6c000800028a01,  //  870  call _masked_residue  +1
    56'h540004400087cd,  //  871  challenge1 = store r34  +13
    56'h00000000000001,  //  872  nop  +1
    56'h6c000800028a01,  //  873  call _masked_residue  +1
    56'h08000440000000,  //  874  r0 = move r34
    56'h500000000087cd,  //  875  loaded = load challenge1  +13
    56'h00000000000000,  //  876  nop
    56'h16800000000000,  //  877  r0 = subtract r0, loaded
    56'h38020000000002,  //  878  f1 = test_zero r0  +2
    56'h44020820000300,  //  879  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  880  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  881  report f1, 15
    56'h6c00080000a201,  //  882  call scrub  +1
    56'h6c00100001fc01,  //  883  call _share_key  +1
    56'h5000000000844d,  //  884  loaded = load challenge0  +13
    56'h00000000000000,  //  885  nop
    56'h0a840000000000,  //  886  r2 = move loaded
    56'h5000000000678d,  //  887  loaded = load key0  +13
    56'h00000000000000,  //  888  nop
    56'h0a860000000000,  //  889  r3 = move loaded
    56'h5000000000758d,  //  890  loaded = load nonce0  +13
    56'h00000000000000,  //  891  nop
    56'h0ac00000000000,  //  892  r32 = move loaded
    56'h6c0008000204c1,  //  893  call bounded  +1
    56'h08100420000000,  //  894  r8 = move r33
    56'h08080040000000   //  895  r4 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h08060060000000,  //  896  r3 = move r3
    56'h6c00100002cac1,  //  897  call multiply_add  +1
    56'h54000040008b4d,  //  898  sum0 = store r2  +13
    56'h00000000000001,  //  899  nop  +1
    56'h5000000000844d,  //  900  loaded = load challenge0  +13
    56'h00000000000000,  //  901  nop
    56'h0a8a0000000000,  //  902  r5 = move loaded
    56'h5000000000678d,  //  903  loaded = load key0  +13
    56'h00000000000000,  //  904  nop
    56'h0a8c0000000000,  //  905  r6 = move loaded
    56'h5000000000758d,  //  906  loaded = load nonce0  +13
    56'h00000000000000,  //  907  nop
    56'h0ac00000000000,  //  908  r32 = move loaded
    56'h6c0008000204c1,  //  909  call bounded  +1
    56'h08100420000000,  //  910  r8 = move r33
    56'h080800a0000000,  //  911  r4 = move r5
    56'h080600c0000000,  //  912  r3 = move r6
    56'h6c00100002cac1,  //  913  call multiply_add  +1
    56'h08000040000000,  //  914  r0 = move r2
    56'h50000000008b4d,  //  915  loaded = load sum0  +13
    56'h00000000000000,  //  916  nop
    56'h16800000000000,  //  917  r0 = subtract r0, loaded
    56'h38020000000002,  //  918  f1 = test_zero r0  +2
    56'h44020820000300,  //  919  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  920  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  921  report f1, 15
    56'h6c00080000a201,  //  922  call scrub  +1
    56'h5000000000844d,  //  923  loaded = load challenge0  +13
    56'h00000000000000,  //  924  nop
    56'h0a8a0000000000,  //  925  r5 = move loaded
    56'h50000000006b0d,  //  926  loaded = load key1  +13
    56'h00000000000000,  //  927  nop
    56'h0a8c0000000000,  //  928  r6 = move loaded
    56'h50000000008b4d,  //  929  loaded = load sum0  +13
    56'h00000000000000,  //  930  nop
    56'h0ac00000000000,  //  931  r32 = move loaded
    56'h6c0008000204c1,  //  932  call bounded  +1
    56'h08100420000000,  //  933  r8 = move r33
    56'h080800a0000000,  //  934  r4 = move r5
    56'h080600c0000000,  //  935  r3 = move r6
    56'h6c00100002cac1,  //  936  call multiply_add  +1
    56'h54000040008ecd,  //  937  sum1 = store r2  +13
    56'h00000000000001,  //  938  nop  +1
    56'h5000000000844d,  //  939  loaded = load challenge0  +13
    56'h00000000000000,  //  940  nop
    56'h0a8a0000000000,  //  941  r5 = move loaded
    56'h50000000006b0d,  //  942  loaded = load key1  +13
    56'h00000000000000,  //  943  nop
    56'h0a8c0000000000,  //  944  r6 = move loaded
    56'h50000000008b4d,  //  945  loaded = load sum0  +13
    56'h00000000000000,  //  946  nop
    56'h0ac00000000000,  //  947  r32 = move loaded
    56'h6c0008000204c1,  //  948  call bounded  +1
    56'h08100420000000,  //  949  r8 = move r33
    56'h080800a0000000,  //  950  r4 = move r5
    56'h080600c0000000,  //  951  r3 = move r6
    56'h6c00100002cac1,  //  952  call multiply_add  +1
    56'h08000040000000,  //  953  r0 = move r2
    56'h50000000008ecd,  //  954  loaded = load sum1  +13
    56'h00000000000000,  //  955  nop
    56'h16800000000000,  //  956  r0 = subtract r0, loaded
    56'h38020000000002,  //  957  f1 = test_zero r0  +2
    56'h44020820000300,  //  958  f1 = logic f1, f1, 12
    56'h440208200000c0   //  959  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h740000020003c0,  //  960  report f1, 15
    56'h6c00080000a201,  //  961  call scrub  +1
    56'h500000000087cd,  //  962  loaded = load challenge1  +13
    56'h00000000000000,  //  963  nop
    56'h0a8a0000000000,  //  964  r5 = move loaded
    56'h5000000000678d,  //  965  loaded = load key0  +13
    56'h00000000000000,  //  966  nop
    56'h0a8c0000000000,  //  967  r6 = move loaded
    56'h50000000008ecd,  //  968  loaded = load sum1  +13
    56'h00000000000000,  //  969  nop
    56'h0ac00000000000,  //  970  r32 = move loaded
    56'h6c0008000204c1,  //  971  call bounded  +1
    56'h08100420000000,  //  972  r8 = move r33
    56'h080800a0000000,  //  973  r4 = move r5
    56'h080600c0000000,  //  974  r3 = move r6
    56'h6c00100002cac1,  //  975  call multiply_add  +1
    56'h54000040008b4d,  //  976  sum0 = store r2  +13
    56'h00000000000001,  //  977  nop  +1
    56'h500000000087cd,  //  978  loaded = load challenge1  +13
    56'h00000000000000,  //  979  nop
    56'h0a8a0000000000,  //  980  r5 = move loaded
    56'h5000000000678d,  //  981  loaded = load key0  +13
    56'h00000000000000,  //  982  nop
    56'h0a8c0000000000,  //  983  r6 = move loaded
    56'h50000000008ecd,  //  984  loaded = load sum1  +13
    56'h00000000000000,  //  985  nop
    56'h0ac00000000000,  //  986  r32 = move loaded
    56'h6c0008000204c1,  //  987  call bounded  +1
    56'h08100420000000,  //  988  r8 = move r33
    56'h080800a0000000,  //  989  r4 = move r5
    56'h080600c0000000,  //  990  r3 = move r6
    56'h6c00100002cac1,  //  991  call multiply_add  +1
    56'h08000040000000,  //  992  r0 = move r2
    56'h50000000008b4d,  //  993  loaded = load sum0  +13
    56'h00000000000000,  //  994  nop
    56'h16800000000000,  //  995  r0 = subtract r0, loaded
    56'h38020000000002,  //  996  f1 = test_zero r0  +2
    56'h44020820000300,  //  997  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  998  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  999  report f1, 15
    56'h6c00080000a201,  // 1000  call scrub  +1
    56'h500000000087cd,  // 1001  loaded = load challenge1  +13
    56'h00000000000000,  // 1002  nop
    56'h0a8a0000000000,  // 1003  r5 = move loaded
    56'h50000000006b0d,  // 1004  loaded = load key1  +13
    56'h00000000000000,  // 1005  nop
    56'h0a8c0000000000,  // 1006  r6 = move loaded
    56'h50000000008b4d,  // 1007  loaded = load sum0  +13
    56'h00000000000000,  // 1008  nop
    56'h0ac00000000000,  // 1009  r32 = move loaded
    56'h6c0008000204c1,  // 1010  call bounded  +1
    56'h08100420000000,  // 1011  r8 = move r33
    56'h080800a0000000,  // 1012  r4 = move r5
    56'h080600c0000000,  // 1013  r3 = move r6
    56'h6c00100002cac1,  // 1014  call multiply_add  +1
    56'h54000040008ecd,  // 1015  sum1 = store r2  +13
    56'h00000000000001,  // 1016  nop  +1
    56'h500000000087cd,  // 1017  loaded = load challenge1  +13
    56'h00000000000000,  // 1018  nop
    56'h0a8a0000000000,  // 1019  r5 = move loaded
    56'h50000000006b0d,  // 1020  loaded = load key1  +13
    56'h00000000000000,  // 1021  nop
    56'h0a8c0000000000,  // 1022  r6 = move loaded
    56'h50000000008b4d   // 1023  loaded = load sum0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h00000000000000,  // 1024  nop
    56'h0ac00000000000,  // 1025  r32 = move loaded
    56'h6c0008000204c1,  // 1026  call bounded  +1
    56'h08100420000000,  // 1027  r8 = move r33
    56'h080800a0000000,  // 1028  r4 = move r5
    56'h080600c0000000,  // 1029  r3 = move r6
    56'h6c00100002cac1,  // 1030  call multiply_add  +1
    56'h08000040000000,  // 1031  r0 = move r2
    56'h50000000008ecd,  // 1032  loaded = load sum1  +13
    56'h00000000000000,  // 1033  nop
    56'h16800000000000,  // 1034  r0 = subtract r0, loaded
    56'h38020000000002,  // 1035  f1 = test_zero r0  +2
    56'h44020820000300,  // 1036  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1037  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1038  report f1, 15
    56'h6c00080000a201,  // 1039  call scrub  +1
    56'h6c00100002e041,  // 1040  call _release_signature  +1
    56'h70000000000001,  // 1041  return  +1
    // prepare
    56'h50000000001b80,  // 1042  loaded = load operand3
    56'h09800000000840,  // 1043  r0 = move #255
    56'h16800000000000,  // 1044  r0 = subtract r0, loaded
    56'h34020000000000,  // 1045  f1 = test_negative r0
    56'h50000000001bc0,  // 1046  loaded = load operand3, 1
    56'h09800000000680,  // 1047  r0 = move #1
    56'h16800000000000,  // 1048  r0 = subtract r0, loaded
    56'h34040000000002,  // 1049  f2 = test_negative r0  +2
    56'h44020840000380,  // 1050  f1 = logic f1, f2, 14
    56'h50000000001b80,  // 1051  loaded = load operand3
    56'h09800000000840,  // 1052  r0 = move #255
    56'h16800000000000,  // 1053  r0 = subtract r0, loaded
    56'h34040000000000,  // 1054  f2 = test_negative r0
    56'h50000000001bc0,  // 1055  loaded = load operand3, 1
    56'h09800000000680,  // 1056  r0 = move #1
    56'h16800000000000,  // 1057  r0 = subtract r0, loaded
    56'h34060000000002,  // 1058  f3 = test_negative r0  +2
    56'h44041060000380,  // 1059  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1060  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1061  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1062  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1063  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1064  report f2, 15
    56'h68000002010b01,  // 1065  skip to 1068 unless f1  +1
    56'h74000000000200,  // 1066  report 8
    56'h7c000000000001,  // 1067  halt  +1
    56'h09800000000880,  // 1068  r0 = move constant[34]
    56'h54000000009241,  // 1069  label = store r0  +1
    56'h00000000000001,  // 1070  nop  +1
    56'h09800000000880,  // 1071  r0 = move constant[34]
    56'h50000000009241,  // 1072  loaded = load label  +1
    56'h00000000000000,  // 1073  nop
    56'h16800000000000,  // 1074  r0 = subtract r0, loaded
    56'h38020000000002,  // 1075  f1 = test_zero r0  +2
    56'h44020820000300,  // 1076  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1077  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1078  report f1, 15
    56'h40020000037802,  // 1079  f1 = test_bit operand3, 32  +2
    56'h68000002011501,  // 1080  skip to 1108 unless f1  +1
    56'h78000100000002,  // 1081  clear_hash  +2
    56'h78000000000002,  // 1082  receive  +2
    56'h50000000000000,  // 1083  loaded = load chunk_length
    56'h09800000000640,  // 1084  r0 = move #256
    56'h16800000000000,  // 1085  r0 = subtract r0, loaded
    56'h34020000000002,  // 1086  f1 = test_negative r0  +2
    56'h50000000000000   // 1087  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h09800000000640,  // 1088  r0 = move #256
    56'h16800000000000,  // 1089  r0 = subtract r0, loaded
    56'h34040000000002,  // 1090  f2 = test_negative r0  +2
    56'h44040840000180,  // 1091  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1092  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1093  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1094  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1095  report f2, 15
    56'h680000020112c1,  // 1096  skip to 1099 unless f1  +1
    56'h74000000000200,  // 1097  report 8
    56'h7c000000000001,  // 1098  halt  +1
    56'h40020000000200,  // 1099  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1100  loaded = load chunk_length
    56'h00000000000000,  // 1101  nop
    56'h440208200000c0,  // 1102  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1103  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 1104  absorb c1, chunk0  +2
    56'h68000002010e81,  // 1105  skip to 1082 unless f1  +1
    56'h58020000001000,  // 1106  c1 = count 64
    56'h7800094000cf02,  // 1107  prehash = squeeze c1  +2
    56'h70000800000001,  // 1108  return  +1
    // begin_hash
    56'h78000100000002,  // 1109  clear_hash  +2
    56'h58020000000200,  // 1110  c1 = count 8
    56'h78000920024902,  // 1111  absorb c1, label  +2
    56'h58020000000040,  // 1112  c1 = count 1
    56'h78000920006f02,  // 1113  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1114  c1 = count 1
    56'h78000920006e02,  // 1115  absorb c1, operand3  +2
    56'h50000000001b80,  // 1116  loaded = load operand3
    56'h00000000000000,  // 1117  nop
    56'h5e820000003fc2,  // 1118  c1 = count_from loaded, 255  +2
    56'h78000920007002,  // 1119  absorb c1, operand4  +2
    56'h70000800000001,  // 1120  return  +1
    // decide
    56'h500000000037cd,  // 1121  loaded = load digest  +13
    56'h00000000000000,  // 1122  nop
    56'h0a800000000000,  // 1123  r0 = move loaded
    56'h540000000092cd,  // 1124  wide = store r0  +13
    56'h50000000003b4d,  // 1125  loaded = load digest, 14  +13
    56'h00000000000000,  // 1126  nop
    56'h0a800000000000,  // 1127  r0 = move loaded
    56'h5400000000964d,  // 1128  wide = store r0, 14  +13
    56'h50000000003ec0,  // 1129  loaded = load digest, 28
    56'h00000000000000,  // 1130  nop
    56'h0a800000000000,  // 1131  r0 = move loaded
    56'h540000000099c0,  // 1132  wide = store r0, 28
    56'h00000000000001,  // 1133  nop  +1
    56'h6c00080002efc1,  // 1134  call reduce_wide  +1
    56'h08000000000000,  // 1135  r0 = move r0
    56'h500000000017cd,  // 1136  loaded = load operand2  +13
    56'h00000000000000,  // 1137  nop
    56'h0a820000000000,  // 1138  r1 = move loaded
    56'h15840800000800,  // 1139  r2 = subtract r1, constant[32]
    56'h34040040000000,  // 1140  f2 = test_negative r2
    56'h50000000001b40,  // 1141  loaded = load operand2, 14
    56'h00000000000000,  // 1142  nop
    56'h0a840000000000,  // 1143  r2 = move loaded
    56'h38060040000002,  // 1144  f3 = test_zero r2  +2
    56'h44041060000200,  // 1145  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1146  f2 = logic f2, f2, 3
    56'h68000004011f81,  // 1147  skip to 1150 unless f2  +1
    56'h740000000001c0,  // 1148  report 7
    56'h7c000000000001,  // 1149  halt  +1
    56'h5000000000104d,  // 1150  loaded = load operand0  +13
    56'h400a00000279c0   // 1151  f5 = test_bit operand0, 455
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h0a840000000000,  // 1152  r2 = move loaded
    56'h500000000013c0,  // 1153  loaded = load operand0, 14
    56'h15861000000740,  // 1154  r3 = subtract r2, constant[29]
    56'h0a880000000000,  // 1155  r4 = move loaded
    56'h158a20000008c0,  // 1156  r5 = subtract r4, #128
    56'h340400a0000000,  // 1157  f2 = test_negative r5
    56'h34080060000000,  // 1158  f4 = test_negative r3
    56'h4004000002f1c0,  // 1159  f2 = test_bit operand1, 455
    56'h38862884000000,  // 1160  f3 = test_zero f2 ? r4 : r5
    56'h280a1040000000,  // 1161  r5 = square r2
    56'h09860000000680,  // 1162  r3 = move #1
    56'h44082060000200,  // 1163  f4 = logic f4, f3, 8
    56'h5000000000140d,  // 1164  loaded = load operand1  +13
    56'h00000000000000,  // 1165  nop
    56'h0ac00000000000,  // 1166  r32 = move loaded
    56'h50000000001780,  // 1167  loaded = load operand1, 14
    56'h15890000000740,  // 1168  r4 = subtract r32, constant[29]
    56'h0a8a0000000000,  // 1169  r5 = move loaded
    56'h158c28000008c0,  // 1170  r6 = subtract r5, #128
    56'h340600c0000000,  // 1171  f3 = test_negative r6
    56'h340c0080000000,  // 1172  f6 = test_negative r4
    56'h280b0400000000,  // 1173  r5 = square r32
    56'h388630a6000000,  // 1174  f3 = test_zero f3 ? r5 : r6
    56'h09880000000681,  // 1175  r4 = move #1  +1
    56'h44063060000201,  // 1176  f3 = logic f6, f3, 8  +1
    56'h140618a000000b,  // 1177  r3 = subtract r3, r5  +11
    56'h258a28000007cc,  // 1178  r5 = multiply_short r5, #39081  +12
    56'h140820a0000004,  // 1179  r4 = subtract r4, r5  +4
    56'h258c28000007cc,  // 1180  r6 = multiply_short r5, #39081  +12
    56'h118a2800000680,  // 1181  r5 = add r5, #1
    56'h58020000000044,  // 1182  c1 = count 1  +4
    56'h200e18a000000b,  // 1183  r7 = multiply r3, r5  +11
    56'h118c300000068e,  // 1184  r6 = add r6, #1  +14
    56'h201020c0000019,  // 1185  r8 = multiply r4, r6  +25
    56'h281238e0000011,  // 1186  r9 = square r7  +17
    56'h28124100000012,  // 1187  r9 = square r8  +18
    56'h201248e000001a,  // 1188  r9 = multiply r9, r7  +26
    56'h20124900000019,  // 1189  r9 = multiply r9, r8  +25
    56'h28124920000011,  // 1190  r9 = square r9  +17
    56'h28124920000012,  // 1191  r9 = square r9  +18
    56'h201248e000001a,  // 1192  r9 = multiply r9, r7  +26
    56'h20144900000019,  // 1193  r10 = multiply r9, r8  +25
    56'h28164920000011,  // 1194  r11 = square r9  +17
    56'h2818514000001e,  // 1195  r12 = square r10  +30
    56'h28165960000011,  // 1196  r11 = square r11  +17
    56'h2818618000000f,  // 1197  r12 = square r12  +15
    56'h60000820012b01,  // 1198  loop c1 to 1196  +1
    56'h0000000000000c,  // 1199  nop  +12
    56'h20165920000000,  // 1200  r11 = multiply r11, r9
    56'h58020000000059,  // 1201  c1 = count 1  +25
    56'h20166140000019,  // 1202  r11 = multiply r12, r10  +25
    56'h28165960000011,  // 1203  r11 = square r11  +17
    56'h2818596000001e,  // 1204  r12 = square r11  +30
    56'h28165960000011,  // 1205  r11 = square r11  +17
    56'h2818618000000f,  // 1206  r12 = square r12  +15
    56'h60000820012d41,  // 1207  loop c1 to 1205  +1
    56'h0000000000000c,  // 1208  nop  +12
    56'h20125920000000,  // 1209  r9 = multiply r11, r9
    56'h580200000001d9,  // 1210  c1 = count 7  +25
    56'h20146140000019,  // 1211  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1212  r11 = square r9  +17
    56'h2818514000001e,  // 1213  r12 = square r10  +30
    56'h28165960000011,  // 1214  r11 = square r11  +17
    56'h2818618000000f   // 1215  r12 = square r12  +15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h60000820012f81,  // 1216  loop c1 to 1214  +1
    56'h0000000000000c,  // 1217  nop  +12
    56'h20125920000000,  // 1218  r9 = multiply r11, r9
    56'h58020000000419,  // 1219  c1 = count 16  +25
    56'h20146140000019,  // 1220  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1221  r11 = square r9  +17
    56'h28165140000012,  // 1222  r11 = square r10  +18
    56'h201658e000001a,  // 1223  r11 = multiply r11, r7  +26
    56'h20165900000019,  // 1224  r11 = multiply r11, r8  +25
    56'h28165960000011,  // 1225  r11 = square r11  +17
    56'h2818596000001e,  // 1226  r12 = square r11  +30
    56'h28165960000011,  // 1227  r11 = square r11  +17
    56'h2818618000000f,  // 1228  r12 = square r12  +15
    56'h600008200132c1,  // 1229  loop c1 to 1227  +1
    56'h0000000000000c,  // 1230  nop  +12
    56'h20125920000000,  // 1231  r9 = multiply r11, r9
    56'h580200000008d9,  // 1232  c1 = count 35  +25
    56'h20146140000019,  // 1233  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1234  r11 = square r9  +17
    56'h2818514000001e,  // 1235  r12 = square r10  +30
    56'h28165960000011,  // 1236  r11 = square r11  +17
    56'h2818618000000f,  // 1237  r12 = square r12  +15
    56'h60000820013501,  // 1238  loop c1 to 1236  +1
    56'h0000000000000c,  // 1239  nop  +12
    56'h20165920000000,  // 1240  r11 = multiply r11, r9
    56'h580200000008d9,  // 1241  c1 = count 35  +25
    56'h20166140000019,  // 1242  r11 = multiply r12, r10  +25
    56'h28165960000011,  // 1243  r11 = square r11  +17
    56'h2818596000001e,  // 1244  r12 = square r11  +30
    56'h28165960000011,  // 1245  r11 = square r11  +17
    56'h2818618000000f,  // 1246  r12 = square r12  +15
    56'h60000820013741,  // 1247  loop c1 to 1245  +1
    56'h0000000000000c,  // 1248  nop  +12
    56'h20125920000000,  // 1249  r9 = multiply r11, r9
    56'h58020000001b59,  // 1250  c1 = count 109  +25
    56'h20146140000019,  // 1251  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1252  r11 = square r9  +17
    56'h2818514000001e,  // 1253  r12 = square r10  +30
    56'h28165960000011,  // 1254  r11 = square r11  +17
    56'h2818618000000f,  // 1255  r12 = square r12  +15
    56'h60000820013981,  // 1256  loop c1 to 1254  +1
    56'h0000000000000c,  // 1257  nop  +12
    56'h20125920000000,  // 1258  r9 = multiply r11, r9
    56'h58020000003759,  // 1259  c1 = count 221  +25
    56'h20146140000019,  // 1260  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1261  r11 = square r9  +17
    56'h280e5140000012,  // 1262  r7 = square r10  +18
    56'h200e58e000001a,  // 1263  r7 = multiply r11, r7  +26
    56'h200e3900000019,  // 1264  r7 = multiply r7, r8  +25
    56'h280e38e0000011,  // 1265  r7 = square r7  +17
    56'h281038e000001e,  // 1266  r8 = square r7  +30
    56'h280e38e0000011,  // 1267  r7 = square r7  +17
    56'h2810410000000f,  // 1268  r8 = square r8  +15
    56'h60000820013cc1,  // 1269  loop c1 to 1267  +1
    56'h0000000000000c,  // 1270  nop  +12
    56'h200e392000001a,  // 1271  r7 = multiply r7, r9  +26
    56'h200e414000001a,  // 1272  r7 = multiply r8, r10  +26
    56'h201018e0000026,  // 1273  r8 = multiply r3, r7  +38
    56'h15924000000740,  // 1274  r9 = subtract r8, constant[29]
    56'h340c0120000002,  // 1275  f6 = test_negative r9  +2
    56'h0890490c000000,  // 1276  r8 = move f6 ? r8 : r9
    56'h15924000000740,  // 1277  r9 = subtract r8, constant[29]
    56'h340c0120000000,  // 1278  f6 = test_negative r9
    56'h28124100000000   // 1279  r9 = square r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h0c140100000000,  // 1280  r10 = negate r8
    56'h0892490c000000,  // 1281  r9 = move f6 ? r8 : r9
    56'h3c0c0120000000,  // 1282  f6 = test_odd r9
    56'h380e0120000001,  // 1283  f7 = test_zero r9  +1
    56'h440c30a0000180,  // 1284  f6 = logic f6, f5, 6
    56'h0890414c000000,  // 1285  r8 = move f6 ? r10 : r8
    56'h440a38a0000200,  // 1286  f5 = logic f7, f5, 8
    56'h440a28a00000d5,  // 1287  f5 = logic f5, f5, 3  +21
    56'h200a48a0000026,  // 1288  r5 = multiply r9, r5  +38
    56'h14062860000000,  // 1289  r3 = subtract r5, r3
    56'h25861800000692,  // 1290  r3 = multiply_short r3, #1  +18
    56'h200620e000000b,  // 1291  r3 = multiply r4, r7  +11
    56'h158a1800000740,  // 1292  r5 = subtract r3, constant[29]
    56'h340c00a0000002,  // 1293  f6 = test_negative r5  +2
    56'h0886286c000000,  // 1294  r3 = move f6 ? r3 : r5
    56'h380c0060000002,  // 1295  f6 = test_zero r3  +2
    56'h440820c0000200,  // 1296  f4 = logic f4, f6, 8
    56'h440820a0000211,  // 1297  f4 = logic f4, f5, 8  +17
    56'h158a1800000740,  // 1298  r5 = subtract r3, constant[29]
    56'h340a00a0000002,  // 1299  f5 = test_negative r5  +2
    56'h0886286a000000,  // 1300  r3 = move f5 ? r3 : r5
    56'h158a1800000740,  // 1301  r5 = subtract r3, constant[29]
    56'h340a00a0000000,  // 1302  f5 = test_negative r5
    56'h28061860000000,  // 1303  r3 = square r3
    56'h0c0e0060000000,  // 1304  r7 = negate r3
    56'h088a286a000000,  // 1305  r5 = move f5 ? r3 : r5
    56'h3c0a00a0000000,  // 1306  f5 = test_odd r5
    56'h380c00a0000001,  // 1307  f6 = test_zero r5  +1
    56'h440a2840000180,  // 1308  f5 = logic f5, f2, 6
    56'h08ce18ea000000,  // 1309  r39 = move f5 ? r7 : r3
    56'h44043040000200,  // 1310  f2 = logic f6, f2, 8
    56'h440410400000d5,  // 1311  f2 = logic f2, f2, 3  +21
    56'h200618c0000026,  // 1312  r3 = multiply r3, r6  +38
    56'h14061880000000,  // 1313  r3 = subtract r3, r4
    56'h2586180000069e,  // 1314  r3 = multiply_short r3, #1  +30
    56'h15881800000740,  // 1315  r4 = subtract r3, constant[29]
    56'h340a0080000002,  // 1316  f5 = test_negative r4  +2
    56'h0886206a000000,  // 1317  r3 = move f5 ? r3 : r4
    56'h380a0060000002,  // 1318  f5 = test_zero r3  +2
    56'h440618a0000200,  // 1319  f3 = logic f3, f5, 8
    56'h44041840000200,  // 1320  f2 = logic f3, f2, 8
    56'h44042040000200,  // 1321  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1322  f2 = logic f2, f2, 3
    56'h68000004014b81,  // 1323  skip to 1326 unless f2  +1
    56'h740000000001c0,  // 1324  report 7
    56'h7c000000000001,  // 1325  halt  +1
    56'h11820800000900,  // 1326  r1 = add r1, constant[36]
    56'h15860800000800,  // 1327  r3 = subtract r1, constant[32]
    56'h34040060000000,  // 1328  f2 = test_negative r3
    56'h11800000000900,  // 1329  r0 = add r0, constant[36]
    56'h15880000000800,  // 1330  r4 = subtract r0, constant[32]
    56'h54801824009a0e,  // 1331  digits = store f2 ? r1 : r3  +14
    56'h34040080000000,  // 1332  f2 = test_negative r4
    56'h0c500100000000,  // 1333  r40 = negate r8
    56'h09d20000000680,  // 1334  r41 = move #1
    56'h54802004009dce,  // 1335  other_digits = store f2 ? r0 : r4  +14
    56'h08540040000001,  // 1336  r42 = move r2  +1
    56'h6c00080002fac1,  // 1337  call doubled  +1
    56'h08500420000000,  // 1338  r40 = move r33
    56'h08540440000000,  // 1339  r42 = move r34
    56'h08520460000000,  // 1340  r41 = move r35
    56'h6c00080002fac1,  // 1341  call doubled  +1
    56'h08000420000000,  // 1342  r0 = move r33
    56'h08100440000000   // 1343  r8 = move r34
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h08300460000000,  // 1344  r24 = move r35
    56'h080a0480000000,  // 1345  r5 = move r36
    56'h08500000000000,  // 1346  r40 = move r0
    56'h08540100000000,  // 1347  r42 = move r8
    56'h08520300000000,  // 1348  r41 = move r24
    56'h6c00080002fac1,  // 1349  call doubled  +1
    56'h082c0420000000,  // 1350  r22 = move r33
    56'h08560440000000,  // 1351  r43 = move r34
    56'h08580460000000,  // 1352  r44 = move r35
    56'h085a0480000000,  // 1353  r45 = move r36
    56'h25a028000007c0,  // 1354  r16 = multiply_short r5, #39081
    56'h080e0000000000,  // 1355  r7 = move r0
    56'h081e0100000000,  // 1356  r15 = move r8
    56'h085c0300000000,  // 1357  r46 = move r24
    56'h085e00a0000000,  // 1358  r47 = move r5
    56'h086002c0000000,  // 1359  r48 = move r22
    56'h08620560000000,  // 1360  r49 = move r43
    56'h08640580000000,  // 1361  r50 = move r44
    56'h086605a0000016,  // 1362  r51 = move r45  +22
    56'h6c00080002fe81,  // 1363  call _sum  +1
    56'h080202e0000000,  // 1364  r1 = move r23
    56'h081203e0000000,  // 1365  r9 = move r31
    56'h083204a0000000,  // 1366  r25 = move r37
    56'h085e04c0000000,  // 1367  r47 = move r38
    56'h25a378000007c0,  // 1368  r17 = multiply_short r47, #39081
    56'h080e0020000000,  // 1369  r7 = move r1
    56'h081e0120000000,  // 1370  r15 = move r9
    56'h085c0320000000,  // 1371  r46 = move r25
    56'h086002c0000000,  // 1372  r48 = move r22
    56'h08620560000000,  // 1373  r49 = move r43
    56'h08640580000000,  // 1374  r50 = move r44
    56'h086605a0000017,  // 1375  r51 = move r45  +23
    56'h6c00080002fe81,  // 1376  call _sum  +1
    56'h080402e0000000,  // 1377  r2 = move r23
    56'h081403e0000000,  // 1378  r10 = move r31
    56'h083404a0000000,  // 1379  r26 = move r37
    56'h085e04c0000000,  // 1380  r47 = move r38
    56'h25a578000007c0,  // 1381  r18 = multiply_short r47, #39081
    56'h080e0040000000,  // 1382  r7 = move r2
    56'h081e0140000000,  // 1383  r15 = move r10
    56'h085c0340000000,  // 1384  r46 = move r26
    56'h086002c0000000,  // 1385  r48 = move r22
    56'h08620560000000,  // 1386  r49 = move r43
    56'h08640580000000,  // 1387  r50 = move r44
    56'h086605a0000017,  // 1388  r51 = move r45  +23
    56'h6c00080002fe81,  // 1389  call _sum  +1
    56'h080602e0000000,  // 1390  r3 = move r23
    56'h081603e0000000,  // 1391  r11 = move r31
    56'h083604a0000000,  // 1392  r27 = move r37
    56'h085e04c0000000,  // 1393  r47 = move r38
    56'h25a778000007c0,  // 1394  r19 = multiply_short r47, #39081
    56'h080e0060000000,  // 1395  r7 = move r3
    56'h081e0160000000,  // 1396  r15 = move r11
    56'h085c0360000000,  // 1397  r46 = move r27
    56'h086002c0000000,  // 1398  r48 = move r22
    56'h08620560000000,  // 1399  r49 = move r43
    56'h08640580000000,  // 1400  r50 = move r44
    56'h086605a0000017,  // 1401  r51 = move r45  +23
    56'h6c00080002fe81,  // 1402  call _sum  +1
    56'h080802e0000000,  // 1403  r4 = move r23
    56'h081803e0000000,  // 1404  r12 = move r31
    56'h083804a0000000,  // 1405  r28 = move r37
    56'h085e04c0000000,  // 1406  r47 = move r38
    56'h25a978000007c0   // 1407  r20 = multiply_short r47, #39081
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h080e0080000000,  // 1408  r7 = move r4
    56'h081e0180000000,  // 1409  r15 = move r12
    56'h085c0380000000,  // 1410  r46 = move r28
    56'h086002c0000000,  // 1411  r48 = move r22
    56'h08620560000000,  // 1412  r49 = move r43
    56'h08640580000000,  // 1413  r50 = move r44
    56'h086605a0000017,  // 1414  r51 = move r45  +23
    56'h6c00080002fe81,  // 1415  call _sum  +1
    56'h080a02e0000000,  // 1416  r5 = move r23
    56'h081a03e0000000,  // 1417  r13 = move r31
    56'h083a04a0000000,  // 1418  r29 = move r37
    56'h085e04c0000000,  // 1419  r47 = move r38
    56'h25ab78000007c0,  // 1420  r21 = multiply_short r47, #39081
    56'h080e00a0000000,  // 1421  r7 = move r5
    56'h081e01a0000000,  // 1422  r15 = move r13
    56'h085c03a0000000,  // 1423  r46 = move r29
    56'h086002c0000000,  // 1424  r48 = move r22
    56'h08620560000000,  // 1425  r49 = move r43
    56'h08640580000000,  // 1426  r50 = move r44
    56'h086605a0000017,  // 1427  r51 = move r45  +23
    56'h6c00080002fe81,  // 1428  call _sum  +1
    56'h080c02e0000000,  // 1429  r6 = move r23
    56'h081c03e0000000,  // 1430  r14 = move r31
    56'h083c04a0000000,  // 1431  r30 = move r37
    56'h085e04c0000000,  // 1432  r47 = move r38
    56'h25ad78000007c0,  // 1433  r22 = multiply_short r47, #39081
    56'h080e00c0000000,  // 1434  r7 = move r6
    56'h081e01c0000000,  // 1435  r15 = move r14
    56'h085c03c0000000,  // 1436  r46 = move r30
    56'h086002c0000000,  // 1437  r48 = move r22
    56'h08620560000000,  // 1438  r49 = move r43
    56'h08640580000000,  // 1439  r50 = move r44
    56'h086605a0000017,  // 1440  r51 = move r45  +23
    56'h6c00080002fe81,  // 1441  call _sum  +1
    56'h080e02e0000000,  // 1442  r7 = move r23
    56'h081e03e0000000,  // 1443  r15 = move r31
    56'h083e04a0000000,  // 1444  r31 = move r37
    56'h082e04c0000000,  // 1445  r23 = move r38
    56'h25aeb8000007c0,  // 1446  r23 = multiply_short r23, #39081
    56'h09ca0000000600,  // 1447  r37 = move #0
    56'h09cc0000000680,  // 1448  r38 = move #1
    56'h09d60000000680,  // 1449  r43 = move #1
    56'h58020000006f1a,  // 1450  c1 = count 444  +26
    56'h28592ca0000011,  // 1451  r44 = square r37  +17
    56'h285b34c0000011,  // 1452  r45 = square r38  +17
    56'h285d5d60000010,  // 1453  r46 = square r43  +16
    56'h145d2cc0000000,  // 1454  r46 = subtract r37, r38
    56'h285975c0000010,  // 1455  r44 = square r46  +16
    56'h105f65a0000000,  // 1456  r47 = add r44, r45
    56'h145965a0000000,  // 1457  r44 = subtract r44, r45
    56'h20597d80000017,  // 1458  r44 = multiply r47, r44  +23
    56'h105b75c0000000,  // 1459  r45 = add r46, r46
    56'h145b7da0000000,  // 1460  r45 = subtract r47, r45
    56'h14597d80000000,  // 1461  r44 = subtract r47, r44
    56'h205d6d80000019,  // 1462  r46 = multiply r45, r44  +25
    56'h285b6580000012,  // 1463  r45 = square r44  +18
    56'h205f6de0000019,  // 1464  r47 = multiply r45, r47  +25
    56'h285f75c0000011,  // 1465  r47 = square r46  +17
    56'h28597de0000010,  // 1466  r44 = square r47  +16
    56'h14597580000000,  // 1467  r44 = subtract r46, r44
    56'h285b6580000010,  // 1468  r45 = square r44  +16
    56'h105d7da0000000,  // 1469  r46 = add r47, r45
    56'h145b7da0000000,  // 1470  r45 = subtract r47, r45
    56'h205b75a0000017   // 1471  r45 = multiply r46, r45  +23
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h10596580000000,  // 1472  r44 = add r44, r44
    56'h14597580000000,  // 1473  r44 = subtract r46, r44
    56'h145b75a0000000,  // 1474  r45 = subtract r46, r45
    56'h205f65a0000019,  // 1475  r47 = multiply r44, r45  +25
    56'h28596da0000012,  // 1476  r44 = square r45  +18
    56'h205d65c0000019,  // 1477  r46 = multiply r44, r46  +25
    56'h285d7de0000011,  // 1478  r46 = square r47  +17
    56'h285b75c0000010,  // 1479  r45 = square r46  +16
    56'h145b7da0000000,  // 1480  r45 = subtract r47, r45
    56'h28596da0000010,  // 1481  r44 = square r45  +16
    56'h105f7580000000,  // 1482  r47 = add r46, r44
    56'h14597580000000,  // 1483  r44 = subtract r46, r44
    56'h20597d80000017,  // 1484  r44 = multiply r47, r44  +23
    56'h105b6da0000000,  // 1485  r45 = add r45, r45
    56'h145b7da0000000,  // 1486  r45 = subtract r47, r45
    56'h14597d80000000,  // 1487  r44 = subtract r47, r44
    56'h205d6d80000019,  // 1488  r46 = multiply r45, r44  +25
    56'h28616580000011,  // 1489  r48 = square r44  +17
    56'h285b75c0000012,  // 1490  r45 = square r46  +18
    56'h20596de0000018,  // 1491  r44 = multiply r45, r47  +24
    56'h14597580000000,  // 1492  r44 = subtract r46, r44
    56'h28596580000011,  // 1493  r44 = square r44  +17
    56'h285f6580000010,  // 1494  r47 = square r44  +16
    56'h105d6e00000000,  // 1495  r46 = add r45, r48
    56'h145b6e00000000,  // 1496  r45 = subtract r45, r48
    56'h206175a0000017,  // 1497  r48 = multiply r46, r45  +23
    56'h14597580000000,  // 1498  r44 = subtract r46, r44
    56'h105f7de0000000,  // 1499  r47 = add r47, r47
    56'h145f75e0000000,  // 1500  r47 = subtract r46, r47
    56'h20597d8000001a,  // 1501  r44 = multiply r47, r44  +26
    56'h206365a0000012,  // 1502  r49 = multiply r44, r45  +18
    56'h400408001340c0,  // 1503  f2 = test_bit c1, digits, 3
    56'h40060800134080,  // 1504  f3 = test_bit c1, digits, 2
    56'h40060800134040,  // 1505  f3 = test_bit c1, digits, 1
    56'h40060800134000,  // 1506  f3 = test_bit c1, digits
    56'h48001840000240,  // 1507  index = start_index f3, f2, 9
    56'h4c001840000240,  // 1508  index = extend_index f3, f2, 9
    56'h4c001840000240,  // 1509  index = extend_index f3, f2, 9
    56'h0a5a0000000200,  // 1510  r45 = move constant[8 + index]
    56'h206785a0000017,  // 1511  r51 = multiply r48, r45  +23
    56'h0a640000000000,  // 1512  r50 = move constant[0 + index]
    56'h0c660640000000,  // 1513  r51 = negate r50
    56'h08e59e44000000,  // 1514  r50 = move f2 ? r50 : r51
    56'h20636640000017,  // 1515  r49 = multiply r44, r50  +23
    56'h0a680000000400,  // 1516  r52 = move constant[16 + index]
    56'h0c6a0680000000,  // 1517  r53 = negate r52
    56'h08e9ae84000000,  // 1518  r52 = move f2 ? r52 : r53
    56'h20598e80000018,  // 1519  r44 = multiply r49, r52  +24
    56'h105b95a0000000,  // 1520  r45 = add r50, r45
    56'h10596600000000,  // 1521  r44 = add r44, r48
    56'h205b65a000001a,  // 1522  r45 = multiply r44, r45  +26
    56'h205f7dc0000017,  // 1523  r47 = multiply r47, r46  +23
    56'h145d9e20000000,  // 1524  r46 = subtract r51, r49
    56'h145b6e20000000,  // 1525  r45 = subtract r45, r49
    56'h145b6e60000000,  // 1526  r45 = subtract r45, r51
    56'h205f6dc0000018,  // 1527  r47 = multiply r45, r46  +24
    56'h10617d80000000,  // 1528  r48 = add r47, r44
    56'h14597d80000000,  // 1529  r44 = subtract r47, r44
    56'h205b858000001a,  // 1530  r45 = multiply r48, r44  +26
    56'h20596e0000001a,  // 1531  r44 = multiply r45, r48  +26
    56'h205d65c0000010,  // 1532  r46 = multiply r44, r46  +16
    56'h4004080013b8c0,  // 1533  f2 = test_bit c1, other_digits, 3
    56'h4006080013b880,  // 1534  f3 = test_bit c1, other_digits, 2
    56'h4006080013b840   // 1535  f3 = test_bit c1, other_digits, 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h4006080013b800,  // 1536  f3 = test_bit c1, other_digits
    56'h48001840000240,  // 1537  index = start_index f3, f2, 9
    56'h4c001840000240,  // 1538  index = extend_index f3, f2, 9
    56'h4c001840000240,  // 1539  index = extend_index f3, f2, 9
    56'h095c0200000000,  // 1540  r46 = move r[16 + index]
    56'h0c6005c0000000,  // 1541  r48 = negate r46
    56'h08dd85c4000000,  // 1542  r46 = move f2 ? r46 : r48
    56'h205b7dc000001a,  // 1543  r45 = multiply r47, r46  +26
    56'h21616b00000019,  // 1544  r48 = multiply r45, r[24 + index]  +25
    56'h095e0100000000,  // 1545  r47 = move r[8 + index]
    56'h205d75e0000015,  // 1546  r46 = multiply r46, r47  +21
    56'h09620000000000,  // 1547  r49 = move r[0 + index]
    56'h0c640620000000,  // 1548  r50 = negate r49
    56'h08e39624000000,  // 1549  r49 = move f2 ? r49 : r50
    56'h105f8de0000000,  // 1550  r47 = add r49, r47
    56'h105d65c0000000,  // 1551  r46 = add r44, r46
    56'h205975e000001a,  // 1552  r44 = multiply r46, r47  +26
    56'h20616620000018,  // 1553  r48 = multiply r44, r49  +24
    56'h105f85a0000000,  // 1554  r47 = add r48, r45
    56'h145b85a0000000,  // 1555  r45 = subtract r48, r45
    56'h20577da0000018,  // 1556  r43 = multiply r47, r45  +24
    56'h14596600000000,  // 1557  r44 = subtract r44, r48
    56'h145965c0000000,  // 1558  r44 = subtract r44, r46
    56'h204b65e0000019,  // 1559  r37 = multiply r44, r47  +25
    56'h14597600000000,  // 1560  r44 = subtract r46, r48
    56'h204d6d80000017,  // 1561  r38 = multiply r45, r44  +23
    56'h60000880016ac1,  // 1562  loop c1 to 1451  +1
    56'h0000000000000c,  // 1563  nop  +12
    56'h09d20000000680,  // 1564  r41 = move #1
    56'h085004e0000000,  // 1565  r40 = move r39
    56'h08540400000000,  // 1566  r42 = move r32
    56'h6c00080002fac1,  // 1567  call doubled  +1
    56'h08500420000000,  // 1568  r40 = move r33
    56'h08540440000000,  // 1569  r42 = move r34
    56'h08520460000000,  // 1570  r41 = move r35
    56'h6c00080002fac1,  // 1571  call doubled  +1
    56'h08500420000000,  // 1572  r40 = move r33
    56'h08540440000000,  // 1573  r42 = move r34
    56'h08520460000000,  // 1574  r41 = move r35
    56'h6c00080002fac1,  // 1575  call doubled  +1
    56'h08000420000000,  // 1576  r0 = move r33
    56'h08020440000000,  // 1577  r1 = move r34
    56'h08040460000000,  // 1578  r2 = move r35
    56'h2001284000001a,  // 1579  r0 = multiply r37, r2  +26
    56'h20060560000026,  // 1580  r3 = multiply r0, r43  +38
    56'h14000060000000,  // 1581  r0 = subtract r0, r3
    56'h25800000000692,  // 1582  r0 = multiply_short r0, #1  +18
    56'h2001304000000b,  // 1583  r0 = multiply r38, r2  +11
    56'h15860000000740,  // 1584  r3 = subtract r0, constant[29]
    56'h34040060000002,  // 1585  f2 = test_negative r3  +2
    56'h08801804000000,  // 1586  r0 = move f2 ? r0 : r3
    56'h38040000000009,  // 1587  f2 = test_zero r0  +9
    56'h20020d60000026,  // 1588  r1 = multiply r1, r43  +38
    56'h14000020000000,  // 1589  r0 = subtract r0, r1
    56'h25800000000692,  // 1590  r0 = multiply_short r0, #1  +18
    56'h2001584000000b,  // 1591  r0 = multiply r43, r2  +11
    56'h15820000000740,  // 1592  r1 = subtract r0, constant[29]
    56'h34060020000002,  // 1593  f3 = test_negative r1  +2
    56'h08800806000000,  // 1594  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1595  f3 = test_zero r0  +2
    56'h44041060000212,  // 1596  f2 = logic f2, f3, 8  +18
    56'h2580000000069e,  // 1597  r0 = multiply_short r0, #1  +30
    56'h15820000000740,  // 1598  r1 = subtract r0, constant[29]
    56'h34060020000002   // 1599  f3 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h08800806000000,  // 1600  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1601  f3 = test_zero r0  +2
    56'h440618600000c0,  // 1602  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1603  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1604  f2 = logic f2, f2, 12
    56'h70000000000001,  // 1605  return  +1
    // clear_working_values
    56'h00000000000026,  // 1606  nop  +38
    56'h09800000000600,  // 1607  r0 = move #0
    56'h09820000000600,  // 1608  r1 = move #0
    56'h09840000000600,  // 1609  r2 = move #0
    56'h09860000000600,  // 1610  r3 = move #0
    56'h09880000000600,  // 1611  r4 = move #0
    56'h098a0000000600,  // 1612  r5 = move #0
    56'h098c0000000600,  // 1613  r6 = move #0
    56'h098e0000000600,  // 1614  r7 = move #0
    56'h09900000000600,  // 1615  r8 = move #0
    56'h09920000000600,  // 1616  r9 = move #0
    56'h09940000000600,  // 1617  r10 = move #0
    56'h09960000000600,  // 1618  r11 = move #0
    56'h09980000000600,  // 1619  r12 = move #0
    56'h099a0000000600,  // 1620  r13 = move #0
    56'h099c0000000600,  // 1621  r14 = move #0
    56'h099e0000000600,  // 1622  r15 = move #0
    56'h09a00000000600,  // 1623  r16 = move #0
    56'h09a20000000600,  // 1624  r17 = move #0
    56'h09a40000000600,  // 1625  r18 = move #0
    56'h09a60000000600,  // 1626  r19 = move #0
    56'h09a80000000600,  // 1627  r20 = move #0
    56'h09aa0000000600,  // 1628  r21 = move #0
    56'h09ac0000000600,  // 1629  r22 = move #0
    56'h09ae0000000600,  // 1630  r23 = move #0
    56'h09b00000000600,  // 1631  r24 = move #0
    56'h09b20000000600,  // 1632  r25 = move #0
    56'h09b40000000600,  // 1633  r26 = move #0
    56'h09b60000000600,  // 1634  r27 = move #0
    56'h09b80000000600,  // 1635  r28 = move #0
    56'h09ba0000000600,  // 1636  r29 = move #0
    56'h09bc0000000600,  // 1637  r30 = move #0
    56'h09be0000000600,  // 1638  r31 = move #0
    56'h09c00000000600,  // 1639  r32 = move #0
    56'h09c20000000600,  // 1640  r33 = move #0
    56'h09c40000000600,  // 1641  r34 = move #0
    56'h09c60000000600,  // 1642  r35 = move #0
    56'h09c80000000600,  // 1643  r36 = move #0
    56'h09ca0000000600,  // 1644  r37 = move #0
    56'h09cc0000000600,  // 1645  r38 = move #0
    56'h09ce0000000600,  // 1646  r39 = move #0
    56'h09d00000000600,  // 1647  r40 = move #0
    56'h09d20000000600,  // 1648  r41 = move #0
    56'h09d40000000600,  // 1649  r42 = move #0
    56'h09d60000000600,  // 1650  r43 = move #0
    56'h09d80000000600,  // 1651  r44 = move #0
    56'h09da0000000600,  // 1652  r45 = move #0
    56'h09dc0000000600,  // 1653  r46 = move #0
    56'h09de0000000600,  // 1654  r47 = move #0
    56'h09e00000000600,  // 1655  r48 = move #0
    56'h09e20000000600,  // 1656  r49 = move #0
    56'h09e40000000600,  // 1657  r50 = move #0
    56'h09e60000000600,  // 1658  r51 = move #0
    56'h09e80000000600,  // 1659  r52 = move #0
    56'h09ea0000000600,  // 1660  r53 = move #0
    56'h09ec0000000600,  // 1661  r54 = move #0
    56'h09ee0000000600,  // 1662  r55 = move #0
    56'h09f00000000600   // 1663  r56 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h09f20000000600,  // 1664  r57 = move #0
    56'h09f40000000600,  // 1665  r58 = move #0
    56'h09f60000000600,  // 1666  r59 = move #0
    56'h09f80000000600,  // 1667  r60 = move #0
    56'h09fa0000000600,  // 1668  r61 = move #0
    56'h09fc0000000600,  // 1669  r62 = move #0
    56'h09fe0000000600,  // 1670  r63 = move #0
    56'h44020000000000,  // 1671  f1 = logic
    56'h44040000000000,  // 1672  f2 = logic
    56'h44060000000000,  // 1673  f3 = logic
    56'h44080000000000,  // 1674  f4 = logic
    56'h440a0000000000,  // 1675  f5 = logic
    56'h440c0000000000,  // 1676  f6 = logic
    56'h440e0000000000,  // 1677  f7 = logic
    56'h44100000000000,  // 1678  f8 = logic
    56'h44120000000000,  // 1679  f9 = logic
    56'h44140000000000,  // 1680  f10 = logic
    56'h44160000000000,  // 1681  f11 = logic
    56'h44180000000000,  // 1682  f12 = logic
    56'h441a0000000000,  // 1683  f13 = logic
    56'h441c0000000000,  // 1684  f14 = logic
    56'h441e0000000000,  // 1685  f15 = logic
    56'h48000000000000,  // 1686  index = start_index
    56'h54000000000000,  // 1687  chunk_length = store r0
    56'h5400000000004e,  // 1688  chunk0 = store r0  +14
    56'h54000000003380,  // 1689  is_hedged = store r0
    56'h5400000000040e,  // 1690  chunk0 = store r0, 15  +14
    56'h54000000004c40,  // 1691  tested_entropy = store r0
    56'h540000000007ce,  // 1692  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 1693  nop
    56'h54000000000b8e,  // 1694  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 1695  nop
    56'h54000000000f43,  // 1696  chunk0 = store r0, 60  +3
    56'h54000000002c0e,  // 1697  result0 = store r0  +14
    56'h54000000002fce,  // 1698  result1 = store r0  +14
    56'h540000000033ce,  // 1699  prehash = store r0  +14
    56'h00000000000000,  // 1700  nop
    56'h54000000003780,  // 1701  prehash = store r0, 15
    56'h540000000037ce,  // 1702  digest = store r0  +14
    56'h00000000000000,  // 1703  nop
    56'h54000000003b8d,  // 1704  digest = store r0, 15  +13
    56'h54000000003f0e,  // 1705  digest_share = store r0  +14
    56'h00000000000000,  // 1706  nop
    56'h540000000042cd,  // 1707  digest_share = store r0, 15  +13
    56'h54000000004647,  // 1708  noise = store r0  +7
    56'h5400000000484e,  // 1709  hedge = store r0  +14
    56'h00000000000000,  // 1710  nop
    56'h54000000004c00,  // 1711  hedge = store r0, 15
    56'h54000000004c8d,  // 1712  first_result0 = store r0  +13
    56'h5400000000500e,  // 1713  first_result0 = store r0  +14
    56'h540000000053cd,  // 1714  ladder_u = store r0  +13
    56'h54000000005747,  // 1715  factor = store r0  +7
    56'h5400000000594e,  // 1716  blinded = store r0  +14
    56'h00000000000000,  // 1717  nop
    56'h54000000005d07,  // 1718  blinded = store r0, 15  +7
    56'h54000000005f0e,  // 1719  witness = store r0  +14
    56'h00000000000000,  // 1720  nop
    56'h540000000062ce,  // 1721  witness = store r0, 15  +14
    56'h00000000000000,  // 1722  nop
    56'h54000000006683,  // 1723  witness = store r0, 30  +3
    56'h5400000000678d,  // 1724  key0 = store r0  +13
    56'h54000000006b0d,  // 1725  key1 = store r0  +13
    56'h54000000006e8d,  // 1726  addend = store r0  +13
    56'h5400000000720d   // 1727  addend_share = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h5400000000758d,  // 1728  nonce0 = store r0  +13
    56'h5400000000790e,  // 1729  masked = store r0  +14
    56'h00000000000000,  // 1730  nop
    56'h54000000007cce,  // 1731  masked = store r0, 15  +14
    56'h00000000000000,  // 1732  nop
    56'h54000000008080,  // 1733  masked = store r0, 30
    56'h540000000080cd,  // 1734  nonce1 = store r0  +13
    56'h5400000000844d,  // 1735  challenge0 = store r0  +13
    56'h540000000087cd,  // 1736  challenge1 = store r0  +13
    56'h54000000008b4d,  // 1737  sum0 = store r0  +13
    56'h54000000008ecd,  // 1738  sum1 = store r0  +13
    56'h54000000009241,  // 1739  label = store r0  +1
    56'h540000000092ce,  // 1740  wide = store r0  +14
    56'h50000000000000,  // 1741  loaded = load chunk_length
    56'h5400000000968d,  // 1742  wide = store r0, 15  +13
    56'h54000000009a0e,  // 1743  digits = store r0  +14
    56'h54000000009dce,  // 1744  other_digits = store r0  +14
    56'h5400000000a18e,  // 1745  seed = store r0  +14
    56'h5400000000a547,  // 1746  tag0 = store r0  +7
    56'h5400000000a74e,  // 1747  folded = store r0  +14
    56'ha0020000000000,  // 1748  r1 = inverse_low
    56'h5400000000ab0e,  // 1749  folded = store r0, 15  +14
    56'h00000000000000,  // 1750  nop
    56'h5400000000aec0,  // 1751  folded = store r0, 30
    56'h5400000000af0d,  // 1752  affine0 = store r0  +13
    56'h5400000000b28d,  // 1753  affine1 = store r0  +13
    56'h5400000000b607,  // 1754  tag1 = store r0  +7
    56'h5400000000b80e,  // 1755  factors = store r0  +14
    56'h00000000000000,  // 1756  nop
    56'h5400000000bbcc,  // 1757  factors = store r0, 15  +12
    56'h00000000000006,  // 1758  nop  +6
    56'h9c000000000000,  // 1759  divider = invert r0
    56'ha0020000000000,  // 1760  r1 = inverse_low divider
    56'h20020000000019,  // 1761  r1 = multiply r0, r0  +25
    56'h24020000000011,  // 1762  r1 = multiply_short r0, r0  +17
    56'h2802000000001e,  // 1763  r1 = square r0  +30
    56'h09820000000627,  // 1764  r1 = move #0  +39
    56'h78000160000002,  // 1765  swap_hash  +2
    56'h78000100000002,  // 1766  clear_hash  +2
    56'h70000000000001,  // 1767  return  +1
    // has_small_order
    56'h5000000000104d,  // 1768  loaded = load operand0  +13
    56'h00000000000000,  // 1769  nop
    56'h0a800000000000,  // 1770  r0 = move loaded
    56'h2802000000001e,  // 1771  r1 = square r0  +30
    56'h15820800000680,  // 1772  r1 = subtract r1, #1
    56'h20000800000026,  // 1773  r0 = multiply r1, r0  +38
    56'h2580000000069e,  // 1774  r0 = multiply_short r0, #1  +30
    56'h15820000000740,  // 1775  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 1776  f2 = test_negative r1  +2
    56'h08800804000000,  // 1777  r0 = move f2 ? r0 : r1
    56'h38040000000002,  // 1778  f2 = test_zero r0  +2
    56'h70000800000001,  // 1779  return  +1
    // root_power
    56'h28020000000000,  // 1780  r1 = square r0
    56'h5802000000005d,  // 1781  c1 = count 1  +29
    56'h20020800000026,  // 1782  r1 = multiply r1, r0  +38
    56'h2802082000001e,  // 1783  r1 = square r1  +30
    56'h20020800000026,  // 1784  r1 = multiply r1, r0  +38
    56'h2804082000001e,  // 1785  r2 = square r1  +30
    56'h0000000000001b,  // 1786  nop  +27
    56'h28041040000000,  // 1787  r2 = square r2
    56'h6000082001be81,  // 1788  loop c1 to 1786  +1
    56'h0000000000001b,  // 1789  nop  +27
    56'h20041020000000,  // 1790  r2 = multiply r2, r1
    56'h58020000000065   // 1791  c1 = count 1  +37
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h2804104000001e,  // 1792  r2 = square r2  +30
    56'h0000000000001b,  // 1793  nop  +27
    56'h28041040000000,  // 1794  r2 = square r2
    56'h6000082001c041,  // 1795  loop c1 to 1793  +1
    56'h0000000000001b,  // 1796  nop  +27
    56'h20021020000000,  // 1797  r1 = multiply r2, r1
    56'h580200000001e5,  // 1798  c1 = count 7  +37
    56'h2804082000001e,  // 1799  r2 = square r1  +30
    56'h0000000000001b,  // 1800  nop  +27
    56'h28041040000000,  // 1801  r2 = square r2
    56'h6000082001c201,  // 1802  loop c1 to 1800  +1
    56'h0000000000001b,  // 1803  nop  +27
    56'h20021020000000,  // 1804  r1 = multiply r2, r1
    56'h58020000000425,  // 1805  c1 = count 16  +37
    56'h2804082000001e,  // 1806  r2 = square r1  +30
    56'h20041000000026,  // 1807  r2 = multiply r2, r0  +38
    56'h2804104000001e,  // 1808  r2 = square r2  +30
    56'h0000000000001b,  // 1809  nop  +27
    56'h28041040000000,  // 1810  r2 = square r2
    56'h6000082001c441,  // 1811  loop c1 to 1809  +1
    56'h0000000000001b,  // 1812  nop  +27
    56'h20021020000000,  // 1813  r1 = multiply r2, r1
    56'h580200000008e5,  // 1814  c1 = count 35  +37
    56'h2804082000001e,  // 1815  r2 = square r1  +30
    56'h0000000000001b,  // 1816  nop  +27
    56'h28041040000000,  // 1817  r2 = square r2
    56'h6000082001c601,  // 1818  loop c1 to 1816  +1
    56'h0000000000001b,  // 1819  nop  +27
    56'h20041020000000,  // 1820  r2 = multiply r2, r1
    56'h580200000008e5,  // 1821  c1 = count 35  +37
    56'h2804104000001e,  // 1822  r2 = square r2  +30
    56'h0000000000001b,  // 1823  nop  +27
    56'h28041040000000,  // 1824  r2 = square r2
    56'h6000082001c7c1,  // 1825  loop c1 to 1823  +1
    56'h0000000000001b,  // 1826  nop  +27
    56'h20021020000000,  // 1827  r1 = multiply r2, r1
    56'h58020000001b65,  // 1828  c1 = count 109  +37
    56'h2804082000001e,  // 1829  r2 = square r1  +30
    56'h0000000000001b,  // 1830  nop  +27
    56'h28041040000000,  // 1831  r2 = square r2
    56'h6000082001c981,  // 1832  loop c1 to 1830  +1
    56'h0000000000001b,  // 1833  nop  +27
    56'h20021020000000,  // 1834  r1 = multiply r2, r1
    56'h58020000003765,  // 1835  c1 = count 221  +37
    56'h2804082000001e,  // 1836  r2 = square r1  +30
    56'h20001000000026,  // 1837  r0 = multiply r2, r0  +38
    56'h2800000000001e,  // 1838  r0 = square r0  +30
    56'h0000000000001b,  // 1839  nop  +27
    56'h28000000000000,  // 1840  r0 = square r0
    56'h6000082001cbc1,  // 1841  loop c1 to 1839  +1
    56'h0000000000001b,  // 1842  nop  +27
    56'h20020020000026,  // 1843  r1 = multiply r0, r1  +38
    56'h70000800000001,  // 1844  return  +1
    // _multiple_of_order
    56'h09800000000940,  // 1845  r0 = move constant[37]
    56'h09820000000980,  // 1846  r1 = move constant[38]
    56'h098400000009c0,  // 1847  r2 = move constant[39]
    56'h09860000000a00,  // 1848  r3 = move constant[40]
    56'h09880000000a40,  // 1849  r4 = move constant[41]
    56'h098a0000000a80,  // 1850  r5 = move constant[42]
    56'h08801806000000,  // 1851  r0 = move f3 ? r0 : r3
    56'h08822026000000,  // 1852  r1 = move f3 ? r1 : r4
    56'h08842846000000,  // 1853  r2 = move f3 ? r2 : r5
    56'h09860000000600,  // 1854  r3 = move #0
    56'h50000000005744   // 1855  loaded = load factor  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h00000000000000,  // 1856  nop
    56'h0a880000000000,  // 1857  r4 = move loaded
    56'h50000000005882,  // 1858  loaded = load factor, 5  +2
    56'h24000080000000,  // 1859  r0 = multiply_short r0, r4
    56'h0a8a0000000010,  // 1860  r5 = move loaded  +16
    56'h240600a000000c,  // 1861  r3 = multiply_short r0, r5  +12
    56'h158c0000000740,  // 1862  r6 = subtract r0, constant[29]
    56'h340600c0000002,  // 1863  f3 = test_negative r6  +2
    56'h08803006000000,  // 1864  r0 = move f3 ? r0 : r6
    56'h10001800000000,  // 1865  r0 = add r3, r0
    56'h5400000000594d,  // 1866  blinded = store r0  +13
    56'h24020880000000,  // 1867  r1 = multiply_short r1, r4
    56'h15801800000740,  // 1868  r0 = subtract r3, constant[29]
    56'h50000000005a88,  // 1869  loaded = load blinded, 5  +8
    56'h34060000000000,  // 1870  f3 = test_negative r0
    56'h0a8c0000000001,  // 1871  r6 = move loaded  +1
    56'h08800066000000,  // 1872  r0 = move f3 ? r3 : r0
    56'h10003000000002,  // 1873  r0 = add r6, r0  +2
    56'h240008a000000c,  // 1874  r0 = multiply_short r1, r5  +12
    56'h15860800000740,  // 1875  r3 = subtract r1, constant[29]
    56'h34060060000002,  // 1876  f3 = test_negative r3  +2
    56'h08821826000000,  // 1877  r1 = move f3 ? r1 : r3
    56'h10000020000000,  // 1878  r0 = add r0, r1
    56'h54000000005a8a,  // 1879  blinded = store r0, 5  +10
    56'h24021080000000,  // 1880  r1 = multiply_short r2, r4
    56'h15820000000740,  // 1881  r1 = subtract r0, constant[29]
    56'h50000000005bc5,  // 1882  loaded = load blinded, 10  +5
    56'h34060020000000,  // 1883  f3 = test_negative r1
    56'h0a860000000001,  // 1884  r3 = move loaded  +1
    56'h08800806000000,  // 1885  r0 = move f3 ? r0 : r1
    56'h10001800000005,  // 1886  r0 = add r3, r0  +5
    56'h240010a000000c,  // 1887  r0 = multiply_short r2, r5  +12
    56'h15840800000740,  // 1888  r2 = subtract r1, constant[29]
    56'h34060040000002,  // 1889  f3 = test_negative r2  +2
    56'h08821026000000,  // 1890  r1 = move f3 ? r1 : r2
    56'h10000020000000,  // 1891  r0 = add r0, r1
    56'h54000000005bca,  // 1892  blinded = store r0, 10  +10
    56'h00000000000000,  // 1893  nop
    56'h15820000000740,  // 1894  r1 = subtract r0, constant[29]
    56'h50000000005d05,  // 1895  loaded = load blinded, 15  +5
    56'h34060020000000,  // 1896  f3 = test_negative r1
    56'h0a840000000001,  // 1897  r2 = move loaded  +1
    56'h08800806000000,  // 1898  r0 = move f3 ? r0 : r1
    56'h10001000000000,  // 1899  r0 = add r2, r0
    56'h54000000005d07,  // 1900  blinded = store r0, 15  +7
    56'h00000000000001,  // 1901  nop  +1
    56'h50000000005e42,  // 1902  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1903  nop
    56'h70000800000001,  // 1904  return  +1
    // times_cofactor
    56'h10004960000000,  // 1905  r0 = add r9, r11
    56'h14024960000000,  // 1906  r1 = subtract r9, r11
    56'h28000000000011,  // 1907  r0 = square r0  +17
    56'h2802082000001e,  // 1908  r1 = square r1  +30
    56'h14040020000000,  // 1909  r2 = subtract r0, r1
    56'h258210000007d2,  // 1910  r1 = multiply_short r2, #39081  +18
    56'h2000002000000b,  // 1911  r0 = multiply r0, r1  +11
    56'h1000002000000e,  // 1912  r0 = add r0, r1  +14
    56'h20021000000026,  // 1913  r1 = multiply r2, r0  +38
    56'h10040020000000,  // 1914  r2 = add r0, r1
    56'h14000020000000,  // 1915  r0 = subtract r0, r1
    56'h28001040000011,  // 1916  r0 = square r2  +17
    56'h2802000000001e,  // 1917  r1 = square r0  +30
    56'h14040020000000,  // 1918  r2 = subtract r0, r1
    56'h258210000007d2   // 1919  r1 = multiply_short r2, #39081  +18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h2000002000000b,  // 1920  r0 = multiply r0, r1  +11
    56'h1000002000000e,  // 1921  r0 = add r0, r1  +14
    56'h20021000000026,  // 1922  r1 = multiply r2, r0  +38
    56'h70000800000001,  // 1923  return  +1
    // inverse
    56'h15847000000740,  // 1924  r2 = subtract r14, constant[29]
    56'h34040040000000,  // 1925  f2 = test_negative r2
    56'h580200000003c1,  // 1926  c1 = count 15  +1
    56'h088411c4000000,  // 1927  r2 = move f2 ? r14 : r2
    56'h9c000040000000,  // 1928  divider = invert r2
    56'h0000000000003c,  // 1929  nop  +60
    56'h6000082001e241,  // 1930  loop c1 to 1929  +1
    56'h0000000000001b,  // 1931  nop  +27
    56'ha4040000000000,  // 1932  r2 = inverse_high divider
    56'ha0060000000000,  // 1933  r3 = inverse_low divider
    56'h21841000000ae6,  // 1934  r2 = multiply r2, constant[43]  +38
    56'h10041060000000,  // 1935  r2 = add r2, r3
    56'h2804104000001e,  // 1936  r2 = square r2  +30
    56'h200411c0000026,  // 1937  r2 = multiply r2, r14  +38
    56'h70000800000001,  // 1938  return  +1
    // _release, exposed: unmasking
    56'h20041060000026,  // 1939  r2 = multiply r2, r3  +38
    56'h15861000000740,  // 1940  r3 = subtract r2, constant[29]
    56'h34020060000002,  // 1941  f1 = test_negative r3  +2
    56'h08841842000000,  // 1942  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1943  r2 = move r2
    56'h54000040002c0e,  // 1944  result0 = store r2  +14
    56'h00000000000001,  // 1945  nop  +1
    56'h50000000002f80,  // 1946  loaded = load result0, 14
    56'h00000000000000,  // 1947  nop
    56'h0a840000000000,  // 1948  r2 = move loaded
    56'h38020040000002,  // 1949  f1 = test_zero r2  +2
    56'h44020820000300,  // 1950  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1951  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1952  report f1, 15
    56'h50000000002c0d,  // 1953  loaded = load result0  +13
    56'h25820800000680,  // 1954  r1 = multiply_short r1, #1
    56'h0a840000000000,  // 1955  r2 = move loaded
    56'h15861000000740,  // 1956  r3 = subtract r2, constant[29]
    56'h3404006000000f,  // 1957  f2 = test_negative r3  +15
    56'h2002102000000b,  // 1958  r1 = multiply r2, r1  +11
    56'h15860800000740,  // 1959  r3 = subtract r1, constant[29]
    56'h34020060000002,  // 1960  f1 = test_negative r3  +2
    56'h08821822000000,  // 1961  r1 = move f1 ? r1 : r3
    56'h38020020000015,  // 1962  f1 = test_zero r1  +21
    56'h14000800000000,  // 1963  r0 = subtract r1, r0
    56'h08800042000000,  // 1964  r0 = move f1 ? r2 : r0
    56'h2580000000069e,  // 1965  r0 = multiply_short r0, #1  +30
    56'h15820000000740,  // 1966  r1 = subtract r0, constant[29]
    56'h34060020000002,  // 1967  f3 = test_negative r1  +2
    56'h08800806000000,  // 1968  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1969  f3 = test_zero r0  +2
    56'h44041840000200,  // 1970  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1971  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1972  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1973  report f2, 15
    56'h74000020000040,  // 1974  report 1
    56'h44020820000300,  // 1975  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1976  report f1, 2
    56'h6c00080000a201,  // 1977  call scrub  +1
    56'h70001000000001,  // 1978  return  +1
    // _expand, exposed: hash
    56'h09800000000600,  // 1979  r0 = move #0
    56'h5400000000a18d,  // 1980  seed = store r0  +13
    56'h09800000000600,  // 1981  r0 = move #0
    56'h5400000000a500,  // 1982  seed = store r0, 14
    56'h00000000000001   // 1983  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h5000000000a18d,  // 1984  loaded = load seed  +13
    56'h00000000000000,  // 1985  nop
    56'h0a800000000000,  // 1986  r0 = move loaded
    56'h15800000000600,  // 1987  r0 = subtract r0, #0
    56'h38020000000002,  // 1988  f1 = test_zero r0  +2
    56'h44020820000300,  // 1989  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1990  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1991  report f1, 15
    56'h5000000000a500,  // 1992  loaded = load seed, 14
    56'h00000000000000,  // 1993  nop
    56'h0a800000000000,  // 1994  r0 = move loaded
    56'h15800000000600,  // 1995  r0 = subtract r0, #0
    56'h38020000000002,  // 1996  f1 = test_zero r0  +2
    56'h44020820000300,  // 1997  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1998  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1999  report f1, 15
    56'h58020000000f00,  // 2000  c1 = count 60
    56'h78000b40028602,  // 2001  seed = add_shares c1  +2
    56'h78000100000002,  // 2002  clear_hash  +2
    56'h58020000000e40,  // 2003  c1 = count 57
    56'h78000920028602,  // 2004  absorb c1, seed  +2
    56'h58020000001c80,  // 2005  c1 = count 114
    56'h78000940031e02,  // 2006  expanded = squeeze c1  +2
    56'h5000000000c78d,  // 2007  loaded = load expanded  +13
    56'h00000000000000,  // 2008  nop
    56'h0a800000000000,  // 2009  r0 = move loaded
    56'h5400000000cecd,  // 2010  scalar = store r0  +13
    56'h00000000000001,  // 2011  nop  +1
    56'h5000000000c78d,  // 2012  loaded = load expanded  +13
    56'h00000000000000,  // 2013  nop
    56'h0a800000000000,  // 2014  r0 = move loaded
    56'h5000000000cecd,  // 2015  loaded = load scalar  +13
    56'h00000000000000,  // 2016  nop
    56'h16800000000000,  // 2017  r0 = subtract r0, loaded
    56'h38020000000002,  // 2018  f1 = test_zero r0  +2
    56'h44020820000300,  // 2019  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2020  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2021  report f1, 15
    56'h58020000000e00,  // 2022  c1 = count 56
    56'h78000b20033b02,  // 2023  scalar = split c1  +2
    56'h09800000000600,  // 2024  r0 = move #0
    56'h5400000000c78d,  // 2025  expanded = store r0  +13
    56'h09800000000600,  // 2026  r0 = move #0
    56'h5400000000a18e,  // 2027  seed = store r0  +14
    56'h00000000000001,  // 2028  nop  +1
    56'h78000100000002,  // 2029  clear_hash  +2
    56'h6c00080000a201,  // 2030  call scrub  +1
    56'h70001000000001,  // 2031  return  +1
    // _share_key
    56'h58020000000e00,  // 2032  c1 = count 56
    56'h78000b00033b02,  // 2033  scalar = refresh c1  +2
    56'h6c000800028541,  // 2034  call _draw_mask  +1
    56'h6c000800028a01,  // 2035  call _masked_residue  +1
    56'h09800000000800,  // 2036  r0 = move constant[32]
    56'h14000440000000,  // 2037  r0 = subtract r0, r34
    56'h5400000000678d,  // 2038  key0 = store r0  +13
    56'h00000000000001,  // 2039  nop  +1
    56'h6c000800028a01,  // 2040  call _masked_residue  +1
    56'h09800000000800,  // 2041  r0 = move constant[32]
    56'h14000440000000,  // 2042  r0 = subtract r0, r34
    56'h5000000000678d,  // 2043  loaded = load key0  +13
    56'h00000000000000,  // 2044  nop
    56'h16800000000000,  // 2045  r0 = subtract r0, loaded
    56'h38020000000002,  // 2046  f1 = test_zero r0  +2
    56'h44020820000300   // 2047  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h440208200000c0,  // 2048  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2049  report f1, 15
    56'h6c00080000a201,  // 2050  call scrub  +1
    56'h58020000001f00,  // 2051  c1 = count 124
    56'h78000b6001e402,  // 2052  masked = add_clamped c1  +2
    56'h6c000800028a01,  // 2053  call _masked_residue  +1
    56'h54000440006b0d,  // 2054  key1 = store r34  +13
    56'h00000000000001,  // 2055  nop  +1
    56'h6c000800028a01,  // 2056  call _masked_residue  +1
    56'h08000440000000,  // 2057  r0 = move r34
    56'h50000000006b0d,  // 2058  loaded = load key1  +13
    56'h00000000000000,  // 2059  nop
    56'h16800000000000,  // 2060  r0 = subtract r0, loaded
    56'h38020000000002,  // 2061  f1 = test_zero r0  +2
    56'h44020820000300,  // 2062  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2063  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2064  report f1, 15
    56'h6c00080000a201,  // 2065  call scrub  +1
    56'h70001000000001,  // 2066  return  +1
    // bounded
    56'h15810000000b00,  // 2067  r0 = subtract r32, constant[44]
    56'h34020000000002,  // 2068  f1 = test_negative r0  +2
    56'h08800402000000,  // 2069  r0 = move f1 ? r32 : r0
    56'h15820000000800,  // 2070  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2071  f1 = test_negative r1  +2
    56'h08c20802000000,  // 2072  r33 = move f1 ? r0 : r1
    56'h70000800000001,  // 2073  return  +1
    // _multiple_of_order
    56'h09800000000b40,  // 2074  r0 = move constant[45]
    56'h09820000000b80,  // 2075  r1 = move constant[46]
    56'h09840000000bc0,  // 2076  r2 = move constant[47]
    56'h11861800000c00,  // 2077  r3 = add r3, constant[48]
    56'h50000000005744,  // 2078  loaded = load factor  +4
    56'h00000000000000,  // 2079  nop
    56'h0a880000000000,  // 2080  r4 = move loaded
    56'h50000000005882,  // 2081  loaded = load factor, 5  +2
    56'h24000080000000,  // 2082  r0 = multiply_short r0, r4
    56'h0a8a0000000010,  // 2083  r5 = move loaded  +16
    56'h240600a000000c,  // 2084  r3 = multiply_short r0, r5  +12
    56'h158c0000000740,  // 2085  r6 = subtract r0, constant[29]
    56'h340200c0000002,  // 2086  f1 = test_negative r6  +2
    56'h08803002000000,  // 2087  r0 = move f1 ? r0 : r6
    56'h10001800000000,  // 2088  r0 = add r3, r0
    56'h5400000000594d,  // 2089  blinded = store r0  +13
    56'h24000880000000,  // 2090  r0 = multiply_short r1, r4
    56'h158c1800000740,  // 2091  r6 = subtract r3, constant[29]
    56'h50000000005a88,  // 2092  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 2093  f1 = test_negative r6
    56'h0a800000000001,  // 2094  r0 = move loaded  +1
    56'h08863062000000,  // 2095  r3 = move f1 ? r3 : r6
    56'h10060060000002,  // 2096  r3 = add r0, r3  +2
    56'h240208a000000c,  // 2097  r1 = multiply_short r1, r5  +12
    56'h15820000000740,  // 2098  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2099  f1 = test_negative r1  +2
    56'h08800802000000,  // 2100  r0 = move f1 ? r0 : r1
    56'h10001800000000,  // 2101  r0 = add r3, r0
    56'h54000000005a8a,  // 2102  blinded = store r0, 5  +10
    56'h24001080000000,  // 2103  r0 = multiply_short r2, r4
    56'h15860800000740,  // 2104  r3 = subtract r1, constant[29]
    56'h50000000005bc5,  // 2105  loaded = load blinded, 10  +5
    56'h34020060000000,  // 2106  f1 = test_negative r3
    56'h0a800000000001,  // 2107  r0 = move loaded  +1
    56'h08821822000000,  // 2108  r1 = move f1 ? r1 : r3
    56'h10020020000005,  // 2109  r1 = add r0, r1  +5
    56'h240210a000000c,  // 2110  r1 = multiply_short r2, r5  +12
    56'h15840000000740   // 2111  r2 = subtract r0, constant[29]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h34020040000002,  // 2112  f1 = test_negative r2  +2
    56'h08801002000000,  // 2113  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 2114  r0 = add r1, r0
    56'h54000000005bca,  // 2115  blinded = store r0, 10  +10
    56'h00000000000000,  // 2116  nop
    56'h15840800000740,  // 2117  r2 = subtract r1, constant[29]
    56'h50000000005d05,  // 2118  loaded = load blinded, 15  +5
    56'h34020040000000,  // 2119  f1 = test_negative r2
    56'h0a800000000001,  // 2120  r0 = move loaded  +1
    56'h08821022000000,  // 2121  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2122  r0 = add r0, r1
    56'h54000000005d07,  // 2123  blinded = store r0, 15  +7
    56'h00000000000001,  // 2124  nop  +1
    56'h50000000005e42,  // 2125  loaded = load blinded, 20  +2
    56'h00000000000000,  // 2126  nop
    56'h70000800000001,  // 2127  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 2128  c1 = count 56
    56'h78000b2001ba02,  // 2129  addend = split c1  +2
    56'h6c00080000a201,  // 2130  call scrub  +1
    56'h58020000001700,  // 2131  c1 = count 92
    56'h78000b40016502,  // 2132  blinded = add_shares c1  +2
    56'h09c60000000600,  // 2133  r35 = move #0
    56'h09c80000000680,  // 2134  r36 = move #1
    56'h09ca0000000680,  // 2135  r37 = move #1
    56'h0b000000000000,  // 2136  r0 = move random
    56'h11800000000680,  // 2137  r0 = add r0, #1
    56'h58020000000ac3,  // 2138  c1 = count 43  +3
    56'h0b020000000000,  // 2139  r1 = move random
    56'h11820800000680,  // 2140  r1 = add r1, #1
    56'h24000020000003,  // 2141  r0 = multiply_short r0, r1  +3
    56'h0b000000000000,  // 2142  r0 = move random
    56'h11820000000699,  // 2143  r1 = add r0, #1  +25
    56'h244c002000001e,  // 2144  r38 = multiply_short r0, r1  +30
    56'h28011c60000000,  // 2145  r0 = square r35
    56'h14051c80000000,  // 2146  r2 = subtract r35, r36
    56'h800008000b4902,  // 2147  choice = start_shuffle c1, blinded, 132  +2
    56'h840008000b3e02,  // 2148  choice = extend_shuffle c1, blinded, 88  +2
    56'h840008000b3309,  // 2149  choice = extend_shuffle c1, blinded, 44  +9
    56'h28032480000000,  // 2150  r1 = square r36
    56'h840008000b2810,  // 2151  choice = extend_shuffle c1, blinded  +16
    56'h28212ca0000000,  // 2152  r16 = square r37
    56'h0b06000000000b,  // 2153  r3 = move random  +11
    56'h10220020000000,  // 2154  r17 = add r0, r1
    56'h14240020000000,  // 2155  r18 = subtract r0, r1
    56'h11d61800000680,  // 2156  r43 = add r3, #1
    56'h11db3000000741,  // 2157  r45 = add r38, constant[29]  +1
    56'h28201040000000,  // 2158  r16 = square r2
    56'h15816800400c4b,  // 2159  ~r0 = subtract r45, constant[49]  +11
    56'h10208200000000,  // 2160  r16 = add r16, r16
    56'h14268a00000010,  // 2161  r19 = subtract r17, r16  +16
    56'h14208a00000000,  // 2162  r16 = subtract r17, r16
    56'h204e9a00000000,  // 2163  r39 = multiply r19, r16
    56'h15836800400c80,  // 2164  ~r1 = subtract r45, constant[50]
    56'h15856800400cc0,  // 2165  ~r2 = subtract r45, constant[51]
    56'h15876800400d00,  // 2166  ~r3 = subtract r45, constant[52]
    56'h15896800400d56,  // 2167  ~r4 = subtract r45, constant[53]  +22
    56'h20508a40000000,  // 2168  r40 = multiply r17, r18
    56'h158b6800400d99,  // 2169  ~r5 = subtract r45, constant[54]  +25
    56'h20529a20000000,  // 2170  r41 = multiply r19, r17
    56'h158d6800400dd9,  // 2171  ~r6 = subtract r45, constant[55]  +25
    56'h20548240000000,  // 2172  r42 = multiply r16, r18
    56'h158f6800400e00,  // 2173  ~r7 = subtract r45, constant[56]
    56'h11913000400e00,  // 2174  ~r8 = add r38, constant[56]
    56'h11933000400dc0   // 2175  ~r9 = add r38, constant[55]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h11953000400d80,  // 2176  ~r10 = add r38, constant[54]
    56'h11973000400d40,  // 2177  ~r11 = add r38, constant[53]
    56'h11993000400d00,  // 2178  ~r12 = add r38, constant[52]
    56'h119b3000400cd2,  // 2179  ~r13 = add r38, constant[51]  +18
    56'h24593560000000,  // 2180  r44 = multiply_short r38, r43
    56'h119d3000400c80,  // 2181  ~r14 = add r38, constant[50]
    56'h119f3000400c40,  // 2182  ~r15 = add r38, constant[49]
    56'h11a13000400e40,  // 2183  ~r16 = add r38, constant[57]
    56'h11a33000400e80,  // 2184  ~r17 = add r38, constant[58]
    56'h11a53000400ec0,  // 2185  ~r18 = add r38, constant[59]
    56'h11a73000400f00,  // 2186  ~r19 = add r38, constant[60]
    56'h11a93000400f40,  // 2187  ~r20 = add r38, constant[61]
    56'h11ab3000400f80,  // 2188  ~r21 = add r38, constant[62]
    56'h11ad3000400fc0,  // 2189  ~r22 = add r38, constant[63]
    56'h11af3000401000,  // 2190  ~r23 = add r38, constant[64]
    56'h11b13000401001,  // 2191  ~r24 = add r38, constant[64]  +1
    56'h11b33000400fc0,  // 2192  ~r25 = add r38, constant[63]
    56'h11b53000400f80,  // 2193  ~r26 = add r38, constant[62]
    56'h11b73000400f40,  // 2194  ~r27 = add r38, constant[61]
    56'h11b93000400f00,  // 2195  ~r28 = add r38, constant[60]
    56'h11bb3000400ec1,  // 2196  ~r29 = add r38, constant[59]  +1
    56'h20015801000000,  // 2197  r0 = multiply r43, ~r0
    56'h11bd3000400ea5,  // 2198  ~r30 = add r38, constant[58]  +37
    56'h145c0580000000,  // 2199  r46 = subtract r0, r44
    56'h11bf3000400e40,  // 2200  ~r31 = add r38, constant[57]
    56'h15816800401040,  // 2201  ~r0 = subtract r45, constant[65]
    56'h15836800401080,  // 2202  ~r1 = subtract r45, constant[66]
    56'h20215a01000000,  // 2203  r16 = multiply r43, ~r16
    56'h158568004010c0,  // 2204  ~r2 = subtract r45, constant[67]
    56'h15876800401100,  // 2205  ~r3 = subtract r45, constant[68]
    56'h15896800401140,  // 2206  ~r4 = subtract r45, constant[69]
    56'h158b6800401180,  // 2207  ~r5 = subtract r45, constant[70]
    56'h158d68004011c0,  // 2208  ~r6 = subtract r45, constant[71]
    56'h158f6800401200,  // 2209  ~r7 = subtract r45, constant[72]
    56'h11913000401200,  // 2210  ~r8 = add r38, constant[72]
    56'h119330004011c0,  // 2211  ~r9 = add r38, constant[71]
    56'h11953000401180,  // 2212  ~r10 = add r38, constant[70]
    56'h11973000401140,  // 2213  ~r11 = add r38, constant[69]
    56'h11993000401100,  // 2214  ~r12 = add r38, constant[68]
    56'h119b30004010c0,  // 2215  ~r13 = add r38, constant[67]
    56'h119d3000401099,  // 2216  ~r14 = add r38, constant[66]  +25
    56'h14208580000000,  // 2217  r16 = subtract r16, r44
    56'h119f3000401040,  // 2218  ~r15 = add r38, constant[65]
    56'h10233d00000000,  // 2219  r17 = add r39, r40
    56'h10257200000000,  // 2220  r18 = add r46, r16
    56'h2001580100001a,  // 2221  r0 = multiply r43, ~r0  +26
    56'h20033dc000000b,  // 2222  r1 = multiply r39, r46  +11
    56'h14000580000000,  // 2223  r0 = subtract r0, r44
    56'h800008000b750d,  // 2224  choice = start_shuffle c1, blinded, 308  +13
    56'h20054200000000,  // 2225  r2 = multiply r40, r16
    56'h840008000b6a02,  // 2226  choice = extend_shuffle c1, blinded, 264  +2
    56'h840008000b5f02,  // 2227  choice = extend_shuffle c1, blinded, 220  +2
    56'h840008000b5413,  // 2228  choice = extend_shuffle c1, blinded, 176  +19
    56'h20069220000000,  // 2229  r3 = multiply r18, r17
    56'h0b08000000000a,  // 2230  r4 = move random  +10
    56'h1428102000000d,  // 2231  r20 = subtract r2, r1  +13
    56'h24234d6000000c,  // 2232  r17 = multiply_short r41, r43  +12
    56'h14021820000000,  // 2233  r1 = subtract r3, r1
    56'h14200840000000,  // 2234  r16 = subtract r1, r2
    56'h11d62000000680,  // 2235  r43 = add r4, #1
    56'h11dd6000000742,  // 2236  r46 = add r44, constant[29]  +2
    56'h20255000000000,  // 2237  r18 = multiply r42, r0
    56'h15817000401265,  // 2238  ~r0 = subtract r46, constant[73]  +37
    56'h10268a40000000   // 2239  r19 = add r17, r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h14228a40000000,  // 2240  r17 = subtract r17, r18
    56'h204e8260000000,  // 2241  r39 = multiply r16, r19
    56'h15837000401280,  // 2242  ~r1 = subtract r46, constant[74]
    56'h158570004012c0,  // 2243  ~r2 = subtract r46, constant[75]
    56'h15877000401300,  // 2244  ~r3 = subtract r46, constant[76]
    56'h15897000401356,  // 2245  ~r4 = subtract r46, constant[77]  +22
    56'h20508a80000000,  // 2246  r40 = multiply r17, r20
    56'h158b7000401399,  // 2247  ~r5 = subtract r46, constant[78]  +25
    56'h20529a20000000,  // 2248  r41 = multiply r19, r17
    56'h158d70004013d9,  // 2249  ~r6 = subtract r46, constant[79]  +25
    56'h20548280000000,  // 2250  r42 = multiply r16, r20
    56'h158f7000401400,  // 2251  ~r7 = subtract r46, constant[80]
    56'h11916000401400,  // 2252  ~r8 = add r44, constant[80]
    56'h119360004013c0,  // 2253  ~r9 = add r44, constant[79]
    56'h11956000401380,  // 2254  ~r10 = add r44, constant[78]
    56'h11976000401340,  // 2255  ~r11 = add r44, constant[77]
    56'h11996000401300,  // 2256  ~r12 = add r44, constant[76]
    56'h119b60004012d2,  // 2257  ~r13 = add r44, constant[75]  +18
    56'h245b6560000000,  // 2258  r45 = multiply_short r44, r43
    56'h119d6000401280,  // 2259  ~r14 = add r44, constant[74]
    56'h119f6000401240,  // 2260  ~r15 = add r44, constant[73]
    56'h11a16000401440,  // 2261  ~r16 = add r44, constant[81]
    56'h11a36000401480,  // 2262  ~r17 = add r44, constant[82]
    56'h11a560004014c0,  // 2263  ~r18 = add r44, constant[83]
    56'h11a76000401500,  // 2264  ~r19 = add r44, constant[84]
    56'h11a96000401540,  // 2265  ~r20 = add r44, constant[85]
    56'h11ab6000401580,  // 2266  ~r21 = add r44, constant[86]
    56'h11ad60004015c0,  // 2267  ~r22 = add r44, constant[87]
    56'h11af6000401600,  // 2268  ~r23 = add r44, constant[88]
    56'h11b16000401601,  // 2269  ~r24 = add r44, constant[88]  +1
    56'h11b360004015c0,  // 2270  ~r25 = add r44, constant[87]
    56'h11b56000401580,  // 2271  ~r26 = add r44, constant[86]
    56'h11b76000401540,  // 2272  ~r27 = add r44, constant[85]
    56'h11b96000401500,  // 2273  ~r28 = add r44, constant[84]
    56'h11bb60004014c1,  // 2274  ~r29 = add r44, constant[83]  +1
    56'h20015801000000,  // 2275  r0 = multiply r43, ~r0
    56'h11bd60004014a5,  // 2276  ~r30 = add r44, constant[82]  +37
    56'h145e05a0000000,  // 2277  r47 = subtract r0, r45
    56'h11bf6000401440,  // 2278  ~r31 = add r44, constant[81]
    56'h15817000401640,  // 2279  ~r0 = subtract r46, constant[89]
    56'h15837000401680,  // 2280  ~r1 = subtract r46, constant[90]
    56'h20215a01000000,  // 2281  r16 = multiply r43, ~r16
    56'h158570004016c0,  // 2282  ~r2 = subtract r46, constant[91]
    56'h15877000401700,  // 2283  ~r3 = subtract r46, constant[92]
    56'h15897000401740,  // 2284  ~r4 = subtract r46, constant[93]
    56'h158b7000401780,  // 2285  ~r5 = subtract r46, constant[94]
    56'h158d70004017c0,  // 2286  ~r6 = subtract r46, constant[95]
    56'h158f7000401800,  // 2287  ~r7 = subtract r46, constant[96]
    56'h11916000401800,  // 2288  ~r8 = add r44, constant[96]
    56'h119360004017c0,  // 2289  ~r9 = add r44, constant[95]
    56'h11956000401780,  // 2290  ~r10 = add r44, constant[94]
    56'h11976000401740,  // 2291  ~r11 = add r44, constant[93]
    56'h11996000401700,  // 2292  ~r12 = add r44, constant[92]
    56'h119b60004016c0,  // 2293  ~r13 = add r44, constant[91]
    56'h119d6000401699,  // 2294  ~r14 = add r44, constant[90]  +25
    56'h142085a0000000,  // 2295  r16 = subtract r16, r45
    56'h119f6000401640,  // 2296  ~r15 = add r44, constant[89]
    56'h10233d00000000,  // 2297  r17 = add r39, r40
    56'h10257a00000000,  // 2298  r18 = add r47, r16
    56'h2001580100001a,  // 2299  r0 = multiply r43, ~r0  +26
    56'h20033de000000b,  // 2300  r1 = multiply r39, r47  +11
    56'h140005a0000000,  // 2301  r0 = subtract r0, r45
    56'h800008000ba10d,  // 2302  choice = start_shuffle c1, blinded, 484  +13
    56'h20054200000000   // 2303  r2 = multiply r40, r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h840008000b9602,  // 2304  choice = extend_shuffle c1, blinded, 440  +2
    56'h840008000b8b02,  // 2305  choice = extend_shuffle c1, blinded, 396  +2
    56'h840008000b8013,  // 2306  choice = extend_shuffle c1, blinded, 352  +19
    56'h20069220000000,  // 2307  r3 = multiply r18, r17
    56'h0b08000000000a,  // 2308  r4 = move random  +10
    56'h1428102000000d,  // 2309  r20 = subtract r2, r1  +13
    56'h24234d6000000c,  // 2310  r17 = multiply_short r41, r43  +12
    56'h14021820000000,  // 2311  r1 = subtract r3, r1
    56'h14200840000000,  // 2312  r16 = subtract r1, r2
    56'h11d62000000680,  // 2313  r43 = add r4, #1
    56'h11dd6800000742,  // 2314  r46 = add r45, constant[29]  +2
    56'h20255000000000,  // 2315  r18 = multiply r42, r0
    56'h15817000401865,  // 2316  ~r0 = subtract r46, constant[97]  +37
    56'h10268a40000000,  // 2317  r19 = add r17, r18
    56'h14228a40000000,  // 2318  r17 = subtract r17, r18
    56'h204e8260000000,  // 2319  r39 = multiply r16, r19
    56'h15837000401880,  // 2320  ~r1 = subtract r46, constant[98]
    56'h158570004018c0,  // 2321  ~r2 = subtract r46, constant[99]
    56'h15877000401900,  // 2322  ~r3 = subtract r46, constant[100]
    56'h15897000401956,  // 2323  ~r4 = subtract r46, constant[101]  +22
    56'h20508a80000000,  // 2324  r40 = multiply r17, r20
    56'h158b7000401999,  // 2325  ~r5 = subtract r46, constant[102]  +25
    56'h20529a20000000,  // 2326  r41 = multiply r19, r17
    56'h158d70004019d9,  // 2327  ~r6 = subtract r46, constant[103]  +25
    56'h20548280000000,  // 2328  r42 = multiply r16, r20
    56'h158f7000401a00,  // 2329  ~r7 = subtract r46, constant[104]
    56'h11916800401a00,  // 2330  ~r8 = add r45, constant[104]
    56'h119368004019c0,  // 2331  ~r9 = add r45, constant[103]
    56'h11956800401980,  // 2332  ~r10 = add r45, constant[102]
    56'h11976800401940,  // 2333  ~r11 = add r45, constant[101]
    56'h11996800401900,  // 2334  ~r12 = add r45, constant[100]
    56'h119b68004018d2,  // 2335  ~r13 = add r45, constant[99]  +18
    56'h24596d60000000,  // 2336  r44 = multiply_short r45, r43
    56'h119d6800401880,  // 2337  ~r14 = add r45, constant[98]
    56'h119f6800401840,  // 2338  ~r15 = add r45, constant[97]
    56'h11a16800401a40,  // 2339  ~r16 = add r45, constant[105]
    56'h11a36800401a80,  // 2340  ~r17 = add r45, constant[106]
    56'h11a56800401ac0,  // 2341  ~r18 = add r45, constant[107]
    56'h11a76800401b00,  // 2342  ~r19 = add r45, constant[108]
    56'h11a96800401b40,  // 2343  ~r20 = add r45, constant[109]
    56'h11ab6800401b80,  // 2344  ~r21 = add r45, constant[110]
    56'h11ad6800401bc0,  // 2345  ~r22 = add r45, constant[111]
    56'h11af6800401c00,  // 2346  ~r23 = add r45, constant[112]
    56'h11b16800401c01,  // 2347  ~r24 = add r45, constant[112]  +1
    56'h11b36800401bc0,  // 2348  ~r25 = add r45, constant[111]
    56'h11b56800401b80,  // 2349  ~r26 = add r45, constant[110]
    56'h11b76800401b40,  // 2350  ~r27 = add r45, constant[109]
    56'h11b96800401b00,  // 2351  ~r28 = add r45, constant[108]
    56'h11bb6800401ac1,  // 2352  ~r29 = add r45, constant[107]  +1
    56'h20015801000000,  // 2353  r0 = multiply r43, ~r0
    56'h11bd6800401aa5,  // 2354  ~r30 = add r45, constant[106]  +37
    56'h145e0580000000,  // 2355  r47 = subtract r0, r44
    56'h11bf6800401a40,  // 2356  ~r31 = add r45, constant[105]
    56'h15817000401c40,  // 2357  ~r0 = subtract r46, constant[113]
    56'h15837000401c80,  // 2358  ~r1 = subtract r46, constant[114]
    56'h20215a01000000,  // 2359  r16 = multiply r43, ~r16
    56'h15857000401cc0,  // 2360  ~r2 = subtract r46, constant[115]
    56'h15877000401d00,  // 2361  ~r3 = subtract r46, constant[116]
    56'h15897000401d40,  // 2362  ~r4 = subtract r46, constant[117]
    56'h158b7000401d80,  // 2363  ~r5 = subtract r46, constant[118]
    56'h158d7000401dc0,  // 2364  ~r6 = subtract r46, constant[119]
    56'h158f7000401e00,  // 2365  ~r7 = subtract r46, constant[120]
    56'h11916800401e00,  // 2366  ~r8 = add r45, constant[120]
    56'h11936800401dc0   // 2367  ~r9 = add r45, constant[119]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h11956800401d80,  // 2368  ~r10 = add r45, constant[118]
    56'h11976800401d40,  // 2369  ~r11 = add r45, constant[117]
    56'h11996800401d00,  // 2370  ~r12 = add r45, constant[116]
    56'h119b6800401cc0,  // 2371  ~r13 = add r45, constant[115]
    56'h119d6800401c99,  // 2372  ~r14 = add r45, constant[114]  +25
    56'h14208580000000,  // 2373  r16 = subtract r16, r44
    56'h119f6800401c40,  // 2374  ~r15 = add r45, constant[113]
    56'h10233d00000000,  // 2375  r17 = add r39, r40
    56'h10257a00000000,  // 2376  r18 = add r47, r16
    56'h2001580100001a,  // 2377  r0 = multiply r43, ~r0  +26
    56'h20033de000000b,  // 2378  r1 = multiply r39, r47  +11
    56'h14000580000000,  // 2379  r0 = subtract r0, r44
    56'h800008000bcd0d,  // 2380  choice = start_shuffle c1, blinded, 660  +13
    56'h20054200000000,  // 2381  r2 = multiply r40, r16
    56'h840008000bc202,  // 2382  choice = extend_shuffle c1, blinded, 616  +2
    56'h840008000bb702,  // 2383  choice = extend_shuffle c1, blinded, 572  +2
    56'h840008000bac13,  // 2384  choice = extend_shuffle c1, blinded, 528  +19
    56'h20069220000000,  // 2385  r3 = multiply r18, r17
    56'h0b08000000000a,  // 2386  r4 = move random  +10
    56'h1428102000000d,  // 2387  r20 = subtract r2, r1  +13
    56'h24234d6000000c,  // 2388  r17 = multiply_short r41, r43  +12
    56'h14021820000000,  // 2389  r1 = subtract r3, r1
    56'h14200840000000,  // 2390  r16 = subtract r1, r2
    56'h11d62000000680,  // 2391  r43 = add r4, #1
    56'h11db6000000742,  // 2392  r45 = add r44, constant[29]  +2
    56'h20255000000000,  // 2393  r18 = multiply r42, r0
    56'h15816800401e65,  // 2394  ~r0 = subtract r45, constant[121]  +37
    56'h10268a40000000,  // 2395  r19 = add r17, r18
    56'h14228a40000000,  // 2396  r17 = subtract r17, r18
    56'h204e8260000000,  // 2397  r39 = multiply r16, r19
    56'h15836800401e80,  // 2398  ~r1 = subtract r45, constant[122]
    56'h15856800401ec0,  // 2399  ~r2 = subtract r45, constant[123]
    56'h15876800401f00,  // 2400  ~r3 = subtract r45, constant[124]
    56'h15896800401f56,  // 2401  ~r4 = subtract r45, constant[125]  +22
    56'h20508a80000000,  // 2402  r40 = multiply r17, r20
    56'h158b6800401f99,  // 2403  ~r5 = subtract r45, constant[126]  +25
    56'h20529a20000000,  // 2404  r41 = multiply r19, r17
    56'h158d6800401fd9,  // 2405  ~r6 = subtract r45, constant[127]  +25
    56'h20548280000000,  // 2406  r42 = multiply r16, r20
    56'h158f6800402000,  // 2407  ~r7 = subtract r45, constant[128]
    56'h11916000402000,  // 2408  ~r8 = add r44, constant[128]
    56'h11936000401fc0,  // 2409  ~r9 = add r44, constant[127]
    56'h11956000401f80,  // 2410  ~r10 = add r44, constant[126]
    56'h11976000401f40,  // 2411  ~r11 = add r44, constant[125]
    56'h11996000401f00,  // 2412  ~r12 = add r44, constant[124]
    56'h119b6000401ed2,  // 2413  ~r13 = add r44, constant[123]  +18
    56'h244d6560000000,  // 2414  r38 = multiply_short r44, r43
    56'h119d6000401e80,  // 2415  ~r14 = add r44, constant[122]
    56'h119f6000401e40,  // 2416  ~r15 = add r44, constant[121]
    56'h11a16000402040,  // 2417  ~r16 = add r44, constant[129]
    56'h11a36000402080,  // 2418  ~r17 = add r44, constant[130]
    56'h11a560004020c0,  // 2419  ~r18 = add r44, constant[131]
    56'h11a76000402100,  // 2420  ~r19 = add r44, constant[132]
    56'h11a96000402140,  // 2421  ~r20 = add r44, constant[133]
    56'h11ab6000402180,  // 2422  ~r21 = add r44, constant[134]
    56'h11ad60004021c0,  // 2423  ~r22 = add r44, constant[135]
    56'h11af6000402200,  // 2424  ~r23 = add r44, constant[136]
    56'h11b16000402201,  // 2425  ~r24 = add r44, constant[136]  +1
    56'h11b360004021c0,  // 2426  ~r25 = add r44, constant[135]
    56'h11b56000402180,  // 2427  ~r26 = add r44, constant[134]
    56'h11b76000402140,  // 2428  ~r27 = add r44, constant[133]
    56'h11b96000402100,  // 2429  ~r28 = add r44, constant[132]
    56'h11bb60004020c1,  // 2430  ~r29 = add r44, constant[131]  +1
    56'h20015801000000   // 2431  r0 = multiply r43, ~r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h11bd60004020a5,  // 2432  ~r30 = add r44, constant[130]  +37
    56'h145c04c0000000,  // 2433  r46 = subtract r0, r38
    56'h11bf6000402040,  // 2434  ~r31 = add r44, constant[129]
    56'h15816800402240,  // 2435  ~r0 = subtract r45, constant[137]
    56'h15836800402280,  // 2436  ~r1 = subtract r45, constant[138]
    56'h20215a01000000,  // 2437  r16 = multiply r43, ~r16
    56'h158568004022c0,  // 2438  ~r2 = subtract r45, constant[139]
    56'h15876800402300,  // 2439  ~r3 = subtract r45, constant[140]
    56'h15896800402340,  // 2440  ~r4 = subtract r45, constant[141]
    56'h158b6800402380,  // 2441  ~r5 = subtract r45, constant[142]
    56'h158d68004023c0,  // 2442  ~r6 = subtract r45, constant[143]
    56'h158f6800402400,  // 2443  ~r7 = subtract r45, constant[144]
    56'h11916000402400,  // 2444  ~r8 = add r44, constant[144]
    56'h119360004023c0,  // 2445  ~r9 = add r44, constant[143]
    56'h11956000402380,  // 2446  ~r10 = add r44, constant[142]
    56'h11976000402340,  // 2447  ~r11 = add r44, constant[141]
    56'h11996000402300,  // 2448  ~r12 = add r44, constant[140]
    56'h119b60004022c0,  // 2449  ~r13 = add r44, constant[139]
    56'h119d6000402299,  // 2450  ~r14 = add r44, constant[138]  +25
    56'h142084c0000000,  // 2451  r16 = subtract r16, r38
    56'h119f6000402240,  // 2452  ~r15 = add r44, constant[137]
    56'h10233d00000000,  // 2453  r17 = add r39, r40
    56'h10257200000000,  // 2454  r18 = add r46, r16
    56'h2001580100001a,  // 2455  r0 = multiply r43, ~r0  +26
    56'h20033dc000000b,  // 2456  r1 = multiply r39, r46  +11
    56'h140004c000000e,  // 2457  r0 = subtract r0, r38  +14
    56'h2005420000001a,  // 2458  r2 = multiply r40, r16  +26
    56'h2006922000000b,  // 2459  r3 = multiply r18, r17  +11
    56'h1408102000000d,  // 2460  r4 = subtract r2, r1  +13
    56'h24014d6000000c,  // 2461  r0 = multiply_short r41, r43  +12
    56'h14021820000000,  // 2462  r1 = subtract r3, r1
    56'h14020840000004,  // 2463  r1 = subtract r1, r2  +4
    56'h20055000000026,  // 2464  r2 = multiply r42, r0  +38
    56'h10060040000000,  // 2465  r3 = add r0, r2
    56'h14000040000000,  // 2466  r0 = subtract r0, r2
    56'h2046086000001a,  // 2467  r35 = multiply r1, r3  +26
    56'h2048008000001a,  // 2468  r36 = multiply r0, r4  +26
    56'h204a1800000017,  // 2469  r37 = multiply r3, r0  +23
    56'h60000820021841,  // 2470  loop c1 to 2145  +1
    56'h0000000000000c,  // 2471  nop  +12
    56'h081c04a0000000,  // 2472  r14 = move r37
    56'h6c00080001e101,  // 2473  call inverse  +1
    56'h08040040000000,  // 2474  r2 = move r2
    56'h08000460000000,  // 2475  r0 = move r35
    56'h08020480000000,  // 2476  r1 = move r36
    56'h70001000000001,  // 2477  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 2478  r0 = move r0
    56'h08020020000000,  // 2479  r1 = move r1
    56'h08040040000000,  // 2480  r2 = move r2
    56'h6c001000029b41,  // 2481  call _publish  +1
    56'h50000000002c0d,  // 2482  loaded = load result0  +13
    56'h00000000000000,  // 2483  nop
    56'h0a800000000000,  // 2484  r0 = move loaded
    56'h5400000000d5cd,  // 2485  own_public = store r0  +13
    56'h50000000002f80,  // 2486  loaded = load result0, 14
    56'h00000000000000,  // 2487  nop
    56'h0a800000000000,  // 2488  r0 = move loaded
    56'h5400000000d940,  // 2489  own_public = store r0, 14
    56'h00000000000001,  // 2490  nop  +1
    56'h5000000000d5cd,  // 2491  loaded = load own_public  +13
    56'h00000000000000,  // 2492  nop
    56'h0a800000000000,  // 2493  r0 = move loaded
    56'h54000000005f0d,  // 2494  witness = store r0  +13
    56'h5000000000d940   // 2495  loaded = load own_public, 14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h00000000000000,  // 2496  nop
    56'h0a800000000000,  // 2497  r0 = move loaded
    56'h54000000006280,  // 2498  witness = store r0, 14
    56'h00000000000001,  // 2499  nop  +1
    56'h50000000002c0d,  // 2500  loaded = load result0  +13
    56'h00000000000000,  // 2501  nop
    56'h0a800000000000,  // 2502  r0 = move loaded
    56'h5400000000d5cd,  // 2503  own_public = store r0  +13
    56'h50000000002f80,  // 2504  loaded = load result0, 14
    56'h00000000000000,  // 2505  nop
    56'h0a800000000000,  // 2506  r0 = move loaded
    56'h5400000000d940,  // 2507  own_public = store r0, 14
    56'h00000000000001,  // 2508  nop  +1
    56'h5000000000d5cd,  // 2509  loaded = load own_public  +13
    56'h00000000000000,  // 2510  nop
    56'h0a800000000000,  // 2511  r0 = move loaded
    56'h50000000005f0d,  // 2512  loaded = load witness  +13
    56'h00000000000000,  // 2513  nop
    56'h16800000000000,  // 2514  r0 = subtract r0, loaded
    56'h38020000000002,  // 2515  f1 = test_zero r0  +2
    56'h44020820000300,  // 2516  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2517  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2518  report f1, 15
    56'h5000000000d940,  // 2519  loaded = load own_public, 14
    56'h00000000000000,  // 2520  nop
    56'h0a800000000000,  // 2521  r0 = move loaded
    56'h50000000006280,  // 2522  loaded = load witness, 14
    56'h00000000000000,  // 2523  nop
    56'h16800000000000,  // 2524  r0 = subtract r0, loaded
    56'h38020000000002,  // 2525  f1 = test_zero r0  +2
    56'h44020820000300,  // 2526  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2527  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2528  report f1, 15
    56'h74000220000040,  // 2529  report 1
    56'h6c00080000a201,  // 2530  call scrub  +1
    56'h70001800000001,  // 2531  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000800011541,  // 2532  call begin_hash  +1
    56'h40020000067002,  // 2533  f1 = test_bit is_hedged  +2
    56'h68000002027a41,  // 2534  skip to 2537 unless f1  +1
    56'h58020000000e40,  // 2535  c1 = count 57
    56'h78000920012102,  // 2536  absorb c1, hedge  +2
    56'h440208200000c0,  // 2537  f1 = logic f1, f1, 3
    56'h68000002027b41,  // 2538  skip to 2541 unless f1  +1
    56'h58020000000e40,  // 2539  c1 = count 57
    56'h78000920032c42,  // 2540  absorb c1, expanded, 57  +2
    56'h40020000037802,  // 2541  f1 = test_bit operand3, 32  +2
    56'h68000002027c41,  // 2542  skip to 2545 unless f1  +1
    56'h58020000001000,  // 2543  c1 = count 64
    56'h7800092000cf02,  // 2544  absorb c1, prehash  +2
    56'h40020000037802,  // 2545  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2546  f1 = logic f1, f1, 3
    56'h68000002028301,  // 2547  skip to 2572 unless f1  +1
    56'h78000000000002,  // 2548  receive  +2
    56'h50000000000000,  // 2549  loaded = load chunk_length
    56'h09800000000640,  // 2550  r0 = move #256
    56'h16800000000000,  // 2551  r0 = subtract r0, loaded
    56'h34020000000002,  // 2552  f1 = test_negative r0  +2
    56'h50000000000000,  // 2553  loaded = load chunk_length
    56'h09800000000640,  // 2554  r0 = move #256
    56'h16800000000000,  // 2555  r0 = subtract r0, loaded
    56'h34040000000002,  // 2556  f2 = test_negative r0  +2
    56'h44040840000180,  // 2557  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2558  f2 = logic f2, f2, 3
    56'h44041040000300   // 2559  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h440410400000c0,  // 2560  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2561  report f2, 15
    56'h68000002028141,  // 2562  skip to 2565 unless f1  +1
    56'h74000000000200,  // 2563  report 8
    56'h7c000000000001,  // 2564  halt  +1
    56'h40020000000200,  // 2565  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 2566  loaded = load chunk_length
    56'h00000000000000,  // 2567  nop
    56'h440208200000c0,  // 2568  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2569  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2570  absorb c1, chunk0  +2
    56'h68000002027d01,  // 2571  skip to 2548 unless f1  +1
    56'h58020000001c80,  // 2572  c1 = count 114
    56'h7800094000df02,  // 2573  digest = squeeze c1  +2
    56'h58020000000800,  // 2574  c1 = count 32
    56'h78000940029502,  // 2575  tag0 = squeeze c1  +2
    56'h78000100000002,  // 2576  clear_hash  +2
    56'h58020000001d00,  // 2577  c1 = count 116
    56'h78000b2000df02,  // 2578  digest = split c1  +2
    56'h6c00080000a201,  // 2579  call scrub  +1
    56'h70001000000001,  // 2580  return  +1
    // _draw_mask
    56'h0b000000000000,  // 2581  r0 = move random
    56'h54000000007905,  // 2582  masked = store r0  +5
    56'h00000000000001,  // 2583  nop  +1
    56'h0b000000000000,  // 2584  r0 = move random
    56'h54000000007a85,  // 2585  masked = store r0, 6  +5
    56'h00000000000001,  // 2586  nop  +1
    56'h0b000000000000,  // 2587  r0 = move random
    56'h54000000007c05,  // 2588  masked = store r0, 12  +5
    56'h00000000000001,  // 2589  nop  +1
    56'h0b000000000000,  // 2590  r0 = move random
    56'h54000000007d85,  // 2591  masked = store r0, 18  +5
    56'h00000000000001,  // 2592  nop  +1
    56'h0b000000000000,  // 2593  r0 = move random
    56'h54000000007f05,  // 2594  masked = store r0, 24  +5
    56'h00000000000001,  // 2595  nop  +1
    56'h0b000000000000,  // 2596  r0 = move random
    56'h54000000008080,  // 2597  masked = store r0, 30
    56'h00000000000001,  // 2598  nop  +1
    56'h70000800000001,  // 2599  return  +1
    // _masked_residue
    56'h5000000000790d,  // 2600  loaded = load masked  +13
    56'h00000000000000,  // 2601  nop
    56'h0a800000000000,  // 2602  r0 = move loaded
    56'h5400000000a74d,  // 2603  folded = store r0  +13
    56'h50000000007c8d,  // 2604  loaded = load masked, 14  +13
    56'h00000000000000,  // 2605  nop
    56'h0a800000000000,  // 2606  r0 = move loaded
    56'h5400000000aacd,  // 2607  folded = store r0, 14  +13
    56'h50000000008002,  // 2608  loaded = load masked, 28  +2
    56'h00000000000000,  // 2609  nop
    56'h0a800000000000,  // 2610  r0 = move loaded
    56'h5400000000ae42,  // 2611  folded = store r0, 28  +2
    56'h00000000000001,  // 2612  nop  +1
    56'h5000000000ad85,  // 2613  loaded = load folded, 25  +5
    56'h00000000000000,  // 2614  nop
    56'h0a800000000000,  // 2615  r0 = move loaded
    56'h21800000002440,  // 2616  r0 = multiply r0, constant[145]
    56'h5000000000aa0d,  // 2617  loaded = load folded, 11  +13
    56'h00000000000017,  // 2618  nop  +23
    56'h15820000000740,  // 2619  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2620  f1 = test_negative r1  +2
    56'h08800802000000,  // 2621  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2622  r0 = add r0, loaded
    56'h5400000000aa0e   // 2623  folded = store r0, 11  +14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h00000000000001,  // 2624  nop  +1
    56'h5000000000ac45,  // 2625  loaded = load folded, 20  +5
    56'h00000000000000,  // 2626  nop
    56'h0a800000000000,  // 2627  r0 = move loaded
    56'h21800000002440,  // 2628  r0 = multiply r0, constant[145]
    56'h5000000000a8cd,  // 2629  loaded = load folded, 6  +13
    56'h00000000000017,  // 2630  nop  +23
    56'h15820000000740,  // 2631  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2632  f1 = test_negative r1  +2
    56'h08800802000000,  // 2633  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2634  r0 = add r0, loaded
    56'h5400000000a8ce,  // 2635  folded = store r0, 6  +14
    56'h00000000000001,  // 2636  nop  +1
    56'h5000000000ab05,  // 2637  loaded = load folded, 15  +5
    56'h00000000000000,  // 2638  nop
    56'h0a800000000000,  // 2639  r0 = move loaded
    56'h21800000002440,  // 2640  r0 = multiply r0, constant[145]
    56'h5000000000a78d,  // 2641  loaded = load folded, 1  +13
    56'h00000000000017,  // 2642  nop  +23
    56'h15820000000740,  // 2643  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2644  f1 = test_negative r1  +2
    56'h08800802000000,  // 2645  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2646  r0 = add r0, loaded
    56'h5400000000a78e,  // 2647  folded = store r0, 1  +14
    56'h00000000000001,  // 2648  nop  +1
    56'h5000000000aac1,  // 2649  loaded = load folded, 14  +1
    56'h00000000000000,  // 2650  nop
    56'h0a800000000000,  // 2651  r0 = move loaded
    56'h21800000002440,  // 2652  r0 = multiply r0, constant[145]
    56'h5000000000a74d,  // 2653  loaded = load folded  +13
    56'h00000000000017,  // 2654  nop  +23
    56'h15820000000740,  // 2655  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2656  f1 = test_negative r1  +2
    56'h08800802000000,  // 2657  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2658  r0 = add r0, loaded
    56'h15820000002480,  // 2659  r1 = subtract r0, constant[146]
    56'h34020020000002,  // 2660  f1 = test_negative r1  +2
    56'h08800802000000,  // 2661  r0 = move f1 ? r0 : r1
    56'h15820000000b00,  // 2662  r1 = subtract r0, constant[44]
    56'h34020020000002,  // 2663  f1 = test_negative r1  +2
    56'h08800802000000,  // 2664  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2665  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2666  f1 = test_negative r1  +2
    56'h08c40802000000,  // 2667  r34 = move f1 ? r0 : r1
    56'h70000800000001,  // 2668  return  +1
    // _publish, exposed: unmasking
    56'h2000004000001a,  // 2669  r0 = multiply r0, r2  +26
    56'h2000084000000b,  // 2670  r0 = multiply r1, r2  +11
    56'h15820000000740,  // 2671  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2672  f1 = test_negative r1  +2
    56'h08800802000000,  // 2673  r0 = move f1 ? r0 : r1
    56'h5400000000af0d,  // 2674  affine0 = store r0  +13
    56'h00000000000007,  // 2675  nop  +7
    56'h15820000000740,  // 2676  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2677  f1 = test_negative r1  +2
    56'h08800802000000,  // 2678  r0 = move f1 ? r0 : r1
    56'h5400000000b28d,  // 2679  affine1 = store r0  +13
    56'h5000000000af0d,  // 2680  loaded = load affine0  +13
    56'h00000000000000,  // 2681  nop
    56'h0a800000000000,  // 2682  r0 = move loaded
    56'h5000000000b28d,  // 2683  loaded = load affine1  +13
    56'h28000000000000,  // 2684  r0 = square r0
    56'h0a800000000010,  // 2685  r0 = move loaded  +16
    56'h2802000000001e,  // 2686  r1 = square r0  +30
    56'h10040020000000   // 2687  r2 = add r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h20000020000026,  // 2688  r0 = multiply r0, r1  +38
    56'h258000000007de,  // 2689  r0 = multiply_short r0, #39081  +30
    56'h10001000000000,  // 2690  r0 = add r2, r0
    56'h15800000000680,  // 2691  r0 = subtract r0, #1
    56'h2580000000069e,  // 2692  r0 = multiply_short r0, #1  +30
    56'h15820000000740,  // 2693  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2694  f1 = test_negative r1  +2
    56'h08800802000000,  // 2695  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 2696  f1 = test_zero r0  +2
    56'h44020820000300,  // 2697  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2698  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2699  report f1, 15
    56'h5000000000af0d,  // 2700  loaded = load affine0  +13
    56'h098600000008c0,  // 2701  r3 = move #128
    56'h0a800000000000,  // 2702  r0 = move loaded
    56'h5000000000b28d,  // 2703  loaded = load affine1  +13
    56'h15840000000740,  // 2704  r2 = subtract r0, constant[29]
    56'h0a820000000000,  // 2705  r1 = move loaded
    56'h34020040000000,  // 2706  f1 = test_negative r2
    56'h09880000000600,  // 2707  r4 = move #0
    56'h158a0800000740,  // 2708  r5 = subtract r1, constant[29]
    56'h08801002000000,  // 2709  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 2710  f1 = test_odd r0
    56'h340200a0000001,  // 2711  f1 = test_negative r5  +1
    56'h08842062000000,  // 2712  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 2713  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 2714  r0 = move r0
    56'h54000000002c0d,  // 2715  result0 = store r0  +13
    56'h00000000000000,  // 2716  nop
    56'h54000040002f80,  // 2717  result0 = store r2, 14
    56'h00000000000001,  // 2718  nop  +1
    56'h50000000002c0d,  // 2719  loaded = load result0  +13
    56'h00000000000000,  // 2720  nop
    56'h0a800000000000,  // 2721  r0 = move loaded
    56'h54000000005f0d,  // 2722  witness = store r0  +13
    56'h50000000002f80,  // 2723  loaded = load result0, 14
    56'h00000000000000,  // 2724  nop
    56'h0a800000000000,  // 2725  r0 = move loaded
    56'h54000000006280,  // 2726  witness = store r0, 14
    56'h00000000000001,  // 2727  nop  +1
    56'h5000000000af0d,  // 2728  loaded = load affine0  +13
    56'h098600000008c0,  // 2729  r3 = move #128
    56'h0a800000000000,  // 2730  r0 = move loaded
    56'h5000000000b28d,  // 2731  loaded = load affine1  +13
    56'h15840000000740,  // 2732  r2 = subtract r0, constant[29]
    56'h0a820000000000,  // 2733  r1 = move loaded
    56'h34020040000000,  // 2734  f1 = test_negative r2
    56'h09880000000600,  // 2735  r4 = move #0
    56'h158a0800000740,  // 2736  r5 = subtract r1, constant[29]
    56'h08801002000000,  // 2737  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 2738  f1 = test_odd r0
    56'h340200a0000001,  // 2739  f1 = test_negative r5  +1
    56'h08842062000000,  // 2740  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 2741  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 2742  r0 = move r0
    56'h54000000002c0d,  // 2743  result0 = store r0  +13
    56'h00000000000000,  // 2744  nop
    56'h54000040002f80,  // 2745  result0 = store r2, 14
    56'h00000000000001,  // 2746  nop  +1
    56'h50000000002c0d,  // 2747  loaded = load result0  +13
    56'h00000000000000,  // 2748  nop
    56'h0a800000000000,  // 2749  r0 = move loaded
    56'h50000000005f0d,  // 2750  loaded = load witness  +13
    56'h00000000000000   // 2751  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h16800000000000,  // 2752  r0 = subtract r0, loaded
    56'h38020000000002,  // 2753  f1 = test_zero r0  +2
    56'h44020820000300,  // 2754  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2755  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2756  report f1, 15
    56'h50000000002f80,  // 2757  loaded = load result0, 14
    56'h00000000000000,  // 2758  nop
    56'h0a800000000000,  // 2759  r0 = move loaded
    56'h50000000006280,  // 2760  loaded = load witness, 14
    56'h00000000000000,  // 2761  nop
    56'h16800000000000,  // 2762  r0 = subtract r0, loaded
    56'h38020000000002,  // 2763  f1 = test_zero r0  +2
    56'h44020820000300,  // 2764  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2765  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2766  report f1, 15
    56'h6c00080000a201,  // 2767  call scrub  +1
    56'h70001000000001,  // 2768  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000800011541,  // 2769  call begin_hash  +1
    56'h40020000067002,  // 2770  f1 = test_bit is_hedged  +2
    56'h6800000202b581,  // 2771  skip to 2774 unless f1  +1
    56'h58020000000e40,  // 2772  c1 = count 57
    56'h78000920012102,  // 2773  absorb c1, hedge  +2
    56'h440208200000c0,  // 2774  f1 = logic f1, f1, 3
    56'h6800000202b681,  // 2775  skip to 2778 unless f1  +1
    56'h58020000000e40,  // 2776  c1 = count 57
    56'h78000920032c42,  // 2777  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 2778  swap_hash  +2
    56'h6c001800030301,  // 2779  call _begin_challenge  +1
    56'h40020000037802,  // 2780  f1 = test_bit operand3, 32  +2
    56'h6800000202b901,  // 2781  skip to 2788 unless f1  +1
    56'h58020000001000,  // 2782  c1 = count 64
    56'h7800092000cf02,  // 2783  absorb c1, prehash  +2
    56'h78000160000002,  // 2784  swap_hash  +2
    56'h58020000001000,  // 2785  c1 = count 64
    56'h7800092000cf02,  // 2786  absorb c1, prehash  +2
    56'h78000160000002,  // 2787  swap_hash  +2
    56'h40020000037802,  // 2788  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2789  f1 = logic f1, f1, 3
    56'h6800000202c141,  // 2790  skip to 2821 unless f1  +1
    56'h78000000000002,  // 2791  receive  +2
    56'h50000000000000,  // 2792  loaded = load chunk_length
    56'h09800000000640,  // 2793  r0 = move #256
    56'h16800000000000,  // 2794  r0 = subtract r0, loaded
    56'h34020000000002,  // 2795  f1 = test_negative r0  +2
    56'h50000000000000,  // 2796  loaded = load chunk_length
    56'h09800000000640,  // 2797  r0 = move #256
    56'h16800000000000,  // 2798  r0 = subtract r0, loaded
    56'h34040000000002,  // 2799  f2 = test_negative r0  +2
    56'h44040840000180,  // 2800  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2801  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2802  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2803  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2804  report f2, 15
    56'h6800000202be01,  // 2805  skip to 2808 unless f1  +1
    56'h74000000000200,  // 2806  report 8
    56'h7c000000000001,  // 2807  halt  +1
    56'h40020000000200,  // 2808  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 2809  loaded = load chunk_length
    56'h00000000000000,  // 2810  nop
    56'h440208200000c0,  // 2811  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2812  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2813  absorb c1, chunk0  +2
    56'h78000160000002,  // 2814  swap_hash  +2
    56'h50000000000000   // 2815  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h00000000000000,  // 2816  nop
    56'h5e820000004002,  // 2817  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2818  absorb c1, chunk0  +2
    56'h78000160000002,  // 2819  swap_hash  +2
    56'h6800000202b9c1,  // 2820  skip to 2791 unless f1  +1
    56'h78000160000002,  // 2821  swap_hash  +2
    56'h58020000001c80,  // 2822  c1 = count 114
    56'h7800094000df02,  // 2823  digest = squeeze c1  +2
    56'h58020000000800,  // 2824  c1 = count 32
    56'h7800094002d802,  // 2825  tag1 = squeeze c1  +2
    56'h78000100000002,  // 2826  clear_hash  +2
    56'h78000160000002,  // 2827  swap_hash  +2
    56'h58020000001c80,  // 2828  c1 = count 114
    56'h7800094000df02,  // 2829  digest = squeeze c1  +2
    56'h78000100000002,  // 2830  clear_hash  +2
    56'h5000000000a547,  // 2831  loaded = load tag0  +7
    56'h00000000000000,  // 2832  nop
    56'h0a800000000000,  // 2833  r0 = move loaded
    56'h5000000000b607,  // 2834  loaded = load tag1  +7
    56'h00000000000000,  // 2835  nop
    56'h16800000000000,  // 2836  r0 = subtract r0, loaded
    56'h38020000000002,  // 2837  f1 = test_zero r0  +2
    56'h5000000000a547,  // 2838  loaded = load tag0  +7
    56'h00000000000000,  // 2839  nop
    56'h0a800000000000,  // 2840  r0 = move loaded
    56'h5000000000b607,  // 2841  loaded = load tag1  +7
    56'h00000000000000,  // 2842  nop
    56'h16800000000000,  // 2843  r0 = subtract r0, loaded
    56'h38040000000002,  // 2844  f2 = test_zero r0  +2
    56'h44040840000180,  // 2845  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2846  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2847  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2848  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2849  report f2, 15
    56'h44020820000300,  // 2850  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2851  f1 = logic f1, f1, 3
    56'h6800000202c9c1,  // 2852  skip to 2855 unless f1  +1
    56'h74000000000240,  // 2853  report 9
    56'h7c000000000001,  // 2854  halt  +1
    56'h58020000001d00,  // 2855  c1 = count 116
    56'h78000b2000df02,  // 2856  digest = split c1  +2
    56'h6c00080000a201,  // 2857  call scrub  +1
    56'h70001000000001,  // 2858  return  +1
    // multiply_add
    56'h5400008000b80d,  // 2859  factors = store r4  +13
    56'h00000000000001,  // 2860  nop  +1
    56'h5000000000b804,  // 2861  loaded = load factors  +4
    56'h00000000000000,  // 2862  nop
    56'h0a800000000000,  // 2863  r0 = move loaded
    56'h5000000000b944,  // 2864  loaded = load factors, 5  +4
    56'h00000000000000,  // 2865  nop
    56'h0a820000000000,  // 2866  r1 = move loaded
    56'h5000000000ba83,  // 2867  loaded = load factors, 10  +3
    56'h00000000000000,  // 2868  nop
    56'h0a840000000000,  // 2869  r2 = move loaded
    56'h5400006000bb8d,  // 2870  factors = store r3, 14  +13
    56'h00000000000001,  // 2871  nop  +1
    56'h5000000000bb84,  // 2872  loaded = load factors, 14  +4
    56'h00000000000000,  // 2873  nop
    56'h0a860000000000,  // 2874  r3 = move loaded
    56'h5000000000bcc4,  // 2875  loaded = load factors, 19  +4
    56'h240c0060000000,  // 2876  r6 = multiply_short r0, r3
    56'h0a880000000000,  // 2877  r4 = move loaded
    56'h5000000000be03,  // 2878  loaded = load factors, 24  +3
    56'h00000000000000   // 2879  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h0a8a000000000a,  // 2880  r5 = move loaded  +10
    56'h240e008000000c,  // 2881  r7 = multiply_short r0, r4  +12
    56'h158e3000000740,  // 2882  r7 = subtract r6, constant[29]
    56'h340200e0000002,  // 2883  f1 = test_negative r7  +2
    56'h088c38c2000000,  // 2884  r6 = move f1 ? r6 : r7
    56'h100c40c0000000,  // 2885  r6 = add r8, r6
    56'h540000c00092cd,  // 2886  wide = store r6  +13
    56'h24000860000000,  // 2887  r0 = multiply_short r1, r3
    56'h15903800000740,  // 2888  r8 = subtract r7, constant[29]
    56'h50000000009408,  // 2889  loaded = load wide, 5  +8
    56'h34020100000000,  // 2890  f1 = test_negative r8
    56'h0a8c0000000001,  // 2891  r6 = move loaded  +1
    56'h088e40e2000000,  // 2892  r7 = move f1 ? r7 : r8
    56'h100c30e0000002,  // 2893  r6 = add r6, r7  +2
    56'h240c00a000000c,  // 2894  r6 = multiply_short r0, r5  +12
    56'h158e0000000740,  // 2895  r7 = subtract r0, constant[29]
    56'h340200e0000002,  // 2896  f1 = test_negative r7  +2
    56'h08803802000000,  // 2897  r0 = move f1 ? r0 : r7
    56'h10003000000000,  // 2898  r0 = add r6, r0
    56'h5400000000940a,  // 2899  wide = store r0, 5  +10
    56'h24000880000000,  // 2900  r0 = multiply_short r1, r4
    56'h158e3000000740,  // 2901  r7 = subtract r6, constant[29]
    56'h50000000009545,  // 2902  loaded = load wide, 10  +5
    56'h340200e0000000,  // 2903  f1 = test_negative r7
    56'h0a800000000001,  // 2904  r0 = move loaded  +1
    56'h088c38c2000000,  // 2905  r6 = move f1 ? r6 : r7
    56'h100c00c0000005,  // 2906  r6 = add r0, r6  +5
    56'h2400106000000c,  // 2907  r0 = multiply_short r2, r3  +12
    56'h15860000000740,  // 2908  r3 = subtract r0, constant[29]
    56'h34020060000002,  // 2909  f1 = test_negative r3  +2
    56'h08801802000000,  // 2910  r0 = move f1 ? r0 : r3
    56'h10063000000000,  // 2911  r3 = add r6, r0
    56'h240208a000000b,  // 2912  r1 = multiply_short r1, r5  +11
    56'h15820000000740,  // 2913  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2914  f1 = test_negative r1  +2
    56'h08800802000000,  // 2915  r0 = move f1 ? r0 : r1
    56'h10001800000000,  // 2916  r0 = add r3, r0
    56'h5400000000954a,  // 2917  wide = store r0, 10  +10
    56'h24001080000001,  // 2918  r0 = multiply_short r2, r4  +1
    56'h50000000009685,  // 2919  loaded = load wide, 15  +5
    56'h15860800000740,  // 2920  r3 = subtract r1, constant[29]
    56'h0a800000000000,  // 2921  r0 = move loaded
    56'h34020060000002,  // 2922  f1 = test_negative r3  +2
    56'h08821822000000,  // 2923  r1 = move f1 ? r1 : r3
    56'h10020020000003,  // 2924  r1 = add r0, r1  +3
    56'h240210a000000c,  // 2925  r1 = multiply_short r2, r5  +12
    56'h15840000000740,  // 2926  r2 = subtract r0, constant[29]
    56'h34020040000002,  // 2927  f1 = test_negative r2  +2
    56'h08801002000000,  // 2928  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 2929  r0 = add r1, r0
    56'h54000000009689,  // 2930  wide = store r0, 15  +9
    56'h00000000000001,  // 2931  nop  +1
    56'h500000000097c4,  // 2932  loaded = load wide, 20  +4
    56'h15840800000740,  // 2933  r2 = subtract r1, constant[29]
    56'h0a800000000000,  // 2934  r0 = move loaded
    56'h34020040000002,  // 2935  f1 = test_negative r2  +2
    56'h08821022000000,  // 2936  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2937  r0 = add r0, r1
    56'h540000000097c8,  // 2938  wide = store r0, 20  +8
    56'h00000000000001,  // 2939  nop  +1
    56'h50000000009903,  // 2940  loaded = load wide, 25  +3
    56'h00000000000000,  // 2941  nop
    56'h6c00080002efc1,  // 2942  call reduce_wide  +1
    56'h08040000000000   // 2943  r2 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h70001000000001,  // 2944  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000008ecd,  // 2945  loaded = load sum1  +13
    56'h00000000000000,  // 2946  nop
    56'h0ac00000000000,  // 2947  r32 = move loaded
    56'h6c0008000204c1,  // 2948  call bounded  +1
    56'h08040420000000,  // 2949  r2 = move r33
    56'h500000000080cd,  // 2950  loaded = load nonce1  +13
    56'h00000000000000,  // 2951  nop
    56'h0ac00000000000,  // 2952  r32 = move loaded
    56'h6c0008000204c1,  // 2953  call bounded  +1
    56'h10001420000000,  // 2954  r0 = add r2, r33
    56'h15820000000800,  // 2955  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2956  f1 = test_negative r1  +2
    56'h08800802000000,  // 2957  r0 = move f1 ? r0 : r1
    56'h54000000002fce,  // 2958  result1 = store r0  +14
    56'h00000000000001,  // 2959  nop  +1
    56'h50000000002fcd,  // 2960  loaded = load result1  +13
    56'h00000000000000,  // 2961  nop
    56'h0a800000000000,  // 2962  r0 = move loaded
    56'h54000000005f0d,  // 2963  witness = store r0  +13
    56'h50000000003340,  // 2964  loaded = load result1, 14
    56'h00000000000000,  // 2965  nop
    56'h0a800000000000,  // 2966  r0 = move loaded
    56'h54000000006280,  // 2967  witness = store r0, 14
    56'h00000000000001,  // 2968  nop  +1
    56'h50000000008ecd,  // 2969  loaded = load sum1  +13
    56'h00000000000000,  // 2970  nop
    56'h0ac00000000000,  // 2971  r32 = move loaded
    56'h6c0008000204c1,  // 2972  call bounded  +1
    56'h08040420000000,  // 2973  r2 = move r33
    56'h500000000080cd,  // 2974  loaded = load nonce1  +13
    56'h00000000000000,  // 2975  nop
    56'h0ac00000000000,  // 2976  r32 = move loaded
    56'h6c0008000204c1,  // 2977  call bounded  +1
    56'h10001420000000,  // 2978  r0 = add r2, r33
    56'h15820000000800,  // 2979  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2980  f1 = test_negative r1  +2
    56'h08800802000000,  // 2981  r0 = move f1 ? r0 : r1
    56'h54000000002fce,  // 2982  result1 = store r0  +14
    56'h00000000000001,  // 2983  nop  +1
    56'h50000000002fcd,  // 2984  loaded = load result1  +13
    56'h00000000000000,  // 2985  nop
    56'h0a800000000000,  // 2986  r0 = move loaded
    56'h50000000005f0d,  // 2987  loaded = load witness  +13
    56'h00000000000000,  // 2988  nop
    56'h16800000000000,  // 2989  r0 = subtract r0, loaded
    56'h38020000000002,  // 2990  f1 = test_zero r0  +2
    56'h44020820000300,  // 2991  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2992  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2993  report f1, 15
    56'h50000000003340,  // 2994  loaded = load result1, 14
    56'h00000000000000,  // 2995  nop
    56'h0a800000000000,  // 2996  r0 = move loaded
    56'h50000000006280,  // 2997  loaded = load witness, 14
    56'h00000000000000,  // 2998  nop
    56'h16800000000000,  // 2999  r0 = subtract r0, loaded
    56'h38020000000002,  // 3000  f1 = test_zero r0  +2
    56'h44020820000300,  // 3001  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3002  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3003  report f1, 15
    56'h74000060000040,  // 3004  report 1
    56'h6c00080000a201,  // 3005  call scrub  +1
    56'h70001000000001,  // 3006  return  +1
    // reduce_wide
    56'h50000000009885   // 3007  loaded = load wide, 23  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h00000000000000,  // 3008  nop
    56'h0a800000000000,  // 3009  r0 = move loaded
    56'h21800000002440,  // 3010  r0 = multiply r0, constant[145]
    56'h5000000000950d,  // 3011  loaded = load wide, 9  +13
    56'h00000000000017,  // 3012  nop  +23
    56'h15820000000740,  // 3013  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3014  f2 = test_negative r1  +2
    56'h08800804000000,  // 3015  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 3016  r0 = add r0, loaded
    56'h5400000000950e,  // 3017  wide = store r0, 9  +14
    56'h00000000000001,  // 3018  nop  +1
    56'h50000000009745,  // 3019  loaded = load wide, 18  +5
    56'h00000000000000,  // 3020  nop
    56'h0a800000000000,  // 3021  r0 = move loaded
    56'h21800000002440,  // 3022  r0 = multiply r0, constant[145]
    56'h500000000093cd,  // 3023  loaded = load wide, 4  +13
    56'h00000000000017,  // 3024  nop  +23
    56'h15820000000740,  // 3025  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3026  f2 = test_negative r1  +2
    56'h08800804000000,  // 3027  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 3028  r0 = add r0, loaded
    56'h540000000093ce,  // 3029  wide = store r0, 4  +14
    56'h00000000000001,  // 3030  nop  +1
    56'h50000000009644,  // 3031  loaded = load wide, 14  +4
    56'h00000000000000,  // 3032  nop
    56'h0a800000000000,  // 3033  r0 = move loaded
    56'h21800000002440,  // 3034  r0 = multiply r0, constant[145]
    56'h500000000092cd,  // 3035  loaded = load wide  +13
    56'h00000000000017,  // 3036  nop  +23
    56'h15820000000740,  // 3037  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3038  f2 = test_negative r1  +2
    56'h08800804000000,  // 3039  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 3040  r0 = add r0, loaded
    56'h15820000002480,  // 3041  r1 = subtract r0, constant[146]
    56'h34040020000002,  // 3042  f2 = test_negative r1  +2
    56'h08800804000000,  // 3043  r0 = move f2 ? r0 : r1
    56'h15820000000b00,  // 3044  r1 = subtract r0, constant[44]
    56'h34040020000002,  // 3045  f2 = test_negative r1  +2
    56'h08800804000000,  // 3046  r0 = move f2 ? r0 : r1
    56'h15820000000800,  // 3047  r1 = subtract r0, constant[32]
    56'h34040020000002,  // 3048  f2 = test_negative r1  +2
    56'h08800804000000,  // 3049  r0 = move f2 ? r0 : r1
    56'h70000800000001,  // 3050  return  +1
    // doubled
    56'h28034500000000,  // 3051  r1 = square r40
    56'h14094540000010,  // 3052  r4 = subtract r40, r42  +16
    56'h28055540000011,  // 3053  r2 = square r42  +17
    56'h28034d2000000c,  // 3054  r1 = square r41  +12
    56'h10060840000000,  // 3055  r3 = add r1, r2
    56'h14040840000003,  // 3056  r2 = subtract r1, r2  +3
    56'h2802208000000c,  // 3057  r1 = square r4  +12
    56'h10020820000000,  // 3058  r1 = add r1, r1
    56'h14081820000010,  // 3059  r4 = subtract r3, r1  +16
    56'h14021820000000,  // 3060  r1 = subtract r3, r1
    56'h2042202000001a,  // 3061  r33 = multiply r4, r1  +26
    56'h2044184000001a,  // 3062  r34 = multiply r3, r2  +26
    56'h2046206000001a,  // 3063  r35 = multiply r4, r3  +26
    56'h20480840000026,  // 3064  r36 = multiply r1, r2  +38
    56'h70000800000001,  // 3065  return  +1
    // _sum
    56'h258f98000007c0,  // 3066  r7 = multiply_short r51, #39081
    56'h102e39e0000000,  // 3067  r23 = add r7, r15
    56'h103f8620000010,  // 3068  r31 = add r48, r49  +16
    56'h201e3e0000001a,  // 3069  r15 = multiply r7, r48  +26
    56'h202e7e2000001a,  // 3070  r23 = multiply r15, r49  +26
    56'h203ebbe000000b   // 3071  r31 = multiply r23, r31  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [1007:0] Instructions48 = {
    56'h144ab9e000000e,  // 3072  r37 = subtract r23, r15  +14
    56'h200f764000000b,  // 3073  r7 = multiply r46, r50  +11
    56'h141ef9e0000000,  // 3074  r15 = subtract r31, r15
    56'h141e7ae000000d,  // 3075  r15 = subtract r15, r23  +13
    56'h202f78e0000026,  // 3076  r23 = multiply r47, r7  +38
    56'h103e3ae0000000,  // 3077  r31 = add r7, r23
    56'h140e3ae0000000,  // 3078  r7 = subtract r7, r23
    56'h202e7be000001a,  // 3079  r23 = multiply r15, r31  +26
    56'h203e3ca000001a,  // 3080  r31 = multiply r7, r37  +26
    56'h204af8e000001a,  // 3081  r37 = multiply r31, r7  +26
    56'h204c7ca0000026,  // 3082  r38 = multiply r15, r37  +38
    56'h70000800000001,  // 3083  return  +1
    // _begin_challenge
    56'h6c000800011541,  // 3084  call begin_hash  +1
    56'h58020000000e40,  // 3085  c1 = count 57
    56'h7800092000b002,  // 3086  absorb c1, result0  +2
    56'h58020000000e40,  // 3087  c1 = count 57
    56'h78000920035702,  // 3088  absorb c1, own_public  +2
    56'h70001800000001   // 3089  return  +1
  };
  karat_rom_page #(.Width(56), .Words(18), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [28927:0] Constants0 = {
    452'h49dcbc5c6c0cce2c1419a17226f929ea255a09cf4e0891c693fda4be70c74cc301b7bdf1515dd8ba21aee1798949e120e2ce42ac48ba7f30,  // 0
    452'h20da15621953a323a58a17d226879a696e54388d690753cea1a4bffa38ec916a57b108db485de9136d4d8c1e6ff999768658f07a037dacc4,  // 1
    452'h3c236422354600fe6763defcc1503737e4ed89e262d0de3ec1e552020f2a56fe3b9e1e012d021072598c3c2821e18268bb8fb8339c0d1216,  // 2
    452'hae091aab77f395b453e74acb14787561ee5bf29a9bb2e52f7a15811e5c5c28d162c6dc6f0ece59cbdf56ef05e6f727ddb32203717e119a9b,  // 3
    452'hb9f4d7085fef6a16d83f7cc3981528af85ad1dd4728c5e914932514c15b8996b447edabe2e1112de5938e409f3487c7a10dbdb49fba3b342,  // 4
    452'h7c69c90ee7b5d08c1f3ea030805e990b7ebcc90e1a52b46c284197854ea4da5fc29181efa8dd25bba0244587ba0b02cfa97665dbdcb7f8c3,  // 5
    452'h99818f7c28e1734529633fb41f2691192b70f85e4bf38a04ad3edf90e785c1cb2440d4aca42155181d8de5fe9c538797a5dabd1750c8761d,  // 6
    452'hd99a14a728de5b798ebea9b989a6142ecdca6e1eb9a1e5c8c8b66dc47eeb04159ba0d971580590b3705ea2d4d531416b9ae101395b4f621b,  // 7
    452'hd49077e4accde527164b33a5de021b979cb7c02f0457d845c90dc3227b8a5bc1c0d8f97ea1ca9472b5d444285d0d4f5b32e236f86de51839,  // 8
    452'h4dd13bba92ca3c03ff7344560bbe52e7646321065845849c23a3fd49d7e2dc4cad1da346c255a6c7b42fb94c4febebb2d17e441cc3d41ea7,  // 9
    452'hb555b9721f630ccb05fc466de4c74d3d2781e69eca88e1b040844f04cab39fd946f91c688fa42402bb38fb9c3e61231017020b219b4396e1,  // 10
    452'h5b2c508c359e9fa5a49b82c28a4270f02c4688635ac432a3b08b436d87de84dd6969c14155e09989681b5a446700deed850772578eaf94fa,  // 11
    452'h9f180205f0299566bb4c04d09f8d86b71532fb480e3f4f49978a37ec490624e89ee8b68146f93e65f50854c34bd1f03a5bb6b2700ea6a5fe,  // 12
    452'h38b6c43413b8e7ae2c6a56d01beddb03276f39cb18f9039e41f2edb189bf3861431d851932882525fb38a1948b04e2ed438e018bfaafbee4,  // 13
    452'hee99e28bd7a9458cfd55b60c0817548be1da3f5ad4d7f2bf62c74a175edcf39e17a4516862f531bccc3121c0721e66a43eda06f9ddfbabb2,  // 14
    452'he112a374625bac122195529340eb2d1994bc3a53213bf05c0cc6304a2ed43e59bda4ff0599fa327db0dbf533aabbfb3d495eb42a37e77061,  // 15
    452'he946798768a7489bd7cf244a7d94e714aa98d44359a8e43a3dbe2a5b25ef3efb96065e998c91fa7c9a87973f122835bb8655c23358d43dab,  // 16
    452'ha684a1cf1edae05456e8b0df439421eb5b6d3cf8d5b1f51a8677dab23be753ecd54728abcb5f96bb4b0ef1f1fb1fea1dbae96dd757a6057a,  // 17
    452'hafbe4d3c6fd3258916be948927f463843e4d8188dfe73a2ad1cf0169d30f955e6d1b5124287bb910c657235cca65ae4de821c74ea6ba5d36,  // 18
    452'hb102d31bffa05ea1f968ec6cfec0b38abe116fc4cbccb40c448bbbb0ac106292d63ddc9a02720a94aa73819ade4743c82089bdcadae9da2c,  // 19
    452'ha7652bef6487265df96610882e546e0539527753545fd7a62105acfc5dd4f95b43e1f47f1a3430f28097d5c02f18390a4a010888112ada16,  // 20
    452'h5814d7a94e1d608b87a587aaf3db9579c5e6018b87698f911ee876232362fee0daaa9fd3d7b0739538fa3a6c13a6ed96049436a05c982421,  // 21
    452'hbf29d0f75bb130b53f4c9f9edff2fb2e0a5e34e456ba2f6e55f2d09435070100f835bfdcd85875caea7d4ad2541a00f672bd076f06b741e6,  // 22
    452'ha8a8ef7998b24e993571328e192bb2f0106b6a5649a10477c0bdceec7c5e82e48074910d823868ca3b52a0c3ee0eac237a424d7bd16ed8d2,  // 23
    452'h0,  // 24
    452'h100,  // 25
    452'h1,  // 26
    452'h5,  // 27
    452'h262a6,  // 28
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 29
    452'h4c54c,  // 30
    452'h98a9,  // 31
    452'h3fffffffffffffffffffffffffffffffffffffffffffffffffffffff7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f3,  // 32
    452'hff,  // 33
    452'h3834346445676953,  // 34
    452'h80,  // 35
    452'h20000000000000000000000000000000000000000000000000000000c4d0ca215989b71179beae27cddcdc542b57a9004acadc23fefb9893,  // 36
    452'h44a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 37
    452'hcd77058eec492d9,  // 38
    452'h100000000000000000000000000000000,  // 39
    452'hbb58da4085b309ca37163d548de30a4aad6113cc,  // 40
    452'hfffffffffffffffffffffffdf3288fa7113b6d26,  // 41
    452'hffffffffffffffffffffffffffffffff,  // 42
    452'h100000000000000000000000000000000000000000000000000000000,  // 43
    452'h7ffffffffffffffffffffffffffffffffffffffffffffffffffffffef99447d3889db6935dac6d2042d984e51b8b1eaa46f1852556b089e6,  // 44
    452'haed63690216cc2728dc58f552378c292ab5844f3,  // 45
    452'hffffffffffffffffffffffff7cca23e9c44edb49,  // 46
    452'h3fffffffffffffffffffffffffffffff,  // 47
    452'h1762496ca25392dfbd267b1ae474e155b90e7adaa94f761c1a01549ccc20ff7b69f1e04027cdad1e18280cea8be2ae0efdb798da5dcd9183,  // 48
    452'h4fc1cbc2eed6cd71cb87fdbb5d9d69233631d602198d0798a40769d476fb3669e0b78f5b94ecd62b85e8c190363a7a84cb34666e3ba388f,  // 49
    452'h9842f9f4202b530099e886a9f8edcb56a1958cac33d35dd9ceed893b7d6ea257498513f13864c0898c6bd681a3b7997cd0693402b8e6833,  // 50
    452'hd326e70a1df630c40f88e4ceb12f935a422812993cc45872dc89c84387947663d12247f83ad1ebba891a57977ff4101b903ad579faae9f74,  // 51
    452'h17ffbe79ae49fed72deb8ae0ea4bcefe490ec2336a823d9a87cfb6f753b28cd5d7be1aa2d0d11c90248a1300d7e5c104e7ff9a7c556c2ad3,  // 52
    452'h76be233a69d57f6613e928dfb66e0e8ebaa258b266abcb8de6b162c5029bed1ef212957f0212bc7bd4cb489c19602fa2ba6eb8f90e9bf64a,  // 53
    452'h15e690323d548cf0c0f659f96423531377233453b09ffe452a298b2fa9fca4df03a8f472402920fede82daaf5424c7410c8b0fb7d71a6729,  // 54
    452'hfd9ffcf19e4c75040fd9f3fb453c17e1b5e66218f01548003349f4fd4be01e81c6e7ab84e365686a3a66237b41486ff989284b1f627e2348,  // 55
    452'h78150e90625af2d250fa65cfc051c7553f76e5d6bb9f5474349f0aa492ff025d48e3206085eb806412e40a5e258ee6d05efe14e3d045f402,  // 56
    452'hf5d325b82d185e24427152b23aa4825c2a92a11d0e7423a5599a537e657aa81c6053440757428e78615bff136ac61ab919c400b8c259fe53,  // 57
    452'h918b67235bbc1f9d08a916ed043ce8e4a2bb22dd44bb3cced7a7ebc423aebd90ee6fc3211492c26e76f1fc1f0cd9346de883c42cebe97edc,  // 58
    452'hba05860f2d0003acf4795c59e3be198ef87da45e2119a24ee4f939b79449b6fbb3f06926f0384aea1d265b7772733ed6fc88333a6fd307f4,  // 59
    452'hcdf7ccb8fe11061150a6f8d620ab5ff886973efe476c58f10b5b172a4db8a67056e7de5f368e23e782c3b1a65371c3f145cd11a1e02d7d66,  // 60
    452'h84d6175e8228bb6f73af2f6313ebc0f0b921de5db8de1ed44719b1dcd118d4693283207da3f082d0605ad114cab7fd9f9ca9f0c7086b8011,  // 61
    452'h9cc85c04d01bb2ce009d4da93ea9540d3d800d63c4a2361139f8ef4313da90619180320b9ed42bc360fe3233195482c147bc9846cc1fa3b2,  // 62
    452'h321e67cf56beb75a10f7a985e255dcb745485202dc5fd734cc6d1799cdf535fd3ac881fc779af8fd636da8d4eef4e94c73527cc8c462fdd1   // 63
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[0])
  );

  localparam logic [28927:0] Constants1 = {
    452'hb985465e2069fede8749858edf01bab065e34f218a3742a2b4bc958765bd27f0b7c8212d93d3403f8d408c801fc7669d8b17bd32af65a30e,  // 64
    452'hb6832f3c665acd25ad4f27762c4bdab055f392433ea31a5aabe69a62fb55ac38ebc6c8592bc0576b0444e8d4f5094c39a20b1768a0ecfca3,  // 65
    452'h79c29b483385e2eca52d01885ca6d356cb84de8e75e43faa6c8c8ac64a0e988c7ed0dd03833d4945d442624780ef6ae43f7ba7de8576478b,  // 66
    452'hd9133c0d3fbda10109362509127b9abd4a85ec933c09c550d6f2f3152c0b198be859170c7e46e76610123ae8046cafc7f3d652f06cd0c263,  // 67
    452'h4af844924dc40d9079ebec35c40808a2552ce64283b4c8182c0a700d126b584c6e1392a0fe140aeb0d80475718f6805ded57e1bb31dd14ce,  // 68
    452'h1de5aa4b5d27efba9e9bd13408e83ddf3c6bdebebc0aa3cbdb93afd6d6f85568cb7ef8bc46f8c5775d21bae69c7a865bc85eb9f1cc40bd9f,  // 69
    452'hc55aa99f5f8db5d83f5f1764a7a7fc7d02cc1fc513bf555d6494cd2345ab8202e45020168432fb181a334f22b51111fdd21e1e7a394810ad,  // 70
    452'h5a082500b650993d0b539bbb9fa8cb687eaebf0f7fcfc9584b6d473d9db48d44a1ad5cd85fb6b5fd77b2821869c5a43448730790c5f147b3,  // 71
    452'h85d9d651f7002a762c641b774150e0cfe97e6e4805a2ef7d82cb46875bfa8c45cde81622fb61dee683ad4f57cfaddec7f2d25a2c27d351a5,  // 72
    452'heabf79fea949ea41ed6015ce6c3051f258e5263217f8db5002cee8e622eb4a0426557c8340d9699defa9603521f41d2dce5dbca95513fe8c,  // 73
    452'h2c10e918aa7550d7d6d214c4daac916b7f3d10c44a5cf5296e9a5710b99cf647f2a9b0f410a32d176bfefd146f1acf9833f3fa806a5e4b23,  // 74
    452'hf655284f47301ba877454754f8d3c35ca71696ab702072737091091a15d8ba94d9ac0259f9f25fa9a2436fed7721b327aceeb2be7d113d7f,  // 75
    452'hf0f76fd9be0b0260a1ec2acfbca08dba5d3aa94d8f2e205f6108aa5b2476bcedbaf6350bc4a61178f9d2b6d739bf70e5ef2ec1cce499a47a,  // 76
    452'ha2dc1bda7c1cf524fa5f7b5be317fd33901ef7b429e76243871aab337891a495529f17fd0b6f5b4718bf13c784992dab758d83dcae962bb8,  // 77
    452'hdfcf13ab840701937c9e85923f994c7c6dd78ba65274e204dfb29bbaed2ff1c564dc8123aba179650ba4055f23ed198323cb3092ca573576,  // 78
    452'ha91751849a885946eb5b6e1542c875f003550cd992104c125f10e40b626e5882919a142ddb5c9be00e7f6af5a078e965fdb680497af641b4,  // 79
    452'h5010550d38ad96f7454f5a571d35ba267c84c9e9f5d965098094b173097cec6c6b47d439ff80a75cac9181a8a0d26a626ecaea28af1d88e1,  // 80
    452'hd9c55a2b79ff8a4b8dd21e2011713ca0dad0c6d9736c2d78c8b8e8b1aad8acb580327ee3a33d0f70821186d7b54c4a5f13f7fcc56b5aec29,  // 81
    452'h84e9ea6a0c6629ebff9ef9d4aada4a432fe4214e5e1ff8de11340e3a1da502981262e0f08b5e25f46743802fd516fda3724bda0dc9e9ba00,  // 82
    452'h1f5456e0ce820708c6bfb5320e30849efd1a60b7d8041758579351d0b4bf7eb1b48deea815410569bff7e0c87a46101ab559f228d75896ef,  // 83
    452'h9dbe7db6d6149bbfd5b69861bfcf098077cd25705a84dd63d0c1e48f42f97e123784018574565cda709b67c7be9e0f0d479b44073dfc61d3,  // 84
    452'hb73b423b494bacd5dafc77e5737d82ee8623817d57b915baff7ff6b00fcbaacfb1b2df367c9f42ebacaef5987ec5f7e3c1164ac211456d1c,  // 85
    452'hd3e1e7d311c813af904164ae341b9b4ee9f990cb2010fd271094d5269d97c00e741a5c0395f094cf79937183d6da31585f6fd891012a68bf,  // 86
    452'hcf2dcd0c8391ac41d1305cb2d409c127ac7c27b1e294c30762066ab488de9468c28981e52ae5ce2e11e7811d3ece8893ae2683d157f90ed4,  // 87
    452'h9efb6b3baaedbe8624649dad926992c0dceb2457fd206dd5447e78bd5566de76f23fb22b02b86b3c842148e7b58275e28f0df16bbf9cb057,  // 88
    452'ha2f20870be61c206516cf97ee1a963ef9f0096061175b8761332fde413af42b218676305ef6b5656ec39d7d04eb99a014e4781d617b4fbf1,  // 89
    452'hd884bb3f32b2dca19eceee84f1de0c75f5da26ccba6e5e20873baae99d8bc6c5b0be65f765c67b6059d0e41445798e91543b9c7fe5646949,  // 90
    452'h6aa14d7c5f963ff8f98ae206149ce6e1092c8bdba38efe32844599643c9693633adeeaa0791de76c43accf32d3810805413c4837db00d164,  // 91
    452'h261d7b06912a11f3b6574fee96bb6cd1d114625fcc7d6c4a98182de842cc7ade38a047d830d8216b7bad297f7e0d5632fd18af3b33f25cd2,  // 92
    452'hff00b5aeda42752f1856413907dd30abebe03b695798dcbf70a38abd2bc38262cc56e8367922b422990ed68a541756a664ff70f4169ddc5e,  // 93
    452'h208454dfe883999b89881963b8e2dee05b442051fdfaea231dd3b2ef8cef6395852220148c057e70911cf728b644162f924606e68900d588,  // 94
    452'ha41e0b92d9fdd066d7a658ad9c5b708c5fd2f06e99bf1e3706be163f23ca9e9a70ebb211ed4a4ebcb488916d6699f2d80127f33145631c71,  // 95
    452'h5fa2c9596e64caa5c3b9541b54838dda9da66fd9c20b76371583e54dce02c19d12d6660f5ab60cd4c923a2ac0c46aeee335f8202be0c2f9f,  // 96
    452'hcbc5367f327c1ebadf0eb910e06398f58662a0f527dcd3f5cace0ba60a902e313e8894f32beea33ae719efad49da536701943e0c1f5c88fc,  // 97
    452'hee51de514f6a281675f09034371a0d4cf3b11d645f29d2a708e62db3fa2280e9e08ed4aa16116d6bbd1c247d8a9d201f070b68a4d383aae5,  // 98
    452'h58947cd38e4cfec57da0f44589de5c6c5646f23cb690e95eb560897813c4d85ecb3ee5fc1f3bc5f3ed29b02751ef52e765e808386b0decaa,  // 99
    452'hff4ec41dbcd870067144f29637bcb1a33f12784daff3e5ba085c93e8c9abead7493a1fd671b4d78f1b5251bb56bf5daef8846184ef2a8b43,  // 100
    452'h5f194d092a5b2741f005f1763dcd1be857120d882a5a7ee58505f0650ef043b8be4347cc807586877cf0552c9f27a6aa417548b3202a903c,  // 101
    452'h57e756da965e340ba1dbd890853023bd689ccced24837bdd9b9d2108512bcfd0d420b8f7f3707456303c0491e63f216906ef87ca0fff2419,  // 102
    452'heace2e76fbed26ce43063d575f86a12c664abc5ab88bc696d3535b41e695ecac4ff47de52b0e818e9a0f15ec675955a88b93f341f3187446,  // 103
    452'hdc0e56a7d3e9cdc2c3dfcdab781aa950e0d205bfcd6ee1b5593b635f017eedfda5ae75ec3f3a3c2d179ff97fa300c9de984608b5bd78681f,  // 104
    452'h379c1ff7e187bbcfaa26626d2c677501880233a6228c88dd9d564b7f9bf95f6cd13cb98cb6ce0beaa45816ce72d17318b16ed019fc10e87,  // 105
    452'hd33cd23b024daf1e79ff0b6e52d7fe73f1142ed17f69c05cc8ace8b76f545a960156e20888fcbcbd9367d2ea5b5ce1fde315397485f71a34,  // 106
    452'hbd1f9a226ee8bc9c092304a3c6e37e0b2798d88bd997c999299d10d8d0741d9bf11e3e51fe9c42f0be6a968b24b455fce6c7c7dff43c0e48,  // 107
    452'hcf9eee3ae755bc53bc37f0e908e5f220624072463ee2d7616e31f308e9b0b4b5b87aa51520fa2a6f3972cac526e3f42cfee98471ca31b038,  // 108
    452'h9d013f0eeb241ce31b8bedee9f2105db2ff886a8403a9a78d24d47ccc85b32ee74d5d27c420b8cbf3c82d76b26184302f1c3267d7e45ac99,  // 109
    452'h437016b70e93b655a602e885e25f872dd75530722630e6b8abd4a0ce44d737c690013216669dd8b485e1683e0f042fb6b9cdf6dfdbd25c84,  // 110
    452'h6710e640996d045aa55c9539ff149a77e2d808fe8b0bab5e9ea8b97701141333325bb37ca279864a81197bf1930bb4118723a283b1196154,  // 111
    452'hc6fabbd3c1c20f4075903008067e0ee16d8b72da6ec20df36821ae5a126e21dcc85d267d3fa5fa722e94993bbd119721d5bb392d6bd085c3,  // 112
    452'h683a8698e5d82fbe84159ddecb15ed4e0e102cf5afea623f060bba4a271631553fc6289bcc982567d9b7e3a0d549e7456d88b9799485f21f,  // 113
    452'h91a4b5d171549117ddab49eb7c073b2eba7019ed1014329810a1d764d4308ffd418b27c7915bc82a7fcb1dcff76067fd017530c64063258,  // 114
    452'hbcb2ca0d6f97fe4228b19e62989d1c1ae526a7968cf7b2f1a7d7bb1a0b95fa951655540e51e9457a1d36c6feff0bac8d1b79b924b04e8f9c,  // 115
    452'h93d36676bf9b82ff31bf5adad52439726b32a776a54c2302150af7256885c7f5a4dd9d7de1cc06610aae124729fcef507f2f2ae7467cb05c,  // 116
    452'he9f0e9c162e4817966665f05112b03b046424a27f728e140e156a3eae5bf2c13377126ce63f45d5f01ebff9b29057ddb2fad0acfa990704d,  // 117
    452'hd5accd79072d94d8a2e924162c78886ee456ce2d379a8535aab7466c02b3f09f55ab5e979ba97bcfe5c03adcf328780f5c26893d2c1aeff2,  // 118
    452'hd1002d05a1e5b12fe6bfb92efeb7cefc39e1f36366d340b96d8e936086d227f58ce0812bbe2ad5ed2b8487387f5deb39e961463c96bd9e8d,  // 119
    452'hc127f915143d3b27aca3ee7233ede01ee8807c95e2323577ce6fb9bf593cd22d967b8b3136651c6202c46f67e2be227ba940f9f769bea10a,  // 120
    452'h4513750363970d19e557d83c72e8e40b5c107a1e83abf2adb19a5b90a61745a3e523f60b6f0b4573ad00a17da84759c66ac723b6a7b6e9e6,  // 121
    452'hf53bf0572a97bacc5f29bb157e86feeee06f92092739fc51891f35395730459e2a83f92573e420e4142b0e0c028e3ded7d9332c7516e4375,  // 122
    452'h721fcea33f9da381c04d6160c3dee62762018a895e108463415c45a8590cceda3cb2f344fd1a8be6cbf537d9d06a6468b7246a3ce7efbfa3,  // 123
    452'he6e20a4f3e4becd0dd08006b17daefcf4a79c605a9317b5a137c46a0c2230db6b48b02be94d913fc13402b35220818fc25d42189cb59ef90,  // 124
    452'h14536e1d59952ba127e6d22c2ec39d5aaed32cb869c7cf41c9ea5ce02eadf779700891e5fc6cb067445579a210609aa3fe779e9f151afeb3,  // 125
    452'he18104ee6cb0cb7f38faaeff85275f6731418dbe4f657e64bd63c3e7b6e4a61d6cccfc1b3697d4b90283e9e8db244ee31750ed552fbceff5,  // 126
    452'hc82fec83ed26617f9cc13dc8a04a23d6fb5b9fe4b000cbddd34e4f456e1e5f7d57dab17b8e140cf4aaa7373a4f3d92d9de3c31c3610cf563   // 127
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants1)) u_constants1 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[1])
  );

  localparam logic [8587:0] Constants2 = {
    452'h677b85e19a0b5f4149ffb5091fabbedd375ab1939848a47c8006a94ea37df1aa9f285c9caf66a81a315cb0d087e7d6a33b4db60cd85ac437,  // 128
    452'hd4e767ace251ef69c0bc8590796b3f7a827cc639213cffe889bd4599ee51be1aaa4e577f2f207136d388d76f077ccfc9cee7c0a3354c6de0,  // 129
    452'h6a4c67362072f7fae609d4274b9abca505dccc6206d98f47027d3aea8e2aff1421f3f82d3ac277a1db70d5e02eefe28c357ba13e6c032a67,  // 130
    452'he978f997cdf4568030c522ec18d7f5db71f668dd69e6c20aa8bfab8fb83a433dd298884ec21da1d882b51199f5f4757ada89cfc169a24d49,  // 131
    452'hc54fc68e5c40d54ef982b98be160d8ff767a11cc466065cf25689cf6253f252f94aaa1819dee1f45794831b126a739e5f8ffdb808fed86f6,  // 132
    452'hce6a05bd8dba6e377737ff644b38b99531b24235d98e7db3ea0380988fc60edd70b3b1723dda644d48cf7f17a27555b4ec1b90a5f5c220f8,  // 133
    452'h5df9a9e07c4d533960dc2d5c0db6ea21ae72024b89b13f92b477a25817f9d727ef8baa4752a6eebd777c217e51a3734f14e0c0a5b55198c2,  // 134
    452'hea4a5cc5c4da7258340baa2e88eda5b8e9bbb6ab6c04172c3de428916dd1597eaa3c003fdc82cb73221dff66b3669002e0983ce5b5adae9,  // 135
    452'h7c419bf283d007064197a510efe382dc3a52f8a6680dcc1ab26ed98237f9e8f47f45e59be6fe4eb4084b6b789421dd0bb3b3eb5e6323f513,  // 136
    452'h12b51da8146beb64648ee69927e002f835a4f427881ea28a61a2a65fe2d129fa3c19b2d4e73d05b94d0986c06885882b185b873f34bcd388,  // 137
    452'h7a7a7c3f53db6e611f31113afde601a484ca0cf5b5d53c4e94fe7bc7e9cc220b829f930d2c1512b7af82e151c57e37a23200719ab76a8d7a,  // 138
    452'h91b6422af70701b7d7a25b8ba9d0517b36db92c3c19db53d09ac024bf8b54f7325af16db529a421cf26ff650be7c6c0dabe3483275c2aa3e,  // 139
    452'hc49f0180518dbcd27015dd1b20b694402352171e00a33a5b3ae6e0f2a5220fc4599d99175a16a6749b3530e1ecee6d2d684e5034f1bceb9d,  // 140
    452'he1a344d047830488d215bd326b0323f9b322f9231a9282d73e245332af5dd062f9ef8e000372de94a902b9bbc360cc3e85bc0dda1bb5f2d7,  // 141
    452'h39b409c8c3407b1ddea90e33145a39063844e983eaea268f20b9d820fe91e30dc5ca09a19fe171f3198c7fe54e67d8f006a83969f9d0a4a9,  // 142
    452'hb86cab5f9b58e19578be7610b87ef2e10d18a33a471432787b80589647c6ff359e2257051bd92961cdbd7d3d928153c9ad3250f52b6a5bb5,  // 143
    452'hc8a670cc6c514ec54d26aaaf862ecd31e1d782f7bc240e5fdc72c1920e86e3bdfbf9c132c4ef4df164fe8da5b189c570f310875f2b9ffc,  // 144
    452'h20cd77058eec492d944a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 145
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffdf3288fa7113b6d26bb58da4085b309ca37163d548de30a4aad6113cc   // 146
  };
  karat_rom_page #(.Width(452), .Words(19), .AddressBits(6), .Contents(Constants2)) u_constants2 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[2])
  );
endmodule
