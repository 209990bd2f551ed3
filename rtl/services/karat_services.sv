// SPDX-License-Identifier: Apache-2.0

// The units that work on the engine's memory while the engine waits. A core has only those that its ROM calls.
//
// A service's code is a unit and one of its functions. Every unit has the first seven ports of this module, and gets
// only its own requests. To add one, list its functions in src/karat/_microcode/isa.py and instantiate it here.
module karat_services #(
    parameter logic [63:0] UsedServices   = '0,  // a bit for each code that the ROM uses
    /* verilator lint_off UNUSEDPARAM */
    parameter bit          Small          = 1'b0,  // has the serial hashes
    parameter bit          SlicedKeccak   = 1'b0,  // otherwise, whether its SHAKE256 is the small one
    parameter int          MemoryBits     = 8,
    parameter int          EntropyTimeout = 1 << 20
    /* verilator lint_on UNUSEDPARAM */
) (
    /* verilator lint_off UNUSEDSIGNAL */
    // A core that lacks a unit has no use for its inputs.
    input  logic                            clk_i,
    input  logic                            rst_i,
    input  logic                            cancel_i,   // a new program starts: end the work in hand
    input  logic                            request_i,  // for one cycle, and only while no unit is busy
    input  karat_engine_pkg::call_t         call_i,     // what is requested
    input  logic                     [31:0] data_i,     // from the memory, a cycle after a read
    output karat_engine_pkg::reply_t        reply_o,    // holds the engine, and reads and writes the memory

    output logic [karat_isa_pkg::MemoryAddressBits-1:0] read_word_o,  // reply_o.word for a read, which has less time

    // The host is a unit too: it fills the memory through the port.
    output logic receive_o,  // the program begins to wait for a chunk of the message
    input  logic waiting_i,  // that wait goes on

    input  logic        entropy_valid_i,  // the source offers a word
    input  logic [31:0] entropy_data_i,   // that word
    output logic        entropy_ready_o,  // the core takes it, if it is valid
    output logic        starved_o,        // this cycle is a wait for the source
    output logic        no_entropy_o,     // the wait was too long
    output logic        stuck_entropy_o,  // the source failed a health test

    output logic        seeding_o,     // the generator takes its seed
    output logic        seed_valid_o,  // a word of it is there
    output logic [31:0] seed_o,        // that word
    input  logic [31:0] random_i       // from the generator, new in every cycle
    /* verilator lint_on UNUSEDSIGNAL */
);
  import karat_engine_pkg::*;
  import karat_isa_pkg::*;

  localparam bit HasHost = UsedServices[Functions*UnitHost+:Functions] != '0;
  localparam bit UsesHash = UsedServices[Functions*UnitHash+:Functions] != '0;
  localparam bit HasEntropy = UsedServices[Functions*UnitEntropy+:Functions] != '0;
  localparam bit HasMask = UsedServices[Functions*UnitMask+:Functions] != '0;
  localparam bit UsesSha2 = UsedServices[Functions*UnitSha2+:Functions] != '0;
  // One unit serves both hashes of a small core, and answers as `sha2`.
  localparam bit HasSerialHashes = Small && (UsesHash || UsesSha2);
  localparam bit HasHash = !Small && UsesHash, HasSha2 = !Small && UsesSha2;

  wire [5:0] service = call_i.service;
  wire [2:0] unit = 3'(service >> $clog2(Functions));

  reply_t hash, entropy, mask, sha2;
  /* verilator lint_off UNUSEDSIGNAL */
  reply_t access;  // Of the unit that has its turn at the memory. A unit may be busy without that.
  /* verilator lint_on UNUSEDSIGNAL */

  assign receive_o = HasHost && request_i && unit == UnitHost;

  assign access = mask.turn ? mask : entropy.turn ? entropy : !HasHash || sha2.turn ? sha2 : hash;
  assign reply_o.busy = waiting_i || hash.busy || entropy.busy || mask.busy || sha2.busy;
  assign reply_o.turn = access.turn;
  assign reply_o.read = mask.read || sha2.read || hash.read;
  assign reply_o.write = access.write;
  assign reply_o.word = access.word;
  assign reply_o.data = access.data;
  assign read_word_o = mask.turn ? mask.word : !HasHash || sha2.turn ? sha2.word : hash.word;

  generate
    if (HasHash) begin : g_hash
      wire request = request_i && unit == UnitHash;

      karat_hash_service #(
          .MemoryBits(MemoryBits),
          .CanSwap   (UsedServices[ServiceSwapHash]),
          .Sliced    (SlicedKeccak)
      ) u_hash (
          .clk_i,
          .rst_i,
          .cancel_i,
          .request_i(request),
          .call_i,
          .data_i,
          .reply_o  (hash)
      );
    end else begin : g_no_hash
      assign hash = '0;
    end

    if (HasEntropy) begin : g_entropy
      wire request = request_i && unit == UnitEntropy;

      karat_entropy_service #(
          .MemoryBits(MemoryBits),
          .CanSeed   (UsedServices[ServiceSeed]),
          .Timeout   (EntropyTimeout)
      ) u_entropy (
          .clk_i,
          .rst_i,
          .cancel_i,
          .request_i(request),
          .call_i,
          .data_i,
          .reply_o  (entropy),
          .entropy_valid_i,
          .entropy_data_i,
          .entropy_ready_o,
          .starved_o,
          .missing_o(no_entropy_o),
          .stuck_o  (stuck_entropy_o),
          .seeding_o,
          .seed_valid_o,
          .seed_o
      );
    end else begin : g_no_entropy
      assign entropy = '0;
      assign {entropy_ready_o, starved_o, no_entropy_o, stuck_entropy_o, seeding_o, seed_valid_o, seed_o} = '0;
    end

    if (HasMask) begin : g_mask
      wire request = request_i && unit == UnitMask;

      karat_mask_service #(
          .MemoryBits(MemoryBits),
          .Clamps448 (UsedServices[ServiceAddClamped]),
          .Clamps255 (UsedServices[ServiceAddClamped255])
      ) u_mask (
          .clk_i,
          .rst_i,
          .cancel_i,
          .request_i(request),
          .call_i,
          .data_i,
          .reply_o  (mask),
          .random_i
      );
    end else begin : g_no_mask
      assign mask = '0;
    end

    if (HasSha2) begin : g_sha2
      wire request = request_i && unit == UnitSha2;

      karat_sha2_service #(
          .MemoryBits  (MemoryBits),
          .UsedServices(UsedServices)
      ) u_sha2 (
          .clk_i,
          .rst_i,
          .cancel_i,
          .request_i(request),
          .call_i,
          .data_i,
          .reply_o  (sha2)
      );
    end else if (HasSerialHashes) begin : g_serial_hashes
      wire request = request_i && (unit == UnitHash || unit == UnitSha2);

      karat_serial_hashes #(
          .MemoryBits  (MemoryBits),
          .UsedServices(UsedServices)
      ) u_hashes (
          .clk_i,
          .rst_i,
          .cancel_i,
          .request_i(request),
          .call_i,
          .data_i,
          .reply_o  (sha2)
      );
    end else begin : g_no_sha2
      assign sha2 = '0;
    end
  endgenerate

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) begin
      assert (!request_i || UsedServices[service]) else $error("the ROM calls a service that was left out");
      assert (!request_i || !reply_o.busy) else $error("a service is called while one is busy");
      assert (3'(hash.turn) + 3'(entropy.turn) + 3'(mask.turn) + 3'(sha2.turn) <= 1)
      else $error("two services have the memory");
    end
`endif
endmodule
