// SPDX-License-Identifier: Apache-2.0

// Fetches microcode and runs its jumps, loops and calls. The compiler has timed every instruction but SERVICE,
// which lasts for as long as stall_i.
//
// Only two inputs depend on data, skip_flag_i and count_i. The compiler lets no secret reach either, and both are cut
// off here unless UsedOpcodes has their instruction.
// The hierarchy is kept so that synthesis maps the path to the ROM's address for depth.
(* keep_hierarchy = "yes" *)
module karat_sequencer #(
    // karat_core explains these.
    parameter int          AddressBits  = 8,
    parameter int          FetchLatency = 0,
    parameter int          Counters     = 2,
    parameter int          Links        = 1,
    parameter logic [63:0] UsedOpcodes  = '1
) (
    input logic clk_i,
    input logic rst_i,  // starts the zeroize program

    input logic       start_i,  // leaves the running program
    /* verilator lint_off UNUSEDSIGNAL */
    input logic [7:0] entry_i,  // for this place in the jump table; a small ROM needs fewer bits
    /* verilator lint_on UNUSEDSIGNAL */
    input logic       stall_i,  // holds the instruction in its last cycle

    output logic                        [AddressBits-1:0] rom_address_o,      // the next instruction
    input  karat_isa_pkg::instruction_t                   rom_instruction_i,  // FetchLatency cycles later

    output karat_isa_pkg::instruction_t           instruction_o,  // of this cycle; its op is NOP while it merely lasts
    output logic                                  halt_o,         // the last cycle's was a HALT
    output logic [                           5:0] step_o,         // the cycles that it has lasted
    output logic [karat_isa_pkg::CounterBits-1:0] counter_o,      // the counter that its field a names

    input logic                                  skip_flag_i,    // the flag of a SKIP
    input logic                                  count_valid_i,  // a COUNT_FROM ends
    input logic [          $clog2(Counters)-1:0] count_dest_i,   // the counter that it sets
    input logic [karat_isa_pkg::CounterBits-1:0] count_i         // to this value
);
  import karat_isa_pkg::*;

  localparam int LinkBits = Links > 1 ? $clog2(Links) : 1;

  instruction_t current_q;
  op_e op_q;
  /* verilator lint_off UNUSEDSIGNAL */
  properties_t has;
  /* verilator lint_on UNUSEDSIGNAL */
  logic running_q;  // A HALT lasts two cycles, like a jump, and this falls between them.
  logic [AddressBits-1:0] next_d, next_q;
  logic [Links-1:0][AddressBits-1:0] links_q;
  logic [Counters-1:0][CounterBits-1:0] counters;
  logic [Counters-1:0] has_more;

  // A ROM with an output register gets its address a cycle sooner, so the program's timing is the same.
  assign rom_address_o = FetchLatency == 0 ? next_q : next_d;
  assign counter_o = counters[current_q.a[$clog2(Counters)-1:0]];
  assign has = properties_of(op_q);

  always_comb begin
    instruction_o = current_q;
    instruction_o.op = op_q;
  end

  wire [LinkBits-1:0] link = Links > 1 ? current_q.a[LinkBits-1:0] : '0;
  wire [CounterBits-1:0] stride = CounterBits'(current_q.b);
  wire [AddressBits-1:0] target = current_q.immediate[AddressBits-1:0];
  wire repeats = op_q == OpLoop && has_more[current_q.a[$clog2(Counters)-1:0]];
  wire skips = UsedOpcodes[OpSkip] && op_q == OpSkip && !skip_flag_i;
  wire calls = UsedOpcodes[OpCall] && op_q == OpCall;
  wire returns = UsedOpcodes[OpReturn] && op_q == OpReturn;
  wire in_last_cycle = step_o == current_q.hold;
  wire fetches = running_q && in_last_cycle && !stall_i;
  wire lasts = running_q && !in_last_cycle;
  wire jumps = op_q == OpJump || repeats || skips || calls;

  // A jump lasts two cycles or more. It sets the address in its first, and its last fetches from there.
  wire restarts = rst_i || start_i;
  wire [AddressBits-1:0] entry = rst_i ? AddressBits'(EntryZeroize) : AddressBits'(entry_i);
  wire [AddressBits-1:0] otherwise = restarts ? entry : returns ? links_q[link] : next_q;

  // The stall and a jump's condition come late, so synthesis must leave this multiplexer last.
  karat_select4 #(
      .Width(AddressBits)
  ) u_next (
      .select_i({jumps && !restarts, fetches && !restarts}),
      .value0_i(otherwise),
      .value1_i(next_q + 1'b1),
      .value2_i(target),
      .value3_i(target),
      .value_o (next_d)
  );

  // What the ROM gives comes late too, and goes straight to these registers.
  always_ff @(posedge clk_i) begin
    next_q <= next_d;
    halt_o <= !restarts && op_q == OpHalt;
    running_q <= restarts || running_q && op_q != OpHalt;

    if (restarts || !running_q || lasts && !has.bursts) op_q <= OpNop;
    else if (fetches) op_q <= op_e'(rom_instruction_i.op);

    if (restarts) current_q <= '0;
    else if (fetches) current_q <= rom_instruction_i;

    if (restarts || fetches) step_o <= '0;
    else if (lasts) step_o <= step_o + 1'b1;
  end

  always_ff @(posedge clk_i) begin
    if (restarts) links_q <= '0;
    else if (calls) links_q[link] <= next_q;
  end

  assign counters[0] = '0;
  assign has_more[0] = 1'b0;

  generate
    for (genvar i = 1; i < Counters; i++) begin : g_counter
      logic [CounterBits-1:0] count_q;

      always_ff @(posedge clk_i) begin
        if (restarts) count_q <= '0;
        else if (UsedOpcodes[OpCountFrom] && count_valid_i && count_dest_i == i) count_q <= count_i;
        else if (op_q == OpCount && current_q.dest == i) count_q <= current_q.immediate[CounterBits-1:0];
        else if (op_q == OpLoop && current_q.a == i) count_q <= count_q - stride;
      end
      assign counters[i] = count_q;
      assign has_more[i] = count_q >= stride;
    end
  endgenerate

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i)
      assert (!(has.jumps || op_q == OpHalt) || !in_last_cycle) else $error("a jump or a halt lacks its second cycle");
`endif
endmodule
