// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// An asymmetric Karatsuba multiplier on 88 DSPs: 36 plain products and 52 pairs.
//
// Takes operands every cycle. 2 cycles later, the rows add up to a_i * b_i + Excess, without wrapping.
// Excess is a constant of karat_mul224_pkg that keeps them unsigned.
//
// a_i lies in [-2^228, 2^228) and b_i in [-2^225, 2^226).
module karat_mul224 (
    input  logic clk_i,
    input  logic [karat_mul224_pkg::ABits-1:0] a_i,
    input  logic [karat_mul224_pkg::BBits-1:0] b_i,
    output logic [karat_mul224_pkg::RowBits-1:0] row0_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row1_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row2_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row3_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row4_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row5_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row6_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row7_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row8_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row9_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row10_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row11_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row12_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row13_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row14_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row15_o,
    output logic [karat_mul224_pkg::RowBits-1:0] row16_o
);
  // A negative digit would overflow a pre-subtractor. So multiply a_i + 2^228, and take 2^228 b_i off again by
  // adding its complement.
  wire [228:0] a = a_i ^ (229'd1 << 228);
  logic [226:0] b_q1, complement_q2;
  always_ff @(posedge clk_i) begin
    b_q1 <= b_i;
    complement_q2 <= ~b_q1 ^ (227'd1 << 226);
  end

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
  wire [24:0] a9 = 25'(a[216+:13]);
  wire [17:0] b0 = 18'(b_i[0+:17]);
  wire [17:0] b1 = 18'(b_i[17+:16]);
  wire [17:0] b2 = 18'(b_i[33+:15]);
  wire [17:0] b3 = 18'(b_i[48+:17]);
  wire [17:0] b4 = 18'(b_i[65+:16]);
  wire [17:0] b5 = 18'(b_i[81+:15]);
  wire [17:0] b6 = 18'(b_i[96+:17]);
  wire [17:0] b7 = 18'(b_i[113+:16]);
  wire [17:0] b8 = 18'(b_i[129+:15]);
  wire [17:0] b9 = 18'(b_i[144+:17]);
  wire [17:0] b10 = 18'(b_i[161+:16]);
  wire [17:0] b11 = 18'(b_i[177+:15]);
  wire [17:0] b12 = 18'(b_i[192+:17]);
  wire [17:0] b13 = 18'($signed(b_i[209+:18]));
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
  wire [17:0] b11_b5 = b11 - b5;
  wire [17:0] b12_b3 = b12 - b3;
  wire [17:0] b9_b6 = b9 - b6;
  wire [17:0] b13_b4 = b13 - b4;
  wire [17:0] b10_b7 = b10 - b7;
  wire [17:0] b11_b8 = b11 - b8;
  wire [17:0] b12_b6 = b12 - b6;
  wire [17:0] b13_b7 = b13 - b7;
  wire [17:0] b12_b9 = b12 - b9;
  wire [17:0] b13_b10 = b13 - b10;

  // First cycle: the plain products. Some get a constant, which keeps them and the pairs from being negative.
  logic [40:0] a0b0, a0b0_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a0b0 (
      .clk_i, .a_i(a0), .b_i(b0), .c_i(48'h0), .p_o(a0b0));
  logic [39:0] a0b1, a0b1_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b1 (
      .clk_i, .a_i(a0), .b_i(b1), .c_i(48'h0), .p_o(a0b1));
  logic [40:0] a1b0, a1b0_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a1b0 (
      .clk_i, .a_i(a1), .b_i(b0), .c_i(48'h0), .p_o(a1b0));
  logic [39:0] a0b2, a0b2_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a0b2 (
      .clk_i, .a_i(a0), .b_i(b2), .c_i(48'h8000000000), .p_o(a0b2));
  logic [39:0] a1b1, a1b1_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b1 (
      .clk_i, .a_i(a1), .b_i(b1), .c_i(48'h0), .p_o(a1b1));
  logic [39:0] a1b2, a1b2_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a1b2 (
      .clk_i, .a_i(a1), .b_i(b2), .c_i(48'h8000000000), .p_o(a1b2));
  logic [41:0] a2b3;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b3 (
      .clk_i, .a_i(a2), .b_i(b3), .c_i(48'h20000000000), .p_o(a2b3));
  logic [41:0] a2b4;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a2b4 (
      .clk_i, .a_i(a2), .b_i(b4), .c_i(48'h20000000000), .p_o(a2b4));
  logic [41:0] a3b3;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b3 (
      .clk_i, .a_i(a3), .b_i(b3), .c_i(48'h20000000000), .p_o(a3b3));
  logic [38:0] a2b5, a2b5_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a2b5 (
      .clk_i, .a_i(a2), .b_i(b5), .c_i(48'h0), .p_o(a2b5));
  logic [41:0] a3b4;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a3b4 (
      .clk_i, .a_i(a3), .b_i(b4), .c_i(48'h20000000000), .p_o(a3b4));
  logic [38:0] a3b5, a3b5_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a3b5 (
      .clk_i, .a_i(a3), .b_i(b5), .c_i(48'h0), .p_o(a3b5));
  logic [40:0] a4b6, a4b6_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a4b6 (
      .clk_i, .a_i(a4), .b_i(b6), .c_i(48'h0), .p_o(a4b6));
  logic [39:0] a4b7, a4b7_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b7 (
      .clk_i, .a_i(a4), .b_i(b7), .c_i(48'h0), .p_o(a4b7));
  logic [40:0] a5b6, a5b6_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a5b6 (
      .clk_i, .a_i(a5), .b_i(b6), .c_i(48'h0), .p_o(a5b6));
  logic [39:0] a4b8, a4b8_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a4b8 (
      .clk_i, .a_i(a4), .b_i(b8), .c_i(48'h8000000000), .p_o(a4b8));
  logic [38:0] a8b2, a8b2_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a8b2 (
      .clk_i, .a_i(a8), .b_i(b2), .c_i(48'h0), .p_o(a8b2));
  logic [39:0] a5b7, a5b7_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b7 (
      .clk_i, .a_i(a5), .b_i(b7), .c_i(48'h0), .p_o(a5b7));
  logic [39:0] a5b8, a5b8_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(40)) u_a5b8 (
      .clk_i, .a_i(a5), .b_i(b8), .c_i(48'h8000000000), .p_o(a5b8));
  logic [27:0] a9b2, a9b2_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(28)) u_a9b2 (
      .clk_i, .a_i(a9), .b_i(b2), .c_i(48'h0), .p_o(a9b2));
  logic [38:0] a8b5, a8b5_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a8b5 (
      .clk_i, .a_i(a8), .b_i(b5), .c_i(48'h0), .p_o(a8b5));
  logic [41:0] a6b9;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b9 (
      .clk_i, .a_i(a6), .b_i(b9), .c_i(48'h20000000000), .p_o(a6b9));
  logic [27:0] a9b5, a9b5_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(28)) u_a9b5 (
      .clk_i, .a_i(a9), .b_i(b5), .c_i(48'h0), .p_o(a9b5));
  logic [41:0] a6b10;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a6b10 (
      .clk_i, .a_i(a6), .b_i(b10), .c_i(48'h20000000000), .p_o(a6b10));
  logic [41:0] a7b9;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b9 (
      .clk_i, .a_i(a7), .b_i(b9), .c_i(48'h20000000000), .p_o(a7b9));
  logic [38:0] a6b11, a6b11_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a6b11 (
      .clk_i, .a_i(a6), .b_i(b11), .c_i(48'h0), .p_o(a6b11));
  logic [38:0] a8b8, a8b8_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a8b8 (
      .clk_i, .a_i(a8), .b_i(b8), .c_i(48'h0), .p_o(a8b8));
  logic [41:0] a7b10;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a7b10 (
      .clk_i, .a_i(a7), .b_i(b10), .c_i(48'h20000000000), .p_o(a7b10));
  logic [38:0] a7b11, a7b11_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a7b11 (
      .clk_i, .a_i(a7), .b_i(b11), .c_i(48'h0), .p_o(a7b11));
  logic [27:0] a9b8, a9b8_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(28)) u_a9b8 (
      .clk_i, .a_i(a9), .b_i(b8), .c_i(48'h0), .p_o(a9b8));
  logic [38:0] a8b11, a8b11_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(39)) u_a8b11 (
      .clk_i, .a_i(a8), .b_i(b11), .c_i(48'h0), .p_o(a8b11));
  logic [40:0] a8b12, a8b12_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a8b12 (
      .clk_i, .a_i(a8), .b_i(b12), .c_i(48'h0), .p_o(a8b12));
  logic [27:0] a9b11, a9b11_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(28)) u_a9b11 (
      .clk_i, .a_i(a9), .b_i(b11), .c_i(48'h0), .p_o(a9b11));
  logic [41:0] a8b13, a8b13_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a8b13 (
      .clk_i, .a_i(a8), .b_i(b13), .c_i(48'h10000000000), .p_o(a8b13));
  logic [29:0] a9b12, a9b12_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(30)) u_a9b12 (
      .clk_i, .a_i(a9), .b_i(b12), .c_i(48'h0), .p_o(a9b12));
  logic [30:0] a9b13, a9b13_q;
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(31)) u_a9b13 (
      .clk_i, .a_i(a9), .b_i(b13), .c_i(48'h20000000), .p_o(a9b13));

  always_ff @(posedge clk_i) begin
    a0b0_q <= a0b0;
    a4b6_q <= a4b6;
    a8b12_q <= a8b12;
    a0b1_q <= a0b1;
    a4b7_q <= a4b7;
    a8b13_q <= a8b13;
    a1b0_q <= a1b0;
    a5b6_q <= a5b6;
    a9b12_q <= a9b12;
    a0b2_q <= a0b2;
    a4b8_q <= a4b8;
    a2b5_q <= a2b5;
    a6b11_q <= a6b11;
    a1b1_q <= a1b1;
    a5b7_q <= a5b7;
    a9b13_q <= a9b13;
    a1b2_q <= a1b2;
    a5b8_q <= a5b8;
    a3b5_q <= a3b5;
    a7b11_q <= a7b11;
    a8b2_q <= a8b2;
    a9b2_q <= a9b2;
    a8b5_q <= a8b5;
    a9b5_q <= a9b5;
    a8b8_q <= a8b8;
    a9b8_q <= a9b8;
    a8b11_q <= a8b11;
    a9b11_q <= a9b11;
  end

  // Second cycle: a product of differences for each pair of mirrored tiles, plus two of the plain products that its
  // weight needs. Any two will do, so the pairs share a few sums.
  wire [47:0] a0b0_plus_a2b3 = 48'(a0b0) + 48'(a2b3);
  wire [47:0] a4b6_plus_a6b9 = 48'(a4b6) + 48'(a6b9);
  wire [47:0] a6b9_plus_a8b12 = 48'(a6b9) + 48'(a8b12);
  wire [47:0] a2b3_plus_a4b6 = 48'(a2b3) + 48'(a4b6);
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
  wire [47:0] a1b1_plus_a3b4 = 48'(a1b1) + 48'(a3b4);
  wire [47:0] a5b7_plus_a7b10 = 48'(a5b7) + 48'(a7b10);
  wire [47:0] a7b10_plus_a9b13 = 48'(a7b10) + 48'(a9b13);
  wire [47:0] a3b4_plus_a5b7 = 48'(a3b4) + 48'(a5b7);
  wire [47:0] a1b2_plus_a3b5 = 48'(a1b2) + 48'(a3b5);
  wire [47:0] a5b8_plus_a7b11 = 48'(a5b8) + 48'(a7b11);

  logic [42:0] a0b3_a2b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b3_a2b0 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b3_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b3_a2b0));
  logic [41:0] a0b4_a2b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a0b4_a2b1 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b4_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b4_a2b1));
  logic [42:0] a1b3_a3b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b3_a3b0 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b3_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b3_a3b0));
  logic [40:0] a0b5_a2b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a0b5_a2b2 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b5_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b5_a2b2));
  logic [41:0] a1b4_a3b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(42)) u_a1b4_a3b1 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b4_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b4_a3b1));
  logic [42:0] a0b6_a4b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b6_a4b0 (
      .clk_i, .a_i(a0), .d_i(a4), .b_i(b6_b0), .c_i(a0b0_plus_a2b3), .p_o(a0b6_a4b0));
  logic [40:0] a1b5_a3b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a1b5_a3b2 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b5_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b5_a3b2));
  logic [42:0] a0b7_a4b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a0b7_a4b1 (
      .clk_i, .a_i(a0), .d_i(a4), .b_i(b7_b1), .c_i(a0b1_plus_a2b4), .p_o(a0b7_a4b1));
  logic [42:0] a1b6_a5b0;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b6_a5b0 (
      .clk_i, .a_i(a1), .d_i(a5), .b_i(b6_b0), .c_i(a1b0_plus_a3b3), .p_o(a1b6_a5b0));
  logic [40:0] a0b8_a4b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a0b8_a4b2 (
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
  logic [40:0] a1b8_a5b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a1b8_a5b2 (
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
  logic [40:0] a0b11_a6b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a0b11_a6b2 (
      .clk_i, .a_i(a0), .d_i(a6), .b_i(b11_b2), .c_i(a0b2_plus_a2b5), .p_o(a0b11_a6b2));
  logic [40:0] a2b8_a4b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a2b8_a4b5 (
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
  logic [40:0] a1b11_a7b2;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a1b11_a7b2 (
      .clk_i, .a_i(a1), .d_i(a7), .b_i(b11_b2), .c_i(a1b2_plus_a3b5), .p_o(a1b11_a7b2));
  logic [40:0] a3b8_a5b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a3b8_a5b5 (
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
  logic [40:0] a2b11_a6b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a2b11_a6b5 (
      .clk_i, .a_i(a2), .d_i(a6), .b_i(b11_b5), .c_i(a4b8_plus_a6b11), .p_o(a2b11_a6b5));
  logic [42:0] a1b13_a9b1;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a1b13_a9b1 (
      .clk_i, .a_i(a1), .d_i(a9), .b_i(b13_b1), .c_i(a1b1_plus_a3b4), .p_o(a1b13_a9b1));
  logic [42:0] a3b10_a7b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b10_a7b4 (
      .clk_i, .a_i(a3), .d_i(a7), .b_i(b10_b4), .c_i(a5b7_plus_a7b10), .p_o(a3b10_a7b4));
  logic [42:0] a2b12_a8b3;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a2b12_a8b3 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b12_b3), .c_i(a6b9_plus_a8b12), .p_o(a2b12_a8b3));
  logic [42:0] a4b9_a6b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b9_a6b6 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b9_b6), .c_i(a2b3_plus_a4b6), .p_o(a4b9_a6b6));
  logic [40:0] a3b11_a7b5;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a3b11_a7b5 (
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
  logic [40:0] a4b11_a6b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a4b11_a6b8 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b11_b8), .c_i(a4b8_plus_a6b11), .p_o(a4b11_a6b8));
  logic [42:0] a3b13_a9b4;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a3b13_a9b4 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b13_b4), .c_i(a7b10_plus_a9b13), .p_o(a3b13_a9b4));
  logic [42:0] a5b10_a7b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b10_a7b7 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b10_b7), .c_i(a3b4_plus_a5b7), .p_o(a5b10_a7b7));
  logic [42:0] a4b12_a8b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b12_a8b6 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b12_b6), .c_i(a6b9_plus_a8b12), .p_o(a4b12_a8b6));
  logic [40:0] a5b11_a7b8;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(41)) u_a5b11_a7b8 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b11_b8), .c_i(a5b8_plus_a7b11), .p_o(a5b11_a7b8));
  logic [42:0] a4b13_a8b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a4b13_a8b7 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b13_b7), .c_i(a6b10_plus_a8b13), .p_o(a4b13_a8b7));
  logic [42:0] a5b12_a9b6;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b12_a9b6 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b12_b6), .c_i(a7b9_plus_a9b12), .p_o(a5b12_a9b6));
  logic [42:0] a5b13_a9b7;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a5b13_a9b7 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b13_b7), .c_i(a7b10_plus_a9b13), .p_o(a5b13_a9b7));
  logic [42:0] a6b12_a8b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b12_a8b9 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b12_b9), .c_i(a6b9_plus_a8b12), .p_o(a6b12_a8b9));
  logic [42:0] a6b13_a8b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a6b13_a8b10 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b13_b10), .c_i(a6b10_plus_a8b13), .p_o(a6b13_a8b10));
  logic [42:0] a7b12_a9b9;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b12_a9b9 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b12_b9), .c_i(a7b9_plus_a9b12), .p_o(a7b12_a9b9));
  logic [42:0] a7b13_a9b10;
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48), .OutBits(43)) u_a7b13_a9b10 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b13_b10), .c_i(a7b10_plus_a9b13), .p_o(a7b13_a9b10));

  assign row0_o =
      {13'd0, a8b13_q, 5'd0, a6b13_a8b10, a5b6_q, 5'd0, a3b12_a9b3, a2b5_q, 7'd0, a0b11_a6b2, 8'd0, a4b8_q, 7'd0,
       a0b5_a2b2, a1b1_q, a0b0_q};
  assign row1_o =
      {18'd0, a9b12_q, a8b11_q, a5b7_q, a4b6_q, a3b5_q, 7'd0, a1b11_a7b2, 8'd0, a5b8_q, 7'd0, a1b5_a3b2, 8'd0,
       a1b2_q, a0b1_q, 17'd0};
  assign row2_o =
      {a9b13_q, 5'd0, a7b13_a9b10, 5'd0, a5b13_a9b7, 5'd0, a3b13_a9b4, 4'd0, a9b2_q, 7'd0, a3b8_a5b5, 7'd0,
       a1b8_a5b2, a4b7_q, 6'd0, a0b4_a2b1, a1b0_q, 24'd0};
  assign row3_o =
      {53'd0, a7b12_a9b9, 5'd0, a5b12_a9b6, 5'd0, a5b9_a7b6, a8b2_q, 7'd0, a2b8_a4b5, a5b7_q, 6'd0, a1b4_a3b1,
       16'd0, a0b2_q, 33'd0};
  assign row4_o =
      {1'd0, complement_q2, a1b10_a7b1, 5'd0, a1b7_a5b1, a4b6_q, 5'd0, a0b3_a2b0, 48'd0};
  assign row5_o =
      {31'd0, a8b12_q, a7b11_q, a4b7_q, 5'd0, a2b13_a8b4, 6'd0, a8b13_q, 5'd0, a0b10_a6b1, a5b6_q, 5'd0, a1b3_a3b0,
       72'd0};
  assign row6_o =
      {35'd0, a9b11_q, 33'd0, a6b11_q, 9'd0, a8b5_q, 9'd0, a9b13_q, a8b12_q, 5'd0, a0b9_a6b0, 5'd0, a0b6_a4b0,
       96'd0};
  assign row7_o =
      {108'd0, a4b13_a8b7, 5'd0, a4b10_a6b7, 5'd0, a0b13_a8b1, 5'd0, a2b7_a4b4, 5'd0, a0b7_a4b1, 113'd0};
  assign row8_o =
      {77'd0, a6b12_a8b9, 11'd0, a9b5_q, 7'd0, a3b11_a7b5, 3'd0, a9b12_q, 5'd0, a1b9_a7b0, 5'd0, a1b6_a5b0, 120'd0};
  assign row9_o =
      {83'd0, a9b8_q, 21'd0, a5b10_a7b7, 5'd0, a1b13_a9b1, 5'd0, a3b7_a5b4, 15'd0, a0b8_a4b2, 129'd0};
  assign row10_o =
      {125'd0, a4b12_a8b6, 5'd0, a2b12_a8b3, 5'd0, a0b12_a8b0, 5'd0, a2b6_a4b3, 144'd0};
  assign row11_o =
      {96'd0, a8b8_q, 7'd0, a4b11_a6b8, 14'd0, a1b12_a9b0, 5'd0, a3b6_a5b3, 168'd0};
  assign row12_o =
      {118'd0, a5b11_a7b8, 14'd0, a4b9_a6b6, 5'd0, a2b9_a6b3, 192'd0};
  assign row13_o =
      {204'd0, a2b10_a6b4, 209'd0};
  assign row14_o =
      {197'd0, a3b9_a7b3, 216'd0};
  assign row15_o =
      {190'd0, a2b11_a6b5, 225'd0};
  assign row16_o =
      {180'd0, a3b10_a7b4, 233'd0};
endmodule
