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
  logic [288:252] top;  // Its highest bits stay zero.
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
  // The bit numbers of these signals are those of the columns that they cover. Bits that are always zero go unused.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [258:0] first_count0_ones, first_count0_twos, first_count0_fours;
  karat_compress6 #(.Width(257), .OutWidth(259)) u_first_count0 (
      .a_i(first0[256:0]),
      .b_i(first1[256:0]),
      .c_i(first2[256:0]),
      .d_i(first3[256:0]),
      .e_i(first4[256:0]),
      .f_i(first5[256:0]),
      .ones_o(first_count0_ones), .twos_o(first_count0_twos), .fours_o(first_count0_fours));

  logic [256:224] first_count1_ones, first_count1_twos;
  karat_compress3 #(.Width(32), .OutWidth(33)) u_first_count1 (
      .a_i(first6[255:224]),
      .b_i(first7[255:224]),
      .c_i(start[255:224]),
      .ones_o(first_count1_ones), .twos_o(first_count1_twos));

  logic [261:2] first_count2_ones, first_count2_twos, first_count2_fours;
  karat_compress6 #(.Width(258), .OutWidth(260)) u_first_count2 (
      .a_i({first1[259:257], 1'd0, first_count1_ones[255:224], start[223:2]}),
      .b_i({first2[259:257], 1'd0, lower_half[255:2]}),
      .c_i({first3[259:257], first_count0_ones[256:2]}),
      .d_i({2'd0, first_count0_twos[257:2]}),
      .e_i({1'd0, first_count0_fours[258:2]}),
      .f_i({first4[259:257], first_count1_twos[256:225], 223'd0}),
      .ones_o(first_count2_ones), .twos_o(first_count2_twos), .fours_o(first_count2_fours));

  logic [2:1] first_count3_ones, first_count3_twos;
  karat_compress3 #(.Width(1), .OutWidth(2)) u_first_count3 (
      .a_i(start[1]),
      .b_i(lower_half[1]),
      .c_i(first_count0_ones[1]),
      .ones_o(first_count3_ones), .twos_o(first_count3_twos));

  logic [262:260] first_count4_ones, first_count4_twos;
  karat_compress3 #(.Width(2), .OutWidth(3)) u_first_count4 (
      .a_i(first2[261:260]),
      .b_i(first3[261:260]),
      .c_i(first4[261:260]),
      .ones_o(first_count4_ones), .twos_o(first_count4_twos));

  logic [266:0] first_count5_ones, first_count5_twos;
  karat_compress3 #(.Width(266), .OutWidth(267)) u_first_count5 (
      .a_i({first3[265:262], first_count4_ones[261:260], first_count2_ones[259:2], first_count0_twos[1], start[0]}),
      .b_i({3'd0, first_count4_twos[262:261], first_count2_twos[260:3], first_count3_twos[2], first_count3_ones[1],
            lower_half[0]}),
      .c_i({first4[265:262], first_count2_fours[261:4], 3'd0, first_count0_ones[0]}),
      .ones_o(first_count5_ones), .twos_o(first_count5_twos));

  /* verilator lint_on UNUSEDSIGNAL */

  logic [288:0] sum_q, carry_q;
  always_ff @(posedge clk_i) begin
    sum_q <= {1'd0, first4[287:266], first_count5_ones[265:0]};
    carry_q <= {22'd0, first_count5_twos[266:1], 1'd0};
  end

  // Second cycle: add the top bits of those two rows. The few that lie below the prime's length stay as the row
  // `guard`, and the others are folded. The copies that land near the bottom need more compressors than the rest.
  assign top = sum_q[288:252] + carry_q[288:252];
  // The bit numbers of these signals are those of the columns that they cover. Bits that are always zero go unused.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [66:0] near_ones, near_twos, near_fours;
  karat_compress6 #(.Width(65), .OutWidth(67)) u_near (
      .a_i({32'd0, near0[32:0]}),
      .b_i({28'd0, near1[36:1], 1'd0}),
      .c_i({26'd0, near2[38:4], 4'd0}),
      .d_i({22'd0, near3[42:10], 10'd0}),
      .e_i({near4[64:32], 32'd0}),
      .f_i(65'd0),
      .ones_o(near_ones), .twos_o(near_twos), .fours_o(near_fours));

  /* verilator lint_on UNUSEDSIGNAL */

  // The last two columns here have only two bits each, and so carry only into the row of twos.
  // The bit numbers of these signals are those of the columns that they cover. Bits that are always zero go unused.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [70:0] second_ones, second_twos, second_fours;
  karat_compress6 #(.Width(69), .OutWidth(71)) u_second (
      .a_i({2'd0, near_ones[66:0]}),
      .b_i({2'd0, near_twos[66:0]}),
      .c_i({2'd0, near_fours[66:0]}),
      .d_i(sum_q[68:0]),
      .e_i(carry_q[68:0]),
      .f_i(69'd0),
      .ones_o(second_ones), .twos_o(second_twos), .fours_o(second_fours));

  /* verilator lint_on UNUSEDSIGNAL */

  assign rows_o[0] = {guard0[255:252], sum_q[251:69], second_ones[68:0]};
  assign rows_o[1] = {4'd0, carry_q[251:69], second_fours[68:0]};
  assign rows_o[2] = {28'd0, far0[227:96], 26'd0, second_twos[69:0]};
endmodule
