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
    parameter bit                                  Small        = 1'b0   // serves a word-serial core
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
    input  logic       report_i,         // the program sets the four values below
    input  logic [7:0] outcome_i,        // how the job ends
    input  logic [3:0] released_i,       // a bit for each result that the host may read
    input  logic       prepares_key_i,   // the job has prepared the key
    input  logic [3:0] curve_name_i,     // unless it is 0, the name of the job's curve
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

  // A bit for the code of each operation.
  function automatic logic [MostOperations-1:0] codes_of(operations_t rows);
    codes_of = '0;
    for (int i = 0; i < MostOperations; i++) codes_of |= MostOperations'(1) << rows[RowBits*i+RowCodeBit+:8];
    codes_of[0] = 1'b0;
  endfunction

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
  localparam bit HasMessages = WindowMap[WindowBits*WindowChunk0+:8] != 0;
  localparam bit HasCurves = CurveBytes != 0;
  /* verilator lint_off UNUSEDPARAM */
  // A core that can erase one key has a key store, and can then name its curves too.
  localparam bit HasNames = CurveKinds != '0 && kinds_for(Operations, ErasesKey) != '0;
  /* verilator lint_on UNUSEDPARAM */

  localparam logic [MostOperations-1:0] Codes = codes_of(Operations);
  localparam logic [31:0] Version = 1 << VersionMajor | 5 << VersionMinor | 0 << VersionPatch;
  localparam logic [31:0] Capabilities = 32'(Codes[15:0]) << CapabilitiesOperations |
      32'(Protected) << CapabilitiesProtected | 32'(NeedsEntropy) << CapabilitiesEntropy |
      32'(HasShares) << CapabilitiesKeyShares | 32'(HasMessages) << CapabilitiesMessages |
      (HasCurves ? 4 : 0) << CapabilitiesCurves | (HasCurves ? CurveBytes : KeyBytes) << CapabilitiesKeyBytes;
  localparam logic [31:0] Capabilities2 = Codes[47:16] << Capabilities2Operations;
  localparam logic [31:0] Capabilities3 = (KeyBytes != 0 ? Slots : 0) << Capabilities3KeySlots |
      32'(Sideload) << Capabilities3Sideload | 32'(Small) << Capabilities3LongJobs;

  logic done, takes_key, takes_share, key_is_shared, stale_nonce, sets_up_curve, sideload_writes;
  logic [1:0] set_up_curve;
  logic [2:0] open_slot;
  logic [3:0] released, clear_share, sealed, held, key_refusal, curve_refusal;
  logic [7:0] outcome;
  logic [15:0] names;
  logic [31:0] cycles, sideload_data;
  logic [MemoryBits-1:0] request_address, sideload_address;
  keys_t keys;
  /* verilator lint_off UNUSEDSIGNAL */
  // A core without a key or without curves has no use for all of these.
  request_t request;
  job_t job;
  key_t first_key, shown_key;
  logic sideload_begins, sideload_finishes;
  /* verilator lint_on UNUSEDSIGNAL */

  assign first_key = keys[KeyBits-1:0];

  // First cycle: take the access.

  target_t target;
  logic ready_q;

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
      .answering_i     (ready_q),
      .request_o       (request),
      .memory_address_o(request_address)
  );

  assign target = request.target;
  wire [31:0] data = request.data;

  // Second cycle: refuse it, or act.

  wire write_only = target.command || target.control || target.secret || target.chunk || target.curve_setup;
  wire writable = write_only || target.irq || target.key_setup || target.job || target.operand || target.curve;
  wire needs_idle = target.secret || target.operand || target.result || target.command ||
      target.key_setup && request.is_write || target.curve_setup || target.curve;
  wire is_released = (request.results & released) != '0;

  // Each reason to refuse it is registered, and the third cycle picks the first.
  logic is_unmapped_q, is_read_only_q, is_write_only_q, is_busy_q, is_unwanted_q, is_withheld_q;
  logic [3:0] key_refusal_q, curve_refusal_q;

  always_ff @(posedge clk_i) begin
    is_unmapped_q <= target == '0;
    {is_read_only_q, is_write_only_q} <= {request.is_write && !writable, !request.is_write && write_only};
    {is_busy_q, is_unwanted_q} <= {needs_idle && busy_o, target.chunk && !waiting_o};
    is_withheld_q <= target.result && !is_released;
    {key_refusal_q, curve_refusal_q} <= {key_refusal, curve_refusal};
  end

  wire [3:0] refusal = is_unmapped_q ? RefusalUnmapped : is_read_only_q ? RefusalReadOnly :
      is_write_only_q ? RefusalWriteOnly : is_busy_q ? RefusalBusy : is_unwanted_q ? RefusalNotWanted :
      is_withheld_q ? RefusalNoResult : key_refusal_q | curve_refusal_q;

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

  // A report comes late in its cycle, so the stores learn of it in the next.
  /* verilator lint_off UNUSEDSIGNAL */
  logic prepared_q;
  logic [3:0] name_q;
  /* verilator lint_on UNUSEDSIGNAL */

  always_ff @(posedge clk_i)
    {prepared_q, name_q} <= report_i && !job.start && !rst_i ? {prepares_key_i, curve_name_i} : '0;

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
          .Words     (Small ? (CurveBytes + 3) / 4 : 32)
      ) u_store (
          .clk_i,
          .rst_i,
          .request_i  (request),
          .busy_i     (busy_o),
          .held_i     (held),
          .sealed_o   (sealed),
          .names_o    (names),
          .refusal_o  (curve_refusal),
          .sets_up_o  (sets_up_curve),
          .set_up_o   (set_up_curve),
          .job_curve_i(job.curve),
          .job_name_i (HasNames ? name_q : 4'd0),
          .job_word_i (curve_word_i),
          .read_data_o(curve_data_o)
      );
    end else begin : g_no_curves
      assign {sealed, names, curve_refusal, sets_up_curve, set_up_curve, curve_data_o} = '0;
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

  assign {start_o, entry_o} = {job.start, job.entry};

  // The registers INTERRUPT and JOB, STATUS.REFUSAL and CAPABILITIES3.SOURCE_SEEN.
  logic interrupt_enabled_q, job_parity_q, source_seen_q;
  logic [3:0] refusal_q;
  logic [7:0] job_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) interrupt_enabled_q <= 1'b0;
    else if (request.low_byte_written && target.irq) interrupt_enabled_q <= data[InterruptEnable];

    if (rst_i || request.low_byte_written && target.job) job_q <= '0;
    else if (takes_command) job_q <= data[CommandOperation+:8];
    job_parity_q <= !rst_i && job_parity_q != takes_command;

    if (rst_i || writes_control && data[ControlClearRefusal]) refusal_q <= RefusalNone;
    else if (ready_q && refusal_q == RefusalNone) refusal_q <= refusal;

    source_seen_q <= !rst_i && (source_seen_q || entropy_valid_i);
  end

  assign clear_alert_o = writes_control && data[ControlClearAlert];
  // A fault clears the enable, and a host that sleeps must still learn of it.
  assign irq_o = interrupt_enabled_q && (done || waiting_o) || alert_i;

  // Third cycle: answer.

  wire [31:0] status = 32'(busy_o) << StatusBusy | 32'(done) << StatusDone | 32'(first_key.valid) << StatusKeyValid |
      32'(alert_i) << StatusAlert | 32'(waiting_o) << StatusWantsMessage |
      32'(first_key.prepared) << StatusKeyPrepared | 32'(outcome) << StatusOutcome | 32'(refusal_q) << StatusRefusal;

  // KEY_SETUP and KEY_STATUS have these fields in the same places.
  wire [2:0] shown_slot = target.key_setup ? open_slot : request.word[2:0];
  assign shown_key = keys[KeyBits*shown_slot+:KeyBits];
  wire [31:0] purpose = 32'(shown_key.purpose.kind) << KeySetupKind | 32'(shown_key.purpose.curve) << KeySetupCurve |
      32'(shown_key.purpose.no_rfc6979) << KeySetupNoRfc6979 | 32'(shown_key.purpose.name) << KeySetupName;
  wire [31:0] key_setup = purpose | 32'(key_is_shared) << KeySetupShared | 32'(open_slot) << KeySetupSlot;
  wire [31:0] key_status = purpose | 32'(shown_key.purpose.origin) << KeyStatusOrigin |
      32'(shown_key.valid) << KeyStatusValid | 32'(shown_key.prepared) << KeyStatusPrepared |
      32'(shown_key.locked) << KeyStatusLocked;

  wire [1:0] word = 2'(request.word);
  wire [31:0] curve_status = 32'(sealed[word]) << CurveStatusSealed | 32'(held[word]) << CurveStatusHeld |
      32'(names[4*word+:4]) << CurveStatusName;
  wire [31:0] capabilities3 = Capabilities3 | 32'(source_seen_q) << Capabilities3SourceSeen;
  wire [31:0] job_register = 32'(job_q) << JobOperation | 32'(job_parity_q) << JobParity;
  wire [31:0] value = (target.name ? Name[32*word+:32] : '0) | (target.version ? Version : '0) |
      (target.capabilities ? Capabilities : '0) | (target.capabilities2 ? Capabilities2 : '0) |
      (target.capabilities3 ? capabilities3 : '0) | (target.status ? status : '0) |
      (target.irq ? 32'(interrupt_enabled_q) : '0) | (target.cycles ? cycles : '0) | (target.job ? job_register : '0);
  wire [31:0] store_value = (target.key_setup ? key_setup : '0) | (target.key_status ? key_status : '0) |
      (target.curve_status ? curve_status : '0);

  logic from_memory_q, from_curve_q;
  logic [31:0] value_q, store_value_q;

  always_ff @(posedge clk_i) begin
    ready_q <= !rst_i && request.active;
    from_memory_q <= !rst_i && host_read_o;
    from_curve_q <= !rst_i && reads && target.curve && !busy_o && sealed[request.curve_word[10:9]];
    {value_q, store_value_q} <= !rst_i && reads ? {value, store_value} : '0;
  end

  wire [31:0] register_data = value_q | store_value_q;
  wire [31:0] read_data = from_memory_q ? memory_data_i : HasCurves && from_curve_q ? curve_data_o : register_data;

  assign answer_o = {ready_q, ready_q && refusal != RefusalNone, read_data};

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (refusal == RefusalNone || !from_memory_q) else $error("a refused access reads the memory");
      assert (!(request.stores != '0 && stores && key_refusal != RefusalNone)) else $error("a refused key is stored");
      assert (!(request.stores != '0 && clear_share != '0)) else $error("a share is cleared while the host writes");
      assert (request.write_strobe || data == '0) else $error("the data of a write stays in the port");
    end
`endif
endmodule
