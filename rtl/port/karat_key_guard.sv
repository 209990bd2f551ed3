// SPDX-License-Identifier: Apache-2.0

// Tracks whether the host has written a whole key.
//
// If the host could replace part of a key, it could guess the rest from the results, piece by piece. So a write to a
// byte that is already written voids all the other bytes, in both shares if the key has two.
module karat_key_guard #(
    parameter int KeyBytes = 56,
    parameter int Shares   = 1
) (
    input logic clk_i,

    input logic                restart_i,  // voids every byte
    input logic [         4:0] word_i,     // the word of the key that the host writes
    input logic [4*Shares-1:0] write_i,    // a bit for each byte of that word, in each share

    output logic whole_o,  // every byte is written; follows a write by two cycles, and a restart by one
    output logic voided_o  // a byte was written a second time, two cycles ago
);
  // The port takes three cycles for an access, which leaves time for a register before written_q and one after it.
  logic [Shares*KeyBytes-1:0] written_q, writes;
  logic [4*Shares-1:0] write_q, was_written, was_written_q;
  logic [4:0] word_q;
  logic restart_q;

  generate
    for (genvar i = 0; i < Shares; i++) begin : g_share
      wire [127:0] bytes = 128'(written_q[KeyBytes*i+:KeyBytes]);

      assign was_written[4*i+:4] = bytes[4*word_i+:4];
      assign writes[KeyBytes*i+:KeyBytes] = KeyBytes'(write_q[4*i+:4]) << {word_q, 2'd0};
    end
  endgenerate

  wire rewrites = (write_q & was_written_q) != '0;

  always_ff @(posedge clk_i) begin
    {word_q, write_q, was_written_q, restart_q, voided_o} <= {word_i, write_i, was_written, restart_i, rewrites};
    written_q <= restart_q ? '0 : (rewrites ? '0 : written_q) | writes;
  end

  assign whole_o = !restart_q && &written_q;
endmodule
