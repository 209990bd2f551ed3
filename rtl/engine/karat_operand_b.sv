// SPDX-License-Identifier: Apache-2.0

// The last choice on the way to operand B. With the hierarchy kept, synthesis maps each bit to one six-input LUT.
(* keep_hierarchy = "yes" *)
module karat_operand_b #(
    parameter int Width = 448
) (
    input  logic             is_new_i,       // takes what the field unit gives in this cycle
    input  logic             is_product_i,   // which is product_i, and otherwise result_i
    input  logic             is_inverted_i,  // for a subtraction
    input  logic [Width-1:0] old_i,          // taken without is_new_i
    input  logic [Width-1:0] result_i,       // from the field unit
    input  logic [Width-1:0] product_i,      // the same
    output logic [Width-1:0] value_o         // not registered
);
  assign value_o = (!is_new_i ? old_i : is_product_i ? product_i : result_i) ^ {Width{is_inverted_i}};
endmodule
