// SPDX-License-Identifier: Apache-2.0

// An APB4 completer in front of the register port. For APB3, tie s_apb_pstrb to ones.
//
// The access phase of a transfer serves directly as the request to the port, so this adapter needs no state and no
// clock. A refused access gets PSLVERR.
module karat_apb (
    input  logic        s_apb_psel,     // this completer is selected
    input  logic        s_apb_penable,  // the transfer is in its access phase
    input  logic        s_apb_pwrite,   // the transfer is a write
    input  logic [13:0] s_apb_paddr,    // byte address
    input  logic [ 2:0] s_apb_pprot,    // ignored
    input  logic [31:0] s_apb_pwdata,   // data to write
    input  logic [ 3:0] s_apb_pstrb,    // one enable for each byte of s_apb_pwdata
    output logic        s_apb_pready,   // ends the transfer
    output logic [31:0] s_apb_prdata,   // data that was read, valid with s_apb_pready
    output logic        s_apb_pslverr,  // the access was refused, valid with s_apb_pready

    output logic        bus_valid_o,    // request to the register port, held until bus_ready_i
    output logic        bus_write_o,    // the request is a write
    output logic [13:0] bus_address_o,  // byte address
    output logic [31:0] bus_wdata_o,    // data to write
    output logic [ 3:0] bus_wstrb_o,    // one enable for each byte of bus_wdata_o
    input  logic        bus_ready_i,    // ends the request; lasts one cycle
    input  logic [31:0] bus_rdata_i,    // data that was read, valid with bus_ready_i
    input  logic        bus_error_i     // the access was refused, valid with bus_ready_i
);
  assign bus_valid_o = s_apb_psel && s_apb_penable;
  assign {bus_write_o, bus_address_o} = {s_apb_pwrite, s_apb_paddr};
  assign {bus_wdata_o, bus_wstrb_o} = {s_apb_pwdata, s_apb_pstrb};
  assign {s_apb_pready, s_apb_prdata, s_apb_pslverr} = {bus_ready_i, bus_rdata_i, bus_error_i};

  wire unused_protection = ^s_apb_pprot;
endmodule
