// SPDX-License-Identifier: Apache-2.0

// Tracks whether a whole key is loaded, its kind, and whether a job has prepared the values that derive from it.
//
// If the host could replace part of a key, it could guess the rest from the results, piece by piece. So a write to a
// byte that is already written voids all the other bytes, in both shares if the key has two.
module karat_key_guard #(
    parameter int KeyBytes = 56,
    parameter int Shares   = 1
) (
    input logic clk_i,

    input logic       setup_i,  // voids the key, and begins the next
    input logic [3:0] kind_i,   // with setup_i: the kind of the next key
    input logic [1:0] curve_i,  // with setup_i: the slot of the curve that the next key serves

    input logic [         4:0] word_i,   // the word of the key that the host writes
    input logic [4*Shares-1:0] write_i,  // a bit for each byte of that word, in each share

    input logic prepare_i,    // a job has prepared the key
    input logic unprepare_i,  // a job begins to prepare the key anew

    output logic       valid_o,     // every byte is written; follows a write by three cycles
    output logic       voided_o,    // a byte was written a second time, two cycles ago
    output logic       prepared_o,  // a job has prepared the key, which has not changed since
    output logic [3:0] kind_o,      // kind_i of the last setup
    output logic [1:0] curve_o      // curve_i of the last setup
);
  logic [Shares*KeyBytes-1:0] written_q, writes;

  generate
    for (genvar i = 0; i < Shares * KeyBytes; i++) begin : g_byte
      localparam int Byte = i % KeyBytes;
      assign writes[i] = write_i[i/KeyBytes*4+Byte%4] && word_i == 5'(Byte / 4);
    end
  endgenerate

  // The port takes three cycles for an access, which leaves time for a register before written_q and one after it.
  logic [Shares*KeyBytes-1:0] writes_q;
  logic setup_q;

  wire rewrites = (writes_q & written_q) != '0;

  always_ff @(posedge clk_i) begin
    {writes_q, setup_q, voided_o} <= {writes, setup_i, rewrites};
    written_q <= (setup_q || rewrites ? '0 : written_q) | (setup_q ? '0 : writes_q);
    valid_o <= !setup_i && !setup_q && &written_q;
    prepared_o <= !setup_i && !setup_q && writes_q == '0 && valid_o && (prepared_o && !unprepare_i || prepare_i);
    if (setup_i) {kind_o, curve_o} <= {kind_i, curve_i};
  end
endmodule
