// SPDX-License-Identifier: Apache-2.0

// The 64 slices of a parked sponge, in a RAM with one port.
module karat_serial_keccak_parked (
    input logic clk_i,

    input  logic        swaps_i,  // exchanges a slice
    input  logic [ 5:0] index_i,  // which
    input  logic [24:0] slice_i,  // the slice that is parked
    output logic [24:0] slice_o   // the one that was, a cycle later; otherwise zero
);
  logic [24:0] slices[64];

  always_ff @(posedge clk_i) begin
    if (swaps_i) slices[index_i] <= slice_i;
    slice_o <= swaps_i ? slices[index_i] : '0;
  end
endmodule
