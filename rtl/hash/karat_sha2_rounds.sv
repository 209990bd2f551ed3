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
  logic [4:1] step_q, round_q;
  logic expands_q;

  always_ff @(posedge clk_i) begin
    step_q <= rst_i ? '0 : {step_q[3:1], step_i};
    round_q <= rst_i ? '0 : {round_q[3:1], round_i};
    expands_q <= expands_i;
  end

  // The message schedule takes two cycles. While step t begins, w_q[n] is word t - 2 - n.
  logic [14:0][63:0] w_q;
  logic [63:0] partial_q, constant_q, with_constant_q;

  logic [63:0] sigma0, sigma1;

  karat_sha2_sigma #(
      .Wide  ({8'd1, 8'd8, 8'd7}),
      .Narrow({8'd7, 8'd18, 8'd3}),
      .Shifts(1'b1)
  ) u_sigma0 (
      .wide_i,
      .enable_i(expands_i),
      .word_i  (w_q[13]),
      .sigma_o (sigma0)
  );

  karat_sha2_sigma #(
      .Wide  ({8'd19, 8'd61, 8'd6}),
      .Narrow({8'd17, 8'd19, 8'd10}),
      .Shifts(1'b1)
  ) u_sigma1 (
      .wide_i,
      .enable_i(expands_q),
      .word_i  (w_q[1]),
      .sigma_o (sigma1)
  );

  always_ff @(posedge clk_i) begin
    partial_q <= (expands_i ? w_q[5] : word_i) + (expands_i ? w_q[14] : '0) + sigma0;
    w_q <= {w_q[13:0], partial_q + sigma1};
    constant_q <= {constant_i[63:32], wide_i ? constant_i[31:0] : 32'd0};
    with_constant_q <= w_q[0] + constant_q;
  end

  // The round. The variable h is only ever added to the next word, so sum_o takes its place.
  logic [63:0] a_q, b_q, c_q, d_q, e_q, f_q, g_q;
  logic [63:0] big_sigma0, big_sigma1, ones, twos, fours;

  wire mixes = round_q[4];
  wire [63:0] choice = mixes ? e_q & f_q | ~e_q & g_q : '0;
  wire [63:0] majority = mixes ? a_q & b_q | (a_q | b_q) & c_q : '0;

  karat_sha2_sigma #(
      .Wide  ({8'd28, 8'd34, 8'd39}),
      .Narrow({8'd2, 8'd13, 8'd22})
  ) u_big_sigma0 (
      .wide_i,
      .enable_i(mixes),
      .word_i  (a_q),
      .sigma_o (big_sigma0)
  );

  karat_sha2_sigma #(
      .Wide  ({8'd14, 8'd18, 8'd41}),
      .Narrow({8'd6, 8'd11, 8'd25})
  ) u_big_sigma1 (
      .wide_i,
      .enable_i(mixes),
      .word_i  (e_q),
      .sigma_o (big_sigma1)
  );

  karat_compress6 #(
      .Width(64)
  ) u_six (
      .a_i    (sum_o),
      .b_i    (choice),
      .c_i    (majority),
      .d_i    (big_sigma0),
      .e_i    (big_sigma1),
      .f_i    (64'd0),
      .ones_o (ones),
      .twos_o (twos),
      .fours_o(fours)
  );

  always_ff @(posedge clk_i) begin
    sum_o <= g_q + with_constant_q;
    if (step_q[4]) begin
      a_q <= ones + twos + fours;
      e_q <= d_q + (mixes ? sum_o : '0) + choice + big_sigma1;
      {b_q, c_q, d_q, f_q, g_q} <= {a_q, b_q, c_q, e_q, f_q};
    end else begin
      {a_q, b_q, c_q, d_q, e_q, f_q, g_q} <= '0;
    end
  end
endmodule
