// SPDX-License-Identifier: Apache-2.0

// Starts and ends jobs, and keeps what the last one left.
//
// Abort and zeroize are jobs too, which displace the one that runs; nothing displaces a zeroize but another. The
// zeroize after a reset ends without done_o.
module karat_job_control
  import karat_registers_pkg::*;
#(
    parameter logic [15:0] Operations = '0,
    parameter logic [63:0] KeyKinds   = '0,
    parameter logic [15:0] NeedPrepared = '0
) (
    input logic clk_i,
    input logic rst_i,

    // From the host. A command is ignored while busy, and an abort while idle.
    input logic        command_i,
    input logic [31:0] operation_i,
    input logic        abort_i,
    input logic        zeroize_i,
    input logic        clear_done_i,
    input logic [ 3:0] key_kind_i,
    input logic        key_prepared_i,
    input logic        chunk_i,       // ends a wait for the message

    // To and from karat_engine.
    output logic       start_o,
    output logic [3:0] entry_o,
    input  logic       report_i,
    input  logic [3:0] outcome_i,
    input  logic [3:0] released_i,
    input  logic       halt_i,
    input  logic       receive_i,
    output logic       waiting_o,

    output logic        busy_o,
    output logic        done_o,
    output logic [ 3:0] outcome_o,
    output logic [ 3:0] released_o,  // a bit for each result; it counts only while idle
    output logic [31:0] cycles_o
);
  logic zeroizing_q, after_reset_q, restarts_count_q;
  logic [3:0] outcome_q;

  wire [3:0] operation = operation_i[3:0];
  wire [3:0] needed_key = KeyKinds[4*operation+:4];
  wire supported = operation_i[31:4] == '0 && Operations[operation];
  wire has_key = needed_key == KeyKindNone || needed_key == key_kind_i && (key_prepared_i || !NeedPrepared[operation]);

  wire commands = command_i && !busy_o;
  wire aborts = abort_i && busy_o && !zeroizing_q;
  wire starts = zeroize_i || aborts || commands && supported && has_key;

  always_ff @(posedge clk_i) begin
    start_o <= !rst_i && starts;
    entry_o <= zeroize_i ? karat_isa_pkg::EntryZeroize : aborts ? karat_isa_pkg::EntryAbort : operation;

    waiting_o <= !rst_i && !starts && !start_o && (receive_i || waiting_o && !chunk_i);

    if (clear_done_i) done_o <= 1'b0;
    // During start_o the engine still runs the job that is being displaced.
    if (report_i && !start_o && !after_reset_q) {outcome_q, released_o} <= {outcome_i, released_i};
    if (halt_i && !start_o) {busy_o, done_o, zeroizing_q, after_reset_q} <= {1'b0, !after_reset_q, 2'b00};

    if (rst_i || starts) begin
      {busy_o, done_o, zeroizing_q, after_reset_q} <= {2'b10, rst_i || zeroize_i, rst_i};
      {outcome_q, released_o} <= {OutcomeNone, 4'd0};
    end else if (commands) begin
      {done_o, outcome_q, released_o} <= {1'b1, supported ? OutcomeNoKey : OutcomeUnsupported, 4'd0};
    end

    // The count restarts a cycle late, which no access is quick enough to see.
    restarts_count_q <= rst_i || starts || commands;
    cycles_o <= (restarts_count_q ? '0 : cycles_o) + 32'(busy_o && !waiting_o);
  end

  assign outcome_o = busy_o ? OutcomeNone : outcome_q;
endmodule
