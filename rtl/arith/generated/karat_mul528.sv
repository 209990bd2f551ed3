// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// An asymmetric Karatsuba multiplier on 396 DSPs: 66 plain products and 330 pairs.
//
// Takes operands every cycle. 2 cycles later, the rows add up to a_i * b_i + Excess, without wrapping.
// Excess is a constant of karat_mul528_pkg that keeps them unsigned. They are not registered.
//
// a_i lies in [0, 2^528) and b_i in [0, 2^528).
module karat_mul528 (
    input  logic clk_i,
    input  logic [karat_mul528_pkg::ABits-1:0] a_i,
    input  logic [karat_mul528_pkg::BBits-1:0] b_i,
    output logic [karat_mul528_pkg::RowBits-1:0] sum_o,
    output logic [karat_mul528_pkg::RowBits-1:0] carry_o
);
  wire [527:0] a = a_i;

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
  wire [24:0] a16 = 25'(a[384+:24]);
  wire [24:0] a17 = 25'(a[408+:24]);
  wire [24:0] a18 = 25'(a[432+:24]);
  wire [24:0] a19 = 25'(a[456+:24]);
  wire [24:0] a20 = 25'(a[480+:24]);
  wire [24:0] a21 = 25'(a[504+:24]);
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
  wire [17:0] b24 = 18'(b_i[384+:17]);
  wire [17:0] b25 = 18'(b_i[401+:17]);
  wire [17:0] b26 = 18'(b_i[418+:14]);
  wire [17:0] b27 = 18'(b_i[432+:17]);
  wire [17:0] b28 = 18'(b_i[449+:17]);
  wire [17:0] b29 = 18'(b_i[466+:14]);
  wire [17:0] b30 = 18'(b_i[480+:17]);
  wire [17:0] b31 = 18'(b_i[497+:17]);
  wire [17:0] b32 = 18'(b_i[514+:14]);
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
  wire [17:0] b24_b0 = b24 - b0;
  wire [17:0] b21_b3 = b21 - b3;
  wire [17:0] b18_b6 = b18 - b6;
  wire [17:0] b15_b9 = b15 - b9;
  wire [17:0] b25_b1 = b25 - b1;
  wire [17:0] b22_b4 = b22 - b4;
  wire [17:0] b19_b7 = b19 - b7;
  wire [17:0] b16_b10 = b16 - b10;
  wire [17:0] b26_b2 = b26 - b2;
  wire [17:0] b23_b5 = b23 - b5;
  wire [17:0] b20_b8 = b20 - b8;
  wire [17:0] b17_b11 = b17 - b11;
  wire [17:0] b27_b0 = b27 - b0;
  wire [17:0] b24_b3 = b24 - b3;
  wire [17:0] b21_b6 = b21 - b6;
  wire [17:0] b18_b9 = b18 - b9;
  wire [17:0] b15_b12 = b15 - b12;
  wire [17:0] b28_b1 = b28 - b1;
  wire [17:0] b25_b4 = b25 - b4;
  wire [17:0] b22_b7 = b22 - b7;
  wire [17:0] b19_b10 = b19 - b10;
  wire [17:0] b16_b13 = b16 - b13;
  wire [17:0] b29_b2 = b29 - b2;
  wire [17:0] b26_b5 = b26 - b5;
  wire [17:0] b23_b8 = b23 - b8;
  wire [17:0] b20_b11 = b20 - b11;
  wire [17:0] b17_b14 = b17 - b14;
  wire [17:0] b30_b0 = b30 - b0;
  wire [17:0] b27_b3 = b27 - b3;
  wire [17:0] b24_b6 = b24 - b6;
  wire [17:0] b21_b9 = b21 - b9;
  wire [17:0] b18_b12 = b18 - b12;
  wire [17:0] b31_b1 = b31 - b1;
  wire [17:0] b28_b4 = b28 - b4;
  wire [17:0] b25_b7 = b25 - b7;
  wire [17:0] b22_b10 = b22 - b10;
  wire [17:0] b19_b13 = b19 - b13;
  wire [17:0] b32_b2 = b32 - b2;
  wire [17:0] b29_b5 = b29 - b5;
  wire [17:0] b26_b8 = b26 - b8;
  wire [17:0] b23_b11 = b23 - b11;
  wire [17:0] b20_b14 = b20 - b14;
  wire [17:0] b30_b3 = b30 - b3;
  wire [17:0] b27_b6 = b27 - b6;
  wire [17:0] b24_b9 = b24 - b9;
  wire [17:0] b21_b12 = b21 - b12;
  wire [17:0] b18_b15 = b18 - b15;
  wire [17:0] b31_b4 = b31 - b4;
  wire [17:0] b28_b7 = b28 - b7;
  wire [17:0] b25_b10 = b25 - b10;
  wire [17:0] b22_b13 = b22 - b13;
  wire [17:0] b19_b16 = b19 - b16;
  wire [17:0] b32_b5 = b32 - b5;
  wire [17:0] b29_b8 = b29 - b8;
  wire [17:0] b26_b11 = b26 - b11;
  wire [17:0] b23_b14 = b23 - b14;
  wire [17:0] b20_b17 = b20 - b17;
  wire [17:0] b30_b6 = b30 - b6;
  wire [17:0] b27_b9 = b27 - b9;
  wire [17:0] b24_b12 = b24 - b12;
  wire [17:0] b21_b15 = b21 - b15;
  wire [17:0] b31_b7 = b31 - b7;
  wire [17:0] b28_b10 = b28 - b10;
  wire [17:0] b25_b13 = b25 - b13;
  wire [17:0] b22_b16 = b22 - b16;
  wire [17:0] b32_b8 = b32 - b8;
  wire [17:0] b29_b11 = b29 - b11;
  wire [17:0] b26_b14 = b26 - b14;
  wire [17:0] b23_b17 = b23 - b17;
  wire [17:0] b30_b9 = b30 - b9;
  wire [17:0] b27_b12 = b27 - b12;
  wire [17:0] b24_b15 = b24 - b15;
  wire [17:0] b21_b18 = b21 - b18;
  wire [17:0] b31_b10 = b31 - b10;
  wire [17:0] b28_b13 = b28 - b13;
  wire [17:0] b25_b16 = b25 - b16;
  wire [17:0] b22_b19 = b22 - b19;
  wire [17:0] b32_b11 = b32 - b11;
  wire [17:0] b29_b14 = b29 - b14;
  wire [17:0] b26_b17 = b26 - b17;
  wire [17:0] b23_b20 = b23 - b20;
  wire [17:0] b30_b12 = b30 - b12;
  wire [17:0] b27_b15 = b27 - b15;
  wire [17:0] b24_b18 = b24 - b18;
  wire [17:0] b31_b13 = b31 - b13;
  wire [17:0] b28_b16 = b28 - b16;
  wire [17:0] b25_b19 = b25 - b19;
  wire [17:0] b32_b14 = b32 - b14;
  wire [17:0] b29_b17 = b29 - b17;
  wire [17:0] b26_b20 = b26 - b20;
  wire [17:0] b30_b15 = b30 - b15;
  wire [17:0] b27_b18 = b27 - b18;
  wire [17:0] b24_b21 = b24 - b21;
  wire [17:0] b31_b16 = b31 - b16;
  wire [17:0] b28_b19 = b28 - b19;
  wire [17:0] b25_b22 = b25 - b22;
  wire [17:0] b32_b17 = b32 - b17;
  wire [17:0] b29_b20 = b29 - b20;
  wire [17:0] b26_b23 = b26 - b23;
  wire [17:0] b30_b18 = b30 - b18;
  wire [17:0] b27_b21 = b27 - b21;
  wire [17:0] b31_b19 = b31 - b19;
  wire [17:0] b28_b22 = b28 - b22;
  wire [17:0] b32_b20 = b32 - b20;
  wire [17:0] b29_b23 = b29 - b23;
  wire [17:0] b30_b21 = b30 - b21;
  wire [17:0] b27_b24 = b27 - b24;
  wire [17:0] b31_b22 = b31 - b22;
  wire [17:0] b28_b25 = b28 - b25;
  wire [17:0] b32_b23 = b32 - b23;
  wire [17:0] b29_b26 = b29 - b26;
  wire [17:0] b30_b24 = b30 - b24;
  wire [17:0] b31_b25 = b31 - b25;
  wire [17:0] b32_b26 = b32 - b26;
  wire [17:0] b30_b27 = b30 - b27;
  wire [17:0] b31_b28 = b31 - b28;
  wire [17:0] b32_b29 = b32 - b29;

  // First cycle: the plain products. Some get a constant, which keeps them and the pairs from being negative.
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
  logic [41:0] a2b3;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b3 (
      .clk_i, .a_i(a2), .b_i(b3), .c_i(48'h20000000000), .p_o(a2b3));
  logic [41:0] a2b4;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b4 (
      .clk_i, .a_i(a2), .b_i(b4), .c_i(48'h20000000000), .p_o(a2b4));
  logic [41:0] a3b3;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b3 (
      .clk_i, .a_i(a3), .b_i(b3), .c_i(48'h20000000000), .p_o(a3b3));
  logic [38:0] a2b5;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a2b5 (
      .clk_i, .a_i(a2), .b_i(b5), .c_i(48'h4000000000), .p_o(a2b5));
  logic [41:0] a3b4;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b4 (
      .clk_i, .a_i(a3), .b_i(b4), .c_i(48'h20000000000), .p_o(a3b4));
  logic [38:0] a3b5;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a3b5 (
      .clk_i, .a_i(a3), .b_i(b5), .c_i(48'h4000000000), .p_o(a3b5));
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
  logic [41:0] a6b9;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b9 (
      .clk_i, .a_i(a6), .b_i(b9), .c_i(48'h20000000000), .p_o(a6b9));
  logic [41:0] a6b10;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b10 (
      .clk_i, .a_i(a6), .b_i(b10), .c_i(48'h20000000000), .p_o(a6b10));
  logic [41:0] a7b9;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b9 (
      .clk_i, .a_i(a7), .b_i(b9), .c_i(48'h20000000000), .p_o(a7b9));
  logic [38:0] a6b11;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a6b11 (
      .clk_i, .a_i(a6), .b_i(b11), .c_i(48'h4000000000), .p_o(a6b11));
  logic [41:0] a7b10;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b10 (
      .clk_i, .a_i(a7), .b_i(b10), .c_i(48'h20000000000), .p_o(a7b10));
  logic [38:0] a7b11;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a7b11 (
      .clk_i, .a_i(a7), .b_i(b11), .c_i(48'h4000000000), .p_o(a7b11));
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
  logic [41:0] a10b15;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a10b15 (
      .clk_i, .a_i(a10), .b_i(b15), .c_i(48'h20000000000), .p_o(a10b15));
  logic [41:0] a10b16;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a10b16 (
      .clk_i, .a_i(a10), .b_i(b16), .c_i(48'h20000000000), .p_o(a10b16));
  logic [41:0] a11b15;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a11b15 (
      .clk_i, .a_i(a11), .b_i(b15), .c_i(48'h20000000000), .p_o(a11b15));
  logic [38:0] a10b17;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a10b17 (
      .clk_i, .a_i(a10), .b_i(b17), .c_i(48'h4000000000), .p_o(a10b17));
  logic [41:0] a11b16;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a11b16 (
      .clk_i, .a_i(a11), .b_i(b16), .c_i(48'h20000000000), .p_o(a11b16));
  logic [38:0] a11b17;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a11b17 (
      .clk_i, .a_i(a11), .b_i(b17), .c_i(48'h4000000000), .p_o(a11b17));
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
  logic [41:0] a14b21;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a14b21 (
      .clk_i, .a_i(a14), .b_i(b21), .c_i(48'h20000000000), .p_o(a14b21));
  logic [41:0] a14b22;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a14b22 (
      .clk_i, .a_i(a14), .b_i(b22), .c_i(48'h20000000000), .p_o(a14b22));
  logic [41:0] a15b21;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a15b21 (
      .clk_i, .a_i(a15), .b_i(b21), .c_i(48'h20000000000), .p_o(a15b21));
  logic [38:0] a14b23;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a14b23 (
      .clk_i, .a_i(a14), .b_i(b23), .c_i(48'h4000000000), .p_o(a14b23));
  logic [41:0] a15b22;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a15b22 (
      .clk_i, .a_i(a15), .b_i(b22), .c_i(48'h20000000000), .p_o(a15b22));
  logic [38:0] a15b23;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a15b23 (
      .clk_i, .a_i(a15), .b_i(b23), .c_i(48'h4000000000), .p_o(a15b23));
  logic [40:0] a16b24, a16b24_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a16b24 (
      .clk_i, .a_i(a16), .b_i(b24), .c_i(48'h0), .p_o(a16b24));
  logic [40:0] a16b25, a16b25_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a16b25 (
      .clk_i, .a_i(a16), .b_i(b25), .c_i(48'h0), .p_o(a16b25));
  logic [40:0] a17b24, a17b24_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a17b24 (
      .clk_i, .a_i(a17), .b_i(b24), .c_i(48'h0), .p_o(a17b24));
  logic [37:0] a16b26, a16b26_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a16b26 (
      .clk_i, .a_i(a16), .b_i(b26), .c_i(48'h0), .p_o(a16b26));
  logic [40:0] a17b25, a17b25_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a17b25 (
      .clk_i, .a_i(a17), .b_i(b25), .c_i(48'h0), .p_o(a17b25));
  logic [37:0] a17b26, a17b26_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a17b26 (
      .clk_i, .a_i(a17), .b_i(b26), .c_i(48'h0), .p_o(a17b26));
  logic [41:0] a18b27;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a18b27 (
      .clk_i, .a_i(a18), .b_i(b27), .c_i(48'h20000000000), .p_o(a18b27));
  logic [41:0] a18b28;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a18b28 (
      .clk_i, .a_i(a18), .b_i(b28), .c_i(48'h20000000000), .p_o(a18b28));
  logic [41:0] a19b27;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a19b27 (
      .clk_i, .a_i(a19), .b_i(b27), .c_i(48'h20000000000), .p_o(a19b27));
  logic [38:0] a18b29;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a18b29 (
      .clk_i, .a_i(a18), .b_i(b29), .c_i(48'h4000000000), .p_o(a18b29));
  logic [41:0] a19b28;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a19b28 (
      .clk_i, .a_i(a19), .b_i(b28), .c_i(48'h20000000000), .p_o(a19b28));
  logic [38:0] a19b29;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a19b29 (
      .clk_i, .a_i(a19), .b_i(b29), .c_i(48'h4000000000), .p_o(a19b29));
  logic [40:0] a20b30, a20b30_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a20b30 (
      .clk_i, .a_i(a20), .b_i(b30), .c_i(48'h0), .p_o(a20b30));
  logic [40:0] a20b31, a20b31_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a20b31 (
      .clk_i, .a_i(a20), .b_i(b31), .c_i(48'h0), .p_o(a20b31));
  logic [40:0] a21b30, a21b30_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a21b30 (
      .clk_i, .a_i(a21), .b_i(b30), .c_i(48'h0), .p_o(a21b30));
  logic [37:0] a20b32, a20b32_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a20b32 (
      .clk_i, .a_i(a20), .b_i(b32), .c_i(48'h0), .p_o(a20b32));
  logic [40:0] a21b31, a21b31_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a21b31 (
      .clk_i, .a_i(a21), .b_i(b31), .c_i(48'h0), .p_o(a21b31));
  logic [37:0] a21b32, a21b32_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a21b32 (
      .clk_i, .a_i(a21), .b_i(b32), .c_i(48'h0), .p_o(a21b32));

  always_ff @(posedge clk_i) begin
    a0b0_q <= a0b0;
    a4b6_q <= a4b6;
    a8b12_q <= a8b12;
    a12b18_q <= a12b18;
    a16b24_q <= a16b24;
    a20b30_q <= a20b30;
    a0b1_q <= a0b1;
    a4b7_q <= a4b7;
    a8b13_q <= a8b13;
    a12b19_q <= a12b19;
    a16b25_q <= a16b25;
    a20b31_q <= a20b31;
    a1b0_q <= a1b0;
    a5b6_q <= a5b6;
    a9b12_q <= a9b12;
    a13b18_q <= a13b18;
    a17b24_q <= a17b24;
    a21b30_q <= a21b30;
    a0b2_q <= a0b2;
    a4b8_q <= a4b8;
    a8b14_q <= a8b14;
    a12b20_q <= a12b20;
    a16b26_q <= a16b26;
    a20b32_q <= a20b32;
    a1b1_q <= a1b1;
    a5b7_q <= a5b7;
    a9b13_q <= a9b13;
    a13b19_q <= a13b19;
    a17b25_q <= a17b25;
    a21b31_q <= a21b31;
    a1b2_q <= a1b2;
    a5b8_q <= a5b8;
    a9b14_q <= a9b14;
    a13b20_q <= a13b20;
    a17b26_q <= a17b26;
    a21b32_q <= a21b32;
  end

  // Second cycle: a product of differences for each pair of mirrored tiles, plus two of the plain products that its
  // weight needs. Any two will do, so the pairs share a few sums.
  wire [47:0] a0b0_plus_a2b3 = 48'(a0b0) + 48'(a2b3);
  wire [47:0] a4b6_plus_a6b9 = 48'(a4b6) + 48'(a6b9);
  wire [47:0] a8b12_plus_a10b15 = 48'(a8b12) + 48'(a10b15);
  wire [47:0] a12b18_plus_a14b21 = 48'(a12b18) + 48'(a14b21);
  wire [47:0] a16b24_plus_a18b27 = 48'(a16b24) + 48'(a18b27);
  wire [47:0] a18b27_plus_a20b30 = 48'(a18b27) + 48'(a20b30);
  wire [47:0] a14b21_plus_a16b24 = 48'(a14b21) + 48'(a16b24);
  wire [47:0] a10b15_plus_a12b18 = 48'(a10b15) + 48'(a12b18);
  wire [47:0] a6b9_plus_a8b12 = 48'(a6b9) + 48'(a8b12);
  wire [47:0] a2b3_plus_a4b6 = 48'(a2b3) + 48'(a4b6);
  wire [47:0] a0b1_plus_a2b4 = 48'(a0b1) + 48'(a2b4);
  wire [47:0] a4b7_plus_a6b10 = 48'(a4b7) + 48'(a6b10);
  wire [47:0] a8b13_plus_a10b16 = 48'(a8b13) + 48'(a10b16);
  wire [47:0] a12b19_plus_a14b22 = 48'(a12b19) + 48'(a14b22);
  wire [47:0] a16b25_plus_a18b28 = 48'(a16b25) + 48'(a18b28);
  wire [47:0] a18b28_plus_a20b31 = 48'(a18b28) + 48'(a20b31);
  wire [47:0] a14b22_plus_a16b25 = 48'(a14b22) + 48'(a16b25);
  wire [47:0] a10b16_plus_a12b19 = 48'(a10b16) + 48'(a12b19);
  wire [47:0] a6b10_plus_a8b13 = 48'(a6b10) + 48'(a8b13);
  wire [47:0] a2b4_plus_a4b7 = 48'(a2b4) + 48'(a4b7);
  wire [47:0] a1b0_plus_a3b3 = 48'(a1b0) + 48'(a3b3);
  wire [47:0] a5b6_plus_a7b9 = 48'(a5b6) + 48'(a7b9);
  wire [47:0] a9b12_plus_a11b15 = 48'(a9b12) + 48'(a11b15);
  wire [47:0] a13b18_plus_a15b21 = 48'(a13b18) + 48'(a15b21);
  wire [47:0] a17b24_plus_a19b27 = 48'(a17b24) + 48'(a19b27);
  wire [47:0] a19b27_plus_a21b30 = 48'(a19b27) + 48'(a21b30);
  wire [47:0] a15b21_plus_a17b24 = 48'(a15b21) + 48'(a17b24);
  wire [47:0] a11b15_plus_a13b18 = 48'(a11b15) + 48'(a13b18);
  wire [47:0] a7b9_plus_a9b12 = 48'(a7b9) + 48'(a9b12);
  wire [47:0] a3b3_plus_a5b6 = 48'(a3b3) + 48'(a5b6);
  wire [47:0] a0b2_plus_a2b5 = 48'(a0b2) + 48'(a2b5);
  wire [47:0] a4b8_plus_a6b11 = 48'(a4b8) + 48'(a6b11);
  wire [47:0] a8b14_plus_a10b17 = 48'(a8b14) + 48'(a10b17);
  wire [47:0] a12b20_plus_a14b23 = 48'(a12b20) + 48'(a14b23);
  wire [47:0] a16b26_plus_a18b29 = 48'(a16b26) + 48'(a18b29);
  wire [47:0] a18b29_plus_a20b32 = 48'(a18b29) + 48'(a20b32);
  wire [47:0] a14b23_plus_a16b26 = 48'(a14b23) + 48'(a16b26);
  wire [47:0] a10b17_plus_a12b20 = 48'(a10b17) + 48'(a12b20);
  wire [47:0] a6b11_plus_a8b14 = 48'(a6b11) + 48'(a8b14);
  wire [47:0] a2b5_plus_a4b8 = 48'(a2b5) + 48'(a4b8);
  wire [47:0] a1b1_plus_a3b4 = 48'(a1b1) + 48'(a3b4);
  wire [47:0] a5b7_plus_a7b10 = 48'(a5b7) + 48'(a7b10);
  wire [47:0] a9b13_plus_a11b16 = 48'(a9b13) + 48'(a11b16);
  wire [47:0] a13b19_plus_a15b22 = 48'(a13b19) + 48'(a15b22);
  wire [47:0] a17b25_plus_a19b28 = 48'(a17b25) + 48'(a19b28);
  wire [47:0] a19b28_plus_a21b31 = 48'(a19b28) + 48'(a21b31);
  wire [47:0] a15b22_plus_a17b25 = 48'(a15b22) + 48'(a17b25);
  wire [47:0] a11b16_plus_a13b19 = 48'(a11b16) + 48'(a13b19);
  wire [47:0] a7b10_plus_a9b13 = 48'(a7b10) + 48'(a9b13);
  wire [47:0] a3b4_plus_a5b7 = 48'(a3b4) + 48'(a5b7);
  wire [47:0] a1b2_plus_a3b5 = 48'(a1b2) + 48'(a3b5);
  wire [47:0] a5b8_plus_a7b11 = 48'(a5b8) + 48'(a7b11);
  wire [47:0] a9b14_plus_a11b17 = 48'(a9b14) + 48'(a11b17);
  wire [47:0] a13b20_plus_a15b23 = 48'(a13b20) + 48'(a15b23);
  wire [47:0] a17b26_plus_a19b29 = 48'(a17b26) + 48'(a19b29);
  wire [47:0] a19b29_plus_a21b32 = 48'(a19b29) + 48'(a21b32);
  wire [47:0] a15b23_plus_a17b26 = 48'(a15b23) + 48'(a17b26);
  wire [47:0] a11b17_plus_a13b20 = 48'(a11b17) + 48'(a13b20);
  wire [47:0] a7b11_plus_a9b14 = 48'(a7b11) + 48'(a9b14);
  wire [47:0] a3b5_plus_a5b8 = 48'(a3b5) + 48'(a5b8);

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
  logic [42:0] a0b24_a16b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b24_a16b0 (
      .clk_i, .a_i(a0), .d_i(a16), .b_i(b24_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b24_a16b0));
  logic [42:0] a2b21_a14b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b21_a14b3 (
      .clk_i, .a_i(a2), .d_i(a14), .b_i(b21_b3), .c_i(a4b6_plus_a6b9), .p_o(a2b21_a14b3));
  logic [42:0] a4b18_a12b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b18_a12b6 (
      .clk_i, .a_i(a4), .d_i(a12), .b_i(b18_b6), .c_i(a8b12_plus_a10b15), .p_o(a4b18_a12b6));
  logic [42:0] a6b15_a10b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b15_a10b9 (
      .clk_i, .a_i(a6), .d_i(a10), .b_i(b15_b9), .c_i(a12b18_plus_a14b21), .p_o(a6b15_a10b9));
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
  logic [42:0] a0b25_a16b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b25_a16b1 (
      .clk_i, .a_i(a0), .d_i(a16), .b_i(b25_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b25_a16b1));
  logic [42:0] a2b22_a14b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b22_a14b4 (
      .clk_i, .a_i(a2), .d_i(a14), .b_i(b22_b4), .c_i(a4b7_plus_a6b10), .p_o(a2b22_a14b4));
  logic [42:0] a4b19_a12b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b19_a12b7 (
      .clk_i, .a_i(a4), .d_i(a12), .b_i(b19_b7), .c_i(a8b13_plus_a10b16), .p_o(a4b19_a12b7));
  logic [42:0] a6b16_a10b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b16_a10b10 (
      .clk_i, .a_i(a6), .d_i(a10), .b_i(b16_b10), .c_i(a12b19_plus_a14b22), .p_o(a6b16_a10b10));
  logic [42:0] a1b24_a17b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b24_a17b0 (
      .clk_i, .a_i(a1), .d_i(a17), .b_i(b24_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b24_a17b0));
  logic [42:0] a3b21_a15b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b21_a15b3 (
      .clk_i, .a_i(a3), .d_i(a15), .b_i(b21_b3), .c_i(a5b6_plus_a7b9), .p_o(a3b21_a15b3));
  logic [42:0] a5b18_a13b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b18_a13b6 (
      .clk_i, .a_i(a5), .d_i(a13), .b_i(b18_b6), .c_i(a9b12_plus_a11b15), .p_o(a5b18_a13b6));
  logic [42:0] a7b15_a11b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b15_a11b9 (
      .clk_i, .a_i(a7), .d_i(a11), .b_i(b15_b9), .c_i(a13b18_plus_a15b21), .p_o(a7b15_a11b9));
  logic [39:0] a0b26_a16b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b26_a16b2 (
      .clk_i, .a_i(a0), .d_i(a16), .b_i(b26_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b26_a16b2));
  logic [39:0] a2b23_a14b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a2b23_a14b5 (
      .clk_i, .a_i(a2), .d_i(a14), .b_i(b23_b5), .c_i(a4b8_plus_a6b11), .p_o(a2b23_a14b5));
  logic [39:0] a4b20_a12b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b20_a12b8 (
      .clk_i, .a_i(a4), .d_i(a12), .b_i(b20_b8), .c_i(a8b14_plus_a10b17), .p_o(a4b20_a12b8));
  logic [39:0] a6b17_a10b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a6b17_a10b11 (
      .clk_i, .a_i(a6), .d_i(a10), .b_i(b17_b11), .c_i(a12b20_plus_a14b23), .p_o(a6b17_a10b11));
  logic [42:0] a1b25_a17b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b25_a17b1 (
      .clk_i, .a_i(a1), .d_i(a17), .b_i(b25_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b25_a17b1));
  logic [42:0] a3b22_a15b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b22_a15b4 (
      .clk_i, .a_i(a3), .d_i(a15), .b_i(b22_b4), .c_i(a5b7_plus_a7b10), .p_o(a3b22_a15b4));
  logic [42:0] a5b19_a13b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b19_a13b7 (
      .clk_i, .a_i(a5), .d_i(a13), .b_i(b19_b7), .c_i(a9b13_plus_a11b16), .p_o(a5b19_a13b7));
  logic [42:0] a7b16_a11b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b16_a11b10 (
      .clk_i, .a_i(a7), .d_i(a11), .b_i(b16_b10), .c_i(a13b19_plus_a15b22), .p_o(a7b16_a11b10));
  logic [42:0] a0b27_a18b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b27_a18b0 (
      .clk_i, .a_i(a0), .d_i(a18), .b_i(b27_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b27_a18b0));
  logic [42:0] a2b24_a16b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b24_a16b3 (
      .clk_i, .a_i(a2), .d_i(a16), .b_i(b24_b3), .c_i(a4b6_plus_a6b9), .p_o(a2b24_a16b3));
  logic [42:0] a4b21_a14b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b21_a14b6 (
      .clk_i, .a_i(a4), .d_i(a14), .b_i(b21_b6), .c_i(a8b12_plus_a10b15), .p_o(a4b21_a14b6));
  logic [42:0] a6b18_a12b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b18_a12b9 (
      .clk_i, .a_i(a6), .d_i(a12), .b_i(b18_b9), .c_i(a12b18_plus_a14b21), .p_o(a6b18_a12b9));
  logic [42:0] a8b15_a10b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b15_a10b12 (
      .clk_i, .a_i(a8), .d_i(a10), .b_i(b15_b12), .c_i(a16b24_plus_a18b27), .p_o(a8b15_a10b12));
  logic [39:0] a1b26_a17b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b26_a17b2 (
      .clk_i, .a_i(a1), .d_i(a17), .b_i(b26_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b26_a17b2));
  logic [39:0] a3b23_a15b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b23_a15b5 (
      .clk_i, .a_i(a3), .d_i(a15), .b_i(b23_b5), .c_i(a5b8_plus_a7b11), .p_o(a3b23_a15b5));
  logic [39:0] a5b20_a13b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b20_a13b8 (
      .clk_i, .a_i(a5), .d_i(a13), .b_i(b20_b8), .c_i(a9b14_plus_a11b17), .p_o(a5b20_a13b8));
  logic [39:0] a7b17_a11b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b17_a11b11 (
      .clk_i, .a_i(a7), .d_i(a11), .b_i(b17_b11), .c_i(a13b20_plus_a15b23), .p_o(a7b17_a11b11));
  logic [42:0] a0b28_a18b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b28_a18b1 (
      .clk_i, .a_i(a0), .d_i(a18), .b_i(b28_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b28_a18b1));
  logic [42:0] a2b25_a16b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b25_a16b4 (
      .clk_i, .a_i(a2), .d_i(a16), .b_i(b25_b4), .c_i(a4b7_plus_a6b10), .p_o(a2b25_a16b4));
  logic [42:0] a4b22_a14b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b22_a14b7 (
      .clk_i, .a_i(a4), .d_i(a14), .b_i(b22_b7), .c_i(a8b13_plus_a10b16), .p_o(a4b22_a14b7));
  logic [42:0] a6b19_a12b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b19_a12b10 (
      .clk_i, .a_i(a6), .d_i(a12), .b_i(b19_b10), .c_i(a12b19_plus_a14b22), .p_o(a6b19_a12b10));
  logic [42:0] a8b16_a10b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b16_a10b13 (
      .clk_i, .a_i(a8), .d_i(a10), .b_i(b16_b13), .c_i(a16b25_plus_a18b28), .p_o(a8b16_a10b13));
  logic [42:0] a1b27_a19b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b27_a19b0 (
      .clk_i, .a_i(a1), .d_i(a19), .b_i(b27_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b27_a19b0));
  logic [42:0] a3b24_a17b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b24_a17b3 (
      .clk_i, .a_i(a3), .d_i(a17), .b_i(b24_b3), .c_i(a5b6_plus_a7b9), .p_o(a3b24_a17b3));
  logic [42:0] a5b21_a15b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b21_a15b6 (
      .clk_i, .a_i(a5), .d_i(a15), .b_i(b21_b6), .c_i(a9b12_plus_a11b15), .p_o(a5b21_a15b6));
  logic [42:0] a7b18_a13b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b18_a13b9 (
      .clk_i, .a_i(a7), .d_i(a13), .b_i(b18_b9), .c_i(a13b18_plus_a15b21), .p_o(a7b18_a13b9));
  logic [42:0] a9b15_a11b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b15_a11b12 (
      .clk_i, .a_i(a9), .d_i(a11), .b_i(b15_b12), .c_i(a17b24_plus_a19b27), .p_o(a9b15_a11b12));
  logic [39:0] a0b29_a18b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b29_a18b2 (
      .clk_i, .a_i(a0), .d_i(a18), .b_i(b29_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b29_a18b2));
  logic [39:0] a2b26_a16b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a2b26_a16b5 (
      .clk_i, .a_i(a2), .d_i(a16), .b_i(b26_b5), .c_i(a4b8_plus_a6b11), .p_o(a2b26_a16b5));
  logic [39:0] a4b23_a14b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b23_a14b8 (
      .clk_i, .a_i(a4), .d_i(a14), .b_i(b23_b8), .c_i(a8b14_plus_a10b17), .p_o(a4b23_a14b8));
  logic [39:0] a6b20_a12b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a6b20_a12b11 (
      .clk_i, .a_i(a6), .d_i(a12), .b_i(b20_b11), .c_i(a12b20_plus_a14b23), .p_o(a6b20_a12b11));
  logic [39:0] a8b17_a10b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a8b17_a10b14 (
      .clk_i, .a_i(a8), .d_i(a10), .b_i(b17_b14), .c_i(a16b26_plus_a18b29), .p_o(a8b17_a10b14));
  logic [42:0] a1b28_a19b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b28_a19b1 (
      .clk_i, .a_i(a1), .d_i(a19), .b_i(b28_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b28_a19b1));
  logic [42:0] a3b25_a17b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b25_a17b4 (
      .clk_i, .a_i(a3), .d_i(a17), .b_i(b25_b4), .c_i(a5b7_plus_a7b10), .p_o(a3b25_a17b4));
  logic [42:0] a5b22_a15b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b22_a15b7 (
      .clk_i, .a_i(a5), .d_i(a15), .b_i(b22_b7), .c_i(a9b13_plus_a11b16), .p_o(a5b22_a15b7));
  logic [42:0] a7b19_a13b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b19_a13b10 (
      .clk_i, .a_i(a7), .d_i(a13), .b_i(b19_b10), .c_i(a13b19_plus_a15b22), .p_o(a7b19_a13b10));
  logic [42:0] a9b16_a11b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b16_a11b13 (
      .clk_i, .a_i(a9), .d_i(a11), .b_i(b16_b13), .c_i(a17b25_plus_a19b28), .p_o(a9b16_a11b13));
  logic [42:0] a0b30_a20b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b30_a20b0 (
      .clk_i, .a_i(a0), .d_i(a20), .b_i(b30_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b30_a20b0));
  logic [42:0] a2b27_a18b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b27_a18b3 (
      .clk_i, .a_i(a2), .d_i(a18), .b_i(b27_b3), .c_i(a4b6_plus_a6b9), .p_o(a2b27_a18b3));
  logic [42:0] a4b24_a16b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b24_a16b6 (
      .clk_i, .a_i(a4), .d_i(a16), .b_i(b24_b6), .c_i(a8b12_plus_a10b15), .p_o(a4b24_a16b6));
  logic [42:0] a6b21_a14b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b21_a14b9 (
      .clk_i, .a_i(a6), .d_i(a14), .b_i(b21_b9), .c_i(a12b18_plus_a14b21), .p_o(a6b21_a14b9));
  logic [42:0] a8b18_a12b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b18_a12b12 (
      .clk_i, .a_i(a8), .d_i(a12), .b_i(b18_b12), .c_i(a16b24_plus_a18b27), .p_o(a8b18_a12b12));
  logic [39:0] a1b29_a19b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b29_a19b2 (
      .clk_i, .a_i(a1), .d_i(a19), .b_i(b29_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b29_a19b2));
  logic [39:0] a3b26_a17b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b26_a17b5 (
      .clk_i, .a_i(a3), .d_i(a17), .b_i(b26_b5), .c_i(a5b8_plus_a7b11), .p_o(a3b26_a17b5));
  logic [39:0] a5b23_a15b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b23_a15b8 (
      .clk_i, .a_i(a5), .d_i(a15), .b_i(b23_b8), .c_i(a9b14_plus_a11b17), .p_o(a5b23_a15b8));
  logic [39:0] a7b20_a13b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b20_a13b11 (
      .clk_i, .a_i(a7), .d_i(a13), .b_i(b20_b11), .c_i(a13b20_plus_a15b23), .p_o(a7b20_a13b11));
  logic [39:0] a9b17_a11b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a9b17_a11b14 (
      .clk_i, .a_i(a9), .d_i(a11), .b_i(b17_b14), .c_i(a17b26_plus_a19b29), .p_o(a9b17_a11b14));
  logic [42:0] a0b31_a20b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b31_a20b1 (
      .clk_i, .a_i(a0), .d_i(a20), .b_i(b31_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b31_a20b1));
  logic [42:0] a2b28_a18b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b28_a18b4 (
      .clk_i, .a_i(a2), .d_i(a18), .b_i(b28_b4), .c_i(a4b7_plus_a6b10), .p_o(a2b28_a18b4));
  logic [42:0] a4b25_a16b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b25_a16b7 (
      .clk_i, .a_i(a4), .d_i(a16), .b_i(b25_b7), .c_i(a8b13_plus_a10b16), .p_o(a4b25_a16b7));
  logic [42:0] a6b22_a14b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b22_a14b10 (
      .clk_i, .a_i(a6), .d_i(a14), .b_i(b22_b10), .c_i(a12b19_plus_a14b22), .p_o(a6b22_a14b10));
  logic [42:0] a8b19_a12b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b19_a12b13 (
      .clk_i, .a_i(a8), .d_i(a12), .b_i(b19_b13), .c_i(a16b25_plus_a18b28), .p_o(a8b19_a12b13));
  logic [42:0] a1b30_a21b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b30_a21b0 (
      .clk_i, .a_i(a1), .d_i(a21), .b_i(b30_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b30_a21b0));
  logic [42:0] a3b27_a19b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b27_a19b3 (
      .clk_i, .a_i(a3), .d_i(a19), .b_i(b27_b3), .c_i(a5b6_plus_a7b9), .p_o(a3b27_a19b3));
  logic [42:0] a5b24_a17b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b24_a17b6 (
      .clk_i, .a_i(a5), .d_i(a17), .b_i(b24_b6), .c_i(a9b12_plus_a11b15), .p_o(a5b24_a17b6));
  logic [42:0] a7b21_a15b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b21_a15b9 (
      .clk_i, .a_i(a7), .d_i(a15), .b_i(b21_b9), .c_i(a13b18_plus_a15b21), .p_o(a7b21_a15b9));
  logic [42:0] a9b18_a13b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b18_a13b12 (
      .clk_i, .a_i(a9), .d_i(a13), .b_i(b18_b12), .c_i(a17b24_plus_a19b27), .p_o(a9b18_a13b12));
  logic [39:0] a0b32_a20b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b32_a20b2 (
      .clk_i, .a_i(a0), .d_i(a20), .b_i(b32_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b32_a20b2));
  logic [39:0] a2b29_a18b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a2b29_a18b5 (
      .clk_i, .a_i(a2), .d_i(a18), .b_i(b29_b5), .c_i(a4b8_plus_a6b11), .p_o(a2b29_a18b5));
  logic [39:0] a4b26_a16b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b26_a16b8 (
      .clk_i, .a_i(a4), .d_i(a16), .b_i(b26_b8), .c_i(a8b14_plus_a10b17), .p_o(a4b26_a16b8));
  logic [39:0] a6b23_a14b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a6b23_a14b11 (
      .clk_i, .a_i(a6), .d_i(a14), .b_i(b23_b11), .c_i(a12b20_plus_a14b23), .p_o(a6b23_a14b11));
  logic [39:0] a8b20_a12b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a8b20_a12b14 (
      .clk_i, .a_i(a8), .d_i(a12), .b_i(b20_b14), .c_i(a16b26_plus_a18b29), .p_o(a8b20_a12b14));
  logic [42:0] a1b31_a21b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b31_a21b1 (
      .clk_i, .a_i(a1), .d_i(a21), .b_i(b31_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b31_a21b1));
  logic [42:0] a3b28_a19b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b28_a19b4 (
      .clk_i, .a_i(a3), .d_i(a19), .b_i(b28_b4), .c_i(a5b7_plus_a7b10), .p_o(a3b28_a19b4));
  logic [42:0] a5b25_a17b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b25_a17b7 (
      .clk_i, .a_i(a5), .d_i(a17), .b_i(b25_b7), .c_i(a9b13_plus_a11b16), .p_o(a5b25_a17b7));
  logic [42:0] a7b22_a15b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b22_a15b10 (
      .clk_i, .a_i(a7), .d_i(a15), .b_i(b22_b10), .c_i(a13b19_plus_a15b22), .p_o(a7b22_a15b10));
  logic [42:0] a9b19_a13b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b19_a13b13 (
      .clk_i, .a_i(a9), .d_i(a13), .b_i(b19_b13), .c_i(a17b25_plus_a19b28), .p_o(a9b19_a13b13));
  logic [42:0] a2b30_a20b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b30_a20b3 (
      .clk_i, .a_i(a2), .d_i(a20), .b_i(b30_b3), .c_i(a18b27_plus_a20b30), .p_o(a2b30_a20b3));
  logic [42:0] a4b27_a18b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b27_a18b6 (
      .clk_i, .a_i(a4), .d_i(a18), .b_i(b27_b6), .c_i(a14b21_plus_a16b24), .p_o(a4b27_a18b6));
  logic [42:0] a6b24_a16b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b24_a16b9 (
      .clk_i, .a_i(a6), .d_i(a16), .b_i(b24_b9), .c_i(a10b15_plus_a12b18), .p_o(a6b24_a16b9));
  logic [42:0] a8b21_a14b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b21_a14b12 (
      .clk_i, .a_i(a8), .d_i(a14), .b_i(b21_b12), .c_i(a6b9_plus_a8b12), .p_o(a8b21_a14b12));
  logic [42:0] a10b18_a12b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b18_a12b15 (
      .clk_i, .a_i(a10), .d_i(a12), .b_i(b18_b15), .c_i(a2b3_plus_a4b6), .p_o(a10b18_a12b15));
  logic [39:0] a1b32_a21b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b32_a21b2 (
      .clk_i, .a_i(a1), .d_i(a21), .b_i(b32_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b32_a21b2));
  logic [39:0] a3b29_a19b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b29_a19b5 (
      .clk_i, .a_i(a3), .d_i(a19), .b_i(b29_b5), .c_i(a5b8_plus_a7b11), .p_o(a3b29_a19b5));
  logic [39:0] a5b26_a17b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b26_a17b8 (
      .clk_i, .a_i(a5), .d_i(a17), .b_i(b26_b8), .c_i(a9b14_plus_a11b17), .p_o(a5b26_a17b8));
  logic [39:0] a7b23_a15b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b23_a15b11 (
      .clk_i, .a_i(a7), .d_i(a15), .b_i(b23_b11), .c_i(a13b20_plus_a15b23), .p_o(a7b23_a15b11));
  logic [39:0] a9b20_a13b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a9b20_a13b14 (
      .clk_i, .a_i(a9), .d_i(a13), .b_i(b20_b14), .c_i(a17b26_plus_a19b29), .p_o(a9b20_a13b14));
  logic [42:0] a2b31_a20b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b31_a20b4 (
      .clk_i, .a_i(a2), .d_i(a20), .b_i(b31_b4), .c_i(a18b28_plus_a20b31), .p_o(a2b31_a20b4));
  logic [42:0] a4b28_a18b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b28_a18b7 (
      .clk_i, .a_i(a4), .d_i(a18), .b_i(b28_b7), .c_i(a14b22_plus_a16b25), .p_o(a4b28_a18b7));
  logic [42:0] a6b25_a16b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b25_a16b10 (
      .clk_i, .a_i(a6), .d_i(a16), .b_i(b25_b10), .c_i(a10b16_plus_a12b19), .p_o(a6b25_a16b10));
  logic [42:0] a8b22_a14b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b22_a14b13 (
      .clk_i, .a_i(a8), .d_i(a14), .b_i(b22_b13), .c_i(a6b10_plus_a8b13), .p_o(a8b22_a14b13));
  logic [42:0] a10b19_a12b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b19_a12b16 (
      .clk_i, .a_i(a10), .d_i(a12), .b_i(b19_b16), .c_i(a2b4_plus_a4b7), .p_o(a10b19_a12b16));
  logic [42:0] a3b30_a21b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b30_a21b3 (
      .clk_i, .a_i(a3), .d_i(a21), .b_i(b30_b3), .c_i(a19b27_plus_a21b30), .p_o(a3b30_a21b3));
  logic [42:0] a5b27_a19b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b27_a19b6 (
      .clk_i, .a_i(a5), .d_i(a19), .b_i(b27_b6), .c_i(a15b21_plus_a17b24), .p_o(a5b27_a19b6));
  logic [42:0] a7b24_a17b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b24_a17b9 (
      .clk_i, .a_i(a7), .d_i(a17), .b_i(b24_b9), .c_i(a11b15_plus_a13b18), .p_o(a7b24_a17b9));
  logic [42:0] a9b21_a15b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b21_a15b12 (
      .clk_i, .a_i(a9), .d_i(a15), .b_i(b21_b12), .c_i(a7b9_plus_a9b12), .p_o(a9b21_a15b12));
  logic [42:0] a11b18_a13b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b18_a13b15 (
      .clk_i, .a_i(a11), .d_i(a13), .b_i(b18_b15), .c_i(a3b3_plus_a5b6), .p_o(a11b18_a13b15));
  logic [39:0] a2b32_a20b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a2b32_a20b5 (
      .clk_i, .a_i(a2), .d_i(a20), .b_i(b32_b5), .c_i(a18b29_plus_a20b32), .p_o(a2b32_a20b5));
  logic [39:0] a4b29_a18b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b29_a18b8 (
      .clk_i, .a_i(a4), .d_i(a18), .b_i(b29_b8), .c_i(a14b23_plus_a16b26), .p_o(a4b29_a18b8));
  logic [39:0] a6b26_a16b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a6b26_a16b11 (
      .clk_i, .a_i(a6), .d_i(a16), .b_i(b26_b11), .c_i(a10b17_plus_a12b20), .p_o(a6b26_a16b11));
  logic [39:0] a8b23_a14b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a8b23_a14b14 (
      .clk_i, .a_i(a8), .d_i(a14), .b_i(b23_b14), .c_i(a6b11_plus_a8b14), .p_o(a8b23_a14b14));
  logic [39:0] a10b20_a12b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a10b20_a12b17 (
      .clk_i, .a_i(a10), .d_i(a12), .b_i(b20_b17), .c_i(a2b5_plus_a4b8), .p_o(a10b20_a12b17));
  logic [42:0] a3b31_a21b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b31_a21b4 (
      .clk_i, .a_i(a3), .d_i(a21), .b_i(b31_b4), .c_i(a19b28_plus_a21b31), .p_o(a3b31_a21b4));
  logic [42:0] a5b28_a19b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b28_a19b7 (
      .clk_i, .a_i(a5), .d_i(a19), .b_i(b28_b7), .c_i(a15b22_plus_a17b25), .p_o(a5b28_a19b7));
  logic [42:0] a7b25_a17b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b25_a17b10 (
      .clk_i, .a_i(a7), .d_i(a17), .b_i(b25_b10), .c_i(a11b16_plus_a13b19), .p_o(a7b25_a17b10));
  logic [42:0] a9b22_a15b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b22_a15b13 (
      .clk_i, .a_i(a9), .d_i(a15), .b_i(b22_b13), .c_i(a7b10_plus_a9b13), .p_o(a9b22_a15b13));
  logic [42:0] a11b19_a13b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b19_a13b16 (
      .clk_i, .a_i(a11), .d_i(a13), .b_i(b19_b16), .c_i(a3b4_plus_a5b7), .p_o(a11b19_a13b16));
  logic [42:0] a4b30_a20b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b30_a20b6 (
      .clk_i, .a_i(a4), .d_i(a20), .b_i(b30_b6), .c_i(a18b27_plus_a20b30), .p_o(a4b30_a20b6));
  logic [42:0] a6b27_a18b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b27_a18b9 (
      .clk_i, .a_i(a6), .d_i(a18), .b_i(b27_b9), .c_i(a14b21_plus_a16b24), .p_o(a6b27_a18b9));
  logic [42:0] a8b24_a16b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b24_a16b12 (
      .clk_i, .a_i(a8), .d_i(a16), .b_i(b24_b12), .c_i(a10b15_plus_a12b18), .p_o(a8b24_a16b12));
  logic [42:0] a10b21_a14b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b21_a14b15 (
      .clk_i, .a_i(a10), .d_i(a14), .b_i(b21_b15), .c_i(a6b9_plus_a8b12), .p_o(a10b21_a14b15));
  logic [39:0] a3b32_a21b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b32_a21b5 (
      .clk_i, .a_i(a3), .d_i(a21), .b_i(b32_b5), .c_i(a19b29_plus_a21b32), .p_o(a3b32_a21b5));
  logic [39:0] a5b29_a19b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b29_a19b8 (
      .clk_i, .a_i(a5), .d_i(a19), .b_i(b29_b8), .c_i(a15b23_plus_a17b26), .p_o(a5b29_a19b8));
  logic [39:0] a7b26_a17b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b26_a17b11 (
      .clk_i, .a_i(a7), .d_i(a17), .b_i(b26_b11), .c_i(a11b17_plus_a13b20), .p_o(a7b26_a17b11));
  logic [39:0] a9b23_a15b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a9b23_a15b14 (
      .clk_i, .a_i(a9), .d_i(a15), .b_i(b23_b14), .c_i(a7b11_plus_a9b14), .p_o(a9b23_a15b14));
  logic [39:0] a11b20_a13b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a11b20_a13b17 (
      .clk_i, .a_i(a11), .d_i(a13), .b_i(b20_b17), .c_i(a3b5_plus_a5b8), .p_o(a11b20_a13b17));
  logic [42:0] a4b31_a20b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b31_a20b7 (
      .clk_i, .a_i(a4), .d_i(a20), .b_i(b31_b7), .c_i(a18b28_plus_a20b31), .p_o(a4b31_a20b7));
  logic [42:0] a6b28_a18b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b28_a18b10 (
      .clk_i, .a_i(a6), .d_i(a18), .b_i(b28_b10), .c_i(a14b22_plus_a16b25), .p_o(a6b28_a18b10));
  logic [42:0] a8b25_a16b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b25_a16b13 (
      .clk_i, .a_i(a8), .d_i(a16), .b_i(b25_b13), .c_i(a10b16_plus_a12b19), .p_o(a8b25_a16b13));
  logic [42:0] a10b22_a14b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b22_a14b16 (
      .clk_i, .a_i(a10), .d_i(a14), .b_i(b22_b16), .c_i(a6b10_plus_a8b13), .p_o(a10b22_a14b16));
  logic [42:0] a5b30_a21b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b30_a21b6 (
      .clk_i, .a_i(a5), .d_i(a21), .b_i(b30_b6), .c_i(a19b27_plus_a21b30), .p_o(a5b30_a21b6));
  logic [42:0] a7b27_a19b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b27_a19b9 (
      .clk_i, .a_i(a7), .d_i(a19), .b_i(b27_b9), .c_i(a15b21_plus_a17b24), .p_o(a7b27_a19b9));
  logic [42:0] a9b24_a17b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b24_a17b12 (
      .clk_i, .a_i(a9), .d_i(a17), .b_i(b24_b12), .c_i(a11b15_plus_a13b18), .p_o(a9b24_a17b12));
  logic [42:0] a11b21_a15b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b21_a15b15 (
      .clk_i, .a_i(a11), .d_i(a15), .b_i(b21_b15), .c_i(a7b9_plus_a9b12), .p_o(a11b21_a15b15));
  logic [39:0] a4b32_a20b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b32_a20b8 (
      .clk_i, .a_i(a4), .d_i(a20), .b_i(b32_b8), .c_i(a18b29_plus_a20b32), .p_o(a4b32_a20b8));
  logic [39:0] a6b29_a18b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a6b29_a18b11 (
      .clk_i, .a_i(a6), .d_i(a18), .b_i(b29_b11), .c_i(a14b23_plus_a16b26), .p_o(a6b29_a18b11));
  logic [39:0] a8b26_a16b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a8b26_a16b14 (
      .clk_i, .a_i(a8), .d_i(a16), .b_i(b26_b14), .c_i(a10b17_plus_a12b20), .p_o(a8b26_a16b14));
  logic [39:0] a10b23_a14b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a10b23_a14b17 (
      .clk_i, .a_i(a10), .d_i(a14), .b_i(b23_b17), .c_i(a6b11_plus_a8b14), .p_o(a10b23_a14b17));
  logic [42:0] a5b31_a21b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b31_a21b7 (
      .clk_i, .a_i(a5), .d_i(a21), .b_i(b31_b7), .c_i(a19b28_plus_a21b31), .p_o(a5b31_a21b7));
  logic [42:0] a7b28_a19b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b28_a19b10 (
      .clk_i, .a_i(a7), .d_i(a19), .b_i(b28_b10), .c_i(a15b22_plus_a17b25), .p_o(a7b28_a19b10));
  logic [42:0] a9b25_a17b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b25_a17b13 (
      .clk_i, .a_i(a9), .d_i(a17), .b_i(b25_b13), .c_i(a11b16_plus_a13b19), .p_o(a9b25_a17b13));
  logic [42:0] a11b22_a15b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b22_a15b16 (
      .clk_i, .a_i(a11), .d_i(a15), .b_i(b22_b16), .c_i(a7b10_plus_a9b13), .p_o(a11b22_a15b16));
  logic [42:0] a6b30_a20b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b30_a20b9 (
      .clk_i, .a_i(a6), .d_i(a20), .b_i(b30_b9), .c_i(a18b27_plus_a20b30), .p_o(a6b30_a20b9));
  logic [42:0] a8b27_a18b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b27_a18b12 (
      .clk_i, .a_i(a8), .d_i(a18), .b_i(b27_b12), .c_i(a14b21_plus_a16b24), .p_o(a8b27_a18b12));
  logic [42:0] a10b24_a16b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b24_a16b15 (
      .clk_i, .a_i(a10), .d_i(a16), .b_i(b24_b15), .c_i(a10b15_plus_a12b18), .p_o(a10b24_a16b15));
  logic [42:0] a12b21_a14b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a12b21_a14b18 (
      .clk_i, .a_i(a12), .d_i(a14), .b_i(b21_b18), .c_i(a6b9_plus_a8b12), .p_o(a12b21_a14b18));
  logic [39:0] a5b32_a21b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b32_a21b8 (
      .clk_i, .a_i(a5), .d_i(a21), .b_i(b32_b8), .c_i(a19b29_plus_a21b32), .p_o(a5b32_a21b8));
  logic [39:0] a7b29_a19b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b29_a19b11 (
      .clk_i, .a_i(a7), .d_i(a19), .b_i(b29_b11), .c_i(a15b23_plus_a17b26), .p_o(a7b29_a19b11));
  logic [39:0] a9b26_a17b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a9b26_a17b14 (
      .clk_i, .a_i(a9), .d_i(a17), .b_i(b26_b14), .c_i(a11b17_plus_a13b20), .p_o(a9b26_a17b14));
  logic [39:0] a11b23_a15b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a11b23_a15b17 (
      .clk_i, .a_i(a11), .d_i(a15), .b_i(b23_b17), .c_i(a7b11_plus_a9b14), .p_o(a11b23_a15b17));
  logic [42:0] a6b31_a20b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b31_a20b10 (
      .clk_i, .a_i(a6), .d_i(a20), .b_i(b31_b10), .c_i(a18b28_plus_a20b31), .p_o(a6b31_a20b10));
  logic [42:0] a8b28_a18b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b28_a18b13 (
      .clk_i, .a_i(a8), .d_i(a18), .b_i(b28_b13), .c_i(a14b22_plus_a16b25), .p_o(a8b28_a18b13));
  logic [42:0] a10b25_a16b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b25_a16b16 (
      .clk_i, .a_i(a10), .d_i(a16), .b_i(b25_b16), .c_i(a10b16_plus_a12b19), .p_o(a10b25_a16b16));
  logic [42:0] a12b22_a14b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a12b22_a14b19 (
      .clk_i, .a_i(a12), .d_i(a14), .b_i(b22_b19), .c_i(a6b10_plus_a8b13), .p_o(a12b22_a14b19));
  logic [42:0] a7b30_a21b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b30_a21b9 (
      .clk_i, .a_i(a7), .d_i(a21), .b_i(b30_b9), .c_i(a19b27_plus_a21b30), .p_o(a7b30_a21b9));
  logic [42:0] a9b27_a19b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b27_a19b12 (
      .clk_i, .a_i(a9), .d_i(a19), .b_i(b27_b12), .c_i(a15b21_plus_a17b24), .p_o(a9b27_a19b12));
  logic [42:0] a11b24_a17b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b24_a17b15 (
      .clk_i, .a_i(a11), .d_i(a17), .b_i(b24_b15), .c_i(a11b15_plus_a13b18), .p_o(a11b24_a17b15));
  logic [42:0] a13b21_a15b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a13b21_a15b18 (
      .clk_i, .a_i(a13), .d_i(a15), .b_i(b21_b18), .c_i(a7b9_plus_a9b12), .p_o(a13b21_a15b18));
  logic [39:0] a6b32_a20b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a6b32_a20b11 (
      .clk_i, .a_i(a6), .d_i(a20), .b_i(b32_b11), .c_i(a18b29_plus_a20b32), .p_o(a6b32_a20b11));
  logic [39:0] a8b29_a18b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a8b29_a18b14 (
      .clk_i, .a_i(a8), .d_i(a18), .b_i(b29_b14), .c_i(a14b23_plus_a16b26), .p_o(a8b29_a18b14));
  logic [39:0] a10b26_a16b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a10b26_a16b17 (
      .clk_i, .a_i(a10), .d_i(a16), .b_i(b26_b17), .c_i(a10b17_plus_a12b20), .p_o(a10b26_a16b17));
  logic [39:0] a12b23_a14b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a12b23_a14b20 (
      .clk_i, .a_i(a12), .d_i(a14), .b_i(b23_b20), .c_i(a6b11_plus_a8b14), .p_o(a12b23_a14b20));
  logic [42:0] a7b31_a21b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b31_a21b10 (
      .clk_i, .a_i(a7), .d_i(a21), .b_i(b31_b10), .c_i(a19b28_plus_a21b31), .p_o(a7b31_a21b10));
  logic [42:0] a9b28_a19b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b28_a19b13 (
      .clk_i, .a_i(a9), .d_i(a19), .b_i(b28_b13), .c_i(a15b22_plus_a17b25), .p_o(a9b28_a19b13));
  logic [42:0] a11b25_a17b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b25_a17b16 (
      .clk_i, .a_i(a11), .d_i(a17), .b_i(b25_b16), .c_i(a11b16_plus_a13b19), .p_o(a11b25_a17b16));
  logic [42:0] a13b22_a15b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a13b22_a15b19 (
      .clk_i, .a_i(a13), .d_i(a15), .b_i(b22_b19), .c_i(a7b10_plus_a9b13), .p_o(a13b22_a15b19));
  logic [42:0] a8b30_a20b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b30_a20b12 (
      .clk_i, .a_i(a8), .d_i(a20), .b_i(b30_b12), .c_i(a18b27_plus_a20b30), .p_o(a8b30_a20b12));
  logic [42:0] a10b27_a18b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b27_a18b15 (
      .clk_i, .a_i(a10), .d_i(a18), .b_i(b27_b15), .c_i(a14b21_plus_a16b24), .p_o(a10b27_a18b15));
  logic [42:0] a12b24_a16b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a12b24_a16b18 (
      .clk_i, .a_i(a12), .d_i(a16), .b_i(b24_b18), .c_i(a10b15_plus_a12b18), .p_o(a12b24_a16b18));
  logic [39:0] a7b32_a21b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b32_a21b11 (
      .clk_i, .a_i(a7), .d_i(a21), .b_i(b32_b11), .c_i(a19b29_plus_a21b32), .p_o(a7b32_a21b11));
  logic [39:0] a9b29_a19b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a9b29_a19b14 (
      .clk_i, .a_i(a9), .d_i(a19), .b_i(b29_b14), .c_i(a15b23_plus_a17b26), .p_o(a9b29_a19b14));
  logic [39:0] a11b26_a17b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a11b26_a17b17 (
      .clk_i, .a_i(a11), .d_i(a17), .b_i(b26_b17), .c_i(a11b17_plus_a13b20), .p_o(a11b26_a17b17));
  logic [39:0] a13b23_a15b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a13b23_a15b20 (
      .clk_i, .a_i(a13), .d_i(a15), .b_i(b23_b20), .c_i(a7b11_plus_a9b14), .p_o(a13b23_a15b20));
  logic [42:0] a8b31_a20b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a8b31_a20b13 (
      .clk_i, .a_i(a8), .d_i(a20), .b_i(b31_b13), .c_i(a18b28_plus_a20b31), .p_o(a8b31_a20b13));
  logic [42:0] a10b28_a18b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b28_a18b16 (
      .clk_i, .a_i(a10), .d_i(a18), .b_i(b28_b16), .c_i(a14b22_plus_a16b25), .p_o(a10b28_a18b16));
  logic [42:0] a12b25_a16b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a12b25_a16b19 (
      .clk_i, .a_i(a12), .d_i(a16), .b_i(b25_b19), .c_i(a10b16_plus_a12b19), .p_o(a12b25_a16b19));
  logic [42:0] a9b30_a21b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b30_a21b12 (
      .clk_i, .a_i(a9), .d_i(a21), .b_i(b30_b12), .c_i(a19b27_plus_a21b30), .p_o(a9b30_a21b12));
  logic [42:0] a11b27_a19b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b27_a19b15 (
      .clk_i, .a_i(a11), .d_i(a19), .b_i(b27_b15), .c_i(a15b21_plus_a17b24), .p_o(a11b27_a19b15));
  logic [42:0] a13b24_a17b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a13b24_a17b18 (
      .clk_i, .a_i(a13), .d_i(a17), .b_i(b24_b18), .c_i(a11b15_plus_a13b18), .p_o(a13b24_a17b18));
  logic [39:0] a8b32_a20b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a8b32_a20b14 (
      .clk_i, .a_i(a8), .d_i(a20), .b_i(b32_b14), .c_i(a18b29_plus_a20b32), .p_o(a8b32_a20b14));
  logic [39:0] a10b29_a18b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a10b29_a18b17 (
      .clk_i, .a_i(a10), .d_i(a18), .b_i(b29_b17), .c_i(a14b23_plus_a16b26), .p_o(a10b29_a18b17));
  logic [39:0] a12b26_a16b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a12b26_a16b20 (
      .clk_i, .a_i(a12), .d_i(a16), .b_i(b26_b20), .c_i(a10b17_plus_a12b20), .p_o(a12b26_a16b20));
  logic [42:0] a9b31_a21b13;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a9b31_a21b13 (
      .clk_i, .a_i(a9), .d_i(a21), .b_i(b31_b13), .c_i(a19b28_plus_a21b31), .p_o(a9b31_a21b13));
  logic [42:0] a11b28_a19b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b28_a19b16 (
      .clk_i, .a_i(a11), .d_i(a19), .b_i(b28_b16), .c_i(a15b22_plus_a17b25), .p_o(a11b28_a19b16));
  logic [42:0] a13b25_a17b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a13b25_a17b19 (
      .clk_i, .a_i(a13), .d_i(a17), .b_i(b25_b19), .c_i(a11b16_plus_a13b19), .p_o(a13b25_a17b19));
  logic [42:0] a10b30_a20b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b30_a20b15 (
      .clk_i, .a_i(a10), .d_i(a20), .b_i(b30_b15), .c_i(a18b27_plus_a20b30), .p_o(a10b30_a20b15));
  logic [42:0] a12b27_a18b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a12b27_a18b18 (
      .clk_i, .a_i(a12), .d_i(a18), .b_i(b27_b18), .c_i(a14b21_plus_a16b24), .p_o(a12b27_a18b18));
  logic [42:0] a14b24_a16b21;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a14b24_a16b21 (
      .clk_i, .a_i(a14), .d_i(a16), .b_i(b24_b21), .c_i(a10b15_plus_a12b18), .p_o(a14b24_a16b21));
  logic [39:0] a9b32_a21b14;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a9b32_a21b14 (
      .clk_i, .a_i(a9), .d_i(a21), .b_i(b32_b14), .c_i(a19b29_plus_a21b32), .p_o(a9b32_a21b14));
  logic [39:0] a11b29_a19b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a11b29_a19b17 (
      .clk_i, .a_i(a11), .d_i(a19), .b_i(b29_b17), .c_i(a15b23_plus_a17b26), .p_o(a11b29_a19b17));
  logic [39:0] a13b26_a17b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a13b26_a17b20 (
      .clk_i, .a_i(a13), .d_i(a17), .b_i(b26_b20), .c_i(a11b17_plus_a13b20), .p_o(a13b26_a17b20));
  logic [42:0] a10b31_a20b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a10b31_a20b16 (
      .clk_i, .a_i(a10), .d_i(a20), .b_i(b31_b16), .c_i(a18b28_plus_a20b31), .p_o(a10b31_a20b16));
  logic [42:0] a12b28_a18b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a12b28_a18b19 (
      .clk_i, .a_i(a12), .d_i(a18), .b_i(b28_b19), .c_i(a14b22_plus_a16b25), .p_o(a12b28_a18b19));
  logic [42:0] a14b25_a16b22;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a14b25_a16b22 (
      .clk_i, .a_i(a14), .d_i(a16), .b_i(b25_b22), .c_i(a10b16_plus_a12b19), .p_o(a14b25_a16b22));
  logic [42:0] a11b30_a21b15;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b30_a21b15 (
      .clk_i, .a_i(a11), .d_i(a21), .b_i(b30_b15), .c_i(a19b27_plus_a21b30), .p_o(a11b30_a21b15));
  logic [42:0] a13b27_a19b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a13b27_a19b18 (
      .clk_i, .a_i(a13), .d_i(a19), .b_i(b27_b18), .c_i(a15b21_plus_a17b24), .p_o(a13b27_a19b18));
  logic [42:0] a15b24_a17b21;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a15b24_a17b21 (
      .clk_i, .a_i(a15), .d_i(a17), .b_i(b24_b21), .c_i(a11b15_plus_a13b18), .p_o(a15b24_a17b21));
  logic [39:0] a10b32_a20b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a10b32_a20b17 (
      .clk_i, .a_i(a10), .d_i(a20), .b_i(b32_b17), .c_i(a18b29_plus_a20b32), .p_o(a10b32_a20b17));
  logic [39:0] a12b29_a18b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a12b29_a18b20 (
      .clk_i, .a_i(a12), .d_i(a18), .b_i(b29_b20), .c_i(a14b23_plus_a16b26), .p_o(a12b29_a18b20));
  logic [39:0] a14b26_a16b23;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a14b26_a16b23 (
      .clk_i, .a_i(a14), .d_i(a16), .b_i(b26_b23), .c_i(a10b17_plus_a12b20), .p_o(a14b26_a16b23));
  logic [42:0] a11b31_a21b16;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a11b31_a21b16 (
      .clk_i, .a_i(a11), .d_i(a21), .b_i(b31_b16), .c_i(a19b28_plus_a21b31), .p_o(a11b31_a21b16));
  logic [42:0] a13b28_a19b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a13b28_a19b19 (
      .clk_i, .a_i(a13), .d_i(a19), .b_i(b28_b19), .c_i(a15b22_plus_a17b25), .p_o(a13b28_a19b19));
  logic [42:0] a15b25_a17b22;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a15b25_a17b22 (
      .clk_i, .a_i(a15), .d_i(a17), .b_i(b25_b22), .c_i(a11b16_plus_a13b19), .p_o(a15b25_a17b22));
  logic [42:0] a12b30_a20b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a12b30_a20b18 (
      .clk_i, .a_i(a12), .d_i(a20), .b_i(b30_b18), .c_i(a18b27_plus_a20b30), .p_o(a12b30_a20b18));
  logic [42:0] a14b27_a18b21;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a14b27_a18b21 (
      .clk_i, .a_i(a14), .d_i(a18), .b_i(b27_b21), .c_i(a14b21_plus_a16b24), .p_o(a14b27_a18b21));
  logic [39:0] a11b32_a21b17;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a11b32_a21b17 (
      .clk_i, .a_i(a11), .d_i(a21), .b_i(b32_b17), .c_i(a19b29_plus_a21b32), .p_o(a11b32_a21b17));
  logic [39:0] a13b29_a19b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a13b29_a19b20 (
      .clk_i, .a_i(a13), .d_i(a19), .b_i(b29_b20), .c_i(a15b23_plus_a17b26), .p_o(a13b29_a19b20));
  logic [39:0] a15b26_a17b23;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a15b26_a17b23 (
      .clk_i, .a_i(a15), .d_i(a17), .b_i(b26_b23), .c_i(a11b17_plus_a13b20), .p_o(a15b26_a17b23));
  logic [42:0] a12b31_a20b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a12b31_a20b19 (
      .clk_i, .a_i(a12), .d_i(a20), .b_i(b31_b19), .c_i(a18b28_plus_a20b31), .p_o(a12b31_a20b19));
  logic [42:0] a14b28_a18b22;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a14b28_a18b22 (
      .clk_i, .a_i(a14), .d_i(a18), .b_i(b28_b22), .c_i(a14b22_plus_a16b25), .p_o(a14b28_a18b22));
  logic [42:0] a13b30_a21b18;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a13b30_a21b18 (
      .clk_i, .a_i(a13), .d_i(a21), .b_i(b30_b18), .c_i(a19b27_plus_a21b30), .p_o(a13b30_a21b18));
  logic [42:0] a15b27_a19b21;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a15b27_a19b21 (
      .clk_i, .a_i(a15), .d_i(a19), .b_i(b27_b21), .c_i(a15b21_plus_a17b24), .p_o(a15b27_a19b21));
  logic [39:0] a12b32_a20b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a12b32_a20b20 (
      .clk_i, .a_i(a12), .d_i(a20), .b_i(b32_b20), .c_i(a18b29_plus_a20b32), .p_o(a12b32_a20b20));
  logic [39:0] a14b29_a18b23;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a14b29_a18b23 (
      .clk_i, .a_i(a14), .d_i(a18), .b_i(b29_b23), .c_i(a14b23_plus_a16b26), .p_o(a14b29_a18b23));
  logic [42:0] a13b31_a21b19;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a13b31_a21b19 (
      .clk_i, .a_i(a13), .d_i(a21), .b_i(b31_b19), .c_i(a19b28_plus_a21b31), .p_o(a13b31_a21b19));
  logic [42:0] a15b28_a19b22;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a15b28_a19b22 (
      .clk_i, .a_i(a15), .d_i(a19), .b_i(b28_b22), .c_i(a15b22_plus_a17b25), .p_o(a15b28_a19b22));
  logic [42:0] a14b30_a20b21;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a14b30_a20b21 (
      .clk_i, .a_i(a14), .d_i(a20), .b_i(b30_b21), .c_i(a18b27_plus_a20b30), .p_o(a14b30_a20b21));
  logic [42:0] a16b27_a18b24;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a16b27_a18b24 (
      .clk_i, .a_i(a16), .d_i(a18), .b_i(b27_b24), .c_i(a14b21_plus_a16b24), .p_o(a16b27_a18b24));
  logic [39:0] a13b32_a21b20;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a13b32_a21b20 (
      .clk_i, .a_i(a13), .d_i(a21), .b_i(b32_b20), .c_i(a19b29_plus_a21b32), .p_o(a13b32_a21b20));
  logic [39:0] a15b29_a19b23;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a15b29_a19b23 (
      .clk_i, .a_i(a15), .d_i(a19), .b_i(b29_b23), .c_i(a15b23_plus_a17b26), .p_o(a15b29_a19b23));
  logic [42:0] a14b31_a20b22;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a14b31_a20b22 (
      .clk_i, .a_i(a14), .d_i(a20), .b_i(b31_b22), .c_i(a18b28_plus_a20b31), .p_o(a14b31_a20b22));
  logic [42:0] a16b28_a18b25;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a16b28_a18b25 (
      .clk_i, .a_i(a16), .d_i(a18), .b_i(b28_b25), .c_i(a14b22_plus_a16b25), .p_o(a16b28_a18b25));
  logic [42:0] a15b30_a21b21;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a15b30_a21b21 (
      .clk_i, .a_i(a15), .d_i(a21), .b_i(b30_b21), .c_i(a19b27_plus_a21b30), .p_o(a15b30_a21b21));
  logic [42:0] a17b27_a19b24;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a17b27_a19b24 (
      .clk_i, .a_i(a17), .d_i(a19), .b_i(b27_b24), .c_i(a15b21_plus_a17b24), .p_o(a17b27_a19b24));
  logic [39:0] a14b32_a20b23;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a14b32_a20b23 (
      .clk_i, .a_i(a14), .d_i(a20), .b_i(b32_b23), .c_i(a18b29_plus_a20b32), .p_o(a14b32_a20b23));
  logic [39:0] a16b29_a18b26;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a16b29_a18b26 (
      .clk_i, .a_i(a16), .d_i(a18), .b_i(b29_b26), .c_i(a14b23_plus_a16b26), .p_o(a16b29_a18b26));
  logic [42:0] a15b31_a21b22;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a15b31_a21b22 (
      .clk_i, .a_i(a15), .d_i(a21), .b_i(b31_b22), .c_i(a19b28_plus_a21b31), .p_o(a15b31_a21b22));
  logic [42:0] a17b28_a19b25;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a17b28_a19b25 (
      .clk_i, .a_i(a17), .d_i(a19), .b_i(b28_b25), .c_i(a15b22_plus_a17b25), .p_o(a17b28_a19b25));
  logic [42:0] a16b30_a20b24;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a16b30_a20b24 (
      .clk_i, .a_i(a16), .d_i(a20), .b_i(b30_b24), .c_i(a18b27_plus_a20b30), .p_o(a16b30_a20b24));
  logic [39:0] a15b32_a21b23;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a15b32_a21b23 (
      .clk_i, .a_i(a15), .d_i(a21), .b_i(b32_b23), .c_i(a19b29_plus_a21b32), .p_o(a15b32_a21b23));
  logic [39:0] a17b29_a19b26;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a17b29_a19b26 (
      .clk_i, .a_i(a17), .d_i(a19), .b_i(b29_b26), .c_i(a15b23_plus_a17b26), .p_o(a17b29_a19b26));
  logic [42:0] a16b31_a20b25;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a16b31_a20b25 (
      .clk_i, .a_i(a16), .d_i(a20), .b_i(b31_b25), .c_i(a18b28_plus_a20b31), .p_o(a16b31_a20b25));
  logic [42:0] a17b30_a21b24;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a17b30_a21b24 (
      .clk_i, .a_i(a17), .d_i(a21), .b_i(b30_b24), .c_i(a19b27_plus_a21b30), .p_o(a17b30_a21b24));
  logic [39:0] a16b32_a20b26;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a16b32_a20b26 (
      .clk_i, .a_i(a16), .d_i(a20), .b_i(b32_b26), .c_i(a18b29_plus_a20b32), .p_o(a16b32_a20b26));
  logic [42:0] a17b31_a21b25;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a17b31_a21b25 (
      .clk_i, .a_i(a17), .d_i(a21), .b_i(b31_b25), .c_i(a19b28_plus_a21b31), .p_o(a17b31_a21b25));
  logic [42:0] a18b30_a20b27;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a18b30_a20b27 (
      .clk_i, .a_i(a18), .d_i(a20), .b_i(b30_b27), .c_i(a18b27_plus_a20b30), .p_o(a18b30_a20b27));
  logic [39:0] a17b32_a21b26;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a17b32_a21b26 (
      .clk_i, .a_i(a17), .d_i(a21), .b_i(b32_b26), .c_i(a19b29_plus_a21b32), .p_o(a17b32_a21b26));
  logic [42:0] a18b31_a20b28;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a18b31_a20b28 (
      .clk_i, .a_i(a18), .d_i(a20), .b_i(b31_b28), .c_i(a18b28_plus_a20b31), .p_o(a18b31_a20b28));
  logic [42:0] a19b30_a21b27;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a19b30_a21b27 (
      .clk_i, .a_i(a19), .d_i(a21), .b_i(b30_b27), .c_i(a19b27_plus_a21b30), .p_o(a19b30_a21b27));
  logic [39:0] a18b32_a20b29;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a18b32_a20b29 (
      .clk_i, .a_i(a18), .d_i(a20), .b_i(b32_b29), .c_i(a18b29_plus_a20b32), .p_o(a18b32_a20b29));
  logic [42:0] a19b31_a21b28;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a19b31_a21b28 (
      .clk_i, .a_i(a19), .d_i(a21), .b_i(b31_b28), .c_i(a19b28_plus_a21b31), .p_o(a19b31_a21b28));
  logic [39:0] a19b32_a21b29;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a19b32_a21b29 (
      .clk_i, .a_i(a19), .d_i(a21), .b_i(b32_b29), .c_i(a19b29_plus_a21b32), .p_o(a19b32_a21b29));

  // Then all terms are compressed to two rows.
  localparam logic [1056:0] Constant =
      1057'hfffffffffffefffbfefdfbfefdfbfefdfbfdfdf7fdfbf7fdfbf7fdfbf7fcfbf3fcf9f3fcf9f3fcf9f3fbf9effbf7effbf7effbf7effaf7ebfaf5ebfaf5ebfaf5ebfaf5ebfaf5ebfbf5effbf7effbf7effbf7effcf7f3fcf9f3fcf9f3fcf9f3fdf9f7fdfbf7fdfbf7fdfbf7fefbfbfefdfbfefdfbfefdfbfffe0000000000000000000000;

  // The bit numbers of these signals are those of the columns that they cover. Bits that are always zero go unused.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [524:521] count0_ones, count0_twos, count0_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count0 (
      .a_i(a8b19_a12b13[25:24]),
      .b_i(a1b30_a21b0[18:17]),
      .c_i(a3b27_a19b3[18:17]),
      .d_i(a5b24_a17b6[18:17]),
      .e_i(a7b21_a15b9[18:17]),
      .f_i(a9b18_a13b12[18:17]),
      .ones_o(count0_ones), .twos_o(count0_twos), .fours_o(count0_fours));

  logic [531:528] count1_ones, count1_twos, count1_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count1 (
      .a_i(a9b18_a13b12[25:24]),
      .b_i(a0b32_a20b2[15:14]),
      .c_i(a2b29_a18b5[15:14]),
      .d_i(a4b26_a16b8[15:14]),
      .e_i(a6b23_a14b11[15:14]),
      .f_i(a8b20_a12b14[15:14]),
      .ones_o(count1_ones), .twos_o(count1_twos), .fours_o(count1_fours));

  logic [541:538] count2_ones, count2_twos, count2_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count2 (
      .a_i(a8b20_a12b14[25:24]),
      .b_i(a1b31_a21b1[18:17]),
      .c_i(a3b28_a19b4[18:17]),
      .d_i(a5b25_a17b7[18:17]),
      .e_i(a7b22_a15b10[18:17]),
      .f_i(a9b19_a13b13[18:17]),
      .ones_o(count2_ones), .twos_o(count2_twos), .fours_o(count2_fours));

  logic [493:490] count3_ones, count3_twos, count3_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count3 (
      .a_i(a2b26_a16b5[25:24]),
      .b_i(a4b23_a14b8[25:24]),
      .c_i(a6b20_a12b11[25:24]),
      .d_i(a8b17_a10b14[25:24]),
      .e_i(a1b28_a19b1[18:17]),
      .f_i(a3b25_a17b4[18:17]),
      .ones_o(count3_ones), .twos_o(count3_twos), .fours_o(count3_fours));

  logic [500:497] count4_ones, count4_twos, count4_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count4 (
      .a_i(a20b31_q[1:0]),
      .b_i(a3b25_a17b4[25:24]),
      .c_i(a5b22_a15b7[25:24]),
      .d_i(a7b19_a13b10[25:24]),
      .e_i(a9b16_a11b13[25:24]),
      .f_i(a0b30_a20b0[18:17]),
      .ones_o(count4_ones), .twos_o(count4_twos), .fours_o(count4_fours));

  logic [507:504] count5_ones, count5_twos, count5_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count5 (
      .a_i(a21b30_q[1:0]),
      .b_i(a0b30_a20b0[25:24]),
      .c_i(a2b27_a18b3[25:24]),
      .d_i(a4b24_a16b6[25:24]),
      .e_i(a6b21_a14b9[25:24]),
      .f_i(a8b18_a12b12[25:24]),
      .ones_o(count5_ones), .twos_o(count5_twos), .fours_o(count5_fours));

  logic [548:514] count6_ones, count6_twos, count6_fours;
  karat_compress6 #(.Width(33), .OutWidth(35)) u_count6 (
      .a_i(a20b32_q[32:0]),
      .b_i({a7b21_a15b9[42:19], a8b18_a12b12[42:34]}),
      .c_i({a0b32_a20b2[32:16], a1b29_a19b2[39:24]}),
      .d_i({a2b29_a18b5[32:16], a3b26_a17b5[39:24]}),
      .e_i({a4b26_a16b8[32:16], a5b23_a15b8[39:24]}),
      .f_i({a6b23_a14b11[32:16], a7b20_a13b11[39:24]}),
      .ones_o(count6_ones), .twos_o(count6_twos), .fours_o(count6_fours));

  logic [555:552] count7_ones, count7_twos, count7_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count7 (
      .a_i(a2b30_a20b3[25:24]),
      .b_i(a4b27_a18b6[25:24]),
      .c_i(a6b24_a16b9[25:24]),
      .d_i(a8b21_a14b12[25:24]),
      .e_i(a10b18_a12b15[25:24]),
      .f_i(a1b32_a21b2[15:14]),
      .ones_o(count7_ones), .twos_o(count7_twos), .fours_o(count7_fours));

  logic [565:562] count8_ones, count8_twos, count8_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count8 (
      .a_i(a3b29_a19b5[25:24]),
      .b_i(a5b26_a17b8[25:24]),
      .c_i(a7b23_a15b11[25:24]),
      .d_i(a9b20_a13b14[25:24]),
      .e_i(a2b31_a20b4[18:17]),
      .f_i(a4b28_a18b7[18:17]),
      .ones_o(count8_ones), .twos_o(count8_twos), .fours_o(count8_fours));

  logic [572:569] count9_ones, count9_twos, count9_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count9 (
      .a_i(a4b28_a18b7[25:24]),
      .b_i(a6b25_a16b10[25:24]),
      .c_i(a8b22_a14b13[25:24]),
      .d_i(a10b19_a12b16[25:24]),
      .e_i(a3b30_a21b3[18:17]),
      .f_i(a5b27_a19b6[18:17]),
      .ones_o(count9_ones), .twos_o(count9_twos), .fours_o(count9_fours));

  logic [421:418] count10_ones, count10_twos, count10_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count10 (
      .a_i(a16b26_q[1:0]),
      .b_i(a7b13_a9b10[42:41]),
      .c_i(a0b24_a16b0[35:34]),
      .d_i(a2b21_a14b3[35:34]),
      .e_i(a4b18_a12b6[35:34]),
      .f_i(a6b15_a10b9[35:34]),
      .ones_o(count10_ones), .twos_o(count10_twos), .fours_o(count10_fours));

  logic [428:425] count11_ones, count11_twos, count11_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count11 (
      .a_i(a4b18_a12b6[42:41]),
      .b_i(a6b15_a10b9[42:41]),
      .c_i(a1b23_a15b2[32:31]),
      .d_i(a3b20_a13b5[32:31]),
      .e_i(a5b17_a11b8[32:31]),
      .f_i(a7b14_a9b11[32:31]),
      .ones_o(count11_ones), .twos_o(count11_twos), .fours_o(count11_fours));

  logic [435:432] count12_ones, count12_twos, count12_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count12 (
      .a_i(a5b17_a11b8[39:38]),
      .b_i(a7b14_a9b11[39:38]),
      .c_i(a0b25_a16b1[32:31]),
      .d_i(a2b22_a14b4[32:31]),
      .e_i(a4b19_a12b7[32:31]),
      .f_i(a6b16_a10b10[32:31]),
      .ones_o(count12_ones), .twos_o(count12_twos), .fours_o(count12_fours));

  logic [445:442] count13_ones, count13_twos, count13_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count13 (
      .a_i(a4b19_a12b7[42:41]),
      .b_i(a6b16_a10b10[42:41]),
      .c_i(a1b24_a17b0[35:34]),
      .d_i(a3b21_a15b3[35:34]),
      .e_i(a5b18_a13b6[35:34]),
      .f_i(a7b15_a11b9[35:34]),
      .ones_o(count13_ones), .twos_o(count13_twos), .fours_o(count13_fours));

  logic [452:449] count14_ones, count14_twos, count14_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count14 (
      .a_i(a7b15_a11b9[42:41]),
      .b_i(a0b26_a16b2[32:31]),
      .c_i(a2b23_a14b5[32:31]),
      .d_i(a4b20_a12b8[32:31]),
      .e_i(a6b17_a10b11[32:31]),
      .f_i(a1b25_a17b1[25:24]),
      .ones_o(count14_ones), .twos_o(count14_twos), .fours_o(count14_fours));

  logic [459:456] count15_ones, count15_twos, count15_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count15 (
      .a_i(a1b25_a17b1[32:31]),
      .b_i(a3b22_a15b4[32:31]),
      .c_i(a5b19_a13b7[32:31]),
      .d_i(a7b16_a11b10[32:31]),
      .e_i(a0b27_a18b0[25:24]),
      .f_i(a2b24_a16b3[25:24]),
      .ones_o(count15_ones), .twos_o(count15_twos), .fours_o(count15_fours));

  logic [469:466] count16_ones, count16_twos, count16_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count16 (
      .a_i(a2b24_a16b3[35:34]),
      .b_i(a4b21_a14b6[35:34]),
      .c_i(a6b18_a12b9[35:34]),
      .d_i(a8b15_a10b12[35:34]),
      .e_i(a1b26_a17b2[25:24]),
      .f_i(a3b23_a15b5[25:24]),
      .ones_o(count16_ones), .twos_o(count16_twos), .fours_o(count16_fours));

  logic [476:473] count17_ones, count17_twos, count17_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count17 (
      .a_i(a1b26_a17b2[32:31]),
      .b_i(a3b23_a15b5[32:31]),
      .c_i(a5b20_a13b8[32:31]),
      .d_i(a7b17_a11b11[32:31]),
      .e_i(a0b28_a18b1[25:24]),
      .f_i(a2b25_a16b4[25:24]),
      .ones_o(count17_ones), .twos_o(count17_twos), .fours_o(count17_fours));

  logic [579:480] count18_ones, count18_twos, count18_fours;
  karat_compress6 #(.Width(98), .OutWidth(100)) u_count18 (
      .a_i({a8b22_a14b13[32:26], a6b24_a16b9[42:26], a2b29_a18b5[39:33], a1b30_a21b0[42:19], a2b27_a18b3[42:26],
            a4b23_a14b8[39:26], a2b25_a16b4[42:31]}),
      .b_i({a10b19_a12b16[32:26], a8b21_a14b12[42:26], a4b26_a16b8[39:33], a3b27_a19b3[42:19], a4b24_a16b6[42:26],
            a6b20_a12b11[39:26], a4b22_a14b7[42:31]}),
      .c_i({a3b30_a21b3[25:19], a10b18_a12b15[42:26], a6b23_a14b11[39:33], a5b24_a17b6[42:19], a6b21_a14b9[42:26],
            a8b17_a10b14[39:26], a6b19_a12b10[42:31]}),
      .d_i({a7b23_a15b11[39:26], a3b28_a19b4[42:19], a2b28_a18b4[42:19], a1b28_a19b1[42:19], a8b16_a10b13[42:31]}),
      .e_i({a9b20_a13b14[39:26], a5b25_a17b7[42:19], a4b25_a16b7[42:19], a7b19_a13b10[42:26], a1b27_a19b0[42:24]}),
      .f_i({a2b31_a20b4[32:19], a7b22_a15b10[42:19], a6b22_a14b10[42:19], a9b16_a11b13[42:26], a3b24_a17b3[42:24]}),
      .ones_o(count18_ones), .twos_o(count18_twos), .fours_o(count18_fours));

  logic [589:586] count19_ones, count19_twos, count19_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count19 (
      .a_i(a3b30_a21b3[35:34]),
      .b_i(a5b27_a19b6[35:34]),
      .c_i(a7b24_a17b9[35:34]),
      .d_i(a9b21_a15b12[35:34]),
      .e_i(a11b18_a13b15[35:34]),
      .f_i(a2b32_a20b5[25:24]),
      .ones_o(count19_ones), .twos_o(count19_twos), .fours_o(count19_fours));

  logic [596:593] count20_ones, count20_twos, count20_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count20 (
      .a_i(a4b7_q[1:0]),
      .b_i(a2b32_a20b5[32:31]),
      .c_i(a4b29_a18b8[32:31]),
      .d_i(a6b26_a16b11[32:31]),
      .e_i(a8b23_a14b14[32:31]),
      .f_i(a10b20_a12b17[32:31]),
      .ones_o(count20_ones), .twos_o(count20_twos), .fours_o(count20_fours));

  logic [603:600] count21_ones, count21_twos, count21_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count21 (
      .a_i(a5b6_q[1:0]),
      .b_i(a10b20_a12b17[39:38]),
      .c_i(a3b31_a21b4[32:31]),
      .d_i(a5b28_a19b7[32:31]),
      .e_i(a7b25_a17b10[32:31]),
      .f_i(a9b22_a15b13[32:31]),
      .ones_o(count21_ones), .twos_o(count21_twos), .fours_o(count21_fours));

  logic [613:610] count22_ones, count22_twos, count22_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count22 (
      .a_i(a4b8_q[1:0]),
      .b_i(a9b22_a15b13[42:41]),
      .c_i(a11b19_a13b16[42:41]),
      .d_i(a4b30_a20b6[35:34]),
      .e_i(a6b27_a18b9[35:34]),
      .f_i(a8b24_a16b12[35:34]),
      .ones_o(count22_ones), .twos_o(count22_twos), .fours_o(count22_fours));

  logic [620:617] count23_ones, count23_twos, count23_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count23 (
      .a_i(a8b24_a16b12[42:41]),
      .b_i(a10b21_a14b15[42:41]),
      .c_i(a3b32_a21b5[32:31]),
      .d_i(a5b29_a19b8[32:31]),
      .e_i(a7b26_a17b11[32:31]),
      .f_i(a9b23_a15b14[32:31]),
      .ones_o(count23_ones), .twos_o(count23_twos), .fours_o(count23_fours));

  logic [627:624] count24_ones, count24_twos, count24_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count24 (
      .a_i(a7b26_a17b11[39:38]),
      .b_i(a9b23_a15b14[39:38]),
      .c_i(a11b20_a13b17[39:38]),
      .d_i(a4b31_a20b7[32:31]),
      .e_i(a6b28_a18b10[32:31]),
      .f_i(a8b25_a16b13[32:31]),
      .ones_o(count24_ones), .twos_o(count24_twos), .fours_o(count24_fours));

  logic [637:634] count25_ones, count25_twos, count25_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count25 (
      .a_i(a8b25_a16b13[42:41]),
      .b_i(a10b22_a14b16[42:41]),
      .c_i(a5b30_a21b6[35:34]),
      .d_i(a7b27_a19b9[35:34]),
      .e_i(a9b24_a17b12[35:34]),
      .f_i(a11b21_a15b15[35:34]),
      .ones_o(count25_ones), .twos_o(count25_twos), .fours_o(count25_fours));

  logic [380:377] count26_ones, count26_twos, count26_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h3)) u_count26 (
      .a_i(a13b20_q[32:31]),
      .b_i(a0b21_a14b0[42:41]),
      .c_i(a2b18_a12b3[42:41]),
      .d_i(a4b15_a10b6[42:41]),
      .e_i(a6b12_a8b9[42:41]),
      .f_i(a1b20_a13b2[32:31]),
      .ones_o(count26_ones), .twos_o(count26_twos), .fours_o(count26_fours));

  logic [397:394] count27_ones, count27_twos, count27_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h3)) u_count27 (
      .a_i(a16b24_q[11:10]),
      .b_i(a0b22_a14b1[42:41]),
      .c_i(a2b19_a12b4[42:41]),
      .d_i(a4b16_a10b7[42:41]),
      .e_i(a6b13_a8b10[42:41]),
      .f_i(a1b21_a15b0[35:34]),
      .ones_o(count27_ones), .twos_o(count27_twos), .fours_o(count27_fours));

  logic [404:401] count28_ones, count28_twos, count28_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h3)) u_count28 (
      .a_i(a16b24_q[18:17]),
      .b_i(a16b25_q[1:0]),
      .c_i(a1b21_a15b0[42:41]),
      .d_i(a3b18_a13b3[42:41]),
      .e_i(a5b15_a11b6[42:41]),
      .f_i(a7b12_a9b9[42:41]),
      .ones_o(count28_ones), .twos_o(count28_twos), .fours_o(count28_fours));

  logic [651:408] count29_ones, count29_twos, count29_fours;
  karat_compress6 #(.Width(242), .OutWidth(244), .Addend(242'h3f7effaf7ebfaf5ebfaf5ebfaf5ebfaf5ebfaf5ebfbf5effbf7effbf7effb)) u_count29 (
      .a_i({a5b7_q[32:0], a4b6_q, a21b32_q, a20b31_q[40:2], a5b21_a15b6[42:26], a1b26_a17b2[39:33],
            a0b27_a18b0[42:34], a17b25_q, a16b24_q[40:24]}),
      .b_i({a5b8_q[15:0], a4b7_q[40:2], a3b30_a21b3[42:36], a2b31_a20b4[42:33], a1b32_a21b2[39:24], a21b31_q,
            a20b30_q, a17b26_q, a16b25_q[40:7]}),
      .c_i({a4b32_a20b8[39:33], a9b24_a17b12[42:41], a5b6_q[40:2], a2b32_a20b5[39:33], a5b27_a19b6[42:36],
            a8b22_a14b13[42:33], a3b29_a19b5[39:26], a9b19_a13b13[42:31], a20b32_q[37:33], a9b18_a13b12[42:26],
            a9b17_a11b14[39:26], a3b25_a17b4[42:26], a7b18_a13b9[42:26], a3b23_a15b5[39:33], a2b24_a16b3[42:36],
            a1b25_a17b1[42:33], a0b26_a16b2[39:33], a5b18_a13b6[42:41], a17b24_q}),
      .d_i({a10b23_a14b17[39:38], a4b8_q[37:2], a3b31_a21b4[42:33], a4b29_a18b8[39:33], a7b24_a17b9[42:36],
            a4b28_a18b7[42:26], a2b30_a20b3[42:26], a8b20_a12b14[39:26], a0b31_a20b1[42:19], a5b22_a15b7[42:26],
            a9b15_a11b12[42:26], a5b20_a13b8[39:33], a4b21_a14b6[42:36], a3b22_a15b4[42:33], a6b17_a10b11[39:38],
            a16b26_q[37:2], a1b22_a15b1[42:33], a0b23_a14b2[39:38]}),
      .e_i({a6b29_a18b11[39:33], a5b30_a21b6[42:36], a4b31_a20b7[42:33], a3b32_a21b5[39:33], a4b30_a20b6[42:36],
            a5b28_a19b7[42:33], a6b26_a16b11[39:33], a9b21_a15b12[42:36], a6b25_a16b10[42:26], a4b27_a18b6[42:26],
            a0b32_a20b2[39:33], a9b19_a13b13[25:24], a21b30_q[40:2], a0b29_a18b2[39:16], a7b17_a11b11[39:33],
            a6b18_a12b9[42:36], a5b19_a13b7[42:33], a2b23_a14b5[39:33], a1b24_a17b0[42:36], a0b25_a16b1[42:33],
            a1b23_a15b2[39:33], a0b24_a16b0[42:36], a3b19_a13b4[42:33], a2b20_a12b5[39:38]}),
      .f_i({a8b26_a16b14[39:33], a7b27_a19b9[42:36], a6b28_a18b10[42:33], a5b29_a19b8[39:33], a6b27_a18b9[42:36],
            a7b25_a17b10[42:33], a8b23_a14b14[39:33], a11b18_a13b15[42:36], a10b19_a12b16[42:33],
            a5b26_a17b8[39:26], a1b31_a21b1[42:19], a8b19_a12b13[42:26], a0b30_a20b0[42:26], a2b26_a16b5[39:26],
            a0b28_a18b1[42:26], a8b15_a10b12[42:36], a7b16_a11b10[42:33], a4b20_a12b8[39:33], a3b21_a15b3[42:36],
            a2b22_a14b4[42:33], a3b20_a13b5[39:33], a2b21_a14b3[42:36], a5b16_a11b7[42:33], a4b17_a10b8[39:38]}),
      .ones_o(count29_ones), .twos_o(count29_twos), .fours_o(count29_fours));

  logic [661:658] count30_ones, count30_twos, count30_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h3)) u_count30 (
      .a_i(a5b8_q[25:24]),
      .b_i(a5b31_a21b7[42:41]),
      .c_i(a7b28_a19b10[42:41]),
      .d_i(a9b25_a17b13[42:41]),
      .e_i(a11b22_a15b16[42:41]),
      .f_i(a6b30_a20b9[35:34]),
      .ones_o(count30_ones), .twos_o(count30_twos), .fours_o(count30_fours));

  logic [668:665] count31_ones, count31_twos, count31_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h3)) u_count31 (
      .a_i(a5b8_q[32:31]),
      .b_i(a6b30_a20b9[42:41]),
      .c_i(a8b27_a18b12[42:41]),
      .d_i(a10b24_a16b15[42:41]),
      .e_i(a12b21_a14b18[42:41]),
      .f_i(a5b32_a21b8[32:31]),
      .ones_o(count31_ones), .twos_o(count31_twos), .fours_o(count31_fours));

  logic [675:672] count32_ones, count32_twos, count32_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h3)) u_count32 (
      .a_i(a8b12_q[1:0]),
      .b_i(a5b32_a21b8[39:38]),
      .c_i(a7b29_a19b11[39:38]),
      .d_i(a9b26_a17b14[39:38]),
      .e_i(a11b23_a15b17[39:38]),
      .f_i(a6b31_a20b10[32:31]),
      .ones_o(count32_ones), .twos_o(count32_twos), .fours_o(count32_fours));

  logic [685:682] count33_ones, count33_twos, count33_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h3)) u_count33 (
      .a_i(a8b12_q[11:10]),
      .b_i(a6b31_a20b10[42:41]),
      .c_i(a8b28_a18b13[42:41]),
      .d_i(a10b25_a16b16[42:41]),
      .e_i(a12b22_a14b19[42:41]),
      .f_i(a7b30_a21b9[35:34]),
      .ones_o(count33_ones), .twos_o(count33_twos), .fours_o(count33_fours));

  logic [692:689] count34_ones, count34_twos, count34_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h3)) u_count34 (
      .a_i(a8b12_q[18:17]),
      .b_i(a8b13_q[1:0]),
      .c_i(a7b30_a21b9[42:41]),
      .d_i(a9b27_a19b12[42:41]),
      .e_i(a11b24_a17b15[42:41]),
      .f_i(a13b21_a15b18[42:41]),
      .ones_o(count34_ones), .twos_o(count34_twos), .fours_o(count34_fours));

  logic [699:696] count35_ones, count35_twos, count35_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h3)) u_count35 (
      .a_i(a8b12_q[25:24]),
      .b_i(a8b13_q[8:7]),
      .c_i(a9b12_q[1:0]),
      .d_i(a6b32_a20b11[39:38]),
      .e_i(a8b29_a18b14[39:38]),
      .f_i(a10b26_a16b17[39:38]),
      .ones_o(count35_ones), .twos_o(count35_twos), .fours_o(count35_fours));

  logic [709:706] count36_ones, count36_twos, count36_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h3)) u_count36 (
      .a_i(a8b12_q[35:34]),
      .b_i(a8b13_q[18:17]),
      .c_i(a9b12_q[11:10]),
      .d_i(a8b14_q[1:0]),
      .e_i(a7b31_a21b10[42:41]),
      .f_i(a9b28_a19b13[42:41]),
      .ones_o(count36_ones), .twos_o(count36_twos), .fours_o(count36_fours));

  logic [339:337] count37_ones, count37_twos, count37_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count37 (
      .a_i(a5b13_a9b7[8]),
      .b_i(a0b21_a14b0[1]),
      .c_i(a2b18_a12b3[1]),
      .d_i(a4b15_a10b6[1]),
      .e_i(a6b12_a8b9[1]),
      .f_i(1'd0),
      .ones_o(count37_ones), .twos_o(count37_twos), .fours_o(count37_fours));

  logic [349:347] count38_ones, count38_twos, count38_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count38 (
      .a_i(a4b15_a10b6[11]),
      .b_i(a6b12_a8b9[11]),
      .c_i(a1b20_a13b2[1]),
      .d_i(a3b17_a11b5[1]),
      .e_i(a5b14_a9b8[1]),
      .f_i(1'd0),
      .ones_o(count38_ones), .twos_o(count38_twos), .fours_o(count38_fours));

  logic [356:354] count39_ones, count39_twos, count39_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count39 (
      .a_i(a5b14_a9b8[8]),
      .b_i(a0b22_a14b1[1]),
      .c_i(a2b19_a12b4[1]),
      .d_i(a4b16_a10b7[1]),
      .e_i(a6b13_a8b10[1]),
      .f_i(1'd0),
      .ones_o(count39_ones), .twos_o(count39_twos), .fours_o(count39_fours));

  logic [363:361] count40_ones, count40_twos, count40_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count40 (
      .a_i(a6b13_a8b10[8]),
      .b_i(a1b21_a15b0[1]),
      .c_i(a3b18_a13b3[1]),
      .d_i(a5b15_a11b6[1]),
      .e_i(a7b12_a9b9[1]),
      .f_i(1'd0),
      .ones_o(count40_ones), .twos_o(count40_twos), .fours_o(count40_fours));

  logic [373:371] count41_ones, count41_twos, count41_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count41 (
      .a_i(a7b12_a9b9[11]),
      .b_i(a0b23_a14b2[1]),
      .c_i(a2b20_a12b5[1]),
      .d_i(a4b17_a10b8[1]),
      .e_i(a6b14_a8b11[1]),
      .f_i(1'd0),
      .ones_o(count41_ones), .twos_o(count41_twos), .fours_o(count41_fours));

  logic [387:384] count42_ones, count42_twos, count42_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count42 (
      .a_i(a5b16_a11b7[8:7]),
      .b_i(a7b13_a9b10[8:7]),
      .c_i(a0b24_a16b0[1:0]),
      .d_i(a2b21_a14b3[1:0]),
      .e_i(a4b18_a12b6[1:0]),
      .f_i(a6b15_a10b9[1:0]),
      .ones_o(count42_ones), .twos_o(count42_twos), .fours_o(count42_fours));

  logic [411:403] count43_ones, count43_twos, count43_fours;
  karat_compress6 #(.Width(7), .OutWidth(9)) u_count43 (
      .a_i({a7b15_a11b9[1:0], a16b24_q[23:19]}),
      .b_i({count29_ones[409:408], a16b25_q[6:2]}),
      .c_i(a7b14_a9b11[15:9]),
      .d_i(a6b16_a10b10[8:2]),
      .e_i({count29_twos[409], 5'd0, count28_twos[403]}),
      .f_i({5'd0, count28_fours[404:403]}),
      .ones_o(count43_ones), .twos_o(count43_twos), .fours_o(count43_fours));

  logic [443:434] count44_ones, count44_twos, count44_fours;
  karat_compress6 #(.Width(8), .OutWidth(10)) u_count44 (
      .a_i(a4b19_a12b7[40:33]),
      .b_i(a6b16_a10b10[40:33]),
      .c_i({7'd0, count12_twos[434]}),
      .d_i({6'd0, count12_fours[435:434]}),
      .e_i(count29_ones[441:434]),
      .f_i(count29_fours[441:434]),
      .ones_o(count44_ones), .twos_o(count44_twos), .fours_o(count44_fours));

  logic [450:443] count45_ones, count45_twos, count45_fours;
  karat_compress6 #(.Width(6), .OutWidth(8)) u_count45 (
      .a_i({a5b18_a13b6[40:36], count13_ones[443]}),
      .b_i({4'd0, count13_twos[444:443]}),
      .c_i(count29_ones[448:443]),
      .d_i(count29_fours[448:443]),
      .e_i({a7b15_a11b9[40:36], 1'd0}),
      .f_i({3'd0, count13_fours[445:444], 1'd0}),
      .ones_o(count45_ones), .twos_o(count45_twos), .fours_o(count45_fours));

  logic [457:450] count46_ones, count46_twos, count46_fours;
  karat_compress6 #(.Width(6), .OutWidth(8)) u_count46 (
      .a_i({a6b17_a10b11[37:33], count14_ones[450]}),
      .b_i({4'd0, count14_twos[451:450]}),
      .c_i(count29_ones[455:450]),
      .d_i(count29_fours[455:450]),
      .e_i({a1b25_a17b1[30:26], 1'd0}),
      .f_i({3'd0, count14_fours[452:451], 1'd0}),
      .ones_o(count46_ones), .twos_o(count46_twos), .fours_o(count46_fours));

  logic [467:457] count47_ones, count47_twos, count47_fours;
  karat_compress6 #(.Width(9), .OutWidth(11)) u_count47 (
      .a_i({a0b27_a18b0[33:26], count15_ones[457]}),
      .b_i({7'd0, count15_twos[458:457]}),
      .c_i(count29_ones[465:457]),
      .d_i(count29_fours[465:457]),
      .e_i({a2b24_a16b3[33:26], 1'd0}),
      .f_i({6'd0, count15_fours[459:458], 1'd0}),
      .ones_o(count47_ones), .twos_o(count47_twos), .fours_o(count47_fours));

  logic [483:467] count48_ones, count48_twos, count48_fours;
  karat_compress6 #(.Width(15), .OutWidth(17)) u_count48 (
      .a_i({a9b16_a11b13[8:0], a1b26_a17b2[30:26], count16_ones[467]}),
      .b_i({count18_ones[481:480], a2b25_a16b4[30:26], count17_ones[474:473], 4'd0, count16_twos[468:467]}),
      .c_i(count29_ones[481:467]),
      .d_i(count29_fours[481:467]),
      .e_i({count18_twos[481], 5'd0, count17_twos[475:474], 1'd0, a3b23_a15b5[30:26], 1'd0}),
      .f_i({5'd0, count17_fours[476:475], 5'd0, count16_fours[469:468], 1'd0}),
      .ones_o(count48_ones), .twos_o(count48_twos), .fours_o(count48_fours));

  logic [501:499] count49_ones, count49_twos, count49_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count49 (
      .a_i(count4_twos[499]),
      .b_i(count4_fours[499]),
      .c_i(count29_ones[499]),
      .d_i(count29_twos[499]),
      .e_i(count29_fours[499]),
      .f_i(1'd0),
      .ones_o(count49_ones), .twos_o(count49_twos), .fours_o(count49_fours));

  logic [517:505] count50_ones, count50_twos, count50_fours;
  karat_compress6 #(.Width(11), .OutWidth(13)) u_count50 (
      .a_i({a8b20_a12b14[1:0], a8b18_a12b12[33:26], count5_ones[505]}),
      .b_i({count6_ones[515:514], 7'd0, count5_twos[506:505]}),
      .c_i(count29_ones[515:505]),
      .d_i(count29_twos[515:505]),
      .e_i(count29_fours[515:505]),
      .f_i({count6_twos[515], 7'd0, count5_fours[507:506], 1'd0}),
      .ones_o(count50_ones), .twos_o(count50_twos), .fours_o(count50_fours));

  logic [553:545] count51_ones, count51_twos, count51_fours;
  karat_compress6 #(.Width(7), .OutWidth(9)) u_count51 (
      .a_i(a4b28_a18b7[6:0]),
      .b_i(a6b25_a16b10[6:0]),
      .c_i(a8b22_a14b13[6:0]),
      .d_i(a10b19_a12b16[6:0]),
      .e_i(count29_twos[551:545]),
      .f_i(count29_fours[551:545]),
      .ones_o(count51_ones), .twos_o(count51_twos), .fours_o(count51_fours));

  logic [557:553] count52_ones, count52_twos, count52_fours;
  karat_compress6 #(.Width(3), .OutWidth(5)) u_count52 (
      .a_i({a1b32_a21b2[17:16], count7_ones[553]}),
      .b_i({1'd0, count7_twos[554:553]}),
      .c_i(count29_twos[555:553]),
      .d_i(count29_fours[555:553]),
      .e_i({count7_fours[555:554], 1'd0}),
      .f_i(3'd0),
      .ones_o(count52_ones), .twos_o(count52_twos), .fours_o(count52_fours));

  logic [618:576] count53_ones, count53_twos, count53_fours;
  karat_compress6 #(.Width(41), .OutWidth(43)) u_count53 (
      .a_i({a8b24_a16b12[40:36], count22_ones[611:610], a4b30_a20b6[33:0]}),
      .b_i({4'd0, count22_twos[612:611], 1'd0, a6b27_a18b9[33:0]}),
      .c_i({3'd0, count22_fours[613:612], 2'd0, a8b24_a16b12[33:0]}),
      .d_i(a10b21_a14b15[40:0]),
      .e_i(count29_twos[616:576]),
      .f_i(count29_fours[616:576]),
      .ones_o(count53_ones), .twos_o(count53_twos), .fours_o(count53_fours));

  logic [625:618] count54_ones, count54_twos, count54_fours;
  karat_compress6 #(.Width(6), .OutWidth(8)) u_count54 (
      .a_i({a7b26_a17b11[37:33], count23_ones[618]}),
      .b_i({4'd0, count23_twos[619:618]}),
      .c_i(count29_twos[623:618]),
      .d_i(count29_fours[623:618]),
      .e_i({a9b23_a15b14[37:33], 1'd0}),
      .f_i({3'd0, count23_fours[620:619], 1'd0}),
      .ones_o(count54_ones), .twos_o(count54_twos), .fours_o(count54_fours));

  logic [629:625] count55_ones, count55_twos, count55_fours;
  karat_compress6 #(.Width(3), .OutWidth(5)) u_count55 (
      .a_i({a8b25_a16b13[34:33], count24_ones[625]}),
      .b_i({1'd0, count24_twos[626:625]}),
      .c_i(count29_twos[627:625]),
      .d_i(count29_fours[627:625]),
      .e_i({count24_fours[627:626], 1'd0}),
      .f_i(3'd0),
      .ones_o(count55_ones), .twos_o(count55_twos), .fours_o(count55_fours));

  logic [644:641] count56_ones, count56_twos, count56_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count56 (
      .a_i(a6b31_a20b10[1:0]),
      .b_i(a8b28_a18b13[1:0]),
      .c_i(a10b25_a16b16[1:0]),
      .d_i(a12b22_a14b19[1:0]),
      .e_i(count29_ones[642:641]),
      .f_i(count29_fours[642:641]),
      .ones_o(count56_ones), .twos_o(count56_twos), .fours_o(count56_fours));

  logic [659:649] count57_ones, count57_twos, count57_fours;
  karat_compress6 #(.Width(9), .OutWidth(11)) u_count57 (
      .a_i(a9b27_a19b12[9:1]),
      .b_i(a11b24_a17b15[9:1]),
      .c_i(a13b21_a15b18[9:1]),
      .d_i({7'd0, count29_twos[650:649]}),
      .e_i({6'd0, count29_fours[651:649]}),
      .f_i({a5b8_q[23:16], 1'd0}),
      .ones_o(count57_ones), .twos_o(count57_twos), .fours_o(count57_fours));

  logic [662:660] count58_ones, count58_twos, count58_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count58 (
      .a_i(a5b8_q[26]),
      .b_i(a6b30_a20b9[36]),
      .c_i(a12b23_a14b20[2]),
      .d_i(count30_twos[660]),
      .e_i(count30_fours[660]),
      .f_i(1'd0),
      .ones_o(count58_ones), .twos_o(count58_twos), .fours_o(count58_fours));

  logic [716:714] count59_ones, count59_twos, count59_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count59 (
      .a_i(a10b29_a18b17[8]),
      .b_i(a12b26_a16b20[8]),
      .c_i(a9b31_a21b13[1]),
      .d_i(a11b28_a19b16[1]),
      .e_i(a13b25_a17b19[1]),
      .f_i(1'd0),
      .ones_o(count59_ones), .twos_o(count59_twos), .fours_o(count59_fours));

  logic [723:721] count60_ones, count60_twos, count60_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count60 (
      .a_i(a11b28_a19b16[8]),
      .b_i(a13b25_a17b19[8]),
      .c_i(a10b30_a20b15[1]),
      .d_i(a12b27_a18b18[1]),
      .e_i(a14b24_a16b21[1]),
      .f_i(1'd0),
      .ones_o(count60_ones), .twos_o(count60_twos), .fours_o(count60_fours));

  logic [301:298] count61_ones, count61_twos, count61_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count61 (
      .a_i(a5b10_a7b7[18:17]),
      .b_i(a0b18_a12b0[11:10]),
      .c_i(a2b15_a10b3[11:10]),
      .d_i(a4b12_a8b6[11:10]),
      .e_i(a1b17_a11b2[1:0]),
      .f_i(a3b14_a9b5[1:0]),
      .ones_o(count61_ones), .twos_o(count61_twos), .fours_o(count61_fours));

  logic [308:305] count62_ones, count62_twos, count62_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count62 (
      .a_i(a12b19_q[1:0]),
      .b_i(a4b12_a8b6[18:17]),
      .c_i(a1b17_a11b2[8:7]),
      .d_i(a3b14_a9b5[8:7]),
      .e_i(a5b11_a7b8[8:7]),
      .f_i(a0b19_a12b1[1:0]),
      .ones_o(count62_ones), .twos_o(count62_twos), .fours_o(count62_fours));

  logic [747:312] count63_ones, count63_twos, count63_fours;
  karat_compress6 #(.Width(434), .OutWidth(436)) u_count63 (
      .a_i({a9b14_q[15:0], a8b13_q[40:19], a11b25_a17b16, a12b21_a14b18[40:0], a8b25_a16b13[30:0],
            a8b23_a14b14[30:0], a7b23_a15b11[23:0], a7b22_a15b10[16:0], a7b21_a15b9[16:0], a8b18_a12b12[23:0],
            a8b16_a10b13[30:0], a6b17_a10b11[30:0], a7b13_a9b10[40:9], a3b17_a11b5[39:7], a13b18_q}),
      .b_i({a10b30_a20b15[25:2], a7b32_a21b11, a8b28_a18b13[40:2], a11b21_a15b15[42:41], a9b24_a17b12[40:36],
            count25_ones[635:634], a10b22_a14b16[40:0], a2b32_a20b5[30:26], count19_ones[587:586],
            a11b18_a13b15[33:0], 3'd0, count6_fours[548:516], a9b17_a11b14[25:0], a6b20_a12b11[23:0],
            a6b18_a12b9[33:0], a6b16_a10b10[30:9], a6b14_a8b11[39:7], a0b21_a14b0[40:2], a3b14_a9b5[39:14]}),
      .c_i({a14b25_a16b22[8:2], a9b30_a21b12, a10b26_a16b17[37:0], a5b7_q[40:33], count29_ones[649:645],
            count29_twos[644:637], count25_twos[636:635], count29_ones[634:573], count29_fours[572],
            count9_twos[571:570], count29_ones[569:566], count29_fours[565], count8_twos[564:563],
            count29_ones[562:542], count29_fours[541], count2_twos[540:539], count29_ones[538:532],
            count29_fours[531], count1_twos[530:529], count29_ones[528:525], count29_fours[524],
            count0_twos[523:522], count29_ones[521:516], a6b22_a14b10[18:0], a7b19_a13b10[23:0], a7b17_a11b11[30:0],
            a7b15_a11b9[33:2], a1b22_a15b1[32:0], a2b18_a12b3[40:2], a5b11_a7b8[39:14]}),
      .d_i({a12b27_a18b18[25:2], a9b29_a19b14, a10b25_a16b16[40:2], a6b29_a18b11[32:0], a9b22_a15b13[40:33],
            count21_ones[601:600], a10b20_a12b17[37:33], count20_ones[594:593], 4'd0, count19_twos[588:587], 7'd0,
            count18_fours[579:482], a9b15_a11b12[25:0], a7b16_a11b10[30:0], count29_twos[424:421],
            count10_twos[420:419], count29_ones[418:410], a3b19_a13b4[32:0], a4b15_a10b6[40:12], a0b19_a12b1[42:7]}),
      .e_i({a13b26_a17b20[15:7], a9b12_q[40:14], a10b29_a18b17[3:0], a8b13_q[16:11], a11b27_a19b15[3:0],
            a8b12_q[23:21], a10b28_a18b16[3:0], a8b12_q[16:14], a11b26_a17b17[3:0], a12b22_a14b19[40:2],
            a8b26_a16b14[32:0], 7'd0, count21_twos[602:601], 5'd0, count20_twos[595:594], 1'd0, a10b20_a12b17[30:0],
            a9b20_a13b14[23:0], a9b19_a13b13[16:0], a8b19_a12b13[23:0], a3b25_a17b4[23:19], count3_ones[491:490],
            a8b17_a10b14[23:0], a8b15_a10b12[33:0], a5b17_a11b8[37:33], count11_ones[426:425], a5b17_a11b8[30:0],
            a16b24_q[9:0], a13b20_q[37:35], a5b16_a11b7[3:0], a6b12_a8b9[40:12], a2b16_a10b4[42:7]}),
      .f_i({a11b30_a21b15[1:0], a8b14_q[37:4], a12b26_a16b20[3:0], a9b12_q[9:4], a13b24_a17b18[3:0], a8b13_q[6:4],
            a12b25_a16b19[3:0], a7b30_a21b9[40:38], a13b23_a15b20[3:0], a7b30_a21b9[33:0], a10b23_a14b17[37:0],
            6'd0, count21_fours[603:602], 5'd0, count20_fours[596:595], 5'd0, count19_fours[589:588], 2'd0,
            a5b27_a19b6[33:19], count9_ones[570:569], a4b28_a18b7[23:19], count8_ones[563:562], a2b31_a20b4[16:0],
            a9b19_a13b13[23:19], count2_ones[539:538], a8b20_a12b14[23:16], count1_ones[529:528],
            a9b18_a13b12[23:19], count0_ones[522:521], a9b18_a13b12[16:0], a0b30_a20b0[23:19], count4_ones[498:497],
            count29_ones[496:494], count29_fours[493], count3_twos[492:491], count29_ones[490:484],
            count29_twos[483:428], count11_twos[427:426], count29_ones[425], a4b18_a12b6[40:36],
            count10_ones[419:418], a0b24_a16b0[33:2], a1b20_a13b2[39:35], a7b13_a9b10[3:0], a1b20_a13b2[30:2],
            a4b13_a8b7[42:7]}),
      .ones_o(count63_ones), .twos_o(count63_twos), .fours_o(count63_fours));

  logic [757:754] count64_ones, count64_twos, count64_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count64 (
      .a_i(a14b25_a16b22[18:17]),
      .b_i(a11b30_a21b15[11:10]),
      .c_i(a13b27_a19b18[11:10]),
      .d_i(a15b24_a17b21[11:10]),
      .e_i(a10b32_a20b17[1:0]),
      .f_i(a12b29_a18b20[1:0]),
      .ones_o(count64_ones), .twos_o(count64_twos), .fours_o(count64_fours));

  logic [764:761] count65_ones, count65_twos, count65_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count65 (
      .a_i(a15b24_a17b21[18:17]),
      .b_i(a10b32_a20b17[8:7]),
      .c_i(a12b29_a18b20[8:7]),
      .d_i(a14b26_a16b23[8:7]),
      .e_i(a11b31_a21b16[1:0]),
      .f_i(a13b28_a19b19[1:0]),
      .ones_o(count65_ones), .twos_o(count65_twos), .fours_o(count65_fours));

  logic [836:226] count66_ones, count66_twos, count66_fours;
  karat_compress6 #(.Width(609), .OutWidth(611)) u_count66 (
      .a_i({a13b31_a21b19[25:9], a13b29_a19b20[39:16], a14b26_a16b23[39:16], a13b26_a17b20[39:18],
            a12b28_a18b19[10:2], a13b24_a17b18[42:10], a7b31_a21b10[40:0], a8b27_a18b12[40:0], a6b28_a18b10[30:0],
            a6b26_a16b11[30:0], a5b26_a17b8[23:0], a5b25_a17b7[16:0], a5b24_a17b6[16:0], a6b21_a14b9[23:0],
            a3b24_a17b3[23:0], a2b24_a16b3[23:0], a2b22_a14b4[30:0], a3b18_a13b3[40:2], a4b14_a8b8[39:9],
            a0b18_a12b0[42:12], a0b16_a10b1[42:7], a8b14_q}),
      .b_i({a13b32_a21b20[8:7], a13b18_q, a13b29_a19b20[13:9], a13b27_a19b18[42:12], a9b31_a21b13[42:2],
            a12b24_a16b18[42:10], a6b31_a20b10[40:35], a12b24_a16b18[3:0], a6b31_a20b10[30:2], a4b32_a20b8[32:0],
            a11b19_a13b16[40:0], a5b27_a19b6[16:0], a8b21_a14b12[23:0], a4b26_a16b8[13:0], a5b23_a15b8[23:0],
            a2b26_a16b5[23:0], a4b21_a14b6[33:0], a4b19_a12b7[30:0], a7b12_a9b9[40:12], a1b19_a13b1[42:2],
            a2b15_a10b3[42:12], a4b10_a6b7[42:9], a2b11_a6b5[39:9], a2b9_a6b3[42:34]}),
      .c_i({a15b28_a19b22[25:9], a15b26_a17b23[39:16], a10b32_a20b17[39:9], a14b24_a16b21[42:12], a8b31_a20b13,
            a13b21_a15b18[40:10], a7b28_a19b10[40:0], a5b29_a19b8[30:0], a7b24_a17b9[33:0], a10b18_a12b15[23:0],
            a6b23_a14b11[13:0], a7b20_a13b11[23:0], a4b23_a14b8[23:0], a3b23_a15b5[23:0], a3b21_a15b3[33:0],
            a0b23_a14b2[37:2], a3b16_a11b4[42:2], a4b12_a8b6[42:19], a3b12_a9b3[42:12], a1b13_a9b1[42:9],
            a1b11_a7b2[39:24]}),
      .d_i({a16b27_a18b24[18:12], a14b28_a18b22[42:19], a11b31_a21b16[42:9], a9b32_a21b14[39:2],
            a10b28_a18b16[42:7], a6b32_a20b11[37:0], a9b25_a17b13[40:0], a7b26_a17b11[30:0], a9b21_a15b12[33:0],
            4'd0, count6_twos[547:516], a4b25_a16b7[18:0], a5b22_a15b7[23:0], a5b20_a13b8[30:0], a5b18_a13b6[33:0],
            a2b20_a12b5[37:2], a5b13_a9b7[42:9], a1b17_a11b2[39:9], a5b9_a7b6[42:12], a3b10_a7b4[42:9],
            a3b8_a5b5[39:24]}),
      .e_i({a13b30_a21b18[42:12], a13b28_a19b19[42:9], a11b29_a19b17[39:2], a12b25_a16b19[42:7],
            a8b29_a18b14[37:0], a11b22_a15b16[40:0], a9b23_a15b14[30:0], a3b30_a21b3[33:26], count18_ones[577:482],
            a5b21_a15b6[25:0], a3b22_a15b4[30:0], a1b23_a15b2[30:0], a0b22_a14b1[40:2], a3b15_a11b3[42:2],
            a2b14_a8b5[39:9], a0b15_a10b0[42:12], a0b13_a8b1[42:17]}),
      .f_i({a12b20_q[32:0], a12b31_a20b19[16:9], a12b29_a18b20[39:9], a12b27_a18b18[42:26], a8b32_a20b14,
            a9b28_a19b13[40:0], a10b24_a16b15[40:0], a11b20_a13b17[37:0], 7'd0, count18_twos[578:482],
            a7b18_a13b9[25:0], a5b19_a13b7[30:0], a3b20_a13b5[30:0], a2b19_a12b4[40:2], a5b12_a9b6[42:2],
            a4b11_a6b8[39:9], a2b12_a8b3[42:12], a2b10_a6b4[42:17]}),
      .ones_o(count66_ones), .twos_o(count66_twos), .fours_o(count66_fours));

  logic [915:185] count67_ones, count67_twos, count67_fours;
  karat_compress6 #(.Width(729), .OutWidth(731), .Addend(729'hfefbfefdfbfefdfbfefdfbfe7df9fe7cf9fe7cf9fe7cf9fdfcf1fc78f1fc78f1fc00000000000000000000000000000000000000000000000000000000000078f1fe78f9fe7cf9fe7cf9fe7cf9fefcfbfefdfbfefdfbfefdfbff7d)) u_count67 (
      .a_i({a17b29_a19b26[39:33], a16b30_a20b24[42:36], a15b31_a21b22[42:26], a17b27_a19b24[42:26],
            a15b29_a19b23[39:26], a15b28_a19b22[42:31], a12b20_q[37:33], a14b30_a20b21[18:12], a12b31_a20b19[42:19],
            a15b25_a17b22[42:19], a14b25_a16b22[42:19], a11b28_a19b16[42:9], a11b26_a17b17[39:7],
            a9b27_a19b12[40:10], a5b31_a21b7[40:0], a3b32_a21b5[30:0], a2b32_a20b5[23:0], a4b28_a18b7[16:7],
            a2b30_a20b3[23:0], a8b20_a12b14[13:2], a0b31_a20b1[18:0], a9b16_a11b13[23:9], a0b29_a18b2[15:0],
            a1b26_a17b2[23:0], a1b24_a17b0[33:0], a4b17_a10b8[37:7], a13b20_q[30:0], a12b19_q[40:2],
            a1b15_a11b0[42:10], a9b13_q, a8b12_q, a5b8_q[37:31]}),
      .b_i({a15b32_a21b23[39:26], a17b28_a19b25[42:33], a16b29_a18b26[39:26], a14b31_a20b22[42:19],
            a13b31_a21b19[42:26], a15b27_a19b21[42:19], a12b30_a20b18[42:12], a10b31_a20b16[42:2],
            a11b27_a19b15[42:10], a8b12_q[33:26], a12b23_a14b20[39:7], a5b32_a21b8[30:0], a5b30_a21b6[33:0],
            a3b31_a21b4[30:0], a6b25_a16b10[23:7], a4b27_a18b6[23:0], a0b32_a20b2[13:0], a1b29_a19b2[23:0],
            a1b28_a19b1[16:0], a0b28_a18b1[23:0], a0b26_a16b2[30:0], a2b21_a14b3[33:10], a4b16_a10b7[40:7],
            a12b20_q[37:2], a1b16_a11b1[42:9], a1b14_a9b2[39:9], a1b12_a9b0[42:12], a1b10_a7b1[42:26],
            a1b9_a7b0[42:19], a0b9_a6b0[42:41]}),
      .c_i({a17b25_q[8:0], a16b24_q, a13b20_q, a12b19_q, a14b27_a18b21[16:12], a12b28_a18b19[42:17], a9b13_q,
            a8b12_q[40:36], a13b22_a15b19[42:7], a7b29_a19b11[37:0], a7b27_a19b9[33:0], a5b28_a19b7[30:0],
            a8b22_a14b13[23:7], a6b24_a16b9[23:0], a2b29_a18b5[13:0], a3b26_a17b5[23:0], a3b25_a17b4[16:0],
            a2b25_a16b4[23:0], a1b25_a17b1[23:0], a7b14_a9b11[30:16], a5b16_a11b7[32:9], a5b14_a9b8[39:9],
            a1b18_a13b0[42:2], a0b17_a10b2[39:9], a4b9_a6b6[42:17], a9b12_q, a3b7_a5b4[30:26], a3b6_a5b3[42:19],
            a2b6_a4b3[42:41]}),
      .d_i({a16b26_q[15:0], a16b30_a20b24[33:26], a14b32_a20b23[39:16], a13b32_a21b20[39:24], a13b19_q, a12b18_q,
            a9b14_q[37:16], a10b29_a18b17[39:9], a8b30_a20b12, a9b26_a17b14[37:0], a9b24_a17b12[33:0],
            a7b25_a17b10[30:0], a10b19_a12b16[23:7], a9b19_a13b13[30:26], count6_ones[546:516], a2b28_a18b4[18:0],
            a0b30_a20b0[16:0], a4b22_a14b7[30:0], a2b23_a14b5[30:0], a4b18_a12b6[33:10], a6b13_a8b10[40:9],
            a0b20_a12b2[39:2], a3b13_a9b4[42:9], a3b11_a7b5[39:9], a3b9_a7b3[42:12], a3b7_a5b4[42:33],
            a0b11_a6b2[39:16], a1b8_a5b2[39:31]}),
      .e_i({a16b25_q[32:0], a15b31_a21b22[23:19], a16b28_a18b25[42:26], a14b30_a20b21[42:26], a12b32_a20b20[39:9],
            a14b27_a18b21[42:19], a15b24_a17b21[42:19], a10b30_a20b15[42:26], a12b26_a16b20[39:9],
            a10b27_a18b15[42:10], a8b12_q[9:4], a10b27_a18b15[3:0], a11b23_a15b17[37:0], a11b21_a15b15[33:0],
            a9b22_a15b13[30:0], a3b30_a21b3[16:0], a1b32_a21b2[13:0], a1b31_a21b1[16:0], a1b30_a21b0[16:0],
            a2b27_a18b3[23:0], a6b19_a12b10[30:0], a4b20_a12b8[30:0], a6b15_a10b9[33:10], a1b21_a15b0[33:2],
            a2b17_a10b5[39:2], a5b10_a7b7[42:19], a2b13_a8b4[42:9], a0b14_a8b2[39:9], a0b12_a8b0[42:26],
            a2b8_a4b5[39:26], a0b10_a6b1[42:24]}),
      .f_i({a17b24_q[25:0], a17b28_a19b25[30:26], a15b30_a21b21[42:19], a16b27_a18b24[42:26], a14b29_a18b23[39:16],
            a11b32_a21b17[39:9], a11b30_a21b15[42:12], a13b25_a17b19[42:9], a13b23_a15b20[39:7],
            a11b24_a17b15[40:10], a6b30_a20b9[33:0], a4b31_a20b7[30:0], a4b29_a18b8[30:0], a3b29_a19b5[23:0],
            a3b28_a19b4[16:0], a3b27_a19b3[16:0], a4b24_a16b6[23:0], a1b27_a19b0[23:0], a0b27_a18b0[23:0],
            a0b25_a16b1[30:0], a5b15_a11b6[40:10], a13b19_q, a12b18_q, a9b14_q, a8b13_q, a1b10_a7b1[23:19],
            a2b7_a4b4[42:24]}),
      .ones_o(count67_ones), .twos_o(count67_twos), .fours_o(count67_fours));

  logic [309:307] count68_ones, count68_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count68 (
      .a_i(a3b14_a9b5[10:9]),
      .b_i(a5b11_a7b8[10:9]),
      .c_i(a0b19_a12b1[3:2]),
      .ones_o(count68_ones), .twos_o(count68_twos));

  logic [324:322] count69_ones, count69_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count69 (
      .a_i(a12b20_q[1:0]),
      .b_i(a0b20_a12b2[1:0]),
      .c_i(a2b17_a10b5[1:0]),
      .ones_o(count69_ones), .twos_o(count69_twos));

  logic [331:329] count70_ones, count70_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count70 (
      .a_i(a4b14_a8b8[8:7]),
      .b_i(a1b19_a13b1[1:0]),
      .c_i(a3b16_a11b4[1:0]),
      .ones_o(count70_ones), .twos_o(count70_twos));

  logic [337:336] count71_ones, count71_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count71 (
      .a_i(a5b13_a9b7[7]),
      .b_i(a0b21_a14b0[0]),
      .c_i(a2b18_a12b3[0]),
      .ones_o(count71_ones), .twos_o(count71_twos));

  logic [347:346] count72_ones, count72_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count72 (
      .a_i(a4b15_a10b6[10]),
      .b_i(a6b12_a8b9[10]),
      .c_i(a1b20_a13b2[0]),
      .ones_o(count72_ones), .twos_o(count72_twos));

  logic [354:353] count73_ones, count73_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count73 (
      .a_i(a5b14_a9b8[7]),
      .b_i(a0b22_a14b1[0]),
      .c_i(a2b19_a12b4[0]),
      .ones_o(count73_ones), .twos_o(count73_twos));

  logic [361:360] count74_ones, count74_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count74 (
      .a_i(a6b13_a8b10[7]),
      .b_i(a1b21_a15b0[0]),
      .c_i(a3b18_a13b3[0]),
      .ones_o(count74_ones), .twos_o(count74_twos));

  logic [371:370] count75_ones, count75_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count75 (
      .a_i(a7b12_a9b9[10]),
      .b_i(a0b23_a14b2[0]),
      .c_i(a2b20_a12b5[0]),
      .ones_o(count75_ones), .twos_o(count75_twos));

  logic [381:379] count76_ones, count76_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count76 (
      .a_i(a13b20_q[34:33]),
      .b_i(a1b20_a13b2[34:33]),
      .c_i({count26_fours[380], count26_twos[379]}),
      .ones_o(count76_ones), .twos_o(count76_twos));

  logic [394:386] count77_ones, count77_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count77 (
      .a_i(a2b21_a14b3[9:2]),
      .b_i(a4b18_a12b6[9:2]),
      .c_i(a6b15_a10b9[9:2]),
      .ones_o(count77_ones), .twos_o(count77_twos));

  logic [403:396] count78_ones, count78_twos;
  karat_compress3 #(.Width(7), .OutWidth(8)) u_count78 (
      .a_i({a6b16_a10b10[1:0], a16b24_q[16:12]}),
      .b_i({count28_ones[402:401], a1b21_a15b0[40:36]}),
      .c_i(a7b14_a9b11[8:2]),
      .ones_o(count78_ones), .twos_o(count78_twos));

  logic [412:410] count79_ones, count79_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count79 (
      .a_i(count29_twos[411:410]),
      .b_i(count29_fours[411:410]),
      .c_i(2'd0),
      .ones_o(count79_ones), .twos_o(count79_twos));

  logic [425:420] count80_ones, count80_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count80 (
      .a_i(a6b15_a10b9[40:36]),
      .b_i({count29_fours[424:422], count10_fours[421:420]}),
      .c_i(count29_ones[424:420]),
      .ones_o(count80_ones), .twos_o(count80_twos));

  logic [434:427] count81_ones, count81_twos;
  karat_compress3 #(.Width(7), .OutWidth(8)) u_count81 (
      .a_i({count12_ones[433:432], a7b14_a9b11[37:33]}),
      .b_i({count12_twos[433], count29_fours[432:429], count11_fours[428:427]}),
      .c_i(count29_ones[433:427]),
      .ones_o(count81_ones), .twos_o(count81_twos));

  logic [443:442] count82_ones, count82_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count82 (
      .a_i(count13_ones[442]),
      .b_i(count29_ones[442]),
      .c_i(count29_fours[442]),
      .ones_o(count82_ones), .twos_o(count82_twos));

  logic [450:449] count83_ones, count83_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count83 (
      .a_i(count14_ones[449]),
      .b_i(count29_ones[449]),
      .c_i(count29_fours[449]),
      .ones_o(count83_ones), .twos_o(count83_twos));

  logic [457:456] count84_ones, count84_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count84 (
      .a_i(count15_ones[456]),
      .b_i(count29_ones[456]),
      .c_i(count29_fours[456]),
      .ones_o(count84_ones), .twos_o(count84_twos));

  logic [467:466] count85_ones, count85_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count85 (
      .a_i(count16_ones[466]),
      .b_i(count29_ones[466]),
      .c_i(count29_fours[466]),
      .ones_o(count85_ones), .twos_o(count85_twos));

  logic [484:482] count86_ones, count86_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count86 (
      .a_i(count29_ones[483:482]),
      .b_i(count29_fours[483:482]),
      .c_i(2'd0),
      .ones_o(count86_ones), .twos_o(count86_twos));

  logic [494:492] count87_ones, count87_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count87 (
      .a_i(count3_fours[493:492]),
      .b_i(count29_ones[493:492]),
      .c_i(count29_twos[493:492]),
      .ones_o(count87_ones), .twos_o(count87_twos));

  logic [499:498] count88_ones, count88_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count88 (
      .a_i(count4_twos[498]),
      .b_i(count29_ones[498]),
      .c_i(count29_twos[498]),
      .ones_o(count88_ones), .twos_o(count88_twos));

  logic [505:500] count89_ones, count89_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count89 (
      .a_i({count5_ones[504], count29_fours[503:501], count4_fours[500]}),
      .b_i(count29_ones[504:500]),
      .c_i(count29_twos[504:500]),
      .ones_o(count89_ones), .twos_o(count89_twos));

  logic [518:516] count90_ones, count90_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count90 (
      .a_i(count29_twos[517:516]),
      .b_i(count29_fours[517:516]),
      .c_i(2'd0),
      .ones_o(count90_ones), .twos_o(count90_twos));

  logic [525:523] count91_ones, count91_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count91 (
      .a_i(count0_fours[524:523]),
      .b_i(count29_ones[524:523]),
      .c_i(count29_twos[524:523]),
      .ones_o(count91_ones), .twos_o(count91_twos));

  logic [532:530] count92_ones, count92_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count92 (
      .a_i(count1_fours[531:530]),
      .b_i(count29_ones[531:530]),
      .c_i(count29_twos[531:530]),
      .ones_o(count92_ones), .twos_o(count92_twos));

  logic [542:540] count93_ones, count93_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count93 (
      .a_i(count2_fours[541:540]),
      .b_i(count29_ones[541:540]),
      .c_i(count29_twos[541:540]),
      .ones_o(count93_ones), .twos_o(count93_twos));

  logic [553:552] count94_ones, count94_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count94 (
      .a_i(count7_ones[552]),
      .b_i(count29_twos[552]),
      .c_i(count29_fours[552]),
      .ones_o(count94_ones), .twos_o(count94_twos));

  logic [562:556] count95_ones, count95_twos;
  karat_compress3 #(.Width(6), .OutWidth(7)) u_count95 (
      .a_i(a1b32_a21b2[23:18]),
      .b_i(count29_twos[561:556]),
      .c_i(count29_fours[561:556]),
      .ones_o(count95_ones), .twos_o(count95_twos));

  logic [566:564] count96_ones, count96_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count96 (
      .a_i(count8_fours[565:564]),
      .b_i(count29_ones[565:564]),
      .c_i(count29_twos[565:564]),
      .ones_o(count96_ones), .twos_o(count96_twos));

  logic [573:571] count97_ones, count97_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count97 (
      .a_i(count9_fours[572:571]),
      .b_i(count29_ones[572:571]),
      .c_i(count29_twos[572:571]),
      .ones_o(count97_ones), .twos_o(count97_twos));

  logic [618:617] count98_ones, count98_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count98 (
      .a_i(count23_ones[617]),
      .b_i(count29_twos[617]),
      .c_i(count29_fours[617]),
      .ones_o(count98_ones), .twos_o(count98_twos));

  logic [625:624] count99_ones, count99_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count99 (
      .a_i(count24_ones[624]),
      .b_i(count29_twos[624]),
      .c_i(count29_fours[624]),
      .ones_o(count99_ones), .twos_o(count99_twos));

  logic [634:628] count100_ones, count100_twos;
  karat_compress3 #(.Width(6), .OutWidth(7)) u_count100 (
      .a_i(a8b25_a16b13[40:35]),
      .b_i(count29_twos[633:628]),
      .c_i(count29_fours[633:628]),
      .ones_o(count100_ones), .twos_o(count100_twos));

  logic [641:636] count101_ones, count101_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count101 (
      .a_i(a11b21_a15b15[40:36]),
      .b_i({count29_fours[640:638], count25_fours[637:636]}),
      .c_i(count29_ones[640:636]),
      .ones_o(count101_ones), .twos_o(count101_twos));

  logic [645:643] count102_ones, count102_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count102 (
      .a_i(count29_ones[644:643]),
      .b_i(count29_fours[644:643]),
      .c_i(2'd0),
      .ones_o(count102_ones), .twos_o(count102_twos));

  logic [649:648] count103_ones, count103_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count103 (
      .a_i(a9b27_a19b12[0]),
      .b_i(a11b24_a17b15[0]),
      .c_i(a13b21_a15b18[0]),
      .ones_o(count103_ones), .twos_o(count103_twos));

  logic [660:658] count104_ones, count104_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count104 (
      .a_i(a12b23_a14b20[1:0]),
      .b_i(count30_ones[659:658]),
      .c_i({count30_twos[659], 1'd0}),
      .ones_o(count104_ones), .twos_o(count104_twos));

  logic [665:661] count105_ones, count105_twos;
  karat_compress3 #(.Width(4), .OutWidth(5)) u_count105 (
      .a_i(a5b8_q[30:27]),
      .b_i(a6b30_a20b9[40:37]),
      .c_i(a12b23_a14b20[6:3]),
      .ones_o(count105_ones), .twos_o(count105_twos));

  logic [672:667] count106_ones, count106_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count106 (
      .a_i(a5b8_q[37:33]),
      .b_i(a5b32_a21b8[37:33]),
      .c_i(a13b22_a15b19[6:2]),
      .ones_o(count106_ones), .twos_o(count106_twos));

  logic [676:674] count107_ones, count107_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count107 (
      .a_i(a8b12_q[3:2]),
      .b_i(a6b31_a20b10[34:33]),
      .c_i({count32_fours[675], count32_twos[674]}),
      .ones_o(count107_ones), .twos_o(count107_twos));

  logic [686:684] count108_ones, count108_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count108 (
      .a_i(a8b12_q[13:12]),
      .b_i(a7b30_a21b9[37:36]),
      .c_i({count33_fours[685], count33_twos[684]}),
      .ones_o(count108_ones), .twos_o(count108_twos));

  logic [693:691] count109_ones, count109_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count109 (
      .a_i(a8b12_q[20:19]),
      .b_i(a8b13_q[3:2]),
      .c_i({count34_fours[692], count34_twos[691]}),
      .ones_o(count109_ones), .twos_o(count109_twos));

  logic [700:698] count110_ones, count110_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count110 (
      .a_i(a8b13_q[10:9]),
      .b_i(a9b12_q[3:2]),
      .c_i({count35_fours[699], count35_twos[698]}),
      .ones_o(count110_ones), .twos_o(count110_twos));

  logic [710:708] count111_ones, count111_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count111 (
      .a_i(a9b12_q[13:12]),
      .b_i(a8b14_q[3:2]),
      .c_i({count36_fours[709], count36_twos[708]}),
      .ones_o(count111_ones), .twos_o(count111_twos));

  logic [714:713] count112_ones, count112_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count112 (
      .a_i(a10b29_a18b17[7]),
      .b_i(a12b26_a16b20[7]),
      .c_i(a9b31_a21b13[0]),
      .ones_o(count112_ones), .twos_o(count112_twos));

  logic [721:720] count113_ones, count113_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count113 (
      .a_i(a11b28_a19b16[7]),
      .b_i(a13b25_a17b19[7]),
      .c_i(a10b30_a20b15[0]),
      .ones_o(count113_ones), .twos_o(count113_twos));

  logic [732:730] count114_ones, count114_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count114 (
      .a_i(a14b24_a16b21[11:10]),
      .b_i(a9b32_a21b14[1:0]),
      .c_i(a11b29_a19b17[1:0]),
      .ones_o(count114_ones), .twos_o(count114_twos));

  logic [748:746] count115_ones, count115_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count115 (
      .a_i(a13b26_a17b20[17:16]),
      .b_i(a14b25_a16b22[10:9]),
      .c_i(a11b30_a21b15[3:2]),
      .ones_o(count115_ones), .twos_o(count115_twos));

  logic [186:144] count116_ones, count116_twos, count116_fours;
  karat_compress6 #(.Width(41), .OutWidth(43)) u_count116 (
      .a_i({a1b9_a7b0[16:0], a4b8_q[37:14]}),
      .b_i({a2b7_a4b4[23:0], 5'd0, a0b7_a4b1[42:31]}),
      .c_i({a3b6_a5b3[16:0], 5'd0, a1b6_a5b0[42:24]}),
      .d_i(a0b9_a6b0[40:0]),
      .e_i(a2b6_a4b3[40:0]),
      .f_i(41'd0),
      .ones_o(count116_ones), .twos_o(count116_twos), .fours_o(count116_fours));

  logic [212:210] count117_ones, count117_twos, count117_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count117 (
      .a_i(a1b10_a7b1[25]),
      .b_i(a0b13_a8b1[1]),
      .c_i(a2b10_a6b4[1]),
      .d_i(count67_twos[210]),
      .e_i(count67_fours[210]),
      .f_i(1'd0),
      .ones_o(count117_ones), .twos_o(count117_twos), .fours_o(count117_fours));

  logic [227:216] count118_ones, count118_twos, count118_fours;
  karat_compress6 #(.Width(10), .OutWidth(12)) u_count118 (
      .a_i({8'd0, a3b7_a5b4[32:31]}),
      .b_i(a2b10_a6b4[16:7]),
      .c_i(a1b12_a9b0[9:0]),
      .d_i(a3b9_a7b3[9:0]),
      .e_i(count67_twos[225:216]),
      .f_i(count67_fours[225:216]),
      .ones_o(count118_ones), .twos_o(count118_twos), .fours_o(count118_fours));

  logic [243:241] count119_ones, count119_twos, count119_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count119 (
      .a_i(a0b15_a10b0[1]),
      .b_i(a2b12_a8b3[1]),
      .c_i(a4b9_a6b6[1]),
      .d_i(count67_twos[241]),
      .e_i(count67_fours[241]),
      .f_i(1'd0),
      .ones_o(count119_ones), .twos_o(count119_twos), .fours_o(count119_fours));

  logic [253:250] count120_ones, count120_twos, count120_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count120 (
      .a_i(a4b9_a6b6[11:10]),
      .b_i(a1b14_a9b2[1:0]),
      .c_i(a3b11_a7b5[1:0]),
      .d_i(count67_twos[251:250]),
      .e_i(count67_fours[251:250]),
      .f_i(2'd0),
      .ones_o(count120_ones), .twos_o(count120_twos), .fours_o(count120_fours));

  logic [260:257] count121_ones, count121_twos, count121_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count121 (
      .a_i(a0b16_a10b1[1:0]),
      .b_i(a2b13_a8b4[1:0]),
      .c_i(a4b10_a6b7[1:0]),
      .d_i(count67_twos[258:257]),
      .e_i(count67_fours[258:257]),
      .f_i(2'd0),
      .ones_o(count121_ones), .twos_o(count121_twos), .fours_o(count121_fours));

  logic [267:264] count122_ones, count122_twos, count122_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count122 (
      .a_i(a1b15_a11b0[1:0]),
      .b_i(a3b12_a9b3[1:0]),
      .c_i(a5b9_a7b6[1:0]),
      .d_i(count67_twos[265:264]),
      .e_i(count67_fours[265:264]),
      .f_i(2'd0),
      .ones_o(count122_ones), .twos_o(count122_twos), .fours_o(count122_fours));

  logic [277:274] count123_ones, count123_twos, count123_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count123 (
      .a_i(a0b17_a10b2[1:0]),
      .b_i(a2b14_a8b5[1:0]),
      .c_i(a4b11_a6b8[1:0]),
      .d_i(count67_twos[275:274]),
      .e_i(count67_fours[275:274]),
      .f_i(2'd0),
      .ones_o(count123_ones), .twos_o(count123_twos), .fours_o(count123_fours));

  logic [284:281] count124_ones, count124_twos, count124_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count124 (
      .a_i(a4b11_a6b8[8:7]),
      .b_i(a1b16_a11b1[1:0]),
      .c_i(a3b13_a9b4[1:0]),
      .d_i(a5b10_a7b7[1:0]),
      .e_i(count67_twos[282:281]),
      .f_i(count67_fours[282:281]),
      .ones_o(count124_ones), .twos_o(count124_twos), .fours_o(count124_fours));

  logic [299:288] count125_ones, count125_twos, count125_fours;
  karat_compress6 #(.Width(10), .OutWidth(12)) u_count125 (
      .a_i(a5b10_a7b7[16:7]),
      .b_i(a0b18_a12b0[9:0]),
      .c_i(a2b15_a10b3[9:0]),
      .d_i(a4b12_a8b6[9:0]),
      .e_i(count67_twos[297:288]),
      .f_i(count67_fours[297:288]),
      .ones_o(count125_ones), .twos_o(count125_twos), .fours_o(count125_fours));

  logic [306:300] count126_ones, count126_twos, count126_fours;
  karat_compress6 #(.Width(5), .OutWidth(7)) u_count126 (
      .a_i(a1b17_a11b2[6:2]),
      .b_i(a3b14_a9b5[6:2]),
      .c_i({4'd0, count61_twos[300]}),
      .d_i({3'd0, count61_fours[301:300]}),
      .e_i(count67_twos[304:300]),
      .f_i(count67_fours[304:300]),
      .ones_o(count126_ones), .twos_o(count126_twos), .fours_o(count126_fours));

  logic [315:306] count127_ones, count127_twos, count127_fours;
  karat_compress6 #(.Width(8), .OutWidth(10)) u_count127 (
      .a_i({a5b12_a9b6[1:0], a3b14_a9b5[13:11], count62_fours[308:307], count62_ones[306]}),
      .b_i({count63_ones[313:312], 2'd0, count68_twos[309:308], count62_twos[307:306]}),
      .c_i(count67_twos[313:306]),
      .d_i(count67_fours[313:306]),
      .e_i({count63_twos[313], 1'd0, a5b11_a7b8[13:11], count68_ones[308:307], 1'd0}),
      .f_i({2'd0, a0b19_a12b1[6:4], 3'd0}),
      .ones_o(count127_ones), .twos_o(count127_twos), .fours_o(count127_fours));

  logic [740:322] count128_ones, count128_twos, count128_fours;
  karat_compress6 #(.Width(417), .OutWidth(419)) u_count128 (
      .a_i({a10b31_a20b16[1:0], a13b26_a17b20[6:0], a14b24_a16b21[9:2], count60_ones[721], a12b27_a18b18[0],
            a11b28_a19b16[6:2], count59_ones[714], a11b28_a19b16[0], 2'd0, count111_twos[710:709],
            count36_fours[708], count36_ones[707:706], 5'd0, count110_twos[700:699], count35_fours[698],
            count35_ones[697:696], 2'd0, count109_twos[693:692], count34_fours[691], count34_ones[690:689], 2'd0,
            count108_twos[686:685], count33_fours[684], count33_ones[683:682], 5'd0, count107_twos[676:675],
            count32_fours[674], count32_twos[673], count106_twos[672:668], count31_twos[667:666],
            count105_twos[665:662], count30_fours[661], count104_twos[660:659], count57_twos[658:650],
            count103_twos[649], count103_ones[648], 2'd0, count102_twos[645:644], count56_twos[643:642],
            count101_twos[641:637], count29_twos[636:634], count100_ones[633:628], count55_ones[627:625],
            count99_ones[624], count54_ones[623:618], count98_ones[617], count53_ones[616:576],
            count29_twos[575:573], count97_ones[572:571], count29_twos[570:566], count96_ones[565:564],
            count29_twos[563:562], count95_ones[561:556], count52_ones[555:553], count94_ones[552],
            count51_ones[551:545], count29_twos[544:542], count93_ones[541:540], count29_twos[539:532],
            count92_ones[531:530], count29_twos[529:525], count91_ones[524:523], count29_twos[522:518],
            count90_ones[517:516], count50_ones[515:505], count29_fours[504], 2'd0, count49_fours[501],
            count29_fours[500], count49_ones[499], count88_ones[498], count29_twos[497:494], count87_ones[493:492],
            count29_twos[491:484], count86_ones[483:482], count48_ones[481:467], count85_ones[466],
            count47_ones[465:457], count84_ones[456], count46_ones[455:450], count83_ones[449],
            count45_ones[448:443], count82_ones[442], count44_ones[441:434], count81_ones[433:427],
            count29_ones[426], count80_twos[425:421], count29_twos[420:412], count79_ones[411:410],
            count43_ones[409:403], count28_twos[402], 4'd0, count27_fours[397:396], a7b14_a9b11[1:0], 6'd0,
            count42_fours[387:386], count42_ones[385:384], 2'd0, count76_twos[381:380], count26_fours[379],
            count26_ones[378:377], a4b17_a10b8[6:2], count41_ones[371], a4b17_a10b8[0], a5b15_a11b6[9:2],
            count40_ones[361], a5b15_a11b6[0], a4b16_a10b7[6:2], count39_ones[354], a4b16_a10b7[0],
            a3b17_a11b5[6:2], count38_ones[347], a3b17_a11b5[0], a4b15_a10b6[9:2], count37_ones[337],
            a4b15_a10b6[0], a5b13_a9b7[6:0], a4b14_a8b8[6:0]}),
      .b_i(count63_fours[738:322]),
      .c_i(count67_twos[738:322]),
      .d_i(count67_fours[738:322]),
      .e_i({a12b28_a18b19[1:0], 5'd0, count114_ones[731:730], 6'd0, count60_fours[723], count60_twos[722],
            count113_twos[721], a14b24_a16b21[0], a13b25_a17b19[6:2], count112_twos[714], a13b25_a17b19[0],
            a10b29_a18b17[6:4], count111_ones[709:708], count36_twos[707], 1'd0, a11b27_a19b15[9:4],
            count110_ones[699:698], count35_twos[697], 1'd0, a10b28_a18b16[6:4], count109_ones[692:691],
            count34_twos[690], 1'd0, a11b26_a17b17[6:4], count108_ones[685:684], count33_twos[683], 1'd0,
            a10b27_a18b15[9:4], count107_ones[675:674], count32_ones[673:672], 3'd0, count31_fours[668:667],
            a13b22_a15b19[1:0], count105_ones[664:661], count58_ones[660], count104_ones[659:658],
            count57_ones[657:649], count29_twos[648:645], count56_fours[644:643], count56_ones[642:641],
            count101_ones[640:636], count29_ones[635], count100_twos[634:629], count55_twos[628:626],
            count99_twos[625], count54_twos[624:619], count98_twos[618], count53_twos[617:577], 3'd0,
            count97_twos[573:572], 1'd0, count29_ones[570], 3'd0, count96_twos[566:565], 1'd0, count29_ones[563],
            count95_twos[562:557], count52_twos[556:554], count94_twos[553], count51_twos[552:546], 3'd0,
            count93_twos[542:541], 1'd0, count29_ones[539], 6'd0, count92_twos[532:531], 1'd0, count29_ones[529],
            3'd0, count91_twos[525:524], 1'd0, count29_ones[522], 3'd0, count90_twos[518:517],
            count50_twos[516:506], count89_twos[505:501], count49_twos[500], count88_twos[499], 1'd0,
            count29_ones[497], 2'd0, count87_twos[494:493], 1'd0, count29_ones[491], 6'd0, count86_twos[484:483],
            count48_twos[482:468], count85_twos[467], count47_twos[466:458], count84_twos[457],
            count46_twos[456:451], count83_twos[450], count45_twos[449:444], count82_twos[443],
            count44_twos[442:435], count81_twos[434:428], count29_twos[427:425], count80_ones[424:420],
            count29_ones[419], 6'd0, count79_twos[412:411], count43_twos[410:404], count78_twos[403:397],
            count27_twos[396:395], count77_twos[394:387], count42_twos[386:385], 1'd0, a5b16_a11b7[6:4],
            count76_ones[380:379], count26_twos[378], 1'd0, a6b14_a8b11[6:2], count75_twos[371], a6b14_a8b11[0],
            a7b12_a9b9[9:2], count74_twos[361], a7b12_a9b9[0], a6b13_a8b10[6:2], count73_twos[354], a6b13_a8b10[0],
            a5b14_a9b8[6:2], count72_twos[347], a5b14_a9b8[0], a6b12_a8b9[9:2], count71_twos[337], a6b12_a8b9[0],
            5'd0, count70_ones[330:329], 5'd0, count69_ones[323:322]}),
      .f_i({a14b25_a16b22[1:0], 4'd0, count114_twos[732:731], 10'd0, count113_ones[720], 3'd0, count59_fours[716],
            count59_twos[715], 1'd0, count112_ones[713], a12b26_a16b20[6:4], 4'd0, a13b24_a17b18[9:4], 4'd0,
            a12b25_a16b19[6:4], 4'd0, a13b23_a15b20[6:4], 4'd0, a12b24_a16b18[9:4], 4'd0, count106_ones[671:667],
            count31_ones[666:665], 2'd0, count58_fours[662], count58_twos[661], 1'd0, count57_fours[659:651], 2'd0,
            count29_fours[648:645], count102_ones[644:643], 5'd0, count29_fours[637:634], 4'd0,
            count55_fours[629:627], 1'd0, count54_fours[625:620], 1'd0, count53_fours[618:578], 2'd0,
            count29_fours[575:573], 1'd0, count29_fours[571:566], 1'd0, count29_fours[564:562], 4'd0,
            count52_fours[557:555], 1'd0, count51_fours[553:547], 2'd0, count29_fours[544:542], 1'd0,
            count29_fours[540:532], 1'd0, count29_fours[530:525], 1'd0, count29_fours[523:518],
            count50_fours[517:507], 2'd0, count89_ones[504:500], 1'd0, count29_fours[498:494], 1'd0,
            count29_fours[492:484], count48_fours[483:469], 1'd0, count47_fours[467:459], 1'd0,
            count46_fours[457:452], 1'd0, count45_fours[450:445], 1'd0, count44_fours[443:436], 2'd0,
            count29_fours[433], 4'd0, count29_fours[428:425], 3'd0, count29_fours[421:412], count43_fours[411:405],
            2'd0, count78_ones[402:396], count27_ones[395:394], count77_ones[393:386], 2'd0, a7b13_a9b10[6:4], 7'd0,
            count41_fours[373], count41_twos[372], 1'd0, count75_ones[370], 6'd0, count40_fours[363],
            count40_twos[362], 1'd0, count74_ones[360], 3'd0, count39_fours[356], count39_twos[355], 1'd0,
            count73_ones[353], 3'd0, count38_fours[349], count38_twos[348], 1'd0, count72_ones[346], 6'd0,
            count37_fours[339], count37_twos[338], 1'd0, count71_ones[336], 4'd0, count70_twos[331:330], 5'd0,
            count69_twos[324:323], 1'd0}),
      .ones_o(count128_ones), .twos_o(count128_twos), .fours_o(count128_fours));

  logic [755:744] count129_ones, count129_twos, count129_fours;
  karat_compress6 #(.Width(10), .OutWidth(12)) u_count129 (
      .a_i(a13b27_a19b18[9:0]),
      .b_i(a15b24_a17b21[9:0]),
      .c_i({a14b25_a16b22[16:11], count63_fours[747:744]}),
      .d_i(count67_twos[753:744]),
      .e_i(count67_fours[753:744]),
      .f_i({a11b30_a21b15[9:4], 4'd0}),
      .ones_o(count129_ones), .twos_o(count129_twos), .fours_o(count129_fours));

  logic [762:756] count130_ones, count130_twos, count130_fours;
  karat_compress6 #(.Width(5), .OutWidth(7)) u_count130 (
      .a_i(a10b32_a20b17[6:2]),
      .b_i(a12b29_a18b20[6:2]),
      .c_i({4'd0, count64_twos[756]}),
      .d_i({3'd0, count64_fours[757:756]}),
      .e_i(count67_twos[760:756]),
      .f_i(count67_fours[760:756]),
      .ones_o(count130_ones), .twos_o(count130_twos), .fours_o(count130_fours));

  logic [771:763] count131_ones, count131_twos, count131_fours;
  karat_compress6 #(.Width(7), .OutWidth(9)) u_count131 (
      .a_i(a11b31_a21b16[8:2]),
      .b_i(a13b28_a19b19[8:2]),
      .c_i({a12b30_a20b18[1:0], 4'd0, count65_twos[763]}),
      .d_i({a14b27_a18b21[1:0], 3'd0, count65_fours[764:763]}),
      .e_i(count67_twos[769:763]),
      .f_i(count67_fours[769:763]),
      .ones_o(count131_ones), .twos_o(count131_twos), .fours_o(count131_fours));

  logic [781:778] count132_ones, count132_twos, count132_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count132 (
      .a_i(a14b27_a18b21[11:10]),
      .b_i(a11b32_a21b17[1:0]),
      .c_i(a13b29_a19b20[1:0]),
      .d_i(a15b26_a17b23[1:0]),
      .e_i(count67_twos[779:778]),
      .f_i(count67_fours[779:778]),
      .ones_o(count132_ones), .twos_o(count132_twos), .fours_o(count132_fours));

  logic [788:785] count133_ones, count133_twos, count133_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count133 (
      .a_i(a14b27_a18b21[18:17]),
      .b_i(a15b26_a17b23[8:7]),
      .c_i(a12b31_a20b19[1:0]),
      .d_i(a14b28_a18b22[1:0]),
      .e_i(count67_twos[786:785]),
      .f_i(count67_fours[786:785]),
      .ones_o(count133_ones), .twos_o(count133_twos), .fours_o(count133_fours));

  logic [795:792] count134_ones, count134_twos, count134_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count134 (
      .a_i(a13b29_a19b20[15:14]),
      .b_i(a14b28_a18b22[8:7]),
      .c_i(a13b30_a21b18[1:0]),
      .d_i(a15b27_a19b21[1:0]),
      .e_i(count67_twos[793:792]),
      .f_i(count67_fours[793:792]),
      .ones_o(count134_ones), .twos_o(count134_twos), .fours_o(count134_fours));

  logic [805:802] count135_ones, count135_twos, count135_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count135 (
      .a_i(a12b31_a20b19[18:17]),
      .b_i(a15b27_a19b21[11:10]),
      .c_i(a12b32_a20b20[1:0]),
      .d_i(a14b29_a18b23[1:0]),
      .e_i(count67_twos[803:802]),
      .f_i(count67_fours[803:802]),
      .ones_o(count135_ones), .twos_o(count135_twos), .fours_o(count135_fours));

  logic [812:809] count136_ones, count136_twos, count136_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count136 (
      .a_i(a14b29_a18b23[8:7]),
      .b_i(a13b31_a21b19[1:0]),
      .c_i(a15b28_a19b22[1:0]),
      .d_i(count67_twos[810:809]),
      .e_i(count67_fours[810:809]),
      .f_i(2'd0),
      .ones_o(count136_ones), .twos_o(count136_twos), .fours_o(count136_fours));

  logic [819:816] count137_ones, count137_twos, count137_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count137 (
      .a_i(a15b28_a19b22[8:7]),
      .b_i(a14b30_a20b21[1:0]),
      .c_i(a16b27_a18b24[1:0]),
      .d_i(count67_twos[817:816]),
      .e_i(count67_fours[817:816]),
      .f_i(2'd0),
      .ones_o(count137_ones), .twos_o(count137_twos), .fours_o(count137_fours));

  logic [843:835] count138_ones, count138_twos, count138_fours;
  karat_compress6 #(.Width(7), .OutWidth(9)) u_count138 (
      .a_i(a14b30_a20b21[25:19]),
      .b_i(a16b27_a18b24[25:19]),
      .c_i(a13b32_a21b20[15:9]),
      .d_i(count67_ones[841:835]),
      .e_i(count67_twos[841:835]),
      .f_i(count67_fours[841:835]),
      .ones_o(count138_ones), .twos_o(count138_twos), .fours_o(count138_fours));

  logic [92:89] count139_ones, count139_twos, count139_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h3)) u_count139 (
      .a_i(a1b2_q[32:31]),
      .b_i(a0b3_a2b0[42:41]),
      .c_i(a0b4_a2b1[25:24]),
      .d_i(a1b3_a3b0[18:17]),
      .e_i(a0b5_a2b2[8:7]),
      .f_i(a1b4_a3b1[1:0]),
      .ones_o(count139_ones), .twos_o(count139_twos), .fours_o(count139_fours));

  logic [963:96] count140_ones, count140_twos, count140_fours;
  karat_compress6 #(.Width(866), .OutWidth(868), .Addend(866'h2fdfbfefdfbfc00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001fbfefdfbfefdfbfefdfbff)) u_count140 (
      .a_i({a20b30_q[1:0], a17b26_q, a16b25_q[40:33], count67_ones[913:900], a16b30_a20b24[35:34],
            count67_ones[897:890], a17b28_a19b25[32:31], count67_ones[887:883], a15b31_a21b22[25:24],
            count67_ones[880:876], a16b29_a18b26[25:2], a14b31_a20b22[18:0], count67_ones[832:194],
            a0b11_a6b2[15:0], a5b7_q, a4b6_q}),
      .b_i({a17b32_a21b26[39:14], a16b26_q[37:33], a17b32_a21b26[8:2], a16b31_a20b25, count67_twos[880:876],
            a15b31_a21b22[18:2], a15b30_a21b21[18:0], 4'd0, count66_twos[835:228], a1b12_a9b0[11:10], 8'd0,
            a0b12_a8b0[25:0], count67_ones[191:187], a1b9_a7b0[18:17], a5b8_q[30:0], a4b7_q, a1b5_a3b2[6:2],
            a0b4_a2b1[42:31]}),
      .c_i({a18b32_a20b29[15:2], a17b31_a21b25, count67_twos[904:900], a15b32_a21b23[25:0], count67_ones[873:866],
            a17b27_a19b24[25:0], 3'd0, count66_fours[836:228], a3b9_a7b3[11:10], a2b9_a6b3[33:0],
            count67_twos[191:187], a3b6_a5b3[18:17], a0b10_a6b1[23:0], a5b6_q, a1b5_a3b2[13:9], a1b3_a3b0[42:24]}),
      .d_i({a19b30_a21b27[25:10], a17b25_q[40:26], a17b30_a21b24, count67_twos[887:883], a17b28_a19b25[25:2],
            a16b28_a18b25[25:0], a13b32_a21b20[6:2], a14b30_a20b21[11:2], a14b29_a18b23[15:9], a15b27_a19b21[18:12],
            a14b28_a18b22[18:9], a15b26_a17b23[15:9], a11b32_a21b17[8:2], a15b25_a17b22[18:0], a14b26_a16b23[6:0],
            a12b28_a18b19[16:11], count115_ones[747:746], count63_ones[745:314], a1b18_a13b0[1:0], a2b16_a10b4[6:0],
            a5b11_a7b8[6:0], 8'd0, a1b16_a11b1[8:2], a0b17_a10b2[8:2], a5b9_a7b6[11:10], a1b15_a11b0[9:2],
            a4b10_a6b7[8:7], a0b16_a10b1[6:2], a3b11_a7b5[8:7], a4b9_a6b6[16:12], a0b15_a10b0[11:2],
            a1b13_a9b1[8:2], a0b14_a8b2[8:0], a1b11_a7b2[23:2], a1b10_a7b1[18:0], a1b8_a5b2[30:0], 8'd0,
            a1b5_a3b2[39:16], a0b5_a2b2[39:14]}),
      .e_i({a18b31_a20b28[32:9], a16b32_a20b26, count67_twos[897:890], a16b30_a20b24[25:0], count67_ones[863:852],
            a15b29_a19b23[25:2], a16b27_a18b24[11:2], a13b31_a21b19[8:2], a12b32_a20b20[8:2], a13b30_a21b18[11:2],
            a12b31_a20b19[8:2], a13b29_a19b20[8:2], a12b30_a20b18[11:2], a14b26_a16b23[15:9], count65_ones[762:761],
            a15b24_a17b21[16:12], count64_ones[755:754], 5'd0, count115_twos[748:747], count63_twos[746:314],
            a3b15_a11b3[1:0], a4b13_a8b7[6:0], a4b12_a8b6[16:12], count61_ones[299:298], 8'd0, a3b13_a9b4[8:2],
            a2b14_a8b5[8:2], a3b12_a9b3[11:2], a2b13_a8b4[8:2], a1b14_a9b2[8:2], a2b12_a8b3[11:2], a3b10_a7b4[8:2],
            a2b11_a6b5[8:0], a3b8_a5b5[23:2], a2b8_a4b5[25:0], 8'd0, a0b8_a4b2[39:2], a1b4_a3b1[42:7]}),
      .f_i({a19b31_a21b28[8:2], a18b30_a20b27, count67_twos[911:907], a17b29_a19b26[32:0], count67_twos[873:866],
            a14b32_a20b23[15:0], a13b32_a21b20[23:16], 2'd0, a15b28_a19b22[30:26], count66_ones[834:226],
            a0b13_a8b1[16:2], a3b7_a5b4[25:0], 5'd0, a1b7_a5b1[42:2], a0b6_a4b0}),
      .ones_o(count140_ones), .twos_o(count140_twos), .fours_o(count140_fours));

  logic [973:970] count141_ones, count141_twos, count141_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h2)) u_count141 (
      .a_i(a20b30_q[11:10]),
      .b_i(a18b31_a20b28[42:41]),
      .c_i(a19b30_a21b27[35:34]),
      .d_i(a18b32_a20b29[25:24]),
      .e_i(a19b31_a21b28[18:17]),
      .f_i(a19b32_a21b29[1:0]),
      .ones_o(count141_ones), .twos_o(count141_twos), .fours_o(count141_fours));

  logic [980:977] count142_ones, count142_twos, count142_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h2)) u_count142 (
      .a_i(a20b30_q[18:17]),
      .b_i(a20b31_q[1:0]),
      .c_i(a19b30_a21b27[42:41]),
      .d_i(a18b32_a20b29[32:31]),
      .e_i(a19b31_a21b28[25:24]),
      .f_i(a19b32_a21b29[8:7]),
      .ones_o(count142_ones), .twos_o(count142_twos), .fours_o(count142_fours));

  logic [987:984] count143_ones, count143_twos, count143_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h2)) u_count143 (
      .a_i(a20b30_q[25:24]),
      .b_i(a20b31_q[8:7]),
      .c_i(a21b30_q[1:0]),
      .d_i(a18b32_a20b29[39:38]),
      .e_i(a19b31_a21b28[32:31]),
      .f_i(a19b32_a21b29[15:14]),
      .ones_o(count143_ones), .twos_o(count143_twos), .fours_o(count143_fours));

  logic [997:994] count144_ones, count144_twos, count144_fours;
  karat_compress6 #(.Width(2), .OutWidth(4), .Addend(2'h2)) u_count144 (
      .a_i(a20b30_q[35:34]),
      .b_i(a20b31_q[18:17]),
      .c_i(a21b30_q[11:10]),
      .d_i(a20b32_q[1:0]),
      .e_i(a19b31_a21b28[42:41]),
      .f_i(a19b32_a21b29[25:24]),
      .ones_o(count144_ones), .twos_o(count144_twos), .fours_o(count144_fours));

  logic [96:91] count145_ones, count145_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count145 (
      .a_i(a1b2_q[37:33]),
      .b_i(a0b4_a2b1[30:26]),
      .c_i(a1b3_a3b0[23:19]),
      .ones_o(count145_ones), .twos_o(count145_twos));

  logic [144:130] count146_ones, count146_twos;
  karat_compress3 #(.Width(14), .OutWidth(15)) u_count146 (
      .a_i(a4b8_q[13:0]),
      .b_i(a0b7_a4b1[30:17]),
      .c_i(a1b6_a5b0[23:10]),
      .ones_o(count146_ones), .twos_o(count146_twos));

  logic [204:202] count147_ones, count147_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count147 (
      .a_i(a1b11_a7b2[1:0]),
      .b_i(a3b8_a5b5[1:0]),
      .c_i(count67_twos[203:202]),
      .ones_o(count147_ones), .twos_o(count147_twos));

  logic [210:209] count148_ones, count148_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count148 (
      .a_i(a1b10_a7b1[24]),
      .b_i(a0b13_a8b1[0]),
      .c_i(a2b10_a6b4[0]),
      .ones_o(count148_ones), .twos_o(count148_twos));

  logic [216:211] count149_ones, count149_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count149 (
      .a_i(a2b10_a6b4[6:2]),
      .b_i(count67_twos[215:211]),
      .c_i(count67_fours[215:211]),
      .ones_o(count149_ones), .twos_o(count149_twos));

  logic [228:226] count150_ones, count150_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count150 (
      .a_i(count67_twos[227:226]),
      .b_i(count67_fours[227:226]),
      .c_i({count66_twos[227], 1'd0}),
      .ones_o(count150_ones), .twos_o(count150_twos));

  logic [235:233] count151_ones, count151_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count151 (
      .a_i(a1b13_a9b1[1:0]),
      .b_i(a3b10_a7b4[1:0]),
      .c_i(count67_twos[234:233]),
      .ones_o(count151_ones), .twos_o(count151_twos));

  logic [241:240] count152_ones, count152_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count152 (
      .a_i(a0b15_a10b0[0]),
      .b_i(a2b12_a8b3[0]),
      .c_i(a4b9_a6b6[0]),
      .ones_o(count152_ones), .twos_o(count152_twos));

  logic [250:242] count153_ones, count153_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count153 (
      .a_i(a4b9_a6b6[9:2]),
      .b_i(count67_twos[249:242]),
      .c_i(count67_fours[249:242]),
      .ones_o(count153_ones), .twos_o(count153_twos));

  logic [257:252] count154_ones, count154_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count154 (
      .a_i(a3b11_a7b5[6:2]),
      .b_i(count67_twos[256:252]),
      .c_i(count67_fours[256:252]),
      .ones_o(count154_ones), .twos_o(count154_twos));

  logic [264:259] count155_ones, count155_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count155 (
      .a_i(a4b10_a6b7[6:2]),
      .b_i(count67_twos[263:259]),
      .c_i(count67_fours[263:259]),
      .ones_o(count155_ones), .twos_o(count155_twos));

  logic [274:266] count156_ones, count156_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count156 (
      .a_i(a5b9_a7b6[9:2]),
      .b_i(count67_twos[273:266]),
      .c_i(count67_fours[273:266]),
      .ones_o(count156_ones), .twos_o(count156_twos));

  logic [281:276] count157_ones, count157_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count157 (
      .a_i(a4b11_a6b8[6:2]),
      .b_i(count67_twos[280:276]),
      .c_i(count67_fours[280:276]),
      .ones_o(count157_ones), .twos_o(count157_twos));

  logic [288:283] count158_ones, count158_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count158 (
      .a_i(a5b10_a7b7[6:2]),
      .b_i(count67_twos[287:283]),
      .c_i(count67_fours[287:283]),
      .ones_o(count158_ones), .twos_o(count158_twos));

  logic [300:298] count159_ones, count159_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count159 (
      .a_i(count67_twos[299:298]),
      .b_i(count67_fours[299:298]),
      .c_i({count61_twos[299], 1'd0}),
      .ones_o(count159_ones), .twos_o(count159_twos));

  logic [306:305] count160_ones, count160_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count160 (
      .a_i(count62_ones[305]),
      .b_i(count67_twos[305]),
      .c_i(count67_fours[305]),
      .ones_o(count160_ones), .twos_o(count160_twos));

  logic [322:314] count161_ones, count161_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count161 (
      .a_i(count63_fours[321:314]),
      .b_i(count67_twos[321:314]),
      .c_i(count67_fours[321:314]),
      .ones_o(count161_ones), .twos_o(count161_twos));

  logic [744:739] count162_ones, count162_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count162 (
      .a_i(count63_fours[743:739]),
      .b_i(count67_twos[743:739]),
      .c_i(count67_fours[743:739]),
      .ones_o(count162_ones), .twos_o(count162_twos));

  logic [756:754] count163_ones, count163_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count163 (
      .a_i(count67_twos[755:754]),
      .b_i(count67_fours[755:754]),
      .c_i({count64_twos[755], 1'd0}),
      .ones_o(count163_ones), .twos_o(count163_twos));

  logic [763:761] count164_ones, count164_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count164 (
      .a_i(count67_twos[762:761]),
      .b_i(count67_fours[762:761]),
      .c_i({count65_twos[762], 1'd0}),
      .ones_o(count164_ones), .twos_o(count164_twos));

  logic [778:770] count165_ones, count165_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count165 (
      .a_i(a14b27_a18b21[9:2]),
      .b_i(count67_twos[777:770]),
      .c_i(count67_fours[777:770]),
      .ones_o(count165_ones), .twos_o(count165_twos));

  logic [785:780] count166_ones, count166_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count166 (
      .a_i(a15b26_a17b23[6:2]),
      .b_i(count67_twos[784:780]),
      .c_i(count67_fours[784:780]),
      .ones_o(count166_ones), .twos_o(count166_twos));

  logic [792:787] count167_ones, count167_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count167 (
      .a_i(a14b28_a18b22[6:2]),
      .b_i(count67_twos[791:787]),
      .c_i(count67_fours[791:787]),
      .ones_o(count167_ones), .twos_o(count167_twos));

  logic [802:794] count168_ones, count168_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count168 (
      .a_i(a15b27_a19b21[9:2]),
      .b_i(count67_twos[801:794]),
      .c_i(count67_fours[801:794]),
      .ones_o(count168_ones), .twos_o(count168_twos));

  logic [809:804] count169_ones, count169_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count169 (
      .a_i(a14b29_a18b23[6:2]),
      .b_i(count67_twos[808:804]),
      .c_i(count67_fours[808:804]),
      .ones_o(count169_ones), .twos_o(count169_twos));

  logic [816:811] count170_ones, count170_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count170 (
      .a_i(a15b28_a19b22[6:2]),
      .b_i(count67_twos[815:811]),
      .c_i(count67_fours[815:811]),
      .ones_o(count170_ones), .twos_o(count170_twos));

  logic [820:818] count171_ones, count171_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count171 (
      .a_i(count67_twos[819:818]),
      .b_i(count67_fours[819:818]),
      .c_i(2'd0),
      .ones_o(count171_ones), .twos_o(count171_twos));

  logic [828:826] count172_ones, count172_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count172 (
      .a_i(a13b32_a21b20[1:0]),
      .b_i(a15b29_a19b23[1:0]),
      .c_i(count67_twos[827:826]),
      .ones_o(count172_ones), .twos_o(count172_twos));

  logic [852:842] count173_ones, count173_twos;
  karat_compress3 #(.Width(10), .OutWidth(11)) u_count173 (
      .a_i(count67_ones[851:842]),
      .b_i(count67_twos[851:842]),
      .c_i({a16b29_a18b26[1:0], count67_fours[849:842]}),
      .ones_o(count173_ones), .twos_o(count173_twos));

  logic [859:857] count174_ones, count174_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count174 (
      .a_i(a15b31_a21b22[1:0]),
      .b_i(a17b28_a19b25[1:0]),
      .c_i(count67_twos[858:857]),
      .ones_o(count174_ones), .twos_o(count174_twos));

  logic [931:914] count175_ones, count175_twos;
  karat_compress3 #(.Width(17), .OutWidth(18)) u_count175 (
      .a_i({a18b31_a20b28[1:0], a17b24_q[40:26]}),
      .b_i(a16b26_q[32:16]),
      .c_i(a17b25_q[25:9]),
      .ones_o(count175_ones), .twos_o(count175_twos));

  logic [970:962] count176_ones, count176_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count176 (
      .a_i(a20b30_q[9:2]),
      .b_i(a18b31_a20b28[40:33]),
      .c_i(a19b30_a21b27[33:26]),
      .ones_o(count176_ones), .twos_o(count176_twos));

  logic [977:972] count177_ones, count177_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count177 (
      .a_i(a20b30_q[16:12]),
      .b_i(a19b30_a21b27[40:36]),
      .c_i(a18b32_a20b29[30:26]),
      .ones_o(count177_ones), .twos_o(count177_twos));

  logic [984:979] count178_ones, count178_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count178 (
      .a_i(a20b30_q[23:19]),
      .b_i(a20b31_q[6:2]),
      .c_i(a18b32_a20b29[37:33]),
      .ones_o(count178_ones), .twos_o(count178_twos));

  logic [994:986] count179_ones, count179_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count179 (
      .a_i(a20b30_q[33:26]),
      .b_i(a20b31_q[16:9]),
      .c_i(a21b30_q[9:2]),
      .ones_o(count179_ones), .twos_o(count179_twos));

  logic [1008:996] count180_ones, count180_twos;
  karat_compress3 #(.Width(12), .OutWidth(13)) u_count180 (
      .a_i({a20b32_q[13:7], a20b30_q[40:36]}),
      .b_i(a20b31_q[30:19]),
      .c_i(a21b30_q[23:12]),
      .ones_o(count180_ones), .twos_o(count180_twos));

  logic [90:48] count181_ones, count181_twos, count181_fours;
  karat_compress6 #(.Width(41), .OutWidth(43)) u_count181 (
      .a_i({a1b2_q[30:0], a0b1_q[40:31]}),
      .b_i({a0b4_a2b1[23:0], a1b0_q[40:24]}),
      .c_i({a1b3_a3b0[16:0], a0b2_q[37:14]}),
      .d_i({a0b5_a2b2[6:0], a1b1_q[40:7]}),
      .e_i(a0b3_a2b0[40:0]),
      .f_i(41'd0),
      .ones_o(count181_ones), .twos_o(count181_twos), .fours_o(count181_fours));

  logic [97:91] count182_ones, count182_twos, count182_fours;
  karat_compress6 #(.Width(5), .OutWidth(7), .Addend(5'h1f)) u_count182 (
      .a_i(a0b5_a2b2[13:9]),
      .b_i(a1b4_a3b1[6:2]),
      .c_i({count145_twos[95:92], count139_twos[91]}),
      .d_i({3'd0, count139_fours[92:91]}),
      .e_i(count145_ones[95:91]),
      .f_i(5'd0),
      .ones_o(count182_ones), .twos_o(count182_twos), .fours_o(count182_fours));

  logic [949:113] count183_ones, count183_twos, count183_fours;
  karat_compress6 #(.Width(835), .OutWidth(837)) u_count183 (
      .a_i({a18b32_a20b29[1:0], a19b30_a21b27[9:0], 4'd0, count175_twos[931:915], count67_twos[914:912], 5'd0,
            count67_twos[906:905], 5'd0, count67_ones[899:898], 8'd0, count67_ones[889:888], 5'd0,
            count67_ones[882:881], 5'd0, count67_ones[875:874], 8'd0, count67_twos[865:859], count174_ones[858:857],
            count67_twos[856:852], count173_ones[851:842], count138_ones[841:835], count67_twos[834:828],
            count172_ones[827:826], count67_twos[825:820], count137_fours[819:818], count137_ones[817:816], 3'd0,
            count136_fours[812:811], count136_ones[810:809], 3'd0, count135_fours[805:804], count135_ones[803:802],
            6'd0, count134_fours[795:794], count134_ones[793:792], 3'd0, count133_fours[788:787],
            count133_ones[786:785], 3'd0, count132_fours[781:780], count132_ones[779:778], count165_ones[777:770],
            count131_ones[769:763], count164_ones[762:761], count130_ones[760:756], count163_ones[755:754],
            count129_ones[753:744], count162_ones[743:739], count128_ones[738:322], count161_ones[321:314],
            count127_ones[313:306], count160_ones[305], count126_ones[304:300], count159_ones[299:298],
            count125_ones[297:288], 3'd0, count124_fours[284:283], count124_ones[282:281], 3'd0,
            count123_fours[277:276], count123_ones[275:274], 6'd0, count122_fours[267:266], count122_ones[265:264],
            3'd0, count121_fours[260:259], count121_ones[258:257], 3'd0, count120_fours[253:252],
            count120_ones[251:250], 6'd0, count119_fours[243], count119_twos[242], count152_twos[241],
            count67_twos[240:235], count151_ones[234:233], count67_twos[232:228], count150_ones[227:226],
            count118_ones[225:216], 3'd0, count117_fours[212], count117_twos[211], count148_twos[210],
            count67_fours[209:187], count67_ones[186:185], count116_ones[184:144], 5'd0, a1b7_a5b1[1:0], 5'd0,
            a0b8_a4b2[1:0], 8'd0, a1b5_a3b2[15:14], 5'd0, a1b5_a3b2[8:7]}),
      .b_i({12'd0, a17b32_a21b26[13:9], count175_ones[930:914], 14'd0, count67_twos[899:898], 8'd0,
            count67_twos[889:888], 5'd0, count67_twos[882:881], 5'd0, count67_twos[875:874], 8'd0,
            count67_ones[865:864], 4'd0, count174_twos[859:858], 5'd0, count173_twos[852:843],
            count138_twos[842:836], 1'd0, count67_ones[834:833], 4'd0, count172_twos[828:827], 6'd0,
            count171_twos[820:819], count137_twos[818:817], count170_twos[816:812], count136_twos[811:810],
            count169_twos[809:805], count135_twos[804:803], count168_twos[802:795], count134_twos[794:793],
            count167_twos[792:788], count133_twos[787:786], count166_twos[785:781], count132_twos[780:779],
            count165_twos[778:771], count131_twos[770:764], count164_twos[763:762], count130_twos[761:757],
            count163_twos[756:755], count129_twos[754:745], count162_twos[744:740], count128_twos[739:323],
            count161_twos[322:315], count127_twos[314:307], count160_twos[306], count126_twos[305:301],
            count159_twos[300:299], count125_twos[298:289], count158_twos[288:284], count124_twos[283:282],
            count157_twos[281:277], count123_twos[276:275], count156_twos[274:267], count122_twos[266:265],
            count155_twos[264:260], count121_twos[259:258], count154_twos[257:253], count120_twos[252:251], 1'd0,
            count153_ones[249:242], count119_ones[241], count152_ones[240], 4'd0, count151_twos[235:234], 5'd0,
            count150_twos[228:227], count118_twos[226:217], 1'd0, count149_ones[215:211], count117_ones[210],
            count67_twos[209:204], count147_ones[203:202], 8'd0, count67_ones[193:192], 5'd0, count67_twos[186],
            count116_twos[185:145], 1'd0, count146_ones[143:130], a0b7_a4b1[16:0]}),
      .c_i(count140_ones[947:113]),
      .d_i(count140_twos[947:113]),
      .e_i(count140_fours[947:113]),
      .f_i({10'd0, a18b31_a20b28[8:2], 7'd0, a17b32_a21b26[1:0], 6'd0, count67_fours[915:850], 6'd0,
            count138_fours[843:837], 2'd0, count67_fours[834:820], count171_ones[819:818], 2'd0,
            count170_ones[815:811], 2'd0, count169_ones[808:804], 2'd0, count168_ones[801:794], 2'd0,
            count167_ones[791:787], 2'd0, count166_ones[784:780], 8'd0, count131_fours[771:765], 2'd0,
            count130_fours[762:758], 2'd0, count129_fours[755:746], 5'd0, count128_fours[740:324], 8'd0,
            count127_fours[315:308], 1'd0, count126_fours[306:302], 2'd0, count125_fours[299:290], 2'd0,
            count158_ones[287:283], 2'd0, count157_ones[280:276], 2'd0, count156_ones[273:266], 2'd0,
            count155_ones[263:259], 2'd0, count154_ones[256:252], 1'd0, count153_twos[250:243], 2'd0,
            count67_fours[240:228], count118_fours[227:218], 1'd0, count149_twos[216:212], 2'd0, count148_ones[209],
            4'd0, count147_twos[204:203], 1'd0, count67_twos[201:192], 5'd0, count116_fours[186:146], 1'd0,
            count146_twos[144:131], 1'd0, a1b6_a5b0[9:0], 7'd0}),
      .ones_o(count183_ones), .twos_o(count183_twos), .fours_o(count183_fours));

  logic [971:962] count184_ones, count184_twos, count184_fours;
  karat_compress6 #(.Width(8), .OutWidth(10), .Addend(8'hff)) u_count184 (
      .a_i(a18b32_a20b29[23:16]),
      .b_i(a19b31_a21b28[16:9]),
      .c_i({count176_twos[969:963], count140_twos[962]}),
      .d_i({6'd0, count140_fours[963:962]}),
      .e_i(count176_ones[969:962]),
      .f_i(8'd0),
      .ones_o(count184_ones), .twos_o(count184_twos), .fours_o(count184_fours));

  logic [978:972] count185_ones, count185_twos, count185_fours;
  karat_compress6 #(.Width(5), .OutWidth(7), .Addend(5'h1f)) u_count185 (
      .a_i(a19b31_a21b28[23:19]),
      .b_i(a19b32_a21b29[6:2]),
      .c_i({count177_twos[976:973], count141_twos[972]}),
      .d_i({3'd0, count141_fours[973:972]}),
      .e_i(count177_ones[976:972]),
      .f_i(5'd0),
      .ones_o(count185_ones), .twos_o(count185_twos), .fours_o(count185_fours));

  logic [985:979] count186_ones, count186_twos, count186_fours;
  karat_compress6 #(.Width(5), .OutWidth(7), .Addend(5'h1f)) u_count186 (
      .a_i(a19b31_a21b28[30:26]),
      .b_i(a19b32_a21b29[13:9]),
      .c_i({count178_twos[983:980], count142_twos[979]}),
      .d_i({3'd0, count142_fours[980:979]}),
      .e_i(count178_ones[983:979]),
      .f_i(5'd0),
      .ones_o(count186_ones), .twos_o(count186_twos), .fours_o(count186_fours));

  logic [995:986] count187_ones, count187_twos, count187_fours;
  karat_compress6 #(.Width(8), .OutWidth(10), .Addend(8'hff)) u_count187 (
      .a_i(a19b31_a21b28[40:33]),
      .b_i(a19b32_a21b29[23:16]),
      .c_i({count179_twos[993:987], count143_twos[986]}),
      .d_i({6'd0, count143_fours[987:986]}),
      .e_i(count179_ones[993:986]),
      .f_i(8'd0),
      .ones_o(count187_ones), .twos_o(count187_twos), .fours_o(count187_fours));

  logic [1033:996] count188_ones, count188_twos, count188_fours;
  karat_compress6 #(.Width(36), .OutWidth(38), .Addend(36'hfffffefff)) u_count188 (
      .a_i({a21b31_q[30:0], a20b32_q[6:2]}),
      .b_i({a21b32_q[13:0], 8'd0, a19b32_a21b29[39:26]}),
      .c_i({23'd0, count180_twos[1008:997], count144_twos[996]}),
      .d_i({14'd0, a20b31_q[40:31], 10'd0, count144_fours[997:996]}),
      .e_i({7'd0, a21b30_q[40:24], count180_ones[1007:996]}),
      .f_i({a20b32_q[37:14], 12'd0}),
      .ones_o(count188_ones), .twos_o(count188_twos), .fours_o(count188_fours));

  logic [48:34] count189_ones, count189_twos;
  karat_compress3 #(.Width(14), .OutWidth(15)) u_count189 (
      .a_i({a0b2_q[13:7], a0b0_q[40:34]}),
      .b_i(a0b1_q[30:17]),
      .c_i(a1b0_q[23:10]),
      .ones_o(count189_ones), .twos_o(count189_twos));

  logic [113:96] count190_ones, count190_twos;
  karat_compress3 #(.Width(17), .OutWidth(18)) u_count190 (
      .a_i(count140_ones[112:96]),
      .b_i({count140_twos[112:97], count145_twos[96]}),
      .c_i({count140_fours[112:108], a1b5_a3b2[1:0], count140_fours[105:98], 2'd0}),
      .ones_o(count190_ones), .twos_o(count190_twos));

  logic [962:948] count191_ones, count191_twos;
  karat_compress3 #(.Width(14), .OutWidth(15)) u_count191 (
      .a_i(count140_ones[961:948]),
      .b_i(count140_twos[961:948]),
      .c_i({count140_fours[961:955], a19b31_a21b28[1:0], count140_fours[952:948]}),
      .ones_o(count191_ones), .twos_o(count191_twos));

  logic [972:970] count192_ones, count192_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count192 (
      .a_i(count141_ones[971:970]),
      .b_i({count141_twos[971], count176_twos[970]}),
      .c_i(2'd0),
      .ones_o(count192_ones), .twos_o(count192_twos));

  logic [979:977] count193_ones, count193_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count193 (
      .a_i(count142_ones[978:977]),
      .b_i({count142_twos[978], count177_twos[977]}),
      .c_i(2'd0),
      .ones_o(count193_ones), .twos_o(count193_twos));

  logic [986:984] count194_ones, count194_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count194 (
      .a_i(count143_ones[985:984]),
      .b_i({count143_twos[985], count178_twos[984]}),
      .c_i(2'd0),
      .ones_o(count194_ones), .twos_o(count194_twos));

  logic [996:994] count195_ones, count195_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count195 (
      .a_i(count144_ones[995:994]),
      .b_i({count144_twos[995], count179_twos[994]}),
      .c_i(2'd0),
      .ones_o(count195_ones), .twos_o(count195_twos));

  logic [1042:1032] count196_ones, count196_twos;
  karat_compress3 #(.Width(10), .OutWidth(11)) u_count196 (
      .a_i(a21b31_q[40:31]),
      .b_i(a21b32_q[23:14]),
      .c_i(Constant[1041:1032]),
      .ones_o(count196_ones), .twos_o(count196_twos));

  logic [91:24] count197_ones, count197_twos;
  karat_compress3 #(.Width(67), .OutWidth(68)) u_count197 (
      .a_i({count139_ones[90:89], count181_ones[88:48], a1b1_q[6:0], a0b2_q[6:0], a0b0_q[33:24]}),
      .b_i({count139_twos[90], count181_twos[89:49], 1'd0, count189_ones[47:34], a0b1_q[16:7]}),
      .c_i({count181_fours[90:50], 1'd0, count189_twos[48:35], 1'd0, a1b0_q[9:0]}),
      .ones_o(count197_ones), .twos_o(count197_twos));

  logic [1056:93] count198_ones, count198_twos;
  karat_compress3 #(.Width(963), .OutWidth(964)) u_count198 (
      .a_i({a21b32_q[37:24], count196_ones[1041:1032], count188_ones[1031:996], count195_ones[995:994],
            count187_ones[993:986], count194_ones[985:984], count186_ones[983:979], count193_ones[978:977],
            count185_ones[976:972], count192_ones[971:970], count184_ones[969:962], count191_ones[961:948],
            count183_ones[947:113], count190_ones[112:96], count182_ones[95:93]}),
      .b_i({13'd0, count196_twos[1042:1033], count188_twos[1032:997], count195_twos[996:995],
            count187_twos[994:987], count194_twos[986:985], count186_twos[984:980], count193_twos[979:978],
            count185_twos[977:973], count192_twos[972:971], count184_twos[970:963], count191_twos[962:949],
            count183_twos[948:114], count190_twos[113:97], count182_twos[96:93]}),
      .c_i({Constant[1055:1042], 8'd0, count188_fours[1033:998], 2'd0, count187_fours[995:988], 2'd0,
            count186_fours[985:981], 2'd0, count185_fours[978:974], 2'd0, count184_fours[971:964], 9'd0,
            count140_fours[954:953], 3'd0, count183_fours[949:115], 7'd0, count140_fours[107:106], 8'd0,
            count182_fours[97:93]}),
      .ones_o(count198_ones), .twos_o(count198_twos));

  /* verilator lint_on UNUSEDSIGNAL */

  assign sum_o =
      {1'd0, count198_ones[1055:93], count182_ones[92:91], count197_ones[90:24], a0b0_q[23:0]};
  assign carry_o =
      {count198_twos[1056:94], 1'd0, count182_twos[92], count197_twos[91:25], 1'd0, a0b1_q[6:0], 17'd0};
endmodule
