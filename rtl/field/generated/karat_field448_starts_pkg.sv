// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// The values from which karat_field448_reduce starts a product, a short product and a square, for each multiplier.
//
// They are remainders modulo p of numbers with about 680 bits. They are written out because a tool that evaluated
// such a remainder wrongly at elaboration would give wrong products without a warning. RowBits and Excess say which
// multiplier they were computed for, and the reduction refuses any other.
package karat_field448_starts_pkg;
  localparam int ParallelRowBits = 466;
  localparam logic [465:0] ParallelExcess =
      466'h2004002000002000002000002000002000002000002000002000001fffff000000000000000000000000000000000000000000000000000000000;
  localparam logic [447:0] ParallelProductStart =
      448'hfbfffffbfffffbfffffbfffffbfffffbfffffbfffffbfffffbf3ff9efffffffffffffffffffffffffffffffffffffffffffffffffffbff7f;
  localparam logic [447:0] ParallelShortStart =
      448'hfbfffffbfffffbfffffbfffffbfffffbfffffbfffffbfffffbf9ff5efdfffffdfffffdfffffdfffffdfffffdfffffdfffffdfffffdfbff8f;
  localparam logic [447:0] ParallelSquareStart =
      448'hf9fffff9fffff9fffff9fffff9fffff9fffff9fffff9fffff9f7ff2efdfffffdfffffdfffffdfffffdfffffdfffffdfffffdfffffdf9ff4f;

  localparam int SerialRowBits = 457;
  localparam logic [456:0] SerialExcess =
      457'h401400401400401400401400401400401400401400401400401400000000000000000000000000000000000000000000000000000000000000;
  localparam logic [447:0] SerialProductStart =
      448'hd7ff7fd7ff7fd7ff7fd7ff7fd7ff7fd7ff7fd7ff7fd7ff7fd7fffb7effffffffffffffffffffffffffffffffffffffffffffffffffffff7f;
  localparam logic [447:0] SerialShortStart =
      448'hd7ff7fd7ff7fd7ff7fd7ff7fd7ff7fd7ff7fd7ff7fd7ff7fd7ffff3eebffbfebffbfebffbfebffbfebffbfebffbfebffbfebffbfebffff7f;
  localparam logic [447:0] SerialSquareStart =
      448'hc3ff3fc3ff3fc3ff3fc3ff3fc3ff3fc3ff3fc3ff3fc3ff3fc3fffefeebffbfebffbfebffbfebffbfebffbfebffbfebffbfebffbfebffff3f;
endpackage
