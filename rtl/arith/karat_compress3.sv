// SPDX-License-Identifier: Apache-2.0

// A carry-save adder: turns three addends ("rows") into two with the same sum modulo 2^OutWidth, in one level of LUTs.
module karat_compress3 #(
    parameter int Width    = 32,
    parameter int OutWidth = Width  // Width or more
) (
    input  logic [   Width-1:0] a_i,     // first row
    input  logic [   Width-1:0] b_i,     // second row
    input  logic [   Width-1:0] c_i,     // third row
    output logic [OutWidth-1:0] ones_o,  // bit 0 of each column's count of ones
    output logic [OutWidth-1:0] twos_o   // bit 1 of each count, already moved up one column
);
  logic [Width-1:0] odd, two;

  // Icarus runs a procedure many times faster than wide continuous assignments.
  always_comb begin
    odd = a_i ^ b_i ^ c_i;
    two = a_i & b_i | (a_i | b_i) & c_i;

    ones_o = OutWidth'(odd);
    twos_o = OutWidth'(two) << 1;
  end
endmodule
