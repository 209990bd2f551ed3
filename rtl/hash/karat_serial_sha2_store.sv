// SPDX-License-Identifier: Apache-2.0

// The one block RAM of karat_serial_sha2. An address is a row of 64 bits, and then 0 for its upper half or 1 for its
// lower. A word of SHA-256 is an upper half.
//
//   Rows        Hold
//   0 to 15     the last 16 words of the message schedule, which begin as the block
//   16 to 23    the chaining value, from its last word to its first
//   32 to 55    the same for the second hash
//   128 to 207  the constants of the rounds
//   208 to 223  the initial values of SHA-512 and SHA-384, each from its last word to its first
//
// The write address is too short to reach a constant. A read of the word that is being written gives anything.
// The hierarchy is kept so that the long paths here do not make synthesis deepen the control logic.
(* keep_hierarchy = "yes" *)
module karat_serial_sha2_store (
    input logic clk_i,

    input  logic [ 8:0] read_address_i,   // a word is read in every cycle
    output logic [31:0] word_o,           // a cycle later
    input  logic [ 3:0] write_i,          // a bit for each byte
    input  logic [ 6:0] write_address_i,  // where they go
    input  logic [31:0] word_i            // what is written
);
  import karat_sha2_constants_pkg::*;

  localparam int Rounds = 80, FirstConstant = 256;

  (* ram_style = "block", no_rw_check *) logic [31:0] words[512];

  // The XOR turns the order of each initial value's eight words.
  initial
    for (int i = 0; i < 2 * ConstantWords; i++)
      words[FirstConstant+(i<2*Rounds ? i : i^14)] = Constants[32*(2*ConstantWords-1-i)+:32];

  always @(posedge clk_i) begin
    for (int i = 0; i < 4; i++) if (write_i[i]) words[{2'b00, write_address_i}][8*i+:8] <= word_i[8*i+:8];
    word_o <= words[read_address_i];
  end
endmodule
