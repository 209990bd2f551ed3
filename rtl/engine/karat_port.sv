// SPDX-License-Identifier: Apache-2.0

// The register port: everything that the host can see of a core. docs/register-port.md has the protocol.
//
// The host holds a request until bus_ready_o, which comes two cycles later. A refused access has no effect but to
// set bus_error_o and STATUS.REFUSAL, and reads as zero. The memory is out of reach while the core is busy.
module karat_port
  import karat_registers_pkg::*;
#(
    parameter  logic [         127:0] Name         = '0,
    parameter  int                    MemoryWords  = 64,
    // For each operation: whether the core has it, and the kind of key that it needs.
    parameter  logic [          15:0] Operations   = '0,
    parameter  logic [          63:0] KeyKinds     = '0,
    // For each window: its first word in the memory, and its size, which is 0 if the core lacks it.
    parameter  logic [16*Windows-1:0] WindowWords  = '0,
    parameter  logic [ 8*Windows-1:0] WindowBytes  = '0,
    localparam int                    MemoryBits   = $clog2(MemoryWords)
) (
    input logic clk_i,
    input logic rst_i,

    input  logic                      bus_valid_i,
    input  logic                      bus_write_i,
    input  logic [BusAddressBits-1:0] bus_address_i,
    input  logic [              31:0] bus_wdata_i,
    input  logic [               3:0] bus_wstrb_i,
    output logic                      bus_ready_o,
    output logic [              31:0] bus_rdata_o,
    output logic                      bus_error_o,
    output logic                      irq_o,

    // To and from karat_engine.
    output logic                  start_o,
    output logic [           3:0] entry_o,
    input  logic                  report_i,
    input  logic [           3:0] outcome_i,
    input  logic [           3:0] released_i,
    input  logic                  halt_i,
    output logic                  host_read_o,
    output logic [           3:0] host_write_o,
    output logic [MemoryBits-1:0] host_address_o,
    output logic [          31:0] host_data_o,
    input  logic [          31:0] memory_data_i
);
  localparam logic [31:0] Version = 1 << VersionMajor | 0 << VersionMinor | 0 << VersionPatch;
  localparam int KeyBytes = int'(WindowBytes[8*WindowKey+:8]);
  localparam logic [31:0] Capabilities = 32'(Operations) << CapabilitiesOperations | KeyBytes << CapabilitiesKeyBytes;

  logic busy_q, done_q, zeroizing_q, after_reset_q, interrupt_q, key_valid;
  logic [3:0] outcome_q, released_q, refusal_q, key_kind;
  logic [31:0] cycles_q;

  // First cycle: take the request, and find its window. Data stays here for one cycle only, as it may be a key.

  logic acts_q, write_q;
  logic [BusAddressBits-1:0] address_q;
  logic [31:0] data_q;
  logic [3:0] strobes_q, mapped_q;

  wire takes = bus_valid_i && !acts_q && !bus_ready_o;
  wire [BusAddressBits-8:0] bus_window = bus_address_i[BusAddressBits-1:7];
  wire [4:0] bus_word = bus_address_i[6:2];
  wire in_windows = int'(bus_window) < Windows;
  wire [7:0] window_bytes = in_windows ? WindowBytes[8*bus_window+:8] : '0;
  wire [MemoryBits-1:0] window_start = in_windows ? WindowWords[16*bus_window+:MemoryBits] : '0;

  always_ff @(posedge clk_i) begin
    acts_q <= !rst_i && takes;
    write_q <= bus_write_i;
    address_q <= bus_address_i & ~BusAddressBits'(3);
    strobes_q <= bus_wstrb_i;
    host_address_o <= window_start + MemoryBits'(bus_word);
    for (int i = 0; i < 4; i++) begin
      data_q[8*i+:8] <= takes && bus_write_i && bus_wstrb_i[i] ? bus_wdata_i[8*i+:8] : '0;
      mapped_q[i] <= {1'b0, bus_word, 2'(i)} < window_bytes;
    end
  end

  // Second cycle: refuse it, or act.

  wire [BusAddressBits-8:0] window = address_q[BusAddressBits-1:7];
  wire in_memory = mapped_q[0];
  wire is_secret = int'(window) < WindowOperand0;
  wire is_result = int'(window) >= WindowResult0;
  wire is_released = released_q[2'(int'(window)-WindowResult0)];
  wire [1:0] name_word = address_q[3:2];

  wire [31:0] status = 32'(busy_q) << StatusBusy | 32'(done_q) << StatusDone | 32'(key_valid) << StatusKeyValid |
      32'(busy_q ? OutcomeNone : outcome_q) << StatusOutcome | 32'(refusal_q) << StatusRefusal;

  logic readable, writable, needs_idle;
  logic [31:0] value;

  always_comb begin
    {readable, writable, needs_idle, value} = {3'b100, 32'd0};
    if (in_memory) {readable, writable, needs_idle} = {!is_secret, !is_result, 1'b1};
    else
      case (address_q)
        RegName, RegName + 4, RegName + 8, RegName + 12: value = Name[32*name_word+:32];
        RegVersion: value = Version;
        RegCapabilities: value = Capabilities;
        RegCommand: {readable, writable, needs_idle} = 3'b011;
        RegControl: {readable, writable} = 2'b01;
        RegStatus: value = status;
        RegInterrupt: {writable, value} = {1'b1, 32'(interrupt_q)};
        RegCycles: value = cycles_q;
        RegKeySetup: {writable, needs_idle, value} = {1'b1, write_q, 32'(key_kind)};
        default: readable = 1'b0;
      endcase
  end

  wire [3:0] refusal = !readable && !writable ? RefusalUnmapped :
      write_q && !writable ? RefusalReadOnly :
      !write_q && !readable ? RefusalWriteOnly :
      needs_idle && busy_q ? RefusalBusy :
      in_memory && is_result && !is_released ? RefusalNoResult : RefusalNone;
  wire reads = acts_q && !write_q && refusal == RefusalNone;
  wire writes_memory = acts_q && write_q && in_memory && !is_result && !busy_q;
  // The fields that can be written all lie in a register's low byte.
  wire writes = acts_q && write_q && strobes_q[0];

  assign host_read_o  = reads && in_memory;
  assign host_write_o = writes_memory ? strobes_q & mapped_q : '0;
  assign host_data_o  = data_q;

  wire controls = writes && address_q == RegControl;
  wire zeroizes = controls && data_q[ControlZeroize];
  wire aborts = controls && data_q[ControlAbort] && busy_q && !zeroizing_q;
  wire commands = writes && address_q == RegCommand && !busy_q;
  wire sets_up_key = writes && address_q == RegKeySetup && !busy_q;

  wire [3:0] operation = data_q[3:0];
  wire [3:0] needed_key = KeyKinds[4*operation+:4];
  wire supported = data_q[31:4] == '0 && Operations[operation];
  wire has_key = needed_key == KeyKindNone || key_valid && key_kind == needed_key;

  assign start_o = zeroizes || aborts || commands && supported && has_key;
  assign entry_o = zeroizes ? karat_isa_pkg::EntryZeroize : aborts ? karat_isa_pkg::EntryAbort : operation;

  karat_key_guard #(
      .KeyBytes(KeyBytes)
  ) u_key_guard (
      .clk_i,
      .setup_i(rst_i || zeroizes || sets_up_key),
      .kind_i (rst_i || zeroizes ? KeyKindNone : data_q[3:0]),
      .word_i (address_q[6:2]),
      .write_i(int'(window) == WindowKey ? host_write_o : '0),
      .valid_o(key_valid),
      .kind_o (key_kind)
  );

  always_ff @(posedge clk_i) begin
    if (controls && data_q[ControlClearDone]) done_q <= 1'b0;
    if (busy_q) cycles_q <= cycles_q + 1'b1;
    if (report_i && !after_reset_q) {outcome_q, released_q} <= {outcome_i, released_i};
    if (halt_i) {busy_q, done_q, zeroizing_q, after_reset_q} <= {1'b0, !after_reset_q, 2'b00};

    if (rst_i || start_o || commands) begin
      {busy_q, done_q, zeroizing_q, after_reset_q} <= {2'b10, rst_i || zeroizes, rst_i};
      {outcome_q, released_q, cycles_q} <= {OutcomeNone, 36'd0};
      if (!rst_i && !start_o) {busy_q, done_q, outcome_q} <= {2'b01, supported ? OutcomeNoKey : OutcomeUnsupported};
    end
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) interrupt_q <= 1'b0;
    else if (writes && address_q == RegInterrupt) interrupt_q <= data_q[InterruptEnable];

    if (rst_i || controls && data_q[ControlClearRefusal]) refusal_q <= RefusalNone;
    else if (acts_q && refusal_q == RefusalNone) refusal_q <= refusal;
  end

  assign irq_o = interrupt_q && done_q;

  // Third cycle: answer.

  logic from_memory_q;
  logic [31:0] value_q;

  always_ff @(posedge clk_i) begin
    bus_ready_o <= !rst_i && acts_q;
    bus_error_o <= !rst_i && acts_q && refusal != RefusalNone;
    from_memory_q <= !rst_i && host_read_o;
    value_q <= !rst_i && reads ? value : '0;
  end

  assign bus_rdata_o = from_memory_q ? memory_data_i : value_q;
endmodule
