// SPDX-License-Identifier: Apache-2.0

// The state of Keccak-f[1600], by FIPS 202, as 25 shift registers that move a slice a cycle, lowest bit first.
//
// A round is two passes of 64 cycles. One does pi, chi and iota of the round before, and then theta. The other does
// rho, by turning each lane for its own number of cycles. Theta of slice 0 needs the parity of slice 63, which comes
// last, so that term is added in the first cycle of rho, when every lane turns.
//
// The lanes can also shift as one long register, with lane 0 at its end: the 17 lanes of the rate alone, or all 25.
// Every input acts in the next cycle.
module karat_serial_keccak (
    input logic clk_i,

    input logic       moves_rate_i,      // lanes 0 to 16 may shift
    input logic       moves_capacity_i,  // and so may the others
    input logic [5:0] turned_i,          // the cycles of rho so far, after which some lanes rest; zero outside rho
    input logic       chi_i,             // the slice passes through pi and chi
    input logic       iota_i,            // with chi_i: the bit of the round constant
    input logic       theta_i,           // it passes through theta
    input logic       chains_i,          // each lane takes the bit that leaves the next one instead
    input logic       absorbs_i,         // with chains_i: lane 16 takes the bit that leaves lane 0, plus bit_i
    input logic       bit_i,             // of the message
    input logic       clears_i,          // each lane takes a zero instead

    input  logic       first_i,  // the bit that enters lane 24 of the long register, in this very cycle
    output logic       last_o,   // the bit that leaves lane 0
    output logic [7:0] byte_o    // the last eight bits that entered lane 16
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

  logic chi_q, iota_q, theta_q, chains_q, absorbs_q, bit_q, clears_q;
  logic [4:0] last_parity_q;
  wire [4:0] parity;
  wire [24:0] slice, mixed;
  wire enters_rate = absorbs_q ? slice[0] ^ bit_q : slice[RateLanes];
  wire [24:0] following = {first_i, slice[24:RateLanes+1], enters_rate, slice[RateLanes-1:1]};

  assign last_o = slice[0];

  always_ff @(posedge clk_i) begin
    {chi_q, iota_q, theta_q} <= {chi_i, iota_i, theta_i};
    {chains_q, absorbs_q, bit_q, clears_q} <= {chains_i, absorbs_i, bit_i, clears_i};
    last_parity_q <= parity;
  end

  karat_serial_keccak_chi u_chi (
      .enable_i(chi_q),
      .iota_i  (iota_q),
      .slice_i (slice),
      .slice_o (mixed)
  );

  generate
    for (genvar x = 0; x < 5; x++) begin : g_column
      assign parity[x] = theta_q && (mixed[x] ^ mixed[x+5] ^ mixed[x+10] ^ mixed[x+15] ^ mixed[x+20]);

      for (genvar y = 0; y < 5; y++) begin : g_lane
        localparam int Lane = x + 5 * y;
        // Bit n is set if the lane still turns after n cycles. It turns right, where the standard turns left.
        localparam logic [63:0] Turns = {64{1'b1}} >> rotation(Lane);

        logic shifts_q, newest_q;
        logic [62:0] older_q;

        wire theta = mixed[Lane] ^ parity[(x+4)%5] ^ last_parity_q[(x+1)%5];

        assign slice[Lane] = older_q[0];

        always_ff @(posedge clk_i) begin
          shifts_q <= (Lane < RateLanes ? moves_rate_i : moves_capacity_i) ? Turns[turned_i] : 1'b0;
          if (clears_q) newest_q <= 1'b0;
          else if (shifts_q) newest_q <= chains_q ? following[Lane] : theta;
          if (shifts_q) older_q <= {newest_q, older_q[62:1]};
        end

        if (Lane == RateLanes - 1) begin : g_output
          assign byte_o = {newest_q, older_q[62:56]};
        end
      end
    end
  endgenerate
endmodule
