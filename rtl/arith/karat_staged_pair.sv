// SPDX-License-Identifier: Apache-2.0

// One multiplier block: p_o = (a_i - d_i) * b_i + c_i. a_i - d_i must fit ABits, and the result OutBits.
//
// The result follows a_i, d_i and b_i by Cycles cycles, 2 or 4, and c_i by half as many. Unlike karat_dsp_pair, it
// subtracts a cycle before it multiplies, which also suits a block whose adders are made of LUTs.
// Keep the hierarchy, the full signed widths and the lack of a reset: Yosys 0.69 miscompiles other forms.
(* keep_hierarchy = "yes" *)
module karat_staged_pair #(
    parameter int ABits   = 18,
    parameter int BBits   = 18,
    parameter int SumBits = 37,
    parameter int OutBits = 35,
    parameter int Cycles  = 2
) (
    input  logic                      clk_i,
    input  logic signed [  ABits-1:0] a_i,  // minuend of the first factor
    input  logic signed [  ABits-1:0] d_i,  // subtrahend of the first factor
    input  logic signed [  BBits-1:0] b_i,  // second factor
    input  logic signed [SumBits-1:0] c_i,  // addend, given Cycles / 2 cycles after the factors
    output logic        [OutBits-1:0] p_o   // result, Cycles cycles after the factors
);
  logic signed [ABits-1:0] difference_q;
  logic signed [BBits-1:0] factor_q;
  /* verilator lint_off UNUSEDSIGNAL */
  logic signed [SumBits-1:0] p_q;
  /* verilator lint_on UNUSEDSIGNAL */

  generate
    if (Cycles == 2) begin : g_short
      always_ff @(posedge clk_i) begin
        difference_q <= a_i - d_i;
        factor_q <= b_i;
        p_q <= difference_q * factor_q + c_i;
      end
    end else if (Cycles == 4) begin : g_long
      logic signed [ABits-1:0] a_q, d_q;
      logic signed [BBits-1:0] b_q;
      logic signed [ABits+BBits-1:0] product_q;
      logic signed [SumBits-1:0] c_q;

      always_ff @(posedge clk_i) begin
        {a_q, d_q, b_q} <= {a_i, d_i, b_i};
        difference_q <= a_q - d_q;
        factor_q <= b_q;
        product_q <= difference_q * factor_q;
        c_q <= c_i;
        p_q <= SumBits'(product_q) + c_q;
      end
    end else begin : g_check
      $error("Cycles must be 2 or 4");
    end
  endgenerate

  assign p_o = p_q[OutBits-1:0];
endmodule
