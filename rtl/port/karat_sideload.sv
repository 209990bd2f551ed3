// SPDX-License-Identifier: Apache-2.0

// Copies a key from the sideload pins into its slot, a word in each cycle that the host and the engine leave free.
//
// A protected core keeps the two shares, and copies all of one before the other, so that no register holds both shares
// of a word in succession. A plain core keeps their XOR.
module karat_sideload #(
    parameter int KeyBytes   = 56,
    parameter bit HasShares  = 1'b0,
    parameter int FirstWord  = 0,     // of the key in the memory; a second share follows it
    parameter int MemoryBits = 8
) (
    input logic clk_i,
    input logic erase_i,  // the slot is erased, so a key that is still offered must be copied again; set during reset

    /* verilator lint_off UNUSEDSIGNAL */
    input karat_port_pkg::sideload_t pins_i,     // the offer
    /* verilator lint_on UNUSEDSIGNAL */
    input logic                      is_free_i,  // nothing else has the memory, and no job starts

    output logic                  begin_o,    // the slot's old key is voided
    output logic                  write_o,    // a word goes to the memory
    output logic [MemoryBits-1:0] address_o,  // which
    output logic [          31:0] data_o,     // zero without write_o
    output logic                  finish_o,   // this is the last write
    output logic                  done_o      // from then until the offer ends
);
  localparam int Words = (KeyBytes + 3) / 4, AllWords = HasShares ? 2 * Words : Words;

  wire [32*Words-1:0] first = pins_i.first[32*Words-1:0], second = pins_i.second[32*Words-1:0];
  wire [64*Words-1:0] stored = {second, HasShares ? first : first ^ second};

  logic [$clog2(2*Words)-1:0] word_q;
  logic copying_q;

  wire works = pins_i.valid && !done_o && is_free_i;

  assign begin_o = works && !copying_q;
  assign write_o = works && copying_q;
  assign finish_o = write_o && int'(word_q) == AllWords - 1;
  assign address_o = MemoryBits'(FirstWord) + MemoryBits'(word_q);
  assign data_o = write_o ? stored[32*word_q+:32] : '0;

  always_ff @(posedge clk_i) begin
    if (erase_i || !pins_i.valid) {copying_q, done_o, word_q} <= '0;
    else if (finish_o) {copying_q, done_o} <= 2'b01;
    else if (begin_o) copying_q <= 1'b1;
    else if (write_o) word_q <= word_q + 1'b1;
  end
endmodule
