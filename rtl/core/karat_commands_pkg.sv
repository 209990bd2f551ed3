// SPDX-License-Identifier: Apache-2.0

// All that leaves a core's controller, besides its answer to the host. A protected core has two controllers, and
// compares this in every cycle.
package karat_commands_pkg;
  // What karat_engine tells the wide registers and the field unit.
  typedef struct packed {
    karat_engine_pkg::operands_t operands;
    karat_field_pkg::command_t   field;
  } wide_t;

  localparam int DatapathBits = $bits(karat_serial_pkg::unit_commands_t);

  typedef struct packed {
    logic [karat_isa_pkg::RomAddressBits-1:0]      rom_address;
    logic [karat_isa_pkg::ConstantAddressBits-1:0] constant_address;
    logic [DatapathBits-1:0]                       datapath;  // a wide_t, or what a word-serial engine tells its unit

    logic        seeding;        // the generator takes its seed, and stands still
    logic        seed_valid;     // a word of the seed is there
    logic [31:0] seed;
    logic        entropy_ready;  // the core's pin
    logic        sideload_done;  // the core's pin
    logic [7:0]  locks;          // a bit for each key slot that is locked
    logic        irq;            // the core's pin
    logic        busy;           // a program is running
    logic        check_failed;   // a formula has found a fault
    logic        clear_alert;    // the host clears the alert
  } commands_t;
endpackage
