// SPDX-License-Identifier: Apache-2.0

// A product modulo p = f^2 - f - 1, with f = 2^224, is made of passes through a multiplier of half the width.
// These are the passes of a full product, of a short one whose second factor is below f, and of a square:
//
//   (a0 + a1 f)(b0 + b1 f)  =  a0 b1 f  +  a1 (b0 + b1) f^2   +  (a0 - a1) b0
//   (a0 + a1 f) b0          =              a1 b0 f^2          +  (a0 - a1) b0
//   (a0 + a1 f)^2           =              (2 a0 + a1) a1 f^2 +  (a0 - 2 a1) a0
//
// Only the first column needs no sum, so it goes first. The last has no factor, so nothing delays it.
package karat_field448_pkg;
  /* verilator lint_off UNUSEDPARAM */
  // The widths of a pass's two signed operands.
  localparam int PassABits = 229;
  localparam int PassBBits = 227;

  // The width of either signed half of karat_field448_inverter's result.
  localparam int InverseBits = 236;
  /* verilator lint_on UNUSEDPARAM */

  // This travels beside a pass's operands. One of the three factors is set, or nothing if there is no pass.
  typedef struct packed {
    logic begins;     // it is the first pass of its operation
    logic times_f;
    logic times_ff;
    logic times_one;  // and so it is the last
  } pass_t;
endpackage
