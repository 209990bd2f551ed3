// SPDX-License-Identifier: Apache-2.0

// Keeps the rules of the key slots and the nonce. Their bytes lie in the engine's memory, which the host cannot read
// there. docs/key-store.md has the rules.
//
// The KEY windows reach one slot at a time, the open one, which the last KEY_SETUP named.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_key_store #(
    parameter int          Slots        = 1,
    parameter bit          Sideload     = 1'b0,  // the highest slot takes its key from the pins, and from nowhere else
    parameter int          KeyBytes     = 56,
    parameter int          NonceBytes   = 0,     // 0 if no operation takes the caller's nonce
    parameter bit          HasShares    = 1'b0,  // a key lies in the memory as two XOR shares
    parameter bit          HasNames     = 1'b0,  // a key can be bound to a curve's name
    parameter logic [15:0] CurveKinds   = '0,    // a bit for each kind of key that serves a loaded curve
    parameter logic [15:0] OneTimeKinds = '0     // a bit for each kind of key that serves a single job
) (
    input logic       clk_i,
    input logic       rst_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input logic [7:0] kept_locks_i,  // the slots that stay locked through this reset

    input karat_port_pkg::request_t request_i,  // from karat_decoder
    input logic                     busy_i,     // a job is running, so no write takes effect

    input karat_port_pkg::job_t job_i,       // from karat_job_control
    input logic [3:0]           job_name_i,  // the name of the job's curve
    input logic                 prepared_i,  // the running job has prepared its key

    input karat_port_pkg::sideload_t sideload_i,         // the pins
    input logic                      sideload_begin_i,   // from karat_sideload
    input logic                      sideload_finish_i,  // from karat_sideload
    /* verilator lint_on UNUSEDSIGNAL */

    output karat_port_pkg::keys_t keys_o,         // the state of each slot
    output logic [2:0]            open_o,         // the open slot
    output logic                  shared_o,       // the host gives its key in two shares
    output logic                  takes_key_o,    // the host may write the KEY window
    output logic                  takes_share_o,  // and KEY_SHARE
    output logic [3:0]            refusal_o,      // why the request must be refused, as far as the keys decide that
    output logic [3:0]            clear_share_o,  // writes zeros to these bytes, at the decoder's address of this cycle
    output logic [3:0]            held_o,         // a bit for each curve that may not be set up; a cycle behind keys_o
    output logic                  stale_nonce_o   // the nonce was written for another key
);
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  localparam int Shares = HasShares ? 2 : 1, BusSlots = Slots - int'(Sideload);
  localparam bit HasCurves = CurveKinds != '0;

  /* verilator lint_off UNUSEDSIGNAL */
  logic [MostSlots-1:0] locked, writable;
  key_t first_key;
  logic voided;  // Only the nonce's guard needs it.
  /* verilator lint_on UNUSEDSIGNAL */
  logic [4*MostSlots-1:0] holds;
  logic whole;

  // The host's accesses.

  wire [31:0] data = request_i.data;
  wire [2:0] named_slot = data[KeySetupSlot+:3];
  wire sets_up = request_i.low_byte_written && request_i.target.key_setup && !busy_i;
  wire is_for_key = request_i.target.key || request_i.target.share;
  logic open_is_missing_q, open_is_locked_q, sweeps_q, job_restarts_q;

  // These follow the open slot by a cycle, in time for the next access. A lock alone comes too late for that.
  wire locks_open = job_i.locks && job_i.slot == open_o;

  always_ff @(posedge clk_i) begin
    takes_key_o <= writable[open_o] && !locks_open;
    takes_share_o <= writable[open_o] && !locks_open && shared_o;
    open_is_locked_q <= locked[open_o] || locks_open;
    open_is_missing_q <= int'(open_o) >= Slots;
  end

  wire is_unwanted = request_i.target.share ? !takes_share_o : !takes_key_o;
  wire [3:0] key_refusal = open_is_missing_q ? RefusalNoSlot : open_is_locked_q ? RefusalLocked :
      is_unwanted ? RefusalNotWanted : RefusalNone;
  wire [3:0] setup_refusal = int'(named_slot) >= Slots ? RefusalNoSlot :
      locked[named_slot] ? RefusalLocked : RefusalNone;

  assign refusal_o = is_for_key ? key_refusal : sets_up ? setup_refusal : RefusalNone;

  wire writes = request_i.write_strobe && !busy_i;
  wire writes_key = writes && request_i.target.key && takes_key_o;
  wire writes_share = writes && request_i.target.share && takes_share_o;
  wire sweeps = rst_i || sweeps_q;
  // A key that comes whole has zero as its second share, which is written in the cycle after each of its words.
  // In every reachable state a write is an active request and its target a secret. The port's proof starts from any
  // state, and so needs both said.
  wire clears_share = HasShares && writes_key && !shared_o && request_i.active && request_i.target.secret;
  wire restarts_guard = sweeps || sets_up || job_restarts_q;

  always_ff @(posedge clk_i) begin
    if (sweeps || sets_up) open_o <= sweeps ? '0 : named_slot;
    if (restarts_guard) shared_o <= HasShares && !sweeps && sets_up && data[KeySetupShared];
    clear_share_o <= clears_share && !rst_i ? request_i.stores : '0;
  end

  wire [3:0] key_strobes = writes_key ? request_i.strobes : '0;
  wire [3:0] share_strobes = writes_share || clears_share ? request_i.strobes : '0;

  karat_key_guard #(
      .KeyBytes(KeyBytes),
      .Shares  (Shares)
  ) u_key_guard (
      .clk_i,
      .restart_i(restarts_guard),
      .word_i   (request_i.word),
      .write_i  ((4 * Shares)'({share_strobes, key_strobes})),
      .whole_o  (whole),
      .voided_o (voided)
  );

  // The slots.

  purpose_t from_host, from_job, next_q;

  assign from_host = {
    KeyOriginHost,
    HasNames ? data[KeySetupName+:4] : 4'd0,
    HasCurves && data[KeySetupNoRfc6979],
    HasCurves ? data[KeySetupCurve+:2] : 2'd0,
    data[KeySetupKind+:4]
  };
  assign from_job = {
    KeyOriginGenerated,
    CurveKinds[job_i.kind] ? job_name_i : 4'd0,
    HasCurves && job_i.no_rfc6979,
    job_i.curve,
    job_i.kind
  };

  // What KEY_SETUP or the start of a job does to the slots comes a cycle later.
  logic prepares_anew_q;

  always_ff @(posedge clk_i) if (job_i.generates || sets_up) next_q <= job_i.generates ? from_job : from_host;

  // A one-time key is voided by the first job that starts, whichever that is. It can sign only in slot 0.
  assign first_key = keys_o[KeyBits-1:0];
  wire is_one_time = OneTimeKinds != '0 && OneTimeKinds[first_key.purpose.kind];

  always_ff @(posedge clk_i) begin
    sweeps_q <= job_i.start && job_i.sweeps;
    job_restarts_q <= (job_i.clears || job_i.generates) && job_i.slot == open_o ||
        job_i.start && is_one_time && open_o == 0;
    // Preparing a key again replaces the shares of what it derives, and an abort could leave them unmatched.
    prepares_anew_q <= HasShares && job_i.prepares;
  end

  generate
    for (genvar i = 0; i < MostSlots; i++) begin : g_slot
      if (i < Slots) begin : g_present
        localparam bit OnBus = i < BusSlots;

        key_t key;
        purpose_t from_pins;

        assign from_pins = {
          KeyOriginSideloaded,
          HasNames ? sideload_i.name : 4'd0,
          HasCurves && !sideload_i.rfc6979,
          2'd0,
          sideload_i.kind
        };

        wire is_jobs = job_i.slot == 3'(i);
        wire is_spent = i == 0 && job_i.start && is_one_time && !(job_i.generates && is_jobs);
        wire job_clears = job_i.start && job_i.sweeps || is_jobs && job_i.clears || is_spent;
        wire begins = is_jobs && job_i.generates || sets_up && named_slot == 3'(i);
        logic cleared_q;
        /* verilator lint_off UNUSEDSIGNAL */
        logic begun_q;  // Not for the slot of the pins.
        /* verilator lint_on UNUSEDSIGNAL */

        always_ff @(posedge clk_i) {cleared_q, begun_q} <= {job_clears, begins && !rst_i};

        karat_key_slot #(
            .OnBus(OnBus)
        ) u_slot (
            .clk_i,
            .rst_i,
            .stays_locked_i(OnBus && kept_locks_i[i]),
            .clear_i       (cleared_q),
            .begin_i       (OnBus ? begun_q : sideload_begin_i),
            .purpose_i     (OnBus ? next_q : from_pins),
            .follows_i     (writable[i] && open_o == 3'(i)),
            .whole_i       (whole),
            .finish_i      (OnBus ? is_jobs && job_i.generated : sideload_finish_i),
            .prepare_i     (is_jobs && prepared_i),
            .unprepare_i   (is_jobs && prepares_anew_q),
            .lock_i        (is_jobs && job_i.locks),
            .lock_curve_i  (job_i.curve),
            .key_o         (key)
        );

        assign locked[i] = key.locked || !OnBus;
        assign keys_o[KeyBits*i+:KeyBits] = {locked[i], key[KeyBits-2:0]};
        assign writable[i] = !locked[i] && key.purpose.origin == KeyOriginHost;

        // A key must not outlive its curve, or the host could have it used on a weak one. A key with a name checks the
        // curve in each job, and the port erases that of slot 0. Any other holds its curve, and so does a locked one.
        wire holds_curve = CurveKinds[key.purpose.kind] && (key.locked || OnBus && i != 0 && key.purpose.name == 0);
        assign holds[4*i+:4] = 4'(holds_curve) << key.purpose.curve;
      end else begin : g_absent
        assign {locked[i], writable[i], holds[4*i+:4], keys_o[KeyBits*i+:KeyBits]} = '0;
      end
    end
  endgenerate

  logic [3:0] held;

  always_comb begin
    held = '0;
    for (int i = 0; i < MostSlots; i++) held |= holds[4*i+:4];
  end

  // A lock comes too late for the next access to see it through its slot.
  always_ff @(posedge clk_i) held_o <= held | 4'(job_i.locks_curve) << job_i.curve;

  generate
    if (NonceBytes != 0) begin : g_nonce
      karat_nonce_guard #(
          .NonceBytes(NonceBytes)
      ) u_guard (
          .clk_i,
          .erase_i     (job_i.ends_nonce),
          .other_job_i (job_i.start),
          .once_i      (is_one_time),
          .key_write_i (writes_key || writes_share),
          .key_setup_i (sets_up),
          .key_voided_i(voided),
          .word_i      (request_i.word),
          .write_i     (writes && request_i.target.nonce ? request_i.stores : 4'd0),
          .stale_o     (stale_nonce_o)
      );
    end else begin : g_no_nonce
      assign stale_nonce_o = 1'b0;
    end
  endgenerate
endmodule
