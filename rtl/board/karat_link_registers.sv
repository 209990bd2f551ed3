// SPDX-License-Identifier: Apache-2.0

// The registers of a board's link, which lie above those of its core. integrations/link/README.md lists them.
//
// The host is the entropy source. A word that it writes is offered for one cycle. If the core does not take it, all
// later words are dropped too, until the host has read from STATE how many were taken. So the core gets the host's
// words in order and without a gap, whatever the timing.
module karat_link_registers #(
    parameter logic [31:0] Build = '0  // what the core's own registers do not tell of it
) (
    input logic clk_i,
    input logic rst_i,

    input  logic        valid_i,  // an access, held until ready_o
    input  logic        write_i,  // it is a write
    input  logic [ 2:0] word_i,   // which register
    output logic        ready_o,  // the access ends in this cycle
    output logic [31:0] rdata_o,  // what it read; zero without ready_o

    input  logic passed_i,         // the power-on test has passed
    input  logic entropy_ready_i,  // the core waits for a word
    output logic entropy_valid_o,  // the data of the access is such a word
    output logic core_rst_o        // for one cycle, or during rst_i
);
  localparam logic [2:0] RegIdentity = 0, RegBuild = 1, RegState = 2, RegEntropy = 3, RegReset = 4;
  localparam logic [31:0] Identity = "KRL1";

  logic [7:0] taken_q;
  logic has_missed_q;

  wire begins = valid_i && !ready_o && !rst_i;
  wire [31:0] state = {16'd0, taken_q, 6'd0, entropy_ready_i, passed_i};

  assign rdata_o = !ready_o ? '0 : word_i == RegIdentity ? Identity : word_i == RegBuild ? Build :
      word_i == RegState ? state : '0;

  always_ff @(posedge clk_i) begin
    ready_o <= begins;
    entropy_valid_o <= begins && write_i && word_i == RegEntropy && !has_missed_q;
    core_rst_o <= rst_i || begins && write_i && word_i == RegReset;

    if (entropy_valid_o && entropy_ready_i) taken_q <= taken_q + 1'b1;
    if (entropy_valid_o && !entropy_ready_i) has_missed_q <= 1'b1;
    if (core_rst_o || ready_o && word_i == RegState) has_missed_q <= 1'b0;
    if (core_rst_o) taken_q <= '0;
  end
endmodule
