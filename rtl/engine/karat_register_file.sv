// SPDX-License-Identifier: Apache-2.0

// The wide registers, in LUT memory, and the two operand registers that feed the field unit.
//
// Reads and writes are announced a cycle before they happen. A read sees the write of the same cycle, so a result can
// be an operand in the very next one.
// The hierarchy is kept so that the result, which arrives last, passes only one LUT.
(* keep_hierarchy = "yes" *)
module karat_register_file #(
    parameter int Width     = 448,
    parameter int Registers = 32,
    parameter bit Protected = 1'b0  // guards the control bits against an upset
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

    output logic [Width-1:0] a_o,     // operand A
    output logic [Width-1:0] b_o,     // operand B
    output logic             upset_o  // a control bit differs from its twin
);
  localparam int IndexBits = $clog2(Registers);

  (* ram_style = "distributed" *) logic [Width-1:0] registers[Registers];

  // A result arrives late in its cycle, so last_q holds it for one cycle before it is written to the LUT memory.
  logic [Width-1:0] last_q;

  // Forwarding: an operand is `new`, and comes from result_i, if its register is written in the cycle of the read. It
  // is `last`, and comes from last_q, if its register was written in the cycle before.
  // `karat faults` skips a write by upsetting the first field.
  typedef struct packed {
    logic                 write;
    logic [IndexBits-1:0] write_index;
    logic                 last_valid;
    logic [IndexBits-1:0] last_index;
    logic                 read;
    logic [IndexBits-1:0] a_index;
    logic                 a_is_zero;
    logic                 a_is_new;
    logic                 a_is_last;
    logic [IndexBits-1:0] b_index;
    logic                 b_is_new;
    logic [1:0]           b_from;
    logic                 b_is_inverted;
  } control_t;

  control_t next, now;

  wire b_is_register = !b_is_constant_i && !b_is_loaded_i;

  assign next.write = write_i;
  assign next.write_index = write_index_i;
  assign next.last_valid = now.write;
  assign next.last_index = now.write ? now.write_index : now.last_index;
  assign next.read = read_i;
  assign next.a_index = a_index_i;
  assign next.a_is_zero = read_i && a_is_zero_i;
  assign next.a_is_new = write_i && write_index_i == a_index_i;
  assign next.a_is_last = now.write && now.write_index == a_index_i;
  assign next.b_index = b_index_i;
  assign next.b_is_new = write_i && write_index_i == b_index_i && b_is_register;
  assign next.b_from = b_is_register ? {1'b0, now.write && now.write_index == b_index_i} : {1'b1, b_is_loaded_i};
  assign next.b_is_inverted = b_is_inverted_i;

  karat_guarded_register #(
      .Width    ($bits(next)),
      .Protected(Protected)
  ) u_control (
      .clk_i,
      .next_i (next),
      .value_o(now),
      .upset_o
  );

  always_ff @(posedge clk_i) begin
    if (now.write) last_q <= result_i;
    if (now.last_valid) registers[now.last_index] <= last_q;
  end

  wire [Width-1:0] a_old = now.a_is_last ? last_q : registers[now.a_index];
  logic [Width-1:0] b_old;

  karat_select4 #(
      .Width(Width)
  ) u_b_old (
      .select_i(now.b_from),
      .value0_i(registers[now.b_index]),
      .value1_i(last_q),
      .value2_i(constant_i),
      .value3_i(loaded_i),
      .value_o (b_old)
  );

  always_ff @(posedge clk_i) begin
    if (now.a_is_zero) a_o <= '0;
    else if (now.read) a_o <= now.a_is_new ? result_i : a_old;
    if (now.read) b_o <= (now.b_is_new ? result_i : b_old) ^ {Width{now.b_is_inverted}};
  end
endmodule
