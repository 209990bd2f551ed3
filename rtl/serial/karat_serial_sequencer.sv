// SPDX-License-Identifier: Apache-2.0

// Fetches a word-serial core's microcode, and runs its jumps, loops and calls.
//
// An instruction takes a cycle each to latch, to decode and to execute, and one or two more if it jumps. That is short
// beside an instruction on values, which goes on in karat_word_walker while the next ones pass here.
//
// Only the flag of a SKIP and the value of a COUNT_FROM depend on data. The compiler lets no secret reach either,
// and both are cut off here unless UsedOpcodes has their instruction.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_serial_sequencer #(
    // karat_core explains these.
    parameter int          AddressBits = 8,
    parameter int          Counters    = 2,
    parameter int          Links       = 1,
    parameter logic [63:0] UsedOpcodes = '1
) (
    input logic clk_i,
    input logic rst_i,  // starts the zeroize program

    input logic       start_i,  // leaves the running program
    /* verilator lint_off UNUSEDSIGNAL */
    input logic [7:0] entry_i,  // for this place in the jump table; a small ROM needs fewer bits
    /* verilator lint_on UNUSEDSIGNAL */

    output logic                  [AddressBits-1:0] rom_address_o,      // the next instruction
    input  karat_isa_pkg::dense_t                   rom_instruction_i,  // a cycle later

    output karat_isa_pkg::dense_t                 instruction_o,  // from the cycle of decoding until the next latch
    output logic                                  decodes_o,      // that cycle
    output logic                                  executes_o,     // the cycles after it, until ready_i
    input  logic                                  ready_i,        // the instruction can act; always so for a jump
    input  logic                                  blocks_i,       // the next must then wait
    input  logic                                  stall_i,        // for as long as this is set
    output logic                                  resumed_o,      // that wait has ended, and the next is latched
    output logic                                  halt_o,         // a HALT has acted
    output logic [karat_isa_pkg::CounterBits-1:0] counter_o,      // the counter that field a names, after decoding

    input logic                                  skip_flag_i,    // the flag of a SKIP, after decoding
    input logic                                  count_valid_i,  // a COUNT_FROM ends
    input logic                                  count_fits_i,   // its value is below its immediate
    input logic [karat_isa_pkg::CounterBits-1:0] count_i         // that value
);
  import karat_isa_pkg::*;

  // The return addresses follow the counters in one memory. Its first word is counter 0.
  localparam int Cells = Counters + Links, CellBits = $clog2(Cells);
  localparam int ValueBits = AddressBits > CounterBits ? AddressBits : CounterBits;

  dense_t current_q;
  logic [AddressBits-1:0] next_q;
  logic [ValueBits-1:0] cells[1<<CellBits];
  logic [ValueBits-1:0] cell_q;
  logic waits_q, latches_q, decodes_q, executes_q;  // At most one is set.
  logic looped_q, repeats_q;  // A LOOP takes one more cycle, to compare its counter.
  logic [CounterBits-1:0] lowered_q;
  logic is_jump_q, is_loop_q, is_skip_q, is_call_q, is_return_q, is_count_q, is_halt_q;

  function automatic logic is(op_e wanted);
    return UsedOpcodes[wanted] && current_q.op == wanted;
  endfunction

  assign {rom_address_o, instruction_o, decodes_o, executes_o} = {next_q, current_q, decodes_q, executes_q};
  assign counter_o = cell_q[CounterBits-1:0];

  wire restarts = rst_i || start_i;
  wire [CellBits-1:0] named_cell = current_q.a[CellBits-1:0];
  wire [CounterBits:0] lowered = {1'b0, counter_o} - (CounterBits + 1)'(current_q.dest);
  wire skips = UsedOpcodes[OpSkip] && is_skip_q && !skip_flag_i;
  wire acts = executes_q && ready_i;
  wire may_jump = is_jump_q || is_skip_q || is_return_q;

  // All but is_halt_q last for one cycle, as their instructions are always ready.
  always_ff @(posedge clk_i) begin
    is_jump_q <= decodes_q && (is(OpJump) || is(OpCall));
    {looped_q, repeats_q, lowered_q} <= {is_loop_q, is_loop_q && !lowered[CounterBits], lowered[CounterBits-1:0]};
    is_loop_q <= decodes_q && is(OpLoop);
    is_skip_q <= decodes_q && is(OpSkip);
    is_call_q <= decodes_q && is(OpCall);
    is_return_q <= decodes_q && is(OpReturn);
    is_count_q <= decodes_q && is(OpCount);
    is_halt_q <= is(OpHalt);

    waits_q <= waits_q && stall_i || looped_q || acts && (blocks_i || may_jump);
    resumed_o <= waits_q && !stall_i;
    latches_q <= waits_q && !stall_i || acts && !(blocks_i || may_jump || is_loop_q || is_halt_q);
    decodes_q <= latches_q;
    executes_q <= decodes_q || executes_q && !ready_i;
    halt_o <= acts && is_halt_q;
    if (restarts) begin
      {waits_q, resumed_o, latches_q, decodes_q, executes_q, halt_o} <= 6'b100000;
      {is_jump_q, is_loop_q, is_skip_q, is_call_q, is_return_q, is_count_q, looped_q, repeats_q} <= '0;
    end

    if (latches_q) current_q <= rom_instruction_i;
  end

  wire [AddressBits-1:0] entry = rst_i ? AddressBits'(EntryZeroize) : AddressBits'(entry_i);
  wire [AddressBits-1:0] target = restarts ? entry : latches_q ? next_q + 1'b1 :
      is_return_q ? cell_q[AddressBits-1:0] : current_q.immediate[AddressBits-1:0];

  always_ff @(posedge clk_i)
    if (restarts || latches_q || is_return_q || is_jump_q || skips || repeats_q) next_q <= target;

  // COUNT_FROM names its counter in dest, since its field a names a register.
  wire [CellBits-1:0] written_cell = count_valid_i ? current_q.dest[CellBits-1:0] : named_cell;
  wire [CounterBits-1:0] given_count =
      UsedOpcodes[OpCountFrom] && count_valid_i && count_fits_i ? count_i : current_q.immediate[CounterBits-1:0];
  wire [CounterBits-1:0] count = looped_q ? lowered_q : given_count;
  wire [ValueBits-1:0] value = is_call_q ? ValueBits'(next_q) : ValueBits'(count);

  always_ff @(posedge clk_i) begin
    if (is_call_q || looped_q || is_count_q || count_valid_i) cells[written_cell] <= value;
    cell_q <= named_cell == 0 ? '0 : cells[named_cell];
  end
endmodule
