// SPDX-License-Identifier: Apache-2.0

// A behavioural field unit with any latencies, to test the engine away from 448 bits.
module karat_small_field #(
    parameter int               Width                = 64,
    parameter logic [Width-1:0] Modulus              = 7,
    parameter int               SumLatency           = 1,
    parameter int               MultiplyLatency      = 2,
    parameter int               MultiplyShortLatency = 2,
    parameter int               SquareLatency        = 2,
    parameter bit               Protected            = 1'b0
) (
    input  logic             clk_i,
    input  logic             rst_i,
    input  karat_field_pkg::command_t command_i,
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    output logic [Width-1:0] result_o,
    output logic             upset_o
);
  localparam logic signed [2*Width-1:0] P = (2 * Width)'(Modulus);

  // Entry n is what the inputs of n cycles ago give.
  logic [Width-1:0] sums[MultiplyLatency], products[MultiplyLatency];
  logic [MultiplyLatency-1:0] multiplies, short_multiplies, squares;

  wire signed [2*Width-1:0] product = $signed(a_i) * $signed(b_i);
  assign sums[0] = a_i + b_i + Width'(command_i.subtract);
  // Not always the least residue, as with a real unit.
  assign products[0] = Width'((product % P + P) % P) + (a_i[0] ? Modulus : '0);
  assign {multiplies[0], short_multiplies[0], squares[0]} =
      {command_i.multiply, command_i.multiply_short, command_i.square};

  for (genvar i = 1; i < MultiplyLatency; i++) begin : g_delay
    logic [2*Width+2:0] stage_q;
    always_ff @(posedge clk_i)
      stage_q <= rst_i ? '0 : {sums[i-1], products[i-1], multiplies[i-1], short_multiplies[i-1], squares[i-1]};
    assign {sums[i], products[i], multiplies[i], short_multiplies[i], squares[i]} = stage_q;
  end

  assign upset_o = 1'b0;
  assign result_o = multiplies[MultiplyLatency-1] ? products[MultiplyLatency-1] :
      short_multiplies[MultiplyShortLatency-1] ? products[MultiplyShortLatency-1] :
      squares[SquareLatency-1] ? products[SquareLatency-1] : sums[SumLatency-1];
endmodule
