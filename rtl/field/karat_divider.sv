// SPDX-License-Identifier: Apache-2.0

// Divides modulo an odd prime m, by divsteps of one cycle each: see karat_divstep_control.
//
// The operands lie in [0, m). Afterwards quotient_o lies in (-m, m), and is to be negated if negate_o is set; it is 0
// for a divisor of 0. The steps drive the pair (f, g) from (m, divisor) to (+-gcd, 0).
// Throughout, d * divisor = f * dividend and e * divisor = g * dividend modulo m.
// The hierarchy is kept so that synthesis maps this loop for depth.
(* keep_hierarchy = "yes" *)
module karat_divider #(
    parameter int Width     = 258,  // two more than the bits of m
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic             clk_i,
    input  logic             start_i,     // takes the operands and starts, even while a division runs
    input  logic             stop_i,      // stops the steps, unless start_i is set; also serves as the reset
    input  logic [Width-1:0] dividend_i,  // read only with start_i
    input  logic [Width-1:0] divisor_i,   // read only with start_i
    input  logic [Width-1:0] modulus_i,   // m, which must not change during a division
    output logic [Width-1:0] quotient_o,  // the quotient or its negative, once enough steps have run
    output logic             negate_o,    // quotient_o is the negative of the quotient
    output logic             upset_o      // a control bit differs from its twin
);
  logic [Width-1:0] f_q, g_q, d_q, e_q, d_term_q, modulus_term_q, ones, twos;
  /* verilator lint_off UNUSEDSIGNAL */
  logic [Width-1:0] g_sum, e_sum;  // Both are even.
  /* verilator lint_on UNUSEDSIGNAL */

  // A step does to d and e what it does to f and g. To make e even, it adds or subtracts the modulus. Those two terms of
  // e are prepared a cycle ahead.
  logic runs_q, odd_q, swaps_q, odd, swaps;

  wire [Width-1:0] f_term = (odd_q ? f_q : '0) ^ {Width{swaps_q}};

  karat_adder #(
      .Width(Width)
  ) u_g (
      .clk_i,
      .a_i     (g_q),
      .b_i     (f_term),
      .carry_i (swaps_q),
      .bypass_i(start_i),
      .other_i (divisor_i << 1),
      .sum_o   (g_sum)
  );

  karat_compress3 #(
      .Width(Width)
  ) u_three (
      .a_i   (e_q),
      .b_i   (d_term_q),
      .c_i   (modulus_term_q),
      .ones_o(ones),
      .twos_o(twos)
  );

  karat_adder #(
      .Width(Width)
  ) u_e (
      .clk_i,
      .a_i     (ones),
      .b_i     (twos),
      .carry_i (swaps_q),
      .bypass_i(start_i),
      .other_i (dividend_i << 1),
      .sum_o   (e_sum)
  );

  // The next step's controls steer wide multiplexers, and cannot wait for the wide sums. They need only bit 1 of each.
  // Both sums are even, so their bits 0 carry if any addend is odd; and negating an odd number inverts its bit 1.
  wire adds_odd_d = odd_q && d_q[0];
  wire next_g_is_odd = g_q[1] ^ (odd_q && (f_q[1] ^ !swaps_q));
  wire next_e_is_odd =
      e_q[1] ^ (odd_q && d_q[1]) ^ (swaps_q && adds_odd_d) ^ modulus_term_q[1] ^ (e_q[0] || adds_odd_d);
  wire [Width-1:0] next_d = start_i ? '0 : swaps_q ? e_q : d_q;

  karat_divstep_control #(
      .Bits     (Width),
      .Protected(Protected)
  ) u_control (
      .clk_i,
      .start_i,
      .stop_i,
      .next_odd_i  (start_i ? divisor_i[0] : next_g_is_odd),
      .runs_o      (runs_q),
      .odd_o       (odd_q),
      .swaps_o     (swaps_q),
      .next_odd_o  (odd),
      .next_swaps_o(swaps),
      .upset_o
  );

  wire takes_modulus = start_i ? dividend_i[0] : next_e_is_odd ^ (odd && next_d[0]);
  // The modulus gets the opposite sign to d's term, which keeps e in (-m, m).
  wire subtracts_modulus = next_d[Width-1] == swaps;

  always_ff @(posedge clk_i) begin
    if (start_i || swaps_q) f_q <= start_i ? modulus_i : g_q;
    d_q <= next_d;
    d_term_q <= (odd ? next_d : '0) ^ {Width{swaps}};
    if (start_i || runs_q) begin
      g_q <= {g_sum[Width-1], g_sum[Width-1:1]};
      e_q <= {e_sum[Width-1], e_sum[Width-1:1]};
      // The modulus is odd, so its negative is the same with all bits but the lowest inverted.
      modulus_term_q <= takes_modulus ? modulus_i ^ {{Width - 1{subtracts_modulus}}, 1'b0} : '0;
    end
  end

  assign quotient_o = d_q;
  assign negate_o   = f_q[Width-1];

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!stop_i && !start_i && runs_q && modulus_i[0])
      assert (!g_sum[0] && !e_sum[0]) else $error("the divider halves an odd number");
`endif
endmodule
