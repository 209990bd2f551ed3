// SPDX-License-Identifier: Apache-2.0

// Sends bytes on a serial line: eight data bits, the lowest first, no parity, and one stop bit.
module karat_uart_sender #(
    parameter int BitCycles = 24  // the clock divided by the baud rate
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       valid_i,  // a byte waits
    input  logic [7:0] byte_i,   // that byte
    output logic       ready_o,  // it is taken in this cycle, if it is valid
    output logic       line_o    // high while idle, also before the first reset where registers power up as zeros
);
  localparam int TimerBits = $clog2(BitCycles);

  logic [TimerBits-1:0] timer_q;
  logic [8:0] rest_q;  // The bits that are still to go, below a one that is the stop bit.
  logic is_low_q;

  assign line_o = !is_low_q;

  always_ff @(posedge clk_i) begin
    timer_q <= ready_o || timer_q == 0 ? TimerBits'(BitCycles - 1) : timer_q - 1'b1;
    if (ready_o) begin
      {rest_q, is_low_q, ready_o} <= {1'b1, byte_i, valid_i, !valid_i};
    end else if (timer_q == 0) begin
      {rest_q, is_low_q, ready_o} <= {rest_q >> 1, !rest_q[0] && rest_q != 0, rest_q == 0};
    end
    if (rst_i) {is_low_q, ready_o} <= 2'b01;
  end
endmodule
