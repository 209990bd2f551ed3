// SPDX-License-Identifier: Apache-2.0

// A table of multiples of each loaded curve's generator, in block RAM. Only the engine reaches it.
//
// The tables are public, but which entry a job reads is secret. So the index has registers of its own, apart from every
// address of the 32-bit memory. The read never pauses, and so shows nothing of a job once the index is cleared.
module karat_comb_store #(
    parameter int EntryBits = 6,
    parameter int WordBits  = 5   // of a word's number in its entry
) (
    input logic clk_i,

    input  logic [          1:0] curve_i,       // the job's curve
    input  logic [EntryBits-1:0] index_i,       // the entry, in the decode stage
    input  logic [ WordBits-1:0] read_word_i,   // in the read stage
    output logic [         31:0] read_data_o,   // in the execute stage
    input  logic                 write_i,       // in the execute stage; the write takes two cycles
    input  logic [ WordBits-1:0] write_word_i,  // with write_i
    input  logic [         31:0] write_data_i   // with write_i
);
  (* ram_style = "block", no_rw_check *) logic [31:0] words[4<<EntryBits+WordBits];

  logic [EntryBits-1:0] read_index_q, execute_index_q;
  logic [EntryBits+WordBits+1:0] write_address_q;
  logic [31:0] write_data_q;
  logic write_q;

  always_ff @(posedge clk_i) begin
    {execute_index_q, read_index_q} <= {read_index_q, index_i};
    {write_q, write_address_q, write_data_q} <= {write_i, curve_i, execute_index_q, write_word_i, write_data_i};
    if (write_q) words[write_address_q] <= write_data_q;
    read_data_o <= words[{curve_i, read_index_q, read_word_i}];
  end
endmodule
