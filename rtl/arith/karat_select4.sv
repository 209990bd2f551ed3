// SPDX-License-Identifier: Apache-2.0

// A four-way multiplexer. With the hierarchy kept, synthesis maps each bit to one six-input LUT.
(* keep_hierarchy = "yes" *)
module karat_select4 #(
    parameter int Width = 32
) (
    input  logic [      1:0] select_i,  // number of the input to pass on
    input  logic [Width-1:0] value0_i,  // passed on when select_i is 0
    input  logic [Width-1:0] value1_i,  // passed on when select_i is 1
    input  logic [Width-1:0] value2_i,  // passed on when select_i is 2
    input  logic [Width-1:0] value3_i,  // passed on when select_i is 3
    output logic [Width-1:0] value_o    // the selected input; not registered
);
  assign value_o = select_i[1] ? (select_i[0] ? value3_i : value2_i) : select_i[0] ? value1_i : value0_i;
endmodule
