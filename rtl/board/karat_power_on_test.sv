// SPDX-License-Identifier: Apache-2.0

// Plays the host after a reset: gives karat_uart_bridge the bytes of a script, and compares its replies.
//
// `karat board` writes the script, from a known answer of the core. The test gives no verdict if the core hangs.
module karat_power_on_test #(
    parameter int AddressBits = 8
) (
    input logic clk_i,
    input logic rst_i,

    output logic [AddressBits-1:0] address_o,  // of the script's next step
    input  logic [           10:0] step_i,     // a cycle later: an action, and its byte

    output logic       out_valid_o,  // a byte for the bridge
    output logic [7:0] out_byte_o,   // that byte
    input  logic       out_ready_i,  // it is taken
    input  logic       in_valid_i,   // the bridge has a byte
    input  logic [7:0] in_byte_i,    // that byte
    output logic       in_ready_o,   // it is taken
    input  logic       irq_i,        // the core's interrupt

    output logic runs_o,    // from the reset to the end of the script
    output logic passed_o,  // it has ended, and every reply was right
    output logic failed_o   // a reply was wrong
);
  // src/karat/_board/script.py has the same codes.
  localparam logic [2:0] Send = 0, Expect = 1, Ignore = 2, Await = 3, Stop = 4;

  logic [1:0] fetched_q;
  logic interrupted_q;

  wire [2:0] action = step_i[10:8];
  wire is_fetched = fetched_q[0] && !fetched_q[1];
  wire ends_step = out_valid_o && out_ready_i || in_valid_i && in_ready_o || interrupted_q;

  always_ff @(posedge clk_i) begin
    fetched_q <= {fetched_q[0], 1'b1};
    if (is_fetched) {out_valid_o, in_ready_o} <= {action == Send, action == Expect || action == Ignore};
    out_byte_o <= step_i[7:0];
    interrupted_q <= fetched_q[1] && action == Await && irq_i;
    if (in_valid_i && in_ready_o && action == Expect && in_byte_i != out_byte_o) failed_o <= 1'b1;
    if (fetched_q[1] && action == Stop && out_ready_i) runs_o <= 1'b0;
    passed_o <= !runs_o && !failed_o;

    if (ends_step) address_o <= address_o + 1'b1;
    if (ends_step || rst_i) {fetched_q, out_valid_o, in_ready_o, interrupted_q} <= '0;
    if (rst_i) {address_o, runs_o, passed_o, failed_o} <= {AddressBits'(0), 3'b100};
  end
endmodule
