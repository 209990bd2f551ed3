// SPDX-License-Identifier: Apache-2.0

// Looks a command up in the table of operations, and decides whether its curve and its key slot allow it.
//
// The verdict comes a cycle after the command, which keeps this logic out of the paths through the job's state.
// The hierarchy is kept so that synthesis does not let the rest of the port grow as deep as this.
(* keep_hierarchy = "yes" *)
module karat_admission #(
    parameter karat_port_pkg::operations_t Operations   = '0,
    parameter int                          Slots        = 1,
    parameter bit                          HasCurves    = 1'b0,
    parameter logic [15:0]                 CurveKinds   = '0,  // a bit for each kind of key that serves a loaded curve
    parameter logic [15:0]                 OneTimeKinds = '0   // a bit for each that serves a single job
) (
    input logic        clk_i,
    input logic        take_i,     // the host gives a command
    input logic [31:0] command_i,  // what it writes to COMMAND

    input karat_port_pkg::keys_t keys_i,         // the state of each slot
    input logic                  stale_nonce_i,  // the nonce was written for another key
    input logic [3:0]            sealed_i,       // a bit for each curve that jobs may use
    input logic [15:0]           names_i,        // four bits for each curve

    output karat_port_pkg::operation_t operation_o,  // its row; this and the next two follow command_i at once
    output logic [2:0]                 slot_o,       // the command's key slot
    output logic [1:0]                 curve_o,      // and its curve
    output logic                       admits_o,     // in the cycle after take_i
    output logic [7:0]                 refusal_o     // without admits_o: the command's outcome
);
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  localparam int SlotBits = Slots > 1 ? $clog2(Slots) : 1;

  wire [7:0] code = command_i[CommandOperation+:8];
  operation_t wanted;

  always_comb begin
    wanted = '0;
    for (int i = 0; i < MostOperations; i++) begin
      if (Operations[RowBits*i+RowCodeBit+:8] != 0) begin
        if (Operations[RowBits*i+RowCodeBit+:8] == code) wanted = Operations[RowBits*i+:RowBits];
      end
    end
  end

  wire by_slot = command_i[CommandBySlot];
  wire [2:0] slot = command_i[CommandSlot+:3];
  wire [1:0] curve = HasCurves ? command_i[CommandCurve+:2] : '0;
  wire [3:0] name = names_i[4*curve+:4];

  wire generates = wanted.key_use == GeneratesKey, locks = wanted.key_use == LocksKey;
  wire replaces_key = generates || wanted.key_use == ErasesKey;
  wire uses_key = wanted.key_use != NeedsNoKey && !replaces_key;

  // Each slot compares its own key with the curve, side by side with the search for the row.
  logic [MostSlots-1:0] serves;
  /* verilator lint_off UNUSEDSIGNAL */
  key_t key;

  generate
    for (genvar i = 0; i < MostSlots; i++) begin : g_slot
      key_t each;

      assign each = keys_i[KeyBits*i+:KeyBits];
      // A key that the host has not seen is never used on a curve without a name.
      wire by_number = each.purpose.origin == KeyOriginHost && each.purpose.curve == curve;
      assign serves[i] = CurveKinds[each.purpose.kind] && each.purpose.name != 0 ? each.purpose.name == name :
          CurveKinds[each.purpose.kind] ? by_number : each.purpose.curve == curve;
    end
  endgenerate
  /* verilator lint_on UNUSEDSIGNAL */

  assign slot_o = Slots > 1 ? 3'(slot[SlotBits-1:0]) : '0;
  assign key = keys_i[KeyBits*slot_o+:KeyBits];

  wire [31:0] known_bits = 32'hff << CommandOperation | (HasCurves ? 32'd3 << CommandCurve : '0) |
      32'(generates) << CommandRfc6979 | (by_slot ? 32'd7 << CommandSlot : '0) | 32'd1 << CommandBySlot;

  wire supported = wanted.code != 0 && (command_i & ~known_bits) == '0 && (wanted.needs_curve || locks || curve == 0);
  wire has_slot = int'(slot) < Slots;
  wire is_open = !replaces_key || !key.locked;
  wire has_curve = !HasCurves || !wanted.needs_curve && !(locks && CurveKinds[key.purpose.kind]) || sealed_i[curve];
  wire has_name = !HasCurves || !generates || !wanted.needs_curve || name != 0;
  wire has_key = !uses_key || key.valid && key.purpose.kind != 0;
  wire fits = !uses_key || (locks || key.purpose.kind == wanted.key_kind) && serves[slot_o];
  wire is_ready = wanted.key_use != NeedsPreparedKey || key.prepared;
  wire is_permitted = !(wanted.key_use == HashesKey && key.purpose.no_rfc6979) &&
      !(wanted.key_use == SpendsKey && slot != 0) && !(locks && OneTimeKinds[key.purpose.kind]);
  wire has_nonce = wanted.key_use != SpendsKey || !stale_nonce_i;

  logic by_slot_q, supported_q, has_slot_q, is_open_q, has_curve_q, has_name_q, has_key_q, fits_q, is_ready_q;
  logic is_permitted_q;

  always_ff @(posedge clk_i) begin
    admits_o <= take_i && supported && has_slot && is_open && has_curve && has_name && has_key && fits && is_ready &&
        is_permitted && has_nonce;
    if (take_i) begin
      {by_slot_q, supported_q, has_slot_q, is_open_q} <= {by_slot, supported, has_slot, is_open};
      {has_curve_q, has_name_q, has_key_q, fits_q} <= {has_curve, has_name, has_key, fits};
      {is_ready_q, is_permitted_q} <= {is_ready, is_permitted};
    end
  end

  assign operation_o = wanted;
  assign curve_o = curve;
  // A stale nonce gets the same outcome as one that was never written, which the program finds to be zero.
  assign refusal_o = !supported_q ? OutcomeUnsupported : !has_slot_q ? OutcomeNoSlot : !is_open_q ? OutcomeLocked :
      !has_curve_q ? OutcomeNoCurve : !has_name_q ? OutcomeUnnamedCurve :
      has_key_q && !fits_q && by_slot_q ? OutcomeWrongKey : !has_key_q || !fits_q || !is_ready_q ? OutcomeNoKey :
      !is_permitted_q ? OutcomeNotPermitted : OutcomeInvalid;
endmodule
