// SPDX-License-Identifier: Apache-2.0

// Turns the bytes of LiteX's UARTBone protocol into accesses of a register port.
//
// A frame is a command, a number of words, a word address of four bytes, and then the words: from the host for a write,
// and to it for a read. The highest byte always comes first. A byte that arrives during a read is lost.
//
// That protocol cannot show a lost byte, so there is one addition. If bit 15 of a read's address is set, its last word
// is no access, but the CRC-32 of all bytes that have passed, in either direction, since the last such word.
module karat_uart_bridge #(
    parameter int Patience = 1 << 20  // a frame is given up after at least so many cycles without a byte
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       in_valid_i,   // a byte from the host, for one cycle
    input  logic [7:0] in_byte_i,    // that byte
    output logic       in_ready_o,   // without this, it is lost
    output logic       out_valid_o,  // a byte for the host waits
    output logic [7:0] out_byte_o,   // that byte
    input  logic       out_ready_i,  // it is taken

    output logic        bus_valid_o,    // an access, held until bus_ready_i
    output logic        bus_write_o,    // it is a write
    output logic [14:0] bus_address_o,  // in bytes
    output logic [31:0] bus_wdata_o,    // what it writes
    input  logic        bus_ready_i,    // the access ends in this cycle
    input  logic [31:0] bus_rdata_i     // what it read
);
  localparam logic [7:0] Write = 1, Read = 2, WriteOneAddress = 3, ReadOneAddress = 4;
  localparam int QuietBits = $clog2(Patience);

  typedef enum logic [2:0] {
    Command,
    Length,
    Address,
    Data,
    Next,
    Access,
    Reply
  } state_e;

  state_e state_q;
  logic [31:0] data_q, crc_q;
  /* verilator lint_off UNUSEDSIGNAL */
  logic [15:0] address_q;  // Bits 14 and 13 only pass through.
  /* verilator lint_on UNUSEDSIGNAL */
  logic [7:0] words_left_q;  // As in LiteX, a length of 0 means 256.
  logic [1:0] bytes_q;
  logic [QuietBits:0] quiet_q;
  logic advances_q, is_last_word_q;

  // The polynomial and the order of bits are those of Ethernet and zlib. The result is not inverted.
  function automatic logic [31:0] with_byte(logic [31:0] crc, logic [7:0] next);
    with_byte = crc ^ 32'(next);
    for (int i = 0; i < 8; i++) with_byte = with_byte >> 1 ^ (with_byte[0] ? 32'hedb88320 : '0);
  endfunction

  assign in_ready_o = state_q == Command || state_q == Length || state_q == Address || state_q == Data;
  assign {out_valid_o, out_byte_o} = {state_q == Reply, data_q[31:24]};
  assign {bus_address_o, bus_wdata_o} = {address_q[12:0], 2'b00, data_q};

  wire receives = in_valid_i && in_ready_o, sends = out_valid_o && out_ready_i;
  wire is_last_byte = bytes_q == 3;
  wire is_check = !bus_write_o && address_q[15] && is_last_word_q;
  wire ends_word = bus_write_o ? bus_ready_i : sends && is_last_byte;

  always_ff @(posedge clk_i) begin
    unique case (state_q)
      Command: if (receives && in_byte_i >= Write && in_byte_i <= ReadOneAddress) state_q <= Length;
      Length:  if (receives) state_q <= Address;
      Address: if (receives && is_last_byte) state_q <= bus_write_o ? Data : Next;
      Data:    if (receives && is_last_byte) state_q <= Next;
      Next:    {state_q, bus_valid_o} <= is_check ? {Reply, 1'b0} : {Access, 1'b1};
      Access:  if (bus_ready_i) {state_q, bus_valid_o} <= {!bus_write_o ? Reply : is_last_word_q ? Command : Data, 1'b0};
      default: if (ends_word) state_q <= is_last_word_q ? Command : Next;
    endcase
    if (rst_i || quiet_q[QuietBits]) {state_q, bus_valid_o} <= {Command, 1'b0};
    quiet_q <= rst_i || in_valid_i || !in_ready_o || state_q == Command ? '0 : quiet_q + 1'b1;
  end

  always_ff @(posedge clk_i) begin
    if (state_q == Command) begin
      bus_write_o <= in_byte_i == Write || in_byte_i == WriteOneAddress;
      advances_q  <= in_byte_i == Write || in_byte_i == Read;
    end

    if (state_q == Length) {words_left_q, is_last_word_q} <= {in_byte_i, in_byte_i == 1};
    else if (ends_word) {words_left_q, is_last_word_q} <= {words_left_q - 8'd1, words_left_q == 2};

    if (state_q == Length) bytes_q <= '0;
    else if (receives || sends) bytes_q <= bytes_q + 1'b1;

    if (state_q == Address && in_valid_i) address_q <= {address_q[7:0], in_byte_i};
    else if (ends_word && advances_q) address_q[12:0] <= address_q[12:0] + 1'b1;

    if (receives || sends) data_q <= {data_q[23:0], in_byte_i};
    else if (!bus_write_o && (state_q == Next || state_q == Access)) data_q <= bus_valid_o ? bus_rdata_i : crc_q;

    // The rest of a frame that was given up would still pass, and be ignored. So that must spoil the CRC.
    if (rst_i || state_q == Reply && is_check) crc_q <= '1;
    else if (quiet_q[QuietBits]) crc_q <= '0;
    else if (receives || sends) crc_q <= with_byte(crc_q, out_valid_o ? out_byte_o : in_byte_i);
  end
endmodule
