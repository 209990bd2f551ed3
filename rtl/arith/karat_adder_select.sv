// SPDX-License-Identifier: Apache-2.0

// Selects the result of one piece of karat_adder. The carry into the piece is chain_i ^ differs_i.
// With the hierarchy kept, synthesis maps each bit to one six-input LUT.
(* keep_hierarchy = "yes" *)
module karat_adder_select #(
    parameter int Width = 16
) (
    input  logic             chain_i,    // this piece's sum bit in the addition that finds the carries
    input  logic             differs_i,  // the XOR of that bit's two addends
    input  logic [Width-1:0] plain_i,    // the piece's sum without a carry in
    input  logic [Width-1:0] upper_i,    // bits Width to 1 of the piece's sum with a carry in
    input  logic             bypass_i,   // selects other_i
    input  logic [Width-1:0] other_i,    // replaces the sum while bypass_i is set
    output logic [Width-1:0] sum_o       // the selected value
);
  // Bit 0 is inverted in here because, in karat_adder, synthesis could move the inverter ahead of the carry chain.
  wire [Width-1:0] plus_one = Width'({upper_i, ~plain_i[0]});

  assign sum_o = bypass_i ? other_i : chain_i ^ differs_i ? plus_one : plain_i;
endmodule
