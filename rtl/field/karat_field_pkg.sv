// SPDX-License-Identifier: Apache-2.0

// The interface that every field unit has:
//
//   clk_i, rst_i
//   command_i      what to do with the operands of this cycle
//   a_i, b_i       the operands, straight from registers; they last one cycle
//   result_o       not registered; it ends in the cycle before the one that its latency names
//   product_o      only if the unit has separate products: replaces result_o while product_due_o is set. That saves
//                  the later of two wide sums a multiplexer
//   upset_o        with the parameter Protected: a control bit is upset. Keep each in a karat_guarded_register
//
// A unit's header gives its latencies and the ranges of its operands, and its datapath in src/karat/_spec/datapaths.py
// tells the compiler the same. A unit ignores the commands that it lacks, since the compiler never gives them.
package karat_field_pkg;
  // With no bit set, the unit adds. Every bit comes straight from a register.
  typedef struct packed {
    logic high_half;       // with quotient, on a unit that gives it in two halves
    logic folds;           // with multiply or square: in one pass, for a modulus of a special form
    logic subtract;        // a - b; b_i comes inverted
    logic multiply;        // a * b in the field
    logic multiply_short;  // the same for a short b, which holds the multiplier for less time
    logic square;          // b * b in the field; a_i equals b_i
    logic modular;         // the sum or difference is taken modulo the modulus
    logic set_modulus;     // the modulus becomes a; b is its inverse modulo R
    logic divide;          // starts on a / b or, if the modulus is fixed, on 1 / b
    logic quotient;        // ends the division, and gives its result
  } command_t;
endpackage
