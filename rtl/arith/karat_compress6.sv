// SPDX-License-Identifier: Apache-2.0

// Turns six addends ("rows") and a constant into three rows with the same sum modulo 2^OutWidth, in one level of
// six-input LUTs. Synthesis finds that mapping only if the hierarchy is kept.
(* keep_hierarchy = "yes" *)
module karat_compress6 #(
    parameter int               Width    = 32,
    parameter int               OutWidth = Width,  // Width or more
    parameter logic [Width-1:0] Addend   = '0
) (
    input  logic [   Width-1:0] a_i,     // first row
    input  logic [   Width-1:0] b_i,     // second row
    input  logic [   Width-1:0] c_i,     // third row
    input  logic [   Width-1:0] d_i,     // fourth row
    input  logic [   Width-1:0] e_i,     // fifth row
    input  logic [   Width-1:0] f_i,     // sixth row
    output logic [OutWidth-1:0] ones_o,  // bit 0 of each column's count of ones
    output logic [OutWidth-1:0] twos_o,  // bit 1 of each count, already moved up one column
    output logic [OutWidth-1:0] fours_o  // bit 2 of each count, already moved up two columns
);
  logic [Width-1:0] odd_abc, odd_def, two_abc, two_def, two_odd, odd, two, four;

  // Icarus runs a procedure many times faster than wide continuous assignments.
  always_comb begin
    odd_abc = a_i ^ b_i ^ c_i;
    odd_def = d_i ^ e_i ^ f_i;
    two_abc = a_i & b_i | (a_i | b_i) & c_i;
    two_def = d_i & e_i | (d_i | e_i) & f_i;
    two_odd = odd_abc & odd_def | (odd_abc | odd_def) & Addend;
    odd = odd_abc ^ odd_def ^ Addend;
    two = two_abc ^ two_def ^ two_odd;
    four = two_abc & two_def | (two_abc | two_def) & two_odd;

    ones_o = OutWidth'(odd);
    twos_o = OutWidth'(two) << 1;
    fours_o = OutWidth'(four) << 2;
  end
endmodule
