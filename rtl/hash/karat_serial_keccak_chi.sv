// SPDX-License-Identifier: Apache-2.0

// The steps pi, chi and iota of FIPS 202 on some slices of Keccak's state. Lane n has the bits from bit n Slices up.
// With the hierarchy kept, synthesis maps each bit to one LUT.
(* keep_hierarchy = "yes" *)
module karat_serial_keccak_chi #(
    parameter int Slices = 1
) (
    input  logic                 enable_i,  // otherwise pi and chi are left out
    input  logic                 drops_i,   // the result is zero instead
    input  logic [   Slices-1:0] iota_i,    // is added to lane 0
    input  logic [25*Slices-1:0] lanes_i,   // before the steps
    output logic [25*Slices-1:0] lanes_o    // after them; not registered
);
  wire [Slices-1:0] moved[25];
  wire [25*Slices-1:0] chi;

  assign lanes_o = drops_i ? '0 : (enable_i ? chi : lanes_i) ^ (25 * Slices)'(iota_i);

  generate
    for (genvar x = 0; x < 5; x++) begin : g_column
      for (genvar y = 0; y < 5; y++) begin : g_lane
        assign moved[y+5*((2*x+3*y)%5)] = lanes_i[Slices*(x+5*y)+:Slices];
        assign chi[Slices*(x+5*y)+:Slices] = moved[x+5*y] ^ ~moved[(x+1)%5+5*y] & moved[(x+2)%5+5*y];
      end
    end
  endgenerate
endmodule
