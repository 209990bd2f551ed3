// SPDX-License-Identifier: Apache-2.0

// Takes an access from the bus, and finds which register or window it is for.
//
// request_o follows the bus by one cycle. The data stays in it for that cycle only, since it may be a key.
// The hierarchy is kept so that synthesis maps the paths from the bus for depth.
(* keep_hierarchy = "yes" *)
module karat_decoder #(
    parameter bit                       HasShares  = 1'b0,
    parameter karat_port_pkg::windows_t WindowMap  = '0,
    parameter int                       CurveBytes = 0,  // the size of a curve's values; 0 for a core without curves
    parameter int                       CurveValues = 16,  // the places of a curve that are mapped
    parameter int                       Slots      = 1,
    parameter int                       MemoryBits = 8
) (
    input logic clk_i,
    input logic rst_i,

    input logic        bus_valid_i,    // the host holds an access
    input logic        bus_write_i,    // it is a write
    input logic [13:0] bus_address_i,  // in bytes; the two lowest bits are ignored
    input logic [31:0] bus_wdata_i,    // what it writes
    input logic [ 3:0] bus_wstrb_i,    // which bytes of that
    input logic        answering_i,    // the port answers the access in this cycle, so it is not a new one

    output karat_port_pkg::request_t                  request_o,        // the access, decoded
    output logic                     [MemoryBits-1:0] memory_address_o  // its word in the memory, if it is in a window
);
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  localparam bit HasCurves = CurveBytes != 0;
  localparam logic [MemoryBits-1:0] ShareWord = WindowMap[WindowBits*WindowKeyShare+WindowWordBit+:MemoryBits];

  wire takes = bus_valid_i && !request_o.active && !answering_i;
  wire [BusAddressBits-1:0] address = bus_address_i & ~BusAddressBits'(3);
  wire [4:0] word = address[6:2];
  wire [BusAddressBits-8:0] addressed_window = address[BusAddressBits-1:7];
  wire in_curve = HasCurves && address[BusAddressBits-1] && int'({word, 2'd0}) < CurveBytes &&
      int'(address[10:7]) < CurveValues;

  /* verilator lint_off UNUSEDSIGNAL */
  logic [Windows-1:0] in_window;  // The lowest numbers are those of the registers, and no window's.
  /* verilator lint_on UNUSEDSIGNAL */
  logic [MemoryBits-1:0] first_word;
  logic [3:0] mapped;
  logic [31:0] data;

  always_comb begin
    {in_window, first_word} = '0;
    for (int i = 0; i < 4; i++) mapped[i] = int'({word, 2'(i)}) < CurveBytes;
    for (int w = 0; w < Windows; w++) begin
      if (WindowMap[WindowBits*w+:8] != 0 && int'(addressed_window) == w) begin
        for (int i = 0; i < 4; i++) mapped[i] = {1'b0, word, 2'(i)} < WindowMap[WindowBits*w+:8];
        in_window[w] = {1'b0, word, 2'd0} < WindowMap[WindowBits*w+:8];
        first_word   = WindowMap[WindowBits*w+WindowWordBit+:MemoryBits];
      end
    end
    for (int i = 0; i < 4; i++) data[8*i+:8] = takes && bus_write_i && bus_wstrb_i[i] ? bus_wdata_i[8*i+:8] : '0;
  end

  target_t target;

  assign target.name = address >> 4 == RegName >> 4;
  assign target.version = address == RegVersion;
  assign target.capabilities = address == RegCapabilities;
  assign target.capabilities2 = address == RegCapabilities2;
  assign target.capabilities3 = address == RegCapabilities3;
  assign target.command = address == RegCommand;
  assign target.control = address == RegControl;
  assign target.status = address == RegStatus;
  assign target.irq = address == RegInterrupt;
  assign target.cycles = address == RegCycles;
  assign target.key_setup = address == RegKeySetup;
  assign target.curve_setup = HasCurves && address == RegCurveSetup;
  assign target.key_status = address >> 5 == RegKeyStatus >> 5 && int'(word[2:0]) < Slots;
  assign target.curve_status = HasCurves && address >> 4 == RegCurveStatus >> 4;
  assign target.job = address == RegJob;
  assign target.key = in_window[WindowKey];
  assign target.share = in_window[WindowKeyShare];
  assign target.nonce = in_window[WindowNonce];
  assign target.secret = in_window[WindowKey] || in_window[WindowKeyShare] || in_window[WindowNonce];
  assign target.chunk = in_window[WindowChunk1:WindowChunk0] != '0 || in_window[WindowChunkLength];
  assign target.chunk_length = in_window[WindowChunkLength];
  assign target.operand = in_window[WindowResult0-1:WindowOperand0] != '0;
  assign target.result = in_window[Windows-1:WindowResult0] != '0;
  assign target.curve = in_curve;

  always_ff @(posedge clk_i) begin
    request_o.active <= !rst_i && takes;
    request_o.write_strobe <= !rst_i && takes && bus_write_i;
    request_o.low_byte_written <= !rst_i && takes && bus_write_i && bus_wstrb_i[0];
    request_o.is_write <= bus_write_i;
    request_o.target <= target;
    request_o.word <= bus_valid_i ? word : '0;  // An idle bus may be X, and so would be any shift by this.
    request_o.results <= in_window[Windows-1:WindowResult0];
    request_o.curve_word <= address[12:2];
    request_o.strobes <= bus_wstrb_i;
    request_o.stores <= !rst_i && takes && bus_write_i ? bus_wstrb_i & mapped : '0;
    request_o.mapped <= mapped;
    request_o.data <= data;

    // No access is taken while one is active. The key store uses the spare cycle to clear the same word of KEY_SHARE.
    memory_address_o <= HasShares && request_o.active ? ShareWord + MemoryBits'(request_o.word) :
        first_word + MemoryBits'(word);
  end
endmodule
