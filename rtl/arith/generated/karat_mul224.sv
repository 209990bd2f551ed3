// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// An asymmetric Karatsuba multiplier on 88 DSPs: 36 plain products and 52 pairs.
//
// Takes operands every cycle. 2 cycles later, sum_o + carry_o = a_i * b_i + Excess, without wrapping.
// Excess is a constant of karat_mul224_pkg that keeps both rows unsigned. The outputs are not registered.
//
// a_i lies in [-1 * 2^228, 2 * 2^227] and b_i in [-1 * 2^225, 2 * 2^225]; a bound of a power of two is exclusive above.
module karat_mul224 (
    input  logic clk_i,
    input  logic [karat_mul224_pkg::ABits-1:0] a_i,
    input  logic [karat_mul224_pkg::BBits-1:0] b_i,
    output logic [karat_mul224_pkg::RowBits-1:0] sum_o,
    output logic [karat_mul224_pkg::RowBits-1:0] carry_o
);
  localparam int RowBits = karat_mul224_pkg::RowBits;

  // A negative digit would overflow a pre-subtractor. So multiply a_i + 2^228, and take 2^228 b_i off again.
  wire [228:0] a = a_i ^ (229'd1 << 228);
  logic [226:0] not_b_q1, not_b_q2;
  always_ff @(posedge clk_i) begin
    not_b_q1 <= ~b_i;
    not_b_q2 <= not_b_q1;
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

  // A DSP's output is wider than the bounds of its value.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [47:0] a0b0;
  logic [47:0] a0b1;
  logic [47:0] a1b0;
  logic [47:0] a0b2;
  logic [47:0] a1b1;
  logic [47:0] a1b2;
  logic [47:0] a2b3;
  logic [47:0] a2b4;
  logic [47:0] a3b3;
  logic [47:0] a2b5;
  logic [47:0] a3b4;
  logic [47:0] a3b5;
  logic [47:0] a4b6;
  logic [47:0] a4b7;
  logic [47:0] a5b6;
  logic [47:0] a4b8;
  logic [47:0] a8b2;
  logic [47:0] a5b7;
  logic [47:0] a5b8;
  logic [47:0] a9b2;
  logic [47:0] a8b5;
  logic [47:0] a6b9;
  logic [47:0] a9b5;
  logic [47:0] a6b10;
  logic [47:0] a7b9;
  logic [47:0] a6b11;
  logic [47:0] a8b8;
  logic [47:0] a7b10;
  logic [47:0] a7b11;
  logic [47:0] a9b8;
  logic [47:0] a8b11;
  logic [47:0] a8b12;
  logic [47:0] a9b11;
  logic [47:0] a8b13;
  logic [47:0] a9b12;
  logic [47:0] a9b13;
  logic [47:0] a0b3_a2b0;
  logic [47:0] a0b4_a2b1;
  logic [47:0] a1b3_a3b0;
  logic [47:0] a0b5_a2b2;
  logic [47:0] a1b4_a3b1;
  logic [47:0] a0b6_a4b0;
  logic [47:0] a1b5_a3b2;
  logic [47:0] a0b7_a4b1;
  logic [47:0] a1b6_a5b0;
  logic [47:0] a0b8_a4b2;
  logic [47:0] a1b7_a5b1;
  logic [47:0] a0b9_a6b0;
  logic [47:0] a2b6_a4b3;
  logic [47:0] a1b8_a5b2;
  logic [47:0] a0b10_a6b1;
  logic [47:0] a2b7_a4b4;
  logic [47:0] a1b9_a7b0;
  logic [47:0] a3b6_a5b3;
  logic [47:0] a0b11_a6b2;
  logic [47:0] a2b8_a4b5;
  logic [47:0] a1b10_a7b1;
  logic [47:0] a3b7_a5b4;
  logic [47:0] a0b12_a8b0;
  logic [47:0] a2b9_a6b3;
  logic [47:0] a1b11_a7b2;
  logic [47:0] a3b8_a5b5;
  logic [47:0] a0b13_a8b1;
  logic [47:0] a2b10_a6b4;
  logic [47:0] a1b12_a9b0;
  logic [47:0] a3b9_a7b3;
  logic [47:0] a2b11_a6b5;
  logic [47:0] a1b13_a9b1;
  logic [47:0] a3b10_a7b4;
  logic [47:0] a2b12_a8b3;
  logic [47:0] a4b9_a6b6;
  logic [47:0] a3b11_a7b5;
  logic [47:0] a2b13_a8b4;
  logic [47:0] a4b10_a6b7;
  logic [47:0] a3b12_a9b3;
  logic [47:0] a5b9_a7b6;
  logic [47:0] a4b11_a6b8;
  logic [47:0] a3b13_a9b4;
  logic [47:0] a5b10_a7b7;
  logic [47:0] a4b12_a8b6;
  logic [47:0] a5b11_a7b8;
  logic [47:0] a4b13_a8b7;
  logic [47:0] a5b12_a9b6;
  logic [47:0] a5b13_a9b7;
  logic [47:0] a6b12_a8b9;
  logic [47:0] a6b13_a8b10;
  logic [47:0] a7b12_a9b9;
  logic [47:0] a7b13_a9b10;
  /* verilator lint_on UNUSEDSIGNAL */

  // First cycle: the plain products.
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b0 (
      .clk_i, .a_i(a0), .b_i(b0), .p_o(a0b0));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b1 (
      .clk_i, .a_i(a0), .b_i(b1), .p_o(a0b1));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b0 (
      .clk_i, .a_i(a1), .b_i(b0), .p_o(a1b0));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b2 (
      .clk_i, .a_i(a0), .b_i(b2), .p_o(a0b2));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b1 (
      .clk_i, .a_i(a1), .b_i(b1), .p_o(a1b1));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b2 (
      .clk_i, .a_i(a1), .b_i(b2), .p_o(a1b2));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a2b3 (
      .clk_i, .a_i(a2), .b_i(b3), .p_o(a2b3));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a2b4 (
      .clk_i, .a_i(a2), .b_i(b4), .p_o(a2b4));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a3b3 (
      .clk_i, .a_i(a3), .b_i(b3), .p_o(a3b3));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a2b5 (
      .clk_i, .a_i(a2), .b_i(b5), .p_o(a2b5));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a3b4 (
      .clk_i, .a_i(a3), .b_i(b4), .p_o(a3b4));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a3b5 (
      .clk_i, .a_i(a3), .b_i(b5), .p_o(a3b5));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a4b6 (
      .clk_i, .a_i(a4), .b_i(b6), .p_o(a4b6));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a4b7 (
      .clk_i, .a_i(a4), .b_i(b7), .p_o(a4b7));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a5b6 (
      .clk_i, .a_i(a5), .b_i(b6), .p_o(a5b6));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a4b8 (
      .clk_i, .a_i(a4), .b_i(b8), .p_o(a4b8));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a8b2 (
      .clk_i, .a_i(a8), .b_i(b2), .p_o(a8b2));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a5b7 (
      .clk_i, .a_i(a5), .b_i(b7), .p_o(a5b7));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a5b8 (
      .clk_i, .a_i(a5), .b_i(b8), .p_o(a5b8));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a9b2 (
      .clk_i, .a_i(a9), .b_i(b2), .p_o(a9b2));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a8b5 (
      .clk_i, .a_i(a8), .b_i(b5), .p_o(a8b5));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a6b9 (
      .clk_i, .a_i(a6), .b_i(b9), .p_o(a6b9));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a9b5 (
      .clk_i, .a_i(a9), .b_i(b5), .p_o(a9b5));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a6b10 (
      .clk_i, .a_i(a6), .b_i(b10), .p_o(a6b10));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a7b9 (
      .clk_i, .a_i(a7), .b_i(b9), .p_o(a7b9));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a6b11 (
      .clk_i, .a_i(a6), .b_i(b11), .p_o(a6b11));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a8b8 (
      .clk_i, .a_i(a8), .b_i(b8), .p_o(a8b8));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a7b10 (
      .clk_i, .a_i(a7), .b_i(b10), .p_o(a7b10));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a7b11 (
      .clk_i, .a_i(a7), .b_i(b11), .p_o(a7b11));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a9b8 (
      .clk_i, .a_i(a9), .b_i(b8), .p_o(a9b8));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a8b11 (
      .clk_i, .a_i(a8), .b_i(b11), .p_o(a8b11));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a8b12 (
      .clk_i, .a_i(a8), .b_i(b12), .p_o(a8b12));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a9b11 (
      .clk_i, .a_i(a9), .b_i(b11), .p_o(a9b11));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a8b13 (
      .clk_i, .a_i(a8), .b_i(b13), .p_o(a8b13));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a9b12 (
      .clk_i, .a_i(a9), .b_i(b12), .p_o(a9b12));
  karat_dsp_product #(.ABits(25), .BBits(18), .SumBits(48)) u_a9b13 (
      .clk_i, .a_i(a9), .b_i(b13), .p_o(a9b13));

  // Second cycle: each pair of mirrored tiles, from one product of differences and two plain products.
  wire [41:0] a0b3_a2b0_c = 42'(a0b0[40:0]) + 42'(a2b3[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b3_a2b0 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b3_b0), .c_i(48'(a0b3_a2b0_c)), .p_o(a0b3_a2b0));
  wire [40:0] a0b4_a2b1_c = 41'(a0b1[39:0]) + 41'(a2b4[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b4_a2b1 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b4_b1), .c_i(48'(a0b4_a2b1_c)), .p_o(a0b4_a2b1));
  wire [41:0] a1b3_a3b0_c = 42'(a1b0[40:0]) + 42'(a3b3[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b3_a3b0 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b3_b0), .c_i(48'(a1b3_a3b0_c)), .p_o(a1b3_a3b0));
  wire [39:0] a0b5_a2b2_c = 40'(a0b2[38:0]) + 40'(a2b5[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b5_a2b2 (
      .clk_i, .a_i(a0), .d_i(a2), .b_i(b5_b2), .c_i(48'(a0b5_a2b2_c)), .p_o(a0b5_a2b2));
  wire [40:0] a1b4_a3b1_c = 41'(a1b1[39:0]) + 41'(a3b4[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b4_a3b1 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b4_b1), .c_i(48'(a1b4_a3b1_c)), .p_o(a1b4_a3b1));
  wire [41:0] a0b6_a4b0_c = 42'(a0b0[40:0]) + 42'(a4b6[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b6_a4b0 (
      .clk_i, .a_i(a0), .d_i(a4), .b_i(b6_b0), .c_i(48'(a0b6_a4b0_c)), .p_o(a0b6_a4b0));
  wire [39:0] a1b5_a3b2_c = 40'(a1b2[38:0]) + 40'(a3b5[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b5_a3b2 (
      .clk_i, .a_i(a1), .d_i(a3), .b_i(b5_b2), .c_i(48'(a1b5_a3b2_c)), .p_o(a1b5_a3b2));
  wire [40:0] a0b7_a4b1_c = 41'(a0b1[39:0]) + 41'(a4b7[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b7_a4b1 (
      .clk_i, .a_i(a0), .d_i(a4), .b_i(b7_b1), .c_i(48'(a0b7_a4b1_c)), .p_o(a0b7_a4b1));
  wire [41:0] a1b6_a5b0_c = 42'(a1b0[40:0]) + 42'(a5b6[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b6_a5b0 (
      .clk_i, .a_i(a1), .d_i(a5), .b_i(b6_b0), .c_i(48'(a1b6_a5b0_c)), .p_o(a1b6_a5b0));
  wire [39:0] a0b8_a4b2_c = 40'(a0b2[38:0]) + 40'(a4b8[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b8_a4b2 (
      .clk_i, .a_i(a0), .d_i(a4), .b_i(b8_b2), .c_i(48'(a0b8_a4b2_c)), .p_o(a0b8_a4b2));
  wire [40:0] a1b7_a5b1_c = 41'(a1b1[39:0]) + 41'(a5b7[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b7_a5b1 (
      .clk_i, .a_i(a1), .d_i(a5), .b_i(b7_b1), .c_i(48'(a1b7_a5b1_c)), .p_o(a1b7_a5b1));
  wire [41:0] a0b9_a6b0_c = 42'(a0b0[40:0]) + 42'(a6b9[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b9_a6b0 (
      .clk_i, .a_i(a0), .d_i(a6), .b_i(b9_b0), .c_i(48'(a0b9_a6b0_c)), .p_o(a0b9_a6b0));
  wire [41:0] a2b6_a4b3_c = 42'(a2b3[40:0]) + 42'(a4b6[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a2b6_a4b3 (
      .clk_i, .a_i(a2), .d_i(a4), .b_i(b6_b3), .c_i(48'(a2b6_a4b3_c)), .p_o(a2b6_a4b3));
  wire [39:0] a1b8_a5b2_c = 40'(a1b2[38:0]) + 40'(a5b8[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b8_a5b2 (
      .clk_i, .a_i(a1), .d_i(a5), .b_i(b8_b2), .c_i(48'(a1b8_a5b2_c)), .p_o(a1b8_a5b2));
  wire [40:0] a0b10_a6b1_c = 41'(a0b1[39:0]) + 41'(a6b10[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b10_a6b1 (
      .clk_i, .a_i(a0), .d_i(a6), .b_i(b10_b1), .c_i(48'(a0b10_a6b1_c)), .p_o(a0b10_a6b1));
  wire [40:0] a2b7_a4b4_c = 41'(a2b4[39:0]) + 41'(a4b7[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a2b7_a4b4 (
      .clk_i, .a_i(a2), .d_i(a4), .b_i(b7_b4), .c_i(48'(a2b7_a4b4_c)), .p_o(a2b7_a4b4));
  wire [41:0] a1b9_a7b0_c = 42'(a1b0[40:0]) + 42'(a7b9[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b9_a7b0 (
      .clk_i, .a_i(a1), .d_i(a7), .b_i(b9_b0), .c_i(48'(a1b9_a7b0_c)), .p_o(a1b9_a7b0));
  wire [41:0] a3b6_a5b3_c = 42'(a3b3[40:0]) + 42'(a5b6[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a3b6_a5b3 (
      .clk_i, .a_i(a3), .d_i(a5), .b_i(b6_b3), .c_i(48'(a3b6_a5b3_c)), .p_o(a3b6_a5b3));
  wire [39:0] a0b11_a6b2_c = 40'(a0b2[38:0]) + 40'(a6b11[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b11_a6b2 (
      .clk_i, .a_i(a0), .d_i(a6), .b_i(b11_b2), .c_i(48'(a0b11_a6b2_c)), .p_o(a0b11_a6b2));
  wire [39:0] a2b8_a4b5_c = 40'(a2b5[38:0]) + 40'(a4b8[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a2b8_a4b5 (
      .clk_i, .a_i(a2), .d_i(a4), .b_i(b8_b5), .c_i(48'(a2b8_a4b5_c)), .p_o(a2b8_a4b5));
  wire [40:0] a1b10_a7b1_c = 41'(a1b1[39:0]) + 41'(a7b10[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b10_a7b1 (
      .clk_i, .a_i(a1), .d_i(a7), .b_i(b10_b1), .c_i(48'(a1b10_a7b1_c)), .p_o(a1b10_a7b1));
  wire [40:0] a3b7_a5b4_c = 41'(a3b4[39:0]) + 41'(a5b7[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a3b7_a5b4 (
      .clk_i, .a_i(a3), .d_i(a5), .b_i(b7_b4), .c_i(48'(a3b7_a5b4_c)), .p_o(a3b7_a5b4));
  wire [41:0] a0b12_a8b0_c = 42'(a0b0[40:0]) + 42'(a8b12[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b12_a8b0 (
      .clk_i, .a_i(a0), .d_i(a8), .b_i(b12_b0), .c_i(48'(a0b12_a8b0_c)), .p_o(a0b12_a8b0));
  wire [41:0] a2b9_a6b3_c = 42'(a2b3[40:0]) + 42'(a6b9[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a2b9_a6b3 (
      .clk_i, .a_i(a2), .d_i(a6), .b_i(b9_b3), .c_i(48'(a2b9_a6b3_c)), .p_o(a2b9_a6b3));
  wire [39:0] a1b11_a7b2_c = 40'(a1b2[38:0]) + 40'(a7b11[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b11_a7b2 (
      .clk_i, .a_i(a1), .d_i(a7), .b_i(b11_b2), .c_i(48'(a1b11_a7b2_c)), .p_o(a1b11_a7b2));
  wire [39:0] a3b8_a5b5_c = 40'(a3b5[38:0]) + 40'(a5b8[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a3b8_a5b5 (
      .clk_i, .a_i(a3), .d_i(a5), .b_i(b8_b5), .c_i(48'(a3b8_a5b5_c)), .p_o(a3b8_a5b5));
  wire signed [42:0] a0b13_a8b1_c = 43'(a0b1[39:0]) + 43'($signed(a8b13[41:0]));
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a0b13_a8b1 (
      .clk_i, .a_i(a0), .d_i(a8), .b_i(b13_b1), .c_i(48'(a0b13_a8b1_c)), .p_o(a0b13_a8b1));
  wire [40:0] a2b10_a6b4_c = 41'(a2b4[39:0]) + 41'(a6b10[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a2b10_a6b4 (
      .clk_i, .a_i(a2), .d_i(a6), .b_i(b10_b4), .c_i(48'(a2b10_a6b4_c)), .p_o(a2b10_a6b4));
  wire [41:0] a1b12_a9b0_c = 42'(a1b0[40:0]) + 42'(a9b12[29:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b12_a9b0 (
      .clk_i, .a_i(a1), .d_i(a9), .b_i(b12_b0), .c_i(48'(a1b12_a9b0_c)), .p_o(a1b12_a9b0));
  wire [41:0] a3b9_a7b3_c = 42'(a3b3[40:0]) + 42'(a7b9[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a3b9_a7b3 (
      .clk_i, .a_i(a3), .d_i(a7), .b_i(b9_b3), .c_i(48'(a3b9_a7b3_c)), .p_o(a3b9_a7b3));
  wire [39:0] a2b11_a6b5_c = 40'(a2b5[38:0]) + 40'(a6b11[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a2b11_a6b5 (
      .clk_i, .a_i(a2), .d_i(a6), .b_i(b11_b5), .c_i(48'(a2b11_a6b5_c)), .p_o(a2b11_a6b5));
  wire signed [41:0] a1b13_a9b1_c = 42'(a1b1[39:0]) + 42'($signed(a9b13[30:0]));
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a1b13_a9b1 (
      .clk_i, .a_i(a1), .d_i(a9), .b_i(b13_b1), .c_i(48'(a1b13_a9b1_c)), .p_o(a1b13_a9b1));
  wire [40:0] a3b10_a7b4_c = 41'(a3b4[39:0]) + 41'(a7b10[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a3b10_a7b4 (
      .clk_i, .a_i(a3), .d_i(a7), .b_i(b10_b4), .c_i(48'(a3b10_a7b4_c)), .p_o(a3b10_a7b4));
  wire [41:0] a2b12_a8b3_c = 42'(a2b3[40:0]) + 42'(a8b12[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a2b12_a8b3 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b12_b3), .c_i(48'(a2b12_a8b3_c)), .p_o(a2b12_a8b3));
  wire [41:0] a4b9_a6b6_c = 42'(a4b6[40:0]) + 42'(a6b9[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a4b9_a6b6 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b9_b6), .c_i(48'(a4b9_a6b6_c)), .p_o(a4b9_a6b6));
  wire [39:0] a3b11_a7b5_c = 40'(a3b5[38:0]) + 40'(a7b11[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a3b11_a7b5 (
      .clk_i, .a_i(a3), .d_i(a7), .b_i(b11_b5), .c_i(48'(a3b11_a7b5_c)), .p_o(a3b11_a7b5));
  wire signed [42:0] a2b13_a8b4_c = 43'(a2b4[39:0]) + 43'($signed(a8b13[41:0]));
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a2b13_a8b4 (
      .clk_i, .a_i(a2), .d_i(a8), .b_i(b13_b4), .c_i(48'(a2b13_a8b4_c)), .p_o(a2b13_a8b4));
  wire [40:0] a4b10_a6b7_c = 41'(a4b7[39:0]) + 41'(a6b10[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a4b10_a6b7 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b10_b7), .c_i(48'(a4b10_a6b7_c)), .p_o(a4b10_a6b7));
  wire [41:0] a3b12_a9b3_c = 42'(a3b3[40:0]) + 42'(a9b12[29:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a3b12_a9b3 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b12_b3), .c_i(48'(a3b12_a9b3_c)), .p_o(a3b12_a9b3));
  wire [41:0] a5b9_a7b6_c = 42'(a5b6[40:0]) + 42'(a7b9[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a5b9_a7b6 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b9_b6), .c_i(48'(a5b9_a7b6_c)), .p_o(a5b9_a7b6));
  wire [39:0] a4b11_a6b8_c = 40'(a4b8[38:0]) + 40'(a6b11[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a4b11_a6b8 (
      .clk_i, .a_i(a4), .d_i(a6), .b_i(b11_b8), .c_i(48'(a4b11_a6b8_c)), .p_o(a4b11_a6b8));
  wire signed [41:0] a3b13_a9b4_c = 42'(a3b4[39:0]) + 42'($signed(a9b13[30:0]));
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a3b13_a9b4 (
      .clk_i, .a_i(a3), .d_i(a9), .b_i(b13_b4), .c_i(48'(a3b13_a9b4_c)), .p_o(a3b13_a9b4));
  wire [40:0] a5b10_a7b7_c = 41'(a5b7[39:0]) + 41'(a7b10[39:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a5b10_a7b7 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b10_b7), .c_i(48'(a5b10_a7b7_c)), .p_o(a5b10_a7b7));
  wire [41:0] a4b12_a8b6_c = 42'(a4b6[40:0]) + 42'(a8b12[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a4b12_a8b6 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b12_b6), .c_i(48'(a4b12_a8b6_c)), .p_o(a4b12_a8b6));
  wire [39:0] a5b11_a7b8_c = 40'(a5b8[38:0]) + 40'(a7b11[38:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a5b11_a7b8 (
      .clk_i, .a_i(a5), .d_i(a7), .b_i(b11_b8), .c_i(48'(a5b11_a7b8_c)), .p_o(a5b11_a7b8));
  wire signed [42:0] a4b13_a8b7_c = 43'(a4b7[39:0]) + 43'($signed(a8b13[41:0]));
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a4b13_a8b7 (
      .clk_i, .a_i(a4), .d_i(a8), .b_i(b13_b7), .c_i(48'(a4b13_a8b7_c)), .p_o(a4b13_a8b7));
  wire [41:0] a5b12_a9b6_c = 42'(a5b6[40:0]) + 42'(a9b12[29:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a5b12_a9b6 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b12_b6), .c_i(48'(a5b12_a9b6_c)), .p_o(a5b12_a9b6));
  wire signed [41:0] a5b13_a9b7_c = 42'(a5b7[39:0]) + 42'($signed(a9b13[30:0]));
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a5b13_a9b7 (
      .clk_i, .a_i(a5), .d_i(a9), .b_i(b13_b7), .c_i(48'(a5b13_a9b7_c)), .p_o(a5b13_a9b7));
  wire [41:0] a6b12_a8b9_c = 42'(a6b9[40:0]) + 42'(a8b12[40:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a6b12_a8b9 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b12_b9), .c_i(48'(a6b12_a8b9_c)), .p_o(a6b12_a8b9));
  wire signed [42:0] a6b13_a8b10_c = 43'(a6b10[39:0]) + 43'($signed(a8b13[41:0]));
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a6b13_a8b10 (
      .clk_i, .a_i(a6), .d_i(a8), .b_i(b13_b10), .c_i(48'(a6b13_a8b10_c)), .p_o(a6b13_a8b10));
  wire [41:0] a7b12_a9b9_c = 42'(a7b9[40:0]) + 42'(a9b12[29:0]);
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a7b12_a9b9 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b12_b9), .c_i(48'(a7b12_a9b9_c)), .p_o(a7b12_a9b9));
  wire signed [41:0] a7b13_a9b10_c = 42'(a7b10[39:0]) + 42'($signed(a9b13[30:0]));
  karat_dsp_pair #(.ABits(25), .BBits(18), .SumBits(48)) u_a7b13_a9b10 (
      .clk_i, .a_i(a7), .d_i(a9), .b_i(b13_b10), .c_i(48'(a7b13_a9b10_c)), .p_o(a7b13_a9b10));

  logic [40:0] a0b0_q;
  logic [39:0] a0b1_q;
  logic [40:0] a1b0_q;
  logic [38:0] a0b2_q;
  logic [39:0] a1b1_q;
  logic [38:0] a1b2_q;
  logic [40:0] a2b3_q;
  logic [39:0] a2b4_q;
  logic [40:0] a3b3_q;
  logic [38:0] a2b5_q;
  logic [39:0] a3b4_q;
  logic [38:0] a3b5_q;
  logic [40:0] a4b6_q;
  logic [39:0] a4b7_q;
  logic [40:0] a5b6_q;
  logic [38:0] a4b8_q;
  logic [38:0] a8b2_q;
  logic [39:0] a5b7_q;
  logic [38:0] a5b8_q;
  logic [27:0] a9b2_q;
  logic [38:0] a8b5_q;
  logic [40:0] a6b9_q;
  logic [27:0] a9b5_q;
  logic [39:0] a6b10_q;
  logic [40:0] a7b9_q;
  logic [38:0] a6b11_q;
  logic [38:0] a8b8_q;
  logic [39:0] a7b10_q;
  logic [38:0] a7b11_q;
  logic [27:0] a9b8_q;
  logic [38:0] a8b11_q;
  logic [40:0] a8b12_q;
  logic [27:0] a9b11_q;
  logic [41:0] a8b13_q;
  logic [29:0] a9b12_q;
  logic [30:0] a9b13_q;
  always_ff @(posedge clk_i) begin
    a0b0_q <= a0b0[40:0];
    a0b1_q <= a0b1[39:0];
    a1b0_q <= a1b0[40:0];
    a0b2_q <= a0b2[38:0];
    a1b1_q <= a1b1[39:0];
    a1b2_q <= a1b2[38:0];
    a2b3_q <= a2b3[40:0];
    a2b4_q <= a2b4[39:0];
    a3b3_q <= a3b3[40:0];
    a2b5_q <= a2b5[38:0];
    a3b4_q <= a3b4[39:0];
    a3b5_q <= a3b5[38:0];
    a4b6_q <= a4b6[40:0];
    a4b7_q <= a4b7[39:0];
    a5b6_q <= a5b6[40:0];
    a4b8_q <= a4b8[38:0];
    a8b2_q <= a8b2[38:0];
    a5b7_q <= a5b7[39:0];
    a5b8_q <= a5b8[38:0];
    a9b2_q <= a9b2[27:0];
    a8b5_q <= a8b5[38:0];
    a6b9_q <= a6b9[40:0];
    a9b5_q <= a9b5[27:0];
    a6b10_q <= a6b10[39:0];
    a7b9_q <= a7b9[40:0];
    a6b11_q <= a6b11[38:0];
    a8b8_q <= a8b8[38:0];
    a7b10_q <= a7b10[39:0];
    a7b11_q <= a7b11[38:0];
    a9b8_q <= a9b8[27:0];
    a8b11_q <= a8b11[38:0];
    a8b12_q <= a8b12[40:0];
    a9b11_q <= a9b11[27:0];
    a8b13_q <= a8b13[41:0];
    a9b12_q <= a9b12[29:0];
    a9b13_q <= a9b13[30:0];
  end

  // Then every term takes its place in one of 17 rows, and those are compressed to two.
  wire [RowBits-1:0] row0 = {
    1'd0, ~a9b13_q[30], a9b13_q[29:0], a8b12_q[40:0], a7b11_q[38:0], a6b10_q[39:0], 5'd0, ~a2b13_a8b4[42],
    a2b13_a8b4[41:0], a5b6_q[40:0], 6'd0, a1b9_a7b0[41:0], a2b5_q[38:0], 8'd0, a0b5_a2b2[39:0], a1b1_q[39:0],
    a0b0_q[40:0]
  };
  wire [RowBits-1:0] row1 = {
    14'd0, ~a8b13_q[41], a8b13_q[40:0], 5'd0, ~a6b13_a8b10[42], a6b13_a8b10[41:0], a7b9_q[40:0], 6'd0,
    a3b12_a9b3[41:0], a4b8_q[38:0], 8'd0, a0b11_a6b2[39:0], a3b4_q[39:0], a2b3_q[40:0], a1b2_q[38:0], a0b1_q[39:0],
    17'd0
  };
  wire [RowBits-1:0] row2 = {
    19'd0, a9b12_q[29:0], 6'd0, a7b12_a9b9[41:0], 6'd0, a5b12_a9b6[41:0], a8b5_q[38:0], a5b7_q[39:0], a4b6_q[40:0],
    a3b5_q[38:0], a2b4_q[39:0], 7'd0, a0b4_a2b1[40:0], a1b0_q[40:0], 24'd0
  };
  wire [RowBits-1:0] row3 = {
    49'd0, a8b11_q[38:0], a7b10_q[39:0], a6b9_q[40:0], a5b8_q[38:0], a4b7_q[39:0], 7'd0, a0b10_a6b1[40:0],
    a3b3_q[40:0], 6'd0, a1b3_a3b0[41:0], a0b2_q[38:0], 33'd0
  };
  wire [RowBits-1:0] row4 = {
    2'd0, ~not_b_q2[226], not_b_q2[225:0], 2'd0, a1b10_a7b1[40:0], 7'd0, a1b7_a5b1[40:0], 7'd0, a1b4_a3b1[40:0],
    89'd0
  };
  wire [RowBits-1:0] row5 = {
    36'd0, a9b11_q[27:0], 15'd0, a6b12_a8b9[41:0], 6'd0, a4b12_a8b6[41:0], 6'd0, a2b12_a8b3[41:0], 6'd0,
    a0b12_a8b0[41:0], 6'd0, a0b9_a6b0[41:0], 6'd0, a0b6_a4b0[41:0], 6'd0, a0b3_a2b0[41:0], 48'd0
  };
  wire [RowBits-1:0] row6 = {
    37'd0, ~a7b13_a9b10[42], a7b13_a9b10[41:0], 5'd0, ~a5b13_a9b7[42], a5b13_a9b7[41:0], 5'd0, ~a3b13_a9b4[42],
    a3b13_a9b4[41:0], 4'd0, a9b2_q[27:0], 8'd0, a1b11_a7b2[39:0], 8'd0, a1b8_a5b2[39:0], 8'd0, a1b5_a3b2[39:0],
    105'd0
  };
  wire [RowBits-1:0] row7 = {
    109'd0, ~a4b13_a8b7[42], a4b13_a8b7[41:0], 7'd0, a4b10_a6b7[40:0], 5'd0, ~a0b13_a8b1[42], a0b13_a8b1[41:0],
    7'd0, a2b7_a4b4[40:0], 7'd0, a0b7_a4b1[40:0], 113'd0
  };
  wire [RowBits-1:0] row8 = {
    97'd0, a6b11_q[38:0], 15'd0, a5b9_a7b6[41:0], 6'd0, a1b12_a9b0[41:0], 6'd0, a3b6_a5b3[41:0], 6'd0,
    a1b6_a5b0[41:0], 120'd0
  };
  wire [RowBits-1:0] row9 = {
    97'd0, a8b8_q[38:0], 8'd0, a4b11_a6b8[39:0], 9'd0, a8b2_q[38:0], 8'd0, a2b8_a4b5[39:0], 8'd0, a0b8_a4b2[39:0],
    129'd0
  };
  wire [RowBits-1:0] row10 = {
    84'd0, a9b8_q[27:0], 20'd0, a9b5_q[27:0], 15'd0, a4b9_a6b6[41:0], 6'd0, a2b9_a6b3[41:0], 6'd0, a2b6_a4b3[41:0],
    144'd0
  };
  wire [RowBits-1:0] row11 = {
    135'd0, a5b10_a7b7[40:0], 5'd0, ~a1b13_a9b1[42], a1b13_a9b1[41:0], 7'd0, a3b7_a5b4[40:0], 185'd0
  };
  wire [RowBits-1:0] row12 = {
    120'd0, a5b11_a7b8[39:0], 8'd0, a3b11_a7b5[39:0], 8'd0, a3b8_a5b5[39:0], 201'd0
  };
  wire [RowBits-1:0] row13 = {
    199'd0, a3b9_a7b3[41:0], 216'd0
  };
  wire [RowBits-1:0] row14 = {
    207'd0, a2b10_a6b4[40:0], 209'd0
  };
  wire [RowBits-1:0] row15 = {
    183'd0, a3b10_a7b4[40:0], 233'd0
  };
  wire [RowBits-1:0] row16 = {
    192'd0, a2b11_a6b5[39:0], 225'd0
  };

  logic [RowBits-1:0] row17, row18, row19;
  karat_compress6 #(.Width(RowBits)) u_compress0 (
      .a_i(row0), .b_i(row1), .c_i(row2), .d_i(row3), .e_i(row4), .f_i(row5),
      .ones_o(row17), .twos_o(row18), .fours_o(row19));

  logic [RowBits-1:0] row20, row21, row22;
  karat_compress6 #(.Width(RowBits)) u_compress1 (
      .a_i(row6), .b_i(row7), .c_i(row8), .d_i(row9), .e_i(row10), .f_i(row11),
      .ones_o(row20), .twos_o(row21), .fours_o(row22));

  logic [RowBits-1:0] row23, row24, row25;
  karat_compress6 #(.Width(RowBits)) u_compress2 (
      .a_i(row12), .b_i(row13), .c_i(row14), .d_i(row15), .e_i(row16), .f_i(RowBits'(0)),
      .ones_o(row23), .twos_o(row24), .fours_o(row25));

  logic [RowBits-1:0] row26, row27, row28;
  karat_compress6 #(.Width(RowBits)) u_compress3 (
      .a_i(row17), .b_i(row18), .c_i(row19), .d_i(row20), .e_i(row21), .f_i(row22),
      .ones_o(row26), .twos_o(row27), .fours_o(row28));

  logic [RowBits-1:0] row29, row30;
  karat_compress3 #(.Width(RowBits)) u_compress4 (
      .a_i(row23), .b_i(row24), .c_i(row25),
      .ones_o(row29), .twos_o(row30));

  logic [RowBits-1:0] row31, row32, row33;
  karat_compress6 #(.Width(RowBits)) u_compress5 (
      .a_i(row26), .b_i(row27), .c_i(row28), .d_i(row29), .e_i(row30), .f_i(RowBits'(0)),
      .ones_o(row31), .twos_o(row32), .fours_o(row33));

  logic [RowBits-1:0] row34, row35;
  karat_compress3 #(.Width(RowBits)) u_compress6 (
      .a_i(row31), .b_i(row32), .c_i(row33),
      .ones_o(row34), .twos_o(row35));

  assign sum_o = row34;
  assign carry_o = row35;
endmodule
