// SPDX-License-Identifier: Apache-2.0

// One multiplier block: p_o = a_i * b_i + Lift after Cycles cycles, 1 or 2. The result must fit OutBits.
//
// Lift is a constant that keeps a signed product from being negative.
// Unlike karat_dsp_product, this costs no adder where Lift is zero, and takes unsigned factors if the block can.
// Keep the hierarchy, the full widths and the lack of a reset: Yosys 0.69 miscompiles other forms.
(* keep_hierarchy = "yes" *)
module karat_staged_product #(
    parameter int                 ABits   = 18,
    parameter int                 BBits   = 18,
    parameter int                 OutBits = 36,
    parameter int                 Cycles  = 1,
    parameter bit                 Signed  = 1'b1,
    parameter logic [OutBits-1:0] Lift    = '0
) (
    input  logic               clk_i,
    input  logic [  ABits-1:0] a_i,  // first factor, in two's complement if Signed is set
    input  logic [  BBits-1:0] b_i,  // second factor, in two's complement if Signed is set
    output logic [OutBits-1:0] p_o   // result, Cycles cycles later
);
  /* verilator lint_off UNUSEDSIGNAL */
  logic [ABits+BBits-1:0] product;
  /* verilator lint_on UNUSEDSIGNAL */

  generate
    if (Signed) begin : g_signed
      assign product = $signed(a_i) * $signed(b_i);
    end else begin : g_unsigned
      assign product = a_i * b_i;
    end
  endgenerate

  generate
    if (Cycles == 1) begin : g_short
      always_ff @(posedge clk_i) p_o <= product[OutBits-1:0] + Lift;
    end else if (Cycles == 2) begin : g_long
      logic [OutBits-1:0] product_q;

      always_ff @(posedge clk_i) begin
        product_q <= product[OutBits-1:0];
        p_o <= product_q + Lift;
      end
    end else begin : g_check
      $error("Cycles must be 1 or 2");
    end
  endgenerate
endmodule
