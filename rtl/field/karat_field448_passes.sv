// SPDX-License-Identifier: Apache-2.0

// Splits an operation into the passes of karat_field448_pkg, and offers one a cycle.
//
// A product's first pass leaves in the cycle of the inputs. A square's needs a sum first, and leaves a cycle later.
module karat_field448_passes
  import karat_field448_pkg::*;
(
    input  logic                  clk_i,
    input  logic                  rst_i,
    input  logic                  multiply_i,
    input  logic                  multiply_short_i,
    input  logic                  square_i,
    input  logic  [        451:0] a_i,
    input  logic  [        450:0] b_i,
    output pass_t                 pass_o,
    output logic  [PassABits-1:0] pass_a_o,
    output logic  [PassBBits-1:0] pass_b_o
);
  wire [PassABits-1:0] a0 = PassABits'(a_i[223:0]);
  wire [PassABits-1:0] a1 = PassABits'($signed(a_i[451:224]));
  wire [PassABits-1:0] b0 = PassABits'(b_i[223:0]);
  wire [PassABits-1:0] b1 = PassABits'($signed(b_i[450:224]));

  // a0 + a1 and b0 + b1; for a square, a0 - 2 a1 and 2 a0 + a1.
  logic [PassABits-1:0] a_sum, b_sum;

  karat_adder #(
      .Width(PassABits)
  ) u_a_sum (
      .clk_i,
      .a_i    (a0),
      .b_i    (square_i ? ~(a1 << 1) : a1),
      .carry_i(square_i),
      .sum_o  (a_sum)
  );

  karat_adder #(
      .Width(PassABits)
  ) u_b_sum (
      .clk_i,
      .a_i    (b1),
      .b_i    (square_i ? b0 << 1 : b0),
      .carry_i(1'b0),
      .sum_o  (b_sum)
  );

  // The passes that wait: the next, and the one after it.
  pass_t next_q, later_q;
  logic [PassABits-1:0] next_a_q, later_a_q;
  logic [PassBBits-1:0] next_b_q, later_b_q;

  wire starts_now = multiply_i || multiply_short_i;

  always_ff @(posedge clk_i) begin
    {next_a_q, next_b_q} <= {later_a_q, later_b_q};
    if (starts_now) begin
      next_a_q <= a1;
      next_b_q <= PassBBits'(multiply_i ? b1 : b0);
    end
    if (multiply_i) {later_a_q, later_b_q} <= {a_sum, PassBBits'(b_sum)};
    if (square_i) begin
      {next_a_q, next_b_q}   <= {a_sum, PassBBits'(b0)};
      {later_a_q, later_b_q} <= {b_sum, PassBBits'(b1)};
    end
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) {next_q, later_q} <= {IdlePass, IdlePass};
    else if (multiply_i) {next_q, later_q} <= {BeginsNothing, TimesOne, 1'b0, BeginsNothing, TimesF, 1'b1};
    else if (multiply_short_i) {next_q, later_q} <= {BeginsNothing, TimesF, 1'b1, IdlePass};
    else if (square_i) {next_q, later_q} <= {BeginsSquare, TimesOne, 1'b0, BeginsNothing, TimesOnePlusF, 1'b1};
    else {next_q, later_q} <= {later_q, IdlePass};
  end

  assign pass_o = multiply_i ? {BeginsProduct, TimesOneMinusF, 1'b0} :
      multiply_short_i ? {BeginsShort, TimesOne, 1'b0} : next_q;
  assign pass_a_o = starts_now ? a0 : next_a_q;
  assign pass_b_o = starts_now ? PassBBits'(b0) : next_b_q;
endmodule
