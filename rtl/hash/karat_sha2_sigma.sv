// SPDX-License-Identifier: Apache-2.0

// One of the four sigma functions of FIPS 180-4: the XOR of two rotations of a word, and of a third rotation or a shift.
// It is given for both widths of word, and at most one is not zero. With the hierarchy kept, each bit is one LUT.
(* keep_hierarchy = "yes" *)
module karat_sha2_sigma #(
    parameter logic [23:0] Wide   = '0,   // the three amounts for words of 64 bits, a byte each
    parameter logic [23:0] Narrow = '0,   // and for words of 32 bits
    parameter bit          Shifts = 1'b0  // the last amount is that of a shift
) (
    input  logic        wide_i,    // otherwise the word is the upper half
    input  logic        enable_i,  // otherwise the result is zero
    input  logic [63:0] word_i,    // the argument
    output logic [63:0] wide_o,    // the result, with wide_i
    output logic [31:0] narrow_o   // the result's upper half, without it
);
  wire [63:0] x = word_i;
  wire [31:0] y = word_i[63:32];

  wire [63:0] wide = 64'({x, x} >> Wide[23:16]) ^ 64'({x, x} >> Wide[15:8]) ^ 64'({Shifts ? 64'd0 : x, x} >> Wide[7:0]);
  wire [31:0] narrow =
      32'({y, y} >> Narrow[23:16]) ^ 32'({y, y} >> Narrow[15:8]) ^ 32'({Shifts ? 32'd0 : y, y} >> Narrow[7:0]);

  assign wide_o   = enable_i && wide_i ? wide : '0;
  assign narrow_o = enable_i && !wide_i ? narrow : '0;
endmodule
