// SPDX-License-Identifier: Apache-2.0

// Multiplies 229 by 227 signed bits on 16 DSPs. Takes operands with start_i, every 9 cycles at most.
//
// 11 cycles later, and for that cycle only, sum_o + carry_o = a_i * b_i + Excess, without wrapping.
//
// Each step multiplies 24 bits of A by all of B, on 14 DSPs, and the sum moves down by 24 bits. Nine steps leave A's
// top 13 bits. One DSP multiplies those by 24 bits of B in each step, and one by B's top 11 bits in the last.
module karat_mul224_serial #(
    parameter bit Protected = 1'b0  // guards the control bits against an upset
) (
    input  logic                                        clk_i,
    input  logic                                        start_i,  // takes the operands; 9 or more cycles apart
    input  logic [                               228:0] a_i,      // first factor, signed; read only with start_i
    input  logic [                               226:0] b_i,      // second factor, signed; read only with start_i
    output logic [karat_mul224_serial_pkg::RowBits-1:0] sum_o,    // first row of the result, unsigned
    output logic [karat_mul224_serial_pkg::RowBits-1:0] carry_o,  // second row of the result, unsigned
    output logic                                        upset_o   // a control bit differs from its twin
);
  import karat_mul224_serial_pkg::*;

  // The low DoneBits of each row are finished and only shift. The SumBits above them still take part in additions.
  localparam int DoneBits = 24 * (Steps - 1);
  localparam int SumBits = RowBits - DoneBits;

  logic [215:0] a_rest_q, b_rest_q;
  logic [12:0] a_top_q;
  logic [226:0] b_q;
  logic [Steps-1:0] step_q;  // Bit n is set while the DSPs take the digits of step n.

  karat_guarded_register #(
      .Width    (Steps),
      .Protected(Protected)
  ) u_steps (
      .clk_i,
      .next_i (start_i ? Steps'(1) : step_q << 1),
      .value_o(step_q),
      .upset_o
  );

  always_ff @(posedge clk_i) begin
    if (start_i) {a_top_q, a_rest_q, b_q, b_rest_q} <= {a_i, b_i, b_i[215:0]};
    else {a_rest_q, b_rest_q} <= {a_rest_q >> 24, b_rest_q >> 24};
  end

  // A tile is the product of this step's 24 bits of A and a 17-bit digit of B. Tiles have 41 bits and lie 17 bits
  // apart, so three rows hold them without overlap. The corner, A's top bits times B's, fits above the third row.
  wire [40:0] tiles[14];
  logic [36:0] top_of_a;
  logic [24:0] corner;

  generate
    for (genvar j = 0; j < 14; j++) begin : g_tile
      wire [17:0] digit = j < 13 ? 18'(17'(b_q >> 17 * j)) : 18'($signed(b_q[226:221]));
      wire [47:0] lift = j < 13 ? '0 : TopOfBLift;
      logic [40:0] tile;

      karat_dsp_product #(
          .OutBits(41)
      ) u_dsp (
          .clk_i,
          .a_i(25'(a_rest_q[23:0])),
          .b_i(digit),
          .c_i(lift),
          .p_o(tile)
      );
      assign tiles[j] = tile;
    end
  endgenerate

  karat_dsp_product #(
      .OutBits(37)
  ) u_top_of_a (
      .clk_i,
      .a_i(25'(b_rest_q[23:0])),
      .b_i(18'($signed(a_top_q))),
      .c_i(karat_mul224_serial_pkg::TopOfALift),
      .p_o(top_of_a)
  );

  karat_dsp_product #(
      .OutBits(25)
  ) u_corner (
      .clk_i,
      .a_i(step_q[Steps-1] ? 25'($signed(b_q[226:216])) : 25'd0),
      .b_i(18'($signed(a_top_q))),
      .c_i(karat_mul224_serial_pkg::CornerLift),
      .p_o(corner)
  );

  logic [SumBits-1:0] ones, twos, fours, sum_d, carry_d;
  logic [RowBits-1:0] sum_q, carry_q;
  wire first = step_q[1];  // The products of step 0 arrive now, and replace the old sum.

  karat_compress6 #(
      .Width(SumBits)
  ) u_six (
      .a_i    (SumBits'({tiles[12], 10'd0, tiles[9], 10'd0, tiles[6], 10'd0, tiles[3], 10'd0, tiles[0]})),
      .b_i    (SumBits'({tiles[13], 10'd0, tiles[10], 10'd0, tiles[7], 10'd0, tiles[4], 10'd0, tiles[1], 17'd0})),
      .c_i    (SumBits'({corner, 12'd0, tiles[11], 10'd0, tiles[8], 10'd0, tiles[5], 10'd0, tiles[2], 34'd0})),
      .d_i    (SumBits'({top_of_a, 216'd0})),
      .e_i    (first ? SumBits'(karat_mul224_serial_pkg::FirstSum) : SumBits'(sum_q[RowBits-1:DoneBits+24])),
      .f_i    (first ? SumBits'(0) : SumBits'(carry_q[RowBits-1:DoneBits+24])),
      .ones_o (ones),
      .twos_o (twos),
      .fours_o(fours)
  );

  karat_compress3 #(
      .Width(SumBits)
  ) u_three (
      .a_i   (ones),
      .b_i   (twos),
      .c_i   (fours),
      .ones_o(sum_d),
      .twos_o(carry_d)
  );

  always_ff @(posedge clk_i) begin
    sum_q   <= {sum_d, sum_q[24+:DoneBits]};
    carry_q <= {carry_d, carry_q[24+:DoneBits]};
  end

  assign sum_o   = sum_q;
  assign carry_o = carry_q;
endmodule
