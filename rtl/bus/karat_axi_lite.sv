// SPDX-License-Identifier: Apache-2.0

// An AXI4-Lite subordinate in front of the register port.
//
// Holds one write and one read, and takes a write's address and data in either order. A refused access gets SLVERR.
// Data may be secret, and so is cleared once it has been passed on.
//
// No output depends on a bus input of the same cycle. No channel is ready while rst_i is set, so a manager that leaves
// reset first waits, and its request is not lost.
module karat_axi_lite (
    input logic clk_i,
    input logic rst_i,  // also holds the three ready outputs low

    input  logic [13:0] s_axi_awaddr,   // byte address of a write
    input  logic [ 2:0] s_axi_awprot,   // ignored
    input  logic        s_axi_awvalid,  // a write address is offered
    output logic        s_axi_awready,  // no write address is held
    input  logic [31:0] s_axi_wdata,    // data to write
    input  logic [ 3:0] s_axi_wstrb,    // one enable for each byte of s_axi_wdata
    input  logic        s_axi_wvalid,   // write data is offered
    output logic        s_axi_wready,   // no write data is held
    output logic [ 1:0] s_axi_bresp,    // OKAY, or SLVERR for a refused write
    output logic        s_axi_bvalid,   // a write response is offered
    input  logic        s_axi_bready,   // the manager takes the write response
    input  logic [13:0] s_axi_araddr,   // byte address of a read
    input  logic [ 2:0] s_axi_arprot,   // ignored
    input  logic        s_axi_arvalid,  // a read address is offered
    output logic        s_axi_arready,  // no read address is held
    output logic [31:0] s_axi_rdata,    // data that was read; zero unless s_axi_rvalid is set
    output logic [ 1:0] s_axi_rresp,    // OKAY, or SLVERR for a refused read
    output logic        s_axi_rvalid,   // a read response is offered
    input  logic        s_axi_rready,   // the manager takes the read response

    output logic        bus_valid_o,    // request to the register port, held until bus_ready_i
    output logic        bus_write_o,    // the request is a write
    output logic [13:0] bus_address_o,  // byte address
    output logic [31:0] bus_wdata_o,    // data to write
    output logic [ 3:0] bus_wstrb_o,    // one enable for each byte of bus_wdata_o
    input  logic        bus_ready_i,    // ends the request; lasts one cycle
    input  logic [31:0] bus_rdata_i,    // data that was read, valid with bus_ready_i
    input  logic        bus_error_i     // the access was refused, valid with bus_ready_i
);
  typedef enum logic [1:0] {
    Okay       = 2'b00,
    SlaveError = 2'b10
  } response_t;

  logic [13:0] write_address_q, read_address_q;
  logic has_write_address_q, has_write_data_q, has_read_address_q;

  assign s_axi_awready = !rst_i && !has_write_address_q;
  assign s_axi_wready  = !rst_i && !has_write_data_q;
  assign s_axi_arready = !rst_i && !has_read_address_q;

  // A write goes first, but cannot starve reads: no write starts while the response to the last one is on offer.
  wire can_write = has_write_address_q && has_write_data_q && !s_axi_bvalid;
  wire can_read = has_read_address_q && !s_axi_rvalid;
  wire [1:0] response = bus_error_i ? SlaveError : Okay;

  always_ff @(posedge clk_i) begin
    if (s_axi_awvalid && s_axi_awready) {has_write_address_q, write_address_q} <= {1'b1, s_axi_awaddr};
    if (s_axi_wvalid && s_axi_wready) {has_write_data_q, bus_wdata_o, bus_wstrb_o} <= {1'b1, s_axi_wdata, s_axi_wstrb};
    if (s_axi_arvalid && s_axi_arready) {has_read_address_q, read_address_q} <= {1'b1, s_axi_araddr};

    if (s_axi_bvalid && s_axi_bready) s_axi_bvalid <= 1'b0;
    if (s_axi_rvalid && s_axi_rready) {s_axi_rvalid, s_axi_rdata} <= '0;

    if (!bus_valid_o) begin
      {bus_valid_o, bus_write_o} <= {can_write || can_read, can_write};
      bus_address_o <= can_write ? write_address_q : read_address_q;
    end else if (bus_ready_i && bus_write_o) begin
      {bus_valid_o, bus_wdata_o, has_write_address_q, has_write_data_q} <= '0;
      {s_axi_bvalid, s_axi_bresp} <= {1'b1, response};
    end else if (bus_ready_i) begin
      {bus_valid_o, has_read_address_q} <= '0;
      {s_axi_rvalid, s_axi_rresp, s_axi_rdata} <= {1'b1, response, bus_rdata_i};
    end

    if (rst_i) begin
      {has_write_address_q, has_write_data_q, has_read_address_q} <= '0;
      {s_axi_bvalid, s_axi_bresp, s_axi_rvalid, s_axi_rresp, s_axi_rdata} <= '0;
      {bus_valid_o, bus_wdata_o} <= '0;
    end
  end

  wire unused_protection = ^{s_axi_awprot, s_axi_arprot};

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (!bus_ready_i || bus_valid_o)
      else $error("the register port answered without a request");
      assert (!(bus_valid_o && bus_write_o) || can_write)
      else $error("a write reached the register port incomplete, or before the last response was taken");
      assert (!(bus_valid_o && !bus_write_o) || can_read)
      else $error("a read reached the register port without an address, or before the last response was taken");
      assert (has_write_data_q || bus_wdata_o == '0)
      else $error("write data stayed in the adapter after its write");
      assert (s_axi_rvalid || s_axi_rdata == '0)
      else $error("read data stayed in the adapter after its response");
    end
`endif
endmodule
