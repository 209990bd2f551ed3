// SPDX-License-Identifier: Apache-2.0

// Steers the datapath of karat_serial_sha2 through a compression: 64 or 80 rounds, and then eight steps of chaining.
//
// A step of chaining adds h to a word of the chaining value, stores the sum, and shifts it into a while d moves to e.
// So the working variables are ready for the next block. A load is these eight steps alone, without h.
//
// A step reads the store once in each of its slots. With words of 64 bits it runs twice, first for the lower halves.
//
//   Slot  Reads in round t                           The schedule adds, four cycles later
//   0     W[t-16], or W[t] in the first 16 rounds    that word; in chaining, a word of the chaining value
//   1     the other half of W[t-15]; only if wide
//   2     W[t-15]                                    sigma0 of it
//   3     W[t-7]                                     that word
//   4     the other half of W[t-2]; only if wide
//   5     W[t-2]                                     sigma1 of it, or h in chaining; the sum is stored
//   6     K[t]                                       that word; the sum goes to the round
module karat_serial_sha2_steps (
    input logic clk_i,
    input logic rst_i,  // ends the steps at once

    input  logic start_i,    // begins the steps
    input  logic loads_i,    // they are a load; this and the next four hold from start_i until done_o
    input  logic initial_i,  // that load is of the initial value
    input  logic wide_i,     // words have 64 bits
    input  logic is_384_i,   // the hash is SHA-384
    input  logic bank_i,     // which hash of the store
    output logic done_o,     // the last sum is in the store, and the schedule's accumulator is free from the next cycle
    output logic counts_o,   // set in 64 cycles of a compression

    input  logic [3:0] digest_word_i,   // between steps: the row and the half of the digest that is to be read
    output logic [8:0] read_address_o,  // for the store; a cycle after digest_word_i
    output logic       places_o,        // place_o is where this step's sum will be stored
    output logic [5:0] place_o,         // within the bank
    output logic       stores_o,        // the sum of the next cycle is to be stored

    output karat_serial_sha2_pkg::schedule_t schedule_o,  // for karat_serial_sha2_schedule
    output karat_serial_sha2_pkg::rounds_t   rounds_o     // for karat_serial_sha2_rounds
);
  logic [6:0] slot_q;  // One bit is set while the steps run.
  logic [6:0] step_q;
  logic running_q, upper_q, chaining_q, expands_q;

  wire ends_step = slot_q[6] && (upper_q || !wide_i);
  wire ends_sixteen = ends_step && step_q[3:0] == 15;
  wire ends_rounds = ends_sixteen && (step_q[6] || !wide_i && step_q[5:4] == 3);
  wire ends = ends_step && chaining_q && step_q[2:0] == 7;

  always_ff @(posedge clk_i) begin
    slot_q <= {slot_q[5:0], start_i || slot_q[6] && !ends};
    if (!wide_i) {slot_q[5:4], slot_q[2:1]} <= {slot_q[3], 1'b0, slot_q[0], 1'b0};
    if (slot_q[6]) upper_q <= wide_i && !upper_q;
    if (ends_step) step_q <= step_q + 1'b1;
    if (ends_sixteen) {chaining_q, expands_q} <= {ends_rounds, !ends_rounds};
    if (ends) running_q <= 1'b0;
    if (start_i) {running_q, chaining_q, step_q} <= {1'b1, loads_i, 7'd0};
    counts_o <= ends_step && !chaining_q && !step_q[6];

    if (rst_i) {slot_q, running_q, upper_q, expands_q, counts_o} <= '0;
  end

  // Addresses, as karat_serial_sha2_store lists them.

  wire lower = wide_i && !upper_q;
  wire reads_other = slot_q[1] || slot_q[4];
  wire [3:0] ahead = slot_q[1] || slot_q[2] ? 4'd1 : slot_q[3] ? 4'd9 : slot_q[4] || slot_q[5] ? 4'd14 : 4'd0;
  wire [3:0] row = step_q[3:0] + ahead;

  always_ff @(posedge clk_i)
    if (!running_q) read_address_o <= {2'b00, bank_i, 2'b10, ~digest_word_i[3:1], digest_word_i[0]};
    else if (initial_i) read_address_o <= {4'b1101, is_384_i, row[2:0], lower ^ reads_other};
    else read_address_o <= {slot_q[6] ? {1'b1, step_q[6:4]} : {2'b00, bank_i, chaining_q}, row, lower ^ reads_other};

  assign places_o = slot_q[6];
  assign place_o  = {chaining_q, step_q[3:0], lower};

  // The rest follows the slots at fixed distances. Bit n of each line tells what was so n cycles ago.

  logic [3:1] other_q, word_q, sigma0_q, sigma1_q, feeds_q;
  logic [4:1] sums_q;
  logic [8:1] was_upper_q, step_ends_q;
  logic [7:1] round_ends_q;
  logic takes_d_q, keeps_q;
  logic [2:0] shifts_e_q;
  logic [2:1] shifts_a_q;

  // Chaining adds d while the accumulator is still empty.
  wire will_take_d = round_ends_q[5] || step_ends_q[3] && !round_ends_q[3];

  always_ff @(posedge clk_i) begin
    other_q <= {other_q[2:1], reads_other};
    word_q <= {word_q[2:1], slot_q[0] || slot_q[3] && expands_q || slot_q[6] && !chaining_q};
    sigma0_q <= {sigma0_q[2:1], slot_q[2] && expands_q};
    sigma1_q <= {sigma1_q[2:1], slot_q[5] && expands_q};
    feeds_q <= {feeds_q[2:1], slot_q[5] && chaining_q && !loads_i};
    sums_q <= {sums_q[3:1], running_q && !slot_q[6]};
    was_upper_q <= {was_upper_q[7:1], upper_q};
    step_ends_q <= {step_ends_q[7:1], slot_q[5]};
    round_ends_q <= {round_ends_q[6:1], slot_q[5] && !chaining_q};

    takes_d_q <= will_take_d;
    keeps_q <= step_ends_q[3] || keeps_q && !step_ends_q[7];
    shifts_e_q <= {will_take_d || takes_d_q && !wide_i, shifts_e_q[2], takes_d_q};
    shifts_a_q <= {step_ends_q[6] || step_ends_q[7] && !wide_i, shifts_a_q[2]};

    if (rst_i) begin
      {other_q, word_q, sigma0_q, sigma1_q, feeds_q, sums_q, was_upper_q, step_ends_q, round_ends_q} <= '0;
      {takes_d_q, keeps_q, shifts_e_q, shifts_a_q} <= '0;
    end
  end

  assign stores_o = step_ends_q[3];
  assign done_o = step_ends_q[5] && !running_q;

  assign schedule_o.is_wide_sigma = other_q[3];
  assign schedule_o.is_upper_word = was_upper_q[2];
  assign schedule_o.takes_word = word_q[3];
  assign schedule_o.takes_sigma0 = sigma0_q[3];
  assign schedule_o.takes_sigma1 = sigma1_q[3];
  assign schedule_o.takes_h = feeds_q[3];
  assign schedule_o.next_is_upper = was_upper_q[3];
  assign schedule_o.keeps = sums_q[4];

  assign rounds_o.picks_a = round_ends_q[6];
  assign rounds_o.is_upper = was_upper_q[8];
  assign rounds_o.takes_h = round_ends_q[3];
  assign rounds_o.takes_e_terms = round_ends_q[4];
  assign rounds_o.takes_word = step_ends_q[5];
  assign rounds_o.takes_d = takes_d_q;
  assign rounds_o.takes_a_terms = round_ends_q[7];
  assign rounds_o.keeps = keeps_q;
  assign rounds_o.shifts_a = {shifts_a_q, step_ends_q[8]};
  assign rounds_o.shifts_e = shifts_e_q;
endmodule
