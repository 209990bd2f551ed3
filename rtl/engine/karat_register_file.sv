// SPDX-License-Identifier: Apache-2.0

// The wide registers, in LUT memory, and the two operand registers that feed the field unit.
//
// Reads and writes are announced a cycle before they happen. A read sees the write of the same cycle, so a result can
// be an operand in the very next one.
// The hierarchy is kept so that the result, which arrives last, passes only one LUT.
(* keep_hierarchy = "yes" *)
module karat_register_file #(
    parameter int Width     = 448,
    parameter int Registers = 32
) (
    input logic clk_i,

    // What the next cycle does.
    input logic                         read_i,           // replaces the operands; otherwise they hold
    input logic [$clog2(Registers)-1:0] a_index_i,        // the register for operand A
    input logic                         a_is_zero_i,      // A is zero instead
    input logic [$clog2(Registers)-1:0] b_index_i,        // the register for operand B
    input logic                         b_is_constant_i,  // B is constant_i instead
    input logic                         b_is_loaded_i,    // B is loaded_i instead
    input logic                         b_is_inverted_i,  // B is inverted, for a subtraction
    input logic                         write_i,          // stores result_i in a register
    input logic [$clog2(Registers)-1:0] write_index_i,    // the register that write_i stores in

    // The values for what was announced in the cycle before.
    input logic [Width-1:0] constant_i,  // from the ROM
    input logic [Width-1:0] loaded_i,    // from the memory, or the generator
    input logic [Width-1:0] result_i,    // from the field unit

    output logic [Width-1:0] a_o,  // operand A
    output logic [Width-1:0] b_o   // operand B
);
  localparam int IndexBits = $clog2(Registers);

  (* ram_style = "distributed" *) logic [Width-1:0] registers[Registers];

  // A result arrives late in its cycle, so last_q holds it for one cycle before it is written to the LUT memory.
  logic write_q, last_valid_q;
  logic [IndexBits-1:0] write_index_q, last_index_q;
  logic [Width-1:0] last_q;

  always_ff @(posedge clk_i) begin
    {write_q, write_index_q} <= {write_i, write_index_i};
    last_valid_q <= write_q;
    if (write_q) {last_index_q, last_q} <= {write_index_q, result_i};
    if (last_valid_q) registers[last_index_q] <= last_q;
  end

  // Forwarding: an operand is `new`, and comes from result_i, if its register is written in the cycle of the read. It
  // is `last`, and comes from last_q, if its register was written in the cycle before.
  logic read_q, a_is_zero_q, a_is_new_q, a_is_last_q, b_is_new_q, b_is_inverted_q;
  logic [IndexBits-1:0] a_index_q, b_index_q;
  logic [1:0] b_from_q;

  wire b_is_register = !b_is_constant_i && !b_is_loaded_i;

  always_ff @(posedge clk_i) begin
    {read_q, a_index_q, b_index_q, b_is_inverted_q} <= {read_i, a_index_i, b_index_i, b_is_inverted_i};
    a_is_zero_q <= read_i && a_is_zero_i;
    a_is_new_q <= write_i && write_index_i == a_index_i;
    b_is_new_q <= write_i && write_index_i == b_index_i && b_is_register;
    a_is_last_q <= write_q && write_index_q == a_index_i;
    b_from_q <= b_is_register ? {1'b0, write_q && write_index_q == b_index_i} : {1'b1, b_is_loaded_i};
  end

  wire [Width-1:0] a_old = a_is_last_q ? last_q : registers[a_index_q];
  logic [Width-1:0] b_old;

  karat_select4 #(
      .Width(Width)
  ) u_b_old (
      .select_i(b_from_q),
      .value0_i(registers[b_index_q]),
      .value1_i(last_q),
      .value2_i(constant_i),
      .value3_i(loaded_i),
      .value_o (b_old)
  );

  always_ff @(posedge clk_i) begin
    if (a_is_zero_q) a_o <= '0;
    else if (read_q) a_o <= a_is_new_q ? result_i : a_old;
    if (read_q) b_o <= (b_is_new_q ? result_i : b_old) ^ {Width{b_is_inverted_q}};
  end
endmodule
