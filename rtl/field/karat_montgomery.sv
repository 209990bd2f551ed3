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
//   set_modulus              m = a; b is 1 / m mod R
//   divide                   starts karat_divider on a / b
//   quotient          2      ends that, and gives the quotient in [0, m)
//
// A product is (t - q m) / R with t = a b and q = t / m mod R. The low halves cancel, leaving a modular subtraction.
module karat_montgomery #(
    parameter int Bits      = 256,
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic                                 clk_i,
    input  logic                                 rst_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_field_pkg::command_t            command_i,  // a short product takes as long as any other
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                      [Bits+1:0] a_i,        // signed
    input  logic                      [Bits+1:0] b_i,        // signed
    output logic                      [Bits+1:0] result_o,   // the result that is due
    output logic                                 upset_o,    // a control bit differs from its twin

    output logic [  Bits-1:0] factor_a_o,  // to the multiplier
    output logic [  Bits-1:0] factor_b_o,  // to the multiplier
    input  logic [2*Bits-1:0] sum_i,       // two rows that add up to the product of the factors of two cycles ago
    input  logic [2*Bits-1:0] carry_i      // the second of those rows
);
  localparam int Width = Bits + 2;
  localparam int PassCycles = 4;

  wire multiplies = command_i.multiply || command_i.square;

  logic [Bits-1:0] modulus_q, inverse_q;
  always_ff @(posedge clk_i) if (command_i.set_modulus) {modulus_q, inverse_q} <= {a_i[Bits-1:0], b_i[Bits-1:0]};

  // Bit n: a product started n cycles ago.
  logic [3*PassCycles:1] age_q;
  logic feeds_back_q;
  logic [2*Bits-1:0] product;
  logic [Bits-1:0] low_q, high_q;
  // The high half of t waits for that of q m.
  logic [2*PassCycles-1:0][Bits-1:0] waiting_q;

  logic own_upset, divider_upset, adder_upset;

  assign upset_o = own_upset || divider_upset || adder_upset;

  wire [3*PassCycles:1] age_d = rst_i ? '0 : {age_q[3*PassCycles-1:1], multiplies};

  karat_guarded_register #(
      .Width    (3 * PassCycles + 1),
      .Protected(Protected)
  ) u_control (
      .clk_i,
      .next_i ({age_d, age_q[PassCycles-1] || age_q[2*PassCycles-1]}),
      .value_o({age_q, feeds_back_q}),
      .upset_o(own_upset)
  );

  always_ff @(posedge clk_i) begin
    {high_q, low_q} <= product;
    waiting_q <= {waiting_q[2*PassCycles-2:0], high_q};
  end

  assign factor_a_o = feeds_back_q ? low_q : a_i[Bits-1:0];
  assign factor_b_o = !feeds_back_q ? b_i[Bits-1:0] : age_q[PassCycles] ? inverse_q : modulus_q;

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
      .sum_o   (product)
  );

  logic [Width-1:0] quotient;
  logic negate;

  karat_divider #(
      .Width    (Width),
      .Protected(Protected)
  ) u_divider (
      .clk_i,
      .start_i   (command_i.divide),
      .stop_i    (rst_i || command_i.quotient),
      .dividend_i(a_i),
      .divisor_i (b_i),
      .modulus_i (Width'(modulus_q)),
      .quotient_o(quotient),
      .negate_o  (negate),
      .upset_o   (divider_upset)
  );

  // The adder serves the engine, the end of a product, or the quotient as d - 0 or 0 - d.
  wire ends_product = age_q[3*PassCycles];
  wire [Width-1:0] left = ends_product ? Width'(waiting_q[2*PassCycles-1]) :
      !command_i.quotient ? a_i : negate ? '0 : quotient;
  wire [Width-1:0] right = ends_product ? ~Width'(high_q) : !command_i.quotient ? b_i : negate ? ~quotient : '1;

  karat_modular_adder #(
      .Width    (Width),
      .Protected(Protected)
  ) u_adder (
      .clk_i,
      .subtract_i(command_i.subtract || ends_product || command_i.quotient),
      .modular_i (command_i.modular || ends_product || command_i.quotient),
      .a_i       (left),
      .b_i       (right),
      .modulus_i (Width'(modulus_q)),
      .sum_o     (result_o),
      .upset_o   (adder_upset)
  );

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (!(multiplies && feeds_back_q)) else $error("two products need the multiplier in one cycle");
      assert (!(ends_product && (command_i.modular || command_i.subtract || command_i.quotient)))
      else $error("a sum needs the adder while a product ends");
    end
`endif
endmodule
