// SPDX-License-Identifier: Apache-2.0

// Turns an instruction on values into one term a cycle for karat_serial_unit, and steers each through its stages.
//
// For a modulus m of w words, R is 2^(32 w). A Montgomery product goes column by column, in three passes:
//
//   product     T = A B                  w^2 + 1 terms, or w (w + 1) / 2 + 1 for a square
//   quotient    Q = T / m mod R          w (w + 1) / 2
//   reduction   U = Q m + ~T             w (w + 3) / 2, from column w - 2 on
//
// The lower half of U is all ones, so its lowest columns cannot change a carry. Its upper half is the complement of
// (T - Q m) / R, which lies between -m and m. A difference is made as its complement too, B + ~A. So a result is
// negative exactly if its sum overflows, and every correction subtracts m.
//
// A sum takes one term a word, and one cycle more. No time here depends on a value.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_word_walker #(
    parameter int Words     = 17,  // of a register
    parameter int Registers = 32,  // the last two hold the modulus and its inverse
    parameter bit Shuffles  = 1'b0  // the numbers of its operands may be masked
) (
    input logic clk_i,
    input logic cancel_i,  // drops the instruction; a part of its result may still be written
    /* verilator lint_off UNUSEDSIGNAL */
    input logic busy_i,    // a program is running; only for the ballast

    input logic [4:0] last_i,   // the modulus's last word; changes only with idle_o, or with cancel_i
    /* verilator lint_on UNUSEDSIGNAL */
    input logic       exact_i,  // a product is just A B mod R

    input  karat_serial_pkg::order_t order_i,    // what to do next
    input  logic                     go_i,       // does it; only with free_o
    output logic                     free_o,     // an instruction may go, unless it reads the result of the last
    output logic                     settled_o,  // any instruction may go
    output logic                     idle_o,     // the last result is wholly written
    output logic                     steps_o,    // a term begins
    input  logic                     loads_i,    // its word of a LOAD exists
    output logic                     shows_o,    // the unit shows a word of a result that goes to no register

    output logic                        [11:0] constant_address_o,  // in stage 0
    output karat_serial_pkg::steering_t        steering_o           // for every stage
);
  import karat_serial_pkg::*;

  localparam int WordBits = word_bits(Words), PlaceBits = $clog2(Words + 1);
  localparam logic [5:0] ModulusRegister = 6'(Registers - 2), InverseRegister = 6'(Registers - 1);

  typedef logic [PlaceBits-1:0] place_t;

  function automatic logic [10:0] address_of(logic [5:0] register, place_t word);
    return Words == (1 << WordBits) + 1 && word >> WordBits != 0 ? 11'((1 << WordBits + 6) - 64) | 11'(register) :
        11'({register, WordBits'(word)});
  endfunction

  // Stage 0. A term pairs word i of its first factor with word j of its second. A column has span_q + 1 terms, or half
  // as many in a square, and left_q of them are still to come. A sum is one long count in left_q.

  /* verilator lint_off UNUSEDSIGNAL */
  order_t order_q;  // The pass tells whether it multiplies.
  /* verilator lint_on UNUSEDSIGNAL */
  place_t i_q, j_q, span_q, left_q;
  place_t place_q;  // Where the column's word is stored, from 1 on; 0 for a column of the lower half.
  logic running_q, sums_q, in_product_q, in_quotient_q, in_reduction_q;
  logic halves_q;  // The pass is that of a square.
  logic falling_q;  // The next column is shorter than this one.
  logic flushes_q;  // The term is a zero, which brings out the top word. That of the reduction comes after running_q.
  logic is_last_column_q;  // The column is the top one.
  logic is_last_q;  // left_q is zero.
  logic opens_column_q, opens_pass_q, in_first_column_q;

  wire place_t last = place_t'(last_i);
  wire active = running_q || flushes_q;
  wire ends_column = sums_q || flushes_q || is_last_q;
  wire turns = is_last_q && falling_q && !flushes_q;
  wire stops_at_middle = in_quotient_q || exact_i;
  wire ends_low_pass = turns && stops_at_middle;
  wire ends_terms = turns && !stops_at_middle && is_last_column_q;
  wire ends_at_once = sums_q && is_last_q || exact_i && turns;
  wire ends = running_q ? ends_at_once : flushes_q;
  wire place_t next_span = falling_q ? span_q - 1'b1 : span_q + 1'b1;

  assign free_o  = !running_q;
  assign steps_o = running_q;

  always_ff @(posedge clk_i) begin
    running_q <= !cancel_i && (go_i || running_q && !ends_at_once && !(ends_terms && in_reduction_q));
    flushes_q <= !cancel_i && running_q && ends_terms;

    // The order is taken in every free cycle, so that go_i has only running_q to set.
    if (!running_q) {order_q, sums_q} <= {order_i, !order_i.multiplies};
    in_product_q <= running_q ? in_product_q && !flushes_q : order_i.multiplies;
    halves_q <= running_q ? halves_q && !flushes_q : order_i.squares;
    in_quotient_q <= running_q && (flushes_q || in_quotient_q && !turns);
    in_reduction_q <= running_q && (in_reduction_q || in_quotient_q && turns);

    if (!running_q || flushes_q) begin
      {i_q, j_q, span_q, falling_q, is_last_column_q} <= '0;
      {opens_column_q, opens_pass_q, in_first_column_q} <= '1;
      is_last_q <= running_q || order_i.multiplies;
      place_q <= place_t'(!running_q && (!order_i.multiplies || exact_i));
      left_q <= running_q || order_i.multiplies ? '0 : order_i.fills && !order_i.modular ? place_t'(Words - 1) : last;
    end else begin
      // The longest column lasts several cycles, so falling_q is set in time.
      falling_q <= !sums_q && !ends_low_pass && (falling_q || span_q == last);
      {opens_column_q, opens_pass_q} <= {ends_column, ends_low_pass};
      if (ends_column) begin
        span_q <= next_span;
        is_last_column_q <= falling_q && span_q == 1;
        in_first_column_q <= ends_low_pass;
      end
      if (sums_q || ends_column && (exact_i || falling_q && !in_quotient_q)) place_q <= place_q + 1'b1;
      if (sums_q || !ends_column) begin
        i_q <= i_q + 1'b1;
        left_q <= left_q - 1'b1;
        is_last_q <= left_q == 1;
      end else begin
        i_q <= falling_q && !in_quotient_q ? place_q + 1'b1 : '0;
        left_q <= halves_q ? next_span >> 1 : next_span;
        is_last_q <= falling_q ? span_q == 1 || halves_q && span_q == 2 : halves_q && span_q == 0;
      end
      j_q <= !ends_column ? j_q - 1'b1 : falling_q && !in_quotient_q ? last : next_span;
    end
  end

  generate
    if (Shuffles) begin : g_ballast
      karat_ballast #(
          .Width(12)
      ) u_ballast (
          .clk_i,
          .clear_i(!busy_i),
          .next_i (running_q ? {order_q.a, order_q.b} : {order_i.a, order_i.b})
      );
    end
  endgenerate

  wire reads_operands = sums_q || in_product_q;
  wire is_constant = reads_operands && order_q.b_is_constant, is_loaded = order_q.b_is_loaded;
  wire [5:0] b_register = in_quotient_q ? InverseRegister : in_reduction_q ? ModulusRegister : order_q.b;
  wire [4:0] j = 5'(j_q);
  wire is_beyond = order_q.size == OneWord ? j != 0 : order_q.size == EightWords ? j >= 8 :
      order_q.size == SixteenWords && j >= 16;
  // A square takes each pair of words once and doubles it, but for the pair of a word with itself.
  wire doubles = halves_q && !(is_last_q && !span_q[0]);
  wire adds_product = in_reduction_q && opens_column_q && !in_first_column_q && active;
  wire is_low = place_q == 0;
  wire gives_result = sums_q || in_reduction_q || exact_i;
  wire emits = active && ends_column;

  assign constant_address_o = order_q.constant | 12'(j_q);
  assign steering_o.reads_a = running_q && !flushes_q && (in_product_q || order_q.adds);
  assign steering_o.reads_b = running_q && !flushes_q && !is_constant && !is_loaded;
  assign steering_o.a_address = address_of(order_q.a, i_q);
  assign steering_o.b_address = address_of(b_register, j_q);

  // Stage 1

  logic x_is_one_q, x_is_raw_q, y_is_zero_q, z_is_a_q, z_is_lowered_q, z_is_inverted_q;
  logic [1:0] y_from_q;

  always_ff @(posedge clk_i) begin
    x_is_one_q <= sums_q || !running_q;
    x_is_raw_q <= !in_product_q;
    y_is_zero_q <= !running_q || flushes_q || is_constant && is_beyond || is_loaded && !loads_i;
    y_from_q <= is_loaded ? FromLoad : is_constant ? FromConstant : doubles ? FromRegisterDoubled : FromRegister;
    z_is_a_q <= running_q && order_q.adds;
    z_is_lowered_q <= adds_product;
    z_is_inverted_q <= adds_product || running_q && order_q.subtracts;
  end

  assign {steering_o.x_is_one, steering_o.x_is_raw, steering_o.y_is_zero} = {x_is_one_q, x_is_raw_q, y_is_zero_q};
  assign steering_o.y_from = factor_e'(y_from_q);
  assign {steering_o.z_is_a, steering_o.z_is_lowered} = {z_is_a_q, z_is_lowered_q};
  assign steering_o.z_is_inverted = z_is_inverted_q;

  // Stages 6 and 7

  typedef struct packed {
    logic   writes_raw, writes_lowered, lowers, ends, shows, is_low, is_quotient;
    place_t place;
  } output_t;

  output_t coming, first_q, next, now;
  logic [1:0] first_adding_q, adding;

  assign coming.writes_raw = emits && (is_low || gives_result);
  assign coming.writes_lowered = emits && !in_quotient_q;
  assign coming.lowers = emits && gives_result && order_q.modular && !is_low;
  assign coming.ends = ends;
  assign coming.shows = running_q && !order_q.writes;
  assign coming.is_low = is_low;
  assign coming.is_quotient = in_quotient_q;
  assign coming.place = is_low ? span_q : place_q;

  // A cancel clears the first step, which also keeps that out of the slower shift registers that the rest may become.
  always_ff @(posedge clk_i) begin
    {first_q, first_adding_q} <= {coming, active && !opens_column_q, active && opens_column_q && !opens_pass_q};
    if (cancel_i) {first_q, first_adding_q} <= '0;
    if (cancel_i) first_q.ends <= 1'b1;
  end

  karat_delay #(
      .Width ($bits(coming) + 2),
      .Cycles(TermLatency - 2)
  ) u_on_the_way (
      .clk_i,
      .value_i({first_q, first_adding_q}),
      .value_o({next, adding})
  );

  always_ff @(posedge clk_i) now <= next;

  assign {steering_o.keeps, steering_o.carries} = adding;
  assign steering_o.modulus_read = 5'(next.place);
  assign {steering_o.writes_raw, steering_o.writes_lowered} = {now.writes_raw, now.writes_lowered};
  assign steering_o.raw_write = {now.is_quotient, 5'(now.place)};
  assign steering_o.lowered_write = now.is_low ? '0 : 5'(now.place);
  assign {steering_o.lowers, steering_o.ends, shows_o} = {now.lowers, now.ends, now.shows};

  // Writing the result. What it needs waits in ended_q while the last term is on its way.

  typedef struct packed {
    logic       writes, fills, modular, inverted;
    logic [5:0] dest;
  } result_t;

  /* verilator lint_off UNUSEDSIGNAL */
  result_t ended_q, result_q;
  /* verilator lint_on UNUSEDSIGNAL */
  place_t source_q, word_q;  // The place that is read, and the word that is written.
  logic reads_q, reads_last_q, writes_q, writes_zero_q, writes_modulus_q, is_past_modulus_q;

  always_ff @(posedge clk_i) begin
    if (ends)
      ended_q <= {order_q.writes, order_q.fills, order_q.modular, order_q.subtracts || in_reduction_q, order_q.dest};
    if (cancel_i) ended_q <= '0;
    if (now.ends) result_q <= ended_q;

    source_q <= next.ends ? place_t'(1) : source_q + place_t'(reads_q);
    word_q <= now.ends ? '0 : word_q + place_t'(writes_q);
    reads_last_q <= !next.ends && source_q == last;
    is_past_modulus_q <= !next.ends && (is_past_modulus_q || reads_last_q);
    if (next.ends) reads_q <= ended_q.writes;
    else if (result_q.fills ? source_q == place_t'(Words) : reads_last_q) reads_q <= 1'b0;
    writes_q <= reads_q;
    writes_zero_q <= is_past_modulus_q && result_q.modular;
    writes_modulus_q <= reads_q && (now.ends ? ended_q.dest : result_q.dest) == ModulusRegister;
    if (cancel_i) reads_q <= 1'b0;
  end

  assign steering_o.raw_read = reads_q ? 6'(source_q) : {in_reduction_q, 5'(i_q)};
  assign steering_o.lowered_read = 5'(reads_q ? source_q : place_q);
  assign steering_o.lowers_on_carry = ended_q.modular;
  assign steering_o.lowers_if_reached = ended_q.modular && !ended_q.inverted;
  assign {steering_o.writes, steering_o.writes_zero, steering_o.writes_inverted} = {
    writes_q, writes_zero_q, result_q.inverted
  };
  assign steering_o.write_address = address_of(result_q.dest, word_q);
  assign steering_o.writes_modulus = writes_modulus_q;
  assign steering_o.modulus_write = 5'(word_q + 1'b1);

  // The wait after the last term. It counts by itself, as the pipeline holds leftovers after a reset. A result that
  // fills its register takes a cycle more, so that it is written before the next one is ready.
  logic [4:0] age_q;

  always_ff @(posedge clk_i) begin
    if (active || go_i || cancel_i) {age_q, settled_o} <= '0;
    else begin
      age_q <= age_q + 5'(!idle_o);
      if (age_q == 5'(TermLatency - 1) && !ended_q.fills || age_q == 5'(TermLatency)) settled_o <= 1'b1;
    end
  end

  assign idle_o = age_q[4:3] == '1;

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!cancel_i) begin
      assert (!go_i || free_o) else $error("an instruction goes while another runs");
      assert (!(reads_q && running_q && (in_quotient_q || in_reduction_q))) else $error("two read a scratch memory");
    end
`endif
endmodule
