// SPDX-License-Identifier: Apache-2.0

// Walks over a run of bytes in the engine's memory, upwards or downwards, from the third cycle after start_i.
// With the hierarchy kept, read_o is one LUT, and the carry chains do not make synthesis deepen the logic outside.
(* keep_hierarchy = "yes" *)
module karat_byte_address #(
    parameter int AddressBits = 10,   // of a byte; at least 7
    parameter bit CanDescend  = 1'b1  // without it, descends_i is ignored
) (
    input logic clk_i,

    input logic                   start_i,     // begins a run
    input logic [AddressBits-1:0] address_i,   // with start_i: its lowest byte
    input logic [  AddressBits:0] length_i,    // with start_i: its bytes
    input logic [            2:1] started_i,   // start_i, one and two cycles ago
    input logic                   descends_i,  // from the cycle after start_i: the run begins at its highest byte

    input  logic       reading_i,  // the run is being read
    input  logic [1:0] ready_i,    // a read waits until both are set
    output logic       read_o,     // the byte in hand is read, and the walk goes on
    input  logic       writing_i,  // it is written or dropped, and the walk goes on

    output logic [AddressBits-1:0] address_o,   // of the byte in hand
    output logic                   has_more_o,  // that byte is within the run; holds for 64 bytes beyond it
    output logic                   is_last_o    // a cycle later: it ends a word, and the next byte is beyond the run
);
  logic [AddressBits-1:0] base_q;
  logic [AddressBits:0] count_q;  // Rises from minus the length, so that its sign marks the end.

  wire descends = CanDescend && descends_i;
  wire seeks = started_i[2] && descends;

  // The address begins at zero, and one adder brings it to the run's lowest byte, then to its highest, and then along.
  wire [AddressBits-1:0] stride = started_i[1] ? base_q : seeks ? ~count_q[AddressBits-1:0] : descends ? '1 : 1;
  wire [AddressBits:0] next_count = (start_i ? ~length_i : count_q) + 1'b1;
  wire moves = read_o || writing_i;

  assign has_more_o = count_q[AddressBits];
  assign read_o = reading_i && has_more_o && ready_i == '1;

  always_ff @(posedge clk_i) begin
    base_q <= address_i;
    if (start_i) address_o <= '0;
    else if (started_i[1] || seeks || moves) address_o <= address_o + stride;
    if (start_i || moves) count_q <= next_count;
    is_last_o <= !next_count[AddressBits] && address_o[1:0] == 3;
  end
endmodule
