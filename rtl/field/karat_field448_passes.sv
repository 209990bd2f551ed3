// SPDX-License-Identifier: Apache-2.0

// Splits an operation into the passes of karat_field448_pkg, and offers one every PassCycles cycles.
//
// A product's first pass leaves for the multiplier in the cycle of the inputs. The first pass of a square needs a sum
// of the operand's halves, and so leaves a cycle later. Nothing here stalls: the caller must not start an operation
// whose first pass would come less than PassCycles cycles after the last pass of the one before.
module karat_field448_passes #(
    parameter int PassCycles = 1,
    parameter bit Protected  = 1'b0  // guards the control bits against an upset
) (
    input logic clk_i,
    input logic rst_i,

    input logic         multiply_i,  // starts a * b
    input logic         short_i,     // only with multiply_i: b lies in [0, 2^224), which saves a pass
    input logic         square_i,    // starts a square; a_i and b_i must be equal
    input logic [451:0] a_i,         // first factor, signed
    input logic [450:0] b_i,         // second factor, signed

    output karat_field448_pkg::pass_t                pass_o,    // the pass that leaves in this cycle, or zero
    output logic [karat_field448_pkg::PassABits-1:0] pass_a_o,  // its first operand, signed
    output logic [karat_field448_pkg::PassBBits-1:0] pass_b_o,  // its second operand, signed
    output logic                                     upset_o    // a control bit differs from its twin
);
  import karat_field448_pkg::*;

  // The operands are a = a0 + a1 f and b = b0 + b1 f. The low halves are unsigned, and the high ones signed.
  wire [PassABits-1:0] a0 = PassABits'(a_i[223:0]);
  wire [PassABits-1:0] a1 = PassABits'($signed(a_i[451:224]));
  wire [PassABits-1:0] b0 = PassABits'(b_i[223:0]);
  wire [PassABits-1:0] b1 = PassABits'($signed(b_i[450:224]));

  // For a product, these are a0 + a1 and b0 + b1. For a square, they are 2 a0 + a1 and a0 - 2 a1.
  logic [PassABits-1:0] a_sum, b_sum;

  karat_adder #(
      .Width(PassABits)
  ) u_a_sum (
      .clk_i,
      .a_i     (a1),
      .b_i     (square_i ? a0 << 1 : a0),
      .carry_i (1'b0),
      .bypass_i(1'b0),
      .other_i (PassABits'(0)),
      .sum_o   (a_sum)
  );

  karat_adder #(
      .Width(PassABits)
  ) u_b_sum (
      .clk_i,
      .a_i     (b0),
      .b_i     (square_i ? ~(b1 << 1) : b1),
      .carry_i (square_i),
      .bypass_i(1'b0),
      .other_i (PassABits'(0)),
      .sum_o   (b_sum)
  );

  // Up to two passes wait for the multiplier: `next` leaves first, and `later` then takes its place.
  pass_t next_d, next_q, later_d, later_q;
  logic [PassABits-1:0] next_a_q, later_a_q;
  logic [PassBBits-1:0] next_b_q, later_b_q;

  // The multiplier can take a pass in this cycle.
  logic multiplier_free;
  logic timer_upset, queue_upset;

  assign upset_o = timer_upset || queue_upset;

  generate
    if (PassCycles == 1) begin : g_every_cycle
      assign multiplier_free = 1'b1;
      assign timer_upset = 1'b0;
    end else begin : g_timer
      // Bit n is set if a pass left n + 1 cycles ago.
      logic [PassCycles-2:0] left_q;
      wire [PassCycles-2:0] left_d = rst_i ? '0 : (PassCycles - 1)'({left_q, pass_o.valid});
      wire free_d = rst_i || !pass_o.valid && (multiplier_free || left_q[PassCycles-2]);

      karat_guarded_register #(
          .Width    (PassCycles),
          .Protected(Protected)
      ) u_timer (
          .clk_i,
          .next_i ({left_d, free_d}),
          .value_o({left_q, multiplier_free}),
          .upset_o(timer_upset)
      );
    end
  endgenerate

  always_ff @(posedge clk_i) begin
    if (square_i || multiply_i || multiplier_free) begin
      next_a_q <= square_i ? b_sum : multiply_i ? a1 : later_a_q;
      next_b_q <= square_i || short_i ? PassBBits'(b0) : multiply_i ? PassBBits'(b1) : later_b_q;
    end
    if (square_i || multiply_i) {later_a_q, later_b_q} <= {a_sum, PassBBits'(square_i ? b1 : b_sum)};
  end

  function automatic pass_t pass(begins_t begins, factor_t factor, logic ends);
    return {1'b1, begins, factor, ends};
  endfunction

  always_comb begin
    if (rst_i) begin
      {next_d, later_d} = '0;
    end else if (multiply_i) begin
      next_d  = short_i ? pass(BeginsNothing, TimesF, 1'b1) : pass(BeginsNothing, TimesOne, 1'b0);
      later_d = short_i ? '0 : pass(BeginsNothing, TimesF, 1'b1);
    end else if (square_i) begin
      next_d  = pass(BeginsSquare, TimesOne, 1'b0);
      later_d = pass(BeginsNothing, TimesOnePlusF, 1'b1);
    end else if (multiplier_free) begin
      next_d  = later_q;
      later_d = '0;
    end else begin
      {next_d, later_d} = {next_q, later_q};
    end
  end

  karat_guarded_register #(
      .Width    (2 * $bits(next_q)),
      .Protected(Protected)
  ) u_queue (
      .clk_i,
      .next_i ({next_d, later_d}),
      .value_o({next_q, later_q}),
      .upset_o(queue_upset)
  );

  assign pass_o = short_i ? pass(BeginsShort, TimesOne, 1'b0) :
      multiply_i ? pass(BeginsProduct, TimesOneMinusF, 1'b0) : multiplier_free ? next_q : '0;
  assign pass_a_o = multiply_i ? a0 : next_a_q;
  assign pass_b_o = multiply_i ? PassBBits'(b0) : next_b_q;

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (!(multiply_i && square_i))
      else $error("a product and a square were started in the same cycle");
      assert (multiply_i || !short_i)
      else $error("short_i was set without multiply_i");
      assert (!multiply_i || multiplier_free && !next_q.valid)
      else $error("a product was started while the last operation still held the multiplier");
      assert (!square_i || !later_q.valid && (multiplier_free || !next_q.valid))
      else $error("a square was started while a pass of the last operation still waited");
    end
`endif
endmodule
