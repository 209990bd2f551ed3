// SPDX-License-Identifier: Apache-2.0

// Moves bytes between the engine's memory and SHAKE256, while the engine waits.
//
// How long a call takes depends on addresses and lengths alone. The quick SHAKE256 absorbs each whole word of the memory
// in one cycle. A squeeze begins at a whole word, gives 1 to 136 bytes, and fills its last word with zeros.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_hash_service #(
    parameter int MemoryBits = 8,
    parameter bit CanSwap    = 1'b1,  // has a second sponge, parked beside the one in use
    parameter bit Sliced     = 1'b0   // has the small SHAKE256, and not the quick one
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
  /* verilator lint_off UNUSEDSIGNAL */
  logic fetched_whole_q, whole_q;  // The small SHAKE256 takes only single bytes.
  logic [31:0] absorbed_q;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [31:0] word, squeezed;

  wire cancels = rst_i || cancel_i;
  wire reads = reading_q && ready;
  wire whole = !Sliced && address_q[1:0] == 0 && left_q >= 4;
  wire [2:0] size = whole || squeezing_q ? 3'd4 : 3'd1;
  wire writes = squeezing_q && !finish_q && ready;

  generate
    if (Sliced) begin : g_sliced
      karat_sliced_shake256 #(
          .CanSwap(CanSwap)
      ) u_shake (
          .clk_i,
          .clear_i  (clear_q),
          .absorb_i (absorb_q && ready),
          .byte_i   (absorbed_q[7:0]),
          .finish_i (finish_q),
          .squeeze_i(writes),
          .swap_i   (swap_q),
          .ready_o  (ready),
          .word_o   (word)
      );
    end else begin : g_whole
      karat_shake256 #(
          .CanSwap(CanSwap)
      ) u_shake (
          .clk_i,
          .clear_i  (clear_q),
          .absorb_i (absorb_q && ready),
          .whole_i  (whole_q),
          .data_i   (absorbed_q),
          .finish_i (finish_q),
          .squeeze_i(writes),
          .swap_i   (swap_q),
          .ready_o  (ready),
          .word_o   (word)
      );
    end
  endgenerate

  wire last_word = left_q <= 4;
  wire [31:0] last_word_mask = ~({32{1'b1}} << {left_q[2:0], 3'd0});
  assign squeezed = last_word ? word & last_word_mask : word;

  // In the cycle after a cancel, `ready` still tells what the sponge was doing before it. After power-up that differs
  // between a protected core's two controllers, and would start them a cycle apart, so clear_q hides it.
  assign reply_o.busy = reading_q || fetched_q || absorb_q || squeezing_q || swap_q || (clear_q ? Sliced : !ready);
  assign reply_o.turn = reading_q || squeezing_q;
  assign reply_o.read = reads;
  assign reply_o.write = {4{writes}};
  assign reply_o.word = MemoryAddressBits'(address_q[MemoryBits+1:2]);
  assign reply_o.data = squeezed;

  always_ff @(posedge clk_i) begin
    clear_q  <= cancels || request_i && call_i.service == ServiceClearHash;
    swap_q   <= CanSwap && request_i && call_i.service == ServiceSwapHash;
    finish_q <= request_i && call_i.service == ServiceSqueeze;

    // Bytes are read, picked from their word, and absorbed; all three steps wait while the sponge permutes.
    if (ready) begin
      {fetched_q, fetched_whole_q, lane_q} <= {reading_q, reading_q && whole, address_q[1:0]};
      {absorb_q, whole_q} <= {fetched_q, fetched_whole_q};
      absorbed_q <= !fetched_q ? '0 : fetched_whole_q ? data_i : 32'(data_i[8*lane_q+:8]);
    end

    if (request_i) begin
      address_q <= (MemoryBits + 2)'(call_i.address);
      left_q <= call_i.length;
      reading_q <= call_i.service == ServiceAbsorb && call_i.length != 0;
      squeezing_q <= call_i.service == ServiceSqueeze;
    end else if (reads || writes) begin
      address_q <= address_q + (MemoryBits + 2)'(size);
      left_q <= left_q - CounterBits'(size);
      reading_q <= reads && left_q != CounterBits'(size);
      squeezing_q <= writes && !last_word;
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
