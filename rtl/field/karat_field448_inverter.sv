// SPDX-License-Identifier: Apache-2.0

// Inverts modulo p = F^2 - F - 1, with F = 2^224, by divsteps: see karat_divstep_control. That takes 1,033 steps of
// one cycle, and three cycles more to reach the highest chunk.
//
// The steps drive (f, g) from (p, x) to (+-1, 0). Throughout, d x = f and e x = g modulo p, so d ends as 1 / x or its
// negative, or as 0 for an x of 0. Both d and e are held as low + high F, in two signed halves with no carry between
// them. To halve a sum whose halves are odd or even, both are rounded down, and their tops make up for that:
//
//   1 = F^2 - F  =  (F - 1) F      an odd low half gives F - 1 to the high one
//   1 F                            which, if it is then odd, gives or takes F from the low one
//
// So before halving, low gains (high's parity - low's parity) F, and high gains low's parity times F. A half thus grows
// by at most 2^223 a step.
// The hierarchy is kept so that synthesis maps this loop for depth.
(* keep_hierarchy = "yes" *)
module karat_field448_inverter #(
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic                                       clk_i,
    input  logic                                       start_i,  // takes x_i; the steps must have stopped 5 cycles before
    input  logic                                       stop_i,   // stops the steps; also serves as the reset
    input  logic [                              447:0] x_i,      // from 0 to p - 1; read only with start_i
    input  logic                                       high_i,   // which half of d to give
    output logic [karat_field448_pkg::InverseBits-1:0] half_o,   // signed; not registered
    output logic                                       upset_o   // a control bit differs from its twin
);
  import karat_field448_pkg::InverseBits;

  localparam logic [449:0] P = {2'b00, {223{1'b1}}, 1'b0, {224{1'b1}}};
  localparam int Chunks = 4, TopBits = InverseBits - 224;

  // Bit n of each is what chunk 0 did n cycles ago.
  logic [Chunks-1:0] runs, odd, swaps;
  logic [InverseBits-1:0] d_low, d_high;
  /* verilator lint_off UNUSEDSIGNAL */
  logic [1:0] g_sum, low_sum, high_sum;  // The next step needs a bit of the first, and halving one of each other.
  logic [449:0] f;  // It ends as the result's sign, which the formula squares away.
  logic next_odd, next_swaps;  // Nothing here is prepared a cycle ahead.
  /* verilator lint_on UNUSEDSIGNAL */
  logic low_gains_q, low_loses_q, high_gains_q, control_upset, delay_upset;

  assign upset_o = control_upset || delay_upset;

  karat_divstep_control #(
      .Bits     (448),
      .Protected(Protected)
  ) u_control (
      .clk_i,
      .start_i,
      .stop_i,
      .next_odd_i  (g_sum[1]),
      .runs_o      (runs[0]),
      .odd_o       (odd[0]),
      .swaps_o     (swaps[0]),
      .next_odd_o  (next_odd),
      .next_swaps_o(next_swaps),
      .upset_o     (control_upset)
  );

  karat_guarded_register #(
      .Width    (3 * (Chunks - 1)),
      .Protected(Protected)
  ) u_delay (
      .clk_i,
      .next_i ({runs[Chunks-2:0], odd[Chunks-2:0], swaps[Chunks-2:0]}),
      .value_o({runs[Chunks-1:1], odd[Chunks-1:1], swaps[Chunks-1:1]}),
      .upset_o(delay_upset)
  );

  karat_divstep_pair #(
      .Width (450),
      .Chunks(Chunks),
      .FirstF(P)
  ) u_gcd (
      .clk_i,
      .start_i,
      .first_g_i({1'b0, x_i}),
      .runs_i   (runs),
      .odd_i    (odd),
      .swaps_i  (swaps),
      .top_i    (1'b0),
      .sum_o    (g_sum),
      .f_o      (f)
  );

  always_ff @(posedge clk_i) begin
    low_gains_q  <= runs[0] && high_sum[0] && !low_sum[0];
    low_loses_q  <= runs[0] && low_sum[0] && !high_sum[0];
    high_gains_q <= runs[0] && low_sum[0];
  end

  karat_divstep_pair #(
      .Width (InverseBits),
      .Chunks(2),
      .TopBit(224)
  ) u_low (
      .clk_i,
      .start_i,
      .first_g_i((InverseBits - 1)'(1)),
      .runs_i   (runs[1:0]),
      .odd_i    (odd[1:0]),
      .swaps_i  (swaps[1:0]),
      .top_i    ({{TopBits - 1{low_loses_q}}, low_gains_q || low_loses_q}),
      .sum_o    (low_sum),
      .f_o      (d_low)
  );

  karat_divstep_pair #(
      .Width (InverseBits),
      .Chunks(2),
      .TopBit(224)
  ) u_high (
      .clk_i,
      .start_i,
      .first_g_i((InverseBits - 1)'(0)),
      .runs_i   (runs[1:0]),
      .odd_i    (odd[1:0]),
      .swaps_i  (swaps[1:0]),
      .top_i    (TopBits'(high_gains_q)),
      .sum_o    (high_sum),
      .f_o      (d_high)
  );

  assign half_o = high_i ? d_high : d_low;

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (start_i && !stop_i) assert (runs == '0) else $error("an inversion was started too soon");
`endif
endmodule
