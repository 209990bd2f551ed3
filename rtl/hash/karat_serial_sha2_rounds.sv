// SPDX-License-Identifier: Apache-2.0

// SHA-2's working variables, and the accumulator that makes a round of five additions:
//
//   h,  + Sigma1(e) + Ch(e, f, g),  + the schedule's word and the constant,  + d,  + Sigma0(a) + Maj(a, b, c)
//
// The fourth sum is the new e, and the accumulator does not keep it. The fifth is the new a.
//
// The variables are two shift registers of eight halves, a to d and e to h, and the halves in use lie at the odd
// places. A round of 64 bits shifts once after the lower halves and once after the upper. A round of 32 bits shifts
// twice at its end. The last two places shift a cycle before the others, so that d and h are there in time for the next
// round.
// The hierarchy is kept so that the long paths here do not make synthesis deepen the control logic.
(* keep_hierarchy = "yes" *)
module karat_serial_sha2_rounds (
    input logic clk_i,
    input logic rst_i,

    input  logic                                  wide_i,     // words have 64 bits
    input  karat_serial_sha2_pkg::rounds_t        control_i,  // what happens in this cycle
    input  logic                           [31:0] word_i,     // the schedule's sum
    output logic                           [31:0] h_o         // the half of h that is in use
);
  logic [7:0][31:0] abcd_q, efgh_q;
  logic [31:0] narrow_q, other_q, a_half_q, e_half_q, sigma0, sigma1, a_terms, e_terms, sum;
  logic [31:0] h_q, e_terms_q, word_q, d_q, a_terms_q, total_q;

  wire [31:0] a = abcd_q[1], b = abcd_q[3], c = abcd_q[5], d = abcd_q[7];
  wire [31:0] e = efgh_q[1], f = efgh_q[3], g = efgh_q[5];
  assign h_o = efgh_q[7];

  // A lower half's partner lies before it, and an upper half's behind it. Place 0 also keeps a word of 32 bits.
  wire [31:0] picked = control_i.picks_a ? (control_i.is_upper ? abcd_q[2] : abcd_q[0]) :
      control_i.is_upper ? efgh_q[2] : efgh_q[0];

  always_ff @(posedge clk_i) begin
    narrow_q <= wide_i ? '0 : picked;
    {other_q, a_half_q, e_half_q} <= wide_i ? {picked, a, e} : '0;

    h_q <= control_i.takes_h ? h_o : '0;
    e_terms_q <= control_i.takes_e_terms ? e_terms : '0;
    word_q <= control_i.takes_word ? word_i : '0;
    d_q <= control_i.takes_d ? d : '0;
    a_terms_q <= control_i.takes_a_terms ? a_terms : '0;

    if (!control_i.keeps) total_q <= '0;
    else if (!control_i.shifts_e[0]) total_q <= sum;

    if (control_i.shifts_a[0]) abcd_q[0] <= sum;
    if (control_i.shifts_a[1]) abcd_q[5:1] <= abcd_q[4:0];
    if (control_i.shifts_a[2]) abcd_q[7:6] <= abcd_q[6:5];
    if (control_i.shifts_e[0]) efgh_q[0] <= sum;
    if (control_i.shifts_e[1]) efgh_q[5:1] <= efgh_q[4:0];
    if (control_i.shifts_e[2]) efgh_q[7:6] <= efgh_q[6:5];
  end

  karat_serial_sha2_sigma #(
      .Wide  ({8'd28, 8'd34, 8'd39}),
      .Narrow({8'd2, 8'd13, 8'd22})
  ) u_sigma0 (
      .narrow_i(narrow_q),
      .half_i  (a_half_q),
      .other_i (other_q),
      .above_i (other_q),
      .sigma_o (sigma0)
  );

  karat_serial_sha2_sigma #(
      .Wide  ({8'd14, 8'd18, 8'd41}),
      .Narrow({8'd6, 8'd11, 8'd25})
  ) u_sigma1 (
      .narrow_i(narrow_q),
      .half_i  (e_half_q),
      .other_i (other_q),
      .above_i (other_q),
      .sigma_o (sigma1)
  );

  karat_serial_sha2_adder u_a_terms (
      .clk_i,
      .rst_i,
      .next_is_upper_i(control_i.is_upper),
      .a_i            (sigma0),
      .b_i            (a & b | a & c | b & c),
      .sum_o          (a_terms)
  );

  karat_serial_sha2_adder u_e_terms (
      .clk_i,
      .rst_i,
      .next_is_upper_i(control_i.is_upper),
      .a_i            (sigma1),
      .b_i            (e & f | ~e & g),
      .sum_o          (e_terms)
  );

  karat_serial_sha2_adder u_total (
      .clk_i,
      .rst_i,
      .next_is_upper_i(control_i.is_upper),
      .a_i            (total_q),
      .b_i            (h_q | e_terms_q | word_q | d_q | a_terms_q),
      .sum_o          (sum)
  );
endmodule
