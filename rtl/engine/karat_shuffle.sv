// SPDX-License-Identifier: Apache-2.0

// Holds a secret choice among a table of registers, as two masks whose XOR is the choice.
//
// Entry n of the table is written to register n ^ write_mask_o, and a read of entry n takes register n ^ read_mask_o,
// which holds entry n ^ choice. Each mask alone is random, and takes a new random bit at every change. The toggles of both
// together would still show the choice, by their parity. So the read mask has a ballast, as must every copy of it.
//
// The hierarchy is kept so that synthesis cannot combine the two masks with the logic that uses them.
(* keep_hierarchy = "yes" *)
module karat_shuffle (
    input logic clk_i,
    input logic clear_i,  // between jobs

    input logic start_i,   // choice = secret_i
    input logic extend_i,  // choice = 2 choice + secret_i
    input logic flip_i,    // choice = choice ^ secret_i
    input logic secret_i,  // a bit of the scalar
    input logic random_i,  // new in every cycle

    output logic [karat_isa_pkg::ShuffleBits-1:0] write_mask_o,  // for the register of an entry
    output logic [karat_isa_pkg::ShuffleBits-1:0] read_mask_o    // for the register of an item
);
  import karat_isa_pkg::ShuffleBits;

  function automatic logic [ShuffleBits-1:0] changed(logic [ShuffleBits-1:0] mask, logic extend, flip, share);
    return (extend ? mask << 1 : flip ? mask : '0) ^ ShuffleBits'(share);
  endfunction

  wire changes = start_i || extend_i || flip_i;
  wire [ShuffleBits-1:0] next_read_mask =
      changes ? changed(read_mask_o, extend_i, flip_i, random_i ^ secret_i) : read_mask_o;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {write_mask_o, read_mask_o} <= '0;
    end else begin
      if (changes) write_mask_o <= changed(write_mask_o, extend_i, flip_i, random_i);
      read_mask_o <= next_read_mask;
    end
  end

  karat_ballast #(
      .Width(ShuffleBits)
  ) u_ballast (
      .clk_i,
      .clear_i,
      .next_i(next_read_mask)
  );
endmodule
