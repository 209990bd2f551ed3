// SPDX-License-Identifier: Apache-2.0

// What the engine tells the wide registers, the services and the port.
package karat_engine_pkg;
  // For karat_operands. All but the load is announced a cycle before it happens.
  typedef struct packed {
    logic        read;           // the operands are replaced; otherwise they hold
    logic [5:0]  a_index;        // the register for operand A
    logic        a_is_zero;      // A is zero instead
    logic [5:0]  b_index;        // the register for operand B
    logic        b_is_constant;  // B comes from the ROM instead
    logic        b_is_loaded;    // or from the last LOAD
    logic        b_is_random;    // or from the generator
    logic        b_is_inverted;  // for a subtraction
    logic        write;          // the field unit's result is stored
    logic [5:0]  write_index;    // in this register
    logic        load;           // a word of a LOAD arrives in this cycle
    logic [5:0]  load_step;      // which word; the first clears the others
    logic [31:0] load_data;
  } operands_t;

  // A SERVICE instruction, in the cycle of its request.
  typedef struct packed {
    karat_isa_pkg::service_e                       service;
    logic [karat_isa_pkg::MemoryAddressBits+1:0] address;  // of a byte in the memory
    logic [karat_isa_pkg::CounterBits-1:0]       length;   // in bytes
  } call_t;

  // A service's side of the same interface. It holds the engine, and has the memory to itself meanwhile.
  typedef struct packed {
    logic                                        busy;   // from the cycle after the request until the end
    logic                                        turn;   // the fields below count; at most one service has its turn
    logic                                        read;   // the word arrives a cycle later
    logic [3:0]                                  write;  // a bit for each byte
    logic [karat_isa_pkg::MemoryAddressBits-1:0] word;   // which word of the memory
    logic [31:0]                                 data;   // what is written
  } reply_t;
endpackage
