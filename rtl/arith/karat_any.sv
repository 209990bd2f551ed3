// SPDX-License-Identifier: Apache-2.0

// One level of a wide OR. With the hierarchy kept, each output is one six-input LUT; otherwise synthesis builds a chain.
(* keep_hierarchy = "yes" *)
module karat_any #(
    parameter int Width = 36
) (
    input  logic [      Width-1:0] bits_i,  // in groups of six
    output logic [(Width+5)/6-1:0] any_o    // a bit for each group that is not zero
);
  localparam int Groups = (Width + 5) / 6;

  wire [6*Groups-1:0] bits = (6 * Groups)'(bits_i);

  always_comb for (int i = 0; i < Groups; i++) any_o[i] = bits[6*i+:6] != '0;
endmodule
