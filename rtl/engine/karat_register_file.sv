// SPDX-License-Identifier: Apache-2.0

// The wide registers, in LUT memory, and the two operand registers that feed the field unit.
//
// Reads and writes are announced a cycle before they happen. A read sees the write of the same cycle, so a result can
// be an operand in the very next one.
// The result arrives last, and passes only one LUT. The hierarchy is kept so that synthesis maps the control for depth.
(* keep_hierarchy = "yes" *)
module karat_register_file #(
    parameter int Width            = 448,
    parameter int Registers        = 32,
    parameter bit Protected        = 1'b0,  // guards the control bits against an upset
    parameter bit SeparateProducts = 1'b0   // without it, product_due_i is ignored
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
    input logic [Width-1:0] constant_i,     // from the ROM
    input logic [Width-1:0] loaded_i,       // from the memory, or the generator
    input logic [Width-1:0] result_i,       // from the field unit
    input logic [Width-1:0] product_i,      // the same
    input logic             product_due_i,  // product_i takes the place of result_i

    output logic [Width-1:0] a_o,     // operand A
    output logic [Width-1:0] b_o,     // operand B
    output logic             upset_o  // a control bit differs from its twin
);
  localparam int IndexBits = $clog2(Registers);

  (* ram_style = "distributed" *) logic [Width-1:0] registers[Registers];

  // A result arrives late in its cycle, so last_q holds it for one cycle before it is written to the LUT memory.
  logic [Width-1:0] last_q;

  // `karat faults` skips a write by upsetting the first field.
  typedef struct packed {
    logic                 write;
    logic [IndexBits-1:0] write_index;
    logic                 last_valid;
    logic [IndexBits-1:0] last_index;
    logic                 read;
    logic [IndexBits-1:0] a_index;
    logic                 a_is_zero;
    logic [IndexBits-1:0] b_index;
    logic                 b_is_register;
    logic                 b_is_loaded;
    logic                 b_is_inverted;
  } control_t;

  control_t next, now;

  assign next.write = write_i;
  assign next.write_index = write_index_i;
  assign next.last_valid = now.write;
  assign next.last_index = now.write ? now.write_index : now.last_index;
  assign next.read = read_i;
  assign next.a_index = a_index_i;
  assign next.a_is_zero = read_i && a_is_zero_i;
  assign next.b_index = b_index_i;
  assign next.b_is_register = !b_is_constant_i && !b_is_loaded_i;
  assign next.b_is_loaded = b_is_loaded_i;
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

  // Forwarding: an operand is `new`, and comes from the field unit, if its register is written in the cycle of the read.
  // It is `last`, and comes from last_q, if its register was written in the cycle before.
  wire a_is_new = now.write && now.write_index == now.a_index;
  wire a_is_last = now.last_valid && now.last_index == now.a_index;
  wire b_is_new = now.write && now.write_index == now.b_index && now.b_is_register;
  wire b_is_last = now.last_valid && now.last_index == now.b_index;
  wire is_product = SeparateProducts && product_due_i;

  always_ff @(posedge clk_i) begin
    if (now.write) last_q <= is_product ? product_i : result_i;
    if (now.last_valid) registers[now.last_index] <= last_q;
  end

  logic [Width-1:0] a_d, b_old, b_d;

  karat_select4 #(
      .Width(Width)
  ) u_a (
      .select_i({a_is_new, a_is_new ? is_product : a_is_last}),
      .value0_i(registers[now.a_index]),
      .value1_i(last_q),
      .value2_i(result_i),
      .value3_i(product_i),
      .value_o (a_d)
  );

  karat_select4 #(
      .Width(Width)
  ) u_b_old (
      .select_i(now.b_is_register ? {1'b0, b_is_last} : {1'b1, now.b_is_loaded}),
      .value0_i(registers[now.b_index]),
      .value1_i(last_q),
      .value2_i(constant_i),
      .value3_i(loaded_i),
      .value_o (b_old)
  );

  karat_operand_b #(
      .Width(Width)
  ) u_b (
      .is_new_i     (b_is_new),
      .is_product_i (is_product),
      .is_inverted_i(now.b_is_inverted),
      .old_i        (b_old),
      .result_i,
      .product_i,
      .value_o      (b_d)
  );

  always_ff @(posedge clk_i) begin
    if (now.a_is_zero) a_o <= '0;
    else if (now.read) a_o <= a_d;
    if (now.read) b_o <= b_d;
  end
endmodule
