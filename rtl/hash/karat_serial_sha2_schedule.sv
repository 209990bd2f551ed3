// SPDX-License-Identifier: Apache-2.0

// The accumulator of SHA-2's message schedule, which adds an operand a cycle. All that enters the store is its sum: a
// word of the schedule, a word of the chaining value, or a byte of the message.
//
// A word from the store is added two cycles after it arrives.
// The hierarchy is kept so that the long paths here do not make synthesis deepen the control logic.
(* keep_hierarchy = "yes" *)
module karat_serial_sha2_schedule (
    input logic clk_i,
    input logic rst_i,

    input  logic                                    wide_i,     // words have 64 bits
    input  karat_serial_sha2_pkg::schedule_t        control_i,  // what happens in this cycle
    input  logic                             [31:0] word_i,     // from the store
    input  logic                             [31:0] h_i,        // the last working variable
    input  logic                             [ 7:0] byte_i,     // an operand in all four lanes; zero during a step
    output logic                             [31:0] sum_o       // the accumulator plus the operand
);
  logic [31:0] word_q, half_q, other_q, above_q, sigma0, sigma1;
  logic [31:0] plain_q, sigma0_q, sigma1_q, h_q, total_q;

  always_ff @(posedge clk_i) begin
    word_q <= control_i.is_wide_sigma ? '0 : word_i;
    half_q <= wide_i ? word_i : '0;
    other_q <= half_q;
    above_q <= control_i.is_upper_word ? '0 : half_q;

    plain_q <= control_i.takes_word ? word_q : '0;
    sigma0_q <= control_i.takes_sigma0 ? sigma0 : '0;
    sigma1_q <= control_i.takes_sigma1 ? sigma1 : '0;
    h_q <= control_i.takes_h ? h_i : '0;

    total_q <= control_i.keeps ? sum_o : '0;
  end

  karat_serial_sha2_sigma #(
      .Wide  ({8'd1, 8'd8, 8'd7}),
      .Narrow({8'd7, 8'd18, 8'd3}),
      .Shifts(1'b1)
  ) u_sigma0 (
      .narrow_i(word_q),
      .half_i  (half_q),
      .other_i (other_q),
      .above_i (above_q),
      .sigma_o (sigma0)
  );

  karat_serial_sha2_sigma #(
      .Wide  ({8'd19, 8'd61, 8'd6}),
      .Narrow({8'd17, 8'd19, 8'd10}),
      .Shifts(1'b1)
  ) u_sigma1 (
      .narrow_i(word_q),
      .half_i  (half_q),
      .other_i (other_q),
      .above_i (above_q),
      .sigma_o (sigma1)
  );

  karat_serial_sha2_adder u_total (
      .clk_i,
      .rst_i,
      .next_is_upper_i(control_i.next_is_upper),
      .a_i            (total_q),
      .b_i            (plain_q | sigma0_q | sigma1_q | h_q | {4{byte_i}}),
      .sum_o
  );
endmodule
