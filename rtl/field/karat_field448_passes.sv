// SPDX-License-Identifier: Apache-2.0

// Splits an operation into the passes of karat_field448_pkg, and offers one every PassCycles cycles.
//
// A product's first pass leaves in the cycle of the inputs. A square's needs a sum first, and leaves a cycle later.
module karat_field448_passes
  import karat_field448_pkg::*;
#(
    parameter int PassCycles = 1
) (
    input  logic                  clk_i,
    input  logic                  rst_i,
    input  logic                  multiply_i,
    input  logic                  short_i,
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

  // a0 + a1 and b0 + b1; for a square, 2 a0 + a1 and a0 - 2 a1.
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

  // The passes that wait: the next, and the one after it.
  pass_t next_q, later_q;
  logic [PassABits-1:0] next_a_q, later_a_q;
  logic [PassBBits-1:0] next_b_q, later_b_q;

  // Whether the next pass leaves in this cycle.
  logic leaves;

  if (PassCycles == 1) begin : g_every_cycle
    assign leaves = 1'b1;
  end else begin : g_timer
    // Bit n: a pass left n + 1 cycles ago.
    logic [PassCycles-2:0] left_q;
    logic free_q;

    always_ff @(posedge clk_i) begin
      left_q <= rst_i ? '0 : (PassCycles - 1)'({left_q, pass_o.valid});
      free_q <= rst_i || !pass_o.valid && (free_q || left_q[PassCycles-2]);
    end
    assign leaves = free_q;
  end

  always_ff @(posedge clk_i) begin
    if (square_i || multiply_i || leaves) begin
      next_a_q <= square_i ? b_sum : multiply_i ? a1 : later_a_q;
      next_b_q <= square_i || short_i ? PassBBits'(b0) : multiply_i ? PassBBits'(b1) : later_b_q;
    end
    if (square_i || multiply_i) {later_a_q, later_b_q} <= {a_sum, PassBBits'(square_i ? b1 : b_sum)};
  end

  function automatic pass_t pass(logic [1:0] begins, logic [1:0] factor, logic ends);
    return {1'b1, begins, factor, ends};
  endfunction

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      {next_q, later_q} <= '0;
    end else if (multiply_i) begin
      next_q  <= short_i ? pass(BeginsNothing, TimesF, 1'b1) : pass(BeginsNothing, TimesOne, 1'b0);
      later_q <= short_i ? '0 : pass(BeginsNothing, TimesF, 1'b1);
    end else if (square_i) begin
      next_q  <= pass(BeginsSquare, TimesOne, 1'b0);
      later_q <= pass(BeginsNothing, TimesOnePlusF, 1'b1);
    end else if (leaves) begin
      next_q  <= later_q;
      later_q <= '0;
    end
  end

  assign pass_o = short_i ? pass(BeginsShort, TimesOne, 1'b0) :
      multiply_i ? pass(BeginsProduct, TimesOneMinusF, 1'b0) : leaves ? next_q : '0;
  assign pass_a_o = multiply_i ? a0 : next_a_q;
  assign pass_b_o = multiply_i ? PassBBits'(b0) : next_b_q;
endmodule
