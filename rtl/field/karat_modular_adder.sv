// SPDX-License-Identifier: Apache-2.0

// Adds or subtracts signed integers, in two cycles. Takes operands every cycle; sum_o is not registered.
//
// With modular_i, the modulus is taken off a sum that reaches it, and added to a difference that is negative.
// Both the plain and the corrected result are computed, and a sign chooses between them. The modulus may be even.
module karat_modular_adder #(
    parameter int Width     = 258,
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic             clk_i,
    input  logic             subtract_i,  // computes a - b; the caller must then invert b_i
    input  logic             modular_i,   // corrects the result by the modulus
    input  logic [Width-1:0] a_i,         // first operand
    input  logic [Width-1:0] b_i,         // second operand, or its bitwise inverse with subtract_i
    input  logic [Width-1:0] modulus_i,   // given with the operands
    output logic [Width-1:0] sum_o,       // result, in the cycle after the operands
    output logic             upset_o      // a control bit differs from its twin
);
  logic [Width-1:0] ones, twos, plain, corrected;
  logic subtract_q, modular_q;

  karat_adder #(
      .Width     (Width),
      .Registered(1'b1)
  ) u_plain (
      .clk_i,
      .a_i,
      .b_i,
      .carry_i (subtract_i),
      .bypass_i(1'b0),
      .other_i (Width'(0)),
      .sum_o   (plain)
  );

  // The corrected result is a + b - m or a - b + m. Exactly one term is negated by inversion, so the sum
  // always lacks one. That takes the empty place in `twos`.
  karat_compress3 #(
      .Width(Width)
  ) u_three (
      .a_i,
      .b_i,
      .c_i   (subtract_i ? modulus_i : ~modulus_i),
      .ones_o(ones),
      .twos_o(twos)
  );

  karat_adder #(
      .Width     (Width),
      .Registered(1'b1)
  ) u_corrected (
      .clk_i,
      .a_i     (ones),
      .b_i     (twos | Width'(1)),
      .carry_i (1'b0),
      .bypass_i(1'b0),
      .other_i (Width'(0)),
      .sum_o   (corrected)
  );

  karat_guarded_register #(
      .Width    (2),
      .Protected(Protected)
  ) u_control (
      .clk_i,
      .next_i ({subtract_i, modular_i}),
      .value_o({subtract_q, modular_q}),
      .upset_o
  );

  wire corrects = modular_q && (subtract_q ? plain[Width-1] : !corrected[Width-1]);
  assign sum_o = corrects ? corrected : plain;
endmodule
