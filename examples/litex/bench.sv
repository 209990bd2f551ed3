// SPDX-License-Identifier: Apache-2.0

// Clocks the system, and prints what its UART sends. The firmware ends with a byte of its own: 0 if all went well.
module bench;
  logic clk = 1'b0;
  logic sends;
  logic [7:0] sent;

  soc u_soc (
      .sys_clk            (clk),
      .serial_sink_valid  (1'b0),
      .serial_sink_data   (8'd0),
      .serial_sink_ready  (),
      .serial_source_valid(sends),
      .serial_source_data (sent),
      .serial_source_ready(1'b1)
  );

  initial begin
    repeat (40_000_000) #1 clk = !clk;
    $fatal(1, "the firmware did not end");
  end

  always @(posedge clk)
    if (sends) begin
      if (sent == 0) $finish;
      else if (sent == 1) $fatal(1, "the firmware has failed");
      else $write("%c", sent);
    end
endmodule
