// SPDX-License-Identifier: Apache-2.0

// The 32-bit memory of keys, operands, results and scalars. The host, the engine and its services take turns at it.
//
// read_data_o follows a read by one cycle, and then holds. A write takes two cycles.
//
// The first SlotWords words exist once for each key slot, and an access reaches those of slot_i. So no program and no
// window has an address for any other slot. Slots from 1 on lie after the other words.
module karat_memory #(
    parameter int Words     = 64,
    parameter int Slots     = 1,
    parameter int SlotWords = 0    // a power of two, if there is more than one slot
) (
    input logic clk_i,

    /* verilator lint_off UNUSEDSIGNAL */
    input logic [2:0] slot_i,
    /* verilator lint_on UNUSEDSIGNAL */

    input logic                     host_turn_i,     // reads use the host's address, and no other
    input logic                     host_read_i,     // the host reads a word
    input logic [              3:0] host_write_i,    // a bit for each byte that the host writes
    input logic [$clog2(Words)-1:0] host_address_i,  // the word that the host reads or writes
    input logic [             31:0] host_data_i,     // the data that the host writes

    input logic                     service_turn_i,     // a service has the memory, and the engine waits
    input logic                     service_read_i,     // the service reads a word
    input logic [              3:0] service_write_i,    // a bit for each byte that the service writes
    input logic [$clog2(Words)-1:0] service_address_i,  // the word that the service reads or writes
    input logic [             31:0] service_data_i,     // the data that the service writes

    input logic                     engine_read_i,           // the engine reads a word
    input logic [$clog2(Words)-1:0] engine_read_address_i,   // the word that the engine reads
    input logic                     engine_write_i,          // the engine writes a word, even while it reads
    input logic [$clog2(Words)-1:0] engine_write_address_i,  // the word that the engine writes
    input logic [             31:0] engine_data_i,           // the data that the engine writes

    output logic [31:0] read_data_o  // the word that anyone last read
);
  localparam int OffsetBits = Slots > 1 ? $clog2(SlotWords) : 1;
  localparam int SharedPages = (Words - 1 >> OffsetBits) + 1;
  localparam int AllWords = Slots > 1 ? SharedPages + Slots - 1 << OffsetBits : Words;
  localparam int AddressBits = $clog2(AllWords);

  function automatic logic [AddressBits-1:0] placed(logic [$clog2(Words)-1:0] address, logic [2:0] slot);
    placed = AddressBits'(address);
    for (int i = 1; i < Slots; i++) begin
      if (address >> OffsetBits == 0 && slot == 3'(i)) placed |= AddressBits'(SharedPages + i - 1 << OffsetBits);
    end
  endfunction

  wire [AddressBits-1:0] read_address =
      placed(host_turn_i ? host_address_i : service_turn_i ? service_address_i : engine_read_address_i, slot_i);

  logic [3:0] write_q;
  logic [AddressBits-1:0] write_address_q;
  logic [31:0] write_data_q;

  always_ff @(posedge clk_i) begin
    write_q <= host_write_i | service_write_i | {4{engine_write_i}};
    write_address_q <=
        placed(engine_write_i ? engine_write_address_i : service_turn_i ? service_address_i : host_address_i, slot_i);
    write_data_q <= engine_write_i ? engine_data_i : service_turn_i ? service_data_i : host_data_i;
  end

  generate
    for (genvar i = 0; i < 4; i++) begin : g_byte
      (* ram_style = "distributed" *) logic [7:0] bytes[AllWords];
      logic [7:0] read_q;

      always_ff @(posedge clk_i) begin
        if (write_q[i]) bytes[write_address_q] <= write_data_q[8*i+:8];
        if (engine_read_i || service_read_i || host_read_i) read_q <= bytes[read_address];
      end
      assign read_data_o[8*i+:8] = read_q;
    end
  endgenerate
endmodule
