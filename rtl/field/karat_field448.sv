// SPDX-License-Identifier: Apache-2.0

// Adds, subtracts and multiplies modulo p = 2^448 - 2^224 - 1. Values are signed integers of 452 bits.
//
// A pass through the multiplier takes n = 1 cycle on 88 DSPs or, with Compact, n = 9 on 16.
// The interface is that of karat_field_pkg. The latencies count the register that takes result_o.
//
//   operation        latency   Compact   holds the multiplier   operands
//   a + b               1         1                             any whose result fits
//   subtract            1         1                             the same, with b_i already inverted
//   multiply            7        32      3n cycles              any a;  -2 * 2^448 <= b < 3 * 2^448
//     if short          6        23      2n cycles              any a;  0 <= b < 2^224
//   square              7        24      2n, from the next      a = b, in the range of multiply
//
// A sum is exact. A product is congruent modulo p and lies in [0, 2^448 + 2^446), so one conditional subtraction
// reduces it fully. In a cycle that no product ends, result_o is the sum. The caller keeps the uses apart.
module karat_field448 #(
    parameter bit Compact   = 1'b0,
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic                              clk_i,
    input  logic                              rst_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_field_pkg::command_t         command_i,  // the modulus is fixed, so the commands for one are ignored
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                      [451:0] a_i,        // signed
    input  logic                      [451:0] b_i,        // signed
    output logic                      [451:0] result_o,   // the product that is due, or else the sum
    output logic                              upset_o     // a control bit differs from its twin
);
  import karat_field448_pkg::*;

  localparam int RowBits = Compact ? karat_mul224_serial_pkg::RowBits : karat_mul224_pkg::RowBits;
  localparam int PassLatency = Compact ? karat_mul224_serial_pkg::Latency : karat_mul224_pkg::Latency;
  localparam logic [RowBits-1:0] Excess =
      Compact ? RowBits'(karat_mul224_serial_pkg::Excess) : RowBits'(karat_mul224_pkg::Excess);

  logic [PassABits-1:0] pass_a;
  logic [PassBBits-1:0] pass_b;
  logic [RowBits-1:0] row_sum, row_carry;
  pass_t pass;
  logic [PassLatency-1:0][$bits(pass)-1:0] passes_q;
  logic product_valid;
  logic [448:0] product;
  logic passes_upset, multiplier_upset, delay_upset, reduce_upset;

  assign upset_o = passes_upset || multiplier_upset || delay_upset || reduce_upset;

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
      .b_i     (b_i[450:0]),
      .pass_o  (pass),
      .pass_a_o(pass_a),
      .pass_b_o(pass_b),
      .upset_o (passes_upset)
  );

  generate
    if (Compact) begin : g_serial
      karat_mul224_serial #(
          .Protected(Protected)
      ) u_multiplier (
          .clk_i,
          .start_i(pass.valid),
          .a_i    (pass_a),
          .b_i    (pass_b),
          .sum_o  (row_sum),
          .carry_o(row_carry),
          .upset_o(multiplier_upset)
      );
    end else begin : g_parallel
      assign multiplier_upset = 1'b0;

      karat_mul224 u_multiplier (
          .clk_i,
          .a_i    (pass_a),
          .b_i    (pass_b),
          .sum_o  (row_sum),
          .carry_o(row_carry)
      );
    end
  endgenerate

  karat_guarded_register #(
      .Width    (PassLatency * $bits(pass)),
      .Protected(Protected)
  ) u_delay (
      .clk_i,
      .next_i ({passes_q[PassLatency-2:0], pass}),
      .value_o(passes_q),
      .upset_o(delay_upset)
  );

  karat_field448_reduce #(
      .RowBits  (RowBits),
      .Excess   (Excess),
      .Protected(Protected)
  ) u_reduce (
      .clk_i,
      .pass_i   (passes_q[PassLatency-1]),
      .sum_i    (row_sum),
      .carry_i  (row_carry),
      .valid_o  (product_valid),
      .product_o(product),
      .upset_o  (reduce_upset)
  );

  karat_adder #(
      .Width(452)
  ) u_adder (
      .clk_i,
      .a_i,
      .b_i,
      .carry_i (command_i.subtract),
      .bypass_i(product_valid),
      .other_i (452'(product)),
      .sum_o   (result_o)
  );
endmodule
