// SPDX-License-Identifier: Apache-2.0

// A Wishbone B4 slave in front of the register port: 32 bits wide, with byte addresses and byte selects.
//
// A classic master leaves wb_stall_o unconnected; a pipelined one is stalled until its answer. A refused access gets
// wb_err_o. An access that the master gives up still takes effect, and gets no answer.
module karat_wishbone (
    input logic clk_i,
    input logic rst_i,

    input  logic        wb_cyc_i,    // a bus cycle is in progress
    input  logic        wb_stb_i,    // an access is requested
    input  logic        wb_we_i,     // the access is a write
    input  logic [13:0] wb_adr_i,    // byte address
    input  logic [31:0] wb_dat_i,    // data to write
    input  logic [ 3:0] wb_sel_i,    // one enable for each byte of wb_dat_i
    output logic [31:0] wb_dat_o,    // data that was read; zero except in the cycle of an answer
    output logic        wb_ack_o,    // ends an access that was carried out
    output logic        wb_err_o,    // ends an access that was refused
    output logic        wb_stall_o,  // holds a pipelined master until the answer

    output logic        bus_valid_o,    // request to the register port, held until bus_ready_i
    output logic        bus_write_o,    // the request is a write
    output logic [13:0] bus_address_o,  // byte address
    output logic [31:0] bus_wdata_o,    // data to write
    output logic [ 3:0] bus_wstrb_o,    // one enable for each byte of bus_wdata_o
    input  logic        bus_ready_i,    // ends the request; lasts one cycle
    input  logic [31:0] bus_rdata_i,    // data that was read, valid with bus_ready_i
    input  logic        bus_error_i     // the access was refused, valid with bus_ready_i
);
  logic awaited_q;  // The master has asked in every cycle since the port's request began.

  wire asks = wb_cyc_i && wb_stb_i;
  wire answers = bus_ready_i && awaited_q && asks;

  always_ff @(posedge clk_i) begin
    awaited_q <= asks && (awaited_q || !bus_valid_o);
    if (asks && !bus_valid_o) begin
      {bus_valid_o, bus_write_o, bus_address_o} <= {1'b1, wb_we_i, wb_adr_i};
      {bus_wdata_o, bus_wstrb_o} <= {wb_dat_i, wb_sel_i};
    end
    // The data may be a key, so it is cleared as soon as the port has taken it.
    if (rst_i || bus_ready_i) {bus_valid_o, bus_wdata_o} <= '0;
  end

  assign wb_ack_o   = answers && !bus_error_i;
  assign wb_err_o   = answers && bus_error_i;
  assign wb_dat_o   = answers ? bus_rdata_i : '0;
  assign wb_stall_o = asks && !answers;

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (!bus_ready_i || bus_valid_o)
      else $error("the register port answered without a request");
      assert (bus_valid_o || bus_wdata_o == '0)
      else $error("write data stayed in the adapter after its access");
    end
`endif
endmodule
