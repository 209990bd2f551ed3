// SPDX-License-Identifier: Apache-2.0

// An APB4 completer in front of the register port. For APB3, tie s_apb_pstrb to ones.
//
// A transfer's access phase is a request of the port, so this holds no state. A refused access gets PSLVERR.
module karat_x448_apb (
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

    output logic        bus_valid_o,
    output logic        bus_write_o,
    output logic [13:0] bus_address_o,
    output logic [31:0] bus_wdata_o,
    output logic [ 3:0] bus_wstrb_o,
    input  logic        bus_ready_i,
    input  logic [31:0] bus_rdata_i,
    input  logic        bus_error_i
);
  assign bus_valid_o = s_apb_psel && s_apb_penable;
  assign {bus_write_o, bus_address_o} = {s_apb_pwrite, s_apb_paddr};
  assign {bus_wdata_o, bus_wstrb_o} = {s_apb_pwdata, s_apb_pstrb};
  assign {s_apb_pready, s_apb_prdata, s_apb_pslverr} = {bus_ready_i, bus_rdata_i, bus_error_i};

  wire unused_protection = ^s_apb_pprot;
endmodule
