// SPDX-License-Identifier: Apache-2.0

// One DSP block of an iCE40: p_o = a_i * b_i + c_i, one cycle later.
//
// The hierarchy is kept so that synthesis moves none of the registers around it into the block.
(* keep_hierarchy = "yes" *)
module karat_dsp_unsigned (
    input  logic        clk_i,
    input  logic [15:0] a_i,  // first factor
    input  logic [15:0] b_i,  // second factor
    input  logic [15:0] c_i,  // addend, given with the factors
    output logic [31:0] p_o   // result, one cycle later
);
  always_ff @(posedge clk_i) p_o <= 32'(a_i) * 32'(b_i) + 32'(c_i);
endmodule
