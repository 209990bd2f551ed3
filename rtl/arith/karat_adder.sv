// SPDX-License-Identifier: Apache-2.0

// sum_o = a_i + b_i + carry_i modulo 2^Width, by carry selection.
//
// Each piece is added with and without a carry. The carries between pieces come from a short addition of their own,
// so that they too ride a carry chain. With Registered set, that addition and the selection happen a cycle later.
module karat_adder #(
    parameter int Width      = 448,
    parameter int PieceBits  = 32,
    parameter bit Registered = 1'b0
) (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic             clk_i,    // only where Registered
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    input  logic             carry_i,
    output logic [Width-1:0] sum_o
);
  localparam int Pieces = (Width + PieceBits - 1) / PieceBits;

  // Bit i + 1: piece i carries out by itself; it carries out if given a carry. Bit 0 stands for carry_i.
  logic [Pieces:0] generates, passes, carried;

  if (Registered) begin : g_late_carry
    logic carry_q;
    always_ff @(posedge clk_i) carry_q <= carry_i;
    assign {generates[0], passes[0]} = {2{carry_q}};
  end else begin : g_carry
    assign {generates[0], passes[0]} = {2{carry_i}};
  end

  assign carried = (generates + passes) ^ generates ^ passes;

  for (genvar i = 0; i < Pieces; i++) begin : g_piece
    localparam int Low = i * PieceBits;
    localparam int Bits = Width - Low < PieceBits ? Width - Low : PieceBits;

    wire [Bits:0] a = {1'b0, a_i[Low+:Bits]};
    wire [Bits:0] b = {1'b0, b_i[Low+:Bits]};
    logic [Bits:0] plain, plus_one;

    // a - ~b is a + b + 1, in a form that synthesis does not derive from the other sum.
    if (Registered) begin : g_registered
      always_ff @(posedge clk_i) {plain, plus_one} <= {a + b, a - ~b};
    end else begin : g_direct
      assign {plain, plus_one} = {a + b, a - ~b};
    end

    assign generates[i+1] = plain[Bits];
    assign passes[i+1] = plus_one[Bits];
    assign sum_o[Low+:Bits] = carried[i+1] ? plus_one[Bits-1:0] : plain[Bits-1:0];
  end

  wire unused_carry = carried[0];
endmodule
