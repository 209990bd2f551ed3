// SPDX-License-Identifier: Apache-2.0

// The compression function of SHA-2, by FIPS 180-4, at one round a cycle.
//
// It takes an unbroken stream of steps: the eight words of the chaining value from the last to the first, then one step
// for each round, and the chaining value once more. Four cycles after each of those last eight steps, sum_o is that
// word of the new chaining value. A word of SHA-256 lies in the upper half, and the lower halves stay zero.
//
// One pipeline of adders serves all three parts. Outside the rounds the nonlinear terms are switched off, and the eight
// working variables are then a shift register. Between two streams, everything drains to zero.
// The hierarchy is kept so that synthesis maps the round for depth.
(* keep_hierarchy = "yes" *)
module karat_sha2_rounds (
    input logic clk_i,
    input logic rst_i,  // ends the stream

    input  logic        wide_i,      // the words have 64 bits; holds throughout
    input  logic        step_i,      // the stream has a step in this cycle
    input  logic        round_i,     // that step is a round
    input  logic        expands_i,   // one of those after the sixteenth, whose word follows from earlier ones
    input  logic [63:0] word_i,      // of the chaining value or the block; zero if there is none
    input  logic [63:0] constant_i,  // is added to that word; comes a cycle after it
    output logic [63:0] sum_o        // the newest sum of a word and the variable h
);
  // Bit n: the step of n cycles ago.
  logic [5:1] step_q, round_q;
  logic expands_q;

  always_ff @(posedge clk_i) begin
    step_q <= rst_i ? '0 : {step_q[4:1], step_i};
    round_q <= rst_i ? '0 : {round_q[4:1], round_i};
    expands_q <= expands_i;
  end

  // The message schedule takes two cycles. While step t begins, w_q[n] is word t - 2 - n.
  logic [14:0][63:0] w_q;
  logic [63:0] partial_q, constant_q, with_constant_q;

  logic [63:0] wide_sigma0, wide_sigma1;
  logic [31:0] narrow_sigma0, narrow_sigma1;

  wire [63:0] sigma0 = wide_sigma0 | {narrow_sigma0, 32'd0}, sigma1 = wide_sigma1 | {narrow_sigma1, 32'd0};

  karat_sha2_sigma #(
      .Wide  ({8'd1, 8'd8, 8'd7}),
      .Narrow({8'd7, 8'd18, 8'd3}),
      .Shifts(1'b1)
  ) u_sigma0 (
      .wide_i,
      .enable_i(expands_i),
      .word_i  (w_q[13]),
      .wide_o  (wide_sigma0),
      .narrow_o(narrow_sigma0)
  );

  karat_sha2_sigma #(
      .Wide  ({8'd19, 8'd61, 8'd6}),
      .Narrow({8'd17, 8'd19, 8'd10}),
      .Shifts(1'b1)
  ) u_sigma1 (
      .wide_i,
      .enable_i(expands_q),
      .word_i  (w_q[1]),
      .wide_o  (wide_sigma1),
      .narrow_o(narrow_sigma1)
  );

  always_ff @(posedge clk_i) begin
    partial_q <= (expands_i ? w_q[5] : word_i) + (expands_i ? w_q[14] : '0) + sigma0;
    w_q <= {w_q[13:0], partial_q + sigma1};
    constant_q <= {constant_i[63:32], wide_i ? constant_i[31:0] : 32'd0};
    with_constant_q <= w_q[0] + constant_q;
  end

  // The round. The variable h is only ever added to the next word, so sum_o takes its place.
  //
  // The variables a to d run a cycle behind e to g, and c_q is therefore the standard's d. That leaves each sum few
  // enough terms for one level of compressors: the new a is the new e, less d, plus its own two terms.
  logic [63:0] a_q, b_q, c_q, d_q, e_q, f_q, g_q, last_sum_q, wide_big0, wide_big1;
  logic [31:0] narrow_big0, narrow_big1;
  logic [2:0][63:0] of_a, of_e;

  wire mixes_e = round_q[4], mixes_a = round_q[5];

  karat_sha2_sigma #(
      .Wide  ({8'd28, 8'd34, 8'd39}),
      .Narrow({8'd2, 8'd13, 8'd22})
  ) u_big_sigma0 (
      .wide_i,
      .enable_i(mixes_a),
      .word_i  (a_q),
      .wide_o  (wide_big0),
      .narrow_o(narrow_big0)
  );

  karat_sha2_sigma #(
      .Wide  ({8'd14, 8'd18, 8'd41}),
      .Narrow({8'd6, 8'd11, 8'd25})
  ) u_big_sigma1 (
      .wide_i,
      .enable_i(mixes_e),
      .word_i  (e_q),
      .wide_o  (wide_big1),
      .narrow_o(narrow_big1)
  );

  karat_compress6 #(
      .Width(64)
  ) u_e (
      .a_i    (c_q),
      .b_i    (mixes_e ? sum_o : 64'd0),
      .c_i    (mixes_e ? e_q & f_q | ~e_q & g_q : 64'd0),
      .d_i    (wide_big1),
      .e_i    ({narrow_big1, 32'd0}),
      .f_i    (64'd0),
      .ones_o (of_e[0]),
      .twos_o (of_e[1]),
      .fours_o(of_e[2])
  );

  karat_compress6 #(
      .Width(64)
  ) u_a (
      .a_i    (mixes_a ? e_q : last_sum_q),
      .b_i    (mixes_a ? ~d_q : 64'd0),
      .c_i    (mixes_a ? a_q & b_q | (a_q | b_q) & c_q : 64'd0),
      .d_i    (wide_big0),
      .e_i    ({narrow_big0, 32'd0}),
      .f_i    (64'(mixes_a)),
      .ones_o (of_a[0]),
      .twos_o (of_a[1]),
      .fours_o(of_a[2])
  );

  always_ff @(posedge clk_i) begin
    sum_o <= g_q + with_constant_q;
    last_sum_q <= sum_o;
    {e_q, f_q, g_q} <= step_q[4] ? {of_e[0] + of_e[1] + of_e[2], e_q, f_q} : '0;
    {a_q, b_q, c_q, d_q} <= step_q[5] ? {of_a[0] + of_a[1] + of_a[2], a_q, b_q, c_q} : '0;
  end
endmodule
