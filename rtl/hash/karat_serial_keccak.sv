// SPDX-License-Identifier: Apache-2.0

// The state of Keccak-f[1600], by FIPS 202, as 25 shift registers that move a group of Slices bits a cycle, lowest first.
//
// A round is two passes of 64 / Slices cycles. One does pi, chi and iota of the round before, and then theta. The other
// does rho, by turning each lane for its own number of cycles. What is less than a group, a lane moves as it leaves theta.
// The first group then lacks what only the last can give: the parity of slice 63, and the bits that wrap around. Both are
// added in the first cycle of rho, when every lane turns.
//
// The 17 lanes of the rate can also rotate as one ring, with lane 0 at its end. Every input acts in the next cycle.
module karat_serial_keccak #(
    parameter bit CanSwap = 1'b1,  // has a second state, parked beside the one in use
    parameter int Slices  = 1,     // 1, 2, 4 or 8
    parameter int OutBits = 8
) (
    input logic clk_i,

    input logic                         moves_rate_i,      // lanes 0 to 16 may shift
    input logic                         moves_capacity_i,  // and so may the others
    input logic [$clog2(64/Slices)-1:0] turned_i,          // the cycles of rho so far; zero outside rho
    input logic                         chi_i,             // the group passes through pi and chi
    input logic [           Slices-1:0] bits_i,            // are then added to lane 0: of the constant, or the message
    input logic                         theta_i,           // it passes through theta
    input logic                         absorbs_i,         // the rate rotates as a ring instead
    input logic                         clears_i,          // each lane takes zeros instead

    /* verilator lint_off UNUSEDSIGNAL */
    input logic                         swaps_i,  // parks the group; the parked one enters a cycle later, by one shift more
    input logic [$clog2(64/Slices)-1:0] index_i,  // with swaps_i: which group it is
    /* verilator lint_on UNUSEDSIGNAL */

    output logic [OutBits-1:0] entered_o  // the last bits that entered lane 16
);
  import karat_keccak_pkg::*;

  localparam int RateLanes = 17, Groups = 64 / Slices;

  // In these, lane n has the Slices bits from bit n Slices up.
  logic [25*Slices-1:0] mixed, unparked;
  wire  [25*Slices-1:0] leaving;
  wire  [25*Slices-1:0] following = (25 * Slices)'({mixed[0+:Slices], leaving[RateLanes*Slices-1:Slices]});

  logic chi_q, theta_q, absorbs_q, clears_q, unparks;
  logic [Slices-1:0] bits_q;

  always_ff @(posedge clk_i)
    {chi_q, bits_q, theta_q, absorbs_q, clears_q} <= {chi_i, bits_i, theta_i, absorbs_i, clears_i};

  karat_serial_keccak_chi #(
      .Slices(Slices)
  ) u_chi (
      .enable_i(chi_q),
      .drops_i (unparks),
      .iota_i  (bits_q),
      .lanes_i (leaving),
      .lanes_o (mixed)
  );

  generate
    if (CanSwap) begin : g_parked
      logic swaps_q, unparks_q;
      logic [$clog2(Groups)-1:0] index_q;

      always_ff @(posedge clk_i) {swaps_q, unparks_q, index_q} <= {swaps_i, swaps_q, index_i};
      assign unparks = unparks_q;

      karat_serial_keccak_parked #(
          .Slices(Slices)
      ) u_parked (
          .clk_i,
          .swaps_i(swaps_q),
          .index_i(index_q),
          .group_i(leaving),
          .group_o(unparked)
      );
    end else begin : g_not_parked
      assign {unparks, unparked} = '0;
    end

    for (genvar x = 0; x < 5; x++) begin : g_parity
      logic last_q;

      wire [Slices-1:0] parity = !theta_q ? '0 : mixed[Slices*x+:Slices] ^ mixed[Slices*(x+5)+:Slices] ^
          mixed[Slices*(x+10)+:Slices] ^ mixed[Slices*(x+15)+:Slices] ^ mixed[Slices*(x+20)+:Slices];

      always_ff @(posedge clk_i) last_q <= parity[Slices-1];
    end

    for (genvar lane = 0; lane < 25; lane++) begin : g_lane
      localparam int Left = (lane + 4) % 5, Right = (lane + 1) % 5, Skew = rotation(lane) % Slices;
      // Bit n is set if the lane still turns after n cycles. It turns right, where the standard turns left.
      localparam logic [Groups-1:0] Turns = {Groups{1'b1}} >> rotation(lane) / Slices;

      logic shifts_q;
      logic [Slices-1:0] newest_q, entering;
      logic [63-Slices:0] older_q;

      wire [Slices-1:0] last_parity = Slices'(g_parity[Right].last_q) << (theta_q ? 0 : Skew);
      wire [Slices-1:0] after_theta = mixed[Slices*lane+:Slices] ^ g_parity[Left].parity ^
          g_parity[Right].parity << 1 ^ last_parity ^ unparked[Slices*lane+:Slices];

      if (Skew == 0) begin : g_aligned
        assign entering = after_theta;
      end else begin : g_skewed
        logic [Skew-1:0] held_q;

        always_ff @(posedge clk_i) held_q <= theta_q ? after_theta[Slices-1-:Skew] : '0;
        assign entering = (theta_q ? after_theta << Skew : after_theta) ^ Slices'(held_q);
      end

      assign leaving[Slices*lane+:Slices] = older_q[Slices-1:0];

      always_ff @(posedge clk_i) begin
        shifts_q <= (lane < RateLanes ? moves_rate_i : moves_capacity_i) ? Turns[turned_i] : 1'b0;
        if (clears_q) newest_q <= '0;
        else if (shifts_q) newest_q <= lane < RateLanes && absorbs_q ? following[Slices*lane+:Slices] : entering;
        if (shifts_q) older_q <= {newest_q, older_q[63-Slices:Slices]};
      end
    end
  endgenerate

  assign entered_o = {g_lane[RateLanes-1].newest_q, g_lane[RateLanes-1].older_q[63-Slices-:OutBits-Slices]};
endmodule
