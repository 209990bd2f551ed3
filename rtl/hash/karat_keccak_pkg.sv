// SPDX-License-Identifier: Apache-2.0

// The constants of Keccak-f[1600], computed as FIPS 202 defines them. Lane (x, y) has the number x + 5 y.
package karat_keccak_pkg;
  // Gives the distance by which the step rho rotates a lane. A walk starts at lane (1, 0) and visits every lane but (0, 0).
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

  // Only bits 2^j - 1 of a round constant can be set. For one j, bit r of the result is that bit of round r's constant.
  function automatic logic [31:0] constant_bits(int j);
    logic [7:0] register;
    register = 8'd1;
    constant_bits = '0;
    for (int t = 0; t < 7 * 24; t++) begin
      if (t % 7 == j) constant_bits = constant_bits | 32'(register & 8'd1) << t / 7;
      register = register << 1 ^ (register >= 8'h80 ? 8'h71 : 8'h00);
    end
  endfunction
endpackage
