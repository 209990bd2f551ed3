// SPDX-License-Identifier: Apache-2.0

// One DSP block: p_o = (a_i - d_i) * b_i + c_i.
//
// The result follows a_i, d_i and b_i by two cycles, and c_i by one. a_i - d_i must fit ABits, and the result OutBits.
// Keep the hierarchy, the full signed widths and the lack of a reset: Yosys 0.69 miscompiles other forms.
(* keep_hierarchy = "yes" *)
module karat_dsp_pair #(
    parameter int ABits   = 25,
    parameter int BBits   = 18,
    parameter int SumBits = 48,
    parameter int OutBits = 48
) (
    input  logic                      clk_i,
    input  logic signed [  ABits-1:0] a_i,  // minuend of the first factor
    input  logic signed [  ABits-1:0] d_i,  // subtrahend of the first factor
    input  logic signed [  BBits-1:0] b_i,  // second factor
    input  logic signed [SumBits-1:0] c_i,  // addend, given one cycle after the factors
    output logic        [OutBits-1:0] p_o   // result, two cycles after the factors
);
  logic signed [ABits-1:0] a_q, d_q, difference;
  logic signed [BBits-1:0] b_q;
  /* verilator lint_off UNUSEDSIGNAL */
  logic signed [SumBits-1:0] p_q;
  /* verilator lint_on UNUSEDSIGNAL */

  assign difference = a_q - d_q;
  assign p_o = p_q[OutBits-1:0];

  always_ff @(posedge clk_i) begin
    a_q <= a_i;
    d_q <= d_i;
    b_q <= b_i;
    p_q <= difference * b_q + c_i;
  end
endmodule
