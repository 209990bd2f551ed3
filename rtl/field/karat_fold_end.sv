// SPDX-License-Identifier: Apache-2.0

// Turns a folder's three rows into two terms for the modular adder, or passes two other terms instead.
// With the hierarchy kept, synthesis maps each bit to one LUT.
(* keep_hierarchy = "yes" *)
module karat_fold_end #(
    parameter int Width = 258
) (
    input  logic                  folds_i,  // takes the rows
    input  logic [2:0][Width-1:0] rows_i,   // their sum must fit the width
    input  logic [Width-1:0]      left_i,   // passes otherwise
    input  logic [Width-1:0]      right_i,  // the same
    output logic [Width-1:0]      left_o,   // the first term
    output logic [Width-1:0]      right_o   // the second term; one that comes from the rows is inverted
);
  logic [Width-1:0] ones, twos;

  karat_compress3 #(
      .Width(Width)
  ) u_three (
      .a_i   (rows_i[0]),
      .b_i   (rows_i[1]),
      .c_i   (rows_i[2]),
      .ones_o(ones),
      .twos_o(twos)
  );

  assign left_o  = folds_i ? ones : left_i;
  assign right_o = folds_i ? ~twos : right_i;
endmodule
