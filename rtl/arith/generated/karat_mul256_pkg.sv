// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// The sizes and the latency of karat_mul256. Excess is the constant by which its two rows exceed the product.
package karat_mul256_pkg;
  /* verilator lint_off UNUSEDPARAM */
  localparam int ABits = 256;
  localparam int BBits = 256;
  localparam int RowBits = 513;
  localparam int Latency = 2;
  localparam logic [RowBits-1:0] Excess =
      513'h100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000;
  /* verilator lint_on UNUSEDPARAM */
endpackage
