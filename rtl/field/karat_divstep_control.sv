// SPDX-License-Identifier: Apache-2.0

// Decides the divsteps of Bernstein and Yang, "Fast Constant-Time GCD Computation and Modular Inversion", 2019, one a
// cycle. They start from delta = 1/2, for which a modulus of n bits needs (9437 n + 1) / 4096 of them, rounded up; more
// do no harm. docs/arithmetic.md has the source of that bound.
//
// A step adds f to g if g is odd, and halves g. If delta is also positive, it subtracts instead, and the old g becomes f.
module karat_divstep_control #(
    parameter int Bits      = 256,  // of the modulus
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic clk_i,
    input  logic start_i,       // the first step is in the next cycle
    input  logic stop_i,        // there is no step in the next cycle, unless start_i is set; also serves as the reset
    input  logic next_odd_i,    // g is odd in the next cycle
    output logic runs_o,        // there is a step in this cycle
    output logic odd_o,         // it adds or subtracts
    output logic swaps_o,       // it subtracts, and swaps
    output logic next_odd_o,    // odd_o of the next cycle
    output logic next_swaps_o,  // swaps_o of the next cycle
    output logic upset_o        // a control bit differs from its twin
);
  // This is delta, less 1/2. Two flags spare the controls a comparison with it.
  logic signed [$clog2(Bits)+3:0] delta_d, delta_q;
  logic zero_d, zero_q, minus_one_d, minus_one_q;

  wire next_runs = start_i || runs_o && !stop_i;
  wire next_delta_is_positive = start_i || (swaps_o ? zero_q : !delta_q[$bits(delta_q)-1] || minus_one_q);

  assign delta_d = start_i ? 0 : !runs_o ? delta_q : swaps_o ? -delta_q : delta_q + 1'b1;
  assign zero_d = start_i || runs_o && (swaps_o ? zero_q : minus_one_q);
  assign minus_one_d = !start_i && runs_o && (swaps_o ? delta_q == 1 : delta_q == -2);
  assign next_odd_o = next_runs && next_odd_i;
  assign next_swaps_o = next_odd_o && next_delta_is_positive;

  karat_guarded_register #(
      .Width    (5 + $bits(delta_q)),
      .Protected(Protected)
  ) u_control (
      .clk_i,
      .next_i ({next_runs, next_odd_o, next_swaps_o, zero_d, minus_one_d, delta_d}),
      .value_o({runs_o, odd_o, swaps_o, zero_q, minus_one_q, delta_q}),
      .upset_o
  );
endmodule
