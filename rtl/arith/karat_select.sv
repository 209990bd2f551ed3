// SPDX-License-Identifier: Apache-2.0

// A multiplexer of any number of values, as a tree of karat_select4: the fewest levels of six-input LUTs.
module karat_select #(
    parameter int Width      = 32,
    parameter int Count      = 16,
    parameter int SelectBits = 4    // at least one, and enough to count the values
) (
    input  logic [ SelectBits-1:0] select_i,  // number of the value to pass on; one beyond the last gives zero
    input  logic [Count*Width-1:0] values_i,  // the first in the lowest bits
    output logic [      Width-1:0] value_o    // not registered
);
  localparam int Levels = (SelectBits + 1) / 2;

  wire [2*Levels-1:0] select = (2 * Levels)'(select_i);

  generate
    for (genvar level = 0; level <= Levels; level++) begin : g_level
      localparam int Values = (Count + (1 << 2 * level) - 1) >> 2 * level;

      for (genvar i = 0; i < (level == Levels ? 1 : (Values + 3) / 4 * 4); i++) begin : g_value
        logic [Width-1:0] value;

        if (i >= Values) begin : g_none
          assign value = '0;
        end else if (level == 0) begin : g_input
          assign value = values_i[Width*i+:Width];
        end else begin : g_choice
          karat_select4 #(
              .Width(Width)
          ) u_select (
              .select_i(select[2*level-2+:2]),
              .value0_i(g_level[level-1].g_value[4*i].value),
              .value1_i(g_level[level-1].g_value[4*i+1].value),
              .value2_i(g_level[level-1].g_value[4*i+2].value),
              .value3_i(g_level[level-1].g_value[4*i+3].value),
              .value_o (value)
          );
        end
      end
    end
  endgenerate

  assign value_o = g_level[Levels].g_value[0].value;
endmodule
