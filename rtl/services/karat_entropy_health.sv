// SPDX-License-Identifier: Apache-2.0

// The health tests of the entropy input. docs/integration.md says what they catch, and what they cannot.
//
// Every word is compared with the one before it, and with two marks: the first word of its draw, and one that is kept
// for TestWords words or more, across draws and jobs. A mark is never delivered, so no secret stays here.
//
// The start-up test spends TestWords words on those comparisons, and requires that every bit changes. After a failure
// each draw begins with it until it passes, since a cycle that is longer than a draw would let some draws through.
module karat_entropy_health (
    input logic clk_i,
    input logic rst_i,

    input logic        begin_i,     // a draw begins
    input logic        thorough_i,  // with begin_i: it wants the start-up test first
    input logic        take_i,      // a word arrives
    input logic [31:0] data_i,      // that word
    input logic [31:0] last_i,      // the last word that the draw has delivered
    input logic        has_last_i,  // there is one

    output logic discards_o,  // a word that arrives now only serves these tests
    output logic fails_o      // the word of the last cycle has failed a test
);
  localparam int TestWords = 1024, AgeBits = $clog2(TestWords);

  logic [31:0] mark_q, old_mark_q, changed_q;
  logic [AgeBits:0] age_q;  // The words since the old mark, up to TestWords.
  logic [3:0] failed_q;  // A bit for each test.
  logic is_first_q, is_testing_q, has_marks_q, is_suspect_q;

  wire is_old = age_q[AgeBits];
  wire renews = is_first_q && (!has_marks_q || is_old || is_testing_q);
  wire ends_test = is_testing_q && !is_first_q && is_old;
  wire all_changed = &changed_q;
  wire [3:0] applies = take_i && !rst_i ? {has_marks_q, has_marks_q, has_last_i, ends_test} : '0;

  wire [2:0][31:0] earlier = {mark_q, old_mark_q, last_i};
  wire [2:0] repeats;

  generate
    for (genvar i = 0; i < 3; i++) begin : g_comparison
      logic [10:0] bits_differ;
      logic [1:0] halves_differ;

      karat_differs #(.Width(32)) u_bits (.a_i(data_i), .b_i(earlier[i]), .differs_o(bits_differ));
      karat_any #(.Width(11)) u_halves (.bits_i(bits_differ), .any_o(halves_differ));
      assign repeats[i] = halves_differ == '0;
    end
  endgenerate

  assign discards_o = is_first_q || is_testing_q;
  assign fails_o = failed_q != '0;

  always_ff @(posedge clk_i) begin
    failed_q <= applies & {repeats, !all_changed};
    if (take_i) begin
      // A test renews the mark as it goes, and so also finds a cycle that begins after its first word.
      if (is_first_q || is_testing_q && age_q[6:0] == 0) mark_q <= data_i;
      if (renews) old_mark_q <= data_i;
      age_q <= renews ? '0 : age_q + (AgeBits + 1)'(!is_old);
      changed_q <= renews || !is_testing_q ? '0 : changed_q | data_i ^ old_mark_q;
      {is_first_q, has_marks_q} <= 2'b01;
      if (ends_test) {is_testing_q, is_suspect_q} <= '0;
    end
    if (begin_i) {is_first_q, is_testing_q} <= {1'b1, thorough_i || is_suspect_q};
    if (fails_o) is_suspect_q <= 1'b1;
    if (rst_i) {has_marks_q, is_suspect_q} <= '0;
  end
endmodule
