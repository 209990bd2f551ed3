// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs by `make generate`. Do not edit.

// The microcode and constants of the weierstrass521 core. Both reads are combinational. "+n" marks n more cycles.
module karat_weierstrass521_rom (
    input  logic [9:0] address_i,
    output logic [51:0] instruction_o,
    input  logic [2:0] constant_address_i,
    output logic [529:0] constant_o
);
  localparam logic [30263:0] Instructions = {
    52'hc800000003081,  //    0  jump zeroize  +1
    52'hc800000003081,  //    1  jump zeroize  +1
    52'hc800000003081,  //    2  jump zeroize  +1
    52'hc800000003081,  //    3  jump zeroize  +1
    52'hc800000003081,  //    4  jump zeroize  +1
    52'hc800000003081,  //    5  jump zeroize  +1
    52'hc800000003081,  //    6  jump zeroize  +1
    52'hc800000000401,  //    7  jump point_mul  +1
    52'hc800000000d81,  //    8  jump ecdsa_sign  +1
    52'hc8000000013c1,  //    9  jump ecdsa_sign_with_nonce  +1
    52'hc8000000016c1,  //   10  jump ecdsa_verify  +1
    52'hc800000003081,  //   11  jump zeroize  +1
    52'hc800000003081,  //   12  jump zeroize  +1
    52'hc800000003081,  //   13  jump zeroize  +1
    52'hc800000003081,  //   14  jump zeroize  +1
    52'hc800000002fc1,  //   15  jump abort  +1
    // point_mul
    52'ha000000000010,  //   16  loaded = load key  +16
    52'h0000000000000,  //   17  nop
    52'h1500000000000,  //   18  r0 = move loaded
    52'ha000000012010,  //   19  loaded = load n  +16
    52'h0000000000000,  //   20  nop
    52'h2d04000000001,  //   21  r1 = subtract r0, loaded  +1
    52'h6804004000002,  //   22  f1 = test_negative r1  +2
    52'h8804104000300,  //   23  f1 = logic f1, f1, 12
    52'h88041040000c0,  //   24  f1 = logic f1, f1, 3
    52'hd000000400701,  //   25  skip to 28 unless f1  +1
    52'he8000000001c0,  //   26  report 7
    52'hf800000000000,  //   27  halt
    52'hd800000003341,  //   28  call modulo_p  +1
    52'h1050004000000,  //   29  r20 = move r1
    52'h1054008000000,  //   30  r21 = move r2
    52'h1024050000001,  //   31  r9 = move r20  +1
    52'hd8000000036c1,  //   32  call given_point  +1
    52'h1058004000000,  //   33  r22 = move r1
    52'h1050008000000,  //   34  r20 = move r2
    52'h1010050000000,  //   35  r4 = move r20
    52'h100c054000000,  //   36  r3 = move r21
    52'h1014000000001,  //   37  r5 = move r0  +1
    52'hd800200004681,  //   38  call multiple  +1
    52'h1004004000000,  //   39  r1 = move r1
    52'h1004008000000,  //   40  r1 = move r2
    52'h4b00100000000,  //   41  r0 = multiply_short r1, #1
    52'h4b00100000000,  //   42  r0 = multiply_short r1, #1
    52'h7004000000002,  //   43  f1 = test_zero r0  +2
    52'h8804104000300,  //   44  f1 = logic f1, f1, 12
    52'h88081040000c7,  //   45  f2 = logic f1, f1, 3  +7
    52'h1000000000000,  //   46  r0 = move r0
    52'h1004000000000,  //   47  r1 = move r0
    52'ha800000000cd0,  //   48  result0 = store r0  +16
    52'ha800004001110,  //   49  result1 = store r1  +16
    52'h0000000000001,  //   50  nop  +1
    52'he80000c800040,  //   51  report f2, 1
    52'he800000400280,  //   52  report f1, 10
    52'hf800000000000,  //   53  halt
    // ecdsa_sign
    52'hb004000001300,  //   54  c1 = count 76
    52'hf00011400ab02,  //   55  entropy = entropy c1  +2
    52'h1300000000040,  //   56  r0 = move #0
    52'h130c000000001,  //   57  r3 = move #1  +1
    52'hd800000005241,  //   58  call modulo_n  +1
    52'h1304000000041,  //   59  r1 = move #0  +1
    52'h380410c000001,  //   60  r1 = subtract_modular r1, r3  +1
    52'h5800100000000,  //   61  set_modulus r1, r0
    52'ha000000013800,  //   62  loaded = load n_top_bit
    52'h1010000000000,  //   63  r4 = move r0
    52'h1504000000001,  //   64  r1 = move loaded  +1
    52'h2304100000081,  //   65  r1 = add r1, #64  +1
    52'hb8040040093c2,  //   66  c1 = count_from r1, 591  +2
    52'h8004100055800,  //   67  f1 = test_bit c1, entropy
    52'h3004410000001,  //   68  r1 = add_modular r4, r4  +1
    52'h110800c400001,  //   69  r2 = move f1 ? r3 : r0  +1
    52'h3010108000000,  //   70  r4 = add_modular r1, r2
    52'hc0001040010c1,  //   71  loop c1 to 67  +1
    52'hd800000005241,  //   72  call modulo_n  +1
    52'h300040c000001,  //   73  r0 = add_modular r4, r3  +1
    52'hd8003000055c1,  //   74  call _sign  +1
    52'h8804100000300,  //   75  f1 = logic f1, 12
    52'h88041040000c0,  //   76  f1 = logic f1, f1, 3
    52'he800000400380,  //   77  report f1, 14
    52'hf800000000000,  //   78  halt
    // ecdsa_sign_with_nonce
    52'ha000000002690,  //   79  loaded = load nonce  +16
    52'h1300000000040,  //   80  r0 = move #0
    52'h1504000000000,  //   81  r1 = move loaded
    52'ha800000002690,  //   82  nonce = store r0  +16
    52'h1008004000001,  //   83  r2 = move r1  +1
    52'hd800000006381,  //   84  call _require_scalar  +1
    52'h1000004000001,  //   85  r0 = move r1  +1
    52'hd8003000055c1,  //   86  call _sign  +1
    52'h8804100000300,  //   87  f1 = logic f1, 12
    52'h88041040000c0,  //   88  f1 = logic f1, f1, 3
    52'he8000004001c0,  //   89  report f1, 7
    52'hf800000000000,  //   90  halt
    // ecdsa_verify
    52'he8000000001c0,  //   91  report 7
    52'ha000000001990,  //   92  loaded = load r  +16
    52'h0000000000000,  //   93  nop
    52'h1500000000000,  //   94  r0 = move loaded
    52'ha000000001dd0,  //   95  loaded = load s  +16
    52'h1008000000000,  //   96  r2 = move r0
    52'h1524000000001,  //   97  r9 = move loaded  +1
    52'hd800000006381,  //   98  call _require_scalar  +1
    52'h1008024000001,  //   99  r2 = move r9  +1
    52'hd800000006381,  //  100  call _require_scalar  +1
    52'hd800000005241,  //  101  call modulo_n  +1
    52'h1028054000000,  //  102  r10 = move r21
    52'h102c05c000000,  //  103  r11 = move r23
    52'h1030028000000,  //  104  r12 = move r10
    52'h100c02c000001,  //  105  r3 = move r11  +1
    52'hd800000006681,  //  106  call _cut_digest  +1
    52'h1004004000000,  //  107  r1 = move r1
    52'h1008008000000,  //  108  r2 = move r2
    52'h480c928000000,  //  109  r3 = multiply_short r9, r10
    52'hb80402c0083cc,  //  110  c1 = count_from r11, 527  +12
    52'h480c20c00000d,  //  111  r3 = multiply_short r2, r3  +13
    52'h6000a0c000000,  //  112  divider = divide r10, r3
    52'h0000000000003,  //  113  nop  +3
    52'hc000104001c41,  //  114  loop c1 to 113  +1
    52'h000000000000b,  //  115  nop  +11
    52'h080c000000000,  //  116  r3 = quotient divider
    52'h4804028000000,  //  117  r1 = multiply_short r0, r10
    52'h480410c00000c,  //  118  r1 = multiply_short r1, r3  +12
    52'h4804204000000,  //  119  r1 = multiply_short r2, r1
    52'h4b6010000000c,  //  120  r24 = multiply_short r1, #1  +12
    52'h480410c00000d,  //  121  r1 = multiply_short r1, r3  +13
    52'h4b6410000000d,  //  122  r25 = multiply_short r1, #1  +13
    52'hd800000003341,  //  123  call modulo_p  +1
    52'h1068004000000,  //  124  r26 = move r1
    52'h106c008000000,  //  125  r27 = move r2
    52'h1024068000001,  //  126  r9 = move r26  +1
    52'hd8000000036c1,  //  127  call given_point  +1
    52'h1058004000000,  //  128  r22 = move r1
    52'h1050008000000,  //  129  r20 = move r2
    52'h1010068000000,  //  130  r4 = move r26
    52'h100c06c000000,  //  131  r3 = move r27
    52'h1014064000001,  //  132  r5 = move r25  +1
    52'hd800200004681,  //  133  call multiple  +1
    52'h1064004000000,  //  134  r25 = move r1
    52'h1070008000000,  //  135  r28 = move r2
    52'ha000000015010,  //  136  loaded = load gx  +16
    52'h1010068000000,  //  137  r4 = move r26
    52'h1518000000000,  //  138  r6 = move loaded
    52'h100c06c000000,  //  139  r3 = move r27
    52'h4858668000000,  //  140  r22 = multiply_short r6, r26
    52'ha000000015810,  //  141  loaded = load gy  +16
    52'h1014060000000,  //  142  r5 = move r24
    52'h1518000000001,  //  143  r6 = move loaded  +1
    52'h485066800000d,  //  144  r20 = multiply_short r6, r26  +13
    52'hd800200004681,  //  145  call multiple  +1
    52'h1004004000000,  //  146  r1 = move r1
    52'h1008008000000,  //  147  r2 = move r2
    52'h380d904000000,  //  148  r3 = subtract_modular r25, r1
    52'h3811c08000000,  //  149  r4 = subtract_modular r28, r2
    52'h700400c000000,  //  150  f1 = test_zero r3
    52'ha000000014010,  //  151  loaded = load a  +16
    52'h5008104000000,  //  152  r2 = square r1
    52'h1508000000000,  //  153  r2 = move loaded
    52'h3008208000000,  //  154  r2 = add_modular r2, r2
    52'h4808268000000,  //  155  r2 = multiply_short r2, r26
    52'h1108308400000,  //  156  r2 = move f1 ? r2 : r3
    52'hb80406c0083c0,  //  157  c1 = count_from r27, 527
    52'h6001a08000007,  //  158  divider = divide r26, r2  +7
    52'h300c208000001,  //  159  r3 = add_modular r2, r2  +1
    52'h300c308000001,  //  160  r3 = add_modular r3, r2  +1
    52'h3008308000001,  //  161  r2 = add_modular r3, r2  +1
    52'h1108408400001,  //  162  r2 = move f1 ? r2 : r4  +1
    52'h0000000000003,  //  163  nop  +3
    52'hc0001040028c1,  //  164  loop c1 to 163  +1
    52'h000000000000b,  //  165  nop  +11
    52'h080c000000000,  //  166  r3 = quotient divider
    52'h7008010000000,  //  167  f2 = test_zero r4
    52'h480820c000000,  //  168  r2 = multiply_short r2, r3
    52'h7008060000000,  //  169  f2 = test_zero r24
    52'h88082080000c0,  //  170  f2 = logic f2, f2, 3
    52'h8804108000200,  //  171  f1 = logic f1, f2, 8
    52'h700c060000002,  //  172  f3 = test_zero r24  +2
    52'h880c30c0000c0,  //  173  f3 = logic f3, f3, 3
    52'h880410c000205,  //  174  f1 = logic f1, f3, 8  +5
    52'h500820800000d,  //  175  r2 = square r2  +13
    52'h3804204000001,  //  176  r1 = subtract_modular r2, r1  +1
    52'h3804164000001,  //  177  r1 = subtract_modular r1, r25  +1
    52'h1104164800001,  //  178  r1 = move f2 ? r25 : r1  +1
    52'h4b0c10000000d,  //  179  r3 = multiply_short r1, #1  +13
    52'hd800000005241,  //  180  call modulo_n  +1
    52'h1004054000000,  //  181  r1 = move r21
    52'h88041040000c0,  //  182  f1 = logic f1, f1, 3
    52'h4800304000000,  //  183  r0 = multiply_short r3, r1
    52'h480400400000d,  //  184  r1 = multiply_short r0, r1  +13
    52'h3800004000001,  //  185  r0 = subtract_modular r0, r1  +1
    52'h7008000000002,  //  186  f2 = test_zero r0  +2
    52'h8804204000200,  //  187  f1 = logic f2, f1, 8
    52'h8804104000300,  //  188  f1 = logic f1, f1, 12
    52'he800000400040,  //  189  report f1, 1
    52'hf800000000000,  //  190  halt
    // abort
    52'hd800000007001,  //  191  call clear_working_values  +1
    52'he800000000140,  //  192  report 5
    52'hf800000000000,  //  193  halt
    // zeroize
    52'hd800000007001,  //  194  call clear_working_values  +1
    52'ha800000000010,  //  195  key = store r0  +16
    52'ha800000000450,  //  196  x = store r0  +16
    52'ha800000000890,  //  197  y = store r0  +16
    52'ha800000001990,  //  198  r = store r0  +16
    52'ha800000001dd0,  //  199  s = store r0  +16
    52'ha800000002210,  //  200  digest = store r0  +16
    52'ha800000002640,  //  201  digest_size = store r0
    52'h0000000000001,  //  202  nop  +1
    52'he800000000180,  //  203  report 6
    52'hf800000000000,  //  204  halt
    // modulo_p
    52'ha000000010010,  //  205  loaded = load p  +16
    52'h0000000000000,  //  206  nop
    52'h1504000000000,  //  207  r1 = move loaded
    52'ha000000010810,  //  208  loaded = load p_inverse  +16
    52'h0000000000000,  //  209  nop
    52'h1508000000001,  //  210  r2 = move loaded  +1
    52'h5800108000000,  //  211  set_modulus r1, r2
    52'ha000000011010,  //  212  loaded = load p_r_squared  +16
    52'h0000000000000,  //  213  nop
    52'h1504000000000,  //  214  r1 = move loaded
    52'ha000000011800,  //  215  loaded = load p_top_bit
    52'h0000000000000,  //  216  nop
    52'h1508000000001,  //  217  r2 = move loaded  +1
    52'he000000000001,  //  218  return  +1
    // given_point
    52'ha000000010010,  //  219  loaded = load p  +16
    52'h0000000000000,  //  220  nop
    52'h1504000000000,  //  221  r1 = move loaded
    52'ha000000000450,  //  222  loaded = load x  +16
    52'h0000000000000,  //  223  nop
    52'h1508000000000,  //  224  r2 = move loaded
    52'ha000000000890,  //  225  loaded = load y  +16
    52'h480c224000000,  //  226  r3 = multiply_short r2, r9
    52'h1508000000000,  //  227  r2 = move loaded
    52'h2820204000000,  //  228  r8 = subtract r2, r1
    52'h4810224000000,  //  229  r4 = multiply_short r2, r9
    52'ha000000014010,  //  230  loaded = load a  +16
    52'h501830c000000,  //  231  r6 = square r3
    52'h1514000000000,  //  232  r5 = move loaded
    52'h501c410000000,  //  233  r7 = square r4
    52'h4814524000000,  //  234  r5 = multiply_short r5, r9
    52'ha000000014810,  //  235  loaded = load b  +16
    52'h3018614000000,  //  236  r6 = add_modular r6, r5
    52'h1518000000000,  //  237  r6 = move loaded
    52'h480860c000000,  //  238  r2 = multiply_short r6, r3
    52'h4804624000000,  //  239  r1 = multiply_short r6, r9
    52'h6804020000000,  //  240  f1 = test_negative r8
    52'h2804204000001,  //  241  r1 = subtract r2, r1  +1
    52'h6808004000009,  //  242  f2 = test_negative r1  +9
    52'h3004204000001,  //  243  r1 = add_modular r2, r1  +1
    52'h380411c000001,  //  244  r1 = subtract_modular r1, r7  +1
    52'h700c004000002,  //  245  f3 = test_zero r1  +2
    52'h8804304000200,  //  246  f1 = logic f3, f1, 8
    52'h8804108000200,  //  247  f1 = logic f1, f2, 8
    52'h88041040000c0,  //  248  f1 = logic f1, f1, 3
    52'hd000000403f01,  //  249  skip to 252 unless f1  +1
    52'he8000000001c0,  //  250  report 7
    52'hf800000000000,  //  251  halt
    52'ha000000016800,  //  252  loaded = load checks_subgroup
    52'h0000000000000,  //  253  nop
    52'h1504000000001,  //  254  r1 = move loaded  +1
    52'h7004004000002,  //  255  f1 = test_zero r1  +2
    52'h88041040000c0,  //  256  f1 = logic f1, f1, 3
    52'hd0000004045c1,  //  257  skip to 279 unless f1  +1
    52'ha000000012010,  //  258  loaded = load n  +16
    52'h100800c000000,  //  259  r2 = move r3
    52'h1504000000000,  //  260  r1 = move loaded
    52'ha000000013800,  //  261  loaded = load n_top_bit
    52'ha800004001550,  //  262  bits = store r1  +16
    52'h1504000000000,  //  263  r1 = move loaded
    52'h1018010000000,  //  264  r6 = move r4
    52'h2b041000000c0,  //  265  r1 = subtract r1, #2
    52'h1014014000001,  //  266  r5 = move r5  +1
    52'hd800100008001,  //  267  call _ladder  +1
    52'h100401c000000,  //  268  r1 = move r7
    52'h7004028000000,  //  269  f1 = test_zero r10
    52'h3804120000001,  //  270  r1 = subtract_modular r1, r8  +1
    52'h7008004000000,  //  271  f2 = test_zero r1
    52'h88041040000c1,  //  272  f1 = logic f1, f1, 3  +1
    52'h8804204000200,  //  273  f1 = logic f2, f1, 8
    52'h8804104000300,  //  274  f1 = logic f1, f1, 12
    52'h88041040000c0,  //  275  f1 = logic f1, f1, 3
    52'hd0000004045c1,  //  276  skip to 279 unless f1  +1
    52'he8000000001c0,  //  277  report 7
    52'hf800000000000,  //  278  halt
    52'h100400c000000,  //  279  r1 = move r3
    52'h1008010000001,  //  280  r2 = move r4  +1
    52'he000000000001,  //  281  return  +1
    // multiple
    52'ha000000012010,  //  282  loaded = load n  +16
    52'h0000000000000,  //  283  nop
    52'h1504000000001,  //  284  r1 = move loaded  +1
    52'h5800104000000,  //  285  set_modulus r1, r1
    52'h1304000000041,  //  286  r1 = move #0  +1
    52'h3804114000001,  //  287  r1 = subtract_modular r1, r5  +1
    52'h2808114000001,  //  288  r2 = subtract r1, r5  +1
    52'h6804008000002,  //  289  f1 = test_negative r2  +2
    52'h1104504400000,  //  290  r1 = move f1 ? r1 : r5
    52'ha000000016010,  //  291  loaded = load n_shortfall  +16
    52'h2b04100000000,  //  292  r1 = subtract r1, #1
    52'h3d04100000000,  //  293  r1 = subtract_modular r1, loaded
    52'h7014004000000,  //  294  f5 = test_zero r1
    52'h2004104000001,  //  295  r1 = add r1, r1  +1
    52'ha800004001550,  //  296  bits = store r1  +16
    52'h0000000000001,  //  297  nop  +1
    52'hd800000003341,  //  298  call modulo_p  +1
    52'ha000000014010,  //  299  loaded = load a  +16
    52'h1008058000000,  //  300  r2 = move r22
    52'h1504000000000,  //  301  r1 = move loaded
    52'ha000000013800,  //  302  loaded = load n_top_bit
    52'h4814110000000,  //  303  r5 = multiply_short r1, r4
    52'h1504000000000,  //  304  r1 = move loaded
    52'h101805000000b,  //  305  r6 = move r20  +11
    52'hd800100008001,  //  306  call _ladder  +1
    52'h100401c000000,  //  307  r1 = move r7
    52'h1008024000000,  //  308  r2 = move r9
    52'h100c028000000,  //  309  r3 = move r10
    52'hb80400c0083c0,  //  310  c1 = count_from r3, 527
    52'h300c30c000001,  //  311  r3 = add_modular r3, r3  +1
    52'h600040c000000,  //  312  divider = divide r4, r3
    52'h0000000000003,  //  313  nop  +3
    52'hc000104004e41,  //  314  loop c1 to 313  +1
    52'h000000000000b,  //  315  nop  +11
    52'h080c000000000,  //  316  r3 = quotient divider
    52'h1310000000040,  //  317  r4 = move #0
    52'h300830c000000,  //  318  r2 = add_modular r3, r3
    52'h480c20c000000,  //  319  r3 = multiply_short r2, r3
    52'h500820800000d,  //  320  r2 = square r2  +13
    52'h4804108000000,  //  321  r1 = multiply_short r1, r2
    52'h480430800000c,  //  322  r1 = multiply_short r3, r2  +12
    52'h3004158000000,  //  323  r1 = add_modular r1, r22
    52'h1108151400000,  //  324  r2 = move f5 ? r20 : r1
    52'h1104159400000,  //  325  r1 = move f5 ? r22 : r1
    52'h380c408000001,  //  326  r3 = subtract_modular r4, r2  +1
    52'h110820c400001,  //  327  r2 = move f1 ? r3 : r2  +1
    52'he000200000001,  //  328  return  +1
    // modulo_n
    52'ha000000012010,  //  329  loaded = load n  +16
    52'h0000000000000,  //  330  nop
    52'h1504000000000,  //  331  r1 = move loaded
    52'ha000000012810,  //  332  loaded = load n_inverse  +16
    52'h0000000000000,  //  333  nop
    52'h1508000000001,  //  334  r2 = move loaded  +1
    52'h5800108000000,  //  335  set_modulus r1, r2
    52'ha000000013010,  //  336  loaded = load n_r_squared  +16
    52'h0000000000000,  //  337  nop
    52'h1554000000000,  //  338  r21 = move loaded
    52'ha000000013800,  //  339  loaded = load n_top_bit
    52'h0000000000000,  //  340  nop
    52'h155c000000001,  //  341  r23 = move loaded  +1
    52'he000000000001,  //  342  return  +1
    // _sign
    52'ha000000000010,  //  343  loaded = load key  +16
    52'h0000000000000,  //  344  nop
    52'h1560000000001,  //  345  r24 = move loaded  +1
    52'h1008060000001,  //  346  r2 = move r24  +1
    52'hd800000006381,  //  347  call _require_scalar  +1
    52'hd800000003341,  //  348  call modulo_p  +1
    52'h1010004000000,  //  349  r4 = move r1
    52'h100c008000000,  //  350  r3 = move r2
    52'ha000000015010,  //  351  loaded = load gx  +16
    52'h1014000000000,  //  352  r5 = move r0
    52'h1504000000001,  //  353  r1 = move loaded  +1
    52'h4858110000000,  //  354  r22 = multiply_short r1, r4
    52'ha000000015810,  //  355  loaded = load gy  +16
    52'h0000000000000,  //  356  nop
    52'h1504000000001,  //  357  r1 = move loaded  +1
    52'h485011000000d,  //  358  r20 = multiply_short r1, r4  +13
    52'hd800200004681,  //  359  call multiple  +1
    52'h1004004000001,  //  360  r1 = move r1  +1
    52'h4b2410000000d,  //  361  r9 = multiply_short r1, #1  +13
    52'hd800000005241,  //  362  call modulo_n  +1
    52'h1028054000000,  //  363  r10 = move r21
    52'h102c05c000000,  //  364  r11 = move r23
    52'h1030028000000,  //  365  r12 = move r10
    52'h100c02c000001,  //  366  r3 = move r11  +1
    52'hd800000006681,  //  367  call _cut_digest  +1
    52'h1004004000000,  //  368  r1 = move r1
    52'h1008008000000,  //  369  r2 = move r2
    52'h4800928000000,  //  370  r0 = multiply_short r9, r10
    52'h480d828000000,  //  371  r3 = multiply_short r24, r10
    52'h4810028000000,  //  372  r4 = multiply_short r0, r10
    52'hb80402c0083ca,  //  373  c1 = count_from r11, 527  +10
    52'h4808200000001,  //  374  r2 = multiply_short r2, r0  +1
    52'h480821000000b,  //  375  r2 = multiply_short r2, r4  +11
    52'h480820c000001,  //  376  r2 = multiply_short r2, r3  +1
    52'h6000a0800000b,  //  377  divider = divide r10, r2  +11
    52'h3004108000001,  //  378  r1 = add_modular r1, r2  +1
    52'h0000000000003,  //  379  nop  +3
    52'hc000104005ec1,  //  380  loop c1 to 379  +1
    52'h000000000000b,  //  381  nop  +11
    52'h0808000000000,  //  382  r2 = quotient divider
    52'h4b00000000000,  //  383  r0 = multiply_short r0, #1
    52'h4800108000000,  //  384  r0 = multiply_short r1, r2
    52'h700400000000b,  //  385  f1 = test_zero r0  +11
    52'h1004000000000,  //  386  r1 = move r0
    52'h4b08000000000,  //  387  r2 = multiply_short r0, #1
    52'ha800004000cd0,  //  388  result0 = store r1  +16
    52'h1000008000000,  //  389  r0 = move r2
    52'h7008000000000,  //  390  f2 = test_zero r0
    52'ha800000001110,  //  391  result1 = store r0  +16
    52'h8804108000380,  //  392  f1 = logic f1, f2, 14
    52'h8804104000300,  //  393  f1 = logic f1, f1, 12
    52'h88041040000c0,  //  394  f1 = logic f1, f1, 3
    52'he80000c400040,  //  395  report f1, 1
    52'h8804100000300,  //  396  f1 = logic f1, 12
    52'he000300000001,  //  397  return  +1
    // _require_scalar
    52'ha000000012010,  //  398  loaded = load n  +16
    52'h7004008000000,  //  399  f1 = test_zero r2
    52'h2d08200000001,  //  400  r2 = subtract r2, loaded  +1
    52'h6808008000000,  //  401  f2 = test_negative r2
    52'h88041040000c1,  //  402  f1 = logic f1, f1, 3  +1
    52'h8804204000200,  //  403  f1 = logic f2, f1, 8
    52'h8804104000300,  //  404  f1 = logic f1, f1, 12
    52'h88041040000c0,  //  405  f1 = logic f1, f1, 3
    52'hd000000406641,  //  406  skip to 409 unless f1  +1
    52'he8000000001c0,  //  407  report 7
    52'hf800000000000,  //  408  halt
    52'he000000000001,  //  409  return  +1
    // _cut_digest
    52'ha000000002640,  //  410  loaded = load digest_size
    52'h1308000000100,  //  411  r2 = move #66
    52'h1504000000001,  //  412  r1 = move loaded  +1
    52'h2808204000001,  //  413  r2 = subtract r2, r1  +1
    52'h6804008000002,  //  414  f1 = test_negative r2  +2
    52'hd000000406881,  //  415  skip to 418 unless f1  +1
    52'he800000000200,  //  416  report 8
    52'hf800000000000,  //  417  halt
    52'h2004104000000,  //  418  r1 = add r1, r1
    52'h1308000000040,  //  419  r2 = move #0
    52'h2004104000000,  //  420  r1 = add r1, r1
    52'h1304000000000,  //  421  r1 = move #1
    52'h2004104000000,  //  422  r1 = add r1, r1
    52'h480c130000000,  //  423  r3 = multiply_short r1, r12
    52'h280410c000000,  //  424  r1 = subtract r1, r3
    52'h1010008000000,  //  425  r4 = move r2
    52'h2b041000000c1,  //  426  r1 = subtract r1, #2  +1
    52'h6804004000002,  //  427  f1 = test_negative r1  +2
    52'h88041040000c5,  //  428  f1 = logic f1, f1, 3  +5
    52'h101400c000001,  //  429  r5 = move r3  +1
    52'hd000000406e81,  //  430  skip to 442 unless f1  +1
    52'hb8040040083c0,  //  431  c1 = count_from r1, 527
    52'h1004010000000,  //  432  r1 = move r4
    52'h1018014000001,  //  433  r6 = move r5  +1
    52'h8004100044000,  //  434  f1 = test_bit c1, digest
    52'h301c104000001,  //  435  r7 = add_modular r1, r1  +1
    52'h112020c400000,  //  436  r8 = move f1 ? r3 : r2
    52'h3018618000000,  //  437  r6 = add_modular r6, r6
    52'h3004720000000,  //  438  r1 = add_modular r7, r8
    52'hc000104006c81,  //  439  loop c1 to 434  +1
    52'h1010004000000,  //  440  r4 = move r1
    52'h1014018000001,  //  441  r5 = move r6  +1
    52'ha000000002210,  //  442  loaded = load digest  +16
    52'h1008014000000,  //  443  r2 = move r5
    52'h1504000000001,  //  444  r1 = move loaded  +1
    52'h480413000000d,  //  445  r1 = multiply_short r1, r12  +13
    52'h3804110000001,  //  446  r1 = subtract_modular r1, r4  +1
    52'he000000000001,  //  447  return  +1
    // clear_working_values
    52'h000000000000d,  //  448  nop  +13
    52'h1300000000040,  //  449  r0 = move #0
    52'h1304000000040,  //  450  r1 = move #0
    52'h1308000000040,  //  451  r2 = move #0
    52'h130c000000040,  //  452  r3 = move #0
    52'h1310000000040,  //  453  r4 = move #0
    52'h1314000000040,  //  454  r5 = move #0
    52'h1318000000040,  //  455  r6 = move #0
    52'h131c000000040,  //  456  r7 = move #0
    52'h1320000000040,  //  457  r8 = move #0
    52'h1324000000040,  //  458  r9 = move #0
    52'h1328000000040,  //  459  r10 = move #0
    52'h132c000000040,  //  460  r11 = move #0
    52'h1330000000040,  //  461  r12 = move #0
    52'h1334000000040,  //  462  r13 = move #0
    52'h1338000000040,  //  463  r14 = move #0
    52'h133c000000040,  //  464  r15 = move #0
    52'h1340000000040,  //  465  r16 = move #0
    52'h1344000000040,  //  466  r17 = move #0
    52'h1348000000040,  //  467  r18 = move #0
    52'h134c000000040,  //  468  r19 = move #0
    52'h1350000000040,  //  469  r20 = move #0
    52'h1354000000040,  //  470  r21 = move #0
    52'h1358000000040,  //  471  r22 = move #0
    52'h135c000000040,  //  472  r23 = move #0
    52'h1360000000040,  //  473  r24 = move #0
    52'h1364000000040,  //  474  r25 = move #0
    52'h1368000000040,  //  475  r26 = move #0
    52'h136c000000040,  //  476  r27 = move #0
    52'h1370000000040,  //  477  r28 = move #0
    52'h1374000000040,  //  478  r29 = move #0
    52'h1378000000040,  //  479  r30 = move #0
    52'h137c000000040,  //  480  r31 = move #0
    52'h8804000000000,  //  481  f1 = logic
    52'h8808000000000,  //  482  f2 = logic
    52'h880c000000000,  //  483  f3 = logic
    52'h8810000000000,  //  484  f4 = logic
    52'h8814000000000,  //  485  f5 = logic
    52'h8818000000000,  //  486  f6 = logic
    52'h881c000000000,  //  487  f7 = logic
    52'h8820000000000,  //  488  f8 = logic
    52'h8824000000000,  //  489  f9 = logic
    52'h8828000000000,  //  490  f10 = logic
    52'h882c000000000,  //  491  f11 = logic
    52'h8830000000000,  //  492  f12 = logic
    52'h8834000000000,  //  493  f13 = logic
    52'h8838000000000,  //  494  f14 = logic
    52'h883c000000000,  //  495  f15 = logic
    52'h9000000000000,  //  496  index = start_index
    52'ha800000000cd0,  //  497  result0 = store r0  +16
    52'ha800000001110,  //  498  result1 = store r0  +16
    52'ha800000001550,  //  499  bits = store r0  +16
    52'ha800000002690,  //  500  nonce = store r0  +16
    52'ha800000002ad0,  //  501  entropy = store r0  +16
    52'ha000000000cc0,  //  502  loaded = load result0
    52'ha800000002f01,  //  503  entropy = store r0, 17  +1
    52'h5800000000001,  //  504  set_modulus r0, r0  +1
    52'h6000000000000,  //  505  divider = divide r0, r0
    52'h0804000000000,  //  506  r1 = quotient divider
    52'h4004000000000,  //  507  r1 = multiply r0, r0
    52'h4804000000000,  //  508  r1 = multiply_short r0, r0
    52'h500400000000c,  //  509  r1 = square r0  +12
    52'h130400000004f,  //  510  r1 = move #0  +15
    52'he000000000001,  //  511  return  +1
    // _ladder
    52'h6808004000000,  //  512  f2 = test_negative r1
    52'h3018618000000,  //  513  r6 = add_modular r6, r6
    52'h501c208000000,  //  514  r7 = square r2
    52'h88082080000c0,  //  515  f2 = logic f2, f2, 3
    52'h1324000000040,  //  516  r9 = move #0
    52'h501c61800000a,  //  517  r7 = square r6  +10
    52'h302071c000001,  //  518  r8 = add_modular r7, r7  +1
    52'h300881c000000,  //  519  r2 = add_modular r8, r7
    52'h480821c000000,  //  520  r2 = multiply_short r2, r7
    52'h3008214000000,  //  521  r2 = add_modular r2, r5
    52'h501471c000000,  //  522  r5 = square r7
    52'h501c208000000,  //  523  r7 = square r2
    52'h302020800000c,  //  524  r8 = add_modular r2, r2  +12
    52'h381c708000001,  //  525  r7 = subtract_modular r7, r2  +1
    52'h381c708000001,  //  526  r7 = subtract_modular r7, r2  +1
    52'h3808708000001,  //  527  r2 = subtract_modular r7, r2  +1
    52'h481c808000000,  //  528  r7 = multiply_short r8, r2
    52'h502020800000c,  //  529  r8 = square r2  +12
    52'h301c714000001,  //  530  r7 = add_modular r7, r5  +1
    52'hd000000809041,  //  531  skip to 577 unless f2  +1
    52'h88080000003c0,  //  532  f2 = logic 15
    52'hb8040040083c0,  //  533  c1 = count_from r1, 527
    52'h1004024000000,  //  534  r1 = move r9
    52'h1028008000000,  //  535  r10 = move r2
    52'h102c014000000,  //  536  r11 = move r5
    52'h103001c000000,  //  537  r12 = move r7
    52'h1034020000000,  //  538  r13 = move r8
    52'h1038018000001,  //  539  r14 = move r6  +1
    52'h800c10002a842,  //  540  f3 = test_bit c1, bits, 1  +2
    52'h8810308000180,  //  541  f4 = logic f3, f2, 6
    52'h113cb31000000,  //  542  r15 = move f4 ? r12 : r11
    52'h1144c2d000000,  //  543  r17 = move f4 ? r11 : r12
    52'h113c129000000,  //  544  r15 = move f4 ? r10 : r1
    52'h4848f44000000,  //  545  r18 = multiply_short r15, r17
    52'h1140a05000000,  //  546  r16 = move f4 ? r1 : r10
    52'h483cf34000000,  //  547  r15 = multiply_short r15, r13
    52'h483d034000000,  //  548  r15 = multiply_short r16, r13
    52'h3840f40000000,  //  549  r16 = subtract_modular r15, r16
    52'h5045144000000,  //  550  r17 = square r17
    52'h8808300000307,  //  551  f2 = logic f3, 12  +7
    52'h483ce44000001,  //  552  r15 = multiply_short r14, r17  +1
    52'h384cf48000001,  //  553  r19 = subtract_modular r15, r18  +1
    52'h384cf48000000,  //  554  r19 = subtract_modular r15, r18
    52'h483d14c000000,  //  555  r15 = multiply_short r17, r19
    52'h4840f4c000000,  //  556  r16 = multiply_short r15, r19
    52'h4841348000000,  //  557  r16 = multiply_short r19, r18
    52'h303d33c000001,  //  558  r15 = add_modular r19, r15  +1
    52'h384cf44000001,  //  559  r19 = subtract_modular r15, r17  +1
    52'h4805148000004,  //  560  r1 = multiply_short r17, r18  +4
    52'h4838f40000002,  //  561  r14 = multiply_short r15, r16  +2
    52'h303d03c000000,  //  562  r15 = add_modular r16, r15
    52'h304103c000000,  //  563  r16 = add_modular r16, r15
    52'h483d33c000000,  //  564  r15 = multiply_short r19, r15
    52'h482d044000000,  //  565  r11 = multiply_short r16, r17
    52'h5034f3c000001,  //  566  r13 = square r15  +1
    52'h302813c00000a,  //  567  r10 = add_modular r1, r15  +10
    52'h3030f2c000000,  //  568  r12 = add_modular r15, r11
    52'hc000104008701,  //  569  loop c1 to 540  +1
    52'h88082080000c0,  //  570  f2 = logic f2, f2, 3
    52'h1124128800000,  //  571  r9 = move f2 ? r10 : r1
    52'h1108a04800000,  //  572  r2 = move f2 ? r1 : r10
    52'h1114b30800000,  //  573  r5 = move f2 ? r12 : r11
    52'h111cc2c800000,  //  574  r7 = move f2 ? r11 : r12
    52'h1020034000000,  //  575  r8 = move r13
    52'h1018038000001,  //  576  r6 = move r14  +1
    52'h101c024000000,  //  577  r7 = move r9
    52'h1020008000000,  //  578  r8 = move r2
    52'h1024014000000,  //  579  r9 = move r5
    52'h1028018000001,  //  580  r10 = move r6  +1
    52'he000100000001   //  581  return  +1
  };

  localparam logic [2649:0] Constants = {
    530'h1,  // 0
    530'h0,  // 1
    530'h40,  // 2
    530'h2,  // 3
    530'h42   // 4
  };

  karat_rom #(
      .Width(52),
      .Words(582),
      .Contents(Instructions)
  ) u_instructions (
      .address_i,
      .data_o(instruction_o)
  );

  karat_rom #(
      .Width(530),
      .Words(5),
      .Contents(Constants)
  ) u_constants (
      .address_i(constant_address_i),
      .data_o(constant_o)
  );
endmodule
