// SPDX-License-Identifier: Apache-2.0

// The units HASH and SHA2 of a small core. They do to the memory what karat_hash_service and karat_sha2_service do, but
// take longer, and share one byte mover.
//
// How long a call takes depends on the function, the kind of hash and lengths alone. A cancel erases nothing, not even
// the sponge in use: after it, every hash must be cleared or begun before it is used.
(* keep_hierarchy = "yes" *)
module karat_serial_hashes #(
    parameter int          MemoryBits   = 8,
    parameter logic [63:0] UsedServices = '1  // a bit for each code that the ROM uses
) (
    input  logic                            clk_i,
    input  logic                            rst_i,
    input  logic                            cancel_i,   // ends the work at once
    input  logic                            request_i,  // to either unit, for one cycle, and only while neither is busy
    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_engine_pkg::call_t         call_i,     // the function, and its bytes
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                     [31:0] data_i,     // from the memory, a cycle after a read and until the next
    output karat_engine_pkg::reply_t        reply_o     // holds the engine, and reads and writes the memory
);
  import karat_isa_pkg::*;

  localparam bit HasShake = UsedServices[Functions*UnitHash+:Functions] != '0;
  localparam bit HasSha2 = UsedServices[Functions*UnitSha2+:Functions] != '0;

  // Only the two units are ever called, so one bit of the code tells them apart.
  /* verilator lint_off UNUSEDSIGNAL */
  wire [5:0] service = call_i.service;
  /* verilator lint_on UNUSEDSIGNAL */
  wire asks_sha2 = HasSha2 && (!HasShake || service[5]);
  wire [5:0] asked = {asks_sha2 ? 3'(UnitSha2) : 3'(UnitHash), service[2:0]};

  // This is never true for what the ROM does not use, so that synthesis drops the logic behind it.
  function automatic logic is(logic [5:0] code, service_e wanted);
    return UsedServices[wanted] && code == wanted;
  endfunction

  wire cancels = rst_i || cancel_i;
  wire asks_key = is(asked, ServiceSha2InnerKey) || is(asked, ServiceSha2OuterKey);
  wire asks_integer = is(asked, ServiceSha2AbsorbInteger) || is(asked, ServiceSha2FinishInteger);
  wire asks_absorb = is(asked, ServiceAbsorb) || is(asked, ServiceSha2Absorb) || is(asked, ServiceSha2AbsorbInteger);

  logic busy_q, sha2_q, reads_q, descends_q;
  logic mover_busy, sha2_busy, sha2_ready, sha2_gives, shake_busy, shake_ready, shake_gives, read;
  logic [7:0] offered, sha2_byte, shake_byte;
  logic [3:0] write;
  logic [31:0] data;
  logic [MemoryBits-1:0] word;
  /* verilator lint_off UNUSEDSIGNAL */
  // Each hash has no use for the other's.
  logic [1:0] valid;
  logic last;
  /* verilator lint_on UNUSEDSIGNAL */

  wire is_sha2 = HasSha2 && (!HasShake || sha2_q);

  always_ff @(posedge clk_i) begin
    if (request_i) {sha2_q, reads_q, descends_q} <= {asks_sha2, asks_absorb || asks_key, asks_integer};
    // This lasts a cycle longer than the work, but the stall and the memory's address cannot wait for logic.
    busy_q <= cancels ? 1'b0 : request_i || mover_busy || sha2_busy || shake_busy;
  end

  assign reply_o.busy  = busy_q;
  assign reply_o.turn  = busy_q;
  assign reply_o.read  = read;
  assign reply_o.write = write;
  assign reply_o.word  = MemoryAddressBits'(word);
  assign reply_o.data  = data;

  karat_byte_mover #(
      .MemoryBits(MemoryBits),
      .CanDescend(UsedServices[ServiceSha2AbsorbInteger] || UsedServices[ServiceSha2FinishInteger])
  ) u_mover (
      .clk_i,
      .rst_i     (cancels),
      .start_i   (request_i),
      .address_i ((MemoryBits + 2)'(call_i.address)),
      .length_i  ((MemoryBits + 3)'(call_i.length)),
      .reads_i   (reads_q),
      .descends_i(descends_q),
      .fills_i   (!is_sha2),
      .busy_o    (mover_busy),
      .taker_i   (is_sha2),
      .valid_o   (valid),
      .byte_o    (offered),
      .ready_i   ({sha2_ready, shake_ready}),
      .gives_i   (sha2_gives || shake_gives),
      .byte_i    (is_sha2 ? sha2_byte : shake_byte),
      .last_o    (last),
      .read_o    (read),
      .write_o   (write),
      .word_o    (word),
      .data_o    (data),
      .data_i
  );

  generate
    if (HasSha2) begin : g_sha2
      logic begin_q, key_q, finish_q, swap_q, wide_q, is_384_q, outer_q;

      wire asks_finish = is(asked, ServiceSha2Finish) || is(asked, ServiceSha2FinishInteger);

      always_ff @(posedge clk_i) begin
        {begin_q, key_q, finish_q, swap_q} <= !request_i || cancels ? '0 :
            {is(asked, ServiceSha2Begin), asks_key, asks_finish, is(asked, ServiceSha2Swap)};
        {wide_q, is_384_q} <= {call_i.length[6] || call_i.length[4], call_i.length[4]};
        outer_q <= is(asked, ServiceSha2OuterKey);
      end

      karat_serial_sha2 #(
          .CanSwap(UsedServices[ServiceSha2Swap]),
          .CanKey (UsedServices[ServiceSha2InnerKey] || UsedServices[ServiceSha2OuterKey])
      ) u_sha2 (
          .clk_i,
          .rst_i   (cancels),
          .begin_i (begin_q),
          .wide_i  (wide_q),
          .is_384_i(is_384_q),
          .key_i   (key_q),
          .outer_i (outer_q),
          .finish_i(finish_q),
          .swap_i  (swap_q),
          .busy_o  (sha2_busy),
          .valid_i (valid[1]),
          .byte_i  (offered),
          .more_i  (mover_busy),
          .ready_o (sha2_ready),
          .gives_o (sha2_gives),
          .byte_o  (sha2_byte)
      );
    end else begin : g_no_sha2
      assign {sha2_busy, sha2_gives, sha2_byte} = '0;
      assign sha2_ready = 1'b1;
    end

    if (HasShake) begin : g_shake
      logic clear_q, squeeze_q, swap_q;

      always_ff @(posedge clk_i)
        {clear_q, squeeze_q, swap_q} <= !request_i || cancels ? '0 :
            {is(asked, ServiceClearHash), is(asked, ServiceSqueeze), is(asked, ServiceSwapHash)};

      karat_serial_shake256 #(
          .CanSwap(UsedServices[ServiceSwapHash])
      ) u_shake (
          .clk_i,
          .rst_i    (cancels),
          .clear_i  (clear_q),
          .squeeze_i(squeeze_q),
          .swap_i   (swap_q),
          .busy_o   (shake_busy),
          .valid_i  (valid[0]),
          .byte_i   (offered),
          .ready_o  (shake_ready),
          .last_i   (last),
          .gives_o  (shake_gives),
          .byte_o   (shake_byte)
      );
    end else begin : g_no_shake
      assign {shake_busy, shake_gives, shake_byte} = '0;
      assign shake_ready = 1'b1;
    end
  endgenerate

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i && request_i) begin
      assert (!busy_q || cancel_i) else $error("a service is called while one is busy");
      assert (service == asked && UsedServices[service]) else $error("there is no such service here");
      if (service == ServiceSha2Begin)
        assert (call_i.length == 32 || call_i.length == 48 || call_i.length == 64) else $error("there is no such hash");
      if (asks_key || service == ServiceSha2Finish)
        assert (call_i.length <= 64 && call_i.length[1:0] == 0 && call_i.address[1:0] == 0)
        else $error("a key or a digest is up to 16 whole words");
      if (service == ServiceSqueeze)
        assert (call_i.length != 0 && call_i.length <= 136 && call_i.address[1:0] == 0)
        else $error("a squeeze gives 1 to 136 bytes, from a whole word");
    end
`endif
endmodule
