// SPDX-License-Identifier: Apache-2.0

// The 32-bit memory of keys, operands, results and scalars. The host, the engine and its services take turns at it.
//
// read_data_o follows a read by one cycle, and then holds. A write takes two cycles.
//
// The last SlotWords words exist once for each key slot, and an access reaches those of slot_i. So no program and no
// window has an address for any other slot.
module karat_memory #(
    parameter int Words     = 64,
    parameter int Slots     = 1,
    parameter int SlotWords = 0,   // a power of two that divides Words, if there is more than one slot
    parameter bit InBlockRam = 1'b0  // otherwise it lies in LUTs, whose data comes sooner in its cycle
) (
    input logic clk_i,

    /* verilator lint_off UNUSEDSIGNAL */
    input logic [2:0] slot_i,  // the key slot that every access reaches
    /* verilator lint_on UNUSEDSIGNAL */

    input logic                     host_turn_i,     // reads use the host's address, and no other
    input logic                     host_read_i,     // the host reads a word
    input logic [              3:0] host_write_i,    // a bit for each byte that the host writes
    input logic [$clog2(Words)-1:0] host_address_i,  // the word that the host reads or writes
    input logic [             31:0] host_data_i,     // the data that the host writes

    input logic                     service_turn_i,          // a service has the memory, and the engine waits
    input logic                     service_read_i,          // the service reads a word
    input logic [$clog2(Words)-1:0] service_read_address_i,  // which
    input logic [              3:0] service_write_i,         // a bit for each byte that the service writes
    input logic [$clog2(Words)-1:0] service_address_i,       // the word that the service writes
    input logic [             31:0] service_data_i,          // the data that the service writes

    input logic                     engine_read_i,           // the engine reads a word
    input logic [$clog2(Words)-1:0] engine_read_address_i,   // the word that the engine reads
    input logic                     engine_write_i,          // the engine writes a word, even while it reads
    input logic [$clog2(Words)-1:0] engine_write_address_i,  // the word that the engine writes
    input logic [             31:0] engine_data_i,           // the data that the engine writes

    output logic [31:0] read_data_o  // the word that anyone last read
);
  localparam int AddressBits = $clog2(Words), OffsetBits = $clog2(SlotWords), SlotBits = $clog2(Slots);
  localparam int SharedWords = Slots > 1 ? Words - SlotWords : Words, SharedBits = $clog2(SharedWords);

  wire [AddressBits-1:0] read_address =
      host_turn_i ? host_address_i : engine_read_i ? engine_read_address_i : service_read_address_i;

  logic [3:0] write_q;
  logic [AddressBits-1:0] write_address_q;
  logic [31:0] write_data_q;
  /* verilator lint_off UNUSEDSIGNAL */
  logic [31:0] slot_word;  // These serve only the memory in LUTs.
  logic reads_slot, writes_slot;
  /* verilator lint_on UNUSEDSIGNAL */

  always_ff @(posedge clk_i) begin
    write_q <= host_write_i | service_write_i | {4{engine_write_i}};
    write_address_q <= engine_write_i ? engine_write_address_i : service_turn_i ? service_address_i : host_address_i;
    write_data_q <= engine_write_i ? engine_data_i : service_turn_i ? service_data_i : host_data_i;
  end

  generate
    if (InBlockRam) begin : g_block
      localparam int AllBits = $clog2(Words + ((1 << SlotBits) - 1) * SlotWords);

      // An address beyond the memory stays in its own slot too.
      function automatic logic is_in_slot(logic [AddressBits-1:0] address);
        return address >> OffsetBits >= AddressBits'(SharedWords >> OffsetBits);
      endfunction

      // The slots follow each other.
      function automatic logic [AllBits-1:0] in_all(logic [AddressBits-1:0] address, logic [2:0] slot);
        in_all = AllBits'(address);
        for (int i = 0; i < 1 << SlotBits; i++)
          if (Slots > 1 && (slot & 3'((1 << SlotBits) - 1)) == 3'(i) && is_in_slot(address))
            in_all = AllBits'(SharedWords + i * SlotWords) | AllBits'(address) & AllBits'(SlotWords - 1);
      endfunction

      (* ram_style = "block", no_rw_check *) logic [31:0] words[1<<AllBits];
      logic [31:0] read_q;
      logic [2:0] write_slot_q;

      wire [AllBits-1:0] written = in_all(write_address_q, write_slot_q), read = in_all(read_address, slot_i);

      always_ff @(posedge clk_i) begin
        write_slot_q <= slot_i;
        for (int i = 0; i < 4; i++) if (write_q[i]) words[written][8*i+:8] <= write_data_q[8*i+:8];
        if (engine_read_i || service_read_i || host_read_i) read_q <= words[read];
      end
      assign read_data_o = read_q;
    end

    for (genvar i = 0; i < (InBlockRam ? 0 : 4); i++) begin : g_byte
      (* ram_style = "distributed" *) logic [7:0] bytes[SharedWords];
      logic [7:0] read_q;

      always_ff @(posedge clk_i) begin
        if (write_q[i] && !writes_slot) bytes[SharedBits'(write_address_q)] <= write_data_q[8*i+:8];
        if (engine_read_i || service_read_i || host_read_i)
          read_q <= reads_slot ? slot_word[8*i+:8] : bytes[SharedBits'(read_address)];
      end
      assign read_data_o[8*i+:8] = read_q;
    end

    // The slots have a memory of their own, so that no logic comes between an address and either memory.
    if (Slots > 1 && !InBlockRam) begin : g_slots
      logic [SlotBits-1:0] write_slot_q;

      always_ff @(posedge clk_i) write_slot_q <= slot_i[SlotBits-1:0];
      assign reads_slot  = read_address >> OffsetBits == AddressBits'(SharedWords >> OffsetBits);
      assign writes_slot = write_address_q >> OffsetBits == AddressBits'(SharedWords >> OffsetBits);

      for (genvar i = 0; i < 4; i++) begin : g_byte
        (* ram_style = "distributed" *) logic [7:0] bytes[Slots*SlotWords];

        always_ff @(posedge clk_i)
          if (write_q[i] && writes_slot) bytes[{write_slot_q, write_address_q[OffsetBits-1:0]}] <= write_data_q[8*i+:8];
        assign slot_word[8*i+:8] = bytes[{slot_i[SlotBits-1:0], read_address[OffsetBits-1:0]}];
      end
    end else begin : g_one_slot
      assign {reads_slot, writes_slot, slot_word} = '0;
    end
  endgenerate
endmodule
