// SPDX-License-Identifier: Apache-2.0

// What the parts of the register port tell each other, and the tables that a core's package fills for them.
package karat_port_pkg;
  /* verilator lint_off UNUSEDPARAM */
  // What an operation does with the key. The port refuses to start one whose key is not there.
  typedef enum logic [2:0] {
    NeedsNoKey,
    NeedsKey,          // a whole key of its kind
    PreparesKey,       // the same, and it derives and stores what NeedsPreparedKey operations use
    NeedsPreparedKey,  // a key that such an operation has prepared
    SpendsKey          // a key and a nonce that serve this one job
  } key_use_e;

  // Whether an operation works on a loaded curve. The port refuses to start one whose curve is not sealed.
  localparam logic NeedsNoCurve = 1'b0, NeedsCurve = 1'b1;

  // A row of a core's table of operations. A row of zeros is no operation.
  typedef struct packed {
    logic [7:0] code;      // as the host writes it to COMMAND
    logic [7:0] entry;     // its place in the ROM's jump table
    logic [3:0] key_kind;  // as the host writes it to KEY_SETUP; 0 is no key
    key_use_e   key_use;
    logic       needs_curve;
  } operation_t;

  localparam int RowBits = 24, RowCodeBit = 16, RowKeyKindBit = 4, RowKeyUseBit = 1, RowCurveBit = 0;
  localparam int MostOperations = 48;
  typedef logic [RowBits*MostOperations-1:0] operations_t;

  // A window's entry in a core's table of windows: its first word in the memory, and then its size in bytes.
  // The size is 0 for a window that the core lacks.
  localparam int WindowBits = 24, WindowWordBit = 8;
  typedef logic [WindowBits*karat_registers_pkg::Windows-1:0] windows_t;

  function automatic windows_t window(int number, logic [15:0] first_word, logic [7:0] bytes);
    return windows_t'({first_word, bytes}) << WindowBits * number;
  endfunction
  /* verilator lint_on UNUSEDPARAM */

  // What an access is for. All bits are clear if the core has nothing at its address.
  typedef struct packed {
    logic name, version, capabilities, capabilities2, command, control, status, irq, cycles, key_setup, curve_setup, job;
    logic key, share, nonce;
    logic secret;        // any of those three
    logic chunk;         // a chunk of the message, or its length
    logic chunk_length;
    logic operand, result, curve;
  } target_t;

  // An access of the host, in the one cycle in which the port acts on it.
  typedef struct packed {
    logic        active;            // there is an access; the fields below the next two count only then
    logic        write_strobe;      // there is one, and it writes
    logic        low_byte_written;  // it writes bits 7 to 0, where the registers' fields begin
    logic        is_write;
    target_t     target;
    logic [4:0]  word;              // within its window
    logic [1:0]  result;            // which RESULT window, if it is in one
    logic [10:0] curve_word;        // within the four curves, if it is in one
    logic [3:0]  strobes;           // the bytes that the host writes
    logic [3:0]  mapped;            // the bytes of this word that the window has
    logic [31:0] data;              // zero in every other cycle, and in the bytes that are not written
  } request_t;

  // The port's answer to the host.
  typedef struct packed {
    logic        ready;
    logic        error;
    logic [31:0] rdata;
  } answer_t;
endpackage
