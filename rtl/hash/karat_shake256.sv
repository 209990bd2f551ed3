// SPDX-License-Identifier: Apache-2.0

// SHAKE256, with a second sponge parked beside the one in use.
//
// Takes a byte a cycle, and 24 more cycles for each block of 136. After finish_i it gives up to 34 words, one a cycle.
// Give at most one command a cycle, and only while ready_o; but clear_i at any time, and before the first use.
// The rate rotates by a word as it is absorbed or squeezed, so no lane needs an address.
module karat_shake256 (
    input logic clk_i,

    input logic       clear_i,  // empties the sponge in use
    input logic       absorb_i,
    input logic [7:0] byte_i,
    input logic       finish_i,  // pads, and permutes
    input logic       squeeze_i,  // moves on to the next word_o
    input logic       swap_i,  // trades the sponges, in 50 cycles

    output logic        ready_o,
    output logic [31:0] word_o
);
  localparam int RateWords = 34;
  localparam int StateWords = 50;
  localparam int Rate = 32 * RateWords;

  logic [1599:0] state_q, permuted, parked_q;
  logic padding_q, permuting_q, swapping_q;
  logic [5:0] step_q;

  // How far the block is filled, and the bytes of a word that is not yet whole.
  logic [5:0] words_q, parked_words_q;
  logic [1:0] bytes_q, parked_bytes_q;
  logic [23:0] partial_q, parked_partial_q;

  assign word_o = state_q[31:0];

  karat_keccak_round u_round (
      .round_i(step_q[4:0]),
      .state_i(state_q),
      .state_o(permuted)
  );

  wire pads = finish_i || padding_q;
  wire last_word = words_q == 6'(RateWords - 1);
  wire [7:0] new_byte = absorb_i ? byte_i : finish_i ? 8'h1f : 8'h00;
  wire [31:0] word = {pads && last_word, 7'd0, partial_q} | 32'(new_byte) << 8 * bytes_q;
  wire takes_word = pads || absorb_i && bytes_q == 2'd3;

  always_ff @(posedge clk_i) begin
    if (clear_i) state_q[Rate-1:0] <= '0;
    else if (permuting_q) state_q[Rate-1:0] <= permuted[Rate-1:0];
    else if (swapping_q || takes_word || squeeze_i)
      state_q[Rate-1:0] <= {swapping_q ? state_q[Rate+:32] : word_o ^ word, state_q[Rate-1:32]};

    if (clear_i) state_q[1599:Rate] <= '0;
    else if (permuting_q) state_q[1599:Rate] <= permuted[1599:Rate];
    else if (swapping_q) state_q[1599:Rate] <= {parked_q[31:0], state_q[1599:Rate+32]};

    if (swapping_q) parked_q <= {word_o, parked_q[1599:32]};
    if (swap_i) {parked_words_q, parked_bytes_q, parked_partial_q} <= {words_q, bytes_q, partial_q};
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) {words_q, bytes_q, partial_q} <= '0;
    else if (swap_i) {words_q, bytes_q, partial_q} <= {parked_words_q, parked_bytes_q, parked_partial_q};
    else if (takes_word) {words_q, bytes_q, partial_q} <= {last_word ? 6'd0 : words_q + 1'b1, 26'd0};
    else if (absorb_i) {bytes_q, partial_q} <= {bytes_q + 1'b1, word[23:0]};
  end

  wire permuting_d = takes_word && last_word || permuting_q && step_q != 6'd23;
  wire swapping_d = swap_i || swapping_q && step_q != 6'(StateWords - 1);
  wire padding_d = pads && !last_word;

  always_ff @(posedge clk_i) begin
    {padding_q, permuting_q, swapping_q} <= clear_i ? '0 : {padding_d, permuting_d, swapping_d};
    ready_o <= clear_i || !(padding_d || permuting_d || swapping_d);
    step_q <= permuting_q || swapping_q ? step_q + 1'b1 : '0;
  end
endmodule
