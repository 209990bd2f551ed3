// SPDX-License-Identifier: Apache-2.0

// What the parts of the register port tell each other, and the tables that a core's package fills for them.
package karat_port_pkg;
  /* verilator lint_off UNUSEDPARAM */
  // What an operation does with the key. The port refuses to start one whose key is not there.
  typedef enum logic [3:0] {
    NeedsNoKey,
    NeedsKey,          // a whole key of its kind
    PreparesKey,       // the same, and it derives and stores what NeedsPreparedKey operations use
    NeedsPreparedKey,  // a key that such an operation has prepared
    SpendsKey,         // a key in slot 0 and a nonce that serve this one job
    HashesKey,         // a key that may go through the hash whole
    GeneratesKey,      // replaces the key by one of its kind, which counts only if the job ends with OK
    LocksKey,          // runs no program
    ErasesKey          // runs the zeroize program, on this slot alone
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

  localparam int RowBits = 25, RowCodeBit = 17, RowEntryBit = 9, RowKeyKindBit = 5, RowKeyUseBit = 1, RowCurveBit = 0;
  localparam int MostOperations = 48;
  typedef logic [RowBits*MostOperations-1:0] operations_t;

  // A window's entry in a core's table of windows: its first word in the memory, and then its size in bytes.
  // The size is 0 for a window that the core lacks.
  localparam int WindowBits = 24, WindowWordBit = 8;
  typedef logic [WindowBits*karat_registers_pkg::Windows-1:0] windows_t;

  function automatic windows_t window(int number, logic [15:0] first_word, logic [7:0] bytes);
    return windows_t'({first_word, bytes}) << WindowBits * number;
  endfunction

  // The port's tables of key slots have MostSlots entries of key_t. Those of slots that a core lacks are zero.
  localparam int MostSlots = 8, KeyBits = 16;
  typedef logic [KeyBits*MostSlots-1:0] keys_t;

  localparam int WidestKeyBits = 544;
  /* verilator lint_on UNUSEDPARAM */

  // What a key is for. It is fixed when the key is begun.
  typedef struct packed {
    logic [1:0] origin;
    logic [3:0] name;        // of the curve that it serves; 0 if it goes by the curve's number
    logic       no_rfc6979;
    logic [1:0] curve;       // that number; for a locked key with a name, the curve that is locked with it
    logic [3:0] kind;
  } purpose_t;

  typedef struct packed {
    logic     locked;
    logic     prepared;  // a job has derived what signing needs
    logic     valid;     // all its bytes are there
    purpose_t purpose;
  } key_t;

  // What karat_admission makes of a command. One of the first four is set, for one cycle.
  typedef struct packed {
    logic       starts;   // its program may start
    logic       erases;   // the zeroize program may start, for its slot
    logic       locks;    // its slot is to be locked
    logic       refuses;
    logic       locks_curve;  // with locks: the key is on a curve
    logic [7:0] refusal;  // with refuses: the command's outcome
  } verdict_t;

  // The job that runs, as the stores of the keys and curves see it.
  typedef struct packed {
    logic       start;       // for one cycle: a program begins
    logic [7:0] entry;       // with start: which, by its place in the jump table
    logic       clears;      // with start: it is the zeroize program
    logic       generates;   // with start: it replaces the key
    logic       prepares;    // with start: it prepares the key
    logic       ends_nonce;  // with start: it erases the nonce
    logic       sweeps;      // it is part of a zeroize, which erases every slot in turn
    logic       locks;       // for one cycle: the key is to be locked
    logic       locks_curve; // with locks: and its curve with it
    logic       generated;   // for one cycle: its new key is whole and checked
    logic [2:0] slot;
    logic [1:0] curve;
    logic [3:0] kind;        // of the key that it generates
    logic       no_rfc6979;  // for that key
  } job_t;

  // The sideload pins. docs/key-store.md describes them.
  typedef struct packed {
    logic                     valid;
    logic [3:0]               kind;
    logic [3:0]               name;
    logic                     rfc6979;
    logic [WidestKeyBits-1:0] first, second;
  } sideload_t;

  // What an access is for. All bits are clear if the core has nothing at its address.
  typedef struct packed {
    logic name, version, capabilities, capabilities2, capabilities3;
    logic command, control, status, irq, cycles, job;
    logic key_setup, key_status, curve_setup, curve_status;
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
    logic [3:0]  results;           // a bit for the RESULT window that it is in, if any
    logic [10:0] curve_word;        // within the four curves, if it is in one
    logic [3:0]  strobes;           // the bytes that the host writes
    logic [3:0]  stores;            // those of them that the window has; zero in every other cycle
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
