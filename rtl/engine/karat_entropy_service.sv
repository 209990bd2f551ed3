// SPDX-License-Identifier: Apache-2.0

// Fills whole words of the engine's memory from the entropy input, while the engine waits.
//
// Gives up with missing_o when no word comes for Timeout cycles, and with stuck_o when a word repeats the one before
// it, which a sound source does once in 2^32 words. That finds a dead source, and says nothing of a weak one.
module karat_entropy_service
  import karat_isa_pkg::*;
#(
    parameter int MemoryBits = 8,
    parameter int Timeout    = 1 << 20
) (
    input logic clk_i,
    input logic cancel_i,  // must follow missing_o and stuck_o, and power-up

    input  logic                   request_i,
    input  logic [ MemoryBits-1:0] word_i,
    input  logic [CounterBits-3:0] words_i,
    output logic                   busy_o,
    output logic                   starved_o,  // this cycle is a wait for the source
    output logic                   missing_o,
    output logic                   stuck_o,

    input  logic        entropy_valid_i,
    input  logic [31:0] entropy_data_i,
    output logic        entropy_ready_o,

    output logic                  write_o,
    output logic [MemoryBits-1:0] address_o,
    output logic [          31:0] data_o
);
  if (Timeout < 1) begin : g_check
    $error("Timeout must be at least 1");
  end

  logic [CounterBits-3:0] left_q;
  logic [$clog2(Timeout+1)-1:0] waited_q;
  logic first_q;

  wire takes = entropy_ready_o && entropy_valid_i;
  assign starved_o = entropy_ready_o && !entropy_valid_i;
  assign busy_o = entropy_ready_o || write_o || missing_o || stuck_o;

  always_ff @(posedge clk_i) begin
    write_o  <= takes;
    waited_q <= starved_o ? waited_q + 1'b1 : '0;
    if (int'(waited_q) == Timeout) missing_o <= 1'b1;
    if (takes && !first_q && entropy_data_i == data_o) stuck_o <= 1'b1;
    if (write_o) address_o <= address_o + 1'b1;

    if (request_i) {entropy_ready_o, first_q, left_q, address_o} <= {2'b11, words_i, word_i};
    else if (takes) {entropy_ready_o, first_q, left_q} <= {left_q != 1, 1'b0, left_q - 1'b1};

    if (takes) data_o <= entropy_data_i;
    else if (!entropy_ready_o) data_o <= '0;

    if (cancel_i) {entropy_ready_o, write_o, missing_o, stuck_o, waited_q} <= '0;
  end
endmodule
