// SPDX-License-Identifier: Apache-2.0

// 32 bits of one of the four sigma functions of FIPS 180-4, for words of either size. The inputs of the size that is
// not
// in use must be zero. With the hierarchy kept, synthesis maps each bit to one LUT of six inputs.
(* keep_hierarchy = "yes" *)
module karat_serial_sha2_sigma #(
    parameter logic [23:0] Wide   = '0,   // the three amounts for words of 64 bits, a byte each
    parameter logic [23:0] Narrow = '0,   // and for words of 32 bits
    parameter bit          Shifts = 1'b0  // the last amount is that of a shift
) (
    input  logic [31:0] narrow_i,  // a word of 32 bits
    input  logic [31:0] half_i,    // the half of a word of 64 bits whose result is wanted
    input  logic [31:0] other_i,   // its other half
    input  logic [31:0] above_i,   // what the last amount brings in: other_i, but zero where an upper half is shifted
    output logic [31:0] sigma_o    // the result
);
  wire [95:0] rotated = {half_i, other_i, half_i}, last = {half_i, above_i, half_i};
  wire [63:0] narrow_rotated = {narrow_i, narrow_i}, narrow_last = {Shifts ? 32'd0 : narrow_i, narrow_i};

  assign sigma_o = 32'(rotated >> Wide[23:16]) ^ 32'(rotated >> Wide[15:8]) ^ 32'(last >> Wide[7:0]) ^
      32'(narrow_rotated >> Narrow[23:16]) ^ 32'(narrow_rotated >> Narrow[15:8]) ^ 32'(narrow_last >> Narrow[7:0]);
endmodule
