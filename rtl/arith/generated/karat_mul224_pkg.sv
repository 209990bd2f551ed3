// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// The sizes and the latency of karat_mul224. Excess is the constant by which its two rows exceed the product.
package karat_mul224_pkg;
  /* verilator lint_off UNUSEDPARAM */
  localparam int ABits = 229;
  localparam int BBits = 227;
  localparam int RowBits = 456;
  localparam int Latency = 2;
  localparam logic [RowBits-1:0] Excess =
      456'h800200000400420600020400420601020801440a01040801440a0203f802040802040402020401020401020401020001000000000000000000;
  /* verilator lint_on UNUSEDPARAM */
endpackage
