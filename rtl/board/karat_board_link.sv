// SPDX-License-Identifier: Apache-2.0

// All that lies between a board's serial pins and its core. docs/boards.md has the picture.
//
// After a reset the power-on test has the bridge. The host's bytes are lost until that test has ended.
module karat_board_link #(
    parameter int          BitCycles      = 24,       // the clock divided by the baud rate
    parameter int          Patience       = 1 << 20,  // karat_uart_bridge explains it
    parameter int          ScriptBits     = 8,        // of an address in the power-on test's script
    parameter bit          TestHasEntropy = 1'b0,     // that test needs words on the entropy input
    parameter logic [31:0] Build          = '0        // karat_link_registers shows it
) (
    input logic clk_i,
    input logic rst_i,

    input  logic rx_i,      // from the host
    output logic tx_o,      // to the host
    output logic passed_o,  // the power-on test has passed
    output logic failed_o,  // it has failed

    output logic [ScriptBits-1:0] script_address_o,  // the test's next step
    input  logic [          10:0] script_step_i,     // a cycle later

    output logic        core_rst_o,       // the core's reset
    output logic        bus_valid_o,      // an access, held until bus_ready_i
    output logic        bus_write_o,      // it is a write
    output logic [13:0] bus_address_o,    // in bytes
    output logic [31:0] bus_wdata_o,      // what it writes
    input  logic        bus_ready_i,      // the access ends in this cycle
    input  logic [31:0] bus_rdata_i,      // what it read; zero without bus_ready_i
    output logic        entropy_valid_o,  // a word for the core
    output logic [31:0] entropy_data_o,   // that word
    input  logic        entropy_ready_i,  // the core takes it, if it is valid
    input  logic        irq_i             // the core's interrupt
);
  logic [31:0] link_rdata, answer_q;
  logic answered_q;
  logic [14:0] address;
  logic [7:0] host_byte, test_byte, reply_byte;
  logic tests, host_valid, host_ready, test_valid, test_ready, listens, replies, accesses, link_ready, link_entropy;

  karat_uart_receiver #(
      .BitCycles(BitCycles)
  ) u_receiver (
      .clk_i,
      .rst_i,
      .line_i (rx_i),
      .valid_o(host_valid),
      .byte_o (host_byte)
  );

  karat_uart_sender #(
      .BitCycles(BitCycles)
  ) u_sender (
      .clk_i,
      .rst_i,
      .valid_i(replies && !tests),
      .byte_i (reply_byte),
      .ready_o(host_ready),
      .line_o (tx_o)
  );

  karat_power_on_test #(
      .AddressBits(ScriptBits)
  ) u_test (
      .clk_i,
      .rst_i,
      .address_o  (script_address_o),
      .step_i     (script_step_i),
      .out_valid_o(test_valid),
      .out_byte_o (test_byte),
      .out_ready_i(listens),
      .in_valid_i (replies),
      .in_byte_i  (reply_byte),
      .in_ready_o (test_ready),
      .irq_i,
      .runs_o     (tests),
      .passed_o,
      .failed_o
  );

  karat_uart_bridge #(
      .Patience(Patience)
  ) u_bridge (
      .clk_i,
      .rst_i,
      .in_valid_i   (tests ? test_valid : host_valid),
      .in_byte_i    (tests ? test_byte : host_byte),
      .in_ready_o   (listens),
      .out_valid_o  (replies),
      .out_byte_o   (reply_byte),
      .out_ready_i  (tests ? test_ready : host_ready),
      .bus_valid_o  (accesses),
      .bus_write_o,
      .bus_address_o(address),
      .bus_wdata_o,
      .bus_ready_i  (answered_q),
      .bus_rdata_i  (answer_q)
  );

  // A core's read data may come straight from a block RAM, too late for the bridge's own choices.
  always_ff @(posedge clk_i) {answered_q, answer_q} <= {bus_ready_i || link_ready, bus_rdata_i | link_rdata};

  wire asks = accesses && !answered_q;

  assign {bus_valid_o, bus_address_o} = {asks && !address[14], address[13:0]};

  karat_link_registers #(
      .Build(Build)
  ) u_registers (
      .clk_i,
      .rst_i,
      .valid_i        (asks && address[14]),
      .write_i        (bus_write_o),
      .word_i         (address[4:2]),
      .ready_o        (link_ready),
      .rdata_o        (link_rdata),
      .passed_i       (passed_o),
      .entropy_ready_i,
      .entropy_valid_o(link_entropy),
      .core_rst_o
  );

  // The test's key is public, so its words need only differ. Its script ends by resetting the core.
  generate
    if (TestHasEntropy) begin : g_test_entropy
      logic [31:0] count_q;

      always_ff @(posedge clk_i) count_q <= rst_i ? '0 : count_q + 32'h9e3779b9;
      assign {entropy_valid_o, entropy_data_o} = tests ? {1'b1, count_q} : {link_entropy, bus_wdata_o};
    end else begin : g_host_entropy
      assign {entropy_valid_o, entropy_data_o} = {link_entropy, bus_wdata_o};
    end
  endgenerate
endmodule
