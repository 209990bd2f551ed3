// SPDX-License-Identifier: Apache-2.0

// Adds words of 32 bits, or words of 64 bits in halves. The carry of a lower half waits HalfCycles for its upper half,
// so other additions can lie between the two.
module karat_serial_sha2_adder (
    input logic clk_i,
    input logic rst_i,  // drops the carries that wait

    input  logic        next_is_upper_i,  // the addition of the next cycle takes a carry
    input  logic [31:0] a_i,              // an operand, which also feeds the carry chain and so should need no logic
    input  logic [31:0] b_i,              // the other, whose logic can share the adder's LUTs
    output logic [31:0] sum_o             // in the same cycle
);
  import karat_serial_sha2_pkg::*;

  logic [HalfCycles-2:0] waiting_q;
  logic carry_q;

  wire [32:0] sum = 33'(a_i) + 33'(b_i) + 33'(carry_q);
  assign sum_o = sum[31:0];

  always_ff @(posedge clk_i) begin
    waiting_q <= rst_i ? '0 : {waiting_q[HalfCycles-3:0], sum[32]};
    carry_q   <= next_is_upper_i ? waiting_q[HalfCycles-2] : 1'b0;
  end
endmodule
