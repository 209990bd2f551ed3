// SPDX-License-Identifier: Apache-2.0

// The steps pi, chi and iota of FIPS 202 on one slice of Keccak's state. Lane (x, y) has bit x + 5 y.
// With the hierarchy kept, synthesis maps each bit to one LUT.
(* keep_hierarchy = "yes" *)
module karat_serial_keccak_chi (
    input  logic        enable_i,  // otherwise pi and chi are left out
    input  logic        drops_i,   // the result is zero instead
    input  logic        iota_i,    // is added to lane 0
    input  logic [24:0] slice_i,   // before the steps
    output logic [24:0] slice_o    // after them; not registered
);
  wire [24:0] moved, chi;

  assign slice_o = drops_i ? '0 : (enable_i ? chi : slice_i) ^ 25'(iota_i);

  generate
    for (genvar x = 0; x < 5; x++) begin : g_column
      for (genvar y = 0; y < 5; y++) begin : g_lane
        assign moved[y+5*((2*x+3*y)%5)] = slice_i[x+5*y];
        assign chi[x+5*y] = moved[x+5*y] ^ (!moved[(x+1)%5+5*y] && moved[(x+2)%5+5*y]);
      end
    end
  endgenerate
endmodule
