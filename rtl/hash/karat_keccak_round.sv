// SPDX-License-Identifier: Apache-2.0

// One round of Keccak-f[1600], by FIPS 202. Lane (x, y) is the 64 bits from bit 64 (x + 5 y) up.
module karat_keccak_round (
    input  logic [   4:0] round_i,  // number of the round, 0 to 23
    input  logic [1599:0] state_i,  // state before the round
    output logic [1599:0] state_o   // state after the round; not registered
);
  import karat_keccak_pkg::*;

  wire [63:0] parity[5], moved[25];
  logic [63:0] round_constant;

  karat_keccak_iota u_iota (
      .round_i,
      .constant_o(round_constant)
  );

  generate
    for (genvar x = 0; x < 5; x++) begin : g_column
      assign parity[x] = state_i[64*x+:64] ^ state_i[64*(x+5)+:64] ^ state_i[64*(x+10)+:64] ^ state_i[64*(x+15)+:64] ^
          state_i[64*(x+20)+:64];

      wire [63:0] left = parity[(x+4)%5], right = parity[(x+1)%5];

      for (genvar y = 0; y < 5; y++) begin : g_lane
        localparam int Lane = x + 5 * y;
        localparam int Rotation = rotation(Lane);

        wire [63:0] theta = state_i[64*Lane+:64] ^ left ^ {right[62:0], right[63]};
        assign moved[y+5*((2*x+3*y)%5)] = theta << Rotation | theta >> 64 - Rotation;

        wire [63:0] chi = moved[Lane] ^ ~moved[(x+1)%5+5*y] & moved[(x+2)%5+5*y];
        assign state_o[64*Lane+:64] = Lane == 0 ? chi ^ round_constant : chi;
      end
    end
  endgenerate
endmodule
