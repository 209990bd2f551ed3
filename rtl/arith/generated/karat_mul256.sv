// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// An asymmetric Karatsuba multiplier on 111 DSPs: 46 plain products and 65 pairs.
//
// Takes operands every cycle. 2 cycles later, sum_o + carry_o = a_i * b_i + Excess, without wrapping.
// Excess is a constant of karat_mul256_pkg that keeps both rows unsigned. The outputs are not registered.
//
// a_i lies in [0, 2^256) and b_i in [0, 2^256).
module karat_mul256 (
    input  logic clk_i,
    input  logic [karat_mul256_pkg::ABits-1:0] a_i,
    input  logic [karat_mul256_pkg::BBits-1:0] b_i,
    output logic [karat_mul256_pkg::RowBits-1:0] sum_o,
    output logic [karat_mul256_pkg::RowBits-1:0] carry_o
);
  wire [255:0] a = a_i;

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
  wire [24:0] a10 = 25'(a[240+:16]);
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
  wire [17:0] b15 = 18'(b_i[240+:16]);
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
  wire [17:0] b13_b4 = b13 - b4;
  wire [17:0] b10_b7 = b10 - b7;
  wire [17:0] b14_b5 = b14 - b5;
  wire [17:0] b11_b8 = b11 - b8;
  wire [17:0] b15_b3 = b15 - b3;
  wire [17:0] b12_b6 = b12 - b6;
  wire [17:0] b13_b7 = b13 - b7;
  wire [17:0] b14_b8 = b14 - b8;
  wire [17:0] b15_b6 = b15 - b6;
  wire [17:0] b12_b9 = b12 - b9;
  wire [17:0] b13_b10 = b13 - b10;
  wire [17:0] b14_b11 = b14 - b11;
  wire [17:0] b15_b9 = b15 - b9;
  wire [17:0] b15_b12 = b15 - b12;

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
  logic [32:0] a10b1, a10b1_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(33)) u_a10b1 (
      .clk_i, .a_i(a10), .b_i(b1), .c_i(48'h0), .p_o(a10b1));
  logic [39:0] a1b15, a1b15_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b15 (
      .clk_i, .a_i(a1), .b_i(b15), .c_i(48'h0), .p_o(a1b15));
  logic [29:0] a10b2, a10b2_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(30)) u_a10b2 (
      .clk_i, .a_i(a10), .b_i(b2), .c_i(48'h0), .p_o(a10b2));
  logic [40:0] a6b9, a6b9_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a6b9 (
      .clk_i, .a_i(a6), .b_i(b9), .c_i(48'h0), .p_o(a6b9));
  logic [40:0] a6b10, a6b10_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a6b10 (
      .clk_i, .a_i(a6), .b_i(b10), .c_i(48'h0), .p_o(a6b10));
  logic [32:0] a10b4, a10b4_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(33)) u_a10b4 (
      .clk_i, .a_i(a10), .b_i(b4), .c_i(48'h0), .p_o(a10b4));
  logic [40:0] a7b9, a7b9_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a7b9 (
      .clk_i, .a_i(a7), .b_i(b9), .c_i(48'h0), .p_o(a7b9));
  logic [39:0] a3b15, a3b15_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b15 (
      .clk_i, .a_i(a3), .b_i(b15), .c_i(48'h0), .p_o(a3b15));
  logic [37:0] a6b11, a6b11_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a6b11 (
      .clk_i, .a_i(a6), .b_i(b11), .c_i(48'h0), .p_o(a6b11));
  logic [29:0] a10b5, a10b5_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(30)) u_a10b5 (
      .clk_i, .a_i(a10), .b_i(b5), .c_i(48'h0), .p_o(a10b5));
  logic [40:0] a7b10, a7b10_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a7b10 (
      .clk_i, .a_i(a7), .b_i(b10), .c_i(48'h0), .p_o(a7b10));
  logic [37:0] a7b11, a7b11_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a7b11 (
      .clk_i, .a_i(a7), .b_i(b11), .c_i(48'h0), .p_o(a7b11));
  logic [32:0] a10b7, a10b7_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(33)) u_a10b7 (
      .clk_i, .a_i(a10), .b_i(b7), .c_i(48'h0), .p_o(a10b7));
  logic [39:0] a5b15, a5b15_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b15 (
      .clk_i, .a_i(a5), .b_i(b15), .c_i(48'h0), .p_o(a5b15));
  logic [29:0] a10b8, a10b8_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(30)) u_a10b8 (
      .clk_i, .a_i(a10), .b_i(b8), .c_i(48'h0), .p_o(a10b8));
  logic [40:0] a8b12, a8b12_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a8b12 (
      .clk_i, .a_i(a8), .b_i(b12), .c_i(48'h0), .p_o(a8b12));
  logic [40:0] a8b13, a8b13_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a8b13 (
      .clk_i, .a_i(a8), .b_i(b13), .c_i(48'h0), .p_o(a8b13));
  logic [32:0] a10b10, a10b10_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(33)) u_a10b10 (
      .clk_i, .a_i(a10), .b_i(b10), .c_i(48'h0), .p_o(a10b10));
  logic [40:0] a9b12, a9b12_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a9b12 (
      .clk_i, .a_i(a9), .b_i(b12), .c_i(48'h0), .p_o(a9b12));
  logic [39:0] a7b15, a7b15_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b15 (
      .clk_i, .a_i(a7), .b_i(b15), .c_i(48'h0), .p_o(a7b15));
  logic [37:0] a8b14, a8b14_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a8b14 (
      .clk_i, .a_i(a8), .b_i(b14), .c_i(48'h0), .p_o(a8b14));
  logic [29:0] a10b11, a10b11_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(30)) u_a10b11 (
      .clk_i, .a_i(a10), .b_i(b11), .c_i(48'h0), .p_o(a10b11));
  logic [40:0] a9b13, a9b13_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a9b13 (
      .clk_i, .a_i(a9), .b_i(b13), .c_i(48'h0), .p_o(a9b13));
  logic [37:0] a9b14, a9b14_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(38)) u_a9b14 (
      .clk_i, .a_i(a9), .b_i(b14), .c_i(48'h0), .p_o(a9b14));
  logic [32:0] a10b13, a10b13_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(33)) u_a10b13 (
      .clk_i, .a_i(a10), .b_i(b13), .c_i(48'h0), .p_o(a10b13));
  logic [39:0] a9b15, a9b15_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a9b15 (
      .clk_i, .a_i(a9), .b_i(b15), .c_i(48'h0), .p_o(a9b15));
  logic [29:0] a10b14, a10b14_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(30)) u_a10b14 (
      .clk_i, .a_i(a10), .b_i(b14), .c_i(48'h0), .p_o(a10b14));
  logic [31:0] a10b15, a10b15_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(32)) u_a10b15 (
      .clk_i, .a_i(a10), .b_i(b15), .c_i(48'h0), .p_o(a10b15));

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
    a10b1_q <= a10b1;
    a1b15_q <= a1b15;
    a10b2_q <= a10b2;
    a6b9_q <= a6b9;
    a6b10_q <= a6b10;
    a10b4_q <= a10b4;
    a7b9_q <= a7b9;
    a3b15_q <= a3b15;
    a6b11_q <= a6b11;
    a10b5_q <= a10b5;
    a7b10_q <= a7b10;
    a7b11_q <= a7b11;
    a10b7_q <= a10b7;
    a5b15_q <= a5b15;
    a10b8_q <= a10b8;
    a8b12_q <= a8b12;
    a8b13_q <= a8b13;
    a10b10_q <= a10b10;
    a9b12_q <= a9b12;
    a7b15_q <= a7b15;
    a8b14_q <= a8b14;
    a10b11_q <= a10b11;
    a9b13_q <= a9b13;
    a9b14_q <= a9b14;
    a10b13_q <= a10b13;
    a9b15_q <= a9b15;
    a10b14_q <= a10b14;
    a10b15_q <= a10b15;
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
  logic [40:0] a0b15_a10b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a0b15_a10b0 (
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
  logic [41:0] a2b13_a8b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b13_a8b4 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b13_b4), .c_i(48'(a2b4) + 48'(a8b13)), .p_o(a2b13_a8b4));
  logic [41:0] a4b10_a6b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b10_a6b7 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b10_b7), .c_i(48'(a4b7) + 48'(a6b10)), .p_o(a4b10_a6b7));
  logic [41:0] a3b12_a9b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b12_a9b3 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b12_b3), .c_i(48'(a3b3) + 48'(a9b12)), .p_o(a3b12_a9b3));
  logic [41:0] a5b9_a7b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b9_a7b6 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b9_b6), .c_i(48'(a5b6) + 48'(a7b9)), .p_o(a5b9_a7b6));
  logic [38:0] a2b14_a8b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a2b14_a8b5 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b14_b5), .c_i(48'(a2b5) + 48'(a8b14)), .p_o(a2b14_a8b5));
  logic [38:0] a4b11_a6b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a4b11_a6b8 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b11_b8), .c_i(48'(a4b8) + 48'(a6b11)), .p_o(a4b11_a6b8));
  logic [41:0] a3b13_a9b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b13_a9b4 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b13_b4), .c_i(48'(a3b4) + 48'(a9b13)), .p_o(a3b13_a9b4));
  logic [41:0] a5b10_a7b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b10_a7b7 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b10_b7), .c_i(48'(a5b7) + 48'(a7b10)), .p_o(a5b10_a7b7));
  logic [40:0] a2b15_a10b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a2b15_a10b3 (
      .clk_i, .a_i(a2), .d_i(a10), .b_i(b15_b3), .c_i(48'(a2b3) + 48'(a10b15)), .p_o(a2b15_a10b3));
  logic [41:0] a4b12_a8b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b12_a8b6 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b12_b6), .c_i(48'(a4b6) + 48'(a8b12)), .p_o(a4b12_a8b6));
  logic [38:0] a3b14_a9b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a3b14_a9b5 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b14_b5), .c_i(48'(a3b5) + 48'(a9b14)), .p_o(a3b14_a9b5));
  logic [38:0] a5b11_a7b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a5b11_a7b8 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b11_b8), .c_i(48'(a5b8) + 48'(a7b11)), .p_o(a5b11_a7b8));
  logic [41:0] a4b13_a8b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b13_a8b7 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b13_b7), .c_i(48'(a4b7) + 48'(a8b13)), .p_o(a4b13_a8b7));
  logic [41:0] a5b12_a9b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b12_a9b6 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b12_b6), .c_i(48'(a5b6) + 48'(a9b12)), .p_o(a5b12_a9b6));
  logic [38:0] a4b14_a8b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a4b14_a8b8 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b14_b8), .c_i(48'(a4b8) + 48'(a8b14)), .p_o(a4b14_a8b8));
  logic [41:0] a5b13_a9b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a5b13_a9b7 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b13_b7), .c_i(48'(a5b7) + 48'(a9b13)), .p_o(a5b13_a9b7));
  logic [40:0] a4b15_a10b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a4b15_a10b6 (
      .clk_i, .a_i(a4), .d_i(a10), .b_i(b15_b6), .c_i(48'(a4b6) + 48'(a10b15)), .p_o(a4b15_a10b6));
  logic [41:0] a6b12_a8b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b12_a8b9 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b12_b9), .c_i(48'(a6b9) + 48'(a8b12)), .p_o(a6b12_a8b9));
  logic [38:0] a5b14_a9b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a5b14_a9b8 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b14_b8), .c_i(48'(a5b8) + 48'(a9b14)), .p_o(a5b14_a9b8));
  logic [41:0] a6b13_a8b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b13_a8b10 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b13_b10), .c_i(48'(a6b10) + 48'(a8b13)), .p_o(a6b13_a8b10));
  logic [41:0] a7b12_a9b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b12_a9b9 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b12_b9), .c_i(48'(a7b9) + 48'(a9b12)), .p_o(a7b12_a9b9));
  logic [38:0] a6b14_a8b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a6b14_a8b11 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b14_b11), .c_i(48'(a6b11) + 48'(a8b14)), .p_o(a6b14_a8b11));
  logic [41:0] a7b13_a9b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b13_a9b10 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b13_b10), .c_i(48'(a7b10) + 48'(a9b13)), .p_o(a7b13_a9b10));
  logic [40:0] a6b15_a10b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a6b15_a10b9 (
      .clk_i, .a_i(a6), .d_i(a10), .b_i(b15_b9), .c_i(48'(a6b9) + 48'(a10b15)), .p_o(a6b15_a10b9));
  logic [38:0] a7b14_a9b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a7b14_a9b11 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b14_b11), .c_i(48'(a7b11) + 48'(a9b14)), .p_o(a7b14_a9b11));
  logic [40:0] a8b15_a10b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a8b15_a10b12 (
      .clk_i, .a_i(a8), .d_i(a10), .b_i(b15_b12), .c_i(48'(a8b12) + 48'(a10b15)), .p_o(a8b15_a10b12));

  // Then every term takes its place in one of 17 rows, and those are compressed to two.
  // A row's bit numbers are those of the product's columns that it covers.
  wire [495:0] row0 =
      {a10b14_q, a9b13_q, a8b12_q, a7b11_q, 9'd0, a3b14_a9b5, 8'd0, a10b1_q, a5b6_q, 6'd0, a1b9_a7b0, a2b5_q, 9'd0,
       a0b5_a2b2, a1b1_q, a0b0_q};
  wire [511:17] row1 =
      {a10b15_q, a9b14_q, 9'd0, a7b14_a9b11, 9'd0, a5b14_a9b8, a6b10_q, 1'd0, a1b15_q, a4b8_q, 9'd0, a0b11_a6b2,
       a3b4_q, a2b3_q, a1b2_q, a0b1_q};
  wire [481:24] row2 =
      {a10b13_q, 7'd0, a8b13_q, 15'd0, a10b7_q, 15'd0, a10b4_q, 1'd0, a10b2_q, a5b7_q, a4b6_q, a3b5_q, a2b4_q, 6'd0,
       a0b4_a2b1, a1b0_q};
  wire [495:34] row3 =
      {a9b15_q, 22'd0, a10b10_q, 1'd0, a10b8_q, a7b10_q, a6b9_q, a5b8_q, a4b7_q, 6'd0, a0b10_a6b1, a3b3_q, 6'd0,
       a1b3_a3b0, a0b2_q};
  wire [472:48] row4 =
      {a8b15_a10b12, 13'd0, a7b13_a9b10, 6'd0, a5b13_a9b7, 6'd0, a3b13_a9b4, a0b15_a10b0, 6'd0, a0b12_a8b0, 6'd0,
       a0b9_a6b0, 6'd0, a0b6_a4b0, 6'd0, a0b3_a2b0};
  wire [424:89] row5 =
      {a6b15_a10b9, 7'd0, a4b15_a10b6, 13'd0, a5b10_a7b7, 6'd0, a1b13_a9b1, 6'd0, a1b10_a7b1, 6'd0, a1b7_a5b1, 6'd0,
       a1b4_a3b1};
  wire [448:106] row6 =
      {a9b12_q, 13'd0, a6b13_a8b10, 16'd0, a5b11_a7b8, 9'd0, a1b14_a9b2, 9'd0, a1b11_a7b2, 9'd0, a1b8_a5b2, 9'd0,
       a1b5_a3b2};
  wire [447:113] row7 =
      {a7b15_q, 8'd0, a5b15_q, 13'd0, a4b13_a8b7, 6'd0, a2b13_a8b4, 6'd0, a0b13_a8b1, 6'd0, a2b7_a4b4, 6'd0,
       a0b7_a4b1};
  wire [455:120] row8 =
      {a8b14_q, 16'd0, a7b12_a9b9, 7'd0, a7b9_q, 6'd0, a3b12_a9b3, 6'd0, a1b12_a9b0, 6'd0, a3b6_a5b3, 6'd0,
       a1b6_a5b0};
  wire [447:130] row9 =
      {a10b11_q, 9'd0, a6b14_a8b11, 10'd0, a6b11_q, 9'd0, a2b14_a8b5, 9'd0, a0b14_a8b2, 9'd0, a2b8_a4b5, 9'd0,
       a0b8_a4b2};
  wire [377:144] row10 =
      {a6b12_a8b9, 7'd0, a2b15_a10b3, 6'd0, a2b12_a8b3, 6'd0, a2b9_a6b3, 6'd0, a2b6_a4b3};
  wire [329:185] row11 =
      {a4b12_a8b6, 13'd0, a3b10_a7b4, 6'd0, a3b7_a5b4};
  wire [351:202] row12 =
      {a3b15_q, 23'd0, a3b11_a7b5, 9'd0, a3b8_a5b5};
  wire [353:209] row13 =
      {a5b12_a9b6, 13'd0, a4b10_a6b7, 6'd0, a2b10_a6b4};
  wire [351:216] row14 =
      {a10b5_q, 16'd0, a5b9_a7b6, 6'd0, a3b9_a7b3};
  wire [360:226] row15 =
      {a4b14_a8b8, 9'd0, a4b11_a6b8, 9'd0, a2b11_a6b5};
  wire [281:240] row16 =
      a4b9_a6b6;

  logic [362:185] row17, row18, row19;
  karat_compress6 #(.Width(178)) u_compress0 (
      .a_i({81'd0, row16, 55'd0}),
      .b_i({2'd0, row15, 41'd0}),
      .c_i({11'd0, row14, 31'd0}),
      .d_i({33'd0, row11}),
      .e_i({9'd0, row13, 24'd0}),
      .f_i({11'd0, row12, 17'd0}),
      .ones_o(row17), .twos_o(row18), .fours_o(row19));

  logic [457:89] row20, row21, row22;
  karat_compress6 #(.Width(369)) u_compress1 (
      .a_i({80'd0, row10, 55'd0}),
      .b_i({10'd0, row9, 41'd0}),
      .c_i({10'd0, row7, 24'd0}),
      .d_i({33'd0, row5}),
      .e_i({2'd0, row8, 31'd0}),
      .f_i(369'd0),
      .ones_o(row20), .twos_o(row21), .fours_o(row22));

  logic [459:89] row23, row24, row25;
  karat_compress6 #(.Width(371)) u_compress2 (
      .a_i({97'd0, row17, 96'd0}),
      .b_i({97'd0, row18, 96'd0}),
      .c_i({97'd0, row19, 96'd0}),
      .d_i({11'd0, row6, 17'd0}),
      .e_i({2'd0, row20}),
      .f_i({2'd0, row21}),
      .ones_o(row23), .twos_o(row24), .fours_o(row25));

  logic [511:0] row26, row27, row28;
  karat_compress6 #(.Width(512)) u_compress3 (
      .a_i({54'd0, row22, 89'd0}),
      .b_i({39'd0, row4, 48'd0}),
      .c_i({30'd0, row2, 24'd0}),
      .d_i({16'd0, row3, 34'd0}),
      .e_i({row1, 17'd0}),
      .f_i({16'd0, row0}),
      .ones_o(row26), .twos_o(row27), .fours_o(row28));

  logic [511:0] row29, row30, row31;
  karat_compress6 #(.Width(512)) u_compress4 (
      .a_i({52'd0, row23, 89'd0}),
      .b_i({52'd0, row24, 89'd0}),
      .c_i({52'd0, row25, 89'd0}),
      .d_i(row26),
      .e_i(row27),
      .f_i(row28),
      .ones_o(row29), .twos_o(row30), .fours_o(row31));

  logic [511:0] row32, row33;
  karat_compress3 #(.Width(512)) u_compress5 (
      .a_i(row29),
      .b_i(row30),
      .c_i(row31),
      .ones_o(row32), .twos_o(row33));

  assign sum_o = row32;
  assign carry_o = row33;
endmodule
