// SPDX-License-Identifier: Apache-2.0

// Stretches a seed of five words by Trivium (De Canniere and Preneel, 2006; ISO/IEC 29192-3), 32 steps a cycle.
//
// The seed is the IV and then the key, lowest word first. random_o shows the newest bits of the key stream, the
// earliest lowest. It is ready 36 + Bits / 32 cycles after seeding_i falls, and wholly new every Bits / 32 cycles.
module karat_trivium #(
    parameter int Bits = 192
) (
    input logic clk_i,
    input logic clear_i,  // zeros the state, which stays zero until the next seed

    input logic        seeding_i,     // the generator stands still, and shows zeros
    input logic        seed_valid_i,  // with seeding_i: takes the next word of the seed
    input logic [31:0] seed_i,        // the word that seed_valid_i takes

    output logic [Bits-1:0] random_o  // the newest bits of the key stream
);
  // Trivium's three shift registers, each with its newest bit highest. So in a register of length l, the next 32 values
  // of the standard's stage n are bits [l - n +: 32].
  logic [ 92:0] a_q;
  logic [ 83:0] b_q;
  logic [110:0] c_q;

  wire [31:0] from_a = a_q[93-66+:32] ^ a_q[93-93+:32];
  wire [31:0] from_b = b_q[84-69+:32] ^ b_q[84-84+:32];
  wire [31:0] from_c = c_q[111-66+:32] ^ c_q[111-111+:32];
  wire [31:0] into_a = from_c ^ c_q[111-109+:32] & c_q[111-110+:32] ^ a_q[93-69+:32];
  wire [31:0] into_b = from_a ^ a_q[93-91+:32] & a_q[93-92+:32] ^ b_q[84-78+:32];
  wire [31:0] into_c = from_b ^ b_q[84-82+:32] & b_q[84-83+:32] ^ c_q[111-87+:32];

  wire [159:0] seed = {seed_i, a_q[92:13], b_q[83:36]};

  always_ff @(posedge clk_i) begin
    if (clear_i) {a_q, b_q, c_q} <= '0;
    else if (!seeding_i) {a_q, b_q, c_q} <= {into_a, a_q[92:32], into_b, b_q[83:32], into_c, c_q[110:32]};
    else if (seed_valid_i) {a_q, b_q, c_q} <= {seed[159:80], 13'd0, seed[79:0], 4'd0, 111'd7};

    random_o <= clear_i || seeding_i ? '0 : Bits'({from_a ^ from_b ^ from_c, random_o} >> 32);
  end
endmodule
