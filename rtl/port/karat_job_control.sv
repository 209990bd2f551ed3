// SPDX-License-Identifier: Apache-2.0

// Starts and ends jobs, and keeps what the last one left.
//
// Abort and zeroize are programs too, and displace the job that runs. Only another zeroize displaces a zeroize.
// That program erases one key slot and all else. For CONTROL.ZEROIZE, a shorter one then erases each other slot.
//
// Whatever ends a program is registered first, and acts a cycle later. That is in time for the host's next access.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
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
    input logic [2:0]                 slot_i,       // its key slot
    input logic [1:0]                 curve_i,      // its curve
    /* verilator lint_off UNUSEDSIGNAL */
    input karat_port_pkg::operation_t operation_i,  // its row of the table, from the next cycle on
    /* verilator lint_on UNUSEDSIGNAL */
    input karat_port_pkg::verdict_t   verdict_i,    // two cycles after it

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

  logic resetting_q;  // The zeroize that follows a reset ends without done_o and without an outcome.
  logic [7:0] entry_q;
  logic [3:0] kind_q;
  logic [2:0] slot_q;
  logic [1:0] curve_q;
  logic start_q, starts_clearing_q, starts_generating_q, starts_preparing_q, ends_nonce_q;
  logic sweeps_q, has_more_slots_q, generates_q, succeeded_q, no_rfc6979_q;
  // A program that the core began itself reports its cause, cause_q, in place of ABORTED or ZEROIZED.
  logic [7:0] outcome_q, cause_q;
  logic has_cause_q;

  // What happens to the program. Until the next has started, what the engine and its services say is ignored.

  logic listens_q, is_abortable_q;
  logic zeroizes_q, orphans_q, host_aborts_q, is_stuck_q, is_starved_q;  // The causes.
  logic displaces_q, clears_q, sweeps_on_q, ends_q, generated_q;  // The effects.

  wire listens = listens_q && !displaces_q;
  wire halts = halt_i && listens;
  wire entropy_fails = (no_entropy_i || stuck_entropy_i) && listens_q;
  wire aborts = (abort_i || entropy_fails) && is_abortable_q && !displaces_q && !(halt_i && listens_q);
  // A generation that does not end well leaves nothing of its key.
  wire generates = CanGenerate && generates_q;
  wire fails = CanGenerate && halts && generates && !succeeded_q;
  wire clears = zeroize_i || orphan_i || fails || generates && aborts;
  wire starts = displaces_q || sweeps_on_q || verdict_i.starts || verdict_i.erases;
  wire ends_at_once = verdict_i.refuses || verdict_i.locks;

  always_ff @(posedge clk_i) begin
    {zeroizes_q, orphans_q, host_aborts_q} <= {zeroize_i, orphan_i, abort_i && aborts};
    {is_stuck_q, is_starved_q} <= {stuck_entropy_i, no_entropy_i} & {2{listens_q && !halt_i}};
    displaces_q <= !rst_i && (clears || aborts);
    clears_q <= !rst_i && clears;
    sweeps_on_q <= !rst_i && halts && has_more_slots_q;
    ends_q <= !rst_i && halts && !has_more_slots_q && !fails;
    generated_q <= CanGenerate && !rst_i && halts && generates && succeeded_q;
    listens_q <= rst_i || !displaces_q && (start_q || listens_q && !halt_i);
    is_abortable_q <= !rst_i && (displaces_q ? !clears_q : verdict_i.starts || is_abortable_q && !halts);
  end

  assign job_o = {
    start_q, entry_q, starts_clearing_q, starts_generating_q, starts_preparing_q, ends_nonce_q, sweeps_q,
    verdict_i.locks, verdict_i.locks_curve, generated_q, slot_q, curve_q, kind_q, no_rfc6979_q
  };

  wire [3:0] key_use = operation_i.key_use;
  wire begins_generating = CanGenerate && verdict_i.starts && key_use == GeneratesKey;

  always_ff @(posedge clk_i) begin
    busy_o <= rst_i || displaces_q || command_i || busy_o && !ends_q && !ends_at_once;
    resetting_q <= rst_i ? !fault_i : resetting_q && !displaces_q && !ends_q;
    waiting_o <= !rst_i && !displaces_q && !halts && (receive_i && listens_q || waiting_o && !chunk_i);

    start_q <= !rst_i && starts;
    entry_q <= clears_q ? EntryZeroize : displaces_q ? EntryAbort : sweeps_on_q ? EntryErase : operation_i.entry;
    starts_clearing_q <= !rst_i && (clears_q || verdict_i.erases);
    starts_generating_q <= !rst_i && begins_generating;
    starts_preparing_q <= !rst_i && verdict_i.starts && key_use == PreparesKey;
    ends_nonce_q <= rst_i || displaces_q || verdict_i.erases || verdict_i.starts && key_use == SpendsKey;

    sweeps_q <= rst_i || zeroizes_q || sweeps_q && !ends_q;
    has_more_slots_q <= Slots > 1 && (rst_i || sweeps_q && int'(slot_q) < Slots - 1);
    generates_q <= !rst_i && !clears_q && !ends_q && (generates_q || begins_generating);

    if (rst_i || zeroizes_q || orphans_q || Slots == 1) slot_q <= '0;
    else if (command_i) slot_q <= slot_i;
    else if (sweeps_on_q) slot_q <= slot_q + 1'b1;

    kind_q <= operation_i.key_kind;
    if (rst_i) {curve_q, no_rfc6979_q} <= '0;
    else if (command_i) {curve_q, no_rfc6979_q} <= {curve_i, !rfc6979_i};
  end

  wire by_host = zeroizes_q || orphans_q;
  wire [7:0] failure = is_stuck_q ? OutcomeStuckEntropy : is_starved_q ? OutcomeNoEntropy :
      host_aborts_q ? OutcomeAborted : outcome_q;
  wire reports = report_i && listens_q && !resetting_q;
  wire forgets = rst_i || displaces_q || command_i;

  always_ff @(posedge clk_i) begin
    done_o <= !forgets && (ends_q ? !resetting_q : ends_at_once || done_o && !clear_done_i);

    if (forgets) has_cause_q <= rst_i ? fault_i : displaces_q && !by_host;
    else if (verdict_i.erases) has_cause_q <= 1'b1;
    if (rst_i || displaces_q || verdict_i.erases) cause_q <= rst_i ? OutcomeFault : displaces_q ? failure : OutcomeOk;

    if (forgets) begin
      {outcome_q, released_o, succeeded_q} <= {OutcomeNone, 4'd0, 1'b0};
    end else if (reports) begin
      outcome_q   <= has_cause_q ? cause_q : outcome_i;
      released_o  <= released_i;
      succeeded_q <= outcome_i == OutcomeOk;
    end else if (ends_at_once) begin
      outcome_q <= verdict_i.locks ? OutcomeOk : verdict_i.refusal;
    end
  end

  assign outcome_o = busy_o ? OutcomeNone : outcome_q;

  // The count restarts a cycle after the command, and again if that runs no program. No access is quick enough to see
  // the old one.
  logic restarts_count_q;

  always_ff @(posedge clk_i) begin
    restarts_count_q <= forgets || ends_at_once;
    cycles_o <= (restarts_count_q ? '0 : cycles_o) + 32'(busy_o && !waiting_o && !starved_i);
  end

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (busy_o || !(report_i || halt_i || receive_i)) else $error("the engine runs while the core is idle");
      assert (!waiting_o || is_abortable_q) else $error("only a running job may wait for a chunk");
      assert (start_q || !receive_i || !waiting_o) else $error("a job that waits for a chunk asks for another");
      assert (!(busy_o && done_o)) else $error("a job is done while the core is busy");
    end
`endif
endmodule
