// SPDX-License-Identifier: Apache-2.0

// The last step of a piece of karat_adder. The carry into it is chain_i ^ differs_i.
// With the hierarchy kept, synthesis maps each bit to one six-input LUT.
(* keep_hierarchy *)
module karat_adder_select #(
    parameter int Width = 16
) (
    input  logic             chain_i,
    input  logic             differs_i,
    input  logic [Width-1:0] plain_i,
    input  logic [Width-1:0] upper_i,  // plain_i + 1, from bit 1 up
    input  logic             bypass_i,
    input  logic [Width-1:0] other_i,
    output logic [Width-1:0] sum_o
);
  // Outside, this inverter could end up ahead of the carry chain.
  wire [Width-1:0] plus_one = Width'({upper_i, ~plain_i[0]});

  assign sum_o = bypass_i ? other_i : chain_i ^ differs_i ? plus_one : plain_i;
endmodule
