// SPDX-License-Identifier: Apache-2.0

// One DSP block: p_o is the a_i * b_i of the cycle before.
//
// Keep the hierarchy, the full signed widths and the lack of a reset: Yosys 0.69 miscompiles other forms.
(* keep_hierarchy *)
module karat_dsp_product #(
    parameter int ABits   = 25,
    parameter int BBits   = 18,
    parameter int SumBits = 48
) (
    input  logic                      clk_i,
    input  logic signed [  ABits-1:0] a_i,
    input  logic signed [  BBits-1:0] b_i,
    output logic signed [SumBits-1:0] p_o
);
  always_ff @(posedge clk_i) p_o <= a_i * b_i;
endmodule
