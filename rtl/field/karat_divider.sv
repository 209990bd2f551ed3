// SPDX-License-Identifier: Apache-2.0

// Divides modulo an odd prime m, by the divsteps of Bernstein and Yang, "Fast Constant-Time GCD Computation and Modular
// Inversion", 2019. A step takes two cycles, and an m of n bits needs (49 n + 80) / 17 of them; more do no harm.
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
  logic [Width-1:0] f_q, g_q, d_q, e_q, g_sum, e_sum;
  logic signed [$clog2(Width)+3:0] delta_d, delta_q;
  // The first cycle of a step adds, and halves g. The second makes e even with the modulus, and halves it.
  logic adds_q, halves_q, swaps_q, odd_q;
  // These choose what is added to e (nothing, d or the modulus), and whether it is negated first.
  logic takes_d_q, takes_m_q, negates_q;

  wire [Width-1:0] e_term = takes_d_q ? d_q : takes_m_q ? modulus_i : '0;
  wire [Width-1:0] g_term = odd_q ? f_q : '0;

  karat_adder #(
      .Width(Width)
  ) u_g (
      .clk_i,
      .a_i     (g_q),
      .b_i     (swaps_q ? ~g_term : g_term),
      .carry_i (swaps_q),
      .bypass_i(start_i),
      .other_i (divisor_i << 1),
      .sum_o   (g_sum)
  );

  karat_adder #(
      .Width(Width)
  ) u_e (
      .clk_i,
      .a_i     (e_q),
      .b_i     (negates_q ? ~e_term : e_term),
      .carry_i (negates_q),
      .bypass_i(start_i),
      .other_i (dividend_i),
      .sum_o   (e_sum)
  );

  // The next step adds f to g if g is odd. If delta is also positive, it subtracts f instead, and the old g and e
  // become f and d. The first step has delta = 1.
  wire odd = start_i ? divisor_i[0] : halves_q && g_q[0];
  wire swaps = odd && (start_i || delta_q > 0);

  wire adds_d = start_i || halves_q && !stop_i;
  wire halves_d = !start_i && adds_q && !stop_i;
  wire takes_m_d = !start_i && adds_q && (e_q[0] ^ (odd_q && d_q[0]));
  // The modulus is subtracted if e was not negative before this step, and otherwise added. That keeps e in (-m, m).
  wire negates_d = swaps || !start_i && adds_q && !e_q[Width-1];

  assign delta_d = start_i ? 1 : !adds_q ? delta_q : swaps_q ? 1 - delta_q : 1 + delta_q;

  karat_guarded_register #(
      .Width    (7 + $bits(delta_q)),
      .Protected(Protected)
  ) u_control (
      .clk_i,
      .next_i ({adds_d, halves_d, swaps, odd, odd, takes_m_d, negates_d, delta_d}),
      .value_o({adds_q, halves_q, swaps_q, odd_q, takes_d_q, takes_m_q, negates_q, delta_q}),
      .upset_o
  );

  always_ff @(posedge clk_i) begin
    if (start_i || adds_q && swaps_q) {f_q, d_q} <= start_i ? {modulus_i, Width'(0)} : {g_q, e_q};
    if (start_i || adds_q) g_q <= $signed(g_sum) >>> 1;
    if (start_i || adds_q) e_q <= e_sum;
    else if (halves_q) e_q <= $signed(e_sum) >>> 1;
  end

  assign quotient_o = d_q;
  assign negate_o   = f_q[Width-1];

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!stop_i) begin
      assert (!(adds_q && halves_q))
      else $error("the divider is in both cycles of a step at once");
    end
`endif
endmodule
