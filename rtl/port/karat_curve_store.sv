// SPDX-License-Identifier: Apache-2.0

// Four curves of 16 values of 32 words, in block RAM. The host writes a curve and then seals it; only a sealed curve
// serves a job, and only an open one can be written.
//
// Curves are public. Reset opens them all, but neither reset nor zeroize clears them.
module karat_curve_store (
    input logic clk_i,
    input logic rst_i,

    /* verilator lint_off UNUSEDSIGNAL */
    input karat_port_pkg::request_t request_i,  // from karat_decoder
    /* verilator lint_on UNUSEDSIGNAL */
    input logic                     busy_i,     // a job is running, so no write takes effect

    output logic [3:0] sealed_o,       // a bit for each curve
    output logic       into_sealed_o,  // the request is for a sealed curve's values, and must be refused
    output logic       sets_up_o,      // the host opens or seals a curve in this cycle
    output logic [1:0] set_up_o,       // which curve

    input  logic [10:0] read_address_i,  // the curve's number, and the word within it
    output logic [31:0] read_data_o      // follows the address by a cycle
);
  import karat_registers_pkg::*;

  wire [31:0] data = request_i.data;
  wire [10:0] write_address = request_i.curve_word;

  assign sets_up_o = request_i.low_byte_written && request_i.target.curve_setup && !busy_i;
  assign set_up_o = data[CurveSetupCurve+:2];
  assign into_sealed_o = request_i.target.curve && sealed_o[write_address[10:9]];

  always_ff @(posedge clk_i) begin
    if (rst_i) sealed_o <= '0;
    else if (sets_up_o) sealed_o[set_up_o] <= data[CurveSetupSealed];
  end

  // No program clears this memory, so the bytes beyond the end of a value are cleared with its last word.
  wire writes = request_i.write_strobe && request_i.target.curve && !busy_i && !into_sealed_o;
  wire [3:0] strobes = writes ? request_i.strobes | ~request_i.mapped : '0;

  generate
    for (genvar i = 0; i < 4; i++) begin : g_byte
      logic [7:0] bytes[2048];
      logic [7:0] read_q;

      always_ff @(posedge clk_i) begin
        if (strobes[i]) bytes[write_address] <= data[8*i+:8];
        read_q <= bytes[read_address_i];
      end
      assign read_data_o[8*i+:8] = read_q;
    end
  endgenerate
endmodule
