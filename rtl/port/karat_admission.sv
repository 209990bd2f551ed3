// SPDX-License-Identifier: Apache-2.0

// Looks a command up in the table of operations, and decides whether its curve and its key slot allow it.
//
// It takes a cycle for each: the row follows the command by one, and the verdict by two. That is in time for the host's
// next access.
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
    input logic        rst_i,
    input logic        take_i,     // the host gives a command
    input logic [31:0] command_i,  // what it writes to COMMAND

    input karat_port_pkg::keys_t keys_i,         // the state of each slot
    input logic                  stale_nonce_i,  // the nonce was written for another key
    input logic [3:0]            sealed_i,       // a bit for each curve that jobs may use
    input logic [15:0]           names_i,        // four bits for each curve

    output logic [2:0]                 slot_o,       // its key slot; this and the next follow command_i at once
    output logic [1:0]                 curve_o,      // its curve
    output karat_port_pkg::operation_t operation_o,  // its row
    output karat_port_pkg::verdict_t   verdict_o     // what becomes of it
);
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  localparam int SlotBits = Slots > 1 ? $clog2(Slots) : 1;

  operation_t wanted;
  logic is_known, generates, locks, erases, uses_key;

  karat_operation_table #(
      .Operations(Operations)
  ) u_table (
      .code_i     (command_i[CommandOperation+:8]),
      .row_o      (wanted),
      .is_known_o (is_known),
      .generates_o(generates),
      .locks_o    (locks),
      .erases_o   (erases),
      .uses_key_o (uses_key)
  );

  localparam logic [31:0] KnownBits = 32'hff << CommandOperation | (HasCurves ? 32'd3 << CommandCurve : '0) |
      32'd1 << CommandRfc6979 | 32'd7 << CommandSlot | 32'd1 << CommandBySlot;

  wire [2:0] slot = command_i[CommandSlot+:3];

  assign slot_o = Slots > 1 ? 3'(slot[SlotBits-1:0]) : '0;
  assign curve_o = HasCurves ? command_i[CommandCurve+:2] : '0;

  /* verilator lint_off UNUSEDSIGNAL */
  key_t key, key_q;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [3:0] name_q;
  logic [1:0] curve_q;
  logic taken_q, is_known_q, is_well_formed_q, by_slot_q, wants_rfc6979_q, is_first_slot_q, has_slot_q, is_sealed_q;
  logic generates_q, locks_q, erases_q, uses_key_q, is_on_curve_q, stale_nonce_q;

  assign key = keys_i[KeyBits*slot_o+:KeyBits];

  always_ff @(posedge clk_i) begin
    taken_q <= take_i && !rst_i;
    if (take_i) begin
      {operation_o, key_q, curve_q, stale_nonce_q} <= {wanted, key, curve_o, stale_nonce_i};
      {name_q, is_sealed_q} <= {names_i[4*curve_o+:4], sealed_i[curve_o]};
      {by_slot_q, wants_rfc6979_q} <= {command_i[CommandBySlot], command_i[CommandRfc6979]};
      {is_first_slot_q, has_slot_q} <= {slot == 0, int'(slot) < Slots};
      is_well_formed_q <= (command_i & ~KnownBits) == '0 && (command_i[CommandBySlot] || slot == 0);
      {is_known_q, generates_q, locks_q, erases_q, uses_key_q} <= {is_known, generates, locks, erases, uses_key};
      is_on_curve_q <= CurveKinds[key.purpose.kind];
    end
  end

  wire [3:0] key_use = operation_o.key_use;
  wire needs_curve = operation_o.needs_curve, replaces_key = generates_q || erases_q;
  // A key that the host has not seen is never used on a curve without a name.
  wire by_number = key_q.purpose.origin == KeyOriginHost && key_q.purpose.curve == curve_q;
  wire serves = !is_on_curve_q ? key_q.purpose.curve == curve_q :
      key_q.purpose.name != 0 ? key_q.purpose.name == name_q : by_number;

  wire supported = is_known_q && is_well_formed_q && (generates_q || !wants_rfc6979_q) &&
      (needs_curve || locks_q || curve_q == 0);
  wire is_open = !replaces_key || !key_q.locked;
  wire has_curve = !HasCurves || !needs_curve && !(locks_q && is_on_curve_q) || is_sealed_q;
  wire has_name = !HasCurves || !generates_q || !needs_curve || name_q != 0;
  wire has_key = !uses_key_q || key_q.valid && key_q.purpose.kind != 0;
  wire fits = !uses_key_q || (locks_q || key_q.purpose.kind == operation_o.key_kind) && serves;
  wire is_ready = key_use != NeedsPreparedKey || key_q.prepared;
  wire is_permitted = !(key_use == HashesKey && key_q.purpose.no_rfc6979) &&
      !(key_use == SpendsKey && !is_first_slot_q) && !(locks_q && OneTimeKinds[key_q.purpose.kind]);
  wire has_nonce = key_use != SpendsKey || !stale_nonce_q;

  wire admits = supported && has_slot_q && is_open && has_curve && has_name && has_key && fits && is_ready &&
      is_permitted && has_nonce;
  wire decides = taken_q && !rst_i;

  logic starts_q, erases_slot_q, locks_slot_q, refuses_q;
  logic supported_q, is_open_q, has_curve_q, has_name_q, has_key_q, fits_q, is_ready_q, is_permitted_q;

  always_ff @(posedge clk_i) begin
    starts_q <= decides && admits && !locks_q && !erases_q;
    {erases_slot_q, locks_slot_q} <= {erases_q, locks_q} & {2{decides && admits}};
    refuses_q <= decides && !admits;
    {supported_q, is_open_q, has_curve_q, has_name_q} <= {supported, is_open, has_curve, has_name};
    {has_key_q, fits_q, is_ready_q, is_permitted_q} <= {has_key, fits, is_ready, is_permitted};
  end

  // A stale nonce gets the same outcome as one that was never written, which the program finds to be zero.
  wire [7:0] refusal = !supported_q ? OutcomeUnsupported : !has_slot_q ? OutcomeNoSlot : !is_open_q ? OutcomeLocked :
      !has_curve_q ? OutcomeNoCurve : !has_name_q ? OutcomeUnnamedCurve :
      has_key_q && !fits_q && by_slot_q ? OutcomeWrongKey : !has_key_q || !fits_q || !is_ready_q ? OutcomeNoKey :
      !is_permitted_q ? OutcomeNotPermitted : OutcomeInvalid;

  assign verdict_o = {starts_q, erases_slot_q, locks_slot_q, refuses_q, locks_slot_q && is_on_curve_q, refusal};
endmodule
