// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// Multiplies a pass of karat_field448_pkg every cycle, and adds it to the earlier passes modulo p = f^2 - f - 1.
//
// Three cycles after an operation's last pass, sum_o + carry_o is congruent to its product, and is below
// 2^448 + 2^446. Every term is unsigned and no carry is dropped. A bit of weight f^2 wraps around to both 1 and f, and
// the compressors add a constant that cancels the multiplier's Excess.
module karat_field448_parallel #(
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic clk_i,
    input  logic [karat_mul224_pkg::ABits-1:0] a_i,  // the pass's first operand
    input  logic [karat_mul224_pkg::BBits-1:0] b_i,  // its second
    input  karat_field448_pkg::pass_t pass_i,  // the pass of the cycle before
    output logic [448:0] sum_o,  // the first row of the sum so far
    output logic [448:0] carry_o,  // its second row
    output logic upset_o  // a control bit differs from its twin
);
  /* verilator lint_off UNUSEDSIGNAL */
  logic [karat_mul224_pkg::RowBits-1:0] row0, row1, row2, row3, row4, row5, row6, row7, row8, row9, row10, row11,
      row12, row13, row14, row15, row16;
  logic [55:0] earlier0_ones, earlier0_twos, earlier0_fourth;
  logic [110:55] earlier1_ones, earlier1_twos, earlier1_fourth;
  logic [165:110] earlier2_ones, earlier2_twos, earlier2_fourth;
  logic [220:165] earlier3_ones, earlier3_twos, earlier3_fourth;
  logic [275:220] earlier4_ones, earlier4_twos, earlier4_fourth;
  logic [330:275] earlier5_ones, earlier5_twos, earlier5_fourth;
  logic [385:330] earlier6_ones, earlier6_twos, earlier6_fourth;
  logic [440:385] earlier7_ones, earlier7_twos, earlier7_fourth;
  logic [450:440] earlier8_ones, earlier8_twos, earlier8_fourth;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [8:0] upsets;

  assign upset_o = upsets != '0;

  karat_mul224 u_multiplier (
      .clk_i, .a_i, .b_i,
.row0_o(row0), .row1_o(row1), .row2_o(row2), .row3_o(row3), .row4_o(row4), .row5_o(row5), .row6_o(row6),
      .row7_o(row7), .row8_o(row8), .row9_o(row9), .row10_o(row10), .row11_o(row11), .row12_o(row12),
      .row13_o(row13), .row14_o(row14), .row15_o(row15), .row16_o(row16));

  // Each slice has control bits of its own, so that none crosses the chip. The top one has the longest way to go, and
  // so is the narrowest.
  karat_field448_earlier #(.Low(0), .Width(55), .Protected(Protected)) u_earlier0 (
      .clk_i, .pass_i, .sum_i(sum_o), .carry_i(carry_o),
      .ones_o(earlier0_ones), .twos_o(earlier0_twos), .fourth_o(earlier0_fourth), .upset_o(upsets[0]));
  karat_field448_earlier #(.Low(55), .Width(55), .Protected(Protected)) u_earlier1 (
      .clk_i, .pass_i, .sum_i(sum_o), .carry_i(carry_o),
      .ones_o(earlier1_ones), .twos_o(earlier1_twos), .fourth_o(earlier1_fourth), .upset_o(upsets[1]));
  karat_field448_earlier #(.Low(110), .Width(55), .Protected(Protected)) u_earlier2 (
      .clk_i, .pass_i, .sum_i(sum_o), .carry_i(carry_o),
      .ones_o(earlier2_ones), .twos_o(earlier2_twos), .fourth_o(earlier2_fourth), .upset_o(upsets[2]));
  karat_field448_earlier #(.Low(165), .Width(55), .Protected(Protected)) u_earlier3 (
      .clk_i, .pass_i, .sum_i(sum_o), .carry_i(carry_o),
      .ones_o(earlier3_ones), .twos_o(earlier3_twos), .fourth_o(earlier3_fourth), .upset_o(upsets[3]));
  karat_field448_earlier #(.Low(220), .Width(55), .Protected(Protected)) u_earlier4 (
      .clk_i, .pass_i, .sum_i(sum_o), .carry_i(carry_o),
      .ones_o(earlier4_ones), .twos_o(earlier4_twos), .fourth_o(earlier4_fourth), .upset_o(upsets[4]));
  karat_field448_earlier #(.Low(275), .Width(55), .Protected(Protected)) u_earlier5 (
      .clk_i, .pass_i, .sum_i(sum_o), .carry_i(carry_o),
      .ones_o(earlier5_ones), .twos_o(earlier5_twos), .fourth_o(earlier5_fourth), .upset_o(upsets[5]));
  karat_field448_earlier #(.Low(330), .Width(55), .Protected(Protected)) u_earlier6 (
      .clk_i, .pass_i, .sum_i(sum_o), .carry_i(carry_o),
      .ones_o(earlier6_ones), .twos_o(earlier6_twos), .fourth_o(earlier6_fourth), .upset_o(upsets[6]));
  karat_field448_earlier #(.Low(385), .Width(55), .Protected(Protected)) u_earlier7 (
      .clk_i, .pass_i, .sum_i(sum_o), .carry_i(carry_o),
      .ones_o(earlier7_ones), .twos_o(earlier7_twos), .fourth_o(earlier7_fourth), .upset_o(upsets[7]));
  karat_field448_earlier #(.Low(440), .Width(10), .Protected(Protected)) u_earlier8 (
      .clk_i, .pass_i, .sum_i(sum_o), .carry_i(carry_o),
      .ones_o(earlier8_ones), .twos_o(earlier8_twos), .fourth_o(earlier8_fourth), .upset_o(upsets[8]));

  // First the top columns, whose carries must wrap around. Adding the very highest is what bounds the result.
  // The bit numbers of these signals are those of the columns that they cover. Bits that are always zero go unused.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [449:440] top_count0_ones, top_count0_twos, top_count0_fours;
  karat_compress6 #(.Width(8), .OutWidth(10), .Addend(8'hfd)) u_top_count0 (
      .a_i({5'd0, row0[442:440]}),
      .b_i(row2[447:440]),
      .c_i(row4[447:440]),
      .d_i({earlier8_twos[447:441], earlier7_twos[440]}),
      .e_i(earlier8_ones[447:440]),
      .f_i(earlier8_fourth[447:440]),
      .ones_o(top_count0_ones), .twos_o(top_count0_twos), .fours_o(top_count0_fours));

  logic [449:442] top_count1_ones, top_count1_twos;
  karat_compress3 #(.Width(7), .OutWidth(8)) u_top_count1 (
      .a_i({1'd0, top_count0_ones[447:442]}),
      .b_i(top_count0_twos[448:442]),
      .c_i(top_count0_fours[448:442]),
      .ones_o(top_count1_ones), .twos_o(top_count1_twos));

  /* verilator lint_on UNUSEDSIGNAL */

  logic [448:445] resolved;
  karat_short_adder #(.Width(3)) u_resolved (
      .a_i(top_count1_ones[447:445]), .b_i(top_count1_twos[447:445]), .sum_o(resolved));

  // Then all the rest.
  // The bit numbers of these signals are those of the columns that they cover. Bits that are always zero go unused.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [226:224] count0_ones, count0_twos, count0_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count0 (
      .a_i(row8[224]),
      .b_i(row9[224]),
      .c_i(row10[224]),
      .d_i(row11[224]),
      .e_i(row12[224]),
      .f_i(row13[224]),
      .ones_o(count0_ones), .twos_o(count0_twos), .fours_o(count0_fours));

  logic [228:222] count1_ones, count1_twos, count1_fours;
  karat_compress6 #(.Width(5), .OutWidth(7), .Addend(5'h1b)) u_count1 (
      .a_i(row1[226:222]),
      .b_i(row2[226:222]),
      .c_i(row4[226:222]),
      .d_i(row5[226:222]),
      .e_i({row0[226:225], row6[224:222]}),
      .f_i({row3[226:225], row7[224:222]}),
      .ones_o(count1_ones), .twos_o(count1_twos), .fours_o(count1_fours));

  logic [247:225] count2_ones, count2_twos, count2_fours;
  karat_compress6 #(.Width(21), .OutWidth(23)) u_count2 (
      .a_i(row7[245:225]),
      .b_i(row8[245:225]),
      .c_i({row4[245:228], row9[227:225]}),
      .d_i({row10[245:240], earlier4_fourth[239:235], row10[234:225]}),
      .e_i(row11[245:225]),
      .f_i({row12[245:240], earlier4_twos[239:235], row12[234:225]}),
      .ones_o(count2_ones), .twos_o(count2_twos), .fours_o(count2_fours));

  logic [253:249] count3_ones, count3_twos, count3_fours;
  karat_compress6 #(.Width(3), .OutWidth(5)) u_count3 (
      .a_i(row1[251:249]),
      .b_i(row2[251:249]),
      .c_i(row8[251:249]),
      .d_i(row15[251:249]),
      .e_i(row16[251:249]),
      .f_i(earlier4_ones[251:249]),
      .ones_o(count3_ones), .twos_o(count3_twos), .fours_o(count3_fours));

  logic [260:257] count4_ones, count4_twos, count4_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count4 (
      .a_i(row5[258:257]),
      .b_i(row7[258:257]),
      .c_i(row15[258:257]),
      .d_i(row16[258:257]),
      .e_i(earlier4_ones[258:257]),
      .f_i(earlier4_fourth[258:257]),
      .ones_o(count4_ones), .twos_o(count4_twos), .fours_o(count4_fours));

  logic [223:192] count5_ones, count5_twos, count5_fours;
  karat_compress6 #(.Width(30), .OutWidth(32)) u_count5 (
      .a_i(row6[221:192]),
      .b_i({row7[221:209], earlier3_ones[208:204], row7[203:192]}),
      .c_i({row8[221:216], row12[215:211], row8[210:192]}),
      .d_i(row9[221:192]),
      .e_i(row10[221:192]),
      .f_i({row11[221:216], row13[215:211], row11[210:192]}),
      .ones_o(count5_ones), .twos_o(count5_twos), .fours_o(count5_fours));

  logic [326:223] count6_ones, count6_twos, count6_fours;
  karat_compress6 #(.Width(102), .OutWidth(104)) u_count6 (
      .a_i({row7[324:305], earlier5_ones[304:300], row7[299:259], row14[258:223]}),
      .b_i({row3[324:312], row6[311:273], row12[272:248], earlier4_ones[247:223]}),
      .c_i({row11[324:321], earlier5_ones[320:314], row11[313:273], row16[272:266], row15[265:264], row3[263:229],
            earlier4_fourth[228:223]}),
      .d_i({earlier5_ones[324], row9[323:281], earlier5_ones[280:277], row2[276:252], earlier4_fourth[251],
            row5[250:229], earlier4_twos[228:223]}),
      .e_i({row4[324:246], earlier4_fourth[245:242], row1[241:227], count1_ones[226:223]}),
      .f_i({row8[324:297], earlier5_ones[296:290], row8[289:252], row7[251:246], earlier4_twos[245:242],
            row2[241:227], count0_fours[226], count1_twos[225:223]}),
      .ones_o(count6_ones), .twos_o(count6_twos), .fours_o(count6_fours));

  logic [374:121] count7_ones, count7_twos, count7_fours;
  karat_compress6 #(.Width(252), .OutWidth(254), .Addend(252'hdffdefcff7efbff5dfaff7dfbff5dfafefdc01efdfbfefdfdfefefdff7efdff)) u_count7 (
      .a_i({row1[372:369], row1[368:329], row6[328:321], row12[320:307], row0[306:264], row6[263:233],
            earlier4_twos[232], row2[455:448], row12[223:218], row0[217:177], row6[176:169], row0[168:129],
            row6[128:122], row0[121]}),
      .b_i({row3[372:360], row6[359:355], row3[354:325], row12[324], row2[323:281], row12[280:276], row9[275:233],
            earlier4_fourth[232:231], row4[454:448], row8[223:222], row1[221:201], row12[200:193], row1[192:153],
            row6[152:146], row1[145:121]}),
      .c_i({row8[372], row2[371:329], row1[328:288], row1[287:252], row13[251:226], earlier8_ones[449:448],
            row9[223:222], row2[221:201], earlier3_ones[200:194], row2[193:153], row2[152:121]}),
      .d_i({row4[372:325], row10[324:288], earlier5_ones[287:283], row10[282:248], row15[247:226],
            earlier8_fourth[449:448], row13[223:218], row3[217:177], row3[176:137], row6[136:131], row3[130:121]}),
      .e_i({row0[372:353], row0[352:312], earlier5_ones[311:307], row3[306:264], row0[263:227],
            earlier8_twos[450:448], row10[223:222], row4[221:185], row6[184:180], row4[179:137], row4[136:121]}),
      .f_i({row5[372:345], row5[344:305], row12[304:300], row5[299:259], row11[258:248], row16[247:233],
            row6[232:225], count0_ones[224], row11[223:222], row5[221:209], row12[208:204], row5[203:161],
            row5[160:121]}),
      .ones_o(count7_ones), .twos_o(count7_twos), .fours_o(count7_fours));

  logic [223:222] count8_ones, count8_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count8 (
      .a_i(row14[222]),
      .b_i(earlier4_ones[222]),
      .c_i(earlier4_fourth[222]),
      .ones_o(count8_ones), .twos_o(count8_twos));

  logic [226:225] count9_ones, count9_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count9 (
      .a_i(row13[225]),
      .b_i(row15[225]),
      .c_i(count0_twos[225]),
      .ones_o(count9_ones), .twos_o(count9_twos));

  logic [229:227] count10_ones, count10_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count10 (
      .a_i(row3[228:227]),
      .b_i({count1_fours[228], row4[227]}),
      .c_i(row5[228:227]),
      .ones_o(count10_ones), .twos_o(count10_twos));

  logic [248:246] count11_ones, count11_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count11 (
      .a_i(row10[247:246]),
      .b_i(row11[247:246]),
      .c_i(row12[247:246]),
      .ones_o(count11_ones), .twos_o(count11_twos));

  logic [254:252] count12_ones, count12_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count12 (
      .a_i(row15[253:252]),
      .b_i(row16[253:252]),
      .c_i(earlier4_ones[253:252]),
      .ones_o(count12_ones), .twos_o(count12_twos));

  logic [261:259] count13_ones, count13_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count13 (
      .a_i(row15[260:259]),
      .b_i(row16[260:259]),
      .c_i(earlier4_ones[260:259]),
      .ones_o(count13_ones), .twos_o(count13_twos));

  logic [122:113] count14_ones, count14_twos, count14_fours;
  karat_compress6 #(.Width(8), .OutWidth(10)) u_count14 (
      .a_i(row2[120:113]),
      .b_i(row4[120:113]),
      .c_i(row6[120:113]),
      .d_i(row7[120:113]),
      .e_i(earlier2_fourth[120:113]),
      .f_i({row8[120], 7'd0}),
      .ones_o(count14_ones), .twos_o(count14_twos), .fours_o(count14_fours));

  logic [193:144] count15_ones, count15_twos, count15_fours;
  karat_compress6 #(.Width(48), .OutWidth(50)) u_count15 (
      .a_i({5'd0, row6[186:185], 5'd0, row6[179:177], 8'd0, row6[168:153], 7'd0, row6[145:144]}),
      .b_i({row9[191:185], 15'd0, row9[169:144]}),
      .c_i({5'd0, row10[186:144]}),
      .d_i(count7_twos[191:144]),
      .e_i(count7_fours[191:144]),
      .f_i({row11[191:168], 24'd0}),
      .ones_o(count15_ones), .twos_o(count15_twos), .fours_o(count15_fours));

  logic [212:210] count16_ones, count16_twos, count16_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count16 (
      .a_i(row12[210]),
      .b_i(row13[210]),
      .c_i(earlier3_ones[210]),
      .d_i(count5_twos[210]),
      .e_i(count5_fours[210]),
      .f_i(1'd0),
      .ones_o(count16_ones), .twos_o(count16_twos), .fours_o(count16_fours));

  logic [223:216] count17_ones, count17_twos, count17_fours;
  karat_compress6 #(.Width(6), .OutWidth(8)) u_count17 (
      .a_i({earlier4_fourth[221:220], 2'd0, row12[217:216]}),
      .b_i({4'd0, row13[217:216]}),
      .c_i(row14[221:216]),
      .d_i({2'd0, earlier3_ones[219:216]}),
      .e_i(count5_twos[221:216]),
      .f_i(count5_fours[221:216]),
      .ones_o(count17_ones), .twos_o(count17_twos), .fours_o(count17_fours));

  logic [233:226] count18_ones, count18_twos, count18_fours;
  karat_compress6 #(.Width(6), .OutWidth(8)) u_count18 (
      .a_i({1'd0, earlier4_fourth[230:229], 1'd0, count1_twos[227:226]}),
      .b_i(count2_ones[231:226]),
      .c_i(count2_twos[231:226]),
      .d_i(count6_fours[231:226]),
      .e_i({count2_fours[231:227], count9_twos[226]}),
      .f_i({earlier4_twos[231:229], count10_ones[228:227], 1'd0}),
      .ones_o(count18_ones), .twos_o(count18_twos), .fours_o(count18_fours));

  logic [236:233] count19_ones, count19_twos, count19_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count19 (
      .a_i(earlier4_fourth[234:233]),
      .b_i(earlier4_twos[234:233]),
      .c_i(count2_twos[234:233]),
      .d_i(count2_fours[234:233]),
      .e_i(count6_fours[234:233]),
      .f_i(2'd0),
      .ones_o(count19_ones), .twos_o(count19_twos), .fours_o(count19_fours));

  logic [243:240] count20_ones, count20_twos, count20_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count20 (
      .a_i(earlier4_fourth[241:240]),
      .b_i(earlier4_twos[241:240]),
      .c_i(count2_twos[241:240]),
      .d_i(count2_fours[241:240]),
      .e_i(count6_fours[241:240]),
      .f_i(2'd0),
      .ones_o(count20_ones), .twos_o(count20_twos), .fours_o(count20_fours));

  logic [250:246] count21_ones, count21_twos, count21_fours;
  karat_compress6 #(.Width(3), .OutWidth(5)) u_count21 (
      .a_i(earlier4_twos[248:246]),
      .b_i({count11_twos[248:247], count2_twos[246]}),
      .c_i({row15[248], count2_fours[247:246]}),
      .d_i({row16[248], count11_ones[247:246]}),
      .e_i(count6_fours[248:246]),
      .f_i({earlier4_ones[248], 2'd0}),
      .ones_o(count21_ones), .twos_o(count21_twos), .fours_o(count21_fours));

  logic [252:250] count22_ones, count22_twos, count22_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count22 (
      .a_i(earlier4_twos[250]),
      .b_i(count6_fours[250]),
      .c_i(count3_ones[250]),
      .d_i(count3_twos[250]),
      .e_i(1'd0),
      .f_i(1'd0),
      .ones_o(count22_ones), .twos_o(count22_twos), .fours_o(count22_fours));

  logic [258:252] count23_ones, count23_twos, count23_fours;
  karat_compress6 #(.Width(5), .OutWidth(7)) u_count23 (
      .a_i(earlier4_fourth[256:252]),
      .b_i(count6_ones[256:252]),
      .c_i({2'd0, count12_twos[254:253], count3_twos[252]}),
      .d_i({row15[256:254], count3_fours[253:252]}),
      .e_i({row16[256:254], count12_ones[253:252]}),
      .f_i({earlier4_ones[256:254], 2'd0}),
      .ones_o(count23_ones), .twos_o(count23_twos), .fours_o(count23_fours));

  logic [267:259] count24_ones, count24_twos, count24_fours;
  karat_compress6 #(.Width(7), .OutWidth(9)) u_count24 (
      .a_i(earlier4_fourth[265:259]),
      .b_i(count6_ones[265:259]),
      .c_i({4'd0, count13_twos[261:260], count4_twos[259]}),
      .d_i({2'd0, row15[263:261], count4_fours[260:259]}),
      .e_i({row16[265:261], count13_ones[260:259]}),
      .f_i({earlier4_ones[265:261], 2'd0}),
      .ones_o(count24_ones), .twos_o(count24_twos), .fours_o(count24_fours));

  logic [277:273] count25_ones, count25_twos, count25_fours;
  karat_compress6 #(.Width(3), .OutWidth(5)) u_count25 (
      .a_i(row12[275:273]),
      .b_i(row16[275:273]),
      .c_i({earlier5_ones[275], earlier4_ones[274:273]}),
      .d_i({earlier5_fourth[275], earlier4_fourth[274:273]}),
      .e_i(count6_ones[275:273]),
      .f_i(3'd0),
      .ones_o(count25_ones), .twos_o(count25_twos), .fours_o(count25_fours));

  logic [356:325] count26_ones, count26_twos, count26_fours;
  karat_compress6 #(.Width(30), .OutWidth(32)) u_count26 (
      .a_i({7'd0, row7[347:325]}),
      .b_i({row8[354:336], 5'd0, row10[330:325]}),
      .c_i(row11[354:325]),
      .d_i({row9[354:345], 7'd0, row12[337:325]}),
      .e_i({25'd0, earlier5_ones[329:325]}),
      .f_i(count7_fours[354:325]),
      .ones_o(count26_ones), .twos_o(count26_twos), .fours_o(count26_fours));

  logic [8:0] count27_ones, count27_twos, count27_fours;
  karat_compress6 #(.Width(7), .OutWidth(9), .Addend(7'h7f)) u_count27 (
      .a_i(row0[6:0]),
      .b_i(row2[454:448]),
      .c_i(row4[454:448]),
      .d_i(earlier0_ones[6:0]),
      .e_i(earlier0_fourth[6:0]),
      .f_i({earlier0_twos[6:2], earlier8_ones[449:448]}),
      .ones_o(count27_ones), .twos_o(count27_twos), .fours_o(count27_fours));

  logic [441:24] count28_ones, count28_twos, count28_fours;
  karat_compress6 #(.Width(416), .OutWidth(418), .Addend(416'hfffffbffbdf9fffde000000000000000000000000000000000000000000000000000000000000000fdfbfefdfffeffffffffffff)) u_count28 (
      .a_i({earlier7_ones[439:385], earlier6_ones[384:330], earlier5_fourth[329:278], 1'd0, earlier5_ones[276],
            earlier4_twos[275:251], earlier4_fourth[250:246], count2_ones[245:232], 2'd0, count10_twos[229:228],
            count1_fours[227:224], count5_fours[223], count1_ones[222], count5_ones[221:206], count5_fours[205:194],
            count7_ones[193:122], row6[121], row0[120:81], row0[80:41], row0[40:24]}),
      .b_i({row0[439:401], earlier7_twos[400:396], row0[395:373], count7_ones[372:314], count6_ones[313:302],
            count6_fours[301:299], count7_fours[298:291], count6_twos[290:283], count7_fours[282:205],
            count5_twos[204:193], row12[192], row7[191:161], 5'd0, row7[155:121], row1[120:105],
            earlier1_twos[104:97], row1[96:57], row1[56:24]}),
      .c_i({earlier7_twos[439:438], row1[437:408], row1[407:373], count7_twos[372], row8[371:355], row6[354:329],
            2'd0, count6_fours[326:323], count7_fours[322:315], count6_twos[314:307], count7_ones[306:290],
            count6_ones[289:279], count6_fours[278:251], count6_ones[250:223], earlier4_twos[222:221],
            earlier3_twos[220:166], earlier2_twos[165:111], earlier1_twos[110:107], row2[106:65], row2[64:24]}),
      .d_i({row4[439:420], earlier7_fourth[419:385], earlier6_fourth[384:330], 4'd0, count6_twos[325:324],
            count6_ones[323:316], count6_fours[315:307], count7_fours[306:301], count6_twos[300],
            count6_ones[299:292], count6_fours[291:283], count7_ones[282:196], count7_fours[195], count7_twos[194],
            earlier3_ones[193:165], 2'd0, row8[162:121], row5[120], 5'd0, row5[114:72], earlier1_ones[71:56],
            earlier0_twos[55], earlier0_ones[54:24]}),
      .e_i({row2[439:425], row5[424:420], row2[419:377], earlier6_twos[376:331], earlier5_twos[330:278],
            count6_twos[277:224], count8_twos[223], count5_twos[222], earlier4_ones[221:220],
            earlier3_fourth[219:165], earlier2_ones[164:110], earlier1_ones[109:91], row4[90:48],
            earlier0_fourth[47:24]}),
      .f_i({earlier7_fourth[439:421], row6[420], earlier7_twos[419:403], row3[402:373], row9[372:360],
            count7_twos[359:314], earlier5_ones[313:312], count7_ones[311:309], count7_fours[308],
            count7_twos[307:290], earlier5_ones[289:288], count7_ones[287:285], count7_fours[284],
            count7_twos[283:204], count5_ones[203:192], row8[191:168], 3'd0, earlier2_fourth[164:121], row3[120:89],
            earlier1_ones[88:73], row3[72:33], earlier0_twos[32:24]}),
      .ones_o(count28_ones), .twos_o(count28_twos), .fours_o(count28_fours));

  logic [2:1] count29_ones, count29_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count29 (
      .a_i(earlier0_twos[1]),
      .b_i(earlier8_fourth[449]),
      .c_i(earlier8_twos[449]),
      .ones_o(count29_ones), .twos_o(count29_twos));

  logic [9:7] count30_ones, count30_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count30 (
      .a_i(row0[8:7]),
      .b_i({earlier0_fourth[8], row2[455]}),
      .c_i(earlier0_ones[8:7]),
      .ones_o(count30_ones), .twos_o(count30_twos));

  logic [113:96] count31_ones, count31_twos;
  karat_compress3 #(.Width(17), .OutWidth(18)) u_count31 (
      .a_i(row4[112:96]),
      .b_i(row6[112:96]),
      .c_i({earlier2_fourth[112:110], earlier1_fourth[109:96]}),
      .ones_o(count31_ones), .twos_o(count31_twos));

  logic [144:129] count32_ones, count32_twos;
  karat_compress3 #(.Width(15), .OutWidth(16)) u_count32 (
      .a_i({count7_fours[143:139], row6[138:137], count7_fours[136:131], row6[130:129]}),
      .b_i(row9[143:129]),
      .c_i(count7_twos[143:129]),
      .ones_o(count32_ones), .twos_o(count32_twos));

  logic [194:192] count33_ones, count33_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count33 (
      .a_i(count7_twos[193:192]),
      .b_i(count7_fours[193:192]),
      .c_i(2'd0),
      .ones_o(count33_ones), .twos_o(count33_twos));

  logic [204:201] count34_ones, count34_twos;
  karat_compress3 #(.Width(3), .OutWidth(4)) u_count34 (
      .a_i(row12[203:201]),
      .b_i(earlier3_ones[203:201]),
      .c_i(count7_twos[203:201]),
      .ones_o(count34_ones), .twos_o(count34_twos));

  logic [210:209] count35_ones, count35_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count35 (
      .a_i(row12[209]),
      .b_i(row13[209]),
      .c_i(earlier3_ones[209]),
      .ones_o(count35_ones), .twos_o(count35_twos));

  logic [216:211] count36_ones, count36_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count36 (
      .a_i(earlier3_ones[215:211]),
      .b_i(count5_twos[215:211]),
      .c_i(count5_fours[215:211]),
      .ones_o(count36_ones), .twos_o(count36_twos));

  logic [223:222] count37_ones, count37_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count37 (
      .a_i(count5_fours[222]),
      .b_i(count8_ones[222]),
      .c_i(1'd0),
      .ones_o(count37_ones), .twos_o(count37_twos));

  logic [226:225] count38_ones, count38_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count38 (
      .a_i(count2_ones[225]),
      .b_i(top_count0_fours[449]),
      .c_i(count6_fours[225]),
      .ones_o(count38_ones), .twos_o(count38_twos));

  logic [233:232] count39_ones, count39_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count39 (
      .a_i(count2_twos[232]),
      .b_i(count2_fours[232]),
      .c_i(count6_fours[232]),
      .ones_o(count39_ones), .twos_o(count39_twos));

  logic [240:235] count40_ones, count40_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count40 (
      .a_i(count2_twos[239:235]),
      .b_i(count2_fours[239:235]),
      .c_i(count6_fours[239:235]),
      .ones_o(count40_ones), .twos_o(count40_twos));

  logic [246:242] count41_ones, count41_twos;
  karat_compress3 #(.Width(4), .OutWidth(5)) u_count41 (
      .a_i(count2_twos[245:242]),
      .b_i(count2_fours[245:242]),
      .c_i(count6_fours[245:242]),
      .ones_o(count41_ones), .twos_o(count41_twos));

  logic [250:249] count42_ones, count42_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count42 (
      .a_i(earlier4_twos[249]),
      .b_i(count3_ones[249]),
      .c_i(count6_fours[249]),
      .ones_o(count42_ones), .twos_o(count42_twos));

  logic [252:251] count43_ones, count43_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count43 (
      .a_i(count3_ones[251]),
      .b_i(count3_twos[251]),
      .c_i(count3_fours[251]),
      .ones_o(count43_ones), .twos_o(count43_twos));

  logic [259:257] count44_ones, count44_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count44 (
      .a_i(count6_ones[258:257]),
      .b_i(count4_ones[258:257]),
      .c_i({count4_twos[258], 1'd0}),
      .ones_o(count44_ones), .twos_o(count44_twos));

  logic [273:266] count45_ones, count45_twos;
  karat_compress3 #(.Width(7), .OutWidth(8)) u_count45 (
      .a_i(earlier4_ones[272:266]),
      .b_i(earlier4_fourth[272:266]),
      .c_i(count6_ones[272:266]),
      .ones_o(count45_ones), .twos_o(count45_twos));

  logic [278:276] count46_ones, count46_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count46 (
      .a_i(earlier5_fourth[277:276]),
      .b_i(earlier5_twos[277:276]),
      .c_i(count6_ones[277:276]),
      .ones_o(count46_ones), .twos_o(count46_twos));

  logic [283:281] count47_ones, count47_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count47 (
      .a_i(row12[282:281]),
      .b_i(earlier5_ones[282:281]),
      .c_i(count6_twos[282:281]),
      .ones_o(count47_ones), .twos_o(count47_twos));

  logic [300:297] count48_ones, count48_twos;
  karat_compress3 #(.Width(3), .OutWidth(4)) u_count48 (
      .a_i(row12[299:297]),
      .b_i(earlier5_ones[299:297]),
      .c_i(count6_twos[299:297]),
      .ones_o(count48_ones), .twos_o(count48_twos));

  logic [307:305] count49_ones, count49_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count49 (
      .a_i(row12[306:305]),
      .b_i(earlier5_ones[306:305]),
      .c_i(count6_twos[306:305]),
      .ones_o(count49_ones), .twos_o(count49_twos));

  logic [324:321] count50_ones, count50_twos;
  karat_compress3 #(.Width(3), .OutWidth(4)) u_count50 (
      .a_i(row12[323:321]),
      .b_i(earlier5_ones[323:321]),
      .c_i(count6_twos[323:321]),
      .ones_o(count50_ones), .twos_o(count50_twos));

  logic [360:355] count51_ones, count51_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count51 (
      .a_i(row9[359:355]),
      .b_i(row11[359:355]),
      .c_i(count7_fours[359:355]),
      .ones_o(count51_ones), .twos_o(count51_twos));

  logic [420:373] count52_ones, count52_twos;
  karat_compress3 #(.Width(47), .OutWidth(48)) u_count52 (
      .a_i(row4[419:373]),
      .b_i({row5[419:384], row5[383:373]}),
      .c_i({row6[419:393], earlier7_twos[392:386], earlier6_twos[385:379], row8[378:373]}),
      .ones_o(count52_ones), .twos_o(count52_twos));

  logic [4:0] count53_ones, count53_twos, count53_fours;
  karat_compress6 #(.Width(3), .OutWidth(5)) u_count53 (
      .a_i({earlier8_twos[450], top_count0_fours[449], earlier8_fourth[448]}),
      .b_i({count27_twos[2:1], earlier8_twos[448]}),
      .c_i(count27_ones[2:0]),
      .d_i({count27_fours[2], count29_ones[1], top_count1_ones[448]}),
      .e_i({count29_twos[2], top_count1_twos[449:448]}),
      .f_i({2'd0, resolved[448]}),
      .ones_o(count53_ones), .twos_o(count53_twos), .fours_o(count53_fours));

  logic [25:7] count54_ones, count54_twos, count54_fours;
  karat_compress6 #(.Width(17), .OutWidth(19), .Addend(17'h1fffe)) u_count54 (
      .a_i({row1[23:17], 7'd0, count30_twos[9:8], earlier0_fourth[7]}),
      .b_i(earlier0_twos[23:7]),
      .c_i({row0[23:9], 1'd0, count27_twos[7]}),
      .d_i({earlier0_ones[23:9], count27_fours[8:7]}),
      .e_i({earlier0_fourth[23:9], count30_ones[8:7]}),
      .f_i(17'd0),
      .ones_o(count54_ones), .twos_o(count54_twos), .fours_o(count54_fours));

  logic [439:48] count55_ones, count55_twos, count55_fours;
  karat_compress6 #(.Width(390), .OutWidth(392)) u_count55 (
      .a_i({17'd0, count52_twos[420:374], count7_twos[373], 1'd0, count7_twos[371:360], count51_ones[359:355],
            count26_ones[354:325], count7_fours[324:323], count6_fours[322:316], count6_ones[315:314],
            count7_twos[313:308], count7_fours[307], count49_ones[306:305], count6_twos[304:301],
            count7_fours[300:299], count6_fours[298:292], count6_ones[291:290], count7_twos[289:284],
            count7_fours[283], count6_fours[282:279], count46_twos[278:277], count25_twos[276:274],
            count45_twos[273:267], count24_twos[266:260], count44_twos[259:258], count23_twos[257:253],
            count22_fours[252], count6_ones[251], count22_ones[250], count42_ones[249], count21_ones[248:246], 2'd0,
            count20_fours[243:242], count20_ones[241:240], 3'd0, count19_fours[236:235], count19_ones[234:233],
            count39_ones[232], count18_ones[231:226], count9_ones[225], top_count1_ones[448], count37_twos[223],
            count37_ones[222], count17_ones[221:216], count36_ones[215:211], count35_twos[210],
            count5_fours[209:206], count5_ones[205:204], count34_ones[203:201], count7_twos[200:195],
            count7_fours[194], count33_ones[193:192], count15_ones[191:144], count32_ones[143:129],
            count7_twos[128:122], count14_twos[121:114], count31_twos[113:97], earlier1_twos[96:56],
            earlier1_ones[55], earlier0_fourth[54:48]}),
      .b_i({17'd0, earlier7_fourth[420], count52_ones[419:373], 12'd0, count51_twos[360:356],
            count26_twos[355:326], 1'd0, count6_ones[324], count50_ones[323:321], count6_twos[320:315],
            count7_fours[314:309], count7_ones[308:307], count6_fours[306:302], count6_ones[301:300],
            count48_ones[299:297], count6_twos[296:291], count7_fours[290:285], count7_ones[284:283],
            count47_ones[282:281], 2'd0, count6_ones[278], count46_ones[277:276], count25_ones[275:273],
            count45_ones[272:266], count24_ones[265:259], count44_ones[258:257], count23_ones[256:252],
            count22_twos[251], count42_twos[250], count21_twos[249:247], count41_twos[246:243],
            count20_twos[242:241], count40_twos[240:236], count19_twos[235:234], count39_twos[233],
            count18_twos[232:227], count38_twos[226], top_count1_twos[449:448], 1'd0, count17_twos[222:217],
            count36_twos[216:212], count16_twos[211], count16_ones[210], count5_twos[209:205],
            count7_fours[204:196], 1'd0, count33_twos[194:193], count15_twos[192:145], 6'd0, count7_fours[138:137],
            6'd0, count7_fours[130:123], 1'd0, count7_ones[121], count14_ones[120:113], count31_ones[112:96],
            earlier1_fourth[95:55], earlier0_twos[54:48]}),
      .c_i(count28_ones[437:48]),
      .d_i(count28_twos[437:48]),
      .e_i(count28_fours[437:48]),
      .f_i({earlier7_twos[437:420], 17'd0, earlier7_twos[402:401], 5'd0, earlier7_twos[395:393], 14'd0,
            earlier6_twos[378:377], 2'd0, count7_fours[374:360], 3'd0, count26_fours[356:327], 2'd0,
            count50_twos[324:322], 8'd0, count7_ones[313:312], 4'd0, count49_twos[307:306], 5'd0,
            count48_twos[300:298], 8'd0, count7_ones[289:288], 4'd0, count47_twos[283:282], 1'd0,
            count6_twos[280:278], count25_fours[277:275], 7'd0, count24_fours[267:261], 2'd0,
            count23_fours[258:254], 1'd0, count43_twos[252], count43_ones[251], count21_fours[250:248], 2'd0,
            count41_ones[245:242], 2'd0, count40_ones[239:235], 1'd0, count18_fours[233:228], 2'd0,
            count38_ones[225], resolved[448], count17_fours[223:218], 5'd0, count16_fours[212], 2'd0,
            count35_ones[209], 4'd0, count34_twos[204:202], 6'd0, count7_ones[195:194], count15_fours[193:146],
            1'd0, count32_twos[144:130], 7'd0, count14_fours[122:115], 8'd0, earlier1_twos[106:105], 14'd0,
            earlier1_ones[90:89], 16'd0, earlier1_ones[72], 24'd0}),
      .ones_o(count55_ones), .twos_o(count55_twos), .fours_o(count55_fours));

  logic [7:3] count56_ones, count56_twos;
  karat_compress3 #(.Width(4), .OutWidth(5)) u_count56 (
      .a_i(count27_ones[6:3]),
      .b_i(count27_twos[6:3]),
      .c_i(count27_fours[6:3]),
      .ones_o(count56_ones), .twos_o(count56_twos));

  logic [48:33] count57_ones, count57_twos;
  karat_compress3 #(.Width(15), .OutWidth(16)) u_count57 (
      .a_i(earlier0_twos[47:33]),
      .b_i(count28_ones[47:33]),
      .c_i(count28_twos[47:33]),
      .ones_o(count57_ones), .twos_o(count57_twos));

  logic [442:438] count58_ones, count58_twos;
  karat_compress3 #(.Width(4), .OutWidth(5)) u_count58 (
      .a_i({top_count0_ones[441:440], count28_ones[439:438]}),
      .b_i({top_count0_twos[441], count28_twos[440:438]}),
      .c_i(count28_fours[441:438]),
      .ones_o(count58_ones), .twos_o(count58_twos));

  logic [445:2] count59_ones, count59_twos;
  karat_compress3 #(.Width(443), .OutWidth(444)) u_count59 (
      .a_i({top_count1_ones[444:442], count58_ones[441:438], count55_ones[437:48], count57_ones[47:33],
            count28_ones[32:24], count54_ones[23:7], count56_ones[6:3], count53_ones[2]}),
      .b_i({top_count1_twos[444:443], count58_twos[442:439], count55_twos[438:49], count57_twos[48:34], 1'd0,
            count28_twos[32:25], count54_twos[24:8], count56_twos[7:4], count53_twos[3:2]}),
      .c_i({5'd0, count55_fours[439:50], 2'd0, count28_fours[47:26], count54_fours[25:9], 4'd0, count53_fours[4:2]}),
      .ones_o(count59_ones), .twos_o(count59_twos));

  /* verilator lint_on UNUSEDSIGNAL */

  always_ff @(posedge clk_i) begin
    sum_o <= {1'd0, resolved[447:445], count59_ones[444:2], count53_ones[1:0]};
    carry_o <= {3'd0, count59_twos[445:3], 1'd0, count53_twos[1], 1'd0};
  end
endmodule
