// SPDX-License-Identifier: Apache-2.0

// The register port: everything that the host can see of a core. docs/register-port.md has the protocol.
//
// An access takes three cycles: karat_decoder takes it, the port refuses it or acts on it, and then it answers.
// A refused access has no effect but to set the answer's error and STATUS.REFUSAL, and reads as zero. While the core
// is busy, the host reaches no memory but the chunk of a message that the core waits for.
// The hierarchy is kept so that synthesis maps this control logic for depth.
(* keep_hierarchy = "yes" *)
module karat_port #(
    // karat_core explains these.
    parameter logic                        [127:0] Name         = '0,
    parameter bit                                  Protected    = 1'b0,
    parameter karat_port_pkg::operations_t         Operations   = '0,
    parameter karat_port_pkg::windows_t            WindowMap    = '0,
    parameter int                                  CurveBytes   = 0,
    parameter bit                                  NeedsEntropy = 1'b0,
    parameter int                                  Slots        = 1,
    parameter bit                                  Sideload     = 1'b0,
    parameter int                                  MemoryBits   = 8,
    parameter bit                                  Small        = 1'b0,  // serves a word-serial core
    parameter bit                                  HasCombs     = 1'b0   // a job can build a comb for its curve
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                           bus_valid_i,    // the host holds an access until the answer is ready
    input  logic                           bus_write_i,    // it is a write
    input  logic                    [13:0] bus_address_i,  // in bytes
    input  logic                    [31:0] bus_wdata_i,    // what it writes
    input  logic                    [ 3:0] bus_wstrb_i,    // which bytes of that
    output karat_port_pkg::answer_t        answer_o,       // two cycles after the access began
    output logic                           irq_o,          // the interrupt, a level

    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_port_pkg::sideload_t sideload_i,       // the pins, on a core that has them
    /* verilator lint_on UNUSEDSIGNAL */
    output logic                      sideload_done_o,  // the key that they offer is in its slot
    input  logic                      entropy_valid_i,  // the source offers a word

    // To and from karat_lockstep.
    input  logic       fault_i,        // a failed check is the cause of this reset
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [7:0] kept_locks_i,   // the key slots that stay locked through it
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [7:0] locks_o,        // those that are locked
    input  logic       alert_i,        // a check has failed since the host last cleared this
    output logic       clear_alert_o,  // the host clears it

    // To and from the engine and its services.
    output logic       busy_o,           // a program is running, and the memory is the engine's
    output logic       start_o,          // for one cycle: leave the running program
    output logic [7:0] entry_o,          // for this place in the jump table
    input  logic       report_i,         // the program sets the five values below
    input  logic [7:0] outcome_i,        // how the job ends
    input  logic [3:0] released_i,       // a bit for each result that the host may read
    input  logic       prepares_key_i,   // the job has prepared the key
    input  logic [3:0] curve_name_i,     // unless it is 0, the name of the job's curve
    input  logic       builds_comb_i,    // the job has built its curve's comb
    input  logic       halt_i,           // the program ends
    input  logic       receive_i,        // it begins to wait for a chunk of the message
    output logic       waiting_o,        // that wait goes on
    input  logic       starved_i,        // it waits for entropy in this cycle
    input  logic       no_entropy_i,     // that wait was too long
    input  logic       stuck_entropy_i,  // the source failed a health test

    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [ 8:0] curve_word_i,  // a word of the job's curve, on a core that has curves
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [31:0] curve_data_o,  // that word, a cycle later
    output logic [ 1:0] curve_o,       // the job's curve
    output logic        has_comb_o,    // it has its comb

    // The host's accesses to the engine's memory, and those of the sideload.
    output logic [           2:0] slot_o,          // the key slot that the memory shows, to them or to the job
    output logic                  host_read_o,     // reads a word
    output logic [           3:0] host_write_o,    // a bit for each byte that it writes
    output logic [MemoryBits-1:0] host_address_o,  // which word
    output logic [          31:0] host_data_o,     // what it writes
    input  logic [          31:0] memory_data_i    // what it read, a cycle later
);
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  // A bit for each kind of key that some operation puts to this use.
  function automatic logic [15:0] kinds_for(operations_t rows, logic [3:0] wanted_use);
    kinds_for = '0;
    for (int i = 0; i < MostOperations; i++)
      if (rows[RowBits*i+RowKeyUseBit+:4] == wanted_use) kinds_for |= 16'd1 << rows[RowBits*i+RowKeyKindBit+:4];
  endfunction

  // A bit for each kind of key that serves a loaded curve.
  function automatic logic [15:0] kinds_on_curves(operations_t rows);
    kinds_on_curves = '0;
    for (int i = 0; i < MostOperations; i++)
      if (rows[RowBits*i+RowCurveBit]) kinds_on_curves |= 16'd1 << rows[RowBits*i+RowKeyKindBit+:4];
    kinds_on_curves[0] = 1'b0;
  endfunction

  localparam logic [15:0] CurveKinds = kinds_on_curves(Operations), OneTimeKinds = kinds_for(Operations, SpendsKey);
  localparam int KeyBytes = int'(WindowMap[WindowBits*WindowKey+:8]);
  localparam bit HasShares = WindowMap[WindowBits*WindowKeyShare+:8] != 0;
  localparam bit HasCurves = CurveBytes != 0;
  /* verilator lint_off UNUSEDPARAM */
  // A core that can erase one key has a key store, and can then name its curves too.
  localparam bit HasNames = CurveKinds != '0 && kinds_for(Operations, ErasesKey) != '0;
  /* verilator lint_on UNUSEDPARAM */

  logic done, takes_key, takes_share, key_is_shared, stale_nonce, sets_up_curve, sideload_writes;
  logic [1:0] set_up_curve;
  logic [2:0] open_slot;
  logic [3:0] released, clear_share, sealed, held, combs, key_refusal, curve_refusal;
  logic [7:0] outcome;
  logic [15:0] names;
  logic [31:0] cycles, sideload_data;
  logic [MemoryBits-1:0] request_address, sideload_address;
  keys_t keys;
  /* verilator lint_off UNUSEDSIGNAL */
  // A core without a key or without curves has no use for all of these.
  request_t request;
  job_t job;
  key_t first_key;
  logic sideload_begins, sideload_finishes;
  /* verilator lint_on UNUSEDSIGNAL */

  assign first_key = keys[KeyBits-1:0];

  // First cycle: take the access.

  /* verilator lint_off UNUSEDSIGNAL */
  target_t target;
  /* verilator lint_on UNUSEDSIGNAL */

  karat_decoder #(
      .HasShares (HasShares),
      .WindowMap (WindowMap),
      .CurveBytes(CurveBytes),
      .Slots     (KeyBytes != 0 ? Slots : 0),
      .CurveValues(Small && CurveBytes > 64 ? 15 : 16),
      .MemoryBits(MemoryBits)
  ) u_decoder (
      .clk_i,
      .rst_i,
      .bus_valid_i,
      .bus_write_i,
      .bus_address_i,
      .bus_wdata_i,
      .bus_wstrb_i,
      .answering_i     (answer_o.ready),
      .request_o       (request),
      .memory_address_o(request_address)
  );

  assign target = request.target;
  wire [31:0] data = request.data;

  // Second cycle: refuse it, or act.

  wire reads = request.active && !request.is_write;
  logic stores;

  karat_memory_gate u_gate (
      .target_i     (target),
      .reads_i      (reads),
      .results_i    (request.results),
      .released_i   (released),
      .busy_i       (busy_o),
      .waiting_i    (waiting_o),
      .takes_key_i  (takes_key),
      .takes_share_i(takes_share),
      .reads_o      (host_read_o),
      .stores_o     (stores)
  );

  assign slot_o = Slots == 1 ? '0 : busy_o ? job.slot : sideload_writes ? 3'(Slots - 1) : open_slot;
  assign host_write_o = (stores ? request.stores : '0) | clear_share | {4{sideload_writes}};
  assign host_address_o = sideload_writes ? sideload_address : request_address;
  assign host_data_o = sideload_writes ? sideload_data : data;

  wire takes_command = request.low_byte_written && target.command && !busy_o;
  wire writes_control = request.low_byte_written && target.control;

  // The key of slot 0 goes with its curve, a cycle later and so before the next access.
  logic orphaned_q;

  always_ff @(posedge clk_i)
    orphaned_q <= !rst_i && sets_up_curve && CurveKinds[first_key.purpose.kind] && first_key.purpose.name == 0 &&
        first_key.purpose.curve == set_up_curve;

  // A report can come late in its cycle, so the stores learn of it in the next.
  /* verilator lint_off UNUSEDSIGNAL */
  logic prepared_q, built_comb_q;
  logic [3:0] name_q;
  /* verilator lint_on UNUSEDSIGNAL */

  always_ff @(posedge clk_i)
    {prepared_q, built_comb_q, name_q} <=
        report_i && !job.start && !rst_i ? {prepares_key_i, builds_comb_i, curve_name_i} : '0;

  generate
    if (KeyBytes != 0) begin : g_key
      localparam bit PreparesKeys = kinds_for(Operations, PreparesKey) != '0;

      karat_key_store #(
          .Slots       (Slots),
          .Sideload    (Sideload),
          .KeyBytes    (KeyBytes),
          .NonceBytes  (int'(WindowMap[WindowBits*WindowNonce+:8])),
          .HasShares   (HasShares),
          .HasNames    (HasNames),
          .CurveKinds  (CurveKinds),
          .OneTimeKinds(OneTimeKinds)
      ) u_store (
          .clk_i,
          .rst_i,
          .kept_locks_i,
          .request_i        (request),
          .busy_i           (busy_o),
          .job_i            (job),
          .job_name_i       (names[4*job.curve+:4]),
          .prepared_i       (PreparesKeys && prepared_q),
          .sideload_i,
          .sideload_begin_i (sideload_begins),
          .sideload_finish_i(sideload_finishes),
          .keys_o           (keys),
          .open_o           (open_slot),
          .shared_o         (key_is_shared),
          .takes_key_o      (takes_key),
          .takes_share_o    (takes_share),
          .refusal_o        (key_refusal),
          .clear_share_o    (clear_share),
          .held_o           (held),
          .stale_nonce_o    (stale_nonce)
      );
    end else begin : g_no_key
      assign {keys, open_slot, takes_key, takes_share, key_is_shared, key_refusal, clear_share, held, stale_nonce} = '0;
    end

    for (genvar i = 0; i < MostSlots; i++) begin : g_lock
      assign locks_o[i] = keys[KeyBits*i+KeyBits-1];
    end

    if (Sideload) begin : g_sideload
      karat_sideload #(
          .KeyBytes  (KeyBytes),
          .HasShares (HasShares),
          .FirstWord (int'(WindowMap[WindowBits*WindowKey+WindowWordBit+:16])),
          .MemoryBits(MemoryBits)
      ) u_sideload (
          .clk_i,
          .erase_i  (rst_i || job.sweeps),
          .pins_i   (sideload_i),
          .is_free_i(!busy_o && !request.active && clear_share == '0),
          .begin_o  (sideload_begins),
          .write_o  (sideload_writes),
          .address_o(sideload_address),
          .data_o   (sideload_data),
          .finish_o (sideload_finishes),
          .done_o   (sideload_done_o)
      );
    end else begin : g_no_sideload
      assign {sideload_begins, sideload_writes, sideload_address, sideload_data, sideload_finishes} = '0;
      assign sideload_done_o = 1'b0;
    end

    if (HasCurves) begin : g_curves
      karat_curve_store #(
          .CurveBytes(CurveBytes),
          .Words     (Small ? (CurveBytes + 3) / 4 : 32),
          .HasCombs  (HasCombs)
      ) u_store (
          .clk_i,
          .rst_i,
          .request_i  (request),
          .busy_i     (busy_o),
          .held_i     (held),
          .sealed_o   (sealed),
          .names_o    (names),
          .combs_o    (combs),
          .refusal_o  (curve_refusal),
          .sets_up_o  (sets_up_curve),
          .set_up_o   (set_up_curve),
          .job_curve_i(job.curve),
          .job_name_i (HasNames ? name_q : 4'd0),
          .job_comb_i (built_comb_q),
          .job_word_i (curve_word_i),
          .read_data_o(curve_data_o)
      );
    end else begin : g_no_curves
      assign {sealed, names, combs, curve_refusal, sets_up_curve, set_up_curve, curve_data_o} = '0;
    end
  endgenerate

  operation_t operation;
  verdict_t verdict;
  logic [1:0] command_curve;
  logic [2:0] command_slot;

  karat_admission #(
      .Operations  (Operations),
      .Slots       (Slots),
      .HasCurves   (HasCurves),
      .CurveKinds  (CurveKinds),
      .OneTimeKinds(OneTimeKinds)
  ) u_admission (
      .clk_i,
      .rst_i,
      .take_i       (takes_command),
      .command_i    (data),
      .keys_i       (keys),
      .stale_nonce_i(stale_nonce),
      .sealed_i     (sealed),
      .names_i      (names),
      .operation_o  (operation),
      .slot_o       (command_slot),
      .curve_o      (command_curve),
      .verdict_o    (verdict)
  );

  karat_job_control #(
      .Slots      (Slots),
      .CanGenerate(kinds_for(Operations, GeneratesKey) != '0)
  ) u_jobs (
      .clk_i,
      .rst_i,
      .fault_i,
      .command_i   (takes_command),
      .rfc6979_i   (data[CommandRfc6979]),
      .abort_i     (writes_control && data[ControlAbort]),
      .zeroize_i   (writes_control && data[ControlZeroize]),
      .orphan_i    (orphaned_q),
      .clear_done_i(writes_control && data[ControlClearDone]),
      .chunk_i     (request.write_strobe && target.chunk_length && request.strobes[3]),
      .operation_i (operation),
      .slot_i      (command_slot),
      .curve_i     (command_curve),
      .verdict_i   (verdict),
      .job_o       (job),
      .report_i,
      .outcome_i,
      .released_i,
      .halt_i,
      .receive_i,
      .starved_i,
      .no_entropy_i,
      .stuck_entropy_i,
      .busy_o,
      .waiting_o,
      .done_o      (done),
      .outcome_o   (outcome),
      .released_o  (released),
      .cycles_o    (cycles)
  );

  assign {start_o, entry_o, curve_o} = {job.start, job.entry, job.curve};
  assign has_comb_o = combs[job.curve];

  assign clear_alert_o = writes_control && data[ControlClearAlert];

  // Third cycle: answer.

  logic [31:0] register_data;
  logic [3:0] refusal;
  logic interrupt_enabled;

  // A fault clears the enable, and a host that sleeps must still learn of it.
  assign irq_o = interrupt_enabled && (done || waiting_o) || alert_i;

  karat_status #(
      .Name        (Name),
      .Protected   (Protected),
      .Operations  (Operations),
      .WindowMap   (WindowMap),
      .CurveBytes  (CurveBytes),
      .NeedsEntropy(NeedsEntropy),
      .Slots       (Slots),
      .Sideload    (Sideload),
      .Small       (Small)
  ) u_status (
      .clk_i,
      .rst_i,
      .request_i          (request),
      .takes_command_i    (takes_command),
      .answers_i          (answer_o.ready),
      .refusal_i          (refusal),
      .busy_i             (busy_o),
      .done_i             (done),
      .waiting_i          (waiting_o),
      .alert_i,
      .outcome_i          (outcome),
      .cycles_i           (cycles),
      .entropy_valid_i,
      .keys_i             (keys),
      .open_slot_i        (open_slot),
      .key_is_shared_i    (key_is_shared),
      .sealed_i           (sealed),
      .held_i             (held),
      .names_i            (names),
      .combs_i            (HasCombs ? combs : 4'd0),
      .interrupt_enabled_o(interrupt_enabled),
      .data_o             (register_data)
  );

  karat_answer #(
      .HasCurves(HasCurves)
  ) u_answer (
      .clk_i,
      .rst_i,
      .request_i      (request),
      .busy_i         (busy_o),
      .waiting_i      (waiting_o),
      .released_i     (released),
      .key_refusal_i  (key_refusal),
      .curve_refusal_i(curve_refusal),
      .reads_memory_i (host_read_o),
      .reads_curve_i  (reads && target.curve && !busy_o && sealed[request.curve_word[10:9]]),
      .register_data_i(register_data),
      .memory_data_i,
      .curve_data_i   (curve_data_o),
      .answer_o,
      .refusal_o      (refusal)
  );

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (!(request.stores != '0 && stores && key_refusal != RefusalNone)) else $error("a refused key is stored");
      assert (!(request.stores != '0 && clear_share != '0)) else $error("a share is cleared while the host writes");
      assert (request.write_strobe || data == '0) else $error("the data of a write stays in the port");
    end
`endif
endmodule
