// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs by `make generate`. Do not edit.

// The weierstrass521 core. docs/register-port.md describes the ports.
//
// One clock, and a synchronous reset of at least one cycle, after which the core is busy while it clears itself.
module karat_weierstrass521 #(
    // The cycles that a job waits for a word of entropy before it ends with NO_ENTROPY.
    parameter int EntropyTimeout = 1 << 20
) (
    input logic clk_i,
    input logic rst_i,

    input  logic        bus_valid_i,
    input  logic        bus_write_i,
    input  logic [13:0] bus_address_i,
    input  logic [31:0] bus_wdata_i,
    input  logic [ 3:0] bus_wstrb_i,
    output logic        bus_ready_o,
    output logic [31:0] bus_rdata_o,
    output logic        bus_error_o,

    input  logic        entropy_valid_i,
    input  logic [31:0] entropy_data_i,
    output logic        entropy_ready_o,

    output logic irq_o,
    output logic alert_o
);
  logic start, report, prepares_key, halt, host_read, waiting;
  logic request, serving, service_turn, service_read, service_write, starved, no_entropy, stuck_entropy;
  logic [3:0] entry, outcome, released, host_write, curve_write;
  logic [7:0] host_address, service_word;
  logic [31:0] host_data, memory_data, service_data, curve_data;
  logic [1:0] curve;
  logic [8:0] curve_word;
  logic [10:0] curve_address;
  karat_isa_pkg::service_t service;
  logic [9:0] service_address;
  logic [karat_isa_pkg::CounterBits-1:0] service_length;
  logic [9:0] rom_address;
  logic [51:0] rom_instruction;
  logic [2:0] constant_address;
  logic subtract, multiply, multiply_short, square, modular, set_modulus, divide, quotient;
  logic [529:0] constant, a, b, result;

  karat_port #(
      .Name        (128'h3132357373617274737265696577),  // "weierstrass521"
      .MemoryWords (190),
      .Operations  (16'h780),
      .KeyKinds    (64'h5430000000),
      .NeedPrepared(16'h0),
      .HasCurves   (1'b1),
      .WindowWords (320'h0000_0000_0044_0033_0000_0000_0099_0088_0077_0066_0022_0011_0000_0000_0000_0000_0000_009a_0000_0000),
      .WindowBytes (160'h00_00_42_42_00_00_04_42_42_42_42_42_00_00_00_42_00_42_00_00)
  ) u_port (
      .clk_i,
      .rst_i,
      .bus_valid_i,
      .bus_write_i,
      .bus_address_i,
      .bus_wdata_i,
      .bus_wstrb_i,
      .bus_ready_o,
      .bus_rdata_o,
      .bus_error_o,
      .irq_o,
      .start_o        (start),
      .entry_o        (entry),
      .report_i       (report),
      .outcome_i      (outcome),
      .released_i     (released),
      .prepares_key_i (prepares_key),
      .halt_i         (halt),
      .receive_i      (request && service == karat_isa_pkg::ServiceReceive),
      .waiting_o      (waiting),
      .starved_i      (starved),
      .no_entropy_i   (no_entropy),
      .stuck_entropy_i(stuck_entropy),
      .curve_o        (curve),
      .curve_write_o  (curve_write),
      .curve_address_o(curve_address),
      .host_read_o    (host_read),
      .host_write_o   (host_write),
      .host_address_o (host_address),
      .host_data_o    (host_data),
      .memory_data_i  (memory_data)
  );

  karat_engine #(
      .Width(530),
      .Registers(32),
      .Flags(6),
      .Counters(2),
      .Links(4),
      .MemoryWords(190),
      .AddressBits(10),
      .ConstantBits(3),
      .SumLatency(2),
      .MultiplyLatency(14),
      .MultiplyShortLatency(14),
      .SquareLatency(14),
      .UsedOpcodes(32'hfff77ff7),
      .UsedSources(8'h2b)
  ) u_engine (
      .clk_i,
      .rst_i,
      .start_i           (start),
      .entry_i           (entry),
      .report_o          (report),
      .outcome_o         (outcome),
      .released_o        (released),
      .prepares_key_o    (prepares_key),
      .halt_o            (halt),
      .host_read_i       (host_read),
      .host_write_i      (host_write),
      .host_address_i    (host_address),
      .host_data_i       (host_data),
      .memory_data_o     (memory_data),
      .request_o         (request),
      .service_o         (service),
      .service_address_o (service_address),
      .service_length_o  (service_length),
      .stall_i           (waiting || serving),
      .service_turn_i    (service_turn),
      .service_read_i    (service_read),
      .service_write_i   (service_write),
      .service_word_i    (service_word),
      .service_data_i    (service_data),
      .rom_address_o     (rom_address),
      .rom_instruction_i (rom_instruction),
      .constant_address_o(constant_address),
      .constant_i        (constant),
      .subtract_o        (subtract),
      .multiply_o        (multiply),
      .short_o           (multiply_short),
      .square_o          (square),
      .modular_o         (modular),
      .set_modulus_o     (set_modulus),
      .divide_o          (divide),
      .quotient_o        (quotient),
      .curve_word_o      (curve_word),
      .curve_data_i      (curve_data),
      .a_o               (a),
      .b_o               (b),
      .result_i          (result)
  );

  karat_weierstrass521_rom u_rom (
      .address_i         (rom_address),
      .instruction_o     (rom_instruction),
      .constant_address_i(constant_address),
      .constant_o        (constant)
  );

  logic [527:0] factor_a, factor_b;
  /* verilator lint_off UNUSEDSIGNAL */
  logic [karat_mul528_pkg::RowBits-1:0] row_sum, row_carry;
  /* verilator lint_on UNUSEDSIGNAL */

  karat_montgomery #(.Bits(528)) u_field (
      .clk_i,
      .rst_i,
      .subtract_i   (subtract),
      .modular_i    (modular),
      .multiply_i   (multiply || square),
      .set_modulus_i(set_modulus),
      .divide_i     (divide),
      .quotient_i   (quotient),
      .a_i          (a),
      .b_i          (b),
      .result_o     (result),
      .factor_a_o   (factor_a),
      .factor_b_o   (factor_b),
      .sum_i        (row_sum[1055:0]),
      .carry_i      (row_carry[1055:0])
  );

  karat_mul528 u_multiplier (
      .clk_i,
      .a_i    (factor_a),
      .b_i    (factor_b),
      .sum_o  (row_sum),
      .carry_o(row_carry)
  );

  karat_curve_memory u_curves (
      .clk_i,
      .write_i        (curve_write),
      .write_address_i(curve_address),
      .write_data_i   (host_data),
      .read_address_i ({curve, curve_word}),
      .read_data_o    (curve_data)
  );

  karat_entropy_service #(
      .MemoryBits(8),
      .Timeout   (EntropyTimeout)
  ) u_entropy (
      .clk_i,
      .cancel_i (rst_i || start),
      .request_i(request && service == karat_isa_pkg::ServiceEntropy),
      .word_i   (service_address[9:2]),
      .words_i  (service_length[karat_isa_pkg::CounterBits-1:2]),
      .busy_o   (serving),
      .starved_o(starved),
      .missing_o(no_entropy),
      .stuck_o  (stuck_entropy),
      .entropy_valid_i,
      .entropy_data_i,
      .entropy_ready_o,
      .write_o  (service_write),
      .address_o(service_word),
      .data_o   (service_data)
  );

  assign {service_turn, service_read} = {service_write, 1'b0};
  wire unused = ^{multiply_short, service_address[1:0], service_length[1:0]};

  // It has no fault checks to raise an alert.
  assign alert_o = 1'b0;
endmodule
