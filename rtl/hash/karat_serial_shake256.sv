// SPDX-License-Identifier: Apache-2.0

// A small SHAKE256 with two sponges: one is in use, and the other is parked so that its hash can be continued later.
//
// A byte takes 9 cycles, in or out, and the permutation after each block of 136 bytes takes 3,136. Clearing and
// swapping each take one pass of 64 cycles. Give a command only while busy_o is clear.
//
// The rate rotates by a bit as it is absorbed or squeezed, so no lane needs an address. A second squeeze pads and
// permutes again, from wherever the first left the rate.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_serial_shake256 #(
    parameter bit CanSwap = 1'b1  // without it there is no parked sponge, and swap_i is ignored
) (
    input logic clk_i,
    input logic rst_i,  // drops the work in hand, but erases nothing; both sponges must then be cleared before use

    input  logic clear_i,    // command: empties the sponge in use
    input  logic squeeze_i,  // command: pads the message, permutes, and gives up to 136 bytes
    input  logic swap_i,     // command: exchanges the two sponges
    output logic busy_o,     // from the cycle after a command, or after a byte is taken

    input  logic       valid_i,  // a byte of the message is offered
    input  logic [7:0] byte_i,   // that byte; zero during a squeeze
    output logic       ready_o,  // a byte that is offered is taken

    input  logic       last_i,   // the next byte is the last that is wanted; it counts 6 cycles after gives_o
    output logic       gives_o,  // a byte of the hash is there
    output logic [7:0] byte_o    // that byte
);
  localparam logic [7:0] LastByte = 135, FirstPad = 8'h1f;
  localparam logic [4:0] LastPass = 24;

  // Bytes.

  logic shifting_q, ends_byte_q, padding_q, marks_q, squeezing_q;
  logic [2:0] bit_q;
  logic [7:0] byte_q, position_q, parked_position_q;
  logic [3:1] gives_q;

  // Passes of 64 cycles. A permutation is 25 that mix, with one of rho between each two.

  logic passing_q, mixing_q, swapping_q, clearing_q;
  logic [5:0] slice_q;
  logic [4:0] pass_q;
  logic moves_rate_q, moves_capacity_q;

  wire swaps = CanSwap && swap_i, swapping = CanSwap && swapping_q;
  wire gives = squeezing_q && !padding_q;
  wire is_last_byte = (position_q & LastByte) == LastByte;  // No lower position has all these bits.
  wire ends_block = ends_byte_q && !gives && is_last_byte;
  wire ends_pass = slice_q == 63;
  wire is_last_pass = (pass_q & LastPass) == LastPass;
  wire rotating = passing_q && !mixing_q && !swapping && !clearing_q;

  assign busy_o  = !ready_o || passing_q || moves_capacity_q || squeezing_q || gives_q != '0;
  assign gives_o = gives_q[3];

  always_ff @(posedge clk_i) begin
    shifting_q <= ready_o ? valid_i || squeezing_q : shifting_q && !ends_byte_q;
    if (ready_o) byte_q <= byte_i;
    bit_q <= shifting_q ? bit_q + 1'b1 : '0;
    ends_byte_q <= bit_q == 6;
    ready_o <= ready_o ? !(valid_i || squeezing_q) : shifting_q ? ends_byte_q && !ends_block : !passing_q;
    gives_q <= {gives_q[2:1], ends_byte_q && gives};

    if (ends_byte_q && !gives) position_q <= position_q + 1'b1;
    if (swaps) {position_q, parked_position_q} <= {parked_position_q, position_q};
    if (ends_block || clear_i) position_q <= '0;

    if (ends_byte_q) marks_q <= 1'b0;
    if (ends_block) padding_q <= 1'b0;
    if (ends_byte_q && gives && last_i) squeezing_q <= 1'b0;
    if (squeeze_i) {squeezing_q, padding_q, marks_q} <= '1;

    slice_q <= passing_q ? slice_q + 1'b1 : '0;
    if (!passing_q) pass_q <= '0;
    else if (ends_pass && !mixing_q) pass_q <= pass_q + 1'b1;

    if (!passing_q) begin
      passing_q <= ends_block || swaps || clear_i;
      {mixing_q, swapping_q, clearing_q} <= {ends_block, swaps, clear_i};
    end else if (ends_pass) begin
      passing_q <= rotating || mixing_q && !is_last_pass;
      {mixing_q, swapping_q, clearing_q} <= {rotating, 2'b00};
    end

    if (rst_i) begin
      {shifting_q, bit_q, ends_byte_q, gives_q, position_q, parked_position_q, marks_q, padding_q, squeezing_q} <= '0;
      {passing_q, mixing_q, swapping_q, clearing_q, slice_q} <= '0;
      ready_o <= 1'b1;
    end
  end

  // What the state is told, a cycle behind the counters.

  logic chi_q, theta_q, absorbs_q, absorbed_q, clears_q, swaps_q, has_iota_q;
  logic [5:0] turned_q, index_q;
  logic [7:0] constants_q;  // The shift register by which the standard defines the round constants.

  wire moves_all = passing_q || swaps_q;  // A swap shifts once more than its pass.
  wire chi = mixing_q && pass_q != 0;
  wire pad_bit = marks_q && FirstPad[bit_q] || padding_q && is_last_byte && ends_byte_q;

  always_ff @(posedge clk_i) begin
    {moves_rate_q, moves_capacity_q} <= rst_i ? '0 : {moves_all || shifting_q, moves_all};
    {swaps_q, index_q} <= {swapping && !rst_i, slice_q};
    turned_q <= rotating ? slice_q : '0;
    {chi_q, theta_q} <= {chi, mixing_q && !is_last_pass};
    {absorbs_q, clears_q} <= {shifting_q, clearing_q};
    absorbed_q <= shifting_q && (byte_q[bit_q] || pad_bit);

    // Only bits 2^j - 1 of a round constant can be set.
    has_iota_q <= chi && (slice_q & slice_q + 1'b1) == 0;
    if (!moves_capacity_q) constants_q <= 8'd1;
    else if (has_iota_q) constants_q <= constants_q << 1 ^ (constants_q[7] ? 8'h71 : 8'h00);
  end

  karat_serial_keccak #(
      .CanSwap(CanSwap)
  ) u_state (
      .clk_i,
      .moves_rate_i    (moves_rate_q),
      .moves_capacity_i(moves_capacity_q),
      .turned_i        (turned_q),
      .chi_i           (chi_q),
      .bits_i          (has_iota_q && constants_q[0] || absorbed_q),
      .theta_i         (theta_q),
      .absorbs_i       (absorbs_q),
      .clears_i        (clears_q),
      .swaps_i         (swaps_q),
      .index_i         (index_q),
      .entered_o       (byte_o)
  );

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) assert (!busy_o || !(clear_i || squeeze_i || swap_i)) else $error("a command comes too soon");
`endif
endmodule
