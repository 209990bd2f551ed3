// SPDX-License-Identifier: Apache-2.0

// One round of Keccak-f[1600], by FIPS 202. Lane (x, y) is the 64 bits from bit 64 (x + 5 y) up.
module karat_keccak_round (
    input  logic [   4:0] round_i,  // number of the round, 0 to 23
    input  logic [1599:0] state_i,  // state before the round
    output logic [1599:0] state_o   // state after the round; not registered
);
  // Gives the distance by which the step rho rotates a lane. As in the standard, a walk starts at lane (1, 0) and
  // visits every lane but (0, 0).
  function automatic int rotation(int lane);
    int x, y, next_y;
    rotation = 0;
    x = 1;
    y = 0;
    for (int t = 0; t < 24; t++) begin
      if (x + 5 * y == lane) rotation = (t + 1) * (t + 2) / 2 % 64;
      next_y = (2 * x + 3 * y) % 5;
      x = y;
      y = next_y;
    end
  endfunction

  // Only bits 2^j - 1 of a round constant can be set. For one j, bit r of the result is that bit of round r's
  // constant. The standard defines the constants by this shift register.
  function automatic logic [31:0] constant_bits(int j);
    logic [7:0] register;
    register = 8'd1;
    constant_bits = '0;
    for (int t = 0; t < 7 * 24; t++) begin
      if (t % 7 == j) constant_bits = constant_bits | 32'(register & 8'd1) << t / 7;
      register = register << 1 ^ (register >= 8'h80 ? 8'h71 : 8'h00);
    end
  endfunction

  wire [63:0] parity[5], moved[25];
  wire [6:0] iota;
  wire [63:0] round_constant = {
    iota[6], 31'd0, iota[5], 15'd0, iota[4], 7'd0, iota[3], 3'd0, iota[2], 1'd0, iota[1], iota[0]
  };

  generate
    for (genvar j = 0; j < 7; j++) begin : g_iota
      localparam logic [31:0] Bits = constant_bits(j);
      assign iota[j] = Bits[round_i];
    end
  endgenerate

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
