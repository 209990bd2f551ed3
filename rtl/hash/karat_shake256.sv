// SPDX-License-Identifier: Apache-2.0

// SHAKE256 with two sponges: one is in use, and the other is parked so that its hash can be continued later.
//
// It absorbs one byte or four a cycle, and needs 24 more cycles after each block of 136 bytes. After finish_i it gives up to 34
// words, one a cycle. Give at most one command a cycle, and only while ready_o is set. The exception is clear_i, which
// may come at any time, and must come before the first use because there is no reset.
//
// The rate, which is the part of the state that takes input and gives output, rotates by a word as it is absorbed or
// squeezed. So no lane needs an address.
module karat_shake256 #(
    parameter bit CanSwap = 1'b1  // without it there is no parked sponge, and swap_i must stay low
) (
    input logic clk_i,

    input logic        clear_i,    // command: empty the sponge in use
    input logic        absorb_i,   // command: absorb the lowest byte of data_i, whose others must be zero
    input logic        whole_i,    // with absorb_i: absorb all four instead
    input logic [31:0] data_i,     // the next bytes of the message, the first in the lowest bits
    input logic        finish_i,   // command: pad the message, and permute
    input logic        squeeze_i,  // command: move on to the next word_o
    input logic        swap_i,     // command: exchange the two sponges, which takes 50 cycles

    output logic        ready_o,  // a command may be given in this cycle
    output logic [31:0] word_o    // the next four bytes of the hash, the first in the lowest bits
);
  localparam int RateWords = 34;
  localparam int StateWords = 50;
  localparam int Rate = 32 * RateWords;

  logic [1599:0] state_q, permuted, parked_q;
  logic padding_q, permuting_q, swapping_q;
  logic [5:0] step_q;  // the round of a permutation, or the word of a swap

  // Each sponge counts the whole words of its block and the bytes beyond them, and keeps those bytes in `partial`.
  logic [5:0] words_q, parked_words_q;
  logic [1:0] bytes_q, parked_bytes_q;
  logic [23:0] partial_q, parked_partial_q;

  assign word_o = state_q[31:0];

  karat_keccak_round u_round (
      .round_i(step_q[4:0]),
      .state_i(state_q),
      .state_o(permuted)
  );

  // Padding fills the block a word a cycle. It begins with the byte 0x1f, and sets the block's last bit.
  wire pads = finish_i || padding_q;
  wire last_word = words_q == 6'(RateWords - 1);
  wire [31:0] given = absorb_i ? data_i : finish_i ? 32'h1f : 32'h00;
  wire [55:0] new_bytes = 56'(given) << 8 * bytes_q;
  wire [31:0] word = {pads && last_word, 7'd0, partial_q} | new_bytes[31:0];
  wire takes_four = absorb_i && whole_i;
  wire takes_word = pads || takes_four || absorb_i && bytes_q == 2'd3;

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
    else if (takes_word)
      {words_q, bytes_q, partial_q} <= {last_word ? 6'd0 : words_q + 1'b1, takes_four ? bytes_q : 2'd0, new_bytes[55:32]};
    else if (absorb_i) {bytes_q, partial_q} <= {bytes_q + 1'b1, word[23:0]};
  end

  wire permuting_d = takes_word && last_word || permuting_q && step_q != 6'd23;
  wire swapping_d = CanSwap && (swap_i || swapping_q && step_q != 6'(StateWords - 1));
  wire padding_d = pads && !last_word;

  always_ff @(posedge clk_i) begin
    {padding_q, permuting_q, swapping_q} <= clear_i ? '0 : {padding_d, permuting_d, swapping_d};
    ready_o <= clear_i || !(padding_d || permuting_d || swapping_d);
    step_q <= permuting_q || swapping_q ? step_q + 1'b1 : '0;
  end

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!clear_i) begin
      assert (3'(absorb_i) + 3'(finish_i) + 3'(squeeze_i) + 3'(swap_i) <= 3'd1)
      else $error("SHAKE256 was given two commands in one cycle");
      assert (ready_o || !(absorb_i || finish_i || squeeze_i || swap_i))
      else $error("SHAKE256 was given a command while it was not ready");
    end
`endif
endmodule
