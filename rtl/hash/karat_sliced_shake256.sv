// SPDX-License-Identifier: Apache-2.0

// karat_shake256 in a fifth of the LUTs: the same commands but for whole words, on a state that moves eight slices a cycle.
//
// It absorbs or pads a byte a cycle, and needs 392 more cycles after each block of 136 bytes. A word of the hash takes 7
// cycles, and clearing or swapping about 10.
module karat_sliced_shake256 #(
    parameter bit CanSwap = 1'b1  // without it there is no parked sponge, and swap_i must stay low
) (
    input logic clk_i,

    input logic       clear_i,    // command: empty the sponge in use
    input logic       absorb_i,   // command: absorb byte_i
    input logic [7:0] byte_i,     // the next byte of the message
    input logic       finish_i,   // command: pad the message, and permute
    input logic       squeeze_i,  // command: move on to the next word_o
    input logic       swap_i,     // command: exchange the two sponges

    output logic        ready_o,  // a command may be given in this cycle
    output logic [31:0] word_o    // the next four bytes of the hash, the first in the lowest bits
);
  localparam logic [7:0] LastByte = 135;
  localparam logic [4:0] LastPass = 24;

  // A permutation is 25 passes that mix, with one of rho between each two. Clearing and swapping are one pass each.
  logic mixing_q, rotating_q, clearing_q, swapping_q, swapped_q;
  logic [2:0] group_q;
  logic [4:0] pass_q, round_q;
  // The rate rotates by four bytes to bring the next word out. Bit n: that began n cycles ago.
  logic [4:0] fetching_q;
  logic padding_q, has_finished_q;
  logic [7:0] position_q, parked_position_q;

  wire swaps = CanSwap && swap_i;
  wire pads = finish_i || padding_q;
  wire takes_byte = absorb_i || pads;
  wire is_last_byte = (position_q & LastByte) == LastByte;  // No lower position has all these bits.
  wire passing = mixing_q || rotating_q || clearing_q || swapping_q;
  wire ends_pass = group_q == 3'd7, is_last_pass = pass_q == LastPass;
  wire ends_permutation = mixing_q && ends_pass && is_last_pass;

  wire padding_d = pads && !is_last_byte;
  wire mixing_d = takes_byte && is_last_byte || (ends_pass ? rotating_q : mixing_q);
  wire rotating_d = ends_pass ? mixing_q && !is_last_pass : rotating_q;
  wire swapping_d = swaps || swapping_q && !ends_pass;
  wire [5:0] fetching_d = {fetching_q, squeeze_i || ends_permutation && has_finished_q};

  always_ff @(posedge clk_i) begin
    {padding_q, mixing_q, rotating_q, swapping_q} <= {padding_d, mixing_d, rotating_d, swapping_d};
    fetching_q <= fetching_d[4:0];
    swapped_q <= swapping_q;  // A swap shifts once more than its pass.
    clearing_q <= clearing_q && !ends_pass;
    has_finished_q <= finish_i || has_finished_q && !ends_permutation;
    ready_o <= !(padding_d || mixing_d || rotating_d || swaps || swapping_q || clearing_q || fetching_d != '0);
    group_q <= passing ? group_q + 1'b1 : '0;

    // A pass ends the round before it, and the first has none.
    if (!mixing_q && !rotating_q) {pass_q, round_q} <= {5'd0, 5'd31};
    else if (rotating_q && ends_pass) {pass_q, round_q} <= {pass_q + 1'b1, pass_q};

    if (swaps) {position_q, parked_position_q} <= {parked_position_q, position_q};
    else if (takes_byte) position_q <= is_last_byte ? '0 : position_q + 1'b1;

    if (clear_i) begin
      {padding_q, mixing_q, rotating_q, swapping_q, swapped_q, fetching_q, has_finished_q, ready_o} <= '0;
      {group_q, position_q} <= '0;
      clearing_q <= 1'b1;
    end
  end

  logic [63:0] constant;

  karat_keccak_iota u_iota (
      .round_i   (round_q),
      .constant_o(constant)
  );

  // Padding begins with the byte 0x1f, and sets the block's last bit.
  wire [7:0] new_byte = (absorb_i ? byte_i : finish_i ? 8'h1f : 8'h00) | {pads && is_last_byte, 7'd0};
  wire rotates_rate = takes_byte || fetching_q[3:0] != '0;

  // What the state is told, a cycle later.
  logic moves_rate_q, moves_capacity_q, chi_q, theta_q, absorbs_q, clears_q, swaps_q;
  logic [2:0] turned_q, index_q;
  logic [7:0] bits_q;

  always_ff @(posedge clk_i) begin
    {moves_rate_q, moves_capacity_q} <= {passing || swapped_q || rotates_rate, passing || swapped_q};
    {turned_q, index_q} <= {rotating_q ? group_q : 3'd0, group_q};
    {chi_q, theta_q} <= {mixing_q && pass_q != 0, mixing_q && !is_last_pass};
    bits_q <= mixing_q ? constant[8*group_q+:8] : new_byte;
    {absorbs_q, clears_q, swaps_q} <= {rotates_rate, clearing_q, swapping_q};
  end

  karat_serial_keccak #(
      .CanSwap(CanSwap),
      .Slices (8),
      .OutBits(32)
  ) u_state (
      .clk_i,
      .moves_rate_i    (moves_rate_q),
      .moves_capacity_i(moves_capacity_q),
      .turned_i        (turned_q),
      .chi_i           (chi_q),
      .bits_i          (bits_q),
      .theta_i         (theta_q),
      .absorbs_i       (absorbs_q),
      .clears_i        (clears_q),
      .swaps_i         (swaps_q),
      .index_i         (index_q),
      .entered_o       (word_o)
  );

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!clear_i)
      assert (3'(absorb_i) + 3'(finish_i) + 3'(squeeze_i) + 3'(swap_i) <= 3'(ready_o))
      else $error("SHAKE256 was given two commands, or one while it was not ready");
`endif
endmodule
