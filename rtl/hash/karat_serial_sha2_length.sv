// SPDX-License-Identifier: Apache-2.0

// Counts the blocks of a message a bit a cycle, and gives its length in bits in the same way, lowest bit first.
// Giving the length shifts zeros into the count.
module karat_serial_sha2_length #(
    parameter bit CanSwap = 1'b1  // has a count for a second hash
) (
    input logic clk_i,

    input logic bank_i,      // which count
    input logic wide_i,      // a block has 128 bytes, and not 64
    input logic is_empty_i,  // the count is zero, whatever its register holds
    input logic rests_i,     // between two blocks
    input logic counts_i,    // 64 such cycles without a rest add a block

    input  logic       follows_i,   // position_i is still the end of the message
    input  logic [6:0] position_i,  // the bytes beyond the whole blocks; bit 2 counts only if wide_i
    input  logic       gives_i,     // moves on to the next bit_o
    output logic       bit_o        // of the length
);
  localparam int Banks = CanSwap ? 2 : 1;

  logic [1:0] lowest;
  logic [9:0] low_bits_q;
  logic carry_q;

  wire count_bit = lowest[bank_i] && !is_empty_i;
  assign bit_o = low_bits_q[0];

  always_ff @(posedge clk_i) begin
    if (rests_i) carry_q <= 1'b1;
    else if (counts_i) carry_q <= carry_q && count_bit;

    if (follows_i) low_bits_q <= {position_i, 3'd0};
    else if (gives_i)
      low_bits_q <= {count_bit, low_bits_q[9:6], wide_i ? low_bits_q[5] : low_bits_q[6], low_bits_q[4:1]};
  end

  generate
    for (genvar bank = 0; bank < Banks; bank++) begin : g_bank
      logic [63:0] count_q;

      always_ff @(posedge clk_i)
        if ((counts_i || gives_i) && bank_i == 1'(bank)) count_q <= {counts_i && count_bit != carry_q, count_q[63:1]};
      assign lowest[bank] = count_q[0];
    end

    if (!CanSwap) begin : g_one_bank
      assign lowest[1] = 1'b0;
    end
  endgenerate
endmodule
