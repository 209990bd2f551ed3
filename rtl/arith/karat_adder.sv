// SPDX-License-Identifier: Apache-2.0

// A carry-select adder: sum_o = a_i + b_i + carry_i modulo 2^Width. With bypass_i, sum_o is other_i instead. That
// choice shares a LUT with the carry selection, and so adds no delay.
//
// The operands are cut into pieces, and each piece is added both with and without a carry in. A second, short addition
// finds the carries between the pieces, so that they too use the FPGA's carry chain. A higher piece's carry has less
// of that short chain left to cross, so higher pieces can be longer.
//
// With Registered set, the pieces' sums are registered. The short addition, the selection and the bypass then happen
// in the cycle after a_i, b_i and carry_i.
module karat_adder #(
    parameter int Width      = 448,
    parameter bit Registered = 1'b0
) (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic             clk_i,     // unused unless Registered is set
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic [Width-1:0] a_i,       // first addend
    input  logic [Width-1:0] b_i,       // second addend
    input  logic             carry_i,   // carry into bit 0
    input  logic             bypass_i,  // selects other_i, in the cycle of sum_o
    input  logic [Width-1:0] other_i,   // replaces the sum while bypass_i is set
    output logic [Width-1:0] sum_o      // the sum, or other_i; not registered
);
  // Gives the lowest bit of a piece. Registered pieces all have 32 bits; otherwise they have 10, 11, 12 and so on.
  function automatic int start_of(int piece);
    return Registered ? 32 * piece : piece * (piece + 19) / 2;
  endfunction

  function automatic int pieces_for(int bits);
    pieces_for = 1;
    while (start_of(pieces_for) < bits) pieces_for++;
  endfunction

  localparam int Pieces = pieces_for(Width);

  // Bit i + 1 of `generates` says that piece i carries out without a carry in, and that of `passes` that it does with
  // one. Bit 0 of both is carry_i. In their sum, the carry into bit i + 1 is the carry into piece i.
  logic [Pieces:0] generates, passes;
  /* verilator lint_off UNUSEDSIGNAL */
  wire  [Pieces:0] chain = generates + passes;
  wire  [Pieces:0] differs = generates ^ passes;
  /* verilator lint_on UNUSEDSIGNAL */

  generate
    if (Registered) begin : g_late_carry
      logic carry_q;
      always_ff @(posedge clk_i) carry_q <= carry_i;
      assign {generates[0], passes[0]} = {2{carry_q}};
    end else begin : g_carry
      assign {generates[0], passes[0]} = {2{carry_i}};
    end
  endgenerate

  generate
    for (genvar i = 0; i < Pieces; i++) begin : g_piece
      localparam int Low = start_of(i);
      localparam int Bits = (i + 1 < Pieces ? start_of(i + 1) : Width) - Low;

      wire [Bits:0] a = {1'b0, a_i[Low+:Bits]};
      wire [Bits:0] b = {1'b0, b_i[Low+:Bits]};
      // This is a + b + 1 without its lowest bit. In this form, synthesis gives it a carry chain of its own and does
      // not derive it from a + b.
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
  endgenerate
endmodule
