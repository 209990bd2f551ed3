// SPDX-License-Identifier: Apache-2.0

// Four curves of 16 values of 32 words, in block RAM. The host writes them, and the engine reads them a cycle later.
// Curves are public, and neither reset nor zeroize clears them.
module karat_curve_memory (
    input logic clk_i,

    input logic [ 3:0] write_i,  // a bit for each byte
    input logic [10:0] write_address_i,
    input logic [31:0] write_data_i,

    input  logic [10:0] read_address_i,
    output logic [31:0] read_data_o
);
  for (genvar i = 0; i < 4; i++) begin : g_byte
    logic [7:0] bytes[2048];
    logic [7:0] read_q;

    always_ff @(posedge clk_i) begin
      if (write_i[i]) bytes[write_address_i] <= write_data_i[8*i+:8];
      read_q <= bytes[read_address_i];
    end
    assign read_data_o[8*i+:8] = read_q;
  end
endmodule
