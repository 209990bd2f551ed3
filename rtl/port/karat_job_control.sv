// SPDX-License-Identifier: Apache-2.0

// Starts and ends jobs, and keeps what the last one left.
//
// Abort and zeroize are programs too, and displace the job that runs. Only another zeroize displaces a zeroize.
module karat_job_control #(
    parameter karat_port_pkg::operations_t Operations = '0,
    parameter bit                          HasCurves  = 1'b0
) (
    input logic clk_i,
    input logic rst_i,
    input logic fault_i,  // a failed check is the cause of this reset

    // From the host.
    input logic        command_i,       // it writes COMMAND, which is ignored while busy
    input logic [31:0] command_data_i,  // what it writes there
    input logic        abort_i,         // ignored while idle
    input logic        zeroize_i,       // acts in every state
    input logic        clear_done_i,    // clears done_o
    input logic        chunk_i,         // it hands over a chunk of the message

    // From the stores of the key and the curves.
    input logic [3:0] key_kind_i,      // 0 unless a whole key is loaded
    input logic [1:0] key_curve_i,     // the curve that the key serves
    input logic       key_prepared_i,  // a job has prepared the key
    input logic       stale_nonce_i,   // the nonce was written for another key
    input logic [3:0] sealed_i,        // a bit for each curve that jobs may use

    // To and from the engine and its services.
    output logic                           start_o,          // for one cycle: leave the running program
    output logic                     [7:0] entry_o,          // for this place in the jump table
    output karat_port_pkg::key_use_e       key_use_o,        // what the program there does with the key
    output logic                     [1:0] curve_o,          // the job's curve
    input  logic                           report_i,         // the program sets the two values below
    input  logic                     [7:0] outcome_i,        // how the job ends
    input  logic                     [3:0] released_i,       // a bit for each result that the host may read
    input  logic                           halt_i,           // the program ends
    input  logic                           receive_i,        // it begins to wait for a chunk of the message
    input  logic                           starved_i,        // it waits for entropy in this cycle
    input  logic                           no_entropy_i,     // that wait was too long, which aborts the job
    input  logic                           stuck_entropy_i,  // the source repeated a word, which aborts it too

    // For STATUS and CYCLES.
    output logic        busy_o,      // a program is running
    output logic        waiting_o,   // it waits for a chunk of the message
    output logic        done_o,      // a job has ended, or a command was refused
    output logic [ 7:0] outcome_o,   // how; NONE while busy
    output logic [ 3:0] released_o,  // a bit for each result that may be read; it counts only while idle
    output logic [31:0] cycles_o     // the job's length, without its waits for the host and for entropy
);
  import karat_isa_pkg::EntryAbort;
  import karat_isa_pkg::EntryZeroize;
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  typedef enum logic [1:0] {
    Idle,
    Running,    // a job or an abort
    Zeroizing,  // for the host, or after a fault
    Resetting   // the zeroize that follows a reset, which ends without done_o and without an outcome
  } state_e;

  state_e state_q;

  assign busy_o = state_q != Idle;

  // The row of the operation that a command names, and whether the core can start it.

  wire [7:0] code = command_data_i[CommandOperation+:8];
  operation_t wanted;

  always_comb begin
    wanted = '0;
    for (int i = 0; i < MostOperations; i++) begin
      if (Operations[RowBits*i+RowCodeBit+:8] != 0) begin
        if (Operations[RowBits*i+RowCodeBit+:8] == code) wanted = Operations[RowBits*i+:RowBits];
      end
    end
  end

  wire [1:0] curve = HasCurves ? command_data_i[CommandCurve+:2] : '0;
  wire supported = wanted.code != 0 && command_data_i[31:8] == 24'(curve) && (wanted.needs_curve || curve == 0);
  wire has_curve = !HasCurves || !wanted.needs_curve || sealed_i[curve];
  wire has_key = wanted.key_use == NeedsNoKey || wanted.key_kind == key_kind_i && curve == key_curve_i &&
      (key_prepared_i || wanted.key_use != NeedsPreparedKey);
  wire has_nonce = wanted.key_use != SpendsKey || !stale_nonce_i;
  // A stale nonce gets the same outcome as one that was never written, which the program finds to be zero.
  wire [7:0] refusal = !supported ? OutcomeUnsupported : !has_curve ? OutcomeNoCurve :
      !has_key ? OutcomeNoKey : OutcomeInvalid;

  // During start_o the engine and its services still run the displaced program, so what they say then is ignored.
  wire halts = halt_i && !start_o;
  wire entropy_fails = (no_entropy_i || stuck_entropy_i) && !start_o;

  wire commands = command_i && state_q == Idle;
  wire aborts = (abort_i || entropy_fails) && state_q == Running;
  wire starts = zeroize_i || aborts || commands && supported && has_curve && has_key && has_nonce;

  always_ff @(posedge clk_i) begin
    if (rst_i && !fault_i) state_q <= Resetting;
    else if (rst_i || zeroize_i) state_q <= Zeroizing;
    else if (starts) state_q <= Running;
    else if (halts) state_q <= Idle;

    // This is no state of its own, since it stalls the engine: decoding would lengthen the path to the ROM's address.
    if (rst_i || starts || halts) waiting_o <= 1'b0;
    else if (receive_i && !start_o) waiting_o <= 1'b1;
    else if (chunk_i) waiting_o <= 1'b0;

    start_o <= !rst_i && starts;
    entry_o <= zeroize_i ? EntryZeroize : aborts ? EntryAbort : wanted.entry;
    if (zeroize_i || aborts) key_use_o <= NeedsNoKey;
    else key_use_o <= key_use_e'(wanted.key_use);
    if (rst_i || commands) curve_o <= rst_i ? '0 : curve;
  end

  // An abort or zeroize that the core began itself reports its cause, failure_q, in place of ABORTED or ZEROIZED.
  logic [7:0] outcome_q, failure_q;

  always_ff @(posedge clk_i) begin
    if (rst_i || starts) begin
      done_o <= 1'b0;
      outcome_q <= OutcomeNone;
      released_o <= '0;
      failure_q <= fault_i ? OutcomeFault : rst_i || zeroize_i || !entropy_fails ? OutcomeNone :
          stuck_entropy_i ? OutcomeStuckEntropy : OutcomeNoEntropy;
    end else if (commands) begin
      done_o <= 1'b1;
      outcome_q <= refusal;
      released_o <= '0;
    end else begin
      if (halts) done_o <= state_q != Resetting;
      else if (clear_done_i) done_o <= 1'b0;
      if (report_i && !start_o && state_q != Resetting) begin
        outcome_q  <= failure_q != OutcomeNone ? failure_q : outcome_i;
        released_o <= released_i;
      end
    end
  end

  assign outcome_o = busy_o ? OutcomeNone : outcome_q;

  // The count restarts a cycle after the command. No access is quick enough to see the old one.
  logic restarts_count_q;

  always_ff @(posedge clk_i) begin
    restarts_count_q <= rst_i || starts || commands;
    cycles_o <= (restarts_count_q ? '0 : cycles_o) + 32'(busy_o && !waiting_o && !starved_i);
  end

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (busy_o || !(report_i || halt_i || receive_i)) else $error("the engine runs while the core is idle");
      assert (!waiting_o || state_q == Running) else $error("only a running job may wait for a chunk");
      assert (start_o || !receive_i || !waiting_o) else $error("a job that waits for a chunk asks for another");
      assert (!(busy_o && done_o)) else $error("a job is done while the core is busy");
    end
`endif
endmodule
