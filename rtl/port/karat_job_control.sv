// SPDX-License-Identifier: Apache-2.0

// Starts and ends jobs, and keeps what the last one left.
//
// Abort and zeroize are programs too, and displace the job that runs. Only another zeroize displaces a zeroize.
// That program erases one key slot and all else. For CONTROL.ZEROIZE, a shorter one then erases each other slot.
module karat_job_control #(
    parameter int Slots       = 1,
    parameter bit CanGenerate = 1'b0  // some operation generates a key
) (
    input logic clk_i,
    input logic rst_i,
    input logic fault_i,  // a failed check is the cause of this reset

    // From the host.
    input logic command_i,     // it writes COMMAND; only while idle
    input logic rfc6979_i,     // that bit of it
    input logic abort_i,       // ignored while idle
    input logic zeroize_i,     // acts in every state
    input logic orphan_i,      // it has taken the curve of the key in slot 0 away; only while idle
    input logic clear_done_i,  // clears done_o
    input logic chunk_i,       // it hands over a chunk of the message

    // What karat_admission makes of the command.
    /* verilator lint_off UNUSEDSIGNAL */
    input karat_port_pkg::operation_t operation_i,  // its row of the table
    /* verilator lint_on UNUSEDSIGNAL */
    input logic [2:0]                 slot_i,       // its key slot
    input logic [1:0]                 curve_i,      // its curve
    input logic                       admits_i,   // it may start; this and the next come a cycle later
    input logic [7:0]                 refusal_i,  // without admits_i: its outcome

    // To and from the engine and its services.
    output karat_port_pkg::job_t       job_o,            // starts programs, and describes the job
    input  logic                       report_i,         // the program sets the two values below
    input  logic                 [7:0] outcome_i,        // how the job ends
    input  logic                 [3:0] released_i,       // a bit for each result that the host may read
    input  logic                       halt_i,           // the program ends
    input  logic                       receive_i,        // it begins to wait for a chunk of the message
    input  logic                       starved_i,        // it waits for entropy in this cycle
    input  logic                       no_entropy_i,     // that wait was too long, which aborts the job
    input  logic                       stuck_entropy_i,  // the source failed a health test, which aborts it too

    // For STATUS and CYCLES.
    output logic        busy_o,      // a program is running
    output logic        waiting_o,   // it waits for a chunk of the message
    output logic        done_o,      // a job has ended, or a command was refused
    output logic [ 7:0] outcome_o,   // how; NONE while busy
    output logic [ 3:0] released_o,  // a bit for each result that may be read; it counts only while idle
    output logic [31:0] cycles_o     // the job's length, without its waits for the host and for entropy
);
  import karat_isa_pkg::EntryAbort;
  import karat_isa_pkg::EntryErase;
  import karat_isa_pkg::EntryZeroize;
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  // The top bit is busy_o, which steers the memory's address and has no time for decoding.
  typedef enum logic [2:0] {
    Idle      = 3'b000,
    Running   = 3'b100,  // a job or an abort
    Zeroizing = 3'b101,  // one slot or all: for the host, after a generation that failed, or after a fault
    Resetting = 3'b110   // the zeroize that follows a reset, which ends without done_o and without an outcome
  } state_e;

  state_e state_q;
  key_use_e key_use_q;
  logic deciding_q;  // The cycle after a command, in which the core is busy, and no access can arrive.
  logic start_q, sweeps_q, generates_q, no_rfc6979_q;
  logic [7:0] entry_q;
  logic [3:0] kind_q;
  logic [2:0] slot_q;
  logic [1:0] curve_q;
  // A program that the core began itself reports its cause, cause_q, in place of ABORTED or ZEROIZED.
  logic [7:0] outcome_q, cause_q;

  assign busy_o = state_q[2];

  // During start_q the engine and its services still run the displaced program, so what they say then is ignored.
  wire runs = !deciding_q && !start_q;
  wire halts = halt_i && runs;
  wire entropy_fails = (no_entropy_i || stuck_entropy_i) && runs;

  wire accepts = deciding_q && admits_i;
  wire locks = accepts && key_use_q == LocksKey, erases = accepts && key_use_q == ErasesKey;
  wire ends_at_once = deciding_q && !admits_i || locks;
  wire aborts = (abort_i || entropy_fails) && state_q == Running;
  wire succeeded = outcome_q == OutcomeOk;
  // A generation that does not end well leaves nothing of its key.
  wire spoils = CanGenerate && generates_q && (aborts || halts && !succeeded);
  wire clears = zeroize_i || orphan_i || spoils;
  wire displaces = clears || aborts;
  wire sweeps_on = halts && sweeps_q && int'(slot_q) < Slots - 1;
  wire ends = halts && !sweeps_on || ends_at_once;
  wire generated = CanGenerate && generates_q && halts && succeeded;

  assign job_o = {start_q, entry_q, key_use_q, sweeps_q, locks, generated, slot_q, curve_q, kind_q, no_rfc6979_q};

  always_ff @(posedge clk_i) begin
    if (rst_i && !fault_i) state_q <= Resetting;
    else if (rst_i || clears || erases) state_q <= Zeroizing;
    else if (command_i || aborts) state_q <= Running;
    else if (ends) state_q <= Idle;

    // This is no state of its own, since it stalls the engine: decoding would lengthen the path to the ROM's address.
    if (rst_i || displaces || halts) waiting_o <= 1'b0;
    else if (receive_i && !start_q) waiting_o <= 1'b1;
    else if (chunk_i) waiting_o <= 1'b0;

    deciding_q <= !rst_i && command_i;
    start_q <= !rst_i && (displaces || sweeps_on || accepts && !locks);
    if (displaces || sweeps_on) begin
      entry_q   <= clears ? EntryZeroize : aborts ? EntryAbort : EntryErase;
      key_use_q <= NeedsNoKey;
    end else if (command_i) begin
      entry_q   <= operation_i.entry;
      key_use_q <= key_use_e'(operation_i.key_use);
    end

    sweeps_q <= rst_i || zeroize_i || sweeps_q && !ends;
    generates_q <= !rst_i && !clears && !halts && (generates_q || accepts && key_use_q == GeneratesKey);

    if (rst_i || zeroize_i || orphan_i || Slots == 1) slot_q <= '0;
    else if (command_i) slot_q <= slot_i;
    else if (sweeps_on) slot_q <= slot_q + 1'b1;

    if (rst_i) {curve_q, kind_q, no_rfc6979_q} <= '0;
    else if (command_i) {curve_q, kind_q, no_rfc6979_q} <= {curve_i, operation_i.key_kind, !rfc6979_i};
  end

  wire [7:0] failure = entropy_fails ? (stuck_entropy_i ? OutcomeStuckEntropy : OutcomeNoEntropy) :
      abort_i ? OutcomeAborted : outcome_q;

  always_ff @(posedge clk_i) begin
    if (rst_i || displaces || command_i) begin
      done_o <= 1'b0;
      outcome_q <= OutcomeNone;
      released_o <= '0;
      cause_q <= fault_i ? OutcomeFault : rst_i || zeroize_i || orphan_i || command_i ? OutcomeNone : failure;
    end else begin
      if (ends) done_o <= state_q != Resetting;
      else if (clear_done_i) done_o <= 1'b0;
      if (erases) cause_q <= OutcomeOk;
      if (ends_at_once) begin
        outcome_q <= admits_i ? OutcomeOk : refusal_i;
      end else if (report_i && !start_q && state_q != Resetting) begin
        outcome_q  <= cause_q != OutcomeNone ? cause_q : outcome_i;
        released_o <= released_i;
      end
    end
  end

  assign outcome_o = busy_o ? OutcomeNone : outcome_q;

  // The count restarts a cycle after the command, and again if that runs no program. No access is quick enough to see
  // the old one.
  logic restarts_count_q;

  always_ff @(posedge clk_i) begin
    restarts_count_q <= rst_i || displaces || command_i || ends_at_once;
    cycles_o <= (restarts_count_q ? '0 : cycles_o) + 32'(busy_o && !waiting_o && !starved_i);
  end

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (busy_o || !(report_i || halt_i || receive_i)) else $error("the engine runs while the core is idle");
      assert (!waiting_o || state_q == Running) else $error("only a running job may wait for a chunk");
      assert (start_q || !receive_i || !waiting_o) else $error("a job that waits for a chunk asks for another");
      assert (!(busy_o && done_o)) else $error("a job is done while the core is busy");
    end
`endif
endmodule
