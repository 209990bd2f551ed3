// SPDX-License-Identifier: Apache-2.0

// One DSP block: p_o = a_i * b_i + c_i, one cycle later. The result must fit OutBits.
//
// Keep the hierarchy, the full signed widths and the lack of a reset: Yosys 0.69 miscompiles other forms.
(* keep_hierarchy = "yes" *)
module karat_dsp_product #(
    parameter int ABits   = 25,
    parameter int BBits   = 18,
    parameter int SumBits = 48,
    parameter int OutBits = 48
) (
    input  logic                      clk_i,
    input  logic signed [  ABits-1:0] a_i,  // first factor
    input  logic signed [  BBits-1:0] b_i,  // second factor
    input  logic signed [SumBits-1:0] c_i,  // addend, given with the factors
    output logic        [OutBits-1:0] p_o   // result, one cycle later
);
  /* verilator lint_off UNUSEDSIGNAL */
  logic signed [SumBits-1:0] p_q;
  /* verilator lint_on UNUSEDSIGNAL */

  always_ff @(posedge clk_i) p_q <= a_i * b_i + c_i;
  assign p_o = p_q[OutBits-1:0];
endmodule
