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
  wire [55:0] instruction_pages[64];
  assign instruction_o = instruction_pages[address_i[11:6]];
  assign instruction_pages[48] = '0;
  assign instruction_pages[49] = '0;
  assign instruction_pages[50] = '0;
  assign instruction_pages[51] = '0;
  assign instruction_pages[52] = '0;
  assign instruction_pages[53] = '0;
  assign instruction_pages[54] = '0;
  assign instruction_pages[55] = '0;
  assign instruction_pages[56] = '0;
  assign instruction_pages[57] = '0;
  assign instruction_pages[58] = '0;
  assign instruction_pages[59] = '0;
  assign instruction_pages[60] = '0;
  assign instruction_pages[61] = '0;
  assign instruction_pages[62] = '0;
  assign instruction_pages[63] = '0;

  wire [451:0] constant_pages[4];
  assign constant_o = constant_pages[constant_address_i[7:6]];
  assign constant_pages[3] = '0;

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
    56'h7c000000000000,  //   12  halt
    // ed448_keygen
    56'h6c000000008f01,  //   13  call keygen  +1
    56'h7c000000000000,  //   14  halt
    // ed448_sign
    56'h58020000000500,  //   15  c1 = count 20
    56'h78000a2000002c,  //   16  random = seed c1  +44
    56'h6c00080000a101,  //   17  call scrub  +1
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
    56'h6c00000000b981,  //   29  call _sign  +1
    56'h7c000000000000,  //   30  halt
    // ed448_verify
    56'h740000000001c0,  //   31  report 7
    56'h6c000800010201,  //   32  call prepare  +1
    56'h6c0008000112c1,  //   33  call begin_hash  +1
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
    56'h7c000000000000,  //   61  halt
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
    56'h6c0000000115c1,  //   71  call decide  +1
    56'h44021000000300,  //   72  f1 = logic f2, 12
    56'h6c0000000115c1,  //   73  call decide  +1
    56'h44041000000300,  //   74  f2 = logic f2, 12
    56'h44040840000180,  //   75  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   76  f2 = logic f2, f2, 3
    56'h44041040000300,  //   77  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   78  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   79  report f2, 15
    56'h74000002000040,  //   80  report f1, 1
    56'h7c000000000000,  //   81  halt
    // ed448_sign_hedged
    56'h58020000000500,  //   82  c1 = count 20
    56'h78000a2000002c,  //   83  random = seed c1  +44
    56'h6c00080000a101,  //   84  call scrub  +1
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
    56'h6c00000000b981,  //  114  call _sign  +1
    56'h7c000000000000,  //  115  halt
    // entropy_test
    56'h58020000000100,  //  116  c1 = count 4
    56'h78000a40013102,  //  117  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  118  report 1
    56'h7c000000000000,  //  119  halt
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
    56'h7c000000000000,  //  165  halt
    // ed448_generate
    56'h58020000000100,  //  166  c1 = count 4
    56'h78000a40013102,  //  167  tested_entropy = tested_entropy c1  +2
    56'h58020000000f00,  //  168  c1 = count 60
    56'h78000a00030002,  //  169  key = entropy c1  +2
    56'h58020000000f00,  //  170  c1 = count 60
    56'h78000a00030f02,  //  171  key_share = entropy c1  +2
    56'h6c000000008f01,  //  172  call keygen  +1
    56'h50000000002c0d,  //  173  loaded = load result0  +13
    56'h00000000000000,  //  174  nop
    56'h0a800000000000,  //  175  r0 = move loaded
    56'h5400000000500d,  //  176  first_result0 = store r0  +13
    56'h50000000002f80,  //  177  loaded = load result0, 14
    56'h00000000000000,  //  178  nop
    56'h0a800000000000,  //  179  r0 = move loaded
    56'h54000000005380,  //  180  first_result0 = store r0, 14
    56'h00000000000001,  //  181  nop  +1
    56'h6c000000008f01,  //  182  call keygen  +1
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
    56'h7c000000000000,  //  220  halt
    // abort
    56'h6c000000018ec1,  //  221  call clear_working_values  +1
    56'h74000000000140,  //  222  report 5
    56'h7c000000000000,  //  223  halt
    // zeroize
    56'h6c000000018ec1,  //  224  call clear_working_values  +1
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
    56'h7c000000000000,  //  248  halt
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
    56'h7c000000000000,  //  259  halt
    // exchange
    56'h58020000000500,  //  260  c1 = count 20
    56'h78000a2000002c,  //  261  random = seed c1  +44
    56'h6c00080000a101,  //  262  call scrub  +1
    56'h6c00080001b5c1,  //  263  call has_small_order  +1
    56'h44021000000300,  //  264  f1 = logic f2, 12
    56'h6c00080001b5c1,  //  265  call has_small_order  +1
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
    56'h20020800000006,  //  294  r1 = multiply r1, r0  +6
    56'h11820800000680,  //  295  r1 = add r1, #1
    56'h20080800000006,  //  296  r4 = multiply r1, r0  +6
    56'h6c00080001b8c1,  //  297  call root_power  +1
    56'h08000160000000,  //  298  r0 = move r11
    56'h500000000053cd,  //  299  loaded = load ladder_u  +13
    56'h28040000000000,  //  300  r2 = square r0
    56'h0a820000000000,  //  301  r1 = move loaded
    56'h11840800000700,  //  302  r2 = add r1, #156326
    56'h20061020000006,  //  303  r3 = multiply r2, r1  +6
    56'h11861800000680,  //  304  r3 = add r3, #1
    56'h20021820000006,  //  305  r1 = multiply r3, r1  +6
    56'h20021020000006,  //  306  r1 = multiply r2, r1  +6
    56'h11840800000680,  //  307  r2 = add r1, #1
    56'h25821000000680,  //  308  r1 = multiply_short r2, #1
    56'h15820800000680,  //  309  r1 = subtract r1, #1
    56'h25860800000683,  //  310  r3 = multiply_short r1, #1  +3
    56'h15840800000740,  //  311  r2 = subtract r1, constant[29]
    56'h34040040000000,  //  312  f2 = test_negative r2
    56'h158a1800000740,  //  313  r5 = subtract r3, constant[29]
    56'h340400a0000000,  //  314  f2 = test_negative r5
    56'h08821024000000,  //  315  r1 = move f2 ? r1 : r2
    56'h38040020000000,  //  316  f2 = test_zero r1
    56'h08822864000000,  //  317  r1 = move f2 ? r3 : r5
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
    56'h20040800000006,  //  327  r2 = multiply r1, r0  +6
    56'h11841000000680,  //  328  r2 = add r2, #1
    56'h20001000000006,  //  329  r0 = multiply r2, r0  +6
    56'h20000800000006,  //  330  r0 = multiply r1, r0  +6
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
    56'h6c00080001c501,  //  355  call _multiple_of_order  +1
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
    56'h6c00080001c501,  //  366  call _multiple_of_order  +1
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
    56'h118a0000000680,  //  392  r5 = add r0, #1
    56'h100028a0000000,  //  393  r0 = add r5, r5
    56'h10000000000000,  //  394  r0 = add r0, r0
    56'h10000000000000,  //  395  r0 = add r0, r0
    56'h100000a0000000,  //  396  r0 = add r0, r5
    56'h10000000000000,  //  397  r0 = add r0, r0
    56'h100000a0000000,  //  398  r0 = add r0, r5
    56'h10000000000000,  //  399  r0 = add r0, r0
    56'h10000000000000,  //  400  r0 = add r0, r0
    56'h10000000000000,  //  401  r0 = add r0, r0
    56'h10000000000000,  //  402  r0 = add r0, r0
    56'h100000a0000000,  //  403  r0 = add r0, r5
    56'h10000000000000,  //  404  r0 = add r0, r0
    56'h10000000000000,  //  405  r0 = add r0, r0
    56'h100000a0000000,  //  406  r0 = add r0, r5
    56'h10000000000000,  //  407  r0 = add r0, r0
    56'h10000000000000,  //  408  r0 = add r0, r0
    56'h100000a0000000,  //  409  r0 = add r0, r5
    56'h10000000000000,  //  410  r0 = add r0, r0
    56'h10000000000000,  //  411  r0 = add r0, r0
    56'h10000000000000,  //  412  r0 = add r0, r0
    56'h100c00a0000000,  //  413  r6 = add r0, r5
    56'h500000000053cd,  //  414  loaded = load ladder_u  +13
    56'h0b000000000000,  //  415  r0 = move random
    56'h0a820000000000,  //  416  r1 = move loaded
    56'h241008a0000000,  //  417  r8 = multiply_short r1, r5
    56'h11800000000680,  //  418  r0 = add r0, #1
    56'h098e0000000601,  //  419  r7 = move #0  +1
    56'h0b020000000001,  //  420  r1 = move random  +1
    56'h11820800000680,  //  421  r1 = add r1, #1
    56'h24020020000000,  //  422  r1 = multiply_short r0, r1
    56'h5802000000af81,  //  423  c1 = count 702  +1
    56'h0b000000000000,  //  424  r0 = move random
    56'h11800000000681,  //  425  r0 = add r0, #1  +1
    56'h24120800000002,  //  426  r9 = multiply_short r1, r0  +2
    56'h0b000000000000,  //  427  r0 = move random
    56'h11800000000684,  //  428  r0 = add r0, #1  +4
    56'h0b020000000000,  //  429  r1 = move random
    56'h11820800000680,  //  430  r1 = add r1, #1
    56'h24020020000003,  //  431  r1 = multiply_short r0, r1  +3
    56'h0b000000000001,  //  432  r0 = move random  +1
    56'h11800000000680,  //  433  r0 = add r0, #1
    56'h24000800000005,  //  434  r0 = multiply_short r1, r0  +5
    56'h20144000000002,  //  435  r10 = multiply r8, r0  +2
    56'h241800a0000005,  //  436  r12 = multiply_short r0, r5  +5
    56'h800008000b28c2,  //  437  choice = start_shuffle c1, blinded, 3  +2
    56'h880008000b2882,  //  438  choice = flip_shuffle c1, blinded, 2  +2
    56'h100048e0400000,  //  439  ~r0 = add r9, r7
    56'h10025180400000,  //  440  ~r1 = add r10, r12
    56'h140448e0400000,  //  441  ~r2 = subtract r9, r7
    56'h14065180400000,  //  442  ~r3 = subtract r10, r12
    56'h281a0001800002,  //  443  r13 = square ~r0  +2
    56'h201c1801800001,  //  444  r14 = multiply ~r3, ~r0  +1
    56'h28001041800002,  //  445  r0 = square ~r2  +2
    56'h240468a0000001,  //  446  r2 = multiply_short r13, r5  +1
    56'h20000841800001   //  447  r0 = multiply ~r1, ~r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h14026800000000,  //  448  r1 = subtract r13, r0
    56'h240608c0000002,  //  449  r3 = multiply_short r1, r6  +2
    56'h20121000000000,  //  450  r9 = multiply r2, r0
    56'h10067000000000,  //  451  r3 = add r14, r0
    56'h28001860000000,  //  452  r0 = square r3
    56'h14007000000000,  //  453  r0 = subtract r14, r0
    56'h28000000000000,  //  454  r0 = square r0
    56'h10001060000001,  //  455  r0 = add r2, r3  +1
    56'h200e0800000002,  //  456  r7 = multiply r1, r0  +2
    56'h241400a0000001,  //  457  r10 = multiply_short r0, r5  +1
    56'h20184000000000,  //  458  r12 = multiply r8, r0
    56'h60000820006d41,  //  459  loop c1 to 437  +1
    56'h00000000000003,  //  460  nop  +3
    56'h800000000b2880,  //  461  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  462  r0 = move random
    56'h11840000000680,  //  463  r2 = add r0, #1
    56'h24004840400001,  //  464  ~r0 = multiply_short r9, r2  +1
    56'h24025040400001,  //  465  ~r1 = multiply_short r10, r2  +1
    56'h24043840400001,  //  466  ~r2 = multiply_short r7, r2  +1
    56'h24066040400001,  //  467  ~r3 = multiply_short r12, r2  +1
    56'h0b0e0000000001,  //  468  r7 = move random  +1
    56'h118e3800000680,  //  469  r7 = add r7, #1
    56'h241200e0800002,  //  470  r9 = multiply_short ~r0, r7  +2
    56'h240e10e0800001,  //  471  r7 = multiply_short ~r2, r7  +1
    56'h241a08e0800000,  //  472  r13 = multiply_short ~r1, r7
    56'h08140120000000,  //  473  r10 = move r9
    56'h241c18e0800001,  //  474  r14 = multiply_short ~r3, r7  +1
    56'h081800e0000003,  //  475  r12 = move r7  +3
    56'h6c00080001d401,  //  476  call times_cofactor  +1
    56'h081e0000000000,  //  477  r15 = move r0
    56'h08200020000000,  //  478  r16 = move r1
    56'h09a20000000600,  //  479  r17 = move #0
    56'h08080200000000,  //  480  r4 = move r16
    56'h6c00080001b8c1,  //  481  call root_power  +1
    56'h28045960000000,  //  482  r2 = square r11
    56'h58020000000005,  //  483  c1 = count  +5
    56'h28041040000004,  //  484  r2 = square r2  +4
    56'h60000820007901,  //  485  loop c1 to 484  +1
    56'h20041200000002,  //  486  r2 = multiply r2, r16  +2
    56'h200449a0000002,  //  487  r2 = multiply r9, r13  +2
    56'h200839c0000000,  //  488  r4 = multiply r7, r14
    56'h08861222000000,  //  489  r3 = move f1 ? r17 : r2
    56'h500000000053cd,  //  490  loaded = load ladder_u  +13
    56'h200449c0000000,  //  491  r2 = multiply r9, r14
    56'h0a960000000000,  //  492  r11 = move loaded
    56'h10201080000000,  //  493  r16 = add r2, r4
    56'h200839a0000000,  //  494  r4 = multiply r7, r13
    56'h14221080000001,  //  495  r17 = subtract r2, r4  +1
    56'h20201080000001,  //  496  r16 = multiply r2, r4  +1
    56'h28088a20000001,  //  497  r4 = square r17  +1
    56'h10221080000000,  //  498  r17 = add r2, r4
    56'h20048220000001,  //  499  r2 = multiply r16, r17  +1
    56'h14041080000000,  //  500  r2 = subtract r2, r4
    56'h25a08000000780,  //  501  r16 = multiply_short r16, #312652
    56'h28201040000002,  //  502  r16 = square r2  +2
    56'h25a04800000681,  //  503  r16 = multiply_short r9, #1  +1
    56'h10041200000001,  //  504  r2 = add r2, r16  +1
    56'h20248160000001,  //  505  r18 = multiply r16, r11  +1
    56'h15a28000000740,  //  506  r17 = subtract r16, constant[29]
    56'h34040220000003,  //  507  f2 = test_negative r17  +3
    56'h14249040000000,  //  508  r18 = subtract r18, r2
    56'h14049040000000,  //  509  r2 = subtract r18, r2
    56'h20041160000000,  //  510  r2 = multiply r2, r11
    56'h08848a04000000   //  511  r2 = move f2 ? r16 : r17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h38040040000000,  //  512  f2 = test_zero r2
    56'h25843800000683,  //  513  r2 = multiply_short r7, #1  +3
    56'h10041080000000,  //  514  r2 = add r2, r4
    56'h25961000000680,  //  515  r11 = multiply_short r2, #1
    56'h15881000000740,  //  516  r4 = subtract r2, constant[29]
    56'h34060080000003,  //  517  f3 = test_negative r4  +3
    56'h15a05800000740,  //  518  r16 = subtract r11, constant[29]
    56'h34060200000000,  //  519  f3 = test_negative r16
    56'h08842046000000,  //  520  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  521  f3 = test_zero r2
    56'h08848166000000,  //  522  r2 = move f3 ? r11 : r16
    56'h38040040000000,  //  523  f2 = test_zero r2
    56'h44041060000200,  //  524  f2 = logic f2, f3, 8
    56'h440610400000c0,  //  525  f3 = logic f2, f2, 3
    56'h44041060000200,  //  526  f2 = logic f2, f3, 8
    56'h25846800000681,  //  527  r2 = multiply_short r13, #1  +1
    56'h25967000000683,  //  528  r11 = multiply_short r14, #1  +3
    56'h15881000000740,  //  529  r4 = subtract r2, constant[29]
    56'h34060080000000,  //  530  f3 = test_negative r4
    56'h159a5800000740,  //  531  r13 = subtract r11, constant[29]
    56'h340601a0000000,  //  532  f3 = test_negative r13
    56'h08842046000000,  //  533  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  534  f3 = test_zero r2
    56'h08846966000000,  //  535  r2 = move f3 ? r11 : r13
    56'h38080040000000,  //  536  f4 = test_zero r2
    56'h258428000007c1,  //  537  r2 = multiply_short r5, #39081  +1
    56'h44061880000200,  //  538  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  539  f3 = logic f3, f3, 3
    56'h44041060000200,  //  540  f2 = logic f2, f3, 8
    56'h500000000053cd,  //  541  loaded = load ladder_u  +13
    56'h140410c0000000,  //  542  r2 = subtract r2, r6
    56'h0a880000000000,  //  543  r4 = move loaded
    56'h240420a0000001,  //  544  r2 = multiply_short r4, r5  +1
    56'h25841000000683,  //  545  r2 = multiply_short r2, #1  +3
    56'h14041100000000,  //  546  r2 = subtract r2, r8
    56'h258a1000000680,  //  547  r5 = multiply_short r2, #1
    56'h15881000000740,  //  548  r4 = subtract r2, constant[29]
    56'h34060080000003,  //  549  f3 = test_negative r4  +3
    56'h158c2800000740,  //  550  r6 = subtract r5, constant[29]
    56'h340600c0000000,  //  551  f3 = test_negative r6
    56'h08842046000000,  //  552  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  553  f3 = test_zero r2
    56'h088430a6000000,  //  554  r2 = move f3 ? r5 : r6
    56'h38080040000002,  //  555  f4 = test_zero r2  +2
    56'h44062060000200,  //  556  f3 = logic f4, f3, 8
    56'h44041060000200,  //  557  f2 = logic f2, f3, 8
    56'h44041040000300,  //  558  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  559  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  560  report f2, 15
    56'h08140120000000,  //  561  r10 = move r9
    56'h081800e0000000,  //  562  r12 = move r7
    56'h6c00080001d401,  //  563  call times_cofactor  +1
    56'h08000000000000,  //  564  r0 = move r0
    56'h08020020000000,  //  565  r1 = move r1
    56'h09840000000600,  //  566  r2 = move #0
    56'h08820842000000,  //  567  r1 = move f1 ? r2 : r1
    56'h080401e0000000,  //  568  r2 = move r15
    56'h08060060000000,  //  569  r3 = move r3
    56'h6c00080001d8c1,  //  570  call _release  +1
    56'h70000000000001,  //  571  return  +1
    // keygen
    56'h58020000000500,  //  572  c1 = count 20
    56'h78000a2000002c,  //  573  random = seed c1  +44
    56'h6c00080000a101,  //  574  call scrub  +1
    56'h58020000000f00   //  575  c1 = count 60
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h78000b00030002,  //  576  key = refresh c1  +2
    56'h6c00100001e281,  //  577  call _expand  +1
    56'h6c00100001efc1,  //  578  call _share_key  +1
    56'h58020000000800,  //  579  c1 = count 32
    56'h78000a00015d02,  //  580  factor = entropy c1  +2
    56'h5000000000678d,  //  581  loaded = load key0  +13
    56'h00000000000000,  //  582  nop
    56'h0ac00000000000,  //  583  r32 = move loaded
    56'h6c00080001f881,  //  584  call bounded  +1
    56'h08060420000000,  //  585  r3 = move r33
    56'h6c00080001fa41,  //  586  call _multiple_of_order  +1
    56'h5000000000594d,  //  587  loaded = load blinded  +13
    56'h00000000000000,  //  588  nop
    56'h0a800000000000,  //  589  r0 = move loaded
    56'h54000000005f0d,  //  590  witness = store r0  +13
    56'h50000000005cc8,  //  591  loaded = load blinded, 14  +8
    56'h00000000000000,  //  592  nop
    56'h0a800000000000,  //  593  r0 = move loaded
    56'h54000000006288,  //  594  witness = store r0, 14  +8
    56'h00000000000001,  //  595  nop  +1
    56'h5000000000678d,  //  596  loaded = load key0  +13
    56'h00000000000000,  //  597  nop
    56'h0ac00000000000,  //  598  r32 = move loaded
    56'h6c00080001f881,  //  599  call bounded  +1
    56'h08060420000000,  //  600  r3 = move r33
    56'h6c00080001fa41,  //  601  call _multiple_of_order  +1
    56'h5000000000594d,  //  602  loaded = load blinded  +13
    56'h00000000000000,  //  603  nop
    56'h0a800000000000,  //  604  r0 = move loaded
    56'h50000000005f0d,  //  605  loaded = load witness  +13
    56'h00000000000000,  //  606  nop
    56'h16800000000000,  //  607  r0 = subtract r0, loaded
    56'h38020000000002,  //  608  f1 = test_zero r0  +2
    56'h44020820000300,  //  609  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  610  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  611  report f1, 15
    56'h50000000005cc8,  //  612  loaded = load blinded, 14  +8
    56'h00000000000000,  //  613  nop
    56'h0a800000000000,  //  614  r0 = move loaded
    56'h50000000006288,  //  615  loaded = load witness, 14  +8
    56'h00000000000000,  //  616  nop
    56'h16800000000000,  //  617  r0 = subtract r0, loaded
    56'h38020000000002,  //  618  f1 = test_zero r0  +2
    56'h44020820000300,  //  619  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  620  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  621  report f1, 15
    56'h6c00080000a101,  //  622  call scrub  +1
    56'h50000000006b0d,  //  623  loaded = load key1  +13
    56'h00000000000000,  //  624  nop
    56'h0a800000000000,  //  625  r0 = move loaded
    56'h54000000006e8d,  //  626  addend = store r0  +13
    56'h00000000000001,  //  627  nop  +1
    56'h50000000006b0d,  //  628  loaded = load key1  +13
    56'h00000000000000,  //  629  nop
    56'h0a800000000000,  //  630  r0 = move loaded
    56'h50000000006e8d,  //  631  loaded = load addend  +13
    56'h00000000000000,  //  632  nop
    56'h16800000000000,  //  633  r0 = subtract r0, loaded
    56'h38020000000002,  //  634  f1 = test_zero r0  +2
    56'h44020820000300,  //  635  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  636  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  637  report f1, 15
    56'h6c0010000207c1,  //  638  call _finish_multiple  +1
    56'h08000000000000   //  639  r0 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h08020020000000,  //  640  r1 = move r1
    56'h08040040000000,  //  641  r2 = move r2
    56'h6c001800026041,  //  642  call _release_key  +1
    56'h70000000000001,  //  643  return  +1
    // scrub
    56'h09800000000600,  //  644  r0 = move #0
    56'h09820000000600,  //  645  r1 = move #0
    56'h09840000000600,  //  646  r2 = move #0
    56'h09860000000600,  //  647  r3 = move #0
    56'h09880000000600,  //  648  r4 = move #0
    56'h098a0000000600,  //  649  r5 = move #0
    56'h098c0000000600,  //  650  r6 = move #0
    56'h098e0000000600,  //  651  r7 = move #0
    56'h09900000000600,  //  652  r8 = move #0
    56'h09920000000600,  //  653  r9 = move #0
    56'h09940000000600,  //  654  r10 = move #0
    56'h09960000000600,  //  655  r11 = move #0
    56'h09980000000600,  //  656  r12 = move #0
    56'h099a0000000600,  //  657  r13 = move #0
    56'h099c0000000600,  //  658  r14 = move #0
    56'h099e0000000600,  //  659  r15 = move #0
    56'h09a00000000600,  //  660  r16 = move #0
    56'h09a20000000600,  //  661  r17 = move #0
    56'h09a40000000600,  //  662  r18 = move #0
    56'h09a60000000600,  //  663  r19 = move #0
    56'h09a80000000600,  //  664  r20 = move #0
    56'h09aa0000000600,  //  665  r21 = move #0
    56'h09ac0000000600,  //  666  r22 = move #0
    56'h09ae0000000600,  //  667  r23 = move #0
    56'h09b00000000600,  //  668  r24 = move #0
    56'h09b20000000600,  //  669  r25 = move #0
    56'h09b40000000600,  //  670  r26 = move #0
    56'h09b60000000600,  //  671  r27 = move #0
    56'h09b80000000600,  //  672  r28 = move #0
    56'h09ba0000000600,  //  673  r29 = move #0
    56'h09bc0000000600,  //  674  r30 = move #0
    56'h09be0000000600,  //  675  r31 = move #0
    56'h09c00000000600,  //  676  r32 = move #0
    56'h09c20000000600,  //  677  r33 = move #0
    56'h09c40000000600,  //  678  r34 = move #0
    56'h09c60000000600,  //  679  r35 = move #0
    56'h09c80000000600,  //  680  r36 = move #0
    56'h09ca0000000600,  //  681  r37 = move #0
    56'h09cc0000000600,  //  682  r38 = move #0
    56'h09ce0000000600,  //  683  r39 = move #0
    56'h09d00000000600,  //  684  r40 = move #0
    56'h09d20000000600,  //  685  r41 = move #0
    56'h09d40000000600,  //  686  r42 = move #0
    56'h09d60000000600,  //  687  r43 = move #0
    56'h09d80000000600,  //  688  r44 = move #0
    56'h09da0000000600,  //  689  r45 = move #0
    56'h09dc0000000600,  //  690  r46 = move #0
    56'h09de0000000600,  //  691  r47 = move #0
    56'h09e00000000600,  //  692  r48 = move #0
    56'h09e20000000600,  //  693  r49 = move #0
    56'h09e40000000600,  //  694  r50 = move #0
    56'h09e60000000600,  //  695  r51 = move #0
    56'h09e80000000600,  //  696  r52 = move #0
    56'h09ea0000000600,  //  697  r53 = move #0
    56'h09ec0000000600,  //  698  r54 = move #0
    56'h09ee0000000600,  //  699  r55 = move #0
    56'h09f00000000600,  //  700  r56 = move #0
    56'h09f20000000600,  //  701  r57 = move #0
    56'h09f40000000600,  //  702  r58 = move #0
    56'h09f60000000600   //  703  r59 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h09f80000000600,  //  704  r60 = move #0
    56'h09fa0000000600,  //  705  r61 = move #0
    56'h09fc0000000600,  //  706  r62 = move #0
    56'h09fe0000000600,  //  707  r63 = move #0
    56'h44020000000000,  //  708  f1 = logic
    56'h44040000000000,  //  709  f2 = logic
    56'h44060000000000,  //  710  f3 = logic
    56'h44080000000000,  //  711  f4 = logic
    56'h440a0000000000,  //  712  f5 = logic
    56'h440c0000000000,  //  713  f6 = logic
    56'h440e0000000000,  //  714  f7 = logic
    56'h44100000000000,  //  715  f8 = logic
    56'h44120000000000,  //  716  f9 = logic
    56'h44140000000000,  //  717  f10 = logic
    56'h44160000000000,  //  718  f11 = logic
    56'h44180000000000,  //  719  f12 = logic
    56'h441a0000000000,  //  720  f13 = logic
    56'h441c0000000000,  //  721  f14 = logic
    56'h441e0000000000,  //  722  f15 = logic
    56'h48000000000000,  //  723  index = start_index
    56'h54000000005f0e,  //  724  witness = store r0  +14
    56'h20020000000000,  //  725  r1 = multiply r0, r0
    56'h540000000062ce,  //  726  witness = store r0, 15  +14
    56'h24020000000000,  //  727  r1 = multiply_short r0, r0
    56'h54000000006683,  //  728  witness = store r0, 30  +3
    56'h540000000092ce,  //  729  wide = store r0  +14
    56'h50000000005f00,  //  730  loaded = load witness
    56'h5400000000968d,  //  731  wide = store r0, 15  +13
    56'h5400000000a74e,  //  732  folded = store r0  +14
    56'h28020000000000,  //  733  r1 = square r0
    56'h5400000000ab0e,  //  734  folded = store r0, 15  +14
    56'h09820000000600,  //  735  r1 = move #0
    56'h5400000000aec0,  //  736  folded = store r0, 30
    56'h5400000000b80e,  //  737  factors = store r0  +14
    56'h00000000000000,  //  738  nop
    56'h5400000000bbcc,  //  739  factors = store r0, 15  +12
    56'h00000000000008,  //  740  nop  +8
    56'h70000800000001,  //  741  return  +1
    // _sign
    56'h6c000800010201,  //  742  call prepare  +1
    56'h6c001000026dc1,  //  743  call _hash_nonce  +1
    56'h6c000800027a01,  //  744  call _draw_mask  +1
    56'h6c000800027ec1,  //  745  call _masked_residue  +1
    56'h09800000000800,  //  746  r0 = move constant[32]
    56'h14000440000000,  //  747  r0 = subtract r0, r34
    56'h5400000000758d,  //  748  nonce0 = store r0  +13
    56'h00000000000001,  //  749  nop  +1
    56'h6c000800027ec1,  //  750  call _masked_residue  +1
    56'h09800000000800,  //  751  r0 = move constant[32]
    56'h14000440000000,  //  752  r0 = subtract r0, r34
    56'h5000000000758d,  //  753  loaded = load nonce0  +13
    56'h00000000000000,  //  754  nop
    56'h16800000000000,  //  755  r0 = subtract r0, loaded
    56'h38020000000002,  //  756  f1 = test_zero r0  +2
    56'h44020820000300,  //  757  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  758  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  759  report f1, 15
    56'h6c00080000a101,  //  760  call scrub  +1
    56'h58020000001f00,  //  761  c1 = count 124
    56'h78000b4001e402,  //  762  masked = add_shares c1  +2
    56'h6c000800027ec1,  //  763  call _masked_residue  +1
    56'h540004400080cd,  //  764  nonce1 = store r34  +13
    56'h00000000000001,  //  765  nop  +1
    56'h6c000800027ec1,  //  766  call _masked_residue  +1
    56'h08000440000000   //  767  r0 = move r34
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h500000000080cd,  //  768  loaded = load nonce1  +13
    56'h00000000000000,  //  769  nop
    56'h16800000000000,  //  770  r0 = subtract r0, loaded
    56'h38020000000002,  //  771  f1 = test_zero r0  +2
    56'h44020820000300,  //  772  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  773  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  774  report f1, 15
    56'h6c00080000a101,  //  775  call scrub  +1
    56'h58020000000800,  //  776  c1 = count 32
    56'h78000a00015d02,  //  777  factor = entropy c1  +2
    56'h5000000000758d,  //  778  loaded = load nonce0  +13
    56'h00000000000000,  //  779  nop
    56'h0ac00000000000,  //  780  r32 = move loaded
    56'h6c00080001f881,  //  781  call bounded  +1
    56'h08060420000000,  //  782  r3 = move r33
    56'h6c00080001fa41,  //  783  call _multiple_of_order  +1
    56'h5000000000594d,  //  784  loaded = load blinded  +13
    56'h00000000000000,  //  785  nop
    56'h0a800000000000,  //  786  r0 = move loaded
    56'h54000000005f0d,  //  787  witness = store r0  +13
    56'h50000000005cc8,  //  788  loaded = load blinded, 14  +8
    56'h00000000000000,  //  789  nop
    56'h0a800000000000,  //  790  r0 = move loaded
    56'h54000000006288,  //  791  witness = store r0, 14  +8
    56'h00000000000001,  //  792  nop  +1
    56'h5000000000758d,  //  793  loaded = load nonce0  +13
    56'h00000000000000,  //  794  nop
    56'h0ac00000000000,  //  795  r32 = move loaded
    56'h6c00080001f881,  //  796  call bounded  +1
    56'h08060420000000,  //  797  r3 = move r33
    56'h6c00080001fa41,  //  798  call _multiple_of_order  +1
    56'h5000000000594d,  //  799  loaded = load blinded  +13
    56'h00000000000000,  //  800  nop
    56'h0a800000000000,  //  801  r0 = move loaded
    56'h50000000005f0d,  //  802  loaded = load witness  +13
    56'h00000000000000,  //  803  nop
    56'h16800000000000,  //  804  r0 = subtract r0, loaded
    56'h38020000000002,  //  805  f1 = test_zero r0  +2
    56'h44020820000300,  //  806  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  807  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  808  report f1, 15
    56'h50000000005cc8,  //  809  loaded = load blinded, 14  +8
    56'h00000000000000,  //  810  nop
    56'h0a800000000000,  //  811  r0 = move loaded
    56'h50000000006288,  //  812  loaded = load witness, 14  +8
    56'h00000000000000,  //  813  nop
    56'h16800000000000,  //  814  r0 = subtract r0, loaded
    56'h38020000000002,  //  815  f1 = test_zero r0  +2
    56'h44020820000300,  //  816  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  817  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  818  report f1, 15
    56'h6c00080000a101,  //  819  call scrub  +1
    56'h500000000080cd,  //  820  loaded = load nonce1  +13
    56'h00000000000000,  //  821  nop
    56'h0a800000000000,  //  822  r0 = move loaded
    56'h54000000006e8d,  //  823  addend = store r0  +13
    56'h00000000000001,  //  824  nop  +1
    56'h500000000080cd,  //  825  loaded = load nonce1  +13
    56'h00000000000000,  //  826  nop
    56'h0a800000000000,  //  827  r0 = move loaded
    56'h50000000006e8d,  //  828  loaded = load addend  +13
    56'h00000000000000,  //  829  nop
    56'h16800000000000,  //  830  r0 = subtract r0, loaded
    56'h38020000000002   //  831  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h44020820000300,  //  832  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  833  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  834  report f1, 15
    56'h6c0010000207c1,  //  835  call _finish_multiple  +1
    56'h08000000000000,  //  836  r0 = move r0
    56'h08020020000000,  //  837  r1 = move r1
    56'h08040040000000,  //  838  r2 = move r2
    56'h6c001000029001,  //  839  call _publish  +1
    56'h6c00100002a8c1,  //  840  call _hash_challenge  +1
    56'h6c000800027a01,  //  841  call _draw_mask  +1
    56'h6c000800027ec1,  //  842  call _masked_residue  +1
    56'h09800000000800,  //  843  r0 = move constant[32]
    56'h14000440000000,  //  844  r0 = subtract r0, r34
    56'h5400000000844d,  //  845  challenge0 = store r0  +13
    56'h00000000000001,  //  846  nop  +1
    56'h6c000800027ec1,  //  847  call _masked_residue  +1
    56'h09800000000800,  //  848  r0 = move constant[32]
    56'h14000440000000,  //  849  r0 = subtract r0, r34
    56'h5000000000844d,  //  850  loaded = load challenge0  +13
    56'h00000000000000,  //  851  nop
    56'h16800000000000,  //  852  r0 = subtract r0, loaded
    56'h38020000000002,  //  853  f1 = test_zero r0  +2
    56'h44020820000300,  //  854  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  855  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  856  report f1, 15
    56'h6c00080000a101,  //  857  call scrub  +1
    56'h58020000001f00,  //  858  c1 = count 124
    56'h78000b4001e402,  //  859  masked = add_shares c1  +2
    56'h6c000800027ec1,  //  860  call _masked_residue  +1
    56'h540004400087cd,  //  861  challenge1 = store r34  +13
    56'h00000000000001,  //  862  nop  +1
    56'h6c000800027ec1,  //  863  call _masked_residue  +1
    56'h08000440000000,  //  864  r0 = move r34
    56'h500000000087cd,  //  865  loaded = load challenge1  +13
    56'h00000000000000,  //  866  nop
    56'h16800000000000,  //  867  r0 = subtract r0, loaded
    56'h38020000000002,  //  868  f1 = test_zero r0  +2
    56'h44020820000300,  //  869  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  870  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  871  report f1, 15
    56'h6c00080000a101,  //  872  call scrub  +1
    56'h6c00100001efc1,  //  873  call _share_key  +1
    56'h5000000000844d,  //  874  loaded = load challenge0  +13
    56'h00000000000000,  //  875  nop
    56'h0a840000000000,  //  876  r2 = move loaded
    56'h5000000000678d,  //  877  loaded = load key0  +13
    56'h00000000000000,  //  878  nop
    56'h0a860000000000,  //  879  r3 = move loaded
    56'h5000000000758d,  //  880  loaded = load nonce0  +13
    56'h00000000000000,  //  881  nop
    56'h0ac00000000000,  //  882  r32 = move loaded
    56'h6c00080001f881,  //  883  call bounded  +1
    56'h08100420000000,  //  884  r8 = move r33
    56'h08080040000000,  //  885  r4 = move r2
    56'h08060060000000,  //  886  r3 = move r3
    56'h6c00100002bf41,  //  887  call multiply_add  +1
    56'h54000040008b4d,  //  888  sum0 = store r2  +13
    56'h00000000000001,  //  889  nop  +1
    56'h5000000000844d,  //  890  loaded = load challenge0  +13
    56'h00000000000000,  //  891  nop
    56'h0a8a0000000000,  //  892  r5 = move loaded
    56'h5000000000678d,  //  893  loaded = load key0  +13
    56'h00000000000000,  //  894  nop
    56'h0a8c0000000000   //  895  r6 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h5000000000758d,  //  896  loaded = load nonce0  +13
    56'h00000000000000,  //  897  nop
    56'h0ac00000000000,  //  898  r32 = move loaded
    56'h6c00080001f881,  //  899  call bounded  +1
    56'h08100420000000,  //  900  r8 = move r33
    56'h080800a0000000,  //  901  r4 = move r5
    56'h080600c0000000,  //  902  r3 = move r6
    56'h6c00100002bf41,  //  903  call multiply_add  +1
    56'h08000040000000,  //  904  r0 = move r2
    56'h50000000008b4d,  //  905  loaded = load sum0  +13
    56'h00000000000000,  //  906  nop
    56'h16800000000000,  //  907  r0 = subtract r0, loaded
    56'h38020000000002,  //  908  f1 = test_zero r0  +2
    56'h44020820000300,  //  909  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  910  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  911  report f1, 15
    56'h6c00080000a101,  //  912  call scrub  +1
    56'h5000000000844d,  //  913  loaded = load challenge0  +13
    56'h00000000000000,  //  914  nop
    56'h0a8a0000000000,  //  915  r5 = move loaded
    56'h50000000006b0d,  //  916  loaded = load key1  +13
    56'h00000000000000,  //  917  nop
    56'h0a8c0000000000,  //  918  r6 = move loaded
    56'h50000000008b4d,  //  919  loaded = load sum0  +13
    56'h00000000000000,  //  920  nop
    56'h0ac00000000000,  //  921  r32 = move loaded
    56'h6c00080001f881,  //  922  call bounded  +1
    56'h08100420000000,  //  923  r8 = move r33
    56'h080800a0000000,  //  924  r4 = move r5
    56'h080600c0000000,  //  925  r3 = move r6
    56'h6c00100002bf41,  //  926  call multiply_add  +1
    56'h54000040008ecd,  //  927  sum1 = store r2  +13
    56'h00000000000001,  //  928  nop  +1
    56'h5000000000844d,  //  929  loaded = load challenge0  +13
    56'h00000000000000,  //  930  nop
    56'h0a8a0000000000,  //  931  r5 = move loaded
    56'h50000000006b0d,  //  932  loaded = load key1  +13
    56'h00000000000000,  //  933  nop
    56'h0a8c0000000000,  //  934  r6 = move loaded
    56'h50000000008b4d,  //  935  loaded = load sum0  +13
    56'h00000000000000,  //  936  nop
    56'h0ac00000000000,  //  937  r32 = move loaded
    56'h6c00080001f881,  //  938  call bounded  +1
    56'h08100420000000,  //  939  r8 = move r33
    56'h080800a0000000,  //  940  r4 = move r5
    56'h080600c0000000,  //  941  r3 = move r6
    56'h6c00100002bf41,  //  942  call multiply_add  +1
    56'h08000040000000,  //  943  r0 = move r2
    56'h50000000008ecd,  //  944  loaded = load sum1  +13
    56'h00000000000000,  //  945  nop
    56'h16800000000000,  //  946  r0 = subtract r0, loaded
    56'h38020000000002,  //  947  f1 = test_zero r0  +2
    56'h44020820000300,  //  948  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  949  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  950  report f1, 15
    56'h6c00080000a101,  //  951  call scrub  +1
    56'h500000000087cd,  //  952  loaded = load challenge1  +13
    56'h00000000000000,  //  953  nop
    56'h0a8a0000000000,  //  954  r5 = move loaded
    56'h5000000000678d,  //  955  loaded = load key0  +13
    56'h00000000000000,  //  956  nop
    56'h0a8c0000000000,  //  957  r6 = move loaded
    56'h50000000008ecd,  //  958  loaded = load sum1  +13
    56'h00000000000000   //  959  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h0ac00000000000,  //  960  r32 = move loaded
    56'h6c00080001f881,  //  961  call bounded  +1
    56'h08100420000000,  //  962  r8 = move r33
    56'h080800a0000000,  //  963  r4 = move r5
    56'h080600c0000000,  //  964  r3 = move r6
    56'h6c00100002bf41,  //  965  call multiply_add  +1
    56'h54000040008b4d,  //  966  sum0 = store r2  +13
    56'h00000000000001,  //  967  nop  +1
    56'h500000000087cd,  //  968  loaded = load challenge1  +13
    56'h00000000000000,  //  969  nop
    56'h0a8a0000000000,  //  970  r5 = move loaded
    56'h5000000000678d,  //  971  loaded = load key0  +13
    56'h00000000000000,  //  972  nop
    56'h0a8c0000000000,  //  973  r6 = move loaded
    56'h50000000008ecd,  //  974  loaded = load sum1  +13
    56'h00000000000000,  //  975  nop
    56'h0ac00000000000,  //  976  r32 = move loaded
    56'h6c00080001f881,  //  977  call bounded  +1
    56'h08100420000000,  //  978  r8 = move r33
    56'h080800a0000000,  //  979  r4 = move r5
    56'h080600c0000000,  //  980  r3 = move r6
    56'h6c00100002bf41,  //  981  call multiply_add  +1
    56'h08000040000000,  //  982  r0 = move r2
    56'h50000000008b4d,  //  983  loaded = load sum0  +13
    56'h00000000000000,  //  984  nop
    56'h16800000000000,  //  985  r0 = subtract r0, loaded
    56'h38020000000002,  //  986  f1 = test_zero r0  +2
    56'h44020820000300,  //  987  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  988  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  989  report f1, 15
    56'h6c00080000a101,  //  990  call scrub  +1
    56'h500000000087cd,  //  991  loaded = load challenge1  +13
    56'h00000000000000,  //  992  nop
    56'h0a8a0000000000,  //  993  r5 = move loaded
    56'h50000000006b0d,  //  994  loaded = load key1  +13
    56'h00000000000000,  //  995  nop
    56'h0a8c0000000000,  //  996  r6 = move loaded
    56'h50000000008b4d,  //  997  loaded = load sum0  +13
    56'h00000000000000,  //  998  nop
    56'h0ac00000000000,  //  999  r32 = move loaded
    56'h6c00080001f881,  // 1000  call bounded  +1
    56'h08100420000000,  // 1001  r8 = move r33
    56'h080800a0000000,  // 1002  r4 = move r5
    56'h080600c0000000,  // 1003  r3 = move r6
    56'h6c00100002bf41,  // 1004  call multiply_add  +1
    56'h54000040008ecd,  // 1005  sum1 = store r2  +13
    56'h00000000000001,  // 1006  nop  +1
    56'h500000000087cd,  // 1007  loaded = load challenge1  +13
    56'h00000000000000,  // 1008  nop
    56'h0a8a0000000000,  // 1009  r5 = move loaded
    56'h50000000006b0d,  // 1010  loaded = load key1  +13
    56'h00000000000000,  // 1011  nop
    56'h0a8c0000000000,  // 1012  r6 = move loaded
    56'h50000000008b4d,  // 1013  loaded = load sum0  +13
    56'h00000000000000,  // 1014  nop
    56'h0ac00000000000,  // 1015  r32 = move loaded
    56'h6c00080001f881,  // 1016  call bounded  +1
    56'h08100420000000,  // 1017  r8 = move r33
    56'h080800a0000000,  // 1018  r4 = move r5
    56'h080600c0000000,  // 1019  r3 = move r6
    56'h6c00100002bf41,  // 1020  call multiply_add  +1
    56'h08000040000000,  // 1021  r0 = move r2
    56'h50000000008ecd,  // 1022  loaded = load sum1  +13
    56'h00000000000000   // 1023  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h16800000000000,  // 1024  r0 = subtract r0, loaded
    56'h38020000000002,  // 1025  f1 = test_zero r0  +2
    56'h44020820000300,  // 1026  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1027  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1028  report f1, 15
    56'h6c00080000a101,  // 1029  call scrub  +1
    56'h6c00100002d441,  // 1030  call _release_signature  +1
    56'h70000000000001,  // 1031  return  +1
    // prepare
    56'h50000000001b80,  // 1032  loaded = load operand3
    56'h09800000000840,  // 1033  r0 = move #255
    56'h16800000000000,  // 1034  r0 = subtract r0, loaded
    56'h34020000000000,  // 1035  f1 = test_negative r0
    56'h50000000001bc0,  // 1036  loaded = load operand3, 1
    56'h09800000000680,  // 1037  r0 = move #1
    56'h16800000000000,  // 1038  r0 = subtract r0, loaded
    56'h34040000000002,  // 1039  f2 = test_negative r0  +2
    56'h44020840000380,  // 1040  f1 = logic f1, f2, 14
    56'h50000000001b80,  // 1041  loaded = load operand3
    56'h09800000000840,  // 1042  r0 = move #255
    56'h16800000000000,  // 1043  r0 = subtract r0, loaded
    56'h34040000000000,  // 1044  f2 = test_negative r0
    56'h50000000001bc0,  // 1045  loaded = load operand3, 1
    56'h09800000000680,  // 1046  r0 = move #1
    56'h16800000000000,  // 1047  r0 = subtract r0, loaded
    56'h34060000000002,  // 1048  f3 = test_negative r0  +2
    56'h44041060000380,  // 1049  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1050  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1051  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1052  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1053  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1054  report f2, 15
    56'h68000002010881,  // 1055  skip to 1058 unless f1  +1
    56'h74000000000200,  // 1056  report 8
    56'h7c000000000000,  // 1057  halt
    56'h09800000000880,  // 1058  r0 = move constant[34]
    56'h54000000009241,  // 1059  label = store r0  +1
    56'h00000000000001,  // 1060  nop  +1
    56'h09800000000880,  // 1061  r0 = move constant[34]
    56'h50000000009241,  // 1062  loaded = load label  +1
    56'h00000000000000,  // 1063  nop
    56'h16800000000000,  // 1064  r0 = subtract r0, loaded
    56'h38020000000002,  // 1065  f1 = test_zero r0  +2
    56'h44020820000300,  // 1066  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1067  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1068  report f1, 15
    56'h40020000037802,  // 1069  f1 = test_bit operand3, 32  +2
    56'h68000002011281,  // 1070  skip to 1098 unless f1  +1
    56'h78000100000002,  // 1071  clear_hash  +2
    56'h78000000000002,  // 1072  receive  +2
    56'h50000000000000,  // 1073  loaded = load chunk_length
    56'h09800000000640,  // 1074  r0 = move #256
    56'h16800000000000,  // 1075  r0 = subtract r0, loaded
    56'h34020000000002,  // 1076  f1 = test_negative r0  +2
    56'h50000000000000,  // 1077  loaded = load chunk_length
    56'h09800000000640,  // 1078  r0 = move #256
    56'h16800000000000,  // 1079  r0 = subtract r0, loaded
    56'h34040000000002,  // 1080  f2 = test_negative r0  +2
    56'h44040840000180,  // 1081  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1082  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1083  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1084  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1085  report f2, 15
    56'h68000002011041,  // 1086  skip to 1089 unless f1  +1
    56'h74000000000200   // 1087  report 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h7c000000000000,  // 1088  halt
    56'h40020000000200,  // 1089  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1090  loaded = load chunk_length
    56'h00000000000000,  // 1091  nop
    56'h440208200000c0,  // 1092  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1093  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 1094  absorb c1, chunk0  +2
    56'h68000002010c01,  // 1095  skip to 1072 unless f1  +1
    56'h58020000001000,  // 1096  c1 = count 64
    56'h7800094000cf02,  // 1097  prehash = squeeze c1  +2
    56'h70000800000001,  // 1098  return  +1
    // begin_hash
    56'h78000100000002,  // 1099  clear_hash  +2
    56'h58020000000200,  // 1100  c1 = count 8
    56'h78000920024902,  // 1101  absorb c1, label  +2
    56'h58020000000040,  // 1102  c1 = count 1
    56'h78000920006f02,  // 1103  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1104  c1 = count 1
    56'h78000920006e02,  // 1105  absorb c1, operand3  +2
    56'h50000000001b80,  // 1106  loaded = load operand3
    56'h00000000000000,  // 1107  nop
    56'h5e820000003fc2,  // 1108  c1 = count_from loaded, 255  +2
    56'h78000920007002,  // 1109  absorb c1, operand4  +2
    56'h70000800000001,  // 1110  return  +1
    // decide
    56'h500000000037cd,  // 1111  loaded = load digest  +13
    56'h00000000000000,  // 1112  nop
    56'h0a800000000000,  // 1113  r0 = move loaded
    56'h540000000092cd,  // 1114  wide = store r0  +13
    56'h50000000003b4d,  // 1115  loaded = load digest, 14  +13
    56'h00000000000000,  // 1116  nop
    56'h0a800000000000,  // 1117  r0 = move loaded
    56'h5400000000964d,  // 1118  wide = store r0, 14  +13
    56'h50000000003ec0,  // 1119  loaded = load digest, 28
    56'h00000000000000,  // 1120  nop
    56'h0a800000000000,  // 1121  r0 = move loaded
    56'h540000000099c0,  // 1122  wide = store r0, 28
    56'h00000000000001,  // 1123  nop  +1
    56'h6c00080002e381,  // 1124  call reduce_wide  +1
    56'h08000000000000,  // 1125  r0 = move r0
    56'h500000000017cd,  // 1126  loaded = load operand2  +13
    56'h00000000000000,  // 1127  nop
    56'h0a820000000000,  // 1128  r1 = move loaded
    56'h15840800000800,  // 1129  r2 = subtract r1, constant[32]
    56'h34040040000000,  // 1130  f2 = test_negative r2
    56'h50000000001b40,  // 1131  loaded = load operand2, 14
    56'h00000000000000,  // 1132  nop
    56'h0a840000000000,  // 1133  r2 = move loaded
    56'h38060040000002,  // 1134  f3 = test_zero r2  +2
    56'h44041060000200,  // 1135  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1136  f2 = logic f2, f2, 3
    56'h68000004011d01,  // 1137  skip to 1140 unless f2  +1
    56'h740000000001c0,  // 1138  report 7
    56'h7c000000000000,  // 1139  halt
    56'h5000000000104d,  // 1140  loaded = load operand0  +13
    56'h400a00000279c0,  // 1141  f5 = test_bit operand0, 455
    56'h0a840000000000,  // 1142  r2 = move loaded
    56'h500000000013c0,  // 1143  loaded = load operand0, 14
    56'h15861000000740,  // 1144  r3 = subtract r2, constant[29]
    56'h0a880000000000,  // 1145  r4 = move loaded
    56'h158a20000008c0,  // 1146  r5 = subtract r4, #128
    56'h340400a0000000,  // 1147  f2 = test_negative r5
    56'h34080060000000,  // 1148  f4 = test_negative r3
    56'h4004000002f1c0,  // 1149  f2 = test_bit operand1, 455
    56'h38862884000000,  // 1150  f3 = test_zero f2 ? r4 : r5
    56'h28081040000000   // 1151  r4 = square r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h09860000000680,  // 1152  r3 = move #1
    56'h44082060000200,  // 1153  f4 = logic f4, f3, 8
    56'h5000000000140d,  // 1154  loaded = load operand1  +13
    56'h14061880000000,  // 1155  r3 = subtract r3, r4
    56'h0ac00000000000,  // 1156  r32 = move loaded
    56'h50000000001780,  // 1157  loaded = load operand1, 14
    56'h158b0000000740,  // 1158  r5 = subtract r32, constant[29]
    56'h0a8c0000000000,  // 1159  r6 = move loaded
    56'h158e30000008c0,  // 1160  r7 = subtract r6, #128
    56'h340600e0000000,  // 1161  f3 = test_negative r7
    56'h340c00a0000000,  // 1162  f6 = test_negative r5
    56'h28090400000000,  // 1163  r4 = square r32
    56'h388638c6000000,  // 1164  f3 = test_zero f3 ? r6 : r7
    56'h098a0000000680,  // 1165  r5 = move #1
    56'h258820000007c0,  // 1166  r4 = multiply_short r4, #39081
    56'h44063060000202,  // 1167  f3 = logic f6, f3, 8  +2
    56'h140a2880000000,  // 1168  r5 = subtract r5, r4
    56'h258c20000007c0,  // 1169  r6 = multiply_short r4, #39081
    56'h11882000000680,  // 1170  r4 = add r4, #1
    56'h200e1880000000,  // 1171  r7 = multiply r3, r4
    56'h58020000000042,  // 1172  c1 = count 1  +2
    56'h118c3000000680,  // 1173  r6 = add r6, #1
    56'h201028c0000001,  // 1174  r8 = multiply r5, r6  +1
    56'h281238e0000004,  // 1175  r9 = square r7  +4
    56'h28124100000002,  // 1176  r9 = square r8  +2
    56'h201248e0000003,  // 1177  r9 = multiply r9, r7  +3
    56'h20124900000002,  // 1178  r9 = multiply r9, r8  +2
    56'h28124920000003,  // 1179  r9 = square r9  +3
    56'h28124920000002,  // 1180  r9 = square r9  +2
    56'h201248e0000003,  // 1181  r9 = multiply r9, r7  +3
    56'h20144900000002,  // 1182  r10 = multiply r9, r8  +2
    56'h28164920000003,  // 1183  r11 = square r9  +3
    56'h28185140000006,  // 1184  r12 = square r10  +6
    56'h28165960000001,  // 1185  r11 = square r11  +1
    56'h28186180000002,  // 1186  r12 = square r12  +2
    56'h60000820012841,  // 1187  loop c1 to 1185  +1
    56'h00000000000001,  // 1188  nop  +1
    56'h20165920000000,  // 1189  r11 = multiply r11, r9
    56'h58020000000041,  // 1190  c1 = count 1  +1
    56'h20166140000003,  // 1191  r11 = multiply r12, r10  +3
    56'h28165960000002,  // 1192  r11 = square r11  +2
    56'h28185960000006,  // 1193  r12 = square r11  +6
    56'h28165960000001,  // 1194  r11 = square r11  +1
    56'h28186180000002,  // 1195  r12 = square r12  +2
    56'h60000820012a81,  // 1196  loop c1 to 1194  +1
    56'h00000000000001,  // 1197  nop  +1
    56'h20125920000000,  // 1198  r9 = multiply r11, r9
    56'h580200000001c1,  // 1199  c1 = count 7  +1
    56'h20146140000003,  // 1200  r10 = multiply r12, r10  +3
    56'h28164920000002,  // 1201  r11 = square r9  +2
    56'h28185140000006,  // 1202  r12 = square r10  +6
    56'h28165960000001,  // 1203  r11 = square r11  +1
    56'h28186180000002,  // 1204  r12 = square r12  +2
    56'h60000820012cc1,  // 1205  loop c1 to 1203  +1
    56'h00000000000001,  // 1206  nop  +1
    56'h20125920000000,  // 1207  r9 = multiply r11, r9
    56'h58020000000401,  // 1208  c1 = count 16  +1
    56'h20146140000003,  // 1209  r10 = multiply r12, r10  +3
    56'h28164920000002,  // 1210  r11 = square r9  +2
    56'h28165140000003,  // 1211  r11 = square r10  +3
    56'h201658e0000002,  // 1212  r11 = multiply r11, r7  +2
    56'h20165900000003,  // 1213  r11 = multiply r11, r8  +3
    56'h28165960000002,  // 1214  r11 = square r11  +2
    56'h28185960000006   // 1215  r12 = square r11  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h28165960000001,  // 1216  r11 = square r11  +1
    56'h28186180000002,  // 1217  r12 = square r12  +2
    56'h60000820013001,  // 1218  loop c1 to 1216  +1
    56'h00000000000001,  // 1219  nop  +1
    56'h20125920000000,  // 1220  r9 = multiply r11, r9
    56'h580200000008c1,  // 1221  c1 = count 35  +1
    56'h20146140000003,  // 1222  r10 = multiply r12, r10  +3
    56'h28164920000002,  // 1223  r11 = square r9  +2
    56'h28185140000006,  // 1224  r12 = square r10  +6
    56'h28165960000001,  // 1225  r11 = square r11  +1
    56'h28186180000002,  // 1226  r12 = square r12  +2
    56'h60000820013241,  // 1227  loop c1 to 1225  +1
    56'h00000000000001,  // 1228  nop  +1
    56'h20165920000000,  // 1229  r11 = multiply r11, r9
    56'h580200000008c1,  // 1230  c1 = count 35  +1
    56'h20166140000003,  // 1231  r11 = multiply r12, r10  +3
    56'h28165960000002,  // 1232  r11 = square r11  +2
    56'h28185960000006,  // 1233  r12 = square r11  +6
    56'h28165960000001,  // 1234  r11 = square r11  +1
    56'h28186180000002,  // 1235  r12 = square r12  +2
    56'h60000820013481,  // 1236  loop c1 to 1234  +1
    56'h00000000000001,  // 1237  nop  +1
    56'h20125920000000,  // 1238  r9 = multiply r11, r9
    56'h58020000001b41,  // 1239  c1 = count 109  +1
    56'h20146140000003,  // 1240  r10 = multiply r12, r10  +3
    56'h28164920000002,  // 1241  r11 = square r9  +2
    56'h28185140000006,  // 1242  r12 = square r10  +6
    56'h28165960000001,  // 1243  r11 = square r11  +1
    56'h28186180000002,  // 1244  r12 = square r12  +2
    56'h600008200136c1,  // 1245  loop c1 to 1243  +1
    56'h00000000000001,  // 1246  nop  +1
    56'h20125920000000,  // 1247  r9 = multiply r11, r9
    56'h58020000003741,  // 1248  c1 = count 221  +1
    56'h20146140000003,  // 1249  r10 = multiply r12, r10  +3
    56'h28164920000002,  // 1250  r11 = square r9  +2
    56'h280e5140000003,  // 1251  r7 = square r10  +3
    56'h200e58e0000002,  // 1252  r7 = multiply r11, r7  +2
    56'h200e3900000003,  // 1253  r7 = multiply r7, r8  +3
    56'h280e38e0000002,  // 1254  r7 = square r7  +2
    56'h281038e0000006,  // 1255  r8 = square r7  +6
    56'h280e38e0000001,  // 1256  r7 = square r7  +1
    56'h28104100000002,  // 1257  r8 = square r8  +2
    56'h60000820013a01,  // 1258  loop c1 to 1256  +1
    56'h00000000000001,  // 1259  nop  +1
    56'h200e3920000002,  // 1260  r7 = multiply r7, r9  +2
    56'h200e4140000003,  // 1261  r7 = multiply r8, r10  +3
    56'h201018e0000006,  // 1262  r8 = multiply r3, r7  +6
    56'h15924000000740,  // 1263  r9 = subtract r8, constant[29]
    56'h340c0120000002,  // 1264  f6 = test_negative r9  +2
    56'h0890490c000000,  // 1265  r8 = move f6 ? r8 : r9
    56'h15924000000740,  // 1266  r9 = subtract r8, constant[29]
    56'h340c0120000000,  // 1267  f6 = test_negative r9
    56'h28124100000000,  // 1268  r9 = square r8
    56'h0c140100000000,  // 1269  r10 = negate r8
    56'h0892490c000000,  // 1270  r9 = move f6 ? r8 : r9
    56'h3c0c0120000000,  // 1271  f6 = test_odd r9
    56'h380e0120000001,  // 1272  f7 = test_zero r9  +1
    56'h440c30a0000180,  // 1273  f6 = logic f6, f5, 6
    56'h200e4880000000,  // 1274  r7 = multiply r9, r4
    56'h0888414c000000,  // 1275  r4 = move f6 ? r10 : r8
    56'h440a38a0000200,  // 1276  f5 = logic f7, f5, 8
    56'h440a28a00000c0,  // 1277  f5 = logic f5, f5, 3
    56'h200628e0000002,  // 1278  r3 = multiply r5, r7  +2
    56'h14063860000000   // 1279  r3 = subtract r7, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h25901800000682,  // 1280  r8 = multiply_short r3, #1  +2
    56'h158e1800000740,  // 1281  r7 = subtract r3, constant[29]
    56'h340c00e0000001,  // 1282  f6 = test_negative r7  +1
    56'h15924000000740,  // 1283  r9 = subtract r8, constant[29]
    56'h340c0120000000,  // 1284  f6 = test_negative r9
    56'h0886386c000000,  // 1285  r3 = move f6 ? r3 : r7
    56'h158e1800000740,  // 1286  r7 = subtract r3, constant[29]
    56'h0890490c000000,  // 1287  r8 = move f6 ? r8 : r9
    56'h380c0100000000,  // 1288  f6 = test_zero r8
    56'h340c00e0000000,  // 1289  f6 = test_negative r7
    56'h280e1860000000,  // 1290  r7 = square r3
    56'h440820c0000200,  // 1291  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 1292  f4 = logic f4, f5, 8
    56'h088e386c000000,  // 1293  r7 = move f6 ? r3 : r7
    56'h3c0a00e0000000,  // 1294  f5 = test_odd r7
    56'h0c100060000000,  // 1295  r8 = negate r3
    56'h380c00e0000000,  // 1296  f6 = test_zero r7
    56'h200638c0000000,  // 1297  r3 = multiply r7, r6
    56'h440a2840000180,  // 1298  f5 = logic f5, f2, 6
    56'h08ce190a000000,  // 1299  r39 = move f5 ? r8 : r3
    56'h44043040000200,  // 1300  f2 = logic f6, f2, 8
    56'h440410400000c2,  // 1301  f2 = logic f2, f2, 3  +2
    56'h140618a0000000,  // 1302  r3 = subtract r3, r5
    56'h25861800000685,  // 1303  r3 = multiply_short r3, #1  +5
    56'h158a1800000740,  // 1304  r5 = subtract r3, constant[29]
    56'h340a00a0000002,  // 1305  f5 = test_negative r5  +2
    56'h0886286a000000,  // 1306  r3 = move f5 ? r3 : r5
    56'h380a0060000002,  // 1307  f5 = test_zero r3  +2
    56'h440618a0000200,  // 1308  f3 = logic f3, f5, 8
    56'h44041840000200,  // 1309  f2 = logic f3, f2, 8
    56'h44042040000200,  // 1310  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1311  f2 = logic f2, f2, 3
    56'h680000040148c1,  // 1312  skip to 1315 unless f2  +1
    56'h740000000001c0,  // 1313  report 7
    56'h7c000000000000,  // 1314  halt
    56'h11820800000900,  // 1315  r1 = add r1, constant[36]
    56'h15860800000800,  // 1316  r3 = subtract r1, constant[32]
    56'h34040060000000,  // 1317  f2 = test_negative r3
    56'h11800000000900,  // 1318  r0 = add r0, constant[36]
    56'h158a0000000800,  // 1319  r5 = subtract r0, constant[32]
    56'h54801824009a0e,  // 1320  digits = store f2 ? r1 : r3  +14
    56'h340400a0000000,  // 1321  f2 = test_negative r5
    56'h0c500080000000,  // 1322  r40 = negate r4
    56'h09d20000000680,  // 1323  r41 = move #1
    56'h54802804009dce,  // 1324  other_digits = store f2 ? r0 : r5  +14
    56'h08540040000001,  // 1325  r42 = move r2  +1
    56'h6c00080002ee81,  // 1326  call doubled  +1
    56'h08500420000000,  // 1327  r40 = move r33
    56'h08540440000000,  // 1328  r42 = move r34
    56'h08520460000000,  // 1329  r41 = move r35
    56'h6c00080002ee81,  // 1330  call doubled  +1
    56'h08000420000000,  // 1331  r0 = move r33
    56'h08100440000000,  // 1332  r8 = move r34
    56'h08300460000000,  // 1333  r24 = move r35
    56'h080a0480000000,  // 1334  r5 = move r36
    56'h08500000000000,  // 1335  r40 = move r0
    56'h08540100000000,  // 1336  r42 = move r8
    56'h08520300000000,  // 1337  r41 = move r24
    56'h6c00080002ee81,  // 1338  call doubled  +1
    56'h082c0420000000,  // 1339  r22 = move r33
    56'h08560440000000,  // 1340  r43 = move r34
    56'h08580460000000,  // 1341  r44 = move r35
    56'h085a0480000000,  // 1342  r45 = move r36
    56'h25a028000007c0   // 1343  r16 = multiply_short r5, #39081
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h083e0000000000,  // 1344  r31 = move r0
    56'h084a0100000000,  // 1345  r37 = move r8
    56'h085c0300000000,  // 1346  r46 = move r24
    56'h085e00a0000001,  // 1347  r47 = move r5  +1
    56'h086002c0000000,  // 1348  r48 = move r22
    56'h08620560000000,  // 1349  r49 = move r43
    56'h08640580000000,  // 1350  r50 = move r44
    56'h086605a0000000,  // 1351  r51 = move r45
    56'h6c00080002f241,  // 1352  call _sum  +1
    56'h080200e0000000,  // 1353  r1 = move r7
    56'h081201e0000000,  // 1354  r9 = move r15
    56'h083202e0000000,  // 1355  r25 = move r23
    56'h085e04c0000000,  // 1356  r47 = move r38
    56'h25a378000007c0,  // 1357  r17 = multiply_short r47, #39081
    56'h083e0020000000,  // 1358  r31 = move r1
    56'h084a0120000000,  // 1359  r37 = move r9
    56'h085c0320000000,  // 1360  r46 = move r25
    56'h086002c0000001,  // 1361  r48 = move r22  +1
    56'h08620560000000,  // 1362  r49 = move r43
    56'h08640580000000,  // 1363  r50 = move r44
    56'h086605a0000000,  // 1364  r51 = move r45
    56'h6c00080002f241,  // 1365  call _sum  +1
    56'h080400e0000000,  // 1366  r2 = move r7
    56'h081401e0000000,  // 1367  r10 = move r15
    56'h083402e0000000,  // 1368  r26 = move r23
    56'h085e04c0000000,  // 1369  r47 = move r38
    56'h25a578000007c0,  // 1370  r18 = multiply_short r47, #39081
    56'h083e0040000000,  // 1371  r31 = move r2
    56'h084a0140000000,  // 1372  r37 = move r10
    56'h085c0340000000,  // 1373  r46 = move r26
    56'h086002c0000001,  // 1374  r48 = move r22  +1
    56'h08620560000000,  // 1375  r49 = move r43
    56'h08640580000000,  // 1376  r50 = move r44
    56'h086605a0000000,  // 1377  r51 = move r45
    56'h6c00080002f241,  // 1378  call _sum  +1
    56'h080600e0000000,  // 1379  r3 = move r7
    56'h081601e0000000,  // 1380  r11 = move r15
    56'h083602e0000000,  // 1381  r27 = move r23
    56'h085e04c0000000,  // 1382  r47 = move r38
    56'h25a778000007c0,  // 1383  r19 = multiply_short r47, #39081
    56'h083e0060000000,  // 1384  r31 = move r3
    56'h084a0160000000,  // 1385  r37 = move r11
    56'h085c0360000000,  // 1386  r46 = move r27
    56'h086002c0000001,  // 1387  r48 = move r22  +1
    56'h08620560000000,  // 1388  r49 = move r43
    56'h08640580000000,  // 1389  r50 = move r44
    56'h086605a0000000,  // 1390  r51 = move r45
    56'h6c00080002f241,  // 1391  call _sum  +1
    56'h080800e0000000,  // 1392  r4 = move r7
    56'h081801e0000000,  // 1393  r12 = move r15
    56'h083802e0000000,  // 1394  r28 = move r23
    56'h085e04c0000000,  // 1395  r47 = move r38
    56'h25a978000007c0,  // 1396  r20 = multiply_short r47, #39081
    56'h083e0080000000,  // 1397  r31 = move r4
    56'h084a0180000000,  // 1398  r37 = move r12
    56'h085c0380000000,  // 1399  r46 = move r28
    56'h086002c0000001,  // 1400  r48 = move r22  +1
    56'h08620560000000,  // 1401  r49 = move r43
    56'h08640580000000,  // 1402  r50 = move r44
    56'h086605a0000000,  // 1403  r51 = move r45
    56'h6c00080002f241,  // 1404  call _sum  +1
    56'h080a00e0000000,  // 1405  r5 = move r7
    56'h081a01e0000000,  // 1406  r13 = move r15
    56'h083a02e0000000   // 1407  r29 = move r23
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h085e04c0000000,  // 1408  r47 = move r38
    56'h25ab78000007c0,  // 1409  r21 = multiply_short r47, #39081
    56'h083e00a0000000,  // 1410  r31 = move r5
    56'h084a01a0000000,  // 1411  r37 = move r13
    56'h085c03a0000000,  // 1412  r46 = move r29
    56'h086002c0000001,  // 1413  r48 = move r22  +1
    56'h08620560000000,  // 1414  r49 = move r43
    56'h08640580000000,  // 1415  r50 = move r44
    56'h086605a0000000,  // 1416  r51 = move r45
    56'h6c00080002f241,  // 1417  call _sum  +1
    56'h080c00e0000000,  // 1418  r6 = move r7
    56'h081c01e0000000,  // 1419  r14 = move r15
    56'h083c02e0000000,  // 1420  r30 = move r23
    56'h085e04c0000000,  // 1421  r47 = move r38
    56'h25ad78000007c0,  // 1422  r22 = multiply_short r47, #39081
    56'h083e00c0000000,  // 1423  r31 = move r6
    56'h084a01c0000000,  // 1424  r37 = move r14
    56'h085c03c0000000,  // 1425  r46 = move r30
    56'h086002c0000001,  // 1426  r48 = move r22  +1
    56'h08620560000000,  // 1427  r49 = move r43
    56'h08640580000000,  // 1428  r50 = move r44
    56'h086605a0000000,  // 1429  r51 = move r45
    56'h6c00080002f241,  // 1430  call _sum  +1
    56'h080e00e0000000,  // 1431  r7 = move r7
    56'h081e01e0000000,  // 1432  r15 = move r15
    56'h083e02e0000000,  // 1433  r31 = move r23
    56'h082e04c0000000,  // 1434  r23 = move r38
    56'h25aeb8000007c0,  // 1435  r23 = multiply_short r23, #39081
    56'h09ca0000000600,  // 1436  r37 = move #0
    56'h09cc0000000680,  // 1437  r38 = move #1
    56'h09d60000000680,  // 1438  r43 = move #1
    56'h58020000006f01,  // 1439  c1 = count 444  +1
    56'h285b5d60000001,  // 1440  r45 = square r43  +1
    56'h285934c0000001,  // 1441  r44 = square r38  +1
    56'h285d2ca0000000,  // 1442  r46 = square r37
    56'h14592cc0000001,  // 1443  r44 = subtract r37, r38  +1
    56'h285d6580000001,  // 1444  r46 = square r44  +1
    56'h105b6da0000001,  // 1445  r45 = add r45, r45  +1
    56'h145f7580000000,  // 1446  r47 = subtract r46, r44
    56'h10597580000000,  // 1447  r44 = add r46, r44
    56'h205965e0000000,  // 1448  r44 = multiply r44, r47
    56'h145b65a0000000,  // 1449  r45 = subtract r44, r45
    56'h145d65c0000000,  // 1450  r46 = subtract r44, r46
    56'h205b6dc0000002,  // 1451  r45 = multiply r45, r46  +2
    56'h205d6d80000001,  // 1452  r46 = multiply r45, r44  +1
    56'h285d6580000001,  // 1453  r46 = square r44  +1
    56'h28596da0000002,  // 1454  r44 = square r45  +2
    56'h285b75c0000001,  // 1455  r45 = square r46  +1
    56'h14596d80000000,  // 1456  r44 = subtract r45, r44
    56'h285d6580000000,  // 1457  r46 = square r44
    56'h145b65c0000000,  // 1458  r45 = subtract r44, r46
    56'h105965c0000000,  // 1459  r44 = add r44, r46
    56'h205965a0000000,  // 1460  r44 = multiply r44, r45
    56'h105b6da0000000,  // 1461  r45 = add r45, r45
    56'h145b65a0000000,  // 1462  r45 = subtract r44, r45
    56'h205b6d80000001,  // 1463  r45 = multiply r45, r44  +1
    56'h145965c0000000,  // 1464  r44 = subtract r44, r46
    56'h205b6d80000002,  // 1465  r45 = multiply r45, r44  +2
    56'h285b6580000001,  // 1466  r45 = square r44  +1
    56'h28596da0000001,  // 1467  r44 = square r45  +1
    56'h285d6da0000000,  // 1468  r46 = square r45
    56'h14596d80000001,  // 1469  r44 = subtract r45, r44  +1
    56'h285d6580000000,  // 1470  r46 = square r44
    56'h400408001340c0   // 1471  f2 = test_bit c1, digits, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h10596580000000,  // 1472  r44 = add r44, r44
    56'h400a0800134000,  // 1473  f5 = test_bit c1, digits
    56'h145f75a0000000,  // 1474  r47 = subtract r46, r45
    56'h105b75a0000000,  // 1475  r45 = add r46, r45
    56'h20596de0000000,  // 1476  r44 = multiply r45, r47
    56'h14596d80000000,  // 1477  r44 = subtract r45, r44
    56'h145d6dc0000000,  // 1478  r46 = subtract r45, r46
    56'h205b65c0000000,  // 1479  r45 = multiply r44, r46
    56'h40080800134040,  // 1480  f4 = test_bit c1, digits, 1
    56'h40060800134080,  // 1481  f3 = test_bit c1, digits, 2
    56'h205d65a0000000,  // 1482  r46 = multiply r44, r45
    56'h4006080013b800,  // 1483  f3 = test_bit c1, other_digits
    56'h28596580000000,  // 1484  r44 = square r44
    56'h48001840000240,  // 1485  index = start_index f3, f2, 9
    56'h285d6da0000000,  // 1486  r46 = square r45
    56'h4c002040000240,  // 1487  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 1488  index = extend_index f5, f2, 9
    56'h14596d80000000,  // 1489  r44 = subtract r45, r44
    56'h285d6580000000,  // 1490  r46 = square r44
    56'h0a5a0000000000,  // 1491  r45 = move constant[0 + index]
    56'h285f75c0000000,  // 1492  r47 = square r46
    56'h145f7580000000,  // 1493  r47 = subtract r46, r44
    56'h10597580000000,  // 1494  r44 = add r46, r44
    56'h205d65e0000000,  // 1495  r46 = multiply r44, r47
    56'h400c080013b840,  // 1496  f6 = test_bit c1, other_digits, 1
    56'h145d65c0000000,  // 1497  r46 = subtract r44, r46
    56'h206375e0000000,  // 1498  r49 = multiply r46, r47
    56'h105f7de0000000,  // 1499  r47 = add r47, r47
    56'h145f65e0000000,  // 1500  r47 = subtract r44, r47
    56'h20597dc0000000,  // 1501  r44 = multiply r47, r46
    56'h4008080013b8c0,  // 1502  f4 = test_bit c1, other_digits, 3
    56'h0a600000000200,  // 1503  r48 = move constant[8 + index]
    56'h205f7600000000,  // 1504  r47 = multiply r46, r48
    56'h400a080013b880,  // 1505  f5 = test_bit c1, other_digits, 2
    56'h0a640000000400,  // 1506  r50 = move constant[16 + index]
    56'h20637d80000000,  // 1507  r49 = multiply r47, r44
    56'h0c5e0640000000,  // 1508  r47 = negate r50
    56'h08df7e44000000,  // 1509  r47 = move f2 ? r50 : r47
    56'h20598de0000000,  // 1510  r44 = multiply r49, r47
    56'h0c6205a0000000,  // 1511  r49 = negate r45
    56'h08db8da4000000,  // 1512  r45 = move f2 ? r45 : r49
    56'h205d65a0000000,  // 1513  r46 = multiply r44, r45
    56'h105b6e00000000,  // 1514  r45 = add r45, r48
    56'h105965c0000000,  // 1515  r44 = add r44, r46
    56'h205b65a0000000,  // 1516  r45 = multiply r44, r45
    56'h145b8d80000000,  // 1517  r45 = subtract r49, r44
    56'h10598d80000000,  // 1518  r44 = add r49, r44
    56'h205d65a0000000,  // 1519  r46 = multiply r44, r45
    56'h48002880000240,  // 1520  index = start_index f5, f4, 9
    56'h14617dc0000000,  // 1521  r48 = subtract r47, r46
    56'h205d6e00000000,  // 1522  r46 = multiply r45, r48
    56'h145b6dc0000000,  // 1523  r45 = subtract r45, r46
    56'h145b6de0000000,  // 1524  r45 = subtract r45, r47
    56'h20596e00000000,  // 1525  r44 = multiply r45, r48
    56'h4c003080000240,  // 1526  index = extend_index f6, f4, 9
    56'h4c001880000240,  // 1527  index = extend_index f3, f4, 9
    56'h21597300000001,  // 1528  r44 = multiply r46, r[24 + index]  +1
    56'h095e0200000000,  // 1529  r47 = move r[16 + index]
    56'h20616d80000000,  // 1530  r48 = multiply r45, r44
    56'h0c5a05e0000000,  // 1531  r45 = negate r47
    56'h08db6de8000000,  // 1532  r45 = move f4 ? r47 : r45
    56'h206365a0000000,  // 1533  r49 = multiply r44, r45
    56'h095a0100000000,  // 1534  r45 = move r[8 + index]
    56'h095e0000000000   // 1535  r47 = move r[0 + index]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h205b75a0000000,  // 1536  r45 = multiply r46, r45
    56'h0c6205e0000000,  // 1537  r49 = negate r47
    56'h08df8de8000000,  // 1538  r47 = move f4 ? r47 : r49
    56'h205f85e0000000,  // 1539  r47 = multiply r48, r47
    56'h105d85c0000000,  // 1540  r46 = add r48, r46
    56'h105b7da0000000,  // 1541  r45 = add r47, r45
    56'h205d75a0000000,  // 1542  r46 = multiply r46, r45
    56'h145d6620000000,  // 1543  r46 = subtract r44, r49
    56'h10596620000000,  // 1544  r44 = add r44, r49
    56'h205765c0000001,  // 1545  r43 = multiply r44, r46  +1
    56'h14616de0000000,  // 1546  r48 = subtract r45, r47
    56'h204d7600000000,  // 1547  r38 = multiply r46, r48
    56'h145d75e0000000,  // 1548  r46 = subtract r46, r47
    56'h145b75a0000000,  // 1549  r45 = subtract r46, r45
    56'h204b6d80000000,  // 1550  r37 = multiply r45, r44
    56'h60000880016801,  // 1551  loop c1 to 1440  +1
    56'h00000000000003,  // 1552  nop  +3
    56'h09d20000000680,  // 1553  r41 = move #1
    56'h085004e0000000,  // 1554  r40 = move r39
    56'h08540400000000,  // 1555  r42 = move r32
    56'h6c00080002ee81,  // 1556  call doubled  +1
    56'h08500420000000,  // 1557  r40 = move r33
    56'h08540440000000,  // 1558  r42 = move r34
    56'h08520460000000,  // 1559  r41 = move r35
    56'h6c00080002ee81,  // 1560  call doubled  +1
    56'h08500420000000,  // 1561  r40 = move r33
    56'h08540440000000,  // 1562  r42 = move r34
    56'h08520460000000,  // 1563  r41 = move r35
    56'h6c00080002ee81,  // 1564  call doubled  +1
    56'h08000420000000,  // 1565  r0 = move r33
    56'h08020440000000,  // 1566  r1 = move r34
    56'h08040460000000,  // 1567  r2 = move r35
    56'h20012840000002,  // 1568  r0 = multiply r37, r2  +2
    56'h20060560000002,  // 1569  r3 = multiply r0, r43  +2
    56'h20013040000003,  // 1570  r0 = multiply r38, r2  +3
    56'h14000060000000,  // 1571  r0 = subtract r0, r3
    56'h25820000000681,  // 1572  r1 = multiply_short r0, #1  +1
    56'h20060d60000002,  // 1573  r3 = multiply r1, r43  +2
    56'h20035840000000,  // 1574  r1 = multiply r43, r2
    56'h15840800000740,  // 1575  r2 = subtract r1, constant[29]
    56'h34040040000001,  // 1576  f2 = test_negative r2  +1
    56'h14000060000000,  // 1577  r0 = subtract r0, r3
    56'h08821024000000,  // 1578  r1 = move f2 ? r1 : r2
    56'h38040020000000,  // 1579  f2 = test_zero r1
    56'h25800000000681,  // 1580  r0 = multiply_short r0, #1  +1
    56'h25840800000683,  // 1581  r2 = multiply_short r1, #1  +3
    56'h15820000000740,  // 1582  r1 = subtract r0, constant[29]
    56'h34060020000000,  // 1583  f3 = test_negative r1
    56'h15861000000740,  // 1584  r3 = subtract r2, constant[29]
    56'h34060060000000,  // 1585  f3 = test_negative r3
    56'h08800806000000,  // 1586  r0 = move f3 ? r0 : r1
    56'h38060000000000,  // 1587  f3 = test_zero r0
    56'h08801846000000,  // 1588  r0 = move f3 ? r2 : r3
    56'h38060000000000,  // 1589  f3 = test_zero r0
    56'h44041060000201,  // 1590  f2 = logic f2, f3, 8  +1
    56'h440618600000c0,  // 1591  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1592  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1593  f2 = logic f2, f2, 12
    56'h70000000000001,  // 1594  return  +1
    // clear_working_values
    56'h00000000000006,  // 1595  nop  +6
    56'h09800000000600,  // 1596  r0 = move #0
    56'h09820000000600,  // 1597  r1 = move #0
    56'h09840000000600,  // 1598  r2 = move #0
    56'h09860000000600   // 1599  r3 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h09880000000600,  // 1600  r4 = move #0
    56'h098a0000000600,  // 1601  r5 = move #0
    56'h098c0000000600,  // 1602  r6 = move #0
    56'h098e0000000600,  // 1603  r7 = move #0
    56'h09900000000600,  // 1604  r8 = move #0
    56'h09920000000600,  // 1605  r9 = move #0
    56'h09940000000600,  // 1606  r10 = move #0
    56'h09960000000600,  // 1607  r11 = move #0
    56'h09980000000600,  // 1608  r12 = move #0
    56'h099a0000000600,  // 1609  r13 = move #0
    56'h099c0000000600,  // 1610  r14 = move #0
    56'h099e0000000600,  // 1611  r15 = move #0
    56'h09a00000000600,  // 1612  r16 = move #0
    56'h09a20000000600,  // 1613  r17 = move #0
    56'h09a40000000600,  // 1614  r18 = move #0
    56'h09a60000000600,  // 1615  r19 = move #0
    56'h09a80000000600,  // 1616  r20 = move #0
    56'h09aa0000000600,  // 1617  r21 = move #0
    56'h09ac0000000600,  // 1618  r22 = move #0
    56'h09ae0000000600,  // 1619  r23 = move #0
    56'h09b00000000600,  // 1620  r24 = move #0
    56'h09b20000000600,  // 1621  r25 = move #0
    56'h09b40000000600,  // 1622  r26 = move #0
    56'h09b60000000600,  // 1623  r27 = move #0
    56'h09b80000000600,  // 1624  r28 = move #0
    56'h09ba0000000600,  // 1625  r29 = move #0
    56'h09bc0000000600,  // 1626  r30 = move #0
    56'h09be0000000600,  // 1627  r31 = move #0
    56'h09c00000000600,  // 1628  r32 = move #0
    56'h09c20000000600,  // 1629  r33 = move #0
    56'h09c40000000600,  // 1630  r34 = move #0
    56'h09c60000000600,  // 1631  r35 = move #0
    56'h09c80000000600,  // 1632  r36 = move #0
    56'h09ca0000000600,  // 1633  r37 = move #0
    56'h09cc0000000600,  // 1634  r38 = move #0
    56'h09ce0000000600,  // 1635  r39 = move #0
    56'h09d00000000600,  // 1636  r40 = move #0
    56'h09d20000000600,  // 1637  r41 = move #0
    56'h09d40000000600,  // 1638  r42 = move #0
    56'h09d60000000600,  // 1639  r43 = move #0
    56'h09d80000000600,  // 1640  r44 = move #0
    56'h09da0000000600,  // 1641  r45 = move #0
    56'h09dc0000000600,  // 1642  r46 = move #0
    56'h09de0000000600,  // 1643  r47 = move #0
    56'h09e00000000600,  // 1644  r48 = move #0
    56'h09e20000000600,  // 1645  r49 = move #0
    56'h09e40000000600,  // 1646  r50 = move #0
    56'h09e60000000600,  // 1647  r51 = move #0
    56'h09e80000000600,  // 1648  r52 = move #0
    56'h09ea0000000600,  // 1649  r53 = move #0
    56'h09ec0000000600,  // 1650  r54 = move #0
    56'h09ee0000000600,  // 1651  r55 = move #0
    56'h09f00000000600,  // 1652  r56 = move #0
    56'h09f20000000600,  // 1653  r57 = move #0
    56'h09f40000000600,  // 1654  r58 = move #0
    56'h09f60000000600,  // 1655  r59 = move #0
    56'h09f80000000600,  // 1656  r60 = move #0
    56'h09fa0000000600,  // 1657  r61 = move #0
    56'h09fc0000000600,  // 1658  r62 = move #0
    56'h09fe0000000600,  // 1659  r63 = move #0
    56'h44020000000000,  // 1660  f1 = logic
    56'h44040000000000,  // 1661  f2 = logic
    56'h44060000000000,  // 1662  f3 = logic
    56'h44080000000000   // 1663  f4 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h440a0000000000,  // 1664  f5 = logic
    56'h440c0000000000,  // 1665  f6 = logic
    56'h440e0000000000,  // 1666  f7 = logic
    56'h44100000000000,  // 1667  f8 = logic
    56'h44120000000000,  // 1668  f9 = logic
    56'h44140000000000,  // 1669  f10 = logic
    56'h44160000000000,  // 1670  f11 = logic
    56'h44180000000000,  // 1671  f12 = logic
    56'h441a0000000000,  // 1672  f13 = logic
    56'h441c0000000000,  // 1673  f14 = logic
    56'h441e0000000000,  // 1674  f15 = logic
    56'h48000000000000,  // 1675  index = start_index
    56'h54000000000000,  // 1676  chunk_length = store r0
    56'h5400000000004e,  // 1677  chunk0 = store r0  +14
    56'h54000000003380,  // 1678  is_hedged = store r0
    56'h5400000000040e,  // 1679  chunk0 = store r0, 15  +14
    56'h54000000004c40,  // 1680  tested_entropy = store r0
    56'h540000000007ce,  // 1681  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 1682  nop
    56'h54000000000b8e,  // 1683  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 1684  nop
    56'h54000000000f43,  // 1685  chunk0 = store r0, 60  +3
    56'h54000000002c0e,  // 1686  result0 = store r0  +14
    56'h54000000002fce,  // 1687  result1 = store r0  +14
    56'h540000000033ce,  // 1688  prehash = store r0  +14
    56'h00000000000000,  // 1689  nop
    56'h54000000003780,  // 1690  prehash = store r0, 15
    56'h540000000037ce,  // 1691  digest = store r0  +14
    56'h00000000000000,  // 1692  nop
    56'h54000000003b8d,  // 1693  digest = store r0, 15  +13
    56'h54000000003f0e,  // 1694  digest_share = store r0  +14
    56'h00000000000000,  // 1695  nop
    56'h540000000042cd,  // 1696  digest_share = store r0, 15  +13
    56'h54000000004647,  // 1697  noise = store r0  +7
    56'h5400000000484e,  // 1698  hedge = store r0  +14
    56'h00000000000000,  // 1699  nop
    56'h54000000004c00,  // 1700  hedge = store r0, 15
    56'h54000000004c8d,  // 1701  first_result0 = store r0  +13
    56'h5400000000500e,  // 1702  first_result0 = store r0  +14
    56'h540000000053cd,  // 1703  ladder_u = store r0  +13
    56'h54000000005747,  // 1704  factor = store r0  +7
    56'h5400000000594e,  // 1705  blinded = store r0  +14
    56'h00000000000000,  // 1706  nop
    56'h54000000005d07,  // 1707  blinded = store r0, 15  +7
    56'h54000000005f0e,  // 1708  witness = store r0  +14
    56'h00000000000000,  // 1709  nop
    56'h540000000062ce,  // 1710  witness = store r0, 15  +14
    56'h00000000000000,  // 1711  nop
    56'h54000000006683,  // 1712  witness = store r0, 30  +3
    56'h5400000000678d,  // 1713  key0 = store r0  +13
    56'h54000000006b0d,  // 1714  key1 = store r0  +13
    56'h54000000006e8d,  // 1715  addend = store r0  +13
    56'h5400000000720d,  // 1716  addend_share = store r0  +13
    56'h5400000000758d,  // 1717  nonce0 = store r0  +13
    56'h5400000000790e,  // 1718  masked = store r0  +14
    56'h00000000000000,  // 1719  nop
    56'h54000000007cce,  // 1720  masked = store r0, 15  +14
    56'h00000000000000,  // 1721  nop
    56'h54000000008080,  // 1722  masked = store r0, 30
    56'h540000000080cd,  // 1723  nonce1 = store r0  +13
    56'h5400000000844d,  // 1724  challenge0 = store r0  +13
    56'h540000000087cd,  // 1725  challenge1 = store r0  +13
    56'h54000000008b4d,  // 1726  sum0 = store r0  +13
    56'h54000000008ecd   // 1727  sum1 = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h54000000009241,  // 1728  label = store r0  +1
    56'h540000000092ce,  // 1729  wide = store r0  +14
    56'h50000000000000,  // 1730  loaded = load chunk_length
    56'h5400000000968d,  // 1731  wide = store r0, 15  +13
    56'h54000000009a0e,  // 1732  digits = store r0  +14
    56'h54000000009dce,  // 1733  other_digits = store r0  +14
    56'h5400000000a18e,  // 1734  seed = store r0  +14
    56'h5400000000a547,  // 1735  tag0 = store r0  +7
    56'h5400000000a74e,  // 1736  folded = store r0  +14
    56'h20020000000000,  // 1737  r1 = multiply r0, r0
    56'h5400000000ab0e,  // 1738  folded = store r0, 15  +14
    56'h24020000000000,  // 1739  r1 = multiply_short r0, r0
    56'h5400000000aec0,  // 1740  folded = store r0, 30
    56'h5400000000af0d,  // 1741  affine0 = store r0  +13
    56'h5400000000b28d,  // 1742  affine1 = store r0  +13
    56'h5400000000b607,  // 1743  tag1 = store r0  +7
    56'h5400000000b80e,  // 1744  factors = store r0  +14
    56'h28020000000000,  // 1745  r1 = square r0
    56'h5400000000bbcc,  // 1746  factors = store r0, 15  +12
    56'h09820000000608,  // 1747  r1 = move #0  +8
    56'h78000160000002,  // 1748  swap_hash  +2
    56'h78000100000002,  // 1749  clear_hash  +2
    56'h70000000000001,  // 1750  return  +1
    // has_small_order
    56'h5000000000104d,  // 1751  loaded = load operand0  +13
    56'h00000000000000,  // 1752  nop
    56'h0a800000000000,  // 1753  r0 = move loaded
    56'h28020000000006,  // 1754  r1 = square r0  +6
    56'h15820800000680,  // 1755  r1 = subtract r1, #1
    56'h20000800000006,  // 1756  r0 = multiply r1, r0  +6
    56'h25800000000685,  // 1757  r0 = multiply_short r0, #1  +5
    56'h15820000000740,  // 1758  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 1759  f2 = test_negative r1  +2
    56'h08800804000000,  // 1760  r0 = move f2 ? r0 : r1
    56'h38040000000002,  // 1761  f2 = test_zero r0  +2
    56'h70000800000001,  // 1762  return  +1
    // root_power
    56'h28042080000000,  // 1763  r2 = square r4
    56'h58020000000045,  // 1764  c1 = count 1  +5
    56'h20041080000006,  // 1765  r2 = multiply r2, r4  +6
    56'h28041040000006,  // 1766  r2 = square r2  +6
    56'h20041080000006,  // 1767  r2 = multiply r2, r4  +6
    56'h28061040000006,  // 1768  r3 = square r2  +6
    56'h28061860000004,  // 1769  r3 = square r3  +4
    56'h6000082001ba41,  // 1770  loop c1 to 1769  +1
    56'h20061840000000,  // 1771  r3 = multiply r3, r2
    56'h58020000000045,  // 1772  c1 = count 1  +5
    56'h28061860000006,  // 1773  r3 = square r3  +6
    56'h28061860000004,  // 1774  r3 = square r3  +4
    56'h6000082001bb81,  // 1775  loop c1 to 1774  +1
    56'h20041840000000,  // 1776  r2 = multiply r3, r2
    56'h580200000001c5,  // 1777  c1 = count 7  +5
    56'h28061040000006,  // 1778  r3 = square r2  +6
    56'h28061860000004,  // 1779  r3 = square r3  +4
    56'h6000082001bcc1,  // 1780  loop c1 to 1779  +1
    56'h20041840000000,  // 1781  r2 = multiply r3, r2
    56'h58020000000405,  // 1782  c1 = count 16  +5
    56'h28061040000006,  // 1783  r3 = square r2  +6
    56'h20061880000006,  // 1784  r3 = multiply r3, r4  +6
    56'h28061860000006,  // 1785  r3 = square r3  +6
    56'h28061860000004,  // 1786  r3 = square r3  +4
    56'h6000082001be81,  // 1787  loop c1 to 1786  +1
    56'h20041840000000,  // 1788  r2 = multiply r3, r2
    56'h580200000008c5,  // 1789  c1 = count 35  +5
    56'h28061040000006,  // 1790  r3 = square r2  +6
    56'h28061860000004   // 1791  r3 = square r3  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h6000082001bfc1,  // 1792  loop c1 to 1791  +1
    56'h20061840000000,  // 1793  r3 = multiply r3, r2
    56'h580200000008c5,  // 1794  c1 = count 35  +5
    56'h28061860000006,  // 1795  r3 = square r3  +6
    56'h28061860000004,  // 1796  r3 = square r3  +4
    56'h6000082001c101,  // 1797  loop c1 to 1796  +1
    56'h20041840000000,  // 1798  r2 = multiply r3, r2
    56'h58020000001b45,  // 1799  c1 = count 109  +5
    56'h28061040000006,  // 1800  r3 = square r2  +6
    56'h28061860000004,  // 1801  r3 = square r3  +4
    56'h6000082001c241,  // 1802  loop c1 to 1801  +1
    56'h20041840000000,  // 1803  r2 = multiply r3, r2
    56'h58020000003745,  // 1804  c1 = count 221  +5
    56'h28061040000006,  // 1805  r3 = square r2  +6
    56'h20061880000006,  // 1806  r3 = multiply r3, r4  +6
    56'h28061860000006,  // 1807  r3 = square r3  +6
    56'h28061860000004,  // 1808  r3 = square r3  +4
    56'h6000082001c401,  // 1809  loop c1 to 1808  +1
    56'h20161840000006,  // 1810  r11 = multiply r3, r2  +6
    56'h70000800000001,  // 1811  return  +1
    // _multiple_of_order
    56'h09800000000940,  // 1812  r0 = move constant[37]
    56'h09820000000980,  // 1813  r1 = move constant[38]
    56'h098400000009c0,  // 1814  r2 = move constant[39]
    56'h09860000000a00,  // 1815  r3 = move constant[40]
    56'h098a0000000a40,  // 1816  r5 = move constant[41]
    56'h098c0000000a80,  // 1817  r6 = move constant[42]
    56'h08801806000000,  // 1818  r0 = move f3 ? r0 : r3
    56'h08822826000000,  // 1819  r1 = move f3 ? r1 : r5
    56'h08843046000000,  // 1820  r2 = move f3 ? r2 : r6
    56'h09860000000600,  // 1821  r3 = move #0
    56'h50000000005744,  // 1822  loaded = load factor  +4
    56'h00000000000000,  // 1823  nop
    56'h0a8a0000000000,  // 1824  r5 = move loaded
    56'h50000000005882,  // 1825  loaded = load factor, 5  +2
    56'h240000a0000000,  // 1826  r0 = multiply_short r0, r5
    56'h0a8c0000000000,  // 1827  r6 = move loaded
    56'h241000c0000001,  // 1828  r8 = multiply_short r0, r6  +1
    56'h241208a0000001,  // 1829  r9 = multiply_short r1, r5  +1
    56'h158e0000000740,  // 1830  r7 = subtract r0, constant[29]
    56'h340600e0000000,  // 1831  f3 = test_negative r7
    56'h15944000000740,  // 1832  r10 = subtract r8, constant[29]
    56'h34060140000000,  // 1833  f3 = test_negative r10
    56'h08803806000000,  // 1834  r0 = move f3 ? r0 : r7
    56'h10001800000000,  // 1835  r0 = add r3, r0
    56'h5400000000594d,  // 1836  blinded = store r0  +13
    56'h08865106000000,  // 1837  r3 = move f3 ? r8 : r10
    56'h158e4800000740,  // 1838  r7 = subtract r9, constant[29]
    56'h50000000005a88,  // 1839  loaded = load blinded, 5  +8
    56'h340600e0000000,  // 1840  f3 = test_negative r7
    56'h0a800000000000,  // 1841  r0 = move loaded
    56'h10000060000000,  // 1842  r0 = add r0, r3
    56'h08863926000000,  // 1843  r3 = move f3 ? r9 : r7
    56'h10000060000000,  // 1844  r0 = add r0, r3
    56'h54000000005a8a,  // 1845  blinded = store r0, 5  +10
    56'h240208c0000001,  // 1846  r1 = multiply_short r1, r6  +1
    56'h50000000005bc5,  // 1847  loaded = load blinded, 10  +5
    56'h240410a0000000,  // 1848  r2 = multiply_short r2, r5
    56'h0a800000000000,  // 1849  r0 = move loaded
    56'h15860800000740,  // 1850  r3 = subtract r1, constant[29]
    56'h34060060000000,  // 1851  f3 = test_negative r3
    56'h240610c0000001,  // 1852  r3 = multiply_short r2, r6  +1
    56'h08821826000000,  // 1853  r1 = move f3 ? r1 : r3
    56'h10000020000000,  // 1854  r0 = add r0, r1
    56'h15821000000740   // 1855  r1 = subtract r2, constant[29]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h34060020000000,  // 1856  f3 = test_negative r1
    56'h158a1800000740,  // 1857  r5 = subtract r3, constant[29]
    56'h340600a0000000,  // 1858  f3 = test_negative r5
    56'h08820846000000,  // 1859  r1 = move f3 ? r2 : r1
    56'h10000020000000,  // 1860  r0 = add r0, r1
    56'h54000000005bca,  // 1861  blinded = store r0, 10  +10
    56'h08822866000001,  // 1862  r1 = move f3 ? r3 : r5  +1
    56'h50000000005d05,  // 1863  loaded = load blinded, 15  +5
    56'h00000000000000,  // 1864  nop
    56'h0a800000000000,  // 1865  r0 = move loaded
    56'h10000020000000,  // 1866  r0 = add r0, r1
    56'h54000000005d07,  // 1867  blinded = store r0, 15  +7
    56'h00000000000001,  // 1868  nop  +1
    56'h50000000005e42,  // 1869  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1870  nop
    56'h70000800000001,  // 1871  return  +1
    // times_cofactor
    56'h10005180000000,  // 1872  r0 = add r10, r12
    56'h14025180000000,  // 1873  r1 = subtract r10, r12
    56'h28000000000001,  // 1874  r0 = square r0  +1
    56'h28020820000006,  // 1875  r1 = square r1  +6
    56'h14040020000000,  // 1876  r2 = subtract r0, r1
    56'h258210000007c1,  // 1877  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  // 1878  r0 = multiply r0, r1  +3
    56'h10000020000000,  // 1879  r0 = add r0, r1
    56'h20021000000006,  // 1880  r1 = multiply r2, r0  +6
    56'h10040020000000,  // 1881  r2 = add r0, r1
    56'h14000020000000,  // 1882  r0 = subtract r0, r1
    56'h28001040000001,  // 1883  r0 = square r2  +1
    56'h28020000000006,  // 1884  r1 = square r0  +6
    56'h14040020000000,  // 1885  r2 = subtract r0, r1
    56'h258210000007c1,  // 1886  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  // 1887  r0 = multiply r0, r1  +3
    56'h10000020000000,  // 1888  r0 = add r0, r1
    56'h20021000000006,  // 1889  r1 = multiply r2, r0  +6
    56'h70000800000001,  // 1890  return  +1
    // _release, exposed: unmasking
    56'h20041060000006,  // 1891  r2 = multiply r2, r3  +6
    56'h15861000000740,  // 1892  r3 = subtract r2, constant[29]
    56'h34020060000002,  // 1893  f1 = test_negative r3  +2
    56'h08841842000000,  // 1894  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1895  r2 = move r2
    56'h54000040002c0e,  // 1896  result0 = store r2  +14
    56'h00000000000001,  // 1897  nop  +1
    56'h50000000002f80,  // 1898  loaded = load result0, 14
    56'h00000000000000,  // 1899  nop
    56'h0a840000000000,  // 1900  r2 = move loaded
    56'h38020040000002,  // 1901  f1 = test_zero r2  +2
    56'h44020820000300,  // 1902  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1903  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1904  report f1, 15
    56'h50000000002c0d,  // 1905  loaded = load result0  +13
    56'h25820800000680,  // 1906  r1 = multiply_short r1, #1
    56'h0a840000000000,  // 1907  r2 = move loaded
    56'h20081020000000,  // 1908  r4 = multiply r2, r1
    56'h15821000000740,  // 1909  r1 = subtract r2, constant[29]
    56'h34040020000001,  // 1910  f2 = test_negative r1  +1
    56'h15860800000740,  // 1911  r3 = subtract r1, constant[29]
    56'h34020060000001,  // 1912  f1 = test_negative r3  +1
    56'h14002000000000,  // 1913  r0 = subtract r4, r0
    56'h08821822000000,  // 1914  r1 = move f1 ? r1 : r3
    56'h38020020000002,  // 1915  f1 = test_zero r1  +2
    56'h08800042000000,  // 1916  r0 = move f1 ? r2 : r0
    56'h25800000000685,  // 1917  r0 = multiply_short r0, #1  +5
    56'h15820000000740,  // 1918  r1 = subtract r0, constant[29]
    56'h34060020000002   // 1919  f3 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h08800806000000,  // 1920  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1921  f3 = test_zero r0  +2
    56'h44041840000200,  // 1922  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1923  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1924  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1925  report f2, 15
    56'h74000020000040,  // 1926  report 1
    56'h44020820000300,  // 1927  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1928  report f1, 2
    56'h70000800000001,  // 1929  return  +1
    // _expand, exposed: hash
    56'h09800000000600,  // 1930  r0 = move #0
    56'h5400000000a18d,  // 1931  seed = store r0  +13
    56'h09800000000600,  // 1932  r0 = move #0
    56'h5400000000a500,  // 1933  seed = store r0, 14
    56'h00000000000001,  // 1934  nop  +1
    56'h5000000000a18d,  // 1935  loaded = load seed  +13
    56'h00000000000000,  // 1936  nop
    56'h0a800000000000,  // 1937  r0 = move loaded
    56'h15800000000600,  // 1938  r0 = subtract r0, #0
    56'h38020000000002,  // 1939  f1 = test_zero r0  +2
    56'h44020820000300,  // 1940  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1941  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1942  report f1, 15
    56'h5000000000a500,  // 1943  loaded = load seed, 14
    56'h00000000000000,  // 1944  nop
    56'h0a800000000000,  // 1945  r0 = move loaded
    56'h15800000000600,  // 1946  r0 = subtract r0, #0
    56'h38020000000002,  // 1947  f1 = test_zero r0  +2
    56'h44020820000300,  // 1948  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1949  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1950  report f1, 15
    56'h58020000000f00,  // 1951  c1 = count 60
    56'h78000b40028602,  // 1952  seed = add_shares c1  +2
    56'h78000100000002,  // 1953  clear_hash  +2
    56'h58020000000e40,  // 1954  c1 = count 57
    56'h78000920028602,  // 1955  absorb c1, seed  +2
    56'h58020000001c80,  // 1956  c1 = count 114
    56'h78000940031e02,  // 1957  expanded = squeeze c1  +2
    56'h5000000000c78d,  // 1958  loaded = load expanded  +13
    56'h00000000000000,  // 1959  nop
    56'h0a800000000000,  // 1960  r0 = move loaded
    56'h5400000000cecd,  // 1961  scalar = store r0  +13
    56'h00000000000001,  // 1962  nop  +1
    56'h5000000000c78d,  // 1963  loaded = load expanded  +13
    56'h00000000000000,  // 1964  nop
    56'h0a800000000000,  // 1965  r0 = move loaded
    56'h5000000000cecd,  // 1966  loaded = load scalar  +13
    56'h00000000000000,  // 1967  nop
    56'h16800000000000,  // 1968  r0 = subtract r0, loaded
    56'h38020000000002,  // 1969  f1 = test_zero r0  +2
    56'h44020820000300,  // 1970  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1971  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1972  report f1, 15
    56'h58020000000e00,  // 1973  c1 = count 56
    56'h78000b20033b02,  // 1974  scalar = split c1  +2
    56'h09800000000600,  // 1975  r0 = move #0
    56'h5400000000c78d,  // 1976  expanded = store r0  +13
    56'h09800000000600,  // 1977  r0 = move #0
    56'h5400000000a18e,  // 1978  seed = store r0  +14
    56'h00000000000001,  // 1979  nop  +1
    56'h78000100000002,  // 1980  clear_hash  +2
    56'h6c00080000a101,  // 1981  call scrub  +1
    56'h70001000000001,  // 1982  return  +1
    // _share_key
    56'h58020000000e00   // 1983  c1 = count 56
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h78000b00033b02,  // 1984  scalar = refresh c1  +2
    56'h6c000800027a01,  // 1985  call _draw_mask  +1
    56'h6c000800027ec1,  // 1986  call _masked_residue  +1
    56'h09800000000800,  // 1987  r0 = move constant[32]
    56'h14000440000000,  // 1988  r0 = subtract r0, r34
    56'h5400000000678d,  // 1989  key0 = store r0  +13
    56'h00000000000001,  // 1990  nop  +1
    56'h6c000800027ec1,  // 1991  call _masked_residue  +1
    56'h09800000000800,  // 1992  r0 = move constant[32]
    56'h14000440000000,  // 1993  r0 = subtract r0, r34
    56'h5000000000678d,  // 1994  loaded = load key0  +13
    56'h00000000000000,  // 1995  nop
    56'h16800000000000,  // 1996  r0 = subtract r0, loaded
    56'h38020000000002,  // 1997  f1 = test_zero r0  +2
    56'h44020820000300,  // 1998  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1999  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2000  report f1, 15
    56'h6c00080000a101,  // 2001  call scrub  +1
    56'h58020000001f00,  // 2002  c1 = count 124
    56'h78000b6001e402,  // 2003  masked = add_clamped c1  +2
    56'h6c000800027ec1,  // 2004  call _masked_residue  +1
    56'h54000440006b0d,  // 2005  key1 = store r34  +13
    56'h00000000000001,  // 2006  nop  +1
    56'h6c000800027ec1,  // 2007  call _masked_residue  +1
    56'h08000440000000,  // 2008  r0 = move r34
    56'h50000000006b0d,  // 2009  loaded = load key1  +13
    56'h00000000000000,  // 2010  nop
    56'h16800000000000,  // 2011  r0 = subtract r0, loaded
    56'h38020000000002,  // 2012  f1 = test_zero r0  +2
    56'h44020820000300,  // 2013  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2014  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2015  report f1, 15
    56'h6c00080000a101,  // 2016  call scrub  +1
    56'h70001000000001,  // 2017  return  +1
    // bounded
    56'h15810000000ac0,  // 2018  r0 = subtract r32, constant[43]
    56'h34020000000002,  // 2019  f1 = test_negative r0  +2
    56'h08800402000000,  // 2020  r0 = move f1 ? r32 : r0
    56'h15820000000800,  // 2021  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2022  f1 = test_negative r1  +2
    56'h08c20802000000,  // 2023  r33 = move f1 ? r0 : r1
    56'h70000800000001,  // 2024  return  +1
    // _multiple_of_order
    56'h09800000000b00,  // 2025  r0 = move constant[44]
    56'h09820000000b40,  // 2026  r1 = move constant[45]
    56'h09840000000b80,  // 2027  r2 = move constant[46]
    56'h11861800000bc0,  // 2028  r3 = add r3, constant[47]
    56'h50000000005744,  // 2029  loaded = load factor  +4
    56'h00000000000000,  // 2030  nop
    56'h0a880000000000,  // 2031  r4 = move loaded
    56'h50000000005882,  // 2032  loaded = load factor, 5  +2
    56'h24000080000000,  // 2033  r0 = multiply_short r0, r4
    56'h0a8a0000000000,  // 2034  r5 = move loaded
    56'h240e00a0000001,  // 2035  r7 = multiply_short r0, r5  +1
    56'h24100880000001,  // 2036  r8 = multiply_short r1, r4  +1
    56'h158c0000000740,  // 2037  r6 = subtract r0, constant[29]
    56'h340200c0000000,  // 2038  f1 = test_negative r6
    56'h15923800000740,  // 2039  r9 = subtract r7, constant[29]
    56'h34020120000000,  // 2040  f1 = test_negative r9
    56'h08803002000000,  // 2041  r0 = move f1 ? r0 : r6
    56'h10001800000000,  // 2042  r0 = add r3, r0
    56'h5400000000594d,  // 2043  blinded = store r0  +13
    56'h088648e2000000,  // 2044  r3 = move f1 ? r7 : r9
    56'h158c4000000740,  // 2045  r6 = subtract r8, constant[29]
    56'h50000000005a88,  // 2046  loaded = load blinded, 5  +8
    56'h340200c0000000   // 2047  f1 = test_negative r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h0a800000000000,  // 2048  r0 = move loaded
    56'h10000060000000,  // 2049  r0 = add r0, r3
    56'h08863102000000,  // 2050  r3 = move f1 ? r8 : r6
    56'h10000060000000,  // 2051  r0 = add r0, r3
    56'h54000000005a8a,  // 2052  blinded = store r0, 5  +10
    56'h240208a0000001,  // 2053  r1 = multiply_short r1, r5  +1
    56'h50000000005bc5,  // 2054  loaded = load blinded, 10  +5
    56'h24041080000000,  // 2055  r2 = multiply_short r2, r4
    56'h0a800000000000,  // 2056  r0 = move loaded
    56'h15860800000740,  // 2057  r3 = subtract r1, constant[29]
    56'h34020060000000,  // 2058  f1 = test_negative r3
    56'h240610a0000001,  // 2059  r3 = multiply_short r2, r5  +1
    56'h08821822000000,  // 2060  r1 = move f1 ? r1 : r3
    56'h10000020000000,  // 2061  r0 = add r0, r1
    56'h15821000000740,  // 2062  r1 = subtract r2, constant[29]
    56'h34020020000000,  // 2063  f1 = test_negative r1
    56'h15881800000740,  // 2064  r4 = subtract r3, constant[29]
    56'h34020080000000,  // 2065  f1 = test_negative r4
    56'h08820842000000,  // 2066  r1 = move f1 ? r2 : r1
    56'h10000020000000,  // 2067  r0 = add r0, r1
    56'h54000000005bca,  // 2068  blinded = store r0, 10  +10
    56'h08822062000001,  // 2069  r1 = move f1 ? r3 : r4  +1
    56'h50000000005d05,  // 2070  loaded = load blinded, 15  +5
    56'h00000000000000,  // 2071  nop
    56'h0a800000000000,  // 2072  r0 = move loaded
    56'h10000020000000,  // 2073  r0 = add r0, r1
    56'h54000000005d07,  // 2074  blinded = store r0, 15  +7
    56'h00000000000001,  // 2075  nop  +1
    56'h50000000005e42,  // 2076  loaded = load blinded, 20  +2
    56'h00000000000000,  // 2077  nop
    56'h70000800000001,  // 2078  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 2079  c1 = count 56
    56'h78000b2001ba02,  // 2080  addend = split c1  +2
    56'h6c00080000a101,  // 2081  call scrub  +1
    56'h58020000001700,  // 2082  c1 = count 92
    56'h78000b40016502,  // 2083  blinded = add_shares c1  +2
    56'h09c60000000600,  // 2084  r35 = move #0
    56'h09c80000000680,  // 2085  r36 = move #1
    56'h09ca0000000680,  // 2086  r37 = move #1
    56'h0b000000000000,  // 2087  r0 = move random
    56'h11800000000680,  // 2088  r0 = add r0, #1
    56'h58020000000ac3,  // 2089  c1 = count 43  +3
    56'h0b020000000000,  // 2090  r1 = move random
    56'h11820800000680,  // 2091  r1 = add r1, #1
    56'h24000020000003,  // 2092  r0 = multiply_short r0, r1  +3
    56'h0b020000000001,  // 2093  r1 = move random  +1
    56'h11820800000680,  // 2094  r1 = add r1, #1
    56'h244c0020000005,  // 2095  r38 = multiply_short r0, r1  +5
    56'h28011c60000000,  // 2096  r0 = square r35
    56'h14011c80000000,  // 2097  r0 = subtract r35, r36
    56'h28032480000000,  // 2098  r1 = square r36
    56'h800008000b4900,  // 2099  choice = start_shuffle c1, blinded, 132
    56'h28052ca0000000,  // 2100  r2 = square r37
    56'h0b080000000000,  // 2101  r4 = move random
    56'h28020000000000,  // 2102  r1 = square r0
    56'h840008000b3e01,  // 2103  choice = extend_shuffle c1, blinded, 88  +1
    56'h10060020000000,  // 2104  r3 = add r0, r1
    56'h840008000b3300,  // 2105  choice = extend_shuffle c1, blinded, 44
    56'h14000020000000,  // 2106  r0 = subtract r0, r1
    56'h20501800000000,  // 2107  r40 = multiply r3, r0
    56'h14021820000000,  // 2108  r1 = subtract r3, r1
    56'h10041040000000,  // 2109  r2 = add r2, r2
    56'h14041840000000,  // 2110  r2 = subtract r3, r2
    56'h204e1020000000   // 2111  r39 = multiply r2, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h840008000b2801,  // 2112  choice = extend_shuffle c1, blinded  +1
    56'h20521060000000,  // 2113  r41 = multiply r2, r3
    56'h11d62000000680,  // 2114  r43 = add r4, #1
    56'h11db3000000740,  // 2115  r45 = add r38, constant[29]
    56'h20540800000000,  // 2116  r42 = multiply r1, r0
    56'h15816800400c00,  // 2117  ~r0 = subtract r45, constant[48]
    56'h15836800400c40,  // 2118  ~r1 = subtract r45, constant[49]
    56'h24593560000000,  // 2119  r44 = multiply_short r38, r43
    56'h15856800400c80,  // 2120  ~r2 = subtract r45, constant[50]
    56'h15876800400cc1,  // 2121  ~r3 = subtract r45, constant[51]  +1
    56'h15896800400d01,  // 2122  ~r4 = subtract r45, constant[52]  +1
    56'h158b6800400d40,  // 2123  ~r5 = subtract r45, constant[53]
    56'h158d6800400d80,  // 2124  ~r6 = subtract r45, constant[54]
    56'h158f6800400dc0,  // 2125  ~r7 = subtract r45, constant[55]
    56'h11913000400dc0,  // 2126  ~r8 = add r38, constant[55]
    56'h11933000400d80,  // 2127  ~r9 = add r38, constant[54]
    56'h11953000400d40,  // 2128  ~r10 = add r38, constant[53]
    56'h11973000400d00,  // 2129  ~r11 = add r38, constant[52]
    56'h11993000400cc0,  // 2130  ~r12 = add r38, constant[51]
    56'h119b3000400c80,  // 2131  ~r13 = add r38, constant[50]
    56'h119d3000400c40,  // 2132  ~r14 = add r38, constant[49]
    56'h119f3000400c00,  // 2133  ~r15 = add r38, constant[48]
    56'h11a13000400e00,  // 2134  ~r16 = add r38, constant[56]
    56'h11a33000400e40,  // 2135  ~r17 = add r38, constant[57]
    56'h20015801000000,  // 2136  r0 = multiply r43, ~r0
    56'h11a53000400e80,  // 2137  ~r18 = add r38, constant[58]
    56'h11a73000400ec0,  // 2138  ~r19 = add r38, constant[59]
    56'h11a93000400f00,  // 2139  ~r20 = add r38, constant[60]
    56'h11ab3000400f40,  // 2140  ~r21 = add r38, constant[61]
    56'h11ad3000400f81,  // 2141  ~r22 = add r38, constant[62]  +1
    56'h145c0580000000,  // 2142  r46 = subtract r0, r44
    56'h11af3000400fc0,  // 2143  ~r23 = add r38, constant[63]
    56'h11b13000400fc0,  // 2144  ~r24 = add r38, constant[63]
    56'h11b33000400f80,  // 2145  ~r25 = add r38, constant[62]
    56'h11b53000400f40,  // 2146  ~r26 = add r38, constant[61]
    56'h11b73000400f00,  // 2147  ~r27 = add r38, constant[60]
    56'h11b93000400ec0,  // 2148  ~r28 = add r38, constant[59]
    56'h11bb3000400e80,  // 2149  ~r29 = add r38, constant[58]
    56'h11bd3000400e40,  // 2150  ~r30 = add r38, constant[57]
    56'h11bf3000400e00,  // 2151  ~r31 = add r38, constant[56]
    56'h15816800401000,  // 2152  ~r0 = subtract r45, constant[64]
    56'h15836800401040,  // 2153  ~r1 = subtract r45, constant[65]
    56'h20215a01000000,  // 2154  r16 = multiply r43, ~r16
    56'h15856800401080,  // 2155  ~r2 = subtract r45, constant[66]
    56'h158768004010c0,  // 2156  ~r3 = subtract r45, constant[67]
    56'h15896800401100,  // 2157  ~r4 = subtract r45, constant[68]
    56'h158b6800401140,  // 2158  ~r5 = subtract r45, constant[69]
    56'h158d6800401181,  // 2159  ~r6 = subtract r45, constant[70]  +1
    56'h14208580000000,  // 2160  r16 = subtract r16, r44
    56'h158f68004011c0,  // 2161  ~r7 = subtract r45, constant[71]
    56'h119130004011c0,  // 2162  ~r8 = add r38, constant[71]
    56'h11933000401180,  // 2163  ~r9 = add r38, constant[70]
    56'h11953000401140,  // 2164  ~r10 = add r38, constant[69]
    56'h11973000401100,  // 2165  ~r11 = add r38, constant[68]
    56'h119930004010c0,  // 2166  ~r12 = add r38, constant[67]
    56'h119b3000401080,  // 2167  ~r13 = add r38, constant[66]
    56'h119d3000401040,  // 2168  ~r14 = add r38, constant[65]
    56'h119f3000401000,  // 2169  ~r15 = add r38, constant[64]
    56'h10233d00000000,  // 2170  r17 = add r39, r40
    56'h10257200000000,  // 2171  r18 = add r46, r16
    56'h20015801000002,  // 2172  r0 = multiply r43, ~r0  +2
    56'h20033dc0000002,  // 2173  r1 = multiply r39, r46  +2
    56'h20054200000000,  // 2174  r2 = multiply r40, r16
    56'h14000580000000   // 2175  r0 = subtract r0, r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h800008000b7500,  // 2176  choice = start_shuffle c1, blinded, 308
    56'h20009220000000,  // 2177  r0 = multiply r18, r17
    56'h0b080000000000,  // 2178  r4 = move random
    56'h840008000b6a01,  // 2179  choice = extend_shuffle c1, blinded, 264  +1
    56'h24034d60000000,  // 2180  r1 = multiply_short r41, r43
    56'h14061020000000,  // 2181  r3 = subtract r2, r1
    56'h20055000000000,  // 2182  r2 = multiply r42, r0
    56'h14000020000000,  // 2183  r0 = subtract r0, r1
    56'h14000040000000,  // 2184  r0 = subtract r0, r2
    56'h20540060000000,  // 2185  r42 = multiply r0, r3
    56'h840008000b5f00,  // 2186  choice = extend_shuffle c1, blinded, 220
    56'h11d62000000680,  // 2187  r43 = add r4, #1
    56'h245b6560000000,  // 2188  r45 = multiply_short r44, r43
    56'h10200840000000,  // 2189  r16 = add r1, r2
    56'h14220840000000,  // 2190  r17 = subtract r1, r2
    56'h204e0200000000,  // 2191  r39 = multiply r0, r16
    56'h840008000b5401,  // 2192  choice = extend_shuffle c1, blinded, 176  +1
    56'h20508860000000,  // 2193  r40 = multiply r17, r3
    56'h11dd6000000740,  // 2194  r46 = add r44, constant[29]
    56'h15817000401200,  // 2195  ~r0 = subtract r46, constant[72]
    56'h20528220000000,  // 2196  r41 = multiply r16, r17
    56'h15837000401240,  // 2197  ~r1 = subtract r46, constant[73]
    56'h15857000401281,  // 2198  ~r2 = subtract r46, constant[74]  +1
    56'h158770004012c0,  // 2199  ~r3 = subtract r46, constant[75]
    56'h15897000401301,  // 2200  ~r4 = subtract r46, constant[76]  +1
    56'h158b7000401340,  // 2201  ~r5 = subtract r46, constant[77]
    56'h158d7000401380,  // 2202  ~r6 = subtract r46, constant[78]
    56'h158f70004013c0,  // 2203  ~r7 = subtract r46, constant[79]
    56'h119160004013c0,  // 2204  ~r8 = add r44, constant[79]
    56'h11936000401380,  // 2205  ~r9 = add r44, constant[78]
    56'h11956000401340,  // 2206  ~r10 = add r44, constant[77]
    56'h11976000401300,  // 2207  ~r11 = add r44, constant[76]
    56'h119960004012c0,  // 2208  ~r12 = add r44, constant[75]
    56'h119b6000401280,  // 2209  ~r13 = add r44, constant[74]
    56'h119d6000401240,  // 2210  ~r14 = add r44, constant[73]
    56'h119f6000401200,  // 2211  ~r15 = add r44, constant[72]
    56'h11a16000401400,  // 2212  ~r16 = add r44, constant[80]
    56'h11a36000401440,  // 2213  ~r17 = add r44, constant[81]
    56'h20015801000000,  // 2214  r0 = multiply r43, ~r0
    56'h11a56000401480,  // 2215  ~r18 = add r44, constant[82]
    56'h11a760004014c0,  // 2216  ~r19 = add r44, constant[83]
    56'h11a96000401500,  // 2217  ~r20 = add r44, constant[84]
    56'h11ab6000401540,  // 2218  ~r21 = add r44, constant[85]
    56'h11ad6000401581,  // 2219  ~r22 = add r44, constant[86]  +1
    56'h145e05a0000000,  // 2220  r47 = subtract r0, r45
    56'h11af60004015c0,  // 2221  ~r23 = add r44, constant[87]
    56'h11b160004015c0,  // 2222  ~r24 = add r44, constant[87]
    56'h11b36000401580,  // 2223  ~r25 = add r44, constant[86]
    56'h11b56000401540,  // 2224  ~r26 = add r44, constant[85]
    56'h11b76000401500,  // 2225  ~r27 = add r44, constant[84]
    56'h11b960004014c0,  // 2226  ~r28 = add r44, constant[83]
    56'h11bb6000401480,  // 2227  ~r29 = add r44, constant[82]
    56'h11bd6000401440,  // 2228  ~r30 = add r44, constant[81]
    56'h11bf6000401400,  // 2229  ~r31 = add r44, constant[80]
    56'h15817000401600,  // 2230  ~r0 = subtract r46, constant[88]
    56'h15837000401640,  // 2231  ~r1 = subtract r46, constant[89]
    56'h20215a01000000,  // 2232  r16 = multiply r43, ~r16
    56'h15857000401680,  // 2233  ~r2 = subtract r46, constant[90]
    56'h158770004016c0,  // 2234  ~r3 = subtract r46, constant[91]
    56'h15897000401700,  // 2235  ~r4 = subtract r46, constant[92]
    56'h158b7000401740,  // 2236  ~r5 = subtract r46, constant[93]
    56'h158d7000401781,  // 2237  ~r6 = subtract r46, constant[94]  +1
    56'h142085a0000000,  // 2238  r16 = subtract r16, r45
    56'h158f70004017c0   // 2239  ~r7 = subtract r46, constant[95]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h119160004017c0,  // 2240  ~r8 = add r44, constant[95]
    56'h11936000401780,  // 2241  ~r9 = add r44, constant[94]
    56'h11956000401740,  // 2242  ~r10 = add r44, constant[93]
    56'h11976000401700,  // 2243  ~r11 = add r44, constant[92]
    56'h119960004016c0,  // 2244  ~r12 = add r44, constant[91]
    56'h119b6000401680,  // 2245  ~r13 = add r44, constant[90]
    56'h119d6000401640,  // 2246  ~r14 = add r44, constant[89]
    56'h119f6000401600,  // 2247  ~r15 = add r44, constant[88]
    56'h10233d00000000,  // 2248  r17 = add r39, r40
    56'h10257a00000000,  // 2249  r18 = add r47, r16
    56'h20015801000002,  // 2250  r0 = multiply r43, ~r0  +2
    56'h20033de0000002,  // 2251  r1 = multiply r39, r47  +2
    56'h20054200000000,  // 2252  r2 = multiply r40, r16
    56'h140005a0000000,  // 2253  r0 = subtract r0, r45
    56'h800008000ba100,  // 2254  choice = start_shuffle c1, blinded, 484
    56'h20009220000000,  // 2255  r0 = multiply r18, r17
    56'h0b080000000000,  // 2256  r4 = move random
    56'h840008000b9601,  // 2257  choice = extend_shuffle c1, blinded, 440  +1
    56'h24034d60000000,  // 2258  r1 = multiply_short r41, r43
    56'h14061020000000,  // 2259  r3 = subtract r2, r1
    56'h20055000000000,  // 2260  r2 = multiply r42, r0
    56'h14000020000000,  // 2261  r0 = subtract r0, r1
    56'h14000040000000,  // 2262  r0 = subtract r0, r2
    56'h20540060000000,  // 2263  r42 = multiply r0, r3
    56'h840008000b8b00,  // 2264  choice = extend_shuffle c1, blinded, 396
    56'h11d62000000680,  // 2265  r43 = add r4, #1
    56'h24596d60000000,  // 2266  r44 = multiply_short r45, r43
    56'h10200840000000,  // 2267  r16 = add r1, r2
    56'h14220840000000,  // 2268  r17 = subtract r1, r2
    56'h204e0200000000,  // 2269  r39 = multiply r0, r16
    56'h840008000b8001,  // 2270  choice = extend_shuffle c1, blinded, 352  +1
    56'h20508860000000,  // 2271  r40 = multiply r17, r3
    56'h11dd6800000740,  // 2272  r46 = add r45, constant[29]
    56'h15817000401800,  // 2273  ~r0 = subtract r46, constant[96]
    56'h20528220000000,  // 2274  r41 = multiply r16, r17
    56'h15837000401840,  // 2275  ~r1 = subtract r46, constant[97]
    56'h15857000401881,  // 2276  ~r2 = subtract r46, constant[98]  +1
    56'h158770004018c0,  // 2277  ~r3 = subtract r46, constant[99]
    56'h15897000401901,  // 2278  ~r4 = subtract r46, constant[100]  +1
    56'h158b7000401940,  // 2279  ~r5 = subtract r46, constant[101]
    56'h158d7000401980,  // 2280  ~r6 = subtract r46, constant[102]
    56'h158f70004019c0,  // 2281  ~r7 = subtract r46, constant[103]
    56'h119168004019c0,  // 2282  ~r8 = add r45, constant[103]
    56'h11936800401980,  // 2283  ~r9 = add r45, constant[102]
    56'h11956800401940,  // 2284  ~r10 = add r45, constant[101]
    56'h11976800401900,  // 2285  ~r11 = add r45, constant[100]
    56'h119968004018c0,  // 2286  ~r12 = add r45, constant[99]
    56'h119b6800401880,  // 2287  ~r13 = add r45, constant[98]
    56'h119d6800401840,  // 2288  ~r14 = add r45, constant[97]
    56'h119f6800401800,  // 2289  ~r15 = add r45, constant[96]
    56'h11a16800401a00,  // 2290  ~r16 = add r45, constant[104]
    56'h11a36800401a40,  // 2291  ~r17 = add r45, constant[105]
    56'h20015801000000,  // 2292  r0 = multiply r43, ~r0
    56'h11a56800401a80,  // 2293  ~r18 = add r45, constant[106]
    56'h11a76800401ac0,  // 2294  ~r19 = add r45, constant[107]
    56'h11a96800401b00,  // 2295  ~r20 = add r45, constant[108]
    56'h11ab6800401b40,  // 2296  ~r21 = add r45, constant[109]
    56'h11ad6800401b81,  // 2297  ~r22 = add r45, constant[110]  +1
    56'h145e0580000000,  // 2298  r47 = subtract r0, r44
    56'h11af6800401bc0,  // 2299  ~r23 = add r45, constant[111]
    56'h11b16800401bc0,  // 2300  ~r24 = add r45, constant[111]
    56'h11b36800401b80,  // 2301  ~r25 = add r45, constant[110]
    56'h11b56800401b40,  // 2302  ~r26 = add r45, constant[109]
    56'h11b76800401b00   // 2303  ~r27 = add r45, constant[108]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h11b96800401ac0,  // 2304  ~r28 = add r45, constant[107]
    56'h11bb6800401a80,  // 2305  ~r29 = add r45, constant[106]
    56'h11bd6800401a40,  // 2306  ~r30 = add r45, constant[105]
    56'h11bf6800401a00,  // 2307  ~r31 = add r45, constant[104]
    56'h15817000401c00,  // 2308  ~r0 = subtract r46, constant[112]
    56'h15837000401c40,  // 2309  ~r1 = subtract r46, constant[113]
    56'h20215a01000000,  // 2310  r16 = multiply r43, ~r16
    56'h15857000401c80,  // 2311  ~r2 = subtract r46, constant[114]
    56'h15877000401cc0,  // 2312  ~r3 = subtract r46, constant[115]
    56'h15897000401d00,  // 2313  ~r4 = subtract r46, constant[116]
    56'h158b7000401d40,  // 2314  ~r5 = subtract r46, constant[117]
    56'h158d7000401d81,  // 2315  ~r6 = subtract r46, constant[118]  +1
    56'h14208580000000,  // 2316  r16 = subtract r16, r44
    56'h158f7000401dc0,  // 2317  ~r7 = subtract r46, constant[119]
    56'h11916800401dc0,  // 2318  ~r8 = add r45, constant[119]
    56'h11936800401d80,  // 2319  ~r9 = add r45, constant[118]
    56'h11956800401d40,  // 2320  ~r10 = add r45, constant[117]
    56'h11976800401d00,  // 2321  ~r11 = add r45, constant[116]
    56'h11996800401cc0,  // 2322  ~r12 = add r45, constant[115]
    56'h119b6800401c80,  // 2323  ~r13 = add r45, constant[114]
    56'h119d6800401c40,  // 2324  ~r14 = add r45, constant[113]
    56'h119f6800401c00,  // 2325  ~r15 = add r45, constant[112]
    56'h10233d00000000,  // 2326  r17 = add r39, r40
    56'h10257a00000000,  // 2327  r18 = add r47, r16
    56'h20015801000002,  // 2328  r0 = multiply r43, ~r0  +2
    56'h20033de0000002,  // 2329  r1 = multiply r39, r47  +2
    56'h20054200000000,  // 2330  r2 = multiply r40, r16
    56'h14000580000000,  // 2331  r0 = subtract r0, r44
    56'h800008000bcd00,  // 2332  choice = start_shuffle c1, blinded, 660
    56'h20009220000000,  // 2333  r0 = multiply r18, r17
    56'h0b080000000000,  // 2334  r4 = move random
    56'h840008000bc201,  // 2335  choice = extend_shuffle c1, blinded, 616  +1
    56'h24034d60000000,  // 2336  r1 = multiply_short r41, r43
    56'h14061020000000,  // 2337  r3 = subtract r2, r1
    56'h20055000000000,  // 2338  r2 = multiply r42, r0
    56'h14000020000000,  // 2339  r0 = subtract r0, r1
    56'h14000040000000,  // 2340  r0 = subtract r0, r2
    56'h20540060000000,  // 2341  r42 = multiply r0, r3
    56'h840008000bb700,  // 2342  choice = extend_shuffle c1, blinded, 572
    56'h11d62000000680,  // 2343  r43 = add r4, #1
    56'h244d6560000000,  // 2344  r38 = multiply_short r44, r43
    56'h10200840000000,  // 2345  r16 = add r1, r2
    56'h14220840000000,  // 2346  r17 = subtract r1, r2
    56'h204e0200000000,  // 2347  r39 = multiply r0, r16
    56'h840008000bac01,  // 2348  choice = extend_shuffle c1, blinded, 528  +1
    56'h20508860000000,  // 2349  r40 = multiply r17, r3
    56'h11db6000000740,  // 2350  r45 = add r44, constant[29]
    56'h15816800401e00,  // 2351  ~r0 = subtract r45, constant[120]
    56'h20528220000000,  // 2352  r41 = multiply r16, r17
    56'h15836800401e40,  // 2353  ~r1 = subtract r45, constant[121]
    56'h15856800401e81,  // 2354  ~r2 = subtract r45, constant[122]  +1
    56'h15876800401ec0,  // 2355  ~r3 = subtract r45, constant[123]
    56'h15896800401f01,  // 2356  ~r4 = subtract r45, constant[124]  +1
    56'h158b6800401f40,  // 2357  ~r5 = subtract r45, constant[125]
    56'h158d6800401f80,  // 2358  ~r6 = subtract r45, constant[126]
    56'h158f6800401fc0,  // 2359  ~r7 = subtract r45, constant[127]
    56'h11916000401fc0,  // 2360  ~r8 = add r44, constant[127]
    56'h11936000401f80,  // 2361  ~r9 = add r44, constant[126]
    56'h11956000401f40,  // 2362  ~r10 = add r44, constant[125]
    56'h11976000401f00,  // 2363  ~r11 = add r44, constant[124]
    56'h11996000401ec0,  // 2364  ~r12 = add r44, constant[123]
    56'h119b6000401e80,  // 2365  ~r13 = add r44, constant[122]
    56'h119d6000401e40,  // 2366  ~r14 = add r44, constant[121]
    56'h119f6000401e00   // 2367  ~r15 = add r44, constant[120]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h11a16000402000,  // 2368  ~r16 = add r44, constant[128]
    56'h11a36000402040,  // 2369  ~r17 = add r44, constant[129]
    56'h20015801000000,  // 2370  r0 = multiply r43, ~r0
    56'h11a56000402080,  // 2371  ~r18 = add r44, constant[130]
    56'h11a760004020c0,  // 2372  ~r19 = add r44, constant[131]
    56'h11a96000402100,  // 2373  ~r20 = add r44, constant[132]
    56'h11ab6000402140,  // 2374  ~r21 = add r44, constant[133]
    56'h11ad6000402181,  // 2375  ~r22 = add r44, constant[134]  +1
    56'h145c04c0000000,  // 2376  r46 = subtract r0, r38
    56'h11af60004021c0,  // 2377  ~r23 = add r44, constant[135]
    56'h11b160004021c0,  // 2378  ~r24 = add r44, constant[135]
    56'h11b36000402180,  // 2379  ~r25 = add r44, constant[134]
    56'h11b56000402140,  // 2380  ~r26 = add r44, constant[133]
    56'h11b76000402100,  // 2381  ~r27 = add r44, constant[132]
    56'h11b960004020c0,  // 2382  ~r28 = add r44, constant[131]
    56'h11bb6000402080,  // 2383  ~r29 = add r44, constant[130]
    56'h11bd6000402040,  // 2384  ~r30 = add r44, constant[129]
    56'h11bf6000402000,  // 2385  ~r31 = add r44, constant[128]
    56'h15816800402200,  // 2386  ~r0 = subtract r45, constant[136]
    56'h15836800402240,  // 2387  ~r1 = subtract r45, constant[137]
    56'h20215a01000000,  // 2388  r16 = multiply r43, ~r16
    56'h15856800402280,  // 2389  ~r2 = subtract r45, constant[138]
    56'h158768004022c0,  // 2390  ~r3 = subtract r45, constant[139]
    56'h15896800402300,  // 2391  ~r4 = subtract r45, constant[140]
    56'h158b6800402340,  // 2392  ~r5 = subtract r45, constant[141]
    56'h158d6800402381,  // 2393  ~r6 = subtract r45, constant[142]  +1
    56'h142084c0000000,  // 2394  r16 = subtract r16, r38
    56'h158f68004023c0,  // 2395  ~r7 = subtract r45, constant[143]
    56'h119160004023c0,  // 2396  ~r8 = add r44, constant[143]
    56'h11936000402380,  // 2397  ~r9 = add r44, constant[142]
    56'h11956000402340,  // 2398  ~r10 = add r44, constant[141]
    56'h11976000402300,  // 2399  ~r11 = add r44, constant[140]
    56'h119960004022c0,  // 2400  ~r12 = add r44, constant[139]
    56'h119b6000402280,  // 2401  ~r13 = add r44, constant[138]
    56'h119d6000402240,  // 2402  ~r14 = add r44, constant[137]
    56'h119f6000402200,  // 2403  ~r15 = add r44, constant[136]
    56'h10233d00000000,  // 2404  r17 = add r39, r40
    56'h10257200000000,  // 2405  r18 = add r46, r16
    56'h20015801000002,  // 2406  r0 = multiply r43, ~r0  +2
    56'h20033dc0000002,  // 2407  r1 = multiply r39, r46  +2
    56'h20054200000000,  // 2408  r2 = multiply r40, r16
    56'h140004c0000001,  // 2409  r0 = subtract r0, r38  +1
    56'h20009220000003,  // 2410  r0 = multiply r18, r17  +3
    56'h24034d60000000,  // 2411  r1 = multiply_short r41, r43
    56'h14081020000000,  // 2412  r4 = subtract r2, r1
    56'h20055000000000,  // 2413  r2 = multiply r42, r0
    56'h14000020000000,  // 2414  r0 = subtract r0, r1
    56'h14000040000004,  // 2415  r0 = subtract r0, r2  +4
    56'h10060840000000,  // 2416  r3 = add r1, r2
    56'h14020840000000,  // 2417  r1 = subtract r1, r2
    56'h20460060000002,  // 2418  r35 = multiply r0, r3  +2
    56'h20480880000002,  // 2419  r36 = multiply r1, r4  +2
    56'h204a1820000000,  // 2420  r37 = multiply r3, r1
    56'h60000820020c01,  // 2421  loop c1 to 2096  +1
    56'h00000000000003,  // 2422  nop  +3
    56'h080804a0000000,  // 2423  r4 = move r37
    56'h6c00080001b8c1,  // 2424  call root_power  +1
    56'h28005960000000,  // 2425  r0 = square r11
    56'h58020000000005,  // 2426  c1 = count  +5
    56'h28000000000004,  // 2427  r0 = square r0  +4
    56'h60000820025ec1,  // 2428  loop c1 to 2427  +1
    56'h200404a0000000,  // 2429  r2 = multiply r0, r37
    56'h08000460000000,  // 2430  r0 = move r35
    56'h08020480000004   // 2431  r1 = move r36  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h70001000000001,  // 2432  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 2433  r0 = move r0
    56'h08020020000000,  // 2434  r1 = move r1
    56'h08040040000000,  // 2435  r2 = move r2
    56'h6c001000029001,  // 2436  call _publish  +1
    56'h50000000002c0d,  // 2437  loaded = load result0  +13
    56'h00000000000000,  // 2438  nop
    56'h0a800000000000,  // 2439  r0 = move loaded
    56'h5400000000d5cd,  // 2440  own_public = store r0  +13
    56'h50000000002f80,  // 2441  loaded = load result0, 14
    56'h00000000000000,  // 2442  nop
    56'h0a800000000000,  // 2443  r0 = move loaded
    56'h5400000000d940,  // 2444  own_public = store r0, 14
    56'h00000000000001,  // 2445  nop  +1
    56'h5000000000d5cd,  // 2446  loaded = load own_public  +13
    56'h00000000000000,  // 2447  nop
    56'h0a800000000000,  // 2448  r0 = move loaded
    56'h54000000005f0d,  // 2449  witness = store r0  +13
    56'h5000000000d940,  // 2450  loaded = load own_public, 14
    56'h00000000000000,  // 2451  nop
    56'h0a800000000000,  // 2452  r0 = move loaded
    56'h54000000006280,  // 2453  witness = store r0, 14
    56'h00000000000001,  // 2454  nop  +1
    56'h50000000002c0d,  // 2455  loaded = load result0  +13
    56'h00000000000000,  // 2456  nop
    56'h0a800000000000,  // 2457  r0 = move loaded
    56'h5400000000d5cd,  // 2458  own_public = store r0  +13
    56'h50000000002f80,  // 2459  loaded = load result0, 14
    56'h00000000000000,  // 2460  nop
    56'h0a800000000000,  // 2461  r0 = move loaded
    56'h5400000000d940,  // 2462  own_public = store r0, 14
    56'h00000000000001,  // 2463  nop  +1
    56'h5000000000d5cd,  // 2464  loaded = load own_public  +13
    56'h00000000000000,  // 2465  nop
    56'h0a800000000000,  // 2466  r0 = move loaded
    56'h50000000005f0d,  // 2467  loaded = load witness  +13
    56'h00000000000000,  // 2468  nop
    56'h16800000000000,  // 2469  r0 = subtract r0, loaded
    56'h38020000000002,  // 2470  f1 = test_zero r0  +2
    56'h44020820000300,  // 2471  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2472  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2473  report f1, 15
    56'h5000000000d940,  // 2474  loaded = load own_public, 14
    56'h00000000000000,  // 2475  nop
    56'h0a800000000000,  // 2476  r0 = move loaded
    56'h50000000006280,  // 2477  loaded = load witness, 14
    56'h00000000000000,  // 2478  nop
    56'h16800000000000,  // 2479  r0 = subtract r0, loaded
    56'h38020000000002,  // 2480  f1 = test_zero r0  +2
    56'h44020820000300,  // 2481  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2482  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2483  report f1, 15
    56'h6c00080000a101,  // 2484  call scrub  +1
    56'h74000220000040,  // 2485  report 1
    56'h70001800000001,  // 2486  return  +1
    // _hash_nonce, exposed: hash
    56'h6c0008000112c1,  // 2487  call begin_hash  +1
    56'h40020000067002,  // 2488  f1 = test_bit is_hedged  +2
    56'h68000002026f01,  // 2489  skip to 2492 unless f1  +1
    56'h58020000000e40,  // 2490  c1 = count 57
    56'h78000920012102,  // 2491  absorb c1, hedge  +2
    56'h440208200000c0,  // 2492  f1 = logic f1, f1, 3
    56'h68000002027001,  // 2493  skip to 2496 unless f1  +1
    56'h58020000000e40,  // 2494  c1 = count 57
    56'h78000920032c42   // 2495  absorb c1, expanded, 57  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h40020000037802,  // 2496  f1 = test_bit operand3, 32  +2
    56'h68000002027101,  // 2497  skip to 2500 unless f1  +1
    56'h58020000001000,  // 2498  c1 = count 64
    56'h7800092000cf02,  // 2499  absorb c1, prehash  +2
    56'h40020000037802,  // 2500  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2501  f1 = logic f1, f1, 3
    56'h680000020277c1,  // 2502  skip to 2527 unless f1  +1
    56'h78000000000002,  // 2503  receive  +2
    56'h50000000000000,  // 2504  loaded = load chunk_length
    56'h09800000000640,  // 2505  r0 = move #256
    56'h16800000000000,  // 2506  r0 = subtract r0, loaded
    56'h34020000000002,  // 2507  f1 = test_negative r0  +2
    56'h50000000000000,  // 2508  loaded = load chunk_length
    56'h09800000000640,  // 2509  r0 = move #256
    56'h16800000000000,  // 2510  r0 = subtract r0, loaded
    56'h34040000000002,  // 2511  f2 = test_negative r0  +2
    56'h44040840000180,  // 2512  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2513  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2514  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2515  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2516  report f2, 15
    56'h68000002027601,  // 2517  skip to 2520 unless f1  +1
    56'h74000000000200,  // 2518  report 8
    56'h7c000000000000,  // 2519  halt
    56'h40020000000200,  // 2520  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 2521  loaded = load chunk_length
    56'h00000000000000,  // 2522  nop
    56'h440208200000c0,  // 2523  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2524  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2525  absorb c1, chunk0  +2
    56'h680000020271c1,  // 2526  skip to 2503 unless f1  +1
    56'h58020000001c80,  // 2527  c1 = count 114
    56'h7800094000df02,  // 2528  digest = squeeze c1  +2
    56'h58020000000800,  // 2529  c1 = count 32
    56'h78000940029502,  // 2530  tag0 = squeeze c1  +2
    56'h78000100000002,  // 2531  clear_hash  +2
    56'h58020000001d00,  // 2532  c1 = count 116
    56'h78000b2000df02,  // 2533  digest = split c1  +2
    56'h6c00080000a101,  // 2534  call scrub  +1
    56'h70001000000001,  // 2535  return  +1
    // _draw_mask
    56'h0b000000000000,  // 2536  r0 = move random
    56'h54000000007905,  // 2537  masked = store r0  +5
    56'h00000000000001,  // 2538  nop  +1
    56'h0b000000000000,  // 2539  r0 = move random
    56'h54000000007a85,  // 2540  masked = store r0, 6  +5
    56'h00000000000001,  // 2541  nop  +1
    56'h0b000000000000,  // 2542  r0 = move random
    56'h54000000007c05,  // 2543  masked = store r0, 12  +5
    56'h00000000000001,  // 2544  nop  +1
    56'h0b000000000000,  // 2545  r0 = move random
    56'h54000000007d85,  // 2546  masked = store r0, 18  +5
    56'h00000000000001,  // 2547  nop  +1
    56'h0b000000000000,  // 2548  r0 = move random
    56'h54000000007f05,  // 2549  masked = store r0, 24  +5
    56'h00000000000001,  // 2550  nop  +1
    56'h0b000000000000,  // 2551  r0 = move random
    56'h54000000008080,  // 2552  masked = store r0, 30
    56'h00000000000001,  // 2553  nop  +1
    56'h70000800000001,  // 2554  return  +1
    // _masked_residue
    56'h5000000000790d,  // 2555  loaded = load masked  +13
    56'h00000000000000,  // 2556  nop
    56'h0a800000000000,  // 2557  r0 = move loaded
    56'h5400000000a74d,  // 2558  folded = store r0  +13
    56'h50000000007c8d   // 2559  loaded = load masked, 14  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h00000000000000,  // 2560  nop
    56'h0a800000000000,  // 2561  r0 = move loaded
    56'h5400000000aacd,  // 2562  folded = store r0, 14  +13
    56'h50000000008002,  // 2563  loaded = load masked, 28  +2
    56'h00000000000000,  // 2564  nop
    56'h0a800000000000,  // 2565  r0 = move loaded
    56'h5400000000ae42,  // 2566  folded = store r0, 28  +2
    56'h00000000000001,  // 2567  nop  +1
    56'h5000000000ad85,  // 2568  loaded = load folded, 25  +5
    56'h00000000000000,  // 2569  nop
    56'h0a800000000000,  // 2570  r0 = move loaded
    56'h21800000002406,  // 2571  r0 = multiply r0, constant[144]  +6
    56'h15820000000740,  // 2572  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2573  f1 = test_negative r1  +2
    56'h08800802000000,  // 2574  r0 = move f1 ? r0 : r1
    56'h5000000000aa0d,  // 2575  loaded = load folded, 11  +13
    56'h00000000000000,  // 2576  nop
    56'h12800000000000,  // 2577  r0 = add r0, loaded
    56'h5400000000aa0e,  // 2578  folded = store r0, 11  +14
    56'h00000000000001,  // 2579  nop  +1
    56'h5000000000ac45,  // 2580  loaded = load folded, 20  +5
    56'h00000000000000,  // 2581  nop
    56'h0a800000000000,  // 2582  r0 = move loaded
    56'h21800000002406,  // 2583  r0 = multiply r0, constant[144]  +6
    56'h15820000000740,  // 2584  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2585  f1 = test_negative r1  +2
    56'h08800802000000,  // 2586  r0 = move f1 ? r0 : r1
    56'h5000000000a8cd,  // 2587  loaded = load folded, 6  +13
    56'h00000000000000,  // 2588  nop
    56'h12800000000000,  // 2589  r0 = add r0, loaded
    56'h5400000000a8ce,  // 2590  folded = store r0, 6  +14
    56'h00000000000001,  // 2591  nop  +1
    56'h5000000000ab05,  // 2592  loaded = load folded, 15  +5
    56'h00000000000000,  // 2593  nop
    56'h0a800000000000,  // 2594  r0 = move loaded
    56'h21800000002406,  // 2595  r0 = multiply r0, constant[144]  +6
    56'h15820000000740,  // 2596  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2597  f1 = test_negative r1  +2
    56'h08800802000000,  // 2598  r0 = move f1 ? r0 : r1
    56'h5000000000a78d,  // 2599  loaded = load folded, 1  +13
    56'h00000000000000,  // 2600  nop
    56'h12800000000000,  // 2601  r0 = add r0, loaded
    56'h5400000000a78e,  // 2602  folded = store r0, 1  +14
    56'h00000000000001,  // 2603  nop  +1
    56'h5000000000aac1,  // 2604  loaded = load folded, 14  +1
    56'h00000000000000,  // 2605  nop
    56'h0a800000000000,  // 2606  r0 = move loaded
    56'h21800000002406,  // 2607  r0 = multiply r0, constant[144]  +6
    56'h15820000000740,  // 2608  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2609  f1 = test_negative r1  +2
    56'h08800802000000,  // 2610  r0 = move f1 ? r0 : r1
    56'h5000000000a74d,  // 2611  loaded = load folded  +13
    56'h00000000000000,  // 2612  nop
    56'h12800000000000,  // 2613  r0 = add r0, loaded
    56'h15820000002440,  // 2614  r1 = subtract r0, constant[145]
    56'h34020020000002,  // 2615  f1 = test_negative r1  +2
    56'h08800802000000,  // 2616  r0 = move f1 ? r0 : r1
    56'h15820000000ac0,  // 2617  r1 = subtract r0, constant[43]
    56'h34020020000002,  // 2618  f1 = test_negative r1  +2
    56'h08800802000000,  // 2619  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2620  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2621  f1 = test_negative r1  +2
    56'h08c40802000000,  // 2622  r34 = move f1 ? r0 : r1
    56'h70000800000001   // 2623  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    // _publish, exposed: unmasking
    56'h20000040000002,  // 2624  r0 = multiply r0, r2  +2
    56'h20040840000003,  // 2625  r2 = multiply r1, r2  +3
    56'h15820000000740,  // 2626  r1 = subtract r0, constant[29]
    56'h34020020000001,  // 2627  f1 = test_negative r1  +1
    56'h15861000000740,  // 2628  r3 = subtract r2, constant[29]
    56'h08800802000000,  // 2629  r0 = move f1 ? r0 : r1
    56'h5400000000af0d,  // 2630  affine0 = store r0  +13
    56'h34020060000002,  // 2631  f1 = test_negative r3  +2
    56'h08801842000000,  // 2632  r0 = move f1 ? r2 : r3
    56'h5400000000b28d,  // 2633  affine1 = store r0  +13
    56'h5000000000af0d,  // 2634  loaded = load affine0  +13
    56'h00000000000000,  // 2635  nop
    56'h0a800000000000,  // 2636  r0 = move loaded
    56'h5000000000b28d,  // 2637  loaded = load affine1  +13
    56'h28000000000000,  // 2638  r0 = square r0
    56'h0a800000000000,  // 2639  r0 = move loaded
    56'h28020000000006,  // 2640  r1 = square r0  +6
    56'h10040020000000,  // 2641  r2 = add r0, r1
    56'h20000020000006,  // 2642  r0 = multiply r0, r1  +6
    56'h258000000007c5,  // 2643  r0 = multiply_short r0, #39081  +5
    56'h10001000000000,  // 2644  r0 = add r2, r0
    56'h15800000000680,  // 2645  r0 = subtract r0, #1
    56'h25800000000685,  // 2646  r0 = multiply_short r0, #1  +5
    56'h15820000000740,  // 2647  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2648  f1 = test_negative r1  +2
    56'h08800802000000,  // 2649  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 2650  f1 = test_zero r0  +2
    56'h44020820000300,  // 2651  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2652  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2653  report f1, 15
    56'h5000000000af0d,  // 2654  loaded = load affine0  +13
    56'h098600000008c0,  // 2655  r3 = move #128
    56'h0a800000000000,  // 2656  r0 = move loaded
    56'h5000000000b28d,  // 2657  loaded = load affine1  +13
    56'h15840000000740,  // 2658  r2 = subtract r0, constant[29]
    56'h0a820000000000,  // 2659  r1 = move loaded
    56'h34020040000000,  // 2660  f1 = test_negative r2
    56'h09880000000600,  // 2661  r4 = move #0
    56'h158a0800000740,  // 2662  r5 = subtract r1, constant[29]
    56'h08801002000000,  // 2663  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 2664  f1 = test_odd r0
    56'h340200a0000001,  // 2665  f1 = test_negative r5  +1
    56'h08842062000000,  // 2666  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 2667  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 2668  r0 = move r0
    56'h54000000002c0d,  // 2669  result0 = store r0  +13
    56'h00000000000000,  // 2670  nop
    56'h54000040002f80,  // 2671  result0 = store r2, 14
    56'h00000000000001,  // 2672  nop  +1
    56'h50000000002c0d,  // 2673  loaded = load result0  +13
    56'h00000000000000,  // 2674  nop
    56'h0a800000000000,  // 2675  r0 = move loaded
    56'h54000000005f0d,  // 2676  witness = store r0  +13
    56'h50000000002f80,  // 2677  loaded = load result0, 14
    56'h00000000000000,  // 2678  nop
    56'h0a800000000000,  // 2679  r0 = move loaded
    56'h54000000006280,  // 2680  witness = store r0, 14
    56'h00000000000001,  // 2681  nop  +1
    56'h5000000000af0d,  // 2682  loaded = load affine0  +13
    56'h098600000008c0,  // 2683  r3 = move #128
    56'h0a800000000000,  // 2684  r0 = move loaded
    56'h5000000000b28d,  // 2685  loaded = load affine1  +13
    56'h15840000000740,  // 2686  r2 = subtract r0, constant[29]
    56'h0a820000000000   // 2687  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h34020040000000,  // 2688  f1 = test_negative r2
    56'h09880000000600,  // 2689  r4 = move #0
    56'h158a0800000740,  // 2690  r5 = subtract r1, constant[29]
    56'h08801002000000,  // 2691  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 2692  f1 = test_odd r0
    56'h340200a0000001,  // 2693  f1 = test_negative r5  +1
    56'h08842062000000,  // 2694  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 2695  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 2696  r0 = move r0
    56'h54000000002c0d,  // 2697  result0 = store r0  +13
    56'h00000000000000,  // 2698  nop
    56'h54000040002f80,  // 2699  result0 = store r2, 14
    56'h00000000000001,  // 2700  nop  +1
    56'h50000000002c0d,  // 2701  loaded = load result0  +13
    56'h00000000000000,  // 2702  nop
    56'h0a800000000000,  // 2703  r0 = move loaded
    56'h50000000005f0d,  // 2704  loaded = load witness  +13
    56'h00000000000000,  // 2705  nop
    56'h16800000000000,  // 2706  r0 = subtract r0, loaded
    56'h38020000000002,  // 2707  f1 = test_zero r0  +2
    56'h44020820000300,  // 2708  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2709  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2710  report f1, 15
    56'h50000000002f80,  // 2711  loaded = load result0, 14
    56'h00000000000000,  // 2712  nop
    56'h0a800000000000,  // 2713  r0 = move loaded
    56'h50000000006280,  // 2714  loaded = load witness, 14
    56'h00000000000000,  // 2715  nop
    56'h16800000000000,  // 2716  r0 = subtract r0, loaded
    56'h38020000000002,  // 2717  f1 = test_zero r0  +2
    56'h44020820000300,  // 2718  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2719  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2720  report f1, 15
    56'h6c00080000a101,  // 2721  call scrub  +1
    56'h70001000000001,  // 2722  return  +1
    // _hash_challenge, exposed: hash
    56'h6c0008000112c1,  // 2723  call begin_hash  +1
    56'h40020000067002,  // 2724  f1 = test_bit is_hedged  +2
    56'h6800000202aa01,  // 2725  skip to 2728 unless f1  +1
    56'h58020000000e40,  // 2726  c1 = count 57
    56'h78000920012102,  // 2727  absorb c1, hedge  +2
    56'h440208200000c0,  // 2728  f1 = logic f1, f1, 3
    56'h6800000202ab01,  // 2729  skip to 2732 unless f1  +1
    56'h58020000000e40,  // 2730  c1 = count 57
    56'h78000920032c42,  // 2731  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 2732  swap_hash  +2
    56'h6c00180002f6c1,  // 2733  call _begin_challenge  +1
    56'h40020000037802,  // 2734  f1 = test_bit operand3, 32  +2
    56'h6800000202ad81,  // 2735  skip to 2742 unless f1  +1
    56'h58020000001000,  // 2736  c1 = count 64
    56'h7800092000cf02,  // 2737  absorb c1, prehash  +2
    56'h78000160000002,  // 2738  swap_hash  +2
    56'h58020000001000,  // 2739  c1 = count 64
    56'h7800092000cf02,  // 2740  absorb c1, prehash  +2
    56'h78000160000002,  // 2741  swap_hash  +2
    56'h40020000037802,  // 2742  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2743  f1 = logic f1, f1, 3
    56'h6800000202b5c1,  // 2744  skip to 2775 unless f1  +1
    56'h78000000000002,  // 2745  receive  +2
    56'h50000000000000,  // 2746  loaded = load chunk_length
    56'h09800000000640,  // 2747  r0 = move #256
    56'h16800000000000,  // 2748  r0 = subtract r0, loaded
    56'h34020000000002,  // 2749  f1 = test_negative r0  +2
    56'h50000000000000,  // 2750  loaded = load chunk_length
    56'h09800000000640   // 2751  r0 = move #256
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h16800000000000,  // 2752  r0 = subtract r0, loaded
    56'h34040000000002,  // 2753  f2 = test_negative r0  +2
    56'h44040840000180,  // 2754  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2755  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2756  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2757  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2758  report f2, 15
    56'h6800000202b281,  // 2759  skip to 2762 unless f1  +1
    56'h74000000000200,  // 2760  report 8
    56'h7c000000000000,  // 2761  halt
    56'h40020000000200,  // 2762  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 2763  loaded = load chunk_length
    56'h00000000000000,  // 2764  nop
    56'h440208200000c0,  // 2765  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2766  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2767  absorb c1, chunk0  +2
    56'h78000160000002,  // 2768  swap_hash  +2
    56'h50000000000000,  // 2769  loaded = load chunk_length
    56'h00000000000000,  // 2770  nop
    56'h5e820000004002,  // 2771  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2772  absorb c1, chunk0  +2
    56'h78000160000002,  // 2773  swap_hash  +2
    56'h6800000202ae41,  // 2774  skip to 2745 unless f1  +1
    56'h78000160000002,  // 2775  swap_hash  +2
    56'h58020000001c80,  // 2776  c1 = count 114
    56'h7800094000df02,  // 2777  digest = squeeze c1  +2
    56'h58020000000800,  // 2778  c1 = count 32
    56'h7800094002d802,  // 2779  tag1 = squeeze c1  +2
    56'h78000100000002,  // 2780  clear_hash  +2
    56'h78000160000002,  // 2781  swap_hash  +2
    56'h58020000001c80,  // 2782  c1 = count 114
    56'h7800094000df02,  // 2783  digest = squeeze c1  +2
    56'h78000100000002,  // 2784  clear_hash  +2
    56'h5000000000a547,  // 2785  loaded = load tag0  +7
    56'h00000000000000,  // 2786  nop
    56'h0a800000000000,  // 2787  r0 = move loaded
    56'h5000000000b607,  // 2788  loaded = load tag1  +7
    56'h00000000000000,  // 2789  nop
    56'h16800000000000,  // 2790  r0 = subtract r0, loaded
    56'h38020000000002,  // 2791  f1 = test_zero r0  +2
    56'h5000000000a547,  // 2792  loaded = load tag0  +7
    56'h00000000000000,  // 2793  nop
    56'h0a800000000000,  // 2794  r0 = move loaded
    56'h5000000000b607,  // 2795  loaded = load tag1  +7
    56'h00000000000000,  // 2796  nop
    56'h16800000000000,  // 2797  r0 = subtract r0, loaded
    56'h38040000000002,  // 2798  f2 = test_zero r0  +2
    56'h44040840000180,  // 2799  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2800  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2801  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2802  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2803  report f2, 15
    56'h44020820000300,  // 2804  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2805  f1 = logic f1, f1, 3
    56'h6800000202be41,  // 2806  skip to 2809 unless f1  +1
    56'h74000000000240,  // 2807  report 9
    56'h7c000000000000,  // 2808  halt
    56'h58020000001d00,  // 2809  c1 = count 116
    56'h78000b2000df02,  // 2810  digest = split c1  +2
    56'h6c00080000a101,  // 2811  call scrub  +1
    56'h70001000000001,  // 2812  return  +1
    // multiply_add
    56'h5400008000b80d,  // 2813  factors = store r4  +13
    56'h00000000000001,  // 2814  nop  +1
    56'h5000000000b804   // 2815  loaded = load factors  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h00000000000000,  // 2816  nop
    56'h0a800000000000,  // 2817  r0 = move loaded
    56'h5000000000b944,  // 2818  loaded = load factors, 5  +4
    56'h00000000000000,  // 2819  nop
    56'h0a820000000000,  // 2820  r1 = move loaded
    56'h5000000000ba83,  // 2821  loaded = load factors, 10  +3
    56'h00000000000000,  // 2822  nop
    56'h0a840000000000,  // 2823  r2 = move loaded
    56'h5400006000bb8d,  // 2824  factors = store r3, 14  +13
    56'h00000000000001,  // 2825  nop  +1
    56'h5000000000bb84,  // 2826  loaded = load factors, 14  +4
    56'h00000000000000,  // 2827  nop
    56'h0a860000000000,  // 2828  r3 = move loaded
    56'h5000000000bcc4,  // 2829  loaded = load factors, 19  +4
    56'h240c0060000000,  // 2830  r6 = multiply_short r0, r3
    56'h0a880000000000,  // 2831  r4 = move loaded
    56'h5000000000be03,  // 2832  loaded = load factors, 24  +3
    56'h158e3000000740,  // 2833  r7 = subtract r6, constant[29]
    56'h0a8a0000000000,  // 2834  r5 = move loaded
    56'h340200e0000000,  // 2835  f1 = test_negative r7
    56'h240e0080000001,  // 2836  r7 = multiply_short r0, r4  +1
    56'h088c38c2000000,  // 2837  r6 = move f1 ? r6 : r7
    56'h100c40c0000000,  // 2838  r6 = add r8, r6
    56'h540000c00092cd,  // 2839  wide = store r6  +13
    56'h24100860000000,  // 2840  r8 = multiply_short r1, r3
    56'h15923800000740,  // 2841  r9 = subtract r7, constant[29]
    56'h50000000009408,  // 2842  loaded = load wide, 5  +8
    56'h34020120000000,  // 2843  f1 = test_negative r9
    56'h0a8c0000000000,  // 2844  r6 = move loaded
    56'h15944000000740,  // 2845  r10 = subtract r8, constant[29]
    56'h088e48e2000000,  // 2846  r7 = move f1 ? r7 : r9
    56'h100c30e0000000,  // 2847  r6 = add r6, r7
    56'h34020140000000,  // 2848  f1 = test_negative r10
    56'h240c00a0000001,  // 2849  r6 = multiply_short r0, r5  +1
    56'h08805102000000,  // 2850  r0 = move f1 ? r8 : r10
    56'h10003000000000,  // 2851  r0 = add r6, r0
    56'h5400000000940a,  // 2852  wide = store r0, 5  +10
    56'h240e0880000000,  // 2853  r7 = multiply_short r1, r4
    56'h15903000000740,  // 2854  r8 = subtract r6, constant[29]
    56'h50000000009545,  // 2855  loaded = load wide, 10  +5
    56'h24061060000000,  // 2856  r3 = multiply_short r2, r3
    56'h0a800000000000,  // 2857  r0 = move loaded
    56'h34020100000000,  // 2858  f1 = test_negative r8
    56'h15923800000740,  // 2859  r9 = subtract r7, constant[29]
    56'h34020120000001,  // 2860  f1 = test_negative r9  +1
    56'h088c40c2000000,  // 2861  r6 = move f1 ? r6 : r8
    56'h100000c0000000,  // 2862  r0 = add r0, r6
    56'h088c48e2000000,  // 2863  r6 = move f1 ? r7 : r9
    56'h100000c0000000,  // 2864  r0 = add r0, r6
    56'h158c1800000740,  // 2865  r6 = subtract r3, constant[29]
    56'h340200c0000000,  // 2866  f1 = test_negative r6
    56'h240208a0000001,  // 2867  r1 = multiply_short r1, r5  +1
    56'h08823062000000,  // 2868  r1 = move f1 ? r3 : r6
    56'h10000020000000,  // 2869  r0 = add r0, r1
    56'h5400000000954a,  // 2870  wide = store r0, 10  +10
    56'h24061080000000,  // 2871  r3 = multiply_short r2, r4
    56'h15880800000740,  // 2872  r4 = subtract r1, constant[29]
    56'h50000000009685,  // 2873  loaded = load wide, 15  +5
    56'h34020080000000,  // 2874  f1 = test_negative r4
    56'h0a800000000000,  // 2875  r0 = move loaded
    56'h158c1800000740,  // 2876  r6 = subtract r3, constant[29]
    56'h08822022000000,  // 2877  r1 = move f1 ? r1 : r4
    56'h10000020000000,  // 2878  r0 = add r0, r1
    56'h340200c0000000   // 2879  f1 = test_negative r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h240210a0000001,  // 2880  r1 = multiply_short r2, r5  +1
    56'h08823062000000,  // 2881  r1 = move f1 ? r3 : r6
    56'h10000020000000,  // 2882  r0 = add r0, r1
    56'h54000000009689,  // 2883  wide = store r0, 15  +9
    56'h15800800000740,  // 2884  r0 = subtract r1, constant[29]
    56'h34020000000000,  // 2885  f1 = test_negative r0
    56'h500000000097c4,  // 2886  loaded = load wide, 20  +4
    56'h08820022000000,  // 2887  r1 = move f1 ? r1 : r0
    56'h0a800000000000,  // 2888  r0 = move loaded
    56'h10000020000000,  // 2889  r0 = add r0, r1
    56'h540000000097c8,  // 2890  wide = store r0, 20  +8
    56'h00000000000001,  // 2891  nop  +1
    56'h50000000009903,  // 2892  loaded = load wide, 25  +3
    56'h00000000000000,  // 2893  nop
    56'h6c00080002e381,  // 2894  call reduce_wide  +1
    56'h08040000000000,  // 2895  r2 = move r0
    56'h70001000000001,  // 2896  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000008ecd,  // 2897  loaded = load sum1  +13
    56'h00000000000000,  // 2898  nop
    56'h0ac00000000000,  // 2899  r32 = move loaded
    56'h6c00080001f881,  // 2900  call bounded  +1
    56'h08040420000000,  // 2901  r2 = move r33
    56'h500000000080cd,  // 2902  loaded = load nonce1  +13
    56'h00000000000000,  // 2903  nop
    56'h0ac00000000000,  // 2904  r32 = move loaded
    56'h6c00080001f881,  // 2905  call bounded  +1
    56'h10001420000000,  // 2906  r0 = add r2, r33
    56'h15820000000800,  // 2907  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2908  f1 = test_negative r1  +2
    56'h08800802000000,  // 2909  r0 = move f1 ? r0 : r1
    56'h54000000002fce,  // 2910  result1 = store r0  +14
    56'h00000000000001,  // 2911  nop  +1
    56'h50000000002fcd,  // 2912  loaded = load result1  +13
    56'h00000000000000,  // 2913  nop
    56'h0a800000000000,  // 2914  r0 = move loaded
    56'h54000000005f0d,  // 2915  witness = store r0  +13
    56'h50000000003340,  // 2916  loaded = load result1, 14
    56'h00000000000000,  // 2917  nop
    56'h0a800000000000,  // 2918  r0 = move loaded
    56'h54000000006280,  // 2919  witness = store r0, 14
    56'h00000000000001,  // 2920  nop  +1
    56'h50000000008ecd,  // 2921  loaded = load sum1  +13
    56'h00000000000000,  // 2922  nop
    56'h0ac00000000000,  // 2923  r32 = move loaded
    56'h6c00080001f881,  // 2924  call bounded  +1
    56'h08040420000000,  // 2925  r2 = move r33
    56'h500000000080cd,  // 2926  loaded = load nonce1  +13
    56'h00000000000000,  // 2927  nop
    56'h0ac00000000000,  // 2928  r32 = move loaded
    56'h6c00080001f881,  // 2929  call bounded  +1
    56'h10001420000000,  // 2930  r0 = add r2, r33
    56'h15820000000800,  // 2931  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2932  f1 = test_negative r1  +2
    56'h08800802000000,  // 2933  r0 = move f1 ? r0 : r1
    56'h54000000002fce,  // 2934  result1 = store r0  +14
    56'h00000000000001,  // 2935  nop  +1
    56'h50000000002fcd,  // 2936  loaded = load result1  +13
    56'h00000000000000,  // 2937  nop
    56'h0a800000000000,  // 2938  r0 = move loaded
    56'h50000000005f0d,  // 2939  loaded = load witness  +13
    56'h00000000000000,  // 2940  nop
    56'h16800000000000,  // 2941  r0 = subtract r0, loaded
    56'h38020000000002,  // 2942  f1 = test_zero r0  +2
    56'h44020820000300   // 2943  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h440208200000c0,  // 2944  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2945  report f1, 15
    56'h50000000003340,  // 2946  loaded = load result1, 14
    56'h00000000000000,  // 2947  nop
    56'h0a800000000000,  // 2948  r0 = move loaded
    56'h50000000006280,  // 2949  loaded = load witness, 14
    56'h00000000000000,  // 2950  nop
    56'h16800000000000,  // 2951  r0 = subtract r0, loaded
    56'h38020000000002,  // 2952  f1 = test_zero r0  +2
    56'h44020820000300,  // 2953  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2954  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2955  report f1, 15
    56'h74000060000040,  // 2956  report 1
    56'h70001000000001,  // 2957  return  +1
    // reduce_wide
    56'h50000000009885,  // 2958  loaded = load wide, 23  +5
    56'h00000000000000,  // 2959  nop
    56'h0a800000000000,  // 2960  r0 = move loaded
    56'h21800000002406,  // 2961  r0 = multiply r0, constant[144]  +6
    56'h15820000000740,  // 2962  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 2963  f2 = test_negative r1  +2
    56'h08800804000000,  // 2964  r0 = move f2 ? r0 : r1
    56'h5000000000950d,  // 2965  loaded = load wide, 9  +13
    56'h00000000000000,  // 2966  nop
    56'h12800000000000,  // 2967  r0 = add r0, loaded
    56'h5400000000950e,  // 2968  wide = store r0, 9  +14
    56'h00000000000001,  // 2969  nop  +1
    56'h50000000009745,  // 2970  loaded = load wide, 18  +5
    56'h00000000000000,  // 2971  nop
    56'h0a800000000000,  // 2972  r0 = move loaded
    56'h21800000002406,  // 2973  r0 = multiply r0, constant[144]  +6
    56'h15820000000740,  // 2974  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 2975  f2 = test_negative r1  +2
    56'h08800804000000,  // 2976  r0 = move f2 ? r0 : r1
    56'h500000000093cd,  // 2977  loaded = load wide, 4  +13
    56'h00000000000000,  // 2978  nop
    56'h12800000000000,  // 2979  r0 = add r0, loaded
    56'h540000000093ce,  // 2980  wide = store r0, 4  +14
    56'h00000000000001,  // 2981  nop  +1
    56'h50000000009644,  // 2982  loaded = load wide, 14  +4
    56'h00000000000000,  // 2983  nop
    56'h0a800000000000,  // 2984  r0 = move loaded
    56'h21800000002406,  // 2985  r0 = multiply r0, constant[144]  +6
    56'h15820000000740,  // 2986  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 2987  f2 = test_negative r1  +2
    56'h08800804000000,  // 2988  r0 = move f2 ? r0 : r1
    56'h500000000092cd,  // 2989  loaded = load wide  +13
    56'h00000000000000,  // 2990  nop
    56'h12800000000000,  // 2991  r0 = add r0, loaded
    56'h15820000002440,  // 2992  r1 = subtract r0, constant[145]
    56'h34040020000002,  // 2993  f2 = test_negative r1  +2
    56'h08800804000000,  // 2994  r0 = move f2 ? r0 : r1
    56'h15820000000ac0,  // 2995  r1 = subtract r0, constant[43]
    56'h34040020000002,  // 2996  f2 = test_negative r1  +2
    56'h08800804000000,  // 2997  r0 = move f2 ? r0 : r1
    56'h15820000000800,  // 2998  r1 = subtract r0, constant[32]
    56'h34040020000002,  // 2999  f2 = test_negative r1  +2
    56'h08800804000000,  // 3000  r0 = move f2 ? r0 : r1
    56'h70000800000001,  // 3001  return  +1
    // doubled
    56'h28034500000000,  // 3002  r1 = square r40
    56'h14034540000000,  // 3003  r1 = subtract r40, r42
    56'h28055540000001,  // 3004  r2 = square r42  +1
    56'h28074d20000001,  // 3005  r3 = square r41  +1
    56'h28040820000002,  // 3006  r2 = square r1  +2
    56'h10080840000001   // 3007  r4 = add r1, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [1847:0] Instructions47 = {
    56'h14020840000000,  // 3008  r1 = subtract r1, r2
    56'h20442020000000,  // 3009  r34 = multiply r4, r1
    56'h14042040000000,  // 3010  r2 = subtract r4, r2
    56'h10061860000000,  // 3011  r3 = add r3, r3
    56'h14062060000000,  // 3012  r3 = subtract r4, r3
    56'h20421840000002,  // 3013  r33 = multiply r3, r2  +2
    56'h20461880000002,  // 3014  r35 = multiply r3, r4  +2
    56'h20481020000006,  // 3015  r36 = multiply r2, r1  +6
    56'h70000800000001,  // 3016  return  +1
    // _sum
    56'h258f98000007c0,  // 3017  r7 = multiply_short r51, #39081
    56'h101efca0000000,  // 3018  r15 = add r31, r37
    56'h201efe00000000,  // 3019  r15 = multiply r31, r48
    56'h102f8620000001,  // 3020  r23 = add r48, r49  +1
    56'h202f2e20000002,  // 3021  r23 = multiply r37, r49  +2
    56'h200e7ae0000002,  // 3022  r7 = multiply r15, r23  +2
    56'h201f7640000000,  // 3023  r15 = multiply r46, r50
    56'h144ab9e0000001,  // 3024  r37 = subtract r23, r15  +1
    56'h202f78e0000000,  // 3025  r23 = multiply r47, r7
    56'h140e39e0000000,  // 3026  r7 = subtract r7, r15
    56'h140e3ae0000000,  // 3027  r7 = subtract r7, r23
    56'h204c3ca0000003,  // 3028  r38 = multiply r7, r37  +3
    56'h103e7ae0000000,  // 3029  r31 = add r15, r23
    56'h141e7ae0000000,  // 3030  r15 = subtract r15, r23
    56'h200e3be0000002,  // 3031  r7 = multiply r7, r31  +2
    56'h201e7ca0000002,  // 3032  r15 = multiply r15, r37  +2
    56'h202ef9e0000006,  // 3033  r23 = multiply r31, r15  +6
    56'h70000800000001,  // 3034  return  +1
    // _begin_challenge
    56'h6c0008000112c1,  // 3035  call begin_hash  +1
    56'h58020000000e40,  // 3036  c1 = count 57
    56'h7800092000b002,  // 3037  absorb c1, result0  +2
    56'h58020000000e40,  // 3038  c1 = count 57
    56'h78000920035702,  // 3039  absorb c1, own_public  +2
    56'h70001800000001   // 3040  return  +1
  };
  karat_rom_page #(.Width(56), .Words(33), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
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
    452'h7ffffffffffffffffffffffffffffffffffffffffffffffffffffffef99447d3889db6935dac6d2042d984e51b8b1eaa46f1852556b089e6,  // 43
    452'haed63690216cc2728dc58f552378c292ab5844f3,  // 44
    452'hffffffffffffffffffffffff7cca23e9c44edb49,  // 45
    452'h3fffffffffffffffffffffffffffffff,  // 46
    452'h1762496ca25392dfbd267b1ae474e155b90e7adaa94f761c1a01549ccc20ff7b69f1e04027cdad1e18280cea8be2ae0efdb798da5dcd9183,  // 47
    452'h4fc1cbc2eed6cd71cb87fdbb5d9d69233631d602198d0798a40769d476fb3669e0b78f5b94ecd62b85e8c190363a7a84cb34666e3ba388f,  // 48
    452'h9842f9f4202b530099e886a9f8edcb56a1958cac33d35dd9ceed893b7d6ea257498513f13864c0898c6bd681a3b7997cd0693402b8e6833,  // 49
    452'hd326e70a1df630c40f88e4ceb12f935a422812993cc45872dc89c84387947663d12247f83ad1ebba891a57977ff4101b903ad579faae9f74,  // 50
    452'h17ffbe79ae49fed72deb8ae0ea4bcefe490ec2336a823d9a87cfb6f753b28cd5d7be1aa2d0d11c90248a1300d7e5c104e7ff9a7c556c2ad3,  // 51
    452'h76be233a69d57f6613e928dfb66e0e8ebaa258b266abcb8de6b162c5029bed1ef212957f0212bc7bd4cb489c19602fa2ba6eb8f90e9bf64a,  // 52
    452'h15e690323d548cf0c0f659f96423531377233453b09ffe452a298b2fa9fca4df03a8f472402920fede82daaf5424c7410c8b0fb7d71a6729,  // 53
    452'hfd9ffcf19e4c75040fd9f3fb453c17e1b5e66218f01548003349f4fd4be01e81c6e7ab84e365686a3a66237b41486ff989284b1f627e2348,  // 54
    452'h78150e90625af2d250fa65cfc051c7553f76e5d6bb9f5474349f0aa492ff025d48e3206085eb806412e40a5e258ee6d05efe14e3d045f402,  // 55
    452'hf5d325b82d185e24427152b23aa4825c2a92a11d0e7423a5599a537e657aa81c6053440757428e78615bff136ac61ab919c400b8c259fe53,  // 56
    452'h918b67235bbc1f9d08a916ed043ce8e4a2bb22dd44bb3cced7a7ebc423aebd90ee6fc3211492c26e76f1fc1f0cd9346de883c42cebe97edc,  // 57
    452'hba05860f2d0003acf4795c59e3be198ef87da45e2119a24ee4f939b79449b6fbb3f06926f0384aea1d265b7772733ed6fc88333a6fd307f4,  // 58
    452'hcdf7ccb8fe11061150a6f8d620ab5ff886973efe476c58f10b5b172a4db8a67056e7de5f368e23e782c3b1a65371c3f145cd11a1e02d7d66,  // 59
    452'h84d6175e8228bb6f73af2f6313ebc0f0b921de5db8de1ed44719b1dcd118d4693283207da3f082d0605ad114cab7fd9f9ca9f0c7086b8011,  // 60
    452'h9cc85c04d01bb2ce009d4da93ea9540d3d800d63c4a2361139f8ef4313da90619180320b9ed42bc360fe3233195482c147bc9846cc1fa3b2,  // 61
    452'h321e67cf56beb75a10f7a985e255dcb745485202dc5fd734cc6d1799cdf535fd3ac881fc779af8fd636da8d4eef4e94c73527cc8c462fdd1,  // 62
    452'hb985465e2069fede8749858edf01bab065e34f218a3742a2b4bc958765bd27f0b7c8212d93d3403f8d408c801fc7669d8b17bd32af65a30e   // 63
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[0])
  );

  localparam logic [28927:0] Constants1 = {
    452'hb6832f3c665acd25ad4f27762c4bdab055f392433ea31a5aabe69a62fb55ac38ebc6c8592bc0576b0444e8d4f5094c39a20b1768a0ecfca3,  // 64
    452'h79c29b483385e2eca52d01885ca6d356cb84de8e75e43faa6c8c8ac64a0e988c7ed0dd03833d4945d442624780ef6ae43f7ba7de8576478b,  // 65
    452'hd9133c0d3fbda10109362509127b9abd4a85ec933c09c550d6f2f3152c0b198be859170c7e46e76610123ae8046cafc7f3d652f06cd0c263,  // 66
    452'h4af844924dc40d9079ebec35c40808a2552ce64283b4c8182c0a700d126b584c6e1392a0fe140aeb0d80475718f6805ded57e1bb31dd14ce,  // 67
    452'h1de5aa4b5d27efba9e9bd13408e83ddf3c6bdebebc0aa3cbdb93afd6d6f85568cb7ef8bc46f8c5775d21bae69c7a865bc85eb9f1cc40bd9f,  // 68
    452'hc55aa99f5f8db5d83f5f1764a7a7fc7d02cc1fc513bf555d6494cd2345ab8202e45020168432fb181a334f22b51111fdd21e1e7a394810ad,  // 69
    452'h5a082500b650993d0b539bbb9fa8cb687eaebf0f7fcfc9584b6d473d9db48d44a1ad5cd85fb6b5fd77b2821869c5a43448730790c5f147b3,  // 70
    452'h85d9d651f7002a762c641b774150e0cfe97e6e4805a2ef7d82cb46875bfa8c45cde81622fb61dee683ad4f57cfaddec7f2d25a2c27d351a5,  // 71
    452'heabf79fea949ea41ed6015ce6c3051f258e5263217f8db5002cee8e622eb4a0426557c8340d9699defa9603521f41d2dce5dbca95513fe8c,  // 72
    452'h2c10e918aa7550d7d6d214c4daac916b7f3d10c44a5cf5296e9a5710b99cf647f2a9b0f410a32d176bfefd146f1acf9833f3fa806a5e4b23,  // 73
    452'hf655284f47301ba877454754f8d3c35ca71696ab702072737091091a15d8ba94d9ac0259f9f25fa9a2436fed7721b327aceeb2be7d113d7f,  // 74
    452'hf0f76fd9be0b0260a1ec2acfbca08dba5d3aa94d8f2e205f6108aa5b2476bcedbaf6350bc4a61178f9d2b6d739bf70e5ef2ec1cce499a47a,  // 75
    452'ha2dc1bda7c1cf524fa5f7b5be317fd33901ef7b429e76243871aab337891a495529f17fd0b6f5b4718bf13c784992dab758d83dcae962bb8,  // 76
    452'hdfcf13ab840701937c9e85923f994c7c6dd78ba65274e204dfb29bbaed2ff1c564dc8123aba179650ba4055f23ed198323cb3092ca573576,  // 77
    452'ha91751849a885946eb5b6e1542c875f003550cd992104c125f10e40b626e5882919a142ddb5c9be00e7f6af5a078e965fdb680497af641b4,  // 78
    452'h5010550d38ad96f7454f5a571d35ba267c84c9e9f5d965098094b173097cec6c6b47d439ff80a75cac9181a8a0d26a626ecaea28af1d88e1,  // 79
    452'hd9c55a2b79ff8a4b8dd21e2011713ca0dad0c6d9736c2d78c8b8e8b1aad8acb580327ee3a33d0f70821186d7b54c4a5f13f7fcc56b5aec29,  // 80
    452'h84e9ea6a0c6629ebff9ef9d4aada4a432fe4214e5e1ff8de11340e3a1da502981262e0f08b5e25f46743802fd516fda3724bda0dc9e9ba00,  // 81
    452'h1f5456e0ce820708c6bfb5320e30849efd1a60b7d8041758579351d0b4bf7eb1b48deea815410569bff7e0c87a46101ab559f228d75896ef,  // 82
    452'h9dbe7db6d6149bbfd5b69861bfcf098077cd25705a84dd63d0c1e48f42f97e123784018574565cda709b67c7be9e0f0d479b44073dfc61d3,  // 83
    452'hb73b423b494bacd5dafc77e5737d82ee8623817d57b915baff7ff6b00fcbaacfb1b2df367c9f42ebacaef5987ec5f7e3c1164ac211456d1c,  // 84
    452'hd3e1e7d311c813af904164ae341b9b4ee9f990cb2010fd271094d5269d97c00e741a5c0395f094cf79937183d6da31585f6fd891012a68bf,  // 85
    452'hcf2dcd0c8391ac41d1305cb2d409c127ac7c27b1e294c30762066ab488de9468c28981e52ae5ce2e11e7811d3ece8893ae2683d157f90ed4,  // 86
    452'h9efb6b3baaedbe8624649dad926992c0dceb2457fd206dd5447e78bd5566de76f23fb22b02b86b3c842148e7b58275e28f0df16bbf9cb057,  // 87
    452'ha2f20870be61c206516cf97ee1a963ef9f0096061175b8761332fde413af42b218676305ef6b5656ec39d7d04eb99a014e4781d617b4fbf1,  // 88
    452'hd884bb3f32b2dca19eceee84f1de0c75f5da26ccba6e5e20873baae99d8bc6c5b0be65f765c67b6059d0e41445798e91543b9c7fe5646949,  // 89
    452'h6aa14d7c5f963ff8f98ae206149ce6e1092c8bdba38efe32844599643c9693633adeeaa0791de76c43accf32d3810805413c4837db00d164,  // 90
    452'h261d7b06912a11f3b6574fee96bb6cd1d114625fcc7d6c4a98182de842cc7ade38a047d830d8216b7bad297f7e0d5632fd18af3b33f25cd2,  // 91
    452'hff00b5aeda42752f1856413907dd30abebe03b695798dcbf70a38abd2bc38262cc56e8367922b422990ed68a541756a664ff70f4169ddc5e,  // 92
    452'h208454dfe883999b89881963b8e2dee05b442051fdfaea231dd3b2ef8cef6395852220148c057e70911cf728b644162f924606e68900d588,  // 93
    452'ha41e0b92d9fdd066d7a658ad9c5b708c5fd2f06e99bf1e3706be163f23ca9e9a70ebb211ed4a4ebcb488916d6699f2d80127f33145631c71,  // 94
    452'h5fa2c9596e64caa5c3b9541b54838dda9da66fd9c20b76371583e54dce02c19d12d6660f5ab60cd4c923a2ac0c46aeee335f8202be0c2f9f,  // 95
    452'hcbc5367f327c1ebadf0eb910e06398f58662a0f527dcd3f5cace0ba60a902e313e8894f32beea33ae719efad49da536701943e0c1f5c88fc,  // 96
    452'hee51de514f6a281675f09034371a0d4cf3b11d645f29d2a708e62db3fa2280e9e08ed4aa16116d6bbd1c247d8a9d201f070b68a4d383aae5,  // 97
    452'h58947cd38e4cfec57da0f44589de5c6c5646f23cb690e95eb560897813c4d85ecb3ee5fc1f3bc5f3ed29b02751ef52e765e808386b0decaa,  // 98
    452'hff4ec41dbcd870067144f29637bcb1a33f12784daff3e5ba085c93e8c9abead7493a1fd671b4d78f1b5251bb56bf5daef8846184ef2a8b43,  // 99
    452'h5f194d092a5b2741f005f1763dcd1be857120d882a5a7ee58505f0650ef043b8be4347cc807586877cf0552c9f27a6aa417548b3202a903c,  // 100
    452'h57e756da965e340ba1dbd890853023bd689ccced24837bdd9b9d2108512bcfd0d420b8f7f3707456303c0491e63f216906ef87ca0fff2419,  // 101
    452'heace2e76fbed26ce43063d575f86a12c664abc5ab88bc696d3535b41e695ecac4ff47de52b0e818e9a0f15ec675955a88b93f341f3187446,  // 102
    452'hdc0e56a7d3e9cdc2c3dfcdab781aa950e0d205bfcd6ee1b5593b635f017eedfda5ae75ec3f3a3c2d179ff97fa300c9de984608b5bd78681f,  // 103
    452'h379c1ff7e187bbcfaa26626d2c677501880233a6228c88dd9d564b7f9bf95f6cd13cb98cb6ce0beaa45816ce72d17318b16ed019fc10e87,  // 104
    452'hd33cd23b024daf1e79ff0b6e52d7fe73f1142ed17f69c05cc8ace8b76f545a960156e20888fcbcbd9367d2ea5b5ce1fde315397485f71a34,  // 105
    452'hbd1f9a226ee8bc9c092304a3c6e37e0b2798d88bd997c999299d10d8d0741d9bf11e3e51fe9c42f0be6a968b24b455fce6c7c7dff43c0e48,  // 106
    452'hcf9eee3ae755bc53bc37f0e908e5f220624072463ee2d7616e31f308e9b0b4b5b87aa51520fa2a6f3972cac526e3f42cfee98471ca31b038,  // 107
    452'h9d013f0eeb241ce31b8bedee9f2105db2ff886a8403a9a78d24d47ccc85b32ee74d5d27c420b8cbf3c82d76b26184302f1c3267d7e45ac99,  // 108
    452'h437016b70e93b655a602e885e25f872dd75530722630e6b8abd4a0ce44d737c690013216669dd8b485e1683e0f042fb6b9cdf6dfdbd25c84,  // 109
    452'h6710e640996d045aa55c9539ff149a77e2d808fe8b0bab5e9ea8b97701141333325bb37ca279864a81197bf1930bb4118723a283b1196154,  // 110
    452'hc6fabbd3c1c20f4075903008067e0ee16d8b72da6ec20df36821ae5a126e21dcc85d267d3fa5fa722e94993bbd119721d5bb392d6bd085c3,  // 111
    452'h683a8698e5d82fbe84159ddecb15ed4e0e102cf5afea623f060bba4a271631553fc6289bcc982567d9b7e3a0d549e7456d88b9799485f21f,  // 112
    452'h91a4b5d171549117ddab49eb7c073b2eba7019ed1014329810a1d764d4308ffd418b27c7915bc82a7fcb1dcff76067fd017530c64063258,  // 113
    452'hbcb2ca0d6f97fe4228b19e62989d1c1ae526a7968cf7b2f1a7d7bb1a0b95fa951655540e51e9457a1d36c6feff0bac8d1b79b924b04e8f9c,  // 114
    452'h93d36676bf9b82ff31bf5adad52439726b32a776a54c2302150af7256885c7f5a4dd9d7de1cc06610aae124729fcef507f2f2ae7467cb05c,  // 115
    452'he9f0e9c162e4817966665f05112b03b046424a27f728e140e156a3eae5bf2c13377126ce63f45d5f01ebff9b29057ddb2fad0acfa990704d,  // 116
    452'hd5accd79072d94d8a2e924162c78886ee456ce2d379a8535aab7466c02b3f09f55ab5e979ba97bcfe5c03adcf328780f5c26893d2c1aeff2,  // 117
    452'hd1002d05a1e5b12fe6bfb92efeb7cefc39e1f36366d340b96d8e936086d227f58ce0812bbe2ad5ed2b8487387f5deb39e961463c96bd9e8d,  // 118
    452'hc127f915143d3b27aca3ee7233ede01ee8807c95e2323577ce6fb9bf593cd22d967b8b3136651c6202c46f67e2be227ba940f9f769bea10a,  // 119
    452'h4513750363970d19e557d83c72e8e40b5c107a1e83abf2adb19a5b90a61745a3e523f60b6f0b4573ad00a17da84759c66ac723b6a7b6e9e6,  // 120
    452'hf53bf0572a97bacc5f29bb157e86feeee06f92092739fc51891f35395730459e2a83f92573e420e4142b0e0c028e3ded7d9332c7516e4375,  // 121
    452'h721fcea33f9da381c04d6160c3dee62762018a895e108463415c45a8590cceda3cb2f344fd1a8be6cbf537d9d06a6468b7246a3ce7efbfa3,  // 122
    452'he6e20a4f3e4becd0dd08006b17daefcf4a79c605a9317b5a137c46a0c2230db6b48b02be94d913fc13402b35220818fc25d42189cb59ef90,  // 123
    452'h14536e1d59952ba127e6d22c2ec39d5aaed32cb869c7cf41c9ea5ce02eadf779700891e5fc6cb067445579a210609aa3fe779e9f151afeb3,  // 124
    452'he18104ee6cb0cb7f38faaeff85275f6731418dbe4f657e64bd63c3e7b6e4a61d6cccfc1b3697d4b90283e9e8db244ee31750ed552fbceff5,  // 125
    452'hc82fec83ed26617f9cc13dc8a04a23d6fb5b9fe4b000cbddd34e4f456e1e5f7d57dab17b8e140cf4aaa7373a4f3d92d9de3c31c3610cf563,  // 126
    452'h677b85e19a0b5f4149ffb5091fabbedd375ab1939848a47c8006a94ea37df1aa9f285c9caf66a81a315cb0d087e7d6a33b4db60cd85ac437   // 127
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants1)) u_constants1 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[1])
  );

  localparam logic [8135:0] Constants2 = {
    452'hd4e767ace251ef69c0bc8590796b3f7a827cc639213cffe889bd4599ee51be1aaa4e577f2f207136d388d76f077ccfc9cee7c0a3354c6de0,  // 128
    452'h6a4c67362072f7fae609d4274b9abca505dccc6206d98f47027d3aea8e2aff1421f3f82d3ac277a1db70d5e02eefe28c357ba13e6c032a67,  // 129
    452'he978f997cdf4568030c522ec18d7f5db71f668dd69e6c20aa8bfab8fb83a433dd298884ec21da1d882b51199f5f4757ada89cfc169a24d49,  // 130
    452'hc54fc68e5c40d54ef982b98be160d8ff767a11cc466065cf25689cf6253f252f94aaa1819dee1f45794831b126a739e5f8ffdb808fed86f6,  // 131
    452'hce6a05bd8dba6e377737ff644b38b99531b24235d98e7db3ea0380988fc60edd70b3b1723dda644d48cf7f17a27555b4ec1b90a5f5c220f8,  // 132
    452'h5df9a9e07c4d533960dc2d5c0db6ea21ae72024b89b13f92b477a25817f9d727ef8baa4752a6eebd777c217e51a3734f14e0c0a5b55198c2,  // 133
    452'hea4a5cc5c4da7258340baa2e88eda5b8e9bbb6ab6c04172c3de428916dd1597eaa3c003fdc82cb73221dff66b3669002e0983ce5b5adae9,  // 134
    452'h7c419bf283d007064197a510efe382dc3a52f8a6680dcc1ab26ed98237f9e8f47f45e59be6fe4eb4084b6b789421dd0bb3b3eb5e6323f513,  // 135
    452'h12b51da8146beb64648ee69927e002f835a4f427881ea28a61a2a65fe2d129fa3c19b2d4e73d05b94d0986c06885882b185b873f34bcd388,  // 136
    452'h7a7a7c3f53db6e611f31113afde601a484ca0cf5b5d53c4e94fe7bc7e9cc220b829f930d2c1512b7af82e151c57e37a23200719ab76a8d7a,  // 137
    452'h91b6422af70701b7d7a25b8ba9d0517b36db92c3c19db53d09ac024bf8b54f7325af16db529a421cf26ff650be7c6c0dabe3483275c2aa3e,  // 138
    452'hc49f0180518dbcd27015dd1b20b694402352171e00a33a5b3ae6e0f2a5220fc4599d99175a16a6749b3530e1ecee6d2d684e5034f1bceb9d,  // 139
    452'he1a344d047830488d215bd326b0323f9b322f9231a9282d73e245332af5dd062f9ef8e000372de94a902b9bbc360cc3e85bc0dda1bb5f2d7,  // 140
    452'h39b409c8c3407b1ddea90e33145a39063844e983eaea268f20b9d820fe91e30dc5ca09a19fe171f3198c7fe54e67d8f006a83969f9d0a4a9,  // 141
    452'hb86cab5f9b58e19578be7610b87ef2e10d18a33a471432787b80589647c6ff359e2257051bd92961cdbd7d3d928153c9ad3250f52b6a5bb5,  // 142
    452'hc8a670cc6c514ec54d26aaaf862ecd31e1d782f7bc240e5fdc72c1920e86e3bdfbf9c132c4ef4df164fe8da5b189c570f310875f2b9ffc,  // 143
    452'h20cd77058eec492d944a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 144
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffdf3288fa7113b6d26bb58da4085b309ca37163d548de30a4aad6113cc   // 145
  };
  karat_rom_page #(.Width(452), .Words(18), .AddressBits(6), .Contents(Constants2)) u_constants2 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[2])
  );
endmodule
