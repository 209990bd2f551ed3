// SPDX-License-Identifier: Apache-2.0

// Reads a run of bytes from the engine's memory and offers them one by one, or writes the bytes that it is given to one.
// It moves up to a byte a cycle, from the third cycle after start_i.
module karat_byte_mover #(
    parameter int MemoryBits = 8
) (
    input logic clk_i,
    input logic rst_i,  // ends the run at once

    input  logic                  start_i,     // begins a run
    input  logic [MemoryBits+1:0] address_i,   // with start_i: its lowest byte
    input  logic [MemoryBits+2:0] length_i,    // with start_i: its bytes
    input  logic                  reads_i,     // the run is read; this and the next two hold from the cycle after start_i
    input  logic                  descends_i,  // it goes from its highest byte to its lowest
    input  logic                  fills_i,     // bytes beyond its end are written as zeros, and not dropped
    output logic                  busy_o,      // from the cycle after start_i, while a byte is on its way

    output logic       valid_o,  // a byte is offered
    output logic [7:0] byte_o,   // that byte, and otherwise zero
    input  logic       ready_i,  // it is taken

    input  logic       gives_i,  // a byte is given; with fills_i, not in two cycles in a row
    input  logic [7:0] byte_i,   // that byte
    output logic       last_o,   // from three cycles after gives_i: the next byte completes the run's last word

    output logic                  read_o,   // reads the memory
    output logic [           3:0] write_o,  // a bit for each byte that is written
    output logic [MemoryBits-1:0] word_o,   // which word
    output logic [          31:0] data_o,   // what is written
    input  logic [          31:0] data_i    // a cycle after a read, and until the next
);
  localparam int AddressBits = MemoryBits + 2;

  logic [AddressBits-1:0] base_q, address_q;
  logic [AddressBits:0] left_q;  // The bytes that are left, less one, so that its sign marks the end.
  logic [2:1] started_q;
  logic [1:0] lane_q;
  logic [7:0] given_q;
  logic reading_q, fetched_q, writing_q, is_short_q;

  wire has_more = !left_q[AddressBits];
  // A byte is read, picked from its word, and offered. All three steps wait together.
  wire advances = ready_i || !valid_o;
  wire writes = writing_q && (has_more || fills_i);
  wire moves = read_o || writes;
  wire seeks = started_q[2] && descends_i;

  // The address begins at zero, and one adder brings it to the run's lowest byte, then to its highest, and then along.
  wire [AddressBits-1:0] stride = started_q[1] ? base_q : seeks ? left_q[AddressBits-1:0] : descends_i ? '1 : 1;
  wire [AddressBits:0] next_left = (start_i ? length_i : left_q) - 1'b1;

  assign busy_o  = started_q != '0 || reading_q || fetched_q || valid_o || writing_q;
  assign last_o  = is_short_q && address_q[1:0] == 3;
  assign read_o  = reading_q && has_more && advances;
  assign write_o = writes ? 4'b0001 << address_q[1:0] : '0;
  assign word_o  = address_q[AddressBits-1:2];
  assign data_o  = {4{given_q}};

  always_ff @(posedge clk_i) begin
    started_q <= {started_q[1], start_i};
    base_q <= address_i;
    if (start_i) address_q <= '0;
    else if (started_q[1] || seeks || moves) address_q <= address_q + stride;
    if (start_i || moves) left_q <= next_left;
    is_short_q <= next_left[AddressBits];

    reading_q <= started_q[2] && reads_i || reading_q && has_more;
    if (advances) begin
      {fetched_q, lane_q} <= {reading_q && has_more, address_q[1:0]};
      valid_o <= fetched_q;
      byte_o <= fetched_q ? data_i[8*lane_q+:8] : '0;
    end

    writing_q <= gives_i;
    given_q <= gives_i && has_more ? byte_i : '0;

    if (rst_i) {started_q, reading_q, fetched_q, valid_o, writing_q} <= '0;
  end
endmodule
