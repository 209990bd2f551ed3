// SPDX-License-Identifier: Apache-2.0

// Adds, subtracts, multiplies and inverts modulo p = 2^448 - 2^224 - 1. Values are signed integers of 452 bits.
//
// A pass through the multiplier takes n = 1 cycle on 88 DSPs or, with Compact, n = 9 on 16.
// The interface is that of karat_field_pkg. The latencies count the register that takes the result.
//
//   operation        latency   Compact   holds the multiplier   operands
//   a + b               1         1                             any whose result fits
//   subtract            1         1                             the same, with b_i already inverted
//   multiply            6        39      3n cycles              any a;  -2 * 2^448 <= b < 3 * 2^448
//   multiply_short      6        31      2n, from the next      any a;  0 <= b < 2^224
//   square              6        31      2n, from the next      a = b, in the range of multiply
//   divide                                                      0 <= b < p; starts karat_field448_inverter on b
//   quotient            1         1                             ends that, and gives a half of its result
//
// A sum is exact. A product is congruent modulo p and lies in [0, 2^448 + 2^446), so one conditional subtraction
// reduces it fully. The caller keeps the uses apart.
module karat_field448 #(
    parameter bit Compact   = 1'b0,
    parameter bit Protected = 1'b0,  // guards the control bits against an upset
    parameter bit Inverts   = 1'b1   // has the inverter
) (
    input  logic                              clk_i,
    input  logic                              rst_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_field_pkg::command_t         command_i,      // those for a modulus are ignored, as it is fixed
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                      [451:0] a_i,            // signed
    input  logic                      [451:0] b_i,            // signed
    output logic                      [451:0] result_o,       // the sum, or a half of the inverse
    output logic                      [451:0] product_o,      // the product
    output logic                              product_due_o,  // a product ends, so result_o does not count
    output logic                              upset_o         // a control bit differs from its twin
);
  import karat_field448_pkg::*;

  logic [PassABits-1:0] pass_a;
  logic [PassBBits-1:0] pass_b;
  logic [InverseBits-1:0] inverse_half;
  logic [448:0] product;
  pass_t pass;
  logic passes_upset, product_upset, inverter_upset;

  assign product_o = 452'(product);
  assign upset_o   = passes_upset || product_upset || inverter_upset;

  karat_field448_passes #(
      .PassCycles(Compact ? karat_mul224_serial_pkg::Steps : 1),
      .Protected (Protected)
  ) u_passes (
      .clk_i,
      .rst_i,
      .multiply_i(command_i.multiply),
      .short_i   (command_i.multiply_short),
      .square_i  (command_i.square),
      .a_i,
      .b_i       (b_i[450:0]),
      .pass_o    (pass),
      .pass_a_o  (pass_a),
      .pass_b_o  (pass_b),
      .upset_o   (passes_upset)
  );

  generate
    if (Compact) begin : g_serial
      karat_field448_serial #(
          .Protected(Protected)
      ) u_product (
          .clk_i,
          .pass_i   (pass),
          .a_i      (pass_a),
          .b_i      (pass_b),
          .valid_o  (product_due_o),
          .product_o(product),
          .upset_o  (product_upset)
      );
    end else begin : g_parallel
      logic [448:0] row_sum, row_carry;
      pass_t pass_q;
      logic ends_q, rows_upset, delay_upset;

      assign product_upset = rows_upset || delay_upset;

      karat_guarded_register #(
          .Width    ($bits(pass) + 2),
          .Protected(Protected)
      ) u_delay (
          .clk_i,
          .next_i ({pass, pass_q.times_one, ends_q}),
          .value_o({pass_q, ends_q, product_due_o}),
          .upset_o(delay_upset)
      );

      karat_field448_parallel #(
          .Protected(Protected)
      ) u_product (
          .clk_i,
          .a_i    (pass_a),
          .b_i    (pass_b),
          .pass_i (pass_q),
          .sum_o  (row_sum),
          .carry_o(row_carry),
          .upset_o(rows_upset)
      );

      karat_adder #(
          .Width(449)
      ) u_rows (
          .clk_i,
          .a_i     (row_sum),
          .b_i     (row_carry),
          .carry_i (1'b0),
          .bypass_i(1'b0),
          .other_i (449'd0),
          .sum_o   (product)
      );
    end
  endgenerate

  generate
    if (Inverts) begin : g_inverts
      karat_field448_inverter #(
          .Protected(Protected)
      ) u_inverter (
          .clk_i,
          .start_i(command_i.divide),
          .stop_i (rst_i || command_i.quotient),
          .x_i    (b_i[447:0]),
          .high_i (command_i.high_half),
          .half_o (inverse_half),
          .upset_o(inverter_upset)
      );
    end else begin : g_no_inverter
      assign {inverse_half, inverter_upset} = '0;
    end
  endgenerate

  karat_adder #(
      .Width(452)
  ) u_adder (
      .clk_i,
      .a_i,
      .b_i,
      .carry_i (command_i.subtract),
      .bypass_i(command_i.quotient),
      .other_i (452'($signed(inverse_half))),
      .sum_o   (result_o)
  );
endmodule
