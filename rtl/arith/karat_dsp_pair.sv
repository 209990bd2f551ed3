// SPDX-License-Identifier: Apache-2.0

// One DSP block: p_o = (a_i - d_i) * b_i + c_i.
//
// The result follows a_i, d_i and b_i by two cycles, and c_i by one. a_i - d_i must fit ABits.
// Keep the hierarchy, the full signed widths and the lack of a reset: Yosys 0.69 miscompiles other forms.
(* keep_hierarchy *)
module karat_dsp_pair #(
    parameter int ABits   = 25,
    parameter int BBits   = 18,
    parameter int SumBits = 48
) (
    input  logic                      clk_i,
    input  logic signed [  ABits-1:0] a_i,
    input  logic signed [  ABits-1:0] d_i,
    input  logic signed [  BBits-1:0] b_i,
    input  logic signed [SumBits-1:0] c_i,
    output logic signed [SumBits-1:0] p_o
);
  logic signed [ABits-1:0] a_q, d_q, difference;
  logic signed [BBits-1:0] b_q;

  assign difference = a_q - d_q;

  always_ff @(posedge clk_i) begin
    a_q <= a_i;
    d_q <= d_i;
    b_q <= b_i;
    p_o <= difference * b_q + c_i;
  end
endmodule
