// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_spec/datapaths.py by `make generate`. Do not edit.

// The Montgomery unit of 256 bits with its multiplier, behind the interface of karat_field_pkg.
module karat_montgomery256 #(
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic clk_i,
    input  logic rst_i,
    input  karat_field_pkg::command_t command_i,  // what to do with the operands
    input  logic [257:0] a_i,  // operand A
    input  logic [257:0] b_i,  // operand B
    output logic [257:0] result_o,  // the result that is due
    output logic upset_o  // a control bit differs from its twin
);
  logic [255:0] factor_a, factor_b;
  /* verilator lint_off UNUSEDSIGNAL */
  logic [karat_mul256_pkg::RowBits-1:0] row_sum, row_carry;
  logic [255:0] modulus;
  logic [511:0] product;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [2:0][255:0] folded;

  karat_montgomery #(
      .Bits     (256),
      .HasFolder(1'b0),
      .Protected(Protected)
  ) u_unit (
      .clk_i,
      .rst_i,
      .command_i,
      .a_i,
      .b_i,
      .result_o,
      .upset_o,
      .factor_a_o(factor_a),
      .factor_b_o(factor_b),
      .sum_i     (row_sum[511:0]),
      .carry_i   (row_carry[511:0]),
      .modulus_o (modulus),
      .product_o (product),
      .folded_i  (folded)
  );

  assign folded = '0;

  karat_mul256 u_multiplier (
      .clk_i,
      .a_i    (factor_a),
      .b_i    (factor_b),
      .sum_o  (row_sum),
      .carry_o(row_carry)
  );
endmodule
