// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_spec. Do not edit.

// The x448 core: karat_core with its ROM and its field unit. docs/register-port.md describes the ports.
//
// One clock, and a synchronous reset of at least one cycle, after which the core is busy while it clears itself.
module karat_x448 #(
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
  localparam int Width = 452;

  logic [karat_isa_pkg::RomAddressBits-1:0] rom_address;
  logic [karat_isa_pkg::ConstantAddressBits-1:0] constant_address;
  karat_isa_pkg::instruction_t instruction;
  karat_field_pkg::command_t field_command;
  logic [Width-1:0] constant, a, b, result, product;
  logic field_reset, field_upset, product_due;
  karat_port_pkg::sideload_t sideload;

  logic unused_sideload_done;
  assign sideload = '0;

  karat_core #(
      .Name(128'h38343478),  // "x448"
      .Protected(Protected),
      .EntropyTimeout(EntropyTimeout),
      .KeySlots(KeySlots),
      .CallerNonce(CallerNonce),
      .Sideload(1'b0),
      .Width(Width),
      .SumLatency(1),
      .MultiplyLatency(6),
      .MultiplyShortLatency(6),
      .SquareLatency(6),
      .SeparateProducts(1'b1),
      .Operations(Protected ? karat_x448_protected_pkg::Operations : karat_x448_pkg::Operations),
      .WindowMap(Protected ? karat_x448_protected_pkg::WindowMap : karat_x448_pkg::WindowMap),
      .CurveBytes(Protected ? karat_x448_protected_pkg::CurveBytes : karat_x448_pkg::CurveBytes),
      .NeedsEntropy(Protected ? karat_x448_protected_pkg::NeedsEntropy : karat_x448_pkg::NeedsEntropy),
      .Registers(Protected ? karat_x448_protected_pkg::Registers : karat_x448_pkg::Registers),
      .Flags(Protected ? karat_x448_protected_pkg::Flags : karat_x448_pkg::Flags),
      .Counters(Protected ? karat_x448_protected_pkg::Counters : karat_x448_pkg::Counters),
      .Links(Protected ? karat_x448_protected_pkg::Links : karat_x448_pkg::Links),
      .MemoryWords(Protected ? karat_x448_protected_pkg::MemoryWords : karat_x448_pkg::MemoryWords),
      .SlotWords(Protected ? karat_x448_protected_pkg::SlotWords : karat_x448_pkg::SlotWords),
      .AddressBits(Protected ? karat_x448_protected_pkg::AddressBits : karat_x448_pkg::AddressBits),
      .ConstantBits(Protected ? karat_x448_protected_pkg::ConstantBits : karat_x448_pkg::ConstantBits),
      .FetchLatency(Protected ? karat_x448_protected_pkg::FetchLatency : karat_x448_pkg::FetchLatency),
      .UsedOpcodes(Protected ? karat_x448_protected_pkg::UsedOpcodes : karat_x448_pkg::UsedOpcodes),
      .UsedSources(Protected ? karat_x448_protected_pkg::UsedSources : karat_x448_pkg::UsedSources),
      .UsedServices(Protected ? karat_x448_protected_pkg::UsedServices : karat_x448_pkg::UsedServices)
  ) u_core (
      .sideload_i        (sideload),
      .sideload_done_o   (unused_sideload_done),
      .rom_address_o     (rom_address),
      .instruction_i     (instruction),
      .constant_address_o(constant_address),
      .constant_i        (constant),
      .field_rst_o       (field_reset),
      .field_command_o   (field_command),
      .a_o               (a),
      .b_o               (b),
      .result_i          (result),
      .field_upset_i     (field_upset),
      .product_i         (product),
      .product_due_i     (product_due),
      .*
  );

  generate
    if (Protected) begin : g_protected
      karat_x448_protected_rom u_rom (
          .address_i         (rom_address),
          .instruction_o     (instruction),
          .constant_address_i(constant_address),
          .constant_o        (constant)
      );
    end else begin : g_plain
      karat_x448_rom u_rom (
          .address_i         (rom_address),
          .instruction_o     (instruction),
          .constant_address_i(constant_address),
          .constant_o        (constant)
      );
    end
  endgenerate

  localparam logic [63:0] Opcodes = Protected ? karat_x448_protected_pkg::UsedOpcodes : karat_x448_pkg::UsedOpcodes;

  karat_field448 #(.Compact(1'b0), .Protected(Protected), .Inverts(Opcodes[karat_isa_pkg::OpInvert])) u_field (
      .clk_i,
      .rst_i    (field_reset),
      .command_i(field_command),
      .a_i      (a),
      .b_i      (b),
      .result_o (result),
      .product_o(product),
      .product_due_o(product_due),
      .upset_o  (field_upset)
  );
endmodule
