// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// The figures of karat_mul224.
package karat_mul224_pkg;
  localparam int ABits = 229;
  localparam int BBits = 227;
  localparam int RowBits = 457;
  localparam logic [RowBits-1:0] Excess =
      457'hc004000008000008000008000008000008000008000008000007fffff000000000000000000000000000000000000000000000000000000000;
endpackage
