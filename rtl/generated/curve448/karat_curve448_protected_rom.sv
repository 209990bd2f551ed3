// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected curve448 core, in pages of 64 words. "+n" marks n more cycles.
module karat_curve448_protected_rom (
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
    56'h6c000000008f41,  //   13  call keygen  +1
    56'h7c000000000001,  //   14  halt  +1
    // ed448_sign
    56'h58020000000500,  //   15  c1 = count 20
    56'h78000a2000002c,  //   16  random = seed c1  +44
    56'h6c00080000a141,  //   17  call scrub  +1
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
    56'h6c00000000bb41,  //   29  call _sign  +1
    56'h7c000000000001,  //   30  halt  +1
    // ed448_verify
    56'h740000000001c0,  //   31  report 7
    56'h6c0008000103c1,  //   32  call prepare  +1
    56'h6c000800011481,  //   33  call begin_hash  +1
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
    56'h6c000000011781,  //   71  call decide  +1
    56'h44021000000300,  //   72  f1 = logic f2, 12
    56'h6c000000011781,  //   73  call decide  +1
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
    56'h6c00080000a141,  //   84  call scrub  +1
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
    56'h6c00000000bb41,  //  114  call _sign  +1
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
    56'h6c000000008f41,  //  172  call keygen  +1
    56'h50000000002c0d,  //  173  loaded = load result0  +13
    56'h00000000000000,  //  174  nop
    56'h0a800000000000,  //  175  r0 = move loaded
    56'h5400000000500d,  //  176  first_result0 = store r0  +13
    56'h50000000002f80,  //  177  loaded = load result0, 14
    56'h00000000000000,  //  178  nop
    56'h0a800000000000,  //  179  r0 = move loaded
    56'h54000000005380,  //  180  first_result0 = store r0, 14
    56'h00000000000001,  //  181  nop  +1
    56'h6c000000008f41,  //  182  call keygen  +1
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
    56'h6c000000019281,  //  221  call clear_working_values  +1
    56'h74000000000140,  //  222  report 5
    56'h7c000000000001,  //  223  halt  +1
    // zeroize
    56'h6c000000019281,  //  224  call clear_working_values  +1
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
    56'h6c00080000a141,  //  262  call scrub  +1
    56'h6c00080001bb01,  //  263  call has_small_order  +1
    56'h44021000000300,  //  264  f1 = logic f2, 12
    56'h6c00080001bb01,  //  265  call has_small_order  +1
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
    56'h20020800000005,  //  294  r1 = multiply r1, r0  +5
    56'h11820800000680,  //  295  r1 = add r1, #1
    56'h20000800000005,  //  296  r0 = multiply r1, r0  +5
    56'h6c00080001be01,  //  297  call root_power  +1
    56'h08000020000000,  //  298  r0 = move r1
    56'h500000000053cd,  //  299  loaded = load ladder_u  +13
    56'h28040000000000,  //  300  r2 = square r0
    56'h0a820000000000,  //  301  r1 = move loaded
    56'h11840800000700,  //  302  r2 = add r1, #156326
    56'h20061020000005,  //  303  r3 = multiply r2, r1  +5
    56'h11861800000680,  //  304  r3 = add r3, #1
    56'h20021820000005,  //  305  r1 = multiply r3, r1  +5
    56'h20021020000005,  //  306  r1 = multiply r2, r1  +5
    56'h11840800000680,  //  307  r2 = add r1, #1
    56'h25821000000680,  //  308  r1 = multiply_short r2, #1
    56'h15820800000680,  //  309  r1 = subtract r1, #1
    56'h25860800000683,  //  310  r3 = multiply_short r1, #1  +3
    56'h15840800000740,  //  311  r2 = subtract r1, constant[29]
    56'h34040040000000,  //  312  f2 = test_negative r2
    56'h15881800000740,  //  313  r4 = subtract r3, constant[29]
    56'h34040080000000,  //  314  f2 = test_negative r4
    56'h08821024000000,  //  315  r1 = move f2 ? r1 : r2
    56'h38040020000000,  //  316  f2 = test_zero r1
    56'h08822064000000,  //  317  r1 = move f2 ? r3 : r4
    56'h38060020000002,  //  318  f3 = test_zero r1  +2
    56'h44061060000180   //  319  f3 = logic f2, f3, 6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h44061860000300,  //  320  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  321  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  322  report f3, 15
    56'h500000000053cd,  //  323  loaded = load ladder_u  +13
    56'h28020000000000,  //  324  r1 = square r0
    56'h0a800000000000,  //  325  r0 = move loaded
    56'h11820000000700,  //  326  r1 = add r0, #156326
    56'h20040800000005,  //  327  r2 = multiply r1, r0  +5
    56'h11841000000680,  //  328  r2 = add r2, #1
    56'h20001000000005,  //  329  r0 = multiply r2, r0  +5
    56'h20000800000005,  //  330  r0 = multiply r1, r0  +5
    56'h11820000000680,  //  331  r1 = add r0, #1
    56'h25800800000680,  //  332  r0 = multiply_short r1, #1
    56'h15800000000680,  //  333  r0 = subtract r0, #1
    56'h25840000000683,  //  334  r2 = multiply_short r0, #1  +3
    56'h15820000000740,  //  335  r1 = subtract r0, constant[29]
    56'h34060020000000,  //  336  f3 = test_negative r1
    56'h15861000000740,  //  337  r3 = subtract r2, constant[29]
    56'h34060060000000,  //  338  f3 = test_negative r3
    56'h08800806000000,  //  339  r0 = move f3 ? r0 : r1
    56'h38060000000000,  //  340  f3 = test_zero r0
    56'h08801846000000,  //  341  r0 = move f3 ? r2 : r3
    56'h38080000000002,  //  342  f4 = test_zero r0  +2
    56'h44081880000180,  //  343  f4 = logic f3, f4, 6
    56'h44082080000300,  //  344  f4 = logic f4, f4, 12
    56'h440820800000c0,  //  345  f4 = logic f4, f4, 3
    56'h740000080003c0,  //  346  report f4, 15
    56'h44061060000180,  //  347  f3 = logic f2, f3, 6
    56'h440618600000c0,  //  348  f3 = logic f3, f3, 3
    56'h44061860000300,  //  349  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  350  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  351  report f3, 15
    56'h58020000000800,  //  352  c1 = count 32
    56'h78000a00015d02,  //  353  factor = entropy c1  +2
    56'h44061000000300,  //  354  f3 = logic f2, 12
    56'h6c00080001ce41,  //  355  call _multiple_of_order  +1
    56'h5000000000594d,  //  356  loaded = load blinded  +13
    56'h00000000000000,  //  357  nop
    56'h0a800000000000,  //  358  r0 = move loaded
    56'h54000000005f0d,  //  359  witness = store r0  +13
    56'h50000000005cc8,  //  360  loaded = load blinded, 14  +8
    56'h00000000000000,  //  361  nop
    56'h0a800000000000,  //  362  r0 = move loaded
    56'h54000000006288,  //  363  witness = store r0, 14  +8
    56'h00000000000001,  //  364  nop  +1
    56'h44061000000300,  //  365  f3 = logic f2, 12
    56'h6c00080001ce41,  //  366  call _multiple_of_order  +1
    56'h5000000000594d,  //  367  loaded = load blinded  +13
    56'h00000000000000,  //  368  nop
    56'h0a800000000000,  //  369  r0 = move loaded
    56'h50000000005f0d,  //  370  loaded = load witness  +13
    56'h00000000000000,  //  371  nop
    56'h16800000000000,  //  372  r0 = subtract r0, loaded
    56'h38040000000002,  //  373  f2 = test_zero r0  +2
    56'h44041040000300,  //  374  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  375  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  376  report f2, 15
    56'h50000000005cc8,  //  377  loaded = load blinded, 14  +8
    56'h00000000000000,  //  378  nop
    56'h0a800000000000,  //  379  r0 = move loaded
    56'h50000000006288,  //  380  loaded = load witness, 14  +8
    56'h00000000000000,  //  381  nop
    56'h16800000000000,  //  382  r0 = subtract r0, loaded
    56'h38040000000002   //  383  f2 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h44041040000300,  //  384  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  385  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  386  report f2, 15
    56'h58020000000f00,  //  387  c1 = count 60
    56'h78000b00030002,  //  388  key = refresh c1  +2
    56'h58020000001700,  //  389  c1 = count 92
    56'h78000b60016502,  //  390  blinded = add_clamped c1  +2
    56'h0b000000000000,  //  391  r0 = move random
    56'h11880000000680,  //  392  r4 = add r0, #1
    56'h10002080000000,  //  393  r0 = add r4, r4
    56'h10000000000000,  //  394  r0 = add r0, r0
    56'h10000000000000,  //  395  r0 = add r0, r0
    56'h10000080000000,  //  396  r0 = add r0, r4
    56'h10000000000000,  //  397  r0 = add r0, r0
    56'h10000080000000,  //  398  r0 = add r0, r4
    56'h10000000000000,  //  399  r0 = add r0, r0
    56'h10000000000000,  //  400  r0 = add r0, r0
    56'h10000000000000,  //  401  r0 = add r0, r0
    56'h10000000000000,  //  402  r0 = add r0, r0
    56'h10000080000000,  //  403  r0 = add r0, r4
    56'h10000000000000,  //  404  r0 = add r0, r0
    56'h10000000000000,  //  405  r0 = add r0, r0
    56'h10000080000000,  //  406  r0 = add r0, r4
    56'h10000000000000,  //  407  r0 = add r0, r0
    56'h10000000000000,  //  408  r0 = add r0, r0
    56'h10000080000000,  //  409  r0 = add r0, r4
    56'h10000000000000,  //  410  r0 = add r0, r0
    56'h10000000000000,  //  411  r0 = add r0, r0
    56'h10000000000000,  //  412  r0 = add r0, r0
    56'h100a0080000000,  //  413  r5 = add r0, r4
    56'h500000000053cd,  //  414  loaded = load ladder_u  +13
    56'h0b000000000000,  //  415  r0 = move random
    56'h0a820000000000,  //  416  r1 = move loaded
    56'h240e0880000000,  //  417  r7 = multiply_short r1, r4
    56'h11800000000680,  //  418  r0 = add r0, #1
    56'h098c0000000601,  //  419  r6 = move #0  +1
    56'h0b020000000001,  //  420  r1 = move random  +1
    56'h11820800000680,  //  421  r1 = add r1, #1
    56'h24020020000001,  //  422  r1 = multiply_short r0, r1  +1
    56'h280038e0000000,  //  423  r0 = square r7
    56'h0b000000000000,  //  424  r0 = move random
    56'h11800000000680,  //  425  r0 = add r0, #1
    56'h5802000000af80,  //  426  c1 = count 702
    56'h24100800000001,  //  427  r8 = multiply_short r1, r0  +1
    56'h28042080000000,  //  428  r2 = square r4
    56'h0b020000000000,  //  429  r1 = move random
    56'h11820800000681,  //  430  r1 = add r1, #1  +1
    56'h081200c0000002,  //  431  r9 = move r6  +2
    56'h0b060000000000,  //  432  r3 = move random
    56'h11861800000680,  //  433  r3 = add r3, #1
    56'h24060860000003,  //  434  r3 = multiply_short r1, r3  +3
    56'h0b020000000001,  //  435  r1 = move random  +1
    56'h11820800000680,  //  436  r1 = add r1, #1
    56'h24021820000005,  //  437  r1 = multiply_short r3, r1  +5
    56'h20140020000002,  //  438  r10 = multiply r0, r1  +2
    56'h20161020000005,  //  439  r11 = multiply r2, r1  +5
    56'h20043120000001,  //  440  r2 = multiply r6, r9  +1
    56'h24185080000000,  //  441  r12 = multiply_short r10, r4
    56'h800008000b28c1,  //  442  choice = start_shuffle c1, blinded, 3  +1
    56'h201a3960000000,  //  443  r13 = multiply r7, r11
    56'h880008000b2882,  //  444  choice = flip_shuffle c1, blinded, 2  +2
    56'h10004040400001,  //  445  ~r0 = add r8, r2  +1
    56'h100261a0400000,  //  446  ~r1 = add r12, r13
    56'h14044040400000   //  447  ~r2 = subtract r8, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h140661a0400000,  //  448  ~r3 = subtract r12, r13
    56'h28180001800001,  //  449  r12 = square ~r0  +1
    56'h281a1041800002,  //  450  r13 = square ~r2  +2
    56'h20000841800002,  //  451  r0 = multiply ~r1, ~r2  +2
    56'h20021801800000,  //  452  r1 = multiply ~r3, ~r0
    56'h140c61a0000000,  //  453  r6 = subtract r12, r13
    56'h240430a0000001,  //  454  r2 = multiply_short r6, r5  +1
    56'h24026080000001,  //  455  r1 = multiply_short r12, r4  +1
    56'h10040800000000,  //  456  r2 = add r1, r0
    56'h28141040000000,  //  457  r10 = square r2
    56'h14000800000001,  //  458  r0 = subtract r1, r0  +1
    56'h201009a0000000,  //  459  r8 = multiply r1, r13
    56'h10120840000000,  //  460  r9 = add r1, r2
    56'h28160000000000,  //  461  r11 = square r0
    56'h60000820006e01,  //  462  loop c1 to 440  +1
    56'h00000000000002,  //  463  nop  +2
    56'h20003120000000,  //  464  r0 = multiply r6, r9
    56'h800000000b2880,  //  465  choice = start_shuffle blinded, 2
    56'h24025080000000,  //  466  r1 = multiply_short r10, r4
    56'h0b000000000000,  //  467  r0 = move random
    56'h11840000000680,  //  468  r2 = add r0, #1
    56'h20063960000001,  //  469  r3 = multiply r7, r11  +1
    56'h24004040400001,  //  470  ~r0 = multiply_short r8, r2  +1
    56'h24020840400001,  //  471  ~r1 = multiply_short r1, r2  +1
    56'h24040040400001,  //  472  ~r2 = multiply_short r0, r2  +1
    56'h24061840400001,  //  473  ~r3 = multiply_short r3, r2  +1
    56'h0b0c0000000001,  //  474  r6 = move random  +1
    56'h118c3000000680,  //  475  r6 = add r6, #1
    56'h241000c0800002,  //  476  r8 = multiply_short ~r0, r6  +2
    56'h240c10c0800001,  //  477  r6 = multiply_short ~r2, r6  +1
    56'h241608c0800000,  //  478  r11 = multiply_short ~r1, r6
    56'h08120100000000,  //  479  r9 = move r8
    56'h241818c0800001,  //  480  r12 = multiply_short ~r3, r6  +1
    56'h081400c0000003,  //  481  r10 = move r6  +3
    56'h6c00080001dd41,  //  482  call times_cofactor  +1
    56'h081a0000000000,  //  483  r13 = move r0
    56'h081c0020000000,  //  484  r14 = move r1
    56'h099e0000000600,  //  485  r15 = move #0
    56'h6c00080001e201,  //  486  call inverse  +1
    56'h08040040000000,  //  487  r2 = move r2
    56'h088611e2000000,  //  488  r3 = move f1 ? r15 : r2
    56'h500000000053cd,  //  489  loaded = load ladder_u  +13
    56'h201c4160000000,  //  490  r14 = multiply r8, r11
    56'h0a840000000001,  //  491  r2 = move loaded  +1
    56'h201e3180000002,  //  492  r15 = multiply r6, r12  +2
    56'h20224180000002,  //  493  r17 = multiply r8, r12  +2
    56'h201e3160000000,  //  494  r15 = multiply r6, r11
    56'h102071e0000001,  //  495  r16 = add r14, r15  +1
    56'h202071e0000000,  //  496  r16 = multiply r14, r15
    56'h141c71e0000001,  //  497  r14 = subtract r14, r15  +1
    56'h102489e0000000,  //  498  r18 = add r17, r15
    56'h201e8240000001,  //  499  r15 = multiply r16, r18  +1
    56'h259c8000000780,  //  500  r14 = multiply_short r16, #312652
    56'h141e89e0000000,  //  501  r15 = subtract r17, r15
    56'h281e79e0000001,  //  502  r15 = square r15  +1
    56'h281e71c0000001,  //  503  r15 = square r14  +1
    56'h101c79c0000001,  //  504  r14 = add r15, r14  +1
    56'h20207840000002,  //  505  r16 = multiply r15, r2  +2
    56'h25844000000682,  //  506  r2 = multiply_short r8, #1  +2
    56'h142081c0000000,  //  507  r16 = subtract r16, r14
    56'h141c81c0000000,  //  508  r14 = subtract r16, r14
    56'h20207040000000,  //  509  r16 = multiply r14, r2
    56'h159c1000000740,  //  510  r14 = subtract r2, constant[29]
    56'h340401c0000001   //  511  f2 = test_negative r14  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h25843000000681,  //  512  r2 = multiply_short r6, #1  +1
    56'h101e81e0000000,  //  513  r15 = add r16, r15
    56'h259e7800000680,  //  514  r15 = multiply_short r15, #1
    56'h08847044000000,  //  515  r2 = move f2 ? r2 : r14
    56'h38040040000000,  //  516  f2 = test_zero r2
    56'h159c1000000740,  //  517  r14 = subtract r2, constant[29]
    56'h340601c0000001,  //  518  f3 = test_negative r14  +1
    56'h15a07800000740,  //  519  r16 = subtract r15, constant[29]
    56'h34060200000000,  //  520  f3 = test_negative r16
    56'h08847046000000,  //  521  r2 = move f3 ? r2 : r14
    56'h38060040000000,  //  522  f3 = test_zero r2
    56'h088481e6000000,  //  523  r2 = move f3 ? r15 : r16
    56'h38040040000000,  //  524  f2 = test_zero r2
    56'h44041060000200,  //  525  f2 = logic f2, f3, 8
    56'h440610400000c0,  //  526  f3 = logic f2, f2, 3
    56'h44041060000200,  //  527  f2 = logic f2, f3, 8
    56'h25845800000681,  //  528  r2 = multiply_short r11, #1  +1
    56'h25986000000683,  //  529  r12 = multiply_short r12, #1  +3
    56'h15961000000740,  //  530  r11 = subtract r2, constant[29]
    56'h34060160000000,  //  531  f3 = test_negative r11
    56'h159c6000000740,  //  532  r14 = subtract r12, constant[29]
    56'h340601c0000000,  //  533  f3 = test_negative r14
    56'h08845846000000,  //  534  r2 = move f3 ? r2 : r11
    56'h38060040000000,  //  535  f3 = test_zero r2
    56'h08847186000000,  //  536  r2 = move f3 ? r12 : r14
    56'h38080040000000,  //  537  f4 = test_zero r2
    56'h258420000007c1,  //  538  r2 = multiply_short r4, #39081  +1
    56'h44061880000200,  //  539  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  540  f3 = logic f3, f3, 3
    56'h44041060000200,  //  541  f2 = logic f2, f3, 8
    56'h500000000053cd,  //  542  loaded = load ladder_u  +13
    56'h140410a0000000,  //  543  r2 = subtract r2, r5
    56'h0a8a0000000000,  //  544  r5 = move loaded
    56'h24042880000001,  //  545  r2 = multiply_short r5, r4  +1
    56'h25841000000683,  //  546  r2 = multiply_short r2, #1  +3
    56'h140410e0000000,  //  547  r2 = subtract r2, r7
    56'h258a1000000680,  //  548  r5 = multiply_short r2, #1
    56'h15881000000740,  //  549  r4 = subtract r2, constant[29]
    56'h34060080000003,  //  550  f3 = test_negative r4  +3
    56'h158e2800000740,  //  551  r7 = subtract r5, constant[29]
    56'h340600e0000000,  //  552  f3 = test_negative r7
    56'h08842046000000,  //  553  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  554  f3 = test_zero r2
    56'h088438a6000000,  //  555  r2 = move f3 ? r5 : r7
    56'h38080040000002,  //  556  f4 = test_zero r2  +2
    56'h44062060000200,  //  557  f3 = logic f4, f3, 8
    56'h44041060000200,  //  558  f2 = logic f2, f3, 8
    56'h44041040000300,  //  559  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  560  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  561  report f2, 15
    56'h08120100000000,  //  562  r9 = move r8
    56'h081400c0000000,  //  563  r10 = move r6
    56'h6c00080001dd41,  //  564  call times_cofactor  +1
    56'h08000000000000,  //  565  r0 = move r0
    56'h08020020000000,  //  566  r1 = move r1
    56'h09840000000600,  //  567  r2 = move #0
    56'h08820842000000,  //  568  r1 = move f1 ? r2 : r1
    56'h080401a0000000,  //  569  r2 = move r13
    56'h08060060000000,  //  570  r3 = move r3
    56'h6c00100001e5c1,  //  571  call _release  +1
    56'h70000000000001,  //  572  return  +1
    // keygen
    56'h58020000000500,  //  573  c1 = count 20
    56'h78000a2000002c,  //  574  random = seed c1  +44
    56'h6c00080000a141   //  575  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h58020000000f00,  //  576  c1 = count 60
    56'h78000b00030002,  //  577  key = refresh c1  +2
    56'h6c00100001efc1,  //  578  call _expand  +1
    56'h6c00100001fd01,  //  579  call _share_key  +1
    56'h58020000000800,  //  580  c1 = count 32
    56'h78000a00015d02,  //  581  factor = entropy c1  +2
    56'h5000000000678d,  //  582  loaded = load key0  +13
    56'h00000000000000,  //  583  nop
    56'h0ac00000000000,  //  584  r32 = move loaded
    56'h6c0008000205c1,  //  585  call bounded  +1
    56'h08060420000000,  //  586  r3 = move r33
    56'h6c000800020781,  //  587  call _multiple_of_order  +1
    56'h5000000000594d,  //  588  loaded = load blinded  +13
    56'h00000000000000,  //  589  nop
    56'h0a800000000000,  //  590  r0 = move loaded
    56'h54000000005f0d,  //  591  witness = store r0  +13
    56'h50000000005cc8,  //  592  loaded = load blinded, 14  +8
    56'h00000000000000,  //  593  nop
    56'h0a800000000000,  //  594  r0 = move loaded
    56'h54000000006288,  //  595  witness = store r0, 14  +8
    56'h00000000000001,  //  596  nop  +1
    56'h5000000000678d,  //  597  loaded = load key0  +13
    56'h00000000000000,  //  598  nop
    56'h0ac00000000000,  //  599  r32 = move loaded
    56'h6c0008000205c1,  //  600  call bounded  +1
    56'h08060420000000,  //  601  r3 = move r33
    56'h6c000800020781,  //  602  call _multiple_of_order  +1
    56'h5000000000594d,  //  603  loaded = load blinded  +13
    56'h00000000000000,  //  604  nop
    56'h0a800000000000,  //  605  r0 = move loaded
    56'h50000000005f0d,  //  606  loaded = load witness  +13
    56'h00000000000000,  //  607  nop
    56'h16800000000000,  //  608  r0 = subtract r0, loaded
    56'h38020000000002,  //  609  f1 = test_zero r0  +2
    56'h44020820000300,  //  610  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  611  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  612  report f1, 15
    56'h50000000005cc8,  //  613  loaded = load blinded, 14  +8
    56'h00000000000000,  //  614  nop
    56'h0a800000000000,  //  615  r0 = move loaded
    56'h50000000006288,  //  616  loaded = load witness, 14  +8
    56'h00000000000000,  //  617  nop
    56'h16800000000000,  //  618  r0 = subtract r0, loaded
    56'h38020000000002,  //  619  f1 = test_zero r0  +2
    56'h44020820000300,  //  620  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  621  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  622  report f1, 15
    56'h6c00080000a141,  //  623  call scrub  +1
    56'h50000000006b0d,  //  624  loaded = load key1  +13
    56'h00000000000000,  //  625  nop
    56'h0a800000000000,  //  626  r0 = move loaded
    56'h54000000006e8d,  //  627  addend = store r0  +13
    56'h00000000000001,  //  628  nop  +1
    56'h50000000006b0d,  //  629  loaded = load key1  +13
    56'h00000000000000,  //  630  nop
    56'h0a800000000000,  //  631  r0 = move loaded
    56'h50000000006e8d,  //  632  loaded = load addend  +13
    56'h00000000000000,  //  633  nop
    56'h16800000000000,  //  634  r0 = subtract r0, loaded
    56'h38020000000002,  //  635  f1 = test_zero r0  +2
    56'h44020820000300,  //  636  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  637  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  638  report f1, 15
    56'h6c001000021501   //  639  call _finish_multiple  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h08000000000000,  //  640  r0 = move r0
    56'h08020020000000,  //  641  r1 = move r1
    56'h08040040000000,  //  642  r2 = move r2
    56'h6c001800026c81,  //  643  call _release_key  +1
    56'h70000000000001,  //  644  return  +1
    // scrub
    56'h09800000000600,  //  645  r0 = move #0
    56'h09820000000600,  //  646  r1 = move #0
    56'h09840000000600,  //  647  r2 = move #0
    56'h09860000000600,  //  648  r3 = move #0
    56'h09880000000600,  //  649  r4 = move #0
    56'h098a0000000600,  //  650  r5 = move #0
    56'h098c0000000600,  //  651  r6 = move #0
    56'h098e0000000600,  //  652  r7 = move #0
    56'h09900000000600,  //  653  r8 = move #0
    56'h09920000000600,  //  654  r9 = move #0
    56'h09940000000600,  //  655  r10 = move #0
    56'h09960000000600,  //  656  r11 = move #0
    56'h09980000000600,  //  657  r12 = move #0
    56'h099a0000000600,  //  658  r13 = move #0
    56'h099c0000000600,  //  659  r14 = move #0
    56'h099e0000000600,  //  660  r15 = move #0
    56'h09a00000000600,  //  661  r16 = move #0
    56'h09a20000000600,  //  662  r17 = move #0
    56'h09a40000000600,  //  663  r18 = move #0
    56'h09a60000000600,  //  664  r19 = move #0
    56'h09a80000000600,  //  665  r20 = move #0
    56'h09aa0000000600,  //  666  r21 = move #0
    56'h09ac0000000600,  //  667  r22 = move #0
    56'h09ae0000000600,  //  668  r23 = move #0
    56'h09b00000000600,  //  669  r24 = move #0
    56'h09b20000000600,  //  670  r25 = move #0
    56'h09b40000000600,  //  671  r26 = move #0
    56'h09b60000000600,  //  672  r27 = move #0
    56'h09b80000000600,  //  673  r28 = move #0
    56'h09ba0000000600,  //  674  r29 = move #0
    56'h09bc0000000600,  //  675  r30 = move #0
    56'h09be0000000600,  //  676  r31 = move #0
    56'h09c00000000600,  //  677  r32 = move #0
    56'h09c20000000600,  //  678  r33 = move #0
    56'h09c40000000600,  //  679  r34 = move #0
    56'h09c60000000600,  //  680  r35 = move #0
    56'h09c80000000600,  //  681  r36 = move #0
    56'h09ca0000000600,  //  682  r37 = move #0
    56'h09cc0000000600,  //  683  r38 = move #0
    56'h09ce0000000600,  //  684  r39 = move #0
    56'h09d00000000600,  //  685  r40 = move #0
    56'h09d20000000600,  //  686  r41 = move #0
    56'h09d40000000600,  //  687  r42 = move #0
    56'h09d60000000600,  //  688  r43 = move #0
    56'h09d80000000600,  //  689  r44 = move #0
    56'h09da0000000600,  //  690  r45 = move #0
    56'h09dc0000000600,  //  691  r46 = move #0
    56'h09de0000000600,  //  692  r47 = move #0
    56'h09e00000000600,  //  693  r48 = move #0
    56'h09e20000000600,  //  694  r49 = move #0
    56'h09e40000000600,  //  695  r50 = move #0
    56'h09e60000000600,  //  696  r51 = move #0
    56'h09e80000000600,  //  697  r52 = move #0
    56'h09ea0000000600,  //  698  r53 = move #0
    56'h09ec0000000600,  //  699  r54 = move #0
    56'h09ee0000000600,  //  700  r55 = move #0
    56'h09f00000000600,  //  701  r56 = move #0
    56'h09f20000000600,  //  702  r57 = move #0
    56'h09f40000000600   //  703  r58 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h09f60000000600,  //  704  r59 = move #0
    56'h09f80000000600,  //  705  r60 = move #0
    56'h09fa0000000600,  //  706  r61 = move #0
    56'h09fc0000000600,  //  707  r62 = move #0
    56'h09fe0000000600,  //  708  r63 = move #0
    56'h44020000000000,  //  709  f1 = logic
    56'h44040000000000,  //  710  f2 = logic
    56'h44060000000000,  //  711  f3 = logic
    56'h44080000000000,  //  712  f4 = logic
    56'h440a0000000000,  //  713  f5 = logic
    56'h440c0000000000,  //  714  f6 = logic
    56'h440e0000000000,  //  715  f7 = logic
    56'h44100000000000,  //  716  f8 = logic
    56'h44120000000000,  //  717  f9 = logic
    56'h44140000000000,  //  718  f10 = logic
    56'h44160000000000,  //  719  f11 = logic
    56'h44180000000000,  //  720  f12 = logic
    56'h441a0000000000,  //  721  f13 = logic
    56'h441c0000000000,  //  722  f14 = logic
    56'h441e0000000000,  //  723  f15 = logic
    56'h48000000000000,  //  724  index = start_index
    56'h54000000005f0e,  //  725  witness = store r0  +14
    56'ha0020000000000,  //  726  r1 = inverse_low
    56'h540000000062ce,  //  727  witness = store r0, 15  +14
    56'h00000000000000,  //  728  nop
    56'h54000000006683,  //  729  witness = store r0, 30  +3
    56'h540000000092ce,  //  730  wide = store r0  +14
    56'h50000000005f00,  //  731  loaded = load witness
    56'h5400000000968d,  //  732  wide = store r0, 15  +13
    56'h5400000000a74e,  //  733  folded = store r0  +14
    56'h00000000000000,  //  734  nop
    56'h5400000000ab0e,  //  735  folded = store r0, 15  +14
    56'h00000000000000,  //  736  nop
    56'h5400000000aec0,  //  737  folded = store r0, 30
    56'h5400000000b80e,  //  738  factors = store r0  +14
    56'h00000000000000,  //  739  nop
    56'h5400000000bbcc,  //  740  factors = store r0, 15  +12
    56'h00000000000006,  //  741  nop  +6
    56'h9c000000000000,  //  742  divider = invert r0
    56'ha0020000000000,  //  743  r1 = inverse_low divider
    56'h20020000000001,  //  744  r1 = multiply r0, r0  +1
    56'h24020000000001,  //  745  r1 = multiply_short r0, r0  +1
    56'h28020000000005,  //  746  r1 = square r0  +5
    56'h09820000000606,  //  747  r1 = move #0  +6
    56'h70000800000001,  //  748  return  +1
    // _sign
    56'h6c0008000103c1,  //  749  call prepare  +1
    56'h6c001000027a01,  //  750  call _hash_nonce  +1
    56'h6c000800028641,  //  751  call _draw_mask  +1
    56'h6c000800028b01,  //  752  call _masked_residue  +1
    56'h09800000000800,  //  753  r0 = move constant[32]
    56'h14000440000000,  //  754  r0 = subtract r0, r34
    56'h5400000000758d,  //  755  nonce0 = store r0  +13
    56'h00000000000001,  //  756  nop  +1
    56'h6c000800028b01,  //  757  call _masked_residue  +1
    56'h09800000000800,  //  758  r0 = move constant[32]
    56'h14000440000000,  //  759  r0 = subtract r0, r34
    56'h5000000000758d,  //  760  loaded = load nonce0  +13
    56'h00000000000000,  //  761  nop
    56'h16800000000000,  //  762  r0 = subtract r0, loaded
    56'h38020000000002,  //  763  f1 = test_zero r0  +2
    56'h44020820000300,  //  764  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  765  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  766  report f1, 15
    56'h6c00080000a141   //  767  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h58020000001f00,  //  768  c1 = count 124
    56'h78000b4001e402,  //  769  masked = add_shares c1  +2
    56'h6c000800028b01,  //  770  call _masked_residue  +1
    56'h540004400080cd,  //  771  nonce1 = store r34  +13
    56'h00000000000001,  //  772  nop  +1
    56'h6c000800028b01,  //  773  call _masked_residue  +1
    56'h08000440000000,  //  774  r0 = move r34
    56'h500000000080cd,  //  775  loaded = load nonce1  +13
    56'h00000000000000,  //  776  nop
    56'h16800000000000,  //  777  r0 = subtract r0, loaded
    56'h38020000000002,  //  778  f1 = test_zero r0  +2
    56'h44020820000300,  //  779  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  780  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  781  report f1, 15
    56'h6c00080000a141,  //  782  call scrub  +1
    56'h58020000000800,  //  783  c1 = count 32
    56'h78000a00015d02,  //  784  factor = entropy c1  +2
    56'h5000000000758d,  //  785  loaded = load nonce0  +13
    56'h00000000000000,  //  786  nop
    56'h0ac00000000000,  //  787  r32 = move loaded
    56'h6c0008000205c1,  //  788  call bounded  +1
    56'h08060420000000,  //  789  r3 = move r33
    56'h6c000800020781,  //  790  call _multiple_of_order  +1
    56'h5000000000594d,  //  791  loaded = load blinded  +13
    56'h00000000000000,  //  792  nop
    56'h0a800000000000,  //  793  r0 = move loaded
    56'h54000000005f0d,  //  794  witness = store r0  +13
    56'h50000000005cc8,  //  795  loaded = load blinded, 14  +8
    56'h00000000000000,  //  796  nop
    56'h0a800000000000,  //  797  r0 = move loaded
    56'h54000000006288,  //  798  witness = store r0, 14  +8
    56'h00000000000001,  //  799  nop  +1
    56'h5000000000758d,  //  800  loaded = load nonce0  +13
    56'h00000000000000,  //  801  nop
    56'h0ac00000000000,  //  802  r32 = move loaded
    56'h6c0008000205c1,  //  803  call bounded  +1
    56'h08060420000000,  //  804  r3 = move r33
    56'h6c000800020781,  //  805  call _multiple_of_order  +1
    56'h5000000000594d,  //  806  loaded = load blinded  +13
    56'h00000000000000,  //  807  nop
    56'h0a800000000000,  //  808  r0 = move loaded
    56'h50000000005f0d,  //  809  loaded = load witness  +13
    56'h00000000000000,  //  810  nop
    56'h16800000000000,  //  811  r0 = subtract r0, loaded
    56'h38020000000002,  //  812  f1 = test_zero r0  +2
    56'h44020820000300,  //  813  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  814  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  815  report f1, 15
    56'h50000000005cc8,  //  816  loaded = load blinded, 14  +8
    56'h00000000000000,  //  817  nop
    56'h0a800000000000,  //  818  r0 = move loaded
    56'h50000000006288,  //  819  loaded = load witness, 14  +8
    56'h00000000000000,  //  820  nop
    56'h16800000000000,  //  821  r0 = subtract r0, loaded
    56'h38020000000002,  //  822  f1 = test_zero r0  +2
    56'h44020820000300,  //  823  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  824  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  825  report f1, 15
    56'h6c00080000a141,  //  826  call scrub  +1
    56'h500000000080cd,  //  827  loaded = load nonce1  +13
    56'h00000000000000,  //  828  nop
    56'h0a800000000000,  //  829  r0 = move loaded
    56'h54000000006e8d,  //  830  addend = store r0  +13
    56'h00000000000001   //  831  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h500000000080cd,  //  832  loaded = load nonce1  +13
    56'h00000000000000,  //  833  nop
    56'h0a800000000000,  //  834  r0 = move loaded
    56'h50000000006e8d,  //  835  loaded = load addend  +13
    56'h00000000000000,  //  836  nop
    56'h16800000000000,  //  837  r0 = subtract r0, loaded
    56'h38020000000002,  //  838  f1 = test_zero r0  +2
    56'h44020820000300,  //  839  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  840  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  841  report f1, 15
    56'h6c001000021501,  //  842  call _finish_multiple  +1
    56'h08000000000000,  //  843  r0 = move r0
    56'h08020020000000,  //  844  r1 = move r1
    56'h08040040000000,  //  845  r2 = move r2
    56'h6c001000029c41,  //  846  call _publish  +1
    56'h6c00100002b501,  //  847  call _hash_challenge  +1
    56'h6c000800028641,  //  848  call _draw_mask  +1
    56'h6c000800028b01,  //  849  call _masked_residue  +1
    56'h09800000000800,  //  850  r0 = move constant[32]
    56'h14000440000000,  //  851  r0 = subtract r0, r34
    56'h5400000000844d,  //  852  challenge0 = store r0  +13
    56'h00000000000001,  //  853  nop  +1
    56'h6c000800028b01,  //  854  call _masked_residue  +1
    56'h09800000000800,  //  855  r0 = move constant[32]
    56'h14000440000000,  //  856  r0 = subtract r0, r34
    56'h5000000000844d,  //  857  loaded = load challenge0  +13
    56'h00000000000000,  //  858  nop
    56'h16800000000000,  //  859  r0 = subtract r0, loaded
    56'h38020000000002,  //  860  f1 = test_zero r0  +2
    56'h44020820000300,  //  861  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  862  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  863  report f1, 15
    56'h6c00080000a141,  //  864  call scrub  +1
    56'h58020000001f00,  //  865  c1 = count 124
    56'h78000b4001e402,  //  866  masked = add_shares c1  +2
    56'h6c000800028b01,  //  867  call _masked_residue  +1
    56'h540004400087cd,  //  868  challenge1 = store r34  +13
    56'h00000000000001,  //  869  nop  +1
    56'h6c000800028b01,  //  870  call _masked_residue  +1
    56'h08000440000000,  //  871  r0 = move r34
    56'h500000000087cd,  //  872  loaded = load challenge1  +13
    56'h00000000000000,  //  873  nop
    56'h16800000000000,  //  874  r0 = subtract r0, loaded
    56'h38020000000002,  //  875  f1 = test_zero r0  +2
    56'h44020820000300,  //  876  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  877  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  878  report f1, 15
    56'h6c00080000a141,  //  879  call scrub  +1
    56'h6c00100001fd01,  //  880  call _share_key  +1
    56'h5000000000844d,  //  881  loaded = load challenge0  +13
    56'h00000000000000,  //  882  nop
    56'h0a840000000000,  //  883  r2 = move loaded
    56'h5000000000678d,  //  884  loaded = load key0  +13
    56'h00000000000000,  //  885  nop
    56'h0a860000000000,  //  886  r3 = move loaded
    56'h5000000000758d,  //  887  loaded = load nonce0  +13
    56'h00000000000000,  //  888  nop
    56'h0ac00000000000,  //  889  r32 = move loaded
    56'h6c0008000205c1,  //  890  call bounded  +1
    56'h08100420000000,  //  891  r8 = move r33
    56'h08080040000000,  //  892  r4 = move r2
    56'h08060060000000,  //  893  r3 = move r3
    56'h6c00100002cb81,  //  894  call multiply_add  +1
    56'h54000040008b4d   //  895  sum0 = store r2  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h00000000000001,  //  896  nop  +1
    56'h5000000000844d,  //  897  loaded = load challenge0  +13
    56'h00000000000000,  //  898  nop
    56'h0a8a0000000000,  //  899  r5 = move loaded
    56'h5000000000678d,  //  900  loaded = load key0  +13
    56'h00000000000000,  //  901  nop
    56'h0a8c0000000000,  //  902  r6 = move loaded
    56'h5000000000758d,  //  903  loaded = load nonce0  +13
    56'h00000000000000,  //  904  nop
    56'h0ac00000000000,  //  905  r32 = move loaded
    56'h6c0008000205c1,  //  906  call bounded  +1
    56'h08100420000000,  //  907  r8 = move r33
    56'h080800a0000000,  //  908  r4 = move r5
    56'h080600c0000000,  //  909  r3 = move r6
    56'h6c00100002cb81,  //  910  call multiply_add  +1
    56'h08000040000000,  //  911  r0 = move r2
    56'h50000000008b4d,  //  912  loaded = load sum0  +13
    56'h00000000000000,  //  913  nop
    56'h16800000000000,  //  914  r0 = subtract r0, loaded
    56'h38020000000002,  //  915  f1 = test_zero r0  +2
    56'h44020820000300,  //  916  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  917  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  918  report f1, 15
    56'h6c00080000a141,  //  919  call scrub  +1
    56'h5000000000844d,  //  920  loaded = load challenge0  +13
    56'h00000000000000,  //  921  nop
    56'h0a8a0000000000,  //  922  r5 = move loaded
    56'h50000000006b0d,  //  923  loaded = load key1  +13
    56'h00000000000000,  //  924  nop
    56'h0a8c0000000000,  //  925  r6 = move loaded
    56'h50000000008b4d,  //  926  loaded = load sum0  +13
    56'h00000000000000,  //  927  nop
    56'h0ac00000000000,  //  928  r32 = move loaded
    56'h6c0008000205c1,  //  929  call bounded  +1
    56'h08100420000000,  //  930  r8 = move r33
    56'h080800a0000000,  //  931  r4 = move r5
    56'h080600c0000000,  //  932  r3 = move r6
    56'h6c00100002cb81,  //  933  call multiply_add  +1
    56'h54000040008ecd,  //  934  sum1 = store r2  +13
    56'h00000000000001,  //  935  nop  +1
    56'h5000000000844d,  //  936  loaded = load challenge0  +13
    56'h00000000000000,  //  937  nop
    56'h0a8a0000000000,  //  938  r5 = move loaded
    56'h50000000006b0d,  //  939  loaded = load key1  +13
    56'h00000000000000,  //  940  nop
    56'h0a8c0000000000,  //  941  r6 = move loaded
    56'h50000000008b4d,  //  942  loaded = load sum0  +13
    56'h00000000000000,  //  943  nop
    56'h0ac00000000000,  //  944  r32 = move loaded
    56'h6c0008000205c1,  //  945  call bounded  +1
    56'h08100420000000,  //  946  r8 = move r33
    56'h080800a0000000,  //  947  r4 = move r5
    56'h080600c0000000,  //  948  r3 = move r6
    56'h6c00100002cb81,  //  949  call multiply_add  +1
    56'h08000040000000,  //  950  r0 = move r2
    56'h50000000008ecd,  //  951  loaded = load sum1  +13
    56'h00000000000000,  //  952  nop
    56'h16800000000000,  //  953  r0 = subtract r0, loaded
    56'h38020000000002,  //  954  f1 = test_zero r0  +2
    56'h44020820000300,  //  955  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  956  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  957  report f1, 15
    56'h6c00080000a141,  //  958  call scrub  +1
    56'h500000000087cd   //  959  loaded = load challenge1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h00000000000000,  //  960  nop
    56'h0a8a0000000000,  //  961  r5 = move loaded
    56'h5000000000678d,  //  962  loaded = load key0  +13
    56'h00000000000000,  //  963  nop
    56'h0a8c0000000000,  //  964  r6 = move loaded
    56'h50000000008ecd,  //  965  loaded = load sum1  +13
    56'h00000000000000,  //  966  nop
    56'h0ac00000000000,  //  967  r32 = move loaded
    56'h6c0008000205c1,  //  968  call bounded  +1
    56'h08100420000000,  //  969  r8 = move r33
    56'h080800a0000000,  //  970  r4 = move r5
    56'h080600c0000000,  //  971  r3 = move r6
    56'h6c00100002cb81,  //  972  call multiply_add  +1
    56'h54000040008b4d,  //  973  sum0 = store r2  +13
    56'h00000000000001,  //  974  nop  +1
    56'h500000000087cd,  //  975  loaded = load challenge1  +13
    56'h00000000000000,  //  976  nop
    56'h0a8a0000000000,  //  977  r5 = move loaded
    56'h5000000000678d,  //  978  loaded = load key0  +13
    56'h00000000000000,  //  979  nop
    56'h0a8c0000000000,  //  980  r6 = move loaded
    56'h50000000008ecd,  //  981  loaded = load sum1  +13
    56'h00000000000000,  //  982  nop
    56'h0ac00000000000,  //  983  r32 = move loaded
    56'h6c0008000205c1,  //  984  call bounded  +1
    56'h08100420000000,  //  985  r8 = move r33
    56'h080800a0000000,  //  986  r4 = move r5
    56'h080600c0000000,  //  987  r3 = move r6
    56'h6c00100002cb81,  //  988  call multiply_add  +1
    56'h08000040000000,  //  989  r0 = move r2
    56'h50000000008b4d,  //  990  loaded = load sum0  +13
    56'h00000000000000,  //  991  nop
    56'h16800000000000,  //  992  r0 = subtract r0, loaded
    56'h38020000000002,  //  993  f1 = test_zero r0  +2
    56'h44020820000300,  //  994  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  995  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  996  report f1, 15
    56'h6c00080000a141,  //  997  call scrub  +1
    56'h500000000087cd,  //  998  loaded = load challenge1  +13
    56'h00000000000000,  //  999  nop
    56'h0a8a0000000000,  // 1000  r5 = move loaded
    56'h50000000006b0d,  // 1001  loaded = load key1  +13
    56'h00000000000000,  // 1002  nop
    56'h0a8c0000000000,  // 1003  r6 = move loaded
    56'h50000000008b4d,  // 1004  loaded = load sum0  +13
    56'h00000000000000,  // 1005  nop
    56'h0ac00000000000,  // 1006  r32 = move loaded
    56'h6c0008000205c1,  // 1007  call bounded  +1
    56'h08100420000000,  // 1008  r8 = move r33
    56'h080800a0000000,  // 1009  r4 = move r5
    56'h080600c0000000,  // 1010  r3 = move r6
    56'h6c00100002cb81,  // 1011  call multiply_add  +1
    56'h54000040008ecd,  // 1012  sum1 = store r2  +13
    56'h00000000000001,  // 1013  nop  +1
    56'h500000000087cd,  // 1014  loaded = load challenge1  +13
    56'h00000000000000,  // 1015  nop
    56'h0a8a0000000000,  // 1016  r5 = move loaded
    56'h50000000006b0d,  // 1017  loaded = load key1  +13
    56'h00000000000000,  // 1018  nop
    56'h0a8c0000000000,  // 1019  r6 = move loaded
    56'h50000000008b4d,  // 1020  loaded = load sum0  +13
    56'h00000000000000,  // 1021  nop
    56'h0ac00000000000,  // 1022  r32 = move loaded
    56'h6c0008000205c1   // 1023  call bounded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h08100420000000,  // 1024  r8 = move r33
    56'h080800a0000000,  // 1025  r4 = move r5
    56'h080600c0000000,  // 1026  r3 = move r6
    56'h6c00100002cb81,  // 1027  call multiply_add  +1
    56'h08000040000000,  // 1028  r0 = move r2
    56'h50000000008ecd,  // 1029  loaded = load sum1  +13
    56'h00000000000000,  // 1030  nop
    56'h16800000000000,  // 1031  r0 = subtract r0, loaded
    56'h38020000000002,  // 1032  f1 = test_zero r0  +2
    56'h44020820000300,  // 1033  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1034  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1035  report f1, 15
    56'h6c00080000a141,  // 1036  call scrub  +1
    56'h6c00100002e081,  // 1037  call _release_signature  +1
    56'h70000000000001,  // 1038  return  +1
    // prepare
    56'h50000000001b80,  // 1039  loaded = load operand3
    56'h09800000000840,  // 1040  r0 = move #255
    56'h16800000000000,  // 1041  r0 = subtract r0, loaded
    56'h34020000000000,  // 1042  f1 = test_negative r0
    56'h50000000001bc0,  // 1043  loaded = load operand3, 1
    56'h09800000000680,  // 1044  r0 = move #1
    56'h16800000000000,  // 1045  r0 = subtract r0, loaded
    56'h34040000000002,  // 1046  f2 = test_negative r0  +2
    56'h44020840000380,  // 1047  f1 = logic f1, f2, 14
    56'h50000000001b80,  // 1048  loaded = load operand3
    56'h09800000000840,  // 1049  r0 = move #255
    56'h16800000000000,  // 1050  r0 = subtract r0, loaded
    56'h34040000000000,  // 1051  f2 = test_negative r0
    56'h50000000001bc0,  // 1052  loaded = load operand3, 1
    56'h09800000000680,  // 1053  r0 = move #1
    56'h16800000000000,  // 1054  r0 = subtract r0, loaded
    56'h34060000000002,  // 1055  f3 = test_negative r0  +2
    56'h44041060000380,  // 1056  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1057  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1058  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1059  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1060  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1061  report f2, 15
    56'h68000002010a41,  // 1062  skip to 1065 unless f1  +1
    56'h74000000000200,  // 1063  report 8
    56'h7c000000000001,  // 1064  halt  +1
    56'h09800000000880,  // 1065  r0 = move constant[34]
    56'h54000000009241,  // 1066  label = store r0  +1
    56'h00000000000001,  // 1067  nop  +1
    56'h09800000000880,  // 1068  r0 = move constant[34]
    56'h50000000009241,  // 1069  loaded = load label  +1
    56'h00000000000000,  // 1070  nop
    56'h16800000000000,  // 1071  r0 = subtract r0, loaded
    56'h38020000000002,  // 1072  f1 = test_zero r0  +2
    56'h44020820000300,  // 1073  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1074  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1075  report f1, 15
    56'h40020000037802,  // 1076  f1 = test_bit operand3, 32  +2
    56'h68000002011441,  // 1077  skip to 1105 unless f1  +1
    56'h78000100000002,  // 1078  clear_hash  +2
    56'h78000000000002,  // 1079  receive  +2
    56'h50000000000000,  // 1080  loaded = load chunk_length
    56'h09800000000640,  // 1081  r0 = move #256
    56'h16800000000000,  // 1082  r0 = subtract r0, loaded
    56'h34020000000002,  // 1083  f1 = test_negative r0  +2
    56'h50000000000000,  // 1084  loaded = load chunk_length
    56'h09800000000640,  // 1085  r0 = move #256
    56'h16800000000000,  // 1086  r0 = subtract r0, loaded
    56'h34040000000002   // 1087  f2 = test_negative r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h44040840000180,  // 1088  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1089  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1090  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1091  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1092  report f2, 15
    56'h68000002011201,  // 1093  skip to 1096 unless f1  +1
    56'h74000000000200,  // 1094  report 8
    56'h7c000000000001,  // 1095  halt  +1
    56'h40020000000200,  // 1096  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1097  loaded = load chunk_length
    56'h00000000000000,  // 1098  nop
    56'h440208200000c0,  // 1099  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1100  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 1101  absorb c1, chunk0  +2
    56'h68000002010dc1,  // 1102  skip to 1079 unless f1  +1
    56'h58020000001000,  // 1103  c1 = count 64
    56'h7800094000cf02,  // 1104  prehash = squeeze c1  +2
    56'h70000800000001,  // 1105  return  +1
    // begin_hash
    56'h78000100000002,  // 1106  clear_hash  +2
    56'h58020000000200,  // 1107  c1 = count 8
    56'h78000920024902,  // 1108  absorb c1, label  +2
    56'h58020000000040,  // 1109  c1 = count 1
    56'h78000920006f02,  // 1110  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1111  c1 = count 1
    56'h78000920006e02,  // 1112  absorb c1, operand3  +2
    56'h50000000001b80,  // 1113  loaded = load operand3
    56'h00000000000000,  // 1114  nop
    56'h5e820000003fc2,  // 1115  c1 = count_from loaded, 255  +2
    56'h78000920007002,  // 1116  absorb c1, operand4  +2
    56'h70000800000001,  // 1117  return  +1
    // decide
    56'h500000000037cd,  // 1118  loaded = load digest  +13
    56'h00000000000000,  // 1119  nop
    56'h0a800000000000,  // 1120  r0 = move loaded
    56'h540000000092cd,  // 1121  wide = store r0  +13
    56'h50000000003b4d,  // 1122  loaded = load digest, 14  +13
    56'h00000000000000,  // 1123  nop
    56'h0a800000000000,  // 1124  r0 = move loaded
    56'h5400000000964d,  // 1125  wide = store r0, 14  +13
    56'h50000000003ec0,  // 1126  loaded = load digest, 28
    56'h00000000000000,  // 1127  nop
    56'h0a800000000000,  // 1128  r0 = move loaded
    56'h540000000099c0,  // 1129  wide = store r0, 28
    56'h00000000000001,  // 1130  nop  +1
    56'h6c00080002f001,  // 1131  call reduce_wide  +1
    56'h08000000000000,  // 1132  r0 = move r0
    56'h500000000017cd,  // 1133  loaded = load operand2  +13
    56'h00000000000000,  // 1134  nop
    56'h0a820000000000,  // 1135  r1 = move loaded
    56'h15840800000800,  // 1136  r2 = subtract r1, constant[32]
    56'h34040040000000,  // 1137  f2 = test_negative r2
    56'h50000000001b40,  // 1138  loaded = load operand2, 14
    56'h00000000000000,  // 1139  nop
    56'h0a840000000000,  // 1140  r2 = move loaded
    56'h38060040000002,  // 1141  f3 = test_zero r2  +2
    56'h44041060000200,  // 1142  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1143  f2 = logic f2, f2, 3
    56'h68000004011ec1,  // 1144  skip to 1147 unless f2  +1
    56'h740000000001c0,  // 1145  report 7
    56'h7c000000000001,  // 1146  halt  +1
    56'h5000000000104d,  // 1147  loaded = load operand0  +13
    56'h400a00000279c0,  // 1148  f5 = test_bit operand0, 455
    56'h0a840000000000,  // 1149  r2 = move loaded
    56'h500000000013c0,  // 1150  loaded = load operand0, 14
    56'h15861000000740   // 1151  r3 = subtract r2, constant[29]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h0a880000000000,  // 1152  r4 = move loaded
    56'h158a20000008c0,  // 1153  r5 = subtract r4, #128
    56'h340400a0000000,  // 1154  f2 = test_negative r5
    56'h34080060000000,  // 1155  f4 = test_negative r3
    56'h4004000002f1c0,  // 1156  f2 = test_bit operand1, 455
    56'h38862884000000,  // 1157  f3 = test_zero f2 ? r4 : r5
    56'h28081040000000,  // 1158  r4 = square r2
    56'h09860000000680,  // 1159  r3 = move #1
    56'h44082060000200,  // 1160  f4 = logic f4, f3, 8
    56'h5000000000140d,  // 1161  loaded = load operand1  +13
    56'h14061880000000,  // 1162  r3 = subtract r3, r4
    56'h0ac00000000000,  // 1163  r32 = move loaded
    56'h50000000001780,  // 1164  loaded = load operand1, 14
    56'h158b0000000740,  // 1165  r5 = subtract r32, constant[29]
    56'h0a8c0000000000,  // 1166  r6 = move loaded
    56'h158e30000008c0,  // 1167  r7 = subtract r6, #128
    56'h340600e0000000,  // 1168  f3 = test_negative r7
    56'h340c00a0000000,  // 1169  f6 = test_negative r5
    56'h280b0400000000,  // 1170  r5 = square r32
    56'h388638c6000000,  // 1171  f3 = test_zero f3 ? r6 : r7
    56'h258a20000007c0,  // 1172  r5 = multiply_short r4, #39081
    56'h09880000000680,  // 1173  r4 = move #1
    56'h44063060000201,  // 1174  f3 = logic f6, f3, 8  +1
    56'h140820a0000000,  // 1175  r4 = subtract r4, r5
    56'h258c28000007c0,  // 1176  r6 = multiply_short r5, #39081
    56'h118a2800000680,  // 1177  r5 = add r5, #1
    56'h58020000000040,  // 1178  c1 = count 1
    56'h200e18a0000002,  // 1179  r7 = multiply r3, r5  +2
    56'h118c3000000680,  // 1180  r6 = add r6, #1
    56'h201020c0000001,  // 1181  r8 = multiply r4, r6  +1
    56'h281238e0000003,  // 1182  r9 = square r7  +3
    56'h28124100000002,  // 1183  r9 = square r8  +2
    56'h201248e0000002,  // 1184  r9 = multiply r9, r7  +2
    56'h20124900000002,  // 1185  r9 = multiply r9, r8  +2
    56'h28124920000002,  // 1186  r9 = square r9  +2
    56'h28124920000002,  // 1187  r9 = square r9  +2
    56'h201248e0000002,  // 1188  r9 = multiply r9, r7  +2
    56'h20144900000002,  // 1189  r10 = multiply r9, r8  +2
    56'h28164920000002,  // 1190  r11 = square r9  +2
    56'h28185140000005,  // 1191  r12 = square r10  +5
    56'h00000000000000,  // 1192  nop
    56'h28165960000001,  // 1193  r11 = square r11  +1
    56'h28186180000000,  // 1194  r12 = square r12
    56'h60000820012a01,  // 1195  loop c1 to 1192  +1
    56'h00000000000002,  // 1196  nop  +2
    56'h20165920000000,  // 1197  r11 = multiply r11, r9
    56'h58020000000041,  // 1198  c1 = count 1  +1
    56'h20166140000002,  // 1199  r11 = multiply r12, r10  +2
    56'h28165960000002,  // 1200  r11 = square r11  +2
    56'h28185960000005,  // 1201  r12 = square r11  +5
    56'h00000000000000,  // 1202  nop
    56'h28165960000001,  // 1203  r11 = square r11  +1
    56'h28186180000000,  // 1204  r12 = square r12
    56'h60000820012c81,  // 1205  loop c1 to 1202  +1
    56'h00000000000002,  // 1206  nop  +2
    56'h20125920000000,  // 1207  r9 = multiply r11, r9
    56'h580200000001c1,  // 1208  c1 = count 7  +1
    56'h20146140000002,  // 1209  r10 = multiply r12, r10  +2
    56'h28164920000002,  // 1210  r11 = square r9  +2
    56'h28185140000005,  // 1211  r12 = square r10  +5
    56'h00000000000000,  // 1212  nop
    56'h28165960000001,  // 1213  r11 = square r11  +1
    56'h28186180000000,  // 1214  r12 = square r12
    56'h60000820012f01   // 1215  loop c1 to 1212  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h00000000000002,  // 1216  nop  +2
    56'h20125920000000,  // 1217  r9 = multiply r11, r9
    56'h58020000000401,  // 1218  c1 = count 16  +1
    56'h20146140000002,  // 1219  r10 = multiply r12, r10  +2
    56'h28164920000002,  // 1220  r11 = square r9  +2
    56'h28165140000002,  // 1221  r11 = square r10  +2
    56'h201658e0000002,  // 1222  r11 = multiply r11, r7  +2
    56'h20165900000002,  // 1223  r11 = multiply r11, r8  +2
    56'h28165960000002,  // 1224  r11 = square r11  +2
    56'h28185960000005,  // 1225  r12 = square r11  +5
    56'h00000000000000,  // 1226  nop
    56'h28165960000001,  // 1227  r11 = square r11  +1
    56'h28186180000000,  // 1228  r12 = square r12
    56'h60000820013281,  // 1229  loop c1 to 1226  +1
    56'h00000000000002,  // 1230  nop  +2
    56'h20125920000000,  // 1231  r9 = multiply r11, r9
    56'h580200000008c1,  // 1232  c1 = count 35  +1
    56'h20146140000002,  // 1233  r10 = multiply r12, r10  +2
    56'h28164920000002,  // 1234  r11 = square r9  +2
    56'h28185140000005,  // 1235  r12 = square r10  +5
    56'h00000000000000,  // 1236  nop
    56'h28165960000001,  // 1237  r11 = square r11  +1
    56'h28186180000000,  // 1238  r12 = square r12
    56'h60000820013501,  // 1239  loop c1 to 1236  +1
    56'h00000000000002,  // 1240  nop  +2
    56'h20165920000000,  // 1241  r11 = multiply r11, r9
    56'h580200000008c1,  // 1242  c1 = count 35  +1
    56'h20166140000002,  // 1243  r11 = multiply r12, r10  +2
    56'h28165960000002,  // 1244  r11 = square r11  +2
    56'h28185960000005,  // 1245  r12 = square r11  +5
    56'h00000000000000,  // 1246  nop
    56'h28165960000001,  // 1247  r11 = square r11  +1
    56'h28186180000000,  // 1248  r12 = square r12
    56'h60000820013781,  // 1249  loop c1 to 1246  +1
    56'h00000000000002,  // 1250  nop  +2
    56'h20125920000000,  // 1251  r9 = multiply r11, r9
    56'h58020000001b41,  // 1252  c1 = count 109  +1
    56'h20146140000002,  // 1253  r10 = multiply r12, r10  +2
    56'h28164920000002,  // 1254  r11 = square r9  +2
    56'h28185140000005,  // 1255  r12 = square r10  +5
    56'h00000000000000,  // 1256  nop
    56'h28165960000001,  // 1257  r11 = square r11  +1
    56'h28186180000000,  // 1258  r12 = square r12
    56'h60000820013a01,  // 1259  loop c1 to 1256  +1
    56'h00000000000002,  // 1260  nop  +2
    56'h20125920000000,  // 1261  r9 = multiply r11, r9
    56'h58020000003741,  // 1262  c1 = count 221  +1
    56'h20146140000002,  // 1263  r10 = multiply r12, r10  +2
    56'h28164920000002,  // 1264  r11 = square r9  +2
    56'h280e5140000002,  // 1265  r7 = square r10  +2
    56'h200e58e0000002,  // 1266  r7 = multiply r11, r7  +2
    56'h200e3900000002,  // 1267  r7 = multiply r7, r8  +2
    56'h280e38e0000002,  // 1268  r7 = square r7  +2
    56'h281038e0000005,  // 1269  r8 = square r7  +5
    56'h00000000000000,  // 1270  nop
    56'h280e38e0000001,  // 1271  r7 = square r7  +1
    56'h28104100000000,  // 1272  r8 = square r8
    56'h60000820013d81,  // 1273  loop c1 to 1270  +1
    56'h00000000000002,  // 1274  nop  +2
    56'h200e3920000002,  // 1275  r7 = multiply r7, r9  +2
    56'h200e4140000002,  // 1276  r7 = multiply r8, r10  +2
    56'h201018e0000005,  // 1277  r8 = multiply r3, r7  +5
    56'h15924000000740,  // 1278  r9 = subtract r8, constant[29]
    56'h340c0120000002   // 1279  f6 = test_negative r9  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h0890490c000000,  // 1280  r8 = move f6 ? r8 : r9
    56'h15924000000740,  // 1281  r9 = subtract r8, constant[29]
    56'h340c0120000000,  // 1282  f6 = test_negative r9
    56'h28124100000000,  // 1283  r9 = square r8
    56'h0c140100000000,  // 1284  r10 = negate r8
    56'h0892490c000000,  // 1285  r9 = move f6 ? r8 : r9
    56'h3c0e0120000000,  // 1286  f7 = test_odd r9
    56'h380c0120000001,  // 1287  f6 = test_zero r9  +1
    56'h200e48a0000000,  // 1288  r7 = multiply r9, r5
    56'h440e38a0000180,  // 1289  f7 = logic f7, f5, 6
    56'h088a414e000000,  // 1290  r5 = move f7 ? r10 : r8
    56'h440a30a0000200,  // 1291  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 1292  f5 = logic f5, f5, 3
    56'h200620e0000000,  // 1293  r3 = multiply r4, r7
    56'h14063860000000,  // 1294  r3 = subtract r7, r3
    56'h25901800000683,  // 1295  r8 = multiply_short r3, #1  +3
    56'h158e1800000740,  // 1296  r7 = subtract r3, constant[29]
    56'h340c00e0000000,  // 1297  f6 = test_negative r7
    56'h15924000000740,  // 1298  r9 = subtract r8, constant[29]
    56'h340c0120000000,  // 1299  f6 = test_negative r9
    56'h0886386c000000,  // 1300  r3 = move f6 ? r3 : r7
    56'h158e1800000740,  // 1301  r7 = subtract r3, constant[29]
    56'h0890490c000000,  // 1302  r8 = move f6 ? r8 : r9
    56'h380c0100000000,  // 1303  f6 = test_zero r8
    56'h340c00e0000000,  // 1304  f6 = test_negative r7
    56'h280e1860000000,  // 1305  r7 = square r3
    56'h440820c0000200,  // 1306  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 1307  f4 = logic f4, f5, 8
    56'h088e386c000000,  // 1308  r7 = move f6 ? r3 : r7
    56'h3c0a00e0000000,  // 1309  f5 = test_odd r7
    56'h380c00e0000000,  // 1310  f6 = test_zero r7
    56'h200638c0000000,  // 1311  r3 = multiply r7, r6
    56'h440a2840000180,  // 1312  f5 = logic f5, f2, 6
    56'h0c0c0060000000,  // 1313  r6 = negate r3
    56'h08ce18ca000000,  // 1314  r39 = move f5 ? r6 : r3
    56'h44043040000200,  // 1315  f2 = logic f6, f2, 8
    56'h440410400000c0,  // 1316  f2 = logic f2, f2, 3
    56'h14061880000000,  // 1317  r3 = subtract r3, r4
    56'h25861800000685,  // 1318  r3 = multiply_short r3, #1  +5
    56'h15881800000740,  // 1319  r4 = subtract r3, constant[29]
    56'h340a0080000002,  // 1320  f5 = test_negative r4  +2
    56'h0886206a000000,  // 1321  r3 = move f5 ? r3 : r4
    56'h380a0060000002,  // 1322  f5 = test_zero r3  +2
    56'h440618a0000200,  // 1323  f3 = logic f3, f5, 8
    56'h44041840000200,  // 1324  f2 = logic f3, f2, 8
    56'h44042040000200,  // 1325  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1326  f2 = logic f2, f2, 3
    56'h68000004014c81,  // 1327  skip to 1330 unless f2  +1
    56'h740000000001c0,  // 1328  report 7
    56'h7c000000000001,  // 1329  halt  +1
    56'h11820800000900,  // 1330  r1 = add r1, constant[36]
    56'h15860800000800,  // 1331  r3 = subtract r1, constant[32]
    56'h34040060000000,  // 1332  f2 = test_negative r3
    56'h11800000000900,  // 1333  r0 = add r0, constant[36]
    56'h15880000000800,  // 1334  r4 = subtract r0, constant[32]
    56'h54801824009a0e,  // 1335  digits = store f2 ? r1 : r3  +14
    56'h34040080000000,  // 1336  f2 = test_negative r4
    56'h0c5000a0000000,  // 1337  r40 = negate r5
    56'h09d20000000680,  // 1338  r41 = move #1
    56'h54802004009dce,  // 1339  other_digits = store f2 ? r0 : r4  +14
    56'h08540040000001,  // 1340  r42 = move r2  +1
    56'h6c00080002fb01,  // 1341  call doubled  +1
    56'h08500420000000,  // 1342  r40 = move r33
    56'h08540440000000   // 1343  r42 = move r34
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h08520460000000,  // 1344  r41 = move r35
    56'h6c00080002fb01,  // 1345  call doubled  +1
    56'h08000420000000,  // 1346  r0 = move r33
    56'h08100440000000,  // 1347  r8 = move r34
    56'h08300460000000,  // 1348  r24 = move r35
    56'h080a0480000000,  // 1349  r5 = move r36
    56'h08500000000000,  // 1350  r40 = move r0
    56'h08540100000000,  // 1351  r42 = move r8
    56'h08520300000000,  // 1352  r41 = move r24
    56'h6c00080002fb01,  // 1353  call doubled  +1
    56'h082c0420000000,  // 1354  r22 = move r33
    56'h08560440000000,  // 1355  r43 = move r34
    56'h08580460000000,  // 1356  r44 = move r35
    56'h085a0480000000,  // 1357  r45 = move r36
    56'h25a028000007c0,  // 1358  r16 = multiply_short r5, #39081
    56'h080e0000000000,  // 1359  r7 = move r0
    56'h084a0100000000,  // 1360  r37 = move r8
    56'h085c0300000000,  // 1361  r46 = move r24
    56'h085e00a0000001,  // 1362  r47 = move r5  +1
    56'h086002c0000000,  // 1363  r48 = move r22
    56'h08620560000000,  // 1364  r49 = move r43
    56'h08640580000000,  // 1365  r50 = move r44
    56'h086605a0000000,  // 1366  r51 = move r45
    56'h6c00080002fec1,  // 1367  call _sum  +1
    56'h080201e0000000,  // 1368  r1 = move r15
    56'h081202e0000000,  // 1369  r9 = move r23
    56'h083203e0000000,  // 1370  r25 = move r31
    56'h085e04c0000000,  // 1371  r47 = move r38
    56'h25a378000007c0,  // 1372  r17 = multiply_short r47, #39081
    56'h080e0020000000,  // 1373  r7 = move r1
    56'h084a0120000000,  // 1374  r37 = move r9
    56'h085c0320000000,  // 1375  r46 = move r25
    56'h086002c0000001,  // 1376  r48 = move r22  +1
    56'h08620560000000,  // 1377  r49 = move r43
    56'h08640580000000,  // 1378  r50 = move r44
    56'h086605a0000000,  // 1379  r51 = move r45
    56'h6c00080002fec1,  // 1380  call _sum  +1
    56'h080401e0000000,  // 1381  r2 = move r15
    56'h081402e0000000,  // 1382  r10 = move r23
    56'h083403e0000000,  // 1383  r26 = move r31
    56'h085e04c0000000,  // 1384  r47 = move r38
    56'h25a578000007c0,  // 1385  r18 = multiply_short r47, #39081
    56'h080e0040000000,  // 1386  r7 = move r2
    56'h084a0140000000,  // 1387  r37 = move r10
    56'h085c0340000000,  // 1388  r46 = move r26
    56'h086002c0000001,  // 1389  r48 = move r22  +1
    56'h08620560000000,  // 1390  r49 = move r43
    56'h08640580000000,  // 1391  r50 = move r44
    56'h086605a0000000,  // 1392  r51 = move r45
    56'h6c00080002fec1,  // 1393  call _sum  +1
    56'h080601e0000000,  // 1394  r3 = move r15
    56'h081602e0000000,  // 1395  r11 = move r23
    56'h083603e0000000,  // 1396  r27 = move r31
    56'h085e04c0000000,  // 1397  r47 = move r38
    56'h25a778000007c0,  // 1398  r19 = multiply_short r47, #39081
    56'h080e0060000000,  // 1399  r7 = move r3
    56'h084a0160000000,  // 1400  r37 = move r11
    56'h085c0360000000,  // 1401  r46 = move r27
    56'h086002c0000001,  // 1402  r48 = move r22  +1
    56'h08620560000000,  // 1403  r49 = move r43
    56'h08640580000000,  // 1404  r50 = move r44
    56'h086605a0000000,  // 1405  r51 = move r45
    56'h6c00080002fec1,  // 1406  call _sum  +1
    56'h080801e0000000   // 1407  r4 = move r15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h081802e0000000,  // 1408  r12 = move r23
    56'h083803e0000000,  // 1409  r28 = move r31
    56'h085e04c0000000,  // 1410  r47 = move r38
    56'h25a978000007c0,  // 1411  r20 = multiply_short r47, #39081
    56'h080e0080000000,  // 1412  r7 = move r4
    56'h084a0180000000,  // 1413  r37 = move r12
    56'h085c0380000000,  // 1414  r46 = move r28
    56'h086002c0000001,  // 1415  r48 = move r22  +1
    56'h08620560000000,  // 1416  r49 = move r43
    56'h08640580000000,  // 1417  r50 = move r44
    56'h086605a0000000,  // 1418  r51 = move r45
    56'h6c00080002fec1,  // 1419  call _sum  +1
    56'h080a01e0000000,  // 1420  r5 = move r15
    56'h081a02e0000000,  // 1421  r13 = move r23
    56'h083a03e0000000,  // 1422  r29 = move r31
    56'h085e04c0000000,  // 1423  r47 = move r38
    56'h25ab78000007c0,  // 1424  r21 = multiply_short r47, #39081
    56'h080e00a0000000,  // 1425  r7 = move r5
    56'h084a01a0000000,  // 1426  r37 = move r13
    56'h085c03a0000000,  // 1427  r46 = move r29
    56'h086002c0000001,  // 1428  r48 = move r22  +1
    56'h08620560000000,  // 1429  r49 = move r43
    56'h08640580000000,  // 1430  r50 = move r44
    56'h086605a0000000,  // 1431  r51 = move r45
    56'h6c00080002fec1,  // 1432  call _sum  +1
    56'h080c01e0000000,  // 1433  r6 = move r15
    56'h081c02e0000000,  // 1434  r14 = move r23
    56'h083c03e0000000,  // 1435  r30 = move r31
    56'h085e04c0000000,  // 1436  r47 = move r38
    56'h25ad78000007c0,  // 1437  r22 = multiply_short r47, #39081
    56'h080e00c0000000,  // 1438  r7 = move r6
    56'h084a01c0000000,  // 1439  r37 = move r14
    56'h085c03c0000000,  // 1440  r46 = move r30
    56'h086002c0000001,  // 1441  r48 = move r22  +1
    56'h08620560000000,  // 1442  r49 = move r43
    56'h08640580000000,  // 1443  r50 = move r44
    56'h086605a0000000,  // 1444  r51 = move r45
    56'h6c00080002fec1,  // 1445  call _sum  +1
    56'h080e01e0000000,  // 1446  r7 = move r15
    56'h081e02e0000000,  // 1447  r15 = move r23
    56'h083e03e0000000,  // 1448  r31 = move r31
    56'h082e04c0000000,  // 1449  r23 = move r38
    56'h25aeb8000007c0,  // 1450  r23 = multiply_short r23, #39081
    56'h09ca0000000600,  // 1451  r37 = move #0
    56'h09cc0000000680,  // 1452  r38 = move #1
    56'h09d60000000680,  // 1453  r43 = move #1
    56'h58020000006f01,  // 1454  c1 = count 444  +1
    56'h285b34c0000001,  // 1455  r45 = square r38  +1
    56'h28592ca0000000,  // 1456  r44 = square r37
    56'h14592cc0000000,  // 1457  r44 = subtract r37, r38
    56'h285f5d60000001,  // 1458  r47 = square r43  +1
    56'h28596580000001,  // 1459  r44 = square r44  +1
    56'h105d65a0000001,  // 1460  r46 = add r44, r45  +1
    56'h145965a0000000,  // 1461  r44 = subtract r44, r45
    56'h20597580000000,  // 1462  r44 = multiply r46, r44
    56'h105b7de0000000,  // 1463  r45 = add r47, r47
    56'h145b75a0000000,  // 1464  r45 = subtract r46, r45
    56'h14597580000000,  // 1465  r44 = subtract r46, r44
    56'h205b6d80000001,  // 1466  r45 = multiply r45, r44  +1
    56'h285d6580000000,  // 1467  r46 = square r44
    56'h40080800134080,  // 1468  f4 = test_bit c1, digits, 2
    56'h40060800134040,  // 1469  f3 = test_bit c1, digits, 1
    56'h20596dc0000000,  // 1470  r44 = multiply r45, r46
    56'h400408001340c0   // 1471  f2 = test_bit c1, digits, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h28596da0000000,  // 1472  r44 = square r45
    56'h14596d80000000,  // 1473  r44 = subtract r45, r44
    56'h285f6580000000,  // 1474  r47 = square r44
    56'h40080800134000,  // 1475  f4 = test_bit c1, digits
    56'h28596580000000,  // 1476  r44 = square r44
    56'h48002040000240,  // 1477  index = start_index f4, f2, 9
    56'h105b65c0000000,  // 1478  r45 = add r44, r46
    56'h4c001840000240,  // 1479  index = extend_index f3, f2, 9
    56'h145965c0000000,  // 1480  r44 = subtract r44, r46
    56'h205d6d80000000,  // 1481  r46 = multiply r45, r44
    56'h10596580000000,  // 1482  r44 = add r44, r44
    56'h14596d80000000,  // 1483  r44 = subtract r45, r44
    56'h205b65a0000000,  // 1484  r45 = multiply r44, r45
    56'h145b6de0000000,  // 1485  r45 = subtract r45, r47
    56'h4c002040000240,  // 1486  index = extend_index f4, f2, 9
    56'h205b65a0000000,  // 1487  r45 = multiply r44, r45
    56'h0a580000000000,  // 1488  r44 = move constant[0 + index]
    56'h286175c0000000,  // 1489  r48 = square r46
    56'h0a5e0000000200,  // 1490  r47 = move constant[8 + index]
    56'h285b6da0000001,  // 1491  r45 = square r45  +1
    56'h28636da0000001,  // 1492  r49 = square r45  +1
    56'h145b6dc0000000,  // 1493  r45 = subtract r45, r46
    56'h28636da0000000,  // 1494  r49 = square r45
    56'h0c5c0580000001,  // 1495  r46 = negate r44  +1
    56'h14658e00000000,  // 1496  r50 = subtract r49, r48
    56'h10618e00000000,  // 1497  r48 = add r49, r48
    56'h20638640000000,  // 1498  r49 = multiply r48, r50
    56'h105b6da0000000,  // 1499  r45 = add r45, r45
    56'h145b85a0000000,  // 1500  r45 = subtract r48, r45
    56'h20616e00000000,  // 1501  r48 = multiply r45, r48
    56'h14618620000000,  // 1502  r48 = subtract r48, r49
    56'h4006080013b8c0,  // 1503  f3 = test_bit c1, other_digits, 3
    56'h20616e00000000,  // 1504  r48 = multiply r45, r48
    56'h0a5a0000000400,  // 1505  r45 = move constant[16 + index]
    56'h28678e20000000,  // 1506  r51 = square r49
    56'h0c6405a0000000,  // 1507  r50 = negate r45
    56'h28618600000000,  // 1508  r48 = square r48
    56'h4008080013b880,  // 1509  f4 = test_bit c1, other_digits, 2
    56'h28638600000000,  // 1510  r49 = square r48
    56'h400c080013b800,  // 1511  f6 = test_bit c1, other_digits
    56'h14618620000000,  // 1512  r48 = subtract r48, r49
    56'h28678600000000,  // 1513  r51 = square r48
    56'h08db95a4000000,  // 1514  r45 = move f2 ? r45 : r50
    56'h400a080013b840,  // 1515  f5 = test_bit c1, other_digits, 1
    56'h10658e60000000,  // 1516  r50 = add r49, r51
    56'h14638e60000000,  // 1517  r49 = subtract r49, r51
    56'h20679620000000,  // 1518  r51 = multiply r50, r49
    56'h10618600000000,  // 1519  r48 = add r48, r48
    56'h14619600000000,  // 1520  r48 = subtract r50, r48
    56'h205d8640000000,  // 1521  r46 = multiply r48, r50
    56'h14659660000000,  // 1522  r50 = subtract r50, r51
    56'h48002060000240,  // 1523  index = start_index f4, f3, 9
    56'h20639620000000,  // 1524  r49 = multiply r50, r49
    56'h08d97584000000,  // 1525  r44 = move f2 ? r44 : r46
    56'h4c002860000240,  // 1526  index = extend_index f5, f3, 9
    56'h20659de0000000,  // 1527  r50 = multiply r51, r47
    56'h105f65e0000000,  // 1528  r47 = add r44, r47
    56'h4c003060000240,  // 1529  index = extend_index f6, f3, 9
    56'h20638640000000,  // 1530  r49 = multiply r48, r50
    56'h09600000000001,  // 1531  r48 = move r[0 + index]  +1
    56'h20638da0000000,  // 1532  r49 = multiply r49, r45
    56'h0c5a0600000001,  // 1533  r45 = negate r48  +1
    56'h205f8d80000000,  // 1534  r47 = multiply r49, r44
    56'h10598e60000001   // 1535  r44 = add r49, r51  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h206365e0000000,  // 1536  r49 = multiply r44, r47
    56'h14597620000001,  // 1537  r44 = subtract r46, r49  +1
    56'h146795e0000000,  // 1538  r51 = subtract r50, r47
    56'h105d7620000000,  // 1539  r46 = add r46, r49
    56'h20616660000000,  // 1540  r48 = multiply r44, r51
    56'h145f8de0000000,  // 1541  r47 = subtract r49, r47
    56'h145f7e40000000,  // 1542  r47 = subtract r47, r50
    56'h20637dc0000000,  // 1543  r49 = multiply r47, r46
    56'h08db6e06000001,  // 1544  r45 = move f3 ? r48 : r45  +1
    56'h205d7e60000000,  // 1545  r46 = multiply r47, r51
    56'h095e0100000001,  // 1546  r47 = move r[8 + index]  +1
    56'h20677580000000,  // 1547  r51 = multiply r46, r44
    56'h09580200000001,  // 1548  r44 = move r[16 + index]  +1
    56'h20658da0000000,  // 1549  r50 = multiply r49, r45
    56'h0c640580000001,  // 1550  r50 = negate r44  +1
    56'h21639b00000000,  // 1551  r49 = multiply r51, r[24 + index]
    56'h08d99586000001,  // 1552  r44 = move f3 ? r44 : r50  +1
    56'h205b85e0000000,  // 1553  r45 = multiply r48, r47
    56'h10618e00000001,  // 1554  r48 = add r49, r48  +1
    56'h205d7580000000,  // 1555  r46 = multiply r46, r44
    56'h10596de0000001,  // 1556  r44 = add r45, r47  +1
    56'h20598580000000,  // 1557  r44 = multiply r48, r44
    56'h14596e40000001,  // 1558  r44 = subtract r45, r50  +1
    56'h105f8dc0000000,  // 1559  r47 = add r49, r46
    56'h145d8dc0000000,  // 1560  r46 = subtract r49, r46
    56'h204d7580000000,  // 1561  r38 = multiply r46, r44
    56'h14596640000000,  // 1562  r44 = subtract r44, r50
    56'h145965a0000000,  // 1563  r44 = subtract r44, r45
    56'h204b65e0000002,  // 1564  r37 = multiply r44, r47  +2
    56'h20577dc0000000,  // 1565  r43 = multiply r47, r46
    56'h60000880016bc1,  // 1566  loop c1 to 1455  +1
    56'h00000000000002,  // 1567  nop  +2
    56'h09d20000000680,  // 1568  r41 = move #1
    56'h085004e0000000,  // 1569  r40 = move r39
    56'h08540400000000,  // 1570  r42 = move r32
    56'h6c00080002fb01,  // 1571  call doubled  +1
    56'h08500420000000,  // 1572  r40 = move r33
    56'h08540440000000,  // 1573  r42 = move r34
    56'h08520460000000,  // 1574  r41 = move r35
    56'h6c00080002fb01,  // 1575  call doubled  +1
    56'h08500420000000,  // 1576  r40 = move r33
    56'h08540440000000,  // 1577  r42 = move r34
    56'h08520460000000,  // 1578  r41 = move r35
    56'h6c00080002fb01,  // 1579  call doubled  +1
    56'h08000420000000,  // 1580  r0 = move r33
    56'h08020440000000,  // 1581  r1 = move r34
    56'h08040460000000,  // 1582  r2 = move r35
    56'h20012840000002,  // 1583  r0 = multiply r37, r2  +2
    56'h20060560000002,  // 1584  r3 = multiply r0, r43  +2
    56'h20013040000002,  // 1585  r0 = multiply r38, r2  +2
    56'h14000060000000,  // 1586  r0 = subtract r0, r3
    56'h25820000000682,  // 1587  r1 = multiply_short r0, #1  +2
    56'h20040d60000002,  // 1588  r2 = multiply r1, r43  +2
    56'h15860800000740,  // 1589  r3 = subtract r1, constant[29]
    56'h34040060000000,  // 1590  f2 = test_negative r3
    56'h20015840000000,  // 1591  r0 = multiply r43, r2
    56'h14000040000000,  // 1592  r0 = subtract r0, r2
    56'h08821824000000,  // 1593  r1 = move f2 ? r1 : r3
    56'h38040020000000,  // 1594  f2 = test_zero r1
    56'h25800000000681,  // 1595  r0 = multiply_short r0, #1  +1
    56'h25840000000683,  // 1596  r2 = multiply_short r0, #1  +3
    56'h15820000000740,  // 1597  r1 = subtract r0, constant[29]
    56'h34060020000000,  // 1598  f3 = test_negative r1
    56'h15861000000740   // 1599  r3 = subtract r2, constant[29]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h34060060000000,  // 1600  f3 = test_negative r3
    56'h08800806000000,  // 1601  r0 = move f3 ? r0 : r1
    56'h38060000000000,  // 1602  f3 = test_zero r0
    56'h08801846000000,  // 1603  r0 = move f3 ? r2 : r3
    56'h38060000000000,  // 1604  f3 = test_zero r0
    56'h44041060000201,  // 1605  f2 = logic f2, f3, 8  +1
    56'h440618600000c0,  // 1606  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1607  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1608  f2 = logic f2, f2, 12
    56'h70000000000001,  // 1609  return  +1
    // clear_working_values
    56'h00000000000005,  // 1610  nop  +5
    56'h09800000000600,  // 1611  r0 = move #0
    56'h09820000000600,  // 1612  r1 = move #0
    56'h09840000000600,  // 1613  r2 = move #0
    56'h09860000000600,  // 1614  r3 = move #0
    56'h09880000000600,  // 1615  r4 = move #0
    56'h098a0000000600,  // 1616  r5 = move #0
    56'h098c0000000600,  // 1617  r6 = move #0
    56'h098e0000000600,  // 1618  r7 = move #0
    56'h09900000000600,  // 1619  r8 = move #0
    56'h09920000000600,  // 1620  r9 = move #0
    56'h09940000000600,  // 1621  r10 = move #0
    56'h09960000000600,  // 1622  r11 = move #0
    56'h09980000000600,  // 1623  r12 = move #0
    56'h099a0000000600,  // 1624  r13 = move #0
    56'h099c0000000600,  // 1625  r14 = move #0
    56'h099e0000000600,  // 1626  r15 = move #0
    56'h09a00000000600,  // 1627  r16 = move #0
    56'h09a20000000600,  // 1628  r17 = move #0
    56'h09a40000000600,  // 1629  r18 = move #0
    56'h09a60000000600,  // 1630  r19 = move #0
    56'h09a80000000600,  // 1631  r20 = move #0
    56'h09aa0000000600,  // 1632  r21 = move #0
    56'h09ac0000000600,  // 1633  r22 = move #0
    56'h09ae0000000600,  // 1634  r23 = move #0
    56'h09b00000000600,  // 1635  r24 = move #0
    56'h09b20000000600,  // 1636  r25 = move #0
    56'h09b40000000600,  // 1637  r26 = move #0
    56'h09b60000000600,  // 1638  r27 = move #0
    56'h09b80000000600,  // 1639  r28 = move #0
    56'h09ba0000000600,  // 1640  r29 = move #0
    56'h09bc0000000600,  // 1641  r30 = move #0
    56'h09be0000000600,  // 1642  r31 = move #0
    56'h09c00000000600,  // 1643  r32 = move #0
    56'h09c20000000600,  // 1644  r33 = move #0
    56'h09c40000000600,  // 1645  r34 = move #0
    56'h09c60000000600,  // 1646  r35 = move #0
    56'h09c80000000600,  // 1647  r36 = move #0
    56'h09ca0000000600,  // 1648  r37 = move #0
    56'h09cc0000000600,  // 1649  r38 = move #0
    56'h09ce0000000600,  // 1650  r39 = move #0
    56'h09d00000000600,  // 1651  r40 = move #0
    56'h09d20000000600,  // 1652  r41 = move #0
    56'h09d40000000600,  // 1653  r42 = move #0
    56'h09d60000000600,  // 1654  r43 = move #0
    56'h09d80000000600,  // 1655  r44 = move #0
    56'h09da0000000600,  // 1656  r45 = move #0
    56'h09dc0000000600,  // 1657  r46 = move #0
    56'h09de0000000600,  // 1658  r47 = move #0
    56'h09e00000000600,  // 1659  r48 = move #0
    56'h09e20000000600,  // 1660  r49 = move #0
    56'h09e40000000600,  // 1661  r50 = move #0
    56'h09e60000000600,  // 1662  r51 = move #0
    56'h09e80000000600   // 1663  r52 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h09ea0000000600,  // 1664  r53 = move #0
    56'h09ec0000000600,  // 1665  r54 = move #0
    56'h09ee0000000600,  // 1666  r55 = move #0
    56'h09f00000000600,  // 1667  r56 = move #0
    56'h09f20000000600,  // 1668  r57 = move #0
    56'h09f40000000600,  // 1669  r58 = move #0
    56'h09f60000000600,  // 1670  r59 = move #0
    56'h09f80000000600,  // 1671  r60 = move #0
    56'h09fa0000000600,  // 1672  r61 = move #0
    56'h09fc0000000600,  // 1673  r62 = move #0
    56'h09fe0000000600,  // 1674  r63 = move #0
    56'h44020000000000,  // 1675  f1 = logic
    56'h44040000000000,  // 1676  f2 = logic
    56'h44060000000000,  // 1677  f3 = logic
    56'h44080000000000,  // 1678  f4 = logic
    56'h440a0000000000,  // 1679  f5 = logic
    56'h440c0000000000,  // 1680  f6 = logic
    56'h440e0000000000,  // 1681  f7 = logic
    56'h44100000000000,  // 1682  f8 = logic
    56'h44120000000000,  // 1683  f9 = logic
    56'h44140000000000,  // 1684  f10 = logic
    56'h44160000000000,  // 1685  f11 = logic
    56'h44180000000000,  // 1686  f12 = logic
    56'h441a0000000000,  // 1687  f13 = logic
    56'h441c0000000000,  // 1688  f14 = logic
    56'h441e0000000000,  // 1689  f15 = logic
    56'h48000000000000,  // 1690  index = start_index
    56'h54000000000000,  // 1691  chunk_length = store r0
    56'h5400000000004e,  // 1692  chunk0 = store r0  +14
    56'h54000000003380,  // 1693  is_hedged = store r0
    56'h5400000000040e,  // 1694  chunk0 = store r0, 15  +14
    56'h54000000004c40,  // 1695  tested_entropy = store r0
    56'h540000000007ce,  // 1696  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 1697  nop
    56'h54000000000b8e,  // 1698  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 1699  nop
    56'h54000000000f43,  // 1700  chunk0 = store r0, 60  +3
    56'h54000000002c0e,  // 1701  result0 = store r0  +14
    56'h54000000002fce,  // 1702  result1 = store r0  +14
    56'h540000000033ce,  // 1703  prehash = store r0  +14
    56'h00000000000000,  // 1704  nop
    56'h54000000003780,  // 1705  prehash = store r0, 15
    56'h540000000037ce,  // 1706  digest = store r0  +14
    56'h00000000000000,  // 1707  nop
    56'h54000000003b8d,  // 1708  digest = store r0, 15  +13
    56'h54000000003f0e,  // 1709  digest_share = store r0  +14
    56'h00000000000000,  // 1710  nop
    56'h540000000042cd,  // 1711  digest_share = store r0, 15  +13
    56'h54000000004647,  // 1712  noise = store r0  +7
    56'h5400000000484e,  // 1713  hedge = store r0  +14
    56'h00000000000000,  // 1714  nop
    56'h54000000004c00,  // 1715  hedge = store r0, 15
    56'h54000000004c8d,  // 1716  first_result0 = store r0  +13
    56'h5400000000500e,  // 1717  first_result0 = store r0  +14
    56'h540000000053cd,  // 1718  ladder_u = store r0  +13
    56'h54000000005747,  // 1719  factor = store r0  +7
    56'h5400000000594e,  // 1720  blinded = store r0  +14
    56'h00000000000000,  // 1721  nop
    56'h54000000005d07,  // 1722  blinded = store r0, 15  +7
    56'h54000000005f0e,  // 1723  witness = store r0  +14
    56'h00000000000000,  // 1724  nop
    56'h540000000062ce,  // 1725  witness = store r0, 15  +14
    56'h00000000000000,  // 1726  nop
    56'h54000000006683   // 1727  witness = store r0, 30  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h5400000000678d,  // 1728  key0 = store r0  +13
    56'h54000000006b0d,  // 1729  key1 = store r0  +13
    56'h54000000006e8d,  // 1730  addend = store r0  +13
    56'h5400000000720d,  // 1731  addend_share = store r0  +13
    56'h5400000000758d,  // 1732  nonce0 = store r0  +13
    56'h5400000000790e,  // 1733  masked = store r0  +14
    56'h00000000000000,  // 1734  nop
    56'h54000000007cce,  // 1735  masked = store r0, 15  +14
    56'h00000000000000,  // 1736  nop
    56'h54000000008080,  // 1737  masked = store r0, 30
    56'h540000000080cd,  // 1738  nonce1 = store r0  +13
    56'h5400000000844d,  // 1739  challenge0 = store r0  +13
    56'h540000000087cd,  // 1740  challenge1 = store r0  +13
    56'h54000000008b4d,  // 1741  sum0 = store r0  +13
    56'h54000000008ecd,  // 1742  sum1 = store r0  +13
    56'h54000000009241,  // 1743  label = store r0  +1
    56'h540000000092ce,  // 1744  wide = store r0  +14
    56'h50000000000000,  // 1745  loaded = load chunk_length
    56'h5400000000968d,  // 1746  wide = store r0, 15  +13
    56'h54000000009a0e,  // 1747  digits = store r0  +14
    56'h54000000009dce,  // 1748  other_digits = store r0  +14
    56'h5400000000a18e,  // 1749  seed = store r0  +14
    56'h5400000000a547,  // 1750  tag0 = store r0  +7
    56'h5400000000a74e,  // 1751  folded = store r0  +14
    56'ha0020000000000,  // 1752  r1 = inverse_low
    56'h5400000000ab0e,  // 1753  folded = store r0, 15  +14
    56'h00000000000000,  // 1754  nop
    56'h5400000000aec0,  // 1755  folded = store r0, 30
    56'h5400000000af0d,  // 1756  affine0 = store r0  +13
    56'h5400000000b28d,  // 1757  affine1 = store r0  +13
    56'h5400000000b607,  // 1758  tag1 = store r0  +7
    56'h5400000000b80e,  // 1759  factors = store r0  +14
    56'h00000000000000,  // 1760  nop
    56'h5400000000bbcc,  // 1761  factors = store r0, 15  +12
    56'h00000000000006,  // 1762  nop  +6
    56'h9c000000000000,  // 1763  divider = invert r0
    56'ha0020000000000,  // 1764  r1 = inverse_low divider
    56'h20020000000001,  // 1765  r1 = multiply r0, r0  +1
    56'h24020000000001,  // 1766  r1 = multiply_short r0, r0  +1
    56'h28020000000005,  // 1767  r1 = square r0  +5
    56'h09820000000606,  // 1768  r1 = move #0  +6
    56'h78000160000002,  // 1769  swap_hash  +2
    56'h78000100000002,  // 1770  clear_hash  +2
    56'h70000000000001,  // 1771  return  +1
    // has_small_order
    56'h5000000000104d,  // 1772  loaded = load operand0  +13
    56'h00000000000000,  // 1773  nop
    56'h0a800000000000,  // 1774  r0 = move loaded
    56'h28020000000005,  // 1775  r1 = square r0  +5
    56'h15820800000680,  // 1776  r1 = subtract r1, #1
    56'h20000800000005,  // 1777  r0 = multiply r1, r0  +5
    56'h25800000000685,  // 1778  r0 = multiply_short r0, #1  +5
    56'h15820000000740,  // 1779  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 1780  f2 = test_negative r1  +2
    56'h08800804000000,  // 1781  r0 = move f2 ? r0 : r1
    56'h38040000000002,  // 1782  f2 = test_zero r0  +2
    56'h70000800000001,  // 1783  return  +1
    // root_power
    56'h28020000000000,  // 1784  r1 = square r0
    56'h58020000000044,  // 1785  c1 = count 1  +4
    56'h20020800000005,  // 1786  r1 = multiply r1, r0  +5
    56'h28020820000005,  // 1787  r1 = square r1  +5
    56'h20020800000005,  // 1788  r1 = multiply r1, r0  +5
    56'h28040820000005,  // 1789  r2 = square r1  +5
    56'h00000000000002,  // 1790  nop  +2
    56'h28041040000000   // 1791  r2 = square r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h6000082001bf81,  // 1792  loop c1 to 1790  +1
    56'h00000000000002,  // 1793  nop  +2
    56'h20041020000000,  // 1794  r2 = multiply r2, r1
    56'h58020000000044,  // 1795  c1 = count 1  +4
    56'h28041040000005,  // 1796  r2 = square r2  +5
    56'h00000000000002,  // 1797  nop  +2
    56'h28041040000000,  // 1798  r2 = square r2
    56'h6000082001c141,  // 1799  loop c1 to 1797  +1
    56'h00000000000002,  // 1800  nop  +2
    56'h20021020000000,  // 1801  r1 = multiply r2, r1
    56'h580200000001c4,  // 1802  c1 = count 7  +4
    56'h28040820000005,  // 1803  r2 = square r1  +5
    56'h00000000000002,  // 1804  nop  +2
    56'h28041040000000,  // 1805  r2 = square r2
    56'h6000082001c301,  // 1806  loop c1 to 1804  +1
    56'h00000000000002,  // 1807  nop  +2
    56'h20021020000000,  // 1808  r1 = multiply r2, r1
    56'h58020000000404,  // 1809  c1 = count 16  +4
    56'h28040820000005,  // 1810  r2 = square r1  +5
    56'h20041000000005,  // 1811  r2 = multiply r2, r0  +5
    56'h28041040000005,  // 1812  r2 = square r2  +5
    56'h00000000000002,  // 1813  nop  +2
    56'h28041040000000,  // 1814  r2 = square r2
    56'h6000082001c541,  // 1815  loop c1 to 1813  +1
    56'h00000000000002,  // 1816  nop  +2
    56'h20021020000000,  // 1817  r1 = multiply r2, r1
    56'h580200000008c4,  // 1818  c1 = count 35  +4
    56'h28040820000005,  // 1819  r2 = square r1  +5
    56'h00000000000002,  // 1820  nop  +2
    56'h28041040000000,  // 1821  r2 = square r2
    56'h6000082001c701,  // 1822  loop c1 to 1820  +1
    56'h00000000000002,  // 1823  nop  +2
    56'h20041020000000,  // 1824  r2 = multiply r2, r1
    56'h580200000008c4,  // 1825  c1 = count 35  +4
    56'h28041040000005,  // 1826  r2 = square r2  +5
    56'h00000000000002,  // 1827  nop  +2
    56'h28041040000000,  // 1828  r2 = square r2
    56'h6000082001c8c1,  // 1829  loop c1 to 1827  +1
    56'h00000000000002,  // 1830  nop  +2
    56'h20021020000000,  // 1831  r1 = multiply r2, r1
    56'h58020000001b44,  // 1832  c1 = count 109  +4
    56'h28040820000005,  // 1833  r2 = square r1  +5
    56'h00000000000002,  // 1834  nop  +2
    56'h28041040000000,  // 1835  r2 = square r2
    56'h6000082001ca81,  // 1836  loop c1 to 1834  +1
    56'h00000000000002,  // 1837  nop  +2
    56'h20021020000000,  // 1838  r1 = multiply r2, r1
    56'h58020000003744,  // 1839  c1 = count 221  +4
    56'h28040820000005,  // 1840  r2 = square r1  +5
    56'h20001000000005,  // 1841  r0 = multiply r2, r0  +5
    56'h28000000000005,  // 1842  r0 = square r0  +5
    56'h00000000000002,  // 1843  nop  +2
    56'h28000000000000,  // 1844  r0 = square r0
    56'h6000082001ccc1,  // 1845  loop c1 to 1843  +1
    56'h00000000000002,  // 1846  nop  +2
    56'h20020020000005,  // 1847  r1 = multiply r0, r1  +5
    56'h70000800000001,  // 1848  return  +1
    // _multiple_of_order
    56'h09800000000940,  // 1849  r0 = move constant[37]
    56'h09820000000980,  // 1850  r1 = move constant[38]
    56'h098400000009c0,  // 1851  r2 = move constant[39]
    56'h09860000000a00,  // 1852  r3 = move constant[40]
    56'h09880000000a40,  // 1853  r4 = move constant[41]
    56'h098a0000000a80,  // 1854  r5 = move constant[42]
    56'h08801806000000   // 1855  r0 = move f3 ? r0 : r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h08822026000000,  // 1856  r1 = move f3 ? r1 : r4
    56'h08842846000000,  // 1857  r2 = move f3 ? r2 : r5
    56'h09860000000600,  // 1858  r3 = move #0
    56'h50000000005744,  // 1859  loaded = load factor  +4
    56'h00000000000000,  // 1860  nop
    56'h0a880000000000,  // 1861  r4 = move loaded
    56'h50000000005882,  // 1862  loaded = load factor, 5  +2
    56'h24000080000000,  // 1863  r0 = multiply_short r0, r4
    56'h0a8a0000000000,  // 1864  r5 = move loaded
    56'h240e00a0000001,  // 1865  r7 = multiply_short r0, r5  +1
    56'h24120880000001,  // 1866  r9 = multiply_short r1, r4  +1
    56'h158c0000000740,  // 1867  r6 = subtract r0, constant[29]
    56'h340600c0000000,  // 1868  f3 = test_negative r6
    56'h15903800000740,  // 1869  r8 = subtract r7, constant[29]
    56'h34060100000000,  // 1870  f3 = test_negative r8
    56'h08803006000000,  // 1871  r0 = move f3 ? r0 : r6
    56'h10001800000000,  // 1872  r0 = add r3, r0
    56'h5400000000594d,  // 1873  blinded = store r0  +13
    56'h088040e6000000,  // 1874  r0 = move f3 ? r7 : r8
    56'h15864800000740,  // 1875  r3 = subtract r9, constant[29]
    56'h50000000005a88,  // 1876  loaded = load blinded, 5  +8
    56'h34060060000000,  // 1877  f3 = test_negative r3
    56'h0a8c0000000000,  // 1878  r6 = move loaded
    56'h10003000000000,  // 1879  r0 = add r6, r0
    56'h08861926000000,  // 1880  r3 = move f3 ? r9 : r3
    56'h10000060000000,  // 1881  r0 = add r0, r3
    56'h54000000005a8a,  // 1882  blinded = store r0, 5  +10
    56'h240008a0000001,  // 1883  r0 = multiply_short r1, r5  +1
    56'h50000000005bc5,  // 1884  loaded = load blinded, 10  +5
    56'h24041080000000,  // 1885  r2 = multiply_short r2, r4
    56'h0a820000000000,  // 1886  r1 = move loaded
    56'h15860000000740,  // 1887  r3 = subtract r0, constant[29]
    56'h34060060000000,  // 1888  f3 = test_negative r3
    56'h240610a0000001,  // 1889  r3 = multiply_short r2, r5  +1
    56'h08801806000000,  // 1890  r0 = move f3 ? r0 : r3
    56'h10000800000000,  // 1891  r0 = add r1, r0
    56'h15821000000740,  // 1892  r1 = subtract r2, constant[29]
    56'h34060020000000,  // 1893  f3 = test_negative r1
    56'h15881800000740,  // 1894  r4 = subtract r3, constant[29]
    56'h34060080000000,  // 1895  f3 = test_negative r4
    56'h08820846000000,  // 1896  r1 = move f3 ? r2 : r1
    56'h10000020000000,  // 1897  r0 = add r0, r1
    56'h54000000005bca,  // 1898  blinded = store r0, 10  +10
    56'h08802066000001,  // 1899  r0 = move f3 ? r3 : r4  +1
    56'h50000000005d05,  // 1900  loaded = load blinded, 15  +5
    56'h00000000000000,  // 1901  nop
    56'h0a820000000000,  // 1902  r1 = move loaded
    56'h10000800000000,  // 1903  r0 = add r1, r0
    56'h54000000005d07,  // 1904  blinded = store r0, 15  +7
    56'h00000000000001,  // 1905  nop  +1
    56'h50000000005e42,  // 1906  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1907  nop
    56'h70000800000001,  // 1908  return  +1
    // times_cofactor
    56'h10004940000000,  // 1909  r0 = add r9, r10
    56'h14024940000000,  // 1910  r1 = subtract r9, r10
    56'h28000000000001,  // 1911  r0 = square r0  +1
    56'h28020820000005,  // 1912  r1 = square r1  +5
    56'h14040020000000,  // 1913  r2 = subtract r0, r1
    56'h258210000007c2,  // 1914  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  // 1915  r0 = multiply r0, r1  +2
    56'h10000020000000,  // 1916  r0 = add r0, r1
    56'h20021000000005,  // 1917  r1 = multiply r2, r0  +5
    56'h10040020000000,  // 1918  r2 = add r0, r1
    56'h14000020000000   // 1919  r0 = subtract r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h28001040000001,  // 1920  r0 = square r2  +1
    56'h28020000000005,  // 1921  r1 = square r0  +5
    56'h14040020000000,  // 1922  r2 = subtract r0, r1
    56'h258210000007c2,  // 1923  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  // 1924  r0 = multiply r0, r1  +2
    56'h10000020000000,  // 1925  r0 = add r0, r1
    56'h20021000000005,  // 1926  r1 = multiply r2, r0  +5
    56'h70000800000001,  // 1927  return  +1
    // inverse
    56'h15847000000740,  // 1928  r2 = subtract r14, constant[29]
    56'h34040040000000,  // 1929  f2 = test_negative r2
    56'h580200000003c1,  // 1930  c1 = count 15  +1
    56'h088411c4000000,  // 1931  r2 = move f2 ? r14 : r2
    56'h9c000040000000,  // 1932  divider = invert r2
    56'h0000000000003c,  // 1933  nop  +60
    56'h6000082001e341,  // 1934  loop c1 to 1933  +1
    56'h0000000000001b,  // 1935  nop  +27
    56'ha4040000000000,  // 1936  r2 = inverse_high divider
    56'ha0060000000000,  // 1937  r3 = inverse_low divider
    56'h21841000000ac5,  // 1938  r2 = multiply r2, constant[43]  +5
    56'h10041060000000,  // 1939  r2 = add r2, r3
    56'h28041040000005,  // 1940  r2 = square r2  +5
    56'h200411c0000005,  // 1941  r2 = multiply r2, r14  +5
    56'h70000800000001,  // 1942  return  +1
    // _release, exposed: unmasking
    56'h20041060000005,  // 1943  r2 = multiply r2, r3  +5
    56'h15861000000740,  // 1944  r3 = subtract r2, constant[29]
    56'h34020060000002,  // 1945  f1 = test_negative r3  +2
    56'h08841842000000,  // 1946  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1947  r2 = move r2
    56'h54000040002c0e,  // 1948  result0 = store r2  +14
    56'h00000000000001,  // 1949  nop  +1
    56'h50000000002f80,  // 1950  loaded = load result0, 14
    56'h00000000000000,  // 1951  nop
    56'h0a840000000000,  // 1952  r2 = move loaded
    56'h38020040000002,  // 1953  f1 = test_zero r2  +2
    56'h44020820000300,  // 1954  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1955  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1956  report f1, 15
    56'h50000000002c0d,  // 1957  loaded = load result0  +13
    56'h25820800000680,  // 1958  r1 = multiply_short r1, #1
    56'h0a840000000000,  // 1959  r2 = move loaded
    56'h15861000000740,  // 1960  r3 = subtract r2, constant[29]
    56'h20081020000000,  // 1961  r4 = multiply r2, r1
    56'h34040060000001,  // 1962  f2 = test_negative r3  +1
    56'h15860800000740,  // 1963  r3 = subtract r1, constant[29]
    56'h34020060000001,  // 1964  f1 = test_negative r3  +1
    56'h14002000000000,  // 1965  r0 = subtract r4, r0
    56'h08821822000000,  // 1966  r1 = move f1 ? r1 : r3
    56'h38020020000002,  // 1967  f1 = test_zero r1  +2
    56'h08800042000000,  // 1968  r0 = move f1 ? r2 : r0
    56'h25800000000685,  // 1969  r0 = multiply_short r0, #1  +5
    56'h15820000000740,  // 1970  r1 = subtract r0, constant[29]
    56'h34060020000002,  // 1971  f3 = test_negative r1  +2
    56'h08800806000000,  // 1972  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1973  f3 = test_zero r0  +2
    56'h44041840000200,  // 1974  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1975  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1976  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1977  report f2, 15
    56'h74000020000040,  // 1978  report 1
    56'h44020820000300,  // 1979  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1980  report f1, 2
    56'h6c00080000a141,  // 1981  call scrub  +1
    56'h70001000000001,  // 1982  return  +1
    // _expand, exposed: hash
    56'h09800000000600   // 1983  r0 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h5400000000a18d,  // 1984  seed = store r0  +13
    56'h09800000000600,  // 1985  r0 = move #0
    56'h5400000000a500,  // 1986  seed = store r0, 14
    56'h00000000000001,  // 1987  nop  +1
    56'h5000000000a18d,  // 1988  loaded = load seed  +13
    56'h00000000000000,  // 1989  nop
    56'h0a800000000000,  // 1990  r0 = move loaded
    56'h15800000000600,  // 1991  r0 = subtract r0, #0
    56'h38020000000002,  // 1992  f1 = test_zero r0  +2
    56'h44020820000300,  // 1993  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1994  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1995  report f1, 15
    56'h5000000000a500,  // 1996  loaded = load seed, 14
    56'h00000000000000,  // 1997  nop
    56'h0a800000000000,  // 1998  r0 = move loaded
    56'h15800000000600,  // 1999  r0 = subtract r0, #0
    56'h38020000000002,  // 2000  f1 = test_zero r0  +2
    56'h44020820000300,  // 2001  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2002  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2003  report f1, 15
    56'h58020000000f00,  // 2004  c1 = count 60
    56'h78000b40028602,  // 2005  seed = add_shares c1  +2
    56'h78000100000002,  // 2006  clear_hash  +2
    56'h58020000000e40,  // 2007  c1 = count 57
    56'h78000920028602,  // 2008  absorb c1, seed  +2
    56'h58020000001c80,  // 2009  c1 = count 114
    56'h78000940031e02,  // 2010  expanded = squeeze c1  +2
    56'h5000000000c78d,  // 2011  loaded = load expanded  +13
    56'h00000000000000,  // 2012  nop
    56'h0a800000000000,  // 2013  r0 = move loaded
    56'h5400000000cecd,  // 2014  scalar = store r0  +13
    56'h00000000000001,  // 2015  nop  +1
    56'h5000000000c78d,  // 2016  loaded = load expanded  +13
    56'h00000000000000,  // 2017  nop
    56'h0a800000000000,  // 2018  r0 = move loaded
    56'h5000000000cecd,  // 2019  loaded = load scalar  +13
    56'h00000000000000,  // 2020  nop
    56'h16800000000000,  // 2021  r0 = subtract r0, loaded
    56'h38020000000002,  // 2022  f1 = test_zero r0  +2
    56'h44020820000300,  // 2023  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2024  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2025  report f1, 15
    56'h58020000000e00,  // 2026  c1 = count 56
    56'h78000b20033b02,  // 2027  scalar = split c1  +2
    56'h09800000000600,  // 2028  r0 = move #0
    56'h5400000000c78d,  // 2029  expanded = store r0  +13
    56'h09800000000600,  // 2030  r0 = move #0
    56'h5400000000a18e,  // 2031  seed = store r0  +14
    56'h00000000000001,  // 2032  nop  +1
    56'h78000100000002,  // 2033  clear_hash  +2
    56'h6c00080000a141,  // 2034  call scrub  +1
    56'h70001000000001,  // 2035  return  +1
    // _share_key
    56'h58020000000e00,  // 2036  c1 = count 56
    56'h78000b00033b02,  // 2037  scalar = refresh c1  +2
    56'h6c000800028641,  // 2038  call _draw_mask  +1
    56'h6c000800028b01,  // 2039  call _masked_residue  +1
    56'h09800000000800,  // 2040  r0 = move constant[32]
    56'h14000440000000,  // 2041  r0 = subtract r0, r34
    56'h5400000000678d,  // 2042  key0 = store r0  +13
    56'h00000000000001,  // 2043  nop  +1
    56'h6c000800028b01,  // 2044  call _masked_residue  +1
    56'h09800000000800,  // 2045  r0 = move constant[32]
    56'h14000440000000,  // 2046  r0 = subtract r0, r34
    56'h5000000000678d   // 2047  loaded = load key0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h00000000000000,  // 2048  nop
    56'h16800000000000,  // 2049  r0 = subtract r0, loaded
    56'h38020000000002,  // 2050  f1 = test_zero r0  +2
    56'h44020820000300,  // 2051  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2052  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2053  report f1, 15
    56'h6c00080000a141,  // 2054  call scrub  +1
    56'h58020000001f00,  // 2055  c1 = count 124
    56'h78000b6001e402,  // 2056  masked = add_clamped c1  +2
    56'h6c000800028b01,  // 2057  call _masked_residue  +1
    56'h54000440006b0d,  // 2058  key1 = store r34  +13
    56'h00000000000001,  // 2059  nop  +1
    56'h6c000800028b01,  // 2060  call _masked_residue  +1
    56'h08000440000000,  // 2061  r0 = move r34
    56'h50000000006b0d,  // 2062  loaded = load key1  +13
    56'h00000000000000,  // 2063  nop
    56'h16800000000000,  // 2064  r0 = subtract r0, loaded
    56'h38020000000002,  // 2065  f1 = test_zero r0  +2
    56'h44020820000300,  // 2066  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2067  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2068  report f1, 15
    56'h6c00080000a141,  // 2069  call scrub  +1
    56'h70001000000001,  // 2070  return  +1
    // bounded
    56'h15810000000b00,  // 2071  r0 = subtract r32, constant[44]
    56'h34020000000002,  // 2072  f1 = test_negative r0  +2
    56'h08800402000000,  // 2073  r0 = move f1 ? r32 : r0
    56'h15820000000800,  // 2074  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2075  f1 = test_negative r1  +2
    56'h08c20802000000,  // 2076  r33 = move f1 ? r0 : r1
    56'h70000800000001,  // 2077  return  +1
    // _multiple_of_order
    56'h09800000000b40,  // 2078  r0 = move constant[45]
    56'h09820000000b80,  // 2079  r1 = move constant[46]
    56'h09840000000bc0,  // 2080  r2 = move constant[47]
    56'h11861800000c00,  // 2081  r3 = add r3, constant[48]
    56'h50000000005744,  // 2082  loaded = load factor  +4
    56'h00000000000000,  // 2083  nop
    56'h0a880000000000,  // 2084  r4 = move loaded
    56'h50000000005882,  // 2085  loaded = load factor, 5  +2
    56'h24000080000000,  // 2086  r0 = multiply_short r0, r4
    56'h0a8a0000000000,  // 2087  r5 = move loaded
    56'h240e00a0000001,  // 2088  r7 = multiply_short r0, r5  +1
    56'h24100880000001,  // 2089  r8 = multiply_short r1, r4  +1
    56'h158c0000000740,  // 2090  r6 = subtract r0, constant[29]
    56'h340200c0000000,  // 2091  f1 = test_negative r6
    56'h15923800000740,  // 2092  r9 = subtract r7, constant[29]
    56'h34020120000000,  // 2093  f1 = test_negative r9
    56'h08803002000000,  // 2094  r0 = move f1 ? r0 : r6
    56'h10001800000000,  // 2095  r0 = add r3, r0
    56'h5400000000594d,  // 2096  blinded = store r0  +13
    56'h088648e2000000,  // 2097  r3 = move f1 ? r7 : r9
    56'h158c4000000740,  // 2098  r6 = subtract r8, constant[29]
    56'h50000000005a88,  // 2099  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 2100  f1 = test_negative r6
    56'h0a800000000000,  // 2101  r0 = move loaded
    56'h10000060000000,  // 2102  r0 = add r0, r3
    56'h08863102000000,  // 2103  r3 = move f1 ? r8 : r6
    56'h10000060000000,  // 2104  r0 = add r0, r3
    56'h54000000005a8a,  // 2105  blinded = store r0, 5  +10
    56'h240208a0000001,  // 2106  r1 = multiply_short r1, r5  +1
    56'h50000000005bc5,  // 2107  loaded = load blinded, 10  +5
    56'h24041080000000,  // 2108  r2 = multiply_short r2, r4
    56'h0a800000000000,  // 2109  r0 = move loaded
    56'h15860800000740,  // 2110  r3 = subtract r1, constant[29]
    56'h34020060000000   // 2111  f1 = test_negative r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h240610a0000001,  // 2112  r3 = multiply_short r2, r5  +1
    56'h08821822000000,  // 2113  r1 = move f1 ? r1 : r3
    56'h10000020000000,  // 2114  r0 = add r0, r1
    56'h15821000000740,  // 2115  r1 = subtract r2, constant[29]
    56'h34020020000000,  // 2116  f1 = test_negative r1
    56'h15881800000740,  // 2117  r4 = subtract r3, constant[29]
    56'h34020080000000,  // 2118  f1 = test_negative r4
    56'h08820842000000,  // 2119  r1 = move f1 ? r2 : r1
    56'h10000020000000,  // 2120  r0 = add r0, r1
    56'h54000000005bca,  // 2121  blinded = store r0, 10  +10
    56'h08822062000001,  // 2122  r1 = move f1 ? r3 : r4  +1
    56'h50000000005d05,  // 2123  loaded = load blinded, 15  +5
    56'h00000000000000,  // 2124  nop
    56'h0a800000000000,  // 2125  r0 = move loaded
    56'h10000020000000,  // 2126  r0 = add r0, r1
    56'h54000000005d07,  // 2127  blinded = store r0, 15  +7
    56'h00000000000001,  // 2128  nop  +1
    56'h50000000005e42,  // 2129  loaded = load blinded, 20  +2
    56'h00000000000000,  // 2130  nop
    56'h70000800000001,  // 2131  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 2132  c1 = count 56
    56'h78000b2001ba02,  // 2133  addend = split c1  +2
    56'h6c00080000a141,  // 2134  call scrub  +1
    56'h58020000001700,  // 2135  c1 = count 92
    56'h78000b40016502,  // 2136  blinded = add_shares c1  +2
    56'h09c60000000600,  // 2137  r35 = move #0
    56'h09c80000000680,  // 2138  r36 = move #1
    56'h09ca0000000680,  // 2139  r37 = move #1
    56'h0b000000000000,  // 2140  r0 = move random
    56'h11800000000680,  // 2141  r0 = add r0, #1
    56'h58020000000ac3,  // 2142  c1 = count 43  +3
    56'h0b020000000000,  // 2143  r1 = move random
    56'h11820800000680,  // 2144  r1 = add r1, #1
    56'h24000020000003,  // 2145  r0 = multiply_short r0, r1  +3
    56'h0b020000000001,  // 2146  r1 = move random  +1
    56'h11820800000680,  // 2147  r1 = add r1, #1
    56'h244c0020000005,  // 2148  r38 = multiply_short r0, r1  +5
    56'h28011c60000000,  // 2149  r0 = square r35
    56'h14031c80000000,  // 2150  r1 = subtract r35, r36
    56'h28032480000000,  // 2151  r1 = square r36
    56'h800008000b4900,  // 2152  choice = start_shuffle c1, blinded, 132
    56'h28052ca0000001,  // 2153  r2 = square r37  +1
    56'h28020820000000,  // 2154  r1 = square r1
    56'h840008000b3e00,  // 2155  choice = extend_shuffle c1, blinded, 88
    56'h10060020000001,  // 2156  r3 = add r0, r1  +1
    56'h14000020000000,  // 2157  r0 = subtract r0, r1
    56'h20501800000000,  // 2158  r40 = multiply r3, r0
    56'h14021820000000,  // 2159  r1 = subtract r3, r1
    56'h10041040000000,  // 2160  r2 = add r2, r2
    56'h14041840000000,  // 2161  r2 = subtract r3, r2
    56'h204e1020000000,  // 2162  r39 = multiply r2, r1
    56'h840008000b3300,  // 2163  choice = extend_shuffle c1, blinded, 44
    56'h0b080000000000,  // 2164  r4 = move random
    56'h20521060000000,  // 2165  r41 = multiply r2, r3
    56'h840008000b2801,  // 2166  choice = extend_shuffle c1, blinded  +1
    56'h20540800000000,  // 2167  r42 = multiply r1, r0
    56'h11d62000000680,  // 2168  r43 = add r4, #1
    56'h24593560000000,  // 2169  r44 = multiply_short r38, r43
    56'h11db3000000740,  // 2170  r45 = add r38, constant[29]
    56'h15816800400c41,  // 2171  ~r0 = subtract r45, constant[49]  +1
    56'h15836800400c81,  // 2172  ~r1 = subtract r45, constant[50]  +1
    56'h15856800400cc0,  // 2173  ~r2 = subtract r45, constant[51]
    56'h15876800400d00,  // 2174  ~r3 = subtract r45, constant[52]
    56'h15896800400d40   // 2175  ~r4 = subtract r45, constant[53]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h158b6800400d80,  // 2176  ~r5 = subtract r45, constant[54]
    56'h158d6800400dc0,  // 2177  ~r6 = subtract r45, constant[55]
    56'h158f6800400e00,  // 2178  ~r7 = subtract r45, constant[56]
    56'h11913000400e00,  // 2179  ~r8 = add r38, constant[56]
    56'h11933000400dc0,  // 2180  ~r9 = add r38, constant[55]
    56'h11953000400d80,  // 2181  ~r10 = add r38, constant[54]
    56'h11973000400d40,  // 2182  ~r11 = add r38, constant[53]
    56'h11993000400d00,  // 2183  ~r12 = add r38, constant[52]
    56'h119b3000400cc0,  // 2184  ~r13 = add r38, constant[51]
    56'h119d3000400c80,  // 2185  ~r14 = add r38, constant[50]
    56'h119f3000400c40,  // 2186  ~r15 = add r38, constant[49]
    56'h11a13000400e40,  // 2187  ~r16 = add r38, constant[57]
    56'h11a33000400e80,  // 2188  ~r17 = add r38, constant[58]
    56'h20015801000000,  // 2189  r0 = multiply r43, ~r0
    56'h11a53000400ec0,  // 2190  ~r18 = add r38, constant[59]
    56'h11a73000400f00,  // 2191  ~r19 = add r38, constant[60]
    56'h11a93000400f40,  // 2192  ~r20 = add r38, constant[61]
    56'h11ab3000400f81,  // 2193  ~r21 = add r38, constant[62]  +1
    56'h145c0580000000,  // 2194  r46 = subtract r0, r44
    56'h11ad3000400fc0,  // 2195  ~r22 = add r38, constant[63]
    56'h11af3000401000,  // 2196  ~r23 = add r38, constant[64]
    56'h11b13000401000,  // 2197  ~r24 = add r38, constant[64]
    56'h11b33000400fc0,  // 2198  ~r25 = add r38, constant[63]
    56'h11b53000400f80,  // 2199  ~r26 = add r38, constant[62]
    56'h11b73000400f40,  // 2200  ~r27 = add r38, constant[61]
    56'h11b93000400f00,  // 2201  ~r28 = add r38, constant[60]
    56'h11bb3000400ec0,  // 2202  ~r29 = add r38, constant[59]
    56'h11bd3000400e80,  // 2203  ~r30 = add r38, constant[58]
    56'h11bf3000400e40,  // 2204  ~r31 = add r38, constant[57]
    56'h15816800401040,  // 2205  ~r0 = subtract r45, constant[65]
    56'h15836800401080,  // 2206  ~r1 = subtract r45, constant[66]
    56'h20215a01000000,  // 2207  r16 = multiply r43, ~r16
    56'h158568004010c0,  // 2208  ~r2 = subtract r45, constant[67]
    56'h15876800401100,  // 2209  ~r3 = subtract r45, constant[68]
    56'h15896800401140,  // 2210  ~r4 = subtract r45, constant[69]
    56'h158b6800401181,  // 2211  ~r5 = subtract r45, constant[70]  +1
    56'h14208580000000,  // 2212  r16 = subtract r16, r44
    56'h158d68004011c0,  // 2213  ~r6 = subtract r45, constant[71]
    56'h158f6800401200,  // 2214  ~r7 = subtract r45, constant[72]
    56'h11913000401200,  // 2215  ~r8 = add r38, constant[72]
    56'h119330004011c0,  // 2216  ~r9 = add r38, constant[71]
    56'h11953000401180,  // 2217  ~r10 = add r38, constant[70]
    56'h11973000401140,  // 2218  ~r11 = add r38, constant[69]
    56'h11993000401100,  // 2219  ~r12 = add r38, constant[68]
    56'h119b30004010c0,  // 2220  ~r13 = add r38, constant[67]
    56'h119d3000401080,  // 2221  ~r14 = add r38, constant[66]
    56'h119f3000401040,  // 2222  ~r15 = add r38, constant[65]
    56'h10233d00000000,  // 2223  r17 = add r39, r40
    56'h10257200000000,  // 2224  r18 = add r46, r16
    56'h20015801000002,  // 2225  r0 = multiply r43, ~r0  +2
    56'h20033dc0000002,  // 2226  r1 = multiply r39, r46  +2
    56'h14000580000000,  // 2227  r0 = subtract r0, r44
    56'h20054200000000,  // 2228  r2 = multiply r40, r16
    56'h800008000b7501,  // 2229  choice = start_shuffle c1, blinded, 308  +1
    56'h20069220000000,  // 2230  r3 = multiply r18, r17
    56'h840008000b6a01,  // 2231  choice = extend_shuffle c1, blinded, 264  +1
    56'h24014d60000000,  // 2232  r0 = multiply_short r41, r43
    56'h14081020000000,  // 2233  r4 = subtract r2, r1
    56'h840008000b5f00,  // 2234  choice = extend_shuffle c1, blinded, 220
    56'h14021820000000,  // 2235  r1 = subtract r3, r1
    56'h14020840000000,  // 2236  r1 = subtract r1, r2
    56'h20055000000000,  // 2237  r2 = multiply r42, r0
    56'h840008000b5400,  // 2238  choice = extend_shuffle c1, blinded, 176
    56'h0b040000000000   // 2239  r2 = move random
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h20540880000000,  // 2240  r42 = multiply r1, r4
    56'h11d61000000680,  // 2241  r43 = add r2, #1
    56'h245b6560000000,  // 2242  r45 = multiply_short r44, r43
    56'h10200040000000,  // 2243  r16 = add r0, r2
    56'h14220040000000,  // 2244  r17 = subtract r0, r2
    56'h204e0a00000000,  // 2245  r39 = multiply r1, r16
    56'h11dd6000000741,  // 2246  r46 = add r44, constant[29]  +1
    56'h20508880000000,  // 2247  r40 = multiply r17, r4
    56'h15817000401241,  // 2248  ~r0 = subtract r46, constant[73]  +1
    56'h20528220000000,  // 2249  r41 = multiply r16, r17
    56'h15837000401281,  // 2250  ~r1 = subtract r46, constant[74]  +1
    56'h158570004012c0,  // 2251  ~r2 = subtract r46, constant[75]
    56'h15877000401301,  // 2252  ~r3 = subtract r46, constant[76]  +1
    56'h15897000401340,  // 2253  ~r4 = subtract r46, constant[77]
    56'h158b7000401380,  // 2254  ~r5 = subtract r46, constant[78]
    56'h158d70004013c0,  // 2255  ~r6 = subtract r46, constant[79]
    56'h158f7000401400,  // 2256  ~r7 = subtract r46, constant[80]
    56'h11916000401400,  // 2257  ~r8 = add r44, constant[80]
    56'h119360004013c0,  // 2258  ~r9 = add r44, constant[79]
    56'h11956000401380,  // 2259  ~r10 = add r44, constant[78]
    56'h11976000401340,  // 2260  ~r11 = add r44, constant[77]
    56'h11996000401300,  // 2261  ~r12 = add r44, constant[76]
    56'h119b60004012c0,  // 2262  ~r13 = add r44, constant[75]
    56'h119d6000401280,  // 2263  ~r14 = add r44, constant[74]
    56'h119f6000401240,  // 2264  ~r15 = add r44, constant[73]
    56'h11a16000401440,  // 2265  ~r16 = add r44, constant[81]
    56'h11a36000401480,  // 2266  ~r17 = add r44, constant[82]
    56'h20015801000000,  // 2267  r0 = multiply r43, ~r0
    56'h11a560004014c0,  // 2268  ~r18 = add r44, constant[83]
    56'h11a76000401500,  // 2269  ~r19 = add r44, constant[84]
    56'h11a96000401540,  // 2270  ~r20 = add r44, constant[85]
    56'h11ab6000401581,  // 2271  ~r21 = add r44, constant[86]  +1
    56'h145e05a0000000,  // 2272  r47 = subtract r0, r45
    56'h11ad60004015c0,  // 2273  ~r22 = add r44, constant[87]
    56'h11af6000401600,  // 2274  ~r23 = add r44, constant[88]
    56'h11b16000401600,  // 2275  ~r24 = add r44, constant[88]
    56'h11b360004015c0,  // 2276  ~r25 = add r44, constant[87]
    56'h11b56000401580,  // 2277  ~r26 = add r44, constant[86]
    56'h11b76000401540,  // 2278  ~r27 = add r44, constant[85]
    56'h11b96000401500,  // 2279  ~r28 = add r44, constant[84]
    56'h11bb60004014c0,  // 2280  ~r29 = add r44, constant[83]
    56'h11bd6000401480,  // 2281  ~r30 = add r44, constant[82]
    56'h11bf6000401440,  // 2282  ~r31 = add r44, constant[81]
    56'h15817000401640,  // 2283  ~r0 = subtract r46, constant[89]
    56'h15837000401680,  // 2284  ~r1 = subtract r46, constant[90]
    56'h20215a01000000,  // 2285  r16 = multiply r43, ~r16
    56'h158570004016c0,  // 2286  ~r2 = subtract r46, constant[91]
    56'h15877000401700,  // 2287  ~r3 = subtract r46, constant[92]
    56'h15897000401740,  // 2288  ~r4 = subtract r46, constant[93]
    56'h158b7000401781,  // 2289  ~r5 = subtract r46, constant[94]  +1
    56'h142085a0000000,  // 2290  r16 = subtract r16, r45
    56'h158d70004017c0,  // 2291  ~r6 = subtract r46, constant[95]
    56'h158f7000401800,  // 2292  ~r7 = subtract r46, constant[96]
    56'h11916000401800,  // 2293  ~r8 = add r44, constant[96]
    56'h119360004017c0,  // 2294  ~r9 = add r44, constant[95]
    56'h11956000401780,  // 2295  ~r10 = add r44, constant[94]
    56'h11976000401740,  // 2296  ~r11 = add r44, constant[93]
    56'h11996000401700,  // 2297  ~r12 = add r44, constant[92]
    56'h119b60004016c0,  // 2298  ~r13 = add r44, constant[91]
    56'h119d6000401680,  // 2299  ~r14 = add r44, constant[90]
    56'h119f6000401640,  // 2300  ~r15 = add r44, constant[89]
    56'h10233d00000000,  // 2301  r17 = add r39, r40
    56'h10257a00000000,  // 2302  r18 = add r47, r16
    56'h20015801000002   // 2303  r0 = multiply r43, ~r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h20033de0000002,  // 2304  r1 = multiply r39, r47  +2
    56'h140005a0000000,  // 2305  r0 = subtract r0, r45
    56'h20054200000000,  // 2306  r2 = multiply r40, r16
    56'h800008000ba101,  // 2307  choice = start_shuffle c1, blinded, 484  +1
    56'h20069220000000,  // 2308  r3 = multiply r18, r17
    56'h840008000b9601,  // 2309  choice = extend_shuffle c1, blinded, 440  +1
    56'h24014d60000000,  // 2310  r0 = multiply_short r41, r43
    56'h14081020000000,  // 2311  r4 = subtract r2, r1
    56'h840008000b8b00,  // 2312  choice = extend_shuffle c1, blinded, 396
    56'h14021820000000,  // 2313  r1 = subtract r3, r1
    56'h14020840000000,  // 2314  r1 = subtract r1, r2
    56'h20055000000000,  // 2315  r2 = multiply r42, r0
    56'h840008000b8000,  // 2316  choice = extend_shuffle c1, blinded, 352
    56'h0b040000000000,  // 2317  r2 = move random
    56'h20540880000000,  // 2318  r42 = multiply r1, r4
    56'h11d61000000680,  // 2319  r43 = add r2, #1
    56'h24596d60000000,  // 2320  r44 = multiply_short r45, r43
    56'h10200040000000,  // 2321  r16 = add r0, r2
    56'h14220040000000,  // 2322  r17 = subtract r0, r2
    56'h204e0a00000000,  // 2323  r39 = multiply r1, r16
    56'h11dd6800000741,  // 2324  r46 = add r45, constant[29]  +1
    56'h20508880000000,  // 2325  r40 = multiply r17, r4
    56'h15817000401841,  // 2326  ~r0 = subtract r46, constant[97]  +1
    56'h20528220000000,  // 2327  r41 = multiply r16, r17
    56'h15837000401881,  // 2328  ~r1 = subtract r46, constant[98]  +1
    56'h158570004018c0,  // 2329  ~r2 = subtract r46, constant[99]
    56'h15877000401901,  // 2330  ~r3 = subtract r46, constant[100]  +1
    56'h15897000401940,  // 2331  ~r4 = subtract r46, constant[101]
    56'h158b7000401980,  // 2332  ~r5 = subtract r46, constant[102]
    56'h158d70004019c0,  // 2333  ~r6 = subtract r46, constant[103]
    56'h158f7000401a00,  // 2334  ~r7 = subtract r46, constant[104]
    56'h11916800401a00,  // 2335  ~r8 = add r45, constant[104]
    56'h119368004019c0,  // 2336  ~r9 = add r45, constant[103]
    56'h11956800401980,  // 2337  ~r10 = add r45, constant[102]
    56'h11976800401940,  // 2338  ~r11 = add r45, constant[101]
    56'h11996800401900,  // 2339  ~r12 = add r45, constant[100]
    56'h119b68004018c0,  // 2340  ~r13 = add r45, constant[99]
    56'h119d6800401880,  // 2341  ~r14 = add r45, constant[98]
    56'h119f6800401840,  // 2342  ~r15 = add r45, constant[97]
    56'h11a16800401a40,  // 2343  ~r16 = add r45, constant[105]
    56'h11a36800401a80,  // 2344  ~r17 = add r45, constant[106]
    56'h20015801000000,  // 2345  r0 = multiply r43, ~r0
    56'h11a56800401ac0,  // 2346  ~r18 = add r45, constant[107]
    56'h11a76800401b00,  // 2347  ~r19 = add r45, constant[108]
    56'h11a96800401b40,  // 2348  ~r20 = add r45, constant[109]
    56'h11ab6800401b81,  // 2349  ~r21 = add r45, constant[110]  +1
    56'h145e0580000000,  // 2350  r47 = subtract r0, r44
    56'h11ad6800401bc0,  // 2351  ~r22 = add r45, constant[111]
    56'h11af6800401c00,  // 2352  ~r23 = add r45, constant[112]
    56'h11b16800401c00,  // 2353  ~r24 = add r45, constant[112]
    56'h11b36800401bc0,  // 2354  ~r25 = add r45, constant[111]
    56'h11b56800401b80,  // 2355  ~r26 = add r45, constant[110]
    56'h11b76800401b40,  // 2356  ~r27 = add r45, constant[109]
    56'h11b96800401b00,  // 2357  ~r28 = add r45, constant[108]
    56'h11bb6800401ac0,  // 2358  ~r29 = add r45, constant[107]
    56'h11bd6800401a80,  // 2359  ~r30 = add r45, constant[106]
    56'h11bf6800401a40,  // 2360  ~r31 = add r45, constant[105]
    56'h15817000401c40,  // 2361  ~r0 = subtract r46, constant[113]
    56'h15837000401c80,  // 2362  ~r1 = subtract r46, constant[114]
    56'h20215a01000000,  // 2363  r16 = multiply r43, ~r16
    56'h15857000401cc0,  // 2364  ~r2 = subtract r46, constant[115]
    56'h15877000401d00,  // 2365  ~r3 = subtract r46, constant[116]
    56'h15897000401d40,  // 2366  ~r4 = subtract r46, constant[117]
    56'h158b7000401d81   // 2367  ~r5 = subtract r46, constant[118]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h14208580000000,  // 2368  r16 = subtract r16, r44
    56'h158d7000401dc0,  // 2369  ~r6 = subtract r46, constant[119]
    56'h158f7000401e00,  // 2370  ~r7 = subtract r46, constant[120]
    56'h11916800401e00,  // 2371  ~r8 = add r45, constant[120]
    56'h11936800401dc0,  // 2372  ~r9 = add r45, constant[119]
    56'h11956800401d80,  // 2373  ~r10 = add r45, constant[118]
    56'h11976800401d40,  // 2374  ~r11 = add r45, constant[117]
    56'h11996800401d00,  // 2375  ~r12 = add r45, constant[116]
    56'h119b6800401cc0,  // 2376  ~r13 = add r45, constant[115]
    56'h119d6800401c80,  // 2377  ~r14 = add r45, constant[114]
    56'h119f6800401c40,  // 2378  ~r15 = add r45, constant[113]
    56'h10233d00000000,  // 2379  r17 = add r39, r40
    56'h10257a00000000,  // 2380  r18 = add r47, r16
    56'h20015801000002,  // 2381  r0 = multiply r43, ~r0  +2
    56'h20033de0000002,  // 2382  r1 = multiply r39, r47  +2
    56'h14000580000000,  // 2383  r0 = subtract r0, r44
    56'h20054200000000,  // 2384  r2 = multiply r40, r16
    56'h800008000bcd01,  // 2385  choice = start_shuffle c1, blinded, 660  +1
    56'h20069220000000,  // 2386  r3 = multiply r18, r17
    56'h840008000bc201,  // 2387  choice = extend_shuffle c1, blinded, 616  +1
    56'h24014d60000000,  // 2388  r0 = multiply_short r41, r43
    56'h14081020000000,  // 2389  r4 = subtract r2, r1
    56'h840008000bb700,  // 2390  choice = extend_shuffle c1, blinded, 572
    56'h14021820000000,  // 2391  r1 = subtract r3, r1
    56'h14020840000000,  // 2392  r1 = subtract r1, r2
    56'h20055000000000,  // 2393  r2 = multiply r42, r0
    56'h840008000bac00,  // 2394  choice = extend_shuffle c1, blinded, 528
    56'h0b040000000000,  // 2395  r2 = move random
    56'h20540880000000,  // 2396  r42 = multiply r1, r4
    56'h11d61000000680,  // 2397  r43 = add r2, #1
    56'h244d6560000000,  // 2398  r38 = multiply_short r44, r43
    56'h10200040000000,  // 2399  r16 = add r0, r2
    56'h14220040000000,  // 2400  r17 = subtract r0, r2
    56'h204e0a00000000,  // 2401  r39 = multiply r1, r16
    56'h11db6000000741,  // 2402  r45 = add r44, constant[29]  +1
    56'h20508880000000,  // 2403  r40 = multiply r17, r4
    56'h15816800401e41,  // 2404  ~r0 = subtract r45, constant[121]  +1
    56'h20528220000000,  // 2405  r41 = multiply r16, r17
    56'h15836800401e81,  // 2406  ~r1 = subtract r45, constant[122]  +1
    56'h15856800401ec0,  // 2407  ~r2 = subtract r45, constant[123]
    56'h15876800401f01,  // 2408  ~r3 = subtract r45, constant[124]  +1
    56'h15896800401f40,  // 2409  ~r4 = subtract r45, constant[125]
    56'h158b6800401f80,  // 2410  ~r5 = subtract r45, constant[126]
    56'h158d6800401fc0,  // 2411  ~r6 = subtract r45, constant[127]
    56'h158f6800402000,  // 2412  ~r7 = subtract r45, constant[128]
    56'h11916000402000,  // 2413  ~r8 = add r44, constant[128]
    56'h11936000401fc0,  // 2414  ~r9 = add r44, constant[127]
    56'h11956000401f80,  // 2415  ~r10 = add r44, constant[126]
    56'h11976000401f40,  // 2416  ~r11 = add r44, constant[125]
    56'h11996000401f00,  // 2417  ~r12 = add r44, constant[124]
    56'h119b6000401ec0,  // 2418  ~r13 = add r44, constant[123]
    56'h119d6000401e80,  // 2419  ~r14 = add r44, constant[122]
    56'h119f6000401e40,  // 2420  ~r15 = add r44, constant[121]
    56'h11a16000402040,  // 2421  ~r16 = add r44, constant[129]
    56'h11a36000402080,  // 2422  ~r17 = add r44, constant[130]
    56'h20015801000000,  // 2423  r0 = multiply r43, ~r0
    56'h11a560004020c0,  // 2424  ~r18 = add r44, constant[131]
    56'h11a76000402100,  // 2425  ~r19 = add r44, constant[132]
    56'h11a96000402140,  // 2426  ~r20 = add r44, constant[133]
    56'h11ab6000402181,  // 2427  ~r21 = add r44, constant[134]  +1
    56'h145c04c0000000,  // 2428  r46 = subtract r0, r38
    56'h11ad60004021c0,  // 2429  ~r22 = add r44, constant[135]
    56'h11af6000402200,  // 2430  ~r23 = add r44, constant[136]
    56'h11b16000402200   // 2431  ~r24 = add r44, constant[136]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h11b360004021c0,  // 2432  ~r25 = add r44, constant[135]
    56'h11b56000402180,  // 2433  ~r26 = add r44, constant[134]
    56'h11b76000402140,  // 2434  ~r27 = add r44, constant[133]
    56'h11b96000402100,  // 2435  ~r28 = add r44, constant[132]
    56'h11bb60004020c0,  // 2436  ~r29 = add r44, constant[131]
    56'h11bd6000402080,  // 2437  ~r30 = add r44, constant[130]
    56'h11bf6000402040,  // 2438  ~r31 = add r44, constant[129]
    56'h15816800402240,  // 2439  ~r0 = subtract r45, constant[137]
    56'h15836800402280,  // 2440  ~r1 = subtract r45, constant[138]
    56'h20215a01000000,  // 2441  r16 = multiply r43, ~r16
    56'h158568004022c0,  // 2442  ~r2 = subtract r45, constant[139]
    56'h15876800402300,  // 2443  ~r3 = subtract r45, constant[140]
    56'h15896800402340,  // 2444  ~r4 = subtract r45, constant[141]
    56'h158b6800402381,  // 2445  ~r5 = subtract r45, constant[142]  +1
    56'h142084c0000000,  // 2446  r16 = subtract r16, r38
    56'h158d68004023c0,  // 2447  ~r6 = subtract r45, constant[143]
    56'h158f6800402400,  // 2448  ~r7 = subtract r45, constant[144]
    56'h11916000402400,  // 2449  ~r8 = add r44, constant[144]
    56'h119360004023c0,  // 2450  ~r9 = add r44, constant[143]
    56'h11956000402380,  // 2451  ~r10 = add r44, constant[142]
    56'h11976000402340,  // 2452  ~r11 = add r44, constant[141]
    56'h11996000402300,  // 2453  ~r12 = add r44, constant[140]
    56'h119b60004022c0,  // 2454  ~r13 = add r44, constant[139]
    56'h119d6000402280,  // 2455  ~r14 = add r44, constant[138]
    56'h119f6000402240,  // 2456  ~r15 = add r44, constant[137]
    56'h10233d00000000,  // 2457  r17 = add r39, r40
    56'h10257200000000,  // 2458  r18 = add r46, r16
    56'h20015801000002,  // 2459  r0 = multiply r43, ~r0  +2
    56'h20033dc0000002,  // 2460  r1 = multiply r39, r46  +2
    56'h140004c0000000,  // 2461  r0 = subtract r0, r38
    56'h20054200000002,  // 2462  r2 = multiply r40, r16  +2
    56'h20069220000002,  // 2463  r3 = multiply r18, r17  +2
    56'h24014d60000000,  // 2464  r0 = multiply_short r41, r43
    56'h14081020000001,  // 2465  r4 = subtract r2, r1  +1
    56'h14021820000000,  // 2466  r1 = subtract r3, r1
    56'h14020840000000,  // 2467  r1 = subtract r1, r2
    56'h20055000000005,  // 2468  r2 = multiply r42, r0  +5
    56'h10060040000000,  // 2469  r3 = add r0, r2
    56'h14000040000000,  // 2470  r0 = subtract r0, r2
    56'h20460860000002,  // 2471  r35 = multiply r1, r3  +2
    56'h20480080000002,  // 2472  r36 = multiply r0, r4  +2
    56'h204a1800000000,  // 2473  r37 = multiply r3, r0
    56'h60000820021941,  // 2474  loop c1 to 2149  +1
    56'h00000000000002,  // 2475  nop  +2
    56'h081c04a0000000,  // 2476  r14 = move r37
    56'h6c00080001e201,  // 2477  call inverse  +1
    56'h08040040000000,  // 2478  r2 = move r2
    56'h08000460000000,  // 2479  r0 = move r35
    56'h08020480000000,  // 2480  r1 = move r36
    56'h70001000000001,  // 2481  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 2482  r0 = move r0
    56'h08020020000000,  // 2483  r1 = move r1
    56'h08040040000000,  // 2484  r2 = move r2
    56'h6c001000029c41,  // 2485  call _publish  +1
    56'h50000000002c0d,  // 2486  loaded = load result0  +13
    56'h00000000000000,  // 2487  nop
    56'h0a800000000000,  // 2488  r0 = move loaded
    56'h5400000000d5cd,  // 2489  own_public = store r0  +13
    56'h50000000002f80,  // 2490  loaded = load result0, 14
    56'h00000000000000,  // 2491  nop
    56'h0a800000000000,  // 2492  r0 = move loaded
    56'h5400000000d940,  // 2493  own_public = store r0, 14
    56'h00000000000001,  // 2494  nop  +1
    56'h5000000000d5cd   // 2495  loaded = load own_public  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h00000000000000,  // 2496  nop
    56'h0a800000000000,  // 2497  r0 = move loaded
    56'h54000000005f0d,  // 2498  witness = store r0  +13
    56'h5000000000d940,  // 2499  loaded = load own_public, 14
    56'h00000000000000,  // 2500  nop
    56'h0a800000000000,  // 2501  r0 = move loaded
    56'h54000000006280,  // 2502  witness = store r0, 14
    56'h00000000000001,  // 2503  nop  +1
    56'h50000000002c0d,  // 2504  loaded = load result0  +13
    56'h00000000000000,  // 2505  nop
    56'h0a800000000000,  // 2506  r0 = move loaded
    56'h5400000000d5cd,  // 2507  own_public = store r0  +13
    56'h50000000002f80,  // 2508  loaded = load result0, 14
    56'h00000000000000,  // 2509  nop
    56'h0a800000000000,  // 2510  r0 = move loaded
    56'h5400000000d940,  // 2511  own_public = store r0, 14
    56'h00000000000001,  // 2512  nop  +1
    56'h5000000000d5cd,  // 2513  loaded = load own_public  +13
    56'h00000000000000,  // 2514  nop
    56'h0a800000000000,  // 2515  r0 = move loaded
    56'h50000000005f0d,  // 2516  loaded = load witness  +13
    56'h00000000000000,  // 2517  nop
    56'h16800000000000,  // 2518  r0 = subtract r0, loaded
    56'h38020000000002,  // 2519  f1 = test_zero r0  +2
    56'h44020820000300,  // 2520  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2521  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2522  report f1, 15
    56'h5000000000d940,  // 2523  loaded = load own_public, 14
    56'h00000000000000,  // 2524  nop
    56'h0a800000000000,  // 2525  r0 = move loaded
    56'h50000000006280,  // 2526  loaded = load witness, 14
    56'h00000000000000,  // 2527  nop
    56'h16800000000000,  // 2528  r0 = subtract r0, loaded
    56'h38020000000002,  // 2529  f1 = test_zero r0  +2
    56'h44020820000300,  // 2530  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2531  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2532  report f1, 15
    56'h74000220000040,  // 2533  report 1
    56'h6c00080000a141,  // 2534  call scrub  +1
    56'h70001800000001,  // 2535  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000800011481,  // 2536  call begin_hash  +1
    56'h40020000067002,  // 2537  f1 = test_bit is_hedged  +2
    56'h68000002027b41,  // 2538  skip to 2541 unless f1  +1
    56'h58020000000e40,  // 2539  c1 = count 57
    56'h78000920012102,  // 2540  absorb c1, hedge  +2
    56'h440208200000c0,  // 2541  f1 = logic f1, f1, 3
    56'h68000002027c41,  // 2542  skip to 2545 unless f1  +1
    56'h58020000000e40,  // 2543  c1 = count 57
    56'h78000920032c42,  // 2544  absorb c1, expanded, 57  +2
    56'h40020000037802,  // 2545  f1 = test_bit operand3, 32  +2
    56'h68000002027d41,  // 2546  skip to 2549 unless f1  +1
    56'h58020000001000,  // 2547  c1 = count 64
    56'h7800092000cf02,  // 2548  absorb c1, prehash  +2
    56'h40020000037802,  // 2549  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2550  f1 = logic f1, f1, 3
    56'h68000002028401,  // 2551  skip to 2576 unless f1  +1
    56'h78000000000002,  // 2552  receive  +2
    56'h50000000000000,  // 2553  loaded = load chunk_length
    56'h09800000000640,  // 2554  r0 = move #256
    56'h16800000000000,  // 2555  r0 = subtract r0, loaded
    56'h34020000000002,  // 2556  f1 = test_negative r0  +2
    56'h50000000000000,  // 2557  loaded = load chunk_length
    56'h09800000000640,  // 2558  r0 = move #256
    56'h16800000000000   // 2559  r0 = subtract r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h34040000000002,  // 2560  f2 = test_negative r0  +2
    56'h44040840000180,  // 2561  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2562  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2563  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2564  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2565  report f2, 15
    56'h68000002028241,  // 2566  skip to 2569 unless f1  +1
    56'h74000000000200,  // 2567  report 8
    56'h7c000000000001,  // 2568  halt  +1
    56'h40020000000200,  // 2569  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 2570  loaded = load chunk_length
    56'h00000000000000,  // 2571  nop
    56'h440208200000c0,  // 2572  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2573  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2574  absorb c1, chunk0  +2
    56'h68000002027e01,  // 2575  skip to 2552 unless f1  +1
    56'h58020000001c80,  // 2576  c1 = count 114
    56'h7800094000df02,  // 2577  digest = squeeze c1  +2
    56'h58020000000800,  // 2578  c1 = count 32
    56'h78000940029502,  // 2579  tag0 = squeeze c1  +2
    56'h78000100000002,  // 2580  clear_hash  +2
    56'h58020000001d00,  // 2581  c1 = count 116
    56'h78000b2000df02,  // 2582  digest = split c1  +2
    56'h6c00080000a141,  // 2583  call scrub  +1
    56'h70001000000001,  // 2584  return  +1
    // _draw_mask
    56'h0b000000000000,  // 2585  r0 = move random
    56'h54000000007905,  // 2586  masked = store r0  +5
    56'h00000000000001,  // 2587  nop  +1
    56'h0b000000000000,  // 2588  r0 = move random
    56'h54000000007a85,  // 2589  masked = store r0, 6  +5
    56'h00000000000001,  // 2590  nop  +1
    56'h0b000000000000,  // 2591  r0 = move random
    56'h54000000007c05,  // 2592  masked = store r0, 12  +5
    56'h00000000000001,  // 2593  nop  +1
    56'h0b000000000000,  // 2594  r0 = move random
    56'h54000000007d85,  // 2595  masked = store r0, 18  +5
    56'h00000000000001,  // 2596  nop  +1
    56'h0b000000000000,  // 2597  r0 = move random
    56'h54000000007f05,  // 2598  masked = store r0, 24  +5
    56'h00000000000001,  // 2599  nop  +1
    56'h0b000000000000,  // 2600  r0 = move random
    56'h54000000008080,  // 2601  masked = store r0, 30
    56'h00000000000001,  // 2602  nop  +1
    56'h70000800000001,  // 2603  return  +1
    // _masked_residue
    56'h5000000000790d,  // 2604  loaded = load masked  +13
    56'h00000000000000,  // 2605  nop
    56'h0a800000000000,  // 2606  r0 = move loaded
    56'h5400000000a74d,  // 2607  folded = store r0  +13
    56'h50000000007c8d,  // 2608  loaded = load masked, 14  +13
    56'h00000000000000,  // 2609  nop
    56'h0a800000000000,  // 2610  r0 = move loaded
    56'h5400000000aacd,  // 2611  folded = store r0, 14  +13
    56'h50000000008002,  // 2612  loaded = load masked, 28  +2
    56'h00000000000000,  // 2613  nop
    56'h0a800000000000,  // 2614  r0 = move loaded
    56'h5400000000ae42,  // 2615  folded = store r0, 28  +2
    56'h00000000000001,  // 2616  nop  +1
    56'h5000000000ad85,  // 2617  loaded = load folded, 25  +5
    56'h00000000000000,  // 2618  nop
    56'h0a800000000000,  // 2619  r0 = move loaded
    56'h21800000002445,  // 2620  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 2621  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2622  f1 = test_negative r1  +2
    56'h08800802000000   // 2623  r0 = move f1 ? r0 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h5000000000aa0d,  // 2624  loaded = load folded, 11  +13
    56'h00000000000000,  // 2625  nop
    56'h12800000000000,  // 2626  r0 = add r0, loaded
    56'h5400000000aa0e,  // 2627  folded = store r0, 11  +14
    56'h00000000000001,  // 2628  nop  +1
    56'h5000000000ac45,  // 2629  loaded = load folded, 20  +5
    56'h00000000000000,  // 2630  nop
    56'h0a800000000000,  // 2631  r0 = move loaded
    56'h21800000002445,  // 2632  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 2633  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2634  f1 = test_negative r1  +2
    56'h08800802000000,  // 2635  r0 = move f1 ? r0 : r1
    56'h5000000000a8cd,  // 2636  loaded = load folded, 6  +13
    56'h00000000000000,  // 2637  nop
    56'h12800000000000,  // 2638  r0 = add r0, loaded
    56'h5400000000a8ce,  // 2639  folded = store r0, 6  +14
    56'h00000000000001,  // 2640  nop  +1
    56'h5000000000ab05,  // 2641  loaded = load folded, 15  +5
    56'h00000000000000,  // 2642  nop
    56'h0a800000000000,  // 2643  r0 = move loaded
    56'h21800000002445,  // 2644  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 2645  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2646  f1 = test_negative r1  +2
    56'h08800802000000,  // 2647  r0 = move f1 ? r0 : r1
    56'h5000000000a78d,  // 2648  loaded = load folded, 1  +13
    56'h00000000000000,  // 2649  nop
    56'h12800000000000,  // 2650  r0 = add r0, loaded
    56'h5400000000a78e,  // 2651  folded = store r0, 1  +14
    56'h00000000000001,  // 2652  nop  +1
    56'h5000000000aac1,  // 2653  loaded = load folded, 14  +1
    56'h00000000000000,  // 2654  nop
    56'h0a800000000000,  // 2655  r0 = move loaded
    56'h21800000002445,  // 2656  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 2657  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2658  f1 = test_negative r1  +2
    56'h08800802000000,  // 2659  r0 = move f1 ? r0 : r1
    56'h5000000000a74d,  // 2660  loaded = load folded  +13
    56'h00000000000000,  // 2661  nop
    56'h12800000000000,  // 2662  r0 = add r0, loaded
    56'h15820000002480,  // 2663  r1 = subtract r0, constant[146]
    56'h34020020000002,  // 2664  f1 = test_negative r1  +2
    56'h08800802000000,  // 2665  r0 = move f1 ? r0 : r1
    56'h15820000000b00,  // 2666  r1 = subtract r0, constant[44]
    56'h34020020000002,  // 2667  f1 = test_negative r1  +2
    56'h08800802000000,  // 2668  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2669  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2670  f1 = test_negative r1  +2
    56'h08c40802000000,  // 2671  r34 = move f1 ? r0 : r1
    56'h70000800000001,  // 2672  return  +1
    // _publish, exposed: unmasking
    56'h20000040000002,  // 2673  r0 = multiply r0, r2  +2
    56'h20040840000002,  // 2674  r2 = multiply r1, r2  +2
    56'h15820000000740,  // 2675  r1 = subtract r0, constant[29]
    56'h34020020000001,  // 2676  f1 = test_negative r1  +1
    56'h15861000000740,  // 2677  r3 = subtract r2, constant[29]
    56'h08800802000000,  // 2678  r0 = move f1 ? r0 : r1
    56'h5400000000af0d,  // 2679  affine0 = store r0  +13
    56'h34020060000002,  // 2680  f1 = test_negative r3  +2
    56'h08801842000000,  // 2681  r0 = move f1 ? r2 : r3
    56'h5400000000b28d,  // 2682  affine1 = store r0  +13
    56'h5000000000af0d,  // 2683  loaded = load affine0  +13
    56'h00000000000000,  // 2684  nop
    56'h0a800000000000,  // 2685  r0 = move loaded
    56'h5000000000b28d,  // 2686  loaded = load affine1  +13
    56'h28000000000000   // 2687  r0 = square r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h0a800000000000,  // 2688  r0 = move loaded
    56'h28020000000005,  // 2689  r1 = square r0  +5
    56'h10040020000000,  // 2690  r2 = add r0, r1
    56'h20000020000005,  // 2691  r0 = multiply r0, r1  +5
    56'h258000000007c5,  // 2692  r0 = multiply_short r0, #39081  +5
    56'h10001000000000,  // 2693  r0 = add r2, r0
    56'h15800000000680,  // 2694  r0 = subtract r0, #1
    56'h25800000000685,  // 2695  r0 = multiply_short r0, #1  +5
    56'h15820000000740,  // 2696  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2697  f1 = test_negative r1  +2
    56'h08800802000000,  // 2698  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 2699  f1 = test_zero r0  +2
    56'h44020820000300,  // 2700  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2701  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2702  report f1, 15
    56'h5000000000af0d,  // 2703  loaded = load affine0  +13
    56'h098600000008c0,  // 2704  r3 = move #128
    56'h0a800000000000,  // 2705  r0 = move loaded
    56'h5000000000b28d,  // 2706  loaded = load affine1  +13
    56'h15840000000740,  // 2707  r2 = subtract r0, constant[29]
    56'h0a820000000000,  // 2708  r1 = move loaded
    56'h34020040000000,  // 2709  f1 = test_negative r2
    56'h09880000000600,  // 2710  r4 = move #0
    56'h158a0800000740,  // 2711  r5 = subtract r1, constant[29]
    56'h08801002000000,  // 2712  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 2713  f1 = test_odd r0
    56'h340200a0000001,  // 2714  f1 = test_negative r5  +1
    56'h08842062000000,  // 2715  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 2716  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 2717  r0 = move r0
    56'h54000000002c0d,  // 2718  result0 = store r0  +13
    56'h00000000000000,  // 2719  nop
    56'h54000040002f80,  // 2720  result0 = store r2, 14
    56'h00000000000001,  // 2721  nop  +1
    56'h50000000002c0d,  // 2722  loaded = load result0  +13
    56'h00000000000000,  // 2723  nop
    56'h0a800000000000,  // 2724  r0 = move loaded
    56'h54000000005f0d,  // 2725  witness = store r0  +13
    56'h50000000002f80,  // 2726  loaded = load result0, 14
    56'h00000000000000,  // 2727  nop
    56'h0a800000000000,  // 2728  r0 = move loaded
    56'h54000000006280,  // 2729  witness = store r0, 14
    56'h00000000000001,  // 2730  nop  +1
    56'h5000000000af0d,  // 2731  loaded = load affine0  +13
    56'h098600000008c0,  // 2732  r3 = move #128
    56'h0a800000000000,  // 2733  r0 = move loaded
    56'h5000000000b28d,  // 2734  loaded = load affine1  +13
    56'h15840000000740,  // 2735  r2 = subtract r0, constant[29]
    56'h0a820000000000,  // 2736  r1 = move loaded
    56'h34020040000000,  // 2737  f1 = test_negative r2
    56'h09880000000600,  // 2738  r4 = move #0
    56'h158a0800000740,  // 2739  r5 = subtract r1, constant[29]
    56'h08801002000000,  // 2740  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 2741  f1 = test_odd r0
    56'h340200a0000001,  // 2742  f1 = test_negative r5  +1
    56'h08842062000000,  // 2743  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 2744  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 2745  r0 = move r0
    56'h54000000002c0d,  // 2746  result0 = store r0  +13
    56'h00000000000000,  // 2747  nop
    56'h54000040002f80,  // 2748  result0 = store r2, 14
    56'h00000000000001,  // 2749  nop  +1
    56'h50000000002c0d,  // 2750  loaded = load result0  +13
    56'h00000000000000   // 2751  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h0a800000000000,  // 2752  r0 = move loaded
    56'h50000000005f0d,  // 2753  loaded = load witness  +13
    56'h00000000000000,  // 2754  nop
    56'h16800000000000,  // 2755  r0 = subtract r0, loaded
    56'h38020000000002,  // 2756  f1 = test_zero r0  +2
    56'h44020820000300,  // 2757  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2758  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2759  report f1, 15
    56'h50000000002f80,  // 2760  loaded = load result0, 14
    56'h00000000000000,  // 2761  nop
    56'h0a800000000000,  // 2762  r0 = move loaded
    56'h50000000006280,  // 2763  loaded = load witness, 14
    56'h00000000000000,  // 2764  nop
    56'h16800000000000,  // 2765  r0 = subtract r0, loaded
    56'h38020000000002,  // 2766  f1 = test_zero r0  +2
    56'h44020820000300,  // 2767  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2768  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2769  report f1, 15
    56'h6c00080000a141,  // 2770  call scrub  +1
    56'h70001000000001,  // 2771  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000800011481,  // 2772  call begin_hash  +1
    56'h40020000067002,  // 2773  f1 = test_bit is_hedged  +2
    56'h6800000202b641,  // 2774  skip to 2777 unless f1  +1
    56'h58020000000e40,  // 2775  c1 = count 57
    56'h78000920012102,  // 2776  absorb c1, hedge  +2
    56'h440208200000c0,  // 2777  f1 = logic f1, f1, 3
    56'h6800000202b741,  // 2778  skip to 2781 unless f1  +1
    56'h58020000000e40,  // 2779  c1 = count 57
    56'h78000920032c42,  // 2780  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 2781  swap_hash  +2
    56'h6c001800030341,  // 2782  call _begin_challenge  +1
    56'h40020000037802,  // 2783  f1 = test_bit operand3, 32  +2
    56'h6800000202b9c1,  // 2784  skip to 2791 unless f1  +1
    56'h58020000001000,  // 2785  c1 = count 64
    56'h7800092000cf02,  // 2786  absorb c1, prehash  +2
    56'h78000160000002,  // 2787  swap_hash  +2
    56'h58020000001000,  // 2788  c1 = count 64
    56'h7800092000cf02,  // 2789  absorb c1, prehash  +2
    56'h78000160000002,  // 2790  swap_hash  +2
    56'h40020000037802,  // 2791  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2792  f1 = logic f1, f1, 3
    56'h6800000202c201,  // 2793  skip to 2824 unless f1  +1
    56'h78000000000002,  // 2794  receive  +2
    56'h50000000000000,  // 2795  loaded = load chunk_length
    56'h09800000000640,  // 2796  r0 = move #256
    56'h16800000000000,  // 2797  r0 = subtract r0, loaded
    56'h34020000000002,  // 2798  f1 = test_negative r0  +2
    56'h50000000000000,  // 2799  loaded = load chunk_length
    56'h09800000000640,  // 2800  r0 = move #256
    56'h16800000000000,  // 2801  r0 = subtract r0, loaded
    56'h34040000000002,  // 2802  f2 = test_negative r0  +2
    56'h44040840000180,  // 2803  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2804  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2805  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2806  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2807  report f2, 15
    56'h6800000202bec1,  // 2808  skip to 2811 unless f1  +1
    56'h74000000000200,  // 2809  report 8
    56'h7c000000000001,  // 2810  halt  +1
    56'h40020000000200,  // 2811  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 2812  loaded = load chunk_length
    56'h00000000000000,  // 2813  nop
    56'h440208200000c0,  // 2814  f1 = logic f1, f1, 3
    56'h5e820000004002   // 2815  c1 = count_from loaded, 256  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h78000920000102,  // 2816  absorb c1, chunk0  +2
    56'h78000160000002,  // 2817  swap_hash  +2
    56'h50000000000000,  // 2818  loaded = load chunk_length
    56'h00000000000000,  // 2819  nop
    56'h5e820000004002,  // 2820  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2821  absorb c1, chunk0  +2
    56'h78000160000002,  // 2822  swap_hash  +2
    56'h6800000202ba81,  // 2823  skip to 2794 unless f1  +1
    56'h78000160000002,  // 2824  swap_hash  +2
    56'h58020000001c80,  // 2825  c1 = count 114
    56'h7800094000df02,  // 2826  digest = squeeze c1  +2
    56'h58020000000800,  // 2827  c1 = count 32
    56'h7800094002d802,  // 2828  tag1 = squeeze c1  +2
    56'h78000100000002,  // 2829  clear_hash  +2
    56'h78000160000002,  // 2830  swap_hash  +2
    56'h58020000001c80,  // 2831  c1 = count 114
    56'h7800094000df02,  // 2832  digest = squeeze c1  +2
    56'h78000100000002,  // 2833  clear_hash  +2
    56'h5000000000a547,  // 2834  loaded = load tag0  +7
    56'h00000000000000,  // 2835  nop
    56'h0a800000000000,  // 2836  r0 = move loaded
    56'h5000000000b607,  // 2837  loaded = load tag1  +7
    56'h00000000000000,  // 2838  nop
    56'h16800000000000,  // 2839  r0 = subtract r0, loaded
    56'h38020000000002,  // 2840  f1 = test_zero r0  +2
    56'h5000000000a547,  // 2841  loaded = load tag0  +7
    56'h00000000000000,  // 2842  nop
    56'h0a800000000000,  // 2843  r0 = move loaded
    56'h5000000000b607,  // 2844  loaded = load tag1  +7
    56'h00000000000000,  // 2845  nop
    56'h16800000000000,  // 2846  r0 = subtract r0, loaded
    56'h38040000000002,  // 2847  f2 = test_zero r0  +2
    56'h44040840000180,  // 2848  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2849  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2850  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2851  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2852  report f2, 15
    56'h44020820000300,  // 2853  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2854  f1 = logic f1, f1, 3
    56'h6800000202ca81,  // 2855  skip to 2858 unless f1  +1
    56'h74000000000240,  // 2856  report 9
    56'h7c000000000001,  // 2857  halt  +1
    56'h58020000001d00,  // 2858  c1 = count 116
    56'h78000b2000df02,  // 2859  digest = split c1  +2
    56'h6c00080000a141,  // 2860  call scrub  +1
    56'h70001000000001,  // 2861  return  +1
    // multiply_add
    56'h5400008000b80d,  // 2862  factors = store r4  +13
    56'h00000000000001,  // 2863  nop  +1
    56'h5000000000b804,  // 2864  loaded = load factors  +4
    56'h00000000000000,  // 2865  nop
    56'h0a800000000000,  // 2866  r0 = move loaded
    56'h5000000000b944,  // 2867  loaded = load factors, 5  +4
    56'h00000000000000,  // 2868  nop
    56'h0a820000000000,  // 2869  r1 = move loaded
    56'h5000000000ba83,  // 2870  loaded = load factors, 10  +3
    56'h00000000000000,  // 2871  nop
    56'h0a840000000000,  // 2872  r2 = move loaded
    56'h5400006000bb8d,  // 2873  factors = store r3, 14  +13
    56'h00000000000001,  // 2874  nop  +1
    56'h5000000000bb84,  // 2875  loaded = load factors, 14  +4
    56'h00000000000000,  // 2876  nop
    56'h0a860000000000,  // 2877  r3 = move loaded
    56'h5000000000bcc4,  // 2878  loaded = load factors, 19  +4
    56'h240c0060000000   // 2879  r6 = multiply_short r0, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h0a880000000000,  // 2880  r4 = move loaded
    56'h5000000000be03,  // 2881  loaded = load factors, 24  +3
    56'h158e3000000740,  // 2882  r7 = subtract r6, constant[29]
    56'h0a8a0000000000,  // 2883  r5 = move loaded
    56'h340200e0000000,  // 2884  f1 = test_negative r7
    56'h240e0080000001,  // 2885  r7 = multiply_short r0, r4  +1
    56'h088c38c2000000,  // 2886  r6 = move f1 ? r6 : r7
    56'h100c40c0000000,  // 2887  r6 = add r8, r6
    56'h540000c00092cd,  // 2888  wide = store r6  +13
    56'h24100860000000,  // 2889  r8 = multiply_short r1, r3
    56'h15923800000740,  // 2890  r9 = subtract r7, constant[29]
    56'h50000000009408,  // 2891  loaded = load wide, 5  +8
    56'h34020120000000,  // 2892  f1 = test_negative r9
    56'h0a8c0000000000,  // 2893  r6 = move loaded
    56'h15944000000740,  // 2894  r10 = subtract r8, constant[29]
    56'h088e48e2000000,  // 2895  r7 = move f1 ? r7 : r9
    56'h100c30e0000000,  // 2896  r6 = add r6, r7
    56'h34020140000000,  // 2897  f1 = test_negative r10
    56'h240c00a0000001,  // 2898  r6 = multiply_short r0, r5  +1
    56'h08805102000000,  // 2899  r0 = move f1 ? r8 : r10
    56'h10003000000000,  // 2900  r0 = add r6, r0
    56'h5400000000940a,  // 2901  wide = store r0, 5  +10
    56'h240e0880000000,  // 2902  r7 = multiply_short r1, r4
    56'h15903000000740,  // 2903  r8 = subtract r6, constant[29]
    56'h50000000009545,  // 2904  loaded = load wide, 10  +5
    56'h24061060000000,  // 2905  r3 = multiply_short r2, r3
    56'h0a800000000000,  // 2906  r0 = move loaded
    56'h34020100000000,  // 2907  f1 = test_negative r8
    56'h15923800000740,  // 2908  r9 = subtract r7, constant[29]
    56'h34020120000001,  // 2909  f1 = test_negative r9  +1
    56'h088c40c2000000,  // 2910  r6 = move f1 ? r6 : r8
    56'h100000c0000000,  // 2911  r0 = add r0, r6
    56'h088c48e2000000,  // 2912  r6 = move f1 ? r7 : r9
    56'h100000c0000000,  // 2913  r0 = add r0, r6
    56'h158c1800000740,  // 2914  r6 = subtract r3, constant[29]
    56'h340200c0000000,  // 2915  f1 = test_negative r6
    56'h240208a0000001,  // 2916  r1 = multiply_short r1, r5  +1
    56'h08823062000000,  // 2917  r1 = move f1 ? r3 : r6
    56'h10000020000000,  // 2918  r0 = add r0, r1
    56'h5400000000954a,  // 2919  wide = store r0, 10  +10
    56'h24061080000000,  // 2920  r3 = multiply_short r2, r4
    56'h15880800000740,  // 2921  r4 = subtract r1, constant[29]
    56'h50000000009685,  // 2922  loaded = load wide, 15  +5
    56'h34020080000000,  // 2923  f1 = test_negative r4
    56'h0a800000000000,  // 2924  r0 = move loaded
    56'h158c1800000740,  // 2925  r6 = subtract r3, constant[29]
    56'h08822022000000,  // 2926  r1 = move f1 ? r1 : r4
    56'h10000020000000,  // 2927  r0 = add r0, r1
    56'h340200c0000000,  // 2928  f1 = test_negative r6
    56'h240210a0000001,  // 2929  r1 = multiply_short r2, r5  +1
    56'h08823062000000,  // 2930  r1 = move f1 ? r3 : r6
    56'h10000020000000,  // 2931  r0 = add r0, r1
    56'h54000000009689,  // 2932  wide = store r0, 15  +9
    56'h15800800000740,  // 2933  r0 = subtract r1, constant[29]
    56'h34020000000000,  // 2934  f1 = test_negative r0
    56'h500000000097c4,  // 2935  loaded = load wide, 20  +4
    56'h08820022000000,  // 2936  r1 = move f1 ? r1 : r0
    56'h0a800000000000,  // 2937  r0 = move loaded
    56'h10000020000000,  // 2938  r0 = add r0, r1
    56'h540000000097c8,  // 2939  wide = store r0, 20  +8
    56'h00000000000001,  // 2940  nop  +1
    56'h50000000009903,  // 2941  loaded = load wide, 25  +3
    56'h00000000000000,  // 2942  nop
    56'h6c00080002f001   // 2943  call reduce_wide  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h08040000000000,  // 2944  r2 = move r0
    56'h70001000000001,  // 2945  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000008ecd,  // 2946  loaded = load sum1  +13
    56'h00000000000000,  // 2947  nop
    56'h0ac00000000000,  // 2948  r32 = move loaded
    56'h6c0008000205c1,  // 2949  call bounded  +1
    56'h08040420000000,  // 2950  r2 = move r33
    56'h500000000080cd,  // 2951  loaded = load nonce1  +13
    56'h00000000000000,  // 2952  nop
    56'h0ac00000000000,  // 2953  r32 = move loaded
    56'h6c0008000205c1,  // 2954  call bounded  +1
    56'h10001420000000,  // 2955  r0 = add r2, r33
    56'h15820000000800,  // 2956  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2957  f1 = test_negative r1  +2
    56'h08800802000000,  // 2958  r0 = move f1 ? r0 : r1
    56'h54000000002fce,  // 2959  result1 = store r0  +14
    56'h00000000000001,  // 2960  nop  +1
    56'h50000000002fcd,  // 2961  loaded = load result1  +13
    56'h00000000000000,  // 2962  nop
    56'h0a800000000000,  // 2963  r0 = move loaded
    56'h54000000005f0d,  // 2964  witness = store r0  +13
    56'h50000000003340,  // 2965  loaded = load result1, 14
    56'h00000000000000,  // 2966  nop
    56'h0a800000000000,  // 2967  r0 = move loaded
    56'h54000000006280,  // 2968  witness = store r0, 14
    56'h00000000000001,  // 2969  nop  +1
    56'h50000000008ecd,  // 2970  loaded = load sum1  +13
    56'h00000000000000,  // 2971  nop
    56'h0ac00000000000,  // 2972  r32 = move loaded
    56'h6c0008000205c1,  // 2973  call bounded  +1
    56'h08040420000000,  // 2974  r2 = move r33
    56'h500000000080cd,  // 2975  loaded = load nonce1  +13
    56'h00000000000000,  // 2976  nop
    56'h0ac00000000000,  // 2977  r32 = move loaded
    56'h6c0008000205c1,  // 2978  call bounded  +1
    56'h10001420000000,  // 2979  r0 = add r2, r33
    56'h15820000000800,  // 2980  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2981  f1 = test_negative r1  +2
    56'h08800802000000,  // 2982  r0 = move f1 ? r0 : r1
    56'h54000000002fce,  // 2983  result1 = store r0  +14
    56'h00000000000001,  // 2984  nop  +1
    56'h50000000002fcd,  // 2985  loaded = load result1  +13
    56'h00000000000000,  // 2986  nop
    56'h0a800000000000,  // 2987  r0 = move loaded
    56'h50000000005f0d,  // 2988  loaded = load witness  +13
    56'h00000000000000,  // 2989  nop
    56'h16800000000000,  // 2990  r0 = subtract r0, loaded
    56'h38020000000002,  // 2991  f1 = test_zero r0  +2
    56'h44020820000300,  // 2992  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2993  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2994  report f1, 15
    56'h50000000003340,  // 2995  loaded = load result1, 14
    56'h00000000000000,  // 2996  nop
    56'h0a800000000000,  // 2997  r0 = move loaded
    56'h50000000006280,  // 2998  loaded = load witness, 14
    56'h00000000000000,  // 2999  nop
    56'h16800000000000,  // 3000  r0 = subtract r0, loaded
    56'h38020000000002,  // 3001  f1 = test_zero r0  +2
    56'h44020820000300,  // 3002  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3003  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3004  report f1, 15
    56'h74000060000040,  // 3005  report 1
    56'h6c00080000a141,  // 3006  call scrub  +1
    56'h70001000000001   // 3007  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    // reduce_wide
    56'h50000000009885,  // 3008  loaded = load wide, 23  +5
    56'h00000000000000,  // 3009  nop
    56'h0a800000000000,  // 3010  r0 = move loaded
    56'h21800000002445,  // 3011  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 3012  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3013  f2 = test_negative r1  +2
    56'h08800804000000,  // 3014  r0 = move f2 ? r0 : r1
    56'h5000000000950d,  // 3015  loaded = load wide, 9  +13
    56'h00000000000000,  // 3016  nop
    56'h12800000000000,  // 3017  r0 = add r0, loaded
    56'h5400000000950e,  // 3018  wide = store r0, 9  +14
    56'h00000000000001,  // 3019  nop  +1
    56'h50000000009745,  // 3020  loaded = load wide, 18  +5
    56'h00000000000000,  // 3021  nop
    56'h0a800000000000,  // 3022  r0 = move loaded
    56'h21800000002445,  // 3023  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 3024  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3025  f2 = test_negative r1  +2
    56'h08800804000000,  // 3026  r0 = move f2 ? r0 : r1
    56'h500000000093cd,  // 3027  loaded = load wide, 4  +13
    56'h00000000000000,  // 3028  nop
    56'h12800000000000,  // 3029  r0 = add r0, loaded
    56'h540000000093ce,  // 3030  wide = store r0, 4  +14
    56'h00000000000001,  // 3031  nop  +1
    56'h50000000009644,  // 3032  loaded = load wide, 14  +4
    56'h00000000000000,  // 3033  nop
    56'h0a800000000000,  // 3034  r0 = move loaded
    56'h21800000002445,  // 3035  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 3036  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3037  f2 = test_negative r1  +2
    56'h08800804000000,  // 3038  r0 = move f2 ? r0 : r1
    56'h500000000092cd,  // 3039  loaded = load wide  +13
    56'h00000000000000,  // 3040  nop
    56'h12800000000000,  // 3041  r0 = add r0, loaded
    56'h15820000002480,  // 3042  r1 = subtract r0, constant[146]
    56'h34040020000002,  // 3043  f2 = test_negative r1  +2
    56'h08800804000000,  // 3044  r0 = move f2 ? r0 : r1
    56'h15820000000b00,  // 3045  r1 = subtract r0, constant[44]
    56'h34040020000002,  // 3046  f2 = test_negative r1  +2
    56'h08800804000000,  // 3047  r0 = move f2 ? r0 : r1
    56'h15820000000800,  // 3048  r1 = subtract r0, constant[32]
    56'h34040020000002,  // 3049  f2 = test_negative r1  +2
    56'h08800804000000,  // 3050  r0 = move f2 ? r0 : r1
    56'h70000800000001,  // 3051  return  +1
    // doubled
    56'h28034500000000,  // 3052  r1 = square r40
    56'h14054540000000,  // 3053  r2 = subtract r40, r42
    56'h28055540000001,  // 3054  r2 = square r42  +1
    56'h28074d20000001,  // 3055  r3 = square r41  +1
    56'h28041040000001,  // 3056  r2 = square r2  +1
    56'h10080840000001,  // 3057  r4 = add r1, r2  +1
    56'h14020840000000,  // 3058  r1 = subtract r1, r2
    56'h20442020000000,  // 3059  r34 = multiply r4, r1
    56'h14042040000000,  // 3060  r2 = subtract r4, r2
    56'h10061860000000,  // 3061  r3 = add r3, r3
    56'h14062060000000,  // 3062  r3 = subtract r4, r3
    56'h20421840000002,  // 3063  r33 = multiply r3, r2  +2
    56'h20461880000002,  // 3064  r35 = multiply r3, r4  +2
    56'h20481020000005,  // 3065  r36 = multiply r2, r1  +5
    56'h70000800000001,  // 3066  return  +1
    // _sum
    56'h258f98000007c0,  // 3067  r7 = multiply_short r51, #39081
    56'h102e3ca0000000,  // 3068  r23 = add r7, r37
    56'h103f8620000000,  // 3069  r31 = add r48, r49
    56'h201e3e00000002,  // 3070  r15 = multiply r7, r48  +2
    56'h202f2e20000002   // 3071  r23 = multiply r37, r49  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [1063:0] Instructions48 = {
    56'h203ebbe0000002,  // 3072  r31 = multiply r23, r31  +2
    56'h200f7640000000,  // 3073  r7 = multiply r46, r50
    56'h144ab9e0000001,  // 3074  r37 = subtract r23, r15  +1
    56'h141ef9e0000000,  // 3075  r15 = subtract r31, r15
    56'h141e7ae0000000,  // 3076  r15 = subtract r15, r23
    56'h202f78e0000002,  // 3077  r23 = multiply r47, r7  +2
    56'h204c7ca0000002,  // 3078  r38 = multiply r15, r37  +2
    56'h103e3ae0000000,  // 3079  r31 = add r7, r23
    56'h140e3ae0000000,  // 3080  r7 = subtract r7, r23
    56'h201e7be0000002,  // 3081  r15 = multiply r15, r31  +2
    56'h202e3ca0000002,  // 3082  r23 = multiply r7, r37  +2
    56'h203ef8e0000005,  // 3083  r31 = multiply r31, r7  +5
    56'h70000800000001,  // 3084  return  +1
    // _begin_challenge
    56'h6c000800011481,  // 3085  call begin_hash  +1
    56'h58020000000e40,  // 3086  c1 = count 57
    56'h7800092000b002,  // 3087  absorb c1, result0  +2
    56'h58020000000e40,  // 3088  c1 = count 57
    56'h78000920035702,  // 3089  absorb c1, own_public  +2
    56'h70001800000001   // 3090  return  +1
  };
  karat_rom_page #(.Width(56), .Words(19), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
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
