// SPDX-License-Identifier: Apache-2.0

// result_o = x_i y_i + z_i, four cycles later, on a chain of four DSPs.
//
// Each DSP multiplies two halves, and adds what the one before it has left, so no adder lies outside them.
module karat_word_product (
    input  logic        clk_i,
    input  logic [31:0] x_i,      // the first factor
    input  logic [32:0] y_i,      // the second, which may be a word doubled
    input  logic [31:0] z_i,      // the addend
    output logic [64:0] result_o  // from registers
);
  logic [15:0] x_low_q, x_high_q, y_low_q, lowest_q, second_q;
  logic [1:0][15:0] later_x_high_q, later_lowest_q;
  logic [2:0][16:0] y_high_q;
  logic [15:0] later_y_low_q;
  logic [32:0] low_low, high_high;
  logic [33:0] low_high, high_low;

  always_ff @(posedge clk_i) begin
    {x_high_q, x_low_q} <= x_i;
    later_x_high_q <= {later_x_high_q[0], x_high_q};
    {y_low_q, later_y_low_q} <= {y_i[15:0], y_low_q};
    y_high_q <= {y_high_q[1:0], y_i[32:16]};
    {later_lowest_q, lowest_q} <= {later_lowest_q[0], lowest_q, low_low[15:0]};
    second_q <= high_low[15:0];
  end

  karat_dsp_product #(
      .ABits  (18),
      .BBits  (17),
      .SumBits(35),
      .OutBits(33)
  ) u_low_low (
      .clk_i,
      .a_i(18'(y_i[15:0])),
      .b_i(17'(x_i[15:0])),
      .c_i(35'(z_i)),
      .p_o(low_low)
  );

  karat_dsp_product #(
      .ABits  (18),
      .BBits  (17),
      .SumBits(35),
      .OutBits(34)
  ) u_low_high (
      .clk_i,
      .a_i(18'(y_high_q[0])),
      .b_i(17'(x_low_q)),
      .c_i(35'(low_low[32:16])),
      .p_o(low_high)
  );

  karat_dsp_product #(
      .ABits  (18),
      .BBits  (17),
      .SumBits(35),
      .OutBits(34)
  ) u_high_low (
      .clk_i,
      .a_i(18'(later_y_low_q)),
      .b_i(17'(later_x_high_q[0])),
      .c_i(35'(low_high)),
      .p_o(high_low)
  );

  karat_dsp_product #(
      .ABits  (18),
      .BBits  (17),
      .SumBits(35),
      .OutBits(33)
  ) u_high_high (
      .clk_i,
      .a_i(18'(y_high_q[2])),
      .b_i(17'(later_x_high_q[1])),
      .c_i(35'(high_low[33:16])),
      .p_o(high_high)
  );

  assign result_o = {high_high, second_q, later_lowest_q[1]};
endmodule
