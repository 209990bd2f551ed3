// SPDX-License-Identifier: Apache-2.0

// Keeps a nonce from serving any key but the one that it was written for.
//
// A signature under a known key reveals its nonce. So if a nonce is still unused when its key is replaced or
// another job starts, each of its bytes turns stale. A byte stays stale until the host writes it again or a program
// erases the nonce. A nonce that is written before its key is set up belongs to the next key that is written, unless a
// job starts first.
module karat_nonce_guard #(
    parameter int NonceBytes = 32
) (
    input logic clk_i,

    input logic erase_i,       // a program that erases the nonce begins; also set after reset
    input logic other_job_i,   // any job begins; erase_i overrides this
    input logic once_i,        // the present key is for one signature
    input logic key_write_i,   // the host writes to the key
    input logic key_setup_i,   // the host begins a new key
    input logic key_voided_i,  // the host has written a byte of the key a second time

    input logic [4:0] word_i,   // the word of the nonce that the host writes
    input logic [3:0] write_i,  // a bit for each byte of that word

    output logic stale_o  // a byte is stale; follows a write by three cycles, in time for the next command
);
  logic [NonceBytes-1:0] stale_q;
  logic [4:0] word_q;
  logic [3:0] write_q;
  logic written_q;  // The memory holds bytes of a nonce.
  logic bound_q;  // The nonce belongs to the present key, which was set up for it or written after it.

  wire orphans = written_q && (other_job_i || bound_q && (key_setup_i || key_voided_i));

  always_ff @(posedge clk_i) begin
    {word_q, write_q} <= {word_i, write_i};
    if (write_q != '0) begin
      written_q <= 1'b1;
      bound_q   <= once_i;
    end
    if (key_write_i) bound_q <= 1'b1;
    if (key_setup_i || other_job_i) bound_q <= 1'b0;
    stale_q <= orphans ? '1 : stale_q & ~(NonceBytes'(write_q) << {word_q, 2'd0});
    stale_o <= stale_q != '0;

    if (erase_i) {stale_q, write_q, written_q, bound_q, stale_o} <= '0;
  end
endmodule
