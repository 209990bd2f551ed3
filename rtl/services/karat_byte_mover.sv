// SPDX-License-Identifier: Apache-2.0

// Reads a run of bytes from the engine's memory and offers them one by one, or fills such a run with the bytes that it
// is given. It moves up to a byte a cycle, from the third cycle after start_i.
module karat_byte_mover #(
    parameter int MemoryBits = 8,
    parameter bit CanDescend = 1'b1  // without it, descends_i is ignored
) (
    input logic clk_i,
    input logic rst_i,  // ends the run at once

    input  logic                  start_i,     // begins a run
    input  logic [MemoryBits+1:0] address_i,   // with start_i: its lowest byte
    input  logic [MemoryBits+2:0] length_i,    // with start_i: its bytes
    input  logic                  reads_i,     // the run is read; this and the next two hold after start_i
    input  logic                  descends_i,  // it goes from its highest byte to its lowest
    input  logic                  fills_i,     // bytes beyond its end are written as zeros, and not dropped
    output logic                  busy_o,      // from the cycle after start_i, while a byte is on its way

    input  logic       taker_i,  // which of two takers gets the bytes; holds like reads_i
    output logic [1:0] valid_o,  // a bit for each taker: a byte is offered
    output logic [7:0] byte_o,   // that byte, and otherwise zero
    input  logic [1:0] ready_i,  // a bit for each taker; the bytes move only while both are set

    input  logic       gives_i,  // a byte is given; with fills_i, not in two cycles in a row
    input  logic [7:0] byte_i,   // that byte
    output logic       last_o,   // from three cycles after gives_i: the next byte completes the run's last word

    output logic                  read_o,   // reads the memory
    output logic [           3:0] write_o,  // a bit for each byte that is written
    output logic [MemoryBits-1:0] word_o,   // which word
    output logic [          31:0] data_o,   // what is written
    input  logic [          31:0] data_i    // a cycle after a read, and until the next
);
  logic [MemoryBits+1:0] address;
  logic [2:1] started_q;
  logic [1:0] lane_q;
  logic [7:0] given_q;
  logic [3:0] within_q, beyond_q;  // The strobes for a byte within the run and beyond it, so that one LUT chooses.
  logic has_more, reading_q, fetched_q, writing_q;

  // A byte that is given follows the one that is being written, if there is one.
  wire [1:0] given_lane = address[1:0] + (!writing_q ? 2'd0 : CanDescend && descends_i ? 2'd3 : 2'd1);

  assign busy_o = started_q != '0 || reading_q || fetched_q || valid_o != '0 || writing_q;
  assign write_o = has_more ? within_q : beyond_q;
  assign word_o = address[MemoryBits+1:2];
  assign data_o = {4{given_q}};

  karat_byte_address #(
      .AddressBits(MemoryBits + 2),
      .CanDescend (CanDescend)
  ) u_address (
      .clk_i,
      .start_i,
      .address_i,
      .length_i,
      .started_i (started_q),
      .descends_i,
      .reading_i (reading_q),
      .ready_i,
      .read_o,
      .writing_i (writing_q),
      .address_o (address),
      .has_more_o(has_more),
      .is_last_o (last_o)
  );

  always_ff @(posedge clk_i) begin
    started_q <= {started_q[1], start_i};
    reading_q <= started_q[2] && reads_i || reading_q && has_more;

    // A byte is read, picked from its word, and offered. All three steps wait together.
    if (ready_i == '1) begin
      {fetched_q, lane_q} <= {reading_q && has_more, address[1:0]};
      valid_o <= {fetched_q && taker_i, fetched_q && !taker_i};
      byte_o <= fetched_q ? data_i[8*lane_q+:8] : '0;
    end

    writing_q <= gives_i;
    within_q <= gives_i ? 4'b0001 << given_lane : '0;
    beyond_q <= gives_i && fills_i ? 4'b0001 << given_lane : '0;
    given_q <= gives_i && has_more ? byte_i : '0;

    if (rst_i) {started_q, reading_q, fetched_q, valid_o, writing_q, within_q, beyond_q} <= '0;
  end
endmodule
