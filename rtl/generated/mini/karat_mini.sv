// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_spec. Do not edit.

// The mini core: karat_core with its ROM. docs/register-port.md describes the ports.
//
// One clock, and a synchronous reset of at least one cycle, after which the core is busy while it clears itself.
module karat_mini #(
    // Adds the countermeasures of docs/security.md. Every job on a secret then needs the entropy input.
    parameter bit Protected = 1'b0,
    // The cycles that a job waits for a word of entropy before it ends with NO_ENTROPY.
    parameter int EntropyTimeout = 1 << 20,
    // How many keys it holds, 1 to 8. A build without a key_* operation holds one, whatever this says.
    parameter int KeySlots = 4,
    // Whether ECDSA can sign with a nonce that the host gives. Only known-answer tests need that.
    parameter bit CallerNonce = 1'b1
) (
    input logic clk_i,
    input logic rst_i,

    input  logic        bus_valid_i,    // the host holds an access until bus_ready_o
    input  logic        bus_write_i,    // it is a write
    input  logic [13:0] bus_address_i,  // in bytes
    input  logic [31:0] bus_wdata_i,    // what it writes
    input  logic [ 3:0] bus_wstrb_i,    // which bytes of that
    output logic        bus_ready_o,    // the access ends in this cycle
    output logic [31:0] bus_rdata_o,    // what it read
    output logic        bus_error_o,    // it was refused

    input  logic        entropy_valid_i,  // the source offers a word
    input  logic [31:0] entropy_data_i,   // that word
    output logic        entropy_ready_o,  // the core takes it, if it is valid

    output logic irq_o,   // the interrupt, a level
    output logic alert_o  // a fault check has failed
);
  localparam int Width = 32;

  logic [karat_isa_pkg::RomAddressBits-1:0] rom_address;
  logic [karat_isa_pkg::ConstantAddressBits-1:0] constant_address;
  karat_isa_pkg::instruction_t instruction;
  karat_field_pkg::command_t unused_command;
  logic [Width-1:0] constant, unused_a, unused_b;
  logic unused_reset, rom_upset;
  karat_port_pkg::sideload_t sideload;

  logic unused_sideload_done;
  assign sideload = '0;

  karat_core #(
      .Name(128'h696e696d),  // "mini"
      .Protected(Protected),
      .EntropyTimeout(EntropyTimeout),
      .KeySlots(KeySlots),
      .CallerNonce(CallerNonce),
      .Sideload(1'b0),
      .Width(Width),
      .SerialWords(17),
      .ModulusWords(17),
      .Operations(Protected ? karat_mini_protected_pkg::Operations : karat_mini_pkg::Operations),
      .WindowMap(Protected ? karat_mini_protected_pkg::WindowMap : karat_mini_pkg::WindowMap),
      .CurveBytes(Protected ? karat_mini_protected_pkg::CurveBytes : karat_mini_pkg::CurveBytes),
      .NeedsEntropy(Protected ? karat_mini_protected_pkg::NeedsEntropy : karat_mini_pkg::NeedsEntropy),
      .Registers(Protected ? karat_mini_protected_pkg::Registers : karat_mini_pkg::Registers),
      .Flags(Protected ? karat_mini_protected_pkg::Flags : karat_mini_pkg::Flags),
      .Counters(Protected ? karat_mini_protected_pkg::Counters : karat_mini_pkg::Counters),
      .Links(Protected ? karat_mini_protected_pkg::Links : karat_mini_pkg::Links),
      .MemoryWords(Protected ? karat_mini_protected_pkg::MemoryWords : karat_mini_pkg::MemoryWords),
      .SlotWords(Protected ? karat_mini_protected_pkg::SlotWords : karat_mini_pkg::SlotWords),
      .AddressBits(Protected ? karat_mini_protected_pkg::AddressBits : karat_mini_pkg::AddressBits),
      .ConstantBits(Protected ? karat_mini_protected_pkg::ConstantBits : karat_mini_pkg::ConstantBits),
      .FetchLatency(Protected ? karat_mini_protected_pkg::FetchLatency : karat_mini_pkg::FetchLatency),
      .UsedOpcodes(Protected ? karat_mini_protected_pkg::UsedOpcodes : karat_mini_pkg::UsedOpcodes),
      .UsedSources(Protected ? karat_mini_protected_pkg::UsedSources : karat_mini_pkg::UsedSources),
      .UsedServices(Protected ? karat_mini_protected_pkg::UsedServices : karat_mini_pkg::UsedServices)
  ) u_core (
      .sideload_i        (sideload),
      .sideload_done_o   (unused_sideload_done),
      .rom_address_o     (rom_address),
      .instruction_i     (instruction),
      .constant_address_o(constant_address),
      .constant_i        (constant),
      .field_rst_o       (unused_reset),
      .field_command_o   (unused_command),
      .a_o               (unused_a),
      .b_o               (unused_b),
      .result_i          (32'd0),
      .field_upset_i     (rom_upset),
      .product_i         (Width'(0)),
      .product_due_i     (1'b0),
      .*
  );

  generate
    if (Protected) begin : g_protected
      karat_mini_protected_rom u_rom (
          .clk_i,
          .address_i         (rom_address),
          .instruction_o     (instruction),
          .upset_o           (rom_upset),
          .constant_address_i(constant_address),
          .constant_o        (constant)
      );
    end else begin : g_plain
      karat_mini_rom u_rom (
          .clk_i,
          .address_i         (rom_address),
          .instruction_o     (instruction),
          .upset_o           (rom_upset),
          .constant_address_i(constant_address),
          .constant_o        (constant)
      );
    end
  endgenerate
endmodule
