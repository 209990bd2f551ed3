// SPDX-License-Identifier: Apache-2.0

// Compares a protected core's two controllers. If they differ, a guarded register is upset, or a formula's check fails,
// it raises the alert and resets them, which clears all secrets.
//
// The host gets only an answer that both give; any other access is taken again after the reset. The commands are
// compared from the end of the clearing that follows a reset, as until then the two hold different leftovers.
//
// The reset reaches most of the core, and so comes straight from a register. That also delays rst_i by a cycle.
// The hierarchy is kept so that synthesis maps the comparison for depth.
(* keep_hierarchy = "yes" *)
module karat_lockstep (
    input logic clk_i,
    input logic rst_i,

    input karat_port_pkg::answer_t       answer_i,         // the controller's answer to the host
    input karat_port_pkg::answer_t       twin_answer_i,    // its twin's
    input karat_commands_pkg::commands_t commands_i,       // all else that leaves the controller
    input karat_commands_pkg::commands_t twin_commands_i,  // and its twin
    input logic [1:0]                    upsets_i,         // a guarded register differs from its twin, for two units

    output karat_port_pkg::answer_t answer_o,      // zero where the two differ, and during reset_o
    output logic                    reset_o,       // resets the rest of the core
    output logic                    external_o,    // rst_i is the cause of that
    output logic                    fault_o,       // a fault is
    output logic [7:0]              kept_locks_o,  // the key slots that stay locked through that reset
    output logic                    alert_o        // from a fault until the host clears it
);
  localparam int AnswerBits = $bits(answer_i);
  localparam int CommandGroups = ($bits(commands_i) + 2) / 3, Differences = CommandGroups + 3;

  // The answer has just three levels of LUTs left before the pins. A reset counts as one more difference.
  logic [11:0] answer_bits_differ;
  logic [1:0] answer_parts_differ;
  logic [CommandGroups-1:0] commands_differ;

  karat_differs #(
      .Width(AnswerBits + 1)
  ) u_answer_bits (
      .a_i      ({reset_o, answer_i}),
      .b_i      ({1'b0, twin_answer_i}),
      .differs_o(answer_bits_differ)
  );

  karat_any #(
      .Width($bits(answer_bits_differ))
  ) u_answer_parts (
      .bits_i(answer_bits_differ),
      .any_o (answer_parts_differ)
  );

  karat_select4 #(
      .Width(AnswerBits)
  ) u_answer (
      .select_i(answer_parts_differ),
      .value0_i(answer_i),
      .value1_i(AnswerBits'(0)),
      .value2_i(AnswerBits'(0)),
      .value3_i(AnswerBits'(0)),
      .value_o (answer_o)
  );

  karat_differs #(
      .Width($bits(commands_i))
  ) u_commands (
      .a_i      (commands_i),
      .b_i      (twin_commands_i),
      .differs_o(commands_differ)
  );

  // All this arrives late in its cycle, so it is judged in the next one. No command or control bit can reach the host
  // sooner than the reset that follows. These bits need no twins: they are zero unless there is a fault already.
  logic [Differences-1:0] differed_q;
  logic [(Differences+5)/6-1:0] parts_differed;
  logic armed_q, own_upset;

  wire answers_differ = answer_parts_differ != '0;
  wire [Differences-2:0] differs = {upsets_i, commands_differ};

  always_ff @(posedge clk_i) begin
    if (rst_i || reset_o || !armed_q) differed_q[Differences-2:0] <= '0;
    else differed_q[Differences-2:0] <= differs;
    differed_q[Differences-1] <= !rst_i && !reset_o && answers_differ;
  end

  karat_any #(
      .Width(Differences)
  ) u_differed (
      .bits_i(differed_q),
      .any_o (parts_differed)
  );

  // A failed check cannot wait a cycle, as the next instruction may release a result.
  wire is_found = parts_differed != '0 || own_upset || armed_q && commands_i.check_failed;
  wire fault_d = is_found && !(fault_o && reset_o);
  wire armed_d = !reset_o && (armed_q || !commands_i.busy);
  wire alert_d = fault_o || alert_o && !commands_i.clear_alert;

  // Locks outlast a fault, which may have hit one. So a third copy decides wherever the controllers differ.
  logic [7:0] locks_q;

  wire [7:0] own_locks = commands_i.locks, twin_locks = twin_commands_i.locks;

  assign kept_locks_o = external_o && reset_o ? '0 : own_locks & twin_locks | (own_locks | twin_locks) & locks_q;

  karat_guarded_register #(
      .Width    (13),
      .Protected(1'b1)
  ) u_state (
      .clk_i,
      .next_i (rst_i ? 13'b11 : {kept_locks_o, armed_d, alert_d, fault_d, 1'b0, fault_d}),
      .value_o({locks_q, armed_q, alert_o, fault_o, external_o, reset_o}),
      .upset_o(own_upset)
  );
endmodule
