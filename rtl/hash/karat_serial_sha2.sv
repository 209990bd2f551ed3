// SPDX-License-Identifier: Apache-2.0

// A small SHA-256, SHA-384 and SHA-512, by FIPS 180-4, with the padded keys of HMAC.
//
// It takes a byte a cycle, and then compresses the block in 365 cycles for SHA-256, or 1,237 for the others. Give a
// command only while busy_o is clear. Beginning and swapping load the working variables, in 45 or 117 cycles.
//
// Data stay in the store and in the registers until they are overwritten, as by a SHA-512 of no bytes.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_serial_sha2 #(
    parameter bit CanSwap = 1'b1,  // has a second hash, parked beside the one in use
    parameter bit CanKey  = 1'b1   // without it, key_i is ignored
) (
    input logic clk_i,
    input logic rst_i,  // drops the work in hand; both hashes must then begin anew

    input  logic begin_i,   // command: begins a hash
    input  logic wide_i,    // with begin_i: it is SHA-384 or SHA-512
    input  logic is_384_i,  // with begin_i: it is SHA-384
    input  logic key_i,     // command: begins the same hash anew, with the bytes that follow as its key
    input  logic outer_i,   // with key_i: the pad is that of the outer hash
    input  logic finish_i,  // command: pads the message, unless that is done, and gives the whole digest
    input  logic swap_i,    // command: swaps the two hashes
    output logic busy_o,    // from the cycle after a command, or after a byte that fills a block

    input  logic       valid_i,  // a byte of the message or the key is offered
    input  logic [7:0] byte_i,   // that byte, and otherwise zero
    input  logic       more_i,   // from the cycle after key_i, until the key's last byte is taken
    output logic       ready_o,  // a byte that is offered is taken

    output logic       gives_o,  // a byte of the digest is there; they come in order, one a cycle
    output logic [7:0] byte_o    // that byte
);
  import karat_serial_sha2_pkg::*;

  localparam logic [7:0] InnerPad = 8'h36, OuterPad = 8'h5c, Marker = 8'h80;

  typedef struct packed {
    logic       is_wide;    // its words have 64 bits
    logic       is_384;
    logic       is_empty;   // the message has no whole block yet
    logic       has_ended;
    logic [6:0] position;   // of the next byte: four bits for the word, one for its half, and two for the lane
  } hash_t;

  hash_t hash_q, parked_q;
  logic bank_q, start_q, loads_q, initial_q, keying_q, outer_q, finishing_q, fills_q, in_length_q;
  logic done, counts, places, stores, length_bit;
  logic [6:0] length_beat_q;  // One bit for each cycle but the last of the eight that a byte of the length takes.
  logic [2:1] gives_q, marks_q;

  wire wide = hash_q.is_wide;
  wire [6:0] position = hash_q.position;
  wire [3:0] word = position[6:3];
  wire swaps = CanSwap && swap_i, keys = CanKey && key_i, keying = CanKey && keying_q, bank = CanSwap && bank_q;
  wire begins = begin_i || keys;

  // The padding is a marker, zeros, and the length in the first words 14 and 15 that come after the marker.
  wire pads = finishing_q && !hash_q.has_ended;
  wire takes = ready_o && (valid_i || fills_q);
  wire gives = ready_o && finishing_q && hash_q.has_ended;

  // Words of 32 bits have no second half, so their position skips bit 2.
  wire is_last_lane = position[1:0] == 3, is_last_half = position[2] || !wide;
  wire next_half = wide && position[2] != is_last_lane;
  wire [6:0] next_position = {word + 4'(is_last_lane && is_last_half), next_half, position[1:0] + 2'd1};

  // These follow the position by a cycle, which is soon enough for the last of four lanes.
  logic before_length_q, at_block_end_q, at_digest_end_q;

  always_ff @(posedge clk_i) begin
    before_length_q <= is_last_half && word == 13;
    at_block_end_q  <= is_last_half && word == 15;
    at_digest_end_q <= is_last_half && word[2] && word[0] && (word[1] || hash_q.is_384);
  end

  wire begins_length = ready_o && fills_q && finishing_q && is_last_lane && before_length_q;
  wire ends_block = takes && is_last_lane && at_block_end_q;
  wire ends_digest = gives && is_last_lane && at_digest_end_q;

  assign busy_o  = !ready_o || finishing_q || keying || gives_q != '0;
  assign gives_o = gives_q[2];

  always_ff @(posedge clk_i) begin
    start_q <= begins || swaps || ends_block;
    if (ready_o) {loads_q, initial_q} <= {begins || swaps, begins};
    ready_o <= done || ready_o && !(begins || swaps || ends_block);
    gives_q <= {gives_q[1], gives};
    marks_q <= {marks_q[1], finish_i};
    length_beat_q <= in_length_q ? {length_beat_q[5:0], fills_q} : 7'd1;
    // The next cycle has a byte that is made here: the rest of a key's block, or padding.
    fills_q <= keying && !more_i || pads && (in_length_q ? length_beat_q[6] : !begins_length);

    if (takes || gives) hash_q.position <= next_position;
    if (begins_length) in_length_q <= 1'b1;
    if (ends_block) {keying_q, in_length_q, hash_q.has_ended} <= {2'b00, in_length_q};
    if (done && !loads_q && !finishing_q) hash_q.is_empty <= 1'b0;
    if (finish_i) finishing_q <= 1'b1;
    if (ends_digest) finishing_q <= 1'b0;

    if (swaps) {hash_q, parked_q, bank_q} <= {parked_q, hash_q, !bank_q};
    if (keys) {keying_q, outer_q} <= {1'b1, outer_i};
    if (begin_i) {hash_q.is_wide, hash_q.is_384} <= {wide_i, is_384_i};
    if (begins) {hash_q.is_empty, hash_q.has_ended} <= 2'b10;
    if (begins || ends_digest) hash_q.position <= '0;

    if (rst_i) begin
      {hash_q, parked_q, bank_q, start_q, keying_q, finishing_q, fills_q, in_length_q, gives_q, marks_q} <= '0;
      ready_o <= 1'b1;
    end
  end

  // A byte reaches the store through the schedule's adder. The length comes lowest bit first, so its two words are
  // filled from their end.

  logic [7:0] byte_q;
  logic [3:0] write_q;
  logic [5:0] write_address_q, place;
  logic [8:0] read_address;
  logic [1:0] asked_lane_q, given_lane_q;
  logic [31:0] stored, sum, h;
  schedule_t schedule;
  rounds_t rounds;

  wire [6:0] filled = position ^ (in_length_q ? {4'b0001, wide, 2'b11} : '0);
  wire [7:0] pad = keying ? (outer_q ? OuterPad : InnerPad) : marks_q[2] ? Marker : '0;

  always_ff @(posedge clk_i) begin
    byte_q  <= !ready_o ? '0 : in_length_q ? {length_bit, byte_q[7:1]} : byte_i ^ pad;
    write_q <= rst_i ? '0 : {4{stores}} | (takes ? 4'b1000 >> filled[1:0] : '0);
    if (ready_o || places) write_address_q <= ready_o ? {1'b0, filled[6:2]} : place;
    {given_lane_q, asked_lane_q} <= {asked_lane_q, position[1:0]};
  end

  assign byte_o = stored[{~given_lane_q, 3'd0}+:8];

  karat_serial_sha2_length #(
      .CanSwap(CanSwap)
  ) u_length (
      .clk_i,
      .bank_i    (bank),
      .wide_i    (wide),
      .is_empty_i(hash_q.is_empty),
      .rests_i   (ready_o),
      .counts_i  (counts && !finishing_q),
      .follows_i (!finishing_q),
      .position_i(position),
      .gives_i   (in_length_q),
      .bit_o     (length_bit)
  );

  karat_serial_sha2_steps u_steps (
      .clk_i,
      .rst_i,
      .start_i       (start_q),
      .loads_i       (loads_q),
      .initial_i     (initial_q),
      .wide_i        (wide),
      .is_384_i      (hash_q.is_384),
      .bank_i        (bank),
      .done_o        (done),
      .counts_o      (counts),
      .digest_word_i (position[5:2]),
      .read_address_o(read_address),
      .places_o      (places),
      .place_o       (place),
      .stores_o      (stores),
      .schedule_o    (schedule),
      .rounds_o      (rounds)
  );

  karat_serial_sha2_store u_store (
      .clk_i,
      .read_address_i (read_address),
      .word_o         (stored),
      .write_i        (write_q),
      .write_address_i({bank, write_address_q}),
      .word_i         (sum)
  );

  karat_serial_sha2_schedule u_schedule (
      .clk_i,
      .rst_i,
      .wide_i   (wide),
      .control_i(schedule),
      .word_i   (stored),
      .h_i      (h),
      .byte_i   (byte_q),
      .sum_o    (sum)
  );

  karat_serial_sha2_rounds u_rounds (
      .clk_i,
      .rst_i,
      .wide_i   (wide),
      .control_i(rounds),
      .word_i   (sum),
      .h_o      (h)
  );

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (!busy_o || !(begin_i || key_i || finish_i || swap_i)) else $error("a command comes too soon");
      assert (!valid_i || !hash_q.has_ended) else $error("bytes follow the end of the message");
    end
`endif
endmodule
