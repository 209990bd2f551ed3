// SPDX-License-Identifier: Apache-2.0

// sum_o = a_i + b_i + carry_i modulo 2^Width, by carry selection; or other_i with bypass_i, at no cost in time.
//
// Each piece is added with and without a carry. The carries between pieces come from a short addition of their own,
// so that they too ride a carry chain. A piece further up has less of that chain ahead of it, and is longer.
// With Registered set, that addition, the selection and the bypass happen a cycle later.
module karat_adder #(
    parameter int Width      = 448,
    parameter bit Registered = 1'b0
) (
    /* verilator lint_off UNUSEDSIGNAL */
    input logic clk_i,  // only where Registered
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    input  logic             carry_i,
    input  logic             bypass_i,
    input  logic [Width-1:0] other_i,
    output logic [Width-1:0] sum_o
);
  // The lowest bit of a piece. The lengths are 32 throughout, or 10, 11, 12 and so on.
  function automatic int start_of(int piece);
    return Registered ? 32 * piece : piece * (piece + 19) / 2;
  endfunction

  function automatic int pieces_for(int bits);
    pieces_for = 1;
    while (start_of(pieces_for) < bits) pieces_for++;
  endfunction

  localparam int Pieces = pieces_for(Width);

  // Bit i + 1: piece i carries out by itself; it carries out if given a carry. Bit 0 stands for carry_i.
  logic [Pieces:0] generates, passes;
  /* verilator lint_off UNUSEDSIGNAL */
  wire  [Pieces:0] chain = generates + passes;
  wire  [Pieces:0] differs = generates ^ passes;
  /* verilator lint_on UNUSEDSIGNAL */

  if (Registered) begin : g_late_carry
    logic carry_q;
    always_ff @(posedge clk_i) carry_q <= carry_i;
    assign {generates[0], passes[0]} = {2{carry_q}};
  end else begin : g_carry
    assign {generates[0], passes[0]} = {2{carry_i}};
  end

  for (genvar i = 0; i < Pieces; i++) begin : g_piece
    localparam int Low = start_of(i);
    localparam int Bits = (i + 1 < Pieces ? start_of(i + 1) : Width) - Low;

    wire [Bits:0] a = {1'b0, a_i[Low+:Bits]};
    wire [Bits:0] b = {1'b0, b_i[Low+:Bits]};
    // a + b + 1 from bit 1 up, in a form that synthesis does not derive from a + b.
    wire [Bits:1] upper = Bits'(({a, 1'b1} + {b, 1'b1}) >> 2);
    logic [Bits:0] plain;
    logic [Bits:1] plus_one;

    if (Registered) begin : g_registered
      always_ff @(posedge clk_i) {plain, plus_one} <= {a + b, upper};
    end else begin : g_direct
      assign {plain, plus_one} = {a + b, upper};
    end

    assign {generates[i+1], passes[i+1]} = {plain[Bits], plus_one[Bits]};

    karat_adder_select #(
        .Width(Bits)
    ) u_select (
        .chain_i  (chain[i+1]),
        .differs_i(differs[i+1]),
        .plain_i  (plain[Bits-1:0]),
        .upper_i  (plus_one),
        .bypass_i,
        .other_i  (other_i[Low+:Bits]),
        .sum_o    (sum_o[Low+:Bits])
    );
  end
endmodule
