// SPDX-License-Identifier: Apache-2.0

// Two signed numbers that go through divsteps as f and g do, at one LUT a bit: see karat_divstep_control.
//
// They are cut into chunks, each with a plain carry chain. Chunk n does every step n cycles after chunk 0, so its carry
// comes from a register. Halving moves a bit the other way, and that is just in time: it is the first that the chunk
// above finishes in this cycle, and the last that this one needs. Bit n of a control input is for chunk n.
module karat_divstep_pair #(
    parameter int               Width  = 450,  // every sum must fit
    parameter int               Chunks = 4,
    parameter logic [Width-1:0] FirstF = '0,
    parameter int               TopBit = Width - 1
) (
    input  logic                    clk_i,
    input  logic                    start_i,    // takes first_g_i; no chunk may have run in the cycle before
    input  logic [       Width-2:0] first_g_i,  // unsigned; read only with start_i
    input  logic [      Chunks-1:0] runs_i,     // there is a step; while no chunk runs, g is cleared and f holds
    input  logic [      Chunks-1:0] odd_i,      // it adds or subtracts
    input  logic [      Chunks-1:0] swaps_i,    // it subtracts, and swaps
    input  logic [Width-1-TopBit:0] top_i,      // the highest chunk also adds this, from TopBit up
    output logic [             1:0] sum_o,      // the lowest bits of chunk 0's sum, before it is halved; not registered
    output logic [       Width-1:0] f_o         // whole once no chunk swaps any more
);
  function automatic int start_of(int chunk);
    return Width * chunk / Chunks;
  endfunction

  wire clears = !start_i && runs_i == '0;
  wire [Width-1:0] loaded = start_i ? {first_g_i, 1'b0} : '0;

  generate
    for (genvar i = 0; i < Chunks; i++) begin : g_chunk
      localparam int Low = start_of(i), Bits = start_of(i + 1) - Low;

      logic [Bits-1:0] f_q, g, topped;
      logic [Bits-2:0] g_q;
      logic carry;

      // At the start g is zero, so the adder loads it.
      wire [Bits-1:0] term = (odd_i[i] ? f_q : '0) ^ {Bits{swaps_i[i]}} ^ loaded[Low+:Bits];
      /* verilator lint_off UNUSEDSIGNAL */
      logic [Bits:0] sum;  // The highest carry goes nowhere.
      /* verilator lint_on UNUSEDSIGNAL */

      karat_chain_adder #(
          .Width(Bits)
      ) u_adder (
          .a_i    (topped),
          .b_i    (term),
          .carry_i(carry),
          .sum_o  (sum)
      );

      always_ff @(posedge clk_i) begin
        if (clears) g_q <= '0;
        else if (start_i || runs_i[i]) g_q <= sum[Bits-1:1];
        if (start_i) f_q <= FirstF[Low+:Bits];
        else if (swaps_i[i]) f_q <= g;
      end

      assign f_o[Low+:Bits] = f_q;

      if (i == 0) begin : g_lowest
        assign carry = swaps_i[0];
      end else begin : g_higher
        localparam int BitsBelow = Low - start_of(i - 1);
        logic carry_q;

        always_ff @(posedge clk_i) carry_q <= runs_i[i-1] ? g_chunk[i-1].sum[BitsBelow] : 1'b0;
        assign carry = carry_q;
      end

      if (i + 1 < Chunks) begin : g_lower
        logic first_top_q;  // This chunk's first step comes before any of the chunk above.

        always_ff @(posedge clk_i) begin
          if (clears) first_top_q <= 1'b0;
          else if (start_i) first_top_q <= first_g_i[Low+Bits-1];
        end
        assign g = {runs_i[i+1] ? g_chunk[i+1].sum[0] : first_top_q, g_q};
        assign topped = g;
      end else begin : g_highest
        assign g = {g_q[Bits-2], g_q};
        assign topped = {g[Bits-1:TopBit-Low] + top_i, g[TopBit-Low-1:0]};
      end
    end
  endgenerate

  assign sum_o = g_chunk[0].sum[1:0];
endmodule
