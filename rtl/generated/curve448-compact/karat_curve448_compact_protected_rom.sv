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
    56'h6c0000000090c1,  //   13  call keygen  +1
    56'h7c000000000001,  //   14  halt  +1
    // ed448_sign
    56'h58020000000500,  //   15  c1 = count 20
    56'h78000a2000002c,  //   16  random = seed c1  +44
    56'h6c00080000a2c1,  //   17  call scrub  +1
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
    56'h6c00000000bcc1,  //   29  call _sign  +1
    56'h7c000000000001,  //   30  halt  +1
    // ed448_verify
    56'h740000000001c0,  //   31  report 7
    56'h6c000800010541,  //   32  call prepare  +1
    56'h6c000800011601,  //   33  call begin_hash  +1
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
    56'h6c000000011901,  //   71  call decide  +1
    56'h44021000000300,  //   72  f1 = logic f2, 12
    56'h6c000000011901,  //   73  call decide  +1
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
    56'h6c00080000a2c1,  //   84  call scrub  +1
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
    56'h6c00000000bcc1,  //  114  call _sign  +1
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
    56'h6c0000000090c1,  //  172  call keygen  +1
    56'h50000000002c0d,  //  173  loaded = load result0  +13
    56'h00000000000000,  //  174  nop
    56'h0a800000000000,  //  175  r0 = move loaded
    56'h5400000000500d,  //  176  first_result0 = store r0  +13
    56'h50000000002f80,  //  177  loaded = load result0, 14
    56'h00000000000000,  //  178  nop
    56'h0a800000000000,  //  179  r0 = move loaded
    56'h54000000005380,  //  180  first_result0 = store r0, 14
    56'h00000000000001,  //  181  nop  +1
    56'h6c0000000090c1,  //  182  call keygen  +1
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
    56'h6c000000019241,  //  221  call clear_working_values  +1
    56'h74000000000140,  //  222  report 5
    56'h7c000000000001,  //  223  halt  +1
    // zeroize
    56'h6c000000019241,  //  224  call clear_working_values  +1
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
    56'h6c00080000a2c1,  //  262  call scrub  +1
    56'h6c00080001bac1,  //  263  call has_small_order  +1
    56'h44021000000300,  //  264  f1 = logic f2, 12
    56'h6c00080001bac1,  //  265  call has_small_order  +1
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
    56'h6c00080001bdc1,  //  297  call root_power  +1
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
    56'h6c00080001ce01,  //  357  call _multiple_of_order  +1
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
    56'h6c00080001ce01,  //  368  call _multiple_of_order  +1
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
    56'h6c00080001dd01,  //  484  call times_cofactor  +1
    56'h081a0000000000,  //  485  r13 = move r0
    56'h081c0020000000,  //  486  r14 = move r1
    56'h099e0000000600,  //  487  r15 = move #0
    56'h6c00080001e1c1,  //  488  call inverse  +1
    56'h08040040000000,  //  489  r2 = move r2
    56'h088611e2000000,  //  490  r3 = move f1 ? r15 : r2
    56'h258e3800000680,  //  491  r7 = multiply_short r7, #1
    56'h500000000053cd,  //  492  loaded = load ladder_u  +13
    56'h00000000000000,  //  493  nop
    56'h0a840000000001,  //  494  r2 = move loaded  +1
    56'h25945000000692,  //  495  r10 = multiply_short r10, #1  +18
    56'h201c38c000001a,  //  496  r14 = multiply r7, r6  +26
    56'h201e518000001a,  //  497  r15 = multiply r10, r12  +26
    56'h2024398000000b,  //  498  r18 = multiply r7, r12  +11
    56'h102071e0000000,  //  499  r16 = add r14, r15
    56'h142271e000000d,  //  500  r17 = subtract r14, r15  +13
    56'h202650c0000026,  //  501  r19 = multiply r10, r6  +38
    56'h10289260000000,  //  502  r20 = add r18, r19
    56'h201c8280000000,  //  503  r14 = multiply r16, r20
    56'h14209260000019,  //  504  r16 = subtract r18, r19  +25
    56'h201e71e0000026,  //  505  r15 = multiply r14, r15  +38
    56'h259e7800000791,  //  506  r15 = multiply_short r15, #312652  +17
    56'h281e820000000c,  //  507  r15 = square r16  +12
    56'h101c71e0000011,  //  508  r14 = add r14, r15  +17
    56'h201e7840000026,  //  509  r15 = multiply r15, r2  +38
    56'h141e79c0000000,  //  510  r15 = subtract r15, r14
    56'h141c79c0000000   //  511  r14 = subtract r15, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h20047040000019,  //  512  r2 = multiply r14, r2  +25
    56'h281c8a2000001e,  //  513  r14 = square r17  +30
    56'h100411c0000000,  //  514  r2 = add r2, r14
    56'h25841000000691,  //  515  r2 = multiply_short r2, #1  +17
    56'h2584380000068c,  //  516  r2 = multiply_short r7, #1  +12
    56'h159c1000000740,  //  517  r14 = subtract r2, constant[29]
    56'h340401c0000002,  //  518  f2 = test_negative r14  +2
    56'h08847044000000,  //  519  r2 = move f2 ? r2 : r14
    56'h38040040000000,  //  520  f2 = test_zero r2
    56'h2584500000068b,  //  521  r2 = multiply_short r10, #1  +11
    56'h159c1000000740,  //  522  r14 = subtract r2, constant[29]
    56'h340601c0000002,  //  523  f3 = test_negative r14  +2
    56'h08847046000000,  //  524  r2 = move f3 ? r2 : r14
    56'h38060040000000,  //  525  f3 = test_zero r2
    56'h2584300000068c,  //  526  r2 = multiply_short r6, #1  +12
    56'h158c1000000740,  //  527  r6 = subtract r2, constant[29]
    56'h340800c0000002,  //  528  f4 = test_negative r6  +2
    56'h08843048000000,  //  529  r2 = move f4 ? r2 : r6
    56'h38080040000000,  //  530  f4 = test_zero r2
    56'h25846000000681,  //  531  r2 = multiply_short r12, #1  +1
    56'h44061880000200,  //  532  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  533  f3 = logic f3, f3, 3
    56'h44041060000207,  //  534  f2 = logic f2, f3, 8  +7
    56'h158c1000000740,  //  535  r6 = subtract r2, constant[29]
    56'h340600c0000002,  //  536  f3 = test_negative r6  +2
    56'h08843046000000,  //  537  r2 = move f3 ? r2 : r6
    56'h3806004000000d,  //  538  f3 = test_zero r2  +13
    56'h158c1000000740,  //  539  r6 = subtract r2, constant[29]
    56'h340800c0000000,  //  540  f4 = test_negative r6
    56'h258420000007c1,  //  541  r2 = multiply_short r4, #39081  +1
    56'h08843048000000,  //  542  r2 = move f4 ? r2 : r6
    56'h38080040000002,  //  543  f4 = test_zero r2  +2
    56'h44061880000200,  //  544  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  545  f3 = logic f3, f3, 3
    56'h44041060000200,  //  546  f2 = logic f2, f3, 8
    56'h500000000053cd,  //  547  loaded = load ladder_u  +13
    56'h00000000000000,  //  548  nop
    56'h0a840000000000,  //  549  r2 = move loaded
    56'h24081080000005,  //  550  r4 = multiply_short r2, r4  +5
    56'h140410a0000018,  //  551  r2 = subtract r2, r5  +24
    56'h14082100000000,  //  552  r4 = subtract r4, r8
    56'h25842000000691,  //  553  r2 = multiply_short r4, #1  +17
    56'h2584100000068c,  //  554  r2 = multiply_short r2, #1  +12
    56'h15881000000740,  //  555  r4 = subtract r2, constant[29]
    56'h34060080000002,  //  556  f3 = test_negative r4  +2
    56'h08842046000000,  //  557  r2 = move f3 ? r2 : r4
    56'h3806004000000c,  //  558  f3 = test_zero r2  +12
    56'h15881000000740,  //  559  r4 = subtract r2, constant[29]
    56'h34080080000002,  //  560  f4 = test_negative r4  +2
    56'h08842048000000,  //  561  r2 = move f4 ? r2 : r4
    56'h38080040000002,  //  562  f4 = test_zero r2  +2
    56'h44061880000200,  //  563  f3 = logic f3, f4, 8
    56'h44041060000200,  //  564  f2 = logic f2, f3, 8
    56'h44041040000300,  //  565  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  566  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  567  report f2, 15
    56'h081200e0000000,  //  568  r9 = move r7
    56'h08160140000000,  //  569  r11 = move r10
    56'h6c00080001dd01,  //  570  call times_cofactor  +1
    56'h08000000000000,  //  571  r0 = move r0
    56'h08020020000000,  //  572  r1 = move r1
    56'h09840000000600,  //  573  r2 = move #0
    56'h08820842000000,  //  574  r1 = move f1 ? r2 : r1
    56'h080401a0000000   //  575  r2 = move r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h08060060000000,  //  576  r3 = move r3
    56'h6c00100001e581,  //  577  call _release  +1
    56'h70000000000001,  //  578  return  +1
    // keygen
    56'h58020000000500,  //  579  c1 = count 20
    56'h78000a2000002c,  //  580  random = seed c1  +44
    56'h6c00080000a2c1,  //  581  call scrub  +1
    56'h58020000000f00,  //  582  c1 = count 60
    56'h78000b00030002,  //  583  key = refresh c1  +2
    56'h6c00100001ef81,  //  584  call _expand  +1
    56'h6c00100001fcc1,  //  585  call _share_key  +1
    56'h58020000000800,  //  586  c1 = count 32
    56'h78000a00015d02,  //  587  factor = entropy c1  +2
    56'h5000000000678d,  //  588  loaded = load key0  +13
    56'h00000000000000,  //  589  nop
    56'h0ac00000000000,  //  590  r32 = move loaded
    56'h6c000800020581,  //  591  call bounded  +1
    56'h08060420000000,  //  592  r3 = move r33
    56'h6c000800020741,  //  593  call _multiple_of_order  +1
    56'h5000000000594d,  //  594  loaded = load blinded  +13
    56'h00000000000000,  //  595  nop
    56'h0a800000000000,  //  596  r0 = move loaded
    56'h54000000005f0d,  //  597  witness = store r0  +13
    56'h50000000005cc8,  //  598  loaded = load blinded, 14  +8
    56'h00000000000000,  //  599  nop
    56'h0a800000000000,  //  600  r0 = move loaded
    56'h54000000006288,  //  601  witness = store r0, 14  +8
    56'h00000000000001,  //  602  nop  +1
    56'h5000000000678d,  //  603  loaded = load key0  +13
    56'h00000000000000,  //  604  nop
    56'h0ac00000000000,  //  605  r32 = move loaded
    56'h6c000800020581,  //  606  call bounded  +1
    56'h08060420000000,  //  607  r3 = move r33
    56'h6c000800020741,  //  608  call _multiple_of_order  +1
    56'h5000000000594d,  //  609  loaded = load blinded  +13
    56'h00000000000000,  //  610  nop
    56'h0a800000000000,  //  611  r0 = move loaded
    56'h50000000005f0d,  //  612  loaded = load witness  +13
    56'h00000000000000,  //  613  nop
    56'h16800000000000,  //  614  r0 = subtract r0, loaded
    56'h38020000000002,  //  615  f1 = test_zero r0  +2
    56'h44020820000300,  //  616  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  617  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  618  report f1, 15
    56'h50000000005cc8,  //  619  loaded = load blinded, 14  +8
    56'h00000000000000,  //  620  nop
    56'h0a800000000000,  //  621  r0 = move loaded
    56'h50000000006288,  //  622  loaded = load witness, 14  +8
    56'h00000000000000,  //  623  nop
    56'h16800000000000,  //  624  r0 = subtract r0, loaded
    56'h38020000000002,  //  625  f1 = test_zero r0  +2
    56'h44020820000300,  //  626  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  627  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  628  report f1, 15
    56'h6c00080000a2c1,  //  629  call scrub  +1
    56'h50000000006b0d,  //  630  loaded = load key1  +13
    56'h00000000000000,  //  631  nop
    56'h0a800000000000,  //  632  r0 = move loaded
    56'h54000000006e8d,  //  633  addend = store r0  +13
    56'h00000000000001,  //  634  nop  +1
    56'h50000000006b0d,  //  635  loaded = load key1  +13
    56'h00000000000000,  //  636  nop
    56'h0a800000000000,  //  637  r0 = move loaded
    56'h50000000006e8d,  //  638  loaded = load addend  +13
    56'h00000000000000   //  639  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h16800000000000,  //  640  r0 = subtract r0, loaded
    56'h38020000000002,  //  641  f1 = test_zero r0  +2
    56'h44020820000300,  //  642  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  643  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  644  report f1, 15
    56'h6c0010000214c1,  //  645  call _finish_multiple  +1
    56'h08000000000000,  //  646  r0 = move r0
    56'h08020020000000,  //  647  r1 = move r1
    56'h08040040000000,  //  648  r2 = move r2
    56'h6c001800026c41,  //  649  call _release_key  +1
    56'h70000000000001,  //  650  return  +1
    // scrub
    56'h09800000000600,  //  651  r0 = move #0
    56'h09820000000600,  //  652  r1 = move #0
    56'h09840000000600,  //  653  r2 = move #0
    56'h09860000000600,  //  654  r3 = move #0
    56'h09880000000600,  //  655  r4 = move #0
    56'h098a0000000600,  //  656  r5 = move #0
    56'h098c0000000600,  //  657  r6 = move #0
    56'h098e0000000600,  //  658  r7 = move #0
    56'h09900000000600,  //  659  r8 = move #0
    56'h09920000000600,  //  660  r9 = move #0
    56'h09940000000600,  //  661  r10 = move #0
    56'h09960000000600,  //  662  r11 = move #0
    56'h09980000000600,  //  663  r12 = move #0
    56'h099a0000000600,  //  664  r13 = move #0
    56'h099c0000000600,  //  665  r14 = move #0
    56'h099e0000000600,  //  666  r15 = move #0
    56'h09a00000000600,  //  667  r16 = move #0
    56'h09a20000000600,  //  668  r17 = move #0
    56'h09a40000000600,  //  669  r18 = move #0
    56'h09a60000000600,  //  670  r19 = move #0
    56'h09a80000000600,  //  671  r20 = move #0
    56'h09aa0000000600,  //  672  r21 = move #0
    56'h09ac0000000600,  //  673  r22 = move #0
    56'h09ae0000000600,  //  674  r23 = move #0
    56'h09b00000000600,  //  675  r24 = move #0
    56'h09b20000000600,  //  676  r25 = move #0
    56'h09b40000000600,  //  677  r26 = move #0
    56'h09b60000000600,  //  678  r27 = move #0
    56'h09b80000000600,  //  679  r28 = move #0
    56'h09ba0000000600,  //  680  r29 = move #0
    56'h09bc0000000600,  //  681  r30 = move #0
    56'h09be0000000600,  //  682  r31 = move #0
    56'h09c00000000600,  //  683  r32 = move #0
    56'h09c20000000600,  //  684  r33 = move #0
    56'h09c40000000600,  //  685  r34 = move #0
    56'h09c60000000600,  //  686  r35 = move #0
    56'h09c80000000600,  //  687  r36 = move #0
    56'h09ca0000000600,  //  688  r37 = move #0
    56'h09cc0000000600,  //  689  r38 = move #0
    56'h09ce0000000600,  //  690  r39 = move #0
    56'h09d00000000600,  //  691  r40 = move #0
    56'h09d20000000600,  //  692  r41 = move #0
    56'h09d40000000600,  //  693  r42 = move #0
    56'h09d60000000600,  //  694  r43 = move #0
    56'h09d80000000600,  //  695  r44 = move #0
    56'h09da0000000600,  //  696  r45 = move #0
    56'h09dc0000000600,  //  697  r46 = move #0
    56'h09de0000000600,  //  698  r47 = move #0
    56'h09e00000000600,  //  699  r48 = move #0
    56'h09e20000000600,  //  700  r49 = move #0
    56'h09e40000000600,  //  701  r50 = move #0
    56'h09e60000000600,  //  702  r51 = move #0
    56'h09e80000000600   //  703  r52 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h09ea0000000600,  //  704  r53 = move #0
    56'h09ec0000000600,  //  705  r54 = move #0
    56'h09ee0000000600,  //  706  r55 = move #0
    56'h09f00000000600,  //  707  r56 = move #0
    56'h09f20000000600,  //  708  r57 = move #0
    56'h09f40000000600,  //  709  r58 = move #0
    56'h09f60000000600,  //  710  r59 = move #0
    56'h09f80000000600,  //  711  r60 = move #0
    56'h09fa0000000600,  //  712  r61 = move #0
    56'h09fc0000000600,  //  713  r62 = move #0
    56'h09fe0000000600,  //  714  r63 = move #0
    56'h44020000000000,  //  715  f1 = logic
    56'h44040000000000,  //  716  f2 = logic
    56'h44060000000000,  //  717  f3 = logic
    56'h44080000000000,  //  718  f4 = logic
    56'h440a0000000000,  //  719  f5 = logic
    56'h440c0000000000,  //  720  f6 = logic
    56'h440e0000000000,  //  721  f7 = logic
    56'h44100000000000,  //  722  f8 = logic
    56'h44120000000000,  //  723  f9 = logic
    56'h44140000000000,  //  724  f10 = logic
    56'h44160000000000,  //  725  f11 = logic
    56'h44180000000000,  //  726  f12 = logic
    56'h441a0000000000,  //  727  f13 = logic
    56'h441c0000000000,  //  728  f14 = logic
    56'h441e0000000000,  //  729  f15 = logic
    56'h48000000000000,  //  730  index = start_index
    56'h54000000005f0e,  //  731  witness = store r0  +14
    56'ha0020000000000,  //  732  r1 = inverse_low
    56'h540000000062ce,  //  733  witness = store r0, 15  +14
    56'h00000000000000,  //  734  nop
    56'h54000000006683,  //  735  witness = store r0, 30  +3
    56'h540000000092ce,  //  736  wide = store r0  +14
    56'h50000000005f00,  //  737  loaded = load witness
    56'h5400000000968d,  //  738  wide = store r0, 15  +13
    56'h5400000000a74e,  //  739  folded = store r0  +14
    56'h00000000000000,  //  740  nop
    56'h5400000000ab0e,  //  741  folded = store r0, 15  +14
    56'h00000000000000,  //  742  nop
    56'h5400000000aec0,  //  743  folded = store r0, 30
    56'h5400000000b80e,  //  744  factors = store r0  +14
    56'h00000000000000,  //  745  nop
    56'h5400000000bbcc,  //  746  factors = store r0, 15  +12
    56'h00000000000006,  //  747  nop  +6
    56'h9c000000000000,  //  748  divider = invert r0
    56'ha0020000000000,  //  749  r1 = inverse_low divider
    56'h20020000000019,  //  750  r1 = multiply r0, r0  +25
    56'h24020000000011,  //  751  r1 = multiply_short r0, r0  +17
    56'h2802000000001e,  //  752  r1 = square r0  +30
    56'h09820000000627,  //  753  r1 = move #0  +39
    56'h70000800000001,  //  754  return  +1
    // _sign
    56'h6c000800010541,  //  755  call prepare  +1
    56'h6c0010000279c1,  //  756  call _hash_nonce  +1
    56'h6c000800028601,  //  757  call _draw_mask  +1
    56'h6c000800028ac1,  //  758  call _masked_residue  +1
    56'h09800000000800,  //  759  r0 = move constant[32]
    56'h14000440000000,  //  760  r0 = subtract r0, r34
    56'h5400000000758d,  //  761  nonce0 = store r0  +13
    56'h00000000000001,  //  762  nop  +1
    56'h6c000800028ac1,  //  763  call _masked_residue  +1
    56'h09800000000800,  //  764  r0 = move constant[32]
    56'h14000440000000,  //  765  r0 = subtract r0, r34
    56'h5000000000758d,  //  766  loaded = load nonce0  +13
    56'h00000000000000   //  767  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h16800000000000,  //  768  r0 = subtract r0, loaded
    56'h38020000000002,  //  769  f1 = test_zero r0  +2
    56'h44020820000300,  //  770  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  771  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  772  report f1, 15
    56'h6c00080000a2c1,  //  773  call scrub  +1
    56'h58020000001f00,  //  774  c1 = count 124
    56'h78000b4001e402,  //  775  masked = add_shares c1  +2
    56'h6c000800028ac1,  //  776  call _masked_residue  +1
    56'h540004400080cd,  //  777  nonce1 = store r34  +13
    56'h00000000000001,  //  778  nop  +1
    56'h6c000800028ac1,  //  779  call _masked_residue  +1
    56'h08000440000000,  //  780  r0 = move r34
    56'h500000000080cd,  //  781  loaded = load nonce1  +13
    56'h00000000000000,  //  782  nop
    56'h16800000000000,  //  783  r0 = subtract r0, loaded
    56'h38020000000002,  //  784  f1 = test_zero r0  +2
    56'h44020820000300,  //  785  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  786  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  787  report f1, 15
    56'h6c00080000a2c1,  //  788  call scrub  +1
    56'h58020000000800,  //  789  c1 = count 32
    56'h78000a00015d02,  //  790  factor = entropy c1  +2
    56'h5000000000758d,  //  791  loaded = load nonce0  +13
    56'h00000000000000,  //  792  nop
    56'h0ac00000000000,  //  793  r32 = move loaded
    56'h6c000800020581,  //  794  call bounded  +1
    56'h08060420000000,  //  795  r3 = move r33
    56'h6c000800020741,  //  796  call _multiple_of_order  +1
    56'h5000000000594d,  //  797  loaded = load blinded  +13
    56'h00000000000000,  //  798  nop
    56'h0a800000000000,  //  799  r0 = move loaded
    56'h54000000005f0d,  //  800  witness = store r0  +13
    56'h50000000005cc8,  //  801  loaded = load blinded, 14  +8
    56'h00000000000000,  //  802  nop
    56'h0a800000000000,  //  803  r0 = move loaded
    56'h54000000006288,  //  804  witness = store r0, 14  +8
    56'h00000000000001,  //  805  nop  +1
    56'h5000000000758d,  //  806  loaded = load nonce0  +13
    56'h00000000000000,  //  807  nop
    56'h0ac00000000000,  //  808  r32 = move loaded
    56'h6c000800020581,  //  809  call bounded  +1
    56'h08060420000000,  //  810  r3 = move r33
    56'h6c000800020741,  //  811  call _multiple_of_order  +1
    56'h5000000000594d,  //  812  loaded = load blinded  +13
    56'h00000000000000,  //  813  nop
    56'h0a800000000000,  //  814  r0 = move loaded
    56'h50000000005f0d,  //  815  loaded = load witness  +13
    56'h00000000000000,  //  816  nop
    56'h16800000000000,  //  817  r0 = subtract r0, loaded
    56'h38020000000002,  //  818  f1 = test_zero r0  +2
    56'h44020820000300,  //  819  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  820  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  821  report f1, 15
    56'h50000000005cc8,  //  822  loaded = load blinded, 14  +8
    56'h00000000000000,  //  823  nop
    56'h0a800000000000,  //  824  r0 = move loaded
    56'h50000000006288,  //  825  loaded = load witness, 14  +8
    56'h00000000000000,  //  826  nop
    56'h16800000000000,  //  827  r0 = subtract r0, loaded
    56'h38020000000002,  //  828  f1 = test_zero r0  +2
    56'h44020820000300,  //  829  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  830  f1 = logic f1, f1, 3
    56'h740000020003c0   //  831  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h6c00080000a2c1,  //  832  call scrub  +1
    56'h500000000080cd,  //  833  loaded = load nonce1  +13
    56'h00000000000000,  //  834  nop
    56'h0a800000000000,  //  835  r0 = move loaded
    56'h54000000006e8d,  //  836  addend = store r0  +13
    56'h00000000000001,  //  837  nop  +1
    56'h500000000080cd,  //  838  loaded = load nonce1  +13
    56'h00000000000000,  //  839  nop
    56'h0a800000000000,  //  840  r0 = move loaded
    56'h50000000006e8d,  //  841  loaded = load addend  +13
    56'h00000000000000,  //  842  nop
    56'h16800000000000,  //  843  r0 = subtract r0, loaded
    56'h38020000000002,  //  844  f1 = test_zero r0  +2
    56'h44020820000300,  //  845  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  846  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  847  report f1, 15
    56'h6c0010000214c1,  //  848  call _finish_multiple  +1
    56'h08000000000000,  //  849  r0 = move r0
    56'h08020020000000,  //  850  r1 = move r1
    56'h08040040000000,  //  851  r2 = move r2
    56'h6c001000029c01,  //  852  call _publish  +1
    56'h6c00100002b501,  //  853  call _hash_challenge  +1
    56'h6c000800028601,  //  854  call _draw_mask  +1
    56'h6c000800028ac1,  //  855  call _masked_residue  +1
    56'h09800000000800,  //  856  r0 = move constant[32]
    56'h14000440000000,  //  857  r0 = subtract r0, r34
    56'h5400000000844d,  //  858  challenge0 = store r0  +13
    56'h00000000000001,  //  859  nop  +1
    56'h6c000800028ac1,  //  860  call _masked_residue  +1
    56'h09800000000800,  //  861  r0 = move constant[32]
    56'h14000440000000,  //  862  r0 = subtract r0, r34
    56'h5000000000844d,  //  863  loaded = load challenge0  +13
    56'h00000000000000,  //  864  nop
    56'h16800000000000,  //  865  r0 = subtract r0, loaded
    56'h38020000000002,  //  866  f1 = test_zero r0  +2
    56'h44020820000300,  //  867  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  868  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  869  report f1, 15
    56'h6c00080000a2c1,  //  870  call scrub  +1
    56'h58020000001f00,  //  871  c1 = count 124
    56'h78000b4001e402,  //  872  masked = add_shares c1  +2
    56'h6c000800028ac1,  //  873  call _masked_residue  +1
    56'h540004400087cd,  //  874  challenge1 = store r34  +13
    56'h00000000000001,  //  875  nop  +1
    56'h6c000800028ac1,  //  876  call _masked_residue  +1
    56'h08000440000000,  //  877  r0 = move r34
    56'h500000000087cd,  //  878  loaded = load challenge1  +13
    56'h00000000000000,  //  879  nop
    56'h16800000000000,  //  880  r0 = subtract r0, loaded
    56'h38020000000002,  //  881  f1 = test_zero r0  +2
    56'h44020820000300,  //  882  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  883  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  884  report f1, 15
    56'h6c00080000a2c1,  //  885  call scrub  +1
    56'h6c00100001fcc1,  //  886  call _share_key  +1
    56'h5000000000844d,  //  887  loaded = load challenge0  +13
    56'h00000000000000,  //  888  nop
    56'h0a840000000000,  //  889  r2 = move loaded
    56'h5000000000678d,  //  890  loaded = load key0  +13
    56'h00000000000000,  //  891  nop
    56'h0a860000000000,  //  892  r3 = move loaded
    56'h5000000000758d,  //  893  loaded = load nonce0  +13
    56'h00000000000000,  //  894  nop
    56'h0ac00000000000   //  895  r32 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h6c000800020581,  //  896  call bounded  +1
    56'h08100420000000,  //  897  r8 = move r33
    56'h08080040000000,  //  898  r4 = move r2
    56'h08060060000000,  //  899  r3 = move r3
    56'h6c00100002cb81,  //  900  call multiply_add  +1
    56'h54000040008b4d,  //  901  sum0 = store r2  +13
    56'h00000000000001,  //  902  nop  +1
    56'h5000000000844d,  //  903  loaded = load challenge0  +13
    56'h00000000000000,  //  904  nop
    56'h0a8a0000000000,  //  905  r5 = move loaded
    56'h5000000000678d,  //  906  loaded = load key0  +13
    56'h00000000000000,  //  907  nop
    56'h0a8c0000000000,  //  908  r6 = move loaded
    56'h5000000000758d,  //  909  loaded = load nonce0  +13
    56'h00000000000000,  //  910  nop
    56'h0ac00000000000,  //  911  r32 = move loaded
    56'h6c000800020581,  //  912  call bounded  +1
    56'h08100420000000,  //  913  r8 = move r33
    56'h080800a0000000,  //  914  r4 = move r5
    56'h080600c0000000,  //  915  r3 = move r6
    56'h6c00100002cb81,  //  916  call multiply_add  +1
    56'h08000040000000,  //  917  r0 = move r2
    56'h50000000008b4d,  //  918  loaded = load sum0  +13
    56'h00000000000000,  //  919  nop
    56'h16800000000000,  //  920  r0 = subtract r0, loaded
    56'h38020000000002,  //  921  f1 = test_zero r0  +2
    56'h44020820000300,  //  922  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  923  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  924  report f1, 15
    56'h6c00080000a2c1,  //  925  call scrub  +1
    56'h5000000000844d,  //  926  loaded = load challenge0  +13
    56'h00000000000000,  //  927  nop
    56'h0a8a0000000000,  //  928  r5 = move loaded
    56'h50000000006b0d,  //  929  loaded = load key1  +13
    56'h00000000000000,  //  930  nop
    56'h0a8c0000000000,  //  931  r6 = move loaded
    56'h50000000008b4d,  //  932  loaded = load sum0  +13
    56'h00000000000000,  //  933  nop
    56'h0ac00000000000,  //  934  r32 = move loaded
    56'h6c000800020581,  //  935  call bounded  +1
    56'h08100420000000,  //  936  r8 = move r33
    56'h080800a0000000,  //  937  r4 = move r5
    56'h080600c0000000,  //  938  r3 = move r6
    56'h6c00100002cb81,  //  939  call multiply_add  +1
    56'h54000040008ecd,  //  940  sum1 = store r2  +13
    56'h00000000000001,  //  941  nop  +1
    56'h5000000000844d,  //  942  loaded = load challenge0  +13
    56'h00000000000000,  //  943  nop
    56'h0a8a0000000000,  //  944  r5 = move loaded
    56'h50000000006b0d,  //  945  loaded = load key1  +13
    56'h00000000000000,  //  946  nop
    56'h0a8c0000000000,  //  947  r6 = move loaded
    56'h50000000008b4d,  //  948  loaded = load sum0  +13
    56'h00000000000000,  //  949  nop
    56'h0ac00000000000,  //  950  r32 = move loaded
    56'h6c000800020581,  //  951  call bounded  +1
    56'h08100420000000,  //  952  r8 = move r33
    56'h080800a0000000,  //  953  r4 = move r5
    56'h080600c0000000,  //  954  r3 = move r6
    56'h6c00100002cb81,  //  955  call multiply_add  +1
    56'h08000040000000,  //  956  r0 = move r2
    56'h50000000008ecd,  //  957  loaded = load sum1  +13
    56'h00000000000000,  //  958  nop
    56'h16800000000000   //  959  r0 = subtract r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h38020000000002,  //  960  f1 = test_zero r0  +2
    56'h44020820000300,  //  961  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  962  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  963  report f1, 15
    56'h6c00080000a2c1,  //  964  call scrub  +1
    56'h500000000087cd,  //  965  loaded = load challenge1  +13
    56'h00000000000000,  //  966  nop
    56'h0a8a0000000000,  //  967  r5 = move loaded
    56'h5000000000678d,  //  968  loaded = load key0  +13
    56'h00000000000000,  //  969  nop
    56'h0a8c0000000000,  //  970  r6 = move loaded
    56'h50000000008ecd,  //  971  loaded = load sum1  +13
    56'h00000000000000,  //  972  nop
    56'h0ac00000000000,  //  973  r32 = move loaded
    56'h6c000800020581,  //  974  call bounded  +1
    56'h08100420000000,  //  975  r8 = move r33
    56'h080800a0000000,  //  976  r4 = move r5
    56'h080600c0000000,  //  977  r3 = move r6
    56'h6c00100002cb81,  //  978  call multiply_add  +1
    56'h54000040008b4d,  //  979  sum0 = store r2  +13
    56'h00000000000001,  //  980  nop  +1
    56'h500000000087cd,  //  981  loaded = load challenge1  +13
    56'h00000000000000,  //  982  nop
    56'h0a8a0000000000,  //  983  r5 = move loaded
    56'h5000000000678d,  //  984  loaded = load key0  +13
    56'h00000000000000,  //  985  nop
    56'h0a8c0000000000,  //  986  r6 = move loaded
    56'h50000000008ecd,  //  987  loaded = load sum1  +13
    56'h00000000000000,  //  988  nop
    56'h0ac00000000000,  //  989  r32 = move loaded
    56'h6c000800020581,  //  990  call bounded  +1
    56'h08100420000000,  //  991  r8 = move r33
    56'h080800a0000000,  //  992  r4 = move r5
    56'h080600c0000000,  //  993  r3 = move r6
    56'h6c00100002cb81,  //  994  call multiply_add  +1
    56'h08000040000000,  //  995  r0 = move r2
    56'h50000000008b4d,  //  996  loaded = load sum0  +13
    56'h00000000000000,  //  997  nop
    56'h16800000000000,  //  998  r0 = subtract r0, loaded
    56'h38020000000002,  //  999  f1 = test_zero r0  +2
    56'h44020820000300,  // 1000  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1001  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1002  report f1, 15
    56'h6c00080000a2c1,  // 1003  call scrub  +1
    56'h500000000087cd,  // 1004  loaded = load challenge1  +13
    56'h00000000000000,  // 1005  nop
    56'h0a8a0000000000,  // 1006  r5 = move loaded
    56'h50000000006b0d,  // 1007  loaded = load key1  +13
    56'h00000000000000,  // 1008  nop
    56'h0a8c0000000000,  // 1009  r6 = move loaded
    56'h50000000008b4d,  // 1010  loaded = load sum0  +13
    56'h00000000000000,  // 1011  nop
    56'h0ac00000000000,  // 1012  r32 = move loaded
    56'h6c000800020581,  // 1013  call bounded  +1
    56'h08100420000000,  // 1014  r8 = move r33
    56'h080800a0000000,  // 1015  r4 = move r5
    56'h080600c0000000,  // 1016  r3 = move r6
    56'h6c00100002cb81,  // 1017  call multiply_add  +1
    56'h54000040008ecd,  // 1018  sum1 = store r2  +13
    56'h00000000000001,  // 1019  nop  +1
    56'h500000000087cd,  // 1020  loaded = load challenge1  +13
    56'h00000000000000,  // 1021  nop
    56'h0a8a0000000000,  // 1022  r5 = move loaded
    56'h50000000006b0d   // 1023  loaded = load key1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h00000000000000,  // 1024  nop
    56'h0a8c0000000000,  // 1025  r6 = move loaded
    56'h50000000008b4d,  // 1026  loaded = load sum0  +13
    56'h00000000000000,  // 1027  nop
    56'h0ac00000000000,  // 1028  r32 = move loaded
    56'h6c000800020581,  // 1029  call bounded  +1
    56'h08100420000000,  // 1030  r8 = move r33
    56'h080800a0000000,  // 1031  r4 = move r5
    56'h080600c0000000,  // 1032  r3 = move r6
    56'h6c00100002cb81,  // 1033  call multiply_add  +1
    56'h08000040000000,  // 1034  r0 = move r2
    56'h50000000008ecd,  // 1035  loaded = load sum1  +13
    56'h00000000000000,  // 1036  nop
    56'h16800000000000,  // 1037  r0 = subtract r0, loaded
    56'h38020000000002,  // 1038  f1 = test_zero r0  +2
    56'h44020820000300,  // 1039  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1040  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1041  report f1, 15
    56'h6c00080000a2c1,  // 1042  call scrub  +1
    56'h6c00100002e101,  // 1043  call _release_signature  +1
    56'h70000000000001,  // 1044  return  +1
    // prepare
    56'h50000000001b80,  // 1045  loaded = load operand3
    56'h09800000000840,  // 1046  r0 = move #255
    56'h16800000000000,  // 1047  r0 = subtract r0, loaded
    56'h34020000000000,  // 1048  f1 = test_negative r0
    56'h50000000001bc0,  // 1049  loaded = load operand3, 1
    56'h09800000000680,  // 1050  r0 = move #1
    56'h16800000000000,  // 1051  r0 = subtract r0, loaded
    56'h34040000000002,  // 1052  f2 = test_negative r0  +2
    56'h44020840000380,  // 1053  f1 = logic f1, f2, 14
    56'h50000000001b80,  // 1054  loaded = load operand3
    56'h09800000000840,  // 1055  r0 = move #255
    56'h16800000000000,  // 1056  r0 = subtract r0, loaded
    56'h34040000000000,  // 1057  f2 = test_negative r0
    56'h50000000001bc0,  // 1058  loaded = load operand3, 1
    56'h09800000000680,  // 1059  r0 = move #1
    56'h16800000000000,  // 1060  r0 = subtract r0, loaded
    56'h34060000000002,  // 1061  f3 = test_negative r0  +2
    56'h44041060000380,  // 1062  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1063  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1064  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1065  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1066  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1067  report f2, 15
    56'h68000002010bc1,  // 1068  skip to 1071 unless f1  +1
    56'h74000000000200,  // 1069  report 8
    56'h7c000000000001,  // 1070  halt  +1
    56'h09800000000880,  // 1071  r0 = move constant[34]
    56'h54000000009241,  // 1072  label = store r0  +1
    56'h00000000000001,  // 1073  nop  +1
    56'h09800000000880,  // 1074  r0 = move constant[34]
    56'h50000000009241,  // 1075  loaded = load label  +1
    56'h00000000000000,  // 1076  nop
    56'h16800000000000,  // 1077  r0 = subtract r0, loaded
    56'h38020000000002,  // 1078  f1 = test_zero r0  +2
    56'h44020820000300,  // 1079  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1080  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1081  report f1, 15
    56'h40020000037802,  // 1082  f1 = test_bit operand3, 32  +2
    56'h680000020115c1,  // 1083  skip to 1111 unless f1  +1
    56'h78000100000002,  // 1084  clear_hash  +2
    56'h78000000000002,  // 1085  receive  +2
    56'h50000000000000,  // 1086  loaded = load chunk_length
    56'h09800000000640   // 1087  r0 = move #256
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h16800000000000,  // 1088  r0 = subtract r0, loaded
    56'h34020000000002,  // 1089  f1 = test_negative r0  +2
    56'h50000000000000,  // 1090  loaded = load chunk_length
    56'h09800000000640,  // 1091  r0 = move #256
    56'h16800000000000,  // 1092  r0 = subtract r0, loaded
    56'h34040000000002,  // 1093  f2 = test_negative r0  +2
    56'h44040840000180,  // 1094  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1095  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1096  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1097  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1098  report f2, 15
    56'h68000002011381,  // 1099  skip to 1102 unless f1  +1
    56'h74000000000200,  // 1100  report 8
    56'h7c000000000001,  // 1101  halt  +1
    56'h40020000000200,  // 1102  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1103  loaded = load chunk_length
    56'h00000000000000,  // 1104  nop
    56'h440208200000c0,  // 1105  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1106  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 1107  absorb c1, chunk0  +2
    56'h68000002010f41,  // 1108  skip to 1085 unless f1  +1
    56'h58020000001000,  // 1109  c1 = count 64
    56'h7800094000cf02,  // 1110  prehash = squeeze c1  +2
    56'h70000800000001,  // 1111  return  +1
    // begin_hash
    56'h78000100000002,  // 1112  clear_hash  +2
    56'h58020000000200,  // 1113  c1 = count 8
    56'h78000920024902,  // 1114  absorb c1, label  +2
    56'h58020000000040,  // 1115  c1 = count 1
    56'h78000920006f02,  // 1116  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1117  c1 = count 1
    56'h78000920006e02,  // 1118  absorb c1, operand3  +2
    56'h50000000001b80,  // 1119  loaded = load operand3
    56'h00000000000000,  // 1120  nop
    56'h5e820000003fc2,  // 1121  c1 = count_from loaded, 255  +2
    56'h78000920007002,  // 1122  absorb c1, operand4  +2
    56'h70000800000001,  // 1123  return  +1
    // decide
    56'h500000000037cd,  // 1124  loaded = load digest  +13
    56'h00000000000000,  // 1125  nop
    56'h0a800000000000,  // 1126  r0 = move loaded
    56'h540000000092cd,  // 1127  wide = store r0  +13
    56'h50000000003b4d,  // 1128  loaded = load digest, 14  +13
    56'h00000000000000,  // 1129  nop
    56'h0a800000000000,  // 1130  r0 = move loaded
    56'h5400000000964d,  // 1131  wide = store r0, 14  +13
    56'h50000000003ec0,  // 1132  loaded = load digest, 28
    56'h00000000000000,  // 1133  nop
    56'h0a800000000000,  // 1134  r0 = move loaded
    56'h540000000099c0,  // 1135  wide = store r0, 28
    56'h00000000000001,  // 1136  nop  +1
    56'h6c00080002f081,  // 1137  call reduce_wide  +1
    56'h08000000000000,  // 1138  r0 = move r0
    56'h500000000017cd,  // 1139  loaded = load operand2  +13
    56'h00000000000000,  // 1140  nop
    56'h0a820000000000,  // 1141  r1 = move loaded
    56'h15840800000800,  // 1142  r2 = subtract r1, constant[32]
    56'h34040040000000,  // 1143  f2 = test_negative r2
    56'h50000000001b40,  // 1144  loaded = load operand2, 14
    56'h00000000000000,  // 1145  nop
    56'h0a840000000000,  // 1146  r2 = move loaded
    56'h38060040000002,  // 1147  f3 = test_zero r2  +2
    56'h44041060000200,  // 1148  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1149  f2 = logic f2, f2, 3
    56'h68000004012041,  // 1150  skip to 1153 unless f2  +1
    56'h740000000001c0   // 1151  report 7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h7c000000000001,  // 1152  halt  +1
    56'h5000000000104d,  // 1153  loaded = load operand0  +13
    56'h400a00000279c0,  // 1154  f5 = test_bit operand0, 455
    56'h0a840000000000,  // 1155  r2 = move loaded
    56'h500000000013c0,  // 1156  loaded = load operand0, 14
    56'h15861000000740,  // 1157  r3 = subtract r2, constant[29]
    56'h0a880000000000,  // 1158  r4 = move loaded
    56'h158a20000008c0,  // 1159  r5 = subtract r4, #128
    56'h340400a0000000,  // 1160  f2 = test_negative r5
    56'h34080060000000,  // 1161  f4 = test_negative r3
    56'h4004000002f1c0,  // 1162  f2 = test_bit operand1, 455
    56'h38862884000000,  // 1163  f3 = test_zero f2 ? r4 : r5
    56'h280a1040000000,  // 1164  r5 = square r2
    56'h09860000000680,  // 1165  r3 = move #1
    56'h44082060000200,  // 1166  f4 = logic f4, f3, 8
    56'h5000000000140d,  // 1167  loaded = load operand1  +13
    56'h00000000000000,  // 1168  nop
    56'h0ac00000000000,  // 1169  r32 = move loaded
    56'h50000000001780,  // 1170  loaded = load operand1, 14
    56'h15890000000740,  // 1171  r4 = subtract r32, constant[29]
    56'h0a8a0000000000,  // 1172  r5 = move loaded
    56'h158c28000008c0,  // 1173  r6 = subtract r5, #128
    56'h340600c0000000,  // 1174  f3 = test_negative r6
    56'h340c0080000000,  // 1175  f6 = test_negative r4
    56'h280b0400000000,  // 1176  r5 = square r32
    56'h388630a6000000,  // 1177  f3 = test_zero f3 ? r5 : r6
    56'h09880000000681,  // 1178  r4 = move #1  +1
    56'h44063060000201,  // 1179  f3 = logic f6, f3, 8  +1
    56'h140618a000000b,  // 1180  r3 = subtract r3, r5  +11
    56'h258a28000007cc,  // 1181  r5 = multiply_short r5, #39081  +12
    56'h140820a0000004,  // 1182  r4 = subtract r4, r5  +4
    56'h258c28000007cc,  // 1183  r6 = multiply_short r5, #39081  +12
    56'h118a2800000680,  // 1184  r5 = add r5, #1
    56'h58020000000044,  // 1185  c1 = count 1  +4
    56'h200e18a000000b,  // 1186  r7 = multiply r3, r5  +11
    56'h118c300000068e,  // 1187  r6 = add r6, #1  +14
    56'h201020c0000019,  // 1188  r8 = multiply r4, r6  +25
    56'h281238e0000011,  // 1189  r9 = square r7  +17
    56'h28124100000012,  // 1190  r9 = square r8  +18
    56'h201248e000001a,  // 1191  r9 = multiply r9, r7  +26
    56'h20124900000019,  // 1192  r9 = multiply r9, r8  +25
    56'h28124920000011,  // 1193  r9 = square r9  +17
    56'h28124920000012,  // 1194  r9 = square r9  +18
    56'h201248e000001a,  // 1195  r9 = multiply r9, r7  +26
    56'h20144900000019,  // 1196  r10 = multiply r9, r8  +25
    56'h28164920000011,  // 1197  r11 = square r9  +17
    56'h2818514000001e,  // 1198  r12 = square r10  +30
    56'h28165960000011,  // 1199  r11 = square r11  +17
    56'h2818618000000f,  // 1200  r12 = square r12  +15
    56'h60000820012bc1,  // 1201  loop c1 to 1199  +1
    56'h0000000000000c,  // 1202  nop  +12
    56'h20165920000000,  // 1203  r11 = multiply r11, r9
    56'h58020000000059,  // 1204  c1 = count 1  +25
    56'h20166140000019,  // 1205  r11 = multiply r12, r10  +25
    56'h28165960000011,  // 1206  r11 = square r11  +17
    56'h2818596000001e,  // 1207  r12 = square r11  +30
    56'h28165960000011,  // 1208  r11 = square r11  +17
    56'h2818618000000f,  // 1209  r12 = square r12  +15
    56'h60000820012e01,  // 1210  loop c1 to 1208  +1
    56'h0000000000000c,  // 1211  nop  +12
    56'h20125920000000,  // 1212  r9 = multiply r11, r9
    56'h580200000001d9,  // 1213  c1 = count 7  +25
    56'h20146140000019,  // 1214  r10 = multiply r12, r10  +25
    56'h28164920000011   // 1215  r11 = square r9  +17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h2818514000001e,  // 1216  r12 = square r10  +30
    56'h28165960000011,  // 1217  r11 = square r11  +17
    56'h2818618000000f,  // 1218  r12 = square r12  +15
    56'h60000820013041,  // 1219  loop c1 to 1217  +1
    56'h0000000000000c,  // 1220  nop  +12
    56'h20125920000000,  // 1221  r9 = multiply r11, r9
    56'h58020000000419,  // 1222  c1 = count 16  +25
    56'h20146140000019,  // 1223  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1224  r11 = square r9  +17
    56'h28165140000012,  // 1225  r11 = square r10  +18
    56'h201658e000001a,  // 1226  r11 = multiply r11, r7  +26
    56'h20165900000019,  // 1227  r11 = multiply r11, r8  +25
    56'h28165960000011,  // 1228  r11 = square r11  +17
    56'h2818596000001e,  // 1229  r12 = square r11  +30
    56'h28165960000011,  // 1230  r11 = square r11  +17
    56'h2818618000000f,  // 1231  r12 = square r12  +15
    56'h60000820013381,  // 1232  loop c1 to 1230  +1
    56'h0000000000000c,  // 1233  nop  +12
    56'h20125920000000,  // 1234  r9 = multiply r11, r9
    56'h580200000008d9,  // 1235  c1 = count 35  +25
    56'h20146140000019,  // 1236  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1237  r11 = square r9  +17
    56'h2818514000001e,  // 1238  r12 = square r10  +30
    56'h28165960000011,  // 1239  r11 = square r11  +17
    56'h2818618000000f,  // 1240  r12 = square r12  +15
    56'h600008200135c1,  // 1241  loop c1 to 1239  +1
    56'h0000000000000c,  // 1242  nop  +12
    56'h20165920000000,  // 1243  r11 = multiply r11, r9
    56'h580200000008d9,  // 1244  c1 = count 35  +25
    56'h20166140000019,  // 1245  r11 = multiply r12, r10  +25
    56'h28165960000011,  // 1246  r11 = square r11  +17
    56'h2818596000001e,  // 1247  r12 = square r11  +30
    56'h28165960000011,  // 1248  r11 = square r11  +17
    56'h2818618000000f,  // 1249  r12 = square r12  +15
    56'h60000820013801,  // 1250  loop c1 to 1248  +1
    56'h0000000000000c,  // 1251  nop  +12
    56'h20125920000000,  // 1252  r9 = multiply r11, r9
    56'h58020000001b59,  // 1253  c1 = count 109  +25
    56'h20146140000019,  // 1254  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1255  r11 = square r9  +17
    56'h2818514000001e,  // 1256  r12 = square r10  +30
    56'h28165960000011,  // 1257  r11 = square r11  +17
    56'h2818618000000f,  // 1258  r12 = square r12  +15
    56'h60000820013a41,  // 1259  loop c1 to 1257  +1
    56'h0000000000000c,  // 1260  nop  +12
    56'h20125920000000,  // 1261  r9 = multiply r11, r9
    56'h58020000003759,  // 1262  c1 = count 221  +25
    56'h20146140000019,  // 1263  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1264  r11 = square r9  +17
    56'h280e5140000012,  // 1265  r7 = square r10  +18
    56'h200e58e000001a,  // 1266  r7 = multiply r11, r7  +26
    56'h200e3900000019,  // 1267  r7 = multiply r7, r8  +25
    56'h280e38e0000011,  // 1268  r7 = square r7  +17
    56'h281038e000001e,  // 1269  r8 = square r7  +30
    56'h280e38e0000011,  // 1270  r7 = square r7  +17
    56'h2810410000000f,  // 1271  r8 = square r8  +15
    56'h60000820013d81,  // 1272  loop c1 to 1270  +1
    56'h0000000000000c,  // 1273  nop  +12
    56'h200e392000001a,  // 1274  r7 = multiply r7, r9  +26
    56'h200e414000001a,  // 1275  r7 = multiply r8, r10  +26
    56'h201018e0000026,  // 1276  r8 = multiply r3, r7  +38
    56'h15924000000740,  // 1277  r9 = subtract r8, constant[29]
    56'h340c0120000002,  // 1278  f6 = test_negative r9  +2
    56'h0890490c000000   // 1279  r8 = move f6 ? r8 : r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h15924000000740,  // 1280  r9 = subtract r8, constant[29]
    56'h340c0120000000,  // 1281  f6 = test_negative r9
    56'h28124100000000,  // 1282  r9 = square r8
    56'h0c140100000000,  // 1283  r10 = negate r8
    56'h0892490c000000,  // 1284  r9 = move f6 ? r8 : r9
    56'h3c0c0120000000,  // 1285  f6 = test_odd r9
    56'h380e0120000001,  // 1286  f7 = test_zero r9  +1
    56'h440c30a0000180,  // 1287  f6 = logic f6, f5, 6
    56'h0890414c000000,  // 1288  r8 = move f6 ? r10 : r8
    56'h440a38a0000200,  // 1289  f5 = logic f7, f5, 8
    56'h440a28a00000d5,  // 1290  f5 = logic f5, f5, 3  +21
    56'h200a48a0000026,  // 1291  r5 = multiply r9, r5  +38
    56'h14062860000000,  // 1292  r3 = subtract r5, r3
    56'h25861800000692,  // 1293  r3 = multiply_short r3, #1  +18
    56'h200620e000000b,  // 1294  r3 = multiply r4, r7  +11
    56'h158a1800000740,  // 1295  r5 = subtract r3, constant[29]
    56'h340c00a0000002,  // 1296  f6 = test_negative r5  +2
    56'h0886286c000000,  // 1297  r3 = move f6 ? r3 : r5
    56'h380c0060000002,  // 1298  f6 = test_zero r3  +2
    56'h440820c0000200,  // 1299  f4 = logic f4, f6, 8
    56'h440820a0000211,  // 1300  f4 = logic f4, f5, 8  +17
    56'h158a1800000740,  // 1301  r5 = subtract r3, constant[29]
    56'h340a00a0000002,  // 1302  f5 = test_negative r5  +2
    56'h0886286a000000,  // 1303  r3 = move f5 ? r3 : r5
    56'h158a1800000740,  // 1304  r5 = subtract r3, constant[29]
    56'h340a00a0000000,  // 1305  f5 = test_negative r5
    56'h28061860000000,  // 1306  r3 = square r3
    56'h0c0e0060000000,  // 1307  r7 = negate r3
    56'h088a286a000000,  // 1308  r5 = move f5 ? r3 : r5
    56'h3c0a00a0000000,  // 1309  f5 = test_odd r5
    56'h380c00a0000001,  // 1310  f6 = test_zero r5  +1
    56'h440a2840000180,  // 1311  f5 = logic f5, f2, 6
    56'h08ce18ea000000,  // 1312  r39 = move f5 ? r7 : r3
    56'h44043040000200,  // 1313  f2 = logic f6, f2, 8
    56'h440410400000d5,  // 1314  f2 = logic f2, f2, 3  +21
    56'h200618c0000026,  // 1315  r3 = multiply r3, r6  +38
    56'h14061880000000,  // 1316  r3 = subtract r3, r4
    56'h2586180000069e,  // 1317  r3 = multiply_short r3, #1  +30
    56'h15881800000740,  // 1318  r4 = subtract r3, constant[29]
    56'h340a0080000002,  // 1319  f5 = test_negative r4  +2
    56'h0886206a000000,  // 1320  r3 = move f5 ? r3 : r4
    56'h380a0060000002,  // 1321  f5 = test_zero r3  +2
    56'h440618a0000200,  // 1322  f3 = logic f3, f5, 8
    56'h44041840000200,  // 1323  f2 = logic f3, f2, 8
    56'h44042040000200,  // 1324  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1325  f2 = logic f2, f2, 3
    56'h68000004014c41,  // 1326  skip to 1329 unless f2  +1
    56'h740000000001c0,  // 1327  report 7
    56'h7c000000000001,  // 1328  halt  +1
    56'h11820800000900,  // 1329  r1 = add r1, constant[36]
    56'h15860800000800,  // 1330  r3 = subtract r1, constant[32]
    56'h34040060000000,  // 1331  f2 = test_negative r3
    56'h11800000000900,  // 1332  r0 = add r0, constant[36]
    56'h15880000000800,  // 1333  r4 = subtract r0, constant[32]
    56'h54801824009a0e,  // 1334  digits = store f2 ? r1 : r3  +14
    56'h34040080000000,  // 1335  f2 = test_negative r4
    56'h0c500100000000,  // 1336  r40 = negate r8
    56'h09d20000000680,  // 1337  r41 = move #1
    56'h54802004009dce,  // 1338  other_digits = store f2 ? r0 : r4  +14
    56'h08540040000001,  // 1339  r42 = move r2  +1
    56'h6c00080002fb81,  // 1340  call doubled  +1
    56'h08500420000000,  // 1341  r40 = move r33
    56'h08540440000000,  // 1342  r42 = move r34
    56'h08520460000000   // 1343  r41 = move r35
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h6c00080002fb81,  // 1344  call doubled  +1
    56'h08000420000000,  // 1345  r0 = move r33
    56'h08100440000000,  // 1346  r8 = move r34
    56'h08300460000000,  // 1347  r24 = move r35
    56'h080a0480000000,  // 1348  r5 = move r36
    56'h08500000000000,  // 1349  r40 = move r0
    56'h08540100000000,  // 1350  r42 = move r8
    56'h08520300000000,  // 1351  r41 = move r24
    56'h6c00080002fb81,  // 1352  call doubled  +1
    56'h082c0420000000,  // 1353  r22 = move r33
    56'h08560440000000,  // 1354  r43 = move r34
    56'h08580460000000,  // 1355  r44 = move r35
    56'h085a0480000000,  // 1356  r45 = move r36
    56'h25a028000007c0,  // 1357  r16 = multiply_short r5, #39081
    56'h080e0000000000,  // 1358  r7 = move r0
    56'h081e0100000000,  // 1359  r15 = move r8
    56'h085c0300000000,  // 1360  r46 = move r24
    56'h085e00a0000000,  // 1361  r47 = move r5
    56'h086002c0000000,  // 1362  r48 = move r22
    56'h08620560000000,  // 1363  r49 = move r43
    56'h08640580000000,  // 1364  r50 = move r44
    56'h086605a0000016,  // 1365  r51 = move r45  +22
    56'h6c00080002ff41,  // 1366  call _sum  +1
    56'h080202e0000000,  // 1367  r1 = move r23
    56'h081203e0000000,  // 1368  r9 = move r31
    56'h083204a0000000,  // 1369  r25 = move r37
    56'h085e04c0000000,  // 1370  r47 = move r38
    56'h25a378000007c0,  // 1371  r17 = multiply_short r47, #39081
    56'h080e0020000000,  // 1372  r7 = move r1
    56'h081e0120000000,  // 1373  r15 = move r9
    56'h085c0320000000,  // 1374  r46 = move r25
    56'h086002c0000000,  // 1375  r48 = move r22
    56'h08620560000000,  // 1376  r49 = move r43
    56'h08640580000000,  // 1377  r50 = move r44
    56'h086605a0000017,  // 1378  r51 = move r45  +23
    56'h6c00080002ff41,  // 1379  call _sum  +1
    56'h080402e0000000,  // 1380  r2 = move r23
    56'h081403e0000000,  // 1381  r10 = move r31
    56'h083404a0000000,  // 1382  r26 = move r37
    56'h085e04c0000000,  // 1383  r47 = move r38
    56'h25a578000007c0,  // 1384  r18 = multiply_short r47, #39081
    56'h080e0040000000,  // 1385  r7 = move r2
    56'h081e0140000000,  // 1386  r15 = move r10
    56'h085c0340000000,  // 1387  r46 = move r26
    56'h086002c0000000,  // 1388  r48 = move r22
    56'h08620560000000,  // 1389  r49 = move r43
    56'h08640580000000,  // 1390  r50 = move r44
    56'h086605a0000017,  // 1391  r51 = move r45  +23
    56'h6c00080002ff41,  // 1392  call _sum  +1
    56'h080602e0000000,  // 1393  r3 = move r23
    56'h081603e0000000,  // 1394  r11 = move r31
    56'h083604a0000000,  // 1395  r27 = move r37
    56'h085e04c0000000,  // 1396  r47 = move r38
    56'h25a778000007c0,  // 1397  r19 = multiply_short r47, #39081
    56'h080e0060000000,  // 1398  r7 = move r3
    56'h081e0160000000,  // 1399  r15 = move r11
    56'h085c0360000000,  // 1400  r46 = move r27
    56'h086002c0000000,  // 1401  r48 = move r22
    56'h08620560000000,  // 1402  r49 = move r43
    56'h08640580000000,  // 1403  r50 = move r44
    56'h086605a0000017,  // 1404  r51 = move r45  +23
    56'h6c00080002ff41,  // 1405  call _sum  +1
    56'h080802e0000000,  // 1406  r4 = move r23
    56'h081803e0000000   // 1407  r12 = move r31
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h083804a0000000,  // 1408  r28 = move r37
    56'h085e04c0000000,  // 1409  r47 = move r38
    56'h25a978000007c0,  // 1410  r20 = multiply_short r47, #39081
    56'h080e0080000000,  // 1411  r7 = move r4
    56'h081e0180000000,  // 1412  r15 = move r12
    56'h085c0380000000,  // 1413  r46 = move r28
    56'h086002c0000000,  // 1414  r48 = move r22
    56'h08620560000000,  // 1415  r49 = move r43
    56'h08640580000000,  // 1416  r50 = move r44
    56'h086605a0000017,  // 1417  r51 = move r45  +23
    56'h6c00080002ff41,  // 1418  call _sum  +1
    56'h080a02e0000000,  // 1419  r5 = move r23
    56'h081a03e0000000,  // 1420  r13 = move r31
    56'h083a04a0000000,  // 1421  r29 = move r37
    56'h085e04c0000000,  // 1422  r47 = move r38
    56'h25ab78000007c0,  // 1423  r21 = multiply_short r47, #39081
    56'h080e00a0000000,  // 1424  r7 = move r5
    56'h081e01a0000000,  // 1425  r15 = move r13
    56'h085c03a0000000,  // 1426  r46 = move r29
    56'h086002c0000000,  // 1427  r48 = move r22
    56'h08620560000000,  // 1428  r49 = move r43
    56'h08640580000000,  // 1429  r50 = move r44
    56'h086605a0000017,  // 1430  r51 = move r45  +23
    56'h6c00080002ff41,  // 1431  call _sum  +1
    56'h080c02e0000000,  // 1432  r6 = move r23
    56'h081c03e0000000,  // 1433  r14 = move r31
    56'h083c04a0000000,  // 1434  r30 = move r37
    56'h085e04c0000000,  // 1435  r47 = move r38
    56'h25ad78000007c0,  // 1436  r22 = multiply_short r47, #39081
    56'h080e00c0000000,  // 1437  r7 = move r6
    56'h081e01c0000000,  // 1438  r15 = move r14
    56'h085c03c0000000,  // 1439  r46 = move r30
    56'h086002c0000000,  // 1440  r48 = move r22
    56'h08620560000000,  // 1441  r49 = move r43
    56'h08640580000000,  // 1442  r50 = move r44
    56'h086605a0000017,  // 1443  r51 = move r45  +23
    56'h6c00080002ff41,  // 1444  call _sum  +1
    56'h080e02e0000000,  // 1445  r7 = move r23
    56'h081e03e0000000,  // 1446  r15 = move r31
    56'h083e04a0000000,  // 1447  r31 = move r37
    56'h082e04c0000000,  // 1448  r23 = move r38
    56'h25aeb8000007c0,  // 1449  r23 = multiply_short r23, #39081
    56'h09ca0000000600,  // 1450  r37 = move #0
    56'h09cc0000000680,  // 1451  r38 = move #1
    56'h09d60000000680,  // 1452  r43 = move #1
    56'h58020000006f1a,  // 1453  c1 = count 444  +26
    56'h28592ca0000011,  // 1454  r44 = square r37  +17
    56'h285b34c0000011,  // 1455  r45 = square r38  +17
    56'h285d5d60000010,  // 1456  r46 = square r43  +16
    56'h145d2cc0000000,  // 1457  r46 = subtract r37, r38
    56'h285975c0000010,  // 1458  r44 = square r46  +16
    56'h105f65a0000000,  // 1459  r47 = add r44, r45
    56'h145965a0000000,  // 1460  r44 = subtract r44, r45
    56'h20597d80000017,  // 1461  r44 = multiply r47, r44  +23
    56'h105b75c0000000,  // 1462  r45 = add r46, r46
    56'h145b7da0000000,  // 1463  r45 = subtract r47, r45
    56'h14597d80000000,  // 1464  r44 = subtract r47, r44
    56'h205d6d80000019,  // 1465  r46 = multiply r45, r44  +25
    56'h285b6580000012,  // 1466  r45 = square r44  +18
    56'h205f6de0000019,  // 1467  r47 = multiply r45, r47  +25
    56'h285f75c0000011,  // 1468  r47 = square r46  +17
    56'h28597de0000010,  // 1469  r44 = square r47  +16
    56'h14597580000000,  // 1470  r44 = subtract r46, r44
    56'h285b6580000010   // 1471  r45 = square r44  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h105d7da0000000,  // 1472  r46 = add r47, r45
    56'h145b7da0000000,  // 1473  r45 = subtract r47, r45
    56'h205b75a0000017,  // 1474  r45 = multiply r46, r45  +23
    56'h10596580000000,  // 1475  r44 = add r44, r44
    56'h14597580000000,  // 1476  r44 = subtract r46, r44
    56'h145b75a0000000,  // 1477  r45 = subtract r46, r45
    56'h205f65a0000019,  // 1478  r47 = multiply r44, r45  +25
    56'h28596da0000012,  // 1479  r44 = square r45  +18
    56'h205d65c0000019,  // 1480  r46 = multiply r44, r46  +25
    56'h285d7de0000011,  // 1481  r46 = square r47  +17
    56'h285b75c0000010,  // 1482  r45 = square r46  +16
    56'h145b7da0000000,  // 1483  r45 = subtract r47, r45
    56'h28596da0000010,  // 1484  r44 = square r45  +16
    56'h105f7580000000,  // 1485  r47 = add r46, r44
    56'h14597580000000,  // 1486  r44 = subtract r46, r44
    56'h20597d80000017,  // 1487  r44 = multiply r47, r44  +23
    56'h105b6da0000000,  // 1488  r45 = add r45, r45
    56'h145b7da0000000,  // 1489  r45 = subtract r47, r45
    56'h14597d80000000,  // 1490  r44 = subtract r47, r44
    56'h205d6d80000019,  // 1491  r46 = multiply r45, r44  +25
    56'h28616580000011,  // 1492  r48 = square r44  +17
    56'h285b75c0000012,  // 1493  r45 = square r46  +18
    56'h20596de0000018,  // 1494  r44 = multiply r45, r47  +24
    56'h14597580000000,  // 1495  r44 = subtract r46, r44
    56'h28596580000011,  // 1496  r44 = square r44  +17
    56'h285f6580000010,  // 1497  r47 = square r44  +16
    56'h105d6e00000000,  // 1498  r46 = add r45, r48
    56'h145b6e00000000,  // 1499  r45 = subtract r45, r48
    56'h206175a0000017,  // 1500  r48 = multiply r46, r45  +23
    56'h14597580000000,  // 1501  r44 = subtract r46, r44
    56'h105f7de0000000,  // 1502  r47 = add r47, r47
    56'h145f75e0000000,  // 1503  r47 = subtract r46, r47
    56'h20597d8000001a,  // 1504  r44 = multiply r47, r44  +26
    56'h206365a0000012,  // 1505  r49 = multiply r44, r45  +18
    56'h400408001340c0,  // 1506  f2 = test_bit c1, digits, 3
    56'h40060800134080,  // 1507  f3 = test_bit c1, digits, 2
    56'h40060800134040,  // 1508  f3 = test_bit c1, digits, 1
    56'h40060800134000,  // 1509  f3 = test_bit c1, digits
    56'h48001840000240,  // 1510  index = start_index f3, f2, 9
    56'h4c001840000240,  // 1511  index = extend_index f3, f2, 9
    56'h4c001840000240,  // 1512  index = extend_index f3, f2, 9
    56'h0a5a0000000200,  // 1513  r45 = move constant[8 + index]
    56'h206785a0000017,  // 1514  r51 = multiply r48, r45  +23
    56'h0a640000000000,  // 1515  r50 = move constant[0 + index]
    56'h0c660640000000,  // 1516  r51 = negate r50
    56'h08e59e44000000,  // 1517  r50 = move f2 ? r50 : r51
    56'h20636640000017,  // 1518  r49 = multiply r44, r50  +23
    56'h0a680000000400,  // 1519  r52 = move constant[16 + index]
    56'h0c6a0680000000,  // 1520  r53 = negate r52
    56'h08e9ae84000000,  // 1521  r52 = move f2 ? r52 : r53
    56'h20598e80000018,  // 1522  r44 = multiply r49, r52  +24
    56'h105b95a0000000,  // 1523  r45 = add r50, r45
    56'h10596600000000,  // 1524  r44 = add r44, r48
    56'h205b65a000001a,  // 1525  r45 = multiply r44, r45  +26
    56'h205f7dc0000017,  // 1526  r47 = multiply r47, r46  +23
    56'h145d9e20000000,  // 1527  r46 = subtract r51, r49
    56'h145b6e20000000,  // 1528  r45 = subtract r45, r49
    56'h145b6e60000000,  // 1529  r45 = subtract r45, r51
    56'h205f6dc0000018,  // 1530  r47 = multiply r45, r46  +24
    56'h10617d80000000,  // 1531  r48 = add r47, r44
    56'h14597d80000000,  // 1532  r44 = subtract r47, r44
    56'h205b858000001a,  // 1533  r45 = multiply r48, r44  +26
    56'h20596e0000001a,  // 1534  r44 = multiply r45, r48  +26
    56'h205d65c0000010   // 1535  r46 = multiply r44, r46  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h4004080013b8c0,  // 1536  f2 = test_bit c1, other_digits, 3
    56'h4006080013b880,  // 1537  f3 = test_bit c1, other_digits, 2
    56'h4006080013b840,  // 1538  f3 = test_bit c1, other_digits, 1
    56'h4006080013b800,  // 1539  f3 = test_bit c1, other_digits
    56'h48001840000240,  // 1540  index = start_index f3, f2, 9
    56'h4c001840000240,  // 1541  index = extend_index f3, f2, 9
    56'h4c001840000240,  // 1542  index = extend_index f3, f2, 9
    56'h095c0200000000,  // 1543  r46 = move r[16 + index]
    56'h0c6005c0000000,  // 1544  r48 = negate r46
    56'h08dd85c4000000,  // 1545  r46 = move f2 ? r46 : r48
    56'h205b7dc000001a,  // 1546  r45 = multiply r47, r46  +26
    56'h21616b00000019,  // 1547  r48 = multiply r45, r[24 + index]  +25
    56'h095e0100000000,  // 1548  r47 = move r[8 + index]
    56'h205d75e0000015,  // 1549  r46 = multiply r46, r47  +21
    56'h09620000000000,  // 1550  r49 = move r[0 + index]
    56'h0c640620000000,  // 1551  r50 = negate r49
    56'h08e39624000000,  // 1552  r49 = move f2 ? r49 : r50
    56'h105f8de0000000,  // 1553  r47 = add r49, r47
    56'h105d65c0000000,  // 1554  r46 = add r44, r46
    56'h205975e000001a,  // 1555  r44 = multiply r46, r47  +26
    56'h20616620000018,  // 1556  r48 = multiply r44, r49  +24
    56'h105f85a0000000,  // 1557  r47 = add r48, r45
    56'h145b85a0000000,  // 1558  r45 = subtract r48, r45
    56'h20577da0000018,  // 1559  r43 = multiply r47, r45  +24
    56'h14596600000000,  // 1560  r44 = subtract r44, r48
    56'h145965c0000000,  // 1561  r44 = subtract r44, r46
    56'h204b65e0000019,  // 1562  r37 = multiply r44, r47  +25
    56'h14597600000000,  // 1563  r44 = subtract r46, r48
    56'h204d6d80000017,  // 1564  r38 = multiply r45, r44  +23
    56'h60000880016b81,  // 1565  loop c1 to 1454  +1
    56'h0000000000000c,  // 1566  nop  +12
    56'h09d20000000680,  // 1567  r41 = move #1
    56'h085004e0000000,  // 1568  r40 = move r39
    56'h08540400000000,  // 1569  r42 = move r32
    56'h6c00080002fb81,  // 1570  call doubled  +1
    56'h08500420000000,  // 1571  r40 = move r33
    56'h08540440000000,  // 1572  r42 = move r34
    56'h08520460000000,  // 1573  r41 = move r35
    56'h6c00080002fb81,  // 1574  call doubled  +1
    56'h08500420000000,  // 1575  r40 = move r33
    56'h08540440000000,  // 1576  r42 = move r34
    56'h08520460000000,  // 1577  r41 = move r35
    56'h6c00080002fb81,  // 1578  call doubled  +1
    56'h08000420000000,  // 1579  r0 = move r33
    56'h08020440000000,  // 1580  r1 = move r34
    56'h08040460000000,  // 1581  r2 = move r35
    56'h2001284000001a,  // 1582  r0 = multiply r37, r2  +26
    56'h20060560000026,  // 1583  r3 = multiply r0, r43  +38
    56'h14000060000000,  // 1584  r0 = subtract r0, r3
    56'h25800000000692,  // 1585  r0 = multiply_short r0, #1  +18
    56'h2001304000000b,  // 1586  r0 = multiply r38, r2  +11
    56'h15860000000740,  // 1587  r3 = subtract r0, constant[29]
    56'h34040060000002,  // 1588  f2 = test_negative r3  +2
    56'h08801804000000,  // 1589  r0 = move f2 ? r0 : r3
    56'h38040000000009,  // 1590  f2 = test_zero r0  +9
    56'h20020d60000026,  // 1591  r1 = multiply r1, r43  +38
    56'h14000020000000,  // 1592  r0 = subtract r0, r1
    56'h25800000000692,  // 1593  r0 = multiply_short r0, #1  +18
    56'h2001584000000b,  // 1594  r0 = multiply r43, r2  +11
    56'h15820000000740,  // 1595  r1 = subtract r0, constant[29]
    56'h34060020000002,  // 1596  f3 = test_negative r1  +2
    56'h08800806000000,  // 1597  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1598  f3 = test_zero r0  +2
    56'h44041060000212   // 1599  f2 = logic f2, f3, 8  +18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h2580000000069e,  // 1600  r0 = multiply_short r0, #1  +30
    56'h15820000000740,  // 1601  r1 = subtract r0, constant[29]
    56'h34060020000002,  // 1602  f3 = test_negative r1  +2
    56'h08800806000000,  // 1603  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1604  f3 = test_zero r0  +2
    56'h440618600000c0,  // 1605  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1606  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1607  f2 = logic f2, f2, 12
    56'h70000000000001,  // 1608  return  +1
    // clear_working_values
    56'h00000000000026,  // 1609  nop  +38
    56'h09800000000600,  // 1610  r0 = move #0
    56'h09820000000600,  // 1611  r1 = move #0
    56'h09840000000600,  // 1612  r2 = move #0
    56'h09860000000600,  // 1613  r3 = move #0
    56'h09880000000600,  // 1614  r4 = move #0
    56'h098a0000000600,  // 1615  r5 = move #0
    56'h098c0000000600,  // 1616  r6 = move #0
    56'h098e0000000600,  // 1617  r7 = move #0
    56'h09900000000600,  // 1618  r8 = move #0
    56'h09920000000600,  // 1619  r9 = move #0
    56'h09940000000600,  // 1620  r10 = move #0
    56'h09960000000600,  // 1621  r11 = move #0
    56'h09980000000600,  // 1622  r12 = move #0
    56'h099a0000000600,  // 1623  r13 = move #0
    56'h099c0000000600,  // 1624  r14 = move #0
    56'h099e0000000600,  // 1625  r15 = move #0
    56'h09a00000000600,  // 1626  r16 = move #0
    56'h09a20000000600,  // 1627  r17 = move #0
    56'h09a40000000600,  // 1628  r18 = move #0
    56'h09a60000000600,  // 1629  r19 = move #0
    56'h09a80000000600,  // 1630  r20 = move #0
    56'h09aa0000000600,  // 1631  r21 = move #0
    56'h09ac0000000600,  // 1632  r22 = move #0
    56'h09ae0000000600,  // 1633  r23 = move #0
    56'h09b00000000600,  // 1634  r24 = move #0
    56'h09b20000000600,  // 1635  r25 = move #0
    56'h09b40000000600,  // 1636  r26 = move #0
    56'h09b60000000600,  // 1637  r27 = move #0
    56'h09b80000000600,  // 1638  r28 = move #0
    56'h09ba0000000600,  // 1639  r29 = move #0
    56'h09bc0000000600,  // 1640  r30 = move #0
    56'h09be0000000600,  // 1641  r31 = move #0
    56'h09c00000000600,  // 1642  r32 = move #0
    56'h09c20000000600,  // 1643  r33 = move #0
    56'h09c40000000600,  // 1644  r34 = move #0
    56'h09c60000000600,  // 1645  r35 = move #0
    56'h09c80000000600,  // 1646  r36 = move #0
    56'h09ca0000000600,  // 1647  r37 = move #0
    56'h09cc0000000600,  // 1648  r38 = move #0
    56'h09ce0000000600,  // 1649  r39 = move #0
    56'h09d00000000600,  // 1650  r40 = move #0
    56'h09d20000000600,  // 1651  r41 = move #0
    56'h09d40000000600,  // 1652  r42 = move #0
    56'h09d60000000600,  // 1653  r43 = move #0
    56'h09d80000000600,  // 1654  r44 = move #0
    56'h09da0000000600,  // 1655  r45 = move #0
    56'h09dc0000000600,  // 1656  r46 = move #0
    56'h09de0000000600,  // 1657  r47 = move #0
    56'h09e00000000600,  // 1658  r48 = move #0
    56'h09e20000000600,  // 1659  r49 = move #0
    56'h09e40000000600,  // 1660  r50 = move #0
    56'h09e60000000600,  // 1661  r51 = move #0
    56'h09e80000000600,  // 1662  r52 = move #0
    56'h09ea0000000600   // 1663  r53 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h09ec0000000600,  // 1664  r54 = move #0
    56'h09ee0000000600,  // 1665  r55 = move #0
    56'h09f00000000600,  // 1666  r56 = move #0
    56'h09f20000000600,  // 1667  r57 = move #0
    56'h09f40000000600,  // 1668  r58 = move #0
    56'h09f60000000600,  // 1669  r59 = move #0
    56'h09f80000000600,  // 1670  r60 = move #0
    56'h09fa0000000600,  // 1671  r61 = move #0
    56'h09fc0000000600,  // 1672  r62 = move #0
    56'h09fe0000000600,  // 1673  r63 = move #0
    56'h44020000000000,  // 1674  f1 = logic
    56'h44040000000000,  // 1675  f2 = logic
    56'h44060000000000,  // 1676  f3 = logic
    56'h44080000000000,  // 1677  f4 = logic
    56'h440a0000000000,  // 1678  f5 = logic
    56'h440c0000000000,  // 1679  f6 = logic
    56'h440e0000000000,  // 1680  f7 = logic
    56'h44100000000000,  // 1681  f8 = logic
    56'h44120000000000,  // 1682  f9 = logic
    56'h44140000000000,  // 1683  f10 = logic
    56'h44160000000000,  // 1684  f11 = logic
    56'h44180000000000,  // 1685  f12 = logic
    56'h441a0000000000,  // 1686  f13 = logic
    56'h441c0000000000,  // 1687  f14 = logic
    56'h441e0000000000,  // 1688  f15 = logic
    56'h48000000000000,  // 1689  index = start_index
    56'h54000000000000,  // 1690  chunk_length = store r0
    56'h5400000000004e,  // 1691  chunk0 = store r0  +14
    56'h54000000003380,  // 1692  is_hedged = store r0
    56'h5400000000040e,  // 1693  chunk0 = store r0, 15  +14
    56'h54000000004c40,  // 1694  tested_entropy = store r0
    56'h540000000007ce,  // 1695  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 1696  nop
    56'h54000000000b8e,  // 1697  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 1698  nop
    56'h54000000000f43,  // 1699  chunk0 = store r0, 60  +3
    56'h54000000002c0e,  // 1700  result0 = store r0  +14
    56'h54000000002fce,  // 1701  result1 = store r0  +14
    56'h540000000033ce,  // 1702  prehash = store r0  +14
    56'h00000000000000,  // 1703  nop
    56'h54000000003780,  // 1704  prehash = store r0, 15
    56'h540000000037ce,  // 1705  digest = store r0  +14
    56'h00000000000000,  // 1706  nop
    56'h54000000003b8d,  // 1707  digest = store r0, 15  +13
    56'h54000000003f0e,  // 1708  digest_share = store r0  +14
    56'h00000000000000,  // 1709  nop
    56'h540000000042cd,  // 1710  digest_share = store r0, 15  +13
    56'h54000000004647,  // 1711  noise = store r0  +7
    56'h5400000000484e,  // 1712  hedge = store r0  +14
    56'h00000000000000,  // 1713  nop
    56'h54000000004c00,  // 1714  hedge = store r0, 15
    56'h54000000004c8d,  // 1715  first_result0 = store r0  +13
    56'h5400000000500e,  // 1716  first_result0 = store r0  +14
    56'h540000000053cd,  // 1717  ladder_u = store r0  +13
    56'h54000000005747,  // 1718  factor = store r0  +7
    56'h5400000000594e,  // 1719  blinded = store r0  +14
    56'h00000000000000,  // 1720  nop
    56'h54000000005d07,  // 1721  blinded = store r0, 15  +7
    56'h54000000005f0e,  // 1722  witness = store r0  +14
    56'h00000000000000,  // 1723  nop
    56'h540000000062ce,  // 1724  witness = store r0, 15  +14
    56'h00000000000000,  // 1725  nop
    56'h54000000006683,  // 1726  witness = store r0, 30  +3
    56'h5400000000678d   // 1727  key0 = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h54000000006b0d,  // 1728  key1 = store r0  +13
    56'h54000000006e8d,  // 1729  addend = store r0  +13
    56'h5400000000720d,  // 1730  addend_share = store r0  +13
    56'h5400000000758d,  // 1731  nonce0 = store r0  +13
    56'h5400000000790e,  // 1732  masked = store r0  +14
    56'h00000000000000,  // 1733  nop
    56'h54000000007cce,  // 1734  masked = store r0, 15  +14
    56'h00000000000000,  // 1735  nop
    56'h54000000008080,  // 1736  masked = store r0, 30
    56'h540000000080cd,  // 1737  nonce1 = store r0  +13
    56'h5400000000844d,  // 1738  challenge0 = store r0  +13
    56'h540000000087cd,  // 1739  challenge1 = store r0  +13
    56'h54000000008b4d,  // 1740  sum0 = store r0  +13
    56'h54000000008ecd,  // 1741  sum1 = store r0  +13
    56'h54000000009241,  // 1742  label = store r0  +1
    56'h540000000092ce,  // 1743  wide = store r0  +14
    56'h50000000000000,  // 1744  loaded = load chunk_length
    56'h5400000000968d,  // 1745  wide = store r0, 15  +13
    56'h54000000009a0e,  // 1746  digits = store r0  +14
    56'h54000000009dce,  // 1747  other_digits = store r0  +14
    56'h5400000000a18e,  // 1748  seed = store r0  +14
    56'h5400000000a547,  // 1749  tag0 = store r0  +7
    56'h5400000000a74e,  // 1750  folded = store r0  +14
    56'ha0020000000000,  // 1751  r1 = inverse_low
    56'h5400000000ab0e,  // 1752  folded = store r0, 15  +14
    56'h00000000000000,  // 1753  nop
    56'h5400000000aec0,  // 1754  folded = store r0, 30
    56'h5400000000af0d,  // 1755  affine0 = store r0  +13
    56'h5400000000b28d,  // 1756  affine1 = store r0  +13
    56'h5400000000b607,  // 1757  tag1 = store r0  +7
    56'h5400000000b80e,  // 1758  factors = store r0  +14
    56'h00000000000000,  // 1759  nop
    56'h5400000000bbcc,  // 1760  factors = store r0, 15  +12
    56'h00000000000006,  // 1761  nop  +6
    56'h9c000000000000,  // 1762  divider = invert r0
    56'ha0020000000000,  // 1763  r1 = inverse_low divider
    56'h20020000000019,  // 1764  r1 = multiply r0, r0  +25
    56'h24020000000011,  // 1765  r1 = multiply_short r0, r0  +17
    56'h2802000000001e,  // 1766  r1 = square r0  +30
    56'h09820000000627,  // 1767  r1 = move #0  +39
    56'h78000160000002,  // 1768  swap_hash  +2
    56'h78000100000002,  // 1769  clear_hash  +2
    56'h70000000000001,  // 1770  return  +1
    // has_small_order
    56'h5000000000104d,  // 1771  loaded = load operand0  +13
    56'h00000000000000,  // 1772  nop
    56'h0a800000000000,  // 1773  r0 = move loaded
    56'h2802000000001e,  // 1774  r1 = square r0  +30
    56'h15820800000680,  // 1775  r1 = subtract r1, #1
    56'h20000800000026,  // 1776  r0 = multiply r1, r0  +38
    56'h2580000000069e,  // 1777  r0 = multiply_short r0, #1  +30
    56'h15820000000740,  // 1778  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 1779  f2 = test_negative r1  +2
    56'h08800804000000,  // 1780  r0 = move f2 ? r0 : r1
    56'h38040000000002,  // 1781  f2 = test_zero r0  +2
    56'h70000800000001,  // 1782  return  +1
    // root_power
    56'h28020000000000,  // 1783  r1 = square r0
    56'h5802000000005d,  // 1784  c1 = count 1  +29
    56'h20020800000026,  // 1785  r1 = multiply r1, r0  +38
    56'h2802082000001e,  // 1786  r1 = square r1  +30
    56'h20020800000026,  // 1787  r1 = multiply r1, r0  +38
    56'h2804082000001e,  // 1788  r2 = square r1  +30
    56'h0000000000001b,  // 1789  nop  +27
    56'h28041040000000,  // 1790  r2 = square r2
    56'h6000082001bf41   // 1791  loop c1 to 1789  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h0000000000001b,  // 1792  nop  +27
    56'h20041020000000,  // 1793  r2 = multiply r2, r1
    56'h58020000000065,  // 1794  c1 = count 1  +37
    56'h2804104000001e,  // 1795  r2 = square r2  +30
    56'h0000000000001b,  // 1796  nop  +27
    56'h28041040000000,  // 1797  r2 = square r2
    56'h6000082001c101,  // 1798  loop c1 to 1796  +1
    56'h0000000000001b,  // 1799  nop  +27
    56'h20021020000000,  // 1800  r1 = multiply r2, r1
    56'h580200000001e5,  // 1801  c1 = count 7  +37
    56'h2804082000001e,  // 1802  r2 = square r1  +30
    56'h0000000000001b,  // 1803  nop  +27
    56'h28041040000000,  // 1804  r2 = square r2
    56'h6000082001c2c1,  // 1805  loop c1 to 1803  +1
    56'h0000000000001b,  // 1806  nop  +27
    56'h20021020000000,  // 1807  r1 = multiply r2, r1
    56'h58020000000425,  // 1808  c1 = count 16  +37
    56'h2804082000001e,  // 1809  r2 = square r1  +30
    56'h20041000000026,  // 1810  r2 = multiply r2, r0  +38
    56'h2804104000001e,  // 1811  r2 = square r2  +30
    56'h0000000000001b,  // 1812  nop  +27
    56'h28041040000000,  // 1813  r2 = square r2
    56'h6000082001c501,  // 1814  loop c1 to 1812  +1
    56'h0000000000001b,  // 1815  nop  +27
    56'h20021020000000,  // 1816  r1 = multiply r2, r1
    56'h580200000008e5,  // 1817  c1 = count 35  +37
    56'h2804082000001e,  // 1818  r2 = square r1  +30
    56'h0000000000001b,  // 1819  nop  +27
    56'h28041040000000,  // 1820  r2 = square r2
    56'h6000082001c6c1,  // 1821  loop c1 to 1819  +1
    56'h0000000000001b,  // 1822  nop  +27
    56'h20041020000000,  // 1823  r2 = multiply r2, r1
    56'h580200000008e5,  // 1824  c1 = count 35  +37
    56'h2804104000001e,  // 1825  r2 = square r2  +30
    56'h0000000000001b,  // 1826  nop  +27
    56'h28041040000000,  // 1827  r2 = square r2
    56'h6000082001c881,  // 1828  loop c1 to 1826  +1
    56'h0000000000001b,  // 1829  nop  +27
    56'h20021020000000,  // 1830  r1 = multiply r2, r1
    56'h58020000001b65,  // 1831  c1 = count 109  +37
    56'h2804082000001e,  // 1832  r2 = square r1  +30
    56'h0000000000001b,  // 1833  nop  +27
    56'h28041040000000,  // 1834  r2 = square r2
    56'h6000082001ca41,  // 1835  loop c1 to 1833  +1
    56'h0000000000001b,  // 1836  nop  +27
    56'h20021020000000,  // 1837  r1 = multiply r2, r1
    56'h58020000003765,  // 1838  c1 = count 221  +37
    56'h2804082000001e,  // 1839  r2 = square r1  +30
    56'h20001000000026,  // 1840  r0 = multiply r2, r0  +38
    56'h2800000000001e,  // 1841  r0 = square r0  +30
    56'h0000000000001b,  // 1842  nop  +27
    56'h28000000000000,  // 1843  r0 = square r0
    56'h6000082001cc81,  // 1844  loop c1 to 1842  +1
    56'h0000000000001b,  // 1845  nop  +27
    56'h20020020000026,  // 1846  r1 = multiply r0, r1  +38
    56'h70000800000001,  // 1847  return  +1
    // _multiple_of_order
    56'h09800000000940,  // 1848  r0 = move constant[37]
    56'h09820000000980,  // 1849  r1 = move constant[38]
    56'h098400000009c0,  // 1850  r2 = move constant[39]
    56'h09860000000a00,  // 1851  r3 = move constant[40]
    56'h09880000000a40,  // 1852  r4 = move constant[41]
    56'h098a0000000a80,  // 1853  r5 = move constant[42]
    56'h08801806000000,  // 1854  r0 = move f3 ? r0 : r3
    56'h08822026000000   // 1855  r1 = move f3 ? r1 : r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h08842846000000,  // 1856  r2 = move f3 ? r2 : r5
    56'h09860000000600,  // 1857  r3 = move #0
    56'h50000000005744,  // 1858  loaded = load factor  +4
    56'h00000000000000,  // 1859  nop
    56'h0a880000000000,  // 1860  r4 = move loaded
    56'h50000000005882,  // 1861  loaded = load factor, 5  +2
    56'h24000080000000,  // 1862  r0 = multiply_short r0, r4
    56'h0a8a0000000010,  // 1863  r5 = move loaded  +16
    56'h240600a000000c,  // 1864  r3 = multiply_short r0, r5  +12
    56'h158c0000000740,  // 1865  r6 = subtract r0, constant[29]
    56'h340600c0000002,  // 1866  f3 = test_negative r6  +2
    56'h08803006000000,  // 1867  r0 = move f3 ? r0 : r6
    56'h10001800000000,  // 1868  r0 = add r3, r0
    56'h5400000000594d,  // 1869  blinded = store r0  +13
    56'h24020880000000,  // 1870  r1 = multiply_short r1, r4
    56'h15801800000740,  // 1871  r0 = subtract r3, constant[29]
    56'h50000000005a88,  // 1872  loaded = load blinded, 5  +8
    56'h34060000000000,  // 1873  f3 = test_negative r0
    56'h0a8c0000000001,  // 1874  r6 = move loaded  +1
    56'h08800066000000,  // 1875  r0 = move f3 ? r3 : r0
    56'h10003000000002,  // 1876  r0 = add r6, r0  +2
    56'h240008a000000c,  // 1877  r0 = multiply_short r1, r5  +12
    56'h15860800000740,  // 1878  r3 = subtract r1, constant[29]
    56'h34060060000002,  // 1879  f3 = test_negative r3  +2
    56'h08821826000000,  // 1880  r1 = move f3 ? r1 : r3
    56'h10000020000000,  // 1881  r0 = add r0, r1
    56'h54000000005a8a,  // 1882  blinded = store r0, 5  +10
    56'h24021080000000,  // 1883  r1 = multiply_short r2, r4
    56'h15820000000740,  // 1884  r1 = subtract r0, constant[29]
    56'h50000000005bc5,  // 1885  loaded = load blinded, 10  +5
    56'h34060020000000,  // 1886  f3 = test_negative r1
    56'h0a860000000001,  // 1887  r3 = move loaded  +1
    56'h08800806000000,  // 1888  r0 = move f3 ? r0 : r1
    56'h10001800000005,  // 1889  r0 = add r3, r0  +5
    56'h240010a000000c,  // 1890  r0 = multiply_short r2, r5  +12
    56'h15840800000740,  // 1891  r2 = subtract r1, constant[29]
    56'h34060040000002,  // 1892  f3 = test_negative r2  +2
    56'h08821026000000,  // 1893  r1 = move f3 ? r1 : r2
    56'h10000020000000,  // 1894  r0 = add r0, r1
    56'h54000000005bca,  // 1895  blinded = store r0, 10  +10
    56'h00000000000000,  // 1896  nop
    56'h15820000000740,  // 1897  r1 = subtract r0, constant[29]
    56'h50000000005d05,  // 1898  loaded = load blinded, 15  +5
    56'h34060020000000,  // 1899  f3 = test_negative r1
    56'h0a840000000001,  // 1900  r2 = move loaded  +1
    56'h08800806000000,  // 1901  r0 = move f3 ? r0 : r1
    56'h10001000000000,  // 1902  r0 = add r2, r0
    56'h54000000005d07,  // 1903  blinded = store r0, 15  +7
    56'h00000000000001,  // 1904  nop  +1
    56'h50000000005e42,  // 1905  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1906  nop
    56'h70000800000001,  // 1907  return  +1
    // times_cofactor
    56'h10004960000000,  // 1908  r0 = add r9, r11
    56'h14024960000000,  // 1909  r1 = subtract r9, r11
    56'h28000000000011,  // 1910  r0 = square r0  +17
    56'h2802082000001e,  // 1911  r1 = square r1  +30
    56'h14040020000000,  // 1912  r2 = subtract r0, r1
    56'h258210000007d2,  // 1913  r1 = multiply_short r2, #39081  +18
    56'h2000002000000b,  // 1914  r0 = multiply r0, r1  +11
    56'h1000002000000e,  // 1915  r0 = add r0, r1  +14
    56'h20021000000026,  // 1916  r1 = multiply r2, r0  +38
    56'h10040020000000,  // 1917  r2 = add r0, r1
    56'h14000020000000,  // 1918  r0 = subtract r0, r1
    56'h28001040000011   // 1919  r0 = square r2  +17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h2802000000001e,  // 1920  r1 = square r0  +30
    56'h14040020000000,  // 1921  r2 = subtract r0, r1
    56'h258210000007d2,  // 1922  r1 = multiply_short r2, #39081  +18
    56'h2000002000000b,  // 1923  r0 = multiply r0, r1  +11
    56'h1000002000000e,  // 1924  r0 = add r0, r1  +14
    56'h20021000000026,  // 1925  r1 = multiply r2, r0  +38
    56'h70000800000001,  // 1926  return  +1
    // inverse
    56'h15847000000740,  // 1927  r2 = subtract r14, constant[29]
    56'h34040040000000,  // 1928  f2 = test_negative r2
    56'h580200000003c1,  // 1929  c1 = count 15  +1
    56'h088411c4000000,  // 1930  r2 = move f2 ? r14 : r2
    56'h9c000040000000,  // 1931  divider = invert r2
    56'h0000000000003c,  // 1932  nop  +60
    56'h6000082001e301,  // 1933  loop c1 to 1932  +1
    56'h0000000000001b,  // 1934  nop  +27
    56'ha4040000000000,  // 1935  r2 = inverse_high divider
    56'ha0060000000000,  // 1936  r3 = inverse_low divider
    56'h21841000000ae6,  // 1937  r2 = multiply r2, constant[43]  +38
    56'h10041060000000,  // 1938  r2 = add r2, r3
    56'h2804104000001e,  // 1939  r2 = square r2  +30
    56'h200411c0000026,  // 1940  r2 = multiply r2, r14  +38
    56'h70000800000001,  // 1941  return  +1
    // _release, exposed: unmasking
    56'h20041060000026,  // 1942  r2 = multiply r2, r3  +38
    56'h15861000000740,  // 1943  r3 = subtract r2, constant[29]
    56'h34020060000002,  // 1944  f1 = test_negative r3  +2
    56'h08841842000000,  // 1945  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1946  r2 = move r2
    56'h54000040002c0e,  // 1947  result0 = store r2  +14
    56'h00000000000001,  // 1948  nop  +1
    56'h50000000002f80,  // 1949  loaded = load result0, 14
    56'h00000000000000,  // 1950  nop
    56'h0a840000000000,  // 1951  r2 = move loaded
    56'h38020040000002,  // 1952  f1 = test_zero r2  +2
    56'h44020820000300,  // 1953  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1954  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1955  report f1, 15
    56'h50000000002c0d,  // 1956  loaded = load result0  +13
    56'h25820800000680,  // 1957  r1 = multiply_short r1, #1
    56'h0a840000000000,  // 1958  r2 = move loaded
    56'h15861000000740,  // 1959  r3 = subtract r2, constant[29]
    56'h3404006000000f,  // 1960  f2 = test_negative r3  +15
    56'h2002102000000b,  // 1961  r1 = multiply r2, r1  +11
    56'h15860800000740,  // 1962  r3 = subtract r1, constant[29]
    56'h34020060000002,  // 1963  f1 = test_negative r3  +2
    56'h08821822000000,  // 1964  r1 = move f1 ? r1 : r3
    56'h38020020000015,  // 1965  f1 = test_zero r1  +21
    56'h14000800000000,  // 1966  r0 = subtract r1, r0
    56'h08800042000000,  // 1967  r0 = move f1 ? r2 : r0
    56'h2580000000069e,  // 1968  r0 = multiply_short r0, #1  +30
    56'h15820000000740,  // 1969  r1 = subtract r0, constant[29]
    56'h34060020000002,  // 1970  f3 = test_negative r1  +2
    56'h08800806000000,  // 1971  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1972  f3 = test_zero r0  +2
    56'h44041840000200,  // 1973  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1974  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1975  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1976  report f2, 15
    56'h74000020000040,  // 1977  report 1
    56'h44020820000300,  // 1978  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1979  report f1, 2
    56'h6c00080000a2c1,  // 1980  call scrub  +1
    56'h70001000000001,  // 1981  return  +1
    // _expand, exposed: hash
    56'h09800000000600,  // 1982  r0 = move #0
    56'h5400000000a18d   // 1983  seed = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h09800000000600,  // 1984  r0 = move #0
    56'h5400000000a500,  // 1985  seed = store r0, 14
    56'h00000000000001,  // 1986  nop  +1
    56'h5000000000a18d,  // 1987  loaded = load seed  +13
    56'h00000000000000,  // 1988  nop
    56'h0a800000000000,  // 1989  r0 = move loaded
    56'h15800000000600,  // 1990  r0 = subtract r0, #0
    56'h38020000000002,  // 1991  f1 = test_zero r0  +2
    56'h44020820000300,  // 1992  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1993  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1994  report f1, 15
    56'h5000000000a500,  // 1995  loaded = load seed, 14
    56'h00000000000000,  // 1996  nop
    56'h0a800000000000,  // 1997  r0 = move loaded
    56'h15800000000600,  // 1998  r0 = subtract r0, #0
    56'h38020000000002,  // 1999  f1 = test_zero r0  +2
    56'h44020820000300,  // 2000  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2001  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2002  report f1, 15
    56'h58020000000f00,  // 2003  c1 = count 60
    56'h78000b40028602,  // 2004  seed = add_shares c1  +2
    56'h78000100000002,  // 2005  clear_hash  +2
    56'h58020000000e40,  // 2006  c1 = count 57
    56'h78000920028602,  // 2007  absorb c1, seed  +2
    56'h58020000001c80,  // 2008  c1 = count 114
    56'h78000940031e02,  // 2009  expanded = squeeze c1  +2
    56'h5000000000c78d,  // 2010  loaded = load expanded  +13
    56'h00000000000000,  // 2011  nop
    56'h0a800000000000,  // 2012  r0 = move loaded
    56'h5400000000cecd,  // 2013  scalar = store r0  +13
    56'h00000000000001,  // 2014  nop  +1
    56'h5000000000c78d,  // 2015  loaded = load expanded  +13
    56'h00000000000000,  // 2016  nop
    56'h0a800000000000,  // 2017  r0 = move loaded
    56'h5000000000cecd,  // 2018  loaded = load scalar  +13
    56'h00000000000000,  // 2019  nop
    56'h16800000000000,  // 2020  r0 = subtract r0, loaded
    56'h38020000000002,  // 2021  f1 = test_zero r0  +2
    56'h44020820000300,  // 2022  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2023  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2024  report f1, 15
    56'h58020000000e00,  // 2025  c1 = count 56
    56'h78000b20033b02,  // 2026  scalar = split c1  +2
    56'h09800000000600,  // 2027  r0 = move #0
    56'h5400000000c78d,  // 2028  expanded = store r0  +13
    56'h09800000000600,  // 2029  r0 = move #0
    56'h5400000000a18e,  // 2030  seed = store r0  +14
    56'h00000000000001,  // 2031  nop  +1
    56'h78000100000002,  // 2032  clear_hash  +2
    56'h6c00080000a2c1,  // 2033  call scrub  +1
    56'h70001000000001,  // 2034  return  +1
    // _share_key
    56'h58020000000e00,  // 2035  c1 = count 56
    56'h78000b00033b02,  // 2036  scalar = refresh c1  +2
    56'h6c000800028601,  // 2037  call _draw_mask  +1
    56'h6c000800028ac1,  // 2038  call _masked_residue  +1
    56'h09800000000800,  // 2039  r0 = move constant[32]
    56'h14000440000000,  // 2040  r0 = subtract r0, r34
    56'h5400000000678d,  // 2041  key0 = store r0  +13
    56'h00000000000001,  // 2042  nop  +1
    56'h6c000800028ac1,  // 2043  call _masked_residue  +1
    56'h09800000000800,  // 2044  r0 = move constant[32]
    56'h14000440000000,  // 2045  r0 = subtract r0, r34
    56'h5000000000678d,  // 2046  loaded = load key0  +13
    56'h00000000000000   // 2047  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h16800000000000,  // 2048  r0 = subtract r0, loaded
    56'h38020000000002,  // 2049  f1 = test_zero r0  +2
    56'h44020820000300,  // 2050  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2051  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2052  report f1, 15
    56'h6c00080000a2c1,  // 2053  call scrub  +1
    56'h58020000001f00,  // 2054  c1 = count 124
    56'h78000b6001e402,  // 2055  masked = add_clamped c1  +2
    56'h6c000800028ac1,  // 2056  call _masked_residue  +1
    56'h54000440006b0d,  // 2057  key1 = store r34  +13
    56'h00000000000001,  // 2058  nop  +1
    56'h6c000800028ac1,  // 2059  call _masked_residue  +1
    56'h08000440000000,  // 2060  r0 = move r34
    56'h50000000006b0d,  // 2061  loaded = load key1  +13
    56'h00000000000000,  // 2062  nop
    56'h16800000000000,  // 2063  r0 = subtract r0, loaded
    56'h38020000000002,  // 2064  f1 = test_zero r0  +2
    56'h44020820000300,  // 2065  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2066  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2067  report f1, 15
    56'h6c00080000a2c1,  // 2068  call scrub  +1
    56'h70001000000001,  // 2069  return  +1
    // bounded
    56'h15810000000b00,  // 2070  r0 = subtract r32, constant[44]
    56'h34020000000002,  // 2071  f1 = test_negative r0  +2
    56'h08800402000000,  // 2072  r0 = move f1 ? r32 : r0
    56'h15820000000800,  // 2073  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2074  f1 = test_negative r1  +2
    56'h08c20802000000,  // 2075  r33 = move f1 ? r0 : r1
    56'h70000800000001,  // 2076  return  +1
    // _multiple_of_order
    56'h09800000000b40,  // 2077  r0 = move constant[45]
    56'h09820000000b80,  // 2078  r1 = move constant[46]
    56'h09840000000bc0,  // 2079  r2 = move constant[47]
    56'h11861800000c00,  // 2080  r3 = add r3, constant[48]
    56'h50000000005744,  // 2081  loaded = load factor  +4
    56'h00000000000000,  // 2082  nop
    56'h0a880000000000,  // 2083  r4 = move loaded
    56'h50000000005882,  // 2084  loaded = load factor, 5  +2
    56'h24000080000000,  // 2085  r0 = multiply_short r0, r4
    56'h0a8a0000000010,  // 2086  r5 = move loaded  +16
    56'h240600a000000c,  // 2087  r3 = multiply_short r0, r5  +12
    56'h158c0000000740,  // 2088  r6 = subtract r0, constant[29]
    56'h340200c0000002,  // 2089  f1 = test_negative r6  +2
    56'h08803002000000,  // 2090  r0 = move f1 ? r0 : r6
    56'h10001800000000,  // 2091  r0 = add r3, r0
    56'h5400000000594d,  // 2092  blinded = store r0  +13
    56'h24000880000000,  // 2093  r0 = multiply_short r1, r4
    56'h158c1800000740,  // 2094  r6 = subtract r3, constant[29]
    56'h50000000005a88,  // 2095  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 2096  f1 = test_negative r6
    56'h0a800000000001,  // 2097  r0 = move loaded  +1
    56'h08863062000000,  // 2098  r3 = move f1 ? r3 : r6
    56'h10060060000002,  // 2099  r3 = add r0, r3  +2
    56'h240208a000000c,  // 2100  r1 = multiply_short r1, r5  +12
    56'h15820000000740,  // 2101  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2102  f1 = test_negative r1  +2
    56'h08800802000000,  // 2103  r0 = move f1 ? r0 : r1
    56'h10001800000000,  // 2104  r0 = add r3, r0
    56'h54000000005a8a,  // 2105  blinded = store r0, 5  +10
    56'h24001080000000,  // 2106  r0 = multiply_short r2, r4
    56'h15860800000740,  // 2107  r3 = subtract r1, constant[29]
    56'h50000000005bc5,  // 2108  loaded = load blinded, 10  +5
    56'h34020060000000,  // 2109  f1 = test_negative r3
    56'h0a800000000001,  // 2110  r0 = move loaded  +1
    56'h08821822000000   // 2111  r1 = move f1 ? r1 : r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h10020020000005,  // 2112  r1 = add r0, r1  +5
    56'h240210a000000c,  // 2113  r1 = multiply_short r2, r5  +12
    56'h15840000000740,  // 2114  r2 = subtract r0, constant[29]
    56'h34020040000002,  // 2115  f1 = test_negative r2  +2
    56'h08801002000000,  // 2116  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 2117  r0 = add r1, r0
    56'h54000000005bca,  // 2118  blinded = store r0, 10  +10
    56'h00000000000000,  // 2119  nop
    56'h15840800000740,  // 2120  r2 = subtract r1, constant[29]
    56'h50000000005d05,  // 2121  loaded = load blinded, 15  +5
    56'h34020040000000,  // 2122  f1 = test_negative r2
    56'h0a800000000001,  // 2123  r0 = move loaded  +1
    56'h08821022000000,  // 2124  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2125  r0 = add r0, r1
    56'h54000000005d07,  // 2126  blinded = store r0, 15  +7
    56'h00000000000001,  // 2127  nop  +1
    56'h50000000005e42,  // 2128  loaded = load blinded, 20  +2
    56'h00000000000000,  // 2129  nop
    56'h70000800000001,  // 2130  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 2131  c1 = count 56
    56'h78000b2001ba02,  // 2132  addend = split c1  +2
    56'h6c00080000a2c1,  // 2133  call scrub  +1
    56'h58020000001700,  // 2134  c1 = count 92
    56'h78000b40016502,  // 2135  blinded = add_shares c1  +2
    56'h09c60000000600,  // 2136  r35 = move #0
    56'h09c80000000680,  // 2137  r36 = move #1
    56'h09ca0000000680,  // 2138  r37 = move #1
    56'h0b000000000000,  // 2139  r0 = move random
    56'h11800000000680,  // 2140  r0 = add r0, #1
    56'h58020000000ac3,  // 2141  c1 = count 43  +3
    56'h0b020000000000,  // 2142  r1 = move random
    56'h11820800000680,  // 2143  r1 = add r1, #1
    56'h24000020000003,  // 2144  r0 = multiply_short r0, r1  +3
    56'h0b000000000000,  // 2145  r0 = move random
    56'h11820000000699,  // 2146  r1 = add r0, #1  +25
    56'h244c002000001e,  // 2147  r38 = multiply_short r0, r1  +30
    56'h28011c60000000,  // 2148  r0 = square r35
    56'h14051c80000000,  // 2149  r2 = subtract r35, r36
    56'h800008000b4902,  // 2150  choice = start_shuffle c1, blinded, 132  +2
    56'h840008000b3e02,  // 2151  choice = extend_shuffle c1, blinded, 88  +2
    56'h840008000b3309,  // 2152  choice = extend_shuffle c1, blinded, 44  +9
    56'h28032480000000,  // 2153  r1 = square r36
    56'h840008000b2810,  // 2154  choice = extend_shuffle c1, blinded  +16
    56'h28212ca0000000,  // 2155  r16 = square r37
    56'h0b06000000000b,  // 2156  r3 = move random  +11
    56'h10220020000000,  // 2157  r17 = add r0, r1
    56'h14240020000000,  // 2158  r18 = subtract r0, r1
    56'h11d61800000680,  // 2159  r43 = add r3, #1
    56'h11db3000000741,  // 2160  r45 = add r38, constant[29]  +1
    56'h28201040000000,  // 2161  r16 = square r2
    56'h15816800400c4b,  // 2162  ~r0 = subtract r45, constant[49]  +11
    56'h10208200000000,  // 2163  r16 = add r16, r16
    56'h14268a00000010,  // 2164  r19 = subtract r17, r16  +16
    56'h14208a00000000,  // 2165  r16 = subtract r17, r16
    56'h204e9a00000000,  // 2166  r39 = multiply r19, r16
    56'h15836800400c80,  // 2167  ~r1 = subtract r45, constant[50]
    56'h15856800400cc0,  // 2168  ~r2 = subtract r45, constant[51]
    56'h15876800400d00,  // 2169  ~r3 = subtract r45, constant[52]
    56'h15896800400d56,  // 2170  ~r4 = subtract r45, constant[53]  +22
    56'h20508a40000000,  // 2171  r40 = multiply r17, r18
    56'h158b6800400d99,  // 2172  ~r5 = subtract r45, constant[54]  +25
    56'h20529a20000000,  // 2173  r41 = multiply r19, r17
    56'h158d6800400dd9,  // 2174  ~r6 = subtract r45, constant[55]  +25
    56'h20548240000000   // 2175  r42 = multiply r16, r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h158f6800400e00,  // 2176  ~r7 = subtract r45, constant[56]
    56'h11913000400e00,  // 2177  ~r8 = add r38, constant[56]
    56'h11933000400dc0,  // 2178  ~r9 = add r38, constant[55]
    56'h11953000400d80,  // 2179  ~r10 = add r38, constant[54]
    56'h11973000400d40,  // 2180  ~r11 = add r38, constant[53]
    56'h11993000400d00,  // 2181  ~r12 = add r38, constant[52]
    56'h119b3000400cd2,  // 2182  ~r13 = add r38, constant[51]  +18
    56'h24593560000000,  // 2183  r44 = multiply_short r38, r43
    56'h119d3000400c80,  // 2184  ~r14 = add r38, constant[50]
    56'h119f3000400c40,  // 2185  ~r15 = add r38, constant[49]
    56'h11a13000400e40,  // 2186  ~r16 = add r38, constant[57]
    56'h11a33000400e80,  // 2187  ~r17 = add r38, constant[58]
    56'h11a53000400ec0,  // 2188  ~r18 = add r38, constant[59]
    56'h11a73000400f00,  // 2189  ~r19 = add r38, constant[60]
    56'h11a93000400f40,  // 2190  ~r20 = add r38, constant[61]
    56'h11ab3000400f80,  // 2191  ~r21 = add r38, constant[62]
    56'h11ad3000400fc0,  // 2192  ~r22 = add r38, constant[63]
    56'h11af3000401000,  // 2193  ~r23 = add r38, constant[64]
    56'h11b13000401001,  // 2194  ~r24 = add r38, constant[64]  +1
    56'h11b33000400fc0,  // 2195  ~r25 = add r38, constant[63]
    56'h11b53000400f80,  // 2196  ~r26 = add r38, constant[62]
    56'h11b73000400f40,  // 2197  ~r27 = add r38, constant[61]
    56'h11b93000400f00,  // 2198  ~r28 = add r38, constant[60]
    56'h11bb3000400ec1,  // 2199  ~r29 = add r38, constant[59]  +1
    56'h20015801000000,  // 2200  r0 = multiply r43, ~r0
    56'h11bd3000400ea5,  // 2201  ~r30 = add r38, constant[58]  +37
    56'h145c0580000000,  // 2202  r46 = subtract r0, r44
    56'h11bf3000400e40,  // 2203  ~r31 = add r38, constant[57]
    56'h15816800401040,  // 2204  ~r0 = subtract r45, constant[65]
    56'h15836800401080,  // 2205  ~r1 = subtract r45, constant[66]
    56'h20215a01000000,  // 2206  r16 = multiply r43, ~r16
    56'h158568004010c0,  // 2207  ~r2 = subtract r45, constant[67]
    56'h15876800401100,  // 2208  ~r3 = subtract r45, constant[68]
    56'h15896800401140,  // 2209  ~r4 = subtract r45, constant[69]
    56'h158b6800401180,  // 2210  ~r5 = subtract r45, constant[70]
    56'h158d68004011c0,  // 2211  ~r6 = subtract r45, constant[71]
    56'h158f6800401200,  // 2212  ~r7 = subtract r45, constant[72]
    56'h11913000401200,  // 2213  ~r8 = add r38, constant[72]
    56'h119330004011c0,  // 2214  ~r9 = add r38, constant[71]
    56'h11953000401180,  // 2215  ~r10 = add r38, constant[70]
    56'h11973000401140,  // 2216  ~r11 = add r38, constant[69]
    56'h11993000401100,  // 2217  ~r12 = add r38, constant[68]
    56'h119b30004010c0,  // 2218  ~r13 = add r38, constant[67]
    56'h119d3000401099,  // 2219  ~r14 = add r38, constant[66]  +25
    56'h14208580000000,  // 2220  r16 = subtract r16, r44
    56'h119f3000401040,  // 2221  ~r15 = add r38, constant[65]
    56'h10233d00000000,  // 2222  r17 = add r39, r40
    56'h10257200000000,  // 2223  r18 = add r46, r16
    56'h2001580100001a,  // 2224  r0 = multiply r43, ~r0  +26
    56'h20033dc000000b,  // 2225  r1 = multiply r39, r46  +11
    56'h14000580000000,  // 2226  r0 = subtract r0, r44
    56'h800008000b750d,  // 2227  choice = start_shuffle c1, blinded, 308  +13
    56'h20054200000000,  // 2228  r2 = multiply r40, r16
    56'h840008000b6a02,  // 2229  choice = extend_shuffle c1, blinded, 264  +2
    56'h840008000b5f02,  // 2230  choice = extend_shuffle c1, blinded, 220  +2
    56'h840008000b5413,  // 2231  choice = extend_shuffle c1, blinded, 176  +19
    56'h20069220000000,  // 2232  r3 = multiply r18, r17
    56'h0b08000000000a,  // 2233  r4 = move random  +10
    56'h1428102000000d,  // 2234  r20 = subtract r2, r1  +13
    56'h24234d6000000c,  // 2235  r17 = multiply_short r41, r43  +12
    56'h14021820000000,  // 2236  r1 = subtract r3, r1
    56'h14200840000000,  // 2237  r16 = subtract r1, r2
    56'h11d62000000680,  // 2238  r43 = add r4, #1
    56'h11dd6000000742   // 2239  r46 = add r44, constant[29]  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h20255000000000,  // 2240  r18 = multiply r42, r0
    56'h15817000401265,  // 2241  ~r0 = subtract r46, constant[73]  +37
    56'h10268a40000000,  // 2242  r19 = add r17, r18
    56'h14228a40000000,  // 2243  r17 = subtract r17, r18
    56'h204e8260000000,  // 2244  r39 = multiply r16, r19
    56'h15837000401280,  // 2245  ~r1 = subtract r46, constant[74]
    56'h158570004012c0,  // 2246  ~r2 = subtract r46, constant[75]
    56'h15877000401300,  // 2247  ~r3 = subtract r46, constant[76]
    56'h15897000401356,  // 2248  ~r4 = subtract r46, constant[77]  +22
    56'h20508a80000000,  // 2249  r40 = multiply r17, r20
    56'h158b7000401399,  // 2250  ~r5 = subtract r46, constant[78]  +25
    56'h20529a20000000,  // 2251  r41 = multiply r19, r17
    56'h158d70004013d9,  // 2252  ~r6 = subtract r46, constant[79]  +25
    56'h20548280000000,  // 2253  r42 = multiply r16, r20
    56'h158f7000401400,  // 2254  ~r7 = subtract r46, constant[80]
    56'h11916000401400,  // 2255  ~r8 = add r44, constant[80]
    56'h119360004013c0,  // 2256  ~r9 = add r44, constant[79]
    56'h11956000401380,  // 2257  ~r10 = add r44, constant[78]
    56'h11976000401340,  // 2258  ~r11 = add r44, constant[77]
    56'h11996000401300,  // 2259  ~r12 = add r44, constant[76]
    56'h119b60004012d2,  // 2260  ~r13 = add r44, constant[75]  +18
    56'h245b6560000000,  // 2261  r45 = multiply_short r44, r43
    56'h119d6000401280,  // 2262  ~r14 = add r44, constant[74]
    56'h119f6000401240,  // 2263  ~r15 = add r44, constant[73]
    56'h11a16000401440,  // 2264  ~r16 = add r44, constant[81]
    56'h11a36000401480,  // 2265  ~r17 = add r44, constant[82]
    56'h11a560004014c0,  // 2266  ~r18 = add r44, constant[83]
    56'h11a76000401500,  // 2267  ~r19 = add r44, constant[84]
    56'h11a96000401540,  // 2268  ~r20 = add r44, constant[85]
    56'h11ab6000401580,  // 2269  ~r21 = add r44, constant[86]
    56'h11ad60004015c0,  // 2270  ~r22 = add r44, constant[87]
    56'h11af6000401600,  // 2271  ~r23 = add r44, constant[88]
    56'h11b16000401601,  // 2272  ~r24 = add r44, constant[88]  +1
    56'h11b360004015c0,  // 2273  ~r25 = add r44, constant[87]
    56'h11b56000401580,  // 2274  ~r26 = add r44, constant[86]
    56'h11b76000401540,  // 2275  ~r27 = add r44, constant[85]
    56'h11b96000401500,  // 2276  ~r28 = add r44, constant[84]
    56'h11bb60004014c1,  // 2277  ~r29 = add r44, constant[83]  +1
    56'h20015801000000,  // 2278  r0 = multiply r43, ~r0
    56'h11bd60004014a5,  // 2279  ~r30 = add r44, constant[82]  +37
    56'h145e05a0000000,  // 2280  r47 = subtract r0, r45
    56'h11bf6000401440,  // 2281  ~r31 = add r44, constant[81]
    56'h15817000401640,  // 2282  ~r0 = subtract r46, constant[89]
    56'h15837000401680,  // 2283  ~r1 = subtract r46, constant[90]
    56'h20215a01000000,  // 2284  r16 = multiply r43, ~r16
    56'h158570004016c0,  // 2285  ~r2 = subtract r46, constant[91]
    56'h15877000401700,  // 2286  ~r3 = subtract r46, constant[92]
    56'h15897000401740,  // 2287  ~r4 = subtract r46, constant[93]
    56'h158b7000401780,  // 2288  ~r5 = subtract r46, constant[94]
    56'h158d70004017c0,  // 2289  ~r6 = subtract r46, constant[95]
    56'h158f7000401800,  // 2290  ~r7 = subtract r46, constant[96]
    56'h11916000401800,  // 2291  ~r8 = add r44, constant[96]
    56'h119360004017c0,  // 2292  ~r9 = add r44, constant[95]
    56'h11956000401780,  // 2293  ~r10 = add r44, constant[94]
    56'h11976000401740,  // 2294  ~r11 = add r44, constant[93]
    56'h11996000401700,  // 2295  ~r12 = add r44, constant[92]
    56'h119b60004016c0,  // 2296  ~r13 = add r44, constant[91]
    56'h119d6000401699,  // 2297  ~r14 = add r44, constant[90]  +25
    56'h142085a0000000,  // 2298  r16 = subtract r16, r45
    56'h119f6000401640,  // 2299  ~r15 = add r44, constant[89]
    56'h10233d00000000,  // 2300  r17 = add r39, r40
    56'h10257a00000000,  // 2301  r18 = add r47, r16
    56'h2001580100001a,  // 2302  r0 = multiply r43, ~r0  +26
    56'h20033de000000b   // 2303  r1 = multiply r39, r47  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h140005a0000000,  // 2304  r0 = subtract r0, r45
    56'h800008000ba10d,  // 2305  choice = start_shuffle c1, blinded, 484  +13
    56'h20054200000000,  // 2306  r2 = multiply r40, r16
    56'h840008000b9602,  // 2307  choice = extend_shuffle c1, blinded, 440  +2
    56'h840008000b8b02,  // 2308  choice = extend_shuffle c1, blinded, 396  +2
    56'h840008000b8013,  // 2309  choice = extend_shuffle c1, blinded, 352  +19
    56'h20069220000000,  // 2310  r3 = multiply r18, r17
    56'h0b08000000000a,  // 2311  r4 = move random  +10
    56'h1428102000000d,  // 2312  r20 = subtract r2, r1  +13
    56'h24234d6000000c,  // 2313  r17 = multiply_short r41, r43  +12
    56'h14021820000000,  // 2314  r1 = subtract r3, r1
    56'h14200840000000,  // 2315  r16 = subtract r1, r2
    56'h11d62000000680,  // 2316  r43 = add r4, #1
    56'h11dd6800000742,  // 2317  r46 = add r45, constant[29]  +2
    56'h20255000000000,  // 2318  r18 = multiply r42, r0
    56'h15817000401865,  // 2319  ~r0 = subtract r46, constant[97]  +37
    56'h10268a40000000,  // 2320  r19 = add r17, r18
    56'h14228a40000000,  // 2321  r17 = subtract r17, r18
    56'h204e8260000000,  // 2322  r39 = multiply r16, r19
    56'h15837000401880,  // 2323  ~r1 = subtract r46, constant[98]
    56'h158570004018c0,  // 2324  ~r2 = subtract r46, constant[99]
    56'h15877000401900,  // 2325  ~r3 = subtract r46, constant[100]
    56'h15897000401956,  // 2326  ~r4 = subtract r46, constant[101]  +22
    56'h20508a80000000,  // 2327  r40 = multiply r17, r20
    56'h158b7000401999,  // 2328  ~r5 = subtract r46, constant[102]  +25
    56'h20529a20000000,  // 2329  r41 = multiply r19, r17
    56'h158d70004019d9,  // 2330  ~r6 = subtract r46, constant[103]  +25
    56'h20548280000000,  // 2331  r42 = multiply r16, r20
    56'h158f7000401a00,  // 2332  ~r7 = subtract r46, constant[104]
    56'h11916800401a00,  // 2333  ~r8 = add r45, constant[104]
    56'h119368004019c0,  // 2334  ~r9 = add r45, constant[103]
    56'h11956800401980,  // 2335  ~r10 = add r45, constant[102]
    56'h11976800401940,  // 2336  ~r11 = add r45, constant[101]
    56'h11996800401900,  // 2337  ~r12 = add r45, constant[100]
    56'h119b68004018d2,  // 2338  ~r13 = add r45, constant[99]  +18
    56'h24596d60000000,  // 2339  r44 = multiply_short r45, r43
    56'h119d6800401880,  // 2340  ~r14 = add r45, constant[98]
    56'h119f6800401840,  // 2341  ~r15 = add r45, constant[97]
    56'h11a16800401a40,  // 2342  ~r16 = add r45, constant[105]
    56'h11a36800401a80,  // 2343  ~r17 = add r45, constant[106]
    56'h11a56800401ac0,  // 2344  ~r18 = add r45, constant[107]
    56'h11a76800401b00,  // 2345  ~r19 = add r45, constant[108]
    56'h11a96800401b40,  // 2346  ~r20 = add r45, constant[109]
    56'h11ab6800401b80,  // 2347  ~r21 = add r45, constant[110]
    56'h11ad6800401bc0,  // 2348  ~r22 = add r45, constant[111]
    56'h11af6800401c00,  // 2349  ~r23 = add r45, constant[112]
    56'h11b16800401c01,  // 2350  ~r24 = add r45, constant[112]  +1
    56'h11b36800401bc0,  // 2351  ~r25 = add r45, constant[111]
    56'h11b56800401b80,  // 2352  ~r26 = add r45, constant[110]
    56'h11b76800401b40,  // 2353  ~r27 = add r45, constant[109]
    56'h11b96800401b00,  // 2354  ~r28 = add r45, constant[108]
    56'h11bb6800401ac1,  // 2355  ~r29 = add r45, constant[107]  +1
    56'h20015801000000,  // 2356  r0 = multiply r43, ~r0
    56'h11bd6800401aa5,  // 2357  ~r30 = add r45, constant[106]  +37
    56'h145e0580000000,  // 2358  r47 = subtract r0, r44
    56'h11bf6800401a40,  // 2359  ~r31 = add r45, constant[105]
    56'h15817000401c40,  // 2360  ~r0 = subtract r46, constant[113]
    56'h15837000401c80,  // 2361  ~r1 = subtract r46, constant[114]
    56'h20215a01000000,  // 2362  r16 = multiply r43, ~r16
    56'h15857000401cc0,  // 2363  ~r2 = subtract r46, constant[115]
    56'h15877000401d00,  // 2364  ~r3 = subtract r46, constant[116]
    56'h15897000401d40,  // 2365  ~r4 = subtract r46, constant[117]
    56'h158b7000401d80,  // 2366  ~r5 = subtract r46, constant[118]
    56'h158d7000401dc0   // 2367  ~r6 = subtract r46, constant[119]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h158f7000401e00,  // 2368  ~r7 = subtract r46, constant[120]
    56'h11916800401e00,  // 2369  ~r8 = add r45, constant[120]
    56'h11936800401dc0,  // 2370  ~r9 = add r45, constant[119]
    56'h11956800401d80,  // 2371  ~r10 = add r45, constant[118]
    56'h11976800401d40,  // 2372  ~r11 = add r45, constant[117]
    56'h11996800401d00,  // 2373  ~r12 = add r45, constant[116]
    56'h119b6800401cc0,  // 2374  ~r13 = add r45, constant[115]
    56'h119d6800401c99,  // 2375  ~r14 = add r45, constant[114]  +25
    56'h14208580000000,  // 2376  r16 = subtract r16, r44
    56'h119f6800401c40,  // 2377  ~r15 = add r45, constant[113]
    56'h10233d00000000,  // 2378  r17 = add r39, r40
    56'h10257a00000000,  // 2379  r18 = add r47, r16
    56'h2001580100001a,  // 2380  r0 = multiply r43, ~r0  +26
    56'h20033de000000b,  // 2381  r1 = multiply r39, r47  +11
    56'h14000580000000,  // 2382  r0 = subtract r0, r44
    56'h800008000bcd0d,  // 2383  choice = start_shuffle c1, blinded, 660  +13
    56'h20054200000000,  // 2384  r2 = multiply r40, r16
    56'h840008000bc202,  // 2385  choice = extend_shuffle c1, blinded, 616  +2
    56'h840008000bb702,  // 2386  choice = extend_shuffle c1, blinded, 572  +2
    56'h840008000bac13,  // 2387  choice = extend_shuffle c1, blinded, 528  +19
    56'h20069220000000,  // 2388  r3 = multiply r18, r17
    56'h0b08000000000a,  // 2389  r4 = move random  +10
    56'h1428102000000d,  // 2390  r20 = subtract r2, r1  +13
    56'h24234d6000000c,  // 2391  r17 = multiply_short r41, r43  +12
    56'h14021820000000,  // 2392  r1 = subtract r3, r1
    56'h14200840000000,  // 2393  r16 = subtract r1, r2
    56'h11d62000000680,  // 2394  r43 = add r4, #1
    56'h11db6000000742,  // 2395  r45 = add r44, constant[29]  +2
    56'h20255000000000,  // 2396  r18 = multiply r42, r0
    56'h15816800401e65,  // 2397  ~r0 = subtract r45, constant[121]  +37
    56'h10268a40000000,  // 2398  r19 = add r17, r18
    56'h14228a40000000,  // 2399  r17 = subtract r17, r18
    56'h204e8260000000,  // 2400  r39 = multiply r16, r19
    56'h15836800401e80,  // 2401  ~r1 = subtract r45, constant[122]
    56'h15856800401ec0,  // 2402  ~r2 = subtract r45, constant[123]
    56'h15876800401f00,  // 2403  ~r3 = subtract r45, constant[124]
    56'h15896800401f56,  // 2404  ~r4 = subtract r45, constant[125]  +22
    56'h20508a80000000,  // 2405  r40 = multiply r17, r20
    56'h158b6800401f99,  // 2406  ~r5 = subtract r45, constant[126]  +25
    56'h20529a20000000,  // 2407  r41 = multiply r19, r17
    56'h158d6800401fd9,  // 2408  ~r6 = subtract r45, constant[127]  +25
    56'h20548280000000,  // 2409  r42 = multiply r16, r20
    56'h158f6800402000,  // 2410  ~r7 = subtract r45, constant[128]
    56'h11916000402000,  // 2411  ~r8 = add r44, constant[128]
    56'h11936000401fc0,  // 2412  ~r9 = add r44, constant[127]
    56'h11956000401f80,  // 2413  ~r10 = add r44, constant[126]
    56'h11976000401f40,  // 2414  ~r11 = add r44, constant[125]
    56'h11996000401f00,  // 2415  ~r12 = add r44, constant[124]
    56'h119b6000401ed2,  // 2416  ~r13 = add r44, constant[123]  +18
    56'h244d6560000000,  // 2417  r38 = multiply_short r44, r43
    56'h119d6000401e80,  // 2418  ~r14 = add r44, constant[122]
    56'h119f6000401e40,  // 2419  ~r15 = add r44, constant[121]
    56'h11a16000402040,  // 2420  ~r16 = add r44, constant[129]
    56'h11a36000402080,  // 2421  ~r17 = add r44, constant[130]
    56'h11a560004020c0,  // 2422  ~r18 = add r44, constant[131]
    56'h11a76000402100,  // 2423  ~r19 = add r44, constant[132]
    56'h11a96000402140,  // 2424  ~r20 = add r44, constant[133]
    56'h11ab6000402180,  // 2425  ~r21 = add r44, constant[134]
    56'h11ad60004021c0,  // 2426  ~r22 = add r44, constant[135]
    56'h11af6000402200,  // 2427  ~r23 = add r44, constant[136]
    56'h11b16000402201,  // 2428  ~r24 = add r44, constant[136]  +1
    56'h11b360004021c0,  // 2429  ~r25 = add r44, constant[135]
    56'h11b56000402180,  // 2430  ~r26 = add r44, constant[134]
    56'h11b76000402140   // 2431  ~r27 = add r44, constant[133]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h11b96000402100,  // 2432  ~r28 = add r44, constant[132]
    56'h11bb60004020c1,  // 2433  ~r29 = add r44, constant[131]  +1
    56'h20015801000000,  // 2434  r0 = multiply r43, ~r0
    56'h11bd60004020a5,  // 2435  ~r30 = add r44, constant[130]  +37
    56'h145c04c0000000,  // 2436  r46 = subtract r0, r38
    56'h11bf6000402040,  // 2437  ~r31 = add r44, constant[129]
    56'h15816800402240,  // 2438  ~r0 = subtract r45, constant[137]
    56'h15836800402280,  // 2439  ~r1 = subtract r45, constant[138]
    56'h20215a01000000,  // 2440  r16 = multiply r43, ~r16
    56'h158568004022c0,  // 2441  ~r2 = subtract r45, constant[139]
    56'h15876800402300,  // 2442  ~r3 = subtract r45, constant[140]
    56'h15896800402340,  // 2443  ~r4 = subtract r45, constant[141]
    56'h158b6800402380,  // 2444  ~r5 = subtract r45, constant[142]
    56'h158d68004023c0,  // 2445  ~r6 = subtract r45, constant[143]
    56'h158f6800402400,  // 2446  ~r7 = subtract r45, constant[144]
    56'h11916000402400,  // 2447  ~r8 = add r44, constant[144]
    56'h119360004023c0,  // 2448  ~r9 = add r44, constant[143]
    56'h11956000402380,  // 2449  ~r10 = add r44, constant[142]
    56'h11976000402340,  // 2450  ~r11 = add r44, constant[141]
    56'h11996000402300,  // 2451  ~r12 = add r44, constant[140]
    56'h119b60004022c0,  // 2452  ~r13 = add r44, constant[139]
    56'h119d6000402299,  // 2453  ~r14 = add r44, constant[138]  +25
    56'h142084c0000000,  // 2454  r16 = subtract r16, r38
    56'h119f6000402240,  // 2455  ~r15 = add r44, constant[137]
    56'h10233d00000000,  // 2456  r17 = add r39, r40
    56'h10257200000000,  // 2457  r18 = add r46, r16
    56'h2001580100001a,  // 2458  r0 = multiply r43, ~r0  +26
    56'h20033dc000000b,  // 2459  r1 = multiply r39, r46  +11
    56'h140004c000000e,  // 2460  r0 = subtract r0, r38  +14
    56'h2005420000001a,  // 2461  r2 = multiply r40, r16  +26
    56'h2006922000000b,  // 2462  r3 = multiply r18, r17  +11
    56'h1408102000000d,  // 2463  r4 = subtract r2, r1  +13
    56'h24014d6000000c,  // 2464  r0 = multiply_short r41, r43  +12
    56'h14021820000000,  // 2465  r1 = subtract r3, r1
    56'h14020840000004,  // 2466  r1 = subtract r1, r2  +4
    56'h20055000000026,  // 2467  r2 = multiply r42, r0  +38
    56'h10060040000000,  // 2468  r3 = add r0, r2
    56'h14000040000000,  // 2469  r0 = subtract r0, r2
    56'h2046086000001a,  // 2470  r35 = multiply r1, r3  +26
    56'h2048008000001a,  // 2471  r36 = multiply r0, r4  +26
    56'h204a1800000017,  // 2472  r37 = multiply r3, r0  +23
    56'h60000820021901,  // 2473  loop c1 to 2148  +1
    56'h0000000000000c,  // 2474  nop  +12
    56'h081c04a0000000,  // 2475  r14 = move r37
    56'h6c00080001e1c1,  // 2476  call inverse  +1
    56'h08040040000000,  // 2477  r2 = move r2
    56'h08000460000000,  // 2478  r0 = move r35
    56'h08020480000000,  // 2479  r1 = move r36
    56'h70001000000001,  // 2480  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 2481  r0 = move r0
    56'h08020020000000,  // 2482  r1 = move r1
    56'h08040040000000,  // 2483  r2 = move r2
    56'h6c001000029c01,  // 2484  call _publish  +1
    56'h50000000002c0d,  // 2485  loaded = load result0  +13
    56'h00000000000000,  // 2486  nop
    56'h0a800000000000,  // 2487  r0 = move loaded
    56'h5400000000d5cd,  // 2488  own_public = store r0  +13
    56'h50000000002f80,  // 2489  loaded = load result0, 14
    56'h00000000000000,  // 2490  nop
    56'h0a800000000000,  // 2491  r0 = move loaded
    56'h5400000000d940,  // 2492  own_public = store r0, 14
    56'h00000000000001,  // 2493  nop  +1
    56'h5000000000d5cd,  // 2494  loaded = load own_public  +13
    56'h00000000000000   // 2495  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h0a800000000000,  // 2496  r0 = move loaded
    56'h54000000005f0d,  // 2497  witness = store r0  +13
    56'h5000000000d940,  // 2498  loaded = load own_public, 14
    56'h00000000000000,  // 2499  nop
    56'h0a800000000000,  // 2500  r0 = move loaded
    56'h54000000006280,  // 2501  witness = store r0, 14
    56'h00000000000001,  // 2502  nop  +1
    56'h50000000002c0d,  // 2503  loaded = load result0  +13
    56'h00000000000000,  // 2504  nop
    56'h0a800000000000,  // 2505  r0 = move loaded
    56'h5400000000d5cd,  // 2506  own_public = store r0  +13
    56'h50000000002f80,  // 2507  loaded = load result0, 14
    56'h00000000000000,  // 2508  nop
    56'h0a800000000000,  // 2509  r0 = move loaded
    56'h5400000000d940,  // 2510  own_public = store r0, 14
    56'h00000000000001,  // 2511  nop  +1
    56'h5000000000d5cd,  // 2512  loaded = load own_public  +13
    56'h00000000000000,  // 2513  nop
    56'h0a800000000000,  // 2514  r0 = move loaded
    56'h50000000005f0d,  // 2515  loaded = load witness  +13
    56'h00000000000000,  // 2516  nop
    56'h16800000000000,  // 2517  r0 = subtract r0, loaded
    56'h38020000000002,  // 2518  f1 = test_zero r0  +2
    56'h44020820000300,  // 2519  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2520  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2521  report f1, 15
    56'h5000000000d940,  // 2522  loaded = load own_public, 14
    56'h00000000000000,  // 2523  nop
    56'h0a800000000000,  // 2524  r0 = move loaded
    56'h50000000006280,  // 2525  loaded = load witness, 14
    56'h00000000000000,  // 2526  nop
    56'h16800000000000,  // 2527  r0 = subtract r0, loaded
    56'h38020000000002,  // 2528  f1 = test_zero r0  +2
    56'h44020820000300,  // 2529  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2530  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2531  report f1, 15
    56'h74000220000040,  // 2532  report 1
    56'h6c00080000a2c1,  // 2533  call scrub  +1
    56'h70001800000001,  // 2534  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000800011601,  // 2535  call begin_hash  +1
    56'h40020000067002,  // 2536  f1 = test_bit is_hedged  +2
    56'h68000002027b01,  // 2537  skip to 2540 unless f1  +1
    56'h58020000000e40,  // 2538  c1 = count 57
    56'h78000920012102,  // 2539  absorb c1, hedge  +2
    56'h440208200000c0,  // 2540  f1 = logic f1, f1, 3
    56'h68000002027c01,  // 2541  skip to 2544 unless f1  +1
    56'h58020000000e40,  // 2542  c1 = count 57
    56'h78000920032c42,  // 2543  absorb c1, expanded, 57  +2
    56'h40020000037802,  // 2544  f1 = test_bit operand3, 32  +2
    56'h68000002027d01,  // 2545  skip to 2548 unless f1  +1
    56'h58020000001000,  // 2546  c1 = count 64
    56'h7800092000cf02,  // 2547  absorb c1, prehash  +2
    56'h40020000037802,  // 2548  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2549  f1 = logic f1, f1, 3
    56'h680000020283c1,  // 2550  skip to 2575 unless f1  +1
    56'h78000000000002,  // 2551  receive  +2
    56'h50000000000000,  // 2552  loaded = load chunk_length
    56'h09800000000640,  // 2553  r0 = move #256
    56'h16800000000000,  // 2554  r0 = subtract r0, loaded
    56'h34020000000002,  // 2555  f1 = test_negative r0  +2
    56'h50000000000000,  // 2556  loaded = load chunk_length
    56'h09800000000640,  // 2557  r0 = move #256
    56'h16800000000000,  // 2558  r0 = subtract r0, loaded
    56'h34040000000002   // 2559  f2 = test_negative r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h44040840000180,  // 2560  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2561  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2562  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2563  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2564  report f2, 15
    56'h68000002028201,  // 2565  skip to 2568 unless f1  +1
    56'h74000000000200,  // 2566  report 8
    56'h7c000000000001,  // 2567  halt  +1
    56'h40020000000200,  // 2568  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 2569  loaded = load chunk_length
    56'h00000000000000,  // 2570  nop
    56'h440208200000c0,  // 2571  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2572  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2573  absorb c1, chunk0  +2
    56'h68000002027dc1,  // 2574  skip to 2551 unless f1  +1
    56'h58020000001c80,  // 2575  c1 = count 114
    56'h7800094000df02,  // 2576  digest = squeeze c1  +2
    56'h58020000000800,  // 2577  c1 = count 32
    56'h78000940029502,  // 2578  tag0 = squeeze c1  +2
    56'h78000100000002,  // 2579  clear_hash  +2
    56'h58020000001d00,  // 2580  c1 = count 116
    56'h78000b2000df02,  // 2581  digest = split c1  +2
    56'h6c00080000a2c1,  // 2582  call scrub  +1
    56'h70001000000001,  // 2583  return  +1
    // _draw_mask
    56'h0b000000000000,  // 2584  r0 = move random
    56'h54000000007905,  // 2585  masked = store r0  +5
    56'h00000000000001,  // 2586  nop  +1
    56'h0b000000000000,  // 2587  r0 = move random
    56'h54000000007a85,  // 2588  masked = store r0, 6  +5
    56'h00000000000001,  // 2589  nop  +1
    56'h0b000000000000,  // 2590  r0 = move random
    56'h54000000007c05,  // 2591  masked = store r0, 12  +5
    56'h00000000000001,  // 2592  nop  +1
    56'h0b000000000000,  // 2593  r0 = move random
    56'h54000000007d85,  // 2594  masked = store r0, 18  +5
    56'h00000000000001,  // 2595  nop  +1
    56'h0b000000000000,  // 2596  r0 = move random
    56'h54000000007f05,  // 2597  masked = store r0, 24  +5
    56'h00000000000001,  // 2598  nop  +1
    56'h0b000000000000,  // 2599  r0 = move random
    56'h54000000008080,  // 2600  masked = store r0, 30
    56'h00000000000001,  // 2601  nop  +1
    56'h70000800000001,  // 2602  return  +1
    // _masked_residue
    56'h5000000000790d,  // 2603  loaded = load masked  +13
    56'h00000000000000,  // 2604  nop
    56'h0a800000000000,  // 2605  r0 = move loaded
    56'h5400000000a74d,  // 2606  folded = store r0  +13
    56'h50000000007c8d,  // 2607  loaded = load masked, 14  +13
    56'h00000000000000,  // 2608  nop
    56'h0a800000000000,  // 2609  r0 = move loaded
    56'h5400000000aacd,  // 2610  folded = store r0, 14  +13
    56'h50000000008002,  // 2611  loaded = load masked, 28  +2
    56'h00000000000000,  // 2612  nop
    56'h0a800000000000,  // 2613  r0 = move loaded
    56'h5400000000ae42,  // 2614  folded = store r0, 28  +2
    56'h00000000000001,  // 2615  nop  +1
    56'h5000000000ad85,  // 2616  loaded = load folded, 25  +5
    56'h00000000000000,  // 2617  nop
    56'h0a800000000000,  // 2618  r0 = move loaded
    56'h21800000002440,  // 2619  r0 = multiply r0, constant[145]
    56'h5000000000aa0d,  // 2620  loaded = load folded, 11  +13
    56'h00000000000017,  // 2621  nop  +23
    56'h15820000000740,  // 2622  r1 = subtract r0, constant[29]
    56'h34020020000002   // 2623  f1 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h08800802000000,  // 2624  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2625  r0 = add r0, loaded
    56'h5400000000aa0e,  // 2626  folded = store r0, 11  +14
    56'h00000000000001,  // 2627  nop  +1
    56'h5000000000ac45,  // 2628  loaded = load folded, 20  +5
    56'h00000000000000,  // 2629  nop
    56'h0a800000000000,  // 2630  r0 = move loaded
    56'h21800000002440,  // 2631  r0 = multiply r0, constant[145]
    56'h5000000000a8cd,  // 2632  loaded = load folded, 6  +13
    56'h00000000000017,  // 2633  nop  +23
    56'h15820000000740,  // 2634  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2635  f1 = test_negative r1  +2
    56'h08800802000000,  // 2636  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2637  r0 = add r0, loaded
    56'h5400000000a8ce,  // 2638  folded = store r0, 6  +14
    56'h00000000000001,  // 2639  nop  +1
    56'h5000000000ab05,  // 2640  loaded = load folded, 15  +5
    56'h00000000000000,  // 2641  nop
    56'h0a800000000000,  // 2642  r0 = move loaded
    56'h21800000002440,  // 2643  r0 = multiply r0, constant[145]
    56'h5000000000a78d,  // 2644  loaded = load folded, 1  +13
    56'h00000000000017,  // 2645  nop  +23
    56'h15820000000740,  // 2646  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2647  f1 = test_negative r1  +2
    56'h08800802000000,  // 2648  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2649  r0 = add r0, loaded
    56'h5400000000a78e,  // 2650  folded = store r0, 1  +14
    56'h00000000000001,  // 2651  nop  +1
    56'h5000000000aac1,  // 2652  loaded = load folded, 14  +1
    56'h00000000000000,  // 2653  nop
    56'h0a800000000000,  // 2654  r0 = move loaded
    56'h21800000002440,  // 2655  r0 = multiply r0, constant[145]
    56'h5000000000a74d,  // 2656  loaded = load folded  +13
    56'h00000000000017,  // 2657  nop  +23
    56'h15820000000740,  // 2658  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2659  f1 = test_negative r1  +2
    56'h08800802000000,  // 2660  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2661  r0 = add r0, loaded
    56'h15820000002480,  // 2662  r1 = subtract r0, constant[146]
    56'h34020020000002,  // 2663  f1 = test_negative r1  +2
    56'h08800802000000,  // 2664  r0 = move f1 ? r0 : r1
    56'h15820000000b00,  // 2665  r1 = subtract r0, constant[44]
    56'h34020020000002,  // 2666  f1 = test_negative r1  +2
    56'h08800802000000,  // 2667  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2668  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2669  f1 = test_negative r1  +2
    56'h08c40802000000,  // 2670  r34 = move f1 ? r0 : r1
    56'h70000800000001,  // 2671  return  +1
    // _publish, exposed: unmasking
    56'h2000004000001a,  // 2672  r0 = multiply r0, r2  +26
    56'h2000084000000b,  // 2673  r0 = multiply r1, r2  +11
    56'h15820000000740,  // 2674  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2675  f1 = test_negative r1  +2
    56'h08800802000000,  // 2676  r0 = move f1 ? r0 : r1
    56'h5400000000af0d,  // 2677  affine0 = store r0  +13
    56'h00000000000007,  // 2678  nop  +7
    56'h15820000000740,  // 2679  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2680  f1 = test_negative r1  +2
    56'h08800802000000,  // 2681  r0 = move f1 ? r0 : r1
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
    56'h0a800000000010,  // 2688  r0 = move loaded  +16
    56'h2802000000001e,  // 2689  r1 = square r0  +30
    56'h10040020000000,  // 2690  r2 = add r0, r1
    56'h20000020000026,  // 2691  r0 = multiply r0, r1  +38
    56'h258000000007de,  // 2692  r0 = multiply_short r0, #39081  +30
    56'h10001000000000,  // 2693  r0 = add r2, r0
    56'h15800000000680,  // 2694  r0 = subtract r0, #1
    56'h2580000000069e,  // 2695  r0 = multiply_short r0, #1  +30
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
    56'h6c00080000a2c1,  // 2770  call scrub  +1
    56'h70001000000001,  // 2771  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000800011601,  // 2772  call begin_hash  +1
    56'h40020000067002,  // 2773  f1 = test_bit is_hedged  +2
    56'h6800000202b641,  // 2774  skip to 2777 unless f1  +1
    56'h58020000000e40,  // 2775  c1 = count 57
    56'h78000920012102,  // 2776  absorb c1, hedge  +2
    56'h440208200000c0,  // 2777  f1 = logic f1, f1, 3
    56'h6800000202b741,  // 2778  skip to 2781 unless f1  +1
    56'h58020000000e40,  // 2779  c1 = count 57
    56'h78000920032c42,  // 2780  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 2781  swap_hash  +2
    56'h6c0018000303c1,  // 2782  call _begin_challenge  +1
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
    56'h6c00080000a2c1,  // 2860  call scrub  +1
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
    56'h00000000000000,  // 2882  nop
    56'h0a8a000000000a,  // 2883  r5 = move loaded  +10
    56'h240e008000000c,  // 2884  r7 = multiply_short r0, r4  +12
    56'h158e3000000740,  // 2885  r7 = subtract r6, constant[29]
    56'h340200e0000002,  // 2886  f1 = test_negative r7  +2
    56'h088c38c2000000,  // 2887  r6 = move f1 ? r6 : r7
    56'h100c40c0000000,  // 2888  r6 = add r8, r6
    56'h540000c00092cd,  // 2889  wide = store r6  +13
    56'h24000860000000,  // 2890  r0 = multiply_short r1, r3
    56'h15903800000740,  // 2891  r8 = subtract r7, constant[29]
    56'h50000000009408,  // 2892  loaded = load wide, 5  +8
    56'h34020100000000,  // 2893  f1 = test_negative r8
    56'h0a8c0000000001,  // 2894  r6 = move loaded  +1
    56'h088e40e2000000,  // 2895  r7 = move f1 ? r7 : r8
    56'h100c30e0000002,  // 2896  r6 = add r6, r7  +2
    56'h240c00a000000c,  // 2897  r6 = multiply_short r0, r5  +12
    56'h158e0000000740,  // 2898  r7 = subtract r0, constant[29]
    56'h340200e0000002,  // 2899  f1 = test_negative r7  +2
    56'h08803802000000,  // 2900  r0 = move f1 ? r0 : r7
    56'h10003000000000,  // 2901  r0 = add r6, r0
    56'h5400000000940a,  // 2902  wide = store r0, 5  +10
    56'h24000880000000,  // 2903  r0 = multiply_short r1, r4
    56'h158e3000000740,  // 2904  r7 = subtract r6, constant[29]
    56'h50000000009545,  // 2905  loaded = load wide, 10  +5
    56'h340200e0000000,  // 2906  f1 = test_negative r7
    56'h0a800000000001,  // 2907  r0 = move loaded  +1
    56'h088c38c2000000,  // 2908  r6 = move f1 ? r6 : r7
    56'h100c00c0000005,  // 2909  r6 = add r0, r6  +5
    56'h2400106000000c,  // 2910  r0 = multiply_short r2, r3  +12
    56'h15860000000740,  // 2911  r3 = subtract r0, constant[29]
    56'h34020060000002,  // 2912  f1 = test_negative r3  +2
    56'h08801802000000,  // 2913  r0 = move f1 ? r0 : r3
    56'h10063000000000,  // 2914  r3 = add r6, r0
    56'h240208a000000b,  // 2915  r1 = multiply_short r1, r5  +11
    56'h15820000000740,  // 2916  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2917  f1 = test_negative r1  +2
    56'h08800802000000,  // 2918  r0 = move f1 ? r0 : r1
    56'h10001800000000,  // 2919  r0 = add r3, r0
    56'h5400000000954a,  // 2920  wide = store r0, 10  +10
    56'h24001080000001,  // 2921  r0 = multiply_short r2, r4  +1
    56'h50000000009685,  // 2922  loaded = load wide, 15  +5
    56'h15860800000740,  // 2923  r3 = subtract r1, constant[29]
    56'h0a800000000000,  // 2924  r0 = move loaded
    56'h34020060000002,  // 2925  f1 = test_negative r3  +2
    56'h08821822000000,  // 2926  r1 = move f1 ? r1 : r3
    56'h10020020000003,  // 2927  r1 = add r0, r1  +3
    56'h240210a000000c,  // 2928  r1 = multiply_short r2, r5  +12
    56'h15840000000740,  // 2929  r2 = subtract r0, constant[29]
    56'h34020040000002,  // 2930  f1 = test_negative r2  +2
    56'h08801002000000,  // 2931  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 2932  r0 = add r1, r0
    56'h54000000009689,  // 2933  wide = store r0, 15  +9
    56'h00000000000001,  // 2934  nop  +1
    56'h500000000097c4,  // 2935  loaded = load wide, 20  +4
    56'h15840800000740,  // 2936  r2 = subtract r1, constant[29]
    56'h0a800000000000,  // 2937  r0 = move loaded
    56'h34020040000002,  // 2938  f1 = test_negative r2  +2
    56'h08821022000000,  // 2939  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2940  r0 = add r0, r1
    56'h540000000097c8,  // 2941  wide = store r0, 20  +8
    56'h00000000000001,  // 2942  nop  +1
    56'h50000000009903   // 2943  loaded = load wide, 25  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h00000000000000,  // 2944  nop
    56'h6c00080002f081,  // 2945  call reduce_wide  +1
    56'h08040000000000,  // 2946  r2 = move r0
    56'h70001000000001,  // 2947  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000008ecd,  // 2948  loaded = load sum1  +13
    56'h00000000000000,  // 2949  nop
    56'h0ac00000000000,  // 2950  r32 = move loaded
    56'h6c000800020581,  // 2951  call bounded  +1
    56'h08040420000000,  // 2952  r2 = move r33
    56'h500000000080cd,  // 2953  loaded = load nonce1  +13
    56'h00000000000000,  // 2954  nop
    56'h0ac00000000000,  // 2955  r32 = move loaded
    56'h6c000800020581,  // 2956  call bounded  +1
    56'h10001420000000,  // 2957  r0 = add r2, r33
    56'h15820000000800,  // 2958  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2959  f1 = test_negative r1  +2
    56'h08800802000000,  // 2960  r0 = move f1 ? r0 : r1
    56'h54000000002fce,  // 2961  result1 = store r0  +14
    56'h00000000000001,  // 2962  nop  +1
    56'h50000000002fcd,  // 2963  loaded = load result1  +13
    56'h00000000000000,  // 2964  nop
    56'h0a800000000000,  // 2965  r0 = move loaded
    56'h54000000005f0d,  // 2966  witness = store r0  +13
    56'h50000000003340,  // 2967  loaded = load result1, 14
    56'h00000000000000,  // 2968  nop
    56'h0a800000000000,  // 2969  r0 = move loaded
    56'h54000000006280,  // 2970  witness = store r0, 14
    56'h00000000000001,  // 2971  nop  +1
    56'h50000000008ecd,  // 2972  loaded = load sum1  +13
    56'h00000000000000,  // 2973  nop
    56'h0ac00000000000,  // 2974  r32 = move loaded
    56'h6c000800020581,  // 2975  call bounded  +1
    56'h08040420000000,  // 2976  r2 = move r33
    56'h500000000080cd,  // 2977  loaded = load nonce1  +13
    56'h00000000000000,  // 2978  nop
    56'h0ac00000000000,  // 2979  r32 = move loaded
    56'h6c000800020581,  // 2980  call bounded  +1
    56'h10001420000000,  // 2981  r0 = add r2, r33
    56'h15820000000800,  // 2982  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2983  f1 = test_negative r1  +2
    56'h08800802000000,  // 2984  r0 = move f1 ? r0 : r1
    56'h54000000002fce,  // 2985  result1 = store r0  +14
    56'h00000000000001,  // 2986  nop  +1
    56'h50000000002fcd,  // 2987  loaded = load result1  +13
    56'h00000000000000,  // 2988  nop
    56'h0a800000000000,  // 2989  r0 = move loaded
    56'h50000000005f0d,  // 2990  loaded = load witness  +13
    56'h00000000000000,  // 2991  nop
    56'h16800000000000,  // 2992  r0 = subtract r0, loaded
    56'h38020000000002,  // 2993  f1 = test_zero r0  +2
    56'h44020820000300,  // 2994  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2995  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2996  report f1, 15
    56'h50000000003340,  // 2997  loaded = load result1, 14
    56'h00000000000000,  // 2998  nop
    56'h0a800000000000,  // 2999  r0 = move loaded
    56'h50000000006280,  // 3000  loaded = load witness, 14
    56'h00000000000000,  // 3001  nop
    56'h16800000000000,  // 3002  r0 = subtract r0, loaded
    56'h38020000000002,  // 3003  f1 = test_zero r0  +2
    56'h44020820000300,  // 3004  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3005  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3006  report f1, 15
    56'h74000060000040   // 3007  report 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h6c00080000a2c1,  // 3008  call scrub  +1
    56'h70001000000001,  // 3009  return  +1
    // reduce_wide
    56'h50000000009885,  // 3010  loaded = load wide, 23  +5
    56'h00000000000000,  // 3011  nop
    56'h0a800000000000,  // 3012  r0 = move loaded
    56'h21800000002440,  // 3013  r0 = multiply r0, constant[145]
    56'h5000000000950d,  // 3014  loaded = load wide, 9  +13
    56'h00000000000017,  // 3015  nop  +23
    56'h15820000000740,  // 3016  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3017  f2 = test_negative r1  +2
    56'h08800804000000,  // 3018  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 3019  r0 = add r0, loaded
    56'h5400000000950e,  // 3020  wide = store r0, 9  +14
    56'h00000000000001,  // 3021  nop  +1
    56'h50000000009745,  // 3022  loaded = load wide, 18  +5
    56'h00000000000000,  // 3023  nop
    56'h0a800000000000,  // 3024  r0 = move loaded
    56'h21800000002440,  // 3025  r0 = multiply r0, constant[145]
    56'h500000000093cd,  // 3026  loaded = load wide, 4  +13
    56'h00000000000017,  // 3027  nop  +23
    56'h15820000000740,  // 3028  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3029  f2 = test_negative r1  +2
    56'h08800804000000,  // 3030  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 3031  r0 = add r0, loaded
    56'h540000000093ce,  // 3032  wide = store r0, 4  +14
    56'h00000000000001,  // 3033  nop  +1
    56'h50000000009644,  // 3034  loaded = load wide, 14  +4
    56'h00000000000000,  // 3035  nop
    56'h0a800000000000,  // 3036  r0 = move loaded
    56'h21800000002440,  // 3037  r0 = multiply r0, constant[145]
    56'h500000000092cd,  // 3038  loaded = load wide  +13
    56'h00000000000017,  // 3039  nop  +23
    56'h15820000000740,  // 3040  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3041  f2 = test_negative r1  +2
    56'h08800804000000,  // 3042  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 3043  r0 = add r0, loaded
    56'h15820000002480,  // 3044  r1 = subtract r0, constant[146]
    56'h34040020000002,  // 3045  f2 = test_negative r1  +2
    56'h08800804000000,  // 3046  r0 = move f2 ? r0 : r1
    56'h15820000000b00,  // 3047  r1 = subtract r0, constant[44]
    56'h34040020000002,  // 3048  f2 = test_negative r1  +2
    56'h08800804000000,  // 3049  r0 = move f2 ? r0 : r1
    56'h15820000000800,  // 3050  r1 = subtract r0, constant[32]
    56'h34040020000002,  // 3051  f2 = test_negative r1  +2
    56'h08800804000000,  // 3052  r0 = move f2 ? r0 : r1
    56'h70000800000001,  // 3053  return  +1
    // doubled
    56'h28034500000000,  // 3054  r1 = square r40
    56'h14094540000010,  // 3055  r4 = subtract r40, r42  +16
    56'h28055540000011,  // 3056  r2 = square r42  +17
    56'h28034d2000000c,  // 3057  r1 = square r41  +12
    56'h10060840000000,  // 3058  r3 = add r1, r2
    56'h14040840000003,  // 3059  r2 = subtract r1, r2  +3
    56'h2802208000000c,  // 3060  r1 = square r4  +12
    56'h10020820000000,  // 3061  r1 = add r1, r1
    56'h14081820000010,  // 3062  r4 = subtract r3, r1  +16
    56'h14021820000000,  // 3063  r1 = subtract r3, r1
    56'h2042202000001a,  // 3064  r33 = multiply r4, r1  +26
    56'h2044184000001a,  // 3065  r34 = multiply r3, r2  +26
    56'h2046206000001a,  // 3066  r35 = multiply r4, r3  +26
    56'h20480840000026,  // 3067  r36 = multiply r1, r2  +38
    56'h70000800000001,  // 3068  return  +1
    // _sum
    56'h258f98000007c0,  // 3069  r7 = multiply_short r51, #39081
    56'h102e39e0000000,  // 3070  r23 = add r7, r15
    56'h103f8620000010   // 3071  r31 = add r48, r49  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [1175:0] Instructions48 = {
    56'h201e3e0000001a,  // 3072  r15 = multiply r7, r48  +26
    56'h202e7e2000001a,  // 3073  r23 = multiply r15, r49  +26
    56'h203ebbe000000b,  // 3074  r31 = multiply r23, r31  +11
    56'h144ab9e000000e,  // 3075  r37 = subtract r23, r15  +14
    56'h200f764000000b,  // 3076  r7 = multiply r46, r50  +11
    56'h141ef9e0000000,  // 3077  r15 = subtract r31, r15
    56'h141e7ae000000d,  // 3078  r15 = subtract r15, r23  +13
    56'h202f78e0000026,  // 3079  r23 = multiply r47, r7  +38
    56'h103e3ae0000000,  // 3080  r31 = add r7, r23
    56'h140e3ae0000000,  // 3081  r7 = subtract r7, r23
    56'h202e7be000001a,  // 3082  r23 = multiply r15, r31  +26
    56'h203e3ca000001a,  // 3083  r31 = multiply r7, r37  +26
    56'h204af8e000001a,  // 3084  r37 = multiply r31, r7  +26
    56'h204c7ca0000026,  // 3085  r38 = multiply r15, r37  +38
    56'h70000800000001,  // 3086  return  +1
    // _begin_challenge
    56'h6c000800011601,  // 3087  call begin_hash  +1
    56'h58020000000e40,  // 3088  c1 = count 57
    56'h7800092000b002,  // 3089  absorb c1, result0  +2
    56'h58020000000e40,  // 3090  c1 = count 57
    56'h78000920035702,  // 3091  absorb c1, own_public  +2
    56'h70001800000001   // 3092  return  +1
  };
  karat_rom_page #(.Width(56), .Words(21), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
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
