// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// The sizes and the latency of karat_mul528. Excess is the constant by which its two rows exceed the product.
package karat_mul528_pkg;
  /* verilator lint_off UNUSEDPARAM */
  localparam int ABits = 528;
  localparam int BBits = 528;
  localparam int RowBits = 1057;
  localparam int Latency = 2;
  localparam logic [RowBits-1:0] Excess =
      1057'h1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000;
  /* verilator lint_on UNUSEDPARAM */
endpackage
