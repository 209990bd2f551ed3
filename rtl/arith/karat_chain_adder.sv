// SPDX-License-Identifier: Apache-2.0

// A plain adder on one carry chain: sum_o = a_i + b_i + carry_i. It takes one LUT a bit, even with a little logic before
// b_i, provided that a_i comes straight from registers.
module karat_chain_adder #(
    parameter int Width = 64
) (
    input  logic [Width-1:0] a_i,      // first addend
    input  logic [Width-1:0] b_i,      // second addend
    input  logic             carry_i,  // carry into bit 0
    output logic [  Width:0] sum_o     // not registered
);
  // A chain takes one addend past the LUT. Synthesis may pick either of a sum's, but always a difference's first.
  /* verilator lint_off UNUSEDSIGNAL */
  wire [Width+1:0] difference = {1'b1, a_i, 1'b0} - {1'b0, ~b_i, !carry_i};
  /* verilator lint_on UNUSEDSIGNAL */

  assign sum_o = difference[Width+1:1];
endmodule
