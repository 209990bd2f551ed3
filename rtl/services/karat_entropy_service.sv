// SPDX-License-Identifier: Apache-2.0

// Draws whole words from the entropy input: into the engine's memory, or as the seed of the generator.
//
// Gives up with missing_o when no word comes for Timeout cycles, and with stuck_o when one fails a health test.
module karat_entropy_service #(
    parameter int MemoryBits = 8,
    parameter bit CanSeed    = 1'b1,  // the core has a generator
    parameter int Timeout    = 1 << 20
) (
    input  logic                            clk_i,
    input  logic                            rst_i,
    input  logic                            cancel_i,   // ends the work at once; it must follow missing_o and stuck_o
    input  logic                            request_i,  // for one cycle, and only while the unit is not busy
    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_engine_pkg::call_t         call_i,     // of whole words
    input  logic                     [31:0] data_i,     // unused: this unit does not read
    /* verilator lint_on UNUSEDSIGNAL */
    output karat_engine_pkg::reply_t        reply_o,    // holds the engine, and writes the memory

    input  logic        entropy_valid_i,  // the source offers a word
    input  logic [31:0] entropy_data_i,   // that word
    output logic        entropy_ready_o,  // the unit takes it, if it is valid
    output logic        starved_o,        // this cycle is a wait for the source
    output logic        missing_o,        // the wait was too long; stays set until a cancel
    output logic        stuck_o,          // a word failed a health test; stays set until a cancel

    output logic        seeding_o,     // the generator takes its seed
    output logic        seed_valid_o,  // with seeding_o: a word of it is there
    output logic [31:0] seed_o         // that word
);
  import karat_isa_pkg::*;

  generate
    if (Timeout < 1) begin : g_check
      $error("Timeout must be at least 1");
    end
  endgenerate

  logic [CounterBits-3:0] words_left_q;
  logic [$clog2(Timeout+1)-1:0] waited_q;
  logic [MemoryBits-1:0] address_q;
  logic [31:0] word_q;
  logic has_last_q, has_word_q, is_seed_q, discards, fails;

  wire [CounterBits-1:0] length = call_i.length;
  wire [MemoryAddressBits+1:0] address = call_i.address;
  wire is_thorough = call_i.service == ServiceTestedEntropy;
  wire arrives = entropy_ready_o && entropy_valid_i;
  wire takes = arrives && !discards;
  wire busy = entropy_ready_o || has_word_q || missing_o || stuck_o;
  wire writes = has_word_q && !is_seed_q;

  assign starved_o = entropy_ready_o && !entropy_valid_i;
  assign seeding_o = is_seed_q && busy;
  assign seed_valid_o = has_word_q;
  assign seed_o = word_q;

  assign reply_o.busy = busy;
  assign reply_o.turn = writes;
  assign reply_o.read = 1'b0;
  assign reply_o.write = {4{writes}};
  assign reply_o.word = MemoryAddressBits'(address_q);
  assign reply_o.data = word_q;

  karat_entropy_health u_health (
      .clk_i,
      .rst_i,
      .begin_i   (request_i),
      .thorough_i(is_thorough),
      .take_i    (arrives && !cancel_i),
      .data_i    (entropy_data_i),
      .last_i    (word_q),
      .has_last_i(has_last_q),
      .discards_o(discards),
      .fails_o   (fails)
  );

  always_ff @(posedge clk_i) begin
    has_word_q <= takes;
    waited_q   <= starved_o ? waited_q + 1'b1 : '0;
    if (int'(waited_q) == Timeout) missing_o <= 1'b1;
    if (fails) stuck_o <= 1'b1;
    if (has_word_q) address_q <= address_q + 1'b1;

    if (request_i) begin
      entropy_ready_o <= 1'b1;
      has_last_q <= 1'b0;
      is_seed_q <= CanSeed && call_i.service == ServiceSeed;
      words_left_q <= (CounterBits - 2)'(length >> 2);
      address_q <= MemoryBits'(address >> 2);
    end else if (takes) begin
      entropy_ready_o <= words_left_q != 1;
      has_last_q <= 1'b1;
      words_left_q <= words_left_q - 1'b1;
    end

    // The last word is cleared once it is delivered, so that no secret stays here.
    if (takes) word_q <= entropy_data_i;
    else if (!entropy_ready_o) word_q <= '0;

    if (rst_i || cancel_i) {entropy_ready_o, has_word_q, is_seed_q, missing_o, stuck_o, waited_q} <= '0;
  end

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i && request_i)
      assert (length != 0 && length[1:0] == 0 && address[1:0] == 0) else $error("entropy comes in whole words");
`endif
endmodule
