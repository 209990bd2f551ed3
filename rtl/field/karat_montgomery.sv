// SPDX-License-Identifier: Apache-2.0

// Adds, multiplies and divides modulo any m of up to Bits bits, with R = 2^Bits. It has the interface of
// karat_field_pkg, and ports for its multiplier: a generated module such as karat_montgomery256 joins the two.
//
// The latencies count the register that takes result_o.
//
//   operation      latency   result
//   a + b             2      exact; with subtract, a - b, and b_i comes inverted
//   modular           2      the same modulo m, for operands in [0, m)
//   multiply         14      a b / R mod m, for an odd m, a < R and b < m; holds the multiplier in cycles 0, 4 and 8
//   square           14      the same
//   with folds        7      a b mod m, for any a and b below R, and an m that the folder has; one cycle of the multiplier
//   set_modulus              m = a; b is 1 / m mod R
//   divide                   starts karat_divider on a / b
//   quotient          2      ends that, and gives the quotient of the cycle before, in [0, m)
//
// A product is (t - q m) / R with t = a b and q = t / m mod R. The low halves cancel, leaving a modular subtraction.
// A folder, such as karat_folder256, instead turns t into a few rows, which leaves a modular addition.
module karat_montgomery #(
    parameter int Bits      = 256,
    parameter bit HasFolder = 1'b0,
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic                                 clk_i,
    input  logic                                 rst_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_field_pkg::command_t            command_i,  // it has no short products, and no halves
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                      [Bits+1:0] a_i,        // signed
    input  logic                      [Bits+1:0] b_i,        // signed
    output logic                      [Bits+1:0] result_o,   // the result that is due
    output logic                                 upset_o,    // a control bit differs from its twin

    output logic [  Bits-1:0] factor_a_o,  // to the multiplier
    output logic [  Bits-1:0] factor_b_o,  // to the multiplier
    input  logic [2*Bits-1:0] sum_i,       // two rows that add up to the product of the factors of two cycles ago
    input  logic [2*Bits-1:0] carry_i,     // the second of those rows

    output logic [  Bits-1:0]    modulus_o,  // to the folder
    output logic [2*Bits-1:0]    product_o,  // to the folder: the product of the factors of three cycles ago
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [2:0][Bits-1:0] folded_i    // with HasFolder: rows that add up to the last cycle's product, modulo m
    /* verilator lint_on UNUSEDSIGNAL */
);
  localparam int Width = Bits + 2;
  localparam int PassCycles = 4;
  localparam int FoldCycles = 5;

  wire multiplies = command_i.multiply || command_i.square;
  wire folds = HasFolder && command_i.folds;

  logic [Bits-1:0] inverse_q;
  always_ff @(posedge clk_i) if (command_i.set_modulus) {modulus_o, inverse_q} <= {a_i[Bits-1:0], b_i[Bits-1:0]};

  // Bit n: a product of that kind started n cycles ago.
  logic [3*PassCycles-1:1] age_q;
  logic [FoldCycles:1] fold_age_q;
  logic feeds_back_q, ends_product_q;
  logic [Bits-1:0] low_q, high_q;
  // The high half of t waits for that of q m.
  logic [2*PassCycles-2:0][Bits-1:0] waiting_q;
  // The terms of the last sum of a product or a division. The right one is to be inverted.
  logic [Bits:0] left_d, left_q, right_d, right_q;

  logic own_upset, fold_upset, divider_upset, adder_upset;

  assign upset_o = own_upset || fold_upset || divider_upset || adder_upset;

  wire [3*PassCycles-1:1] age_d = rst_i ? '0 : {age_q[3*PassCycles-2:1], multiplies && !folds};
  wire ends_product_d = !rst_i && (age_q[3*PassCycles-1] || fold_age_q[FoldCycles-1]);

  karat_guarded_register #(
      .Width    (3 * PassCycles + 1),
      .Protected(Protected)
  ) u_control (
      .clk_i,
      .next_i ({ends_product_d, age_d, age_q[PassCycles-1] || age_q[2*PassCycles-1]}),
      .value_o({ends_product_q, age_q, feeds_back_q}),
      .upset_o(own_upset)
  );

  /* verilator lint_off UNUSEDSIGNAL */
  logic [Width-1:0] quotient;  // Its two highest bits are equal.
  /* verilator lint_on UNUSEDSIGNAL */
  logic negate;

  // The last step of a product is a modular difference. So is that of a division, as d - 0 or 0 - d, whose terms are
  // there in every cycle that ends no product.
  wire is_product = age_q[3*PassCycles-1];
  wire [Bits:0] minuend = is_product ? {1'b0, waiting_q[2*PassCycles-2]} : negate ? '0 : quotient[Bits:0];
  wire [Bits:0] subtrahend = is_product ? {1'b0, product_o[2*Bits-1:Bits]} : negate ? quotient[Bits:0] : '0;

  generate
    if (HasFolder) begin : g_folds
      wire [FoldCycles:1] fold_age_d = rst_i ? '0 : {fold_age_q[FoldCycles-1:1], folds};

      karat_guarded_register #(
          .Width    (FoldCycles),
          .Protected(Protected)
      ) u_control (
          .clk_i,
          .next_i (fold_age_d),
          .value_o(fold_age_q),
          .upset_o(fold_upset)
      );

      karat_fold_end #(
          .Bits(Bits)
      ) u_end (
          .folds_i(fold_age_q[FoldCycles-1]),
          .rows_i (folded_i),
          .left_i (minuend),
          .right_i(subtrahend),
          .left_o (left_d),
          .right_o(right_d)
      );
    end else begin : g_no_folds
      assign {left_d, right_d} = {minuend, subtrahend};
      assign {fold_age_q, fold_upset} = '0;
    end
  endgenerate

  always_ff @(posedge clk_i) begin
    {high_q, low_q} <= product_o;
    waiting_q <= {waiting_q[2*PassCycles-3:0], high_q};
    {left_q, right_q} <= {left_d, right_d};
  end

  assign factor_a_o = feeds_back_q ? low_q : a_i[Bits-1:0];
  assign factor_b_o = !feeds_back_q ? b_i[Bits-1:0] : age_q[PassCycles] ? inverse_q : modulus_o;

  karat_adder #(
      .Width     (2 * Bits),
      .Registered(1'b1)
  ) u_product (
      .clk_i,
      .a_i     (sum_i),
      .b_i     (carry_i),
      .carry_i (1'b0),
      .bypass_i(1'b0),
      .other_i ((2 * Bits)'(0)),
      .sum_o   (product_o)
  );

  karat_divider #(
      .Width    (Width),
      .Protected(Protected)
  ) u_divider (
      .clk_i,
      .start_i   (command_i.divide),
      .stop_i    (rst_i || command_i.quotient),
      .dividend_i(a_i),
      .divisor_i (b_i),
      .modulus_i (Width'(modulus_o)),
      .quotient_o(quotient),
      .negate_o  (negate),
      .upset_o   (divider_upset)
  );

  // The terms of a difference are signed, but those of a fold are not.
  wire ends_fold = fold_age_q[FoldCycles], ends = ends_product_q || command_i.quotient;
  wire [Width-1:0] left = ends ? {left_q[Bits], left_q} : a_i;
  wire [Width-1:0] right = ends ? ~{ends_fold || right_q[Bits], right_q} : b_i;

  karat_modular_adder #(
      .Width    (Width),
      .Protected(Protected)
  ) u_adder (
      .clk_i,
      .subtract_i(command_i.subtract || ends && !ends_fold),
      .modular_i (command_i.modular || ends),
      .a_i       (left),
      .b_i       (right),
      .modulus_i (Width'(modulus_o)),
      .sum_o     (result_o),
      .upset_o   (adder_upset)
  );

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (!(multiplies && feeds_back_q)) else $error("two products need the multiplier in one cycle");
      assert (!(ends_product_q && (command_i.modular || command_i.subtract || command_i.quotient)))
      else $error("a sum needs the adder while a product ends");
    end
`endif
endmodule
