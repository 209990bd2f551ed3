// SPDX-License-Identifier: Apache-2.0

// Multiplies a pass of karat_field448_pkg every nine cycles, and sums an operation's passes modulo p = f^2 - f - 1.
//
// A pass's product comes as two unsigned rows. Each is l + u f, and one of those four parts is added a cycle to the
// sum, low + high f. Since f^2 = f + 1, a row adds
//
//            times 1    f        f^2
//   to low     l        u        l + u
//   to high    u        l + u    l + 2 u
//
// Counted from the cycle in which the rows arrive, they are added in cycles 1 to 4. The last pass goes on:
//
//   5      the bits above high's lowest 224 count f + 1 times, and so move to both halves
//   6, 7   those above low's count f times, and so move to high; a carry that has waited can set one again
//   8      the last such carry lands
//   9      product_o lies in [0, 2^448 + 2^446), 20 cycles after the pass came
module karat_field448_serial #(
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic                                     clk_i,
    input  karat_field448_pkg::pass_t                pass_i,     // the pass that comes in this cycle, or zero
    input  logic [karat_field448_pkg::PassABits-1:0] a_i,        // its first operand, signed
    input  logic [karat_field448_pkg::PassBBits-1:0] b_i,        // its second operand, signed
    output logic                                     valid_o,    // an operation ends in this cycle
    output logic [                            448:0] product_o,  // its result, congruent modulo p
    output logic                                     upset_o     // a control bit differs from its twin
);
  import karat_field448_pkg::*;

  localparam int RowBits = karat_mul224_serial_pkg::RowBits, Arrival = karat_mul224_serial_pkg::Latency;
  localparam int UpperBits = RowBits - 224;
  // High gathers eight upper parts at most, and a few lower ones.
  localparam int HalfBits = UpperBits + 4;

  logic [RowBits-1:0] row_sum, row_carry;
  logic multiplier_upset, delay_upset, steps_upset;

  assign upset_o = multiplier_upset || delay_upset || steps_upset;

  karat_mul224_serial #(
      .Protected(Protected)
  ) u_multiplier (
      .clk_i,
      .start_i(pass_i.times_f || pass_i.times_ff || pass_i.times_one),
      .a_i,
      .b_i,
      .sum_o  (row_sum),
      .carry_o(row_carry),
      .upset_o(multiplier_upset)
  );

  // Entry n is the pass whose rows arrived n + 1 - Arrival cycles ago.
  logic [Arrival+2:0][$bits(pass_i)-1:0] passes_q;
  /* verilator lint_off UNUSEDSIGNAL */
  pass_t arriving, after_one, after_two, after_three, of_l, of_u;  // Only the first has a use for `begins`.
  /* verilator lint_on UNUSEDSIGNAL */

  karat_guarded_register #(
      .Width    ($bits(passes_q)),
      .Protected(Protected)
  ) u_delay (
      .clk_i,
      .next_i ({passes_q[Arrival+1:0], pass_i}),
      .value_o(passes_q),
      .upset_o(delay_upset)
  );

  assign {after_three, after_two, after_one, arriving} = passes_q[Arrival+2:Arrival-1];
  assign of_l = arriving | after_one;
  assign of_u = after_two | after_three;

  // Bit n of ending_q is set in cycle n of a last pass.
  logic [9:4] ending_q;
  logic [1:0] select_q;
  logic low_adds_q, high_adds_q, high_doubles_q;

  wire [1:0] select_d = {(after_one | after_two) != '0, (arriving | after_two) != '0};
  wire low_adds_d = of_l.times_one || of_l.times_ff || of_u.times_f || of_u.times_ff;
  wire high_adds_d = of_l.times_f || of_l.times_ff || of_u.times_one || of_u.times_f;

  karat_guarded_register #(
      .Width    (11),
      .Protected(Protected)
  ) u_steps (
      .clk_i,
      .next_i ({ending_q[8:4], after_three.times_one, select_d, low_adds_d, high_adds_d, of_u.times_ff}),
      .value_o({ending_q, select_q, low_adds_q, high_adds_q, high_doubles_q}),
      .upset_o(steps_upset)
  );

  logic [UpperBits-1:0] part, part_q, sum_upper_q;
  logic [RowBits-1:0] carry_q;

  karat_select4 #(
      .Width(UpperBits)
  ) u_part (
      .select_i(select_q),
      .value0_i(UpperBits'(row_sum[223:0])),
      .value1_i(UpperBits'(carry_q[223:0])),
      .value2_i(sum_upper_q),
      .value3_i(carry_q[RowBits-1:224]),
      .value_o (part)
  );

  always_ff @(posedge clk_i) begin
    if (select_q == 2'd0) {sum_upper_q, carry_q} <= {row_sum[RowBits-1:224], row_carry};
    part_q <= part;
  end

  logic [HalfBits-1:0] low, high;

  // The sum starts from a value that cancels the Excess of the operation's passes.
  wire [447:0] start =
      arriving.times_f ? karat_mul224_serial_pkg::ThreePassStart : karat_mul224_serial_pkg::TwoPassStart;
  wire folds_high = ending_q[5], folds_low = ending_q[6] || ending_q[7];
  wire [HalfBits-1:0] high_over = folds_high ? high >> 224 : '0, low_over = folds_low ? low >> 224 : '0;
  wire [HalfBits-1:0] to_high = high_adds_q ? HalfBits'(part_q) : high_doubles_q ? HalfBits'({part_q, 1'b0}) : '0;

  karat_field448_accumulator #(
      .Width(HalfBits)
  ) u_low (
      .clk_i,
      .begins_i(arriving.begins),
      .start_i (start[223:0]),
      .drops_i (folds_low),
      .addend_i((low_adds_q ? HalfBits'(part_q) : '0) | high_over),
      .value_o (low)
  );

  karat_field448_accumulator #(
      .Width(HalfBits)
  ) u_high (
      .clk_i,
      .begins_i(arriving.begins),
      .start_i (start[447:224]),
      .drops_i (folds_high),
      .addend_i(to_high | high_over | low_over),
      .value_o (high)
  );

  assign valid_o   = ending_q[9];
  assign product_o = {high[224:0], low[223:0]};
endmodule
