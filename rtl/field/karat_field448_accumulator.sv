// SPDX-License-Identifier: Apache-2.0

// One half of karat_field448_serial's sum. It adds a number every cycle, on two plain carry chains. The carry from the
// lower to the upper waits a cycle, so value_o is the whole sum only after a cycle that adds zero.
module karat_field448_accumulator #(
    parameter int Width = 236
) (
    input  logic             clk_i,
    input  logic             begins_i,  // the sum becomes start_i
    input  logic [    223:0] start_i,   // read only with begins_i
    input  logic             drops_i,   // the bits above the lowest 224 are cleared before the addition
    input  logic [Width-1:0] addend_i,  // the sum must fit Width bits
    output logic [Width-1:0] value_o    // from registers
);
  // The lower chain is the shorter, as the lowest bits of an addend come last.
  localparam int LowerBits = Width / 2 - 10, UpperBits = Width - LowerBits;

  logic [LowerBits:0] lower_d, lower_q;
  /* verilator lint_off UNUSEDSIGNAL */
  logic [UpperBits:0] upper_d;  // Its carry is zero.
  /* verilator lint_on UNUSEDSIGNAL */
  logic [UpperBits-1:0] upper_q;

  karat_chain_adder #(
      .Width(LowerBits)
  ) u_lower (
      .a_i    (lower_q[LowerBits-1:0]),
      .b_i    (addend_i[LowerBits-1:0]),
      .carry_i(1'b0),
      .sum_o  (lower_d)
  );

  karat_chain_adder #(
      .Width(UpperBits)
  ) u_upper (
      .a_i    (drops_i ? UpperBits'(upper_q[223-LowerBits:0]) : upper_q),
      .b_i    (addend_i[LowerBits+:UpperBits]),
      .carry_i(lower_q[LowerBits]),
      .sum_o  (upper_d)
  );

  always_ff @(posedge clk_i) begin
    if (begins_i) {upper_q, lower_q} <= {UpperBits'(start_i[223:LowerBits]), 1'b0, start_i[LowerBits-1:0]};
    else {upper_q, lower_q} <= {upper_d[UpperBits-1:0], lower_d};
  end

  assign value_o = {upper_q, lower_q[LowerBits-1:0]};
endmodule
