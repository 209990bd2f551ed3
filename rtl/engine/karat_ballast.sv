// SPDX-License-Identifier: Apache-2.0

// Evens out the toggles of another register: in each cycle, either a bit of that one toggles or its ballast does.
//
// Nothing reads the ballast. It hides the other register from a count of toggles, but it does not drive the same wires,
// so on a chip some difference remains.
(* keep_hierarchy = "yes", keep = "yes" *)
module karat_ballast #(
    parameter int Width = 1
) (
    input logic             clk_i,
    input logic             clear_i,  // the toggles are evened out while this is low
    input logic [Width-1:0] next_i    // what the other register takes at the next edge
);
  logic beat_q;
  /* verilator lint_off UNUSEDSIGNAL */
  (* keep = "yes", dont_touch = "yes" *) logic [Width-1:0] ballast_q;
  /* verilator lint_on UNUSEDSIGNAL */

  always_ff @(posedge clk_i) begin
    beat_q    <= !clear_i && !beat_q;
    ballast_q <= next_i ^ {Width{beat_q}};
  end
endmodule
