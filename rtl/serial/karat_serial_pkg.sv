// SPDX-License-Identifier: Apache-2.0

// What the parts of a word-serial core tell each other. docs/mini.md describes them.
package karat_serial_pkg;
  /* verilator lint_off UNUSEDPARAM */
  // No modulus counts as shorter than this. The pipeline relies on every instruction lasting so many cycles.
  localparam int FewestWords = 8;
  // The cycles from a term's addresses to the accumulator that includes it.
  localparam int TermLatency = 7;
  /* verilator lint_on UNUSEDPARAM */

  // A constant lies at a multiple of its size, and counts as zero beyond it.
  typedef enum logic [1:0] {
    OneWord,
    EightWords,
    SixteenWords,
    AllWords
  } size_e;

  // The second factor of a term.
  typedef enum logic [1:0] {
    FromRegister,
    FromRegisterDoubled,
    FromConstant,
    FromLoad
  } factor_e;

  // An instruction on values, as the engine hands it to karat_word_walker. With no flag set it copies B.
  typedef struct packed {
    logic        multiplies;  // A times B
    logic        squares;     // with multiplies: a and b name one register
    logic        adds;        // A + B
    logic        subtracts;   // -B; or with adds, A - B
    logic        modular;     // the result is a residue
    logic        fills;       // it writes every word of dest, and not only as many as the modulus has
    logic        writes;      // the result goes to dest; otherwise the engine looks at it
    logic        b_is_constant;
    logic        b_is_loaded;
    logic [5:0]  a, b, dest;
    size_e       size;        // of the constant
    logic [11:0] constant;    // its first word
  } order_t;

  // What karat_serial_unit does in this cycle. The number of a stage is the cycles since its term began.
  typedef struct packed {
    // Stage 0 reads the words.
    logic        reads_a;
    logic        reads_b;
    logic [10:0] a_address;
    logic [10:0] b_address;
    logic [5:0]  raw_read;
    logic [4:0]  lowered_read;
    // Stage 1 picks the term x y + z.
    logic        x_is_one;
    logic        x_is_raw;
    logic        y_is_zero;
    factor_e     y_from;
    logic        z_is_a;
    logic        z_is_lowered;
    logic        z_is_inverted;
    // Stage 6 adds it to the accumulator; or to that without its lowest word; or, with neither bit, to zero.
    logic        keeps;
    logic        carries;
    logic [4:0]  modulus_read;
    // Stage 7 stores the accumulator's lowest word, both raw and lowered by the modulus.
    logic        writes_raw;
    logic        writes_lowered;
    logic [5:0]  raw_write;
    logic [4:0]  lowered_write;
    logic        lowers;
    logic        ends;               // it is the result's last word
    logic        lowers_on_carry;    // with ends: the lowered words count if the sum has overflowed
    logic        lowers_if_reached;  // with ends: they count if it has reached the modulus
    // From the next cycle on, the words that count go to the register.
    logic        writes;
    logic        writes_zero;
    logic        writes_inverted;
    logic [10:0] write_address;
    logic        writes_modulus;
    logic [4:0]  modulus_write;
  } steering_t;

  // All that the engine tells karat_serial_unit.
  typedef struct packed {
    steering_t   steering;
    logic        loads_random;  // FromLoad takes the generator's word instead of the next field
    logic [31:0] load_data;     // in stage 1
  } unit_commands_t;

  // The bits that number a word of a register in the memory. If the last word alone would need one more, it does not
  // get it: the last words of all registers lie together at the memory's end, where the highest registers would.
  function automatic int word_bits(int words);
    return $clog2(words - 1);
  endfunction
endpackage
