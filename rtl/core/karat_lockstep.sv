// SPDX-License-Identifier: Apache-2.0

// Compares a protected core's two controllers. If they differ, a guarded register is upset, or a formula's check fails,
// it raises the alert and resets them, which clears all secrets.
//
// The host gets only an answer that both give; any other access is taken again after the reset. The commands are
// compared from the end of the clearing that follows a reset, as until then the two hold different leftovers.
// The hierarchy is kept so that synthesis maps the comparison as a tree.
(* keep_hierarchy = "yes" *)
module karat_lockstep (
    input logic clk_i,
    input logic rst_i,

    input karat_port_pkg::answer_t       answer_i,         // the controller's answer to the host
    input karat_port_pkg::answer_t       twin_answer_i,    // its twin's
    input karat_commands_pkg::commands_t commands_i,       // all else that leaves the controller
    input karat_commands_pkg::commands_t twin_commands_i,  // and its twin
    input logic [1:0]                    upsets_i,         // a guarded register differs from its twin, for two units

    output karat_port_pkg::answer_t answer_o,      // zero where the two differ
    output logic                    fault_o,       // for one cycle, in which the core must be reset
    output logic [7:0]              kept_locks_o,  // the key slots that stay locked through that reset
    output logic                    alert_o        // from then until the host clears it
);
  // The commands and the upsets arrive late in their cycle, so they are compared in slices, and judged in the next one.
  // No command or control bit can reach the host sooner than the reset that follows.
  localparam int CommandBits = $bits(commands_i), SliceBits = 5, Slices = (CommandBits + SliceBits - 1) / SliceBits;

  logic armed_q, mismatch_q, check_failed_q, own_upset;
  logic [Slices+1:0] differs, differed_q;

  wire [Slices*SliceBits-1:0] difference = (Slices * SliceBits)'(commands_i ^ twin_commands_i);

  assign differs[Slices+:2] = armed_q ? upsets_i : '0;
  generate
    for (genvar i = 0; i < Slices; i++) begin : g_slice
      assign differs[i] = armed_q && difference[i*SliceBits+:SliceBits] != '0;
    end
  endgenerate

  wire answers_differ = answer_i != twin_answer_i;
  wire mismatch = answers_differ || own_upset || armed_q && differed_q != '0;

  // A failed check cannot wait a cycle, as the next instruction may release a result. So it has a bit of its own.
  wire fault = mismatch_q || check_failed_q;
  wire [1:0] causes = fault ? '0 : {mismatch, armed_q && commands_i.check_failed};

  wire armed_d = !fault && (armed_q || !commands_i.busy);
  wire alert_d = fault || alert_o && !commands_i.clear_alert;

  // Locks outlast a fault, which may have hit one. So a third copy decides wherever the controllers differ.
  logic [7:0] locks_q;

  wire [7:0] own_locks = commands_i.locks, twin_locks = twin_commands_i.locks;
  wire [7:0] locks_d = own_locks & twin_locks | (own_locks | twin_locks) & locks_q;

  karat_guarded_register #(
      .Width    (Slices + 14),
      .Protected(1'b1)
  ) u_state (
      .clk_i,
      .next_i (rst_i ? '0 : {locks_d, differs, armed_d, causes, alert_d}),
      .value_o({locks_q, differed_q, armed_q, mismatch_q, check_failed_q, alert_o}),
      .upset_o(own_upset)
  );

  assign answer_o = answers_differ ? '0 : answer_i;
  assign fault_o = fault && !rst_i;
  assign kept_locks_o = rst_i ? '0 : locks_d;
endmodule
