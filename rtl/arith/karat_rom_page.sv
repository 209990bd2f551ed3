// SPDX-License-Identifier: Apache-2.0

// Up to 64 words of a ROM: one LUT for each bit. Word 0 is the leftmost of Contents; those beyond the last read as zero.
//
// A ROM is cut into pages because tools need not accept a longer parameter than 65,536 bits. With the hierarchy kept,
// synthesis neither deepens this logic nor moves it into a block RAM.
(* keep_hierarchy = "yes" *)
module karat_rom_page #(
    parameter int                     Width       = 8,
    parameter int                     Words       = 2,
    parameter int                     AddressBits = 1,
    parameter logic [Width*Words-1:0] Contents    = '0
) (
    input  logic [AddressBits-1:0] address_i,  // within the page
    output logic [      Width-1:0] data_o      // in the same cycle
);
  wire [Width-1:0] words[1<<AddressBits];

  generate
    for (genvar i = 0; i < 1 << AddressBits; i++) begin : g_word
      if (i < Words) begin : g_used
        assign words[i] = Contents[Width*(Words-1-i)+:Width];
      end else begin : g_empty
        assign words[i] = '0;
      end
    end
  endgenerate

  assign data_o = words[address_i];
endmodule
