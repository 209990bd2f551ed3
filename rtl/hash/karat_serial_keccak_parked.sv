// SPDX-License-Identifier: Apache-2.0

// The state of a parked sponge, in groups of slices, in a RAM with one port.
module karat_serial_keccak_parked #(
    parameter int Slices = 1
) (
    input logic clk_i,

    input  logic                         swaps_i,  // exchanges a group
    input  logic [$clog2(64/Slices)-1:0] index_i,  // which
    input  logic [        25*Slices-1:0] group_i,  // the group that is parked
    output logic [        25*Slices-1:0] group_o   // the one that was, a cycle later; otherwise zero
);
  logic [25*Slices-1:0] slices[64/Slices];

  always_ff @(posedge clk_i) begin
    if (swaps_i) slices[index_i] <= group_i;
    group_o <= swaps_i ? slices[index_i] : '0;
  end
endmodule
