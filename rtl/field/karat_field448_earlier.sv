// SPDX-License-Identifier: Apache-2.0

// What an operation's earlier passes add to the next one, by Horner's rule: with the products P, Q and R of
// karat_field448_pkg's three passes, P f + Q f^2 + R = (P / f + Q) f^2 + R. Modulo p = f^2 - f - 1,
//
//   (l + h f) / f  =  (h - l) + l f
//   (l + h f) f^2  =  (h + l) + (l + 2 h) f
//
// So the sum so far, in two rows, gives four. Three of those are compressed to two in the LUTs that choose them, as
// synthesis finds if the hierarchy is kept. An instance gives Width columns of the result, from column Low.
(* keep_hierarchy = "yes" *)
module karat_field448_earlier #(
    parameter int Low       = 0,
    parameter int Width     = 450,
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input logic clk_i,

    /* verilator lint_off UNUSEDSIGNAL */
    input karat_field448_pkg::pass_t pass_i,  // the pass whose product is added in the next cycle
    /* verilator lint_on UNUSEDSIGNAL */

    input  logic [  448:0] sum_i,     // the first row of the sum so far
    input  logic [  448:0] carry_i,   // its second row
    output logic [Width:0] ones_o,    // three rows, which are zero for an operation's first pass
    output logic [Width:0] twos_o,    // only this one reaches the top bit
    output logic [Width:0] fourth_o,  // none is registered
    output logic           upset_o    // a control bit differs from its twin
);
  // Inverting l in both rows adds 2 f - 2 too much. With this times 2 f, that becomes 2 p.
  localparam logic [224:0] Cancels = {1'b0, {223{1'b1}}, 1'b0};

  logic divides_q, multiplies_q;

  karat_guarded_register #(
      .Width    (2),
      .Protected(Protected)
  ) u_control (
      .clk_i,
      .next_i ({pass_i.times_ff && !pass_i.begins, pass_i.times_one}),
      .value_o({divides_q, multiplies_q}),
      .upset_o
  );

  generate
    for (genvar i = 0; i < 2; i++) begin : g_row
      wire [223:0] l = i == 0 ? sum_i[223:0] : carry_i[223:0];
      wire [224:0] h = i == 0 ? sum_i[448:224] : carry_i[448:224];

      /* verilator lint_off UNUSEDSIGNAL */
      wire [449:0] of_l = multiplies_q ? 450'({l, l}) : divides_q ? 450'({l, ~l}) : '0;
      wire [449:0] of_h = multiplies_q ? {h, h} : divides_q ? {i == 0 ? Cancels : 225'd0, h} : '0;
      /* verilator lint_on UNUSEDSIGNAL */
    end
  endgenerate

  karat_compress3 #(
      .Width   (Width),
      .OutWidth(Width + 1)
  ) u_three (
      .a_i(g_row[0].of_l[Low+:Width]),
      .b_i(g_row[1].of_l[Low+:Width]),
      .c_i(g_row[0].of_h[Low+:Width]),
      .ones_o,
      .twos_o
  );

  assign fourth_o = {1'b0, g_row[1].of_h[Low+:Width]};
endmodule
