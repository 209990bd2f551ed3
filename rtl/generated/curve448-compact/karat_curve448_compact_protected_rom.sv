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
    56'h6c000000008fc1,  //   13  call keygen  +1
    56'h7c000000000000,  //   14  halt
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
    56'h6c00000000ba81,  //   29  call _sign  +1
    56'h7c000000000000,  //   30  halt
    // ed448_verify
    56'h740000000001c0,  //   31  report 7
    56'h6c000800010301,  //   32  call prepare  +1
    56'h6c0008000113c1,  //   33  call begin_hash  +1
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
    56'h6c0000000116c1,  //   71  call decide  +1
    56'h44021000000300,  //   72  f1 = logic f2, 12
    56'h6c0000000116c1,  //   73  call decide  +1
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
    56'h6c00000000ba81,  //  114  call _sign  +1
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
    56'h7c000000000000,  //  220  halt
    // abort
    56'h6c000000019001,  //  221  call clear_working_values  +1
    56'h74000000000140,  //  222  report 5
    56'h7c000000000000,  //  223  halt
    // zeroize
    56'h6c000000019001,  //  224  call clear_working_values  +1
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
    56'h6c00080000a1c1,  //  262  call scrub  +1
    56'h6c00080001b781,  //  263  call has_small_order  +1
    56'h44021000000300,  //  264  f1 = logic f2, 12
    56'h6c00080001b781,  //  265  call has_small_order  +1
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
    56'h2002080000001f,  //  294  r1 = multiply r1, r0  +31
    56'h11820800000680,  //  295  r1 = add r1, #1
    56'h2008080000001f,  //  296  r4 = multiply r1, r0  +31
    56'h6c00080001ba81,  //  297  call root_power  +1
    56'h08000100000000,  //  298  r0 = move r8
    56'h500000000053cd,  //  299  loaded = load ladder_u  +13
    56'h00000000000000,  //  300  nop
    56'h0a820000000000,  //  301  r1 = move loaded
    56'h11840800000700,  //  302  r2 = add r1, #156326
    56'h2004102000001f,  //  303  r2 = multiply r2, r1  +31
    56'h11841000000680,  //  304  r2 = add r2, #1
    56'h20021020000019,  //  305  r1 = multiply r2, r1  +25
    56'h28040000000017,  //  306  r2 = square r0  +23
    56'h2002102000001f,  //  307  r1 = multiply r2, r1  +31
    56'h11840800000680,  //  308  r2 = add r1, #1
    56'h25821000000680,  //  309  r1 = multiply_short r2, #1
    56'h15820800000690,  //  310  r1 = subtract r1, #1  +16
    56'h25820800000684,  //  311  r1 = multiply_short r1, #1  +4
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
    56'h2004102000001f,  //  328  r2 = multiply r2, r1  +31
    56'h11841000000680,  //  329  r2 = add r2, #1
    56'h20001020000019,  //  330  r0 = multiply r2, r1  +25
    56'h28020000000017,  //  331  r1 = square r0  +23
    56'h2000080000001f,  //  332  r0 = multiply r1, r0  +31
    56'h11820000000680,  //  333  r1 = add r0, #1
    56'h25800800000680,  //  334  r0 = multiply_short r1, #1
    56'h15800000000690,  //  335  r0 = subtract r0, #1  +16
    56'h25800000000684,  //  336  r0 = multiply_short r0, #1  +4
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
    56'h6c00080001c6c1,  //  357  call _multiple_of_order  +1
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
    56'h6c00080001c6c1,  //  368  call _multiple_of_order  +1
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
    56'h118a0000000680,  //  394  r5 = add r0, #1
    56'h100028a0000000,  //  395  r0 = add r5, r5
    56'h10000000000000,  //  396  r0 = add r0, r0
    56'h10000000000000,  //  397  r0 = add r0, r0
    56'h100000a0000000,  //  398  r0 = add r0, r5
    56'h10000000000000,  //  399  r0 = add r0, r0
    56'h100000a0000000,  //  400  r0 = add r0, r5
    56'h10000000000000,  //  401  r0 = add r0, r0
    56'h10000000000000,  //  402  r0 = add r0, r0
    56'h10000000000000,  //  403  r0 = add r0, r0
    56'h10000000000000,  //  404  r0 = add r0, r0
    56'h100000a0000000,  //  405  r0 = add r0, r5
    56'h10000000000000,  //  406  r0 = add r0, r0
    56'h10000000000000,  //  407  r0 = add r0, r0
    56'h100000a0000000,  //  408  r0 = add r0, r5
    56'h10000000000000,  //  409  r0 = add r0, r0
    56'h10000000000000,  //  410  r0 = add r0, r0
    56'h100000a0000000,  //  411  r0 = add r0, r5
    56'h10000000000000,  //  412  r0 = add r0, r0
    56'h10000000000000,  //  413  r0 = add r0, r0
    56'h10000000000000,  //  414  r0 = add r0, r0
    56'h100c00a0000000,  //  415  r6 = add r0, r5
    56'h500000000053cd,  //  416  loaded = load ladder_u  +13
    56'h0b000000000000,  //  417  r0 = move random
    56'h0a820000000000,  //  418  r1 = move loaded
    56'h241208a0000000,  //  419  r9 = multiply_short r1, r5
    56'h11800000000680,  //  420  r0 = add r0, #1
    56'h098e0000000601,  //  421  r7 = move #0  +1
    56'h0b020000000000,  //  422  r1 = move random
    56'h11820800000680,  //  423  r1 = add r1, #1
    56'h5802000000af83,  //  424  c1 = count 702  +3
    56'h0b040000000000,  //  425  r2 = move random
    56'h11841000000684,  //  426  r2 = add r2, #1  +4
    56'h0b060000000000,  //  427  r3 = move random
    56'h11861800000680,  //  428  r3 = add r3, #1
    56'h24140020000004,  //  429  r10 = multiply_short r0, r1  +4
    56'h0b000000000000,  //  430  r0 = move random
    56'h11800000000684,  //  431  r0 = add r0, #1  +4
    56'h0b020000000000,  //  432  r1 = move random
    56'h1182080000068a,  //  433  r1 = add r1, #1  +10
    56'h24145040000011,  //  434  r10 = multiply_short r10, r2  +17
    56'h24001800000016,  //  435  r0 = multiply_short r3, r0  +22
    56'h24000020000016,  //  436  r0 = multiply_short r0, r1  +22
    56'h2016480000001a,  //  437  r11 = multiply r9, r0  +26
    56'h241800a0000016,  //  438  r12 = multiply_short r0, r5  +22
    56'h800008000b28c2,  //  439  choice = start_shuffle c1, blinded, 3  +2
    56'h880008000b2882,  //  440  choice = flip_shuffle c1, blinded, 2  +2
    56'h100050e0400000,  //  441  ~r0 = add r10, r7
    56'h140450e0400001,  //  442  ~r2 = subtract r10, r7  +1
    56'h10025980400000,  //  443  ~r1 = add r11, r12
    56'h14065980400002,  //  444  ~r3 = subtract r11, r12  +2
    56'h201a180180001a,  //  445  r13 = multiply ~r3, ~r0  +26
    56'h20000841800019,  //  446  r0 = multiply ~r1, ~r2  +25
    56'h28040001800005   //  447  r2 = square ~r0  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h10026800000000,  //  448  r1 = add r13, r0
    56'h1400680000000a,  //  449  r0 = subtract r13, r0  +10
    56'h28061041800012,  //  450  r3 = square ~r2  +18
    56'h241a10a0000004,  //  451  r13 = multiply_short r2, r5  +4
    56'h1404106000000c,  //  452  r2 = subtract r2, r3  +12
    56'h240010c0000010,  //  453  r0 = multiply_short r2, r6  +16
    56'h28020000000005,  //  454  r1 = square r0  +5
    56'h1000680000000b,  //  455  r0 = add r13, r0  +11
    56'h28060820000012,  //  456  r3 = square r1  +18
    56'h2014686000001a,  //  457  r10 = multiply r13, r3  +26
    56'h2018482000001a,  //  458  r12 = multiply r9, r1  +26
    56'h200e100000001a,  //  459  r7 = multiply r2, r0  +26
    56'h241618a000000b,  //  460  r11 = multiply_short r3, r5  +11
    56'h60000820006dc1,  //  461  loop c1 to 439  +1
    56'h00000000000008,  //  462  nop  +8
    56'h800000000b2880,  //  463  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  464  r0 = move random
    56'h11840000000680,  //  465  r2 = add r0, #1
    56'h24005040400003,  //  466  ~r0 = multiply_short r10, r2  +3
    56'h0b000000000000,  //  467  r0 = move random
    56'h1194000000068c,  //  468  r10 = add r0, #1  +12
    56'h24025840400011,  //  469  ~r1 = multiply_short r11, r2  +17
    56'h24043840400011,  //  470  ~r2 = multiply_short r7, r2  +17
    56'h24066040400011,  //  471  ~r3 = multiply_short r12, r2  +17
    56'h240e0140800011,  //  472  r7 = multiply_short ~r0, r10  +17
    56'h24181140800004,  //  473  r12 = multiply_short ~r2, r10  +4
    56'h081600e000000c,  //  474  r11 = move r7  +12
    56'h24140940800004,  //  475  r10 = multiply_short ~r1, r10  +4
    56'h081a018000000c,  //  476  r13 = move r12  +12
    56'h241c1940800016,  //  477  r14 = multiply_short ~r3, r10  +22
    56'h6c00080001d5c1,  //  478  call times_cofactor  +1
    56'h081e0000000000,  //  479  r15 = move r0
    56'h08200020000000,  //  480  r16 = move r1
    56'h09a20000000600,  //  481  r17 = move #0
    56'h08080200000000,  //  482  r4 = move r16
    56'h6c00080001ba81,  //  483  call root_power  +1
    56'h28044100000000,  //  484  r2 = square r8
    56'h58020000000016,  //  485  c1 = count  +22
    56'h28041040000015,  //  486  r2 = square r2  +21
    56'h60000820007981,  //  487  loop c1 to 486  +1
    56'h20061200000000,  //  488  r3 = multiply r2, r16
    56'h500000000053cd,  //  489  loaded = load ladder_u  +13
    56'h00000000000000,  //  490  nop
    56'h0a84000000000a,  //  491  r2 = move loaded  +10
    56'h20083940000004,  //  492  r4 = multiply r7, r10  +4
    56'h08861a22000015,  //  493  r3 = move f1 ? r17 : r3  +21
    56'h201061c000001a,  //  494  r8 = multiply r12, r14  +26
    56'h202439c0000004,  //  495  r18 = multiply r7, r14  +4
    56'h10202100000000,  //  496  r16 = add r4, r8
    56'h14222100000014,  //  497  r17 = subtract r4, r8  +20
    56'h2026614000001f,  //  498  r19 = multiply r12, r10  +31
    56'h10289260000000,  //  499  r20 = add r18, r19
    56'h20088280000000,  //  500  r4 = multiply r16, r20
    56'h14209260000019,  //  501  r16 = subtract r18, r19  +25
    56'h2010210000001f,  //  502  r8 = multiply r4, r8  +31
    56'h25904000000790,  //  503  r8 = multiply_short r8, #312652  +16
    56'h28108200000005,  //  504  r8 = square r16  +5
    56'h10082100000011,  //  505  r4 = add r4, r8  +17
    56'h2010404000001f,  //  506  r8 = multiply r8, r2  +31
    56'h14104080000000,  //  507  r8 = subtract r8, r4
    56'h14084080000000,  //  508  r4 = subtract r8, r4
    56'h20042040000019,  //  509  r2 = multiply r4, r2  +25
    56'h28088a20000017,  //  510  r4 = square r17  +23
    56'h10041080000000   //  511  r2 = add r2, r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h25841000000691,  //  512  r2 = multiply_short r2, #1  +17
    56'h25843800000684,  //  513  r2 = multiply_short r7, #1  +4
    56'h15881000000740,  //  514  r4 = subtract r2, constant[29]
    56'h34040080000002,  //  515  f2 = test_negative r4  +2
    56'h08842044000000,  //  516  r2 = move f2 ? r2 : r4
    56'h38040040000007,  //  517  f2 = test_zero r2  +7
    56'h25846000000684,  //  518  r2 = multiply_short r12, #1  +4
    56'h15881000000740,  //  519  r4 = subtract r2, constant[29]
    56'h34060080000002,  //  520  f3 = test_negative r4  +2
    56'h08842046000000,  //  521  r2 = move f3 ? r2 : r4
    56'h38060040000007,  //  522  f3 = test_zero r2  +7
    56'h25845000000684,  //  523  r2 = multiply_short r10, #1  +4
    56'h15881000000740,  //  524  r4 = subtract r2, constant[29]
    56'h34080080000002,  //  525  f4 = test_negative r4  +2
    56'h08842048000000,  //  526  r2 = move f4 ? r2 : r4
    56'h38080040000002,  //  527  f4 = test_zero r2  +2
    56'h44061880000200,  //  528  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  529  f3 = logic f3, f3, 3
    56'h44041060000202,  //  530  f2 = logic f2, f3, 8  +2
    56'h25847000000684,  //  531  r2 = multiply_short r14, #1  +4
    56'h15881000000740,  //  532  r4 = subtract r2, constant[29]
    56'h34060080000002,  //  533  f3 = test_negative r4  +2
    56'h08842046000000,  //  534  r2 = move f3 ? r2 : r4
    56'h3806004000000c,  //  535  f3 = test_zero r2  +12
    56'h15881000000740,  //  536  r4 = subtract r2, constant[29]
    56'h34080080000000,  //  537  f4 = test_negative r4
    56'h258428000007c1,  //  538  r2 = multiply_short r5, #39081  +1
    56'h08842048000000,  //  539  r2 = move f4 ? r2 : r4
    56'h38080040000002,  //  540  f4 = test_zero r2  +2
    56'h44061880000200,  //  541  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  542  f3 = logic f3, f3, 3
    56'h44041060000200,  //  543  f2 = logic f2, f3, 8
    56'h500000000053cd,  //  544  loaded = load ladder_u  +13
    56'h140410c0000000,  //  545  r2 = subtract r2, r6
    56'h0a880000000000,  //  546  r4 = move loaded
    56'h240820a0000016,  //  547  r4 = multiply_short r4, r5  +22
    56'h14082120000000,  //  548  r4 = subtract r4, r9
    56'h25842000000691,  //  549  r2 = multiply_short r4, #1  +17
    56'h25841000000684,  //  550  r2 = multiply_short r2, #1  +4
    56'h15881000000740,  //  551  r4 = subtract r2, constant[29]
    56'h34060080000002,  //  552  f3 = test_negative r4  +2
    56'h08842046000000,  //  553  r2 = move f3 ? r2 : r4
    56'h3806004000000c,  //  554  f3 = test_zero r2  +12
    56'h15881000000740,  //  555  r4 = subtract r2, constant[29]
    56'h34080080000002,  //  556  f4 = test_negative r4  +2
    56'h08842048000000,  //  557  r2 = move f4 ? r2 : r4
    56'h38080040000002,  //  558  f4 = test_zero r2  +2
    56'h44061880000200,  //  559  f3 = logic f3, f4, 8
    56'h44041060000200,  //  560  f2 = logic f2, f3, 8
    56'h44041040000300,  //  561  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  562  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  563  report f2, 15
    56'h081600e0000000,  //  564  r11 = move r7
    56'h081a0180000000,  //  565  r13 = move r12
    56'h6c00080001d5c1,  //  566  call times_cofactor  +1
    56'h08000000000000,  //  567  r0 = move r0
    56'h08020020000000,  //  568  r1 = move r1
    56'h09840000000600,  //  569  r2 = move #0
    56'h08820842000000,  //  570  r1 = move f1 ? r2 : r1
    56'h080401e0000000,  //  571  r2 = move r15
    56'h08060060000000,  //  572  r3 = move r3
    56'h6c00080001da81,  //  573  call _release  +1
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
    56'h6c00100001e441,  //  580  call _expand  +1
    56'h6c00100001f181,  //  581  call _share_key  +1
    56'h58020000000800,  //  582  c1 = count 32
    56'h78000a00015d02,  //  583  factor = entropy c1  +2
    56'h5000000000678d,  //  584  loaded = load key0  +13
    56'h00000000000000,  //  585  nop
    56'h0ac00000000000,  //  586  r32 = move loaded
    56'h6c00080001fa41,  //  587  call bounded  +1
    56'h08060420000000,  //  588  r3 = move r33
    56'h6c00080001fc01,  //  589  call _multiple_of_order  +1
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
    56'h6c00080001fa41,  //  602  call bounded  +1
    56'h08060420000000,  //  603  r3 = move r33
    56'h6c00080001fc01,  //  604  call _multiple_of_order  +1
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
    56'h6c001000020981,  //  641  call _finish_multiple  +1
    56'h08000000000000,  //  642  r0 = move r0
    56'h08020020000000,  //  643  r1 = move r1
    56'h08040040000000,  //  644  r2 = move r2
    56'h6c001800026201,  //  645  call _release_key  +1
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
    56'h20020000000000,  //  728  r1 = multiply r0, r0
    56'h540000000062ce,  //  729  witness = store r0, 15  +14
    56'h00000000000000,  //  730  nop
    56'h54000000006683,  //  731  witness = store r0, 30  +3
    56'h540000000092ce,  //  732  wide = store r0  +14
    56'h50000000005f00,  //  733  loaded = load witness
    56'h5400000000968d,  //  734  wide = store r0, 15  +13
    56'h5400000000a74e,  //  735  folded = store r0  +14
    56'h24020000000000,  //  736  r1 = multiply_short r0, r0
    56'h5400000000ab0e,  //  737  folded = store r0, 15  +14
    56'h00000000000000,  //  738  nop
    56'h5400000000aec0,  //  739  folded = store r0, 30
    56'h5400000000b80e,  //  740  factors = store r0  +14
    56'h28020000000000,  //  741  r1 = square r0
    56'h5400000000bbcc,  //  742  factors = store r0, 15  +12
    56'h00000000000009,  //  743  nop  +9
    56'h09820000000620,  //  744  r1 = move #0  +32
    56'h70000800000001,  //  745  return  +1
    // _sign
    56'h6c000800010301,  //  746  call prepare  +1
    56'h6c001000026f81,  //  747  call _hash_nonce  +1
    56'h6c000800027bc1,  //  748  call _draw_mask  +1
    56'h6c000800028081,  //  749  call _masked_residue  +1
    56'h09800000000800,  //  750  r0 = move constant[32]
    56'h14000440000000,  //  751  r0 = subtract r0, r34
    56'h5400000000758d,  //  752  nonce0 = store r0  +13
    56'h00000000000001,  //  753  nop  +1
    56'h6c000800028081,  //  754  call _masked_residue  +1
    56'h09800000000800,  //  755  r0 = move constant[32]
    56'h14000440000000,  //  756  r0 = subtract r0, r34
    56'h5000000000758d,  //  757  loaded = load nonce0  +13
    56'h00000000000000,  //  758  nop
    56'h16800000000000,  //  759  r0 = subtract r0, loaded
    56'h38020000000002,  //  760  f1 = test_zero r0  +2
    56'h44020820000300,  //  761  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  762  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  763  report f1, 15
    56'h6c00080000a1c1,  //  764  call scrub  +1
    56'h58020000001f00,  //  765  c1 = count 124
    56'h78000b4001e402,  //  766  masked = add_shares c1  +2
    56'h6c000800028081   //  767  call _masked_residue  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h540004400080cd,  //  768  nonce1 = store r34  +13
    56'h00000000000001,  //  769  nop  +1
    56'h6c000800028081,  //  770  call _masked_residue  +1
    56'h08000440000000,  //  771  r0 = move r34
    56'h500000000080cd,  //  772  loaded = load nonce1  +13
    56'h00000000000000,  //  773  nop
    56'h16800000000000,  //  774  r0 = subtract r0, loaded
    56'h38020000000002,  //  775  f1 = test_zero r0  +2
    56'h44020820000300,  //  776  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  777  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  778  report f1, 15
    56'h6c00080000a1c1,  //  779  call scrub  +1
    56'h58020000000800,  //  780  c1 = count 32
    56'h78000a00015d02,  //  781  factor = entropy c1  +2
    56'h5000000000758d,  //  782  loaded = load nonce0  +13
    56'h00000000000000,  //  783  nop
    56'h0ac00000000000,  //  784  r32 = move loaded
    56'h6c00080001fa41,  //  785  call bounded  +1
    56'h08060420000000,  //  786  r3 = move r33
    56'h6c00080001fc01,  //  787  call _multiple_of_order  +1
    56'h5000000000594d,  //  788  loaded = load blinded  +13
    56'h00000000000000,  //  789  nop
    56'h0a800000000000,  //  790  r0 = move loaded
    56'h54000000005f0d,  //  791  witness = store r0  +13
    56'h50000000005cc8,  //  792  loaded = load blinded, 14  +8
    56'h00000000000000,  //  793  nop
    56'h0a800000000000,  //  794  r0 = move loaded
    56'h54000000006288,  //  795  witness = store r0, 14  +8
    56'h00000000000001,  //  796  nop  +1
    56'h5000000000758d,  //  797  loaded = load nonce0  +13
    56'h00000000000000,  //  798  nop
    56'h0ac00000000000,  //  799  r32 = move loaded
    56'h6c00080001fa41,  //  800  call bounded  +1
    56'h08060420000000,  //  801  r3 = move r33
    56'h6c00080001fc01,  //  802  call _multiple_of_order  +1
    56'h5000000000594d,  //  803  loaded = load blinded  +13
    56'h00000000000000,  //  804  nop
    56'h0a800000000000,  //  805  r0 = move loaded
    56'h50000000005f0d,  //  806  loaded = load witness  +13
    56'h00000000000000,  //  807  nop
    56'h16800000000000,  //  808  r0 = subtract r0, loaded
    56'h38020000000002,  //  809  f1 = test_zero r0  +2
    56'h44020820000300,  //  810  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  811  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  812  report f1, 15
    56'h50000000005cc8,  //  813  loaded = load blinded, 14  +8
    56'h00000000000000,  //  814  nop
    56'h0a800000000000,  //  815  r0 = move loaded
    56'h50000000006288,  //  816  loaded = load witness, 14  +8
    56'h00000000000000,  //  817  nop
    56'h16800000000000,  //  818  r0 = subtract r0, loaded
    56'h38020000000002,  //  819  f1 = test_zero r0  +2
    56'h44020820000300,  //  820  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  821  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  822  report f1, 15
    56'h6c00080000a1c1,  //  823  call scrub  +1
    56'h500000000080cd,  //  824  loaded = load nonce1  +13
    56'h00000000000000,  //  825  nop
    56'h0a800000000000,  //  826  r0 = move loaded
    56'h54000000006e8d,  //  827  addend = store r0  +13
    56'h00000000000001,  //  828  nop  +1
    56'h500000000080cd,  //  829  loaded = load nonce1  +13
    56'h00000000000000,  //  830  nop
    56'h0a800000000000   //  831  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h50000000006e8d,  //  832  loaded = load addend  +13
    56'h00000000000000,  //  833  nop
    56'h16800000000000,  //  834  r0 = subtract r0, loaded
    56'h38020000000002,  //  835  f1 = test_zero r0  +2
    56'h44020820000300,  //  836  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  837  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  838  report f1, 15
    56'h6c001000020981,  //  839  call _finish_multiple  +1
    56'h08000000000000,  //  840  r0 = move r0
    56'h08020020000000,  //  841  r1 = move r1
    56'h08040040000000,  //  842  r2 = move r2
    56'h6c0010000291c1,  //  843  call _publish  +1
    56'h6c00100002aac1,  //  844  call _hash_challenge  +1
    56'h6c000800027bc1,  //  845  call _draw_mask  +1
    56'h6c000800028081,  //  846  call _masked_residue  +1
    56'h09800000000800,  //  847  r0 = move constant[32]
    56'h14000440000000,  //  848  r0 = subtract r0, r34
    56'h5400000000844d,  //  849  challenge0 = store r0  +13
    56'h00000000000001,  //  850  nop  +1
    56'h6c000800028081,  //  851  call _masked_residue  +1
    56'h09800000000800,  //  852  r0 = move constant[32]
    56'h14000440000000,  //  853  r0 = subtract r0, r34
    56'h5000000000844d,  //  854  loaded = load challenge0  +13
    56'h00000000000000,  //  855  nop
    56'h16800000000000,  //  856  r0 = subtract r0, loaded
    56'h38020000000002,  //  857  f1 = test_zero r0  +2
    56'h44020820000300,  //  858  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  859  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  860  report f1, 15
    56'h6c00080000a1c1,  //  861  call scrub  +1
    56'h58020000001f00,  //  862  c1 = count 124
    56'h78000b4001e402,  //  863  masked = add_shares c1  +2
    56'h6c000800028081,  //  864  call _masked_residue  +1
    56'h540004400087cd,  //  865  challenge1 = store r34  +13
    56'h00000000000001,  //  866  nop  +1
    56'h6c000800028081,  //  867  call _masked_residue  +1
    56'h08000440000000,  //  868  r0 = move r34
    56'h500000000087cd,  //  869  loaded = load challenge1  +13
    56'h00000000000000,  //  870  nop
    56'h16800000000000,  //  871  r0 = subtract r0, loaded
    56'h38020000000002,  //  872  f1 = test_zero r0  +2
    56'h44020820000300,  //  873  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  874  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  875  report f1, 15
    56'h6c00080000a1c1,  //  876  call scrub  +1
    56'h6c00100001f181,  //  877  call _share_key  +1
    56'h5000000000844d,  //  878  loaded = load challenge0  +13
    56'h00000000000000,  //  879  nop
    56'h0a840000000000,  //  880  r2 = move loaded
    56'h5000000000678d,  //  881  loaded = load key0  +13
    56'h00000000000000,  //  882  nop
    56'h0a860000000000,  //  883  r3 = move loaded
    56'h5000000000758d,  //  884  loaded = load nonce0  +13
    56'h00000000000000,  //  885  nop
    56'h0ac00000000000,  //  886  r32 = move loaded
    56'h6c00080001fa41,  //  887  call bounded  +1
    56'h08100420000000,  //  888  r8 = move r33
    56'h08080040000000,  //  889  r4 = move r2
    56'h08060060000000,  //  890  r3 = move r3
    56'h6c00100002c141,  //  891  call multiply_add  +1
    56'h54000040008b4d,  //  892  sum0 = store r2  +13
    56'h00000000000001,  //  893  nop  +1
    56'h5000000000844d,  //  894  loaded = load challenge0  +13
    56'h00000000000000   //  895  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h0a8a0000000000,  //  896  r5 = move loaded
    56'h5000000000678d,  //  897  loaded = load key0  +13
    56'h00000000000000,  //  898  nop
    56'h0a8c0000000000,  //  899  r6 = move loaded
    56'h5000000000758d,  //  900  loaded = load nonce0  +13
    56'h00000000000000,  //  901  nop
    56'h0ac00000000000,  //  902  r32 = move loaded
    56'h6c00080001fa41,  //  903  call bounded  +1
    56'h08100420000000,  //  904  r8 = move r33
    56'h080800a0000000,  //  905  r4 = move r5
    56'h080600c0000000,  //  906  r3 = move r6
    56'h6c00100002c141,  //  907  call multiply_add  +1
    56'h08000040000000,  //  908  r0 = move r2
    56'h50000000008b4d,  //  909  loaded = load sum0  +13
    56'h00000000000000,  //  910  nop
    56'h16800000000000,  //  911  r0 = subtract r0, loaded
    56'h38020000000002,  //  912  f1 = test_zero r0  +2
    56'h44020820000300,  //  913  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  914  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  915  report f1, 15
    56'h6c00080000a1c1,  //  916  call scrub  +1
    56'h5000000000844d,  //  917  loaded = load challenge0  +13
    56'h00000000000000,  //  918  nop
    56'h0a8a0000000000,  //  919  r5 = move loaded
    56'h50000000006b0d,  //  920  loaded = load key1  +13
    56'h00000000000000,  //  921  nop
    56'h0a8c0000000000,  //  922  r6 = move loaded
    56'h50000000008b4d,  //  923  loaded = load sum0  +13
    56'h00000000000000,  //  924  nop
    56'h0ac00000000000,  //  925  r32 = move loaded
    56'h6c00080001fa41,  //  926  call bounded  +1
    56'h08100420000000,  //  927  r8 = move r33
    56'h080800a0000000,  //  928  r4 = move r5
    56'h080600c0000000,  //  929  r3 = move r6
    56'h6c00100002c141,  //  930  call multiply_add  +1
    56'h54000040008ecd,  //  931  sum1 = store r2  +13
    56'h00000000000001,  //  932  nop  +1
    56'h5000000000844d,  //  933  loaded = load challenge0  +13
    56'h00000000000000,  //  934  nop
    56'h0a8a0000000000,  //  935  r5 = move loaded
    56'h50000000006b0d,  //  936  loaded = load key1  +13
    56'h00000000000000,  //  937  nop
    56'h0a8c0000000000,  //  938  r6 = move loaded
    56'h50000000008b4d,  //  939  loaded = load sum0  +13
    56'h00000000000000,  //  940  nop
    56'h0ac00000000000,  //  941  r32 = move loaded
    56'h6c00080001fa41,  //  942  call bounded  +1
    56'h08100420000000,  //  943  r8 = move r33
    56'h080800a0000000,  //  944  r4 = move r5
    56'h080600c0000000,  //  945  r3 = move r6
    56'h6c00100002c141,  //  946  call multiply_add  +1
    56'h08000040000000,  //  947  r0 = move r2
    56'h50000000008ecd,  //  948  loaded = load sum1  +13
    56'h00000000000000,  //  949  nop
    56'h16800000000000,  //  950  r0 = subtract r0, loaded
    56'h38020000000002,  //  951  f1 = test_zero r0  +2
    56'h44020820000300,  //  952  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  953  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  954  report f1, 15
    56'h6c00080000a1c1,  //  955  call scrub  +1
    56'h500000000087cd,  //  956  loaded = load challenge1  +13
    56'h00000000000000,  //  957  nop
    56'h0a8a0000000000,  //  958  r5 = move loaded
    56'h5000000000678d   //  959  loaded = load key0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h00000000000000,  //  960  nop
    56'h0a8c0000000000,  //  961  r6 = move loaded
    56'h50000000008ecd,  //  962  loaded = load sum1  +13
    56'h00000000000000,  //  963  nop
    56'h0ac00000000000,  //  964  r32 = move loaded
    56'h6c00080001fa41,  //  965  call bounded  +1
    56'h08100420000000,  //  966  r8 = move r33
    56'h080800a0000000,  //  967  r4 = move r5
    56'h080600c0000000,  //  968  r3 = move r6
    56'h6c00100002c141,  //  969  call multiply_add  +1
    56'h54000040008b4d,  //  970  sum0 = store r2  +13
    56'h00000000000001,  //  971  nop  +1
    56'h500000000087cd,  //  972  loaded = load challenge1  +13
    56'h00000000000000,  //  973  nop
    56'h0a8a0000000000,  //  974  r5 = move loaded
    56'h5000000000678d,  //  975  loaded = load key0  +13
    56'h00000000000000,  //  976  nop
    56'h0a8c0000000000,  //  977  r6 = move loaded
    56'h50000000008ecd,  //  978  loaded = load sum1  +13
    56'h00000000000000,  //  979  nop
    56'h0ac00000000000,  //  980  r32 = move loaded
    56'h6c00080001fa41,  //  981  call bounded  +1
    56'h08100420000000,  //  982  r8 = move r33
    56'h080800a0000000,  //  983  r4 = move r5
    56'h080600c0000000,  //  984  r3 = move r6
    56'h6c00100002c141,  //  985  call multiply_add  +1
    56'h08000040000000,  //  986  r0 = move r2
    56'h50000000008b4d,  //  987  loaded = load sum0  +13
    56'h00000000000000,  //  988  nop
    56'h16800000000000,  //  989  r0 = subtract r0, loaded
    56'h38020000000002,  //  990  f1 = test_zero r0  +2
    56'h44020820000300,  //  991  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  992  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  993  report f1, 15
    56'h6c00080000a1c1,  //  994  call scrub  +1
    56'h500000000087cd,  //  995  loaded = load challenge1  +13
    56'h00000000000000,  //  996  nop
    56'h0a8a0000000000,  //  997  r5 = move loaded
    56'h50000000006b0d,  //  998  loaded = load key1  +13
    56'h00000000000000,  //  999  nop
    56'h0a8c0000000000,  // 1000  r6 = move loaded
    56'h50000000008b4d,  // 1001  loaded = load sum0  +13
    56'h00000000000000,  // 1002  nop
    56'h0ac00000000000,  // 1003  r32 = move loaded
    56'h6c00080001fa41,  // 1004  call bounded  +1
    56'h08100420000000,  // 1005  r8 = move r33
    56'h080800a0000000,  // 1006  r4 = move r5
    56'h080600c0000000,  // 1007  r3 = move r6
    56'h6c00100002c141,  // 1008  call multiply_add  +1
    56'h54000040008ecd,  // 1009  sum1 = store r2  +13
    56'h00000000000001,  // 1010  nop  +1
    56'h500000000087cd,  // 1011  loaded = load challenge1  +13
    56'h00000000000000,  // 1012  nop
    56'h0a8a0000000000,  // 1013  r5 = move loaded
    56'h50000000006b0d,  // 1014  loaded = load key1  +13
    56'h00000000000000,  // 1015  nop
    56'h0a8c0000000000,  // 1016  r6 = move loaded
    56'h50000000008b4d,  // 1017  loaded = load sum0  +13
    56'h00000000000000,  // 1018  nop
    56'h0ac00000000000,  // 1019  r32 = move loaded
    56'h6c00080001fa41,  // 1020  call bounded  +1
    56'h08100420000000,  // 1021  r8 = move r33
    56'h080800a0000000,  // 1022  r4 = move r5
    56'h080600c0000000   // 1023  r3 = move r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h6c00100002c141,  // 1024  call multiply_add  +1
    56'h08000040000000,  // 1025  r0 = move r2
    56'h50000000008ecd,  // 1026  loaded = load sum1  +13
    56'h00000000000000,  // 1027  nop
    56'h16800000000000,  // 1028  r0 = subtract r0, loaded
    56'h38020000000002,  // 1029  f1 = test_zero r0  +2
    56'h44020820000300,  // 1030  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1031  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1032  report f1, 15
    56'h6c00080000a1c1,  // 1033  call scrub  +1
    56'h6c00100002d6c1,  // 1034  call _release_signature  +1
    56'h70000000000001,  // 1035  return  +1
    // prepare
    56'h50000000001b80,  // 1036  loaded = load operand3
    56'h09800000000840,  // 1037  r0 = move #255
    56'h16800000000000,  // 1038  r0 = subtract r0, loaded
    56'h34020000000000,  // 1039  f1 = test_negative r0
    56'h50000000001bc0,  // 1040  loaded = load operand3, 1
    56'h09800000000680,  // 1041  r0 = move #1
    56'h16800000000000,  // 1042  r0 = subtract r0, loaded
    56'h34040000000002,  // 1043  f2 = test_negative r0  +2
    56'h44020840000380,  // 1044  f1 = logic f1, f2, 14
    56'h50000000001b80,  // 1045  loaded = load operand3
    56'h09800000000840,  // 1046  r0 = move #255
    56'h16800000000000,  // 1047  r0 = subtract r0, loaded
    56'h34040000000000,  // 1048  f2 = test_negative r0
    56'h50000000001bc0,  // 1049  loaded = load operand3, 1
    56'h09800000000680,  // 1050  r0 = move #1
    56'h16800000000000,  // 1051  r0 = subtract r0, loaded
    56'h34060000000002,  // 1052  f3 = test_negative r0  +2
    56'h44041060000380,  // 1053  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1054  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1055  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1056  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1057  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1058  report f2, 15
    56'h68000002010981,  // 1059  skip to 1062 unless f1  +1
    56'h74000000000200,  // 1060  report 8
    56'h7c000000000000,  // 1061  halt
    56'h09800000000880,  // 1062  r0 = move constant[34]
    56'h54000000009241,  // 1063  label = store r0  +1
    56'h00000000000001,  // 1064  nop  +1
    56'h09800000000880,  // 1065  r0 = move constant[34]
    56'h50000000009241,  // 1066  loaded = load label  +1
    56'h00000000000000,  // 1067  nop
    56'h16800000000000,  // 1068  r0 = subtract r0, loaded
    56'h38020000000002,  // 1069  f1 = test_zero r0  +2
    56'h44020820000300,  // 1070  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1071  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1072  report f1, 15
    56'h40020000037802,  // 1073  f1 = test_bit operand3, 32  +2
    56'h68000002011381,  // 1074  skip to 1102 unless f1  +1
    56'h78000100000002,  // 1075  clear_hash  +2
    56'h78000000000002,  // 1076  receive  +2
    56'h50000000000000,  // 1077  loaded = load chunk_length
    56'h09800000000640,  // 1078  r0 = move #256
    56'h16800000000000,  // 1079  r0 = subtract r0, loaded
    56'h34020000000002,  // 1080  f1 = test_negative r0  +2
    56'h50000000000000,  // 1081  loaded = load chunk_length
    56'h09800000000640,  // 1082  r0 = move #256
    56'h16800000000000,  // 1083  r0 = subtract r0, loaded
    56'h34040000000002,  // 1084  f2 = test_negative r0  +2
    56'h44040840000180,  // 1085  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1086  f2 = logic f2, f2, 3
    56'h44041040000300   // 1087  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h440410400000c0,  // 1088  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1089  report f2, 15
    56'h68000002011141,  // 1090  skip to 1093 unless f1  +1
    56'h74000000000200,  // 1091  report 8
    56'h7c000000000000,  // 1092  halt
    56'h40020000000200,  // 1093  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1094  loaded = load chunk_length
    56'h00000000000000,  // 1095  nop
    56'h440208200000c0,  // 1096  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1097  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 1098  absorb c1, chunk0  +2
    56'h68000002010d01,  // 1099  skip to 1076 unless f1  +1
    56'h58020000001000,  // 1100  c1 = count 64
    56'h7800094000cf02,  // 1101  prehash = squeeze c1  +2
    56'h70000800000001,  // 1102  return  +1
    // begin_hash
    56'h78000100000002,  // 1103  clear_hash  +2
    56'h58020000000200,  // 1104  c1 = count 8
    56'h78000920024902,  // 1105  absorb c1, label  +2
    56'h58020000000040,  // 1106  c1 = count 1
    56'h78000920006f02,  // 1107  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1108  c1 = count 1
    56'h78000920006e02,  // 1109  absorb c1, operand3  +2
    56'h50000000001b80,  // 1110  loaded = load operand3
    56'h00000000000000,  // 1111  nop
    56'h5e820000003fc2,  // 1112  c1 = count_from loaded, 255  +2
    56'h78000920007002,  // 1113  absorb c1, operand4  +2
    56'h70000800000001,  // 1114  return  +1
    // decide
    56'h500000000037cd,  // 1115  loaded = load digest  +13
    56'h00000000000000,  // 1116  nop
    56'h0a800000000000,  // 1117  r0 = move loaded
    56'h540000000092cd,  // 1118  wide = store r0  +13
    56'h50000000003b4d,  // 1119  loaded = load digest, 14  +13
    56'h00000000000000,  // 1120  nop
    56'h0a800000000000,  // 1121  r0 = move loaded
    56'h5400000000964d,  // 1122  wide = store r0, 14  +13
    56'h50000000003ec0,  // 1123  loaded = load digest, 28
    56'h00000000000000,  // 1124  nop
    56'h0a800000000000,  // 1125  r0 = move loaded
    56'h540000000099c0,  // 1126  wide = store r0, 28
    56'h00000000000001,  // 1127  nop  +1
    56'h6c00080002e601,  // 1128  call reduce_wide  +1
    56'h08000000000000,  // 1129  r0 = move r0
    56'h500000000017cd,  // 1130  loaded = load operand2  +13
    56'h00000000000000,  // 1131  nop
    56'h0a820000000000,  // 1132  r1 = move loaded
    56'h15840800000800,  // 1133  r2 = subtract r1, constant[32]
    56'h34040040000000,  // 1134  f2 = test_negative r2
    56'h50000000001b40,  // 1135  loaded = load operand2, 14
    56'h00000000000000,  // 1136  nop
    56'h0a840000000000,  // 1137  r2 = move loaded
    56'h38060040000002,  // 1138  f3 = test_zero r2  +2
    56'h44041060000200,  // 1139  f2 = logic f2, f3, 8
    56'h440410400000c0,  // 1140  f2 = logic f2, f2, 3
    56'h68000004011e01,  // 1141  skip to 1144 unless f2  +1
    56'h740000000001c0,  // 1142  report 7
    56'h7c000000000000,  // 1143  halt
    56'h5000000000104d,  // 1144  loaded = load operand0  +13
    56'h400a00000279c0,  // 1145  f5 = test_bit operand0, 455
    56'h0a840000000000,  // 1146  r2 = move loaded
    56'h500000000013c0,  // 1147  loaded = load operand0, 14
    56'h15861000000740,  // 1148  r3 = subtract r2, constant[29]
    56'h0a880000000000,  // 1149  r4 = move loaded
    56'h158a20000008c0,  // 1150  r5 = subtract r4, #128
    56'h340400a0000000   // 1151  f2 = test_negative r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h34080060000000,  // 1152  f4 = test_negative r3
    56'h4004000002f1c0,  // 1153  f2 = test_bit operand1, 455
    56'h38862884000000,  // 1154  f3 = test_zero f2 ? r4 : r5
    56'h280e1040000000,  // 1155  r7 = square r2
    56'h09860000000680,  // 1156  r3 = move #1
    56'h44082060000200,  // 1157  f4 = logic f4, f3, 8
    56'h5000000000140d,  // 1158  loaded = load operand1  +13
    56'h00000000000000,  // 1159  nop
    56'h0ac00000000000,  // 1160  r32 = move loaded
    56'h50000000001780,  // 1161  loaded = load operand1, 14
    56'h15890000000740,  // 1162  r4 = subtract r32, constant[29]
    56'h0a8a0000000000,  // 1163  r5 = move loaded
    56'h158c28000008c0,  // 1164  r6 = subtract r5, #128
    56'h340600c0000000,  // 1165  f3 = test_negative r6
    56'h340c0080000000,  // 1166  f6 = test_negative r4
    56'h280b0400000000,  // 1167  r5 = square r32
    56'h388630a6000000,  // 1168  f3 = test_zero f3 ? r5 : r6
    56'h140618e0000000,  // 1169  r3 = subtract r3, r7
    56'h09880000000680,  // 1170  r4 = move #1
    56'h4406306000020e,  // 1171  f3 = logic f6, f3, 8  +14
    56'h258a38000007c4,  // 1172  r5 = multiply_short r7, #39081  +4
    56'h140820a000000c,  // 1173  r4 = subtract r4, r5  +12
    56'h258c28000007c4,  // 1174  r6 = multiply_short r5, #39081  +4
    56'h118a2800000680,  // 1175  r5 = add r5, #1
    56'h5802000000004b,  // 1176  c1 = count 1  +11
    56'h200e18a0000004,  // 1177  r7 = multiply r3, r5  +4
    56'h118c3000000695,  // 1178  r6 = add r6, #1  +21
    56'h201020c0000019,  // 1179  r8 = multiply r4, r6  +25
    56'h281238e0000011,  // 1180  r9 = square r7  +17
    56'h28124100000012,  // 1181  r9 = square r8  +18
    56'h201248e000001a,  // 1182  r9 = multiply r9, r7  +26
    56'h20124900000019,  // 1183  r9 = multiply r9, r8  +25
    56'h28124920000011,  // 1184  r9 = square r9  +17
    56'h28124920000012,  // 1185  r9 = square r9  +18
    56'h201248e000001a,  // 1186  r9 = multiply r9, r7  +26
    56'h20144900000019,  // 1187  r10 = multiply r9, r8  +25
    56'h28164920000011,  // 1188  r11 = square r9  +17
    56'h28185140000017,  // 1189  r12 = square r10  +23
    56'h28165960000011,  // 1190  r11 = square r11  +17
    56'h2818618000000f,  // 1191  r12 = square r12  +15
    56'h60000820012981,  // 1192  loop c1 to 1190  +1
    56'h00000000000005,  // 1193  nop  +5
    56'h20165920000000,  // 1194  r11 = multiply r11, r9
    56'h58020000000059,  // 1195  c1 = count 1  +25
    56'h20166140000019,  // 1196  r11 = multiply r12, r10  +25
    56'h28165960000011,  // 1197  r11 = square r11  +17
    56'h28185960000017,  // 1198  r12 = square r11  +23
    56'h28165960000011,  // 1199  r11 = square r11  +17
    56'h2818618000000f,  // 1200  r12 = square r12  +15
    56'h60000820012bc1,  // 1201  loop c1 to 1199  +1
    56'h00000000000005,  // 1202  nop  +5
    56'h20125920000000,  // 1203  r9 = multiply r11, r9
    56'h580200000001d9,  // 1204  c1 = count 7  +25
    56'h20146140000019,  // 1205  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1206  r11 = square r9  +17
    56'h28185140000017,  // 1207  r12 = square r10  +23
    56'h28165960000011,  // 1208  r11 = square r11  +17
    56'h2818618000000f,  // 1209  r12 = square r12  +15
    56'h60000820012e01,  // 1210  loop c1 to 1208  +1
    56'h00000000000005,  // 1211  nop  +5
    56'h20125920000000,  // 1212  r9 = multiply r11, r9
    56'h58020000000419,  // 1213  c1 = count 16  +25
    56'h20146140000019,  // 1214  r10 = multiply r12, r10  +25
    56'h28164920000011   // 1215  r11 = square r9  +17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h28165140000012,  // 1216  r11 = square r10  +18
    56'h201658e000001a,  // 1217  r11 = multiply r11, r7  +26
    56'h20165900000019,  // 1218  r11 = multiply r11, r8  +25
    56'h28165960000011,  // 1219  r11 = square r11  +17
    56'h28185960000017,  // 1220  r12 = square r11  +23
    56'h28165960000011,  // 1221  r11 = square r11  +17
    56'h2818618000000f,  // 1222  r12 = square r12  +15
    56'h60000820013141,  // 1223  loop c1 to 1221  +1
    56'h00000000000005,  // 1224  nop  +5
    56'h20125920000000,  // 1225  r9 = multiply r11, r9
    56'h580200000008d9,  // 1226  c1 = count 35  +25
    56'h20146140000019,  // 1227  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1228  r11 = square r9  +17
    56'h28185140000017,  // 1229  r12 = square r10  +23
    56'h28165960000011,  // 1230  r11 = square r11  +17
    56'h2818618000000f,  // 1231  r12 = square r12  +15
    56'h60000820013381,  // 1232  loop c1 to 1230  +1
    56'h00000000000005,  // 1233  nop  +5
    56'h20165920000000,  // 1234  r11 = multiply r11, r9
    56'h580200000008d9,  // 1235  c1 = count 35  +25
    56'h20166140000019,  // 1236  r11 = multiply r12, r10  +25
    56'h28165960000011,  // 1237  r11 = square r11  +17
    56'h28185960000017,  // 1238  r12 = square r11  +23
    56'h28165960000011,  // 1239  r11 = square r11  +17
    56'h2818618000000f,  // 1240  r12 = square r12  +15
    56'h600008200135c1,  // 1241  loop c1 to 1239  +1
    56'h00000000000005,  // 1242  nop  +5
    56'h20125920000000,  // 1243  r9 = multiply r11, r9
    56'h58020000001b59,  // 1244  c1 = count 109  +25
    56'h20146140000019,  // 1245  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1246  r11 = square r9  +17
    56'h28185140000017,  // 1247  r12 = square r10  +23
    56'h28165960000011,  // 1248  r11 = square r11  +17
    56'h2818618000000f,  // 1249  r12 = square r12  +15
    56'h60000820013801,  // 1250  loop c1 to 1248  +1
    56'h00000000000005,  // 1251  nop  +5
    56'h20125920000000,  // 1252  r9 = multiply r11, r9
    56'h58020000003759,  // 1253  c1 = count 221  +25
    56'h20146140000019,  // 1254  r10 = multiply r12, r10  +25
    56'h28164920000011,  // 1255  r11 = square r9  +17
    56'h280e5140000012,  // 1256  r7 = square r10  +18
    56'h200e58e000001a,  // 1257  r7 = multiply r11, r7  +26
    56'h200e3900000019,  // 1258  r7 = multiply r7, r8  +25
    56'h280e38e0000011,  // 1259  r7 = square r7  +17
    56'h281038e0000017,  // 1260  r8 = square r7  +23
    56'h280e38e0000011,  // 1261  r7 = square r7  +17
    56'h2810410000000f,  // 1262  r8 = square r8  +15
    56'h60000820013b41,  // 1263  loop c1 to 1261  +1
    56'h00000000000005,  // 1264  nop  +5
    56'h200e392000001a,  // 1265  r7 = multiply r7, r9  +26
    56'h200e414000001a,  // 1266  r7 = multiply r8, r10  +26
    56'h201018e000001f,  // 1267  r8 = multiply r3, r7  +31
    56'h15924000000740,  // 1268  r9 = subtract r8, constant[29]
    56'h340c0120000002,  // 1269  f6 = test_negative r9  +2
    56'h0890490c000000,  // 1270  r8 = move f6 ? r8 : r9
    56'h15924000000740,  // 1271  r9 = subtract r8, constant[29]
    56'h340c0120000000,  // 1272  f6 = test_negative r9
    56'h28124100000000,  // 1273  r9 = square r8
    56'h0c140100000000,  // 1274  r10 = negate r8
    56'h0892490c000000,  // 1275  r9 = move f6 ? r8 : r9
    56'h3c0c0120000000,  // 1276  f6 = test_odd r9
    56'h380e0120000001,  // 1277  f7 = test_zero r9  +1
    56'h440c30a0000180,  // 1278  f6 = logic f6, f5, 6
    56'h0890414c000000   // 1279  r8 = move f6 ? r10 : r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h440a38a0000200,  // 1280  f5 = logic f7, f5, 8
    56'h440a28a00000ce,  // 1281  f5 = logic f5, f5, 3  +14
    56'h200a48a000001f,  // 1282  r5 = multiply r9, r5  +31
    56'h14062860000000,  // 1283  r3 = subtract r5, r3
    56'h25861800000691,  // 1284  r3 = multiply_short r3, #1  +17
    56'h200620e0000004,  // 1285  r3 = multiply r4, r7  +4
    56'h158a1800000740,  // 1286  r5 = subtract r3, constant[29]
    56'h340c00a0000002,  // 1287  f6 = test_negative r5  +2
    56'h0886286c000000,  // 1288  r3 = move f6 ? r3 : r5
    56'h380c0060000002,  // 1289  f6 = test_zero r3  +2
    56'h440820c0000200,  // 1290  f4 = logic f4, f6, 8
    56'h440820a0000211,  // 1291  f4 = logic f4, f5, 8  +17
    56'h158a1800000740,  // 1292  r5 = subtract r3, constant[29]
    56'h340a00a0000002,  // 1293  f5 = test_negative r5  +2
    56'h0886286a000000,  // 1294  r3 = move f5 ? r3 : r5
    56'h158a1800000740,  // 1295  r5 = subtract r3, constant[29]
    56'h340a00a0000000,  // 1296  f5 = test_negative r5
    56'h28061860000000,  // 1297  r3 = square r3
    56'h0c0e0060000000,  // 1298  r7 = negate r3
    56'h088a286a000000,  // 1299  r5 = move f5 ? r3 : r5
    56'h3c0a00a0000000,  // 1300  f5 = test_odd r5
    56'h380c00a0000001,  // 1301  f6 = test_zero r5  +1
    56'h440a2840000180,  // 1302  f5 = logic f5, f2, 6
    56'h08ce18ea000000,  // 1303  r39 = move f5 ? r7 : r3
    56'h44043040000200,  // 1304  f2 = logic f6, f2, 8
    56'h440410400000ce,  // 1305  f2 = logic f2, f2, 3  +14
    56'h200618c000001f,  // 1306  r3 = multiply r3, r6  +31
    56'h14061880000000,  // 1307  r3 = subtract r3, r4
    56'h25861800000696,  // 1308  r3 = multiply_short r3, #1  +22
    56'h15881800000740,  // 1309  r4 = subtract r3, constant[29]
    56'h340a0080000002,  // 1310  f5 = test_negative r4  +2
    56'h0886206a000000,  // 1311  r3 = move f5 ? r3 : r4
    56'h380a0060000002,  // 1312  f5 = test_zero r3  +2
    56'h440618a0000200,  // 1313  f3 = logic f3, f5, 8
    56'h44041840000200,  // 1314  f2 = logic f3, f2, 8
    56'h44042040000200,  // 1315  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 1316  f2 = logic f2, f2, 3
    56'h68000004014a01,  // 1317  skip to 1320 unless f2  +1
    56'h740000000001c0,  // 1318  report 7
    56'h7c000000000000,  // 1319  halt
    56'h11820800000900,  // 1320  r1 = add r1, constant[36]
    56'h15860800000800,  // 1321  r3 = subtract r1, constant[32]
    56'h34040060000000,  // 1322  f2 = test_negative r3
    56'h11800000000900,  // 1323  r0 = add r0, constant[36]
    56'h15880000000800,  // 1324  r4 = subtract r0, constant[32]
    56'h54801824009a0e,  // 1325  digits = store f2 ? r1 : r3  +14
    56'h34040080000000,  // 1326  f2 = test_negative r4
    56'h0c500100000000,  // 1327  r40 = negate r8
    56'h09d20000000680,  // 1328  r41 = move #1
    56'h54802004009dce,  // 1329  other_digits = store f2 ? r0 : r4  +14
    56'h08540040000001,  // 1330  r42 = move r2  +1
    56'h6c00080002f101,  // 1331  call doubled  +1
    56'h08500420000000,  // 1332  r40 = move r33
    56'h08540440000000,  // 1333  r42 = move r34
    56'h08520460000000,  // 1334  r41 = move r35
    56'h6c00080002f101,  // 1335  call doubled  +1
    56'h08000420000000,  // 1336  r0 = move r33
    56'h08100440000000,  // 1337  r8 = move r34
    56'h08300460000000,  // 1338  r24 = move r35
    56'h080a0480000000,  // 1339  r5 = move r36
    56'h08500000000000,  // 1340  r40 = move r0
    56'h08540100000000,  // 1341  r42 = move r8
    56'h08520300000000,  // 1342  r41 = move r24
    56'h6c00080002f101   // 1343  call doubled  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h082c0420000000,  // 1344  r22 = move r33
    56'h08560440000000,  // 1345  r43 = move r34
    56'h08580460000000,  // 1346  r44 = move r35
    56'h085a0480000000,  // 1347  r45 = move r36
    56'h25a028000007c0,  // 1348  r16 = multiply_short r5, #39081
    56'h080e0000000000,  // 1349  r7 = move r0
    56'h081e0100000000,  // 1350  r15 = move r8
    56'h085c0300000000,  // 1351  r46 = move r24
    56'h085e00a0000000,  // 1352  r47 = move r5
    56'h086002c0000000,  // 1353  r48 = move r22
    56'h08620560000000,  // 1354  r49 = move r43
    56'h08640580000000,  // 1355  r50 = move r44
    56'h086605a000000e,  // 1356  r51 = move r45  +14
    56'h6c00080002f4c1,  // 1357  call _sum  +1
    56'h080202e0000000,  // 1358  r1 = move r23
    56'h081203e0000000,  // 1359  r9 = move r31
    56'h083204a0000000,  // 1360  r25 = move r37
    56'h085e04c0000000,  // 1361  r47 = move r38
    56'h25a378000007c0,  // 1362  r17 = multiply_short r47, #39081
    56'h080e0020000000,  // 1363  r7 = move r1
    56'h081e0120000000,  // 1364  r15 = move r9
    56'h085c0320000000,  // 1365  r46 = move r25
    56'h086002c0000000,  // 1366  r48 = move r22
    56'h08620560000000,  // 1367  r49 = move r43
    56'h08640580000000,  // 1368  r50 = move r44
    56'h086605a000000f,  // 1369  r51 = move r45  +15
    56'h6c00080002f4c1,  // 1370  call _sum  +1
    56'h080402e0000000,  // 1371  r2 = move r23
    56'h081403e0000000,  // 1372  r10 = move r31
    56'h083404a0000000,  // 1373  r26 = move r37
    56'h085e04c0000000,  // 1374  r47 = move r38
    56'h25a578000007c0,  // 1375  r18 = multiply_short r47, #39081
    56'h080e0040000000,  // 1376  r7 = move r2
    56'h081e0140000000,  // 1377  r15 = move r10
    56'h085c0340000000,  // 1378  r46 = move r26
    56'h086002c0000000,  // 1379  r48 = move r22
    56'h08620560000000,  // 1380  r49 = move r43
    56'h08640580000000,  // 1381  r50 = move r44
    56'h086605a000000f,  // 1382  r51 = move r45  +15
    56'h6c00080002f4c1,  // 1383  call _sum  +1
    56'h080602e0000000,  // 1384  r3 = move r23
    56'h081603e0000000,  // 1385  r11 = move r31
    56'h083604a0000000,  // 1386  r27 = move r37
    56'h085e04c0000000,  // 1387  r47 = move r38
    56'h25a778000007c0,  // 1388  r19 = multiply_short r47, #39081
    56'h080e0060000000,  // 1389  r7 = move r3
    56'h081e0160000000,  // 1390  r15 = move r11
    56'h085c0360000000,  // 1391  r46 = move r27
    56'h086002c0000000,  // 1392  r48 = move r22
    56'h08620560000000,  // 1393  r49 = move r43
    56'h08640580000000,  // 1394  r50 = move r44
    56'h086605a000000f,  // 1395  r51 = move r45  +15
    56'h6c00080002f4c1,  // 1396  call _sum  +1
    56'h080802e0000000,  // 1397  r4 = move r23
    56'h081803e0000000,  // 1398  r12 = move r31
    56'h083804a0000000,  // 1399  r28 = move r37
    56'h085e04c0000000,  // 1400  r47 = move r38
    56'h25a978000007c0,  // 1401  r20 = multiply_short r47, #39081
    56'h080e0080000000,  // 1402  r7 = move r4
    56'h081e0180000000,  // 1403  r15 = move r12
    56'h085c0380000000,  // 1404  r46 = move r28
    56'h086002c0000000,  // 1405  r48 = move r22
    56'h08620560000000,  // 1406  r49 = move r43
    56'h08640580000000   // 1407  r50 = move r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h086605a000000f,  // 1408  r51 = move r45  +15
    56'h6c00080002f4c1,  // 1409  call _sum  +1
    56'h080a02e0000000,  // 1410  r5 = move r23
    56'h081a03e0000000,  // 1411  r13 = move r31
    56'h083a04a0000000,  // 1412  r29 = move r37
    56'h085e04c0000000,  // 1413  r47 = move r38
    56'h25ab78000007c0,  // 1414  r21 = multiply_short r47, #39081
    56'h080e00a0000000,  // 1415  r7 = move r5
    56'h081e01a0000000,  // 1416  r15 = move r13
    56'h085c03a0000000,  // 1417  r46 = move r29
    56'h086002c0000000,  // 1418  r48 = move r22
    56'h08620560000000,  // 1419  r49 = move r43
    56'h08640580000000,  // 1420  r50 = move r44
    56'h086605a000000f,  // 1421  r51 = move r45  +15
    56'h6c00080002f4c1,  // 1422  call _sum  +1
    56'h080c02e0000000,  // 1423  r6 = move r23
    56'h081c03e0000000,  // 1424  r14 = move r31
    56'h083c04a0000000,  // 1425  r30 = move r37
    56'h085e04c0000000,  // 1426  r47 = move r38
    56'h25ad78000007c0,  // 1427  r22 = multiply_short r47, #39081
    56'h080e00c0000000,  // 1428  r7 = move r6
    56'h081e01c0000000,  // 1429  r15 = move r14
    56'h085c03c0000000,  // 1430  r46 = move r30
    56'h086002c0000000,  // 1431  r48 = move r22
    56'h08620560000000,  // 1432  r49 = move r43
    56'h08640580000000,  // 1433  r50 = move r44
    56'h086605a000000f,  // 1434  r51 = move r45  +15
    56'h6c00080002f4c1,  // 1435  call _sum  +1
    56'h080e02e0000000,  // 1436  r7 = move r23
    56'h081e03e0000000,  // 1437  r15 = move r31
    56'h083e04a0000000,  // 1438  r31 = move r37
    56'h082e04c0000000,  // 1439  r23 = move r38
    56'h25aeb8000007c0,  // 1440  r23 = multiply_short r23, #39081
    56'h09ca0000000600,  // 1441  r37 = move #0
    56'h09cc0000000680,  // 1442  r38 = move #1
    56'h09d60000000680,  // 1443  r43 = move #1
    56'h58020000006f12,  // 1444  c1 = count 444  +18
    56'h28592ca0000011,  // 1445  r44 = square r37  +17
    56'h285b34c0000011,  // 1446  r45 = square r38  +17
    56'h285d5d60000010,  // 1447  r46 = square r43  +16
    56'h145d2cc0000000,  // 1448  r46 = subtract r37, r38
    56'h285975c0000010,  // 1449  r44 = square r46  +16
    56'h105f65a0000000,  // 1450  r47 = add r44, r45
    56'h145965a0000000,  // 1451  r44 = subtract r44, r45
    56'h20597d80000017,  // 1452  r44 = multiply r47, r44  +23
    56'h105b75c0000000,  // 1453  r45 = add r46, r46
    56'h145b7da0000000,  // 1454  r45 = subtract r47, r45
    56'h14597d80000000,  // 1455  r44 = subtract r47, r44
    56'h205d6d80000019,  // 1456  r46 = multiply r45, r44  +25
    56'h28616580000011,  // 1457  r48 = square r44  +17
    56'h285b75c0000012,  // 1458  r45 = square r46  +18
    56'h20596de0000018,  // 1459  r44 = multiply r45, r47  +24
    56'h14597580000000,  // 1460  r44 = subtract r46, r44
    56'h285b6580000010,  // 1461  r45 = square r44  +16
    56'h105d6e00000000,  // 1462  r46 = add r45, r48
    56'h145b6e00000000,  // 1463  r45 = subtract r45, r48
    56'h205975a0000019,  // 1464  r44 = multiply r46, r45  +25
    56'h285f6580000011,  // 1465  r47 = square r44  +17
    56'h285b658000000f,  // 1466  r45 = square r44  +15
    56'h145b75a0000000,  // 1467  r45 = subtract r46, r45
    56'h105f7de0000000,  // 1468  r47 = add r47, r47
    56'h145f75e0000000,  // 1469  r47 = subtract r46, r47
    56'h205d7da000001a,  // 1470  r46 = multiply r47, r45  +26
    56'h205f7dc0000019   // 1471  r47 = multiply r47, r46  +25
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h285f75c0000011,  // 1472  r47 = square r46  +17
    56'h28597de0000010,  // 1473  r44 = square r47  +16
    56'h14597580000000,  // 1474  r44 = subtract r46, r44
    56'h285b6580000010,  // 1475  r45 = square r44  +16
    56'h105d7da0000000,  // 1476  r46 = add r47, r45
    56'h145b7da0000000,  // 1477  r45 = subtract r47, r45
    56'h205b75a0000017,  // 1478  r45 = multiply r46, r45  +23
    56'h10596580000000,  // 1479  r44 = add r44, r44
    56'h14597580000000,  // 1480  r44 = subtract r46, r44
    56'h145b75a0000000,  // 1481  r45 = subtract r46, r45
    56'h205f65a0000019,  // 1482  r47 = multiply r44, r45  +25
    56'h28616da0000011,  // 1483  r48 = square r45  +17
    56'h28597de0000012,  // 1484  r44 = square r47  +18
    56'h205b65c0000018,  // 1485  r45 = multiply r44, r46  +24
    56'h145b7da0000000,  // 1486  r45 = subtract r47, r45
    56'h285b6da0000011,  // 1487  r45 = square r45  +17
    56'h285f6da0000010,  // 1488  r47 = square r45  +16
    56'h105d6600000000,  // 1489  r46 = add r44, r48
    56'h14596600000000,  // 1490  r44 = subtract r44, r48
    56'h20617580000017,  // 1491  r48 = multiply r46, r44  +23
    56'h145b75a0000000,  // 1492  r45 = subtract r46, r45
    56'h105f7de0000000,  // 1493  r47 = add r47, r47
    56'h145f75e0000000,  // 1494  r47 = subtract r46, r47
    56'h20597da000001a,  // 1495  r44 = multiply r47, r45  +26
    56'h20636d80000012,  // 1496  r49 = multiply r45, r44  +18
    56'h400408001340c0,  // 1497  f2 = test_bit c1, digits, 3
    56'h40060800134080,  // 1498  f3 = test_bit c1, digits, 2
    56'h40060800134040,  // 1499  f3 = test_bit c1, digits, 1
    56'h40060800134000,  // 1500  f3 = test_bit c1, digits
    56'h48001840000240,  // 1501  index = start_index f3, f2, 9
    56'h4c001840000240,  // 1502  index = extend_index f3, f2, 9
    56'h4c001840000240,  // 1503  index = extend_index f3, f2, 9
    56'h0a5a0000000200,  // 1504  r45 = move constant[8 + index]
    56'h206785a0000017,  // 1505  r51 = multiply r48, r45  +23
    56'h0a640000000000,  // 1506  r50 = move constant[0 + index]
    56'h0c660640000000,  // 1507  r51 = negate r50
    56'h08e59e44000000,  // 1508  r50 = move f2 ? r50 : r51
    56'h20636640000017,  // 1509  r49 = multiply r44, r50  +23
    56'h0a680000000400,  // 1510  r52 = move constant[16 + index]
    56'h0c6a0680000000,  // 1511  r53 = negate r52
    56'h08e9ae84000000,  // 1512  r52 = move f2 ? r52 : r53
    56'h20598e80000018,  // 1513  r44 = multiply r49, r52  +24
    56'h105b95a0000000,  // 1514  r45 = add r50, r45
    56'h10596600000000,  // 1515  r44 = add r44, r48
    56'h205b65a000001a,  // 1516  r45 = multiply r44, r45  +26
    56'h205f7dc0000017,  // 1517  r47 = multiply r47, r46  +23
    56'h145d9e20000000,  // 1518  r46 = subtract r51, r49
    56'h145b6e20000000,  // 1519  r45 = subtract r45, r49
    56'h145b6e60000000,  // 1520  r45 = subtract r45, r51
    56'h205f6dc0000018,  // 1521  r47 = multiply r45, r46  +24
    56'h10617d80000000,  // 1522  r48 = add r47, r44
    56'h14597d80000000,  // 1523  r44 = subtract r47, r44
    56'h205b858000001a,  // 1524  r45 = multiply r48, r44  +26
    56'h20596e0000001a,  // 1525  r44 = multiply r45, r48  +26
    56'h205d65c0000010,  // 1526  r46 = multiply r44, r46  +16
    56'h4004080013b8c0,  // 1527  f2 = test_bit c1, other_digits, 3
    56'h4006080013b880,  // 1528  f3 = test_bit c1, other_digits, 2
    56'h4006080013b840,  // 1529  f3 = test_bit c1, other_digits, 1
    56'h4006080013b800,  // 1530  f3 = test_bit c1, other_digits
    56'h48001840000240,  // 1531  index = start_index f3, f2, 9
    56'h4c001840000240,  // 1532  index = extend_index f3, f2, 9
    56'h4c001840000240,  // 1533  index = extend_index f3, f2, 9
    56'h095c0200000000,  // 1534  r46 = move r[16 + index]
    56'h0c6005c0000000   // 1535  r48 = negate r46
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h08dd85c4000000,  // 1536  r46 = move f2 ? r46 : r48
    56'h205b7dc000001a,  // 1537  r45 = multiply r47, r46  +26
    56'h21616b00000019,  // 1538  r48 = multiply r45, r[24 + index]  +25
    56'h095e0100000000,  // 1539  r47 = move r[8 + index]
    56'h205d75e0000015,  // 1540  r46 = multiply r46, r47  +21
    56'h09620000000000,  // 1541  r49 = move r[0 + index]
    56'h0c640620000000,  // 1542  r50 = negate r49
    56'h08e39624000000,  // 1543  r49 = move f2 ? r49 : r50
    56'h105f8de0000000,  // 1544  r47 = add r49, r47
    56'h105d65c0000000,  // 1545  r46 = add r44, r46
    56'h205975e000001a,  // 1546  r44 = multiply r46, r47  +26
    56'h20616620000018,  // 1547  r48 = multiply r44, r49  +24
    56'h105f85a0000000,  // 1548  r47 = add r48, r45
    56'h145b85a0000000,  // 1549  r45 = subtract r48, r45
    56'h20577da0000018,  // 1550  r43 = multiply r47, r45  +24
    56'h14596600000000,  // 1551  r44 = subtract r44, r48
    56'h145965c0000000,  // 1552  r44 = subtract r44, r46
    56'h204b65e0000019,  // 1553  r37 = multiply r44, r47  +25
    56'h14597600000000,  // 1554  r44 = subtract r46, r48
    56'h204d6d80000017,  // 1555  r38 = multiply r45, r44  +23
    56'h60000880016941,  // 1556  loop c1 to 1445  +1
    56'h00000000000005,  // 1557  nop  +5
    56'h09d20000000680,  // 1558  r41 = move #1
    56'h085004e0000000,  // 1559  r40 = move r39
    56'h08540400000000,  // 1560  r42 = move r32
    56'h6c00080002f101,  // 1561  call doubled  +1
    56'h08500420000000,  // 1562  r40 = move r33
    56'h08540440000000,  // 1563  r42 = move r34
    56'h08520460000000,  // 1564  r41 = move r35
    56'h6c00080002f101,  // 1565  call doubled  +1
    56'h08500420000000,  // 1566  r40 = move r33
    56'h08540440000000,  // 1567  r42 = move r34
    56'h08520460000000,  // 1568  r41 = move r35
    56'h6c00080002f101,  // 1569  call doubled  +1
    56'h08000420000000,  // 1570  r0 = move r33
    56'h08020440000000,  // 1571  r1 = move r34
    56'h08040460000000,  // 1572  r2 = move r35
    56'h2001284000001a,  // 1573  r0 = multiply r37, r2  +26
    56'h2006056000001f,  // 1574  r3 = multiply r0, r43  +31
    56'h14000060000000,  // 1575  r0 = subtract r0, r3
    56'h25800000000691,  // 1576  r0 = multiply_short r0, #1  +17
    56'h20013040000004,  // 1577  r0 = multiply r38, r2  +4
    56'h15860000000740,  // 1578  r3 = subtract r0, constant[29]
    56'h34040060000002,  // 1579  f2 = test_negative r3  +2
    56'h08801804000000,  // 1580  r0 = move f2 ? r0 : r3
    56'h38040000000010,  // 1581  f2 = test_zero r0  +16
    56'h20020d6000001f,  // 1582  r1 = multiply r1, r43  +31
    56'h14000020000000,  // 1583  r0 = subtract r0, r1
    56'h25800000000691,  // 1584  r0 = multiply_short r0, #1  +17
    56'h20015840000004,  // 1585  r0 = multiply r43, r2  +4
    56'h15820000000740,  // 1586  r1 = subtract r0, constant[29]
    56'h34060020000002,  // 1587  f3 = test_negative r1  +2
    56'h08800806000000,  // 1588  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1589  f3 = test_zero r0  +2
    56'h44041060000212,  // 1590  f2 = logic f2, f3, 8  +18
    56'h25800000000696,  // 1591  r0 = multiply_short r0, #1  +22
    56'h15820000000740,  // 1592  r1 = subtract r0, constant[29]
    56'h34060020000002,  // 1593  f3 = test_negative r1  +2
    56'h08800806000000,  // 1594  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1595  f3 = test_zero r0  +2
    56'h440618600000c0,  // 1596  f3 = logic f3, f3, 3
    56'h44041060000200,  // 1597  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1598  f2 = logic f2, f2, 12
    56'h70000000000001   // 1599  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    // clear_working_values
    56'h0000000000001f,  // 1600  nop  +31
    56'h09800000000600,  // 1601  r0 = move #0
    56'h09820000000600,  // 1602  r1 = move #0
    56'h09840000000600,  // 1603  r2 = move #0
    56'h09860000000600,  // 1604  r3 = move #0
    56'h09880000000600,  // 1605  r4 = move #0
    56'h098a0000000600,  // 1606  r5 = move #0
    56'h098c0000000600,  // 1607  r6 = move #0
    56'h098e0000000600,  // 1608  r7 = move #0
    56'h09900000000600,  // 1609  r8 = move #0
    56'h09920000000600,  // 1610  r9 = move #0
    56'h09940000000600,  // 1611  r10 = move #0
    56'h09960000000600,  // 1612  r11 = move #0
    56'h09980000000600,  // 1613  r12 = move #0
    56'h099a0000000600,  // 1614  r13 = move #0
    56'h099c0000000600,  // 1615  r14 = move #0
    56'h099e0000000600,  // 1616  r15 = move #0
    56'h09a00000000600,  // 1617  r16 = move #0
    56'h09a20000000600,  // 1618  r17 = move #0
    56'h09a40000000600,  // 1619  r18 = move #0
    56'h09a60000000600,  // 1620  r19 = move #0
    56'h09a80000000600,  // 1621  r20 = move #0
    56'h09aa0000000600,  // 1622  r21 = move #0
    56'h09ac0000000600,  // 1623  r22 = move #0
    56'h09ae0000000600,  // 1624  r23 = move #0
    56'h09b00000000600,  // 1625  r24 = move #0
    56'h09b20000000600,  // 1626  r25 = move #0
    56'h09b40000000600,  // 1627  r26 = move #0
    56'h09b60000000600,  // 1628  r27 = move #0
    56'h09b80000000600,  // 1629  r28 = move #0
    56'h09ba0000000600,  // 1630  r29 = move #0
    56'h09bc0000000600,  // 1631  r30 = move #0
    56'h09be0000000600,  // 1632  r31 = move #0
    56'h09c00000000600,  // 1633  r32 = move #0
    56'h09c20000000600,  // 1634  r33 = move #0
    56'h09c40000000600,  // 1635  r34 = move #0
    56'h09c60000000600,  // 1636  r35 = move #0
    56'h09c80000000600,  // 1637  r36 = move #0
    56'h09ca0000000600,  // 1638  r37 = move #0
    56'h09cc0000000600,  // 1639  r38 = move #0
    56'h09ce0000000600,  // 1640  r39 = move #0
    56'h09d00000000600,  // 1641  r40 = move #0
    56'h09d20000000600,  // 1642  r41 = move #0
    56'h09d40000000600,  // 1643  r42 = move #0
    56'h09d60000000600,  // 1644  r43 = move #0
    56'h09d80000000600,  // 1645  r44 = move #0
    56'h09da0000000600,  // 1646  r45 = move #0
    56'h09dc0000000600,  // 1647  r46 = move #0
    56'h09de0000000600,  // 1648  r47 = move #0
    56'h09e00000000600,  // 1649  r48 = move #0
    56'h09e20000000600,  // 1650  r49 = move #0
    56'h09e40000000600,  // 1651  r50 = move #0
    56'h09e60000000600,  // 1652  r51 = move #0
    56'h09e80000000600,  // 1653  r52 = move #0
    56'h09ea0000000600,  // 1654  r53 = move #0
    56'h09ec0000000600,  // 1655  r54 = move #0
    56'h09ee0000000600,  // 1656  r55 = move #0
    56'h09f00000000600,  // 1657  r56 = move #0
    56'h09f20000000600,  // 1658  r57 = move #0
    56'h09f40000000600,  // 1659  r58 = move #0
    56'h09f60000000600,  // 1660  r59 = move #0
    56'h09f80000000600,  // 1661  r60 = move #0
    56'h09fa0000000600,  // 1662  r61 = move #0
    56'h09fc0000000600   // 1663  r62 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h09fe0000000600,  // 1664  r63 = move #0
    56'h44020000000000,  // 1665  f1 = logic
    56'h44040000000000,  // 1666  f2 = logic
    56'h44060000000000,  // 1667  f3 = logic
    56'h44080000000000,  // 1668  f4 = logic
    56'h440a0000000000,  // 1669  f5 = logic
    56'h440c0000000000,  // 1670  f6 = logic
    56'h440e0000000000,  // 1671  f7 = logic
    56'h44100000000000,  // 1672  f8 = logic
    56'h44120000000000,  // 1673  f9 = logic
    56'h44140000000000,  // 1674  f10 = logic
    56'h44160000000000,  // 1675  f11 = logic
    56'h44180000000000,  // 1676  f12 = logic
    56'h441a0000000000,  // 1677  f13 = logic
    56'h441c0000000000,  // 1678  f14 = logic
    56'h441e0000000000,  // 1679  f15 = logic
    56'h48000000000000,  // 1680  index = start_index
    56'h54000000000000,  // 1681  chunk_length = store r0
    56'h5400000000004e,  // 1682  chunk0 = store r0  +14
    56'h54000000003380,  // 1683  is_hedged = store r0
    56'h5400000000040e,  // 1684  chunk0 = store r0, 15  +14
    56'h54000000004c40,  // 1685  tested_entropy = store r0
    56'h540000000007ce,  // 1686  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 1687  nop
    56'h54000000000b8e,  // 1688  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 1689  nop
    56'h54000000000f43,  // 1690  chunk0 = store r0, 60  +3
    56'h54000000002c0e,  // 1691  result0 = store r0  +14
    56'h54000000002fce,  // 1692  result1 = store r0  +14
    56'h540000000033ce,  // 1693  prehash = store r0  +14
    56'h00000000000000,  // 1694  nop
    56'h54000000003780,  // 1695  prehash = store r0, 15
    56'h540000000037ce,  // 1696  digest = store r0  +14
    56'h00000000000000,  // 1697  nop
    56'h54000000003b8d,  // 1698  digest = store r0, 15  +13
    56'h54000000003f0e,  // 1699  digest_share = store r0  +14
    56'h00000000000000,  // 1700  nop
    56'h540000000042cd,  // 1701  digest_share = store r0, 15  +13
    56'h54000000004647,  // 1702  noise = store r0  +7
    56'h5400000000484e,  // 1703  hedge = store r0  +14
    56'h00000000000000,  // 1704  nop
    56'h54000000004c00,  // 1705  hedge = store r0, 15
    56'h54000000004c8d,  // 1706  first_result0 = store r0  +13
    56'h5400000000500e,  // 1707  first_result0 = store r0  +14
    56'h540000000053cd,  // 1708  ladder_u = store r0  +13
    56'h54000000005747,  // 1709  factor = store r0  +7
    56'h5400000000594e,  // 1710  blinded = store r0  +14
    56'h00000000000000,  // 1711  nop
    56'h54000000005d07,  // 1712  blinded = store r0, 15  +7
    56'h54000000005f0e,  // 1713  witness = store r0  +14
    56'h00000000000000,  // 1714  nop
    56'h540000000062ce,  // 1715  witness = store r0, 15  +14
    56'h00000000000000,  // 1716  nop
    56'h54000000006683,  // 1717  witness = store r0, 30  +3
    56'h5400000000678d,  // 1718  key0 = store r0  +13
    56'h54000000006b0d,  // 1719  key1 = store r0  +13
    56'h54000000006e8d,  // 1720  addend = store r0  +13
    56'h5400000000720d,  // 1721  addend_share = store r0  +13
    56'h5400000000758d,  // 1722  nonce0 = store r0  +13
    56'h5400000000790e,  // 1723  masked = store r0  +14
    56'h00000000000000,  // 1724  nop
    56'h54000000007cce,  // 1725  masked = store r0, 15  +14
    56'h00000000000000,  // 1726  nop
    56'h54000000008080   // 1727  masked = store r0, 30
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h540000000080cd,  // 1728  nonce1 = store r0  +13
    56'h5400000000844d,  // 1729  challenge0 = store r0  +13
    56'h540000000087cd,  // 1730  challenge1 = store r0  +13
    56'h54000000008b4d,  // 1731  sum0 = store r0  +13
    56'h54000000008ecd,  // 1732  sum1 = store r0  +13
    56'h54000000009241,  // 1733  label = store r0  +1
    56'h540000000092ce,  // 1734  wide = store r0  +14
    56'h50000000000000,  // 1735  loaded = load chunk_length
    56'h5400000000968d,  // 1736  wide = store r0, 15  +13
    56'h54000000009a0e,  // 1737  digits = store r0  +14
    56'h54000000009dce,  // 1738  other_digits = store r0  +14
    56'h5400000000a18e,  // 1739  seed = store r0  +14
    56'h5400000000a547,  // 1740  tag0 = store r0  +7
    56'h5400000000a74e,  // 1741  folded = store r0  +14
    56'h20020000000000,  // 1742  r1 = multiply r0, r0
    56'h5400000000ab0e,  // 1743  folded = store r0, 15  +14
    56'h00000000000000,  // 1744  nop
    56'h5400000000aec0,  // 1745  folded = store r0, 30
    56'h5400000000af0d,  // 1746  affine0 = store r0  +13
    56'h5400000000b28d,  // 1747  affine1 = store r0  +13
    56'h5400000000b607,  // 1748  tag1 = store r0  +7
    56'h5400000000b80e,  // 1749  factors = store r0  +14
    56'h24020000000000,  // 1750  r1 = multiply_short r0, r0
    56'h5400000000bbcc,  // 1751  factors = store r0, 15  +12
    56'h00000000000002,  // 1752  nop  +2
    56'h28020000000017,  // 1753  r1 = square r0  +23
    56'h09820000000620,  // 1754  r1 = move #0  +32
    56'h78000160000002,  // 1755  swap_hash  +2
    56'h78000100000002,  // 1756  clear_hash  +2
    56'h70000000000001,  // 1757  return  +1
    // has_small_order
    56'h5000000000104d,  // 1758  loaded = load operand0  +13
    56'h00000000000000,  // 1759  nop
    56'h0a800000000000,  // 1760  r0 = move loaded
    56'h28020000000017,  // 1761  r1 = square r0  +23
    56'h15820800000680,  // 1762  r1 = subtract r1, #1
    56'h2000080000001f,  // 1763  r0 = multiply r1, r0  +31
    56'h25800000000696,  // 1764  r0 = multiply_short r0, #1  +22
    56'h15820000000740,  // 1765  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 1766  f2 = test_negative r1  +2
    56'h08800804000000,  // 1767  r0 = move f2 ? r0 : r1
    56'h38040000000002,  // 1768  f2 = test_zero r0  +2
    56'h70000800000001,  // 1769  return  +1
    // root_power
    56'h28042080000000,  // 1770  r2 = square r4
    56'h58020000000056,  // 1771  c1 = count 1  +22
    56'h2004108000001f,  // 1772  r2 = multiply r2, r4  +31
    56'h28041040000017,  // 1773  r2 = square r2  +23
    56'h2004108000001f,  // 1774  r2 = multiply r2, r4  +31
    56'h28061040000017,  // 1775  r3 = square r2  +23
    56'h28061860000015,  // 1776  r3 = square r3  +21
    56'h6000082001bc01,  // 1777  loop c1 to 1776  +1
    56'h20061840000000,  // 1778  r3 = multiply r3, r2
    56'h5802000000005e,  // 1779  c1 = count 1  +30
    56'h28061860000017,  // 1780  r3 = square r3  +23
    56'h28061860000015,  // 1781  r3 = square r3  +21
    56'h6000082001bd41,  // 1782  loop c1 to 1781  +1
    56'h20041840000000,  // 1783  r2 = multiply r3, r2
    56'h580200000001de,  // 1784  c1 = count 7  +30
    56'h28061040000017,  // 1785  r3 = square r2  +23
    56'h28061860000015,  // 1786  r3 = square r3  +21
    56'h6000082001be81,  // 1787  loop c1 to 1786  +1
    56'h20041840000000,  // 1788  r2 = multiply r3, r2
    56'h5802000000041e,  // 1789  c1 = count 16  +30
    56'h28061040000017,  // 1790  r3 = square r2  +23
    56'h2006188000001f   // 1791  r3 = multiply r3, r4  +31
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h28061860000017,  // 1792  r3 = square r3  +23
    56'h28061860000015,  // 1793  r3 = square r3  +21
    56'h6000082001c041,  // 1794  loop c1 to 1793  +1
    56'h20041840000000,  // 1795  r2 = multiply r3, r2
    56'h580200000008de,  // 1796  c1 = count 35  +30
    56'h28061040000017,  // 1797  r3 = square r2  +23
    56'h28061860000015,  // 1798  r3 = square r3  +21
    56'h6000082001c181,  // 1799  loop c1 to 1798  +1
    56'h20061840000000,  // 1800  r3 = multiply r3, r2
    56'h580200000008de,  // 1801  c1 = count 35  +30
    56'h28061860000017,  // 1802  r3 = square r3  +23
    56'h28061860000015,  // 1803  r3 = square r3  +21
    56'h6000082001c2c1,  // 1804  loop c1 to 1803  +1
    56'h20041840000000,  // 1805  r2 = multiply r3, r2
    56'h58020000001b5e,  // 1806  c1 = count 109  +30
    56'h28061040000017,  // 1807  r3 = square r2  +23
    56'h28061860000015,  // 1808  r3 = square r3  +21
    56'h6000082001c401,  // 1809  loop c1 to 1808  +1
    56'h20041840000000,  // 1810  r2 = multiply r3, r2
    56'h5802000000375e,  // 1811  c1 = count 221  +30
    56'h28061040000017,  // 1812  r3 = square r2  +23
    56'h2006188000001f,  // 1813  r3 = multiply r3, r4  +31
    56'h28061860000017,  // 1814  r3 = square r3  +23
    56'h28061860000015,  // 1815  r3 = square r3  +21
    56'h6000082001c5c1,  // 1816  loop c1 to 1815  +1
    56'h2010184000001f,  // 1817  r8 = multiply r3, r2  +31
    56'h70000800000001,  // 1818  return  +1
    // _multiple_of_order
    56'h09800000000940,  // 1819  r0 = move constant[37]
    56'h09820000000980,  // 1820  r1 = move constant[38]
    56'h098400000009c0,  // 1821  r2 = move constant[39]
    56'h09860000000a00,  // 1822  r3 = move constant[40]
    56'h098a0000000a40,  // 1823  r5 = move constant[41]
    56'h098c0000000a80,  // 1824  r6 = move constant[42]
    56'h08801806000000,  // 1825  r0 = move f3 ? r0 : r3
    56'h08822826000000,  // 1826  r1 = move f3 ? r1 : r5
    56'h08843046000000,  // 1827  r2 = move f3 ? r2 : r6
    56'h09860000000600,  // 1828  r3 = move #0
    56'h50000000005744,  // 1829  loaded = load factor  +4
    56'h00000000000000,  // 1830  nop
    56'h0a8a0000000000,  // 1831  r5 = move loaded
    56'h50000000005882,  // 1832  loaded = load factor, 5  +2
    56'h240000a0000000,  // 1833  r0 = multiply_short r0, r5
    56'h0a8c0000000010,  // 1834  r6 = move loaded  +16
    56'h240600c0000004,  // 1835  r3 = multiply_short r0, r6  +4
    56'h158e0000000740,  // 1836  r7 = subtract r0, constant[29]
    56'h340600e0000002,  // 1837  f3 = test_negative r7  +2
    56'h08803806000000,  // 1838  r0 = move f3 ? r0 : r7
    56'h10001800000000,  // 1839  r0 = add r3, r0
    56'h5400000000594d,  // 1840  blinded = store r0  +13
    56'h240008a0000000,  // 1841  r0 = multiply_short r1, r5
    56'h158e1800000740,  // 1842  r7 = subtract r3, constant[29]
    56'h50000000005a88,  // 1843  loaded = load blinded, 5  +8
    56'h340600e0000000,  // 1844  f3 = test_negative r7
    56'h0a800000000001,  // 1845  r0 = move loaded  +1
    56'h08863866000000,  // 1846  r3 = move f3 ? r3 : r7
    56'h10060060000002,  // 1847  r3 = add r0, r3  +2
    56'h240208c0000004,  // 1848  r1 = multiply_short r1, r6  +4
    56'h15820000000740,  // 1849  r1 = subtract r0, constant[29]
    56'h34060020000002,  // 1850  f3 = test_negative r1  +2
    56'h08800806000000,  // 1851  r0 = move f3 ? r0 : r1
    56'h10001800000000,  // 1852  r0 = add r3, r0
    56'h54000000005a8a,  // 1853  blinded = store r0, 5  +10
    56'h240010a0000000,  // 1854  r0 = multiply_short r2, r5
    56'h15860800000740   // 1855  r3 = subtract r1, constant[29]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h50000000005bc5,  // 1856  loaded = load blinded, 10  +5
    56'h34060060000000,  // 1857  f3 = test_negative r3
    56'h0a800000000001,  // 1858  r0 = move loaded  +1
    56'h08821826000000,  // 1859  r1 = move f3 ? r1 : r3
    56'h10020020000005,  // 1860  r1 = add r0, r1  +5
    56'h240210c0000004,  // 1861  r1 = multiply_short r2, r6  +4
    56'h15840000000740,  // 1862  r2 = subtract r0, constant[29]
    56'h34060040000002,  // 1863  f3 = test_negative r2  +2
    56'h08801006000000,  // 1864  r0 = move f3 ? r0 : r2
    56'h10000800000000,  // 1865  r0 = add r1, r0
    56'h54000000005bca,  // 1866  blinded = store r0, 10  +10
    56'h00000000000000,  // 1867  nop
    56'h15840800000740,  // 1868  r2 = subtract r1, constant[29]
    56'h50000000005d05,  // 1869  loaded = load blinded, 15  +5
    56'h34060040000000,  // 1870  f3 = test_negative r2
    56'h0a800000000001,  // 1871  r0 = move loaded  +1
    56'h08821026000000,  // 1872  r1 = move f3 ? r1 : r2
    56'h10000020000000,  // 1873  r0 = add r0, r1
    56'h54000000005d07,  // 1874  blinded = store r0, 15  +7
    56'h00000000000001,  // 1875  nop  +1
    56'h50000000005e42,  // 1876  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1877  nop
    56'h70000800000001,  // 1878  return  +1
    // times_cofactor
    56'h100059a0000000,  // 1879  r0 = add r11, r13
    56'h140259a0000000,  // 1880  r1 = subtract r11, r13
    56'h28000000000011,  // 1881  r0 = square r0  +17
    56'h28020820000017,  // 1882  r1 = square r1  +23
    56'h14040020000000,  // 1883  r2 = subtract r0, r1
    56'h258210000007d1,  // 1884  r1 = multiply_short r2, #39081  +17
    56'h20000020000004,  // 1885  r0 = multiply r0, r1  +4
    56'h10000020000015,  // 1886  r0 = add r0, r1  +21
    56'h2002100000001f,  // 1887  r1 = multiply r2, r0  +31
    56'h10040020000000,  // 1888  r2 = add r0, r1
    56'h14000020000000,  // 1889  r0 = subtract r0, r1
    56'h28001040000011,  // 1890  r0 = square r2  +17
    56'h28020000000017,  // 1891  r1 = square r0  +23
    56'h14040020000000,  // 1892  r2 = subtract r0, r1
    56'h258210000007d1,  // 1893  r1 = multiply_short r2, #39081  +17
    56'h20000020000004,  // 1894  r0 = multiply r0, r1  +4
    56'h10000020000015,  // 1895  r0 = add r0, r1  +21
    56'h2002100000001f,  // 1896  r1 = multiply r2, r0  +31
    56'h70000800000001,  // 1897  return  +1
    // _release, exposed: unmasking
    56'h2004106000001f,  // 1898  r2 = multiply r2, r3  +31
    56'h15861000000740,  // 1899  r3 = subtract r2, constant[29]
    56'h34020060000002,  // 1900  f1 = test_negative r3  +2
    56'h08841842000000,  // 1901  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1902  r2 = move r2
    56'h54000040002c0e,  // 1903  result0 = store r2  +14
    56'h00000000000001,  // 1904  nop  +1
    56'h50000000002f80,  // 1905  loaded = load result0, 14
    56'h00000000000000,  // 1906  nop
    56'h0a840000000000,  // 1907  r2 = move loaded
    56'h38020040000002,  // 1908  f1 = test_zero r2  +2
    56'h44020820000300,  // 1909  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1910  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1911  report f1, 15
    56'h50000000002c0d,  // 1912  loaded = load result0  +13
    56'h25820800000680,  // 1913  r1 = multiply_short r1, #1
    56'h0a840000000000,  // 1914  r2 = move loaded
    56'h15861000000740,  // 1915  r3 = subtract r2, constant[29]
    56'h3404006000000e,  // 1916  f2 = test_negative r3  +14
    56'h20021020000004,  // 1917  r1 = multiply r2, r1  +4
    56'h15860800000740,  // 1918  r3 = subtract r1, constant[29]
    56'h34020060000002   // 1919  f1 = test_negative r3  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h08821822000000,  // 1920  r1 = move f1 ? r1 : r3
    56'h38020020000015,  // 1921  f1 = test_zero r1  +21
    56'h14000800000000,  // 1922  r0 = subtract r1, r0
    56'h08800042000000,  // 1923  r0 = move f1 ? r2 : r0
    56'h25800000000696,  // 1924  r0 = multiply_short r0, #1  +22
    56'h15820000000740,  // 1925  r1 = subtract r0, constant[29]
    56'h34060020000002,  // 1926  f3 = test_negative r1  +2
    56'h08800806000000,  // 1927  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1928  f3 = test_zero r0  +2
    56'h44041840000200,  // 1929  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1930  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1931  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1932  report f2, 15
    56'h74000020000040,  // 1933  report 1
    56'h44020820000300,  // 1934  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1935  report f1, 2
    56'h70000800000001,  // 1936  return  +1
    // _expand, exposed: hash
    56'h09800000000600,  // 1937  r0 = move #0
    56'h5400000000a18d,  // 1938  seed = store r0  +13
    56'h09800000000600,  // 1939  r0 = move #0
    56'h5400000000a500,  // 1940  seed = store r0, 14
    56'h00000000000001,  // 1941  nop  +1
    56'h5000000000a18d,  // 1942  loaded = load seed  +13
    56'h00000000000000,  // 1943  nop
    56'h0a800000000000,  // 1944  r0 = move loaded
    56'h15800000000600,  // 1945  r0 = subtract r0, #0
    56'h38020000000002,  // 1946  f1 = test_zero r0  +2
    56'h44020820000300,  // 1947  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1948  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1949  report f1, 15
    56'h5000000000a500,  // 1950  loaded = load seed, 14
    56'h00000000000000,  // 1951  nop
    56'h0a800000000000,  // 1952  r0 = move loaded
    56'h15800000000600,  // 1953  r0 = subtract r0, #0
    56'h38020000000002,  // 1954  f1 = test_zero r0  +2
    56'h44020820000300,  // 1955  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1956  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1957  report f1, 15
    56'h58020000000f00,  // 1958  c1 = count 60
    56'h78000b40028602,  // 1959  seed = add_shares c1  +2
    56'h78000100000002,  // 1960  clear_hash  +2
    56'h58020000000e40,  // 1961  c1 = count 57
    56'h78000920028602,  // 1962  absorb c1, seed  +2
    56'h58020000001c80,  // 1963  c1 = count 114
    56'h78000940031e02,  // 1964  expanded = squeeze c1  +2
    56'h5000000000c78d,  // 1965  loaded = load expanded  +13
    56'h00000000000000,  // 1966  nop
    56'h0a800000000000,  // 1967  r0 = move loaded
    56'h5400000000cecd,  // 1968  scalar = store r0  +13
    56'h00000000000001,  // 1969  nop  +1
    56'h5000000000c78d,  // 1970  loaded = load expanded  +13
    56'h00000000000000,  // 1971  nop
    56'h0a800000000000,  // 1972  r0 = move loaded
    56'h5000000000cecd,  // 1973  loaded = load scalar  +13
    56'h00000000000000,  // 1974  nop
    56'h16800000000000,  // 1975  r0 = subtract r0, loaded
    56'h38020000000002,  // 1976  f1 = test_zero r0  +2
    56'h44020820000300,  // 1977  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1978  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1979  report f1, 15
    56'h58020000000e00,  // 1980  c1 = count 56
    56'h78000b20033b02,  // 1981  scalar = split c1  +2
    56'h09800000000600,  // 1982  r0 = move #0
    56'h5400000000c78d   // 1983  expanded = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h09800000000600,  // 1984  r0 = move #0
    56'h5400000000a18e,  // 1985  seed = store r0  +14
    56'h00000000000001,  // 1986  nop  +1
    56'h78000100000002,  // 1987  clear_hash  +2
    56'h6c00080000a1c1,  // 1988  call scrub  +1
    56'h70001000000001,  // 1989  return  +1
    // _share_key
    56'h58020000000e00,  // 1990  c1 = count 56
    56'h78000b00033b02,  // 1991  scalar = refresh c1  +2
    56'h6c000800027bc1,  // 1992  call _draw_mask  +1
    56'h6c000800028081,  // 1993  call _masked_residue  +1
    56'h09800000000800,  // 1994  r0 = move constant[32]
    56'h14000440000000,  // 1995  r0 = subtract r0, r34
    56'h5400000000678d,  // 1996  key0 = store r0  +13
    56'h00000000000001,  // 1997  nop  +1
    56'h6c000800028081,  // 1998  call _masked_residue  +1
    56'h09800000000800,  // 1999  r0 = move constant[32]
    56'h14000440000000,  // 2000  r0 = subtract r0, r34
    56'h5000000000678d,  // 2001  loaded = load key0  +13
    56'h00000000000000,  // 2002  nop
    56'h16800000000000,  // 2003  r0 = subtract r0, loaded
    56'h38020000000002,  // 2004  f1 = test_zero r0  +2
    56'h44020820000300,  // 2005  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2006  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2007  report f1, 15
    56'h6c00080000a1c1,  // 2008  call scrub  +1
    56'h58020000001f00,  // 2009  c1 = count 124
    56'h78000b6001e402,  // 2010  masked = add_clamped c1  +2
    56'h6c000800028081,  // 2011  call _masked_residue  +1
    56'h54000440006b0d,  // 2012  key1 = store r34  +13
    56'h00000000000001,  // 2013  nop  +1
    56'h6c000800028081,  // 2014  call _masked_residue  +1
    56'h08000440000000,  // 2015  r0 = move r34
    56'h50000000006b0d,  // 2016  loaded = load key1  +13
    56'h00000000000000,  // 2017  nop
    56'h16800000000000,  // 2018  r0 = subtract r0, loaded
    56'h38020000000002,  // 2019  f1 = test_zero r0  +2
    56'h44020820000300,  // 2020  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2021  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2022  report f1, 15
    56'h6c00080000a1c1,  // 2023  call scrub  +1
    56'h70001000000001,  // 2024  return  +1
    // bounded
    56'h15810000000ac0,  // 2025  r0 = subtract r32, constant[43]
    56'h34020000000002,  // 2026  f1 = test_negative r0  +2
    56'h08800402000000,  // 2027  r0 = move f1 ? r32 : r0
    56'h15820000000800,  // 2028  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2029  f1 = test_negative r1  +2
    56'h08c20802000000,  // 2030  r33 = move f1 ? r0 : r1
    56'h70000800000001,  // 2031  return  +1
    // _multiple_of_order
    56'h09800000000b00,  // 2032  r0 = move constant[44]
    56'h09820000000b40,  // 2033  r1 = move constant[45]
    56'h09840000000b80,  // 2034  r2 = move constant[46]
    56'h11861800000bc0,  // 2035  r3 = add r3, constant[47]
    56'h50000000005744,  // 2036  loaded = load factor  +4
    56'h00000000000000,  // 2037  nop
    56'h0a880000000000,  // 2038  r4 = move loaded
    56'h50000000005882,  // 2039  loaded = load factor, 5  +2
    56'h24000080000000,  // 2040  r0 = multiply_short r0, r4
    56'h0a8a0000000010,  // 2041  r5 = move loaded  +16
    56'h240600a0000004,  // 2042  r3 = multiply_short r0, r5  +4
    56'h158c0000000740,  // 2043  r6 = subtract r0, constant[29]
    56'h340200c0000002,  // 2044  f1 = test_negative r6  +2
    56'h08803002000000,  // 2045  r0 = move f1 ? r0 : r6
    56'h10001800000000,  // 2046  r0 = add r3, r0
    56'h5400000000594d   // 2047  blinded = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h24000880000000,  // 2048  r0 = multiply_short r1, r4
    56'h158c1800000740,  // 2049  r6 = subtract r3, constant[29]
    56'h50000000005a88,  // 2050  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 2051  f1 = test_negative r6
    56'h0a800000000001,  // 2052  r0 = move loaded  +1
    56'h08863062000000,  // 2053  r3 = move f1 ? r3 : r6
    56'h10060060000002,  // 2054  r3 = add r0, r3  +2
    56'h240208a0000004,  // 2055  r1 = multiply_short r1, r5  +4
    56'h15820000000740,  // 2056  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2057  f1 = test_negative r1  +2
    56'h08800802000000,  // 2058  r0 = move f1 ? r0 : r1
    56'h10001800000000,  // 2059  r0 = add r3, r0
    56'h54000000005a8a,  // 2060  blinded = store r0, 5  +10
    56'h24001080000000,  // 2061  r0 = multiply_short r2, r4
    56'h15860800000740,  // 2062  r3 = subtract r1, constant[29]
    56'h50000000005bc5,  // 2063  loaded = load blinded, 10  +5
    56'h34020060000000,  // 2064  f1 = test_negative r3
    56'h0a800000000001,  // 2065  r0 = move loaded  +1
    56'h08821822000000,  // 2066  r1 = move f1 ? r1 : r3
    56'h10020020000005,  // 2067  r1 = add r0, r1  +5
    56'h240210a0000004,  // 2068  r1 = multiply_short r2, r5  +4
    56'h15840000000740,  // 2069  r2 = subtract r0, constant[29]
    56'h34020040000002,  // 2070  f1 = test_negative r2  +2
    56'h08801002000000,  // 2071  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 2072  r0 = add r1, r0
    56'h54000000005bca,  // 2073  blinded = store r0, 10  +10
    56'h00000000000000,  // 2074  nop
    56'h15840800000740,  // 2075  r2 = subtract r1, constant[29]
    56'h50000000005d05,  // 2076  loaded = load blinded, 15  +5
    56'h34020040000000,  // 2077  f1 = test_negative r2
    56'h0a800000000001,  // 2078  r0 = move loaded  +1
    56'h08821022000000,  // 2079  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2080  r0 = add r0, r1
    56'h54000000005d07,  // 2081  blinded = store r0, 15  +7
    56'h00000000000001,  // 2082  nop  +1
    56'h50000000005e42,  // 2083  loaded = load blinded, 20  +2
    56'h00000000000000,  // 2084  nop
    56'h70000800000001,  // 2085  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 2086  c1 = count 56
    56'h78000b2001ba02,  // 2087  addend = split c1  +2
    56'h6c00080000a1c1,  // 2088  call scrub  +1
    56'h58020000001700,  // 2089  c1 = count 92
    56'h78000b40016502,  // 2090  blinded = add_shares c1  +2
    56'h09c60000000600,  // 2091  r35 = move #0
    56'h09c80000000680,  // 2092  r36 = move #1
    56'h09ca0000000680,  // 2093  r37 = move #1
    56'h0b000000000000,  // 2094  r0 = move random
    56'h11800000000680,  // 2095  r0 = add r0, #1
    56'h58020000000ac3,  // 2096  c1 = count 43  +3
    56'h0b020000000000,  // 2097  r1 = move random
    56'h11820800000680,  // 2098  r1 = add r1, #1
    56'h24000020000003,  // 2099  r0 = multiply_short r0, r1  +3
    56'h0b000000000000,  // 2100  r0 = move random
    56'h11820000000691,  // 2101  r1 = add r0, #1  +17
    56'h244c0020000016,  // 2102  r38 = multiply_short r0, r1  +22
    56'h28011c60000000,  // 2103  r0 = square r35
    56'h14051c80000000,  // 2104  r2 = subtract r35, r36
    56'h800008000b4902,  // 2105  choice = start_shuffle c1, blinded, 132  +2
    56'h840008000b3e02,  // 2106  choice = extend_shuffle c1, blinded, 88  +2
    56'h840008000b3309,  // 2107  choice = extend_shuffle c1, blinded, 44  +9
    56'h28032480000000,  // 2108  r1 = square r36
    56'h840008000b2810,  // 2109  choice = extend_shuffle c1, blinded  +16
    56'h28212ca0000000,  // 2110  r16 = square r37
    56'h0b060000000004   // 2111  r3 = move random  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h10220020000000,  // 2112  r17 = add r0, r1
    56'h14240020000000,  // 2113  r18 = subtract r0, r1
    56'h11d61800000680,  // 2114  r43 = add r3, #1
    56'h11db3000000748,  // 2115  r45 = add r38, constant[29]  +8
    56'h28201040000000,  // 2116  r16 = square r2
    56'h15816800400c04,  // 2117  ~r0 = subtract r45, constant[48]  +4
    56'h10208200000000,  // 2118  r16 = add r16, r16
    56'h14268a00000010,  // 2119  r19 = subtract r17, r16  +16
    56'h14208a00000000,  // 2120  r16 = subtract r17, r16
    56'h204e9a00000000,  // 2121  r39 = multiply r19, r16
    56'h15836800400c40,  // 2122  ~r1 = subtract r45, constant[49]
    56'h15856800400c80,  // 2123  ~r2 = subtract r45, constant[50]
    56'h15876800400cc0,  // 2124  ~r3 = subtract r45, constant[51]
    56'h15896800400d16,  // 2125  ~r4 = subtract r45, constant[52]  +22
    56'h20508a40000000,  // 2126  r40 = multiply r17, r18
    56'h158b6800400d59,  // 2127  ~r5 = subtract r45, constant[53]  +25
    56'h20529a20000000,  // 2128  r41 = multiply r19, r17
    56'h158d6800400d99,  // 2129  ~r6 = subtract r45, constant[54]  +25
    56'h20548240000000,  // 2130  r42 = multiply r16, r18
    56'h158f6800400dc0,  // 2131  ~r7 = subtract r45, constant[55]
    56'h11913000400dc0,  // 2132  ~r8 = add r38, constant[55]
    56'h11933000400d81,  // 2133  ~r9 = add r38, constant[54]  +1
    56'h11953000400d40,  // 2134  ~r10 = add r38, constant[53]
    56'h11973000400d00,  // 2135  ~r11 = add r38, constant[52]
    56'h11993000400cc0,  // 2136  ~r12 = add r38, constant[51]
    56'h119b3000400c92,  // 2137  ~r13 = add r38, constant[50]  +18
    56'h24593560000000,  // 2138  r44 = multiply_short r38, r43
    56'h119d3000400c40,  // 2139  ~r14 = add r38, constant[49]
    56'h119f3000400c00,  // 2140  ~r15 = add r38, constant[48]
    56'h11a13000400e01,  // 2141  ~r16 = add r38, constant[56]  +1
    56'h11a33000400e40,  // 2142  ~r17 = add r38, constant[57]
    56'h11a53000400e80,  // 2143  ~r18 = add r38, constant[58]
    56'h11a73000400ec0,  // 2144  ~r19 = add r38, constant[59]
    56'h11a93000400f00,  // 2145  ~r20 = add r38, constant[60]
    56'h11ab3000400f40,  // 2146  ~r21 = add r38, constant[61]
    56'h11ad3000400f80,  // 2147  ~r22 = add r38, constant[62]
    56'h11af3000400fc0,  // 2148  ~r23 = add r38, constant[63]
    56'h11b13000400fc0,  // 2149  ~r24 = add r38, constant[63]
    56'h11b33000400f80,  // 2150  ~r25 = add r38, constant[62]
    56'h11b53000400f40,  // 2151  ~r26 = add r38, constant[61]
    56'h11b73000400f00,  // 2152  ~r27 = add r38, constant[60]
    56'h11b93000400ec0,  // 2153  ~r28 = add r38, constant[59]
    56'h11bb3000400e80,  // 2154  ~r29 = add r38, constant[58]
    56'h20015801000000,  // 2155  r0 = multiply r43, ~r0
    56'h11bd3000400e5e,  // 2156  ~r30 = add r38, constant[57]  +30
    56'h145c0580000000,  // 2157  r46 = subtract r0, r44
    56'h11bf3000400e00,  // 2158  ~r31 = add r38, constant[56]
    56'h15816800401000,  // 2159  ~r0 = subtract r45, constant[64]
    56'h15836800401040,  // 2160  ~r1 = subtract r45, constant[65]
    56'h20215a01000000,  // 2161  r16 = multiply r43, ~r16
    56'h15856800401080,  // 2162  ~r2 = subtract r45, constant[66]
    56'h158768004010c0,  // 2163  ~r3 = subtract r45, constant[67]
    56'h15896800401100,  // 2164  ~r4 = subtract r45, constant[68]
    56'h158b6800401140,  // 2165  ~r5 = subtract r45, constant[69]
    56'h158d6800401180,  // 2166  ~r6 = subtract r45, constant[70]
    56'h158f68004011c0,  // 2167  ~r7 = subtract r45, constant[71]
    56'h119130004011c0,  // 2168  ~r8 = add r38, constant[71]
    56'h11933000401180,  // 2169  ~r9 = add r38, constant[70]
    56'h11953000401140,  // 2170  ~r10 = add r38, constant[69]
    56'h11973000401100,  // 2171  ~r11 = add r38, constant[68]
    56'h119930004010c0,  // 2172  ~r12 = add r38, constant[67]
    56'h119b3000401080,  // 2173  ~r13 = add r38, constant[66]
    56'h119d3000401052,  // 2174  ~r14 = add r38, constant[65]  +18
    56'h14208580000000   // 2175  r16 = subtract r16, r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h119f3000401000,  // 2176  ~r15 = add r38, constant[64]
    56'h10233d00000000,  // 2177  r17 = add r39, r40
    56'h10257200000000,  // 2178  r18 = add r46, r16
    56'h2001580100001a,  // 2179  r0 = multiply r43, ~r0  +26
    56'h20033dc0000004,  // 2180  r1 = multiply r39, r46  +4
    56'h14000580000000,  // 2181  r0 = subtract r0, r44
    56'h800008000b7514,  // 2182  choice = start_shuffle c1, blinded, 308  +20
    56'h20054200000000,  // 2183  r2 = multiply r40, r16
    56'h840008000b6a02,  // 2184  choice = extend_shuffle c1, blinded, 264  +2
    56'h840008000b5f02,  // 2185  choice = extend_shuffle c1, blinded, 220  +2
    56'h840008000b5413,  // 2186  choice = extend_shuffle c1, blinded, 176  +19
    56'h20069220000000,  // 2187  r3 = multiply r18, r17
    56'h0b080000000003,  // 2188  r4 = move random  +3
    56'h14281020000015,  // 2189  r20 = subtract r2, r1  +21
    56'h24234d60000004,  // 2190  r17 = multiply_short r41, r43  +4
    56'h14021820000000,  // 2191  r1 = subtract r3, r1
    56'h14200840000000,  // 2192  r16 = subtract r1, r2
    56'h11d62000000680,  // 2193  r43 = add r4, #1
    56'h11dd6000000749,  // 2194  r46 = add r44, constant[29]  +9
    56'h20255000000000,  // 2195  r18 = multiply r42, r0
    56'h1581700040121e,  // 2196  ~r0 = subtract r46, constant[72]  +30
    56'h10268a40000000,  // 2197  r19 = add r17, r18
    56'h14228a40000000,  // 2198  r17 = subtract r17, r18
    56'h204e8260000000,  // 2199  r39 = multiply r16, r19
    56'h15837000401240,  // 2200  ~r1 = subtract r46, constant[73]
    56'h15857000401280,  // 2201  ~r2 = subtract r46, constant[74]
    56'h158770004012c0,  // 2202  ~r3 = subtract r46, constant[75]
    56'h15897000401316,  // 2203  ~r4 = subtract r46, constant[76]  +22
    56'h20508a80000000,  // 2204  r40 = multiply r17, r20
    56'h158b7000401359,  // 2205  ~r5 = subtract r46, constant[77]  +25
    56'h20529a20000000,  // 2206  r41 = multiply r19, r17
    56'h158d7000401399,  // 2207  ~r6 = subtract r46, constant[78]  +25
    56'h20548280000000,  // 2208  r42 = multiply r16, r20
    56'h158f70004013c0,  // 2209  ~r7 = subtract r46, constant[79]
    56'h119160004013c0,  // 2210  ~r8 = add r44, constant[79]
    56'h11936000401381,  // 2211  ~r9 = add r44, constant[78]  +1
    56'h11956000401340,  // 2212  ~r10 = add r44, constant[77]
    56'h11976000401300,  // 2213  ~r11 = add r44, constant[76]
    56'h119960004012c0,  // 2214  ~r12 = add r44, constant[75]
    56'h119b6000401292,  // 2215  ~r13 = add r44, constant[74]  +18
    56'h245b6560000000,  // 2216  r45 = multiply_short r44, r43
    56'h119d6000401240,  // 2217  ~r14 = add r44, constant[73]
    56'h119f6000401200,  // 2218  ~r15 = add r44, constant[72]
    56'h11a16000401401,  // 2219  ~r16 = add r44, constant[80]  +1
    56'h11a36000401440,  // 2220  ~r17 = add r44, constant[81]
    56'h11a56000401480,  // 2221  ~r18 = add r44, constant[82]
    56'h11a760004014c0,  // 2222  ~r19 = add r44, constant[83]
    56'h11a96000401500,  // 2223  ~r20 = add r44, constant[84]
    56'h11ab6000401540,  // 2224  ~r21 = add r44, constant[85]
    56'h11ad6000401580,  // 2225  ~r22 = add r44, constant[86]
    56'h11af60004015c0,  // 2226  ~r23 = add r44, constant[87]
    56'h11b160004015c0,  // 2227  ~r24 = add r44, constant[87]
    56'h11b36000401580,  // 2228  ~r25 = add r44, constant[86]
    56'h11b56000401540,  // 2229  ~r26 = add r44, constant[85]
    56'h11b76000401500,  // 2230  ~r27 = add r44, constant[84]
    56'h11b960004014c0,  // 2231  ~r28 = add r44, constant[83]
    56'h11bb6000401480,  // 2232  ~r29 = add r44, constant[82]
    56'h20015801000000,  // 2233  r0 = multiply r43, ~r0
    56'h11bd600040145e,  // 2234  ~r30 = add r44, constant[81]  +30
    56'h145e05a0000000,  // 2235  r47 = subtract r0, r45
    56'h11bf6000401400,  // 2236  ~r31 = add r44, constant[80]
    56'h15817000401600,  // 2237  ~r0 = subtract r46, constant[88]
    56'h15837000401640,  // 2238  ~r1 = subtract r46, constant[89]
    56'h20215a01000000   // 2239  r16 = multiply r43, ~r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h15857000401680,  // 2240  ~r2 = subtract r46, constant[90]
    56'h158770004016c0,  // 2241  ~r3 = subtract r46, constant[91]
    56'h15897000401700,  // 2242  ~r4 = subtract r46, constant[92]
    56'h158b7000401740,  // 2243  ~r5 = subtract r46, constant[93]
    56'h158d7000401780,  // 2244  ~r6 = subtract r46, constant[94]
    56'h158f70004017c0,  // 2245  ~r7 = subtract r46, constant[95]
    56'h119160004017c0,  // 2246  ~r8 = add r44, constant[95]
    56'h11936000401780,  // 2247  ~r9 = add r44, constant[94]
    56'h11956000401740,  // 2248  ~r10 = add r44, constant[93]
    56'h11976000401700,  // 2249  ~r11 = add r44, constant[92]
    56'h119960004016c0,  // 2250  ~r12 = add r44, constant[91]
    56'h119b6000401680,  // 2251  ~r13 = add r44, constant[90]
    56'h119d6000401652,  // 2252  ~r14 = add r44, constant[89]  +18
    56'h142085a0000000,  // 2253  r16 = subtract r16, r45
    56'h119f6000401600,  // 2254  ~r15 = add r44, constant[88]
    56'h10233d00000000,  // 2255  r17 = add r39, r40
    56'h10257a00000000,  // 2256  r18 = add r47, r16
    56'h2001580100001a,  // 2257  r0 = multiply r43, ~r0  +26
    56'h20033de0000004,  // 2258  r1 = multiply r39, r47  +4
    56'h140005a0000000,  // 2259  r0 = subtract r0, r45
    56'h800008000ba114,  // 2260  choice = start_shuffle c1, blinded, 484  +20
    56'h20054200000000,  // 2261  r2 = multiply r40, r16
    56'h840008000b9602,  // 2262  choice = extend_shuffle c1, blinded, 440  +2
    56'h840008000b8b02,  // 2263  choice = extend_shuffle c1, blinded, 396  +2
    56'h840008000b8013,  // 2264  choice = extend_shuffle c1, blinded, 352  +19
    56'h20069220000000,  // 2265  r3 = multiply r18, r17
    56'h0b080000000003,  // 2266  r4 = move random  +3
    56'h14281020000015,  // 2267  r20 = subtract r2, r1  +21
    56'h24234d60000004,  // 2268  r17 = multiply_short r41, r43  +4
    56'h14021820000000,  // 2269  r1 = subtract r3, r1
    56'h14200840000000,  // 2270  r16 = subtract r1, r2
    56'h11d62000000680,  // 2271  r43 = add r4, #1
    56'h11dd6800000749,  // 2272  r46 = add r45, constant[29]  +9
    56'h20255000000000,  // 2273  r18 = multiply r42, r0
    56'h1581700040181e,  // 2274  ~r0 = subtract r46, constant[96]  +30
    56'h10268a40000000,  // 2275  r19 = add r17, r18
    56'h14228a40000000,  // 2276  r17 = subtract r17, r18
    56'h204e8260000000,  // 2277  r39 = multiply r16, r19
    56'h15837000401840,  // 2278  ~r1 = subtract r46, constant[97]
    56'h15857000401880,  // 2279  ~r2 = subtract r46, constant[98]
    56'h158770004018c0,  // 2280  ~r3 = subtract r46, constant[99]
    56'h15897000401916,  // 2281  ~r4 = subtract r46, constant[100]  +22
    56'h20508a80000000,  // 2282  r40 = multiply r17, r20
    56'h158b7000401959,  // 2283  ~r5 = subtract r46, constant[101]  +25
    56'h20529a20000000,  // 2284  r41 = multiply r19, r17
    56'h158d7000401999,  // 2285  ~r6 = subtract r46, constant[102]  +25
    56'h20548280000000,  // 2286  r42 = multiply r16, r20
    56'h158f70004019c0,  // 2287  ~r7 = subtract r46, constant[103]
    56'h119168004019c0,  // 2288  ~r8 = add r45, constant[103]
    56'h11936800401981,  // 2289  ~r9 = add r45, constant[102]  +1
    56'h11956800401940,  // 2290  ~r10 = add r45, constant[101]
    56'h11976800401900,  // 2291  ~r11 = add r45, constant[100]
    56'h119968004018c0,  // 2292  ~r12 = add r45, constant[99]
    56'h119b6800401892,  // 2293  ~r13 = add r45, constant[98]  +18
    56'h24596d60000000,  // 2294  r44 = multiply_short r45, r43
    56'h119d6800401840,  // 2295  ~r14 = add r45, constant[97]
    56'h119f6800401800,  // 2296  ~r15 = add r45, constant[96]
    56'h11a16800401a01,  // 2297  ~r16 = add r45, constant[104]  +1
    56'h11a36800401a40,  // 2298  ~r17 = add r45, constant[105]
    56'h11a56800401a80,  // 2299  ~r18 = add r45, constant[106]
    56'h11a76800401ac0,  // 2300  ~r19 = add r45, constant[107]
    56'h11a96800401b00,  // 2301  ~r20 = add r45, constant[108]
    56'h11ab6800401b40,  // 2302  ~r21 = add r45, constant[109]
    56'h11ad6800401b80   // 2303  ~r22 = add r45, constant[110]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h11af6800401bc0,  // 2304  ~r23 = add r45, constant[111]
    56'h11b16800401bc0,  // 2305  ~r24 = add r45, constant[111]
    56'h11b36800401b80,  // 2306  ~r25 = add r45, constant[110]
    56'h11b56800401b40,  // 2307  ~r26 = add r45, constant[109]
    56'h11b76800401b00,  // 2308  ~r27 = add r45, constant[108]
    56'h11b96800401ac0,  // 2309  ~r28 = add r45, constant[107]
    56'h11bb6800401a80,  // 2310  ~r29 = add r45, constant[106]
    56'h20015801000000,  // 2311  r0 = multiply r43, ~r0
    56'h11bd6800401a5e,  // 2312  ~r30 = add r45, constant[105]  +30
    56'h145e0580000000,  // 2313  r47 = subtract r0, r44
    56'h11bf6800401a00,  // 2314  ~r31 = add r45, constant[104]
    56'h15817000401c00,  // 2315  ~r0 = subtract r46, constant[112]
    56'h15837000401c40,  // 2316  ~r1 = subtract r46, constant[113]
    56'h20215a01000000,  // 2317  r16 = multiply r43, ~r16
    56'h15857000401c80,  // 2318  ~r2 = subtract r46, constant[114]
    56'h15877000401cc0,  // 2319  ~r3 = subtract r46, constant[115]
    56'h15897000401d00,  // 2320  ~r4 = subtract r46, constant[116]
    56'h158b7000401d40,  // 2321  ~r5 = subtract r46, constant[117]
    56'h158d7000401d80,  // 2322  ~r6 = subtract r46, constant[118]
    56'h158f7000401dc0,  // 2323  ~r7 = subtract r46, constant[119]
    56'h11916800401dc0,  // 2324  ~r8 = add r45, constant[119]
    56'h11936800401d80,  // 2325  ~r9 = add r45, constant[118]
    56'h11956800401d40,  // 2326  ~r10 = add r45, constant[117]
    56'h11976800401d00,  // 2327  ~r11 = add r45, constant[116]
    56'h11996800401cc0,  // 2328  ~r12 = add r45, constant[115]
    56'h119b6800401c80,  // 2329  ~r13 = add r45, constant[114]
    56'h119d6800401c52,  // 2330  ~r14 = add r45, constant[113]  +18
    56'h14208580000000,  // 2331  r16 = subtract r16, r44
    56'h119f6800401c00,  // 2332  ~r15 = add r45, constant[112]
    56'h10233d00000000,  // 2333  r17 = add r39, r40
    56'h10257a00000000,  // 2334  r18 = add r47, r16
    56'h2001580100001a,  // 2335  r0 = multiply r43, ~r0  +26
    56'h20033de0000004,  // 2336  r1 = multiply r39, r47  +4
    56'h14000580000000,  // 2337  r0 = subtract r0, r44
    56'h800008000bcd14,  // 2338  choice = start_shuffle c1, blinded, 660  +20
    56'h20054200000000,  // 2339  r2 = multiply r40, r16
    56'h840008000bc202,  // 2340  choice = extend_shuffle c1, blinded, 616  +2
    56'h840008000bb702,  // 2341  choice = extend_shuffle c1, blinded, 572  +2
    56'h840008000bac13,  // 2342  choice = extend_shuffle c1, blinded, 528  +19
    56'h20069220000000,  // 2343  r3 = multiply r18, r17
    56'h0b080000000003,  // 2344  r4 = move random  +3
    56'h14281020000015,  // 2345  r20 = subtract r2, r1  +21
    56'h24234d60000004,  // 2346  r17 = multiply_short r41, r43  +4
    56'h14021820000000,  // 2347  r1 = subtract r3, r1
    56'h14200840000000,  // 2348  r16 = subtract r1, r2
    56'h11d62000000680,  // 2349  r43 = add r4, #1
    56'h11db6000000749,  // 2350  r45 = add r44, constant[29]  +9
    56'h20255000000000,  // 2351  r18 = multiply r42, r0
    56'h15816800401e1e,  // 2352  ~r0 = subtract r45, constant[120]  +30
    56'h10268a40000000,  // 2353  r19 = add r17, r18
    56'h14228a40000000,  // 2354  r17 = subtract r17, r18
    56'h204e8260000000,  // 2355  r39 = multiply r16, r19
    56'h15836800401e40,  // 2356  ~r1 = subtract r45, constant[121]
    56'h15856800401e80,  // 2357  ~r2 = subtract r45, constant[122]
    56'h15876800401ec0,  // 2358  ~r3 = subtract r45, constant[123]
    56'h15896800401f16,  // 2359  ~r4 = subtract r45, constant[124]  +22
    56'h20508a80000000,  // 2360  r40 = multiply r17, r20
    56'h158b6800401f59,  // 2361  ~r5 = subtract r45, constant[125]  +25
    56'h20529a20000000,  // 2362  r41 = multiply r19, r17
    56'h158d6800401f99,  // 2363  ~r6 = subtract r45, constant[126]  +25
    56'h20548280000000,  // 2364  r42 = multiply r16, r20
    56'h158f6800401fc0,  // 2365  ~r7 = subtract r45, constant[127]
    56'h11916000401fc0,  // 2366  ~r8 = add r44, constant[127]
    56'h11936000401f81   // 2367  ~r9 = add r44, constant[126]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h11956000401f40,  // 2368  ~r10 = add r44, constant[125]
    56'h11976000401f00,  // 2369  ~r11 = add r44, constant[124]
    56'h11996000401ec0,  // 2370  ~r12 = add r44, constant[123]
    56'h119b6000401e92,  // 2371  ~r13 = add r44, constant[122]  +18
    56'h244d6560000000,  // 2372  r38 = multiply_short r44, r43
    56'h119d6000401e40,  // 2373  ~r14 = add r44, constant[121]
    56'h119f6000401e00,  // 2374  ~r15 = add r44, constant[120]
    56'h11a16000402001,  // 2375  ~r16 = add r44, constant[128]  +1
    56'h11a36000402040,  // 2376  ~r17 = add r44, constant[129]
    56'h11a56000402080,  // 2377  ~r18 = add r44, constant[130]
    56'h11a760004020c0,  // 2378  ~r19 = add r44, constant[131]
    56'h11a96000402100,  // 2379  ~r20 = add r44, constant[132]
    56'h11ab6000402140,  // 2380  ~r21 = add r44, constant[133]
    56'h11ad6000402180,  // 2381  ~r22 = add r44, constant[134]
    56'h11af60004021c0,  // 2382  ~r23 = add r44, constant[135]
    56'h11b160004021c0,  // 2383  ~r24 = add r44, constant[135]
    56'h11b36000402180,  // 2384  ~r25 = add r44, constant[134]
    56'h11b56000402140,  // 2385  ~r26 = add r44, constant[133]
    56'h11b76000402100,  // 2386  ~r27 = add r44, constant[132]
    56'h11b960004020c0,  // 2387  ~r28 = add r44, constant[131]
    56'h11bb6000402080,  // 2388  ~r29 = add r44, constant[130]
    56'h20015801000000,  // 2389  r0 = multiply r43, ~r0
    56'h11bd600040205e,  // 2390  ~r30 = add r44, constant[129]  +30
    56'h145c04c0000000,  // 2391  r46 = subtract r0, r38
    56'h11bf6000402000,  // 2392  ~r31 = add r44, constant[128]
    56'h15816800402200,  // 2393  ~r0 = subtract r45, constant[136]
    56'h15836800402240,  // 2394  ~r1 = subtract r45, constant[137]
    56'h20215a01000000,  // 2395  r16 = multiply r43, ~r16
    56'h15856800402280,  // 2396  ~r2 = subtract r45, constant[138]
    56'h158768004022c0,  // 2397  ~r3 = subtract r45, constant[139]
    56'h15896800402300,  // 2398  ~r4 = subtract r45, constant[140]
    56'h158b6800402340,  // 2399  ~r5 = subtract r45, constant[141]
    56'h158d6800402380,  // 2400  ~r6 = subtract r45, constant[142]
    56'h158f68004023c0,  // 2401  ~r7 = subtract r45, constant[143]
    56'h119160004023c0,  // 2402  ~r8 = add r44, constant[143]
    56'h11936000402380,  // 2403  ~r9 = add r44, constant[142]
    56'h11956000402340,  // 2404  ~r10 = add r44, constant[141]
    56'h11976000402300,  // 2405  ~r11 = add r44, constant[140]
    56'h119960004022c0,  // 2406  ~r12 = add r44, constant[139]
    56'h119b6000402280,  // 2407  ~r13 = add r44, constant[138]
    56'h119d6000402252,  // 2408  ~r14 = add r44, constant[137]  +18
    56'h142084c0000000,  // 2409  r16 = subtract r16, r38
    56'h119f6000402200,  // 2410  ~r15 = add r44, constant[136]
    56'h10233d00000000,  // 2411  r17 = add r39, r40
    56'h10257200000000,  // 2412  r18 = add r46, r16
    56'h2001580100001a,  // 2413  r0 = multiply r43, ~r0  +26
    56'h20033dc0000004,  // 2414  r1 = multiply r39, r46  +4
    56'h140004c0000015,  // 2415  r0 = subtract r0, r38  +21
    56'h2005420000001a,  // 2416  r2 = multiply r40, r16  +26
    56'h20069220000004,  // 2417  r3 = multiply r18, r17  +4
    56'h14081020000015,  // 2418  r4 = subtract r2, r1  +21
    56'h24014d60000004,  // 2419  r0 = multiply_short r41, r43  +4
    56'h14021820000000,  // 2420  r1 = subtract r3, r1
    56'h1402084000000b,  // 2421  r1 = subtract r1, r2  +11
    56'h2005500000001f,  // 2422  r2 = multiply r42, r0  +31
    56'h10060040000000,  // 2423  r3 = add r0, r2
    56'h14000040000000,  // 2424  r0 = subtract r0, r2
    56'h2046086000001a,  // 2425  r35 = multiply r1, r3  +26
    56'h2048008000001a,  // 2426  r36 = multiply r0, r4  +26
    56'h204a1800000017,  // 2427  r37 = multiply r3, r0  +23
    56'h60000820020dc1,  // 2428  loop c1 to 2103  +1
    56'h00000000000005,  // 2429  nop  +5
    56'h080804a0000000,  // 2430  r4 = move r37
    56'h6c00080001ba81   // 2431  call root_power  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h28004100000000,  // 2432  r0 = square r8
    56'h58020000000016,  // 2433  c1 = count  +22
    56'h28000000000015,  // 2434  r0 = square r0  +21
    56'h60000820026081,  // 2435  loop c1 to 2434  +1
    56'h200404a0000000,  // 2436  r2 = multiply r0, r37
    56'h08000460000000,  // 2437  r0 = move r35
    56'h0802048000001d,  // 2438  r1 = move r36  +29
    56'h70001000000001,  // 2439  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 2440  r0 = move r0
    56'h08020020000000,  // 2441  r1 = move r1
    56'h08040040000000,  // 2442  r2 = move r2
    56'h6c0010000291c1,  // 2443  call _publish  +1
    56'h50000000002c0d,  // 2444  loaded = load result0  +13
    56'h00000000000000,  // 2445  nop
    56'h0a800000000000,  // 2446  r0 = move loaded
    56'h5400000000d5cd,  // 2447  own_public = store r0  +13
    56'h50000000002f80,  // 2448  loaded = load result0, 14
    56'h00000000000000,  // 2449  nop
    56'h0a800000000000,  // 2450  r0 = move loaded
    56'h5400000000d940,  // 2451  own_public = store r0, 14
    56'h00000000000001,  // 2452  nop  +1
    56'h5000000000d5cd,  // 2453  loaded = load own_public  +13
    56'h00000000000000,  // 2454  nop
    56'h0a800000000000,  // 2455  r0 = move loaded
    56'h54000000005f0d,  // 2456  witness = store r0  +13
    56'h5000000000d940,  // 2457  loaded = load own_public, 14
    56'h00000000000000,  // 2458  nop
    56'h0a800000000000,  // 2459  r0 = move loaded
    56'h54000000006280,  // 2460  witness = store r0, 14
    56'h00000000000001,  // 2461  nop  +1
    56'h50000000002c0d,  // 2462  loaded = load result0  +13
    56'h00000000000000,  // 2463  nop
    56'h0a800000000000,  // 2464  r0 = move loaded
    56'h5400000000d5cd,  // 2465  own_public = store r0  +13
    56'h50000000002f80,  // 2466  loaded = load result0, 14
    56'h00000000000000,  // 2467  nop
    56'h0a800000000000,  // 2468  r0 = move loaded
    56'h5400000000d940,  // 2469  own_public = store r0, 14
    56'h00000000000001,  // 2470  nop  +1
    56'h5000000000d5cd,  // 2471  loaded = load own_public  +13
    56'h00000000000000,  // 2472  nop
    56'h0a800000000000,  // 2473  r0 = move loaded
    56'h50000000005f0d,  // 2474  loaded = load witness  +13
    56'h00000000000000,  // 2475  nop
    56'h16800000000000,  // 2476  r0 = subtract r0, loaded
    56'h38020000000002,  // 2477  f1 = test_zero r0  +2
    56'h44020820000300,  // 2478  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2479  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2480  report f1, 15
    56'h5000000000d940,  // 2481  loaded = load own_public, 14
    56'h00000000000000,  // 2482  nop
    56'h0a800000000000,  // 2483  r0 = move loaded
    56'h50000000006280,  // 2484  loaded = load witness, 14
    56'h00000000000000,  // 2485  nop
    56'h16800000000000,  // 2486  r0 = subtract r0, loaded
    56'h38020000000002,  // 2487  f1 = test_zero r0  +2
    56'h44020820000300,  // 2488  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2489  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2490  report f1, 15
    56'h6c00080000a1c1,  // 2491  call scrub  +1
    56'h74000220000040,  // 2492  report 1
    56'h70001800000001,  // 2493  return  +1
    // _hash_nonce, exposed: hash
    56'h6c0008000113c1,  // 2494  call begin_hash  +1
    56'h40020000067002   // 2495  f1 = test_bit is_hedged  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h680000020270c1,  // 2496  skip to 2499 unless f1  +1
    56'h58020000000e40,  // 2497  c1 = count 57
    56'h78000920012102,  // 2498  absorb c1, hedge  +2
    56'h440208200000c0,  // 2499  f1 = logic f1, f1, 3
    56'h680000020271c1,  // 2500  skip to 2503 unless f1  +1
    56'h58020000000e40,  // 2501  c1 = count 57
    56'h78000920032c42,  // 2502  absorb c1, expanded, 57  +2
    56'h40020000037802,  // 2503  f1 = test_bit operand3, 32  +2
    56'h680000020272c1,  // 2504  skip to 2507 unless f1  +1
    56'h58020000001000,  // 2505  c1 = count 64
    56'h7800092000cf02,  // 2506  absorb c1, prehash  +2
    56'h40020000037802,  // 2507  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2508  f1 = logic f1, f1, 3
    56'h68000002027981,  // 2509  skip to 2534 unless f1  +1
    56'h78000000000002,  // 2510  receive  +2
    56'h50000000000000,  // 2511  loaded = load chunk_length
    56'h09800000000640,  // 2512  r0 = move #256
    56'h16800000000000,  // 2513  r0 = subtract r0, loaded
    56'h34020000000002,  // 2514  f1 = test_negative r0  +2
    56'h50000000000000,  // 2515  loaded = load chunk_length
    56'h09800000000640,  // 2516  r0 = move #256
    56'h16800000000000,  // 2517  r0 = subtract r0, loaded
    56'h34040000000002,  // 2518  f2 = test_negative r0  +2
    56'h44040840000180,  // 2519  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2520  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2521  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2522  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2523  report f2, 15
    56'h680000020277c1,  // 2524  skip to 2527 unless f1  +1
    56'h74000000000200,  // 2525  report 8
    56'h7c000000000000,  // 2526  halt
    56'h40020000000200,  // 2527  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 2528  loaded = load chunk_length
    56'h00000000000000,  // 2529  nop
    56'h440208200000c0,  // 2530  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2531  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2532  absorb c1, chunk0  +2
    56'h68000002027381,  // 2533  skip to 2510 unless f1  +1
    56'h58020000001c80,  // 2534  c1 = count 114
    56'h7800094000df02,  // 2535  digest = squeeze c1  +2
    56'h58020000000800,  // 2536  c1 = count 32
    56'h78000940029502,  // 2537  tag0 = squeeze c1  +2
    56'h78000100000002,  // 2538  clear_hash  +2
    56'h58020000001d00,  // 2539  c1 = count 116
    56'h78000b2000df02,  // 2540  digest = split c1  +2
    56'h6c00080000a1c1,  // 2541  call scrub  +1
    56'h70001000000001,  // 2542  return  +1
    // _draw_mask
    56'h0b000000000000,  // 2543  r0 = move random
    56'h54000000007905,  // 2544  masked = store r0  +5
    56'h00000000000001,  // 2545  nop  +1
    56'h0b000000000000,  // 2546  r0 = move random
    56'h54000000007a85,  // 2547  masked = store r0, 6  +5
    56'h00000000000001,  // 2548  nop  +1
    56'h0b000000000000,  // 2549  r0 = move random
    56'h54000000007c05,  // 2550  masked = store r0, 12  +5
    56'h00000000000001,  // 2551  nop  +1
    56'h0b000000000000,  // 2552  r0 = move random
    56'h54000000007d85,  // 2553  masked = store r0, 18  +5
    56'h00000000000001,  // 2554  nop  +1
    56'h0b000000000000,  // 2555  r0 = move random
    56'h54000000007f05,  // 2556  masked = store r0, 24  +5
    56'h00000000000001,  // 2557  nop  +1
    56'h0b000000000000,  // 2558  r0 = move random
    56'h54000000008080   // 2559  masked = store r0, 30
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h00000000000001,  // 2560  nop  +1
    56'h70000800000001,  // 2561  return  +1
    // _masked_residue
    56'h5000000000790d,  // 2562  loaded = load masked  +13
    56'h00000000000000,  // 2563  nop
    56'h0a800000000000,  // 2564  r0 = move loaded
    56'h5400000000a74d,  // 2565  folded = store r0  +13
    56'h50000000007c8d,  // 2566  loaded = load masked, 14  +13
    56'h00000000000000,  // 2567  nop
    56'h0a800000000000,  // 2568  r0 = move loaded
    56'h5400000000aacd,  // 2569  folded = store r0, 14  +13
    56'h50000000008002,  // 2570  loaded = load masked, 28  +2
    56'h00000000000000,  // 2571  nop
    56'h0a800000000000,  // 2572  r0 = move loaded
    56'h5400000000ae42,  // 2573  folded = store r0, 28  +2
    56'h00000000000001,  // 2574  nop  +1
    56'h5000000000ad85,  // 2575  loaded = load folded, 25  +5
    56'h00000000000000,  // 2576  nop
    56'h0a800000000000,  // 2577  r0 = move loaded
    56'h21800000002400,  // 2578  r0 = multiply r0, constant[144]
    56'h5000000000aa0d,  // 2579  loaded = load folded, 11  +13
    56'h00000000000010,  // 2580  nop  +16
    56'h15820000000740,  // 2581  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2582  f1 = test_negative r1  +2
    56'h08800802000000,  // 2583  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2584  r0 = add r0, loaded
    56'h5400000000aa0e,  // 2585  folded = store r0, 11  +14
    56'h00000000000001,  // 2586  nop  +1
    56'h5000000000ac45,  // 2587  loaded = load folded, 20  +5
    56'h00000000000000,  // 2588  nop
    56'h0a800000000000,  // 2589  r0 = move loaded
    56'h21800000002400,  // 2590  r0 = multiply r0, constant[144]
    56'h5000000000a8cd,  // 2591  loaded = load folded, 6  +13
    56'h00000000000010,  // 2592  nop  +16
    56'h15820000000740,  // 2593  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2594  f1 = test_negative r1  +2
    56'h08800802000000,  // 2595  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2596  r0 = add r0, loaded
    56'h5400000000a8ce,  // 2597  folded = store r0, 6  +14
    56'h00000000000001,  // 2598  nop  +1
    56'h5000000000ab05,  // 2599  loaded = load folded, 15  +5
    56'h00000000000000,  // 2600  nop
    56'h0a800000000000,  // 2601  r0 = move loaded
    56'h21800000002400,  // 2602  r0 = multiply r0, constant[144]
    56'h5000000000a78d,  // 2603  loaded = load folded, 1  +13
    56'h00000000000010,  // 2604  nop  +16
    56'h15820000000740,  // 2605  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2606  f1 = test_negative r1  +2
    56'h08800802000000,  // 2607  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2608  r0 = add r0, loaded
    56'h5400000000a78e,  // 2609  folded = store r0, 1  +14
    56'h00000000000001,  // 2610  nop  +1
    56'h5000000000aac1,  // 2611  loaded = load folded, 14  +1
    56'h00000000000000,  // 2612  nop
    56'h0a800000000000,  // 2613  r0 = move loaded
    56'h21800000002400,  // 2614  r0 = multiply r0, constant[144]
    56'h5000000000a74d,  // 2615  loaded = load folded  +13
    56'h00000000000010,  // 2616  nop  +16
    56'h15820000000740,  // 2617  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2618  f1 = test_negative r1  +2
    56'h08800802000000,  // 2619  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2620  r0 = add r0, loaded
    56'h15820000002440,  // 2621  r1 = subtract r0, constant[145]
    56'h34020020000002,  // 2622  f1 = test_negative r1  +2
    56'h08800802000000   // 2623  r0 = move f1 ? r0 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h15820000000ac0,  // 2624  r1 = subtract r0, constant[43]
    56'h34020020000002,  // 2625  f1 = test_negative r1  +2
    56'h08800802000000,  // 2626  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2627  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2628  f1 = test_negative r1  +2
    56'h08c40802000000,  // 2629  r34 = move f1 ? r0 : r1
    56'h70000800000001,  // 2630  return  +1
    // _publish, exposed: unmasking
    56'h2000004000001a,  // 2631  r0 = multiply r0, r2  +26
    56'h20000840000004,  // 2632  r0 = multiply r1, r2  +4
    56'h15820000000740,  // 2633  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2634  f1 = test_negative r1  +2
    56'h08800802000000,  // 2635  r0 = move f1 ? r0 : r1
    56'h5400000000af0d,  // 2636  affine0 = store r0  +13
    56'h00000000000007,  // 2637  nop  +7
    56'h15820000000740,  // 2638  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2639  f1 = test_negative r1  +2
    56'h08800802000000,  // 2640  r0 = move f1 ? r0 : r1
    56'h5400000000b28d,  // 2641  affine1 = store r0  +13
    56'h5000000000af0d,  // 2642  loaded = load affine0  +13
    56'h00000000000000,  // 2643  nop
    56'h0a800000000000,  // 2644  r0 = move loaded
    56'h5000000000b28d,  // 2645  loaded = load affine1  +13
    56'h28000000000000,  // 2646  r0 = square r0
    56'h0a800000000010,  // 2647  r0 = move loaded  +16
    56'h28020000000017,  // 2648  r1 = square r0  +23
    56'h10040020000000,  // 2649  r2 = add r0, r1
    56'h2000002000001f,  // 2650  r0 = multiply r0, r1  +31
    56'h258000000007d6,  // 2651  r0 = multiply_short r0, #39081  +22
    56'h10001000000000,  // 2652  r0 = add r2, r0
    56'h15800000000680,  // 2653  r0 = subtract r0, #1
    56'h25800000000696,  // 2654  r0 = multiply_short r0, #1  +22
    56'h15820000000740,  // 2655  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2656  f1 = test_negative r1  +2
    56'h08800802000000,  // 2657  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 2658  f1 = test_zero r0  +2
    56'h44020820000300,  // 2659  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2660  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2661  report f1, 15
    56'h5000000000af0d,  // 2662  loaded = load affine0  +13
    56'h098600000008c0,  // 2663  r3 = move #128
    56'h0a800000000000,  // 2664  r0 = move loaded
    56'h5000000000b28d,  // 2665  loaded = load affine1  +13
    56'h15840000000740,  // 2666  r2 = subtract r0, constant[29]
    56'h0a820000000000,  // 2667  r1 = move loaded
    56'h34020040000000,  // 2668  f1 = test_negative r2
    56'h09880000000600,  // 2669  r4 = move #0
    56'h158a0800000740,  // 2670  r5 = subtract r1, constant[29]
    56'h08801002000000,  // 2671  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 2672  f1 = test_odd r0
    56'h340200a0000001,  // 2673  f1 = test_negative r5  +1
    56'h08842062000000,  // 2674  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 2675  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 2676  r0 = move r0
    56'h54000000002c0d,  // 2677  result0 = store r0  +13
    56'h00000000000000,  // 2678  nop
    56'h54000040002f80,  // 2679  result0 = store r2, 14
    56'h00000000000001,  // 2680  nop  +1
    56'h50000000002c0d,  // 2681  loaded = load result0  +13
    56'h00000000000000,  // 2682  nop
    56'h0a800000000000,  // 2683  r0 = move loaded
    56'h54000000005f0d,  // 2684  witness = store r0  +13
    56'h50000000002f80,  // 2685  loaded = load result0, 14
    56'h00000000000000,  // 2686  nop
    56'h0a800000000000   // 2687  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h54000000006280,  // 2688  witness = store r0, 14
    56'h00000000000001,  // 2689  nop  +1
    56'h5000000000af0d,  // 2690  loaded = load affine0  +13
    56'h098600000008c0,  // 2691  r3 = move #128
    56'h0a800000000000,  // 2692  r0 = move loaded
    56'h5000000000b28d,  // 2693  loaded = load affine1  +13
    56'h15840000000740,  // 2694  r2 = subtract r0, constant[29]
    56'h0a820000000000,  // 2695  r1 = move loaded
    56'h34020040000000,  // 2696  f1 = test_negative r2
    56'h09880000000600,  // 2697  r4 = move #0
    56'h158a0800000740,  // 2698  r5 = subtract r1, constant[29]
    56'h08801002000000,  // 2699  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 2700  f1 = test_odd r0
    56'h340200a0000001,  // 2701  f1 = test_negative r5  +1
    56'h08842062000000,  // 2702  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 2703  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 2704  r0 = move r0
    56'h54000000002c0d,  // 2705  result0 = store r0  +13
    56'h00000000000000,  // 2706  nop
    56'h54000040002f80,  // 2707  result0 = store r2, 14
    56'h00000000000001,  // 2708  nop  +1
    56'h50000000002c0d,  // 2709  loaded = load result0  +13
    56'h00000000000000,  // 2710  nop
    56'h0a800000000000,  // 2711  r0 = move loaded
    56'h50000000005f0d,  // 2712  loaded = load witness  +13
    56'h00000000000000,  // 2713  nop
    56'h16800000000000,  // 2714  r0 = subtract r0, loaded
    56'h38020000000002,  // 2715  f1 = test_zero r0  +2
    56'h44020820000300,  // 2716  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2717  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2718  report f1, 15
    56'h50000000002f80,  // 2719  loaded = load result0, 14
    56'h00000000000000,  // 2720  nop
    56'h0a800000000000,  // 2721  r0 = move loaded
    56'h50000000006280,  // 2722  loaded = load witness, 14
    56'h00000000000000,  // 2723  nop
    56'h16800000000000,  // 2724  r0 = subtract r0, loaded
    56'h38020000000002,  // 2725  f1 = test_zero r0  +2
    56'h44020820000300,  // 2726  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2727  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2728  report f1, 15
    56'h6c00080000a1c1,  // 2729  call scrub  +1
    56'h70001000000001,  // 2730  return  +1
    // _hash_challenge, exposed: hash
    56'h6c0008000113c1,  // 2731  call begin_hash  +1
    56'h40020000067002,  // 2732  f1 = test_bit is_hedged  +2
    56'h6800000202ac01,  // 2733  skip to 2736 unless f1  +1
    56'h58020000000e40,  // 2734  c1 = count 57
    56'h78000920012102,  // 2735  absorb c1, hedge  +2
    56'h440208200000c0,  // 2736  f1 = logic f1, f1, 3
    56'h6800000202ad01,  // 2737  skip to 2740 unless f1  +1
    56'h58020000000e40,  // 2738  c1 = count 57
    56'h78000920032c42,  // 2739  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 2740  swap_hash  +2
    56'h6c00180002f941,  // 2741  call _begin_challenge  +1
    56'h40020000037802,  // 2742  f1 = test_bit operand3, 32  +2
    56'h6800000202af81,  // 2743  skip to 2750 unless f1  +1
    56'h58020000001000,  // 2744  c1 = count 64
    56'h7800092000cf02,  // 2745  absorb c1, prehash  +2
    56'h78000160000002,  // 2746  swap_hash  +2
    56'h58020000001000,  // 2747  c1 = count 64
    56'h7800092000cf02,  // 2748  absorb c1, prehash  +2
    56'h78000160000002,  // 2749  swap_hash  +2
    56'h40020000037802,  // 2750  f1 = test_bit operand3, 32  +2
    56'h440208200000c0   // 2751  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h6800000202b7c1,  // 2752  skip to 2783 unless f1  +1
    56'h78000000000002,  // 2753  receive  +2
    56'h50000000000000,  // 2754  loaded = load chunk_length
    56'h09800000000640,  // 2755  r0 = move #256
    56'h16800000000000,  // 2756  r0 = subtract r0, loaded
    56'h34020000000002,  // 2757  f1 = test_negative r0  +2
    56'h50000000000000,  // 2758  loaded = load chunk_length
    56'h09800000000640,  // 2759  r0 = move #256
    56'h16800000000000,  // 2760  r0 = subtract r0, loaded
    56'h34040000000002,  // 2761  f2 = test_negative r0  +2
    56'h44040840000180,  // 2762  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2763  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2764  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2765  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2766  report f2, 15
    56'h6800000202b481,  // 2767  skip to 2770 unless f1  +1
    56'h74000000000200,  // 2768  report 8
    56'h7c000000000000,  // 2769  halt
    56'h40020000000200,  // 2770  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 2771  loaded = load chunk_length
    56'h00000000000000,  // 2772  nop
    56'h440208200000c0,  // 2773  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2774  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2775  absorb c1, chunk0  +2
    56'h78000160000002,  // 2776  swap_hash  +2
    56'h50000000000000,  // 2777  loaded = load chunk_length
    56'h00000000000000,  // 2778  nop
    56'h5e820000004002,  // 2779  c1 = count_from loaded, 256  +2
    56'h78000920000102,  // 2780  absorb c1, chunk0  +2
    56'h78000160000002,  // 2781  swap_hash  +2
    56'h6800000202b041,  // 2782  skip to 2753 unless f1  +1
    56'h78000160000002,  // 2783  swap_hash  +2
    56'h58020000001c80,  // 2784  c1 = count 114
    56'h7800094000df02,  // 2785  digest = squeeze c1  +2
    56'h58020000000800,  // 2786  c1 = count 32
    56'h7800094002d802,  // 2787  tag1 = squeeze c1  +2
    56'h78000100000002,  // 2788  clear_hash  +2
    56'h78000160000002,  // 2789  swap_hash  +2
    56'h58020000001c80,  // 2790  c1 = count 114
    56'h7800094000df02,  // 2791  digest = squeeze c1  +2
    56'h78000100000002,  // 2792  clear_hash  +2
    56'h5000000000a547,  // 2793  loaded = load tag0  +7
    56'h00000000000000,  // 2794  nop
    56'h0a800000000000,  // 2795  r0 = move loaded
    56'h5000000000b607,  // 2796  loaded = load tag1  +7
    56'h00000000000000,  // 2797  nop
    56'h16800000000000,  // 2798  r0 = subtract r0, loaded
    56'h38020000000002,  // 2799  f1 = test_zero r0  +2
    56'h5000000000a547,  // 2800  loaded = load tag0  +7
    56'h00000000000000,  // 2801  nop
    56'h0a800000000000,  // 2802  r0 = move loaded
    56'h5000000000b607,  // 2803  loaded = load tag1  +7
    56'h00000000000000,  // 2804  nop
    56'h16800000000000,  // 2805  r0 = subtract r0, loaded
    56'h38040000000002,  // 2806  f2 = test_zero r0  +2
    56'h44040840000180,  // 2807  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2808  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2809  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2810  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2811  report f2, 15
    56'h44020820000300,  // 2812  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2813  f1 = logic f1, f1, 3
    56'h6800000202c041,  // 2814  skip to 2817 unless f1  +1
    56'h74000000000240   // 2815  report 9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h7c000000000000,  // 2816  halt
    56'h58020000001d00,  // 2817  c1 = count 116
    56'h78000b2000df02,  // 2818  digest = split c1  +2
    56'h6c00080000a1c1,  // 2819  call scrub  +1
    56'h70001000000001,  // 2820  return  +1
    // multiply_add
    56'h5400008000b80d,  // 2821  factors = store r4  +13
    56'h00000000000001,  // 2822  nop  +1
    56'h5000000000b804,  // 2823  loaded = load factors  +4
    56'h00000000000000,  // 2824  nop
    56'h0a800000000000,  // 2825  r0 = move loaded
    56'h5000000000b944,  // 2826  loaded = load factors, 5  +4
    56'h00000000000000,  // 2827  nop
    56'h0a820000000000,  // 2828  r1 = move loaded
    56'h5000000000ba83,  // 2829  loaded = load factors, 10  +3
    56'h00000000000000,  // 2830  nop
    56'h0a840000000000,  // 2831  r2 = move loaded
    56'h5400006000bb8d,  // 2832  factors = store r3, 14  +13
    56'h00000000000001,  // 2833  nop  +1
    56'h5000000000bb84,  // 2834  loaded = load factors, 14  +4
    56'h00000000000000,  // 2835  nop
    56'h0a860000000000,  // 2836  r3 = move loaded
    56'h5000000000bcc4,  // 2837  loaded = load factors, 19  +4
    56'h240c0060000000,  // 2838  r6 = multiply_short r0, r3
    56'h0a880000000000,  // 2839  r4 = move loaded
    56'h5000000000be03,  // 2840  loaded = load factors, 24  +3
    56'h00000000000000,  // 2841  nop
    56'h0a8a000000000a,  // 2842  r5 = move loaded  +10
    56'h240e0080000004,  // 2843  r7 = multiply_short r0, r4  +4
    56'h158e3000000740,  // 2844  r7 = subtract r6, constant[29]
    56'h340200e0000002,  // 2845  f1 = test_negative r7  +2
    56'h088c38c2000000,  // 2846  r6 = move f1 ? r6 : r7
    56'h100c40c0000000,  // 2847  r6 = add r8, r6
    56'h540000c00092cd,  // 2848  wide = store r6  +13
    56'h24000860000000,  // 2849  r0 = multiply_short r1, r3
    56'h15903800000740,  // 2850  r8 = subtract r7, constant[29]
    56'h50000000009408,  // 2851  loaded = load wide, 5  +8
    56'h34020100000000,  // 2852  f1 = test_negative r8
    56'h0a8c0000000001,  // 2853  r6 = move loaded  +1
    56'h088e40e2000000,  // 2854  r7 = move f1 ? r7 : r8
    56'h100c30e0000002,  // 2855  r6 = add r6, r7  +2
    56'h240c00a0000004,  // 2856  r6 = multiply_short r0, r5  +4
    56'h158e0000000740,  // 2857  r7 = subtract r0, constant[29]
    56'h340200e0000002,  // 2858  f1 = test_negative r7  +2
    56'h08803802000000,  // 2859  r0 = move f1 ? r0 : r7
    56'h10003000000000,  // 2860  r0 = add r6, r0
    56'h5400000000940a,  // 2861  wide = store r0, 5  +10
    56'h24000880000000,  // 2862  r0 = multiply_short r1, r4
    56'h158e3000000740,  // 2863  r7 = subtract r6, constant[29]
    56'h50000000009545,  // 2864  loaded = load wide, 10  +5
    56'h340200e0000000,  // 2865  f1 = test_negative r7
    56'h0a800000000001,  // 2866  r0 = move loaded  +1
    56'h088c38c2000000,  // 2867  r6 = move f1 ? r6 : r7
    56'h100c00c0000005,  // 2868  r6 = add r0, r6  +5
    56'h24001060000004,  // 2869  r0 = multiply_short r2, r3  +4
    56'h15860000000740,  // 2870  r3 = subtract r0, constant[29]
    56'h34020060000002,  // 2871  f1 = test_negative r3  +2
    56'h08801802000000,  // 2872  r0 = move f1 ? r0 : r3
    56'h10063000000007,  // 2873  r3 = add r6, r0  +7
    56'h240208a0000004,  // 2874  r1 = multiply_short r1, r5  +4
    56'h15820000000740,  // 2875  r1 = subtract r0, constant[29]
    56'h34020020000002,  // 2876  f1 = test_negative r1  +2
    56'h08800802000000,  // 2877  r0 = move f1 ? r0 : r1
    56'h10001800000000,  // 2878  r0 = add r3, r0
    56'h5400000000954a   // 2879  wide = store r0, 10  +10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h24001080000000,  // 2880  r0 = multiply_short r2, r4
    56'h15860800000740,  // 2881  r3 = subtract r1, constant[29]
    56'h50000000009685,  // 2882  loaded = load wide, 15  +5
    56'h34020060000000,  // 2883  f1 = test_negative r3
    56'h0a800000000001,  // 2884  r0 = move loaded  +1
    56'h08821822000000,  // 2885  r1 = move f1 ? r1 : r3
    56'h10020020000005,  // 2886  r1 = add r0, r1  +5
    56'h240210a0000004,  // 2887  r1 = multiply_short r2, r5  +4
    56'h15840000000740,  // 2888  r2 = subtract r0, constant[29]
    56'h34020040000002,  // 2889  f1 = test_negative r2  +2
    56'h08801002000000,  // 2890  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 2891  r0 = add r1, r0
    56'h54000000009689,  // 2892  wide = store r0, 15  +9
    56'h00000000000001,  // 2893  nop  +1
    56'h500000000097c4,  // 2894  loaded = load wide, 20  +4
    56'h15840800000740,  // 2895  r2 = subtract r1, constant[29]
    56'h0a800000000000,  // 2896  r0 = move loaded
    56'h34020040000002,  // 2897  f1 = test_negative r2  +2
    56'h08821022000000,  // 2898  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2899  r0 = add r0, r1
    56'h540000000097c8,  // 2900  wide = store r0, 20  +8
    56'h00000000000001,  // 2901  nop  +1
    56'h50000000009903,  // 2902  loaded = load wide, 25  +3
    56'h00000000000000,  // 2903  nop
    56'h6c00080002e601,  // 2904  call reduce_wide  +1
    56'h08040000000000,  // 2905  r2 = move r0
    56'h70001000000001,  // 2906  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000008ecd,  // 2907  loaded = load sum1  +13
    56'h00000000000000,  // 2908  nop
    56'h0ac00000000000,  // 2909  r32 = move loaded
    56'h6c00080001fa41,  // 2910  call bounded  +1
    56'h08040420000000,  // 2911  r2 = move r33
    56'h500000000080cd,  // 2912  loaded = load nonce1  +13
    56'h00000000000000,  // 2913  nop
    56'h0ac00000000000,  // 2914  r32 = move loaded
    56'h6c00080001fa41,  // 2915  call bounded  +1
    56'h10001420000000,  // 2916  r0 = add r2, r33
    56'h15820000000800,  // 2917  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2918  f1 = test_negative r1  +2
    56'h08800802000000,  // 2919  r0 = move f1 ? r0 : r1
    56'h54000000002fce,  // 2920  result1 = store r0  +14
    56'h00000000000001,  // 2921  nop  +1
    56'h50000000002fcd,  // 2922  loaded = load result1  +13
    56'h00000000000000,  // 2923  nop
    56'h0a800000000000,  // 2924  r0 = move loaded
    56'h54000000005f0d,  // 2925  witness = store r0  +13
    56'h50000000003340,  // 2926  loaded = load result1, 14
    56'h00000000000000,  // 2927  nop
    56'h0a800000000000,  // 2928  r0 = move loaded
    56'h54000000006280,  // 2929  witness = store r0, 14
    56'h00000000000001,  // 2930  nop  +1
    56'h50000000008ecd,  // 2931  loaded = load sum1  +13
    56'h00000000000000,  // 2932  nop
    56'h0ac00000000000,  // 2933  r32 = move loaded
    56'h6c00080001fa41,  // 2934  call bounded  +1
    56'h08040420000000,  // 2935  r2 = move r33
    56'h500000000080cd,  // 2936  loaded = load nonce1  +13
    56'h00000000000000,  // 2937  nop
    56'h0ac00000000000,  // 2938  r32 = move loaded
    56'h6c00080001fa41,  // 2939  call bounded  +1
    56'h10001420000000,  // 2940  r0 = add r2, r33
    56'h15820000000800,  // 2941  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2942  f1 = test_negative r1  +2
    56'h08800802000000   // 2943  r0 = move f1 ? r0 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h54000000002fce,  // 2944  result1 = store r0  +14
    56'h00000000000001,  // 2945  nop  +1
    56'h50000000002fcd,  // 2946  loaded = load result1  +13
    56'h00000000000000,  // 2947  nop
    56'h0a800000000000,  // 2948  r0 = move loaded
    56'h50000000005f0d,  // 2949  loaded = load witness  +13
    56'h00000000000000,  // 2950  nop
    56'h16800000000000,  // 2951  r0 = subtract r0, loaded
    56'h38020000000002,  // 2952  f1 = test_zero r0  +2
    56'h44020820000300,  // 2953  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2954  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2955  report f1, 15
    56'h50000000003340,  // 2956  loaded = load result1, 14
    56'h00000000000000,  // 2957  nop
    56'h0a800000000000,  // 2958  r0 = move loaded
    56'h50000000006280,  // 2959  loaded = load witness, 14
    56'h00000000000000,  // 2960  nop
    56'h16800000000000,  // 2961  r0 = subtract r0, loaded
    56'h38020000000002,  // 2962  f1 = test_zero r0  +2
    56'h44020820000300,  // 2963  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2964  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2965  report f1, 15
    56'h74000060000040,  // 2966  report 1
    56'h70001000000001,  // 2967  return  +1
    // reduce_wide
    56'h50000000009885,  // 2968  loaded = load wide, 23  +5
    56'h00000000000000,  // 2969  nop
    56'h0a800000000000,  // 2970  r0 = move loaded
    56'h21800000002400,  // 2971  r0 = multiply r0, constant[144]
    56'h5000000000950d,  // 2972  loaded = load wide, 9  +13
    56'h00000000000010,  // 2973  nop  +16
    56'h15820000000740,  // 2974  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 2975  f2 = test_negative r1  +2
    56'h08800804000000,  // 2976  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 2977  r0 = add r0, loaded
    56'h5400000000950e,  // 2978  wide = store r0, 9  +14
    56'h00000000000001,  // 2979  nop  +1
    56'h50000000009745,  // 2980  loaded = load wide, 18  +5
    56'h00000000000000,  // 2981  nop
    56'h0a800000000000,  // 2982  r0 = move loaded
    56'h21800000002400,  // 2983  r0 = multiply r0, constant[144]
    56'h500000000093cd,  // 2984  loaded = load wide, 4  +13
    56'h00000000000010,  // 2985  nop  +16
    56'h15820000000740,  // 2986  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 2987  f2 = test_negative r1  +2
    56'h08800804000000,  // 2988  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 2989  r0 = add r0, loaded
    56'h540000000093ce,  // 2990  wide = store r0, 4  +14
    56'h00000000000001,  // 2991  nop  +1
    56'h50000000009644,  // 2992  loaded = load wide, 14  +4
    56'h00000000000000,  // 2993  nop
    56'h0a800000000000,  // 2994  r0 = move loaded
    56'h21800000002400,  // 2995  r0 = multiply r0, constant[144]
    56'h500000000092cd,  // 2996  loaded = load wide  +13
    56'h00000000000010,  // 2997  nop  +16
    56'h15820000000740,  // 2998  r1 = subtract r0, constant[29]
    56'h34040020000002,  // 2999  f2 = test_negative r1  +2
    56'h08800804000000,  // 3000  r0 = move f2 ? r0 : r1
    56'h12800000000000,  // 3001  r0 = add r0, loaded
    56'h15820000002440,  // 3002  r1 = subtract r0, constant[145]
    56'h34040020000002,  // 3003  f2 = test_negative r1  +2
    56'h08800804000000,  // 3004  r0 = move f2 ? r0 : r1
    56'h15820000000ac0,  // 3005  r1 = subtract r0, constant[43]
    56'h34040020000002,  // 3006  f2 = test_negative r1  +2
    56'h08800804000000   // 3007  r0 = move f2 ? r0 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [2407:0] Instructions47 = {
    56'h15820000000800,  // 3008  r1 = subtract r0, constant[32]
    56'h34040020000002,  // 3009  f2 = test_negative r1  +2
    56'h08800804000000,  // 3010  r0 = move f2 ? r0 : r1
    56'h70000800000001,  // 3011  return  +1
    // doubled
    56'h28034500000000,  // 3012  r1 = square r40
    56'h14094540000010,  // 3013  r4 = subtract r40, r42  +16
    56'h28055540000011,  // 3014  r2 = square r42  +17
    56'h28034d20000005,  // 3015  r1 = square r41  +5
    56'h10060840000000,  // 3016  r3 = add r1, r2
    56'h1404084000000a,  // 3017  r2 = subtract r1, r2  +10
    56'h28022080000005,  // 3018  r1 = square r4  +5
    56'h10020820000000,  // 3019  r1 = add r1, r1
    56'h14081820000010,  // 3020  r4 = subtract r3, r1  +16
    56'h14021820000000,  // 3021  r1 = subtract r3, r1
    56'h2042202000001a,  // 3022  r33 = multiply r4, r1  +26
    56'h2044184000001a,  // 3023  r34 = multiply r3, r2  +26
    56'h2046206000001a,  // 3024  r35 = multiply r4, r3  +26
    56'h2048084000001f,  // 3025  r36 = multiply r1, r2  +31
    56'h70000800000001,  // 3026  return  +1
    // _sum
    56'h258f98000007c0,  // 3027  r7 = multiply_short r51, #39081
    56'h102e39e0000000,  // 3028  r23 = add r7, r15
    56'h103f862000000f,  // 3029  r31 = add r48, r49  +15
    56'h201e3e0000001a,  // 3030  r15 = multiply r7, r48  +26
    56'h202e7e2000001a,  // 3031  r23 = multiply r15, r49  +26
    56'h203ebbe0000004,  // 3032  r31 = multiply r23, r31  +4
    56'h144ab9e0000015,  // 3033  r37 = subtract r23, r15  +21
    56'h200f7640000004,  // 3034  r7 = multiply r46, r50  +4
    56'h141ef9e0000000,  // 3035  r15 = subtract r31, r15
    56'h141e7ae0000014,  // 3036  r15 = subtract r15, r23  +20
    56'h202f78e000001f,  // 3037  r23 = multiply r47, r7  +31
    56'h103e3ae0000000,  // 3038  r31 = add r7, r23
    56'h140e3ae0000000,  // 3039  r7 = subtract r7, r23
    56'h202e7be000001a,  // 3040  r23 = multiply r15, r31  +26
    56'h203e3ca000001a,  // 3041  r31 = multiply r7, r37  +26
    56'h204af8e000001a,  // 3042  r37 = multiply r31, r7  +26
    56'h204c7ca000001f,  // 3043  r38 = multiply r15, r37  +31
    56'h70000800000001,  // 3044  return  +1
    // _begin_challenge
    56'h6c0008000113c1,  // 3045  call begin_hash  +1
    56'h58020000000e40,  // 3046  c1 = count 57
    56'h7800092000b002,  // 3047  absorb c1, result0  +2
    56'h58020000000e40,  // 3048  c1 = count 57
    56'h78000920035702,  // 3049  absorb c1, own_public  +2
    56'h70001800000001   // 3050  return  +1
  };
  karat_rom_page #(.Width(56), .Words(43), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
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
