// SPDX-License-Identifier: Apache-2.0

// A register for control bits that lie outside a protected core's two controllers.
//
// With Protected, a twin stores the same bits, and upset_o is set for as long as the two disagree. They agree from the
// first clock edge on, so they need no reset. `make prove` fails for a control bit that is kept anywhere else.
module karat_guarded_register #(
    parameter int Width     = 1,
    parameter bit Protected = 1'b0
) (
    input  logic             clk_i,
    input  logic [Width-1:0] next_i,   // taken in every cycle
    output logic [Width-1:0] value_o,  // next_i, a cycle later
    output logic             upset_o   // a stored bit has changed since the last edge
);
  logic [Width-1:0] value_q;

  always_ff @(posedge clk_i) value_q <= next_i;
  assign value_o = value_q;

  generate
    if (Protected) begin : g_twin
      // The twin is inverted, since synthesis merges two registers that have one input.
      (* dont_touch = "yes" *) logic [Width-1:0] inverse_q;
      logic [(Width+2)/3-1:0] differs;

      always_ff @(posedge clk_i) inverse_q <= ~next_i;
      assign upset_o = differs != '0;

      karat_differs #(
          .Width   (Width),
          .Inverted(1'b1)
      ) u_differs (
          .a_i      (value_q),
          .b_i      (inverse_q),
          .differs_o(differs)
      );
    end else begin : g_alone
      assign upset_o = 1'b0;
    end
  endgenerate
endmodule
