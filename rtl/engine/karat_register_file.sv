// SPDX-License-Identifier: Apache-2.0

// The wide registers, in LUT memory, and the two operand registers that feed the field unit.
//
// Reads and writes are announced a cycle before they happen. A read sees the write of the same cycle, so a result can
// be an operand in the very next one.
// The hierarchy is kept so that the result, which arrives last, passes only one LUT.
(* keep_hierarchy *)
module karat_register_file #(
    parameter  int Width     = 448,
    parameter  int Registers = 32,
    localparam int NameBits  = $clog2(Registers)
) (
    input logic clk_i,

    // What the next cycle does. Without a read, a_o and b_o hold.
    input logic                read_i,
    input logic [NameBits-1:0] a_name_i,
    input logic                a_is_zero_i,
    input logic [NameBits-1:0] b_name_i,
    input logic                b_is_constant_i,
    input logic                b_is_loaded_i,
    input logic                b_is_inverted_i,
    input logic                write_i,
    input logic [NameBits-1:0] write_name_i,

    // The values for that.
    input logic [Width-1:0] constant_i,
    input logic [Width-1:0] loaded_i,
    input logic [Width-1:0] result_i,

    output logic [Width-1:0] a_o,
    output logic [Width-1:0] b_o
);
  (* ram_style = "distributed" *) logic [Width-1:0] registers[Registers];

  // A result arrives late in its cycle, so it waits in `last` and the memory takes it in the next.
  logic write_q, last_valid_q;
  logic [NameBits-1:0] write_name_q, last_name_q;
  logic [Width-1:0] last_q;

  always_ff @(posedge clk_i) begin
    {write_q, write_name_q} <= {write_i, write_name_i};
    last_valid_q <= write_q;
    if (write_q) {last_name_q, last_q} <= {write_name_q, result_i};
    if (last_valid_q) registers[last_name_q] <= last_q;
  end

  logic read_q, a_is_zero_q, a_is_new_q, a_is_last_q, b_is_new_q, b_is_inverted_q;
  logic [NameBits-1:0] a_name_q, b_name_q;
  logic [1:0] b_from_q;

  wire b_is_register = !b_is_constant_i && !b_is_loaded_i;

  always_ff @(posedge clk_i) begin
    {read_q, a_name_q, b_name_q, b_is_inverted_q} <= {read_i, a_name_i, b_name_i, b_is_inverted_i};
    a_is_zero_q <= read_i && a_is_zero_i;
    a_is_new_q <= write_i && write_name_i == a_name_i;
    b_is_new_q <= write_i && write_name_i == b_name_i && b_is_register;
    a_is_last_q <= write_q && write_name_q == a_name_i;
    b_from_q <= b_is_register ? {1'b0, write_q && write_name_q == b_name_i} : {1'b1, b_is_loaded_i};
  end

  wire [Width-1:0] a_old = a_is_last_q ? last_q : registers[a_name_q];
  logic [Width-1:0] b_old;

  karat_select4 #(
      .Width(Width)
  ) u_b_old (
      .select_i(b_from_q),
      .value0_i(registers[b_name_q]),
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
