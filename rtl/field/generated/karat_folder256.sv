// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// Reduces a product modulo one of these primes, to three rows whose sum is congruent to it and below twice the prime:
//
//   25519      7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed
//   p256       ffffffff00000001000000000000000000000000ffffffffffffffffffffffff
//   secp256k1  fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f
//
// Takes a product every cycle, and gives its rows in the next; they are not registered. Each prime lies just below a
// power of two, so the bits above that power are congruent to a few shifted copies of themselves: a fold. A copy is
// negated by inverting it, and the row `start` cancels what all those inversions add.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_folder256 (
    input  logic clk_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [255:0] modulus_i,  // one of the primes, from a cycle before; its lowest bits tell which
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic [511:0] product_i,  // any value
    output logic [2:0][255:0] rows_o  // a cycle later
);
  logic is_25519_q, is_p256_q, is_secp256k1_q;

  always_ff @(posedge clk_i) begin
    is_25519_q <= modulus_i[4:0] == 5'hd;
    is_p256_q <= modulus_i[4:0] == 5'h1f;
    is_secp256k1_q <= modulus_i[4:0] == 5'hf;
  end

  // A row's bit numbers are those of the columns that it covers.
  logic [256:0] first0;
  logic [259:0] first1;
  logic [261:0] first2;
  logic [265:0] first3;
  logic [287:0] first4;
  logic [256:0] first5;
  logic [255:224] first6;
  logic [255:224] first7;
  logic [32:0] near0;
  logic [36:1] near1;
  logic [38:4] near2;
  logic [42:10] near3;
  logic [64:32] near4;
  logic [227:96] far0;
  logic [255:252] guard0;
  /* verilator lint_off UNUSEDSIGNAL */
  logic [290:252] top;  // Its highest bits stay zero.
  /* verilator lint_on UNUSEDSIGNAL */

  karat_folder256_rows u_rows (
      .is_25519_i(is_25519_q),
      .is_p256_i(is_p256_q),
      .is_secp256k1_i(is_secp256k1_q),
      .product_i(product_i[511:256]),
      .top_i(top[288:252]),
      .first0_o(first0),
      .first1_o(first1),
      .first2_o(first2),
      .first3_o(first3),
      .first4_o(first4),
      .first5_o(first5),
      .first6_o(first6),
      .first7_o(first7),
      .near0_o(near0),
      .near1_o(near1),
      .near2_o(near2),
      .near3_o(near3),
      .near4_o(near4),
      .far0_o(far0),
      .guard0_o(guard0)
  );

  // First cycle: fold the product's upper half onto its lower.
  wire [255:0] lower_half = product_i[255:0];
  wire [255:0] start =
      (is_25519_q ? 256'h0 : '0) |
      (is_p256_q ? 256'hfffffffcfffffff5fffffffffffffffefffffff5fffffffeffffffffffffffff : '0) |
      (is_secp256k1_q ? 256'hffffffffffffffffffffffffffffffffffffffffffffffffffffff3effff086f : '0);

  logic [256:0] row10, row11;
  karat_compress3 #(.Width(257)) u_first_compress0 (
      .a_i({1'd0, first6, 224'd0}),
      .b_i({1'd0, first7, 224'd0}),
      .c_i({1'd0, start}),
      .ones_o(row10), .twos_o(row11));

  logic [267:0] row12, row13, row14;
  karat_compress6 #(.Width(268)) u_first_compress1 (
      .a_i({12'd0, lower_half}),
      .b_i({11'd0, first0}),
      .c_i({11'd0, first5}),
      .d_i({8'd0, first1}),
      .e_i({6'd0, first2}),
      .f_i({2'd0, first3}),
      .ones_o(row12), .twos_o(row13), .fours_o(row14));

  logic [289:0] row15, row16, row17;
  karat_compress6 #(.Width(290)) u_first_compress2 (
      .a_i({33'd0, row10}),
      .b_i({33'd0, row11}),
      .c_i({22'd0, row12}),
      .d_i({22'd0, row13}),
      .e_i({22'd0, row14}),
      .f_i({2'd0, first4}),
      .ones_o(row15), .twos_o(row16), .fours_o(row17));

  logic [290:0] row18, row19;
  karat_compress3 #(.Width(291)) u_first_compress3 (
      .a_i({1'd0, row15}),
      .b_i({1'd0, row16}),
      .c_i({1'd0, row17}),
      .ones_o(row18), .twos_o(row19));

  logic [290:0] sum_q, carry_q;
  always_ff @(posedge clk_i) {sum_q, carry_q} <= {row18, row19};

  // Second cycle: add the top bits of those two rows. The few that lie below the prime's length stay as the row
  // `guard`, and the others are folded. The copies that land near the bottom need more compressors than the rest.
  assign top = sum_q[290:252] + carry_q[290:252];

  logic [66:0] near_ones, near_twos, near_fours;
  karat_compress6 #(.Width(67)) u_near_compress0 (
      .a_i({34'd0, near0}),
      .b_i({30'd0, near1, 1'd0}),
      .c_i({28'd0, near2, 4'd0}),
      .d_i({24'd0, near3, 10'd0}),
      .e_i({2'd0, near4, 32'd0}),
      .f_i(67'd0),
      .ones_o(near_ones), .twos_o(near_twos), .fours_o(near_fours));

  /* verilator lint_off UNUSEDSIGNAL */
  // The last two columns here have only two bits each, and so carry only into the row of twos.

  logic [70:0] second_ones, second_twos, second_fours;
  karat_compress6 #(.Width(71)) u_second_compress0 (
      .a_i({4'd0, near_ones}),
      .b_i({4'd0, near_twos}),
      .c_i({4'd0, near_fours}),
      .d_i({2'd0, sum_q[68:0]}),
      .e_i({2'd0, carry_q[68:0]}),
      .f_i(71'd0),
      .ones_o(second_ones), .twos_o(second_twos), .fours_o(second_fours));
  /* verilator lint_on UNUSEDSIGNAL */

  assign rows_o[0] = {guard0, sum_q[251:69], second_ones[68:0]};
  assign rows_o[1] = {4'd0, carry_q[251:69], second_fours[68:0]};
  assign rows_o[2] = {28'd0, far0, 26'd0, second_twos[69:0]};
endmodule
