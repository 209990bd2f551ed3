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
    56'h6c000000008fc1,  //   13  call keygen  +1
    56'h7c000000000001,  //   14  halt  +1
    // ed448_sign
    56'h58020000000500,  //   15  c1 = count 20
    56'h78000a2000002c,  //   16  random = seed c1  +44
    56'h6c00080000a1c1,  //   17  call scrub  +1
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
    56'h6c00000000bbc1,  //   29  call _sign  +1
    56'h7c000000000001,  //   30  halt  +1
    // ed448_verify
    56'h740000000001c0,  //   31  report 7
    56'h6c000800010441,  //   32  call prepare  +1
    56'h6c000800011501,  //   33  call begin_hash  +1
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
    56'h6c000000011801,  //   71  call decide  +1
    56'h44021000000300,  //   72  f1 = logic f2, 12
    56'h6c000000011801,  //   73  call decide  +1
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
    56'h6c00080000a1c1,  //   84  call scrub  +1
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
    56'h6c00000000bbc1,  //  114  call _sign  +1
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
    56'h6c000000008fc1,  //  172  call keygen  +1
    56'h50000000002c0d,  //  173  loaded = load result0  +13
    56'h00000000000000,  //  174  nop
    56'h0a800000000000,  //  175  r0 = move loaded
    56'h5400000000500d,  //  176  first_result0 = store r0  +13
    56'h50000000002f80,  //  177  loaded = load result0, 14
    56'h00000000000000,  //  178  nop
    56'h0a800000000000,  //  179  r0 = move loaded
    56'h54000000005380,  //  180  first_result0 = store r0, 14
    56'h00000000000001,  //  181  nop  +1
    56'h6c000000008fc1,  //  182  call keygen  +1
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
    56'h6c000000019301,  //  221  call clear_working_values  +1
    56'h74000000000140,  //  222  report 5
    56'h7c000000000001,  //  223  halt  +1
    // zeroize
    56'h6c000000019301,  //  224  call clear_working_values  +1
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
    56'h6c00080000a1c1,  //  262  call scrub  +1
    56'h6c00080001bb81,  //  263  call has_small_order  +1
    56'h44021000000300,  //  264  f1 = logic f2, 12
    56'h6c00080001bb81,  //  265  call has_small_order  +1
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
    56'h6c00080001be81,  //  297  call root_power  +1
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
    56'h6c00080001cec1,  //  355  call _multiple_of_order  +1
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
    56'h6c00080001cec1,  //  366  call _multiple_of_order  +1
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
    56'h6c00080001ddc1,  //  482  call times_cofactor  +1
    56'h081a0000000000,  //  483  r13 = move r0
    56'h081c0020000000,  //  484  r14 = move r1
    56'h099e0000000600,  //  485  r15 = move #0
    56'h6c00080001e281,  //  486  call inverse  +1
    56'h08040040000000,  //  487  r2 = move r2
    56'h088611e2000000,  //  488  r3 = move f1 ? r15 : r2
    56'h25844000000681,  //  489  r2 = multiply_short r8, #1  +1
    56'h258c3000000680,  //  490  r6 = multiply_short r6, #1
    56'h500000000053cd,  //  491  loaded = load ladder_u  +13
    56'h201c1160000000,  //  492  r14 = multiply r2, r11
    56'h0a900000000001,  //  493  r8 = move loaded  +1
    56'h201e3180000002,  //  494  r15 = multiply r6, r12  +2
    56'h20221180000002,  //  495  r17 = multiply r2, r12  +2
    56'h201e3160000000,  //  496  r15 = multiply r6, r11
    56'h102071e0000001,  //  497  r16 = add r14, r15  +1
    56'h202071e0000000,  //  498  r16 = multiply r14, r15
    56'h141c71e0000001,  //  499  r14 = subtract r14, r15  +1
    56'h102489e0000000,  //  500  r18 = add r17, r15
    56'h201e8240000001,  //  501  r15 = multiply r16, r18  +1
    56'h259c8000000780,  //  502  r14 = multiply_short r16, #312652
    56'h141e89e0000000,  //  503  r15 = subtract r17, r15
    56'h281e79e0000001,  //  504  r15 = square r15  +1
    56'h281e71c0000001,  //  505  r15 = square r14  +1
    56'h101c79c0000001,  //  506  r14 = add r15, r14  +1
    56'h20207900000002,  //  507  r16 = multiply r15, r8  +2
    56'h25901000000682,  //  508  r8 = multiply_short r2, #1  +2
    56'h142081c0000000,  //  509  r16 = subtract r16, r14
    56'h141c81c0000000,  //  510  r14 = subtract r16, r14
    56'h20207100000000   //  511  r16 = multiply r14, r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h159c4000000740,  //  512  r14 = subtract r8, constant[29]
    56'h340401c0000001,  //  513  f2 = test_negative r14  +1
    56'h25903000000681,  //  514  r8 = multiply_short r6, #1  +1
    56'h101e81e0000000,  //  515  r15 = add r16, r15
    56'h259e7800000680,  //  516  r15 = multiply_short r15, #1
    56'h08907104000000,  //  517  r8 = move f2 ? r8 : r14
    56'h38040100000000,  //  518  f2 = test_zero r8
    56'h159c4000000740,  //  519  r14 = subtract r8, constant[29]
    56'h340601c0000001,  //  520  f3 = test_negative r14  +1
    56'h15a07800000740,  //  521  r16 = subtract r15, constant[29]
    56'h34060200000000,  //  522  f3 = test_negative r16
    56'h08907106000000,  //  523  r8 = move f3 ? r8 : r14
    56'h38060100000000,  //  524  f3 = test_zero r8
    56'h089081e6000000,  //  525  r8 = move f3 ? r15 : r16
    56'h38040100000000,  //  526  f2 = test_zero r8
    56'h44041060000200,  //  527  f2 = logic f2, f3, 8
    56'h440610400000c0,  //  528  f3 = logic f2, f2, 3
    56'h44041060000200,  //  529  f2 = logic f2, f3, 8
    56'h25905800000681,  //  530  r8 = multiply_short r11, #1  +1
    56'h25986000000683,  //  531  r12 = multiply_short r12, #1  +3
    56'h15964000000740,  //  532  r11 = subtract r8, constant[29]
    56'h34060160000000,  //  533  f3 = test_negative r11
    56'h159c6000000740,  //  534  r14 = subtract r12, constant[29]
    56'h340601c0000000,  //  535  f3 = test_negative r14
    56'h08905906000000,  //  536  r8 = move f3 ? r8 : r11
    56'h38060100000000,  //  537  f3 = test_zero r8
    56'h08907186000000,  //  538  r8 = move f3 ? r12 : r14
    56'h38080100000000,  //  539  f4 = test_zero r8
    56'h259020000007c1,  //  540  r8 = multiply_short r4, #39081  +1
    56'h44061880000200,  //  541  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  542  f3 = logic f3, f3, 3
    56'h44041060000200,  //  543  f2 = logic f2, f3, 8
    56'h500000000053cd,  //  544  loaded = load ladder_u  +13
    56'h140a40a0000000,  //  545  r5 = subtract r8, r5
    56'h0a900000000000,  //  546  r8 = move loaded
    56'h24084080000001,  //  547  r4 = multiply_short r8, r4  +1
    56'h25882800000683,  //  548  r4 = multiply_short r5, #1  +3
    56'h140820e0000000,  //  549  r4 = subtract r4, r7
    56'h258e2000000680,  //  550  r7 = multiply_short r4, #1
    56'h158a2000000740,  //  551  r5 = subtract r4, constant[29]
    56'h340600a0000003,  //  552  f3 = test_negative r5  +3
    56'h15903800000740,  //  553  r8 = subtract r7, constant[29]
    56'h34060100000000,  //  554  f3 = test_negative r8
    56'h08882886000000,  //  555  r4 = move f3 ? r4 : r5
    56'h38060080000000,  //  556  f3 = test_zero r4
    56'h088840e6000000,  //  557  r4 = move f3 ? r7 : r8
    56'h38080080000002,  //  558  f4 = test_zero r4  +2
    56'h44062060000200,  //  559  f3 = logic f4, f3, 8
    56'h44041060000200,  //  560  f2 = logic f2, f3, 8
    56'h44041040000300,  //  561  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  562  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  563  report f2, 15
    56'h08120040000000,  //  564  r9 = move r2
    56'h081400c0000000,  //  565  r10 = move r6
    56'h6c00080001ddc1,  //  566  call times_cofactor  +1
    56'h08000000000000,  //  567  r0 = move r0
    56'h08020020000000,  //  568  r1 = move r1
    56'h09840000000600,  //  569  r2 = move #0
    56'h08820842000000,  //  570  r1 = move f1 ? r2 : r1
    56'h080401a0000000,  //  571  r2 = move r13
    56'h08060060000000,  //  572  r3 = move r3
    56'h6c00100001e641,  //  573  call _release  +1
    56'h70000000000001,  //  574  return  +1
    // keygen
    56'h58020000000500   //  575  c1 = count 20
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h78000a2000002c,  //  576  random = seed c1  +44
    56'h6c00080000a1c1,  //  577  call scrub  +1
    56'h58020000000f00,  //  578  c1 = count 60
    56'h78000b00030002,  //  579  key = refresh c1  +2
    56'h6c00100001f041,  //  580  call _expand  +1
    56'h6c00100001fd81,  //  581  call _share_key  +1
    56'h58020000000800,  //  582  c1 = count 32
    56'h78000a00015d02,  //  583  factor = entropy c1  +2
    56'h5000000000678d,  //  584  loaded = load key0  +13
    56'h00000000000000,  //  585  nop
    56'h0ac00000000000,  //  586  r32 = move loaded
    56'h6c000800020641,  //  587  call bounded  +1
    56'h08060420000000,  //  588  r3 = move r33
    56'h6c000800020801,  //  589  call _multiple_of_order  +1
    56'h5000000000594d,  //  590  loaded = load blinded  +13
    56'h00000000000000,  //  591  nop
    56'h0a800000000000,  //  592  r0 = move loaded
    56'h54000000005f0d,  //  593  witness = store r0  +13
    56'h50000000005cc8,  //  594  loaded = load blinded, 14  +8
    56'h00000000000000,  //  595  nop
    56'h0a800000000000,  //  596  r0 = move loaded
    56'h54000000006288,  //  597  witness = store r0, 14  +8
    56'h00000000000001,  //  598  nop  +1
    56'h5000000000678d,  //  599  loaded = load key0  +13
    56'h00000000000000,  //  600  nop
    56'h0ac00000000000,  //  601  r32 = move loaded
    56'h6c000800020641,  //  602  call bounded  +1
    56'h08060420000000,  //  603  r3 = move r33
    56'h6c000800020801,  //  604  call _multiple_of_order  +1
    56'h5000000000594d,  //  605  loaded = load blinded  +13
    56'h00000000000000,  //  606  nop
    56'h0a800000000000,  //  607  r0 = move loaded
    56'h50000000005f0d,  //  608  loaded = load witness  +13
    56'h00000000000000,  //  609  nop
    56'h16800000000000,  //  610  r0 = subtract r0, loaded
    56'h38020000000002,  //  611  f1 = test_zero r0  +2
    56'h44020820000300,  //  612  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  613  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  614  report f1, 15
    56'h50000000005cc8,  //  615  loaded = load blinded, 14  +8
    56'h00000000000000,  //  616  nop
    56'h0a800000000000,  //  617  r0 = move loaded
    56'h50000000006288,  //  618  loaded = load witness, 14  +8
    56'h00000000000000,  //  619  nop
    56'h16800000000000,  //  620  r0 = subtract r0, loaded
    56'h38020000000002,  //  621  f1 = test_zero r0  +2
    56'h44020820000300,  //  622  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  623  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  624  report f1, 15
    56'h6c00080000a1c1,  //  625  call scrub  +1
    56'h50000000006b0d,  //  626  loaded = load key1  +13
    56'h00000000000000,  //  627  nop
    56'h0a800000000000,  //  628  r0 = move loaded
    56'h54000000006e8d,  //  629  addend = store r0  +13
    56'h00000000000001,  //  630  nop  +1
    56'h50000000006b0d,  //  631  loaded = load key1  +13
    56'h00000000000000,  //  632  nop
    56'h0a800000000000,  //  633  r0 = move loaded
    56'h50000000006e8d,  //  634  loaded = load addend  +13
    56'h00000000000000,  //  635  nop
    56'h16800000000000,  //  636  r0 = subtract r0, loaded
    56'h38020000000002,  //  637  f1 = test_zero r0  +2
    56'h44020820000300,  //  638  f1 = logic f1, f1, 12
    56'h440208200000c0   //  639  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h740000020003c0,  //  640  report f1, 15
    56'h6c001000021581,  //  641  call _finish_multiple  +1
    56'h08000000000000,  //  642  r0 = move r0
    56'h08020020000000,  //  643  r1 = move r1
    56'h08040040000000,  //  644  r2 = move r2
    56'h6c001800026d01,  //  645  call _release_key  +1
    56'h70000000000001,  //  646  return  +1
    // scrub
    56'h09800000000600,  //  647  r0 = move #0
    56'h09820000000600,  //  648  r1 = move #0
    56'h09840000000600,  //  649  r2 = move #0
    56'h09860000000600,  //  650  r3 = move #0
    56'h09880000000600,  //  651  r4 = move #0
    56'h098a0000000600,  //  652  r5 = move #0
    56'h098c0000000600,  //  653  r6 = move #0
    56'h098e0000000600,  //  654  r7 = move #0
    56'h09900000000600,  //  655  r8 = move #0
    56'h09920000000600,  //  656  r9 = move #0
    56'h09940000000600,  //  657  r10 = move #0
    56'h09960000000600,  //  658  r11 = move #0
    56'h09980000000600,  //  659  r12 = move #0
    56'h099a0000000600,  //  660  r13 = move #0
    56'h099c0000000600,  //  661  r14 = move #0
    56'h099e0000000600,  //  662  r15 = move #0
    56'h09a00000000600,  //  663  r16 = move #0
    56'h09a20000000600,  //  664  r17 = move #0
    56'h09a40000000600,  //  665  r18 = move #0
    56'h09a60000000600,  //  666  r19 = move #0
    56'h09a80000000600,  //  667  r20 = move #0
    56'h09aa0000000600,  //  668  r21 = move #0
    56'h09ac0000000600,  //  669  r22 = move #0
    56'h09ae0000000600,  //  670  r23 = move #0
    56'h09b00000000600,  //  671  r24 = move #0
    56'h09b20000000600,  //  672  r25 = move #0
    56'h09b40000000600,  //  673  r26 = move #0
    56'h09b60000000600,  //  674  r27 = move #0
    56'h09b80000000600,  //  675  r28 = move #0
    56'h09ba0000000600,  //  676  r29 = move #0
    56'h09bc0000000600,  //  677  r30 = move #0
    56'h09be0000000600,  //  678  r31 = move #0
    56'h09c00000000600,  //  679  r32 = move #0
    56'h09c20000000600,  //  680  r33 = move #0
    56'h09c40000000600,  //  681  r34 = move #0
    56'h09c60000000600,  //  682  r35 = move #0
    56'h09c80000000600,  //  683  r36 = move #0
    56'h09ca0000000600,  //  684  r37 = move #0
    56'h09cc0000000600,  //  685  r38 = move #0
    56'h09ce0000000600,  //  686  r39 = move #0
    56'h09d00000000600,  //  687  r40 = move #0
    56'h09d20000000600,  //  688  r41 = move #0
    56'h09d40000000600,  //  689  r42 = move #0
    56'h09d60000000600,  //  690  r43 = move #0
    56'h09d80000000600,  //  691  r44 = move #0
    56'h09da0000000600,  //  692  r45 = move #0
    56'h09dc0000000600,  //  693  r46 = move #0
    56'h09de0000000600,  //  694  r47 = move #0
    56'h09e00000000600,  //  695  r48 = move #0
    56'h09e20000000600,  //  696  r49 = move #0
    56'h09e40000000600,  //  697  r50 = move #0
    56'h09e60000000600,  //  698  r51 = move #0
    56'h09e80000000600,  //  699  r52 = move #0
    56'h09ea0000000600,  //  700  r53 = move #0
    56'h09ec0000000600,  //  701  r54 = move #0
    56'h09ee0000000600,  //  702  r55 = move #0
    56'h09f00000000600   //  703  r56 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h09f20000000600,  //  704  r57 = move #0
    56'h09f40000000600,  //  705  r58 = move #0
    56'h09f60000000600,  //  706  r59 = move #0
    56'h09f80000000600,  //  707  r60 = move #0
    56'h09fa0000000600,  //  708  r61 = move #0
    56'h09fc0000000600,  //  709  r62 = move #0
    56'h09fe0000000600,  //  710  r63 = move #0
    56'h44020000000000,  //  711  f1 = logic
    56'h44040000000000,  //  712  f2 = logic
    56'h44060000000000,  //  713  f3 = logic
    56'h44080000000000,  //  714  f4 = logic
    56'h440a0000000000,  //  715  f5 = logic
    56'h440c0000000000,  //  716  f6 = logic
    56'h440e0000000000,  //  717  f7 = logic
    56'h44100000000000,  //  718  f8 = logic
    56'h44120000000000,  //  719  f9 = logic
    56'h44140000000000,  //  720  f10 = logic
    56'h44160000000000,  //  721  f11 = logic
    56'h44180000000000,  //  722  f12 = logic
    56'h441a0000000000,  //  723  f13 = logic
    56'h441c0000000000,  //  724  f14 = logic
    56'h441e0000000000,  //  725  f15 = logic
    56'h48000000000000,  //  726  index = start_index
    56'h54000000005f0e,  //  727  witness = store r0  +14
    56'ha0020000000000,  //  728  r1 = inverse_low
    56'h540000000062ce,  //  729  witness = store r0, 15  +14
    56'h00000000000000,  //  730  nop
    56'h54000000006683,  //  731  witness = store r0, 30  +3
    56'h540000000092ce,  //  732  wide = store r0  +14
    56'h50000000005f00,  //  733  loaded = load witness
    56'h5400000000968d,  //  734  wide = store r0, 15  +13
    56'h5400000000a74e,  //  735  folded = store r0  +14
    56'h00000000000000,  //  736  nop
    56'h5400000000ab0e,  //  737  folded = store r0, 15  +14
    56'h00000000000000,  //  738  nop
    56'h5400000000aec0,  //  739  folded = store r0, 30
    56'h5400000000b80e,  //  740  factors = store r0  +14
    56'h00000000000000,  //  741  nop
    56'h5400000000bbcc,  //  742  factors = store r0, 15  +12
    56'h00000000000006,  //  743  nop  +6
    56'h9c000000000000,  //  744  divider = invert r0
    56'ha0020000000000,  //  745  r1 = inverse_low divider
    56'h20020000000001,  //  746  r1 = multiply r0, r0  +1
    56'h24020000000001,  //  747  r1 = multiply_short r0, r0  +1
    56'h28020000000005,  //  748  r1 = square r0  +5
    56'h09820000000606,  //  749  r1 = move #0  +6
    56'h70000800000001,  //  750  return  +1
    // _sign
    56'h6c000800010441,  //  751  call prepare  +1
    56'h6c001000027a81,  //  752  call _hash_nonce  +1
    56'h6c0008000286c1,  //  753  call _draw_mask  +1
    56'h6c000800028b81,  //  754  call _masked_residue  +1
    56'h09800000000800,  //  755  r0 = move constant[32]
    56'h14000440000000,  //  756  r0 = subtract r0, r34
    56'h5400000000758d,  //  757  nonce0 = store r0  +13
    56'h00000000000001,  //  758  nop  +1
    56'h6c000800028b81,  //  759  call _masked_residue  +1
    56'h09800000000800,  //  760  r0 = move constant[32]
    56'h14000440000000,  //  761  r0 = subtract r0, r34
    56'h5000000000758d,  //  762  loaded = load nonce0  +13
    56'h00000000000000,  //  763  nop
    56'h16800000000000,  //  764  r0 = subtract r0, loaded
    56'h38020000000002,  //  765  f1 = test_zero r0  +2
    56'h44020820000300,  //  766  f1 = logic f1, f1, 12
    56'h440208200000c0   //  767  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h740000020003c0,  //  768  report f1, 15
    56'h6c00080000a1c1,  //  769  call scrub  +1
    56'h58020000001f00,  //  770  c1 = count 124
    56'h78000b4001e402,  //  771  masked = add_shares c1  +2
    56'h6c000800028b81,  //  772  call _masked_residue  +1
    56'h540004400080cd,  //  773  nonce1 = store r34  +13
    56'h00000000000001,  //  774  nop  +1
    56'h6c000800028b81,  //  775  call _masked_residue  +1
    56'h08000440000000,  //  776  r0 = move r34
    56'h500000000080cd,  //  777  loaded = load nonce1  +13
    56'h00000000000000,  //  778  nop
    56'h16800000000000,  //  779  r0 = subtract r0, loaded
    56'h38020000000002,  //  780  f1 = test_zero r0  +2
    56'h44020820000300,  //  781  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  782  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  783  report f1, 15
    56'h6c00080000a1c1,  //  784  call scrub  +1
    56'h58020000000800,  //  785  c1 = count 32
    56'h78000a00015d02,  //  786  factor = entropy c1  +2
    56'h5000000000758d,  //  787  loaded = load nonce0  +13
    56'h00000000000000,  //  788  nop
    56'h0ac00000000000,  //  789  r32 = move loaded
    56'h6c000800020641,  //  790  call bounded  +1
    56'h08060420000000,  //  791  r3 = move r33
    56'h6c000800020801,  //  792  call _multiple_of_order  +1
    56'h5000000000594d,  //  793  loaded = load blinded  +13
    56'h00000000000000,  //  794  nop
    56'h0a800000000000,  //  795  r0 = move loaded
    56'h54000000005f0d,  //  796  witness = store r0  +13
    56'h50000000005cc8,  //  797  loaded = load blinded, 14  +8
    56'h00000000000000,  //  798  nop
    56'h0a800000000000,  //  799  r0 = move loaded
    56'h54000000006288,  //  800  witness = store r0, 14  +8
    56'h00000000000001,  //  801  nop  +1
    56'h5000000000758d,  //  802  loaded = load nonce0  +13
    56'h00000000000000,  //  803  nop
    56'h0ac00000000000,  //  804  r32 = move loaded
    56'h6c000800020641,  //  805  call bounded  +1
    56'h08060420000000,  //  806  r3 = move r33
    56'h6c000800020801,  //  807  call _multiple_of_order  +1
    56'h5000000000594d,  //  808  loaded = load blinded  +13
    56'h00000000000000,  //  809  nop
    56'h0a800000000000,  //  810  r0 = move loaded
    56'h50000000005f0d,  //  811  loaded = load witness  +13
    56'h00000000000000,  //  812  nop
    56'h16800000000000,  //  813  r0 = subtract r0, loaded
    56'h38020000000002,  //  814  f1 = test_zero r0  +2
    56'h44020820000300,  //  815  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  816  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  817  report f1, 15
    56'h50000000005cc8,  //  818  loaded = load blinded, 14  +8
    56'h00000000000000,  //  819  nop
    56'h0a800000000000,  //  820  r0 = move loaded
    56'h50000000006288,  //  821  loaded = load witness, 14  +8
    56'h00000000000000,  //  822  nop
    56'h16800000000000,  //  823  r0 = subtract r0, loaded
    56'h38020000000002,  //  824  f1 = test_zero r0  +2
    56'h44020820000300,  //  825  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  826  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  827  report f1, 15
    56'h6c00080000a1c1,  //  828  call scrub  +1
    56'h500000000080cd,  //  829  loaded = load nonce1  +13
    56'h00000000000000,  //  830  nop
    56'h0a800000000000   //  831  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h54000000006e8d,  //  832  addend = store r0  +13
    56'h00000000000001,  //  833  nop  +1
    56'h500000000080cd,  //  834  loaded = load nonce1  +13
    56'h00000000000000,  //  835  nop
    56'h0a800000000000,  //  836  r0 = move loaded
    56'h50000000006e8d,  //  837  loaded = load addend  +13
    56'h00000000000000,  //  838  nop
    56'h16800000000000,  //  839  r0 = subtract r0, loaded
    56'h38020000000002,  //  840  f1 = test_zero r0  +2
    56'h44020820000300,  //  841  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  842  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  843  report f1, 15
    56'h6c001000021581,  //  844  call _finish_multiple  +1
    56'h08000000000000,  //  845  r0 = move r0
    56'h08020020000000,  //  846  r1 = move r1
    56'h08040040000000,  //  847  r2 = move r2
    56'h6c001000029cc1,  //  848  call _publish  +1
    56'h6c00100002b581,  //  849  call _hash_challenge  +1
    56'h6c0008000286c1,  //  850  call _draw_mask  +1
    56'h6c000800028b81,  //  851  call _masked_residue  +1
    56'h09800000000800,  //  852  r0 = move constant[32]
    56'h14000440000000,  //  853  r0 = subtract r0, r34
    56'h5400000000844d,  //  854  challenge0 = store r0  +13
    56'h00000000000001,  //  855  nop  +1
    56'h6c000800028b81,  //  856  call _masked_residue  +1
    56'h09800000000800,  //  857  r0 = move constant[32]
    56'h14000440000000,  //  858  r0 = subtract r0, r34
    56'h5000000000844d,  //  859  loaded = load challenge0  +13
    56'h00000000000000,  //  860  nop
    56'h16800000000000,  //  861  r0 = subtract r0, loaded
    56'h38020000000002,  //  862  f1 = test_zero r0  +2
    56'h44020820000300,  //  863  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  864  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  865  report f1, 15
    56'h6c00080000a1c1,  //  866  call scrub  +1
    56'h58020000001f00,  //  867  c1 = count 124
    56'h78000b4001e402,  //  868  masked = add_shares c1  +2
    56'h6c000800028b81,  //  869  call _masked_residue  +1
    56'h540004400087cd,  //  870  challenge1 = store r34  +13
    56'h00000000000001,  //  871  nop  +1
    56'h6c000800028b81,  //  872  call _masked_residue  +1
    56'h08000440000000,  //  873  r0 = move r34
    56'h500000000087cd,  //  874  loaded = load challenge1  +13
    56'h00000000000000,  //  875  nop
    56'h16800000000000,  //  876  r0 = subtract r0, loaded
    56'h38020000000002,  //  877  f1 = test_zero r0  +2
    56'h44020820000300,  //  878  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  879  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  880  report f1, 15
    56'h6c00080000a1c1,  //  881  call scrub  +1
    56'h6c00100001fd81,  //  882  call _share_key  +1
    56'h5000000000844d,  //  883  loaded = load challenge0  +13
    56'h00000000000000,  //  884  nop
    56'h0a840000000000,  //  885  r2 = move loaded
    56'h5000000000678d,  //  886  loaded = load key0  +13
    56'h00000000000000,  //  887  nop
    56'h0a860000000000,  //  888  r3 = move loaded
    56'h5000000000758d,  //  889  loaded = load nonce0  +13
    56'h00000000000000,  //  890  nop
    56'h0ac00000000000,  //  891  r32 = move loaded
    56'h6c000800020641,  //  892  call bounded  +1
    56'h08100420000000,  //  893  r8 = move r33
    56'h08080040000000,  //  894  r4 = move r2
    56'h08060060000000   //  895  r3 = move r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h6c00100002cc01,  //  896  call multiply_add  +1
    56'h54000040008b4d,  //  897  sum0 = store r2  +13
    56'h00000000000001,  //  898  nop  +1
    56'h5000000000844d,  //  899  loaded = load challenge0  +13
    56'h00000000000000,  //  900  nop
    56'h0a8a0000000000,  //  901  r5 = move loaded
    56'h5000000000678d,  //  902  loaded = load key0  +13
    56'h00000000000000,  //  903  nop
    56'h0a8c0000000000,  //  904  r6 = move loaded
    56'h5000000000758d,  //  905  loaded = load nonce0  +13
    56'h00000000000000,  //  906  nop
    56'h0ac00000000000,  //  907  r32 = move loaded
    56'h6c000800020641,  //  908  call bounded  +1
    56'h08100420000000,  //  909  r8 = move r33
    56'h080800a0000000,  //  910  r4 = move r5
    56'h080600c0000000,  //  911  r3 = move r6
    56'h6c00100002cc01,  //  912  call multiply_add  +1
    56'h08000040000000,  //  913  r0 = move r2
    56'h50000000008b4d,  //  914  loaded = load sum0  +13
    56'h00000000000000,  //  915  nop
    56'h16800000000000,  //  916  r0 = subtract r0, loaded
    56'h38020000000002,  //  917  f1 = test_zero r0  +2
    56'h44020820000300,  //  918  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  919  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  920  report f1, 15
    56'h6c00080000a1c1,  //  921  call scrub  +1
    56'h5000000000844d,  //  922  loaded = load challenge0  +13
    56'h00000000000000,  //  923  nop
    56'h0a8a0000000000,  //  924  r5 = move loaded
    56'h50000000006b0d,  //  925  loaded = load key1  +13
    56'h00000000000000,  //  926  nop
    56'h0a8c0000000000,  //  927  r6 = move loaded
    56'h50000000008b4d,  //  928  loaded = load sum0  +13
    56'h00000000000000,  //  929  nop
    56'h0ac00000000000,  //  930  r32 = move loaded
    56'h6c000800020641,  //  931  call bounded  +1
    56'h08100420000000,  //  932  r8 = move r33
    56'h080800a0000000,  //  933  r4 = move r5
    56'h080600c0000000,  //  934  r3 = move r6
    56'h6c00100002cc01,  //  935  call multiply_add  +1
    56'h54000040008ecd,  //  936  sum1 = store r2  +13
    56'h00000000000001,  //  937  nop  +1
    56'h5000000000844d,  //  938  loaded = load challenge0  +13
    56'h00000000000000,  //  939  nop
    56'h0a8a0000000000,  //  940  r5 = move loaded
    56'h50000000006b0d,  //  941  loaded = load key1  +13
    56'h00000000000000,  //  942  nop
    56'h0a8c0000000000,  //  943  r6 = move loaded
    56'h50000000008b4d,  //  944  loaded = load sum0  +13
    56'h00000000000000,  //  945  nop
    56'h0ac00000000000,  //  946  r32 = move loaded
    56'h6c000800020641,  //  947  call bounded  +1
    56'h08100420000000,  //  948  r8 = move r33
    56'h080800a0000000,  //  949  r4 = move r5
    56'h080600c0000000,  //  950  r3 = move r6
    56'h6c00100002cc01,  //  951  call multiply_add  +1
    56'h08000040000000,  //  952  r0 = move r2
    56'h50000000008ecd,  //  953  loaded = load sum1  +13
    56'h00000000000000,  //  954  nop
    56'h16800000000000,  //  955  r0 = subtract r0, loaded
    56'h38020000000002,  //  956  f1 = test_zero r0  +2
    56'h44020820000300,  //  957  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  958  f1 = logic f1, f1, 3
    56'h740000020003c0   //  959  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h6c00080000a1c1,  //  960  call scrub  +1
    56'h500000000087cd,  //  961  loaded = load challenge1  +13
    56'h00000000000000,  //  962  nop
    56'h0a8a0000000000,  //  963  r5 = move loaded
    56'h5000000000678d,  //  964  loaded = load key0  +13
    56'h00000000000000,  //  965  nop
    56'h0a8c0000000000,  //  966  r6 = move loaded
    56'h50000000008ecd,  //  967  loaded = load sum1  +13
    56'h00000000000000,  //  968  nop
    56'h0ac00000000000,  //  969  r32 = move loaded
    56'h6c000800020641,  //  970  call bounded  +1
    56'h08100420000000,  //  971  r8 = move r33
    56'h080800a0000000,  //  972  r4 = move r5
    56'h080600c0000000,  //  973  r3 = move r6
    56'h6c00100002cc01,  //  974  call multiply_add  +1
    56'h54000040008b4d,  //  975  sum0 = store r2  +13
    56'h00000000000001,  //  976  nop  +1
    56'h500000000087cd,  //  977  loaded = load challenge1  +13
    56'h00000000000000,  //  978  nop
    56'h0a8a0000000000,  //  979  r5 = move loaded
    56'h5000000000678d,  //  980  loaded = load key0  +13
    56'h00000000000000,  //  981  nop
    56'h0a8c0000000000,  //  982  r6 = move loaded
    56'h50000000008ecd,  //  983  loaded = load sum1  +13
    56'h00000000000000,  //  984  nop
    56'h0ac00000000000,  //  985  r32 = move loaded
    56'h6c000800020641,  //  986  call bounded  +1
    56'h08100420000000,  //  987  r8 = move r33
    56'h080800a0000000,  //  988  r4 = move r5
    56'h080600c0000000,  //  989  r3 = move r6
    56'h6c00100002cc01,  //  990  call multiply_add  +1
    56'h08000040000000,  //  991  r0 = move r2
    56'h50000000008b4d,  //  992  loaded = load sum0  +13
    56'h00000000000000,  //  993  nop
    56'h16800000000000,  //  994  r0 = subtract r0, loaded
    56'h38020000000002,  //  995  f1 = test_zero r0  +2
    56'h44020820000300,  //  996  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  997  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  998  report f1, 15
    56'h6c00080000a1c1,  //  999  call scrub  +1
    56'h500000000087cd,  // 1000  loaded = load challenge1  +13
    56'h00000000000000,  // 1001  nop
    56'h0a8a0000000000,  // 1002  r5 = move loaded
    56'h50000000006b0d,  // 1003  loaded = load key1  +13
    56'h00000000000000,  // 1004  nop
    56'h0a8c0000000000,  // 1005  r6 = move loaded
    56'h50000000008b4d,  // 1006  loaded = load sum0  +13
    56'h00000000000000,  // 1007  nop
    56'h0ac00000000000,  // 1008  r32 = move loaded
    56'h6c000800020641,  // 1009  call bounded  +1
    56'h08100420000000,  // 1010  r8 = move r33
    56'h080800a0000000,  // 1011  r4 = move r5
    56'h080600c0000000,  // 1012  r3 = move r6
    56'h6c00100002cc01,  // 1013  call multiply_add  +1
    56'h54000040008ecd,  // 1014  sum1 = store r2  +13
    56'h00000000000001,  // 1015  nop  +1
    56'h500000000087cd,  // 1016  loaded = load challenge1  +13
    56'h00000000000000,  // 1017  nop
    56'h0a8a0000000000,  // 1018  r5 = move loaded
    56'h50000000006b0d,  // 1019  loaded = load key1  +13
    56'h00000000000000,  // 1020  nop
    56'h0a8c0000000000,  // 1021  r6 = move loaded
    56'h50000000008b4d,  // 1022  loaded = load sum0  +13
    56'h00000000000000   // 1023  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h0ac00000000000,  // 1024  r32 = move loaded
    56'h6c000800020641,  // 1025  call bounded  +1
    56'h08100420000000,  // 1026  r8 = move r33
    56'h080800a0000000,  // 1027  r4 = move r5
    56'h080600c0000000,  // 1028  r3 = move r6
    56'h6c00100002cc01,  // 1029  call multiply_add  +1
    56'h08000040000000,  // 1030  r0 = move r2
    56'h50000000008ecd,  // 1031  loaded = load sum1  +13
    56'h00000000000000,  // 1032  nop
    56'h16800000000000,  // 1033  r0 = subtract r0, loaded
    56'h38020000000002,  // 1034  f1 = test_zero r0  +2
    56'h44020820000300,  // 1035  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1036  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1037  report f1, 15
    56'h6c00080000a1c1,  // 1038  call scrub  +1
    56'h6c00100002e101,  // 1039  call _release_signature  +1
    56'h70000000000001,  // 1040  return  +1
    // prepare
    56'h50000000001b80,  // 1041  loaded = load operand3
    56'h09800000000840,  // 1042  r0 = move #255
    56'h16800000000000,  // 1043  r0 = subtract r0, loaded
    56'h34020000000000,  // 1044  f1 = test_negative r0
    56'h50000000001bc0,  // 1045  loaded = load operand3, 1
    56'h09800000000680,  // 1046  r0 = move #1
    56'h16800000000000,  // 1047  r0 = subtract r0, loaded
    56'h34040000000002,  // 1048  f2 = test_negative r0  +2
    56'h44020840000380,  // 1049  f1 = logic f1, f2, 14
    56'h50000000001b80,  // 1050  loaded = load operand3
    56'h09800000000840,  // 1051  r0 = move #255
    56'h16800000000000,  // 1052  r0 = subtract r0, loaded
    56'h34040000000000,  // 1053  f2 = test_negative r0
    56'h50000000001bc0,  // 1054  loaded = load operand3, 1
    56'h09800000000680,  // 1055  r0 = move #1
    56'h16800000000000,  // 1056  r0 = subtract r0, loaded
    56'h34060000000002,  // 1057  f3 = test_negative r0  +2
    56'h44041060000380,  // 1058  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1059  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1060  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1061  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1062  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1063  report f2, 15
    56'h68000002010ac1,  // 1064  skip to 1067 unless f1  +1
    56'h74000000000200,  // 1065  report 8
    56'h7c000000000001,  // 1066  halt  +1
    56'h09800000000880,  // 1067  r0 = move constant[34]
    56'h54000000009241,  // 1068  label = store r0  +1
    56'h00000000000001,  // 1069  nop  +1
    56'h09800000000880,  // 1070  r0 = move constant[34]
    56'h50000000009241,  // 1071  loaded = load label  +1
    56'h00000000000000,  // 1072  nop
    56'h16800000000000,  // 1073  r0 = subtract r0, loaded
    56'h38020000000002,  // 1074  f1 = test_zero r0  +2
    56'h44020820000300,  // 1075  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1076  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1077  report f1, 15
    56'h40020000037802,  // 1078  f1 = test_bit operand3, 32  +2
    56'h680000020114c1,  // 1079  skip to 1107 unless f1  +1
    56'h78000100000002,  // 1080  clear_hash  +2
    56'h78000000000002,  // 1081  receive  +2
    56'h50000000000000,  // 1082  loaded = load chunk_length
    56'h09800000000640,  // 1083  r0 = move #256
    56'h16800000000000,  // 1084  r0 = subtract r0, loaded
    56'h34020000000002,  // 1085  f1 = test_negative r0  +2
    56'h50000000000000,  // 1086  loaded = load chunk_length
    56'h09800000000640   // 1087  r0 = move #256
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h16800000000000,  // 1088  r0 = subtract r0, loaded
    56'h34040000000002,  // 1089  f2 = test_negative r0  +2
    56'h44040840000180,  // 1090  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1091  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1092  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1093  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1094  report f2, 15
    56'h68000002011281,  // 1095  skip to 1098 unless f1  +1
    56'h74000000000200,  // 1096  report 8
    56'h7c000000000001,  // 1097  halt  +1
    56'h40020000000200,  // 1098  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1099  loaded = load chunk_length
    56'h00000000000000,  // 1100  nop
    56'h440208200000c0,  // 1101  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1102  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 1103  absorb c1, chunk0  +2
    56'h68000002010e41,  // 1104  skip to 1081 unless f1  +1
    56'h58020000001000,  // 1105  c1 = count 64
    56'h7800094000cf02,  // 1106  prehash = squeeze c1  +2
    56'h70000800000001,  // 1107  return  +1
    // begin_hash
    56'h78000100000002,  // 1108  clear_hash  +2
    56'h58020000000200,  // 1109  c1 = count 8
    56'h78000920024902,  // 1110  absorb c1, label  +2
    56'h58020000000040,  // 1111  c1 = count 1
    56'h78000920006f02,  // 1112  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1113  c1 = count 1
    56'h78000920006e02,  // 1114  absorb c1, operand3  +2
    56'h50000000001b80,  // 1115  loaded = load operand3
    56'h00000000000000,  // 1116  nop
    56'h5e820000003fc2,  // 1117  c1 = count_from loaded, 255  +2
    56'h78000920007002,  // 1118  absorb c1, operand4  +2
    56'h70000800000001,  // 1119  return  +1
    // decide
    56'h500000000037cd,  // 1120  loaded = load digest  +13
    56'h00000000000000,  // 1121  nop
    56'h0a800000000000,  // 1122  r0 = move loaded
    56'h540000000092cd,  // 1123  wide = store r0  +13
    56'h50000000003b4d,  // 1124  loaded = load digest, 14  +13
    56'h00000000000000,  // 1125  nop
    56'h0a800000000000,  // 1126  r0 = move loaded
    56'h5400000000964d,  // 1127  wide = store r0, 14  +13
    56'h50000000003ec0,  // 1128  loaded = load digest, 28
    56'h00000000000000,  // 1129  nop
    56'h0a800000000000,  // 1130  r0 = move loaded
    56'h540000000099c0,  // 1131  wide = store r0, 28
    56'h00000000000001,  // 1132  nop  +1
    56'h6c00080002f081,  // 1133  call reduce_wide  +1
    56'h08000000000000,  // 1134  r0 = move r0
    56'h500000000017cd,  // 1135  loaded = load operand2  +13
    56'h00000000000000,  // 1136  nop
    56'h0a820000000000,  // 1137  r1 = move loaded
    56'h15840800000800,  // 1138  r2 = subtract r1, constant[32]
    56'h34040040000000,  // 1139  f2 = test_negative r2
    56'h50000000001b40,  // 1140  loaded = load operand2, 14
    56'h00000000000000,  // 1141  nop
    56'h0a840000000000,  // 1142  r2 = move loaded
    56'h38060040000002,  // 1143  f3 = test_zero r2  +2
    56'h44041060000200,  // 1144  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1145  f2 = logic f2, f2, 3
    56'h68000004011f41,  // 1146  skip to 1149 unless f2  +1
    56'h740000000001c0,  // 1147  report 7
    56'h7c000000000001,  // 1148  halt  +1
    56'h5000000000104d,  // 1149  loaded = load operand0  +13
    56'h400a00000279c0,  // 1150  f5 = test_bit operand0, 455
    56'h0a840000000000   // 1151  r2 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h500000000013c0,  // 1152  loaded = load operand0, 14
    56'h15861000000740,  // 1153  r3 = subtract r2, constant[29]
    56'h0a880000000000,  // 1154  r4 = move loaded
    56'h158a20000008c0,  // 1155  r5 = subtract r4, #128
    56'h340400a0000000,  // 1156  f2 = test_negative r5
    56'h34080060000000,  // 1157  f4 = test_negative r3
    56'h4004000002f1c0,  // 1158  f2 = test_bit operand1, 455
    56'h38862884000000,  // 1159  f3 = test_zero f2 ? r4 : r5
    56'h28081040000000,  // 1160  r4 = square r2
    56'h09860000000680,  // 1161  r3 = move #1
    56'h44082060000200,  // 1162  f4 = logic f4, f3, 8
    56'h5000000000140d,  // 1163  loaded = load operand1  +13
    56'h14061880000000,  // 1164  r3 = subtract r3, r4
    56'h0ac00000000000,  // 1165  r32 = move loaded
    56'h50000000001780,  // 1166  loaded = load operand1, 14
    56'h158b0000000740,  // 1167  r5 = subtract r32, constant[29]
    56'h0a8c0000000000,  // 1168  r6 = move loaded
    56'h158e30000008c0,  // 1169  r7 = subtract r6, #128
    56'h340600e0000000,  // 1170  f3 = test_negative r7
    56'h340c00a0000000,  // 1171  f6 = test_negative r5
    56'h280b0400000000,  // 1172  r5 = square r32
    56'h388638c6000000,  // 1173  f3 = test_zero f3 ? r6 : r7
    56'h258a20000007c0,  // 1174  r5 = multiply_short r4, #39081
    56'h09880000000680,  // 1175  r4 = move #1
    56'h44063060000201,  // 1176  f3 = logic f6, f3, 8  +1
    56'h140820a0000000,  // 1177  r4 = subtract r4, r5
    56'h258c28000007c0,  // 1178  r6 = multiply_short r5, #39081
    56'h118a2800000680,  // 1179  r5 = add r5, #1
    56'h58020000000040,  // 1180  c1 = count 1
    56'h200e18a0000002,  // 1181  r7 = multiply r3, r5  +2
    56'h118c3000000680,  // 1182  r6 = add r6, #1
    56'h201020c0000001,  // 1183  r8 = multiply r4, r6  +1
    56'h281238e0000003,  // 1184  r9 = square r7  +3
    56'h28124100000002,  // 1185  r9 = square r8  +2
    56'h201248e0000002,  // 1186  r9 = multiply r9, r7  +2
    56'h20124900000002,  // 1187  r9 = multiply r9, r8  +2
    56'h28124920000002,  // 1188  r9 = square r9  +2
    56'h28124920000002,  // 1189  r9 = square r9  +2
    56'h201248e0000002,  // 1190  r9 = multiply r9, r7  +2
    56'h20144900000002,  // 1191  r10 = multiply r9, r8  +2
    56'h28164920000002,  // 1192  r11 = square r9  +2
    56'h28185140000005,  // 1193  r12 = square r10  +5
    56'h00000000000000,  // 1194  nop
    56'h28165960000001,  // 1195  r11 = square r11  +1
    56'h28186180000000,  // 1196  r12 = square r12
    56'h60000820012a81,  // 1197  loop c1 to 1194  +1
    56'h00000000000002,  // 1198  nop  +2
    56'h20165920000000,  // 1199  r11 = multiply r11, r9
    56'h58020000000041,  // 1200  c1 = count 1  +1
    56'h20166140000002,  // 1201  r11 = multiply r12, r10  +2
    56'h28165960000002,  // 1202  r11 = square r11  +2
    56'h28185960000005,  // 1203  r12 = square r11  +5
    56'h00000000000000,  // 1204  nop
    56'h28165960000001,  // 1205  r11 = square r11  +1
    56'h28186180000000,  // 1206  r12 = square r12
    56'h60000820012d01,  // 1207  loop c1 to 1204  +1
    56'h00000000000002,  // 1208  nop  +2
    56'h20125920000000,  // 1209  r9 = multiply r11, r9
    56'h580200000001c1,  // 1210  c1 = count 7  +1
    56'h20146140000002,  // 1211  r10 = multiply r12, r10  +2
    56'h28164920000002,  // 1212  r11 = square r9  +2
    56'h28185140000005,  // 1213  r12 = square r10  +5
    56'h00000000000000,  // 1214  nop
    56'h28165960000001   // 1215  r11 = square r11  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h28186180000000,  // 1216  r12 = square r12
    56'h60000820012f81,  // 1217  loop c1 to 1214  +1
    56'h00000000000002,  // 1218  nop  +2
    56'h20125920000000,  // 1219  r9 = multiply r11, r9
    56'h58020000000401,  // 1220  c1 = count 16  +1
    56'h20146140000002,  // 1221  r10 = multiply r12, r10  +2
    56'h28164920000002,  // 1222  r11 = square r9  +2
    56'h28165140000002,  // 1223  r11 = square r10  +2
    56'h201658e0000002,  // 1224  r11 = multiply r11, r7  +2
    56'h20165900000002,  // 1225  r11 = multiply r11, r8  +2
    56'h28165960000002,  // 1226  r11 = square r11  +2
    56'h28185960000005,  // 1227  r12 = square r11  +5
    56'h00000000000000,  // 1228  nop
    56'h28165960000001,  // 1229  r11 = square r11  +1
    56'h28186180000000,  // 1230  r12 = square r12
    56'h60000820013301,  // 1231  loop c1 to 1228  +1
    56'h00000000000002,  // 1232  nop  +2
    56'h20125920000000,  // 1233  r9 = multiply r11, r9
    56'h580200000008c1,  // 1234  c1 = count 35  +1
    56'h20146140000002,  // 1235  r10 = multiply r12, r10  +2
    56'h28164920000002,  // 1236  r11 = square r9  +2
    56'h28185140000005,  // 1237  r12 = square r10  +5
    56'h00000000000000,  // 1238  nop
    56'h28165960000001,  // 1239  r11 = square r11  +1
    56'h28186180000000,  // 1240  r12 = square r12
    56'h60000820013581,  // 1241  loop c1 to 1238  +1
    56'h00000000000002,  // 1242  nop  +2
    56'h20165920000000,  // 1243  r11 = multiply r11, r9
    56'h580200000008c1,  // 1244  c1 = count 35  +1
    56'h20166140000002,  // 1245  r11 = multiply r12, r10  +2
    56'h28165960000002,  // 1246  r11 = square r11  +2
    56'h28185960000005,  // 1247  r12 = square r11  +5
    56'h00000000000000,  // 1248  nop
    56'h28165960000001,  // 1249  r11 = square r11  +1
    56'h28186180000000,  // 1250  r12 = square r12
    56'h60000820013801,  // 1251  loop c1 to 1248  +1
    56'h00000000000002,  // 1252  nop  +2
    56'h20125920000000,  // 1253  r9 = multiply r11, r9
    56'h58020000001b41,  // 1254  c1 = count 109  +1
    56'h20146140000002,  // 1255  r10 = multiply r12, r10  +2
    56'h28164920000002,  // 1256  r11 = square r9  +2
    56'h28185140000005,  // 1257  r12 = square r10  +5
    56'h00000000000000,  // 1258  nop
    56'h28165960000001,  // 1259  r11 = square r11  +1
    56'h28186180000000,  // 1260  r12 = square r12
    56'h60000820013a81,  // 1261  loop c1 to 1258  +1
    56'h00000000000002,  // 1262  nop  +2
    56'h20125920000000,  // 1263  r9 = multiply r11, r9
    56'h58020000003741,  // 1264  c1 = count 221  +1
    56'h20146140000002,  // 1265  r10 = multiply r12, r10  +2
    56'h28164920000002,  // 1266  r11 = square r9  +2
    56'h280e5140000002,  // 1267  r7 = square r10  +2
    56'h200e58e0000002,  // 1268  r7 = multiply r11, r7  +2
    56'h200e3900000002,  // 1269  r7 = multiply r7, r8  +2
    56'h280e38e0000002,  // 1270  r7 = square r7  +2
    56'h281038e0000005,  // 1271  r8 = square r7  +5
    56'h00000000000000,  // 1272  nop
    56'h280e38e0000001,  // 1273  r7 = square r7  +1
    56'h28104100000000,  // 1274  r8 = square r8
    56'h60000820013e01,  // 1275  loop c1 to 1272  +1
    56'h00000000000002,  // 1276  nop  +2
    56'h200e3920000002,  // 1277  r7 = multiply r7, r9  +2
    56'h200e4140000002,  // 1278  r7 = multiply r8, r10  +2
    56'h201018e0000005   // 1279  r8 = multiply r3, r7  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h15924000000740,  // 1280  r9 = subtract r8, constant[29]
    56'h340c0120000002,  // 1281  f6 = test_negative r9  +2
    56'h0890490c000000,  // 1282  r8 = move f6 ? r8 : r9
    56'h15924000000740,  // 1283  r9 = subtract r8, constant[29]
    56'h340c0120000000,  // 1284  f6 = test_negative r9
    56'h28124100000000,  // 1285  r9 = square r8
    56'h0c140100000000,  // 1286  r10 = negate r8
    56'h0892490c000000,  // 1287  r9 = move f6 ? r8 : r9
    56'h3c0e0120000000,  // 1288  f7 = test_odd r9
    56'h380c0120000001,  // 1289  f6 = test_zero r9  +1
    56'h200e48a0000000,  // 1290  r7 = multiply r9, r5
    56'h440e38a0000180,  // 1291  f7 = logic f7, f5, 6
    56'h088a414e000000,  // 1292  r5 = move f7 ? r10 : r8
    56'h440a30a0000200,  // 1293  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 1294  f5 = logic f5, f5, 3
    56'h200620e0000000,  // 1295  r3 = multiply r4, r7
    56'h14063860000000,  // 1296  r3 = subtract r7, r3
    56'h25901800000683,  // 1297  r8 = multiply_short r3, #1  +3
    56'h158e1800000740,  // 1298  r7 = subtract r3, constant[29]
    56'h340c00e0000000,  // 1299  f6 = test_negative r7
    56'h15924000000740,  // 1300  r9 = subtract r8, constant[29]
    56'h340c0120000000,  // 1301  f6 = test_negative r9
    56'h0886386c000000,  // 1302  r3 = move f6 ? r3 : r7
    56'h158e1800000740,  // 1303  r7 = subtract r3, constant[29]
    56'h0890490c000000,  // 1304  r8 = move f6 ? r8 : r9
    56'h380c0100000000,  // 1305  f6 = test_zero r8
    56'h340c00e0000000,  // 1306  f6 = test_negative r7
    56'h280e1860000000,  // 1307  r7 = square r3
    56'h440820c0000200,  // 1308  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 1309  f4 = logic f4, f5, 8
    56'h088e386c000000,  // 1310  r7 = move f6 ? r3 : r7
    56'h3c0a00e0000000,  // 1311  f5 = test_odd r7
    56'h380c00e0000000,  // 1312  f6 = test_zero r7
    56'h200638c0000000,  // 1313  r3 = multiply r7, r6
    56'h440a2840000180,  // 1314  f5 = logic f5, f2, 6
    56'h0c0c0060000000,  // 1315  r6 = negate r3
    56'h08ce18ca000000,  // 1316  r39 = move f5 ? r6 : r3
    56'h44043040000200,  // 1317  f2 = logic f6, f2, 8
    56'h440410400000c0,  // 1318  f2 = logic f2, f2, 3
    56'h14061880000000,  // 1319  r3 = subtract r3, r4
    56'h25861800000685,  // 1320  r3 = multiply_short r3, #1  +5
    56'h15881800000740,  // 1321  r4 = subtract r3, constant[29]
    56'h340a0080000002,  // 1322  f5 = test_negative r4  +2
    56'h0886206a000000,  // 1323  r3 = move f5 ? r3 : r4
    56'h380a0060000002,  // 1324  f5 = test_zero r3  +2
    56'h440618a0000200,  // 1325  f3 = logic f3, f5, 8
    56'h44041840000200,  // 1326  f2 = logic f3, f2, 8
    56'h44042040000200,  // 1327  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1328  f2 = logic f2, f2, 3
    56'h68000004014d01,  // 1329  skip to 1332 unless f2  +1
    56'h740000000001c0,  // 1330  report 7
    56'h7c000000000001,  // 1331  halt  +1
    56'h11820800000900,  // 1332  r1 = add r1, constant[36]
    56'h15860800000800,  // 1333  r3 = subtract r1, constant[32]
    56'h34040060000000,  // 1334  f2 = test_negative r3
    56'h11800000000900,  // 1335  r0 = add r0, constant[36]
    56'h15880000000800,  // 1336  r4 = subtract r0, constant[32]
    56'h54801824009a0e,  // 1337  digits = store f2 ? r1 : r3  +14
    56'h34040080000000,  // 1338  f2 = test_negative r4
    56'h0c5000a0000000,  // 1339  r40 = negate r5
    56'h09d20000000680,  // 1340  r41 = move #1
    56'h54802004009dce,  // 1341  other_digits = store f2 ? r0 : r4  +14
    56'h08540040000001,  // 1342  r42 = move r2  +1
    56'h6c00080002fb81   // 1343  call doubled  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h08500420000000,  // 1344  r40 = move r33
    56'h08540440000000,  // 1345  r42 = move r34
    56'h08520460000000,  // 1346  r41 = move r35
    56'h6c00080002fb81,  // 1347  call doubled  +1
    56'h08000420000000,  // 1348  r0 = move r33
    56'h08100440000000,  // 1349  r8 = move r34
    56'h08300460000000,  // 1350  r24 = move r35
    56'h080a0480000000,  // 1351  r5 = move r36
    56'h08500000000000,  // 1352  r40 = move r0
    56'h08540100000000,  // 1353  r42 = move r8
    56'h08520300000000,  // 1354  r41 = move r24
    56'h6c00080002fb81,  // 1355  call doubled  +1
    56'h082c0420000000,  // 1356  r22 = move r33
    56'h08560440000000,  // 1357  r43 = move r34
    56'h08580460000000,  // 1358  r44 = move r35
    56'h085a0480000000,  // 1359  r45 = move r36
    56'h25a028000007c0,  // 1360  r16 = multiply_short r5, #39081
    56'h080e0000000000,  // 1361  r7 = move r0
    56'h084a0100000000,  // 1362  r37 = move r8
    56'h085c0300000000,  // 1363  r46 = move r24
    56'h085e00a0000001,  // 1364  r47 = move r5  +1
    56'h086002c0000000,  // 1365  r48 = move r22
    56'h08620560000000,  // 1366  r49 = move r43
    56'h08640580000000,  // 1367  r50 = move r44
    56'h086605a0000000,  // 1368  r51 = move r45
    56'h6c00080002ff41,  // 1369  call _sum  +1
    56'h080201e0000000,  // 1370  r1 = move r15
    56'h081202e0000000,  // 1371  r9 = move r23
    56'h083203e0000000,  // 1372  r25 = move r31
    56'h085e04c0000000,  // 1373  r47 = move r38
    56'h25a378000007c0,  // 1374  r17 = multiply_short r47, #39081
    56'h080e0020000000,  // 1375  r7 = move r1
    56'h084a0120000000,  // 1376  r37 = move r9
    56'h085c0320000000,  // 1377  r46 = move r25
    56'h086002c0000001,  // 1378  r48 = move r22  +1
    56'h08620560000000,  // 1379  r49 = move r43
    56'h08640580000000,  // 1380  r50 = move r44
    56'h086605a0000000,  // 1381  r51 = move r45
    56'h6c00080002ff41,  // 1382  call _sum  +1
    56'h080401e0000000,  // 1383  r2 = move r15
    56'h081402e0000000,  // 1384  r10 = move r23
    56'h083403e0000000,  // 1385  r26 = move r31
    56'h085e04c0000000,  // 1386  r47 = move r38
    56'h25a578000007c0,  // 1387  r18 = multiply_short r47, #39081
    56'h080e0040000000,  // 1388  r7 = move r2
    56'h084a0140000000,  // 1389  r37 = move r10
    56'h085c0340000000,  // 1390  r46 = move r26
    56'h086002c0000001,  // 1391  r48 = move r22  +1
    56'h08620560000000,  // 1392  r49 = move r43
    56'h08640580000000,  // 1393  r50 = move r44
    56'h086605a0000000,  // 1394  r51 = move r45
    56'h6c00080002ff41,  // 1395  call _sum  +1
    56'h080601e0000000,  // 1396  r3 = move r15
    56'h081602e0000000,  // 1397  r11 = move r23
    56'h083603e0000000,  // 1398  r27 = move r31
    56'h085e04c0000000,  // 1399  r47 = move r38
    56'h25a778000007c0,  // 1400  r19 = multiply_short r47, #39081
    56'h080e0060000000,  // 1401  r7 = move r3
    56'h084a0160000000,  // 1402  r37 = move r11
    56'h085c0360000000,  // 1403  r46 = move r27
    56'h086002c0000001,  // 1404  r48 = move r22  +1
    56'h08620560000000,  // 1405  r49 = move r43
    56'h08640580000000,  // 1406  r50 = move r44
    56'h086605a0000000   // 1407  r51 = move r45
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h6c00080002ff41,  // 1408  call _sum  +1
    56'h080801e0000000,  // 1409  r4 = move r15
    56'h081802e0000000,  // 1410  r12 = move r23
    56'h083803e0000000,  // 1411  r28 = move r31
    56'h085e04c0000000,  // 1412  r47 = move r38
    56'h25a978000007c0,  // 1413  r20 = multiply_short r47, #39081
    56'h080e0080000000,  // 1414  r7 = move r4
    56'h084a0180000000,  // 1415  r37 = move r12
    56'h085c0380000000,  // 1416  r46 = move r28
    56'h086002c0000001,  // 1417  r48 = move r22  +1
    56'h08620560000000,  // 1418  r49 = move r43
    56'h08640580000000,  // 1419  r50 = move r44
    56'h086605a0000000,  // 1420  r51 = move r45
    56'h6c00080002ff41,  // 1421  call _sum  +1
    56'h080a01e0000000,  // 1422  r5 = move r15
    56'h081a02e0000000,  // 1423  r13 = move r23
    56'h083a03e0000000,  // 1424  r29 = move r31
    56'h085e04c0000000,  // 1425  r47 = move r38
    56'h25ab78000007c0,  // 1426  r21 = multiply_short r47, #39081
    56'h080e00a0000000,  // 1427  r7 = move r5
    56'h084a01a0000000,  // 1428  r37 = move r13
    56'h085c03a0000000,  // 1429  r46 = move r29
    56'h086002c0000001,  // 1430  r48 = move r22  +1
    56'h08620560000000,  // 1431  r49 = move r43
    56'h08640580000000,  // 1432  r50 = move r44
    56'h086605a0000000,  // 1433  r51 = move r45
    56'h6c00080002ff41,  // 1434  call _sum  +1
    56'h080c01e0000000,  // 1435  r6 = move r15
    56'h081c02e0000000,  // 1436  r14 = move r23
    56'h083c03e0000000,  // 1437  r30 = move r31
    56'h085e04c0000000,  // 1438  r47 = move r38
    56'h25ad78000007c0,  // 1439  r22 = multiply_short r47, #39081
    56'h080e00c0000000,  // 1440  r7 = move r6
    56'h084a01c0000000,  // 1441  r37 = move r14
    56'h085c03c0000000,  // 1442  r46 = move r30
    56'h086002c0000001,  // 1443  r48 = move r22  +1
    56'h08620560000000,  // 1444  r49 = move r43
    56'h08640580000000,  // 1445  r50 = move r44
    56'h086605a0000000,  // 1446  r51 = move r45
    56'h6c00080002ff41,  // 1447  call _sum  +1
    56'h080e01e0000000,  // 1448  r7 = move r15
    56'h081e02e0000000,  // 1449  r15 = move r23
    56'h083e03e0000000,  // 1450  r31 = move r31
    56'h082e04c0000000,  // 1451  r23 = move r38
    56'h25aeb8000007c0,  // 1452  r23 = multiply_short r23, #39081
    56'h09ca0000000600,  // 1453  r37 = move #0
    56'h09cc0000000680,  // 1454  r38 = move #1
    56'h09d60000000680,  // 1455  r43 = move #1
    56'h58020000006f01,  // 1456  c1 = count 444  +1
    56'h285b34c0000001,  // 1457  r45 = square r38  +1
    56'h28592ca0000000,  // 1458  r44 = square r37
    56'h14592cc0000000,  // 1459  r44 = subtract r37, r38
    56'h285f5d60000001,  // 1460  r47 = square r43  +1
    56'h28596580000001,  // 1461  r44 = square r44  +1
    56'h105d65a0000001,  // 1462  r46 = add r44, r45  +1
    56'h145965a0000000,  // 1463  r44 = subtract r44, r45
    56'h20597580000000,  // 1464  r44 = multiply r46, r44
    56'h105b7de0000000,  // 1465  r45 = add r47, r47
    56'h145b75a0000000,  // 1466  r45 = subtract r46, r45
    56'h14597580000000,  // 1467  r44 = subtract r46, r44
    56'h205b6d80000001,  // 1468  r45 = multiply r45, r44  +1
    56'h285d6580000000,  // 1469  r46 = square r44
    56'h40080800134080,  // 1470  f4 = test_bit c1, digits, 2
    56'h40060800134040   // 1471  f3 = test_bit c1, digits, 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h20596dc0000000,  // 1472  r44 = multiply r45, r46
    56'h400408001340c0,  // 1473  f2 = test_bit c1, digits, 3
    56'h28596da0000000,  // 1474  r44 = square r45
    56'h14596d80000000,  // 1475  r44 = subtract r45, r44
    56'h285f6580000000,  // 1476  r47 = square r44
    56'h40080800134000,  // 1477  f4 = test_bit c1, digits
    56'h28596580000000,  // 1478  r44 = square r44
    56'h48002040000240,  // 1479  index = start_index f4, f2, 9
    56'h105b65c0000000,  // 1480  r45 = add r44, r46
    56'h4c001840000240,  // 1481  index = extend_index f3, f2, 9
    56'h145965c0000000,  // 1482  r44 = subtract r44, r46
    56'h205d6d80000000,  // 1483  r46 = multiply r45, r44
    56'h10596580000000,  // 1484  r44 = add r44, r44
    56'h14596d80000000,  // 1485  r44 = subtract r45, r44
    56'h205b65a0000000,  // 1486  r45 = multiply r44, r45
    56'h145b6de0000000,  // 1487  r45 = subtract r45, r47
    56'h4c002040000240,  // 1488  index = extend_index f4, f2, 9
    56'h205b65a0000000,  // 1489  r45 = multiply r44, r45
    56'h0a580000000000,  // 1490  r44 = move constant[0 + index]
    56'h286175c0000000,  // 1491  r48 = square r46
    56'h0a5e0000000200,  // 1492  r47 = move constant[8 + index]
    56'h285b6da0000001,  // 1493  r45 = square r45  +1
    56'h28636da0000001,  // 1494  r49 = square r45  +1
    56'h145b6dc0000000,  // 1495  r45 = subtract r45, r46
    56'h28636da0000000,  // 1496  r49 = square r45
    56'h0c5c0580000001,  // 1497  r46 = negate r44  +1
    56'h14658e00000000,  // 1498  r50 = subtract r49, r48
    56'h10618e00000000,  // 1499  r48 = add r49, r48
    56'h20638640000000,  // 1500  r49 = multiply r48, r50
    56'h105b6da0000000,  // 1501  r45 = add r45, r45
    56'h145b85a0000000,  // 1502  r45 = subtract r48, r45
    56'h20616e00000000,  // 1503  r48 = multiply r45, r48
    56'h14618620000000,  // 1504  r48 = subtract r48, r49
    56'h4006080013b8c0,  // 1505  f3 = test_bit c1, other_digits, 3
    56'h20616e00000000,  // 1506  r48 = multiply r45, r48
    56'h0a5a0000000400,  // 1507  r45 = move constant[16 + index]
    56'h28678e20000000,  // 1508  r51 = square r49
    56'h0c6405a0000000,  // 1509  r50 = negate r45
    56'h28618600000000,  // 1510  r48 = square r48
    56'h4008080013b880,  // 1511  f4 = test_bit c1, other_digits, 2
    56'h28638600000000,  // 1512  r49 = square r48
    56'h400c080013b800,  // 1513  f6 = test_bit c1, other_digits
    56'h14618620000000,  // 1514  r48 = subtract r48, r49
    56'h28678600000000,  // 1515  r51 = square r48
    56'h08db95a4000000,  // 1516  r45 = move f2 ? r45 : r50
    56'h400a080013b840,  // 1517  f5 = test_bit c1, other_digits, 1
    56'h10658e60000000,  // 1518  r50 = add r49, r51
    56'h14638e60000000,  // 1519  r49 = subtract r49, r51
    56'h20679620000000,  // 1520  r51 = multiply r50, r49
    56'h10618600000000,  // 1521  r48 = add r48, r48
    56'h14619600000000,  // 1522  r48 = subtract r50, r48
    56'h205d8640000000,  // 1523  r46 = multiply r48, r50
    56'h14659660000000,  // 1524  r50 = subtract r50, r51
    56'h48002060000240,  // 1525  index = start_index f4, f3, 9
    56'h20639620000000,  // 1526  r49 = multiply r50, r49
    56'h08d97584000000,  // 1527  r44 = move f2 ? r44 : r46
    56'h4c002860000240,  // 1528  index = extend_index f5, f3, 9
    56'h20659de0000000,  // 1529  r50 = multiply r51, r47
    56'h105f65e0000000,  // 1530  r47 = add r44, r47
    56'h4c003060000240,  // 1531  index = extend_index f6, f3, 9
    56'h20638640000000,  // 1532  r49 = multiply r48, r50
    56'h09600000000001,  // 1533  r48 = move r[0 + index]  +1
    56'h20638da0000000,  // 1534  r49 = multiply r49, r45
    56'h0c5a0600000001   // 1535  r45 = negate r48  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h205f8d80000000,  // 1536  r47 = multiply r49, r44
    56'h10598e60000001,  // 1537  r44 = add r49, r51  +1
    56'h206365e0000000,  // 1538  r49 = multiply r44, r47
    56'h14597620000001,  // 1539  r44 = subtract r46, r49  +1
    56'h146795e0000000,  // 1540  r51 = subtract r50, r47
    56'h105d7620000000,  // 1541  r46 = add r46, r49
    56'h20616660000000,  // 1542  r48 = multiply r44, r51
    56'h145f8de0000000,  // 1543  r47 = subtract r49, r47
    56'h145f7e40000000,  // 1544  r47 = subtract r47, r50
    56'h20637dc0000000,  // 1545  r49 = multiply r47, r46
    56'h08db6e06000001,  // 1546  r45 = move f3 ? r48 : r45  +1
    56'h205d7e60000000,  // 1547  r46 = multiply r47, r51
    56'h095e0100000001,  // 1548  r47 = move r[8 + index]  +1
    56'h20677580000000,  // 1549  r51 = multiply r46, r44
    56'h09580200000001,  // 1550  r44 = move r[16 + index]  +1
    56'h20658da0000000,  // 1551  r50 = multiply r49, r45
    56'h0c640580000001,  // 1552  r50 = negate r44  +1
    56'h21639b00000000,  // 1553  r49 = multiply r51, r[24 + index]
    56'h08d99586000001,  // 1554  r44 = move f3 ? r44 : r50  +1
    56'h205b85e0000000,  // 1555  r45 = multiply r48, r47
    56'h10618e00000001,  // 1556  r48 = add r49, r48  +1
    56'h205d7580000000,  // 1557  r46 = multiply r46, r44
    56'h10596de0000001,  // 1558  r44 = add r45, r47  +1
    56'h20598580000000,  // 1559  r44 = multiply r48, r44
    56'h14596e40000001,  // 1560  r44 = subtract r45, r50  +1
    56'h105f8dc0000000,  // 1561  r47 = add r49, r46
    56'h145d8dc0000000,  // 1562  r46 = subtract r49, r46
    56'h204d7580000000,  // 1563  r38 = multiply r46, r44
    56'h14596640000000,  // 1564  r44 = subtract r44, r50
    56'h145965a0000000,  // 1565  r44 = subtract r44, r45
    56'h204b65e0000002,  // 1566  r37 = multiply r44, r47  +2
    56'h20577dc0000000,  // 1567  r43 = multiply r47, r46
    56'h60000880016c41,  // 1568  loop c1 to 1457  +1
    56'h00000000000002,  // 1569  nop  +2
    56'h09d20000000680,  // 1570  r41 = move #1
    56'h085004e0000000,  // 1571  r40 = move r39
    56'h08540400000000,  // 1572  r42 = move r32
    56'h6c00080002fb81,  // 1573  call doubled  +1
    56'h08500420000000,  // 1574  r40 = move r33
    56'h08540440000000,  // 1575  r42 = move r34
    56'h08520460000000,  // 1576  r41 = move r35
    56'h6c00080002fb81,  // 1577  call doubled  +1
    56'h08500420000000,  // 1578  r40 = move r33
    56'h08540440000000,  // 1579  r42 = move r34
    56'h08520460000000,  // 1580  r41 = move r35
    56'h6c00080002fb81,  // 1581  call doubled  +1
    56'h08000420000000,  // 1582  r0 = move r33
    56'h08020440000000,  // 1583  r1 = move r34
    56'h08040460000000,  // 1584  r2 = move r35
    56'h20012840000002,  // 1585  r0 = multiply r37, r2  +2
    56'h20060560000002,  // 1586  r3 = multiply r0, r43  +2
    56'h20013040000002,  // 1587  r0 = multiply r38, r2  +2
    56'h14000060000000,  // 1588  r0 = subtract r0, r3
    56'h25820000000682,  // 1589  r1 = multiply_short r0, #1  +2
    56'h20040d60000002,  // 1590  r2 = multiply r1, r43  +2
    56'h15860800000740,  // 1591  r3 = subtract r1, constant[29]
    56'h34040060000000,  // 1592  f2 = test_negative r3
    56'h20015840000000,  // 1593  r0 = multiply r43, r2
    56'h14000040000000,  // 1594  r0 = subtract r0, r2
    56'h08821824000000,  // 1595  r1 = move f2 ? r1 : r3
    56'h38040020000000,  // 1596  f2 = test_zero r1
    56'h25800000000681,  // 1597  r0 = multiply_short r0, #1  +1
    56'h25840000000683,  // 1598  r2 = multiply_short r0, #1  +3
    56'h15820000000740   // 1599  r1 = subtract r0, constant[29]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h34060020000000,  // 1600  f3 = test_negative r1
    56'h15861000000740,  // 1601  r3 = subtract r2, constant[29]
    56'h34060060000000,  // 1602  f3 = test_negative r3
    56'h08800806000000,  // 1603  r0 = move f3 ? r0 : r1
    56'h38060000000000,  // 1604  f3 = test_zero r0
    56'h08801846000000,  // 1605  r0 = move f3 ? r2 : r3
    56'h38060000000000,  // 1606  f3 = test_zero r0
    56'h44041060000201,  // 1607  f2 = logic f2, f3, 8  +1
    56'h440618600000c0,  // 1608  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1609  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1610  f2 = logic f2, f2, 12
    56'h70000000000001,  // 1611  return  +1
    // clear_working_values
    56'h00000000000005,  // 1612  nop  +5
    56'h09800000000600,  // 1613  r0 = move #0
    56'h09820000000600,  // 1614  r1 = move #0
    56'h09840000000600,  // 1615  r2 = move #0
    56'h09860000000600,  // 1616  r3 = move #0
    56'h09880000000600,  // 1617  r4 = move #0
    56'h098a0000000600,  // 1618  r5 = move #0
    56'h098c0000000600,  // 1619  r6 = move #0
    56'h098e0000000600,  // 1620  r7 = move #0
    56'h09900000000600,  // 1621  r8 = move #0
    56'h09920000000600,  // 1622  r9 = move #0
    56'h09940000000600,  // 1623  r10 = move #0
    56'h09960000000600,  // 1624  r11 = move #0
    56'h09980000000600,  // 1625  r12 = move #0
    56'h099a0000000600,  // 1626  r13 = move #0
    56'h099c0000000600,  // 1627  r14 = move #0
    56'h099e0000000600,  // 1628  r15 = move #0
    56'h09a00000000600,  // 1629  r16 = move #0
    56'h09a20000000600,  // 1630  r17 = move #0
    56'h09a40000000600,  // 1631  r18 = move #0
    56'h09a60000000600,  // 1632  r19 = move #0
    56'h09a80000000600,  // 1633  r20 = move #0
    56'h09aa0000000600,  // 1634  r21 = move #0
    56'h09ac0000000600,  // 1635  r22 = move #0
    56'h09ae0000000600,  // 1636  r23 = move #0
    56'h09b00000000600,  // 1637  r24 = move #0
    56'h09b20000000600,  // 1638  r25 = move #0
    56'h09b40000000600,  // 1639  r26 = move #0
    56'h09b60000000600,  // 1640  r27 = move #0
    56'h09b80000000600,  // 1641  r28 = move #0
    56'h09ba0000000600,  // 1642  r29 = move #0
    56'h09bc0000000600,  // 1643  r30 = move #0
    56'h09be0000000600,  // 1644  r31 = move #0
    56'h09c00000000600,  // 1645  r32 = move #0
    56'h09c20000000600,  // 1646  r33 = move #0
    56'h09c40000000600,  // 1647  r34 = move #0
    56'h09c60000000600,  // 1648  r35 = move #0
    56'h09c80000000600,  // 1649  r36 = move #0
    56'h09ca0000000600,  // 1650  r37 = move #0
    56'h09cc0000000600,  // 1651  r38 = move #0
    56'h09ce0000000600,  // 1652  r39 = move #0
    56'h09d00000000600,  // 1653  r40 = move #0
    56'h09d20000000600,  // 1654  r41 = move #0
    56'h09d40000000600,  // 1655  r42 = move #0
    56'h09d60000000600,  // 1656  r43 = move #0
    56'h09d80000000600,  // 1657  r44 = move #0
    56'h09da0000000600,  // 1658  r45 = move #0
    56'h09dc0000000600,  // 1659  r46 = move #0
    56'h09de0000000600,  // 1660  r47 = move #0
    56'h09e00000000600,  // 1661  r48 = move #0
    56'h09e20000000600,  // 1662  r49 = move #0
    56'h09e40000000600   // 1663  r50 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h09e60000000600,  // 1664  r51 = move #0
    56'h09e80000000600,  // 1665  r52 = move #0
    56'h09ea0000000600,  // 1666  r53 = move #0
    56'h09ec0000000600,  // 1667  r54 = move #0
    56'h09ee0000000600,  // 1668  r55 = move #0
    56'h09f00000000600,  // 1669  r56 = move #0
    56'h09f20000000600,  // 1670  r57 = move #0
    56'h09f40000000600,  // 1671  r58 = move #0
    56'h09f60000000600,  // 1672  r59 = move #0
    56'h09f80000000600,  // 1673  r60 = move #0
    56'h09fa0000000600,  // 1674  r61 = move #0
    56'h09fc0000000600,  // 1675  r62 = move #0
    56'h09fe0000000600,  // 1676  r63 = move #0
    56'h44020000000000,  // 1677  f1 = logic
    56'h44040000000000,  // 1678  f2 = logic
    56'h44060000000000,  // 1679  f3 = logic
    56'h44080000000000,  // 1680  f4 = logic
    56'h440a0000000000,  // 1681  f5 = logic
    56'h440c0000000000,  // 1682  f6 = logic
    56'h440e0000000000,  // 1683  f7 = logic
    56'h44100000000000,  // 1684  f8 = logic
    56'h44120000000000,  // 1685  f9 = logic
    56'h44140000000000,  // 1686  f10 = logic
    56'h44160000000000,  // 1687  f11 = logic
    56'h44180000000000,  // 1688  f12 = logic
    56'h441a0000000000,  // 1689  f13 = logic
    56'h441c0000000000,  // 1690  f14 = logic
    56'h441e0000000000,  // 1691  f15 = logic
    56'h48000000000000,  // 1692  index = start_index
    56'h54000000000000,  // 1693  chunk_length = store r0
    56'h5400000000004e,  // 1694  chunk0 = store r0  +14
    56'h54000000003380,  // 1695  is_hedged = store r0
    56'h5400000000040e,  // 1696  chunk0 = store r0, 15  +14
    56'h54000000004c40,  // 1697  tested_entropy = store r0
    56'h540000000007ce,  // 1698  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 1699  nop
    56'h54000000000b8e,  // 1700  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 1701  nop
    56'h54000000000f43,  // 1702  chunk0 = store r0, 60  +3
    56'h54000000002c0e,  // 1703  result0 = store r0  +14
    56'h54000000002fce,  // 1704  result1 = store r0  +14
    56'h540000000033ce,  // 1705  prehash = store r0  +14
    56'h00000000000000,  // 1706  nop
    56'h54000000003780,  // 1707  prehash = store r0, 15
    56'h540000000037ce,  // 1708  digest = store r0  +14
    56'h00000000000000,  // 1709  nop
    56'h54000000003b8d,  // 1710  digest = store r0, 15  +13
    56'h54000000003f0e,  // 1711  digest_share = store r0  +14
    56'h00000000000000,  // 1712  nop
    56'h540000000042cd,  // 1713  digest_share = store r0, 15  +13
    56'h54000000004647,  // 1714  noise = store r0  +7
    56'h5400000000484e,  // 1715  hedge = store r0  +14
    56'h00000000000000,  // 1716  nop
    56'h54000000004c00,  // 1717  hedge = store r0, 15
    56'h54000000004c8d,  // 1718  first_result0 = store r0  +13
    56'h5400000000500e,  // 1719  first_result0 = store r0  +14
    56'h540000000053cd,  // 1720  ladder_u = store r0  +13
    56'h54000000005747,  // 1721  factor = store r0  +7
    56'h5400000000594e,  // 1722  blinded = store r0  +14
    56'h00000000000000,  // 1723  nop
    56'h54000000005d07,  // 1724  blinded = store r0, 15  +7
    56'h54000000005f0e,  // 1725  witness = store r0  +14
    56'h00000000000000,  // 1726  nop
    56'h540000000062ce   // 1727  witness = store r0, 15  +14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h00000000000000,  // 1728  nop
    56'h54000000006683,  // 1729  witness = store r0, 30  +3
    56'h5400000000678d,  // 1730  key0 = store r0  +13
    56'h54000000006b0d,  // 1731  key1 = store r0  +13
    56'h54000000006e8d,  // 1732  addend = store r0  +13
    56'h5400000000720d,  // 1733  addend_share = store r0  +13
    56'h5400000000758d,  // 1734  nonce0 = store r0  +13
    56'h5400000000790e,  // 1735  masked = store r0  +14
    56'h00000000000000,  // 1736  nop
    56'h54000000007cce,  // 1737  masked = store r0, 15  +14
    56'h00000000000000,  // 1738  nop
    56'h54000000008080,  // 1739  masked = store r0, 30
    56'h540000000080cd,  // 1740  nonce1 = store r0  +13
    56'h5400000000844d,  // 1741  challenge0 = store r0  +13
    56'h540000000087cd,  // 1742  challenge1 = store r0  +13
    56'h54000000008b4d,  // 1743  sum0 = store r0  +13
    56'h54000000008ecd,  // 1744  sum1 = store r0  +13
    56'h54000000009241,  // 1745  label = store r0  +1
    56'h540000000092ce,  // 1746  wide = store r0  +14
    56'h50000000000000,  // 1747  loaded = load chunk_length
    56'h5400000000968d,  // 1748  wide = store r0, 15  +13
    56'h54000000009a0e,  // 1749  digits = store r0  +14
    56'h54000000009dce,  // 1750  other_digits = store r0  +14
    56'h5400000000a18e,  // 1751  seed = store r0  +14
    56'h5400000000a547,  // 1752  tag0 = store r0  +7
    56'h5400000000a74e,  // 1753  folded = store r0  +14
    56'ha0020000000000,  // 1754  r1 = inverse_low
    56'h5400000000ab0e,  // 1755  folded = store r0, 15  +14
    56'h00000000000000,  // 1756  nop
    56'h5400000000aec0,  // 1757  folded = store r0, 30
    56'h5400000000af0d,  // 1758  affine0 = store r0  +13
    56'h5400000000b28d,  // 1759  affine1 = store r0  +13
    56'h5400000000b607,  // 1760  tag1 = store r0  +7
    56'h5400000000b80e,  // 1761  factors = store r0  +14
    56'h00000000000000,  // 1762  nop
    56'h5400000000bbcc,  // 1763  factors = store r0, 15  +12
    56'h00000000000006,  // 1764  nop  +6
    56'h9c000000000000,  // 1765  divider = invert r0
    56'ha0020000000000,  // 1766  r1 = inverse_low divider
    56'h20020000000001,  // 1767  r1 = multiply r0, r0  +1
    56'h24020000000001,  // 1768  r1 = multiply_short r0, r0  +1
    56'h28020000000005,  // 1769  r1 = square r0  +5
    56'h09820000000606,  // 1770  r1 = move #0  +6
    56'h78000160000002,  // 1771  swap_hash  +2
    56'h78000100000002,  // 1772  clear_hash  +2
    56'h70000000000001,  // 1773  return  +1
    // has_small_order
    56'h5000000000104d,  // 1774  loaded = load operand0  +13
    56'h00000000000000,  // 1775  nop
    56'h0a800000000000,  // 1776  r0 = move loaded
    56'h28020000000005,  // 1777  r1 = square r0  +5
    56'h15820800000680,  // 1778  r1 = subtract r1, #1
    56'h20000800000005,  // 1779  r0 = multiply r1, r0  +5
    56'h25800000000685,  // 1780  r0 = multiply_short r0, #1  +5
    56'h15820000000740,  // 1781  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 1782  f2 = test_negative r1  +2
    56'h08800804000000,  // 1783  r0 = move f2 ? r0 : r1
    56'h38040000000002,  // 1784  f2 = test_zero r0  +2
    56'h70000800000001,  // 1785  return  +1
    // root_power
    56'h28020000000000,  // 1786  r1 = square r0
    56'h58020000000044,  // 1787  c1 = count 1  +4
    56'h20020800000005,  // 1788  r1 = multiply r1, r0  +5
    56'h28020820000005,  // 1789  r1 = square r1  +5
    56'h20020800000005,  // 1790  r1 = multiply r1, r0  +5
    56'h28040820000005   // 1791  r2 = square r1  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h00000000000002,  // 1792  nop  +2
    56'h28041040000000,  // 1793  r2 = square r2
    56'h6000082001c001,  // 1794  loop c1 to 1792  +1
    56'h00000000000002,  // 1795  nop  +2
    56'h20041020000000,  // 1796  r2 = multiply r2, r1
    56'h58020000000044,  // 1797  c1 = count 1  +4
    56'h28041040000005,  // 1798  r2 = square r2  +5
    56'h00000000000002,  // 1799  nop  +2
    56'h28041040000000,  // 1800  r2 = square r2
    56'h6000082001c1c1,  // 1801  loop c1 to 1799  +1
    56'h00000000000002,  // 1802  nop  +2
    56'h20021020000000,  // 1803  r1 = multiply r2, r1
    56'h580200000001c4,  // 1804  c1 = count 7  +4
    56'h28040820000005,  // 1805  r2 = square r1  +5
    56'h00000000000002,  // 1806  nop  +2
    56'h28041040000000,  // 1807  r2 = square r2
    56'h6000082001c381,  // 1808  loop c1 to 1806  +1
    56'h00000000000002,  // 1809  nop  +2
    56'h20021020000000,  // 1810  r1 = multiply r2, r1
    56'h58020000000404,  // 1811  c1 = count 16  +4
    56'h28040820000005,  // 1812  r2 = square r1  +5
    56'h20041000000005,  // 1813  r2 = multiply r2, r0  +5
    56'h28041040000005,  // 1814  r2 = square r2  +5
    56'h00000000000002,  // 1815  nop  +2
    56'h28041040000000,  // 1816  r2 = square r2
    56'h6000082001c5c1,  // 1817  loop c1 to 1815  +1
    56'h00000000000002,  // 1818  nop  +2
    56'h20021020000000,  // 1819  r1 = multiply r2, r1
    56'h580200000008c4,  // 1820  c1 = count 35  +4
    56'h28040820000005,  // 1821  r2 = square r1  +5
    56'h00000000000002,  // 1822  nop  +2
    56'h28041040000000,  // 1823  r2 = square r2
    56'h6000082001c781,  // 1824  loop c1 to 1822  +1
    56'h00000000000002,  // 1825  nop  +2
    56'h20041020000000,  // 1826  r2 = multiply r2, r1
    56'h580200000008c4,  // 1827  c1 = count 35  +4
    56'h28041040000005,  // 1828  r2 = square r2  +5
    56'h00000000000002,  // 1829  nop  +2
    56'h28041040000000,  // 1830  r2 = square r2
    56'h6000082001c941,  // 1831  loop c1 to 1829  +1
    56'h00000000000002,  // 1832  nop  +2
    56'h20021020000000,  // 1833  r1 = multiply r2, r1
    56'h58020000001b44,  // 1834  c1 = count 109  +4
    56'h28040820000005,  // 1835  r2 = square r1  +5
    56'h00000000000002,  // 1836  nop  +2
    56'h28041040000000,  // 1837  r2 = square r2
    56'h6000082001cb01,  // 1838  loop c1 to 1836  +1
    56'h00000000000002,  // 1839  nop  +2
    56'h20021020000000,  // 1840  r1 = multiply r2, r1
    56'h58020000003744,  // 1841  c1 = count 221  +4
    56'h28040820000005,  // 1842  r2 = square r1  +5
    56'h20001000000005,  // 1843  r0 = multiply r2, r0  +5
    56'h28000000000005,  // 1844  r0 = square r0  +5
    56'h00000000000002,  // 1845  nop  +2
    56'h28000000000000,  // 1846  r0 = square r0
    56'h6000082001cd41,  // 1847  loop c1 to 1845  +1
    56'h00000000000002,  // 1848  nop  +2
    56'h20020020000005,  // 1849  r1 = multiply r0, r1  +5
    56'h70000800000001,  // 1850  return  +1
    // _multiple_of_order
    56'h09800000000940,  // 1851  r0 = move constant[37]
    56'h09820000000980,  // 1852  r1 = move constant[38]
    56'h098400000009c0,  // 1853  r2 = move constant[39]
    56'h09860000000a00,  // 1854  r3 = move constant[40]
    56'h09880000000a40   // 1855  r4 = move constant[41]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h098a0000000a80,  // 1856  r5 = move constant[42]
    56'h08801806000000,  // 1857  r0 = move f3 ? r0 : r3
    56'h08822026000000,  // 1858  r1 = move f3 ? r1 : r4
    56'h08842846000000,  // 1859  r2 = move f3 ? r2 : r5
    56'h09860000000600,  // 1860  r3 = move #0
    56'h50000000005744,  // 1861  loaded = load factor  +4
    56'h00000000000000,  // 1862  nop
    56'h0a880000000000,  // 1863  r4 = move loaded
    56'h50000000005882,  // 1864  loaded = load factor, 5  +2
    56'h24000080000000,  // 1865  r0 = multiply_short r0, r4
    56'h0a8a0000000000,  // 1866  r5 = move loaded
    56'h240e00a0000001,  // 1867  r7 = multiply_short r0, r5  +1
    56'h24120880000001,  // 1868  r9 = multiply_short r1, r4  +1
    56'h158c0000000740,  // 1869  r6 = subtract r0, constant[29]
    56'h340600c0000000,  // 1870  f3 = test_negative r6
    56'h15903800000740,  // 1871  r8 = subtract r7, constant[29]
    56'h34060100000000,  // 1872  f3 = test_negative r8
    56'h08803006000000,  // 1873  r0 = move f3 ? r0 : r6
    56'h10001800000000,  // 1874  r0 = add r3, r0
    56'h5400000000594d,  // 1875  blinded = store r0  +13
    56'h088040e6000000,  // 1876  r0 = move f3 ? r7 : r8
    56'h15864800000740,  // 1877  r3 = subtract r9, constant[29]
    56'h50000000005a88,  // 1878  loaded = load blinded, 5  +8
    56'h34060060000000,  // 1879  f3 = test_negative r3
    56'h0a8c0000000000,  // 1880  r6 = move loaded
    56'h10003000000000,  // 1881  r0 = add r6, r0
    56'h08861926000000,  // 1882  r3 = move f3 ? r9 : r3
    56'h10000060000000,  // 1883  r0 = add r0, r3
    56'h54000000005a8a,  // 1884  blinded = store r0, 5  +10
    56'h240008a0000001,  // 1885  r0 = multiply_short r1, r5  +1
    56'h50000000005bc5,  // 1886  loaded = load blinded, 10  +5
    56'h24041080000000,  // 1887  r2 = multiply_short r2, r4
    56'h0a820000000000,  // 1888  r1 = move loaded
    56'h15860000000740,  // 1889  r3 = subtract r0, constant[29]
    56'h34060060000000,  // 1890  f3 = test_negative r3
    56'h240610a0000001,  // 1891  r3 = multiply_short r2, r5  +1
    56'h08801806000000,  // 1892  r0 = move f3 ? r0 : r3
    56'h10000800000000,  // 1893  r0 = add r1, r0
    56'h15821000000740,  // 1894  r1 = subtract r2, constant[29]
    56'h34060020000000,  // 1895  f3 = test_negative r1
    56'h15881800000740,  // 1896  r4 = subtract r3, constant[29]
    56'h34060080000000,  // 1897  f3 = test_negative r4
    56'h08820846000000,  // 1898  r1 = move f3 ? r2 : r1
    56'h10000020000000,  // 1899  r0 = add r0, r1
    56'h54000000005bca,  // 1900  blinded = store r0, 10  +10
    56'h08802066000001,  // 1901  r0 = move f3 ? r3 : r4  +1
    56'h50000000005d05,  // 1902  loaded = load blinded, 15  +5
    56'h00000000000000,  // 1903  nop
    56'h0a820000000000,  // 1904  r1 = move loaded
    56'h10000800000000,  // 1905  r0 = add r1, r0
    56'h54000000005d07,  // 1906  blinded = store r0, 15  +7
    56'h00000000000001,  // 1907  nop  +1
    56'h50000000005e42,  // 1908  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1909  nop
    56'h70000800000001,  // 1910  return  +1
    // times_cofactor
    56'h10004940000000,  // 1911  r0 = add r9, r10
    56'h14024940000000,  // 1912  r1 = subtract r9, r10
    56'h28000000000001,  // 1913  r0 = square r0  +1
    56'h28020820000005,  // 1914  r1 = square r1  +5
    56'h14040020000000,  // 1915  r2 = subtract r0, r1
    56'h258210000007c2,  // 1916  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  // 1917  r0 = multiply r0, r1  +2
    56'h10000020000000,  // 1918  r0 = add r0, r1
    56'h20021000000005   // 1919  r1 = multiply r2, r0  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h10040020000000,  // 1920  r2 = add r0, r1
    56'h14000020000000,  // 1921  r0 = subtract r0, r1
    56'h28001040000001,  // 1922  r0 = square r2  +1
    56'h28020000000005,  // 1923  r1 = square r0  +5
    56'h14040020000000,  // 1924  r2 = subtract r0, r1
    56'h258210000007c2,  // 1925  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  // 1926  r0 = multiply r0, r1  +2
    56'h10000020000000,  // 1927  r0 = add r0, r1
    56'h20021000000005,  // 1928  r1 = multiply r2, r0  +5
    56'h70000800000001,  // 1929  return  +1
    // inverse
    56'h15847000000740,  // 1930  r2 = subtract r14, constant[29]
    56'h34040040000000,  // 1931  f2 = test_negative r2
    56'h580200000003c1,  // 1932  c1 = count 15  +1
    56'h088411c4000000,  // 1933  r2 = move f2 ? r14 : r2
    56'h9c000040000000,  // 1934  divider = invert r2
    56'h0000000000003c,  // 1935  nop  +60
    56'h6000082001e3c1,  // 1936  loop c1 to 1935  +1
    56'h0000000000001b,  // 1937  nop  +27
    56'ha4040000000000,  // 1938  r2 = inverse_high divider
    56'ha0060000000000,  // 1939  r3 = inverse_low divider
    56'h21841000000ac5,  // 1940  r2 = multiply r2, constant[43]  +5
    56'h10041060000000,  // 1941  r2 = add r2, r3
    56'h28041040000005,  // 1942  r2 = square r2  +5
    56'h200411c0000005,  // 1943  r2 = multiply r2, r14  +5
    56'h70000800000001,  // 1944  return  +1
    // _release, exposed: unmasking
    56'h20041060000005,  // 1945  r2 = multiply r2, r3  +5
    56'h15861000000740,  // 1946  r3 = subtract r2, constant[29]
    56'h34020060000002,  // 1947  f1 = test_negative r3  +2
    56'h08841842000000,  // 1948  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1949  r2 = move r2
    56'h54000040002c0e,  // 1950  result0 = store r2  +14
    56'h00000000000001,  // 1951  nop  +1
    56'h50000000002f80,  // 1952  loaded = load result0, 14
    56'h00000000000000,  // 1953  nop
    56'h0a840000000000,  // 1954  r2 = move loaded
    56'h38020040000002,  // 1955  f1 = test_zero r2  +2
    56'h44020820000300,  // 1956  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1957  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1958  report f1, 15
    56'h50000000002c0d,  // 1959  loaded = load result0  +13
    56'h25820800000680,  // 1960  r1 = multiply_short r1, #1
    56'h0a840000000000,  // 1961  r2 = move loaded
    56'h15861000000740,  // 1962  r3 = subtract r2, constant[29]
    56'h20081020000000,  // 1963  r4 = multiply r2, r1
    56'h34040060000001,  // 1964  f2 = test_negative r3  +1
    56'h15860800000740,  // 1965  r3 = subtract r1, constant[29]
    56'h34020060000001,  // 1966  f1 = test_negative r3  +1
    56'h14002000000000,  // 1967  r0 = subtract r4, r0
    56'h08821822000000,  // 1968  r1 = move f1 ? r1 : r3
    56'h38020020000002,  // 1969  f1 = test_zero r1  +2
    56'h08800042000000,  // 1970  r0 = move f1 ? r2 : r0
    56'h25800000000685,  // 1971  r0 = multiply_short r0, #1  +5
    56'h15820000000740,  // 1972  r1 = subtract r0, constant[29]
    56'h34060020000002,  // 1973  f3 = test_negative r1  +2
    56'h08800806000000,  // 1974  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1975  f3 = test_zero r0  +2
    56'h44041840000200,  // 1976  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1977  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1978  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1979  report f2, 15
    56'h74000020000040,  // 1980  report 1
    56'h44020820000300,  // 1981  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1982  report f1, 2
    56'h6c00080000a1c1   // 1983  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h70001000000001,  // 1984  return  +1
    // _expand, exposed: hash
    56'h09800000000600,  // 1985  r0 = move #0
    56'h5400000000a18d,  // 1986  seed = store r0  +13
    56'h09800000000600,  // 1987  r0 = move #0
    56'h5400000000a500,  // 1988  seed = store r0, 14
    56'h00000000000001,  // 1989  nop  +1
    56'h5000000000a18d,  // 1990  loaded = load seed  +13
    56'h00000000000000,  // 1991  nop
    56'h0a800000000000,  // 1992  r0 = move loaded
    56'h15800000000600,  // 1993  r0 = subtract r0, #0
    56'h38020000000002,  // 1994  f1 = test_zero r0  +2
    56'h44020820000300,  // 1995  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1996  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1997  report f1, 15
    56'h5000000000a500,  // 1998  loaded = load seed, 14
    56'h00000000000000,  // 1999  nop
    56'h0a800000000000,  // 2000  r0 = move loaded
    56'h15800000000600,  // 2001  r0 = subtract r0, #0
    56'h38020000000002,  // 2002  f1 = test_zero r0  +2
    56'h44020820000300,  // 2003  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2004  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2005  report f1, 15
    56'h58020000000f00,  // 2006  c1 = count 60
    56'h78000b40028602,  // 2007  seed = add_shares c1  +2
    56'h78000100000002,  // 2008  clear_hash  +2
    56'h58020000000e40,  // 2009  c1 = count 57
    56'h78000920028602,  // 2010  absorb c1, seed  +2
    56'h58020000001c80,  // 2011  c1 = count 114
    56'h78000940031e02,  // 2012  expanded = squeeze c1  +2
    56'h5000000000c78d,  // 2013  loaded = load expanded  +13
    56'h00000000000000,  // 2014  nop
    56'h0a800000000000,  // 2015  r0 = move loaded
    56'h5400000000cecd,  // 2016  scalar = store r0  +13
    56'h00000000000001,  // 2017  nop  +1
    56'h5000000000c78d,  // 2018  loaded = load expanded  +13
    56'h00000000000000,  // 2019  nop
    56'h0a800000000000,  // 2020  r0 = move loaded
    56'h5000000000cecd,  // 2021  loaded = load scalar  +13
    56'h00000000000000,  // 2022  nop
    56'h16800000000000,  // 2023  r0 = subtract r0, loaded
    56'h38020000000002,  // 2024  f1 = test_zero r0  +2
    56'h44020820000300,  // 2025  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2026  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2027  report f1, 15
    56'h58020000000e00,  // 2028  c1 = count 56
    56'h78000b20033b02,  // 2029  scalar = split c1  +2
    56'h09800000000600,  // 2030  r0 = move #0
    56'h5400000000c78d,  // 2031  expanded = store r0  +13
    56'h09800000000600,  // 2032  r0 = move #0
    56'h5400000000a18e,  // 2033  seed = store r0  +14
    56'h00000000000001,  // 2034  nop  +1
    56'h78000100000002,  // 2035  clear_hash  +2
    56'h6c00080000a1c1,  // 2036  call scrub  +1
    56'h70001000000001,  // 2037  return  +1
    // _share_key
    56'h58020000000e00,  // 2038  c1 = count 56
    56'h78000b00033b02,  // 2039  scalar = refresh c1  +2
    56'h6c0008000286c1,  // 2040  call _draw_mask  +1
    56'h6c000800028b81,  // 2041  call _masked_residue  +1
    56'h09800000000800,  // 2042  r0 = move constant[32]
    56'h14000440000000,  // 2043  r0 = subtract r0, r34
    56'h5400000000678d,  // 2044  key0 = store r0  +13
    56'h00000000000001,  // 2045  nop  +1
    56'h6c000800028b81,  // 2046  call _masked_residue  +1
    56'h09800000000800   // 2047  r0 = move constant[32]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h14000440000000,  // 2048  r0 = subtract r0, r34
    56'h5000000000678d,  // 2049  loaded = load key0  +13
    56'h00000000000000,  // 2050  nop
    56'h16800000000000,  // 2051  r0 = subtract r0, loaded
    56'h38020000000002,  // 2052  f1 = test_zero r0  +2
    56'h44020820000300,  // 2053  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2054  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2055  report f1, 15
    56'h6c00080000a1c1,  // 2056  call scrub  +1
    56'h58020000001f00,  // 2057  c1 = count 124
    56'h78000b6001e402,  // 2058  masked = add_clamped c1  +2
    56'h6c000800028b81,  // 2059  call _masked_residue  +1
    56'h54000440006b0d,  // 2060  key1 = store r34  +13
    56'h00000000000001,  // 2061  nop  +1
    56'h6c000800028b81,  // 2062  call _masked_residue  +1
    56'h08000440000000,  // 2063  r0 = move r34
    56'h50000000006b0d,  // 2064  loaded = load key1  +13
    56'h00000000000000,  // 2065  nop
    56'h16800000000000,  // 2066  r0 = subtract r0, loaded
    56'h38020000000002,  // 2067  f1 = test_zero r0  +2
    56'h44020820000300,  // 2068  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2069  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2070  report f1, 15
    56'h6c00080000a1c1,  // 2071  call scrub  +1
    56'h70001000000001,  // 2072  return  +1
    // bounded
    56'h15810000000b00,  // 2073  r0 = subtract r32, constant[44]
    56'h34020000000002,  // 2074  f1 = test_negative r0  +2
    56'h08800402000000,  // 2075  r0 = move f1 ? r32 : r0
    56'h15820000000800,  // 2076  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2077  f1 = test_negative r1  +2
    56'h08c20802000000,  // 2078  r33 = move f1 ? r0 : r1
    56'h70000800000001,  // 2079  return  +1
    // _multiple_of_order
    56'h09800000000b40,  // 2080  r0 = move constant[45]
    56'h09820000000b80,  // 2081  r1 = move constant[46]
    56'h09840000000bc0,  // 2082  r2 = move constant[47]
    56'h11861800000c00,  // 2083  r3 = add r3, constant[48]
    56'h50000000005744,  // 2084  loaded = load factor  +4
    56'h00000000000000,  // 2085  nop
    56'h0a880000000000,  // 2086  r4 = move loaded
    56'h50000000005882,  // 2087  loaded = load factor, 5  +2
    56'h24000080000000,  // 2088  r0 = multiply_short r0, r4
    56'h0a8a0000000000,  // 2089  r5 = move loaded
    56'h240e00a0000001,  // 2090  r7 = multiply_short r0, r5  +1
    56'h24100880000001,  // 2091  r8 = multiply_short r1, r4  +1
    56'h158c0000000740,  // 2092  r6 = subtract r0, constant[29]
    56'h340200c0000000,  // 2093  f1 = test_negative r6
    56'h15923800000740,  // 2094  r9 = subtract r7, constant[29]
    56'h34020120000000,  // 2095  f1 = test_negative r9
    56'h08803002000000,  // 2096  r0 = move f1 ? r0 : r6
    56'h10001800000000,  // 2097  r0 = add r3, r0
    56'h5400000000594d,  // 2098  blinded = store r0  +13
    56'h088648e2000000,  // 2099  r3 = move f1 ? r7 : r9
    56'h158c4000000740,  // 2100  r6 = subtract r8, constant[29]
    56'h50000000005a88,  // 2101  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 2102  f1 = test_negative r6
    56'h0a800000000000,  // 2103  r0 = move loaded
    56'h10000060000000,  // 2104  r0 = add r0, r3
    56'h08863102000000,  // 2105  r3 = move f1 ? r8 : r6
    56'h10000060000000,  // 2106  r0 = add r0, r3
    56'h54000000005a8a,  // 2107  blinded = store r0, 5  +10
    56'h240208a0000001,  // 2108  r1 = multiply_short r1, r5  +1
    56'h50000000005bc5,  // 2109  loaded = load blinded, 10  +5
    56'h24041080000000,  // 2110  r2 = multiply_short r2, r4
    56'h0a800000000000   // 2111  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h15860800000740,  // 2112  r3 = subtract r1, constant[29]
    56'h34020060000000,  // 2113  f1 = test_negative r3
    56'h240610a0000001,  // 2114  r3 = multiply_short r2, r5  +1
    56'h08821822000000,  // 2115  r1 = move f1 ? r1 : r3
    56'h10000020000000,  // 2116  r0 = add r0, r1
    56'h15821000000740,  // 2117  r1 = subtract r2, constant[29]
    56'h34020020000000,  // 2118  f1 = test_negative r1
    56'h15881800000740,  // 2119  r4 = subtract r3, constant[29]
    56'h34020080000000,  // 2120  f1 = test_negative r4
    56'h08820842000000,  // 2121  r1 = move f1 ? r2 : r1
    56'h10000020000000,  // 2122  r0 = add r0, r1
    56'h54000000005bca,  // 2123  blinded = store r0, 10  +10
    56'h08822062000001,  // 2124  r1 = move f1 ? r3 : r4  +1
    56'h50000000005d05,  // 2125  loaded = load blinded, 15  +5
    56'h00000000000000,  // 2126  nop
    56'h0a800000000000,  // 2127  r0 = move loaded
    56'h10000020000000,  // 2128  r0 = add r0, r1
    56'h54000000005d07,  // 2129  blinded = store r0, 15  +7
    56'h00000000000001,  // 2130  nop  +1
    56'h50000000005e42,  // 2131  loaded = load blinded, 20  +2
    56'h00000000000000,  // 2132  nop
    56'h70000800000001,  // 2133  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 2134  c1 = count 56
    56'h78000b2001ba02,  // 2135  addend = split c1  +2
    56'h6c00080000a1c1,  // 2136  call scrub  +1
    56'h58020000001700,  // 2137  c1 = count 92
    56'h78000b40016502,  // 2138  blinded = add_shares c1  +2
    56'h09c60000000600,  // 2139  r35 = move #0
    56'h09c80000000680,  // 2140  r36 = move #1
    56'h09ca0000000680,  // 2141  r37 = move #1
    56'h0b000000000000,  // 2142  r0 = move random
    56'h11800000000680,  // 2143  r0 = add r0, #1
    56'h58020000000ac3,  // 2144  c1 = count 43  +3
    56'h0b020000000000,  // 2145  r1 = move random
    56'h11820800000680,  // 2146  r1 = add r1, #1
    56'h24000020000003,  // 2147  r0 = multiply_short r0, r1  +3
    56'h0b020000000001,  // 2148  r1 = move random  +1
    56'h11820800000680,  // 2149  r1 = add r1, #1
    56'h244c0020000005,  // 2150  r38 = multiply_short r0, r1  +5
    56'h28011c60000000,  // 2151  r0 = square r35
    56'h14031c80000000,  // 2152  r1 = subtract r35, r36
    56'h28032480000000,  // 2153  r1 = square r36
    56'h800008000b4900,  // 2154  choice = start_shuffle c1, blinded, 132
    56'h28052ca0000001,  // 2155  r2 = square r37  +1
    56'h28020820000000,  // 2156  r1 = square r1
    56'h840008000b3e00,  // 2157  choice = extend_shuffle c1, blinded, 88
    56'h10060020000001,  // 2158  r3 = add r0, r1  +1
    56'h14000020000000,  // 2159  r0 = subtract r0, r1
    56'h20501800000000,  // 2160  r40 = multiply r3, r0
    56'h14021820000000,  // 2161  r1 = subtract r3, r1
    56'h10041040000000,  // 2162  r2 = add r2, r2
    56'h14041840000000,  // 2163  r2 = subtract r3, r2
    56'h204e1020000000,  // 2164  r39 = multiply r2, r1
    56'h840008000b3300,  // 2165  choice = extend_shuffle c1, blinded, 44
    56'h0b080000000000,  // 2166  r4 = move random
    56'h20521060000000,  // 2167  r41 = multiply r2, r3
    56'h840008000b2801,  // 2168  choice = extend_shuffle c1, blinded  +1
    56'h20540800000000,  // 2169  r42 = multiply r1, r0
    56'h11d62000000680,  // 2170  r43 = add r4, #1
    56'h24593560000000,  // 2171  r44 = multiply_short r38, r43
    56'h11db3000000740,  // 2172  r45 = add r38, constant[29]
    56'h15816800400c41,  // 2173  ~r0 = subtract r45, constant[49]  +1
    56'h15836800400c81,  // 2174  ~r1 = subtract r45, constant[50]  +1
    56'h15856800400cc0   // 2175  ~r2 = subtract r45, constant[51]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h15876800400d00,  // 2176  ~r3 = subtract r45, constant[52]
    56'h15896800400d40,  // 2177  ~r4 = subtract r45, constant[53]
    56'h158b6800400d80,  // 2178  ~r5 = subtract r45, constant[54]
    56'h158d6800400dc0,  // 2179  ~r6 = subtract r45, constant[55]
    56'h158f6800400e00,  // 2180  ~r7 = subtract r45, constant[56]
    56'h11913000400e00,  // 2181  ~r8 = add r38, constant[56]
    56'h11933000400dc0,  // 2182  ~r9 = add r38, constant[55]
    56'h11953000400d80,  // 2183  ~r10 = add r38, constant[54]
    56'h11973000400d40,  // 2184  ~r11 = add r38, constant[53]
    56'h11993000400d00,  // 2185  ~r12 = add r38, constant[52]
    56'h119b3000400cc0,  // 2186  ~r13 = add r38, constant[51]
    56'h119d3000400c80,  // 2187  ~r14 = add r38, constant[50]
    56'h119f3000400c40,  // 2188  ~r15 = add r38, constant[49]
    56'h11a13000400e40,  // 2189  ~r16 = add r38, constant[57]
    56'h11a33000400e80,  // 2190  ~r17 = add r38, constant[58]
    56'h20015801000000,  // 2191  r0 = multiply r43, ~r0
    56'h11a53000400ec0,  // 2192  ~r18 = add r38, constant[59]
    56'h11a73000400f00,  // 2193  ~r19 = add r38, constant[60]
    56'h11a93000400f40,  // 2194  ~r20 = add r38, constant[61]
    56'h11ab3000400f81,  // 2195  ~r21 = add r38, constant[62]  +1
    56'h145c0580000000,  // 2196  r46 = subtract r0, r44
    56'h11ad3000400fc0,  // 2197  ~r22 = add r38, constant[63]
    56'h11af3000401000,  // 2198  ~r23 = add r38, constant[64]
    56'h11b13000401000,  // 2199  ~r24 = add r38, constant[64]
    56'h11b33000400fc0,  // 2200  ~r25 = add r38, constant[63]
    56'h11b53000400f80,  // 2201  ~r26 = add r38, constant[62]
    56'h11b73000400f40,  // 2202  ~r27 = add r38, constant[61]
    56'h11b93000400f00,  // 2203  ~r28 = add r38, constant[60]
    56'h11bb3000400ec0,  // 2204  ~r29 = add r38, constant[59]
    56'h11bd3000400e80,  // 2205  ~r30 = add r38, constant[58]
    56'h11bf3000400e40,  // 2206  ~r31 = add r38, constant[57]
    56'h15816800401040,  // 2207  ~r0 = subtract r45, constant[65]
    56'h15836800401080,  // 2208  ~r1 = subtract r45, constant[66]
    56'h20215a01000000,  // 2209  r16 = multiply r43, ~r16
    56'h158568004010c0,  // 2210  ~r2 = subtract r45, constant[67]
    56'h15876800401100,  // 2211  ~r3 = subtract r45, constant[68]
    56'h15896800401140,  // 2212  ~r4 = subtract r45, constant[69]
    56'h158b6800401181,  // 2213  ~r5 = subtract r45, constant[70]  +1
    56'h14208580000000,  // 2214  r16 = subtract r16, r44
    56'h158d68004011c0,  // 2215  ~r6 = subtract r45, constant[71]
    56'h158f6800401200,  // 2216  ~r7 = subtract r45, constant[72]
    56'h11913000401200,  // 2217  ~r8 = add r38, constant[72]
    56'h119330004011c0,  // 2218  ~r9 = add r38, constant[71]
    56'h11953000401180,  // 2219  ~r10 = add r38, constant[70]
    56'h11973000401140,  // 2220  ~r11 = add r38, constant[69]
    56'h11993000401100,  // 2221  ~r12 = add r38, constant[68]
    56'h119b30004010c0,  // 2222  ~r13 = add r38, constant[67]
    56'h119d3000401080,  // 2223  ~r14 = add r38, constant[66]
    56'h119f3000401040,  // 2224  ~r15 = add r38, constant[65]
    56'h10233d00000000,  // 2225  r17 = add r39, r40
    56'h10257200000000,  // 2226  r18 = add r46, r16
    56'h20015801000002,  // 2227  r0 = multiply r43, ~r0  +2
    56'h20033dc0000002,  // 2228  r1 = multiply r39, r46  +2
    56'h14000580000000,  // 2229  r0 = subtract r0, r44
    56'h20054200000000,  // 2230  r2 = multiply r40, r16
    56'h800008000b7501,  // 2231  choice = start_shuffle c1, blinded, 308  +1
    56'h20069220000000,  // 2232  r3 = multiply r18, r17
    56'h840008000b6a01,  // 2233  choice = extend_shuffle c1, blinded, 264  +1
    56'h24014d60000000,  // 2234  r0 = multiply_short r41, r43
    56'h14081020000000,  // 2235  r4 = subtract r2, r1
    56'h840008000b5f00,  // 2236  choice = extend_shuffle c1, blinded, 220
    56'h14021820000000,  // 2237  r1 = subtract r3, r1
    56'h14020840000000,  // 2238  r1 = subtract r1, r2
    56'h20055000000000   // 2239  r2 = multiply r42, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h840008000b5400,  // 2240  choice = extend_shuffle c1, blinded, 176
    56'h0b040000000000,  // 2241  r2 = move random
    56'h20540880000000,  // 2242  r42 = multiply r1, r4
    56'h11d61000000680,  // 2243  r43 = add r2, #1
    56'h245b6560000000,  // 2244  r45 = multiply_short r44, r43
    56'h10200040000000,  // 2245  r16 = add r0, r2
    56'h14220040000000,  // 2246  r17 = subtract r0, r2
    56'h204e0a00000000,  // 2247  r39 = multiply r1, r16
    56'h11dd6000000741,  // 2248  r46 = add r44, constant[29]  +1
    56'h20508880000000,  // 2249  r40 = multiply r17, r4
    56'h15817000401241,  // 2250  ~r0 = subtract r46, constant[73]  +1
    56'h20528220000000,  // 2251  r41 = multiply r16, r17
    56'h15837000401281,  // 2252  ~r1 = subtract r46, constant[74]  +1
    56'h158570004012c0,  // 2253  ~r2 = subtract r46, constant[75]
    56'h15877000401301,  // 2254  ~r3 = subtract r46, constant[76]  +1
    56'h15897000401340,  // 2255  ~r4 = subtract r46, constant[77]
    56'h158b7000401380,  // 2256  ~r5 = subtract r46, constant[78]
    56'h158d70004013c0,  // 2257  ~r6 = subtract r46, constant[79]
    56'h158f7000401400,  // 2258  ~r7 = subtract r46, constant[80]
    56'h11916000401400,  // 2259  ~r8 = add r44, constant[80]
    56'h119360004013c0,  // 2260  ~r9 = add r44, constant[79]
    56'h11956000401380,  // 2261  ~r10 = add r44, constant[78]
    56'h11976000401340,  // 2262  ~r11 = add r44, constant[77]
    56'h11996000401300,  // 2263  ~r12 = add r44, constant[76]
    56'h119b60004012c0,  // 2264  ~r13 = add r44, constant[75]
    56'h119d6000401280,  // 2265  ~r14 = add r44, constant[74]
    56'h119f6000401240,  // 2266  ~r15 = add r44, constant[73]
    56'h11a16000401440,  // 2267  ~r16 = add r44, constant[81]
    56'h11a36000401480,  // 2268  ~r17 = add r44, constant[82]
    56'h20015801000000,  // 2269  r0 = multiply r43, ~r0
    56'h11a560004014c0,  // 2270  ~r18 = add r44, constant[83]
    56'h11a76000401500,  // 2271  ~r19 = add r44, constant[84]
    56'h11a96000401540,  // 2272  ~r20 = add r44, constant[85]
    56'h11ab6000401581,  // 2273  ~r21 = add r44, constant[86]  +1
    56'h145e05a0000000,  // 2274  r47 = subtract r0, r45
    56'h11ad60004015c0,  // 2275  ~r22 = add r44, constant[87]
    56'h11af6000401600,  // 2276  ~r23 = add r44, constant[88]
    56'h11b16000401600,  // 2277  ~r24 = add r44, constant[88]
    56'h11b360004015c0,  // 2278  ~r25 = add r44, constant[87]
    56'h11b56000401580,  // 2279  ~r26 = add r44, constant[86]
    56'h11b76000401540,  // 2280  ~r27 = add r44, constant[85]
    56'h11b96000401500,  // 2281  ~r28 = add r44, constant[84]
    56'h11bb60004014c0,  // 2282  ~r29 = add r44, constant[83]
    56'h11bd6000401480,  // 2283  ~r30 = add r44, constant[82]
    56'h11bf6000401440,  // 2284  ~r31 = add r44, constant[81]
    56'h15817000401640,  // 2285  ~r0 = subtract r46, constant[89]
    56'h15837000401680,  // 2286  ~r1 = subtract r46, constant[90]
    56'h20215a01000000,  // 2287  r16 = multiply r43, ~r16
    56'h158570004016c0,  // 2288  ~r2 = subtract r46, constant[91]
    56'h15877000401700,  // 2289  ~r3 = subtract r46, constant[92]
    56'h15897000401740,  // 2290  ~r4 = subtract r46, constant[93]
    56'h158b7000401781,  // 2291  ~r5 = subtract r46, constant[94]  +1
    56'h142085a0000000,  // 2292  r16 = subtract r16, r45
    56'h158d70004017c0,  // 2293  ~r6 = subtract r46, constant[95]
    56'h158f7000401800,  // 2294  ~r7 = subtract r46, constant[96]
    56'h11916000401800,  // 2295  ~r8 = add r44, constant[96]
    56'h119360004017c0,  // 2296  ~r9 = add r44, constant[95]
    56'h11956000401780,  // 2297  ~r10 = add r44, constant[94]
    56'h11976000401740,  // 2298  ~r11 = add r44, constant[93]
    56'h11996000401700,  // 2299  ~r12 = add r44, constant[92]
    56'h119b60004016c0,  // 2300  ~r13 = add r44, constant[91]
    56'h119d6000401680,  // 2301  ~r14 = add r44, constant[90]
    56'h119f6000401640,  // 2302  ~r15 = add r44, constant[89]
    56'h10233d00000000   // 2303  r17 = add r39, r40
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h10257a00000000,  // 2304  r18 = add r47, r16
    56'h20015801000002,  // 2305  r0 = multiply r43, ~r0  +2
    56'h20033de0000002,  // 2306  r1 = multiply r39, r47  +2
    56'h140005a0000000,  // 2307  r0 = subtract r0, r45
    56'h20054200000000,  // 2308  r2 = multiply r40, r16
    56'h800008000ba101,  // 2309  choice = start_shuffle c1, blinded, 484  +1
    56'h20069220000000,  // 2310  r3 = multiply r18, r17
    56'h840008000b9601,  // 2311  choice = extend_shuffle c1, blinded, 440  +1
    56'h24014d60000000,  // 2312  r0 = multiply_short r41, r43
    56'h14081020000000,  // 2313  r4 = subtract r2, r1
    56'h840008000b8b00,  // 2314  choice = extend_shuffle c1, blinded, 396
    56'h14021820000000,  // 2315  r1 = subtract r3, r1
    56'h14020840000000,  // 2316  r1 = subtract r1, r2
    56'h20055000000000,  // 2317  r2 = multiply r42, r0
    56'h840008000b8000,  // 2318  choice = extend_shuffle c1, blinded, 352
    56'h0b040000000000,  // 2319  r2 = move random
    56'h20540880000000,  // 2320  r42 = multiply r1, r4
    56'h11d61000000680,  // 2321  r43 = add r2, #1
    56'h24596d60000000,  // 2322  r44 = multiply_short r45, r43
    56'h10200040000000,  // 2323  r16 = add r0, r2
    56'h14220040000000,  // 2324  r17 = subtract r0, r2
    56'h204e0a00000000,  // 2325  r39 = multiply r1, r16
    56'h11dd6800000741,  // 2326  r46 = add r45, constant[29]  +1
    56'h20508880000000,  // 2327  r40 = multiply r17, r4
    56'h15817000401841,  // 2328  ~r0 = subtract r46, constant[97]  +1
    56'h20528220000000,  // 2329  r41 = multiply r16, r17
    56'h15837000401881,  // 2330  ~r1 = subtract r46, constant[98]  +1
    56'h158570004018c0,  // 2331  ~r2 = subtract r46, constant[99]
    56'h15877000401901,  // 2332  ~r3 = subtract r46, constant[100]  +1
    56'h15897000401940,  // 2333  ~r4 = subtract r46, constant[101]
    56'h158b7000401980,  // 2334  ~r5 = subtract r46, constant[102]
    56'h158d70004019c0,  // 2335  ~r6 = subtract r46, constant[103]
    56'h158f7000401a00,  // 2336  ~r7 = subtract r46, constant[104]
    56'h11916800401a00,  // 2337  ~r8 = add r45, constant[104]
    56'h119368004019c0,  // 2338  ~r9 = add r45, constant[103]
    56'h11956800401980,  // 2339  ~r10 = add r45, constant[102]
    56'h11976800401940,  // 2340  ~r11 = add r45, constant[101]
    56'h11996800401900,  // 2341  ~r12 = add r45, constant[100]
    56'h119b68004018c0,  // 2342  ~r13 = add r45, constant[99]
    56'h119d6800401880,  // 2343  ~r14 = add r45, constant[98]
    56'h119f6800401840,  // 2344  ~r15 = add r45, constant[97]
    56'h11a16800401a40,  // 2345  ~r16 = add r45, constant[105]
    56'h11a36800401a80,  // 2346  ~r17 = add r45, constant[106]
    56'h20015801000000,  // 2347  r0 = multiply r43, ~r0
    56'h11a56800401ac0,  // 2348  ~r18 = add r45, constant[107]
    56'h11a76800401b00,  // 2349  ~r19 = add r45, constant[108]
    56'h11a96800401b40,  // 2350  ~r20 = add r45, constant[109]
    56'h11ab6800401b81,  // 2351  ~r21 = add r45, constant[110]  +1
    56'h145e0580000000,  // 2352  r47 = subtract r0, r44
    56'h11ad6800401bc0,  // 2353  ~r22 = add r45, constant[111]
    56'h11af6800401c00,  // 2354  ~r23 = add r45, constant[112]
    56'h11b16800401c00,  // 2355  ~r24 = add r45, constant[112]
    56'h11b36800401bc0,  // 2356  ~r25 = add r45, constant[111]
    56'h11b56800401b80,  // 2357  ~r26 = add r45, constant[110]
    56'h11b76800401b40,  // 2358  ~r27 = add r45, constant[109]
    56'h11b96800401b00,  // 2359  ~r28 = add r45, constant[108]
    56'h11bb6800401ac0,  // 2360  ~r29 = add r45, constant[107]
    56'h11bd6800401a80,  // 2361  ~r30 = add r45, constant[106]
    56'h11bf6800401a40,  // 2362  ~r31 = add r45, constant[105]
    56'h15817000401c40,  // 2363  ~r0 = subtract r46, constant[113]
    56'h15837000401c80,  // 2364  ~r1 = subtract r46, constant[114]
    56'h20215a01000000,  // 2365  r16 = multiply r43, ~r16
    56'h15857000401cc0,  // 2366  ~r2 = subtract r46, constant[115]
    56'h15877000401d00   // 2367  ~r3 = subtract r46, constant[116]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h15897000401d40,  // 2368  ~r4 = subtract r46, constant[117]
    56'h158b7000401d81,  // 2369  ~r5 = subtract r46, constant[118]  +1
    56'h14208580000000,  // 2370  r16 = subtract r16, r44
    56'h158d7000401dc0,  // 2371  ~r6 = subtract r46, constant[119]
    56'h158f7000401e00,  // 2372  ~r7 = subtract r46, constant[120]
    56'h11916800401e00,  // 2373  ~r8 = add r45, constant[120]
    56'h11936800401dc0,  // 2374  ~r9 = add r45, constant[119]
    56'h11956800401d80,  // 2375  ~r10 = add r45, constant[118]
    56'h11976800401d40,  // 2376  ~r11 = add r45, constant[117]
    56'h11996800401d00,  // 2377  ~r12 = add r45, constant[116]
    56'h119b6800401cc0,  // 2378  ~r13 = add r45, constant[115]
    56'h119d6800401c80,  // 2379  ~r14 = add r45, constant[114]
    56'h119f6800401c40,  // 2380  ~r15 = add r45, constant[113]
    56'h10233d00000000,  // 2381  r17 = add r39, r40
    56'h10257a00000000,  // 2382  r18 = add r47, r16
    56'h20015801000002,  // 2383  r0 = multiply r43, ~r0  +2
    56'h20033de0000002,  // 2384  r1 = multiply r39, r47  +2
    56'h14000580000000,  // 2385  r0 = subtract r0, r44
    56'h20054200000000,  // 2386  r2 = multiply r40, r16
    56'h800008000bcd01,  // 2387  choice = start_shuffle c1, blinded, 660  +1
    56'h20069220000000,  // 2388  r3 = multiply r18, r17
    56'h840008000bc201,  // 2389  choice = extend_shuffle c1, blinded, 616  +1
    56'h24014d60000000,  // 2390  r0 = multiply_short r41, r43
    56'h14081020000000,  // 2391  r4 = subtract r2, r1
    56'h840008000bb700,  // 2392  choice = extend_shuffle c1, blinded, 572
    56'h14021820000000,  // 2393  r1 = subtract r3, r1
    56'h14020840000000,  // 2394  r1 = subtract r1, r2
    56'h20055000000000,  // 2395  r2 = multiply r42, r0
    56'h840008000bac00,  // 2396  choice = extend_shuffle c1, blinded, 528
    56'h0b040000000000,  // 2397  r2 = move random
    56'h20540880000000,  // 2398  r42 = multiply r1, r4
    56'h11d61000000680,  // 2399  r43 = add r2, #1
    56'h244d6560000000,  // 2400  r38 = multiply_short r44, r43
    56'h10200040000000,  // 2401  r16 = add r0, r2
    56'h14220040000000,  // 2402  r17 = subtract r0, r2
    56'h204e0a00000000,  // 2403  r39 = multiply r1, r16
    56'h11db6000000741,  // 2404  r45 = add r44, constant[29]  +1
    56'h20508880000000,  // 2405  r40 = multiply r17, r4
    56'h15816800401e41,  // 2406  ~r0 = subtract r45, constant[121]  +1
    56'h20528220000000,  // 2407  r41 = multiply r16, r17
    56'h15836800401e81,  // 2408  ~r1 = subtract r45, constant[122]  +1
    56'h15856800401ec0,  // 2409  ~r2 = subtract r45, constant[123]
    56'h15876800401f01,  // 2410  ~r3 = subtract r45, constant[124]  +1
    56'h15896800401f40,  // 2411  ~r4 = subtract r45, constant[125]
    56'h158b6800401f80,  // 2412  ~r5 = subtract r45, constant[126]
    56'h158d6800401fc0,  // 2413  ~r6 = subtract r45, constant[127]
    56'h158f6800402000,  // 2414  ~r7 = subtract r45, constant[128]
    56'h11916000402000,  // 2415  ~r8 = add r44, constant[128]
    56'h11936000401fc0,  // 2416  ~r9 = add r44, constant[127]
    56'h11956000401f80,  // 2417  ~r10 = add r44, constant[126]
    56'h11976000401f40,  // 2418  ~r11 = add r44, constant[125]
    56'h11996000401f00,  // 2419  ~r12 = add r44, constant[124]
    56'h119b6000401ec0,  // 2420  ~r13 = add r44, constant[123]
    56'h119d6000401e80,  // 2421  ~r14 = add r44, constant[122]
    56'h119f6000401e40,  // 2422  ~r15 = add r44, constant[121]
    56'h11a16000402040,  // 2423  ~r16 = add r44, constant[129]
    56'h11a36000402080,  // 2424  ~r17 = add r44, constant[130]
    56'h20015801000000,  // 2425  r0 = multiply r43, ~r0
    56'h11a560004020c0,  // 2426  ~r18 = add r44, constant[131]
    56'h11a76000402100,  // 2427  ~r19 = add r44, constant[132]
    56'h11a96000402140,  // 2428  ~r20 = add r44, constant[133]
    56'h11ab6000402181,  // 2429  ~r21 = add r44, constant[134]  +1
    56'h145c04c0000000,  // 2430  r46 = subtract r0, r38
    56'h11ad60004021c0   // 2431  ~r22 = add r44, constant[135]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h11af6000402200,  // 2432  ~r23 = add r44, constant[136]
    56'h11b16000402200,  // 2433  ~r24 = add r44, constant[136]
    56'h11b360004021c0,  // 2434  ~r25 = add r44, constant[135]
    56'h11b56000402180,  // 2435  ~r26 = add r44, constant[134]
    56'h11b76000402140,  // 2436  ~r27 = add r44, constant[133]
    56'h11b96000402100,  // 2437  ~r28 = add r44, constant[132]
    56'h11bb60004020c0,  // 2438  ~r29 = add r44, constant[131]
    56'h11bd6000402080,  // 2439  ~r30 = add r44, constant[130]
    56'h11bf6000402040,  // 2440  ~r31 = add r44, constant[129]
    56'h15816800402240,  // 2441  ~r0 = subtract r45, constant[137]
    56'h15836800402280,  // 2442  ~r1 = subtract r45, constant[138]
    56'h20215a01000000,  // 2443  r16 = multiply r43, ~r16
    56'h158568004022c0,  // 2444  ~r2 = subtract r45, constant[139]
    56'h15876800402300,  // 2445  ~r3 = subtract r45, constant[140]
    56'h15896800402340,  // 2446  ~r4 = subtract r45, constant[141]
    56'h158b6800402381,  // 2447  ~r5 = subtract r45, constant[142]  +1
    56'h142084c0000000,  // 2448  r16 = subtract r16, r38
    56'h158d68004023c0,  // 2449  ~r6 = subtract r45, constant[143]
    56'h158f6800402400,  // 2450  ~r7 = subtract r45, constant[144]
    56'h11916000402400,  // 2451  ~r8 = add r44, constant[144]
    56'h119360004023c0,  // 2452  ~r9 = add r44, constant[143]
    56'h11956000402380,  // 2453  ~r10 = add r44, constant[142]
    56'h11976000402340,  // 2454  ~r11 = add r44, constant[141]
    56'h11996000402300,  // 2455  ~r12 = add r44, constant[140]
    56'h119b60004022c0,  // 2456  ~r13 = add r44, constant[139]
    56'h119d6000402280,  // 2457  ~r14 = add r44, constant[138]
    56'h119f6000402240,  // 2458  ~r15 = add r44, constant[137]
    56'h10233d00000000,  // 2459  r17 = add r39, r40
    56'h10257200000000,  // 2460  r18 = add r46, r16
    56'h20015801000002,  // 2461  r0 = multiply r43, ~r0  +2
    56'h20033dc0000002,  // 2462  r1 = multiply r39, r46  +2
    56'h140004c0000000,  // 2463  r0 = subtract r0, r38
    56'h20054200000002,  // 2464  r2 = multiply r40, r16  +2
    56'h20069220000002,  // 2465  r3 = multiply r18, r17  +2
    56'h24014d60000000,  // 2466  r0 = multiply_short r41, r43
    56'h14081020000001,  // 2467  r4 = subtract r2, r1  +1
    56'h14021820000000,  // 2468  r1 = subtract r3, r1
    56'h14020840000000,  // 2469  r1 = subtract r1, r2
    56'h20055000000005,  // 2470  r2 = multiply r42, r0  +5
    56'h10060040000000,  // 2471  r3 = add r0, r2
    56'h14000040000000,  // 2472  r0 = subtract r0, r2
    56'h20460860000002,  // 2473  r35 = multiply r1, r3  +2
    56'h20480080000002,  // 2474  r36 = multiply r0, r4  +2
    56'h204a1800000000,  // 2475  r37 = multiply r3, r0
    56'h600008200219c1,  // 2476  loop c1 to 2151  +1
    56'h00000000000002,  // 2477  nop  +2
    56'h081c04a0000000,  // 2478  r14 = move r37
    56'h6c00080001e281,  // 2479  call inverse  +1
    56'h08040040000000,  // 2480  r2 = move r2
    56'h08000460000000,  // 2481  r0 = move r35
    56'h08020480000000,  // 2482  r1 = move r36
    56'h70001000000001,  // 2483  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 2484  r0 = move r0
    56'h08020020000000,  // 2485  r1 = move r1
    56'h08040040000000,  // 2486  r2 = move r2
    56'h6c001000029cc1,  // 2487  call _publish  +1
    56'h50000000002c0d,  // 2488  loaded = load result0  +13
    56'h00000000000000,  // 2489  nop
    56'h0a800000000000,  // 2490  r0 = move loaded
    56'h5400000000d5cd,  // 2491  own_public = store r0  +13
    56'h50000000002f80,  // 2492  loaded = load result0, 14
    56'h00000000000000,  // 2493  nop
    56'h0a800000000000,  // 2494  r0 = move loaded
    56'h5400000000d940   // 2495  own_public = store r0, 14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h00000000000001,  // 2496  nop  +1
    56'h5000000000d5cd,  // 2497  loaded = load own_public  +13
    56'h00000000000000,  // 2498  nop
    56'h0a800000000000,  // 2499  r0 = move loaded
    56'h54000000005f0d,  // 2500  witness = store r0  +13
    56'h5000000000d940,  // 2501  loaded = load own_public, 14
    56'h00000000000000,  // 2502  nop
    56'h0a800000000000,  // 2503  r0 = move loaded
    56'h54000000006280,  // 2504  witness = store r0, 14
    56'h00000000000001,  // 2505  nop  +1
    56'h50000000002c0d,  // 2506  loaded = load result0  +13
    56'h00000000000000,  // 2507  nop
    56'h0a800000000000,  // 2508  r0 = move loaded
    56'h5400000000d5cd,  // 2509  own_public = store r0  +13
    56'h50000000002f80,  // 2510  loaded = load result0, 14
    56'h00000000000000,  // 2511  nop
    56'h0a800000000000,  // 2512  r0 = move loaded
    56'h5400000000d940,  // 2513  own_public = store r0, 14
    56'h00000000000001,  // 2514  nop  +1
    56'h5000000000d5cd,  // 2515  loaded = load own_public  +13
    56'h00000000000000,  // 2516  nop
    56'h0a800000000000,  // 2517  r0 = move loaded
    56'h50000000005f0d,  // 2518  loaded = load witness  +13
    56'h00000000000000,  // 2519  nop
    56'h16800000000000,  // 2520  r0 = subtract r0, loaded
    56'h38020000000002,  // 2521  f1 = test_zero r0  +2
    56'h44020820000300,  // 2522  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2523  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2524  report f1, 15
    56'h5000000000d940,  // 2525  loaded = load own_public, 14
    56'h00000000000000,  // 2526  nop
    56'h0a800000000000,  // 2527  r0 = move loaded
    56'h50000000006280,  // 2528  loaded = load witness, 14
    56'h00000000000000,  // 2529  nop
    56'h16800000000000,  // 2530  r0 = subtract r0, loaded
    56'h38020000000002,  // 2531  f1 = test_zero r0  +2
    56'h44020820000300,  // 2532  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2533  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2534  report f1, 15
    56'h74000220000040,  // 2535  report 1
    56'h6c00080000a1c1,  // 2536  call scrub  +1
    56'h70001800000001,  // 2537  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000800011501,  // 2538  call begin_hash  +1
    56'h40020000067002,  // 2539  f1 = test_bit is_hedged  +2
    56'h68000002027bc1,  // 2540  skip to 2543 unless f1  +1
    56'h58020000000e40,  // 2541  c1 = count 57
    56'h78000920012102,  // 2542  absorb c1, hedge  +2
    56'h440208200000c0,  // 2543  f1 = logic f1, f1, 3
    56'h68000002027cc1,  // 2544  skip to 2547 unless f1  +1
    56'h58020000000e40,  // 2545  c1 = count 57
    56'h78000920032c42,  // 2546  absorb c1, expanded, 57  +2
    56'h40020000037802,  // 2547  f1 = test_bit operand3, 32  +2
    56'h68000002027dc1,  // 2548  skip to 2551 unless f1  +1
    56'h58020000001000,  // 2549  c1 = count 64
    56'h7800092000cf02,  // 2550  absorb c1, prehash  +2
    56'h40020000037802,  // 2551  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2552  f1 = logic f1, f1, 3
    56'h68000002028481,  // 2553  skip to 2578 unless f1  +1
    56'h78000000000002,  // 2554  receive  +2
    56'h50000000000000,  // 2555  loaded = load chunk_length
    56'h09800000000640,  // 2556  r0 = move #256
    56'h16800000000000,  // 2557  r0 = subtract r0, loaded
    56'h34020000000002,  // 2558  f1 = test_negative r0  +2
    56'h50000000000000   // 2559  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h09800000000640,  // 2560  r0 = move #256
    56'h16800000000000,  // 2561  r0 = subtract r0, loaded
    56'h34040000000002,  // 2562  f2 = test_negative r0  +2
    56'h44040840000180,  // 2563  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2564  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2565  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2566  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2567  report f2, 15
    56'h680000020282c1,  // 2568  skip to 2571 unless f1  +1
    56'h74000000000200,  // 2569  report 8
    56'h7c000000000001,  // 2570  halt  +1
    56'h40020000000200,  // 2571  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 2572  loaded = load chunk_length
    56'h00000000000000,  // 2573  nop
    56'h440208200000c0,  // 2574  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2575  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2576  absorb c1, chunk0  +2
    56'h68000002027e81,  // 2577  skip to 2554 unless f1  +1
    56'h58020000001c80,  // 2578  c1 = count 114
    56'h7800094000df02,  // 2579  digest = squeeze c1  +2
    56'h58020000000800,  // 2580  c1 = count 32
    56'h78000940029502,  // 2581  tag0 = squeeze c1  +2
    56'h78000100000002,  // 2582  clear_hash  +2
    56'h58020000001d00,  // 2583  c1 = count 116
    56'h78000b2000df02,  // 2584  digest = split c1  +2
    56'h6c00080000a1c1,  // 2585  call scrub  +1
    56'h70001000000001,  // 2586  return  +1
    // _draw_mask
    56'h0b000000000000,  // 2587  r0 = move random
    56'h54000000007905,  // 2588  masked = store r0  +5
    56'h00000000000001,  // 2589  nop  +1
    56'h0b000000000000,  // 2590  r0 = move random
    56'h54000000007a85,  // 2591  masked = store r0, 6  +5
    56'h00000000000001,  // 2592  nop  +1
    56'h0b000000000000,  // 2593  r0 = move random
    56'h54000000007c05,  // 2594  masked = store r0, 12  +5
    56'h00000000000001,  // 2595  nop  +1
    56'h0b000000000000,  // 2596  r0 = move random
    56'h54000000007d85,  // 2597  masked = store r0, 18  +5
    56'h00000000000001,  // 2598  nop  +1
    56'h0b000000000000,  // 2599  r0 = move random
    56'h54000000007f05,  // 2600  masked = store r0, 24  +5
    56'h00000000000001,  // 2601  nop  +1
    56'h0b000000000000,  // 2602  r0 = move random
    56'h54000000008080,  // 2603  masked = store r0, 30
    56'h00000000000001,  // 2604  nop  +1
    56'h70000800000001,  // 2605  return  +1
    // _masked_residue
    56'h5000000000790d,  // 2606  loaded = load masked  +13
    56'h00000000000000,  // 2607  nop
    56'h0a800000000000,  // 2608  r0 = move loaded
    56'h5400000000a74d,  // 2609  folded = store r0  +13
    56'h50000000007c8d,  // 2610  loaded = load masked, 14  +13
    56'h00000000000000,  // 2611  nop
    56'h0a800000000000,  // 2612  r0 = move loaded
    56'h5400000000aacd,  // 2613  folded = store r0, 14  +13
    56'h50000000008002,  // 2614  loaded = load masked, 28  +2
    56'h00000000000000,  // 2615  nop
    56'h0a800000000000,  // 2616  r0 = move loaded
    56'h5400000000ae42,  // 2617  folded = store r0, 28  +2
    56'h00000000000001,  // 2618  nop  +1
    56'h5000000000ad85,  // 2619  loaded = load folded, 25  +5
    56'h00000000000000,  // 2620  nop
    56'h0a800000000000,  // 2621  r0 = move loaded
    56'h21800000002445,  // 2622  r0 = multiply r0, constant[145]  +5
    56'h15820000000740   // 2623  r1 = subtract r0, constant[29]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h34020020000002,  // 2624  f1 = test_negative r1  +2
    56'h08800802000000,  // 2625  r0 = move f1 ? r0 : r1
    56'h5000000000aa0d,  // 2626  loaded = load folded, 11  +13
    56'h00000000000000,  // 2627  nop
    56'h12800000000000,  // 2628  r0 = add r0, loaded
    56'h5400000000aa0e,  // 2629  folded = store r0, 11  +14
    56'h00000000000001,  // 2630  nop  +1
    56'h5000000000ac45,  // 2631  loaded = load folded, 20  +5
    56'h00000000000000,  // 2632  nop
    56'h0a800000000000,  // 2633  r0 = move loaded
    56'h21800000002445,  // 2634  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 2635  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2636  f1 = test_negative r1  +2
    56'h08800802000000,  // 2637  r0 = move f1 ? r0 : r1
    56'h5000000000a8cd,  // 2638  loaded = load folded, 6  +13
    56'h00000000000000,  // 2639  nop
    56'h12800000000000,  // 2640  r0 = add r0, loaded
    56'h5400000000a8ce,  // 2641  folded = store r0, 6  +14
    56'h00000000000001,  // 2642  nop  +1
    56'h5000000000ab05,  // 2643  loaded = load folded, 15  +5
    56'h00000000000000,  // 2644  nop
    56'h0a800000000000,  // 2645  r0 = move loaded
    56'h21800000002445,  // 2646  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 2647  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2648  f1 = test_negative r1  +2
    56'h08800802000000,  // 2649  r0 = move f1 ? r0 : r1
    56'h5000000000a78d,  // 2650  loaded = load folded, 1  +13
    56'h00000000000000,  // 2651  nop
    56'h12800000000000,  // 2652  r0 = add r0, loaded
    56'h5400000000a78e,  // 2653  folded = store r0, 1  +14
    56'h00000000000001,  // 2654  nop  +1
    56'h5000000000aac1,  // 2655  loaded = load folded, 14  +1
    56'h00000000000000,  // 2656  nop
    56'h0a800000000000,  // 2657  r0 = move loaded
    56'h21800000002445,  // 2658  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 2659  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2660  f1 = test_negative r1  +2
    56'h08800802000000,  // 2661  r0 = move f1 ? r0 : r1
    56'h5000000000a74d,  // 2662  loaded = load folded  +13
    56'h00000000000000,  // 2663  nop
    56'h12800000000000,  // 2664  r0 = add r0, loaded
    56'h15820000002480,  // 2665  r1 = subtract r0, constant[146]
    56'h34020020000002,  // 2666  f1 = test_negative r1  +2
    56'h08800802000000,  // 2667  r0 = move f1 ? r0 : r1
    56'h15820000000b00,  // 2668  r1 = subtract r0, constant[44]
    56'h34020020000002,  // 2669  f1 = test_negative r1  +2
    56'h08800802000000,  // 2670  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2671  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2672  f1 = test_negative r1  +2
    56'h08c40802000000,  // 2673  r34 = move f1 ? r0 : r1
    56'h70000800000001,  // 2674  return  +1
    // _publish, exposed: unmasking
    56'h20000040000002,  // 2675  r0 = multiply r0, r2  +2
    56'h20040840000002,  // 2676  r2 = multiply r1, r2  +2
    56'h15820000000740,  // 2677  r1 = subtract r0, constant[29]
    56'h34020020000001,  // 2678  f1 = test_negative r1  +1
    56'h15861000000740,  // 2679  r3 = subtract r2, constant[29]
    56'h08800802000000,  // 2680  r0 = move f1 ? r0 : r1
    56'h5400000000af0d,  // 2681  affine0 = store r0  +13
    56'h34020060000002,  // 2682  f1 = test_negative r3  +2
    56'h08801842000000,  // 2683  r0 = move f1 ? r2 : r3
    56'h5400000000b28d,  // 2684  affine1 = store r0  +13
    56'h5000000000af0d,  // 2685  loaded = load affine0  +13
    56'h00000000000000,  // 2686  nop
    56'h0a800000000000   // 2687  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h5000000000b28d,  // 2688  loaded = load affine1  +13
    56'h28000000000000,  // 2689  r0 = square r0
    56'h0a800000000000,  // 2690  r0 = move loaded
    56'h28020000000005,  // 2691  r1 = square r0  +5
    56'h10040020000000,  // 2692  r2 = add r0, r1
    56'h20000020000005,  // 2693  r0 = multiply r0, r1  +5
    56'h258000000007c5,  // 2694  r0 = multiply_short r0, #39081  +5
    56'h10001000000000,  // 2695  r0 = add r2, r0
    56'h15800000000680,  // 2696  r0 = subtract r0, #1
    56'h25800000000685,  // 2697  r0 = multiply_short r0, #1  +5
    56'h15820000000740,  // 2698  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2699  f1 = test_negative r1  +2
    56'h08800802000000,  // 2700  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 2701  f1 = test_zero r0  +2
    56'h44020820000300,  // 2702  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2703  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2704  report f1, 15
    56'h5000000000af0d,  // 2705  loaded = load affine0  +13
    56'h098600000008c0,  // 2706  r3 = move #128
    56'h0a800000000000,  // 2707  r0 = move loaded
    56'h5000000000b28d,  // 2708  loaded = load affine1  +13
    56'h15840000000740,  // 2709  r2 = subtract r0, constant[29]
    56'h0a820000000000,  // 2710  r1 = move loaded
    56'h34020040000000,  // 2711  f1 = test_negative r2
    56'h09880000000600,  // 2712  r4 = move #0
    56'h158a0800000740,  // 2713  r5 = subtract r1, constant[29]
    56'h08801002000000,  // 2714  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 2715  f1 = test_odd r0
    56'h340200a0000001,  // 2716  f1 = test_negative r5  +1
    56'h08842062000000,  // 2717  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 2718  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 2719  r0 = move r0
    56'h54000000002c0d,  // 2720  result0 = store r0  +13
    56'h00000000000000,  // 2721  nop
    56'h54000040002f80,  // 2722  result0 = store r2, 14
    56'h00000000000001,  // 2723  nop  +1
    56'h50000000002c0d,  // 2724  loaded = load result0  +13
    56'h00000000000000,  // 2725  nop
    56'h0a800000000000,  // 2726  r0 = move loaded
    56'h54000000005f0d,  // 2727  witness = store r0  +13
    56'h50000000002f80,  // 2728  loaded = load result0, 14
    56'h00000000000000,  // 2729  nop
    56'h0a800000000000,  // 2730  r0 = move loaded
    56'h54000000006280,  // 2731  witness = store r0, 14
    56'h00000000000001,  // 2732  nop  +1
    56'h5000000000af0d,  // 2733  loaded = load affine0  +13
    56'h098600000008c0,  // 2734  r3 = move #128
    56'h0a800000000000,  // 2735  r0 = move loaded
    56'h5000000000b28d,  // 2736  loaded = load affine1  +13
    56'h15840000000740,  // 2737  r2 = subtract r0, constant[29]
    56'h0a820000000000,  // 2738  r1 = move loaded
    56'h34020040000000,  // 2739  f1 = test_negative r2
    56'h09880000000600,  // 2740  r4 = move #0
    56'h158a0800000740,  // 2741  r5 = subtract r1, constant[29]
    56'h08801002000000,  // 2742  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 2743  f1 = test_odd r0
    56'h340200a0000001,  // 2744  f1 = test_negative r5  +1
    56'h08842062000000,  // 2745  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 2746  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 2747  r0 = move r0
    56'h54000000002c0d,  // 2748  result0 = store r0  +13
    56'h00000000000000,  // 2749  nop
    56'h54000040002f80,  // 2750  result0 = store r2, 14
    56'h00000000000001   // 2751  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h50000000002c0d,  // 2752  loaded = load result0  +13
    56'h00000000000000,  // 2753  nop
    56'h0a800000000000,  // 2754  r0 = move loaded
    56'h50000000005f0d,  // 2755  loaded = load witness  +13
    56'h00000000000000,  // 2756  nop
    56'h16800000000000,  // 2757  r0 = subtract r0, loaded
    56'h38020000000002,  // 2758  f1 = test_zero r0  +2
    56'h44020820000300,  // 2759  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2760  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2761  report f1, 15
    56'h50000000002f80,  // 2762  loaded = load result0, 14
    56'h00000000000000,  // 2763  nop
    56'h0a800000000000,  // 2764  r0 = move loaded
    56'h50000000006280,  // 2765  loaded = load witness, 14
    56'h00000000000000,  // 2766  nop
    56'h16800000000000,  // 2767  r0 = subtract r0, loaded
    56'h38020000000002,  // 2768  f1 = test_zero r0  +2
    56'h44020820000300,  // 2769  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2770  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2771  report f1, 15
    56'h6c00080000a1c1,  // 2772  call scrub  +1
    56'h70001000000001,  // 2773  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000800011501,  // 2774  call begin_hash  +1
    56'h40020000067002,  // 2775  f1 = test_bit is_hedged  +2
    56'h6800000202b6c1,  // 2776  skip to 2779 unless f1  +1
    56'h58020000000e40,  // 2777  c1 = count 57
    56'h78000920012102,  // 2778  absorb c1, hedge  +2
    56'h440208200000c0,  // 2779  f1 = logic f1, f1, 3
    56'h6800000202b7c1,  // 2780  skip to 2783 unless f1  +1
    56'h58020000000e40,  // 2781  c1 = count 57
    56'h78000920032c42,  // 2782  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 2783  swap_hash  +2
    56'h6c0018000303c1,  // 2784  call _begin_challenge  +1
    56'h40020000037802,  // 2785  f1 = test_bit operand3, 32  +2
    56'h6800000202ba41,  // 2786  skip to 2793 unless f1  +1
    56'h58020000001000,  // 2787  c1 = count 64
    56'h7800092000cf02,  // 2788  absorb c1, prehash  +2
    56'h78000160000002,  // 2789  swap_hash  +2
    56'h58020000001000,  // 2790  c1 = count 64
    56'h7800092000cf02,  // 2791  absorb c1, prehash  +2
    56'h78000160000002,  // 2792  swap_hash  +2
    56'h40020000037802,  // 2793  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2794  f1 = logic f1, f1, 3
    56'h6800000202c281,  // 2795  skip to 2826 unless f1  +1
    56'h78000000000002,  // 2796  receive  +2
    56'h50000000000000,  // 2797  loaded = load chunk_length
    56'h09800000000640,  // 2798  r0 = move #256
    56'h16800000000000,  // 2799  r0 = subtract r0, loaded
    56'h34020000000002,  // 2800  f1 = test_negative r0  +2
    56'h50000000000000,  // 2801  loaded = load chunk_length
    56'h09800000000640,  // 2802  r0 = move #256
    56'h16800000000000,  // 2803  r0 = subtract r0, loaded
    56'h34040000000002,  // 2804  f2 = test_negative r0  +2
    56'h44040840000180,  // 2805  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2806  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2807  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2808  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2809  report f2, 15
    56'h6800000202bf41,  // 2810  skip to 2813 unless f1  +1
    56'h74000000000200,  // 2811  report 8
    56'h7c000000000001,  // 2812  halt  +1
    56'h40020000000200,  // 2813  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 2814  loaded = load chunk_length
    56'h00000000000000   // 2815  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h440208200000c0,  // 2816  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2817  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2818  absorb c1, chunk0  +2
    56'h78000160000002,  // 2819  swap_hash  +2
    56'h50000000000000,  // 2820  loaded = load chunk_length
    56'h00000000000000,  // 2821  nop
    56'h5e820000004002,  // 2822  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2823  absorb c1, chunk0  +2
    56'h78000160000002,  // 2824  swap_hash  +2
    56'h6800000202bb01,  // 2825  skip to 2796 unless f1  +1
    56'h78000160000002,  // 2826  swap_hash  +2
    56'h58020000001c80,  // 2827  c1 = count 114
    56'h7800094000df02,  // 2828  digest = squeeze c1  +2
    56'h58020000000800,  // 2829  c1 = count 32
    56'h7800094002d802,  // 2830  tag1 = squeeze c1  +2
    56'h78000100000002,  // 2831  clear_hash  +2
    56'h78000160000002,  // 2832  swap_hash  +2
    56'h58020000001c80,  // 2833  c1 = count 114
    56'h7800094000df02,  // 2834  digest = squeeze c1  +2
    56'h78000100000002,  // 2835  clear_hash  +2
    56'h5000000000a547,  // 2836  loaded = load tag0  +7
    56'h00000000000000,  // 2837  nop
    56'h0a800000000000,  // 2838  r0 = move loaded
    56'h5000000000b607,  // 2839  loaded = load tag1  +7
    56'h00000000000000,  // 2840  nop
    56'h16800000000000,  // 2841  r0 = subtract r0, loaded
    56'h38020000000002,  // 2842  f1 = test_zero r0  +2
    56'h5000000000a547,  // 2843  loaded = load tag0  +7
    56'h00000000000000,  // 2844  nop
    56'h0a800000000000,  // 2845  r0 = move loaded
    56'h5000000000b607,  // 2846  loaded = load tag1  +7
    56'h00000000000000,  // 2847  nop
    56'h16800000000000,  // 2848  r0 = subtract r0, loaded
    56'h38040000000002,  // 2849  f2 = test_zero r0  +2
    56'h44040840000180,  // 2850  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2851  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2852  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2853  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2854  report f2, 15
    56'h44020820000300,  // 2855  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2856  f1 = logic f1, f1, 3
    56'h6800000202cb01,  // 2857  skip to 2860 unless f1  +1
    56'h74000000000240,  // 2858  report 9
    56'h7c000000000001,  // 2859  halt  +1
    56'h58020000001d00,  // 2860  c1 = count 116
    56'h78000b2000df02,  // 2861  digest = split c1  +2
    56'h6c00080000a1c1,  // 2862  call scrub  +1
    56'h70001000000001,  // 2863  return  +1
    // multiply_add
    56'h5400008000b80d,  // 2864  factors = store r4  +13
    56'h00000000000001,  // 2865  nop  +1
    56'h5000000000b804,  // 2866  loaded = load factors  +4
    56'h00000000000000,  // 2867  nop
    56'h0a800000000000,  // 2868  r0 = move loaded
    56'h5000000000b944,  // 2869  loaded = load factors, 5  +4
    56'h00000000000000,  // 2870  nop
    56'h0a820000000000,  // 2871  r1 = move loaded
    56'h5000000000ba83,  // 2872  loaded = load factors, 10  +3
    56'h00000000000000,  // 2873  nop
    56'h0a840000000000,  // 2874  r2 = move loaded
    56'h5400006000bb8d,  // 2875  factors = store r3, 14  +13
    56'h00000000000001,  // 2876  nop  +1
    56'h5000000000bb84,  // 2877  loaded = load factors, 14  +4
    56'h00000000000000,  // 2878  nop
    56'h0a860000000000   // 2879  r3 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h5000000000bcc4,  // 2880  loaded = load factors, 19  +4
    56'h240c0060000000,  // 2881  r6 = multiply_short r0, r3
    56'h0a880000000000,  // 2882  r4 = move loaded
    56'h5000000000be03,  // 2883  loaded = load factors, 24  +3
    56'h158e3000000740,  // 2884  r7 = subtract r6, constant[29]
    56'h0a8a0000000000,  // 2885  r5 = move loaded
    56'h340200e0000000,  // 2886  f1 = test_negative r7
    56'h240e0080000001,  // 2887  r7 = multiply_short r0, r4  +1
    56'h088c38c2000000,  // 2888  r6 = move f1 ? r6 : r7
    56'h100c40c0000000,  // 2889  r6 = add r8, r6
    56'h540000c00092cd,  // 2890  wide = store r6  +13
    56'h24100860000000,  // 2891  r8 = multiply_short r1, r3
    56'h15923800000740,  // 2892  r9 = subtract r7, constant[29]
    56'h50000000009408,  // 2893  loaded = load wide, 5  +8
    56'h34020120000000,  // 2894  f1 = test_negative r9
    56'h0a8c0000000000,  // 2895  r6 = move loaded
    56'h15944000000740,  // 2896  r10 = subtract r8, constant[29]
    56'h088e48e2000000,  // 2897  r7 = move f1 ? r7 : r9
    56'h100c30e0000000,  // 2898  r6 = add r6, r7
    56'h34020140000000,  // 2899  f1 = test_negative r10
    56'h240c00a0000001,  // 2900  r6 = multiply_short r0, r5  +1
    56'h08805102000000,  // 2901  r0 = move f1 ? r8 : r10
    56'h10003000000000,  // 2902  r0 = add r6, r0
    56'h5400000000940a,  // 2903  wide = store r0, 5  +10
    56'h240e0880000000,  // 2904  r7 = multiply_short r1, r4
    56'h15903000000740,  // 2905  r8 = subtract r6, constant[29]
    56'h50000000009545,  // 2906  loaded = load wide, 10  +5
    56'h24061060000000,  // 2907  r3 = multiply_short r2, r3
    56'h0a800000000000,  // 2908  r0 = move loaded
    56'h34020100000000,  // 2909  f1 = test_negative r8
    56'h15923800000740,  // 2910  r9 = subtract r7, constant[29]
    56'h34020120000001,  // 2911  f1 = test_negative r9  +1
    56'h088c40c2000000,  // 2912  r6 = move f1 ? r6 : r8
    56'h100000c0000000,  // 2913  r0 = add r0, r6
    56'h088c48e2000000,  // 2914  r6 = move f1 ? r7 : r9
    56'h100000c0000000,  // 2915  r0 = add r0, r6
    56'h158c1800000740,  // 2916  r6 = subtract r3, constant[29]
    56'h340200c0000000,  // 2917  f1 = test_negative r6
    56'h240208a0000001,  // 2918  r1 = multiply_short r1, r5  +1
    56'h08823062000000,  // 2919  r1 = move f1 ? r3 : r6
    56'h10000020000000,  // 2920  r0 = add r0, r1
    56'h5400000000954a,  // 2921  wide = store r0, 10  +10
    56'h24061080000000,  // 2922  r3 = multiply_short r2, r4
    56'h15880800000740,  // 2923  r4 = subtract r1, constant[29]
    56'h50000000009685,  // 2924  loaded = load wide, 15  +5
    56'h34020080000000,  // 2925  f1 = test_negative r4
    56'h0a800000000000,  // 2926  r0 = move loaded
    56'h158c1800000740,  // 2927  r6 = subtract r3, constant[29]
    56'h08822022000000,  // 2928  r1 = move f1 ? r1 : r4
    56'h10000020000000,  // 2929  r0 = add r0, r1
    56'h340200c0000000,  // 2930  f1 = test_negative r6
    56'h240210a0000001,  // 2931  r1 = multiply_short r2, r5  +1
    56'h08823062000000,  // 2932  r1 = move f1 ? r3 : r6
    56'h10000020000000,  // 2933  r0 = add r0, r1
    56'h54000000009689,  // 2934  wide = store r0, 15  +9
    56'h15800800000740,  // 2935  r0 = subtract r1, constant[29]
    56'h34020000000000,  // 2936  f1 = test_negative r0
    56'h500000000097c4,  // 2937  loaded = load wide, 20  +4
    56'h08820022000000,  // 2938  r1 = move f1 ? r1 : r0
    56'h0a800000000000,  // 2939  r0 = move loaded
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
    56'h6c000800020641,  // 2951  call bounded  +1
    56'h08040420000000,  // 2952  r2 = move r33
    56'h500000000080cd,  // 2953  loaded = load nonce1  +13
    56'h00000000000000,  // 2954  nop
    56'h0ac00000000000,  // 2955  r32 = move loaded
    56'h6c000800020641,  // 2956  call bounded  +1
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
    56'h6c000800020641,  // 2975  call bounded  +1
    56'h08040420000000,  // 2976  r2 = move r33
    56'h500000000080cd,  // 2977  loaded = load nonce1  +13
    56'h00000000000000,  // 2978  nop
    56'h0ac00000000000,  // 2979  r32 = move loaded
    56'h6c000800020641,  // 2980  call bounded  +1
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
    56'h6c00080000a1c1,  // 3008  call scrub  +1
    56'h70001000000001,  // 3009  return  +1
    // reduce_wide
    56'h50000000009885,  // 3010  loaded = load wide, 23  +5
    56'h00000000000000,  // 3011  nop
    56'h0a800000000000,  // 3012  r0 = move loaded
    56'h21800000002445,  // 3013  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 3014  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3015  f2 = test_negative r1  +2
    56'h08800804000000,  // 3016  r0 = move f2 ? r0 : r1
    56'h5000000000950d,  // 3017  loaded = load wide, 9  +13
    56'h00000000000000,  // 3018  nop
    56'h12800000000000,  // 3019  r0 = add r0, loaded
    56'h5400000000950e,  // 3020  wide = store r0, 9  +14
    56'h00000000000001,  // 3021  nop  +1
    56'h50000000009745,  // 3022  loaded = load wide, 18  +5
    56'h00000000000000,  // 3023  nop
    56'h0a800000000000,  // 3024  r0 = move loaded
    56'h21800000002445,  // 3025  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 3026  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3027  f2 = test_negative r1  +2
    56'h08800804000000,  // 3028  r0 = move f2 ? r0 : r1
    56'h500000000093cd,  // 3029  loaded = load wide, 4  +13
    56'h00000000000000,  // 3030  nop
    56'h12800000000000,  // 3031  r0 = add r0, loaded
    56'h540000000093ce,  // 3032  wide = store r0, 4  +14
    56'h00000000000001,  // 3033  nop  +1
    56'h50000000009644,  // 3034  loaded = load wide, 14  +4
    56'h00000000000000,  // 3035  nop
    56'h0a800000000000,  // 3036  r0 = move loaded
    56'h21800000002445,  // 3037  r0 = multiply r0, constant[145]  +5
    56'h15820000000740,  // 3038  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 3039  f2 = test_negative r1  +2
    56'h08800804000000,  // 3040  r0 = move f2 ? r0 : r1
    56'h500000000092cd,  // 3041  loaded = load wide  +13
    56'h00000000000000,  // 3042  nop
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
    56'h14054540000000,  // 3055  r2 = subtract r40, r42
    56'h28055540000001,  // 3056  r2 = square r42  +1
    56'h28074d20000001,  // 3057  r3 = square r41  +1
    56'h28041040000001,  // 3058  r2 = square r2  +1
    56'h10080840000001,  // 3059  r4 = add r1, r2  +1
    56'h14020840000000,  // 3060  r1 = subtract r1, r2
    56'h20442020000000,  // 3061  r34 = multiply r4, r1
    56'h14042040000000,  // 3062  r2 = subtract r4, r2
    56'h10061860000000,  // 3063  r3 = add r3, r3
    56'h14062060000000,  // 3064  r3 = subtract r4, r3
    56'h20421840000002,  // 3065  r33 = multiply r3, r2  +2
    56'h20461880000002,  // 3066  r35 = multiply r3, r4  +2
    56'h20481020000005,  // 3067  r36 = multiply r2, r1  +5
    56'h70000800000001,  // 3068  return  +1
    // _sum
    56'h258f98000007c0,  // 3069  r7 = multiply_short r51, #39081
    56'h102e3ca0000000,  // 3070  r23 = add r7, r37
    56'h103f8620000000   // 3071  r31 = add r48, r49
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [1175:0] Instructions48 = {
    56'h201e3e00000002,  // 3072  r15 = multiply r7, r48  +2
    56'h202f2e20000002,  // 3073  r23 = multiply r37, r49  +2
    56'h203ebbe0000002,  // 3074  r31 = multiply r23, r31  +2
    56'h200f7640000000,  // 3075  r7 = multiply r46, r50
    56'h144ab9e0000001,  // 3076  r37 = subtract r23, r15  +1
    56'h141ef9e0000000,  // 3077  r15 = subtract r31, r15
    56'h141e7ae0000000,  // 3078  r15 = subtract r15, r23
    56'h202f78e0000002,  // 3079  r23 = multiply r47, r7  +2
    56'h204c7ca0000002,  // 3080  r38 = multiply r15, r37  +2
    56'h103e3ae0000000,  // 3081  r31 = add r7, r23
    56'h140e3ae0000000,  // 3082  r7 = subtract r7, r23
    56'h201e7be0000002,  // 3083  r15 = multiply r15, r31  +2
    56'h202e3ca0000002,  // 3084  r23 = multiply r7, r37  +2
    56'h203ef8e0000005,  // 3085  r31 = multiply r31, r7  +5
    56'h70000800000001,  // 3086  return  +1
    // _begin_challenge
    56'h6c000800011501,  // 3087  call begin_hash  +1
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
