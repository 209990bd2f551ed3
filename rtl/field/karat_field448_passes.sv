// SPDX-License-Identifier: Apache-2.0

// Splits an operation into the passes of karat_field448_pkg, and offers one every PassCycles cycles.
//
// A full product's first pass leaves for the multiplier in the cycle of the inputs. The first pass of any other
// operation needs a sum, and so leaves a cycle later. Nothing here stalls: the caller must not start an operation whose
// first pass would come less than PassCycles cycles after the last pass of the one before.
module karat_field448_passes #(
    parameter int PassCycles = 1,
    parameter bit Protected  = 1'b0  // guards the control bits against an upset
) (
    input logic clk_i,
    input logic rst_i,

    input logic         multiply_i,  // starts a * b
    input logic         short_i,     // starts a * b, for a b in [0, 2^224)
    input logic         square_i,    // starts a square; a_i and b_i must be equal
    input logic [451:0] a_i,         // first factor, signed
    input logic [450:0] b_i,         // second factor, signed

    output karat_field448_pkg::pass_t                pass_o,    // the pass that leaves in this cycle, or zero
    output logic [karat_field448_pkg::PassABits-1:0] pass_a_o,  // its first operand, signed
    output logic [karat_field448_pkg::PassBBits-1:0] pass_b_o,  // its second operand, signed
    output logic                                     upset_o    // a control bit differs from its twin
);
  import karat_field448_pkg::*;

  // The last pass's difference has two cycles, and so needs only a plain carry chain. These bits are done in the first.
  localparam int EarlyBits = 140, LateBits = PassABits - EarlyBits;

  // The operands are a = a0 + a1 f and b = b0 + b1 f. The low halves are unsigned, and the high ones signed.
  wire [PassABits-1:0] a0 = PassABits'(a_i[223:0]);
  wire [PassABits-1:0] a1 = PassABits'($signed(a_i[451:224]));
  wire [PassABits-1:0] b0 = PassABits'(b_i[223:0]);
  wire [PassABits-1:0] b1 = PassABits'($signed(b_i[450:224]));

  // The pass with the factor f^2 is the middle one, even where no pass comes before it.
  logic middle_waits_q, middle_begins_q, last_waits_q, sum_is_a_q, sum_is_b_q;
  logic multiplier_free, timer_upset, queue_upset;

  wire starts = multiply_i || short_i || square_i;
  wire middle_leaves = middle_waits_q && multiplier_free, last_leaves = last_waits_q && multiplier_free;

  assign pass_o = {multiply_i || middle_leaves && middle_begins_q, multiply_i, middle_leaves, last_leaves};
  assign upset_o = timer_upset || queue_upset;

  generate
    if (PassCycles == 1) begin : g_every_cycle
      assign multiplier_free = 1'b1;
      assign timer_upset = 1'b0;
    end else begin : g_timer
      // Bit n is set if a pass left n + 1 cycles ago.
      logic [PassCycles-2:0] left_q;
      wire leaves = multiply_i || middle_leaves || last_leaves;
      wire [PassCycles-2:0] left_d = rst_i ? '0 : (PassCycles - 1)'({left_q, leaves});
      wire free_d = rst_i || !leaves && (multiplier_free || left_q[PassCycles-2]);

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

  wire [3:0] middle_d = starts ? {1'b1, !multiply_i, square_i, !square_i} :
      multiplier_free ? '0 : {middle_waits_q, middle_begins_q, sum_is_a_q, sum_is_b_q};
  wire last_waits_d = multiplier_free ? middle_waits_q : last_waits_q;

  karat_guarded_register #(
      .Width    (5),
      .Protected(Protected)
  ) u_queue (
      .clk_i,
      .next_i (rst_i ? '0 : {middle_d, last_waits_d}),
      .value_o({middle_waits_q, middle_begins_q, sum_is_a_q, sum_is_b_q, last_waits_q}),
      .upset_o(queue_upset)
  );

  // This is b0 + b1, or for a square 2 a0 + a1.
  logic [PassABits-1:0] sum, sum_q;

  karat_adder #(
      .Width(PassABits)
  ) u_sum (
      .clk_i,
      .a_i     (b1),
      .b_i     (square_i ? b0 << 1 : b0),
      .carry_i (1'b0),
      .bypass_i(1'b0),
      .other_i (PassABits'(0)),
      .sum_o   (sum)
  );

  // The difference is a0 - a1, or for a square a0 - 2 a1.
  wire [PassABits-1:0] inverted = square_i ? ~(a1 << 1) : ~a1;
  logic [EarlyBits:0] early, early_q;
  logic [LateBits-1:0] late_a0_q, late_inverted_q;
  logic [PassABits-1:0] middle_a_q, last_a_q;
  logic [PassBBits-1:0] middle_b_q;
  logic [223:0] b0_q, last_b_q;

  karat_chain_adder #(
      .Width(EarlyBits)
  ) u_early (
      .a_i    (a0[EarlyBits-1:0]),
      .b_i    (inverted[EarlyBits-1:0]),
      .carry_i(1'b1),
      .sum_o  (early)
  );

  wire [LateBits-1:0] late = late_a0_q + late_inverted_q + LateBits'(early_q[EarlyBits]);

  // A pass's operands are zero unless it waits. That lets one LUT choose among four values.
  always_ff @(posedge clk_i) begin
    if (starts) begin
      early_q <= early;
      {late_a0_q, late_inverted_q} <= {a0[EarlyBits+:LateBits], inverted[EarlyBits+:LateBits]};
      {sum_q, b0_q} <= {sum, b_i[223:0]};
    end

    if (multiplier_free && !starts) {middle_a_q, middle_b_q} <= '0;
    else if (starts) {middle_a_q, middle_b_q} <= {a1, PassBBits'(b1)};

    if (starts || multiplier_free && !middle_waits_q) {last_a_q, last_b_q} <= '0;
    else if (multiplier_free) {last_a_q, last_b_q} <= {late, early_q[EarlyBits-1:0], b0_q};
  end

  assign pass_a_o = multiply_i ? a0 : sum_is_a_q ? sum_q : middle_a_q | last_a_q;
  assign pass_b_o = multiply_i ? PassBBits'(b1) : sum_is_b_q ? PassBBits'(sum_q) : middle_b_q | PassBBits'(last_b_q);

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (2'(multiply_i) + 2'(short_i) + 2'(square_i) <= 2'd1)
      else $error("two operations were started in the same cycle");
      assert (!multiply_i || multiplier_free && !last_waits_q)
      else $error("a product was started while the last operation still held the multiplier");
      assert (!starts || !middle_waits_q && (multiplier_free || !last_waits_q))
      else $error("an operation was started while a pass of the last one still waited");
    end
`endif
endmodule
