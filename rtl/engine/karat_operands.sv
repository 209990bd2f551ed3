// SPDX-License-Identifier: Apache-2.0

// The wide side of the engine: the registers, and the value that a LOAD gathers word by word.
module karat_operands #(
    parameter int Width            = 448,
    parameter int Registers        = 32,
    parameter bit HasRandom        = 1'b0,  // the core has a generator
    parameter bit Protected        = 1'b0,  // guards the control bits against an upset
    parameter bit SeparateProducts = 1'b0   // see karat_field_pkg
) (
    input logic clk_i,

    /* verilator lint_off UNUSEDSIGNAL */
    // How many bits of these are used depends on the parameters.
    input karat_engine_pkg::operands_t          commands_i,  // from the engine
    input logic [karat_isa_pkg::RandomBits-1:0] random_i,    // from the generator
    /* verilator lint_on UNUSEDSIGNAL */

    input  logic [Width-1:0] constant_i,     // from the ROM, in the cycle of the read
    input  logic [Width-1:0] result_i,       // from the field unit, in the cycle of the write
    input  logic [Width-1:0] product_i,      // the same
    input  logic             product_due_i,  // product_i takes the place of result_i
    output logic [Width-1:0] a_o,            // operand A, from a register
    output logic [Width-1:0] b_o,            // operand B, from a register
    output logic             upset_o         // a control bit differs from its twin
);
  localparam int IndexBits = $clog2(Registers);

  logic [Width-1:0] loaded;
  logic random_q, source_upset, registers_upset;

  assign upset_o = source_upset || registers_upset;

  // A LOAD's first word clears the others.
  generate
    for (genvar i = 0; i < (Width + 31) / 32; i++) begin : g_loaded
      localparam int Bits = Width - 32 * i < 32 ? Width - 32 * i : 32;
      logic [Bits-1:0] word_q;

      always_ff @(posedge clk_i) begin
        if (i > 0 && commands_i.load && commands_i.load_step == 0) word_q <= '0;
        else if (commands_i.load && commands_i.load_step == i) word_q <= Bits'(commands_i.load_data);
      end
      assign loaded[32*i+:Bits] = word_q;
    end
  endgenerate

  karat_guarded_register #(
      .Width    (1),
      .Protected(Protected)
  ) u_source (
      .clk_i,
      .next_i (commands_i.b_is_random),
      .value_o(random_q),
      .upset_o(source_upset)
  );

  karat_register_file #(
      .Width           (Width),
      .Registers       (Registers),
      .Protected       (Protected),
      .SeparateProducts(SeparateProducts)
  ) u_registers (
      .clk_i,
      .read_i         (commands_i.read),
      .a_index_i      (IndexBits'(commands_i.a_index)),
      .a_is_zero_i    (commands_i.a_is_zero),
      .b_index_i      (IndexBits'(commands_i.b_index)),
      .b_is_constant_i(commands_i.b_is_constant),
      .b_is_loaded_i  (commands_i.b_is_loaded || HasRandom && commands_i.b_is_random),
      .b_is_inverted_i(commands_i.b_is_inverted),
      .write_i        (commands_i.write),
      .write_index_i  (IndexBits'(commands_i.write_index)),
      .constant_i,
      .loaded_i       (HasRandom && random_q ? Width'(random_i) : loaded),
      .result_i,
      .product_i,
      .product_due_i,
      .a_o,
      .b_o,
      .upset_o        (registers_upset)
  );
endmodule
