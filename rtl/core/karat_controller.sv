// SPDX-License-Identifier: Apache-2.0

// All of a core but its ROM and its wide values: the port, the engine with its memory, and the services.
module karat_controller #(
    // karat_core explains these.
    parameter logic [127:0]                Name                 = '0,
    parameter bit                          Protected            = 1'b0,
    parameter int                          EntropyTimeout       = 1 << 20,
    parameter karat_port_pkg::operations_t Operations           = '0,
    parameter karat_port_pkg::windows_t    WindowMap            = '0,
    parameter int                          CurveBytes           = 0,
    parameter bit                          NeedsEntropy         = 1'b0,
    parameter int                          Slots                = 1,
    parameter int                          SlotWords            = 0,
    parameter bit                          Sideload             = 1'b0,
    parameter int                          Width                = 448,
    parameter int                          SerialWords          = 0,
    parameter int                          Registers            = 32,
    parameter int                          Flags                = 8,
    parameter int                          Counters             = 2,
    parameter int                          Links                = 1,
    parameter int                          MemoryWords          = 64,
    parameter int                          AddressBits          = 8,
    parameter int                          ConstantBits         = 8,
    /* verilator lint_off UNUSEDPARAM */
    // Each kind of engine has no use for the other's.
    parameter int                          ModulusWords         = 0,
    parameter int                          FetchLatency         = 0,
    parameter int                          SumLatency           = 1,
    parameter int                          MultiplyLatency      = 1,
    parameter int                          MultiplyShortLatency = 1,
    parameter int                          SquareLatency        = 1,
    parameter int                          FoldedLatency        = 1,
    /* verilator lint_on UNUSEDPARAM */
    parameter bit                          SlicedKeccak         = 1'b0,
    parameter logic [63:0]                 UsedOpcodes          = '1,
    parameter logic [7:0]                  UsedSources          = '1,
    parameter logic [63:0]                 UsedServices         = '0
) (
    input logic clk_i,
    input logic rst_i,
    input logic fault_i,  // a failed check is the cause of this reset
    input logic alert_i,  // a check has failed since the host last cleared this

    input logic [7:0]                kept_locks_i,  // the key slots that stay locked through this reset
    input karat_port_pkg::sideload_t sideload_i,    // the pins, on a core that has them

    input logic        bus_valid_i,    // the host holds an access until the answer is ready
    input logic        bus_write_i,    // it is a write
    input logic [13:0] bus_address_i,  // in bytes
    input logic [31:0] bus_wdata_i,    // what it writes
    input logic [ 3:0] bus_wstrb_i,    // which bytes of that

    input logic        entropy_valid_i,  // the source offers a word
    input logic [31:0] entropy_data_i,   // that word
    input logic [31:0] random_i,         // from the generator, new in every cycle

    /* verilator lint_off UNUSEDSIGNAL */
    input karat_isa_pkg::instruction_t             instruction_i,  // from the ROM; a dense_t on a word-serial core
    /* verilator lint_on UNUSEDSIGNAL */
    input logic                        [Width-1:0] b_i,            // operand B, for tests and stores

    output karat_port_pkg::answer_t       answer_o,   // to the host
    output karat_commands_pkg::commands_t commands_o  // to the rest of the core
);
  import karat_isa_pkg::*;

  localparam int MemoryBits = $clog2(MemoryWords);
  localparam bit IsSerial = SerialWords != 0;

  logic start, report, prepares_key, halt, host_read, request, receive, waiting, starved, no_entropy, stuck_entropy;
  /* verilator lint_off UNUSEDSIGNAL */
  logic builds_comb, has_comb;  // A word-serial core has no combs.
  logic [1:0] curve;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [7:0] entry, outcome;
  logic [2:0] slot;
  logic [3:0] released, curve_name, host_write;
  logic [8:0] curve_word;
  logic [MemoryAddressBits-1:0] read_word;
  logic [MemoryBits-1:0] host_address;
  logic [AddressBits-1:0] rom_address;
  logic [ConstantBits-1:0] constant_address;
  logic [31:0] host_data, memory_data, curve_data;
  karat_engine_pkg::call_t call;
  karat_engine_pkg::reply_t reply;

  assign commands_o.rom_address = RomAddressBits'(rom_address);
  assign commands_o.constant_address = ConstantAddressBits'(constant_address);
  assign commands_o.check_failed = Protected && report && outcome == karat_registers_pkg::OutcomeFault;

  karat_port #(
      .Name        (Name),
      .Protected   (Protected),
      .Operations  (Operations),
      .WindowMap   (WindowMap),
      .CurveBytes  (CurveBytes),
      .NeedsEntropy(NeedsEntropy),
      .Slots       (Slots),
      .Sideload    (Sideload),
      .MemoryBits  (MemoryBits),
      .Small       (IsSerial),
      .HasCombs    (UsedOpcodes[OpTestComb])
  ) u_port (
      .clk_i,
      .rst_i,
      .bus_valid_i,
      .bus_write_i,
      .bus_address_i,
      .bus_wdata_i,
      .bus_wstrb_i,
      .answer_o,
      .irq_o          (commands_o.irq),
      .sideload_i,
      .sideload_done_o(commands_o.sideload_done),
      .entropy_valid_i,
      .fault_i,
      .kept_locks_i,
      .locks_o        (commands_o.locks),
      .alert_i,
      .clear_alert_o  (commands_o.clear_alert),
      .busy_o         (commands_o.busy),
      .start_o        (start),
      .entry_o        (entry),
      .report_i       (report),
      .outcome_i      (outcome),
      .released_i     (released),
      .prepares_key_i (prepares_key),
      .curve_name_i   (curve_name),
      .builds_comb_i  (builds_comb),
      .halt_i         (halt),
      .receive_i      (receive),
      .waiting_o      (waiting),
      .starved_i      (starved),
      .no_entropy_i   (no_entropy),
      .stuck_entropy_i(stuck_entropy),
      .curve_o        (curve),
      .has_comb_o     (has_comb),
      .curve_word_i   (curve_word),
      .curve_data_o   (curve_data),
      .slot_o         (slot),
      .host_read_o    (host_read),
      .host_write_o   (host_write),
      .host_address_o (host_address),
      .host_data_o    (host_data),
      .memory_data_i  (memory_data)
  );

  generate
    if (IsSerial) begin : g_serial
      assign builds_comb = 1'b0;

      karat_serial_engine #(
          .HasCurves   (CurveBytes != 0),
          .Protected   (Protected),
          .Words       (SerialWords),
          .ModulusWords(ModulusWords),
          .Registers   (Registers),
          .Flags       (Flags),
          .Counters    (Counters),
          .Links       (Links),
          .MemoryWords (MemoryWords),
          .Slots       (Slots),
          .SlotWords   (SlotWords),
          .AddressBits (AddressBits),
          .ConstantBits(ConstantBits),
          .UsedOpcodes (UsedOpcodes),
          .UsedSources (UsedSources)
      ) u_engine (
          .clk_i,
          .rst_i,
          .start_i           (start),
          .entry_i           (entry),
          .report_o          (report),
          .outcome_o         (outcome),
          .released_o        (released),
          .prepares_key_o    (prepares_key),
          .curve_name_o      (curve_name),
          .halt_o            (halt),
          .busy_i            (commands_o.busy),
          .slot_i            (slot),
          .host_read_i       (host_read),
          .host_write_i      (host_write),
          .host_address_i    (host_address),
          .host_data_i       (host_data),
          .memory_data_o     (memory_data),
          .curve_word_o      (curve_word),
          .curve_data_i      (curve_data),
          .request_o         (request),
          .call_o            (call),
          .reply_i           (reply),
          .read_word_i       (read_word),
          .random_i          (random_i[0]),
          .rom_address_o     (rom_address),
          .rom_instruction_i (instruction_i[$bits(dense_t)-1:0]),
          .constant_address_o(constant_address),
          .unit_o            (commands_o.datapath),
          .word_i            (b_i)
      );
    end else begin : g_wide
      karat_commands_pkg::wide_t wide;

      assign commands_o.datapath = karat_commands_pkg::DatapathBits'(wide);

      karat_engine #(
          .HasCurves           (CurveBytes != 0),
          .Protected           (Protected),
          .Width               (Width),
          .Registers           (Registers),
          .Flags               (Flags),
          .Counters            (Counters),
          .Links               (Links),
          .MemoryWords         (MemoryWords),
          .Slots               (Slots),
          .SlotWords           (SlotWords),
          .AddressBits         (AddressBits),
          .ConstantBits        (ConstantBits),
          .FetchLatency        (FetchLatency),
          .SumLatency          (SumLatency),
          .MultiplyLatency     (MultiplyLatency),
          .MultiplyShortLatency(MultiplyShortLatency),
          .SquareLatency       (SquareLatency),
          .FoldedLatency       (FoldedLatency),
          .UsedOpcodes         (UsedOpcodes),
          .UsedSources         (UsedSources)
      ) u_engine (
          .clk_i,
          .rst_i,
          .start_i           (start),
          .entry_i           (entry),
          .report_o          (report),
          .outcome_o         (outcome),
          .released_o        (released),
          .prepares_key_o    (prepares_key),
          .curve_name_o      (curve_name),
          .halt_o            (halt),
          .busy_i            (commands_o.busy),
          .slot_i            (slot),
          .host_read_i       (host_read),
          .host_write_i      (host_write),
          .host_address_i    (host_address),
          .host_data_i       (host_data),
          .memory_data_o     (memory_data),
          .curve_word_o      (curve_word),
          .curve_data_i      (curve_data),
          .request_o         (request),
          .call_o            (call),
          .reply_i           (reply),
          .read_word_i       (read_word),
          .random_i          (random_i[0]),
          .rom_address_o     (rom_address),
          .rom_instruction_i (instruction_i),
          .constant_address_o(constant_address),
          .curve_i           (curve),
          .has_comb_i        (has_comb),
          .builds_comb_o     (builds_comb),
          .operands_o        (wide.operands),
          .field_o           (wide.field),
          .b_i
      );
    end
  endgenerate

  karat_services #(
      .UsedServices  (UsedServices),
      .Small         (IsSerial),
      .SlicedKeccak  (SlicedKeccak),
      .MemoryBits    (MemoryBits),
      .EntropyTimeout(EntropyTimeout)
  ) u_services (
      .clk_i,
      .rst_i,
      .cancel_i       (start),
      .request_i      (request),
      .call_i         (call),
      .data_i         (memory_data),
      .reply_o        (reply),
      .read_word_o    (read_word),
      .receive_o      (receive),
      .waiting_i      (waiting),
      .entropy_valid_i,
      .entropy_data_i,
      .entropy_ready_o(commands_o.entropy_ready),
      .starved_o      (starved),
      .no_entropy_o   (no_entropy),
      .stuck_entropy_o(stuck_entropy),
      .seeding_o      (commands_o.seeding),
      .seed_valid_o   (commands_o.seed_valid),
      .seed_o         (commands_o.seed),
      .random_i
  );
endmodule
