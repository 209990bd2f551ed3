// SPDX-License-Identifier: Apache-2.0

// The Montgomery unit with its multiplier, as a core joins them.
module montgomery256 (
    input  logic         clk_i,
    input  logic         rst_i,
    input  logic         subtract_i,
    input  logic         modular_i,
    input  logic         multiply_i,
    input  logic         set_modulus_i,
    input  logic         divide_i,
    input  logic         quotient_i,
    input  logic [257:0] a_i,
    input  logic [257:0] b_i,
    output logic [257:0] result_o
);
  logic [255:0] a, b;
  logic [karat_mul256_pkg::RowBits-1:0] sum, carry;

  karat_montgomery u_field (
      .*,
      .factor_a_o(a),
      .factor_b_o(b),
      .sum_i     (sum[511:0]),
      .carry_i   (carry[511:0])
  );

  karat_mul256 u_multiplier (
      .clk_i,
      .a_i    (a),
      .b_i    (b),
      .sum_o  (sum),
      .carry_o(carry)
  );
endmodule
