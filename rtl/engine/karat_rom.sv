// SPDX-License-Identifier: Apache-2.0

// A combinational ROM in LUTs. Word 0 is the leftmost of Contents; those beyond the last read as zero.
module karat_rom #(
    parameter  int                     Width       = 8,
    parameter  int                     Words       = 2,
    parameter  logic [Width*Words-1:0] Contents    = '0,
    localparam int                     AddressBits = Words > 1 ? $clog2(Words) : 1
) (
    input  logic [AddressBits-1:0] address_i,
    output logic [      Width-1:0] data_o
);
  localparam int PageBits = AddressBits < 6 ? AddressBits : 6;
  localparam int PageWords = 1 << PageBits;
  localparam int Pages = 1 << AddressBits - PageBits;

  logic [Width-1:0] pages[Pages];

  for (genvar i = 0; i < Pages; i++) begin : g_page
    localparam int Left = Words - i * PageWords;
    localparam int Used = Left < PageWords ? Left : PageWords;

    if (Left > 0) begin : g_used
      karat_rom_page #(
          .Width      (Width),
          .Words      (Used),
          .AddressBits(PageBits),
          .Contents   (Contents[Width*(Left-Used)+:Width*Used])
      ) u_page (
          .address_i(address_i[PageBits-1:0]),
          .data_o   (pages[i])
      );
    end else begin : g_empty
      assign pages[i] = '0;
    end
  end

  if (Pages > 1) begin : g_select
    assign data_o = pages[address_i[AddressBits-1:PageBits]];
  end else begin : g_single
    assign data_o = pages[0];
  end
endmodule
