// SPDX-License-Identifier: Apache-2.0

// Sums the passes of one operation modulo p = f^2 - f - 1, with f = 2^224.
//
// A pass comes as two unsigned rows, whose sum is its product plus Excess and is below 2^RowBits.
// Two cycles after the last pass, valid_o is set and product_o lies in [0, 2^448 + 2^446). product_o is not registered.
// Every row stays unsigned and no carry is dropped, so this holds for all inputs.
module karat_field448_reduce #(
    // These describe the multiplier, which must be one of the two in karat_field448_starts_pkg.
    parameter int                 RowBits = karat_field448_starts_pkg::ParallelRowBits,
    parameter logic [RowBits-1:0] Excess  = RowBits'(karat_field448_starts_pkg::ParallelExcess),

    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic                      clk_i,
    input  karat_field448_pkg::pass_t pass_i,     // the pass whose rows arrive in this cycle, or zero
    input  logic [RowBits-1:0]        sum_i,      // first row of the multiplier
    input  logic [RowBits-1:0]        carry_i,    // second row of the multiplier
    output logic                      valid_o,    // an operation ends in this cycle
    output logic [448:0]              product_o,  // its result, congruent modulo p
    output logic                      upset_o     // a control bit differs from its twin
);
  import karat_field448_pkg::*;
  import karat_field448_starts_pkg::*;

  // A row is l + u f: its lower part l has 224 bits, and its upper part u the rest.
  localparam int UpperBits = RowBits - 224;
  // Each half of the accumulator gathers at most three upper parts and a few lower ones, so two more bits suffice.
  localparam int HalfBits = UpperBits + 2;
  localparam int OverBits = HalfBits - 224;
  localparam int GuardBits = 3;

  localparam bit IsParallel = RowBits == ParallelRowBits && Excess == RowBits'(ParallelExcess);
  localparam bit IsSerial = RowBits == SerialRowBits && Excess == RowBits'(SerialExcess);

  generate
    if (RowBits < 452 || RowBits > 600) begin : g_check
      $error("RowBits must lie between 452 and 600");
    end else if (!IsParallel && !IsSerial) begin : g_check_starts
      $error("the start values were generated for a multiplier with another RowBits or Excess");
    end
  endgenerate

  // The accumulator starts each operation from a constant. Modulo p, that cancels the Excess of the operation's passes,
  // and the rows of ones that are added where a row is negated by inverting it.
  localparam logic [447:0] ProductStart = IsSerial ? SerialProductStart : ParallelProductStart;
  localparam logic [447:0] ShortStart = IsSerial ? SerialShortStart : ParallelShortStart;
  localparam logic [447:0] SquareStart = IsSerial ? SerialSquareStart : ParallelSquareStart;

  // First cycle: accumulate low + high * f, each half as two rows. Since f^2 = f + 1, a row l + u f adds
  //
  //            times 1    f        1 - f    1 + f
  //   to low     l        u        l - u    l + u
  //   to high    u        l + u    -l       l + 2u

  wire [1:0] factor = pass_i.factor;
  wire begins = pass_i.begins != BeginsNothing;
  wire [447:0] start = pass_i.begins == BeginsProduct ? ProductStart :
      pass_i.begins == BeginsShort ? ShortStart : SquareStart;

  generate
    for (genvar i = 0; i < 2; i++) begin : g_row
      wire [RowBits-1:0] row = i == 0 ? sum_i : carry_i;
      wire [223:0] l = row[223:0];
      wire [UpperBits-1:0] u = row[RowBits-1:224];

      wire [223:0] l_to_low = factor == TimesF ? '0 : l;
      wire [223:0] l_to_high = factor == TimesOne ? '0 : factor == TimesOneMinusF ? ~l : l;
      wire [UpperBits-1:0] u_to_low = factor == TimesOne ? '0 : factor == TimesOneMinusF ? ~u : u;
      wire [UpperBits:0] u_to_high = factor == TimesOneMinusF ? '0 : factor == TimesOnePlusF ? {u, 1'b0} : {1'b0, u};
    end
  endgenerate

  generate
    for (genvar i = 0; i < 2; i++) begin : g_half
      logic [HalfBits-1:0] ones, twos, fours, sum_q, carry_q, sum_d, carry_d;

      karat_compress6 #(
          .Width(HalfBits)
      ) u_six (
          .a_i    (begins ? HalfBits'(start[224*i+:224]) : sum_q),
          .b_i    (begins ? HalfBits'(0) : carry_q),
          .c_i    (HalfBits'(i == 0 ? g_row[0].l_to_low : g_row[0].l_to_high)),
          .d_i    (HalfBits'(i == 0 ? g_row[1].l_to_low : g_row[1].l_to_high)),
          .e_i    (HalfBits'(i == 0 ? {1'b0, g_row[0].u_to_low} : g_row[0].u_to_high)),
          .f_i    (HalfBits'(i == 0 ? {1'b0, g_row[1].u_to_low} : g_row[1].u_to_high)),
          .ones_o (ones),
          .twos_o (twos),
          .fours_o(fours)
      );

      karat_compress3 #(
          .Width(HalfBits)
      ) u_three (
          .a_i   (ones),
          .b_i   (twos),
          .c_i   (fours),
          .ones_o(sum_d),
          .twos_o(carry_d)
      );

      always_ff @(posedge clk_i) if (pass_i.valid) {sum_q, carry_q} <= {sum_d, carry_d};
    end
  endgenerate

  // Second cycle: fold the bits above bit 223 of each half back in. Those of the low half count f times, and those of
  // the high half f^2 = f + 1 times. The top bits of the high half's two rows are added first, together with GuardBits
  // bits below them, whose sum stays in one row. The two rows that are left then come to less than
  // f^2 (1 + 2^-GuardBits), plus the folded bits.
  wire [HalfBits-1:0] low_sum = g_half[0].sum_q, low_carry = g_half[0].carry_q;
  wire [HalfBits-1:0] high_sum = g_half[1].sum_q, high_carry = g_half[1].carry_q;
  localparam int Cut = 224 - GuardBits;

  logic [OverBits-1:0] high_over;
  logic [GuardBits-1:0] guard;
  assign {high_over, guard} = high_sum[HalfBits-1:Cut] + high_carry[HalfBits-1:Cut];

  // In the same cycle, the low half's top bits are added to the lowest columns of the high half, the "seam". The two
  // bits that overflow those columns are the "spill".
  logic [OverBits+1:0] three_ones, three_twos, seam_ones, seam_twos;
  wire  [         1:0] spill = seam_ones[OverBits+:2] + seam_twos[OverBits+:2];

  karat_compress3 #(
      .Width(OverBits + 2)
  ) u_seam_sum (
      .a_i   ({2'b0, high_sum[OverBits-1:0]}),
      .b_i   ({2'b0, high_carry[OverBits-1:0]}),
      .c_i   ({2'b0, low_sum[HalfBits-1:224]}),
      .ones_o(three_ones),
      .twos_o(three_twos)
  );

  karat_compress3 #(
      .Width(OverBits + 2)
  ) u_seam_carry (
      .a_i   (three_ones),
      .b_i   (three_twos),
      .c_i   ({2'b0, low_carry[HalfBits-1:224]}),
      .ones_o(seam_ones),
      .twos_o(seam_twos)
  );

  logic [448:0] folded_ones, folded_twos;

  karat_compress3 #(
      .Width(449)
  ) u_fold (
      .a_i   ({1'b0, guard, high_sum[Cut-1:OverBits], seam_ones[OverBits-1:0], low_sum[223:0]}),
      .b_i   (449'({high_carry[Cut-1:OverBits], seam_twos[OverBits-1:0], low_carry[223:0]})),
      .c_i   (449'({spill, high_over, 224'(high_over)})),
      .ones_o(folded_ones),
      .twos_o(folded_twos)
  );

  // The addition begins in the second cycle and ends in the third.
  karat_adder #(
      .Width     (449),
      .Registered(1'b1)
  ) u_adder (
      .clk_i,
      .a_i     (folded_ones),
      .b_i     (folded_twos),
      .carry_i (1'b0),
      .bypass_i(1'b0),
      .other_i (449'd0),
      .sum_o   (product_o)
  );

  logic ends_q;

  karat_guarded_register #(
      .Width    (2),
      .Protected(Protected)
  ) u_control (
      .clk_i,
      .next_i ({pass_i.ends, ends_q}),
      .value_o({ends_q, valid_o}),
      .upset_o
  );
endmodule
