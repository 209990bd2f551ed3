// SPDX-License-Identifier: Apache-2.0

// Delays a value by Cycles clock cycles, without a reset or an enable. With Cycles = 0, it is a wire.
module karat_delay #(
    parameter int Width  = 32,
    parameter int Cycles = 1
) (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic             clk_i,    // unused if Cycles is 0
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic [Width-1:0] value_i,  // taken in every cycle
    output logic [Width-1:0] value_o   // value_i, Cycles cycles later
);
  generate
    if (Cycles == 0) begin : g_wire
      assign value_o = value_i;
    end else begin : g_registers
      logic [Width*Cycles-1:0] line_q;

      always_ff @(posedge clk_i) line_q <= (Width * Cycles)'({line_q, value_i});
      assign value_o = line_q[Width*(Cycles-1)+:Width];
    end
  endgenerate
endmodule
