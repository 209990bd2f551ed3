// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// An asymmetric Karatsuba multiplier on 216 DSPs: 48 plain products and 168 pairs.
//
// Takes operands every cycle. 2 cycles later, the rows add up to a_i * b_i + Excess, without wrapping.
// Excess is a constant of karat_mul384_pkg that keeps them unsigned. They are not registered.
//
// a_i lies in [0, 2^384) and b_i in [0, 2^384).
module karat_mul384 (
    input  logic clk_i,
    input  logic [karat_mul384_pkg::ABits-1:0] a_i,
    input  logic [karat_mul384_pkg::BBits-1:0] b_i,
    output logic [karat_mul384_pkg::RowBits-1:0] sum_o,
    output logic [karat_mul384_pkg::RowBits-1:0] carry_o
);
  wire [383:0] a = a_i;

  // The digits, and the differences that the pairs need.
  wire [24:0] a0 = 25'(a[0+:24]);
  wire [24:0] a1 = 25'(a[24+:24]);
  wire [24:0] a2 = 25'(a[48+:24]);
  wire [24:0] a3 = 25'(a[72+:24]);
  wire [24:0] a4 = 25'(a[96+:24]);
  wire [24:0] a5 = 25'(a[120+:24]);
  wire [24:0] a6 = 25'(a[144+:24]);
  wire [24:0] a7 = 25'(a[168+:24]);
  wire [24:0] a8 = 25'(a[192+:24]);
  wire [24:0] a9 = 25'(a[216+:24]);
  wire [24:0] a10 = 25'(a[240+:24]);
  wire [24:0] a11 = 25'(a[264+:24]);
  wire [24:0] a12 = 25'(a[288+:24]);
  wire [24:0] a13 = 25'(a[312+:24]);
  wire [24:0] a14 = 25'(a[336+:24]);
  wire [24:0] a15 = 25'(a[360+:24]);
  wire [17:0] b0 = 18'(b_i[0+:17]);
  wire [17:0] b1 = 18'(b_i[17+:17]);
  wire [17:0] b2 = 18'(b_i[34+:14]);
  wire [17:0] b3 = 18'(b_i[48+:17]);
  wire [17:0] b4 = 18'(b_i[65+:17]);
  wire [17:0] b5 = 18'(b_i[82+:14]);
  wire [17:0] b6 = 18'(b_i[96+:17]);
  wire [17:0] b7 = 18'(b_i[113+:17]);
  wire [17:0] b8 = 18'(b_i[130+:14]);
  wire [17:0] b9 = 18'(b_i[144+:17]);
  wire [17:0] b10 = 18'(b_i[161+:17]);
  wire [17:0] b11 = 18'(b_i[178+:14]);
  wire [17:0] b12 = 18'(b_i[192+:17]);
  wire [17:0] b13 = 18'(b_i[209+:17]);
  wire [17:0] b14 = 18'(b_i[226+:14]);
  wire [17:0] b15 = 18'(b_i[240+:17]);
  wire [17:0] b16 = 18'(b_i[257+:17]);
  wire [17:0] b17 = 18'(b_i[274+:14]);
  wire [17:0] b18 = 18'(b_i[288+:17]);
  wire [17:0] b19 = 18'(b_i[305+:17]);
  wire [17:0] b20 = 18'(b_i[322+:14]);
  wire [17:0] b21 = 18'(b_i[336+:17]);
  wire [17:0] b22 = 18'(b_i[353+:17]);
  wire [17:0] b23 = 18'(b_i[370+:14]);
  wire [17:0] b3_b0 = b3 - b0;
  wire [17:0] b4_b1 = b4 - b1;
  wire [17:0] b5_b2 = b5 - b2;
  wire [17:0] b6_b0 = b6 - b0;
  wire [17:0] b7_b1 = b7 - b1;
  wire [17:0] b8_b2 = b8 - b2;
  wire [17:0] b9_b0 = b9 - b0;
  wire [17:0] b6_b3 = b6 - b3;
  wire [17:0] b10_b1 = b10 - b1;
  wire [17:0] b7_b4 = b7 - b4;
  wire [17:0] b11_b2 = b11 - b2;
  wire [17:0] b8_b5 = b8 - b5;
  wire [17:0] b12_b0 = b12 - b0;
  wire [17:0] b9_b3 = b9 - b3;
  wire [17:0] b13_b1 = b13 - b1;
  wire [17:0] b10_b4 = b10 - b4;
  wire [17:0] b14_b2 = b14 - b2;
  wire [17:0] b11_b5 = b11 - b5;
  wire [17:0] b15_b0 = b15 - b0;
  wire [17:0] b12_b3 = b12 - b3;
  wire [17:0] b9_b6 = b9 - b6;
  wire [17:0] b16_b1 = b16 - b1;
  wire [17:0] b13_b4 = b13 - b4;
  wire [17:0] b10_b7 = b10 - b7;
  wire [17:0] b17_b2 = b17 - b2;
  wire [17:0] b14_b5 = b14 - b5;
  wire [17:0] b11_b8 = b11 - b8;
  wire [17:0] b18_b0 = b18 - b0;
  wire [17:0] b15_b3 = b15 - b3;
  wire [17:0] b12_b6 = b12 - b6;
  wire [17:0] b19_b1 = b19 - b1;
  wire [17:0] b16_b4 = b16 - b4;
  wire [17:0] b13_b7 = b13 - b7;
  wire [17:0] b20_b2 = b20 - b2;
  wire [17:0] b17_b5 = b17 - b5;
  wire [17:0] b14_b8 = b14 - b8;
  wire [17:0] b21_b0 = b21 - b0;
  wire [17:0] b18_b3 = b18 - b3;
  wire [17:0] b15_b6 = b15 - b6;
  wire [17:0] b12_b9 = b12 - b9;
  wire [17:0] b22_b1 = b22 - b1;
  wire [17:0] b19_b4 = b19 - b4;
  wire [17:0] b16_b7 = b16 - b7;
  wire [17:0] b13_b10 = b13 - b10;
  wire [17:0] b23_b2 = b23 - b2;
  wire [17:0] b20_b5 = b20 - b5;
  wire [17:0] b17_b8 = b17 - b8;
  wire [17:0] b14_b11 = b14 - b11;
  wire [17:0] b21_b3 = b21 - b3;
  wire [17:0] b18_b6 = b18 - b6;
  wire [17:0] b15_b9 = b15 - b9;
  wire [17:0] b22_b4 = b22 - b4;
  wire [17:0] b19_b7 = b19 - b7;
  wire [17:0] b16_b10 = b16 - b10;
  wire [17:0] b23_b5 = b23 - b5;
  wire [17:0] b20_b8 = b20 - b8;
  wire [17:0] b17_b11 = b17 - b11;
  wire [17:0] b21_b6 = b21 - b6;
  wire [17:0] b18_b9 = b18 - b9;
  wire [17:0] b15_b12 = b15 - b12;
  wire [17:0] b22_b7 = b22 - b7;
  wire [17:0] b19_b10 = b19 - b10;
  wire [17:0] b16_b13 = b16 - b13;
  wire [17:0] b23_b8 = b23 - b8;
  wire [17:0] b20_b11 = b20 - b11;
  wire [17:0] b17_b14 = b17 - b14;
  wire [17:0] b21_b9 = b21 - b9;
  wire [17:0] b18_b12 = b18 - b12;
  wire [17:0] b22_b10 = b22 - b10;
  wire [17:0] b19_b13 = b19 - b13;
  wire [17:0] b23_b11 = b23 - b11;
  wire [17:0] b20_b14 = b20 - b14;
  wire [17:0] b21_b12 = b21 - b12;
  wire [17:0] b18_b15 = b18 - b15;
  wire [17:0] b22_b13 = b22 - b13;
  wire [17:0] b19_b16 = b19 - b16;
  wire [17:0] b23_b14 = b23 - b14;
  wire [17:0] b20_b17 = b20 - b17;
  wire [17:0] b21_b15 = b21 - b15;
  wire [17:0] b22_b16 = b22 - b16;
  wire [17:0] b23_b17 = b23 - b17;
  wire [17:0] b21_b18 = b21 - b18;
  wire [17:0] b22_b19 = b22 - b19;
  wire [17:0] b23_b20 = b23 - b20;

  // First cycle: the plain products. Some get a constant, which keeps them and the pairs from being negative.
  logic [41:0] a0b0, a0b0_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b0 (
      .clk_i, .a_i(a0), .b_i(b0), .c_i(48'h20000000000), .p_o(a0b0));
  logic [41:0] a0b1, a0b1_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b1 (
      .clk_i, .a_i(a0), .b_i(b1), .c_i(48'h20000000000), .p_o(a0b1));
  logic [41:0] a1b0, a1b0_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b0 (
      .clk_i, .a_i(a1), .b_i(b0), .c_i(48'h20000000000), .p_o(a1b0));
  logic [38:0] a0b2, a0b2_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a0b2 (
      .clk_i, .a_i(a0), .b_i(b2), .c_i(48'h4000000000), .p_o(a0b2));
  logic [41:0] a1b1, a1b1_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b1 (
      .clk_i, .a_i(a1), .b_i(b1), .c_i(48'h20000000000), .p_o(a1b1));
  logic [38:0] a1b2, a1b2_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a1b2 (
      .clk_i, .a_i(a1), .b_i(b2), .c_i(48'h4000000000), .p_o(a1b2));
  logic [40:0] a2b3, a2b3_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a2b3 (
      .clk_i, .a_i(a2), .b_i(b3), .c_i(48'h0), .p_o(a2b3));
  logic [40:0] a2b4, a2b4_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a2b4 (
      .clk_i, .a_i(a2), .b_i(b4), .c_i(48'h0), .p_o(a2b4));
  logic [40:0] a3b3, a3b3_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a3b3 (
      .clk_i, .a_i(a3), .b_i(b3), .c_i(48'h0), .p_o(a3b3));
  logic [37:0] a2b5, a2b5_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a2b5 (
      .clk_i, .a_i(a2), .b_i(b5), .c_i(48'h0), .p_o(a2b5));
  logic [40:0] a3b4, a3b4_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a3b4 (
      .clk_i, .a_i(a3), .b_i(b4), .c_i(48'h0), .p_o(a3b4));
  logic [37:0] a3b5, a3b5_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a3b5 (
      .clk_i, .a_i(a3), .b_i(b5), .c_i(48'h0), .p_o(a3b5));
  logic [41:0] a4b6, a4b6_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b6 (
      .clk_i, .a_i(a4), .b_i(b6), .c_i(48'h20000000000), .p_o(a4b6));
  logic [41:0] a4b7, a4b7_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b7 (
      .clk_i, .a_i(a4), .b_i(b7), .c_i(48'h20000000000), .p_o(a4b7));
  logic [41:0] a5b6, a5b6_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b6 (
      .clk_i, .a_i(a5), .b_i(b6), .c_i(48'h20000000000), .p_o(a5b6));
  logic [38:0] a4b8, a4b8_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a4b8 (
      .clk_i, .a_i(a4), .b_i(b8), .c_i(48'h4000000000), .p_o(a4b8));
  logic [41:0] a5b7, a5b7_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b7 (
      .clk_i, .a_i(a5), .b_i(b7), .c_i(48'h20000000000), .p_o(a5b7));
  logic [38:0] a5b8, a5b8_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a5b8 (
      .clk_i, .a_i(a5), .b_i(b8), .c_i(48'h4000000000), .p_o(a5b8));
  logic [40:0] a6b9, a6b9_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a6b9 (
      .clk_i, .a_i(a6), .b_i(b9), .c_i(48'h0), .p_o(a6b9));
  logic [40:0] a6b10, a6b10_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a6b10 (
      .clk_i, .a_i(a6), .b_i(b10), .c_i(48'h0), .p_o(a6b10));
  logic [40:0] a7b9, a7b9_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a7b9 (
      .clk_i, .a_i(a7), .b_i(b9), .c_i(48'h0), .p_o(a7b9));
  logic [37:0] a6b11, a6b11_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a6b11 (
      .clk_i, .a_i(a6), .b_i(b11), .c_i(48'h0), .p_o(a6b11));
  logic [40:0] a7b10, a7b10_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a7b10 (
      .clk_i, .a_i(a7), .b_i(b10), .c_i(48'h0), .p_o(a7b10));
  logic [37:0] a7b11, a7b11_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a7b11 (
      .clk_i, .a_i(a7), .b_i(b11), .c_i(48'h0), .p_o(a7b11));
  logic [41:0] a8b12, a8b12_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a8b12 (
      .clk_i, .a_i(a8), .b_i(b12), .c_i(48'h20000000000), .p_o(a8b12));
  logic [41:0] a8b13, a8b13_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a8b13 (
      .clk_i, .a_i(a8), .b_i(b13), .c_i(48'h20000000000), .p_o(a8b13));
  logic [41:0] a9b12, a9b12_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a9b12 (
      .clk_i, .a_i(a9), .b_i(b12), .c_i(48'h20000000000), .p_o(a9b12));
  logic [38:0] a8b14, a8b14_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a8b14 (
      .clk_i, .a_i(a8), .b_i(b14), .c_i(48'h4000000000), .p_o(a8b14));
  logic [41:0] a9b13, a9b13_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a9b13 (
      .clk_i, .a_i(a9), .b_i(b13), .c_i(48'h20000000000), .p_o(a9b13));
  logic [38:0] a9b14, a9b14_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a9b14 (
      .clk_i, .a_i(a9), .b_i(b14), .c_i(48'h4000000000), .p_o(a9b14));
  logic [40:0] a10b15, a10b15_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a10b15 (
      .clk_i, .a_i(a10), .b_i(b15), .c_i(48'h0), .p_o(a10b15));
  logic [40:0] a10b16, a10b16_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a10b16 (
      .clk_i, .a_i(a10), .b_i(b16), .c_i(48'h0), .p_o(a10b16));
  logic [40:0] a11b15, a11b15_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a11b15 (
      .clk_i, .a_i(a11), .b_i(b15), .c_i(48'h0), .p_o(a11b15));
  logic [37:0] a10b17, a10b17_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a10b17 (
      .clk_i, .a_i(a10), .b_i(b17), .c_i(48'h0), .p_o(a10b17));
  logic [40:0] a11b16, a11b16_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a11b16 (
      .clk_i, .a_i(a11), .b_i(b16), .c_i(48'h0), .p_o(a11b16));
  logic [37:0] a11b17, a11b17_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a11b17 (
      .clk_i, .a_i(a11), .b_i(b17), .c_i(48'h0), .p_o(a11b17));
  logic [41:0] a12b18, a12b18_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a12b18 (
      .clk_i, .a_i(a12), .b_i(b18), .c_i(48'h20000000000), .p_o(a12b18));
  logic [41:0] a12b19, a12b19_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a12b19 (
      .clk_i, .a_i(a12), .b_i(b19), .c_i(48'h20000000000), .p_o(a12b19));
  logic [41:0] a13b18, a13b18_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a13b18 (
      .clk_i, .a_i(a13), .b_i(b18), .c_i(48'h20000000000), .p_o(a13b18));
  logic [38:0] a12b20, a12b20_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a12b20 (
      .clk_i, .a_i(a12), .b_i(b20), .c_i(48'h4000000000), .p_o(a12b20));
  logic [41:0] a13b19, a13b19_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a13b19 (
      .clk_i, .a_i(a13), .b_i(b19), .c_i(48'h20000000000), .p_o(a13b19));
  logic [38:0] a13b20, a13b20_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a13b20 (
      .clk_i, .a_i(a13), .b_i(b20), .c_i(48'h4000000000), .p_o(a13b20));
  logic [40:0] a14b21, a14b21_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a14b21 (
      .clk_i, .a_i(a14), .b_i(b21), .c_i(48'h0), .p_o(a14b21));
  logic [40:0] a14b22, a14b22_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a14b22 (
      .clk_i, .a_i(a14), .b_i(b22), .c_i(48'h0), .p_o(a14b22));
  logic [40:0] a15b21, a15b21_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a15b21 (
      .clk_i, .a_i(a15), .b_i(b21), .c_i(48'h0), .p_o(a15b21));
  logic [37:0] a14b23, a14b23_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a14b23 (
      .clk_i, .a_i(a14), .b_i(b23), .c_i(48'h0), .p_o(a14b23));
  logic [40:0] a15b22, a15b22_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a15b22 (
      .clk_i, .a_i(a15), .b_i(b22), .c_i(48'h0), .p_o(a15b22));
  logic [37:0] a15b23, a15b23_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a15b23 (
      .clk_i, .a_i(a15), .b_i(b23), .c_i(48'h0), .p_o(a15b23));

  always_ff @(posedge clk_i) begin
    a0b0_q <= a0b0;
    a4b6_q <= a4b6;
    a8b12_q <= a8b12;
    a12b18_q <= a12b18;
    a2b3_q <= a2b3;
    a6b9_q <= a6b9;
    a10b15_q <= a10b15;
    a14b21_q <= a14b21;
    a0b1_q <= a0b1;
    a4b7_q <= a4b7;
    a8b13_q <= a8b13;
    a12b19_q <= a12b19;
    a2b4_q <= a2b4;
    a6b10_q <= a6b10;
    a10b16_q <= a10b16;
    a14b22_q <= a14b22;
    a1b0_q <= a1b0;
    a5b6_q <= a5b6;
    a9b12_q <= a9b12;
    a13b18_q <= a13b18;
    a3b3_q <= a3b3;
    a7b9_q <= a7b9;
    a11b15_q <= a11b15;
    a15b21_q <= a15b21;
    a0b2_q <= a0b2;
    a4b8_q <= a4b8;
    a8b14_q <= a8b14;
    a12b20_q <= a12b20;
    a2b5_q <= a2b5;
    a6b11_q <= a6b11;
    a10b17_q <= a10b17;
    a14b23_q <= a14b23;
    a1b1_q <= a1b1;
    a5b7_q <= a5b7;
    a9b13_q <= a9b13;
    a13b19_q <= a13b19;
    a3b4_q <= a3b4;
    a7b10_q <= a7b10;
    a11b16_q <= a11b16;
    a15b22_q <= a15b22;
    a1b2_q <= a1b2;
    a5b8_q <= a5b8;
    a9b14_q <= a9b14;
    a13b20_q <= a13b20;
    a3b5_q <= a3b5;
    a7b11_q <= a7b11;
    a11b17_q <= a11b17;
    a15b23_q <= a15b23;
  end

  // Second cycle: a product of differences for each pair of mirrored tiles, plus two of the plain products that its
  // weight needs. Any two will do, so the pairs share a few sums.
  wire [47:0] a0b0_plus_a2b3 = 48'(a0b0) + 48'(a2b3);
  wire [47:0] a4b6_plus_a6b9 = 48'(a4b6) + 48'(a6b9);
  wire [47:0] a8b12_plus_a10b15 = 48'(a8b12) + 48'(a10b15);
  wire [47:0] a12b18_plus_a14b21 = 48'(a12b18) + 48'(a14b21);
  wire [47:0] a0b1_plus_a2b4 = 48'(a0b1) + 48'(a2b4);
  wire [47:0] a4b7_plus_a6b10 = 48'(a4b7) + 48'(a6b10);
  wire [47:0] a8b13_plus_a10b16 = 48'(a8b13) + 48'(a10b16);
  wire [47:0] a12b19_plus_a14b22 = 48'(a12b19) + 48'(a14b22);
  wire [47:0] a1b0_plus_a3b3 = 48'(a1b0) + 48'(a3b3);
  wire [47:0] a5b6_plus_a7b9 = 48'(a5b6) + 48'(a7b9);
  wire [47:0] a9b12_plus_a11b15 = 48'(a9b12) + 48'(a11b15);
  wire [47:0] a13b18_plus_a15b21 = 48'(a13b18) + 48'(a15b21);
  wire [47:0] a0b2_plus_a2b5 = 48'(a0b2) + 48'(a2b5);
  wire [47:0] a4b8_plus_a6b11 = 48'(a4b8) + 48'(a6b11);
  wire [47:0] a8b14_plus_a10b17 = 48'(a8b14) + 48'(a10b17);
  wire [47:0] a12b20_plus_a14b23 = 48'(a12b20) + 48'(a14b23);
  wire [47:0] a1b1_plus_a3b4 = 48'(a1b1) + 48'(a3b4);
  wire [47:0] a5b7_plus_a7b10 = 48'(a5b7) + 48'(a7b10);
  wire [47:0] a9b13_plus_a11b16 = 48'(a9b13) + 48'(a11b16);
  wire [47:0] a13b19_plus_a15b22 = 48'(a13b19) + 48'(a15b22);
  wire [47:0] a1b2_plus_a3b5 = 48'(a1b2) + 48'(a3b5);
  wire [47:0] a5b8_plus_a7b11 = 48'(a5b8) + 48'(a7b11);
  wire [47:0] a9b14_plus_a11b17 = 48'(a9b14) + 48'(a11b17);
  wire [47:0] a13b20_plus_a15b23 = 48'(a13b20) + 48'(a15b23);

  logic [42:0] a0b3_a2b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b3_a2b0 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b3_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b3_a2b0));
  logic [42:0] a0b4_a2b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b4_a2b1 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b4_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b4_a2b1));
  logic [42:0] a1b3_a3b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b3_a3b0 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b3_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b3_a3b0));
  logic [39:0] a0b5_a2b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b5_a2b2 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b5_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b5_a2b2));
  logic [42:0] a1b4_a3b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b4_a3b1 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b4_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b4_a3b1));
  logic [42:0] a0b6_a4b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b6_a4b0 (
      .clk_i, .a_i(a0), .d_i(a4), .b_i(b6_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b6_a4b0));
  logic [39:0] a1b5_a3b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b5_a3b2 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b5_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b5_a3b2));
  logic [42:0] a0b7_a4b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b7_a4b1 (
      .clk_i, .a_i(a0), .d_i(a4), .b_i(b7_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b7_a4b1));
  logic [42:0] a1b6_a5b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b6_a5b0 (
      .clk_i, .a_i(a1), .d_i(a5), .b_i(b6_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b6_a5b0));
  logic [39:0] a0b8_a4b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b8_a4b2 (
      .clk_i, .a_i(a0), .d_i(a4), .b_i(b8_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b8_a4b2));
  logic [42:0] a1b7_a5b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b7_a5b1 (
      .clk_i, .a_i(a1), .d_i(a5), .b_i(b7_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b7_a5b1));
  logic [42:0] a0b9_a6b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b9_a6b0 (
      .clk_i, .a_i(a0), .d_i(a6), .b_i(b9_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b9_a6b0));
  logic [42:0] a2b6_a4b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b6_a4b3 (
      .clk_i, .a_i(a2), .d_i(a4), .b_i(b6_b3), .c_i(a4b6_plus_a6b9), .p_o(a2b6_a4b3));
  logic [39:0] a1b8_a5b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b8_a5b2 (
      .clk_i, .a_i(a1), .d_i(a5), .b_i(b8_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b8_a5b2));
  logic [42:0] a0b10_a6b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b10_a6b1 (
      .clk_i, .a_i(a0), .d_i(a6), .b_i(b10_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b10_a6b1));
  logic [42:0] a2b7_a4b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b7_a4b4 (
      .clk_i, .a_i(a2), .d_i(a4), .b_i(b7_b4), .c_i(a4b7_plus_a6b10), .p_o(a2b7_a4b4));
  logic [42:0] a1b9_a7b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b9_a7b0 (
      .clk_i, .a_i(a1), .d_i(a7), .b_i(b9_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b9_a7b0));
  logic [42:0] a3b6_a5b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b6_a5b3 (
      .clk_i, .a_i(a3), .d_i(a5), .b_i(b6_b3), .c_i(a5b6_plus_a7b9), .p_o(a3b6_a5b3));
  logic [39:0] a0b11_a6b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b11_a6b2 (
      .clk_i, .a_i(a0), .d_i(a6), .b_i(b11_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b11_a6b2));
  logic [39:0] a2b8_a4b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a2b8_a4b5 (
      .clk_i, .a_i(a2), .d_i(a4), .b_i(b8_b5), .c_i(a4b8_plus_a6b11), .p_o(a2b8_a4b5));
  logic [42:0] a1b10_a7b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b10_a7b1 (
      .clk_i, .a_i(a1), .d_i(a7), .b_i(b10_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b10_a7b1));
  logic [42:0] a3b7_a5b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b7_a5b4 (
      .clk_i, .a_i(a3), .d_i(a5), .b_i(b7_b4), .c_i(a5b7_plus_a7b10), .p_o(a3b7_a5b4));
  logic [42:0] a0b12_a8b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b12_a8b0 (
      .clk_i, .a_i(a0), .d_i(a8), .b_i(b12_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b12_a8b0));
  logic [42:0] a2b9_a6b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b9_a6b3 (
      .clk_i, .a_i(a2), .d_i(a6), .b_i(b9_b3), .c_i(a4b6_plus_a6b9), .p_o(a2b9_a6b3));
  logic [39:0] a1b11_a7b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b11_a7b2 (
      .clk_i, .a_i(a1), .d_i(a7), .b_i(b11_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b11_a7b2));
  logic [39:0] a3b8_a5b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b8_a5b5 (
      .clk_i, .a_i(a3), .d_i(a5), .b_i(b8_b5), .c_i(a5b8_plus_a7b11), .p_o(a3b8_a5b5));
  logic [42:0] a0b13_a8b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b13_a8b1 (
      .clk_i, .a_i(a0), .d_i(a8), .b_i(b13_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b13_a8b1));
  logic [42:0] a2b10_a6b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b10_a6b4 (
      .clk_i, .a_i(a2), .d_i(a6), .b_i(b10_b4), .c_i(a4b7_plus_a6b10), .p_o(a2b10_a6b4));
  logic [42:0] a1b12_a9b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b12_a9b0 (
      .clk_i, .a_i(a1), .d_i(a9), .b_i(b12_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b12_a9b0));
  logic [42:0] a3b9_a7b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b9_a7b3 (
      .clk_i, .a_i(a3), .d_i(a7), .b_i(b9_b3), .c_i(a5b6_plus_a7b9), .p_o(a3b9_a7b3));
  logic [39:0] a0b14_a8b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b14_a8b2 (
      .clk_i, .a_i(a0), .d_i(a8), .b_i(b14_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b14_a8b2));
  logic [39:0] a2b11_a6b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a2b11_a6b5 (
      .clk_i, .a_i(a2), .d_i(a6), .b_i(b11_b5), .c_i(a4b8_plus_a6b11), .p_o(a2b11_a6b5));
  logic [42:0] a1b13_a9b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b13_a9b1 (
      .clk_i, .a_i(a1), .d_i(a9), .b_i(b13_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b13_a9b1));
  logic [42:0] a3b10_a7b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b10_a7b4 (
      .clk_i, .a_i(a3), .d_i(a7), .b_i(b10_b4), .c_i(a5b7_plus_a7b10), .p_o(a3b10_a7b4));
  logic [42:0] a0b15_a10b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b15_a10b0 (
      .clk_i, .a_i(a0), .d_i(a10), .b_i(b15_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b15_a10b0));
  logic [42:0] a2b12_a8b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b12_a8b3 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b12_b3), .c_i(a4b6_plus_a6b9), .p_o(a2b12_a8b3));
  logic [42:0] a4b9_a6b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b9_a6b6 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b9_b6), .c_i(a8b12_plus_a10b15), .p_o(a4b9_a6b6));
  logic [39:0] a1b14_a9b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b14_a9b2 (
      .clk_i, .a_i(a1), .d_i(a9), .b_i(b14_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b14_a9b2));
  logic [39:0] a3b11_a7b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b11_a7b5 (
      .clk_i, .a_i(a3), .d_i(a7), .b_i(b11_b5), .c_i(a5b8_plus_a7b11), .p_o(a3b11_a7b5));
  logic [42:0] a0b16_a10b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b16_a10b1 (
      .clk_i, .a_i(a0), .d_i(a10), .b_i(b16_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b16_a10b1));
  logic [42:0] a2b13_a8b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b13_a8b4 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b13_b4), .c_i(a4b7_plus_a6b10), .p_o(a2b13_a8b4));
  logic [42:0] a4b10_a6b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b10_a6b7 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b10_b7), .c_i(a8b13_plus_a10b16), .p_o(a4b10_a6b7));
  logic [42:0] a1b15_a11b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b15_a11b0 (
      .clk_i, .a_i(a1), .d_i(a11), .b_i(b15_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b15_a11b0));
  logic [42:0] a3b12_a9b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b12_a9b3 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b12_b3), .c_i(a5b6_plus_a7b9), .p_o(a3b12_a9b3));
  logic [42:0] a5b9_a7b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b9_a7b6 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b9_b6), .c_i(a9b12_plus_a11b15), .p_o(a5b9_a7b6));
  logic [39:0] a0b17_a10b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b17_a10b2 (
      .clk_i, .a_i(a0), .d_i(a10), .b_i(b17_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b17_a10b2));
  logic [39:0] a2b14_a8b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a2b14_a8b5 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b14_b5), .c_i(a4b8_plus_a6b11), .p_o(a2b14_a8b5));
  logic [39:0] a4b11_a6b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b11_a6b8 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b11_b8), .c_i(a8b14_plus_a10b17), .p_o(a4b11_a6b8));
  logic [42:0] a1b16_a11b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b16_a11b1 (
      .clk_i, .a_i(a1), .d_i(a11), .b_i(b16_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b16_a11b1));
  logic [42:0] a3b13_a9b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b13_a9b4 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b13_b4), .c_i(a5b7_plus_a7b10), .p_o(a3b13_a9b4));
  logic [42:0] a5b10_a7b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b10_a7b7 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b10_b7), .c_i(a9b13_plus_a11b16), .p_o(a5b10_a7b7));
  logic [42:0] a0b18_a12b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b18_a12b0 (
      .clk_i, .a_i(a0), .d_i(a12), .b_i(b18_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b18_a12b0));
  logic [42:0] a2b15_a10b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b15_a10b3 (
      .clk_i, .a_i(a2), .d_i(a10), .b_i(b15_b3), .c_i(a4b6_plus_a6b9), .p_o(a2b15_a10b3));
  logic [42:0] a4b12_a8b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b12_a8b6 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b12_b6), .c_i(a8b12_plus_a10b15), .p_o(a4b12_a8b6));
  logic [39:0] a1b17_a11b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b17_a11b2 (
      .clk_i, .a_i(a1), .d_i(a11), .b_i(b17_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b17_a11b2));
  logic [39:0] a3b14_a9b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b14_a9b5 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b14_b5), .c_i(a5b8_plus_a7b11), .p_o(a3b14_a9b5));
  logic [39:0] a5b11_a7b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b11_a7b8 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b11_b8), .c_i(a9b14_plus_a11b17), .p_o(a5b11_a7b8));
  logic [42:0] a0b19_a12b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b19_a12b1 (
      .clk_i, .a_i(a0), .d_i(a12), .b_i(b19_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b19_a12b1));
  logic [42:0] a2b16_a10b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b16_a10b4 (
      .clk_i, .a_i(a2), .d_i(a10), .b_i(b16_b4), .c_i(a4b7_plus_a6b10), .p_o(a2b16_a10b4));
  logic [42:0] a4b13_a8b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b13_a8b7 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b13_b7), .c_i(a8b13_plus_a10b16), .p_o(a4b13_a8b7));
  logic [42:0] a1b18_a13b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b18_a13b0 (
      .clk_i, .a_i(a1), .d_i(a13), .b_i(b18_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b18_a13b0));
  logic [42:0] a3b15_a11b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b15_a11b3 (
      .clk_i, .a_i(a3), .d_i(a11), .b_i(b15_b3), .c_i(a5b6_plus_a7b9), .p_o(a3b15_a11b3));
  logic [42:0] a5b12_a9b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b12_a9b6 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b12_b6), .c_i(a9b12_plus_a11b15), .p_o(a5b12_a9b6));
  logic [39:0] a0b20_a12b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b20_a12b2 (
      .clk_i, .a_i(a0), .d_i(a12), .b_i(b20_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b20_a12b2));
  logic [39:0] a2b17_a10b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a2b17_a10b5 (
      .clk_i, .a_i(a2), .d_i(a10), .b_i(b17_b5), .c_i(a4b8_plus_a6b11), .p_o(a2b17_a10b5));
  logic [39:0] a4b14_a8b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b14_a8b8 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b14_b8), .c_i(a8b14_plus_a10b17), .p_o(a4b14_a8b8));
  logic [42:0] a1b19_a13b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b19_a13b1 (
      .clk_i, .a_i(a1), .d_i(a13), .b_i(b19_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b19_a13b1));
  logic [42:0] a3b16_a11b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b16_a11b4 (
      .clk_i, .a_i(a3), .d_i(a11), .b_i(b16_b4), .c_i(a5b7_plus_a7b10), .p_o(a3b16_a11b4));
  logic [42:0] a5b13_a9b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b13_a9b7 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b13_b7), .c_i(a9b13_plus_a11b16), .p_o(a5b13_a9b7));
  logic [42:0] a0b21_a14b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b21_a14b0 (
      .clk_i, .a_i(a0), .d_i(a14), .b_i(b21_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b21_a14b0));
  logic [42:0] a2b18_a12b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b18_a12b3 (
      .clk_i, .a_i(a2), .d_i(a12), .b_i(b18_b3), .c_i(a4b6_plus_a6b9), .p_o(a2b18_a12b3));
  logic [42:0] a4b15_a10b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b15_a10b6 (
      .clk_i, .a_i(a4), .d_i(a10), .b_i(b15_b6), .c_i(a8b12_plus_a10b15), .p_o(a4b15_a10b6));
  logic [42:0] a6b12_a8b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b12_a8b9 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b12_b9), .c_i(a12b18_plus_a14b21), .p_o(a6b12_a8b9));
  logic [39:0] a1b20_a13b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b20_a13b2 (
      .clk_i, .a_i(a1), .d_i(a13), .b_i(b20_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b20_a13b2));
  logic [39:0] a3b17_a11b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b17_a11b5 (
      .clk_i, .a_i(a3), .d_i(a11), .b_i(b17_b5), .c_i(a5b8_plus_a7b11), .p_o(a3b17_a11b5));
  logic [39:0] a5b14_a9b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b14_a9b8 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b14_b8), .c_i(a9b14_plus_a11b17), .p_o(a5b14_a9b8));
  logic [42:0] a0b22_a14b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b22_a14b1 (
      .clk_i, .a_i(a0), .d_i(a14), .b_i(b22_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b22_a14b1));
  logic [42:0] a2b19_a12b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b19_a12b4 (
      .clk_i, .a_i(a2), .d_i(a12), .b_i(b19_b4), .c_i(a4b7_plus_a6b10), .p_o(a2b19_a12b4));
  logic [42:0] a4b16_a10b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b16_a10b7 (
      .clk_i, .a_i(a4), .d_i(a10), .b_i(b16_b7), .c_i(a8b13_plus_a10b16), .p_o(a4b16_a10b7));
  logic [42:0] a6b13_a8b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b13_a8b10 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b13_b10), .c_i(a12b19_plus_a14b22), .p_o(a6b13_a8b10));
  logic [42:0] a1b21_a15b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b21_a15b0 (
      .clk_i, .a_i(a1), .d_i(a15), .b_i(b21_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b21_a15b0));
  logic [42:0] a3b18_a13b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b18_a13b3 (
      .clk_i, .a_i(a3), .d_i(a13), .b_i(b18_b3), .c_i(a5b6_plus_a7b9), .p_o(a3b18_a13b3));
  logic [42:0] a5b15_a11b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b15_a11b6 (
      .clk_i, .a_i(a5), .d_i(a11), .b_i(b15_b6), .c_i(a9b12_plus_a11b15), .p_o(a5b15_a11b6));
  logic [42:0] a7b12_a9b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b12_a9b9 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b12_b9), .c_i(a13b18_plus_a15b21), .p_o(a7b12_a9b9));
  logic [39:0] a0b23_a14b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b23_a14b2 (
      .clk_i, .a_i(a0), .d_i(a14), .b_i(b23_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b23_a14b2));
  logic [39:0] a2b20_a12b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a2b20_a12b5 (
      .clk_i, .a_i(a2), .d_i(a12), .b_i(b20_b5), .c_i(a4b8_plus_a6b11), .p_o(a2b20_a12b5));
  logic [39:0] a4b17_a10b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b17_a10b8 (
      .clk_i, .a_i(a4), .d_i(a10), .b_i(b17_b8), .c_i(a8b14_plus_a10b17), .p_o(a4b17_a10b8));
  logic [39:0] a6b14_a8b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a6b14_a8b11 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b14_b11), .c_i(a12b20_plus_a14b23), .p_o(a6b14_a8b11));
  logic [42:0] a1b22_a15b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b22_a15b1 (
      .clk_i, .a_i(a1), .d_i(a15), .b_i(b22_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b22_a15b1));
  logic [42:0] a3b19_a13b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b19_a13b4 (
      .clk_i, .a_i(a3), .d_i(a13), .b_i(b19_b4), .c_i(a5b7_plus_a7b10), .p_o(a3b19_a13b4));
  logic [42:0] a5b16_a11b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b16_a11b7 (
      .clk_i, .a_i(a5), .d_i(a11), .b_i(b16_b7), .c_i(a9b13_plus_a11b16), .p_o(a5b16_a11b7));
  logic [42:0] a7b13_a9b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b13_a9b10 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b13_b10), .c_i(a13b19_plus_a15b22), .p_o(a7b13_a9b10));
  logic [42:0] a2b21_a14b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b21_a14b3 (
      .clk_i, .a_i(a2), .d_i(a14), .b_i(b21_b3), .c_i(a12b18_plus_a14b21), .p_o(a2b21_a14b3));
  logic [42:0] a4b18_a12b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b18_a12b6 (
      .clk_i, .a_i(a4), .d_i(a12), .b_i(b18_b6), .c_i(a8b12_plus_a10b15), .p_o(a4b18_a12b6));
  logic [42:0] a6b15_a10b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b15_a10b9 (
      .clk_i, .a_i(a6), .d_i(a10), .b_i(b15_b9), .c_i(a4b6_plus_a6b9), .p_o(a6b15_a10b9));
  logic [39:0] a1b23_a15b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b23_a15b2 (
      .clk_i, .a_i(a1), .d_i(a15), .b_i(b23_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b23_a15b2));
  logic [39:0] a3b20_a13b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b20_a13b5 (
      .clk_i, .a_i(a3), .d_i(a13), .b_i(b20_b5), .c_i(a5b8_plus_a7b11), .p_o(a3b20_a13b5));
  logic [39:0] a5b17_a11b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b17_a11b8 (
      .clk_i, .a_i(a5), .d_i(a11), .b_i(b17_b8), .c_i(a9b14_plus_a11b17), .p_o(a5b17_a11b8));
  logic [39:0] a7b14_a9b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b14_a9b11 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b14_b11), .c_i(a13b20_plus_a15b23), .p_o(a7b14_a9b11));
  logic [42:0] a2b22_a14b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b22_a14b4 (
      .clk_i, .a_i(a2), .d_i(a14), .b_i(b22_b4), .c_i(a12b19_plus_a14b22), .p_o(a2b22_a14b4));
  logic [42:0] a4b19_a12b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b19_a12b7 (
      .clk_i, .a_i(a4), .d_i(a12), .b_i(b19_b7), .c_i(a8b13_plus_a10b16), .p_o(a4b19_a12b7));
  logic [42:0] a6b16_a10b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b16_a10b10 (
      .clk_i, .a_i(a6), .d_i(a10), .b_i(b16_b10), .c_i(a4b7_plus_a6b10), .p_o(a6b16_a10b10));
  logic [42:0] a3b21_a15b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b21_a15b3 (
      .clk_i, .a_i(a3), .d_i(a15), .b_i(b21_b3), .c_i(a13b18_plus_a15b21), .p_o(a3b21_a15b3));
  logic [42:0] a5b18_a13b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b18_a13b6 (
      .clk_i, .a_i(a5), .d_i(a13), .b_i(b18_b6), .c_i(a9b12_plus_a11b15), .p_o(a5b18_a13b6));
  logic [42:0] a7b15_a11b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b15_a11b9 (
      .clk_i, .a_i(a7), .d_i(a11), .b_i(b15_b9), .c_i(a5b6_plus_a7b9), .p_o(a7b15_a11b9));
  logic [39:0] a2b23_a14b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a2b23_a14b5 (
      .clk_i, .a_i(a2), .d_i(a14), .b_i(b23_b5), .c_i(a12b20_plus_a14b23), .p_o(a2b23_a14b5));
  logic [39:0] a4b20_a12b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b20_a12b8 (
      .clk_i, .a_i(a4), .d_i(a12), .b_i(b20_b8), .c_i(a8b14_plus_a10b17), .p_o(a4b20_a12b8));
  logic [39:0] a6b17_a10b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a6b17_a10b11 (
      .clk_i, .a_i(a6), .d_i(a10), .b_i(b17_b11), .c_i(a4b8_plus_a6b11), .p_o(a6b17_a10b11));
  logic [42:0] a3b22_a15b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b22_a15b4 (
      .clk_i, .a_i(a3), .d_i(a15), .b_i(b22_b4), .c_i(a13b19_plus_a15b22), .p_o(a3b22_a15b4));
  logic [42:0] a5b19_a13b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b19_a13b7 (
      .clk_i, .a_i(a5), .d_i(a13), .b_i(b19_b7), .c_i(a9b13_plus_a11b16), .p_o(a5b19_a13b7));
  logic [42:0] a7b16_a11b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b16_a11b10 (
      .clk_i, .a_i(a7), .d_i(a11), .b_i(b16_b10), .c_i(a5b7_plus_a7b10), .p_o(a7b16_a11b10));
  logic [42:0] a4b21_a14b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b21_a14b6 (
      .clk_i, .a_i(a4), .d_i(a14), .b_i(b21_b6), .c_i(a12b18_plus_a14b21), .p_o(a4b21_a14b6));
  logic [42:0] a6b18_a12b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b18_a12b9 (
      .clk_i, .a_i(a6), .d_i(a12), .b_i(b18_b9), .c_i(a8b12_plus_a10b15), .p_o(a6b18_a12b9));
  logic [42:0] a8b15_a10b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b15_a10b12 (
      .clk_i, .a_i(a8), .d_i(a10), .b_i(b15_b12), .c_i(a4b6_plus_a6b9), .p_o(a8b15_a10b12));
  logic [39:0] a3b23_a15b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b23_a15b5 (
      .clk_i, .a_i(a3), .d_i(a15), .b_i(b23_b5), .c_i(a13b20_plus_a15b23), .p_o(a3b23_a15b5));
  logic [39:0] a5b20_a13b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b20_a13b8 (
      .clk_i, .a_i(a5), .d_i(a13), .b_i(b20_b8), .c_i(a9b14_plus_a11b17), .p_o(a5b20_a13b8));
  logic [39:0] a7b17_a11b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b17_a11b11 (
      .clk_i, .a_i(a7), .d_i(a11), .b_i(b17_b11), .c_i(a5b8_plus_a7b11), .p_o(a7b17_a11b11));
  logic [42:0] a4b22_a14b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b22_a14b7 (
      .clk_i, .a_i(a4), .d_i(a14), .b_i(b22_b7), .c_i(a12b19_plus_a14b22), .p_o(a4b22_a14b7));
  logic [42:0] a6b19_a12b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b19_a12b10 (
      .clk_i, .a_i(a6), .d_i(a12), .b_i(b19_b10), .c_i(a8b13_plus_a10b16), .p_o(a6b19_a12b10));
  logic [42:0] a8b16_a10b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b16_a10b13 (
      .clk_i, .a_i(a8), .d_i(a10), .b_i(b16_b13), .c_i(a4b7_plus_a6b10), .p_o(a8b16_a10b13));
  logic [42:0] a5b21_a15b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b21_a15b6 (
      .clk_i, .a_i(a5), .d_i(a15), .b_i(b21_b6), .c_i(a13b18_plus_a15b21), .p_o(a5b21_a15b6));
  logic [42:0] a7b18_a13b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b18_a13b9 (
      .clk_i, .a_i(a7), .d_i(a13), .b_i(b18_b9), .c_i(a9b12_plus_a11b15), .p_o(a7b18_a13b9));
  logic [42:0] a9b15_a11b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b15_a11b12 (
      .clk_i, .a_i(a9), .d_i(a11), .b_i(b15_b12), .c_i(a5b6_plus_a7b9), .p_o(a9b15_a11b12));
  logic [39:0] a4b23_a14b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b23_a14b8 (
      .clk_i, .a_i(a4), .d_i(a14), .b_i(b23_b8), .c_i(a12b20_plus_a14b23), .p_o(a4b23_a14b8));
  logic [39:0] a6b20_a12b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a6b20_a12b11 (
      .clk_i, .a_i(a6), .d_i(a12), .b_i(b20_b11), .c_i(a8b14_plus_a10b17), .p_o(a6b20_a12b11));
  logic [39:0] a8b17_a10b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a8b17_a10b14 (
      .clk_i, .a_i(a8), .d_i(a10), .b_i(b17_b14), .c_i(a4b8_plus_a6b11), .p_o(a8b17_a10b14));
  logic [42:0] a5b22_a15b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b22_a15b7 (
      .clk_i, .a_i(a5), .d_i(a15), .b_i(b22_b7), .c_i(a13b19_plus_a15b22), .p_o(a5b22_a15b7));
  logic [42:0] a7b19_a13b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b19_a13b10 (
      .clk_i, .a_i(a7), .d_i(a13), .b_i(b19_b10), .c_i(a9b13_plus_a11b16), .p_o(a7b19_a13b10));
  logic [42:0] a9b16_a11b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b16_a11b13 (
      .clk_i, .a_i(a9), .d_i(a11), .b_i(b16_b13), .c_i(a5b7_plus_a7b10), .p_o(a9b16_a11b13));
  logic [42:0] a6b21_a14b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b21_a14b9 (
      .clk_i, .a_i(a6), .d_i(a14), .b_i(b21_b9), .c_i(a12b18_plus_a14b21), .p_o(a6b21_a14b9));
  logic [42:0] a8b18_a12b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b18_a12b12 (
      .clk_i, .a_i(a8), .d_i(a12), .b_i(b18_b12), .c_i(a8b12_plus_a10b15), .p_o(a8b18_a12b12));
  logic [39:0] a5b23_a15b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b23_a15b8 (
      .clk_i, .a_i(a5), .d_i(a15), .b_i(b23_b8), .c_i(a13b20_plus_a15b23), .p_o(a5b23_a15b8));
  logic [39:0] a7b20_a13b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b20_a13b11 (
      .clk_i, .a_i(a7), .d_i(a13), .b_i(b20_b11), .c_i(a9b14_plus_a11b17), .p_o(a7b20_a13b11));
  logic [39:0] a9b17_a11b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a9b17_a11b14 (
      .clk_i, .a_i(a9), .d_i(a11), .b_i(b17_b14), .c_i(a5b8_plus_a7b11), .p_o(a9b17_a11b14));
  logic [42:0] a6b22_a14b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b22_a14b10 (
      .clk_i, .a_i(a6), .d_i(a14), .b_i(b22_b10), .c_i(a12b19_plus_a14b22), .p_o(a6b22_a14b10));
  logic [42:0] a8b19_a12b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b19_a12b13 (
      .clk_i, .a_i(a8), .d_i(a12), .b_i(b19_b13), .c_i(a8b13_plus_a10b16), .p_o(a8b19_a12b13));
  logic [42:0] a7b21_a15b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b21_a15b9 (
      .clk_i, .a_i(a7), .d_i(a15), .b_i(b21_b9), .c_i(a13b18_plus_a15b21), .p_o(a7b21_a15b9));
  logic [42:0] a9b18_a13b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b18_a13b12 (
      .clk_i, .a_i(a9), .d_i(a13), .b_i(b18_b12), .c_i(a9b12_plus_a11b15), .p_o(a9b18_a13b12));
  logic [39:0] a6b23_a14b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a6b23_a14b11 (
      .clk_i, .a_i(a6), .d_i(a14), .b_i(b23_b11), .c_i(a12b20_plus_a14b23), .p_o(a6b23_a14b11));
  logic [39:0] a8b20_a12b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a8b20_a12b14 (
      .clk_i, .a_i(a8), .d_i(a12), .b_i(b20_b14), .c_i(a8b14_plus_a10b17), .p_o(a8b20_a12b14));
  logic [42:0] a7b22_a15b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b22_a15b10 (
      .clk_i, .a_i(a7), .d_i(a15), .b_i(b22_b10), .c_i(a13b19_plus_a15b22), .p_o(a7b22_a15b10));
  logic [42:0] a9b19_a13b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b19_a13b13 (
      .clk_i, .a_i(a9), .d_i(a13), .b_i(b19_b13), .c_i(a9b13_plus_a11b16), .p_o(a9b19_a13b13));
  logic [42:0] a8b21_a14b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b21_a14b12 (
      .clk_i, .a_i(a8), .d_i(a14), .b_i(b21_b12), .c_i(a12b18_plus_a14b21), .p_o(a8b21_a14b12));
  logic [42:0] a10b18_a12b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b18_a12b15 (
      .clk_i, .a_i(a10), .d_i(a12), .b_i(b18_b15), .c_i(a8b12_plus_a10b15), .p_o(a10b18_a12b15));
  logic [39:0] a7b23_a15b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b23_a15b11 (
      .clk_i, .a_i(a7), .d_i(a15), .b_i(b23_b11), .c_i(a13b20_plus_a15b23), .p_o(a7b23_a15b11));
  logic [39:0] a9b20_a13b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a9b20_a13b14 (
      .clk_i, .a_i(a9), .d_i(a13), .b_i(b20_b14), .c_i(a9b14_plus_a11b17), .p_o(a9b20_a13b14));
  logic [42:0] a8b22_a14b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b22_a14b13 (
      .clk_i, .a_i(a8), .d_i(a14), .b_i(b22_b13), .c_i(a12b19_plus_a14b22), .p_o(a8b22_a14b13));
  logic [42:0] a10b19_a12b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b19_a12b16 (
      .clk_i, .a_i(a10), .d_i(a12), .b_i(b19_b16), .c_i(a8b13_plus_a10b16), .p_o(a10b19_a12b16));
  logic [42:0] a9b21_a15b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b21_a15b12 (
      .clk_i, .a_i(a9), .d_i(a15), .b_i(b21_b12), .c_i(a13b18_plus_a15b21), .p_o(a9b21_a15b12));
  logic [42:0] a11b18_a13b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b18_a13b15 (
      .clk_i, .a_i(a11), .d_i(a13), .b_i(b18_b15), .c_i(a9b12_plus_a11b15), .p_o(a11b18_a13b15));
  logic [39:0] a8b23_a14b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a8b23_a14b14 (
      .clk_i, .a_i(a8), .d_i(a14), .b_i(b23_b14), .c_i(a12b20_plus_a14b23), .p_o(a8b23_a14b14));
  logic [39:0] a10b20_a12b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a10b20_a12b17 (
      .clk_i, .a_i(a10), .d_i(a12), .b_i(b20_b17), .c_i(a8b14_plus_a10b17), .p_o(a10b20_a12b17));
  logic [42:0] a9b22_a15b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b22_a15b13 (
      .clk_i, .a_i(a9), .d_i(a15), .b_i(b22_b13), .c_i(a13b19_plus_a15b22), .p_o(a9b22_a15b13));
  logic [42:0] a11b19_a13b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b19_a13b16 (
      .clk_i, .a_i(a11), .d_i(a13), .b_i(b19_b16), .c_i(a9b13_plus_a11b16), .p_o(a11b19_a13b16));
  logic [42:0] a10b21_a14b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b21_a14b15 (
      .clk_i, .a_i(a10), .d_i(a14), .b_i(b21_b15), .c_i(a12b18_plus_a14b21), .p_o(a10b21_a14b15));
  logic [39:0] a9b23_a15b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a9b23_a15b14 (
      .clk_i, .a_i(a9), .d_i(a15), .b_i(b23_b14), .c_i(a13b20_plus_a15b23), .p_o(a9b23_a15b14));
  logic [39:0] a11b20_a13b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a11b20_a13b17 (
      .clk_i, .a_i(a11), .d_i(a13), .b_i(b20_b17), .c_i(a9b14_plus_a11b17), .p_o(a11b20_a13b17));
  logic [42:0] a10b22_a14b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b22_a14b16 (
      .clk_i, .a_i(a10), .d_i(a14), .b_i(b22_b16), .c_i(a12b19_plus_a14b22), .p_o(a10b22_a14b16));
  logic [42:0] a11b21_a15b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b21_a15b15 (
      .clk_i, .a_i(a11), .d_i(a15), .b_i(b21_b15), .c_i(a13b18_plus_a15b21), .p_o(a11b21_a15b15));
  logic [39:0] a10b23_a14b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a10b23_a14b17 (
      .clk_i, .a_i(a10), .d_i(a14), .b_i(b23_b17), .c_i(a12b20_plus_a14b23), .p_o(a10b23_a14b17));
  logic [42:0] a11b22_a15b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b22_a15b16 (
      .clk_i, .a_i(a11), .d_i(a15), .b_i(b22_b16), .c_i(a13b19_plus_a15b22), .p_o(a11b22_a15b16));
  logic [42:0] a12b21_a14b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a12b21_a14b18 (
      .clk_i, .a_i(a12), .d_i(a14), .b_i(b21_b18), .c_i(a12b18_plus_a14b21), .p_o(a12b21_a14b18));
  logic [39:0] a11b23_a15b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a11b23_a15b17 (
      .clk_i, .a_i(a11), .d_i(a15), .b_i(b23_b17), .c_i(a13b20_plus_a15b23), .p_o(a11b23_a15b17));
  logic [42:0] a12b22_a14b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a12b22_a14b19 (
      .clk_i, .a_i(a12), .d_i(a14), .b_i(b22_b19), .c_i(a12b19_plus_a14b22), .p_o(a12b22_a14b19));
  logic [42:0] a13b21_a15b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a13b21_a15b18 (
      .clk_i, .a_i(a13), .d_i(a15), .b_i(b21_b18), .c_i(a13b18_plus_a15b21), .p_o(a13b21_a15b18));
  logic [39:0] a12b23_a14b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a12b23_a14b20 (
      .clk_i, .a_i(a12), .d_i(a14), .b_i(b23_b20), .c_i(a12b20_plus_a14b23), .p_o(a12b23_a14b20));
  logic [42:0] a13b22_a15b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a13b22_a15b19 (
      .clk_i, .a_i(a13), .d_i(a15), .b_i(b22_b19), .c_i(a13b19_plus_a15b22), .p_o(a13b22_a15b19));
  logic [39:0] a13b23_a15b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a13b23_a15b20 (
      .clk_i, .a_i(a13), .d_i(a15), .b_i(b23_b20), .c_i(a13b20_plus_a15b23), .p_o(a13b23_a15b20));

  // Then all terms are compressed to two rows.
  localparam logic [768:0] Constant =
      769'hfffffffffffefffbfefdfbfefdfbfefdfbfdfdf7fdfbf7fdfbf7fdfbf7fcfbf3fcf9f3fcf9f3fcf9f3fbf9effbf7effbf7effbf7effcf7f3fcf9f3fcf9f3fcf9f3fdf9f7fdfbf7fdfbf7fdfbf7fefbfbfefdfbfefdfbfefdfbfffe0000000000;

  // The bit numbers of these signals are those of the columns that they cover. Bits that are always zero go unused.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [339:337] count0_ones, count0_twos, count0_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count0 (
      .a_i(a5b13_a9b7[8]),
      .b_i(a0b21_a14b0[1]),
      .c_i(a2b18_a12b3[1]),
      .d_i(a4b15_a10b6[1]),
      .e_i(a6b12_a8b9[1]),
      .f_i(1'd0),
      .ones_o(count0_ones), .twos_o(count0_twos), .fours_o(count0_fours));

  logic [349:346] count1_ones, count1_twos, count1_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count1 (
      .a_i(a13b20_q[1:0]),
      .b_i(a4b15_a10b6[11:10]),
      .c_i(a6b12_a8b9[11:10]),
      .d_i(a1b20_a13b2[1:0]),
      .e_i(a3b17_a11b5[1:0]),
      .f_i(a5b14_a9b8[1:0]),
      .ones_o(count1_ones), .twos_o(count1_twos), .fours_o(count1_fours));

  logic [356:353] count2_ones, count2_twos, count2_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count2 (
      .a_i(a3b17_a11b5[8:7]),
      .b_i(a5b14_a9b8[8:7]),
      .c_i(a0b22_a14b1[1:0]),
      .d_i(a2b19_a12b4[1:0]),
      .e_i(a4b16_a10b7[1:0]),
      .f_i(a6b13_a8b10[1:0]),
      .ones_o(count2_ones), .twos_o(count2_twos), .fours_o(count2_fours));

  logic [363:360] count3_ones, count3_twos, count3_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count3 (
      .a_i(a4b16_a10b7[8:7]),
      .b_i(a6b13_a8b10[8:7]),
      .c_i(a1b21_a15b0[1:0]),
      .d_i(a3b18_a13b3[1:0]),
      .e_i(a5b15_a11b6[1:0]),
      .f_i(a7b12_a9b9[1:0]),
      .ones_o(count3_ones), .twos_o(count3_twos), .fours_o(count3_fours));

  logic [373:370] count4_ones, count4_twos, count4_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count4 (
      .a_i(a5b15_a11b6[11:10]),
      .b_i(a7b12_a9b9[11:10]),
      .c_i(a0b23_a14b2[1:0]),
      .d_i(a2b20_a12b5[1:0]),
      .e_i(a4b17_a10b8[1:0]),
      .f_i(a6b14_a8b11[1:0]),
      .ones_o(count4_ones), .twos_o(count4_twos), .fours_o(count4_fours));

  logic [380:377] count5_ones, count5_twos, count5_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count5 (
      .a_i(a4b17_a10b8[8:7]),
      .b_i(a6b14_a8b11[8:7]),
      .c_i(a1b22_a15b1[1:0]),
      .d_i(a3b19_a13b4[1:0]),
      .e_i(a5b16_a11b7[1:0]),
      .f_i(a7b13_a9b10[1:0]),
      .ones_o(count5_ones), .twos_o(count5_twos), .fours_o(count5_fours));

  logic [387:384] count6_ones, count6_twos, count6_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count6 (
      .a_i(a2b3_q[1:0]),
      .b_i(a5b16_a11b7[8:7]),
      .c_i(a7b13_a9b10[8:7]),
      .d_i(a2b21_a14b3[1:0]),
      .e_i(a4b18_a12b6[1:0]),
      .f_i(a6b15_a10b9[1:0]),
      .ones_o(count6_ones), .twos_o(count6_twos), .fours_o(count6_fours));

  logic [397:394] count7_ones, count7_twos, count7_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count7 (
      .a_i(a4b18_a12b6[11:10]),
      .b_i(a6b15_a10b9[11:10]),
      .c_i(a1b23_a15b2[1:0]),
      .d_i(a3b20_a13b5[1:0]),
      .e_i(a5b17_a11b8[1:0]),
      .f_i(a7b14_a9b11[1:0]),
      .ones_o(count7_ones), .twos_o(count7_twos), .fours_o(count7_fours));

  logic [404:401] count8_ones, count8_twos, count8_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count8 (
      .a_i(a2b4_q[1:0]),
      .b_i(a5b17_a11b8[8:7]),
      .c_i(a7b14_a9b11[8:7]),
      .d_i(a2b22_a14b4[1:0]),
      .e_i(a4b19_a12b7[1:0]),
      .f_i(a6b16_a10b10[1:0]),
      .ones_o(count8_ones), .twos_o(count8_twos), .fours_o(count8_fours));

  logic [411:408] count9_ones, count9_twos, count9_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count9 (
      .a_i(a3b3_q[1:0]),
      .b_i(a4b19_a12b7[8:7]),
      .c_i(a6b16_a10b10[8:7]),
      .d_i(a3b21_a15b3[1:0]),
      .e_i(a5b18_a13b6[1:0]),
      .f_i(a7b15_a11b9[1:0]),
      .ones_o(count9_ones), .twos_o(count9_twos), .fours_o(count9_fours));

  logic [421:418] count10_ones, count10_twos, count10_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count10 (
      .a_i(a2b5_q[1:0]),
      .b_i(a5b18_a13b6[11:10]),
      .c_i(a7b15_a11b9[11:10]),
      .d_i(a2b23_a14b5[1:0]),
      .e_i(a4b20_a12b8[1:0]),
      .f_i(a6b17_a10b11[1:0]),
      .ones_o(count10_ones), .twos_o(count10_twos), .fours_o(count10_fours));

  logic [428:426] count11_ones, count11_twos, count11_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count11 (
      .a_i(a4b20_a12b8[8]),
      .b_i(a6b17_a10b11[8]),
      .c_i(a3b22_a15b4[1]),
      .d_i(a5b19_a13b7[1]),
      .e_i(a7b16_a11b10[1]),
      .f_i(1'd0),
      .ones_o(count11_ones), .twos_o(count11_twos), .fours_o(count11_fours));

  logic [435:433] count12_ones, count12_twos, count12_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count12 (
      .a_i(a5b19_a13b7[8]),
      .b_i(a7b16_a11b10[8]),
      .c_i(a4b21_a14b6[1]),
      .d_i(a6b18_a12b9[1]),
      .e_i(a8b15_a10b12[1]),
      .f_i(1'd0),
      .ones_o(count12_ones), .twos_o(count12_twos), .fours_o(count12_fours));

  logic [291:288] count13_ones, count13_twos, count13_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count13 (
      .a_i(a12b18_q[1:0]),
      .b_i(a1b16_a11b1[8:7]),
      .c_i(a3b13_a9b4[8:7]),
      .d_i(a5b10_a7b7[8:7]),
      .e_i(a0b18_a12b0[1:0]),
      .f_i(a2b15_a10b3[1:0]),
      .ones_o(count13_ones), .twos_o(count13_twos), .fours_o(count13_fours));

  logic [301:298] count14_ones, count14_twos, count14_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count14 (
      .a_i(a5b10_a7b7[18:17]),
      .b_i(a0b18_a12b0[11:10]),
      .c_i(a2b15_a10b3[11:10]),
      .d_i(a4b12_a8b6[11:10]),
      .e_i(a1b17_a11b2[1:0]),
      .f_i(a3b14_a9b5[1:0]),
      .ones_o(count14_ones), .twos_o(count14_twos), .fours_o(count14_fours));

  logic [308:305] count15_ones, count15_twos, count15_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count15 (
      .a_i(a12b19_q[1:0]),
      .b_i(a4b12_a8b6[18:17]),
      .c_i(a1b17_a11b2[8:7]),
      .d_i(a3b14_a9b5[8:7]),
      .e_i(a5b11_a7b8[8:7]),
      .f_i(a0b19_a12b1[1:0]),
      .ones_o(count15_ones), .twos_o(count15_twos), .fours_o(count15_fours));

  logic [459:312] count16_ones, count16_twos, count16_fours;
  karat_compress6 #(.Width(146), .OutWidth(148)) u_count16 (
      .a_i({a6b18_a12b9[25:2], a3b20_a13b5[39:2], a2b19_a12b4[42:2], 1'd0, a13b18_q}),
      .b_i({a5b20_a13b8[15:2], a6b16_a10b10[42:9], a4b17_a10b8[39:9], a0b21_a14b0[42:2], a3b14_a9b5[39:14]}),
      .c_i({a6b19_a12b10[8:2], a3b21_a15b3[42:2], a6b14_a8b11[39:9], a2b18_a12b3[42:2], a5b11_a7b8[39:14]}),
      .d_i({a8b16_a10b13[8:2], a7b15_a11b9[42:12], a1b22_a15b1[42:2], a4b15_a10b6[42:12], a0b19_a12b1[42:7]}),
      .e_i({a2b23_a14b5[39:2], a3b19_a13b4[42:2], a6b12_a8b9[42:12], a2b16_a10b4[42:7]}),
      .f_i({a3b22_a15b4[32:2], a2b21_a14b3[42:2], a1b20_a13b2[39:2], a4b13_a8b7[42:7]}),
      .ones_o(count16_ones), .twos_o(count16_twos), .fours_o(count16_fours));

  logic [469:466] count17_ones, count17_twos, count17_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count17 (
      .a_i(a8b16_a10b13[18:17]),
      .b_i(a5b21_a15b6[11:10]),
      .c_i(a7b18_a13b9[11:10]),
      .d_i(a9b15_a11b12[11:10]),
      .e_i(a4b23_a14b8[1:0]),
      .f_i(a6b20_a12b11[1:0]),
      .ones_o(count17_ones), .twos_o(count17_twos), .fours_o(count17_fours));

  logic [476:473] count18_ones, count18_twos, count18_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count18 (
      .a_i(a9b15_a11b12[18:17]),
      .b_i(a4b23_a14b8[8:7]),
      .c_i(a6b20_a12b11[8:7]),
      .d_i(a8b17_a10b14[8:7]),
      .e_i(a5b22_a15b7[1:0]),
      .f_i(a7b19_a13b10[1:0]),
      .ones_o(count18_ones), .twos_o(count18_twos), .fours_o(count18_fours));

  logic [548:226] count19_ones, count19_twos, count19_fours;
  karat_compress6 #(.Width(321), .OutWidth(323)) u_count19 (
      .a_i({a7b23_a15b11[8:7], a7b9_q, a7b20_a13b11[13:9], a7b18_a13b9[42:12], a7b16_a11b10[42:9],
            a7b14_a9b11[39:9], a1b21_a15b0[42:2], a4b14_a8b8[39:9], a0b18_a12b0[42:12], a0b16_a10b1[42:8], a8b14_q}),
      .b_i({a10b18_a12b15[18:12], a8b19_a12b13[42:19], a5b22_a15b7[42:9], a7b17_a11b11[39:7], a3b3_q[40:2],
            a0b23_a14b2[39:2], a1b19_a13b1[42:2], a2b15_a10b3[42:12], a4b10_a6b7[42:9], a2b11_a6b5[39:9],
            a2b9_a6b3[42:34]}),
      .c_i({a9b19_a13b13[25:9], a9b17_a11b14[39:16], a4b23_a14b8[39:9], a8b15_a10b12[42:12], a4b19_a12b7[42:9],
            a2b20_a12b5[39:2], a5b13_a9b7[42:9], a1b17_a11b2[39:9], a5b9_a7b6[42:12], a1b13_a9b1[42:9],
            a1b11_a7b2[39:24]}),
      .d_i({a7b21_a15b9[42:12], a7b19_a13b10[42:9], a3b23_a15b5[39:2], a2b22_a14b4[42:2], a3b18_a13b3[42:2],
            a2b17_a10b5[39:2], a3b13_a9b4[42:9], a4b12_a8b6[1], a9b14_q, a3b10_a7b4[16:9], a3b8_a5b5[39:24]}),
      .e_i({a7b11_q[8:0], a6b10_q, a8b18_a12b12[16:12], a4b22_a14b7[42:2], a5b18_a13b6[42:12], a7b13_a9b10[42:9],
            a5b14_a9b8[39:9], a3b15_a11b3[42:2], a2b14_a8b5[39:9], a0b15_a10b0[42:12], a0b13_a8b1[42:17]}),
      .f_i({a6b11_q[32:0], a6b22_a14b10[16:9], a6b20_a12b11[39:9], a4b21_a14b6[42:2], a1b23_a15b2[39:2],
            a0b22_a14b1[42:2], a5b12_a9b6[42:2], a4b11_a6b8[39:9], a2b12_a8b3[42:12], a2b10_a6b4[42:17]}),
      .ones_o(count19_ones), .twos_o(count19_twos), .fours_o(count19_fours));

  logic [156:154] count20_ones, count20_twos, count20_fours;
  karat_compress6 #(.Width(1), .OutWidth(3), .Addend(1'h1)) u_count20 (
      .a_i(a4b7_q[41]),
      .b_i(a5b6_q[34]),
      .c_i(a4b8_q[24]),
      .d_i(a5b7_q[17]),
      .e_i(a5b8_q[0]),
      .f_i(a0b7_a4b1[41]),
      .ones_o(count20_ones), .twos_o(count20_twos), .fours_o(count20_fours));

  logic [163:161] count21_ones, count21_twos, count21_fours;
  karat_compress6 #(.Width(1), .OutWidth(3), .Addend(1'h1)) u_count21 (
      .a_i(a5b6_q[41]),
      .b_i(a4b8_q[31]),
      .c_i(a5b7_q[24]),
      .d_i(a5b8_q[7]),
      .e_i(a1b6_a5b0[41]),
      .f_i(a0b8_a4b2[31]),
      .ones_o(count21_ones), .twos_o(count21_twos), .fours_o(count21_fours));

  logic [170:168] count22_ones, count22_twos, count22_fours;
  karat_compress6 #(.Width(1), .OutWidth(3), .Addend(1'h1)) u_count22 (
      .a_i(a4b8_q[38]),
      .b_i(a5b7_q[31]),
      .c_i(a5b8_q[14]),
      .d_i(a0b8_a4b2[38]),
      .e_i(a1b7_a5b1[31]),
      .f_i(a0b9_a6b0[24]),
      .ones_o(count22_ones), .twos_o(count22_twos), .fours_o(count22_fours));

  logic [180:178] count23_ones, count23_twos, count23_fours;
  karat_compress6 #(.Width(1), .OutWidth(3), .Addend(1'h1)) u_count23 (
      .a_i(a5b7_q[41]),
      .b_i(a5b8_q[24]),
      .c_i(a1b7_a5b1[41]),
      .d_i(a0b9_a6b0[34]),
      .e_i(a2b6_a4b3[34]),
      .f_i(a1b8_a5b2[24]),
      .ones_o(count23_ones), .twos_o(count23_twos), .fours_o(count23_fours));

  logic [627:185] count24_ones, count24_twos, count24_fours;
  karat_compress6 #(.Width(441), .OutWidth(443), .Addend(441'hfefbfefdfbfefdfbfefdfbfe7df9fe7cf9fe7cf9fe7cf9fdfcf7fdfbf7fdfbf7fdfbf7fe7bf9fe7cf9fe7cf9fe7cf9fefcfbfefdfbfefd)) u_count24 (
      .a_i({a11b20_a13b17[39:33], a10b21_a14b15[42:36], a9b22_a15b13[42:26], a11b18_a13b15[42:26],
            a7b23_a15b11[39:24], a7b10_q, a6b9_q, a3b5_q, a2b4_q[40:2], a5b15_a11b6[42:12], a3b16_a11b4[42:1],
            a12b18_q[41:2], a1b14_a9b2[39:9], a1b12_a9b0[42:12], a1b10_a7b1[42:26], a3b6_a5b3[42:25], a5b8_q[38:31]}),
      .b_i({a9b23_a15b14[39:26], a11b19_a13b16[42:33], a8b23_a14b14[39:16], a9b20_a13b14[39:26],
            a9b19_a13b13[42:31], a6b11_q[37:33], a8b21_a14b12[18:12], a6b22_a14b10[42:19], a9b16_a11b13[42:19],
            a6b19_a12b10[42:17], a3b4_q, a2b3_q[40:2], a3b17_a11b5[39:9], a1b18_a13b0[42:2], a0b17_a10b2[39:9],
            a4b9_a6b6[42:18], a9b12_q, a3b7_a5b4[30:26], a1b9_a7b0[42:19], a0b9_a6b0[42:41]}),
      .c_i({a11b16_q[8:0], a10b15_q, a7b11_q[37:9], a9b18_a13b12[42:19], a6b21_a14b9[42:12], a8b16_a10b13[42:19],
            a3b22_a15b4[42:33], a4b20_a12b8[39:9], a4b18_a12b6[42:12], a4b16_a10b7[42:9], 1'd0, a12b20_q[38:2],
            a1b16_a11b1[42:9], a3b11_a7b5[39:9], a3b9_a7b3[42:18], a8b12_q, a3b6_a5b3[23:19], a2b6_a4b3[42:41]}),
      .d_i({a10b17_q[15:0], a10b21_a14b15[33:26], a10b20_a12b17[39:26], a10b19_a12b16[42:26], a8b21_a14b12[42:26],
            a8b20_a12b14[39:16], a7b20_a13b11[39:16], a8b17_a10b14[39:16], a5b20_a13b8[39:18], a5b21_a15b6[3:0],
            a2b5_q[37:2], a5b16_a11b7[42:9], 1'd0, a13b20_q[38:2], 1'd0, a12b19_q[41:2], a1b15_a11b0[42:11],
            a9b13_q, a3b9_a7b3[16:12], a3b7_a5b4[42:33], a0b11_a6b2[39:16], a1b8_a5b2[39:31]}),
      .e_i({a11b15_q[25:0], a11b19_a13b16[30:26], a9b21_a15b12[42:19], a10b18_a12b15[42:26], a6b23_a14b11[39:9],
            a8b18_a12b12[42:19], a9b15_a11b12[42:19], a6b18_a12b9[42:26], a6b17_a10b11[39:9], a6b15_a10b9[42:12],
            a6b13_a8b10[42:9], a0b20_a12b2[39:2], a5b10_a7b7[42:19], a2b13_a8b4[42:9], a0b14_a8b2[39:9],
            a0b12_a8b0[42:26], a2b8_a4b5[39:26], a0b10_a6b1[42:24]}),
      .f_i({a10b16_q[32:0], a9b22_a15b13[23:19], a8b22_a14b13[42:19], a7b22_a15b10[42:9], a5b23_a15b8[39:9],
            a5b21_a15b6[42:12], a5b19_a13b7[42:9], a5b17_a11b8[39:9], a7b12_a9b9[42:12], 1'd0, a13b19_q[41:2],
            a4b12_a8b6[42:19], a3b12_a9b3[42:12], a3b10_a7b4[42:18], a8b13_q, a1b10_a7b1[23:19], a2b7_a4b4[42:24]}),
      .ones_o(count24_ones), .twos_o(count24_twos), .fours_o(count24_fours));

  logic [309:307] count25_ones, count25_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count25 (
      .a_i(a3b14_a9b5[10:9]),
      .b_i(a5b11_a7b8[10:9]),
      .c_i(a0b19_a12b1[3:2]),
      .ones_o(count25_ones), .twos_o(count25_twos));

  logic [324:322] count26_ones, count26_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count26 (
      .a_i(a12b20_q[1:0]),
      .b_i(a0b20_a12b2[1:0]),
      .c_i(a2b17_a10b5[1:0]),
      .ones_o(count26_ones), .twos_o(count26_twos));

  logic [331:329] count27_ones, count27_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count27 (
      .a_i(a13b19_q[1:0]),
      .b_i(a4b14_a8b8[8:7]),
      .c_i(a1b19_a13b1[1:0]),
      .ones_o(count27_ones), .twos_o(count27_twos));

  logic [337:336] count28_ones, count28_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count28 (
      .a_i(a5b13_a9b7[7]),
      .b_i(a0b21_a14b0[0]),
      .c_i(a2b18_a12b3[0]),
      .ones_o(count28_ones), .twos_o(count28_twos));

  logic [350:348] count29_ones, count29_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count29 (
      .a_i(a3b17_a11b5[3:2]),
      .b_i(a5b14_a9b8[3:2]),
      .c_i(2'd0),
      .ones_o(count29_ones), .twos_o(count29_twos));

  logic [357:355] count30_ones, count30_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count30 (
      .a_i(a4b16_a10b7[3:2]),
      .b_i(a6b13_a8b10[3:2]),
      .c_i(2'd0),
      .ones_o(count30_ones), .twos_o(count30_twos));

  logic [364:362] count31_ones, count31_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count31 (
      .a_i(a5b15_a11b6[3:2]),
      .b_i(a7b12_a9b9[3:2]),
      .c_i(2'd0),
      .ones_o(count31_ones), .twos_o(count31_twos));

  logic [374:372] count32_ones, count32_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count32 (
      .a_i(a4b17_a10b8[3:2]),
      .b_i(a6b14_a8b11[3:2]),
      .c_i(2'd0),
      .ones_o(count32_ones), .twos_o(count32_twos));

  logic [381:379] count33_ones, count33_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count33 (
      .a_i(a5b16_a11b7[3:2]),
      .b_i(a7b13_a9b10[3:2]),
      .c_i(2'd0),
      .ones_o(count33_ones), .twos_o(count33_twos));

  logic [388:386] count34_ones, count34_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count34 (
      .a_i(a4b18_a12b6[3:2]),
      .b_i(a6b15_a10b9[3:2]),
      .c_i(2'd0),
      .ones_o(count34_ones), .twos_o(count34_twos));

  logic [398:396] count35_ones, count35_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count35 (
      .a_i(a5b17_a11b8[3:2]),
      .b_i(a7b14_a9b11[3:2]),
      .c_i(2'd0),
      .ones_o(count35_ones), .twos_o(count35_twos));

  logic [405:403] count36_ones, count36_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count36 (
      .a_i(a4b19_a12b7[3:2]),
      .b_i(a6b16_a10b10[3:2]),
      .c_i(2'd0),
      .ones_o(count36_ones), .twos_o(count36_twos));

  logic [412:410] count37_ones, count37_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count37 (
      .a_i(a5b18_a13b6[3:2]),
      .b_i(a7b15_a11b9[3:2]),
      .c_i(2'd0),
      .ones_o(count37_ones), .twos_o(count37_twos));

  logic [422:420] count38_ones, count38_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count38 (
      .a_i(a4b20_a12b8[3:2]),
      .b_i(a6b17_a10b11[3:2]),
      .c_i(2'd0),
      .ones_o(count38_ones), .twos_o(count38_twos));

  logic [426:425] count39_ones, count39_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count39 (
      .a_i(a4b20_a12b8[7]),
      .b_i(a6b17_a10b11[7]),
      .c_i(a3b22_a15b4[0]),
      .ones_o(count39_ones), .twos_o(count39_twos));

  logic [433:432] count40_ones, count40_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count40 (
      .a_i(a5b19_a13b7[7]),
      .b_i(a7b16_a11b10[7]),
      .c_i(a4b21_a14b6[0]),
      .ones_o(count40_ones), .twos_o(count40_twos));

  logic [444:442] count41_ones, count41_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count41 (
      .a_i(a8b15_a10b12[11:10]),
      .b_i(a3b23_a15b5[1:0]),
      .c_i(a5b20_a13b8[1:0]),
      .ones_o(count41_ones), .twos_o(count41_twos));

  logic [460:458] count42_ones, count42_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count42 (
      .a_i(a5b20_a13b8[17:16]),
      .b_i(a6b19_a12b10[10:9]),
      .c_i(a8b16_a10b13[10:9]),
      .ones_o(count42_ones), .twos_o(count42_twos));

  logic [139:137] count43_ones, count43_twos, count43_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count43 (
      .a_i(a4b8_q[7]),
      .b_i(a5b7_q[0]),
      .c_i(a0b7_a4b1[24]),
      .d_i(a1b6_a5b0[17]),
      .e_i(a1b7_a5b1[0]),
      .f_i(1'd0),
      .ones_o(count43_ones), .twos_o(count43_twos), .fours_o(count43_fours));

  logic [155:144] count44_ones, count44_twos, count44_fours;
  karat_compress6 #(.Width(10), .OutWidth(12)) u_count44 (
      .a_i(a5b7_q[16:7]),
      .b_i(a0b7_a4b1[40:31]),
      .c_i(a1b6_a5b0[33:24]),
      .d_i(a0b9_a6b0[9:0]),
      .e_i(a2b6_a4b3[9:0]),
      .f_i(10'd0),
      .ones_o(count44_ones), .twos_o(count44_twos), .fours_o(count44_fours));

  logic [162:155] count45_ones, count45_twos, count45_fours;
  karat_compress6 #(.Width(6), .OutWidth(8)) u_count45 (
      .a_i(a5b6_q[40:35]),
      .b_i(a4b8_q[30:25]),
      .c_i(a5b7_q[23:18]),
      .d_i(a5b8_q[6:1]),
      .e_i({4'd0, count20_fours[156], a0b7_a4b1[42]}),
      .f_i({5'd0, count20_twos[155]}),
      .ones_o(count45_ones), .twos_o(count45_twos), .fours_o(count45_fours));

  logic [169:162] count46_ones, count46_twos, count46_fours;
  karat_compress6 #(.Width(6), .OutWidth(8)) u_count46 (
      .a_i(a4b8_q[37:32]),
      .b_i(a5b7_q[30:25]),
      .c_i(a5b8_q[13:8]),
      .d_i({4'd0, count21_fours[163], a1b6_a5b0[42]}),
      .e_i(a0b8_a4b2[37:32]),
      .f_i({5'd0, count21_twos[162]}),
      .ones_o(count46_ones), .twos_o(count46_twos), .fours_o(count46_fours));

  logic [179:169] count47_ones, count47_twos, count47_fours;
  karat_compress6 #(.Width(9), .OutWidth(11)) u_count47 (
      .a_i(a5b7_q[40:32]),
      .b_i(a5b8_q[23:15]),
      .c_i({7'd0, count22_fours[170], a0b8_a4b2[39]}),
      .d_i(a1b7_a5b1[40:32]),
      .e_i(a0b9_a6b0[33:25]),
      .f_i({8'd0, count22_twos[169]}),
      .ones_o(count47_ones), .twos_o(count47_twos), .fours_o(count47_fours));

  logic [186:179] count48_ones, count48_twos, count48_fours;
  karat_compress6 #(.Width(6), .OutWidth(8)) u_count48 (
      .a_i(a5b8_q[30:25]),
      .b_i({4'd0, count23_fours[180], a1b7_a5b1[42]}),
      .c_i(a0b9_a6b0[40:35]),
      .d_i(a2b6_a4b3[40:35]),
      .e_i(a1b8_a5b2[30:25]),
      .f_i({5'd0, count23_twos[179]}),
      .ones_o(count48_ones), .twos_o(count48_twos), .fours_o(count48_fours));

  logic [212:210] count49_ones, count49_twos, count49_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count49 (
      .a_i(a1b10_a7b1[25]),
      .b_i(a0b13_a8b1[1]),
      .c_i(a2b10_a6b4[1]),
      .d_i(count24_twos[210]),
      .e_i(count24_fours[210]),
      .f_i(1'd0),
      .ones_o(count49_ones), .twos_o(count49_twos), .fours_o(count49_fours));

  logic [227:216] count50_ones, count50_twos, count50_fours;
  karat_compress6 #(.Width(10), .OutWidth(12)) u_count50 (
      .a_i({8'd0, a3b7_a5b4[32:31]}),
      .b_i(a2b10_a6b4[16:7]),
      .c_i(a1b12_a9b0[9:0]),
      .d_i(a3b9_a7b3[9:0]),
      .e_i(count24_twos[225:216]),
      .f_i(count24_fours[225:216]),
      .ones_o(count50_ones), .twos_o(count50_twos), .fours_o(count50_fours));

  logic [243:241] count51_ones, count51_twos, count51_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count51 (
      .a_i(a0b15_a10b0[1]),
      .b_i(a2b12_a8b3[1]),
      .c_i(a4b9_a6b6[1]),
      .d_i(count24_twos[241]),
      .e_i(count24_fours[241]),
      .f_i(1'd0),
      .ones_o(count51_ones), .twos_o(count51_twos), .fours_o(count51_fours));

  logic [253:250] count52_ones, count52_twos, count52_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count52 (
      .a_i({1'd0, a3b10_a7b4[17]}),
      .b_i(a4b9_a6b6[11:10]),
      .c_i(a1b14_a9b2[1:0]),
      .d_i(a3b11_a7b5[1:0]),
      .e_i(count24_twos[251:250]),
      .f_i(count24_fours[251:250]),
      .ones_o(count52_ones), .twos_o(count52_twos), .fours_o(count52_fours));

  logic [260:257] count53_ones, count53_twos, count53_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count53 (
      .a_i(a3b11_a7b5[8:7]),
      .b_i(a0b16_a10b1[1:0]),
      .c_i(a2b13_a8b4[1:0]),
      .d_i(a4b10_a6b7[1:0]),
      .e_i(count24_twos[258:257]),
      .f_i(count24_fours[258:257]),
      .ones_o(count53_ones), .twos_o(count53_twos), .fours_o(count53_fours));

  logic [267:264] count54_ones, count54_twos, count54_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count54 (
      .a_i(a4b10_a6b7[8:7]),
      .b_i(a1b15_a11b0[1:0]),
      .c_i(a3b12_a9b3[1:0]),
      .d_i(a5b9_a7b6[1:0]),
      .e_i(count24_twos[265:264]),
      .f_i(count24_fours[265:264]),
      .ones_o(count54_ones), .twos_o(count54_twos), .fours_o(count54_fours));

  logic [277:274] count55_ones, count55_twos, count55_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count55 (
      .a_i(a5b9_a7b6[11:10]),
      .b_i(a0b17_a10b2[1:0]),
      .c_i(a2b14_a8b5[1:0]),
      .d_i(a4b11_a6b8[1:0]),
      .e_i(count24_twos[275:274]),
      .f_i(count24_fours[275:274]),
      .ones_o(count55_ones), .twos_o(count55_twos), .fours_o(count55_fours));

  logic [284:281] count56_ones, count56_twos, count56_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count56 (
      .a_i(a4b11_a6b8[8:7]),
      .b_i(a1b16_a11b1[1:0]),
      .c_i(a3b13_a9b4[1:0]),
      .d_i(a5b10_a7b7[1:0]),
      .e_i(count24_twos[282:281]),
      .f_i(count24_fours[282:281]),
      .ones_o(count56_ones), .twos_o(count56_twos), .fours_o(count56_fours));

  logic [299:290] count57_ones, count57_twos, count57_fours;
  karat_compress6 #(.Width(8), .OutWidth(10)) u_count57 (
      .a_i(a0b18_a12b0[9:2]),
      .b_i(a2b15_a10b3[9:2]),
      .c_i(a4b12_a8b6[9:2]),
      .d_i({6'd0, count13_fours[291:290]}),
      .e_i(count24_twos[297:290]),
      .f_i(count24_fours[297:290]),
      .ones_o(count57_ones), .twos_o(count57_twos), .fours_o(count57_fours));

  logic [306:300] count58_ones, count58_twos, count58_fours;
  karat_compress6 #(.Width(5), .OutWidth(7)) u_count58 (
      .a_i(a1b17_a11b2[6:2]),
      .b_i(a3b14_a9b5[6:2]),
      .c_i({4'd0, count14_twos[300]}),
      .d_i({3'd0, count14_fours[301:300]}),
      .e_i(count24_twos[304:300]),
      .f_i(count24_fours[304:300]),
      .ones_o(count58_ones), .twos_o(count58_twos), .fours_o(count58_fours));

  logic [315:306] count59_ones, count59_twos, count59_fours;
  karat_compress6 #(.Width(8), .OutWidth(10)) u_count59 (
      .a_i({a5b12_a9b6[1:0], a3b14_a9b5[13:11], count15_fours[308:307], count15_ones[306]}),
      .b_i({count16_ones[313:312], 2'd0, count25_twos[309:308], count15_twos[307:306]}),
      .c_i(count24_twos[313:306]),
      .d_i(count24_fours[313:306]),
      .e_i({count16_twos[313], 1'd0, a5b11_a7b8[13:11], count25_ones[308:307], 1'd0}),
      .f_i({2'd0, a0b19_a12b1[6:4], 3'd0}),
      .ones_o(count59_ones), .twos_o(count59_twos), .fours_o(count59_fours));

  logic [452:322] count60_ones, count60_twos, count60_fours;
  karat_compress6 #(.Width(129), .OutWidth(131)) u_count60 (
      .a_i({a4b22_a14b7[1:0], a7b17_a11b11[6:0], a8b15_a10b12[9:2], count12_ones[433], a6b18_a12b9[0],
            a5b19_a13b7[6:2], count11_ones[426], a5b19_a13b7[0], a4b20_a12b8[6:4], count10_fours[421:420],
            count10_ones[419:418], a5b18_a13b6[9:4], count9_fours[411:410], count9_ones[409:408], a4b19_a12b7[6:4],
            count8_fours[404:403], count8_ones[402:401], a5b17_a11b8[6:4], count7_fours[397:396],
            count7_ones[395:394], a4b18_a12b6[9:4], count6_fours[387:386], count6_ones[385:384], a5b16_a11b7[6:4],
            count5_fours[380:379], count5_ones[378:377], a4b17_a10b8[6:4], count4_fours[373:372],
            count4_ones[371:370], a5b15_a11b6[9:4], count3_fours[363:362], count3_ones[361:360], a4b16_a10b7[6:4],
            count2_fours[356:355], count2_ones[354:353], a3b17_a11b5[6:4], count1_fours[349:348],
            count1_ones[347:346], a4b15_a10b6[9:2], count0_ones[337], a4b15_a10b6[0], 4'd0, count27_twos[331:330],
            a3b16_a11b4[0], a4b14_a8b8[6:0]}),
      .b_i(count16_fours[450:322]),
      .c_i(count24_twos[450:322]),
      .d_i(count24_fours[450:322]),
      .e_i({a6b19_a12b10[1:0], 5'd0, count41_ones[443:442], 6'd0, count12_fours[435], count12_twos[434],
            count40_twos[433], a8b15_a10b12[0], a7b16_a11b10[6:2], count39_twos[426], a7b16_a11b10[0], 2'd0,
            count38_twos[422:421], count10_twos[420:419], 6'd0, count37_twos[412:411], count9_twos[410:409], 3'd0,
            count36_twos[405:404], count8_twos[403:402], 3'd0, count35_twos[398:397], count7_twos[396:395], 6'd0,
            count34_twos[388:387], count6_twos[386:385], 3'd0, count33_twos[381:380], count5_twos[379:378], 3'd0,
            count32_twos[374:373], count4_twos[372:371], 6'd0, count31_twos[364:363], count3_twos[362:361], 3'd0,
            count30_twos[357:356], count2_twos[355:354], 3'd0, count29_twos[350:349], count1_twos[348:347], 1'd0,
            a6b12_a8b9[9:2], count28_twos[337], a6b12_a8b9[0], a5b13_a9b7[6:0], 5'd0, count26_ones[323:322]}),
      .f_i({a8b16_a10b13[1:0], 4'd0, count41_twos[444:443], 10'd0, count40_ones[432], 3'd0, count11_fours[428],
            count11_twos[427], 1'd0, count39_ones[425], a6b17_a10b11[6:4], count38_ones[421:420], 2'd0,
            a7b15_a11b9[9:4], count37_ones[411:410], 2'd0, a6b16_a10b10[6:4], count36_ones[404:403], 2'd0,
            a7b14_a9b11[6:4], count35_ones[397:396], 2'd0, a6b15_a10b9[9:4], count34_ones[387:386], 2'd0,
            a7b13_a9b10[6:4], count33_ones[380:379], 2'd0, a6b14_a8b11[6:4], count32_ones[373:372], 2'd0,
            a7b12_a9b9[9:4], count31_ones[363:362], 2'd0, a6b13_a8b10[6:4], count30_ones[356:355], 2'd0,
            a5b14_a9b8[6:4], count29_ones[349:348], 8'd0, count0_fours[339], count0_twos[338], 1'd0,
            count28_ones[336], 5'd0, count27_ones[330:329], 4'd0, count26_twos[324:323], 1'd0}),
      .ones_o(count60_ones), .twos_o(count60_twos), .fours_o(count60_fours));

  logic [467:456] count61_ones, count61_twos, count61_fours;
  karat_compress6 #(.Width(10), .OutWidth(12)) u_count61 (
      .a_i(a7b18_a13b9[9:0]),
      .b_i(a9b15_a11b12[9:0]),
      .c_i({a8b16_a10b13[16:11], count16_fours[459:456]}),
      .d_i(count24_twos[465:456]),
      .e_i(count24_fours[465:456]),
      .f_i({a5b21_a15b6[9:4], 4'd0}),
      .ones_o(count61_ones), .twos_o(count61_twos), .fours_o(count61_fours));

  logic [474:468] count62_ones, count62_twos, count62_fours;
  karat_compress6 #(.Width(5), .OutWidth(7)) u_count62 (
      .a_i(a4b23_a14b8[6:2]),
      .b_i(a6b20_a12b11[6:2]),
      .c_i({4'd0, count17_twos[468]}),
      .d_i({3'd0, count17_fours[469:468]}),
      .e_i(count24_twos[472:468]),
      .f_i(count24_fours[472:468]),
      .ones_o(count62_ones), .twos_o(count62_twos), .fours_o(count62_fours));

  logic [483:475] count63_ones, count63_twos, count63_fours;
  karat_compress6 #(.Width(7), .OutWidth(9)) u_count63 (
      .a_i(a5b22_a15b7[8:2]),
      .b_i(a7b19_a13b10[8:2]),
      .c_i({a6b21_a14b9[1:0], 4'd0, count18_twos[475]}),
      .d_i({a8b18_a12b12[1:0], 3'd0, count18_fours[476:475]}),
      .e_i(count24_twos[481:475]),
      .f_i(count24_fours[481:475]),
      .ones_o(count63_ones), .twos_o(count63_twos), .fours_o(count63_fours));

  logic [493:490] count64_ones, count64_twos, count64_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count64 (
      .a_i(a8b18_a12b12[11:10]),
      .b_i(a5b23_a15b8[1:0]),
      .c_i(a7b20_a13b11[1:0]),
      .d_i(a9b17_a11b14[1:0]),
      .e_i(count24_twos[491:490]),
      .f_i(count24_fours[491:490]),
      .ones_o(count64_ones), .twos_o(count64_twos), .fours_o(count64_fours));

  logic [500:497] count65_ones, count65_twos, count65_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count65 (
      .a_i(a8b18_a12b12[18:17]),
      .b_i(a9b17_a11b14[8:7]),
      .c_i(a6b22_a14b10[1:0]),
      .d_i(a8b19_a12b13[1:0]),
      .e_i(count24_twos[498:497]),
      .f_i(count24_fours[498:497]),
      .ones_o(count65_ones), .twos_o(count65_twos), .fours_o(count65_fours));

  logic [507:504] count66_ones, count66_twos, count66_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count66 (
      .a_i(a7b20_a13b11[15:14]),
      .b_i(a8b19_a12b13[8:7]),
      .c_i(a7b21_a15b9[1:0]),
      .d_i(a9b18_a13b12[1:0]),
      .e_i(count24_twos[505:504]),
      .f_i(count24_fours[505:504]),
      .ones_o(count66_ones), .twos_o(count66_twos), .fours_o(count66_fours));

  logic [517:514] count67_ones, count67_twos, count67_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count67 (
      .a_i(a6b22_a14b10[18:17]),
      .b_i(a9b18_a13b12[11:10]),
      .c_i(a6b23_a14b11[1:0]),
      .d_i(a8b20_a12b14[1:0]),
      .e_i(count24_twos[515:514]),
      .f_i(count24_fours[515:514]),
      .ones_o(count67_ones), .twos_o(count67_twos), .fours_o(count67_fours));

  logic [524:521] count68_ones, count68_twos, count68_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count68 (
      .a_i(a8b20_a12b14[8:7]),
      .b_i(a7b22_a15b10[1:0]),
      .c_i(a9b19_a13b13[1:0]),
      .d_i(count24_twos[522:521]),
      .e_i(count24_fours[522:521]),
      .f_i(2'd0),
      .ones_o(count68_ones), .twos_o(count68_twos), .fours_o(count68_fours));

  logic [531:528] count69_ones, count69_twos, count69_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count69 (
      .a_i(a9b19_a13b13[8:7]),
      .b_i(a8b21_a14b12[1:0]),
      .c_i(a10b18_a12b15[1:0]),
      .d_i(count24_twos[529:528]),
      .e_i(count24_fours[529:528]),
      .f_i(2'd0),
      .ones_o(count69_ones), .twos_o(count69_twos), .fours_o(count69_fours));

  logic [555:547] count70_ones, count70_twos, count70_fours;
  karat_compress6 #(.Width(7), .OutWidth(9)) u_count70 (
      .a_i(a8b21_a14b12[25:19]),
      .b_i(a10b18_a12b15[25:19]),
      .c_i(a7b23_a15b11[15:9]),
      .d_i(count24_ones[553:547]),
      .e_i(count24_twos[553:547]),
      .f_i(count24_fours[553:547]),
      .ones_o(count70_ones), .twos_o(count70_twos), .fours_o(count70_fours));

  logic [92:90] count71_ones, count71_twos, count71_fours;
  karat_compress6 #(.Width(1), .OutWidth(3), .Addend(1'h1)) u_count71 (
      .a_i(a1b2_q[32]),
      .b_i(a0b3_a2b0[42]),
      .c_i(a0b4_a2b1[25]),
      .d_i(a1b3_a3b0[18]),
      .e_i(a0b5_a2b2[8]),
      .f_i(a1b4_a3b1[1]),
      .ones_o(count71_ones), .twos_o(count71_twos), .fours_o(count71_fours));

  logic [675:96] count72_ones, count72_twos, count72_fours;
  karat_compress6 #(.Width(578), .OutWidth(580), .Addend(578'h2fdfbfefdfbfc00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001f3fcf9f3fefbfbfefdfbfe)) u_count72 (
      .a_i({a14b21_q[1:0], a11b17_q, a10b16_q[40:33], count24_ones[625:612], a10b21_a14b15[35:34],
            count24_ones[609:602], a11b19_a13b16[32:31], count24_ones[599:595], a9b22_a15b13[25:24],
            count24_ones[592:588], a9b22_a15b13[18:2], a9b21_a15b12[18:0], 4'd0, count19_twos[547:228],
            a1b12_a9b0[11:10], a1b11_a7b2[23:2], a1b10_a7b1[18:0], a0b10_a6b1[23:0], a1b6_a5b0[40:34], a4b8_q[23:8],
            a4b6_q}),
      .b_i({a11b23_a15b17[39:14], a10b17_q[37:33], a11b23_a15b17[8:2], a10b22_a14b16, count24_twos[592:588],
            a10b20_a12b17[25:2], a8b22_a14b13[18:0], count24_ones[544:187], a1b9_a7b0[18:0], a1b7_a5b1[30:2],
            a0b6_a4b0[42:1], a1b2_q[38]}),
      .c_i({a12b23_a14b20[15:2], a11b22_a15b16, count24_twos[616:612], a9b23_a15b14[25:0], count24_ones[585:578],
            a11b18_a13b15[25:0], 3'd0, count19_fours[548:228], a3b9_a7b3[11:10], 8'd0, a0b12_a8b0[25:2],
            count24_twos[193:187], a3b6_a5b3[18:0], a0b9_a6b0[23:10], a4b7_q[40:0], a1b5_a3b2[6:2],
            a0b4_a2b1[42:31]}),
      .d_i({a13b21_a15b18[25:10], a11b16_q[40:26], a11b21_a15b15, count24_twos[599:595], a11b19_a13b16[25:2],
            a10b19_a12b16[25:0], a7b23_a15b11[6:2], a8b21_a14b12[11:2], a8b20_a12b14[15:9], a9b18_a13b12[18:12],
            a8b19_a12b13[18:9], a9b17_a11b14[15:9], a5b23_a15b8[8:2], a9b16_a11b13[18:0], a8b17_a10b14[6:0],
            a6b19_a12b10[16:11], count42_ones[459:458], count16_ones[457:314], a1b18_a13b0[1:0], a2b16_a10b4[6:0],
            a5b11_a7b8[6:0], 7'd0, count13_twos[290:289], a4b12_a8b6[0], a1b16_a11b1[6:2], a0b17_a10b2[8:2], 1'd0,
            a1b15_a11b0[10:2], 1'd0, a0b16_a10b1[7:2], 1'd0, a4b9_a6b6[17:12], a0b15_a10b0[11:2], a1b13_a9b1[8:2],
            a0b14_a8b2[8:0], a2b9_a6b3[33:2], a0b11_a6b2[15:0], a2b6_a4b3[33:10], a5b6_q[33:0], a1b5_a3b2[13:9],
            a1b3_a3b0[42:24]}),
      .e_i({a12b22_a14b19[32:9], a10b23_a14b17, count24_twos[609:602], a10b21_a14b15[25:0], count24_ones[575:564],
            a9b20_a13b14[25:2], a10b18_a12b15[11:2], a7b22_a15b10[8:2], a6b23_a14b11[8:2], a7b21_a15b9[11:2],
            a6b22_a14b10[8:2], a7b20_a13b11[8:2], a6b21_a14b9[11:2], a8b17_a10b14[15:9], count18_ones[474:473],
            a9b15_a11b12[16:12], count17_ones[467:466], 5'd0, count42_twos[460:459], count16_twos[458:314],
            a3b15_a11b3[1:0], a4b13_a8b7[6:0], a4b12_a8b6[16:12], count14_ones[299:298], a5b10_a7b7[16:9],
            count13_ones[289:288], a3b13_a9b4[6:2], a2b14_a8b5[8:2], a3b12_a9b3[11:2], a2b13_a8b4[8:2],
            a1b14_a9b2[8:2], a2b12_a8b3[11:2], a3b10_a7b4[8:2], a2b11_a6b5[8:0], a3b8_a5b5[23:2], a2b8_a4b5[25:0],
            a1b8_a5b2[23:0], 8'd0, a1b5_a3b2[39:16], a0b5_a2b2[39:14]}),
      .f_i({a13b22_a15b19[8:2], a12b21_a14b18, count24_twos[623:619], a11b20_a13b17[32:0], count24_twos[585:578],
            a8b23_a14b14[15:0], a7b23_a15b11[23:16], 2'd0, a9b19_a13b13[30:26], count19_ones[546:226],
            a0b13_a8b1[16:2], a3b7_a5b4[25:0], a2b7_a4b4[23:0], a0b8_a4b2[30:2], a1b4_a3b1[42:7]}),
      .ones_o(count72_ones), .twos_o(count72_twos), .fours_o(count72_fours));

  logic [685:682] count73_ones, count73_twos, count73_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h2)) u_count73 (
      .a_i(a14b21_q[11:10]),
      .b_i(a12b22_a14b19[42:41]),
      .c_i(a13b21_a15b18[35:34]),
      .d_i(a12b23_a14b20[25:24]),
      .e_i(a13b22_a15b19[18:17]),
      .f_i(a13b23_a15b20[1:0]),
      .ones_o(count73_ones), .twos_o(count73_twos), .fours_o(count73_fours));

  logic [692:689] count74_ones, count74_twos, count74_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h2)) u_count74 (
      .a_i(a14b21_q[18:17]),
      .b_i(a14b22_q[1:0]),
      .c_i(a13b21_a15b18[42:41]),
      .d_i(a12b23_a14b20[32:31]),
      .e_i(a13b22_a15b19[25:24]),
      .f_i(a13b23_a15b20[8:7]),
      .ones_o(count74_ones), .twos_o(count74_twos), .fours_o(count74_fours));

  logic [699:696] count75_ones, count75_twos, count75_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h2)) u_count75 (
      .a_i(a14b21_q[25:24]),
      .b_i(a14b22_q[8:7]),
      .c_i(a15b21_q[1:0]),
      .d_i(a12b23_a14b20[39:38]),
      .e_i(a13b22_a15b19[32:31]),
      .f_i(a13b23_a15b20[15:14]),
      .ones_o(count75_ones), .twos_o(count75_twos), .fours_o(count75_fours));

  logic [709:706] count76_ones, count76_twos, count76_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h2)) u_count76 (
      .a_i(a14b21_q[35:34]),
      .b_i(a14b22_q[18:17]),
      .c_i(a15b21_q[11:10]),
      .d_i(a14b23_q[1:0]),
      .e_i(a13b22_a15b19[42:41]),
      .f_i(a13b23_a15b20[25:24]),
      .ones_o(count76_ones), .twos_o(count76_twos), .fours_o(count76_fours));

  logic [96:91] count77_ones, count77_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count77 (
      .a_i(a1b2_q[37:33]),
      .b_i(a0b4_a2b1[30:26]),
      .c_i(a1b3_a3b0[23:19]),
      .ones_o(count77_ones), .twos_o(count77_twos));

  logic [137:130] count78_ones, count78_twos;
  karat_compress3 #(.Width(7), .OutWidth(8)) u_count78 (
      .a_i(a4b8_q[6:0]),
      .b_i(a0b7_a4b1[23:17]),
      .c_i(a1b6_a5b0[16:10]),
      .ones_o(count78_ones), .twos_o(count78_twos));

  logic [144:138] count79_ones, count79_twos;
  karat_compress3 #(.Width(6), .OutWidth(7)) u_count79 (
      .a_i(a5b7_q[6:1]),
      .b_i(a0b7_a4b1[30:25]),
      .c_i(a1b6_a5b0[23:18]),
      .ones_o(count79_ones), .twos_o(count79_twos));

  logic [194:192] count80_ones, count80_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count80 (
      .a_i({count24_fours[193], a3b6_a5b3[24]}),
      .b_i(a0b12_a8b0[1:0]),
      .c_i(a2b9_a6b3[1:0]),
      .ones_o(count80_ones), .twos_o(count80_twos));

  logic [204:202] count81_ones, count81_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count81 (
      .a_i(a1b11_a7b2[1:0]),
      .b_i(a3b8_a5b5[1:0]),
      .c_i(count24_twos[203:202]),
      .ones_o(count81_ones), .twos_o(count81_twos));

  logic [210:209] count82_ones, count82_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count82 (
      .a_i(a1b10_a7b1[24]),
      .b_i(a0b13_a8b1[0]),
      .c_i(a2b10_a6b4[0]),
      .ones_o(count82_ones), .twos_o(count82_twos));

  logic [216:211] count83_ones, count83_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count83 (
      .a_i(a2b10_a6b4[6:2]),
      .b_i(count24_twos[215:211]),
      .c_i(count24_fours[215:211]),
      .ones_o(count83_ones), .twos_o(count83_twos));

  logic [228:226] count84_ones, count84_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count84 (
      .a_i(count24_twos[227:226]),
      .b_i(count24_fours[227:226]),
      .c_i({count19_twos[227], 1'd0}),
      .ones_o(count84_ones), .twos_o(count84_twos));

  logic [235:233] count85_ones, count85_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count85 (
      .a_i({count24_twos[234], a3b9_a7b3[17]}),
      .b_i(a1b13_a9b1[1:0]),
      .c_i(a3b10_a7b4[1:0]),
      .ones_o(count85_ones), .twos_o(count85_twos));

  logic [241:240] count86_ones, count86_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count86 (
      .a_i(a0b15_a10b0[0]),
      .b_i(a2b12_a8b3[0]),
      .c_i(a4b9_a6b6[0]),
      .ones_o(count86_ones), .twos_o(count86_twos));

  logic [250:242] count87_ones, count87_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count87 (
      .a_i(a4b9_a6b6[9:2]),
      .b_i(count24_twos[249:242]),
      .c_i(count24_fours[249:242]),
      .ones_o(count87_ones), .twos_o(count87_twos));

  logic [257:252] count88_ones, count88_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count88 (
      .a_i(a3b11_a7b5[6:2]),
      .b_i(count24_twos[256:252]),
      .c_i(count24_fours[256:252]),
      .ones_o(count88_ones), .twos_o(count88_twos));

  logic [264:259] count89_ones, count89_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count89 (
      .a_i(a4b10_a6b7[6:2]),
      .b_i(count24_twos[263:259]),
      .c_i(count24_fours[263:259]),
      .ones_o(count89_ones), .twos_o(count89_twos));

  logic [274:266] count90_ones, count90_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count90 (
      .a_i(a5b9_a7b6[9:2]),
      .b_i(count24_twos[273:266]),
      .c_i(count24_fours[273:266]),
      .ones_o(count90_ones), .twos_o(count90_twos));

  logic [281:276] count91_ones, count91_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count91 (
      .a_i(a4b11_a6b8[6:2]),
      .b_i(count24_twos[280:276]),
      .c_i(count24_fours[280:276]),
      .ones_o(count91_ones), .twos_o(count91_twos));

  logic [288:283] count92_ones, count92_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count92 (
      .a_i(a5b10_a7b7[6:2]),
      .b_i(count24_twos[287:283]),
      .c_i(count24_fours[287:283]),
      .ones_o(count92_ones), .twos_o(count92_twos));

  logic [300:298] count93_ones, count93_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count93 (
      .a_i(count24_twos[299:298]),
      .b_i(count24_fours[299:298]),
      .c_i({count14_twos[299], 1'd0}),
      .ones_o(count93_ones), .twos_o(count93_twos));

  logic [306:305] count94_ones, count94_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count94 (
      .a_i(count15_ones[305]),
      .b_i(count24_twos[305]),
      .c_i(count24_fours[305]),
      .ones_o(count94_ones), .twos_o(count94_twos));

  logic [322:314] count95_ones, count95_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count95 (
      .a_i(count16_fours[321:314]),
      .b_i(count24_twos[321:314]),
      .c_i(count24_fours[321:314]),
      .ones_o(count95_ones), .twos_o(count95_twos));

  logic [456:451] count96_ones, count96_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count96 (
      .a_i(count16_fours[455:451]),
      .b_i(count24_twos[455:451]),
      .c_i(count24_fours[455:451]),
      .ones_o(count96_ones), .twos_o(count96_twos));

  logic [468:466] count97_ones, count97_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count97 (
      .a_i(count24_twos[467:466]),
      .b_i(count24_fours[467:466]),
      .c_i({count17_twos[467], 1'd0}),
      .ones_o(count97_ones), .twos_o(count97_twos));

  logic [475:473] count98_ones, count98_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count98 (
      .a_i(count24_twos[474:473]),
      .b_i(count24_fours[474:473]),
      .c_i({count18_twos[474], 1'd0}),
      .ones_o(count98_ones), .twos_o(count98_twos));

  logic [490:482] count99_ones, count99_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count99 (
      .a_i(a8b18_a12b12[9:2]),
      .b_i(count24_twos[489:482]),
      .c_i(count24_fours[489:482]),
      .ones_o(count99_ones), .twos_o(count99_twos));

  logic [497:492] count100_ones, count100_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count100 (
      .a_i(a9b17_a11b14[6:2]),
      .b_i(count24_twos[496:492]),
      .c_i(count24_fours[496:492]),
      .ones_o(count100_ones), .twos_o(count100_twos));

  logic [504:499] count101_ones, count101_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count101 (
      .a_i(a8b19_a12b13[6:2]),
      .b_i(count24_twos[503:499]),
      .c_i(count24_fours[503:499]),
      .ones_o(count101_ones), .twos_o(count101_twos));

  logic [514:506] count102_ones, count102_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count102 (
      .a_i(a9b18_a13b12[9:2]),
      .b_i(count24_twos[513:506]),
      .c_i(count24_fours[513:506]),
      .ones_o(count102_ones), .twos_o(count102_twos));

  logic [521:516] count103_ones, count103_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count103 (
      .a_i(a8b20_a12b14[6:2]),
      .b_i(count24_twos[520:516]),
      .c_i(count24_fours[520:516]),
      .ones_o(count103_ones), .twos_o(count103_twos));

  logic [528:523] count104_ones, count104_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count104 (
      .a_i(a9b19_a13b13[6:2]),
      .b_i(count24_twos[527:523]),
      .c_i(count24_fours[527:523]),
      .ones_o(count104_ones), .twos_o(count104_twos));

  logic [532:530] count105_ones, count105_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count105 (
      .a_i(count24_twos[531:530]),
      .b_i(count24_fours[531:530]),
      .c_i(2'd0),
      .ones_o(count105_ones), .twos_o(count105_twos));

  logic [540:538] count106_ones, count106_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count106 (
      .a_i(a7b23_a15b11[1:0]),
      .b_i(a9b20_a13b14[1:0]),
      .c_i(count24_twos[539:538]),
      .ones_o(count106_ones), .twos_o(count106_twos));

  logic [564:554] count107_ones, count107_twos;
  karat_compress3 #(.Width(10), .OutWidth(11)) u_count107 (
      .a_i(count24_ones[563:554]),
      .b_i(count24_twos[563:554]),
      .c_i({a10b20_a12b17[1:0], count24_fours[561:554]}),
      .ones_o(count107_ones), .twos_o(count107_twos));

  logic [571:569] count108_ones, count108_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count108 (
      .a_i(a9b22_a15b13[1:0]),
      .b_i(a11b19_a13b16[1:0]),
      .c_i(count24_twos[570:569]),
      .ones_o(count108_ones), .twos_o(count108_twos));

  logic [643:626] count109_ones, count109_twos;
  karat_compress3 #(.Width(17), .OutWidth(18)) u_count109 (
      .a_i({a12b22_a14b19[1:0], a11b15_q[40:26]}),
      .b_i(a10b17_q[32:16]),
      .c_i(a11b16_q[25:9]),
      .ones_o(count109_ones), .twos_o(count109_twos));

  logic [682:674] count110_ones, count110_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count110 (
      .a_i(a14b21_q[9:2]),
      .b_i(a12b22_a14b19[40:33]),
      .c_i(a13b21_a15b18[33:26]),
      .ones_o(count110_ones), .twos_o(count110_twos));

  logic [689:684] count111_ones, count111_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count111 (
      .a_i(a14b21_q[16:12]),
      .b_i(a13b21_a15b18[40:36]),
      .c_i(a12b23_a14b20[30:26]),
      .ones_o(count111_ones), .twos_o(count111_twos));

  logic [696:691] count112_ones, count112_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count112 (
      .a_i(a14b21_q[23:19]),
      .b_i(a14b22_q[6:2]),
      .c_i(a12b23_a14b20[37:33]),
      .ones_o(count112_ones), .twos_o(count112_twos));

  logic [706:698] count113_ones, count113_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count113 (
      .a_i(a14b21_q[33:26]),
      .b_i(a14b22_q[16:9]),
      .c_i(a15b21_q[9:2]),
      .ones_o(count113_ones), .twos_o(count113_twos));

  logic [720:708] count114_ones, count114_twos;
  karat_compress3 #(.Width(12), .OutWidth(13)) u_count114 (
      .a_i({a14b23_q[13:7], a14b21_q[40:36]}),
      .b_i(a14b22_q[30:19]),
      .c_i(a15b21_q[23:12]),
      .ones_o(count114_ones), .twos_o(count114_twos));

  logic [91:41] count115_ones, count115_twos, count115_fours;
  karat_compress6 #(.Width(49), .OutWidth(51), .Addend(49'hfdff7efdffff)) u_count115 (
      .a_i({a0b3_a2b0[41:0], 6'd0, a0b0_q[41]}),
      .b_i({a0b4_a2b1[24:0], 6'd0, a0b1_q[41:24]}),
      .c_i({a1b3_a3b0[17:0], 6'd0, a1b0_q[41:17]}),
      .d_i({a0b5_a2b2[7:0], 9'd0, a0b2_q[38:7]}),
      .e_i({a1b4_a3b1[0], 6'd0, a1b1_q}),
      .f_i({a1b2_q[31:0], 17'd0}),
      .ones_o(count115_ones), .twos_o(count115_twos), .fours_o(count115_fours));

  logic [97:91] count116_ones, count116_twos, count116_fours;
  karat_compress6 #(.Width(5), .OutWidth(7), .Addend(5'h1f)) u_count116 (
      .a_i(a0b5_a2b2[13:9]),
      .b_i(a1b4_a3b1[6:2]),
      .c_i({3'd0, count71_fours[92], count71_twos[91]}),
      .d_i(count77_ones[95:91]),
      .e_i({count77_twos[95:92], 1'd0}),
      .f_i(5'd0),
      .ones_o(count116_ones), .twos_o(count116_twos), .fours_o(count116_fours));

  logic [661:113] count117_ones, count117_twos, count117_fours;
  karat_compress6 #(.Width(547), .OutWidth(549)) u_count117 (
      .a_i({a12b23_a14b20[1:0], a13b21_a15b18[9:0], 4'd0, count109_twos[643:627], count24_twos[626:624], 5'd0,
            count24_twos[618:617], 5'd0, count24_ones[611:610], 8'd0, count24_ones[601:600], 5'd0,
            count24_ones[594:593], 5'd0, count24_ones[587:586], 8'd0, count24_twos[577:571], count108_ones[570:569],
            count24_twos[568:564], count107_ones[563:554], count70_ones[553:547], count24_twos[546:540],
            count106_ones[539:538], count24_twos[537:532], count69_fours[531:530], count69_ones[529:528], 3'd0,
            count68_fours[524:523], count68_ones[522:521], 3'd0, count67_fours[517:516], count67_ones[515:514],
            6'd0, count66_fours[507:506], count66_ones[505:504], 3'd0, count65_fours[500:499],
            count65_ones[498:497], 3'd0, count64_fours[493:492], count64_ones[491:490], count99_ones[489:482],
            count63_ones[481:475], count98_ones[474:473], count62_ones[472:468], count97_ones[467:466],
            count61_ones[465:456], count96_ones[455:451], count60_ones[450:322], count95_ones[321:314],
            count59_ones[313:306], count94_ones[305], count58_ones[304:300], count93_ones[299:298],
            count57_ones[297:290], count24_twos[289:288], 3'd0, count56_fours[284:283], count56_ones[282:281], 3'd0,
            count55_fours[277:276], count55_ones[275:274], 6'd0, count54_fours[267:266], count54_ones[265:264],
            3'd0, count53_fours[260:259], count53_ones[258:257], 3'd0, count52_fours[253:252],
            count52_ones[251:250], 6'd0, count51_fours[243], count51_twos[242], count86_twos[241],
            count86_ones[240], 4'd0, count85_twos[235:234], count24_twos[233:228], count84_ones[227:226],
            count50_ones[225:216], 3'd0, count49_fours[212], count49_twos[211], count82_twos[210],
            count24_twos[209:204], count81_ones[203:202], 7'd0, count80_twos[194:193], count24_fours[192:187],
            count24_ones[186:185], count48_ones[184:179], count23_ones[178], count47_ones[177:169],
            count22_ones[168], count46_ones[167:162], count21_ones[161], count45_ones[160:155], count20_ones[154],
            count44_ones[153:144], 4'd0, count43_fours[139], a1b7_a5b1[1], count43_ones[137], 5'd0, a0b8_a4b2[1:0],
            8'd0, a1b5_a3b2[15:14], 5'd0, a1b5_a3b2[8:7]}),
      .b_i({12'd0, a11b23_a15b17[13:9], count109_ones[642:626], 14'd0, count24_twos[611:610], 8'd0,
            count24_twos[601:600], 5'd0, count24_twos[594:593], 5'd0, count24_twos[587:586], 8'd0,
            count24_ones[577:576], 4'd0, count108_twos[571:570], 5'd0, count107_twos[564:555],
            count70_twos[554:548], 1'd0, count24_ones[546:545], 4'd0, count106_twos[540:539], 6'd0,
            count105_twos[532:531], count69_twos[530:529], count104_twos[528:524], count68_twos[523:522],
            count103_twos[521:517], count67_twos[516:515], count102_twos[514:507], count66_twos[506:505],
            count101_twos[504:500], count65_twos[499:498], count100_twos[497:493], count64_twos[492:491],
            count99_twos[490:483], count63_twos[482:476], count98_twos[475:474], count62_twos[473:469],
            count97_twos[468:467], count61_twos[466:457], count96_twos[456:452], count60_twos[451:323],
            count95_twos[322:315], count59_twos[314:307], count94_twos[306], count58_twos[305:301],
            count93_twos[300:299], count57_twos[298:291], 2'd0, count92_twos[288:284], count56_twos[283:282],
            count91_twos[281:277], count55_twos[276:275], count90_twos[274:267], count54_twos[266:265],
            count89_twos[264:260], count53_twos[259:258], count88_twos[257:253], count52_twos[252:251], 1'd0,
            count87_ones[249:242], count51_ones[241], count24_twos[240:235], count85_ones[234:233], 4'd0,
            count84_twos[228:227], count50_twos[226:217], 1'd0, count83_ones[215:211], count49_ones[210],
            count82_ones[209], 4'd0, count81_twos[204:203], 1'd0, count24_twos[201:194], count80_ones[193:192],
            5'd0, count24_twos[186], count48_twos[185:180], 1'd0, count47_twos[178:170], 1'd0,
            count46_twos[168:163], 1'd0, count45_twos[161:156], 1'd0, count44_twos[154:145], count79_twos[144:139],
            count43_twos[138], 1'd0, count78_ones[136:130], a0b7_a4b1[16:0]}),
      .c_i(count72_ones[659:113]),
      .d_i(count72_twos[659:113]),
      .e_i(count72_fours[659:113]),
      .f_i({10'd0, a12b22_a14b19[8:2], 7'd0, a11b23_a15b17[1:0], 6'd0, count24_fours[627:562], 6'd0,
            count70_fours[555:549], 2'd0, count24_fours[546:532], count105_ones[531:530], 2'd0,
            count104_ones[527:523], 2'd0, count103_ones[520:516], 2'd0, count102_ones[513:506], 2'd0,
            count101_ones[503:499], 2'd0, count100_ones[496:492], 8'd0, count63_fours[483:477], 2'd0,
            count62_fours[474:470], 2'd0, count61_fours[467:458], 5'd0, count60_fours[452:324], 8'd0,
            count59_fours[315:308], 1'd0, count58_fours[306:302], 2'd0, count57_fours[299:292], 2'd0,
            count24_fours[289:288], count92_ones[287:283], 2'd0, count91_ones[280:276], 2'd0, count90_ones[273:266],
            2'd0, count89_ones[263:259], 2'd0, count88_ones[256:252], 1'd0, count87_twos[250:243], 2'd0,
            count24_fours[240:228], count50_fours[227:218], 1'd0, count83_twos[216:212], 2'd0,
            count24_fours[209:194], 7'd0, count48_fours[186:181], 1'd0, count47_fours[179:171], 1'd0,
            count46_fours[169:164], 1'd0, count45_fours[162:157], 1'd0, count44_fours[155:146], 2'd0,
            count79_ones[143:138], count78_twos[137:131], 1'd0, a1b6_a5b0[9:0], 7'd0}),
      .ones_o(count117_ones), .twos_o(count117_twos), .fours_o(count117_fours));

  logic [683:674] count118_ones, count118_twos, count118_fours;
  karat_compress6 #(.Width(8), .OutWidth(10), .Addend(8'hff)) u_count118 (
      .a_i(a12b23_a14b20[23:16]),
      .b_i(a13b22_a15b19[16:9]),
      .c_i({count110_twos[681:675], count72_twos[674]}),
      .d_i({6'd0, count72_fours[675:674]}),
      .e_i(count110_ones[681:674]),
      .f_i(8'd0),
      .ones_o(count118_ones), .twos_o(count118_twos), .fours_o(count118_fours));

  logic [690:684] count119_ones, count119_twos, count119_fours;
  karat_compress6 #(.Width(5), .OutWidth(7), .Addend(5'h1f)) u_count119 (
      .a_i(a13b22_a15b19[23:19]),
      .b_i(a13b23_a15b20[6:2]),
      .c_i({count111_twos[688:685], count73_twos[684]}),
      .d_i({3'd0, count73_fours[685:684]}),
      .e_i(count111_ones[688:684]),
      .f_i(5'd0),
      .ones_o(count119_ones), .twos_o(count119_twos), .fours_o(count119_fours));

  logic [697:691] count120_ones, count120_twos, count120_fours;
  karat_compress6 #(.Width(5), .OutWidth(7), .Addend(5'h1f)) u_count120 (
      .a_i(a13b22_a15b19[30:26]),
      .b_i(a13b23_a15b20[13:9]),
      .c_i({count112_twos[695:692], count74_twos[691]}),
      .d_i({3'd0, count74_fours[692:691]}),
      .e_i(count112_ones[695:691]),
      .f_i(5'd0),
      .ones_o(count120_ones), .twos_o(count120_twos), .fours_o(count120_fours));

  logic [707:698] count121_ones, count121_twos, count121_fours;
  karat_compress6 #(.Width(8), .OutWidth(10), .Addend(8'hff)) u_count121 (
      .a_i(a13b22_a15b19[40:33]),
      .b_i(a13b23_a15b20[23:16]),
      .c_i({count113_twos[705:699], count75_twos[698]}),
      .d_i({6'd0, count75_fours[699:698]}),
      .e_i(count113_ones[705:698]),
      .f_i(8'd0),
      .ones_o(count121_ones), .twos_o(count121_twos), .fours_o(count121_fours));

  logic [745:708] count122_ones, count122_twos, count122_fours;
  karat_compress6 #(.Width(36), .OutWidth(38), .Addend(36'hfffffefff)) u_count122 (
      .a_i({a15b22_q[30:0], a14b23_q[6:2]}),
      .b_i({a15b23_q[13:0], 8'd0, a13b23_a15b20[39:26]}),
      .c_i({23'd0, count114_twos[720:709], count76_twos[708]}),
      .d_i({14'd0, a14b22_q[40:31], 10'd0, count76_fours[709:708]}),
      .e_i({7'd0, a15b21_q[40:24], count114_ones[719:708]}),
      .f_i({a14b23_q[37:14], 12'd0}),
      .ones_o(count122_ones), .twos_o(count122_twos), .fours_o(count122_fours));

  logic [41:34] count123_ones, count123_twos;
  karat_compress3 #(.Width(7), .OutWidth(8)) u_count123 (
      .a_i(a0b0_q[40:34]),
      .b_i(a0b1_q[23:17]),
      .c_i(a1b0_q[16:10]),
      .ones_o(count123_ones), .twos_o(count123_twos));

  logic [113:96] count124_ones, count124_twos;
  karat_compress3 #(.Width(17), .OutWidth(18)) u_count124 (
      .a_i({count72_twos[112:97], a0b6_a4b0[0]}),
      .b_i(count72_ones[112:96]),
      .c_i({count72_fours[112:108], a1b5_a3b2[1:0], count72_fours[105:98], 1'd0, count77_twos[96]}),
      .ones_o(count124_ones), .twos_o(count124_twos));

  logic [674:660] count125_ones, count125_twos;
  karat_compress3 #(.Width(14), .OutWidth(15)) u_count125 (
      .a_i(count72_ones[673:660]),
      .b_i(count72_twos[673:660]),
      .c_i({count72_fours[673:667], a13b22_a15b19[1:0], count72_fours[664:660]}),
      .ones_o(count125_ones), .twos_o(count125_twos));

  logic [684:682] count126_ones, count126_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count126 (
      .a_i(count73_ones[683:682]),
      .b_i({count73_twos[683], count110_twos[682]}),
      .c_i(2'd0),
      .ones_o(count126_ones), .twos_o(count126_twos));

  logic [691:689] count127_ones, count127_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count127 (
      .a_i(count74_ones[690:689]),
      .b_i({count74_twos[690], count111_twos[689]}),
      .c_i(2'd0),
      .ones_o(count127_ones), .twos_o(count127_twos));

  logic [698:696] count128_ones, count128_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count128 (
      .a_i(count75_ones[697:696]),
      .b_i({count75_twos[697], count112_twos[696]}),
      .c_i(2'd0),
      .ones_o(count128_ones), .twos_o(count128_twos));

  logic [708:706] count129_ones, count129_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count129 (
      .a_i(count76_ones[707:706]),
      .b_i({count76_twos[707], count113_twos[706]}),
      .c_i(2'd0),
      .ones_o(count129_ones), .twos_o(count129_twos));

  logic [754:744] count130_ones, count130_twos;
  karat_compress3 #(.Width(10), .OutWidth(11)) u_count130 (
      .a_i(a15b22_q[40:31]),
      .b_i(a15b23_q[23:14]),
      .c_i(Constant[753:744]),
      .ones_o(count130_ones), .twos_o(count130_twos));

  logic [768:24] count131_ones, count131_twos;
  karat_compress3 #(.Width(744), .OutWidth(745)) u_count131 (
      .a_i({a15b23_q[37:24], count130_ones[753:744], count122_ones[743:708], count129_ones[707:706],
            count121_ones[705:698], count128_ones[697:696], count120_ones[695:691], count127_ones[690:689],
            count119_ones[688:684], count126_ones[683:682], count118_ones[681:674], count125_ones[673:660],
            count117_ones[659:113], count124_ones[112:96], count116_ones[95:91], count71_ones[90],
            count115_ones[89:41], a0b2_q[6:0], a0b0_q[33:24]}),
      .b_i({13'd0, count130_twos[754:745], count122_twos[744:709], count129_twos[708:707], count121_twos[706:699],
            count128_twos[698:697], count120_twos[696:692], count127_twos[691:690], count119_twos[689:685],
            count126_twos[684:683], count118_twos[682:675], count125_twos[674:661], count117_twos[660:114],
            count124_twos[113:97], count116_twos[96:92], 1'd0, count115_twos[90:42], 1'd0, count123_ones[40:34],
            a0b1_q[16:7]}),
      .c_i({Constant[767:754], 8'd0, count122_fours[745:710], 2'd0, count121_fours[707:700], 2'd0,
            count120_fours[697:693], 2'd0, count119_fours[690:686], 2'd0, count118_fours[683:676], 9'd0,
            count72_fours[666:665], 3'd0, count117_fours[661:115], 7'd0, count72_fours[107:106], 8'd0,
            count116_fours[97:93], 1'd0, count115_fours[91:43], 1'd0, count123_twos[41:35], 1'd0, a1b0_q[9:0]}),
      .ones_o(count131_ones), .twos_o(count131_twos));

  /* verilator lint_on UNUSEDSIGNAL */

  assign sum_o =
      {1'd0, count131_ones[767:24], a0b0_q[23:0]};
  assign carry_o =
      {count131_twos[768:25], 1'd0, a0b1_q[6:0], 17'd0};
endmodule
