// SPDX-License-Identifier: Apache-2.0
// Written by `karat export`.

// The x448 core on APB. docs/integration.md describes the ports.
//
// One clock, and a synchronous reset of at least one cycle, after which the core is busy while it clears itself.
module karat_x448 #(
    // Adds the countermeasures of docs/security.md. Every job on a secret then needs the entropy input.
    parameter bit Protected = 1'b0,
    // The cycles that a job waits for a word of entropy before it ends with NO_ENTROPY.
    parameter int EntropyTimeout = 1 << 20,
    // Whether a refused access ends with the bus's error. STATUS.REFUSAL records it either way.
    parameter bit BusErrors = 1'b1
) (
    input logic clk_i,
    input logic rst_i,

    input  logic        s_apb_psel,
    input  logic        s_apb_penable,
    input  logic        s_apb_pwrite,
    input  logic [13:0] s_apb_paddr,
    input  logic [ 2:0] s_apb_pprot,
    input  logic [31:0] s_apb_pwdata,
    input  logic [ 3:0] s_apb_pstrb,
    output logic        s_apb_pready,
    output logic [31:0] s_apb_prdata,
    output logic        s_apb_pslverr,

    input  logic        entropy_valid_i,
    input  logic [31:0] entropy_data_i,
    output logic        entropy_ready_o,
    output logic        irq_o,
    output logic        alert_o
);
  logic        bus_valid;
  logic        bus_write;
  logic [13:0] bus_address;
  logic [31:0] bus_wdata;
  logic [ 3:0] bus_wstrb;
  logic        bus_ready;
  logic [31:0] bus_rdata;
  logic        bus_error;

  karat_x448_apb u_adapter (
      .s_apb_psel,
      .s_apb_penable,
      .s_apb_pwrite,
      .s_apb_paddr,
      .s_apb_pprot,
      .s_apb_pwdata,
      .s_apb_pstrb,
      .s_apb_pready,
      .s_apb_prdata,
      .s_apb_pslverr,
      .bus_valid_o  (bus_valid),
      .bus_write_o  (bus_write),
      .bus_address_o(bus_address),
      .bus_wdata_o  (bus_wdata),
      .bus_wstrb_o  (bus_wstrb),
      .bus_ready_i  (bus_ready),
      .bus_rdata_i  (bus_rdata),
      .bus_error_i  (bus_error && BusErrors)
  );

  karat_x448_core #(
      .Protected(Protected),
      .EntropyTimeout(EntropyTimeout)
  ) u_core (
      .clk_i,
      .rst_i,
      .bus_valid_i  (bus_valid),
      .bus_write_i  (bus_write),
      .bus_address_i(bus_address),
      .bus_wdata_i  (bus_wdata),
      .bus_wstrb_i  (bus_wstrb),
      .bus_ready_o  (bus_ready),
      .bus_rdata_o  (bus_rdata),
      .bus_error_o  (bus_error),
      .entropy_valid_i,
      .entropy_data_i,
      .entropy_ready_o,
      .irq_o,
      .alert_o
  );
endmodule
