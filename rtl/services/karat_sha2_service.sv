// SPDX-License-Identifier: Apache-2.0

// Moves bytes between the engine's memory and SHA-2, while the engine waits, and pads the keys of HMAC.
//
// How long a call takes depends on the hash and on lengths alone. Bytes move four a cycle where they are in order and
// lie in whole words on both sides, and otherwise one a cycle.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_sha2_service #(
    parameter int          MemoryBits   = 8,
    parameter logic [63:0] UsedServices = '1  // a bit for each code that the ROM uses
) (
    input  logic                            clk_i,
    input  logic                            rst_i,
    input  logic                            cancel_i,   // ends the work at once
    input  logic                            request_i,  // for one cycle, and only while the unit is not busy
    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_engine_pkg::call_t         call_i,     // the function, and its bytes
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                     [31:0] data_i,     // from the memory, a cycle after a read
    output karat_engine_pkg::reply_t        reply_o     // holds the engine, and reads and writes the memory
);
  import karat_isa_pkg::*;

  localparam int AddressBits = MemoryBits + 2;
  localparam logic [7:0] InnerPad = 8'h36, OuterPad = 8'h5c;

  // This is never true for what the ROM does not use, so that synthesis drops the logic behind it.
  function automatic logic is(service_e service, service_e wanted);
    return UsedServices[wanted] && service == wanted;
  endfunction

  wire cancels = rst_i || cancel_i;
  wire asks_inner = is(call_i.service, ServiceSha2InnerKey), asks_outer = is(call_i.service, ServiceSha2OuterKey);
  wire asks_key = asks_inner || asks_outer;
  wire asks_absorb = call_i.service == ServiceSha2Absorb || is(call_i.service, ServiceSha2AbsorbInteger);
  wire asks_finish = call_i.service == ServiceSha2Finish || is(call_i.service, ServiceSha2FinishInteger);
  wire asks_integer = is(call_i.service, ServiceSha2AbsorbInteger) || is(call_i.service, ServiceSha2FinishInteger);

  logic [AddressBits-1:0] address_q;
  logic [CounterBits-1:0] left_q;  // The bytes that are left in the memory's buffer.
  logic has_more_q, has_word_q;  // They are at least one; at least four.
  logic [6:0] offset_q;  // The bytes of a key's block, or of the digest, that have been dealt with.
  logic [7:0] pad_q;
  logic [1:0] kind_q, kind;
  logic descends_q, by_words_q, is_key_q, begin_q, finish_q, swap_q, reading_q, giving_q, busy_q, ready, aligned;

  // On the way in, bytes are read, picked from their word, and absorbed. All three steps wait for the hash together.
  logic fetched_q, fetched_whole_q, fetched_any_q, absorb_q, whole_q;
  logic [1:0] fetched_lane_q;
  logic [31:0] absorbed_q, digest_word;

  // On the way out, a word of the digest arrives two cycles after it is asked for.
  logic [2:1] asked_q;
  logic [1:0] given_lane_q;
  wire asks = giving_q && !finish_q && ready;

  karat_sha2 #(
      .CanSwap(UsedServices[ServiceSha2Swap])
  ) u_hash (
      .clk_i,
      .rst_i    (cancels),
      .begin_i  (begin_q),
      .kind_i   (kind_q),
      .kind_o   (kind),
      .absorb_i (absorb_q && ready),
      .whole_i  (whole_q),
      .data_i   (absorbed_q),
      .aligned_o(aligned),
      .finish_i (finish_q),
      .swap_i   (swap_q),
      .ready_o  (ready),
      .read_i   (asks),
      .index_i  (offset_q[5:2]),
      .word_o   (digest_word)
  );

  wire whole = by_words_q && (is_key_q || has_word_q);
  wire [2:0] size = whole ? 3'd4 : 3'd1;
  wire has_two_words = left_q[CounterBits-1:3] != 0;
  wire takes_last = !has_two_words && left_q[2:0] == size;
  wire reads = reading_q && ready;
  wire writes = busy_q && asked_q[2] && has_more_q;  // never out of turn, whatever the state
  wire ends_key = offset_q == (kind == 0 ? 7'd60 : 7'd124);
  wire ends_digest = offset_q + 7'(by_words_q ? 4 : 1) == 7'd32 + {1'b0, kind, 4'd0};

  wire works = reading_q || fetched_q || absorb_q || giving_q || asked_q != '0 || !ready;

  assign reply_o.busy = busy_q;
  assign reply_o.turn = busy_q;
  assign reply_o.read = reads && has_more_q;
  assign reply_o.write = !writes ? '0 : by_words_q ? '1 : 4'b0001 << address_q[1:0];
  assign reply_o.word = MemoryAddressBits'(address_q[AddressBits-1:2]);
  assign reply_o.data = by_words_q ? digest_word : {4{digest_word[8*given_lane_q+:8]}};

  wire [31:0] fetched = fetched_whole_q ? data_i : {4{data_i[8*fetched_lane_q+:8]}};

  always_ff @(posedge clk_i) begin
    begin_q <= request_i && (call_i.service == ServiceSha2Begin || asks_key);
    // This lasts a cycle longer than the work, but the stall and the memory's address cannot wait for logic.
    busy_q <= request_i || busy_q && works;
    finish_q <= request_i && asks_finish;
    swap_q <= request_i && is(call_i.service, ServiceSha2Swap);
    kind_q <= asks_key ? kind : {call_i.length[6], call_i.length[4] && !call_i.length[6]};
    asked_q <= {asked_q[1], asks};
    given_lane_q <= asked_q[2] ? given_lane_q + 1'b1 : '0;

    if (ready) begin
      {fetched_q, fetched_any_q} <= {reading_q, reading_q && has_more_q};
      {fetched_whole_q, fetched_lane_q} <= {whole, address_q[1:0]};
      {absorb_q, whole_q} <= {fetched_q, fetched_whole_q};
      absorbed_q <= (fetched_any_q ? fetched : '0) ^ {4{pad_q}};
    end

    if (request_i) begin
      address_q <= AddressBits'(call_i.address) + (asks_integer ? AddressBits'(call_i.length) - 1'b1 : '0);
      left_q <= call_i.length;
      {has_more_q, has_word_q} <= {call_i.length != 0, call_i.length[CounterBits-1:2] != 0};
      offset_q <= '0;
      pad_q <= asks_inner ? InnerPad : asks_outer ? OuterPad : '0;
      {descends_q, is_key_q} <= {asks_integer, asks_key};
      by_words_q <= !asks_integer && (!asks_absorb || aligned && call_i.address[1:0] == 0);
      reading_q <= asks_key || asks_absorb && call_i.length != 0;
      giving_q <= asks_finish;
    end else begin
      if (reads && has_more_q || writes) begin
        address_q <= address_q + (descends_q ? '1 : AddressBits'(size));
        left_q <= left_q - CounterBits'(size);
        {has_more_q, has_word_q} <= {!takes_last, whole ? has_two_words : has_word_q && left_q != 4};
      end
      if (reads || asks) offset_q <= offset_q + 7'(by_words_q ? 4 : 1);
      if (reads) reading_q <= is_key_q ? !ends_key : !takes_last;
      if (asks) giving_q <= has_more_q && !ends_digest;
    end

    if (cancels) {begin_q, finish_q, swap_q, reading_q, fetched_q, absorb_q, giving_q, asked_q, busy_q} <= '0;
  end

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i && request_i) begin
      if (call_i.service == ServiceSha2Begin)
        assert (call_i.length == 32 || call_i.length == 48 || call_i.length == 64) else $error("there is no such hash");
      if (asks_key || call_i.service == ServiceSha2Finish)
        assert (call_i.length <= 64 && call_i.length[1:0] == 0 && call_i.address[1:0] == 0)
        else $error("a key or a digest is up to 16 whole words");
    end
`endif
endmodule
