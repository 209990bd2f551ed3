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
    parameter logic                        [127:0] Name        = '0,
    parameter bit                                  Protected   = 1'b0,
    parameter karat_port_pkg::operations_t         Operations  = '0,
    parameter karat_port_pkg::windows_t            WindowMap   = '0,
    parameter int                                  CurveBytes  = 0,
    parameter bit                                  UsesEntropy = 1'b0,
    parameter int                                  MemoryBits  = 8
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

    // To and from karat_lockstep.
    input  logic fault_i,        // a failed check is the cause of this reset
    input  logic alert_i,        // a check has failed since the host last cleared this
    output logic clear_alert_o,  // the host clears it

    // To and from the engine and its services.
    output logic       busy_o,           // a program is running, and the memory is the engine's
    output logic       start_o,          // for one cycle: leave the running program
    output logic [7:0] entry_o,          // for this place in the jump table
    input  logic       report_i,         // the program sets the three values below
    input  logic [7:0] outcome_i,        // how the job ends
    input  logic [3:0] released_i,       // a bit for each result that the host may read
    input  logic       prepares_key_i,   // the job has prepared the key
    input  logic       halt_i,           // the program ends
    input  logic       receive_i,        // it begins to wait for a chunk of the message
    output logic       waiting_o,        // that wait goes on
    input  logic       starved_i,        // it waits for entropy in this cycle
    input  logic       no_entropy_i,     // that wait was too long
    input  logic       stuck_entropy_i,  // the source repeated a word

    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [ 8:0] curve_word_i,  // a word of the job's curve, on a core that has curves
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [31:0] curve_data_o,  // that word, a cycle later

    // The host's accesses to the engine's memory.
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
  function automatic logic [15:0] kinds_for(operations_t rows, logic [2:0] wanted_use);
    kinds_for = '0;
    for (int i = 0; i < MostOperations; i++)
      if (rows[RowBits*i+RowKeyUseBit+:3] == wanted_use) kinds_for |= 16'd1 << rows[RowBits*i+RowKeyKindBit+:4];
  endfunction

  // A bit for each kind of key that serves a loaded curve.
  function automatic logic [15:0] kinds_on_curves(operations_t rows);
    kinds_on_curves = '0;
    for (int i = 0; i < MostOperations; i++)
      if (rows[RowBits*i+RowCurveBit]) kinds_on_curves |= 16'd1 << rows[RowBits*i+RowKeyKindBit+:4];
    kinds_on_curves[0] = 1'b0;
  endfunction

  localparam logic [15:0] CurveKinds = kinds_on_curves(Operations);
  localparam int KeyBytes = int'(WindowMap[WindowBits*WindowKey+:8]);
  localparam bit HasShares = WindowMap[WindowBits*WindowKeyShare+:8] != 0;
  localparam bit HasMessages = WindowMap[WindowBits*WindowChunk0+:8] != 0;
  localparam bit HasCurves = CurveBytes != 0;

  localparam logic [MostOperations-1:0] Codes = codes_of(Operations);
  localparam logic [31:0] Version = 1 << VersionMajor | 4 << VersionMinor | 0 << VersionPatch;
  localparam logic [31:0] Capabilities = 32'(Codes[15:0]) << CapabilitiesOperations |
      32'(Protected) << CapabilitiesProtected | 32'(UsesEntropy) << CapabilitiesEntropy |
      32'(HasShares) << CapabilitiesKeyShares | 32'(HasMessages) << CapabilitiesMessages |
      (HasCurves ? 4 : 0) << CapabilitiesCurves | (HasCurves ? CurveBytes : KeyBytes) << CapabilitiesKeyBytes;
  localparam logic [31:0] Capabilities2 = Codes[47:16] << Capabilities2Operations;

  logic done, key_valid, key_prepared, key_is_shared, stale_nonce, into_sealed, sets_up_curve;
  logic [1:0] key_curve, set_up_curve;
  logic [3:0] released, key_kind, clear_share, sealed;
  logic [7:0] outcome;
  logic [31:0] cycles;
  /* verilator lint_off UNUSEDSIGNAL */
  // A core without a key or without curves has no use for all of these.
  request_t request;
  key_use_e key_use;
  logic [1:0] job_curve;
  /* verilator lint_on UNUSEDSIGNAL */

  // First cycle: take the access.

  target_t target;
  logic ready_q, error_q;

  karat_decoder #(
      .HasShares (HasShares),
      .WindowMap (WindowMap),
      .CurveBytes(CurveBytes),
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
      .memory_address_o(host_address_o)
  );

  assign target = request.target;
  wire [31:0] data = request.data;

  // Second cycle: refuse it, or act.

  wire write_only = target.command || target.control || target.secret || target.chunk || target.curve_setup ||
      target.curve;
  wire writable = write_only || target.irq || target.key_setup || target.job || target.operand;
  wire needs_idle = target.secret || target.operand || target.result || target.command ||
      target.key_setup && request.is_write || target.curve_setup || target.curve;
  wire unwanted_share = target.share && !key_is_shared;
  wire withheld = target.result && !released[request.result];

  wire [3:0] refusal = target == '0 ? RefusalUnmapped :
      request.is_write && !writable ? RefusalReadOnly :
      !request.is_write && write_only ? RefusalWriteOnly :
      needs_idle && busy_o ? RefusalBusy :
      target.chunk && !waiting_o || unwanted_share ? RefusalNotWanted :
      into_sealed ? RefusalSealed :
      withheld ? RefusalNoResult : RefusalNone;

  wire reads = request.active && !request.is_write;
  wire stores = request.write_strobe &&
      (!busy_o && (target.secret && !unwanted_share || target.operand) || waiting_o && target.chunk);

  assign host_read_o  = reads && !busy_o && (target.operand || target.result && !withheld);
  assign host_write_o = (stores ? request.strobes & request.mapped : '0) | clear_share;
  assign host_data_o  = data;

  wire writes_command = request.low_byte_written && target.command;
  wire writes_control = request.low_byte_written && target.control;
  // A key must not outlive its curve, or the host could have it used on a weak one.
  wire orphans_key = sets_up_curve && CurveKinds[key_kind] && key_curve == set_up_curve;
  wire zeroizes = writes_control && data[ControlZeroize] || orphans_key;

  generate
    if (KeyBytes != 0) begin : g_key
      localparam logic [15:0] OneTimeKinds = kinds_for(Operations, SpendsKey);
      localparam bit PreparesKeys = kinds_for(Operations, PreparesKey) != '0;

      karat_key_store #(
          .KeyBytes    (KeyBytes),
          .NonceBytes  (int'(WindowMap[WindowBits*WindowNonce+:8])),
          .HasShares   (HasShares),
          .HasCurves   (HasCurves),
          .OneTimeKinds(OneTimeKinds)
      ) u_store (
          .clk_i,
          .rst_i,
          .request_i    (request),
          .busy_i       (busy_o),
          .start_i      (start_o),
          .entry_i      (entry_o),
          .key_use_i    (key_use),
          .prepared_i   (PreparesKeys && report_i && prepares_key_i),
          .shared_o     (key_is_shared),
          .clear_share_o(clear_share),
          .kind_o       (key_kind),
          .curve_o      (key_curve),
          .valid_o      (key_valid),
          .prepared_o   (key_prepared),
          .stale_nonce_o(stale_nonce)
      );
    end else begin : g_no_key
      wire unused_prepares_key = prepares_key_i;
      assign {key_is_shared, clear_share, key_kind, key_curve, key_valid, key_prepared, stale_nonce} = '0;
    end

    if (HasCurves) begin : g_curves
      karat_curve_store u_store (
          .clk_i,
          .rst_i,
          .request_i     (request),
          .busy_i        (busy_o),
          .sealed_o      (sealed),
          .into_sealed_o (into_sealed),
          .sets_up_o     (sets_up_curve),
          .set_up_o      (set_up_curve),
          .read_address_i({job_curve, curve_word_i}),
          .read_data_o   (curve_data_o)
      );
    end else begin : g_no_curves
      assign {sealed, into_sealed, sets_up_curve, set_up_curve, curve_data_o} = '0;
    end
  endgenerate

  karat_job_control #(
      .Operations(Operations),
      .HasCurves (HasCurves)
  ) u_jobs (
      .clk_i,
      .rst_i,
      .fault_i,
      .command_i     (writes_command),
      .command_data_i(data),
      .abort_i       (writes_control && data[ControlAbort]),
      .zeroize_i     (zeroizes),
      .clear_done_i  (writes_control && data[ControlClearDone]),
      .chunk_i       (request.write_strobe && target.chunk_length && request.strobes[3]),
      .key_kind_i    (key_valid ? key_kind : 4'd0),
      .key_curve_i   (key_curve),
      .key_prepared_i(key_prepared),
      .stale_nonce_i (stale_nonce),
      .sealed_i      (sealed),
      .start_o,
      .entry_o,
      .key_use_o     (key_use),
      .curve_o       (job_curve),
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
      .done_o        (done),
      .outcome_o     (outcome),
      .released_o    (released),
      .cycles_o      (cycles)
  );

  // The registers INTERRUPT and JOB, and STATUS.REFUSAL.
  logic interrupt_enabled_q, job_parity_q;
  logic [3:0] refusal_q;
  logic [7:0] job_q;

  wire takes_command = writes_command && !busy_o;

  always_ff @(posedge clk_i) begin
    if (rst_i) interrupt_enabled_q <= 1'b0;
    else if (request.low_byte_written && target.irq) interrupt_enabled_q <= data[InterruptEnable];

    if (rst_i || request.low_byte_written && target.job) job_q <= '0;
    else if (takes_command) job_q <= data[CommandOperation+:8];
    job_parity_q <= !rst_i && job_parity_q != takes_command;

    if (rst_i || writes_control && data[ControlClearRefusal]) refusal_q <= RefusalNone;
    else if (request.active && refusal_q == RefusalNone) refusal_q <= refusal;
  end

  assign clear_alert_o = writes_control && data[ControlClearAlert];
  // A fault clears the enable, and a host that sleeps must still learn of it.
  assign irq_o = interrupt_enabled_q && (done || waiting_o) || alert_i;

  // Third cycle: answer.

  wire [31:0] status = 32'(busy_o) << StatusBusy | 32'(done) << StatusDone | 32'(key_valid) << StatusKeyValid |
      32'(alert_i) << StatusAlert | 32'(waiting_o) << StatusWantsMessage | 32'(key_prepared) << StatusKeyPrepared |
      32'(outcome) << StatusOutcome | 32'(refusal_q) << StatusRefusal;
  wire [31:0] key_setup = 32'(key_kind) << KeySetupKind | 32'(key_curve) << KeySetupCurve |
      32'(key_is_shared) << KeySetupShared;
  wire [31:0] job = 32'(job_q) << JobOperation | 32'(job_parity_q) << JobParity;
  wire [1:0] name_word = 2'(request.word);
  wire [31:0] value = (target.name ? Name[32*name_word+:32] : '0) | (target.version ? Version : '0) |
      (target.capabilities ? Capabilities : '0) | (target.capabilities2 ? Capabilities2 : '0) |
      (target.status ? status : '0) | (target.irq ? 32'(interrupt_enabled_q) : '0) | (target.cycles ? cycles : '0) |
      (target.key_setup ? key_setup : '0) | (target.job ? job : '0);

  logic from_memory_q;
  logic [31:0] value_q;

  always_ff @(posedge clk_i) begin
    ready_q <= !rst_i && request.active;
    error_q <= !rst_i && request.active && refusal != RefusalNone;
    from_memory_q <= !rst_i && host_read_o;
    value_q <= !rst_i && reads ? value : '0;
  end

  assign answer_o = {ready_q, error_q, from_memory_q ? memory_data_i : value_q};

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (refusal == RefusalNone || !(stores || host_read_o)) else $error("a refused access reaches the memory");
      assert (!(stores && clear_share != '0)) else $error("a share is cleared while the host writes");
      assert (request.write_strobe || data == '0) else $error("the data of a write stays in the port");
    end
`endif
endmodule
