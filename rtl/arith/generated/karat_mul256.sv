// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// An asymmetric Karatsuba multiplier on 111 DSPs: 46 plain products and 65 pairs.
//
// Takes operands every cycle. 2 cycles later, the rows add up to a_i * b_i + Excess, without wrapping.
// Excess is a constant of karat_mul256_pkg that keeps them unsigned. They are not registered.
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

  // First cycle: the plain products. Some get a constant, which keeps them and the pairs from being negative.
  logic [41:0] a0b0, a0b0_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b0 (
      .clk_i, .a_i(a0), .b_i(b0), .c_i(48'h20000000000), .p_o(a0b0));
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
  logic [41:0] a4b6, a4b6_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a4b6 (
      .clk_i, .a_i(a4), .b_i(b6), .c_i(48'h20000000000), .p_o(a4b6));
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
  logic [41:0] a6b10;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b10 (
      .clk_i, .a_i(a6), .b_i(b10), .c_i(48'h20000000000), .p_o(a6b10));
  logic [32:0] a10b4, a10b4_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(33)) u_a10b4 (
      .clk_i, .a_i(a10), .b_i(b4), .c_i(48'h0), .p_o(a10b4));
  logic [41:0] a7b9;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b9 (
      .clk_i, .a_i(a7), .b_i(b9), .c_i(48'h20000000000), .p_o(a7b9));
  logic [39:0] a3b15, a3b15_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b15 (
      .clk_i, .a_i(a3), .b_i(b15), .c_i(48'h0), .p_o(a3b15));
  logic [38:0] a6b11;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a6b11 (
      .clk_i, .a_i(a6), .b_i(b11), .c_i(48'h4000000000), .p_o(a6b11));
  logic [29:0] a10b5, a10b5_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(30)) u_a10b5 (
      .clk_i, .a_i(a10), .b_i(b5), .c_i(48'h0), .p_o(a10b5));
  logic [41:0] a7b10;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b10 (
      .clk_i, .a_i(a7), .b_i(b10), .c_i(48'h20000000000), .p_o(a7b10));
  logic [38:0] a7b11;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a7b11 (
      .clk_i, .a_i(a7), .b_i(b11), .c_i(48'h4000000000), .p_o(a7b11));
  logic [32:0] a10b7, a10b7_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(33)) u_a10b7 (
      .clk_i, .a_i(a10), .b_i(b7), .c_i(48'h0), .p_o(a10b7));
  logic [39:0] a5b15, a5b15_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b15 (
      .clk_i, .a_i(a5), .b_i(b15), .c_i(48'h0), .p_o(a5b15));
  logic [29:0] a10b8, a10b8_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(30)) u_a10b8 (
      .clk_i, .a_i(a10), .b_i(b8), .c_i(48'h0), .p_o(a10b8));
  logic [41:0] a8b12, a8b12_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a8b12 (
      .clk_i, .a_i(a8), .b_i(b12), .c_i(48'h20000000000), .p_o(a8b12));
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
    a4b6_q <= a4b6;
    a8b12_q <= a8b12;
    a2b3_q <= a2b3;
    a6b9_q <= a6b9;
    a10b15_q <= a10b15;
    a0b1_q <= a0b1;
    a4b7_q <= a4b7;
    a8b13_q <= a8b13;
    a1b0_q <= a1b0;
    a5b6_q <= a5b6;
    a9b12_q <= a9b12;
    a0b2_q <= a0b2;
    a4b8_q <= a4b8;
    a8b14_q <= a8b14;
    a1b1_q <= a1b1;
    a5b7_q <= a5b7;
    a9b13_q <= a9b13;
    a1b2_q <= a1b2;
    a5b8_q <= a5b8;
    a9b14_q <= a9b14;
    a10b1_q <= a10b1;
    a1b15_q <= a1b15;
    a10b2_q <= a10b2;
    a10b4_q <= a10b4;
    a3b15_q <= a3b15;
    a10b5_q <= a10b5;
    a10b7_q <= a10b7;
    a5b15_q <= a5b15;
    a10b8_q <= a10b8;
    a10b10_q <= a10b10;
    a7b15_q <= a7b15;
    a10b11_q <= a10b11;
    a10b13_q <= a10b13;
    a9b15_q <= a9b15;
    a10b14_q <= a10b14;
  end

  // Second cycle: a product of differences for each pair of mirrored tiles, plus two of the plain products that its
  // weight needs. Any two will do, so the pairs share a few sums.
  wire [47:0] a0b0_plus_a2b3 = 48'(a0b0) + 48'(a2b3);
  wire [47:0] a4b6_plus_a6b9 = 48'(a4b6) + 48'(a6b9);
  wire [47:0] a8b12_plus_a10b15 = 48'(a8b12) + 48'(a10b15);
  wire [47:0] a0b1_plus_a2b4 = 48'(a0b1) + 48'(a2b4);
  wire [47:0] a4b7_plus_a6b10 = 48'(a4b7) + 48'(a6b10);
  wire [47:0] a6b10_plus_a8b13 = 48'(a6b10) + 48'(a8b13);
  wire [47:0] a2b4_plus_a4b7 = 48'(a2b4) + 48'(a4b7);
  wire [47:0] a1b0_plus_a3b3 = 48'(a1b0) + 48'(a3b3);
  wire [47:0] a5b6_plus_a7b9 = 48'(a5b6) + 48'(a7b9);
  wire [47:0] a7b9_plus_a9b12 = 48'(a7b9) + 48'(a9b12);
  wire [47:0] a3b3_plus_a5b6 = 48'(a3b3) + 48'(a5b6);
  wire [47:0] a0b2_plus_a2b5 = 48'(a0b2) + 48'(a2b5);
  wire [47:0] a4b8_plus_a6b11 = 48'(a4b8) + 48'(a6b11);
  wire [47:0] a6b11_plus_a8b14 = 48'(a6b11) + 48'(a8b14);
  wire [47:0] a2b5_plus_a4b8 = 48'(a2b5) + 48'(a4b8);
  wire [47:0] a1b1_plus_a3b4 = 48'(a1b1) + 48'(a3b4);
  wire [47:0] a5b7_plus_a7b10 = 48'(a5b7) + 48'(a7b10);
  wire [47:0] a7b10_plus_a9b13 = 48'(a7b10) + 48'(a9b13);
  wire [47:0] a3b4_plus_a5b7 = 48'(a3b4) + 48'(a5b7);
  wire [47:0] a1b2_plus_a3b5 = 48'(a1b2) + 48'(a3b5);
  wire [47:0] a5b8_plus_a7b11 = 48'(a5b8) + 48'(a7b11);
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
  logic [42:0] a2b13_a8b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b13_a8b4 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b13_b4), .c_i(a6b10_plus_a8b13), .p_o(a2b13_a8b4));
  logic [42:0] a4b10_a6b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b10_a6b7 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b10_b7), .c_i(a2b4_plus_a4b7), .p_o(a4b10_a6b7));
  logic [42:0] a3b12_a9b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b12_a9b3 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b12_b3), .c_i(a7b9_plus_a9b12), .p_o(a3b12_a9b3));
  logic [42:0] a5b9_a7b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b9_a7b6 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b9_b6), .c_i(a3b3_plus_a5b6), .p_o(a5b9_a7b6));
  logic [39:0] a2b14_a8b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a2b14_a8b5 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b14_b5), .c_i(a6b11_plus_a8b14), .p_o(a2b14_a8b5));
  logic [39:0] a4b11_a6b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b11_a6b8 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b11_b8), .c_i(a2b5_plus_a4b8), .p_o(a4b11_a6b8));
  logic [42:0] a3b13_a9b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b13_a9b4 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b13_b4), .c_i(a7b10_plus_a9b13), .p_o(a3b13_a9b4));
  logic [42:0] a5b10_a7b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b10_a7b7 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b10_b7), .c_i(a3b4_plus_a5b7), .p_o(a5b10_a7b7));
  logic [42:0] a2b15_a10b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b15_a10b3 (
      .clk_i, .a_i(a2), .d_i(a10), .b_i(b15_b3), .c_i(a8b12_plus_a10b15), .p_o(a2b15_a10b3));
  logic [42:0] a4b12_a8b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b12_a8b6 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b12_b6), .c_i(a4b6_plus_a6b9), .p_o(a4b12_a8b6));
  logic [39:0] a3b14_a9b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a3b14_a9b5 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b14_b5), .c_i(a7b11_plus_a9b14), .p_o(a3b14_a9b5));
  logic [39:0] a5b11_a7b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b11_a7b8 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b11_b8), .c_i(a3b5_plus_a5b8), .p_o(a5b11_a7b8));
  logic [42:0] a4b13_a8b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b13_a8b7 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b13_b7), .c_i(a6b10_plus_a8b13), .p_o(a4b13_a8b7));
  logic [42:0] a5b12_a9b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b12_a9b6 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b12_b6), .c_i(a7b9_plus_a9b12), .p_o(a5b12_a9b6));
  logic [39:0] a4b14_a8b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b14_a8b8 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b14_b8), .c_i(a6b11_plus_a8b14), .p_o(a4b14_a8b8));
  logic [42:0] a5b13_a9b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b13_a9b7 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b13_b7), .c_i(a7b10_plus_a9b13), .p_o(a5b13_a9b7));
  logic [42:0] a4b15_a10b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b15_a10b6 (
      .clk_i, .a_i(a4), .d_i(a10), .b_i(b15_b6), .c_i(a8b12_plus_a10b15), .p_o(a4b15_a10b6));
  logic [42:0] a6b12_a8b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b12_a8b9 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b12_b9), .c_i(a4b6_plus_a6b9), .p_o(a6b12_a8b9));
  logic [39:0] a5b14_a9b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b14_a9b8 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b14_b8), .c_i(a7b11_plus_a9b14), .p_o(a5b14_a9b8));
  logic [42:0] a6b13_a8b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b13_a8b10 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b13_b10), .c_i(a6b10_plus_a8b13), .p_o(a6b13_a8b10));
  logic [42:0] a7b12_a9b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b12_a9b9 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b12_b9), .c_i(a7b9_plus_a9b12), .p_o(a7b12_a9b9));
  logic [39:0] a6b14_a8b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a6b14_a8b11 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b14_b11), .c_i(a6b11_plus_a8b14), .p_o(a6b14_a8b11));
  logic [42:0] a7b13_a9b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b13_a9b10 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b13_b10), .c_i(a7b10_plus_a9b13), .p_o(a7b13_a9b10));
  logic [42:0] a6b15_a10b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b15_a10b9 (
      .clk_i, .a_i(a6), .d_i(a10), .b_i(b15_b9), .c_i(a8b12_plus_a10b15), .p_o(a6b15_a10b9));
  logic [39:0] a7b14_a9b11;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a7b14_a9b11 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b14_b11), .c_i(a7b11_plus_a9b14), .p_o(a7b14_a9b11));
  logic [41:0] a8b15_a10b12;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a8b15_a10b12 (
      .clk_i, .a_i(a8), .d_i(a10), .b_i(b15_b12), .c_i(a8b12_plus_a10b15), .p_o(a8b15_a10b12));

  // Then all terms are compressed to two rows.
  localparam logic [512:0] Constant =
      513'hfffffffffdfffffffffefdfbfefdfbfefbfbfefdfbfdfbf7fdfbf7fdf9f7fdfbf7fdf9f7fdfbf7fefbfbfefdfbfefbfbfefdfbfffdfffffffffffe0000000000;

  // The bit numbers of these signals are those of the columns that they cover. Bits that are always zero go unused.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [291:226] count0_ones, count0_twos, count0_fours;
  karat_compress6 #(.Width(64), .OutWidth(66)) u_count0 (
      .a_i({a1b15_q[25:0], a8b14_q}),
      .b_i({a2b13_a8b4[32:9], a2b11_a6b5[39:9], a2b9_a6b3[42:34]}),
      .c_i({a4b10_a6b7[32:19], a1b13_a9b1[42:9], a1b11_a7b2[39:24]}),
      .d_i({a3b12_a9b3[25:12], a3b10_a7b4[42:9], a3b8_a5b5[39:24]}),
      .e_i({a2b14_a8b5[15:9], a0b15_a10b0[42:12], a0b13_a8b1[42:17]}),
      .f_i({a4b11_a6b8[15:9], a2b12_a8b3[42:12], a2b10_a6b4[42:17]}),
      .ones_o(count0_ones), .twos_o(count0_twos), .fours_o(count0_fours));

  logic [332:322] count1_ones, count1_twos, count1_fours;
  karat_compress6 #(.Width(9), .OutWidth(11)) u_count1 (
      .a_i(a4b8_q[8:0]),
      .b_i(a10b5_q[8:0]),
      .c_i({a4b13_a8b7[25:19], a5b10_a7b7[42:41]}),
      .d_i(a2b15_a10b3[42:34]),
      .e_i(a4b12_a8b6[42:34]),
      .f_i(a3b14_a9b5[32:24]),
      .ones_o(count1_ones), .twos_o(count1_twos), .fours_o(count1_fours));

  logic [380:185] count2_ones, count2_twos, count2_fours;
  karat_compress6 #(.Width(194), .OutWidth(196), .Addend(194'h1fdff7efdfefdfbfefdfbfefcfbfefdfbfefcfbfefdfbff7d)) u_count2 (
      .a_i({a5b8_q[32:0], a4b7_q, a4b11_a6b8[30], a1b15_q[39:26], a5b9_a7b6[25:19], a4b9_a6b6[42:19],
            a3b9_a7b3[42:18], a8b12_q, a5b8_q[37:31]}),
      .b_i({a10b7_q[25:0], a5b6_q, a4b11_a6b8[37:33], a5b9_a7b6[42:36], a2b13_a8b4[42:33], a1b14_a9b2[39:9],
            a1b12_a9b0[42:12], a1b10_a7b1[42:26], a1b9_a7b0[42:19], a0b9_a6b0[42:41]}),
      .c_i({a5b15_q[18:0], a4b8_q[37:9], a5b11_a7b8[32:26], a3b13_a9b4[42:33], a2b14_a8b5[39:26],
            a4b10_a6b7[42:33], a10b1_q, a9b12_q, a3b7_a5b4[30:26], a3b6_a5b3[42:19], a2b6_a4b3[42:41]}),
      .d_i({a6b12_a8b9[42:36], a5b13_a9b7[42:26], a5b12_a9b6[42:40], a10b5_q[29:16], a10b4_q, a3b13_a9b4[23],
            a10b2_q, a9b13_q, a3b9_a7b3[16:12], a3b7_a5b4[42:33], a0b11_a6b2[39:16], a1b8_a5b2[39:31]}),
      .e_i({a4b15_a10b6[42:26], a4b14_a8b8[39:30], a3b15_q, a3b13_a9b4[30:26], a3b12_a9b3[42:26],
            a3b11_a7b5[39:16], a0b14_a8b2[39:9], a0b12_a8b0[42:26], a2b8_a4b5[39:26], a0b10_a6b1[42:24]}),
      .f_i({a10b8_q[8:0], a5b7_q, a2b3_q, a9b14_q, a8b13_q, a1b10_a7b1[23:19], a2b7_a4b4[42:24]}),
      .ones_o(count2_ones), .twos_o(count2_twos), .fours_o(count2_fours));

  logic [139:137] count3_ones, count3_twos, count3_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count3 (
      .a_i(a4b8_q[7]),
      .b_i(a5b7_q[0]),
      .c_i(a0b7_a4b1[24]),
      .d_i(a1b6_a5b0[17]),
      .e_i(a1b7_a5b1[0]),
      .f_i(1'd0),
      .ones_o(count3_ones), .twos_o(count3_twos), .fours_o(count3_fours));

  logic [186:144] count4_ones, count4_twos, count4_fours;
  karat_compress6 #(.Width(41), .OutWidth(43)) u_count4 (
      .a_i({a2b8_a4b5[6:0], a5b7_q[40:7]}),
      .b_i({a2b7_a4b4[23:0], 5'd0, a0b7_a4b1[42:31]}),
      .c_i({a3b6_a5b3[16:0], 5'd0, a1b6_a5b0[42:24]}),
      .d_i(a0b9_a6b0[40:0]),
      .e_i(a2b6_a4b3[40:0]),
      .f_i(41'd0),
      .ones_o(count4_ones), .twos_o(count4_twos), .fours_o(count4_fours));

  logic [212:210] count5_ones, count5_twos, count5_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count5 (
      .a_i(a1b10_a7b1[25]),
      .b_i(a0b13_a8b1[1]),
      .c_i(a2b10_a6b4[1]),
      .d_i(count2_twos[210]),
      .e_i(count2_fours[210]),
      .f_i(1'd0),
      .ones_o(count5_ones), .twos_o(count5_twos), .fours_o(count5_fours));

  logic [227:216] count6_ones, count6_twos, count6_fours;
  karat_compress6 #(.Width(10), .OutWidth(12)) u_count6 (
      .a_i({8'd0, a3b7_a5b4[32:31]}),
      .b_i(a2b10_a6b4[16:7]),
      .c_i(a1b12_a9b0[9:0]),
      .d_i(a3b9_a7b3[9:0]),
      .e_i(count2_twos[225:216]),
      .f_i(count2_fours[225:216]),
      .ones_o(count6_ones), .twos_o(count6_twos), .fours_o(count6_fours));

  logic [243:241] count7_ones, count7_twos, count7_fours;
  karat_compress6 #(.Width(1), .OutWidth(3)) u_count7 (
      .a_i(a0b15_a10b0[1]),
      .b_i(a2b12_a8b3[1]),
      .c_i(a4b9_a6b6[1]),
      .d_i(count2_twos[241]),
      .e_i(count2_fours[241]),
      .f_i(1'd0),
      .ones_o(count7_ones), .twos_o(count7_twos), .fours_o(count7_fours));

  logic [253:250] count8_ones, count8_twos, count8_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count8 (
      .a_i(a4b9_a6b6[11:10]),
      .b_i(a1b14_a9b2[1:0]),
      .c_i(a3b11_a7b5[1:0]),
      .d_i(count2_twos[251:250]),
      .e_i(count2_fours[251:250]),
      .f_i(2'd0),
      .ones_o(count8_ones), .twos_o(count8_twos), .fours_o(count8_fours));

  logic [260:257] count9_ones, count9_twos, count9_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count9 (
      .a_i(a3b11_a7b5[8:7]),
      .b_i(a2b13_a8b4[1:0]),
      .c_i(a4b10_a6b7[1:0]),
      .d_i(count2_twos[258:257]),
      .e_i(count2_fours[258:257]),
      .f_i(2'd0),
      .ones_o(count9_ones), .twos_o(count9_twos), .fours_o(count9_fours));

  logic [267:264] count10_ones, count10_twos, count10_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count10 (
      .a_i(a4b10_a6b7[8:7]),
      .b_i(a3b12_a9b3[1:0]),
      .c_i(a5b9_a7b6[1:0]),
      .d_i(count2_twos[265:264]),
      .e_i(count2_fours[265:264]),
      .f_i(2'd0),
      .ones_o(count10_ones), .twos_o(count10_twos), .fours_o(count10_fours));

  logic [277:274] count11_ones, count11_twos, count11_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count11 (
      .a_i(a5b9_a7b6[11:10]),
      .b_i(a2b14_a8b5[1:0]),
      .c_i(a4b11_a6b8[1:0]),
      .d_i(count2_twos[275:274]),
      .e_i(count2_fours[275:274]),
      .f_i(2'd0),
      .ones_o(count11_ones), .twos_o(count11_twos), .fours_o(count11_fours));

  logic [284:281] count12_ones, count12_twos, count12_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count12 (
      .a_i(a4b11_a6b8[8:7]),
      .b_i(a3b13_a9b4[1:0]),
      .c_i(a5b10_a7b7[1:0]),
      .d_i(count2_twos[282:281]),
      .e_i(count2_fours[282:281]),
      .f_i(2'd0),
      .ones_o(count12_ones), .twos_o(count12_twos), .fours_o(count12_fours));

  logic [305:290] count13_ones, count13_twos, count13_fours;
  karat_compress6 #(.Width(14), .OutWidth(16)) u_count13 (
      .a_i({4'd0, a2b14_a8b5[25:16]}),
      .b_i(a4b11_a6b8[29:16]),
      .c_i(a2b15_a10b3[15:2]),
      .d_i(a4b12_a8b6[15:2]),
      .e_i(count2_twos[303:290]),
      .f_i(count2_fours[303:290]),
      .ones_o(count13_ones), .twos_o(count13_twos), .fours_o(count13_fours));

  logic [308:305] count14_ones, count14_twos, count14_fours;
  karat_compress6 #(.Width(2), .OutWidth(4)) u_count14 (
      .a_i(a4b11_a6b8[32:31]),
      .b_i(a3b13_a9b4[25:24]),
      .c_i(a4b13_a8b7[1:0]),
      .d_i(count2_twos[306:305]),
      .e_i(count2_fours[306:305]),
      .f_i(2'd0),
      .ones_o(count14_ones), .twos_o(count14_twos), .fours_o(count14_fours));

  logic [323:312] count15_ones, count15_twos, count15_fours;
  karat_compress6 #(.Width(10), .OutWidth(12)) u_count15 (
      .a_i({8'd0, a4b11_a6b8[39:38]}),
      .b_i({8'd0, a3b13_a9b4[32:31]}),
      .c_i(a4b13_a8b7[16:7]),
      .d_i(a5b12_a9b6[9:0]),
      .e_i(count2_twos[321:312]),
      .f_i(count2_fours[321:312]),
      .ones_o(count15_ones), .twos_o(count15_twos), .fours_o(count15_fours));

  logic [339:331] count16_ones, count16_twos, count16_fours;
  karat_compress6 #(.Width(7), .OutWidth(9)) u_count16 (
      .a_i(a3b14_a9b5[39:33]),
      .b_i(a5b11_a7b8[39:33]),
      .c_i(a4b13_a8b7[32:26]),
      .d_i(count2_ones[337:331]),
      .e_i(count2_twos[337:331]),
      .f_i(count2_fours[337:331]),
      .ones_o(count16_ones), .twos_o(count16_twos), .fours_o(count16_fours));

  logic [92:90] count17_ones, count17_twos, count17_fours;
  karat_compress6 #(.Width(1), .OutWidth(3), .Addend(1'h1)) u_count17 (
      .a_i(a1b2_q[32]),
      .b_i(a0b3_a2b0[42]),
      .c_i(a0b4_a2b1[25]),
      .d_i(a1b3_a3b0[18]),
      .e_i(a0b5_a2b2[8]),
      .f_i(a1b4_a3b1[1]),
      .ones_o(count17_ones), .twos_o(count17_twos), .fours_o(count17_fours));

  logic [449:96] count18_ones, count18_twos, count18_fours;
  karat_compress6 #(.Width(352), .OutWidth(354), .Addend(352'hfffefdfbfefdfbfef8000000000000000000000000000000000000000000000001fbfefdfbfefbfbfefdfbff)) u_count18 (
      .a_i({a8b14_q[29:9], a7b14_a9b11[32:26], a7b13_a9b10[42:33], a6b14_a8b11, count2_twos[369:362],
            a4b15_a10b6[25:0], 4'd0, count1_twos[331:324], a4b13_a8b7[18:17], a3b14_a9b5[23:0], 7'd0,
            count0_twos[290:228], a1b12_a9b0[11:10], 8'd0, a0b12_a8b0[25:0], count2_ones[191:187], a1b9_a7b0[18:0],
            a4b8_q[37:8], a4b6_q}),
      .b_i({a9b14_q[5:0], a8b13_q, a6b15_a10b9[16], a5b15_q[39:26], a7b13_a9b10[8:0], count2_twos[376:372],
            a6b12_a8b9[35:0], 3'd0, count1_fours[332:324], a5b11_a7b8[25:0], 6'd0, count0_fours[291:228],
            a3b9_a7b3[11:10], a2b9_a6b3[33:0], count2_twos[191:187], a3b6_a5b3[18:17], a5b8_q[30:0], a4b7_q,
            a1b5_a3b2[6:2], a0b4_a2b1[42:31]}),
      .c_i({a10b11_q[29:16], a10b10_q, a7b14_a9b11[6], a10b8_q[29:16], a5b14_a9b8[39:6], a5b12_a9b6[39:10],
            a2b15_a10b3[33:16], a3b13_a9b4[22:2], a5b9_a7b6[18:12], a4b10_a6b7[18:9], a3b11_a7b5[15:9],
            a4b9_a6b6[18:12], a0b15_a10b0[11:2], a1b13_a9b1[8:2], a0b14_a8b2[8:0], a1b11_a7b2[23:2],
            a2b8_a4b5[25:7], a0b10_a6b1[23:0], a5b6_q, a1b5_a3b2[13:9], a1b3_a3b0[42:24]}),
      .d_i({a9b13_q[22:0], a6b9_q, a5b8_q[37:33], count2_ones[378:352], a4b14_a8b8[29:0], a5b10_a7b7[40:2],
            a2b14_a8b5[8:2], a3b12_a9b3[11:2], a2b13_a8b4[8:2], a1b14_a9b2[8:2], a2b12_a8b3[11:2], a3b10_a7b4[8:2],
            a2b11_a6b5[8:0], a3b8_a5b5[23:2], a1b10_a7b1[18:0], a1b8_a5b2[30:0], 8'd0, a1b5_a3b2[39:16],
            a0b5_a2b2[39:14]}),
      .e_i({a9b12_q[39:0], a6b15_a10b9[23:19], a7b12_a9b9, count2_twos[359:355], a5b13_a9b7[25:0],
            count2_ones[328:194], a0b11_a6b2[15:0], 8'd0, a0b8_a4b2[39:2], a1b4_a3b1[42:7]}),
      .f_i({a7b15_q, a7b13_a9b10[30:19], a6b13_a8b10, count2_twos[352], count2_fours[351:348], a4b13_a8b7[42:33],
            a10b5_q[15:9], count1_ones[330:322], a4b12_a8b6[33:16], 4'd0, a5b9_a7b6[35:26], count0_ones[289:226],
            a0b13_a8b1[16:2], a3b7_a5b4[25:0], 5'd0, a1b7_a5b1[42:2], a0b6_a4b0}),
      .ones_o(count18_ones), .twos_o(count18_twos), .fours_o(count18_fours));

  logic [96:91] count19_ones, count19_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count19 (
      .a_i(a1b2_q[37:33]),
      .b_i(a0b4_a2b1[30:26]),
      .c_i(a1b3_a3b0[23:19]),
      .ones_o(count19_ones), .twos_o(count19_twos));

  logic [137:130] count20_ones, count20_twos;
  karat_compress3 #(.Width(7), .OutWidth(8)) u_count20 (
      .a_i(a4b8_q[6:0]),
      .b_i(a0b7_a4b1[23:17]),
      .c_i(a1b6_a5b0[16:10]),
      .ones_o(count20_ones), .twos_o(count20_twos));

  logic [144:138] count21_ones, count21_twos;
  karat_compress3 #(.Width(6), .OutWidth(7)) u_count21 (
      .a_i(a5b7_q[6:1]),
      .b_i(a0b7_a4b1[30:25]),
      .c_i(a1b6_a5b0[23:18]),
      .ones_o(count21_ones), .twos_o(count21_twos));

  logic [204:202] count22_ones, count22_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count22 (
      .a_i(a1b11_a7b2[1:0]),
      .b_i(a3b8_a5b5[1:0]),
      .c_i(count2_twos[203:202]),
      .ones_o(count22_ones), .twos_o(count22_twos));

  logic [210:209] count23_ones, count23_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count23 (
      .a_i(a1b10_a7b1[24]),
      .b_i(a0b13_a8b1[0]),
      .c_i(a2b10_a6b4[0]),
      .ones_o(count23_ones), .twos_o(count23_twos));

  logic [216:211] count24_ones, count24_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count24 (
      .a_i(a2b10_a6b4[6:2]),
      .b_i(count2_twos[215:211]),
      .c_i(count2_fours[215:211]),
      .ones_o(count24_ones), .twos_o(count24_twos));

  logic [228:226] count25_ones, count25_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count25 (
      .a_i(count2_twos[227:226]),
      .b_i(count2_fours[227:226]),
      .c_i({count0_twos[227], 1'd0}),
      .ones_o(count25_ones), .twos_o(count25_twos));

  logic [235:233] count26_ones, count26_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count26 (
      .a_i({count2_twos[234], a3b9_a7b3[17]}),
      .b_i(a1b13_a9b1[1:0]),
      .c_i(a3b10_a7b4[1:0]),
      .ones_o(count26_ones), .twos_o(count26_twos));

  logic [241:240] count27_ones, count27_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count27 (
      .a_i(a0b15_a10b0[0]),
      .b_i(a2b12_a8b3[0]),
      .c_i(a4b9_a6b6[0]),
      .ones_o(count27_ones), .twos_o(count27_twos));

  logic [250:242] count28_ones, count28_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count28 (
      .a_i(a4b9_a6b6[9:2]),
      .b_i(count2_twos[249:242]),
      .c_i(count2_fours[249:242]),
      .ones_o(count28_ones), .twos_o(count28_twos));

  logic [257:252] count29_ones, count29_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count29 (
      .a_i(a3b11_a7b5[6:2]),
      .b_i(count2_twos[256:252]),
      .c_i(count2_fours[256:252]),
      .ones_o(count29_ones), .twos_o(count29_twos));

  logic [264:259] count30_ones, count30_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count30 (
      .a_i(a4b10_a6b7[6:2]),
      .b_i(count2_twos[263:259]),
      .c_i(count2_fours[263:259]),
      .ones_o(count30_ones), .twos_o(count30_twos));

  logic [274:266] count31_ones, count31_twos;
  karat_compress3 #(.Width(8), .OutWidth(9)) u_count31 (
      .a_i(a5b9_a7b6[9:2]),
      .b_i(count2_twos[273:266]),
      .c_i(count2_fours[273:266]),
      .ones_o(count31_ones), .twos_o(count31_twos));

  logic [281:276] count32_ones, count32_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count32 (
      .a_i(a4b11_a6b8[6:2]),
      .b_i(count2_twos[280:276]),
      .c_i(count2_fours[280:276]),
      .ones_o(count32_ones), .twos_o(count32_twos));

  logic [285:283] count33_ones, count33_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count33 (
      .a_i(count2_twos[284:283]),
      .b_i(count2_fours[284:283]),
      .c_i(2'd0),
      .ones_o(count33_ones), .twos_o(count33_twos));

  logic [290:288] count34_ones, count34_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count34 (
      .a_i(a2b15_a10b3[1:0]),
      .b_i(a4b12_a8b6[1:0]),
      .c_i(count2_twos[289:288]),
      .ones_o(count34_ones), .twos_o(count34_twos));

  logic [305:304] count35_ones, count35_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count35 (
      .a_i(count2_twos[304]),
      .b_i(count2_fours[304]),
      .c_i(1'd0),
      .ones_o(count35_ones), .twos_o(count35_twos));

  logic [312:307] count36_ones, count36_twos;
  karat_compress3 #(.Width(5), .OutWidth(6)) u_count36 (
      .a_i(a4b13_a8b7[6:2]),
      .b_i(count2_twos[311:307]),
      .c_i(count2_fours[311:307]),
      .ones_o(count36_ones), .twos_o(count36_twos));

  logic [324:322] count37_ones, count37_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count37 (
      .a_i(count2_twos[323:322]),
      .b_i(count2_fours[323:322]),
      .c_i({count1_twos[323], 1'd0}),
      .ones_o(count37_ones), .twos_o(count37_twos));

  logic [352:338] count38_ones, count38_twos;
  karat_compress3 #(.Width(14), .OutWidth(15)) u_count38 (
      .a_i(count2_ones[351:338]),
      .b_i(count2_twos[351:338]),
      .c_i({a5b14_a9b8[5:0], count2_fours[345:338]}),
      .ones_o(count38_ones), .twos_o(count38_twos));

  logic [386:379] count39_ones, count39_twos;
  karat_compress3 #(.Width(7), .OutWidth(8)) u_count39 (
      .a_i(a10b7_q[32:26]),
      .b_i(a5b15_q[25:19]),
      .c_i(a10b8_q[15:9]),
      .ones_o(count39_ones), .twos_o(count39_twos));

  logic [427:418] count40_ones, count40_twos;
  karat_compress3 #(.Width(9), .OutWidth(10)) u_count40 (
      .a_i(a8b14_q[8:0]),
      .b_i(a10b11_q[8:0]),
      .c_i(a6b15_a10b9[42:34]),
      .ones_o(count40_ones), .twos_o(count40_twos));

  logic [473:448] count41_ones, count41_twos;
  karat_compress3 #(.Width(25), .OutWidth(26)) u_count41 (
      .a_i({a9b14_q[30:7], a9b12_q[40]}),
      .b_i({a10b13_q[23:7], a8b14_q[37:30]}),
      .c_i({a9b15_q[16:10], a9b13_q[40:23]}),
      .ones_o(count41_ones), .twos_o(count41_twos));

  logic [91:41] count42_ones, count42_twos, count42_fours;
  karat_compress6 #(.Width(49), .OutWidth(51), .Addend(49'hffffffffffff)) u_count42 (
      .a_i({a0b3_a2b0[41:0], 6'd0, a0b0_q[41]}),
      .b_i({a1b2_q[31:0], a0b1_q[40:24]}),
      .c_i({a0b4_a2b1[24:0], a1b0_q[40:17]}),
      .d_i({a1b3_a3b0[17:0], a0b2_q[37:7]}),
      .e_i({a0b5_a2b2[7:0], a1b1_q}),
      .f_i({a1b4_a3b1[0], 48'd0}),
      .ones_o(count42_ones), .twos_o(count42_twos), .fours_o(count42_fours));

  logic [97:91] count43_ones, count43_twos, count43_fours;
  karat_compress6 #(.Width(5), .OutWidth(7), .Addend(5'h1f)) u_count43 (
      .a_i(a0b5_a2b2[13:9]),
      .b_i(a1b4_a3b1[6:2]),
      .c_i({3'd0, count17_fours[92], count17_twos[91]}),
      .d_i(count19_ones[95:91]),
      .e_i({count19_twos[95:92], 1'd0}),
      .f_i(5'd0),
      .ones_o(count43_ones), .twos_o(count43_twos), .fours_o(count43_fours));

  logic [401:113] count44_ones, count44_twos, count44_fours;
  karat_compress6 #(.Width(287), .OutWidth(289)) u_count44 (
      .a_i({a6b15_a10b9[15:0], 3'd0, count2_fours[380:352], count38_ones[351:338], count16_ones[337:331],
            count2_twos[330:324], count37_ones[323:322], count15_ones[321:312], 3'd0, count14_fours[308:307],
            count14_ones[306:305], count35_ones[304], count13_ones[303:290], count34_ones[289:288],
            count2_twos[287:285], count12_fours[284:283], count12_ones[282:281], 3'd0, count11_fours[277:276],
            count11_ones[275:274], 6'd0, count10_fours[267:266], count10_ones[265:264], 3'd0, count9_fours[260:259],
            count9_ones[258:257], 3'd0, count8_fours[253:252], count8_ones[251:250], 6'd0, count7_fours[243],
            count7_twos[242], count27_twos[241], count27_ones[240], 4'd0, count26_twos[235:234],
            count2_twos[233:228], count25_ones[227:226], count6_ones[225:216], 3'd0, count5_fours[212],
            count5_twos[211], count23_twos[210], count2_fours[209:187], count2_ones[186:185], count4_ones[184:144],
            4'd0, count3_fours[139], a1b7_a5b1[1], count3_ones[137], 5'd0, a0b8_a4b2[1:0], 8'd0, a1b5_a3b2[15:14],
            5'd0, a1b5_a3b2[8:7]}),
      .b_i({a7b14_a9b11[5:0], 7'd0, count39_twos[386:380], count2_twos[379:377], 5'd0, count2_twos[371:370], 8'd0,
            count2_twos[361:360], 5'd0, count2_twos[354:353], count38_twos[352:339], count16_twos[338:332], 1'd0,
            count2_ones[330:329], 4'd0, count37_twos[324:323], count15_twos[322:313], count36_twos[312:308],
            count14_twos[307:306], count35_twos[305], count13_twos[304:291], count34_twos[290:289], 3'd0,
            count33_twos[285:284], count12_twos[283:282], count32_twos[281:277], count11_twos[276:275],
            count31_twos[274:267], count10_twos[266:265], count30_twos[264:260], count9_twos[259:258],
            count29_twos[257:253], count8_twos[252:251], 1'd0, count28_ones[249:242], count7_ones[241],
            count2_twos[240:235], count26_ones[234:233], 4'd0, count25_twos[228:227], count6_twos[226:217], 1'd0,
            count24_ones[215:211], count5_ones[210], count2_twos[209:204], count22_ones[203:202], 8'd0,
            count2_ones[193:192], 5'd0, count2_twos[186], count4_twos[185:145], count21_twos[144:139],
            count3_twos[138], 1'd0, count20_ones[136:130], a0b7_a4b1[16:0]}),
      .c_i(count18_ones[399:113]),
      .d_i(count18_twos[399:113]),
      .e_i(count18_fours[399:113]),
      .f_i({4'd0, a7b13_a9b10[18:9], count39_ones[385:379], 31'd0, count2_fours[347:346], 6'd0,
            count16_fours[339:333], 2'd0, count2_fours[330:324], count15_fours[323:314], 2'd0,
            count36_ones[311:307], 1'd0, count13_fours[305:292], 2'd0, count2_fours[289:285], count33_ones[284:283],
            2'd0, count32_ones[280:276], 2'd0, count31_ones[273:266], 2'd0, count30_ones[263:259], 2'd0,
            count29_ones[256:252], 1'd0, count28_twos[250:243], 2'd0, count2_fours[240:228], count6_fours[227:218],
            1'd0, count24_twos[216:212], 2'd0, count23_ones[209], 4'd0, count22_twos[204:203], 1'd0,
            count2_twos[201:192], 5'd0, count4_fours[186:146], 2'd0, count21_ones[143:138], count20_twos[137:131],
            1'd0, a1b6_a5b0[9:0], 7'd0}),
      .ones_o(count44_ones), .twos_o(count44_twos), .fours_o(count44_fours));

  logic [497:401] count45_ones, count45_twos, count45_fours;
  karat_compress6 #(.Width(95), .OutWidth(97), .Addend(95'h7ffffeffffff800000000000)) u_count45 (
      .a_i({a10b14_q, a9b15_q[9:0], a10b13_q[6:0], a9b14_q[6], 14'd0, a10b11_q[15:9], count40_ones[426:418], 8'd0,
            a7b13_a9b10[32:31], 5'd0, a6b15_a10b9[18:17]}),
      .b_i({a10b15_q[15:0], a9b14_q[37:31], count41_ones[472:448], 14'd0, a7b14_a9b11[39:33], 7'd0,
            a7b14_a9b11[25:7]}),
      .c_i({22'd0, count41_twos[473:449], 1'd0, count18_ones[447:401]}),
      .d_i({14'd0, a10b13_q[32:24], 24'd0, count18_twos[448:401]}),
      .e_i({a9b15_q[39:17], 23'd0, count18_fours[449:401]}),
      .f_i({22'd0, a8b15_a10b12, 4'd0, count40_twos[427:419], 1'd0, a6b15_a10b9[33:24], 7'd0}),
      .ones_o(count45_ones), .twos_o(count45_twos), .fours_o(count45_fours));

  logic [41:34] count46_ones, count46_twos;
  karat_compress3 #(.Width(7), .OutWidth(8)) u_count46 (
      .a_i(a0b0_q[40:34]),
      .b_i(a0b1_q[23:17]),
      .c_i(a1b0_q[16:10]),
      .ones_o(count46_ones), .twos_o(count46_twos));

  logic [113:96] count47_ones, count47_twos;
  karat_compress3 #(.Width(17), .OutWidth(18)) u_count47 (
      .a_i(count18_ones[112:96]),
      .b_i({count18_twos[112:97], count19_twos[96]}),
      .c_i({count18_fours[112:108], a1b5_a3b2[1:0], count18_fours[105:98], 2'd0}),
      .ones_o(count47_ones), .twos_o(count47_twos));

  logic [401:400] count48_ones, count48_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_count48 (
      .a_i(count18_ones[400]),
      .b_i(count18_twos[400]),
      .c_i(count18_fours[400]),
      .ones_o(count48_ones), .twos_o(count48_twos));

  logic [498:496] count49_ones, count49_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_count49 (
      .a_i(a10b15_q[17:16]),
      .b_i(Constant[497:496]),
      .c_i(2'd0),
      .ones_o(count49_ones), .twos_o(count49_twos));

  logic [512:24] count50_ones, count50_twos;
  karat_compress3 #(.Width(488), .OutWidth(489)) u_count50 (
      .a_i({a10b15_q[31:18], count49_ones[497:496], count45_ones[495:401], count48_ones[400],
            count44_ones[399:113], count47_ones[112:96], count43_ones[95:91], count17_ones[90], count42_ones[89:41],
            a0b2_q[6:0], a0b0_q[33:24]}),
      .b_i({13'd0, count49_twos[498:497], count45_twos[496:402], count48_twos[401], count44_twos[400:114],
            count47_twos[113:97], count43_twos[96:92], 1'd0, count42_twos[90:42], 1'd0, count46_ones[40:34],
            a0b1_q[16:7]}),
      .c_i({Constant[511:498], count45_fours[497:403], 1'd0, count44_fours[401:115], 7'd0, count18_fours[107:106],
            8'd0, count43_fours[97:93], 1'd0, count42_fours[91:43], 1'd0, count46_twos[41:35], 1'd0, a1b0_q[9:0]}),
      .ones_o(count50_ones), .twos_o(count50_twos));

  /* verilator lint_on UNUSEDSIGNAL */

  assign sum_o =
      {1'd0, count50_ones[511:24], a0b0_q[23:0]};
  assign carry_o =
      {count50_twos[512:25], 1'd0, a0b1_q[6:0], 17'd0};
endmodule
