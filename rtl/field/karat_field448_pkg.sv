// SPDX-License-Identifier: Apache-2.0

// A product modulo p = f^2 - f - 1, with f = 2^224, is made of passes through a multiplier of half the width.
// These are the passes of a full product, of a short one whose second factor is below f, and of a square:
//
//   (a0 + a1 f)(b0 + b1 f)  =  a0 b0 (1 - f)  +  a1 b1  +  (a0 + a1)(b0 + b1) f
//   (a0 + a1 f) b0          =  a0 b0  +  a1 b0 f
//   (a0 + a1 f)^2           =  (a0 - 2 a1) a0  +  (2 a0 + a1) a1 (1 + f)
package karat_field448_pkg;
  // The widths of a pass's two signed operands.
  localparam int PassABits = 229;
  localparam int PassBBits = 227;

  // The factor by which a pass's product counts in the result.
  typedef enum logic [1:0] {
    TimesOne       = 2'd0,
    TimesF         = 2'd1,
    TimesOneMinusF = 2'd2,
    TimesOnePlusF  = 2'd3
  } factor_t;

  // The operation of which a pass is the first. Every later pass has BeginsNothing.
  typedef enum logic [1:0] {
    BeginsNothing = 2'd0,
    BeginsProduct = 2'd1,
    BeginsShort   = 2'd2,
    BeginsSquare  = 2'd3
  } begins_t;

  // This travels beside a pass's operands, and tells the reduction what to do with their product.
  typedef struct packed {
    logic    valid;   // there is a pass in this cycle; if not, every field is zero
    begins_t begins;
    factor_t factor;
    logic    ends;    // this is the last pass of its operation
  } pass_t;
endpackage
