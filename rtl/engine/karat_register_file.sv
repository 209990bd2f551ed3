// SPDX-License-Identifier: Apache-2.0

// The wide registers, in LUT memory, and the two operand registers that feed the field unit.
//
// A read sees the write of the same cycle, so a result can be an operand in the very next one.
module karat_register_file #(
    parameter  int Width     = 448,
    parameter  int Registers = 32,
    localparam int NameBits  = $clog2(Registers)
) (
    input logic clk_i,

    // With read_i, a_o and b_o are loaded; they hold otherwise.
    input  logic                read_i,
    input  logic [NameBits-1:0] a_name_i,
    input  logic                a_is_zero_i,
    input  logic [NameBits-1:0] b_name_i,
    input  logic                b_is_other_i,
    input  logic [   Width-1:0] b_other_i,
    output logic [   Width-1:0] a_o,
    output logic [   Width-1:0] b_o,

    input logic                write_i,
    input logic [NameBits-1:0] write_name_i,
    input logic [   Width-1:0] write_value_i
);
  (* ram_style = "distributed" *) logic [Width-1:0] registers[Registers];

  // The value arrives late in its cycle, so the memory takes it in the next.
  logic write_q;
  logic [NameBits-1:0] write_name_q;
  logic [Width-1:0] write_value_q;

  always_ff @(posedge clk_i) begin
    write_q <= write_i;
    if (write_i) {write_name_q, write_value_q} <= {write_name_i, write_value_i};
    if (write_q) registers[write_name_q] <= write_value_q;
  end

  wire [Width-1:0] a_stored = write_q && write_name_q == a_name_i ? write_value_q : registers[a_name_i];
  wire [Width-1:0] b_stored = write_q && write_name_q == b_name_i ? write_value_q : registers[b_name_i];
  wire a_is_new = write_i && write_name_i == a_name_i;
  wire b_is_new = write_i && write_name_i == b_name_i && !b_is_other_i;

  always_ff @(posedge clk_i) begin
    if (read_i && a_is_zero_i) a_o <= '0;
    else if (read_i) a_o <= a_is_new ? write_value_i : a_stored;
    if (read_i) b_o <= b_is_new ? write_value_i : b_is_other_i ? b_other_i : b_stored;
  end
endmodule
