// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// The sizes and the latency of karat_mul384. Excess is the constant by which its two rows exceed the product.
package karat_mul384_pkg;
  /* verilator lint_off UNUSEDPARAM */
  localparam int ABits = 384;
  localparam int BBits = 384;
  localparam int RowBits = 769;
  localparam int Latency = 2;
  localparam logic [RowBits-1:0] Excess =
      769'h1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000;
  /* verilator lint_on UNUSEDPARAM */
endpackage
