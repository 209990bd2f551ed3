// SPDX-License-Identifier: Apache-2.0

// Works on a secret that lies in the memory as two XOR shares, one after the other, while the engine waits.
//
// REFRESH and SPLIT select a secret and mask it anew, in 7 cycles a word. The other functions add the selected secret
// to a buffer, or compare the two, in 38 cycles for each word of the buffer.
//
// No register ever holds the secret, or both shares of a word in succession, whose toggles would reveal it: another
// word is read between the two shares, and zero is written between them. The buffer's word and the sum are in shares
// too while they shift, since a shift register's toggles show its bits one by one. A cancel lets the current word
// finish, so that after an abort the shares still form the key.
//
// The hierarchy is kept so that synthesis maps this logic for depth, and keeps a protected core's two copies apart.
(* keep_hierarchy = "yes" *)
module karat_mask_service #(
    parameter int MemoryBits = 8,
    parameter bit Clamps448  = 1'b1,  // has ADD_CLAMPED
    parameter bit Clamps255  = 1'b0   // has ADD_CLAMPED_255
) (
    input  logic                            clk_i,
    input  logic                            rst_i,
    input  logic                            cancel_i,   // ends the work after the current word
    input  logic                            request_i,  // for one cycle, and only while the unit is not busy
    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_engine_pkg::call_t         call_i,     // the function, and up to 63 whole words
    input  logic                     [31:0] data_i,     // from the memory, a cycle after a read
    /* verilator lint_on UNUSEDSIGNAL */
    output karat_engine_pkg::reply_t        reply_o,    // holds the engine, and reads and writes the memory

    input logic [31:0] random_i  // from the generator, new in every cycle
);
  import karat_isa_pkg::*;

  // The values of step_q while one word is processed. Read data arrives one step after its read.
  localparam logic [5:0] ReadFirst = 0, ReadThird = 1, ReadSecond = 2, TakeSecond = 3, WriteFirst = 4, WriteSecond = 6;
  localparam logic [5:0] LowestBit = 4, HighestBit = LowestBit + 31, WriteSum = HighestBit + 2;

  logic busy_q, splits_q, adds_q, clamps_448_q, clamps_255_q, compares_q, cancelled_q;
  logic beyond_q;  // The buffer is longer than the secret, and this word lies past the secret's end.
  logic is_last_word_q, ends_secret_q;  // These describe index_q, from a word's second step.
  logic ends_word, to_second, to_next;  // These describe step_q, and are decoded a step early.
  logic [5:0] step_q, index_q, words_q, share_words_q;
  logic [MemoryBits-1:0] shares_q, buffer_q, address_q;
  logic [31:0] first_q, second_q;
  // The buffer's word shifts out of sum_q ^ sum_mask_q, and the sum shifts in.
  logic [31:0] sum_q, sum_mask_q;

  wire [MemoryBits-1:0] first_word = MemoryBits'(call_i.address >> 2);
  wire [5:0] words = 6'(call_i.length >> 2);
  wire selects = call_i.service == ServiceRefresh || call_i.service == ServiceSplit;
  wire starts = request_i && !cancel_i;
  wire [5:0] next_index = index_q + 1'b1;

  always_ff @(posedge clk_i) begin
    if (rst_i) busy_q <= 1'b0;
    else if (starts) busy_q <= 1'b1;
    else if (ends_word && (cancelled_q || is_last_word_q)) busy_q <= 1'b0;

    is_last_word_q <= next_index == words_q;
    ends_secret_q <= next_index == (clamps_448_q ? 6'd14 : clamps_255_q ? 6'd8 : share_words_q);
    cancelled_q <= busy_q && (cancelled_q || cancel_i);
    step_q <= busy_q && !ends_word ? step_q + 1'b1 : '0;

    if (!busy_q) {index_q, beyond_q} <= '0;
    else if (ends_word) begin
      index_q  <= next_index;
      beyond_q <= beyond_q || ends_secret_q;
    end

    if (starts) begin
      buffer_q <= first_word;
      words_q <= words;
      adds_q <= !selects;
      splits_q <= call_i.service == ServiceSplit;
      clamps_448_q <= Clamps448 && call_i.service == ServiceAddClamped;
      clamps_255_q <= Clamps255 && call_i.service == ServiceAddClamped255;
      compares_q <= call_i.service == ServiceCompareShares;
      if (selects) {shares_q, share_words_q} <= {first_word, words};
    end
  end

  // Each step computes the memory address that the next step uses.
  wire will_end = busy_q && step_q == (adds_q ? WriteSum : WriteSecond) - 1;
  wire [MemoryBits-1:0] base = ends_word || to_second ? shares_q : buffer_q;

  always_ff @(posedge clk_i) begin
    ends_word <= will_end && !rst_i;
    to_second <= busy_q && (step_q == ReadFirst || !adds_q && step_q == WriteSecond - 2);
    to_next   <= busy_q ? will_end || !adds_q && ends_word : selects;
    if (!busy_q) address_q <= selects ? first_word : shares_q;
    else address_q <= base + MemoryBits'(index_q) + (to_second ? MemoryBits'(share_words_q) : MemoryBits'(to_next));
  end

  wire writes = busy_q && (step_q == WriteFirst || ends_word);

  assign reply_o.busy = busy_q;
  assign reply_o.turn = busy_q;
  assign reply_o.read = busy_q && (step_q == ReadThird || !beyond_q && step_q <= ReadSecond);
  assign reply_o.write = {4{writes}};
  assign reply_o.word = MemoryAddressBits'(address_q);
  assign reply_o.data = !writes ? '0 : adds_q ? (ends_word ? sum_q ^ sum_mask_q : '0) : ends_word ? second_q : first_q;

  // Clamping clears the lowest and highest bits in both shares, and then sets the top one in the first alone.
  wire ends_448 = clamps_448_q && index_q == 13, ends_255 = clamps_255_q && index_q == 7;
  wire [2:0] low_bits = index_q != 0 ? '0 : {clamps_255_q, {2{clamps_448_q || clamps_255_q}}};
  wire [31:0] top_bit = {ends_448, ends_255, 30'd0};
  wire [31:0] share = beyond_q ? '0 : data_i & ~{ends_448 || ends_255, ends_255, 27'd0, low_bits};

  // The carry is in two shares too, and its one product of shares is that of Gross, Mangard and Korak,
  // "Domain-Oriented Masking", 2016: each cross term is masked and registered before it meets another.
  logic [1:0] own_q, cross_q, halves_q;
  wire [1:0] bits = {second_q[0], first_q[0]}, addend = {sum_mask_q[0], sum_q[0]}, carry = own_q ^ cross_q;
  // The next carry is the old one, unless both other bits differ from it.
  wire [1:0] bit_differs = bits ^ carry, addend_differs = addend ^ carry;
  wire adding = adds_q && step_q >= LowestBit && step_q <= HighestBit;

  always_ff @(posedge clk_i) begin
    if (!busy_q) begin
      {own_q, cross_q} <= {1'b0, starts && call_i.service == ServiceCompareShares, 2'b00};
    end else if (adding) begin
      own_q   <= bit_differs & addend_differs ^ carry;
      cross_q <= bit_differs & {addend_differs[0], addend_differs[1]} ^ {2{random_i[0]}};
    end
    // A comparison discards the bits of its difference, which would reveal the secret, and keeps only the last carry.
    halves_q <= busy_q && adding && (beyond_q || !compares_q) ? bit_differs ^ addend : '0;

    if (!busy_q || ends_word) begin
      {first_q, second_q, sum_q, sum_mask_q} <= '0;
    end else if (step_q == ReadThird) begin
      first_q <= share | top_bit;
    end else if (step_q == ReadSecond) begin
      if (adds_q) {sum_q, sum_mask_q} <= {(!compares_q ? data_i : beyond_q ? '0 : ~data_i) ^ random_i, random_i};
    end else if (step_q == TakeSecond) begin
      if (adds_q) second_q <= share;
      else {first_q, second_q} <= {first_q ^ random_i, (splits_q ? '0 : share) ^ random_i};
    end else if (adds_q && step_q >= LowestBit) begin
      {first_q, second_q} <= {first_q >> 1, second_q >> 1};
      {sum_q, sum_mask_q} <= {halves_q[0], sum_q[31:1], halves_q[1], sum_mask_q[31:1]};
    end
  end

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i && request_i)
      assert (words != 0 && call_i.length == 12'({words, 2'd0})) else $error("shares take 1 to 63 whole words");
`endif
endmodule
