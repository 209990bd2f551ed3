// SPDX-License-Identifier: Apache-2.0

// Holds a board's reset from power-up until its clock has been steady, and its button up, for 128 cycles.
module karat_board_reset (
    input  logic clk_i,
    input  logic ready_i,  // the clock is locked and the button is up; it need not be synchronous
    output logic rst_o     // synchronous
);
  // Every FPGA here starts its registers from the bitstream.
  /* verilator lint_off PROCASSINIT */
  logic [1:0] ready_q = '0;
  logic [7:0] steady_q = '0;
  /* verilator lint_on PROCASSINIT */

  always_ff @(posedge clk_i) begin
    ready_q <= {ready_q[0], ready_i};
    if (!ready_q[1]) steady_q <= '0;
    else if (rst_o) steady_q <= steady_q + 1'b1;
  end

  assign rst_o = !steady_q[7];
endmodule
