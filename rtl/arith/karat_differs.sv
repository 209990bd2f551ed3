// SPDX-License-Identifier: Apache-2.0

// The first level of a wide comparison. With the hierarchy kept, each output is one six-input LUT.
(* keep_hierarchy = "yes" *)
module karat_differs #(
    parameter int Width    = 18,
    parameter bit Inverted = 1'b0  // b_i should be the inverse of a_i
) (
    input  logic [      Width-1:0] a_i,       // in groups of three bits
    input  logic [      Width-1:0] b_i,       // the same
    output logic [(Width+2)/3-1:0] differs_o  // a bit for each group that is not as it should be
);
  localparam int Groups = (Width + 2) / 3;

  wire [Width-1:0] difference = a_i ^ b_i ^ {Width{Inverted}};
  wire [3*Groups-1:0] bits = (3 * Groups)'(difference);

  always_comb for (int i = 0; i < Groups; i++) differs_o[i] = bits[3*i+:3] != '0;
endmodule
