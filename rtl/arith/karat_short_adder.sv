// SPDX-License-Identifier: Apache-2.0

// Adds two numbers of up to three bits in one level of six-input LUTs, which is quicker than a carry chain.
// Synthesis finds that mapping only if the hierarchy is kept.
(* keep_hierarchy = "yes" *)
module karat_short_adder #(
    parameter int Width = 3
) (
    input  logic [Width-1:0] a_i,   // first addend
    input  logic [Width-1:0] b_i,   // second addend
    output logic [  Width:0] sum_o  // not registered
);
  generate
    for (genvar i = 0; i < Width; i++) begin : g_bit
      /* verilator lint_off UNUSEDSIGNAL */
      logic [1:0] ones, twos;  // Each has one bit that is always zero.
      /* verilator lint_on UNUSEDSIGNAL */
      logic carry;

      if (i == 0) begin : g_lowest
        assign carry = 1'b0;
      end else begin : g_higher
        assign carry = g_bit[i-1].twos[1];
      end

      karat_compress3 #(
          .Width   (1),
          .OutWidth(2)
      ) u_three (
          .a_i   (a_i[i]),
          .b_i   (b_i[i]),
          .c_i   (carry),
          .ones_o(ones),
          .twos_o(twos)
      );
      assign sum_o[i] = ones[0];
    end
  endgenerate

  assign sum_o[Width] = g_bit[Width-1].twos[1];
endmodule
