// SPDX-License-Identifier: Apache-2.0

// One of four values. With the hierarchy kept, synthesis maps each bit to one six-input LUT.
(* keep_hierarchy *)
module karat_select4 #(
    parameter int Width = 32
) (
    input  logic [      1:0] select_i,
    input  logic [Width-1:0] value0_i,
    input  logic [Width-1:0] value1_i,
    input  logic [Width-1:0] value2_i,
    input  logic [Width-1:0] value3_i,
    output logic [Width-1:0] value_o
);
  assign value_o = select_i[1] ? (select_i[0] ? value3_i : value2_i) : select_i[0] ? value1_i : value0_i;
endmodule
