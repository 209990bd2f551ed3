// SPDX-License-Identifier: Apache-2.0

// How a product modulo p = f^2 - f - 1, with f = 2^224, is made of passes through a multiplier of half the width.
//
//   (a0 + a1 f)(b0 + b1 f)  =  a0 b0 (1 - f)  +  a1 b1  +  (a0 + a1)(b0 + b1) f
//   (a0 + a1 f) b0          =  a0 b0  +  a1 b0 f
//   (a0 + a1 f)^2           =  (a0 - 2 a1) a0  +  (2 a0 + a1) a1 (1 + f)
package karat_field448_pkg;
  localparam int PassABits = 229;
  localparam int PassBBits = 227;

  // What a pass's product is multiplied by.
  localparam logic [1:0] TimesOne = 2'd0;
  localparam logic [1:0] TimesF = 2'd1;
  localparam logic [1:0] TimesOneMinusF = 2'd2;
  localparam logic [1:0] TimesOnePlusF = 2'd3;

  // The operation that a pass begins.
  localparam logic [1:0] BeginsNothing = 2'd0;
  localparam logic [1:0] BeginsProduct = 2'd1;
  localparam logic [1:0] BeginsShort = 2'd2;
  localparam logic [1:0] BeginsSquare = 2'd3;

  typedef struct packed {
    logic       valid;
    logic [1:0] begins;
    logic [1:0] factor;
    logic       ends;
  } pass_t;
endpackage
