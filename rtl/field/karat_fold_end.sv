// SPDX-License-Identifier: Apache-2.0

// Turns a folder's three rows into two terms for the modular adder, or passes two other terms instead.
// With the hierarchy kept, synthesis maps each bit to one LUT.
(* keep_hierarchy = "yes" *)
module karat_fold_end #(
    parameter int Bits = 256
) (
    input  logic                 folds_i,  // takes the rows
    input  logic [2:0][Bits-1:0] rows_i,   // from the folder
    input  logic [  Bits:0]      left_i,   // passes otherwise
    input  logic [  Bits:0]      right_i,  // the same
    output logic [  Bits:0]      left_o,   // the first term
    output logic [  Bits:0]      right_o   // the second term; one that comes from the rows is inverted
);
  logic [Bits:0] ones, twos;

  karat_compress3 #(
      .Width(Bits + 1)
  ) u_three (
      .a_i   ({1'b0, rows_i[0]}),
      .b_i   ({1'b0, rows_i[1]}),
      .c_i   ({1'b0, rows_i[2]}),
      .ones_o(ones),
      .twos_o(twos)
  );

  assign left_o  = folds_i ? ones : left_i;
  assign right_o = folds_i ? ~twos : right_i;
endmodule
