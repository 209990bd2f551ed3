// SPDX-License-Identifier: Apache-2.0

// The registers that the host reads: what the core is, and the state of its job, its keys and its curves.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_status #(
    // karat_core and karat_port explain these.
    parameter logic                        [127:0] Name         = '0,
    parameter bit                                  Protected    = 1'b0,
    parameter karat_port_pkg::operations_t         Operations   = '0,
    parameter karat_port_pkg::windows_t            WindowMap    = '0,
    parameter int                                  CurveBytes   = 0,
    parameter bit                                  NeedsEntropy = 1'b0,
    parameter int                                  Slots        = 1,
    parameter bit                                  Sideload     = 1'b0,
    parameter bit                                  Small        = 1'b0
) (
    input logic clk_i,
    input logic rst_i,

    /* verilator lint_off UNUSEDSIGNAL */
    input karat_port_pkg::request_t request_i,        // from karat_decoder
    /* verilator lint_on UNUSEDSIGNAL */
    input logic                     takes_command_i,  // it starts a job
    input logic                     answers_i,        // an access ends in this cycle
    input logic [3:0]               refusal_i,        // why it was refused

    input logic        busy_i,           // a program is running
    input logic        done_i,           // a job has ended
    input logic        waiting_i,        // a job waits for a chunk of the message
    input logic        alert_i,          // a fault check has failed
    input logic [ 7:0] outcome_i,        // how the job ended
    input logic [31:0] cycles_i,         // how long it took
    input logic        entropy_valid_i,  // the source offers a word

    input karat_port_pkg::keys_t        keys_i,           // from karat_key_store
    input logic                  [ 2:0] open_slot_i,      // the slot that takes a key
    input logic                         key_is_shared_i,  // it takes it in shares
    input logic                  [ 3:0] sealed_i,         // a bit for each curve
    input logic                  [ 3:0] held_i,           // the same
    input logic                  [ 3:0] combs_i,          // the same
    input logic                  [15:0] names_i,          // four bits for each curve

    output logic        interrupt_enabled_o,  // INTERRUPT.ENABLE
    output logic [31:0] data_o                // a cycle after a request that reads a register, and otherwise zero
);
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  // A bit for the code of each operation.
  function automatic logic [MostOperations-1:0] codes_of(operations_t rows);
    codes_of = '0;
    for (int i = 0; i < MostOperations; i++) codes_of |= MostOperations'(1) << rows[RowBits*i+RowCodeBit+:8];
    codes_of[0] = 1'b0;
  endfunction

  localparam int KeyBytes = int'(WindowMap[WindowBits*WindowKey+:8]);
  localparam bit HasShares = WindowMap[WindowBits*WindowKeyShare+:8] != 0;
  localparam bit HasMessages = WindowMap[WindowBits*WindowChunk0+:8] != 0;
  localparam bit HasCurves = CurveBytes != 0;

  localparam logic [MostOperations-1:0] Codes = codes_of(Operations);
  localparam logic [31:0] Version = 1 << VersionMajor | 6 << VersionMinor | 0 << VersionPatch;
  localparam logic [31:0] Capabilities = 32'(Codes[15:0]) << CapabilitiesOperations |
      32'(Protected) << CapabilitiesProtected | 32'(NeedsEntropy) << CapabilitiesEntropy |
      32'(HasShares) << CapabilitiesKeyShares | 32'(HasMessages) << CapabilitiesMessages |
      (HasCurves ? 4 : 0) << CapabilitiesCurves | (HasCurves ? CurveBytes : KeyBytes) << CapabilitiesKeyBytes;
  localparam logic [31:0] Capabilities2 = Codes[47:16] << Capabilities2Operations;
  localparam logic [31:0] Capabilities3 = (KeyBytes != 0 ? Slots : 0) << Capabilities3KeySlots |
      32'(Sideload) << Capabilities3Sideload | 32'(Small) << Capabilities3LongJobs;

  /* verilator lint_off UNUSEDSIGNAL */
  target_t target;
  key_t first_key, shown_key;
  /* verilator lint_on UNUSEDSIGNAL */

  assign target = request_i.target;
  assign first_key = keys_i[KeyBits-1:0];

  // The registers INTERRUPT and JOB, STATUS.REFUSAL and CAPABILITIES3.SOURCE_SEEN.
  logic job_parity_q, source_seen_q;
  logic [3:0] refusal_q;
  logic [7:0] job_q;

  wire writes = request_i.low_byte_written;
  /* verilator lint_off UNUSEDSIGNAL */
  wire [31:0] data = request_i.data;
  /* verilator lint_on UNUSEDSIGNAL */

  always_ff @(posedge clk_i) begin
    if (rst_i) interrupt_enabled_o <= 1'b0;
    else if (writes && target.irq) interrupt_enabled_o <= data[InterruptEnable];

    if (rst_i || writes && target.job) job_q <= '0;
    else if (takes_command_i) job_q <= data[CommandOperation+:8];
    job_parity_q <= !rst_i && job_parity_q != takes_command_i;

    if (rst_i || writes && target.control && data[ControlClearRefusal]) refusal_q <= RefusalNone;
    else if (answers_i && refusal_q == RefusalNone) refusal_q <= refusal_i;

    source_seen_q <= !rst_i && (source_seen_q || entropy_valid_i);
  end

  wire [31:0] status = 32'(busy_i) << StatusBusy | 32'(done_i) << StatusDone | 32'(first_key.valid) << StatusKeyValid |
      32'(alert_i) << StatusAlert | 32'(waiting_i) << StatusWantsMessage |
      32'(first_key.prepared) << StatusKeyPrepared | 32'(outcome_i) << StatusOutcome | 32'(refusal_q) << StatusRefusal;

  // KEY_SETUP and KEY_STATUS have these fields in the same places.
  wire [2:0] shown_slot = target.key_setup ? open_slot_i : request_i.word[2:0];
  assign shown_key = keys_i[KeyBits*shown_slot+:KeyBits];
  wire [31:0] purpose = 32'(shown_key.purpose.kind) << KeySetupKind | 32'(shown_key.purpose.curve) << KeySetupCurve |
      32'(shown_key.purpose.no_rfc6979) << KeySetupNoRfc6979 | 32'(shown_key.purpose.name) << KeySetupName;
  wire [31:0] key_setup = purpose | 32'(key_is_shared_i) << KeySetupShared | 32'(open_slot_i) << KeySetupSlot;
  wire [31:0] key_status = purpose | 32'(shown_key.purpose.origin) << KeyStatusOrigin |
      32'(shown_key.valid) << KeyStatusValid | 32'(shown_key.prepared) << KeyStatusPrepared |
      32'(shown_key.locked) << KeyStatusLocked;

  wire [1:0] word = 2'(request_i.word);
  wire [31:0] curve_status = 32'(sealed_i[word]) << CurveStatusSealed | 32'(held_i[word]) << CurveStatusHeld |
      32'(names_i[4*word+:4]) << CurveStatusName | 32'(combs_i[word]) << CurveStatusComb;
  wire [31:0] capabilities3 = Capabilities3 | 32'(source_seen_q) << Capabilities3SourceSeen;
  wire [31:0] job_register = 32'(job_q) << JobOperation | 32'(job_parity_q) << JobParity;
  wire [31:0] value = (target.name ? Name[32*word+:32] : '0) | (target.version ? Version : '0) |
      (target.capabilities ? Capabilities : '0) | (target.capabilities2 ? Capabilities2 : '0) |
      (target.capabilities3 ? capabilities3 : '0) | (target.status ? status : '0) |
      (target.irq ? 32'(interrupt_enabled_o) : '0) | (target.cycles ? cycles_i : '0) | (target.job ? job_register : '0);
  wire [31:0] store_value = (target.key_setup ? key_setup : '0) | (target.key_status ? key_status : '0) |
      (target.curve_status ? curve_status : '0);

  logic [31:0] value_q, store_value_q;

  always_ff @(posedge clk_i)
    {value_q, store_value_q} <= !rst_i && request_i.active && !request_i.is_write ? {value, store_value} : '0;

  assign data_o = value_q | store_value_q;
endmodule
