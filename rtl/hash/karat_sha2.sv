// SPDX-License-Identifier: Apache-2.0

// SHA-256, SHA-384 and SHA-512, by FIPS 180-4, for messages below 2^61 bytes.
//
// Give one command a cycle, and only while ready_o is set. That falls in the cycle after a command that fills a block or
// finishes the hash, for 85 cycles a block of SHA-256 and 101 for the others. A word's first byte is its lowest.
//
// The block and the chaining value stay in a LUT memory until they are overwritten, as by a SHA-512 of no bytes.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_sha2 #(
    parameter bit CanSwap = 1'b1  // has a second hash, parked beside the one in use
) (
    input logic clk_i,
    input logic rst_i,  // drops the work in hand; both hashes must then begin anew

    input  logic        begin_i,   // begins a hash
    input  logic [ 1:0] kind_i,    // with begin_i: its digest has 32 bytes for 0, 48 for 1, and 64 for 2
    output logic [ 1:0] kind_o,    // of the hash in use
    input  logic        absorb_i,  // takes the next byte, which must be in all four of data_i
    input  logic        whole_i,   // with absorb_i: takes the next four instead, after a multiple of four
    input  logic [31:0] data_i,    // with absorb_i
    output logic        aligned_o, // the bytes so far are a multiple of four
    input  logic        finish_i,  // pads the message, unless that is done
    input  logic        swap_i,    // swaps the two hashes
    output logic        ready_o,   // the last command is done

    input  logic        read_i,   // reads the digest
    input  logic [ 3:0] index_i,  // which word of 32 bits
    output logic [31:0] word_o    // two cycles later; zero without a read
);
  localparam logic [6:0] FirstRound = 8, FirstExpansion = FirstRound + 16;
  localparam logic [6:0] InitialValues = 80, NoConstant = 96;  // Places in karat_sha2_constants.

  typedef struct packed {
    logic        is_wide;   // its words have 64 bits
    logic        is_384;
    logic        is_fresh;  // no block has been compressed, so the memory lacks the chaining value
    logic        has_ended;
    logic [60:0] bytes;
  } hash_t;

  hash_t hash_q;
  /* verilator lint_off UNUSEDSIGNAL */
  hash_t parked_q;  // Only with CanSwap.
  /* verilator lint_on UNUSEDSIGNAL */
  logic bank_q, compressing_q, stepping_q, padding_q;

  wire wide = hash_q.is_wide;

  assign kind_o = {wide && !hash_q.is_384, hash_q.is_384};
  assign aligned_o = hash_q.bytes[1:0] == 0;
  assign ready_o = !compressing_q && !padding_q;

  // Filling the block. The padding begins with a marker byte, and ends with the length in the first block that has room.

  logic [4:0] padded_word_q;
  logic marks_q, has_room_q;

  wire pads = padding_q && !compressing_q;
  wire [4:0] word = padding_q ? padded_word_q : hash_q.bytes[6:2];
  wire [1:0] lane = hash_q.bytes[1:0];
  // The words of 32 bits between this one and the end of the block.
  wire [4:0] words_after = {wide && !word[4], ~word[3:0]};
  wire [63:0] length = {hash_q.bytes, 3'd0};
  wire fills_block = words_after == 0 && (pads || absorb_i && (whole_i || lane == 3));

  wire [31:0] padding = marks_q ? 32'h8000_0000 >> 8 * lane :
      !has_room_q ? '0 : words_after == 1 ? length[63:32] : words_after == 0 ? length[31:0] : '0;
  wire [3:0] lanes = pads ? (marks_q ? 4'b1111 >> lane : '1) : !absorb_i ? '0 : whole_i ? '1 : 4'b1000 >> lane;

  // Compressing it. Each bank of the memory has the block in words 0 to 15, and the chaining value in 16 to 23.

  logic [6:0] step_q, constant_address_q, last_constant_address_q;
  logic [4:0] read_address_q;
  logic [4:0] writes_chain_q;  // Bit n: the step of n cycles ago is one of the last eight.
  logic [2:0] chain_word_q;
  logic is_step_q, is_round_q, expands_q, reads_upper_q, reads_lower_q;

  wire [6:0] after_rounds = FirstRound + (wide ? 7'd80 : 7'd64);
  wire is_round = stepping_q && step_q >= FirstRound && step_q < after_rounds;
  wire expands = is_round && step_q >= FirstExpansion;
  wire reads = stepping_q && (is_round || !hash_q.is_fresh);
  wire [6:0] round = step_q - FirstRound;
  wire ends_block = writes_chain_q[4] && !writes_chain_q[3];

  always_ff @(posedge clk_i) begin
    step_q <= stepping_q ? step_q + 1'b1 : '0;
    {is_step_q, is_round_q, expands_q} <= {stepping_q, is_round, expands};
    {reads_upper_q, reads_lower_q} <= {reads, reads && wide};
    writes_chain_q <= {writes_chain_q[3:0], stepping_q && step_q >= after_rounds};
    chain_word_q <= writes_chain_q[3] ? chain_word_q - 1'b1 : '1;
    read_address_q <= is_round ? {1'b0, round[3:0]} :
        {2'b10, stepping_q ? ~step_q[2:0] : wide ? index_i[3:1] : index_i[2:0]};
    constant_address_q <= is_round ? round :
        stepping_q && hash_q.is_fresh ? InitialValues | {3'd0, hash_q.is_384, ~step_q[2:0]} : NoConstant;
    last_constant_address_q <= constant_address_q;

    if (fills_block) {compressing_q, stepping_q} <= '1;
    if (step_q == after_rounds + 7) stepping_q <= 1'b0;
    if (ends_block) {compressing_q, hash_q.is_fresh} <= '0;

    if (!padding_q) begin
      {padding_q, marks_q, has_room_q} <= {finish_i && !hash_q.has_ended, 2'b10};
      padded_word_q <= hash_q.bytes[6:2];
    end else if (pads) begin
      padded_word_q <= padded_word_q + 1'b1;
      marks_q <= 1'b0;
      if (words_after == 0 || marks_q && words_after >= (wide ? 4 : 2)) has_room_q <= 1'b1;
      if (words_after == 0 && has_room_q) {padding_q, hash_q.has_ended} <= 2'b01;
    end

    if (absorb_i) hash_q.bytes <= hash_q.bytes + (whole_i ? 61'd4 : 61'd1);
    if (CanSwap && swap_i) {hash_q, parked_q, bank_q} <= {parked_q, hash_q, !bank_q};
    if (begin_i) hash_q <= {kind_i != 0, kind_i == 1, 2'b10, 61'd0};

    if (rst_i) {compressing_q, stepping_q, padding_q, writes_chain_q, bank_q} <= '0;
  end

  logic [63:0] stored, constant, sum;
  logic [31:0] filling_q;
  logic [ 7:0] fills_q;
  logic [ 4:0] write_address_q;
  logic reads_digest_q, from_lower_q;

  wire [31:0] digest_word = from_lower_q ? stored[31:0] : stored[63:32];

  always_ff @(posedge clk_i) begin
    filling_q <= pads ? padding : {data_i[7:0], data_i[15:8], data_i[23:16], data_i[31:24]};
    fills_q <= wide && word[0] ? {4'd0, lanes} : {lanes, 4'd0};
    write_address_q <= writes_chain_q[3] ? {2'b10, chain_word_q} : {1'b0, wide ? word[4:1] : word[3:0]};
    {reads_digest_q, from_lower_q} <= {read_i, wide && index_i[0]};
    word_o <= reads_digest_q ? {digest_word[7:0], digest_word[15:8], digest_word[23:16], digest_word[31:24]} : '0;
  end

  localparam int AddressBits = CanSwap ? 6 : 5;
  wire writes_chain = writes_chain_q[4];
  wire [AddressBits-1:0] read_address = AddressBits'({bank_q, read_address_q});
  wire [AddressBits-1:0] write_address = AddressBits'({bank_q, write_address_q});

  generate
    for (genvar i = 0; i < 8; i++) begin : g_byte
      (* ram_style = "distributed" *) logic [7:0] bytes[1<<AddressBits];

      always_ff @(posedge clk_i)
        if (writes_chain || fills_q[i]) bytes[write_address] <= writes_chain ? sum[8*i+:8] : filling_q[8*(i%4)+:8];
      assign stored[8*i+:8] = bytes[read_address];
    end
  endgenerate

  karat_sha2_constants u_constants (
      .address_i(last_constant_address_q),
      .word_o   (constant)
  );

  karat_sha2_rounds u_rounds (
      .clk_i,
      .rst_i,
      .wide_i    (wide),
      .step_i    (is_step_q),
      .round_i   (is_round_q),
      .expands_i (expands_q),
      .word_i    ({reads_upper_q ? stored[63:32] : 32'd0, reads_lower_q ? stored[31:0] : 32'd0}),
      .constant_i(constant),
      .sum_o     (sum)
  );

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (ready_o || !(begin_i || absorb_i || finish_i || swap_i)) else $error("a command comes too soon");
      assert (!absorb_i || !hash_q.has_ended) else $error("bytes follow the end of the message");
      assert (!(absorb_i && whole_i) || aligned_o) else $error("a whole word follows part of one");
    end
`endif
endmodule
