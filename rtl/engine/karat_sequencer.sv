// SPDX-License-Identifier: Apache-2.0

// Fetches microcode and runs its jumps, loops and calls. The compiler has timed every instruction but SERVICE,
// which lasts for as long as stall_i.
//
// Only two inputs depend on data, skip_flag_i and count_i. The compiler lets no secret reach either, and both are cut
// off here unless UsedOpcodes has their instruction.
module karat_sequencer
  import karat_isa_pkg::*;
#(
    parameter int          AddressBits = 8,
    parameter int          Counters    = 2,
    parameter int          Links       = 1,
    parameter logic [31:0] UsedOpcodes = '1
) (
    input logic clk_i,
    input logic rst_i,

    // Leaves whatever is running for this place in the jump table.
    input logic       start_i,
    input logic [3:0] entry_i,
    input logic       stall_i,

    output logic         [AddressBits-1:0] rom_address_o,
    input  instruction_t                   rom_instruction_i,

    // The instruction of this cycle, with op = NOP while it merely lasts; the cycles that it has lasted; counter[a].
    output instruction_t                   instruction_o,
    output logic         [            5:0] step_o,
    output logic         [CounterBits-1:0] counter_o,

    input logic                        skip_flag_i,
    // The end of a COUNT_FROM.
    input logic                        count_valid_i,
    input logic [$clog2(Counters)-1:0] count_dest_i,
    input logic [     CounterBits-1:0] count_i
);
  localparam int LinkBits = Links > 1 ? $clog2(Links) : 1;

  instruction_t current_q;
  op_t op_q;
  logic running_q;
  logic [AddressBits-1:0] next_q;
  logic [Links-1:0][AddressBits-1:0] links_q;
  logic [Counters-1:0][CounterBits-1:0] counters;

  assign rom_address_o = next_q;
  assign counter_o = counters[current_q.a[$clog2(Counters)-1:0]];

  always_comb begin
    instruction_o = current_q;
    instruction_o.op = op_q;
  end

  wire [LinkBits-1:0] link = Links > 1 ? current_q.a[LinkBits-1:0] : '0;
  wire [CounterBits-1:0] stride = CounterBits'(current_q.b);
  logic [Counters-1:0] has_more;
  wire repeats = op_q == OpLoop && has_more[current_q.a[$clog2(Counters)-1:0]];
  wire skips = UsedOpcodes[OpSkip] && op_q == OpSkip && !skip_flag_i;
  wire calls = UsedOpcodes[OpCall] && op_q == OpCall;
  wire returns = UsedOpcodes[OpReturn] && op_q == OpReturn;
  wire advances = running_q && step_o == current_q.hold;

  always_ff @(posedge clk_i) begin
    if (rst_i || start_i) begin
      running_q <= 1'b1;
      next_q <= AddressBits'(rst_i ? EntryZeroize : entry_i);
      op_q <= OpNop;
      current_q <= '0;
      step_o <= '0;
    end else if (op_q == OpHalt) begin
      running_q <= 1'b0;
      op_q <= OpNop;
    end else if (advances && !stall_i) begin
      next_q <= next_q + 1'b1;
      op_q <= rom_instruction_i.op;
      current_q <= rom_instruction_i;
      step_o <= '0;
    end else if (running_q && !advances) begin
      // Every jump lasts two cycles, so it is decided here.
      if (op_q == OpJump || repeats || skips || calls) next_q <= current_q.immediate[AddressBits-1:0];
      if (returns) next_q <= links_q[link];
      if (op_q != OpLoad && op_q != OpStore) op_q <= OpNop;
      step_o <= step_o + 1'b1;
    end
  end

  always_ff @(posedge clk_i) begin
    if (rst_i || start_i) links_q <= '0;
    else if (calls) links_q[link] <= next_q;
  end

  assign counters[0] = '0;
  assign has_more[0] = 1'b0;
  for (genvar i = 1; i < Counters; i++) begin : g_counter
    logic [CounterBits-1:0] count_q;
    always_ff @(posedge clk_i) begin
      if (rst_i || start_i) count_q <= '0;
      else if (UsedOpcodes[OpCountFrom] && count_valid_i && count_dest_i == i) count_q <= count_i;
      else if (op_q == OpCount && current_q.dest == i) count_q <= current_q.immediate[CounterBits-1:0];
      else if (op_q == OpLoop && current_q.a == i) count_q <= count_q - stride;
    end
    assign counters[i] = count_q;
    assign has_more[i] = count_q >= stride;
  end
endmodule
