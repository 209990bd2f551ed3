// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// An asymmetric Karatsuba multiplier on 216 DSPs: 48 plain products and 168 pairs.
//
// Takes operands every cycle. 2 cycles later, sum_o + carry_o = a_i * b_i + Excess, without wrapping.
// Excess is a constant of karat_mul384_pkg that keeps both rows unsigned. The outputs are not registered.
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

  // First cycle: the plain products. A constant is added to each that could be negative, so that none is.
  logic [40:0] a0b0, a0b0_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a0b0 (
      .clk_i, .a_i(a0), .b_i(b0), .c_i(48'h0), .p_o(a0b0));
  logic [40:0] a0b1, a0b1_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a0b1 (
      .clk_i, .a_i(a0), .b_i(b1), .c_i(48'h0), .p_o(a0b1));
  logic [40:0] a1b0, a1b0_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a1b0 (
      .clk_i, .a_i(a1), .b_i(b0), .c_i(48'h0), .p_o(a1b0));
  logic [37:0] a0b2, a0b2_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a0b2 (
      .clk_i, .a_i(a0), .b_i(b2), .c_i(48'h0), .p_o(a0b2));
  logic [40:0] a1b1, a1b1_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a1b1 (
      .clk_i, .a_i(a1), .b_i(b1), .c_i(48'h0), .p_o(a1b1));
  logic [37:0] a1b2, a1b2_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a1b2 (
      .clk_i, .a_i(a1), .b_i(b2), .c_i(48'h0), .p_o(a1b2));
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
  logic [40:0] a4b6, a4b6_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a4b6 (
      .clk_i, .a_i(a4), .b_i(b6), .c_i(48'h0), .p_o(a4b6));
  logic [40:0] a4b7, a4b7_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a4b7 (
      .clk_i, .a_i(a4), .b_i(b7), .c_i(48'h0), .p_o(a4b7));
  logic [40:0] a5b6, a5b6_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a5b6 (
      .clk_i, .a_i(a5), .b_i(b6), .c_i(48'h0), .p_o(a5b6));
  logic [37:0] a4b8, a4b8_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a4b8 (
      .clk_i, .a_i(a4), .b_i(b8), .c_i(48'h0), .p_o(a4b8));
  logic [40:0] a5b7, a5b7_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a5b7 (
      .clk_i, .a_i(a5), .b_i(b7), .c_i(48'h0), .p_o(a5b7));
  logic [37:0] a5b8, a5b8_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a5b8 (
      .clk_i, .a_i(a5), .b_i(b8), .c_i(48'h0), .p_o(a5b8));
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
  logic [40:0] a8b12, a8b12_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a8b12 (
      .clk_i, .a_i(a8), .b_i(b12), .c_i(48'h0), .p_o(a8b12));
  logic [40:0] a8b13, a8b13_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a8b13 (
      .clk_i, .a_i(a8), .b_i(b13), .c_i(48'h0), .p_o(a8b13));
  logic [40:0] a9b12, a9b12_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a9b12 (
      .clk_i, .a_i(a9), .b_i(b12), .c_i(48'h0), .p_o(a9b12));
  logic [37:0] a8b14, a8b14_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a8b14 (
      .clk_i, .a_i(a8), .b_i(b14), .c_i(48'h0), .p_o(a8b14));
  logic [40:0] a9b13, a9b13_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a9b13 (
      .clk_i, .a_i(a9), .b_i(b13), .c_i(48'h0), .p_o(a9b13));
  logic [37:0] a9b14, a9b14_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a9b14 (
      .clk_i, .a_i(a9), .b_i(b14), .c_i(48'h0), .p_o(a9b14));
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
  logic [40:0] a12b18, a12b18_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a12b18 (
      .clk_i, .a_i(a12), .b_i(b18), .c_i(48'h0), .p_o(a12b18));
  logic [40:0] a12b19, a12b19_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a12b19 (
      .clk_i, .a_i(a12), .b_i(b19), .c_i(48'h0), .p_o(a12b19));
  logic [40:0] a13b18, a13b18_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a13b18 (
      .clk_i, .a_i(a13), .b_i(b18), .c_i(48'h0), .p_o(a13b18));
  logic [37:0] a12b20, a12b20_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a12b20 (
      .clk_i, .a_i(a12), .b_i(b20), .c_i(48'h0), .p_o(a12b20));
  logic [40:0] a13b19, a13b19_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a13b19 (
      .clk_i, .a_i(a13), .b_i(b19), .c_i(48'h0), .p_o(a13b19));
  logic [37:0] a13b20, a13b20_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a13b20 (
      .clk_i, .a_i(a13), .b_i(b20), .c_i(48'h0), .p_o(a13b20));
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
    a0b1_q <= a0b1;
    a1b0_q <= a1b0;
    a0b2_q <= a0b2;
    a1b1_q <= a1b1;
    a1b2_q <= a1b2;
    a2b3_q <= a2b3;
    a2b4_q <= a2b4;
    a3b3_q <= a3b3;
    a2b5_q <= a2b5;
    a3b4_q <= a3b4;
    a3b5_q <= a3b5;
    a4b6_q <= a4b6;
    a4b7_q <= a4b7;
    a5b6_q <= a5b6;
    a4b8_q <= a4b8;
    a5b7_q <= a5b7;
    a5b8_q <= a5b8;
    a6b9_q <= a6b9;
    a6b10_q <= a6b10;
    a7b9_q <= a7b9;
    a6b11_q <= a6b11;
    a7b10_q <= a7b10;
    a7b11_q <= a7b11;
    a8b12_q <= a8b12;
    a8b13_q <= a8b13;
    a9b12_q <= a9b12;
    a8b14_q <= a8b14;
    a9b13_q <= a9b13;
    a9b14_q <= a9b14;
    a10b15_q <= a10b15;
    a10b16_q <= a10b16;
    a11b15_q <= a11b15;
    a10b17_q <= a10b17;
    a11b16_q <= a11b16;
    a11b17_q <= a11b17;
    a12b18_q <= a12b18;
    a12b19_q <= a12b19;
    a13b18_q <= a13b18;
    a12b20_q <= a12b20;
    a13b19_q <= a13b19;
    a13b20_q <= a13b20;
    a14b21_q <= a14b21;
    a14b22_q <= a14b22;
    a15b21_q <= a15b21;
    a14b23_q <= a14b23;
    a15b22_q <= a15b22;
    a15b23_q <= a15b23;
  end

  // Second cycle: each pair of mirrored tiles, from one product of differences and two plain products.
  logic [41:0] a0b3_a2b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b3_a2b0 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b3_b0), .c_i(48'(a0b0) + 48'(a2b3)), .p_o(a0b3_a2b0));
  logic [41:0] a0b4_a2b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b4_a2b1 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b4_b1), .c_i(48'(a0b1) + 48'(a2b4)), .p_o(a0b4_a2b1));
  logic [41:0] a1b3_a3b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b3_a3b0 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b3_b0), .c_i(48'(a1b0) + 48'(a3b3)), .p_o(a1b3_a3b0));
  logic [38:0] a0b5_a2b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a0b5_a2b2 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b5_b2), .c_i(48'(a0b2) + 48'(a2b5)), .p_o(a0b5_a2b2));
  logic [41:0] a1b4_a3b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b4_a3b1 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b4_b1), .c_i(48'(a1b1) + 48'(a3b4)), .p_o(a1b4_a3b1));
  logic [41:0] a0b6_a4b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b6_a4b0 (
      .clk_i, .a_i(a0), .d_i(a4), .b_i(b6_b0), .c_i(48'(a0b0) + 48'(a4b6)), .p_o(a0b6_a4b0));
  logic [38:0] a1b5_a3b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a1b5_a3b2 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b5_b2), .c_i(48'(a1b2) + 48'(a3b5)), .p_o(a1b5_a3b2));
  logic [41:0] a0b7_a4b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b7_a4b1 (
      .clk_i, .a_i(a0), .d_i(a4), .b_i(b7_b1), .c_i(48'(a0b1) + 48'(a4b7)), .p_o(a0b7_a4b1));
  logic [41:0] a1b6_a5b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b6_a5b0 (
      .clk_i, .a_i(a1), .d_i(a5), .b_i(b6_b0), .c_i(48'(a1b0) + 48'(a5b6)), .p_o(a1b6_a5b0));
  logic [38:0] a0b8_a4b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a0b8_a4b2 (
      .clk_i, .a_i(a0), .d_i(a4), .b_i(b8_b2), .c_i(48'(a0b2) + 48'(a4b8)), .p_o(a0b8_a4b2));
  logic [41:0] a1b7_a5b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b7_a5b1 (
      .clk_i, .a_i(a1), .d_i(a5), .b_i(b7_b1), .c_i(48'(a1b1) + 48'(a5b7)), .p_o(a1b7_a5b1));
  logic [41:0] a0b9_a6b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b9_a6b0 (
      .clk_i, .a_i(a0), .d_i(a6), .b_i(b9_b0), .c_i(48'(a0b0) + 48'(a6b9)), .p_o(a0b9_a6b0));
  logic [41:0] a2b6_a4b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b6_a4b3 (
      .clk_i, .a_i(a2), .d_i(a4), .b_i(b6_b3), .c_i(48'(a2b3) + 48'(a4b6)), .p_o(a2b6_a4b3));
  logic [38:0] a1b8_a5b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a1b8_a5b2 (
      .clk_i, .a_i(a1), .d_i(a5), .b_i(b8_b2), .c_i(48'(a1b2) + 48'(a5b8)), .p_o(a1b8_a5b2));
  logic [41:0] a0b10_a6b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b10_a6b1 (
      .clk_i, .a_i(a0), .d_i(a6), .b_i(b10_b1), .c_i(48'(a0b1) + 48'(a6b10)), .p_o(a0b10_a6b1));
  logic [41:0] a2b7_a4b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b7_a4b4 (
      .clk_i, .a_i(a2), .d_i(a4), .b_i(b7_b4), .c_i(48'(a2b4) + 48'(a4b7)), .p_o(a2b7_a4b4));
  logic [41:0] a1b9_a7b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b9_a7b0 (
      .clk_i, .a_i(a1), .d_i(a7), .b_i(b9_b0), .c_i(48'(a1b0) + 48'(a7b9)), .p_o(a1b9_a7b0));
  logic [41:0] a3b6_a5b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b6_a5b3 (
      .clk_i, .a_i(a3), .d_i(a5), .b_i(b6_b3), .c_i(48'(a3b3) + 48'(a5b6)), .p_o(a3b6_a5b3));
  logic [38:0] a0b11_a6b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a0b11_a6b2 (
      .clk_i, .a_i(a0), .d_i(a6), .b_i(b11_b2), .c_i(48'(a0b2) + 48'(a6b11)), .p_o(a0b11_a6b2));
  logic [38:0] a2b8_a4b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a2b8_a4b5 (
      .clk_i, .a_i(a2), .d_i(a4), .b_i(b8_b5), .c_i(48'(a2b5) + 48'(a4b8)), .p_o(a2b8_a4b5));
  logic [41:0] a1b10_a7b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b10_a7b1 (
      .clk_i, .a_i(a1), .d_i(a7), .b_i(b10_b1), .c_i(48'(a1b1) + 48'(a7b10)), .p_o(a1b10_a7b1));
  logic [41:0] a3b7_a5b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b7_a5b4 (
      .clk_i, .a_i(a3), .d_i(a5), .b_i(b7_b4), .c_i(48'(a3b4) + 48'(a5b7)), .p_o(a3b7_a5b4));
  logic [41:0] a0b12_a8b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b12_a8b0 (
      .clk_i, .a_i(a0), .d_i(a8), .b_i(b12_b0), .c_i(48'(a0b0) + 48'(a8b12)), .p_o(a0b12_a8b0));
  logic [41:0] a2b9_a6b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b9_a6b3 (
      .clk_i, .a_i(a2), .d_i(a6), .b_i(b9_b3), .c_i(48'(a2b3) + 48'(a6b9)), .p_o(a2b9_a6b3));
  logic [38:0] a1b11_a7b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a1b11_a7b2 (
      .clk_i, .a_i(a1), .d_i(a7), .b_i(b11_b2), .c_i(48'(a1b2) + 48'(a7b11)), .p_o(a1b11_a7b2));
  logic [38:0] a3b8_a5b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a3b8_a5b5 (
      .clk_i, .a_i(a3), .d_i(a5), .b_i(b8_b5), .c_i(48'(a3b5) + 48'(a5b8)), .p_o(a3b8_a5b5));
  logic [41:0] a0b13_a8b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b13_a8b1 (
      .clk_i, .a_i(a0), .d_i(a8), .b_i(b13_b1), .c_i(48'(a0b1) + 48'(a8b13)), .p_o(a0b13_a8b1));
  logic [41:0] a2b10_a6b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b10_a6b4 (
      .clk_i, .a_i(a2), .d_i(a6), .b_i(b10_b4), .c_i(48'(a2b4) + 48'(a6b10)), .p_o(a2b10_a6b4));
  logic [41:0] a1b12_a9b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b12_a9b0 (
      .clk_i, .a_i(a1), .d_i(a9), .b_i(b12_b0), .c_i(48'(a1b0) + 48'(a9b12)), .p_o(a1b12_a9b0));
  logic [41:0] a3b9_a7b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b9_a7b3 (
      .clk_i, .a_i(a3), .d_i(a7), .b_i(b9_b3), .c_i(48'(a3b3) + 48'(a7b9)), .p_o(a3b9_a7b3));
  logic [38:0] a0b14_a8b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a0b14_a8b2 (
      .clk_i, .a_i(a0), .d_i(a8), .b_i(b14_b2), .c_i(48'(a0b2) + 48'(a8b14)), .p_o(a0b14_a8b2));
  logic [38:0] a2b11_a6b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a2b11_a6b5 (
      .clk_i, .a_i(a2), .d_i(a6), .b_i(b11_b5), .c_i(48'(a2b5) + 48'(a6b11)), .p_o(a2b11_a6b5));
  logic [41:0] a1b13_a9b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b13_a9b1 (
      .clk_i, .a_i(a1), .d_i(a9), .b_i(b13_b1), .c_i(48'(a1b1) + 48'(a9b13)), .p_o(a1b13_a9b1));
  logic [41:0] a3b10_a7b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b10_a7b4 (
      .clk_i, .a_i(a3), .d_i(a7), .b_i(b10_b4), .c_i(48'(a3b4) + 48'(a7b10)), .p_o(a3b10_a7b4));
  logic [41:0] a0b15_a10b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b15_a10b0 (
      .clk_i, .a_i(a0), .d_i(a10), .b_i(b15_b0), .c_i(48'(a0b0) + 48'(a10b15)), .p_o(a0b15_a10b0));
  logic [41:0] a2b12_a8b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b12_a8b3 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b12_b3), .c_i(48'(a2b3) + 48'(a8b12)), .p_o(a2b12_a8b3));
  logic [41:0] a4b9_a6b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b9_a6b6 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b9_b6), .c_i(48'(a4b6) + 48'(a6b9)), .p_o(a4b9_a6b6));
  logic [38:0] a1b14_a9b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a1b14_a9b2 (
      .clk_i, .a_i(a1), .d_i(a9), .b_i(b14_b2), .c_i(48'(a1b2) + 48'(a9b14)), .p_o(a1b14_a9b2));
  logic [38:0] a3b11_a7b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a3b11_a7b5 (
      .clk_i, .a_i(a3), .d_i(a7), .b_i(b11_b5), .c_i(48'(a3b5) + 48'(a7b11)), .p_o(a3b11_a7b5));
  logic [41:0] a0b16_a10b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b16_a10b1 (
      .clk_i, .a_i(a0), .d_i(a10), .b_i(b16_b1), .c_i(48'(a0b1) + 48'(a10b16)), .p_o(a0b16_a10b1));
  logic [41:0] a2b13_a8b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b13_a8b4 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b13_b4), .c_i(48'(a2b4) + 48'(a8b13)), .p_o(a2b13_a8b4));
  logic [41:0] a4b10_a6b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b10_a6b7 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b10_b7), .c_i(48'(a4b7) + 48'(a6b10)), .p_o(a4b10_a6b7));
  logic [41:0] a1b15_a11b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b15_a11b0 (
      .clk_i, .a_i(a1), .d_i(a11), .b_i(b15_b0), .c_i(48'(a1b0) + 48'(a11b15)), .p_o(a1b15_a11b0));
  logic [41:0] a3b12_a9b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b12_a9b3 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b12_b3), .c_i(48'(a3b3) + 48'(a9b12)), .p_o(a3b12_a9b3));
  logic [41:0] a5b9_a7b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b9_a7b6 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b9_b6), .c_i(48'(a5b6) + 48'(a7b9)), .p_o(a5b9_a7b6));
  logic [38:0] a0b17_a10b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a0b17_a10b2 (
      .clk_i, .a_i(a0), .d_i(a10), .b_i(b17_b2), .c_i(48'(a0b2) + 48'(a10b17)), .p_o(a0b17_a10b2));
  logic [38:0] a2b14_a8b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a2b14_a8b5 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b14_b5), .c_i(48'(a2b5) + 48'(a8b14)), .p_o(a2b14_a8b5));
  logic [38:0] a4b11_a6b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a4b11_a6b8 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b11_b8), .c_i(48'(a4b8) + 48'(a6b11)), .p_o(a4b11_a6b8));
  logic [41:0] a1b16_a11b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b16_a11b1 (
      .clk_i, .a_i(a1), .d_i(a11), .b_i(b16_b1), .c_i(48'(a1b1) + 48'(a11b16)), .p_o(a1b16_a11b1));
  logic [41:0] a3b13_a9b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b13_a9b4 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b13_b4), .c_i(48'(a3b4) + 48'(a9b13)), .p_o(a3b13_a9b4));
  logic [41:0] a5b10_a7b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b10_a7b7 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b10_b7), .c_i(48'(a5b7) + 48'(a7b10)), .p_o(a5b10_a7b7));
  logic [41:0] a0b18_a12b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b18_a12b0 (
      .clk_i, .a_i(a0), .d_i(a12), .b_i(b18_b0), .c_i(48'(a0b0) + 48'(a12b18)), .p_o(a0b18_a12b0));
  logic [41:0] a2b15_a10b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b15_a10b3 (
      .clk_i, .a_i(a2), .d_i(a10), .b_i(b15_b3), .c_i(48'(a2b3) + 48'(a10b15)), .p_o(a2b15_a10b3));
  logic [41:0] a4b12_a8b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b12_a8b6 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b12_b6), .c_i(48'(a4b6) + 48'(a8b12)), .p_o(a4b12_a8b6));
  logic [38:0] a1b17_a11b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a1b17_a11b2 (
      .clk_i, .a_i(a1), .d_i(a11), .b_i(b17_b2), .c_i(48'(a1b2) + 48'(a11b17)), .p_o(a1b17_a11b2));
  logic [38:0] a3b14_a9b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a3b14_a9b5 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b14_b5), .c_i(48'(a3b5) + 48'(a9b14)), .p_o(a3b14_a9b5));
  logic [38:0] a5b11_a7b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a5b11_a7b8 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b11_b8), .c_i(48'(a5b8) + 48'(a7b11)), .p_o(a5b11_a7b8));
  logic [41:0] a0b19_a12b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b19_a12b1 (
      .clk_i, .a_i(a0), .d_i(a12), .b_i(b19_b1), .c_i(48'(a0b1) + 48'(a12b19)), .p_o(a0b19_a12b1));
  logic [41:0] a2b16_a10b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b16_a10b4 (
      .clk_i, .a_i(a2), .d_i(a10), .b_i(b16_b4), .c_i(48'(a2b4) + 48'(a10b16)), .p_o(a2b16_a10b4));
  logic [41:0] a4b13_a8b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b13_a8b7 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b13_b7), .c_i(48'(a4b7) + 48'(a8b13)), .p_o(a4b13_a8b7));
  logic [41:0] a1b18_a13b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b18_a13b0 (
      .clk_i, .a_i(a1), .d_i(a13), .b_i(b18_b0), .c_i(48'(a1b0) + 48'(a13b18)), .p_o(a1b18_a13b0));
  logic [41:0] a3b15_a11b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b15_a11b3 (
      .clk_i, .a_i(a3), .d_i(a11), .b_i(b15_b3), .c_i(48'(a3b3) + 48'(a11b15)), .p_o(a3b15_a11b3));
  logic [41:0] a5b12_a9b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b12_a9b6 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b12_b6), .c_i(48'(a5b6) + 48'(a9b12)), .p_o(a5b12_a9b6));
  logic [38:0] a0b20_a12b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a0b20_a12b2 (
      .clk_i, .a_i(a0), .d_i(a12), .b_i(b20_b2), .c_i(48'(a0b2) + 48'(a12b20)), .p_o(a0b20_a12b2));
  logic [38:0] a2b17_a10b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a2b17_a10b5 (
      .clk_i, .a_i(a2), .d_i(a10), .b_i(b17_b5), .c_i(48'(a2b5) + 48'(a10b17)), .p_o(a2b17_a10b5));
  logic [38:0] a4b14_a8b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a4b14_a8b8 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b14_b8), .c_i(48'(a4b8) + 48'(a8b14)), .p_o(a4b14_a8b8));
  logic [41:0] a1b19_a13b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b19_a13b1 (
      .clk_i, .a_i(a1), .d_i(a13), .b_i(b19_b1), .c_i(48'(a1b1) + 48'(a13b19)), .p_o(a1b19_a13b1));
  logic [41:0] a3b16_a11b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b16_a11b4 (
      .clk_i, .a_i(a3), .d_i(a11), .b_i(b16_b4), .c_i(48'(a3b4) + 48'(a11b16)), .p_o(a3b16_a11b4));
  logic [41:0] a5b13_a9b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b13_a9b7 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b13_b7), .c_i(48'(a5b7) + 48'(a9b13)), .p_o(a5b13_a9b7));
  logic [41:0] a0b21_a14b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b21_a14b0 (
      .clk_i, .a_i(a0), .d_i(a14), .b_i(b21_b0), .c_i(48'(a0b0) + 48'(a14b21)), .p_o(a0b21_a14b0));
  logic [41:0] a2b18_a12b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b18_a12b3 (
      .clk_i, .a_i(a2), .d_i(a12), .b_i(b18_b3), .c_i(48'(a2b3) + 48'(a12b18)), .p_o(a2b18_a12b3));
  logic [41:0] a4b15_a10b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b15_a10b6 (
      .clk_i, .a_i(a4), .d_i(a10), .b_i(b15_b6), .c_i(48'(a4b6) + 48'(a10b15)), .p_o(a4b15_a10b6));
  logic [41:0] a6b12_a8b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b12_a8b9 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b12_b9), .c_i(48'(a6b9) + 48'(a8b12)), .p_o(a6b12_a8b9));
  logic [38:0] a1b20_a13b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a1b20_a13b2 (
      .clk_i, .a_i(a1), .d_i(a13), .b_i(b20_b2), .c_i(48'(a1b2) + 48'(a13b20)), .p_o(a1b20_a13b2));
  logic [38:0] a3b17_a11b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a3b17_a11b5 (
      .clk_i, .a_i(a3), .d_i(a11), .b_i(b17_b5), .c_i(48'(a3b5) + 48'(a11b17)), .p_o(a3b17_a11b5));
  logic [38:0] a5b14_a9b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a5b14_a9b8 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b14_b8), .c_i(48'(a5b8) + 48'(a9b14)), .p_o(a5b14_a9b8));
  logic [41:0] a0b22_a14b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b22_a14b1 (
      .clk_i, .a_i(a0), .d_i(a14), .b_i(b22_b1), .c_i(48'(a0b1) + 48'(a14b22)), .p_o(a0b22_a14b1));
  logic [41:0] a2b19_a12b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b19_a12b4 (
      .clk_i, .a_i(a2), .d_i(a12), .b_i(b19_b4), .c_i(48'(a2b4) + 48'(a12b19)), .p_o(a2b19_a12b4));
  logic [41:0] a4b16_a10b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b16_a10b7 (
      .clk_i, .a_i(a4), .d_i(a10), .b_i(b16_b7), .c_i(48'(a4b7) + 48'(a10b16)), .p_o(a4b16_a10b7));
  logic [41:0] a6b13_a8b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b13_a8b10 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b13_b10), .c_i(48'(a6b10) + 48'(a8b13)), .p_o(a6b13_a8b10));
  logic [41:0] a1b21_a15b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b21_a15b0 (
      .clk_i, .a_i(a1), .d_i(a15), .b_i(b21_b0), .c_i(48'(a1b0) + 48'(a15b21)), .p_o(a1b21_a15b0));
  logic [41:0] a3b18_a13b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b18_a13b3 (
      .clk_i, .a_i(a3), .d_i(a13), .b_i(b18_b3), .c_i(48'(a3b3) + 48'(a13b18)), .p_o(a3b18_a13b3));
  logic [41:0] a5b15_a11b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b15_a11b6 (
      .clk_i, .a_i(a5), .d_i(a11), .b_i(b15_b6), .c_i(48'(a5b6) + 48'(a11b15)), .p_o(a5b15_a11b6));
  logic [41:0] a7b12_a9b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b12_a9b9 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b12_b9), .c_i(48'(a7b9) + 48'(a9b12)), .p_o(a7b12_a9b9));
  logic [38:0] a0b23_a14b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a0b23_a14b2 (
      .clk_i, .a_i(a0), .d_i(a14), .b_i(b23_b2), .c_i(48'(a0b2) + 48'(a14b23)), .p_o(a0b23_a14b2));
  logic [38:0] a2b20_a12b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a2b20_a12b5 (
      .clk_i, .a_i(a2), .d_i(a12), .b_i(b20_b5), .c_i(48'(a2b5) + 48'(a12b20)), .p_o(a2b20_a12b5));
  logic [38:0] a4b17_a10b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a4b17_a10b8 (
      .clk_i, .a_i(a4), .d_i(a10), .b_i(b17_b8), .c_i(48'(a4b8) + 48'(a10b17)), .p_o(a4b17_a10b8));
  logic [38:0] a6b14_a8b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a6b14_a8b11 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b14_b11), .c_i(48'(a6b11) + 48'(a8b14)), .p_o(a6b14_a8b11));
  logic [41:0] a1b22_a15b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b22_a15b1 (
      .clk_i, .a_i(a1), .d_i(a15), .b_i(b22_b1), .c_i(48'(a1b1) + 48'(a15b22)), .p_o(a1b22_a15b1));
  logic [41:0] a3b19_a13b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b19_a13b4 (
      .clk_i, .a_i(a3), .d_i(a13), .b_i(b19_b4), .c_i(48'(a3b4) + 48'(a13b19)), .p_o(a3b19_a13b4));
  logic [41:0] a5b16_a11b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b16_a11b7 (
      .clk_i, .a_i(a5), .d_i(a11), .b_i(b16_b7), .c_i(48'(a5b7) + 48'(a11b16)), .p_o(a5b16_a11b7));
  logic [41:0] a7b13_a9b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b13_a9b10 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b13_b10), .c_i(48'(a7b10) + 48'(a9b13)), .p_o(a7b13_a9b10));
  logic [41:0] a2b21_a14b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b21_a14b3 (
      .clk_i, .a_i(a2), .d_i(a14), .b_i(b21_b3), .c_i(48'(a2b3) + 48'(a14b21)), .p_o(a2b21_a14b3));
  logic [41:0] a4b18_a12b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b18_a12b6 (
      .clk_i, .a_i(a4), .d_i(a12), .b_i(b18_b6), .c_i(48'(a4b6) + 48'(a12b18)), .p_o(a4b18_a12b6));
  logic [41:0] a6b15_a10b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b15_a10b9 (
      .clk_i, .a_i(a6), .d_i(a10), .b_i(b15_b9), .c_i(48'(a6b9) + 48'(a10b15)), .p_o(a6b15_a10b9));
  logic [38:0] a1b23_a15b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a1b23_a15b2 (
      .clk_i, .a_i(a1), .d_i(a15), .b_i(b23_b2), .c_i(48'(a1b2) + 48'(a15b23)), .p_o(a1b23_a15b2));
  logic [38:0] a3b20_a13b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a3b20_a13b5 (
      .clk_i, .a_i(a3), .d_i(a13), .b_i(b20_b5), .c_i(48'(a3b5) + 48'(a13b20)), .p_o(a3b20_a13b5));
  logic [38:0] a5b17_a11b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a5b17_a11b8 (
      .clk_i, .a_i(a5), .d_i(a11), .b_i(b17_b8), .c_i(48'(a5b8) + 48'(a11b17)), .p_o(a5b17_a11b8));
  logic [38:0] a7b14_a9b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a7b14_a9b11 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b14_b11), .c_i(48'(a7b11) + 48'(a9b14)), .p_o(a7b14_a9b11));
  logic [41:0] a2b22_a14b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b22_a14b4 (
      .clk_i, .a_i(a2), .d_i(a14), .b_i(b22_b4), .c_i(48'(a2b4) + 48'(a14b22)), .p_o(a2b22_a14b4));
  logic [41:0] a4b19_a12b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b19_a12b7 (
      .clk_i, .a_i(a4), .d_i(a12), .b_i(b19_b7), .c_i(48'(a4b7) + 48'(a12b19)), .p_o(a4b19_a12b7));
  logic [41:0] a6b16_a10b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b16_a10b10 (
      .clk_i, .a_i(a6), .d_i(a10), .b_i(b16_b10), .c_i(48'(a6b10) + 48'(a10b16)), .p_o(a6b16_a10b10));
  logic [41:0] a3b21_a15b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b21_a15b3 (
      .clk_i, .a_i(a3), .d_i(a15), .b_i(b21_b3), .c_i(48'(a3b3) + 48'(a15b21)), .p_o(a3b21_a15b3));
  logic [41:0] a5b18_a13b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b18_a13b6 (
      .clk_i, .a_i(a5), .d_i(a13), .b_i(b18_b6), .c_i(48'(a5b6) + 48'(a13b18)), .p_o(a5b18_a13b6));
  logic [41:0] a7b15_a11b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b15_a11b9 (
      .clk_i, .a_i(a7), .d_i(a11), .b_i(b15_b9), .c_i(48'(a7b9) + 48'(a11b15)), .p_o(a7b15_a11b9));
  logic [38:0] a2b23_a14b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a2b23_a14b5 (
      .clk_i, .a_i(a2), .d_i(a14), .b_i(b23_b5), .c_i(48'(a2b5) + 48'(a14b23)), .p_o(a2b23_a14b5));
  logic [38:0] a4b20_a12b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a4b20_a12b8 (
      .clk_i, .a_i(a4), .d_i(a12), .b_i(b20_b8), .c_i(48'(a4b8) + 48'(a12b20)), .p_o(a4b20_a12b8));
  logic [38:0] a6b17_a10b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a6b17_a10b11 (
      .clk_i, .a_i(a6), .d_i(a10), .b_i(b17_b11), .c_i(48'(a6b11) + 48'(a10b17)), .p_o(a6b17_a10b11));
  logic [41:0] a3b22_a15b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b22_a15b4 (
      .clk_i, .a_i(a3), .d_i(a15), .b_i(b22_b4), .c_i(48'(a3b4) + 48'(a15b22)), .p_o(a3b22_a15b4));
  logic [41:0] a5b19_a13b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b19_a13b7 (
      .clk_i, .a_i(a5), .d_i(a13), .b_i(b19_b7), .c_i(48'(a5b7) + 48'(a13b19)), .p_o(a5b19_a13b7));
  logic [41:0] a7b16_a11b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b16_a11b10 (
      .clk_i, .a_i(a7), .d_i(a11), .b_i(b16_b10), .c_i(48'(a7b10) + 48'(a11b16)), .p_o(a7b16_a11b10));
  logic [41:0] a4b21_a14b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b21_a14b6 (
      .clk_i, .a_i(a4), .d_i(a14), .b_i(b21_b6), .c_i(48'(a4b6) + 48'(a14b21)), .p_o(a4b21_a14b6));
  logic [41:0] a6b18_a12b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b18_a12b9 (
      .clk_i, .a_i(a6), .d_i(a12), .b_i(b18_b9), .c_i(48'(a6b9) + 48'(a12b18)), .p_o(a6b18_a12b9));
  logic [41:0] a8b15_a10b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a8b15_a10b12 (
      .clk_i, .a_i(a8), .d_i(a10), .b_i(b15_b12), .c_i(48'(a8b12) + 48'(a10b15)), .p_o(a8b15_a10b12));
  logic [38:0] a3b23_a15b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a3b23_a15b5 (
      .clk_i, .a_i(a3), .d_i(a15), .b_i(b23_b5), .c_i(48'(a3b5) + 48'(a15b23)), .p_o(a3b23_a15b5));
  logic [38:0] a5b20_a13b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a5b20_a13b8 (
      .clk_i, .a_i(a5), .d_i(a13), .b_i(b20_b8), .c_i(48'(a5b8) + 48'(a13b20)), .p_o(a5b20_a13b8));
  logic [38:0] a7b17_a11b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a7b17_a11b11 (
      .clk_i, .a_i(a7), .d_i(a11), .b_i(b17_b11), .c_i(48'(a7b11) + 48'(a11b17)), .p_o(a7b17_a11b11));
  logic [41:0] a4b22_a14b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b22_a14b7 (
      .clk_i, .a_i(a4), .d_i(a14), .b_i(b22_b7), .c_i(48'(a4b7) + 48'(a14b22)), .p_o(a4b22_a14b7));
  logic [41:0] a6b19_a12b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b19_a12b10 (
      .clk_i, .a_i(a6), .d_i(a12), .b_i(b19_b10), .c_i(48'(a6b10) + 48'(a12b19)), .p_o(a6b19_a12b10));
  logic [41:0] a8b16_a10b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a8b16_a10b13 (
      .clk_i, .a_i(a8), .d_i(a10), .b_i(b16_b13), .c_i(48'(a8b13) + 48'(a10b16)), .p_o(a8b16_a10b13));
  logic [41:0] a5b21_a15b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b21_a15b6 (
      .clk_i, .a_i(a5), .d_i(a15), .b_i(b21_b6), .c_i(48'(a5b6) + 48'(a15b21)), .p_o(a5b21_a15b6));
  logic [41:0] a7b18_a13b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b18_a13b9 (
      .clk_i, .a_i(a7), .d_i(a13), .b_i(b18_b9), .c_i(48'(a7b9) + 48'(a13b18)), .p_o(a7b18_a13b9));
  logic [41:0] a9b15_a11b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a9b15_a11b12 (
      .clk_i, .a_i(a9), .d_i(a11), .b_i(b15_b12), .c_i(48'(a9b12) + 48'(a11b15)), .p_o(a9b15_a11b12));
  logic [38:0] a4b23_a14b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a4b23_a14b8 (
      .clk_i, .a_i(a4), .d_i(a14), .b_i(b23_b8), .c_i(48'(a4b8) + 48'(a14b23)), .p_o(a4b23_a14b8));
  logic [38:0] a6b20_a12b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a6b20_a12b11 (
      .clk_i, .a_i(a6), .d_i(a12), .b_i(b20_b11), .c_i(48'(a6b11) + 48'(a12b20)), .p_o(a6b20_a12b11));
  logic [38:0] a8b17_a10b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a8b17_a10b14 (
      .clk_i, .a_i(a8), .d_i(a10), .b_i(b17_b14), .c_i(48'(a8b14) + 48'(a10b17)), .p_o(a8b17_a10b14));
  logic [41:0] a5b22_a15b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b22_a15b7 (
      .clk_i, .a_i(a5), .d_i(a15), .b_i(b22_b7), .c_i(48'(a5b7) + 48'(a15b22)), .p_o(a5b22_a15b7));
  logic [41:0] a7b19_a13b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b19_a13b10 (
      .clk_i, .a_i(a7), .d_i(a13), .b_i(b19_b10), .c_i(48'(a7b10) + 48'(a13b19)), .p_o(a7b19_a13b10));
  logic [41:0] a9b16_a11b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a9b16_a11b13 (
      .clk_i, .a_i(a9), .d_i(a11), .b_i(b16_b13), .c_i(48'(a9b13) + 48'(a11b16)), .p_o(a9b16_a11b13));
  logic [41:0] a6b21_a14b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b21_a14b9 (
      .clk_i, .a_i(a6), .d_i(a14), .b_i(b21_b9), .c_i(48'(a6b9) + 48'(a14b21)), .p_o(a6b21_a14b9));
  logic [41:0] a8b18_a12b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a8b18_a12b12 (
      .clk_i, .a_i(a8), .d_i(a12), .b_i(b18_b12), .c_i(48'(a8b12) + 48'(a12b18)), .p_o(a8b18_a12b12));
  logic [38:0] a5b23_a15b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a5b23_a15b8 (
      .clk_i, .a_i(a5), .d_i(a15), .b_i(b23_b8), .c_i(48'(a5b8) + 48'(a15b23)), .p_o(a5b23_a15b8));
  logic [38:0] a7b20_a13b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a7b20_a13b11 (
      .clk_i, .a_i(a7), .d_i(a13), .b_i(b20_b11), .c_i(48'(a7b11) + 48'(a13b20)), .p_o(a7b20_a13b11));
  logic [38:0] a9b17_a11b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a9b17_a11b14 (
      .clk_i, .a_i(a9), .d_i(a11), .b_i(b17_b14), .c_i(48'(a9b14) + 48'(a11b17)), .p_o(a9b17_a11b14));
  logic [41:0] a6b22_a14b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b22_a14b10 (
      .clk_i, .a_i(a6), .d_i(a14), .b_i(b22_b10), .c_i(48'(a6b10) + 48'(a14b22)), .p_o(a6b22_a14b10));
  logic [41:0] a8b19_a12b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a8b19_a12b13 (
      .clk_i, .a_i(a8), .d_i(a12), .b_i(b19_b13), .c_i(48'(a8b13) + 48'(a12b19)), .p_o(a8b19_a12b13));
  logic [41:0] a7b21_a15b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b21_a15b9 (
      .clk_i, .a_i(a7), .d_i(a15), .b_i(b21_b9), .c_i(48'(a7b9) + 48'(a15b21)), .p_o(a7b21_a15b9));
  logic [41:0] a9b18_a13b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a9b18_a13b12 (
      .clk_i, .a_i(a9), .d_i(a13), .b_i(b18_b12), .c_i(48'(a9b12) + 48'(a13b18)), .p_o(a9b18_a13b12));
  logic [38:0] a6b23_a14b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a6b23_a14b11 (
      .clk_i, .a_i(a6), .d_i(a14), .b_i(b23_b11), .c_i(48'(a6b11) + 48'(a14b23)), .p_o(a6b23_a14b11));
  logic [38:0] a8b20_a12b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a8b20_a12b14 (
      .clk_i, .a_i(a8), .d_i(a12), .b_i(b20_b14), .c_i(48'(a8b14) + 48'(a12b20)), .p_o(a8b20_a12b14));
  logic [41:0] a7b22_a15b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b22_a15b10 (
      .clk_i, .a_i(a7), .d_i(a15), .b_i(b22_b10), .c_i(48'(a7b10) + 48'(a15b22)), .p_o(a7b22_a15b10));
  logic [41:0] a9b19_a13b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a9b19_a13b13 (
      .clk_i, .a_i(a9), .d_i(a13), .b_i(b19_b13), .c_i(48'(a9b13) + 48'(a13b19)), .p_o(a9b19_a13b13));
  logic [41:0] a8b21_a14b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a8b21_a14b12 (
      .clk_i, .a_i(a8), .d_i(a14), .b_i(b21_b12), .c_i(48'(a8b12) + 48'(a14b21)), .p_o(a8b21_a14b12));
  logic [41:0] a10b18_a12b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a10b18_a12b15 (
      .clk_i, .a_i(a10), .d_i(a12), .b_i(b18_b15), .c_i(48'(a10b15) + 48'(a12b18)), .p_o(a10b18_a12b15));
  logic [38:0] a7b23_a15b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a7b23_a15b11 (
      .clk_i, .a_i(a7), .d_i(a15), .b_i(b23_b11), .c_i(48'(a7b11) + 48'(a15b23)), .p_o(a7b23_a15b11));
  logic [38:0] a9b20_a13b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a9b20_a13b14 (
      .clk_i, .a_i(a9), .d_i(a13), .b_i(b20_b14), .c_i(48'(a9b14) + 48'(a13b20)), .p_o(a9b20_a13b14));
  logic [41:0] a8b22_a14b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a8b22_a14b13 (
      .clk_i, .a_i(a8), .d_i(a14), .b_i(b22_b13), .c_i(48'(a8b13) + 48'(a14b22)), .p_o(a8b22_a14b13));
  logic [41:0] a10b19_a12b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a10b19_a12b16 (
      .clk_i, .a_i(a10), .d_i(a12), .b_i(b19_b16), .c_i(48'(a10b16) + 48'(a12b19)), .p_o(a10b19_a12b16));
  logic [41:0] a9b21_a15b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a9b21_a15b12 (
      .clk_i, .a_i(a9), .d_i(a15), .b_i(b21_b12), .c_i(48'(a9b12) + 48'(a15b21)), .p_o(a9b21_a15b12));
  logic [41:0] a11b18_a13b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a11b18_a13b15 (
      .clk_i, .a_i(a11), .d_i(a13), .b_i(b18_b15), .c_i(48'(a11b15) + 48'(a13b18)), .p_o(a11b18_a13b15));
  logic [38:0] a8b23_a14b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a8b23_a14b14 (
      .clk_i, .a_i(a8), .d_i(a14), .b_i(b23_b14), .c_i(48'(a8b14) + 48'(a14b23)), .p_o(a8b23_a14b14));
  logic [38:0] a10b20_a12b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a10b20_a12b17 (
      .clk_i, .a_i(a10), .d_i(a12), .b_i(b20_b17), .c_i(48'(a10b17) + 48'(a12b20)), .p_o(a10b20_a12b17));
  logic [41:0] a9b22_a15b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a9b22_a15b13 (
      .clk_i, .a_i(a9), .d_i(a15), .b_i(b22_b13), .c_i(48'(a9b13) + 48'(a15b22)), .p_o(a9b22_a15b13));
  logic [41:0] a11b19_a13b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a11b19_a13b16 (
      .clk_i, .a_i(a11), .d_i(a13), .b_i(b19_b16), .c_i(48'(a11b16) + 48'(a13b19)), .p_o(a11b19_a13b16));
  logic [41:0] a10b21_a14b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a10b21_a14b15 (
      .clk_i, .a_i(a10), .d_i(a14), .b_i(b21_b15), .c_i(48'(a10b15) + 48'(a14b21)), .p_o(a10b21_a14b15));
  logic [38:0] a9b23_a15b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a9b23_a15b14 (
      .clk_i, .a_i(a9), .d_i(a15), .b_i(b23_b14), .c_i(48'(a9b14) + 48'(a15b23)), .p_o(a9b23_a15b14));
  logic [38:0] a11b20_a13b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a11b20_a13b17 (
      .clk_i, .a_i(a11), .d_i(a13), .b_i(b20_b17), .c_i(48'(a11b17) + 48'(a13b20)), .p_o(a11b20_a13b17));
  logic [41:0] a10b22_a14b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a10b22_a14b16 (
      .clk_i, .a_i(a10), .d_i(a14), .b_i(b22_b16), .c_i(48'(a10b16) + 48'(a14b22)), .p_o(a10b22_a14b16));
  logic [41:0] a11b21_a15b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a11b21_a15b15 (
      .clk_i, .a_i(a11), .d_i(a15), .b_i(b21_b15), .c_i(48'(a11b15) + 48'(a15b21)), .p_o(a11b21_a15b15));
  logic [38:0] a10b23_a14b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a10b23_a14b17 (
      .clk_i, .a_i(a10), .d_i(a14), .b_i(b23_b17), .c_i(48'(a10b17) + 48'(a14b23)), .p_o(a10b23_a14b17));
  logic [41:0] a11b22_a15b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a11b22_a15b16 (
      .clk_i, .a_i(a11), .d_i(a15), .b_i(b22_b16), .c_i(48'(a11b16) + 48'(a15b22)), .p_o(a11b22_a15b16));
  logic [41:0] a12b21_a14b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a12b21_a14b18 (
      .clk_i, .a_i(a12), .d_i(a14), .b_i(b21_b18), .c_i(48'(a12b18) + 48'(a14b21)), .p_o(a12b21_a14b18));
  logic [38:0] a11b23_a15b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a11b23_a15b17 (
      .clk_i, .a_i(a11), .d_i(a15), .b_i(b23_b17), .c_i(48'(a11b17) + 48'(a15b23)), .p_o(a11b23_a15b17));
  logic [41:0] a12b22_a14b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a12b22_a14b19 (
      .clk_i, .a_i(a12), .d_i(a14), .b_i(b22_b19), .c_i(48'(a12b19) + 48'(a14b22)), .p_o(a12b22_a14b19));
  logic [41:0] a13b21_a15b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a13b21_a15b18 (
      .clk_i, .a_i(a13), .d_i(a15), .b_i(b21_b18), .c_i(48'(a13b18) + 48'(a15b21)), .p_o(a13b21_a15b18));
  logic [38:0] a12b23_a14b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a12b23_a14b20 (
      .clk_i, .a_i(a12), .d_i(a14), .b_i(b23_b20), .c_i(48'(a12b20) + 48'(a14b23)), .p_o(a12b23_a14b20));
  logic [41:0] a13b22_a15b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a13b22_a15b19 (
      .clk_i, .a_i(a13), .d_i(a15), .b_i(b22_b19), .c_i(48'(a13b19) + 48'(a15b22)), .p_o(a13b22_a15b19));
  logic [38:0] a13b23_a15b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a13b23_a15b20 (
      .clk_i, .a_i(a13), .d_i(a15), .b_i(b23_b20), .c_i(48'(a13b20) + 48'(a15b23)), .p_o(a13b23_a15b20));

  // Then every term takes its place in one of 24 rows, and those are compressed to two.
  // A row's bit numbers are those of the product's columns that it covers.
  wire [767:0] row0 =
      {a15b23_q, a14b22_q, 6'd0, a12b22_a14b19, a13b18_q, 6'd0, a9b21_a15b12, a10b17_q, 9'd0, a4b23_a14b8, a9b13_q,
       a8b12_q, a7b11_q, a6b10_q, 6'd0, a0b16_a10b1, a5b6_q, 6'd0, a1b9_a7b0, a2b5_q, 9'd0, a0b5_a2b2, a1b1_q,
       a0b0_q};
  wire [736:17] row1 =
      {a15b21_q, 6'd0, a13b21_a15b18, a12b20_q, 9'd0, a8b23_a14b14, a11b16_q, a10b15_q, a9b14_q, a8b13_q, 6'd0,
       a0b22_a14b1, a7b9_q, 6'd0, a1b15_a11b0, a4b8_q, 9'd0, a0b11_a6b2, a3b4_q, a2b3_q, a1b2_q, a0b1_q};
  wire [743:24] row2 =
      {a14b23_q, 9'd0, a12b23_a14b20, a13b19_q, a12b18_q, a11b17_q, a10b16_q, 6'd0, a4b22_a14b7, a9b12_q, 6'd0,
       a1b21_a15b0, a6b11_q, 9'd0, a0b17_a10b2, a5b7_q, a4b6_q, a3b5_q, a2b4_q, 6'd0, a0b4_a2b1, a1b0_q};
  wire [753:34] row3 =
      {a15b22_q, a14b21_q, a13b20_q, a12b19_q, 6'd0, a8b22_a14b13, a11b15_q, 6'd0, a5b21_a15b6, a8b14_q, 9'd0,
       a0b23_a14b2, a7b10_q, a6b9_q, a5b8_q, a4b7_q, 6'd0, a0b10_a6b1, a3b3_q, 6'd0, a1b3_a3b0, a0b2_q};
  wire [720:48] row4 =
      {a13b23_a15b20, 16'd0, a12b21_a14b18, 6'd0, a10b21_a14b15, 6'd0, a8b21_a14b12, 6'd0, a6b21_a14b9, 6'd0,
       a4b21_a14b6, 6'd0, a2b21_a14b3, 6'd0, a0b21_a14b0, 6'd0, a0b18_a12b0, 6'd0, a0b15_a10b0, 6'd0, a0b12_a8b0,
       6'd0, a0b9_a6b0, 6'd0, a0b6_a4b0, 6'd0, a0b3_a2b0};
  wire [706:89] row5 =
      {a13b22_a15b19, 6'd0, a11b22_a15b16, 6'd0, a9b22_a15b13, 6'd0, a7b22_a15b10, 6'd0, a5b22_a15b7, 6'd0,
       a3b22_a15b4, 6'd0, a1b22_a15b1, 6'd0, a1b19_a13b1, 6'd0, a1b16_a11b1, 6'd0, a1b13_a9b1, 6'd0, a1b10_a7b1,
       6'd0, a1b7_a5b1, 6'd0, a1b4_a3b1};
  wire [672:106] row6 =
      {a11b23_a15b17, 9'd0, a9b23_a15b14, 9'd0, a7b23_a15b11, 9'd0, a5b23_a15b8, 9'd0, a3b23_a15b5, 9'd0,
       a1b23_a15b2, 9'd0, a1b20_a13b2, 9'd0, a1b17_a11b2, 9'd0, a1b14_a9b2, 9'd0, a1b11_a7b2, 9'd0, a1b8_a5b2, 9'd0,
       a1b5_a3b2};
  wire [634:113] row7 =
      {a10b22_a14b16, 6'd0, a10b19_a12b16, 6'd0, a6b22_a14b10, 6'd0, a6b19_a12b10, 6'd0, a2b22_a14b4, 6'd0,
       a2b19_a12b4, 6'd0, a0b19_a12b1, 6'd0, a2b13_a8b4, 6'd0, a0b13_a8b1, 6'd0, a2b7_a4b4, 6'd0, a0b7_a4b1};
  wire [641:120] row8 =
      {a11b21_a15b15, 6'd0, a11b18_a13b15, 6'd0, a7b21_a15b9, 6'd0, a7b18_a13b9, 6'd0, a3b21_a15b3, 6'd0,
       a3b18_a13b3, 6'd0, a1b18_a13b0, 6'd0, a3b12_a9b3, 6'd0, a1b12_a9b0, 6'd0, a3b6_a5b3, 6'd0, a1b6_a5b0};
  wire [648:130] row9 =
      {a10b23_a14b17, 9'd0, a10b20_a12b17, 9'd0, a6b23_a14b11, 9'd0, a6b20_a12b11, 9'd0, a2b23_a14b5, 9'd0,
       a2b20_a12b5, 9'd0, a0b20_a12b2, 9'd0, a2b14_a8b5, 9'd0, a0b14_a8b2, 9'd0, a2b8_a4b5, 9'd0, a0b8_a4b2};
  wire [624:144] row10 =
      {a11b20_a13b17, 16'd0, a10b18_a12b15, 6'd0, a8b18_a12b12, 6'd0, a6b18_a12b9, 6'd0, a4b18_a12b6, 6'd0,
       a2b18_a12b3, 6'd0, a2b15_a10b3, 6'd0, a2b12_a8b3, 6'd0, a2b9_a6b3, 6'd0, a2b6_a4b3};
  wire [610:185] row11 =
      {a11b19_a13b16, 6'd0, a9b19_a13b13, 6'd0, a7b19_a13b10, 6'd0, a5b19_a13b7, 6'd0, a3b19_a13b4, 6'd0,
       a3b16_a11b4, 6'd0, a3b13_a9b4, 6'd0, a3b10_a7b4, 6'd0, a3b7_a5b4};
  wire [576:202] row12 =
      {a9b20_a13b14, 9'd0, a7b20_a13b11, 9'd0, a5b20_a13b8, 9'd0, a3b20_a13b5, 9'd0, a3b17_a11b5, 9'd0, a3b14_a9b5,
       9'd0, a3b11_a7b5, 9'd0, a3b8_a5b5};
  wire [538:209] row13 =
      {a8b19_a12b13, 6'd0, a8b16_a10b13, 6'd0, a4b19_a12b7, 6'd0, a4b16_a10b7, 6'd0, a2b16_a10b4, 6'd0, a4b10_a6b7,
       6'd0, a2b10_a6b4};
  wire [545:216] row14 =
      {a9b18_a13b12, 6'd0, a9b15_a11b12, 6'd0, a5b18_a13b6, 6'd0, a5b15_a11b6, 6'd0, a3b15_a11b3, 6'd0, a5b9_a7b6,
       6'd0, a3b9_a7b3};
  wire [552:226] row15 =
      {a8b20_a12b14, 9'd0, a8b17_a10b14, 9'd0, a4b20_a12b8, 9'd0, a4b17_a10b8, 9'd0, a2b17_a10b5, 9'd0, a4b11_a6b8,
       9'd0, a2b11_a6b5};
  wire [528:240] row16 =
      {a9b17_a11b14, 16'd0, a8b15_a10b12, 6'd0, a6b15_a10b9, 6'd0, a4b15_a10b6, 6'd0, a4b12_a8b6, 6'd0, a4b9_a6b6};
  wire [514:281] row17 =
      {a9b16_a11b13, 6'd0, a7b16_a11b10, 6'd0, a5b16_a11b7, 6'd0, a5b13_a9b7, 6'd0, a5b10_a7b7};
  wire [480:298] row18 =
      {a7b17_a11b11, 9'd0, a5b17_a11b8, 9'd0, a5b14_a9b8, 9'd0, a5b11_a7b8};
  wire [442:305] row19 =
      {a6b16_a10b10, 6'd0, a6b13_a8b10, 6'd0, a4b13_a8b7};
  wire [449:312] row20 =
      {a7b15_a11b9, 6'd0, a7b12_a9b9, 6'd0, a5b12_a9b6};
  wire [456:322] row21 =
      {a6b17_a10b11, 9'd0, a6b14_a8b11, 9'd0, a4b14_a8b8};
  wire [432:336] row22 =
      {a7b14_a9b11, 16'd0, a6b12_a8b9};
  wire [418:377] row23 =
      a7b13_a9b10;

  logic [482:298] row24, row25, row26;
  karat_compress6 #(.Width(185)) u_compress0 (
      .a_i({64'd0, row23, 79'd0}),
      .b_i({50'd0, row22, 38'd0}),
      .c_i({26'd0, row21, 24'd0}),
      .d_i({40'd0, row19, 7'd0}),
      .e_i({33'd0, row20, 14'd0}),
      .f_i({2'd0, row18}),
      .ones_o(row24), .twos_o(row25), .fours_o(row26));

  logic [578:202] row27, row28, row29;
  karat_compress6 #(.Width(377)) u_compress1 (
      .a_i({64'd0, row17, 79'd0}),
      .b_i({50'd0, row16, 38'd0}),
      .c_i({26'd0, row15, 24'd0}),
      .d_i({40'd0, row13, 7'd0}),
      .e_i({33'd0, row14, 14'd0}),
      .f_i({2'd0, row12}),
      .ones_o(row27), .twos_o(row28), .fours_o(row29));

  logic [674:106] row30, row31, row32;
  karat_compress6 #(.Width(569)) u_compress2 (
      .a_i({64'd0, row11, 79'd0}),
      .b_i({50'd0, row10, 38'd0}),
      .c_i({26'd0, row9, 24'd0}),
      .d_i({40'd0, row7, 7'd0}),
      .e_i({33'd0, row8, 14'd0}),
      .f_i({2'd0, row6}),
      .ones_o(row30), .twos_o(row31), .fours_o(row32));

  logic [767:0] row33, row34, row35;
  karat_compress6 #(.Width(768)) u_compress3 (
      .a_i({61'd0, row5, 89'd0}),
      .b_i({47'd0, row4, 48'd0}),
      .c_i({31'd0, row1, 17'd0}),
      .d_i({24'd0, row2, 24'd0}),
      .e_i({14'd0, row3, 34'd0}),
      .f_i(row0),
      .ones_o(row33), .twos_o(row34), .fours_o(row35));

  logic [580:202] row36, row37, row38;
  karat_compress6 #(.Width(379)) u_compress4 (
      .a_i({98'd0, row24, 96'd0}),
      .b_i({98'd0, row25, 96'd0}),
      .c_i({98'd0, row26, 96'd0}),
      .d_i({2'd0, row27}),
      .e_i({2'd0, row28}),
      .f_i({2'd0, row29}),
      .ones_o(row36), .twos_o(row37), .fours_o(row38));

  logic [767:0] row39, row40, row41;
  karat_compress6 #(.Width(768)) u_compress5 (
      .a_i({93'd0, row30, 106'd0}),
      .b_i({93'd0, row31, 106'd0}),
      .c_i({93'd0, row32, 106'd0}),
      .d_i(row33),
      .e_i(row34),
      .f_i(row35),
      .ones_o(row39), .twos_o(row40), .fours_o(row41));

  logic [767:0] row42, row43, row44;
  karat_compress6 #(.Width(768)) u_compress6 (
      .a_i({187'd0, row36, 202'd0}),
      .b_i({187'd0, row37, 202'd0}),
      .c_i({187'd0, row38, 202'd0}),
      .d_i(row39),
      .e_i(row40),
      .f_i(row41),
      .ones_o(row42), .twos_o(row43), .fours_o(row44));

  logic [767:0] row45, row46;
  karat_compress3 #(.Width(768)) u_compress7 (
      .a_i(row42),
      .b_i(row43),
      .c_i(row44),
      .ones_o(row45), .twos_o(row46));

  assign sum_o = row45;
  assign carry_o = row46;
endmodule
