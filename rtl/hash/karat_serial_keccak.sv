// SPDX-License-Identifier: Apache-2.0

// The state of Keccak-f[1600], by FIPS 202, as 25 shift registers that move a slice a cycle, lowest bit first.
//
// A round is two passes of 64 cycles. One does pi, chi and iota of the round before, and then theta. The other does
// rho, by turning each lane for its own number of cycles. Theta of slice 0 needs the parity of slice 63, which comes
// last, so that term is added in the first cycle of rho, when every lane turns.
//
// The 17 lanes of the rate can also rotate as one ring, with lane 0 at its end. Every input acts in the next cycle.
module karat_serial_keccak #(
    parameter bit CanSwap = 1'b1  // has a second state, parked beside the one in use
) (
    input logic clk_i,

    input logic       moves_rate_i,      // lanes 0 to 16 may shift
    input logic       moves_capacity_i,  // and so may the others
    input logic [5:0] turned_i,          // the cycles of rho so far, after which some lanes rest; zero outside rho
    input logic       chi_i,             // the slice passes through pi and chi
    input logic       bit_i,             // is then added to lane 0: a bit of the round constant, or of the message
    input logic       theta_i,           // it passes through theta
    input logic       absorbs_i,         // the rate rotates as a ring instead
    input logic       clears_i,          // each lane takes a zero instead

    /* verilator lint_off UNUSEDSIGNAL */
    input logic       swaps_i,  // the slice is parked, and the parked one enters a cycle later: so 64 take 65 shifts
    input logic [5:0] index_i,  // with swaps_i: which slice it is
    /* verilator lint_on UNUSEDSIGNAL */

    output logic [7:0] byte_o  // the last eight bits that entered lane 16
);
  localparam int RateLanes = 17;

  // Gives the distance by which the step rho rotates a lane. As in the standard, a walk starts at lane (1, 0) and
  // visits every lane but (0, 0).
  function automatic int rotation(int lane);
    int x, y, next_y;
    rotation = 0;
    x = 1;
    y = 0;
    for (int t = 0; t < 24; t++) begin
      if (x + 5 * y == lane) rotation = (t + 1) * (t + 2) / 2 % 64;
      next_y = (2 * x + 3 * y) % 5;
      x = y;
      y = next_y;
    end
  endfunction

  logic chi_q, bit_q, theta_q, absorbs_q, clears_q, unparks;
  logic [4:0] last_parity_q;
  logic [24:0] mixed, unparked;
  wire [4:0] parity;
  wire [24:0] slice;
  wire [24:0] following = 25'({mixed[0], slice[RateLanes-1:1]});

  always_ff @(posedge clk_i) begin
    {chi_q, bit_q, theta_q, absorbs_q, clears_q} <= {chi_i, bit_i, theta_i, absorbs_i, clears_i};
    last_parity_q <= parity;
  end

  karat_serial_keccak_chi u_chi (
      .enable_i(chi_q),
      .drops_i (unparks),
      .iota_i  (bit_q),
      .slice_i (slice),
      .slice_o (mixed)
  );

  generate
    if (CanSwap) begin : g_parked
      logic swaps_q, unparks_q;
      logic [5:0] index_q;

      always_ff @(posedge clk_i) {swaps_q, unparks_q, index_q} <= {swaps_i, swaps_q, index_i};
      assign unparks = unparks_q;

      karat_serial_keccak_parked u_parked (
          .clk_i,
          .swaps_i(swaps_q),
          .index_i(index_q),
          .slice_i(slice),
          .slice_o(unparked)
      );
    end else begin : g_not_parked
      assign {unparks, unparked} = '0;
    end

    for (genvar x = 0; x < 5; x++) begin : g_column
      assign parity[x] = theta_q && (mixed[x] ^ mixed[x+5] ^ mixed[x+10] ^ mixed[x+15] ^ mixed[x+20]);

      for (genvar y = 0; y < 5; y++) begin : g_lane
        localparam int Lane = x + 5 * y;
        // Bit n is set if the lane still turns after n cycles. It turns right, where the standard turns left.
        localparam logic [63:0] Turns = {64{1'b1}} >> rotation(Lane);

        logic shifts_q, newest_q;
        logic [62:0] older_q;

        wire entering = mixed[Lane] ^ parity[(x+4)%5] ^ last_parity_q[(x+1)%5] ^ unparked[Lane];

        assign slice[Lane] = older_q[0];

        always_ff @(posedge clk_i) begin
          shifts_q <= (Lane < RateLanes ? moves_rate_i : moves_capacity_i) ? Turns[turned_i] : 1'b0;
          if (clears_q) newest_q <= 1'b0;
          else if (shifts_q) newest_q <= Lane < RateLanes && absorbs_q ? following[Lane] : entering;
          if (shifts_q) older_q <= {newest_q, older_q[62:1]};
        end

        if (Lane == RateLanes - 1) begin : g_output
          assign byte_o = {newest_q, older_q[62:56]};
        end
      end
    end
  endgenerate
endmodule
