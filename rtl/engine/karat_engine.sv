// SPDX-License-Identifier: Apache-2.0

// Runs compiled microcode on a field unit: one instruction a cycle, in three stages and without interlocks.
//
//   decode    resolves flags and table indices into registers and addresses
//   read      reads the operands, or a word of the memory
//   execute   the field unit starts; tests and stores look at operand B
//
// An instruction that follows another by its latency sees its result. Reset starts the program that clears all data.
// The parameters come from the compiler, which also proves that no two results meet at the write port.
// The wide values are outside, in karat_operands and the field unit.
// The hierarchy is kept so that synthesis maps this control logic for depth.
(* keep_hierarchy = "yes" *)
module karat_engine #(
    // karat_core explains these.
    parameter bit          Protected            = 1'b0,
    parameter int          Width                = 448,
    parameter int          Registers            = 32,
    parameter int          Flags                = 8,
    parameter int          Counters             = 2,
    parameter int          Links                = 1,
    parameter int          MemoryWords          = 64,
    parameter int          Slots                = 1,
    parameter int          SlotWords            = 0,
    parameter bit          HasCurves            = 1'b0,
    parameter int          AddressBits          = 8,
    parameter int          ConstantBits         = 8,
    parameter int          FetchLatency         = 0,
    parameter int          SumLatency           = 1,
    parameter int          MultiplyLatency      = 1,
    parameter int          MultiplyShortLatency = 1,
    parameter int          SquareLatency        = 1,
    parameter int          FoldedLatency        = 1,
    parameter logic [63:0] UsedOpcodes          = '1,
    parameter logic [ 7:0] UsedSources          = '1
) (
    input logic clk_i,
    input logic rst_i,

    // To and from karat_port.
    input  logic                           start_i,         // leaves the running program
    input  logic [                    7:0] entry_i,         // for this place in the jump table
    output logic                           report_o,        // the program sets the five values below
    output logic [                    7:0] outcome_o,       // how the job ends
    output logic [                    3:0] released_o,      // a bit for each result that the host may read
    output logic                           prepares_key_o,  // the job has prepared the key
    output logic [                    3:0] curve_name_o,    // unless it is 0, the name of the job's curve
    output logic                           builds_comb_o,   // the job has built its curve's comb
    output logic                           halt_o,          // the program ends
    input  logic                           busy_i,          // without it, the memory is the host's
    input  logic [                    2:0] slot_i,          // the key slot that the memory shows
    input  logic                           host_read_i,     // the host reads a word
    input  logic [                    3:0] host_write_i,    // a bit for each byte that it writes
    input  logic [$clog2(MemoryWords)-1:0] host_address_i,  // which word
    input  logic [                   31:0] host_data_i,     // what it writes
    output logic [                   31:0] memory_data_o,   // the word that anyone last read
    output logic [                    8:0] curve_word_o,    // a LOAD from CurveWord on reads this word of the curve
    input  logic [                   31:0] curve_data_i,    // which follows a cycle later
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [                    1:0] curve_i,         // the job's curve
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                           has_comb_i,      // it has its comb

    // To and from karat_services.
    output logic                     request_o,  // for one cycle
    output karat_engine_pkg::call_t  call_o,     // what is requested
    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_engine_pkg::reply_t reply_i,    // busy must rise right after the request; a small memory cuts the word
    input  logic [10:0]              read_word_i,  // reply_i.word for a read, by a shorter path
    /* verilator lint_on UNUSEDSIGNAL */

    /* verilator lint_off UNUSEDSIGNAL */
    input logic random_i,  // from a protected core's generator, new in every cycle
    /* verilator lint_on UNUSEDSIGNAL */

    output logic                        [ AddressBits-1:0] rom_address_o,       // the next instruction
    input  karat_isa_pkg::instruction_t                    rom_instruction_i,   // FetchLatency cycles later
    output logic                        [ConstantBits-1:0] constant_address_o,  // a constant, FetchLatency cycles ahead

    output karat_engine_pkg::operands_t             operands_o,  // for karat_operands
    output karat_field_pkg::command_t               field_o,     // for the field unit, in the execute stage
    input  logic                        [Width-1:0] b_i          // operand B, in that stage
);
  import karat_isa_pkg::*;

  localparam int MemoryBits = $clog2(MemoryWords);
  localparam int RegisterBits = $clog2(Registers);
  localparam int Words = (Width + 31) / 32;
  localparam int LongestLatency = MultiplyLatency > SquareLatency ? MultiplyLatency : SquareLatency;

  // These two are never true for what the ROM does not use, so that synthesis drops the logic behind them.
  function automatic logic is(op_e op, op_e wanted);
    return UsedOpcodes[wanted] && op == wanted;
  endfunction

  function automatic logic from(source_e source, source_e wanted);
    return UsedSources[wanted] && source == wanted;
  endfunction

  /* verilator lint_off UNUSEDSIGNAL */
  function automatic logic is_in_comb(logic [15:0] word);
    return UsedOpcodes[OpTestComb] && word[CombBit];
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  function automatic logic is_in_memory(logic [15:0] word);
    return !word[MemoryAddressBits] && !is_in_comb(word);
  endfunction

  function automatic logic reads_bit(op_e op);
    return op == OpTestBit || is(op, OpStartShuffle) || is(op, OpExtendShuffle) || is(op, OpFlipShuffle);
  endfunction

  /* verilator lint_off UNUSEDSIGNAL */
  // How many bits of these are used depends on the parameters, and no stage needs every property.
  instruction_t decode;
  properties_t decode_has, read_has;
  logic [IndexBits-1:0] index;
  logic [15:0] read_immediate_q, execute_immediate_q;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [5:0] step;
  logic [CounterBits-1:0] counter, count, service_length_q;
  logic flag;
  op_e decode_op, read_op_q, execute_op_q;
  source_e source;
  logic [5:0] read_b_q;
  logic [5:0] read_dest_q, read_step_q, execute_step_q;
  logic [$clog2(Counters)-1:0] execute_counter_q;

  assign decode_op = op_e'(decode.op);
  assign source = source_e'(decode.source);
  assign decode_has = properties_of(decode_op);
  assign read_has = properties_of(read_op_q);

  // Decode

  wire counts = execute_op_q == OpCountFrom;

  karat_sequencer #(
      .AddressBits (AddressBits),
      .FetchLatency(FetchLatency),
      .Counters    (Counters),
      .Links       (Links),
      .UsedOpcodes (UsedOpcodes)
  ) u_sequencer (
      .clk_i,
      .rst_i,
      .start_i,
      .entry_i,
      .stall_i      (reply_i.busy),
      .rom_address_o,
      .rom_instruction_i,
      .instruction_o(decode),
      .halt_o,
      .step_o       (step),
      .counter_o    (counter),
      .skip_flag_i  (flag),
      .count_valid_i(counts),
      .count_dest_i (execute_counter_q),
      .count_i      (count)
  );

  wire reports = decode_op == OpReport && flag;

  // The numbers of shuffled registers are XORed with these: see karat_shuffle.
  logic [ShuffleBits-1:0] write_mask, read_mask;
  wire [RegisterBits-1:0] a_mask = decode.shuffled[ShuffledA] ? RegisterBits'(read_mask) : '0;
  wire [RegisterBits-1:0] b_mask = decode.shuffled[ShuffledB] ? RegisterBits'(read_mask) : '0;
  wire [RegisterBits-1:0] result_mask = decode.shuffled[ShuffledDest] ? RegisterBits'(write_mask) : '0;

  // A square reads the same register twice; the compiler repeats b in a, unless it chooses between them.
  // Every table starts at a multiple of its size, so an OR adds the index.
  wire chooses = from(source, SourceChosen);
  wire [RegisterBits-1:0] offset = from(source, SourceRegisterTable) ? RegisterBits'(index) : '0;
  wire [RegisterBits-1:0] named_a = decode.a[RegisterBits-1:0] | (decode_op == OpSquare || is(decode_op, OpSquareFolded) ? offset : '0);
  wire [RegisterBits-1:0] named_b = decode.b[RegisterBits-1:0] | offset;
  wire [RegisterBits-1:0] a_index = chooses && flag ? named_b : named_a ^ a_mask;
  wire [RegisterBits-1:0] b_index = chooses && !flag ? named_a : named_b ^ b_mask;
  wire [ConstantBits-1:0] constant_offset = from(source, SourceConstantTable) ? ConstantBits'(index) : '0;
  wire [ConstantBits-1:0] constant_address = decode.immediate[ConstantBits-1:0] | constant_offset;
  // A byte's address for SERVICE, a word's for LOAD and STORE, and otherwise a bit's.
  wire [15:0] address = decode.immediate + (reads_bit(decode_op) ? 16'(counter) : 16'(step));

  assign operands_o.read = decode_has.reads_b;
  assign operands_o.a_index = 6'(a_index);
  assign operands_o.a_is_zero = !decode_has.reads_a;
  assign operands_o.b_index = 6'(b_index);
  assign operands_o.b_is_constant = source == SourceConstant || from(source, SourceConstantTable);
  assign operands_o.b_is_loaded = source == SourceLoaded;
  assign operands_o.b_is_random = from(source, SourceRandom);
  assign operands_o.b_is_inverted = decode_has.subtracts;

  // Read

  // The register for a result. It is kept apart from read_dest_q, so that no mask has a way to a flag or a counter.
  logic [RegisterBits-1:0] read_result_q;
  logic [ConstantBits-1:0] constant_address_q;
  logic tests_bit_q, reads_memory_q;  // They are decoded a stage early, as they steer the memory's address.

  always_ff @(posedge clk_i) begin
    if (rst_i) read_op_q <= OpNop;
    else read_op_q <= decode_op;
    tests_bit_q <= !rst_i && reads_bit(decode_op);
    reads_memory_q <= !rst_i && (reads_bit(decode_op) || decode_op == OpLoad && is_in_memory(decode.immediate));
    read_dest_q <= decode.dest;
    read_result_q <= decode.dest[RegisterBits-1:0] ^ result_mask;
    read_step_q <= step;
    read_immediate_q <= address;
    request_o <= !rst_i && !start_i && is(decode_op, OpService);
    report_o <= !rst_i && !start_i && reports;
    read_b_q <= decode.b;
    service_length_q <= counter;
    constant_address_q <= constant_address;
  end

  assign constant_address_o = FetchLatency == 0 ? constant_address_q : constant_address;

  assign call_o = {read_b_q, read_immediate_q[MemoryAddressBits+1:0], service_length_q};
  assign {curve_name_o, outcome_o} = read_immediate_q[11:0];
  assign {builds_comb_o, prepares_key_o, released_o} = read_b_q;

  // The results that are on their way. Entry n names the register for the one that is due n cycles after the next.
  wire folds = is(read_op_q, OpMultiplyFolded) || is(read_op_q, OpSquareFolded);
  logic [LongestLatency-1:0] due;
  logic [LongestLatency-1:0][RegisterBits-1:0] due_index;

  generate
    for (genvar i = 0; i < LongestLatency; i++) begin : g_due
      wire enters = i + 1 == SumLatency && read_has.sums || i + 1 == MultiplyLatency && read_op_q == OpMultiply ||
          i + 1 == MultiplyShortLatency && is(read_op_q, OpMultiplyShort) ||
          i + 1 == SquareLatency && read_op_q == OpSquare || i + 1 == FoldedLatency && folds;
      logic due_q;
      logic [RegisterBits-1:0] register_q;

      if (i + 1 < LongestLatency) begin : g_shift
        always_ff @(posedge clk_i) {due_q, register_q} <= {!rst_i && due[i+1], due_index[i+1]};
      end else begin : g_end
        assign {due_q, register_q} = '0;
      end
      assign due[i] = enters || due_q;
      assign due_index[i] = enters ? read_result_q : register_q;

`ifdef KARAT_ASSERTIONS
      always @(posedge clk_i) if (!rst_i) assert (!(enters && due_q)) else $error("two results meet at the write port");
`endif
    end
  endgenerate

  assign operands_o.write = due[0];
  assign operands_o.write_index = 6'(due_index[0]);

  // Execute

  logic loads_q, stores_q;  // They have many loads, and so are decoded a stage early.

  always_ff @(posedge clk_i) begin
    if (rst_i) execute_op_q <= OpNop;
    else execute_op_q <= read_op_q;
    {loads_q, stores_q} <= rst_i ? '0 : {read_op_q == OpLoad, read_op_q == OpStore && !is_in_comb(read_immediate_q)};
    execute_counter_q <= read_dest_q[$clog2(Counters)-1:0];
    execute_step_q <= read_step_q;
    execute_immediate_q <= read_immediate_q;
    field_o.subtract <= read_has.subtracts;
    field_o.modular <=
        is(read_op_q, OpAddModular) || is(read_op_q, OpSubtractModular) || is(read_op_q, OpNegateModular);
    field_o.set_modulus <= is(read_op_q, OpSetModulus);
    field_o.divide <= is(read_op_q, OpDivide) || is(read_op_q, OpInvert);
    field_o.quotient <= is(read_op_q, OpQuotient) || is(read_op_q, OpInverseLow) || is(read_op_q, OpInverseHigh);
    field_o.high_half <= is(read_op_q, OpInverseHigh);
    field_o.folds <= !rst_i && folds;
    field_o.multiply <= !rst_i && (read_op_q == OpMultiply || is(read_op_q, OpMultiplyFolded));
    field_o.multiply_short <= !rst_i && is(read_op_q, OpMultiplyShort);
    field_o.square <= !rst_i && (read_op_q == OpSquare || is(read_op_q, OpSquareFolded));
  end

  logic [31:0] stored_word;

  karat_select #(
      .Width     (32),
      .Count     (Words),
      .SelectBits($clog2(Words))
  ) u_stored (
      .select_i(execute_step_q[$clog2(Words)-1:0]),
      .values_i((32 * Words)'(b_i)),
      .value_o (stored_word)
  );

  karat_memory #(
      .Words    (MemoryWords),
      .Slots    (Slots),
      .SlotWords(SlotWords)
  ) u_memory (
      .clk_i,
      .slot_i,
      .host_turn_i           (!busy_i),
      .host_read_i,
      .host_write_i,
      .host_address_i,
      .host_data_i,
      .service_turn_i        (reply_i.turn),
      .service_read_i        (reply_i.read),
      .service_read_address_i(MemoryBits'(read_word_i)),
      .service_write_i       (reply_i.write),
      .service_address_i     (MemoryBits'(reply_i.word)),
      .service_data_i        (reply_i.data),
      .engine_read_i         (reads_memory_q),
      .engine_read_address_i (tests_bit_q ? read_immediate_q[5+:MemoryBits] : read_immediate_q[MemoryBits-1:0]),
      .engine_write_i        (stores_q),
      .engine_write_address_i(execute_immediate_q[MemoryBits-1:0]),
      .engine_data_i         (stored_word),
      .read_data_o           (memory_data_o)
  );

  assign curve_word_o = read_immediate_q[8:0];
  wire from_curve = HasCurves && execute_immediate_q[MemoryAddressBits];
  logic [31:0] load_data;

  generate
    if (UsedOpcodes[OpTestComb]) begin : g_combs
      // An entry is three values, without the two bits of a register that only sums need.
      localparam int WordBits = $clog2(3 * ((Width - 2 + 31) / 32));
      logic [31:0] comb_data;

      wire from_comb = is_in_comb(execute_immediate_q);
      wire to_comb = from_comb && execute_op_q == OpStore;

      karat_comb_store #(
          .EntryBits(CombEntryBits),
          .WordBits (WordBits)
      ) u_combs (
          .clk_i,
          .curve_i,
          .index_i     (index[CombEntryBits-1:0]),
          .read_word_i (read_immediate_q[WordBits-1:0]),
          .read_data_o (comb_data),
          .write_i     (to_comb),
          .write_word_i(execute_immediate_q[WordBits-1:0]),
          .write_data_i(stored_word)
      );
      assign load_data = from_comb ? comb_data : from_curve ? curve_data_i : memory_data_o;
    end else begin : g_no_combs
      assign load_data = from_curve ? curve_data_i : memory_data_o;
    end
  endgenerate

  assign operands_o.load = loads_q;
  assign operands_o.load_step = execute_step_q;
  // Outside a LOAD this may be a word of a curve that was never written, on which two controllers would disagree.
  assign operands_o.load_data = Protected && !loads_q ? '0 : load_data;

  logic [CounterBits-1:0] wanted_count;

  generate
    if (Protected && UsedOpcodes[OpCountFrom]) begin : g_own_count
      // A count that was just loaded stays inside the controller, out of reach of a fault in the wide registers.
      logic [CounterBits-1:0] loaded_q;
      logic [1:0] is_loaded_q;

      always_ff @(posedge clk_i) begin
        if (loads_q && execute_step_q == 0) loaded_q <= load_data[CounterBits-1:0];
        is_loaded_q <= {is_loaded_q[0], source == SourceLoaded};
      end
      assign wanted_count = is_loaded_q[1] ? loaded_q : b_i[CounterBits-1:0];
    end else begin : g_count
      assign wanted_count = b_i[CounterBits-1:0];
    end
  endgenerate

  wire [CounterBits-1:0] highest_count = execute_immediate_q[CounterBits-1:0];
  assign count = wanted_count < highest_count ? wanted_count : highest_count;

  wire memory_bit = memory_data_o[execute_immediate_q[4:0]];

  generate
    if (UsedOpcodes[OpStartShuffle]) begin : g_shuffle
      wire starts = execute_op_q == OpStartShuffle;
      wire extends_choice = is(execute_op_q, OpExtendShuffle), flips = is(execute_op_q, OpFlipShuffle);

      karat_shuffle u_shuffle (
          .clk_i,
          .clear_i     (!busy_i),
          .start_i     (starts),
          .extend_i    (extends_choice),
          .flip_i      (flips),
          .secret_i    (memory_bit),
          .random_i,
          .write_mask_o(write_mask),
          .read_mask_o (read_mask)
      );

      // The register file keeps these two numbers, and their twins. Each controller evens out one copy.
      karat_ballast #(
          .Width(2 * RegisterBits)
      ) u_ballast (
          .clk_i,
          .clear_i(!busy_i),
          .next_i ({a_index, b_index})
      );
    end else begin : g_no_shuffle
      assign {write_mask, read_mask} = '0;
    end
  endgenerate

  karat_flags #(
      .Width      (Width),
      .Flags      (Flags),
      .UsedOpcodes(UsedOpcodes)
  ) u_flags (
      .clk_i,
      .rst_i,
      .decode_i    (decode),
      .flag_o      (flag),
      .index_o     (index),
      .read_op_i   (read_op_q),
      .read_dest_i (read_dest_q),
      .b_i,
      .memory_bit_i(memory_bit),
      .has_comb_i
  );

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (decode_op == OpNop || UsedOpcodes[decode_op]) else $error("the ROM has an instruction that was left out");
      assert (!(reply_i.turn && (reads_memory_q || stores_q))) else $error("a service shares the memory");
      assert (!stores_q || int'(execute_immediate_q) < MemoryWords) else $error("a STORE lies beyond the memory");
      assert (!reads_memory_q || tests_bit_q || int'(read_immediate_q) < MemoryWords)
      else $error("a LOAD lies beyond the memory");
    end
`endif
endmodule
