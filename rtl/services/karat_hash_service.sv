// SPDX-License-Identifier: Apache-2.0

// Moves bytes between the engine's memory and SHAKE256, while the engine waits.
//
// How long a call takes depends on lengths alone. A squeeze begins at a whole word, gives 1 to 136 bytes, and fills
// its last word with zeros.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_hash_service #(
    parameter int MemoryBits = 8,
    parameter bit CanSwap    = 1'b1  // has a second sponge, parked beside the one in use
) (
    input  logic                            clk_i,
    input  logic                            rst_i,
    input  logic                            cancel_i,   // ends the work at once, and clears the sponge in use
    input  logic                            request_i,  // for one cycle, and only while the unit is not busy
    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_engine_pkg::call_t         call_i,     // the function, and its bytes
    input  logic                     [31:0] data_i,     // from the memory, a cycle after a read
    /* verilator lint_on UNUSEDSIGNAL */
    output karat_engine_pkg::reply_t        reply_o     // holds the engine, and reads and writes the memory
);
  import karat_isa_pkg::*;

  logic [MemoryBits+1:0] address_q;
  logic [CounterBits-1:0] left_q;
  logic [1:0] lane_q;
  logic clear_q, reading_q, fetched_q, absorb_q, finish_q, squeezing_q, swap_q, ready;
  logic [7:0] byte_q;
  logic [31:0] word, squeezed;

  wire cancels = rst_i || cancel_i;
  wire reads = reading_q && ready;
  wire writes = squeezing_q && !finish_q && ready;

  karat_shake256 #(
      .CanSwap(CanSwap)
  ) u_shake (
      .clk_i,
      .clear_i  (clear_q),
      .absorb_i (absorb_q && ready),
      .byte_i   (byte_q),
      .finish_i (finish_q),
      .squeeze_i(writes),
      .swap_i   (swap_q),
      .ready_o  (ready),
      .word_o   (word)
  );

  wire last_word = left_q <= 4;
  wire [31:0] last_word_mask = ~({32{1'b1}} << {left_q[2:0], 3'd0});
  assign squeezed = last_word ? word & last_word_mask : word;

  // In the cycle after a cancel, `ready` still tells what the sponge was doing before it. After power-up that differs
  // between a protected core's two controllers, and would start them a cycle apart, so clear_q hides it.
  assign reply_o.busy = reading_q || fetched_q || absorb_q || squeezing_q || swap_q || !ready && !clear_q;
  assign reply_o.turn = reading_q || squeezing_q;
  assign reply_o.read = reads;
  assign reply_o.write = {4{writes}};
  assign reply_o.word = MemoryAddressBits'(address_q[MemoryBits+1:2]);
  assign reply_o.data = squeezed;

  always_ff @(posedge clk_i) begin
    clear_q  <= cancels || request_i && call_i.service == ServiceClearHash;
    swap_q   <= CanSwap && request_i && call_i.service == ServiceSwapHash;
    finish_q <= request_i && call_i.service == ServiceSqueeze;

    // A byte is read, picked from its word, and absorbed; all three steps wait while the sponge permutes.
    if (ready) begin
      {fetched_q, lane_q} <= {reading_q, address_q[1:0]};
      {absorb_q, byte_q}  <= {fetched_q, fetched_q ? data_i[8*lane_q+:8] : 8'd0};
    end

    if (request_i) begin
      address_q <= (MemoryBits + 2)'(call_i.address);
      left_q <= call_i.length;
      reading_q <= call_i.service == ServiceAbsorb && call_i.length != 0;
      squeezing_q <= call_i.service == ServiceSqueeze;
    end else if (reads) begin
      address_q <= address_q + 1'b1;
      left_q <= left_q - 1'b1;
      reading_q <= left_q != 1;
    end else if (writes) begin
      address_q <= address_q + (MemoryBits + 2)'(4);
      left_q <= left_q - CounterBits'(4);
      squeezing_q <= !last_word;
    end

    if (cancels) {reading_q, fetched_q, absorb_q, finish_q, squeezing_q, swap_q} <= '0;
  end

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i && request_i && call_i.service == ServiceSqueeze)
      assert (call_i.length != 0 && call_i.length <= 136 && 2'(call_i.address) == 0)
      else $error("a squeeze gives 1 to 136 bytes, from a whole word");
`endif
endmodule
