// SPDX-License-Identifier: Apache-2.0

// Receives bytes from a serial line: eight data bits, the lowest first, no parity, and one stop bit.
//
// Each bit is sampled once, in its middle. A byte without its stop bit is dropped.
module karat_uart_receiver #(
    parameter int BitCycles = 24  // the clock divided by the baud rate; at least 8
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       line_i,   // high while idle; it need not be synchronous
    output logic       valid_o,  // for one cycle
    output logic [7:0] byte_o    // with valid_o
);
  localparam int TimerBits = $clog2(BitCycles);

  logic [TimerBits-1:0] timer_q;
  logic [3:0] bit_q;  // 0 is the start bit, and 9 the stop bit.
  logic unsettled_q, line_q, was_high_q, receives_q;

  always_ff @(posedge clk_i) begin
    {was_high_q, line_q, unsettled_q} <= {line_q, unsettled_q, line_i};
    valid_o <= 1'b0;
    if (!receives_q) begin
      receives_q <= was_high_q && !line_q;
      {timer_q, bit_q} <= {TimerBits'(BitCycles / 2 - 1), 4'd0};
    end else if (timer_q != 0) begin
      timer_q <= timer_q - 1'b1;
    end else begin
      {timer_q, bit_q} <= {TimerBits'(BitCycles - 1), bit_q + 4'd1};
      if (bit_q == 9) {receives_q, valid_o} <= {1'b0, line_q};
      else byte_o <= {line_q, byte_o[7:1]};
      if (bit_q == 0 && line_q) receives_q <= 1'b0;  // It was a glitch.
    end
    if (rst_i) {receives_q, valid_o} <= '0;
  end
endmodule
