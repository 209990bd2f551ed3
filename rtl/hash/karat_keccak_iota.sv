// SPDX-License-Identifier: Apache-2.0

// The round constants of Keccak-f[1600].
module karat_keccak_iota (
    input  logic [ 4:0] round_i,    // number of the round; beyond 23, the constant is zero
    output logic [63:0] constant_o  // not registered
);
  import karat_keccak_pkg::*;

  wire [6:0] iota;

  generate
    for (genvar j = 0; j < 7; j++) begin : g_bit
      localparam logic [31:0] Bits = constant_bits(j);
      assign iota[j] = Bits[round_i];
    end
  endgenerate

  assign constant_o = {iota[6], 31'd0, iota[5], 15'd0, iota[4], 7'd0, iota[3], 3'd0, iota[2], 1'd0, iota[1], iota[0]};
endmodule
