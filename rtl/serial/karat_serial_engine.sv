// SPDX-License-Identifier: Apache-2.0

// Runs compiled microcode on karat_serial_unit, with the same meaning as karat_engine gives it.
//
// Every instruction sees the results of all earlier ones. A sum or product starts as soon as the one before it has read
// its operands, unless it names that one's result. Only the names count there, so no secret choice changes the time.
// The hierarchy is kept so that synthesis maps this control logic for depth.
(* keep_hierarchy = "yes" *)
module karat_serial_engine #(
    // karat_core explains these.
    parameter bit          Protected    = 1'b0,
    parameter int          Words        = 17,
    parameter int          ModulusWords = 17,
    parameter int          Registers    = 32,
    parameter int          Flags        = 8,
    parameter int          Counters     = 2,
    parameter int          Links        = 1,
    parameter int          MemoryWords  = 64,
    parameter int          Slots        = 1,
    parameter int          SlotWords    = 0,
    parameter bit          HasCurves    = 1'b0,
    parameter int          AddressBits  = 8,
    parameter int          ConstantBits = 8,
    parameter logic [63:0] UsedOpcodes  = '1,
    parameter logic [ 7:0] UsedSources  = '1
) (
    input logic clk_i,
    input logic rst_i,

    // To and from karat_port.
    input  logic                           start_i,         // leaves the running program
    input  logic [                    7:0] entry_i,         // for this place in the jump table
    output logic                           report_o,        // the program sets the four values below
    output logic [                    7:0] outcome_o,       // how the job ends
    output logic [                    3:0] released_o,      // a bit for each result that the host may read
    output logic                           prepares_key_o,  // the job has prepared the key
    output logic [                    3:0] curve_name_o,    // unless it is 0, the name of the job's curve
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

    // To and from karat_services.
    output logic                     request_o,  // for one cycle
    output karat_engine_pkg::call_t  call_o,     // what is requested
    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_engine_pkg::reply_t reply_i,    // busy must rise right after the request; a small memory cuts the word
    input  logic [10:0]              read_word_i,  // reply_i.word for a read, by a shorter path
    input  logic                     random_i,   // from a protected core's generator, new in every cycle
    /* verilator lint_on UNUSEDSIGNAL */

    output logic                  [ AddressBits-1:0] rom_address_o,       // the next instruction
    input  karat_isa_pkg::dense_t                    rom_instruction_i,   // a cycle later
    output logic                  [ConstantBits-1:0] constant_address_o,  // a word of a constant

    output karat_serial_pkg::unit_commands_t        unit_o,  // for karat_serial_unit
    input  logic                             [31:0] word_i   // from it, for tests and stores
);
  import karat_isa_pkg::*;
  import karat_serial_pkg::*;

  localparam int MemoryBits = $clog2(MemoryWords), FlagBits = $clog2(Flags);

  /* verilator lint_off UNUSEDSIGNAL */
  // How many bits of these are used depends on the parameters.
  dense_t now;
  properties_t has;
  logic [IndexBits-1:0] index_q;
  logic [11:0] constant_address;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [CounterBits-1:0] counter, wanted_count_q;
  logic decodes, executes, resumed, ready, stall, free, settled, idle, steps, shows;
  logic first_flag_q, second_flag_q, count_fits_q;

  // These two are never true for what the ROM does not use, so that synthesis drops the logic behind them.
  function automatic logic is(logic [5:0] code, op_e wanted);
    return UsedOpcodes[wanted] && code == wanted;
  endfunction

  function automatic logic from(logic [2:0] code, source_e wanted);
    return UsedSources[wanted] && code == wanted;
  endfunction

  wire [5:0] op = now.op;
  wire [2:0] source = now.source;

  // Decoding. These registers follow the instruction by a cycle, and so hold while it executes and waits.

  assign has = properties_of(op_e'(op));

  wire restarts = rst_i || start_i;
  wire shuffles = is(op, OpStartShuffle) || is(op, OpExtendShuffle) || is(op, OpFlipShuffle);
  wire tests_value = is(op, OpTestNegative) || is(op, OpTestZero) || is(op, OpTestOdd);
  wire shows_value = tests_value || is(op, OpStore) || is(op, OpCountFrom);
  wire computes = has.sums || has.multiplies;
  wire [5:0] named_b = now.immediate[5:0];
  wire fills = now.immediate[FillsBit];

  logic [5:0] last_dest_q;
  logic last_is_barrier_q;  // The last result fills its register, or lies in one that its name does not tell.
  logic walks_q, depends_q, needs_idle_q, blocks_q, reads_bit_q, is_load_q, is_store_q, is_count_from_q, is_random_q;
  logic extends_index_q;
  logic is_report_q, is_service_q, is_logic_q, is_index_q, is_length_q, writes_flag_q, b_is_a_q, chooses_q;
  logic multiplies_q, squares_q, adds_q, subtracts_q, modular_q, writes_q, tests_zero_q, tests_odd_q;

  always_ff @(posedge clk_i) begin
    walks_q <= computes || shows_value || is(op, OpLoad);
    depends_q <= last_is_barrier_q || now.a == last_dest_q || named_b == last_dest_q && source <= SourceChosen ||
        from(source, SourceRegisterTable) || Protected && now.shuffled != 0;
    needs_idle_q <= is(op, OpHalt) || is(op, OpSetLength);
    blocks_q <= shows_value || is(op, OpLoad) || is(op, OpTestBit) || shuffles || is(op, OpService) ||
        from(source, SourceRandom);
    reads_bit_q <= is(op, OpTestBit) || shuffles;
    {is_load_q, is_store_q, is_count_from_q} <= {is(op, OpLoad), is(op, OpStore), is(op, OpCountFrom)};
    {is_report_q, is_service_q, is_logic_q} <= {is(op, OpReport), is(op, OpService), is(op, OpLogic)};
    extends_index_q <= is(op, OpExtendIndex);
    {is_index_q, is_length_q} <= {is(op, OpStartIndex) || is(op, OpExtendIndex), is(op, OpSetLength)};
    {is_random_q, chooses_q} <= {from(source, SourceRandom), from(source, SourceChosen)};
    {writes_flag_q, tests_zero_q, tests_odd_q} <= {has.tests, is(op, OpTestZero), is(op, OpTestOdd)};
    b_is_a_q <= is(op, OpStore) || is(op, OpCountFrom);
    {multiplies_q, squares_q, subtracts_q} <= {has.multiplies, has.squares, has.subtracts};
    adds_q <= has.sums && has.reads_a;
    modular_q <= has.multiplies || has.uses_modulus;
    writes_q <= computes || is(op, OpLoad) && !from(source, SourceLoaded);
  end

  // The wait of an instruction that blocks: for its last word, for its bit of the memory, or for its service.
  logic [2:0] bit_steps_q;
  logic is_blocked_q, awaits_words_q;

  wire goes = executes && walks_q && ready;
  // The sequencer latches the next instruction in this cycle, and so still shows the one that has waited.
  wire ends_wait = resumed && is_blocked_q;

  assign ready = walks_q ? (depends_q ? settled : free) : !needs_idle_q || idle;
  assign stall = reply_i.busy || request_o || bit_steps_q[1:0] != '0 || awaits_words_q && !settled;

  karat_serial_sequencer #(
      .AddressBits(AddressBits),
      .Counters   (Counters),
      .Links      (Links),
      .UsedOpcodes(UsedOpcodes)
  ) u_sequencer (
      .clk_i,
      .rst_i,
      .start_i,
      .entry_i,
      .rom_address_o,
      .rom_instruction_i,
      .instruction_o(now),
      .decodes_o    (decodes),
      .executes_o   (executes),
      .ready_i      (ready),
      .blocks_i     (blocks_q),
      .stall_i      (stall),
      .resumed_o    (resumed),
      .halt_o,
      .counter_o    (counter),
      .skip_flag_i  (first_flag_q),
      .count_valid_i(ends_wait && is_count_from_q),
      .count_fits_i (count_fits_q),
      .count_i      (wanted_count_q)
  );

  always_ff @(posedge clk_i) begin
    if (executes) {is_blocked_q, awaits_words_q} <= {blocks_q, blocks_q && walks_q};
    bit_steps_q <= {bit_steps_q[1:0], executes && reads_bit_q};
    request_o <= executes && is_service_q;
    if (goes) {last_dest_q, last_is_barrier_q} <= {now.dest, fills || Protected && now.shuffled[ShuffledDest]};
    if (restarts) {is_blocked_q, awaits_words_q, bit_steps_q, request_o, last_is_barrier_q} <= 7'd1;
  end

  assign report_o = executes && is_report_q && first_flag_q;
  assign {curve_name_o, outcome_o} = now.immediate[11:0];
  assign {prepares_key_o, released_o} = now.dest[4:0];
  assign call_o = {now.dest, now.immediate[MemoryAddressBits+1:0], counter};

  // Values

  // The numbers of shuffled registers are XORed with these: see karat_shuffle.
  logic [ShuffleBits-1:0] write_mask, read_mask;
  logic [4:0] last_q;
  logic is_exact_q;
  order_t order;

  // Every table starts at a multiple of its size, so an OR adds the index.
  wire [5:0] offset = from(source, SourceRegisterTable) ? 6'(index_q) : '0;
  wire [5:0] b_index = b_is_a_q || chooses_q && !second_flag_q ? now.a :
      (named_b | offset) ^ (now.shuffled[ShuffledB] ? 6'(read_mask) : '0);
  wire [11:0] entry_offset = now.immediate[13:12] == OneWord ? 12'(index_q) :
      now.immediate[13:12] == EightWords ? 12'({index_q, 3'd0}) : {index_q, 4'd0};

  assign {order.multiplies, order.squares} = {multiplies_q, squares_q};
  assign {order.adds, order.subtracts} = {adds_q, subtracts_q};
  assign {order.modular, order.fills, order.writes} = {modular_q, fills, writes_q};
  assign order.b_is_constant = from(source, SourceConstant) || from(source, SourceConstantTable);
  assign order.b_is_loaded = is_load_q || is_random_q;
  assign order.a = squares_q ? b_index : now.a ^ (now.shuffled[ShuffledA] ? 6'(read_mask) : '0);
  assign order.b = b_index;
  assign order.dest = now.dest ^ (now.shuffled[ShuffledDest] ? 6'(write_mask) : '0);
  assign order.size = size_e'(now.immediate[13:12]);
  assign order.constant = now.immediate[11:0] | (from(source, SourceConstantTable) ? entry_offset : '0);

  // Each job starts from the shortest length, so that its time does not depend on the job before it.
  always_ff @(posedge clk_i) begin
    if (restarts) begin
      {last_q, is_exact_q} <= {5'(FewestWords - 1), 1'b0};
    end else if (executes && is_length_q && idle) begin
      last_q <= ModulusWords == FewestWords || counter[9:8] == 0 ? 5'(FewestWords - 1) : counter[9:5];
      is_exact_q <= now.immediate[0];
    end
  end

  logic [4:0] words_left_q;
  logic [MemoryAddressBits:0] word_q;
  logic [4:0] bit_q;
  logic has_words_q, is_last_word_q, loads_memory_q, reads_memory_q;
  wire [4:0] last_of_modulus = ModulusWords == FewestWords ? 5'(FewestWords - 1) : last_q;

  karat_word_walker #(
      .Words    (Words),
      .Registers(Registers),
      .Shuffles (UsedOpcodes[OpStartShuffle])
  ) u_walker (
      .clk_i,
      .cancel_i          (restarts),
      .busy_i,
      .last_i            (last_of_modulus),
      .exact_i           (is_exact_q),
      .order_i           (order),
      .go_i              (goes),
      .free_o            (free),
      .settled_o         (settled),
      .idle_o            (idle),
      .steps_o           (steps),
      .loads_i           (has_words_q),
      .shows_o           (shows),
      .constant_address_o(constant_address),
      .steering_o        (unit_o.steering)
  );

  assign constant_address_o = ConstantBits'(constant_address);
  assign unit_o.loads_random = is_random_q;

  // The memory. An instruction that blocks counts here the words that it loads, stores or looks at.

  wire takes_in = is_load_q || is_random_q;
  wire moves_word = has_words_q && (takes_in ? steps : shows);
  wire [4:0] more_words = is_load_q ? now.a[4:0] : is_store_q ? now.dest[4:0] :
      is_random_q ? 5'(RandomBits / 32 - 1) : is_count_from_q || tests_odd_q ? '0 : '1;
  wire [15:0] position = {now.dest[5], now.immediate} + 16'(counter);
  wire from_curve = HasCurves && now.immediate[MemoryAddressBits];
  wire has_more = has_words_q && !(moves_word && is_last_word_q) && !restarts && !decodes;

  always_ff @(posedge clk_i) begin
    if (executes) begin
      word_q <= reads_bit_q ? {1'b0, position[15:5]} : now.immediate[MemoryAddressBits:0];
      {words_left_q, is_last_word_q} <= {more_words, more_words == 0};
    end else if (moves_word) begin
      word_q <= word_q + 1'b1;
      {words_left_q, is_last_word_q} <= {words_left_q - 1'b1, words_left_q == 1};
    end
    bit_q <= position[4:0];
    loads_memory_q <= is(op, OpLoad) && !from_curve;
    has_words_q <= has_more || goes && blocks_q && !restarts;
    reads_memory_q <= (has_more || goes) && loads_memory_q || executes && reads_bit_q;
  end

  karat_memory #(
      .Words     (MemoryWords),
      .Slots     (Slots),
      .SlotWords (SlotWords),
      .InBlockRam(1'b1)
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
      .engine_read_address_i (word_q[MemoryBits-1:0]),
      .engine_write_i        (has_words_q && is_store_q && shows),
      .engine_write_address_i(word_q[MemoryBits-1:0]),
      .engine_data_i         (word_i),
      .read_data_o           (memory_data_o)
  );

  // The last word of P-521 is half a word. Another operation may have left bytes in the window beyond it.
  logic loaded_q, loaded_half_q;
  wire [31:0] load_data = (from_curve ? curve_data_i : memory_data_o) & {{16{!loaded_half_q}}, 16'hffff};

  always_ff @(posedge clk_i) begin
    loaded_q <= has_words_q && is_load_q;
    loaded_half_q <= ModulusWords == Words && now.a[4] && is_last_word_q;
  end

  assign curve_word_o = word_q[8:0];
  // Outside a LOAD this may be a word of a curve that was never written, on which two controllers would disagree.
  assign unit_o.load_data = Protected && !loaded_q ? '0 : load_data;

  // A count that was just loaded stays inside a protected core's controller, out of reach of a fault in the registers.
  always_ff @(posedge clk_i) begin
    if (Protected && loaded_q) wanted_count_q <= load_data[CounterBits-1:0];
    else if (moves_word && is_count_from_q && !from(source, SourceLoaded)) wanted_count_q <= word_i[CounterBits-1:0];
  end

  always_ff @(posedge clk_i) count_fits_q <= wanted_count_q < now.immediate[CounterBits-1:0];

  // Flags

  logic flags[1<<FlagBits];
  logic [31:0] read_word_q;
  logic memory_bit_q, tested_q, did_logic_q, verdict_q;

  // A block RAM's word comes too late for this choice. A shuffle's bit passes no register until it is masked.
  wire memory_bit = read_word_q[bit_q];

  always_ff @(posedge clk_i) begin
    read_word_q <= memory_data_o;
    memory_bit_q <= writes_flag_q && bit_steps_q[2] && memory_bit;

    if (executes) tested_q <= 1'b1;
    else if (moves_word && writes_flag_q)
      tested_q <= tests_zero_q ? tested_q && word_i == 0 : tests_odd_q ? word_i[0] : word_i[31];
  end

  wire [3:0] truth_table = now.immediate[3:0];
  wire logic_result = truth_table[{first_flag_q, second_flag_q}];
  wire [FlagBits-1:0] first_flag = now.a[FlagBits-1:0], second_flag = now.immediate[6+:FlagBits];

  always_ff @(posedge clk_i) begin
    {did_logic_q, verdict_q} <= {executes && is_logic_q, is_logic_q ? logic_result : tested_q};
    if (did_logic_q || ends_wait && writes_flag_q)
      flags[now.dest[FlagBits-1:0]] <= reads_bit_q ? memory_bit_q : verdict_q;
    first_flag_q  <= first_flag == 0 || flags[first_flag];
    second_flag_q <= second_flag == 0 || flags[second_flag];
    if (executes && is_index_q) index_q <= {extends_index_q ? index_q[IndexBits-2:0] : '0, logic_result};
  end

  generate
    if (UsedOpcodes[OpStartShuffle]) begin : g_shuffle
      logic starts_shuffle_q, extends_shuffle_q, flips_shuffle_q;

      always_ff @(posedge clk_i) begin
        starts_shuffle_q  <= is(op, OpStartShuffle);
        extends_shuffle_q <= is(op, OpExtendShuffle);
        flips_shuffle_q   <= is(op, OpFlipShuffle);
      end

      karat_shuffle u_shuffle (
          .clk_i,
          .clear_i     (!busy_i),
          .start_i     (bit_steps_q[2] && starts_shuffle_q),
          .extend_i    (bit_steps_q[2] && extends_shuffle_q),
          .flip_i      (bit_steps_q[2] && flips_shuffle_q),
          .secret_i    (memory_bit),
          .random_i,
          .write_mask_o(write_mask),
          .read_mask_o (read_mask)
      );
    end else begin : g_no_shuffle
      assign {write_mask, read_mask} = '0;
    end
  endgenerate

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!restarts) begin
      assert (!executes || op == OpNop || UsedOpcodes[op])
      else $error("the ROM has an instruction that was left out");
      assert (!(reply_i.turn && (has_words_q || reads_memory_q))) else $error("a service shares the memory");
    end
`endif
endmodule
