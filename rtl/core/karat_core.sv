// SPDX-License-Identifier: Apache-2.0

// Every Karat core, but for its ROM and its field unit. A core's generated top module joins those to this one, and
// sets the parameters from its package.
//
// A plain core is a controller and the wide registers. A protected one adds a twin of the controller, which runs in
// lockstep with it, a twin of every other control bit, and a generator of random numbers.
module karat_core #(
    parameter logic [127:0] Name           = '0,       // what the NAME registers show
    parameter bit           Protected      = 1'b0,     // has the countermeasures of docs/security.md
    parameter int           EntropyTimeout = 1 << 20,  // the cycles that a job waits for a word of entropy
    parameter int           KeySlots       = 4,        // 1 to 8; a core without a key store has one in any case
    parameter bit           CallerNonce    = 1'b1,     // keeps the operations that sign with the caller's nonce
    parameter bit           Sideload       = 1'b0,     // the highest key slot takes its key from sideload_i

    // What the host sees. karat_port_pkg has the layout of the tables.
    parameter karat_port_pkg::operations_t Operations   = '0,    // a row for each operation
    parameter karat_port_pkg::windows_t    WindowMap    = '0,    // where each window lies in the memory
    parameter int                          CurveBytes   = 0,     // the size of a curve's values; 0 without curves
    parameter bit                          NeedsEntropy = 1'b0,  // what CAPABILITIES.ENTROPY shows

    // The storage that the program needs.
    parameter int Width        = 448,  // the bits of a wide register
    parameter int Registers    = 32,   // wide registers
    parameter int Flags        = 8,    // with flag 0, which is always set
    parameter int Counters     = 2,    // with counter 0, which is always zero
    parameter int Links        = 1,    // return addresses
    parameter int MemoryWords  = 64,   // of the 32-bit memory, with one key slot
    parameter int SlotWords    = 0,    // the last of those, which each slot has for itself; 0 without a key store
    parameter int AddressBits  = 8,    // of the ROM's instructions
    parameter int ConstantBits = 8,    // of the ROM's constants

    // A word-serial core has its field unit within this module, and a Width of one word. Any other leaves these at 0.
    parameter int SerialWords  = 0,  // of a register
    parameter int ModulusWords = 0,  // of the longest modulus

    // A wide datapath's timing, in cycles.
    parameter int FetchLatency         = 0,  // from an address to its instruction or constant: 0 or 1
    parameter int SumLatency           = 1,  // from an instruction to the first that may read its result
    parameter int MultiplyLatency      = 1,
    parameter int MultiplyShortLatency = 1,
    parameter int SquareLatency        = 1,
    parameter int FoldedLatency        = 1,
    /* verilator lint_off UNUSEDPARAM */
    parameter bit SeparateProducts     = 1'b0,  // the field unit gives its products apart from its other results
    /* verilator lint_on UNUSEDPARAM */
    parameter bit SlicedKeccak         = 1'b0,  // SHAKE256 takes 392 cycles a block and not 24, in a fifth of the LUTs

    // A bit for each code that the ROM uses. The hardware for the others is left out.
    parameter logic [63:0] UsedOpcodes  = '1,
    parameter logic [ 7:0] UsedSources  = '1,
    parameter logic [63:0] UsedServices = '0
) (
    input logic clk_i,
    input logic rst_i,

    // The core's pins, which docs/register-port.md describes.
    input  logic        bus_valid_i,      // the host holds an access until bus_ready_o
    input  logic        bus_write_i,      // it is a write
    input  logic [13:0] bus_address_i,    // in bytes
    input  logic [31:0] bus_wdata_i,      // what it writes
    input  logic [ 3:0] bus_wstrb_i,      // which bytes of that
    output logic        bus_ready_o,      // the access ends in this cycle
    output logic [31:0] bus_rdata_o,      // what it read
    output logic        bus_error_o,      // it was refused
    input  logic        entropy_valid_i,  // the source offers a word
    input  logic [31:0] entropy_data_i,   // that word
    output logic        entropy_ready_o,  // the core takes it, if it is valid
    output logic        irq_o,            // the interrupt, a level
    output logic        alert_o,          // a fault check has failed

    input  karat_port_pkg::sideload_t sideload_i,       // ignored without Sideload
    output logic                      sideload_done_o,  // the key that it offers is in its slot

    // To and from the ROM.
    output logic [karat_isa_pkg::RomAddressBits-1:0]      rom_address_o,       // the next instruction
    input  karat_isa_pkg::instruction_t                   instruction_i,       // FetchLatency cycles later
    output logic [karat_isa_pkg::ConstantAddressBits-1:0] constant_address_o,  // a constant
    input  logic [Width-1:0]                              constant_i,          // FetchLatency cycles later

    // To and from the field unit. karat_field_pkg describes that interface.
    output logic                                  field_rst_o,      // the core's reset, or a fault
    output karat_field_pkg::command_t             field_command_o,  // what to do with the operands
    output logic                      [Width-1:0] a_o,              // operand A
    output logic                      [Width-1:0] b_o,              // operand B
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic                      [Width-1:0] result_i,         // the result that is due
    input  logic                      [Width-1:0] product_i,        // with SeparateProducts, a product
    input  logic                                  product_due_i,    // which takes the place of result_i
    input  logic                                  field_upset_i     // in a protected core, a control bit is upset
    /* verilator lint_on UNUSEDSIGNAL */
);
  import karat_isa_pkg::ServiceSeed;
  import karat_port_pkg::*;

  function automatic operations_t without_given_nonces(operations_t rows);
    without_given_nonces = rows;
    for (int i = 0; i < MostOperations; i++)
      if (rows[RowBits*i+RowKeyUseBit+:4] == SpendsKey) without_given_nonces[RowBits*i+:RowBits] = '0;
  endfunction

  localparam int RandomBits = SerialWords != 0 ? 32 : karat_isa_pkg::RandomBits;
  localparam int Slots = SlotWords == 0 ? 1 : KeySlots;
  localparam operations_t Offered = CallerNonce ? Operations : without_given_nonces(Operations);
  localparam windows_t Shown = CallerNonce ? WindowMap : WindowMap & ~window(karat_registers_pkg::WindowNonce, '1, '1);

  generate
    if (Slots < 1 + int'(Sideload) || Slots > MostSlots) begin : g_check
      $error("KeySlots must lie from 1 to 8, and be at least 2 with the sideload pins");
    end
  endgenerate

  answer_t own_answer, answer;
  /* verilator lint_off UNUSEDSIGNAL */
  karat_commands_pkg::commands_t commands;  // No build needs every command.
  logic operands_upset;  // Only a protected build needs this.
  /* verilator lint_on UNUSEDSIGNAL */
  logic [RandomBits-1:0] random;
  logic [7:0] kept_locks;
  logic reset, fault;
  logic is_late;  // A protected core is reset a cycle late, and its pins stay quiet meanwhile.

  assign {bus_ready_o, bus_error_o, bus_rdata_o} = answer;
  assign entropy_ready_o = commands.entropy_ready && !is_late;
  assign sideload_done_o = commands.sideload_done && !is_late;
  assign irq_o = commands.irq && !is_late;
  assign rom_address_o = commands.rom_address;
  assign constant_address_o = commands.constant_address;
  assign field_rst_o = reset;

  karat_controller #(
      .Name                (Name),
      .Protected           (Protected),
      .EntropyTimeout      (EntropyTimeout),
      .Operations          (Offered),
      .WindowMap           (Shown),
      .CurveBytes          (CurveBytes),
      .NeedsEntropy        (NeedsEntropy),
      .Slots               (Slots),
      .SlotWords           (SlotWords),
      .Sideload            (Sideload),
      .Width               (Width),
      .SerialWords         (SerialWords),
      .ModulusWords        (ModulusWords),
      .Registers           (Registers),
      .Flags               (Flags),
      .Counters            (Counters),
      .Links               (Links),
      .MemoryWords         (MemoryWords),
      .AddressBits         (AddressBits),
      .ConstantBits        (ConstantBits),
      .FetchLatency        (FetchLatency),
      .SumLatency          (SumLatency),
      .MultiplyLatency     (MultiplyLatency),
      .MultiplyShortLatency(MultiplyShortLatency),
      .SquareLatency       (SquareLatency),
      .FoldedLatency       (FoldedLatency),
      .SlicedKeccak        (SlicedKeccak),
      .UsedOpcodes         (UsedOpcodes),
      .UsedSources         (UsedSources),
      .UsedServices        (UsedServices)
  ) u_controller (
      .clk_i,
      .rst_i       (reset),
      .fault_i     (fault),
      .alert_i     (alert_o),
      .kept_locks_i(kept_locks),
      .sideload_i,
      .bus_valid_i,
      .bus_write_i,
      .bus_address_i,
      .bus_wdata_i,
      .bus_wstrb_i,
      .entropy_valid_i,
      .entropy_data_i,
      .random_i    (random[RandomBits-1-:32]),
      .instruction_i,
      .b_i         (b_o),
      .answer_o    (own_answer),
      .commands_o  (commands)
  );

  generate
    if (SerialWords != 0) begin : g_serial
      karat_serial_unit #(
          .Words    (SerialWords),
          .HasRandom(UsedServices[ServiceSeed])
      ) u_unit (
          .clk_i,
          .commands_i(commands.datapath),
          .random_i  (random),
          .constant_i,
          .word_o    (b_o)
      );

      assign {field_command_o, a_o, operands_upset} = '0;
    end else begin : g_wide
      karat_commands_pkg::wide_t wide;

      assign wide = commands.datapath[$bits(wide)-1:0];
      assign field_command_o = wide.field;

      karat_operands #(
          .Width           (Width),
          .Registers       (Registers),
          .HasRandom       (UsedServices[ServiceSeed]),
          .Protected       (Protected),
          .SeparateProducts(SeparateProducts)
      ) u_operands (
          .clk_i,
          .commands_i(wide.operands),
          .random_i  (random),
          .constant_i,
          .result_i,
          .product_i,
          .product_due_i,
          .a_o,
          .b_o,
          .upset_o   (operands_upset)
      );
    end

    if (Protected) begin : g_protected
      answer_t twin_answer;
      karat_commands_pkg::commands_t twin_commands;

      // The twin has the same inputs and logic as the controller, so a tool would otherwise be free to merge them.
      // Of Vivado's attributes, only this one holds through placement.
      (* dont_touch = "yes" *)
      karat_controller #(
          .Name                (Name),
          .Protected           (Protected),
          .EntropyTimeout      (EntropyTimeout),
          .Operations          (Offered),
          .WindowMap           (Shown),
          .CurveBytes          (CurveBytes),
          .NeedsEntropy        (NeedsEntropy),
          .Slots               (Slots),
          .SlotWords           (SlotWords),
          .Sideload            (Sideload),
          .Width               (Width),
          .SerialWords         (SerialWords),
          .ModulusWords        (ModulusWords),
          .Registers           (Registers),
          .Flags               (Flags),
          .Counters            (Counters),
          .Links               (Links),
          .MemoryWords         (MemoryWords),
          .AddressBits         (AddressBits),
          .ConstantBits        (ConstantBits),
          .FetchLatency        (FetchLatency),
          .SumLatency          (SumLatency),
          .MultiplyLatency     (MultiplyLatency),
          .MultiplyShortLatency(MultiplyShortLatency),
          .SquareLatency       (SquareLatency),
          .FoldedLatency       (FoldedLatency),
          .SlicedKeccak        (SlicedKeccak),
          .UsedOpcodes         (UsedOpcodes),
          .UsedSources         (UsedSources),
          .UsedServices        (UsedServices)
      ) u_twin (
          .clk_i,
          .rst_i       (reset),
          .fault_i     (fault),
          .alert_i     (alert_o),
          .kept_locks_i(kept_locks),
          .sideload_i,
          .bus_valid_i,
          .bus_write_i,
          .bus_address_i,
          .bus_wdata_i,
          .bus_wstrb_i,
          .entropy_valid_i,
          .entropy_data_i,
          .random_i    (random[RandomBits-1-:32]),
          .instruction_i,
          .b_i         (b_o),
          .answer_o    (twin_answer),
          .commands_o  (twin_commands)
      );

      karat_lockstep u_lockstep (
          .clk_i,
          .rst_i,
          .answer_i       (own_answer),
          .twin_answer_i  (twin_answer),
          .commands_i     (commands),
          .twin_commands_i(twin_commands),
          .upsets_i       ({operands_upset, field_upset_i}),
          .answer_o       (answer),
          .reset_o        (reset),
          .external_o     (is_late),
          .fault_o        (fault),
          .kept_locks_o   (kept_locks),
          .alert_o
      );
    end else begin : g_plain
      assign answer = own_answer;
      assign reset = rst_i;
      assign {is_late, fault, kept_locks, alert_o} = '0;
    end

    if (UsedServices[ServiceSeed]) begin : g_generator
      karat_trivium #(
          .Bits(RandomBits)
      ) u_generator (
          .clk_i,
          .clear_i     (reset || !commands.busy),
          .seeding_i   (commands.seeding),
          .seed_valid_i(commands.seed_valid),
          .seed_i      (commands.seed),
          .random_o    (random)
      );
    end else begin : g_no_generator
      assign random = '0;
    end
  endgenerate
endmodule
