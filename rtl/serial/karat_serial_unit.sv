// SPDX-License-Identifier: Apache-2.0

// The values of a word-serial core: its registers, and a pipeline that adds up one term x y + z in every cycle.
//
// It has no control of its own: karat_word_walker steers every stage, and says how terms make sums and products.
// Each word of a result is stored twice, raw and lowered by the modulus. The last word shows which of the two is the
// residue, and that one then goes to its register while the next instruction runs.
// The hierarchy is kept so that synthesis maps each of the wide choices to one LUT a bit.
(* keep_hierarchy = "yes" *)
module karat_serial_unit #(
    parameter int Words     = 17,   // of a register
    parameter bit HasRandom = 1'b0  // the core has a generator
) (
    input logic clk_i,

    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_serial_pkg::unit_commands_t        commands_i,  // how many bits of an address count depends on Words
    input  logic                             [31:0] random_i,    // from the generator
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                             [31:0] constant_i,  // from the ROM, in stage 1
    output logic                             [31:0] word_o       // the accumulator's lowest word, in stage 7
);
  import karat_serial_pkg::*;

  localparam int AddressBits = 6 + word_bits(Words), PlaceBits = $clog2(Words + 1);
  // A column of a product has at most 17 terms of 64 bits.
  localparam int SumBits = 69;

  // Each operand has its own copy of the registers, so that no memory needs more than two ports.
  (* ram_style = "block", no_rw_check *) logic [31:0] a_words[1<<AddressBits];
  (* ram_style = "block", no_rw_check *) logic [31:0] b_words[1<<AddressBits];
  // The upper half of `raw` holds a product's multiple of the modulus.
  (* no_rw_check *) logic [31:0] raw[2<<PlaceBits];
  (* no_rw_check *) logic [31:0] lowered[1<<PlaceBits];
  (* no_rw_check *) logic [31:0] modulus[1<<PlaceBits];

  logic [31:0] a_q, b_q, raw_q, lowered_q, modulus_q, x_q, z_q;
  logic [32:0] y_q;
  logic [64:0] term;
  logic [SumBits-1:0] sum_q;
  logic reaches_q, is_lowered_q;
  /* verilator lint_off UNUSEDSIGNAL */
  steering_t steer;
  /* verilator lint_on UNUSEDSIGNAL */

  assign steer = commands_i.steering;

  always_ff @(posedge clk_i) begin
    if (steer.reads_a) a_q <= a_words[AddressBits'(steer.a_address)];
    if (steer.reads_b) b_q <= b_words[AddressBits'(steer.b_address)];
    raw_q <= raw[{steer.raw_read[5], PlaceBits'(steer.raw_read)}];
    lowered_q <= lowered[PlaceBits'(steer.lowered_read)];
    modulus_q <= modulus[PlaceBits'(steer.modulus_read)];
  end

  wire [31:0] loaded = HasRandom && commands_i.loads_random ? random_i : commands_i.load_data;
  wire [1:0] y_from = steer.y_from;
  wire [32:0] y = y_from[1] ? {1'b0, y_from[0] ? loaded : constant_i} : y_from[0] ? {b_q, 1'b0} : {1'b0, b_q};
  wire [31:0] z = (steer.z_is_a ? a_q : '0) | (steer.z_is_lowered ? lowered_q : '0);

  always_ff @(posedge clk_i) begin
    x_q <= steer.x_is_one ? 32'd1 : steer.x_is_raw ? raw_q : a_q;
    y_q <= steer.y_is_zero ? '0 : y;
    z_q <= z ^ {32{steer.z_is_inverted}};
  end

  karat_word_product u_product (
      .clk_i,
      .x_i     (x_q),
      .y_i     (y_q),
      .z_i     (z_q),
      .result_o(term)
  );

  wire [SumBits-1:0] so_far = (steer.keeps ? sum_q : '0) | (steer.carries ? sum_q >> 32 : '0);

  always_ff @(posedge clk_i) sum_q <= SumBits'(term) + so_far;
  assign word_o = sum_q[31:0];

  // reaches_q: the result's words so far are at least those of the modulus.
  logic [31:0] difference;
  logic reaches;

  assign {reaches, difference} = {1'b0, word_o} + {1'b0, steer.lowers ? ~modulus_q : '1} + 33'(reaches_q);

  always_ff @(posedge clk_i) begin
    if (steer.writes_raw) raw[{steer.raw_write[5], PlaceBits'(steer.raw_write)}] <= word_o;
    if (steer.writes_lowered) lowered[PlaceBits'(steer.lowered_write)] <= difference;
    if (steer.ends) reaches_q <= 1'b1;
    else if (steer.lowers) reaches_q <= reaches;
    if (steer.ends)
      is_lowered_q <= steer.lowers_on_carry && sum_q[32] || steer.lowers_if_reached && reaches;
  end

  wire [31:0] result = steer.writes_zero ? '0 : (is_lowered_q ? lowered_q : raw_q) ^ {32{steer.writes_inverted}};

  always_ff @(posedge clk_i) begin
    if (steer.writes) a_words[AddressBits'(steer.write_address)] <= result;
    if (steer.writes) b_words[AddressBits'(steer.write_address)] <= result;
    if (steer.writes_modulus) modulus[PlaceBits'(steer.modulus_write)] <= result;
  end
endmodule
