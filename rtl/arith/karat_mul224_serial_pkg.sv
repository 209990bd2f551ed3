// SPDX-License-Identifier: Apache-2.0

// The sizes, the latency and the constant offset of karat_mul224_serial.
package karat_mul224_serial_pkg;
  localparam int Steps = 9;
  localparam int Latency = Steps + 2;
  localparam int RowBits = 457;

  // The constants that keep the three signed products from being negative.
  localparam logic [47:0] TopOfBLift = 48'd1 << 29;
  localparam logic [47:0] TopOfALift = 48'd1 << 36;
  localparam logic [47:0] CornerLift = 48'd1 << 22;

  // Every step adds those constants again, 24 bits higher. Excess is their total, by which the rows exceed the product.
  localparam logic [RowBits-1:0] StepExcess =
      (RowBits'(TopOfBLift) << 221) + (RowBits'(TopOfALift) << 216) + (RowBits'(CornerLift) << 240);
  localparam logic [RowBits-1:0] Excess = StepExcess * RowBits'({Steps{24'd1}});
endpackage
