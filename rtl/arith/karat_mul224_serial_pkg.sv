// SPDX-License-Identifier: Apache-2.0

// The sizes, the latency and the constant offset of karat_mul224_serial.
package karat_mul224_serial_pkg;
  /* verilator lint_off UNUSEDPARAM */
  localparam int Steps = 9;
  localparam int Latency = Steps + 2;
  localparam int RowBits = 457;

  // The constants that keep the three signed products from being negative, at bits 221, 216 and 240 of a step. The
  // last is chosen to make them 2^264 - 2^240 together, so that those of the nine steps telescope to 2^456 - 2^240.
  localparam logic [47:0] TopOfBLift = 48'd1 << 29;
  localparam logic [47:0] TopOfALift = 48'd1 << 36;
  localparam logic [47:0] CornerLift = (48'd1 << 24) - (48'd1 << 12) - (48'd1 << 10) - 48'd1;

  // The sum begins as 2^240 - 2^232 - 2^8. So Excess, by which the rows exceed the product, is 256 times the prime
  // 2^448 - 2^224 - 1, and a sum of passes modulo that prime needs no start value to cancel it.
  localparam logic [239:0] FirstSum = {7'h7f, 1'b0, {224{1'b1}}, 8'h00};
  localparam logic [RowBits-1:0] Excess = {1'b0, {223{1'b1}}, 1'b0, {224{1'b1}}, 8'h00};
  localparam logic [447:0] ThreePassStart = '0;
  localparam logic [447:0] TwoPassStart = '0;
  /* verilator lint_on UNUSEDPARAM */
endpackage
