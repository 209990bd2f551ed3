// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// The sizes and the latency of karat_mul224. Excess is the constant by which its two rows exceed the product.
package karat_mul224_pkg;
  /* verilator lint_off UNUSEDPARAM */
  localparam int ABits = 229;
  localparam int BBits = 227;
  localparam int RowBits = 466;
  localparam int Latency = 2;
  localparam logic [RowBits-1:0] Excess =
      466'h2004002000002000002000002000002000002000002000002000001fffff000000000000000000000000000000000000000000000000000000000;
  /* verilator lint_on UNUSEDPARAM */
endpackage
