// SPDX-License-Identifier: Apache-2.0

// What karat_serial_sha2_steps tells the two halves of the datapath.
//
// The datapath has almost no multiplexers. Each operand of an accumulator has a register of its own, which is zero
// unless it was told to take a value in the cycle before, so the accumulator adds the OR of them all.
package karat_serial_sha2_pkg;
  // The cycles from an addition in the lower half of a word of 64 bits to the same addition in its upper half.
  localparam int HalfCycles = 7;

  // For karat_serial_sha2_schedule.
  typedef struct packed {
    logic is_wide_sigma;  // the store's word and the one before it are the halves of an argument of sigma
    logic is_upper_word;  // the store's word is an upper half
    logic takes_word;     // the next operand is the word that the store gave a cycle ago
    logic takes_sigma0;   // or this function of it
    logic takes_sigma1;   // or this one
    logic takes_h;        // or the working variable h
    logic next_is_upper;  // the next addition is in an upper half
    logic keeps;          // the accumulator takes the sum; otherwise it is cleared
  } schedule_t;

  // For karat_serial_sha2_rounds.
  typedef struct packed {
    logic       picks_a;        // the argument of Sigma in the next cycle is a, and not e
    logic       is_upper;       // this cycle or the next works on upper halves
    logic       takes_h;        // the next operand is h
    logic       takes_e_terms;  // or Sigma1(e) + Ch(e, f, g)
    logic       takes_word;     // or the schedule's sum
    logic       takes_d;        // or d
    logic       takes_a_terms;  // or Sigma0(a) + Maj(a, b, c)
    logic       keeps;          // the accumulator takes the sum, or holds while e takes it; otherwise it is cleared
    logic [2:0] shifts_a;       // of a to d: bit 0, place 0 takes the sum; bit 1, places 1 to 5 shift; bit 2, the rest
    logic [2:0] shifts_e;       // the same for e to h
  } rounds_t;
endpackage
