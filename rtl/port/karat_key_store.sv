// SPDX-License-Identifier: Apache-2.0

// Keeps the rules of the key and the nonce. Their bytes lie in the engine's memory, which the host cannot read there.
module karat_key_store #(
    parameter int          KeyBytes     = 56,
    parameter int          NonceBytes   = 0,     // 0 if no operation takes the caller's nonce
    parameter bit          HasShares    = 1'b0,  // the key lies in the memory as two XOR shares
    parameter bit          HasCurves    = 1'b0,
    parameter logic [15:0] OneTimeKinds = '0     // a bit for each kind of key that serves a single job
) (
    input logic clk_i,
    input logic rst_i,

    /* verilator lint_off UNUSEDSIGNAL */
    input karat_port_pkg::request_t request_i,  // from karat_decoder
    /* verilator lint_on UNUSEDSIGNAL */
    input logic                     busy_i,     // a job is running, so no write takes effect

    input logic                           start_i,     // a job, an abort or a zeroize begins
    input logic                     [7:0] entry_i,     // which, by its place in the jump table
    input karat_port_pkg::key_use_e       key_use_i,   // what it does with the key
    input logic                           prepared_i,  // the running job has prepared the key

    output logic       shared_o,       // the host gives this key in two shares
    output logic [3:0] clear_share_o,  // writes zeros to these bytes, at the decoder's address of this cycle
    output logic [3:0] kind_o,         // what the key is for
    output logic [1:0] curve_o,        // the one curve that it serves
    output logic       valid_o,        // all its bytes are written
    output logic       prepared_o,     // a job has derived what signing needs
    output logic       stale_nonce_o   // the nonce was written for another key
);
  import karat_isa_pkg::EntryAbort;
  import karat_isa_pkg::EntryZeroize;
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  localparam int Shares = HasShares ? 2 : 1;

  wire [31:0] data = request_i.data;
  wire writes = request_i.write_strobe && !busy_i;
  wire writes_key = writes && request_i.target.key;
  wire writes_share = writes && request_i.target.share && shared_o;
  wire sets_up = request_i.low_byte_written && request_i.target.key_setup && !busy_i;

  // A one-time key is voided by the first job that starts, whichever that is.
  wire is_one_time = OneTimeKinds != '0 && OneTimeKinds[kind_o];
  wire drops = rst_i || start_i && (entry_i == EntryZeroize || is_one_time);

  // A key that comes whole has zero as its second share, which is written in the cycle after each of its words.
  // In every reachable state a write is an active request and its target a secret. The port's proof starts from any
  // state, and so needs both said.
  wire clears_share = HasShares && writes_key && !shared_o && request_i.active && request_i.target.secret;

  always_ff @(posedge clk_i) begin
    if (drops || sets_up) shared_o <= HasShares && !drops && data[KeySetupShared];
    clear_share_o <= clears_share ? request_i.strobes & request_i.mapped : '0;
  end

  wire [3:0] key_strobes = writes_key ? request_i.strobes : '0;
  wire [3:0] share_strobes = writes_share || clears_share ? request_i.strobes : '0;
  // Preparing a key again replaces the shares of what it derives, and an abort could leave them unmatched.
  wire prepares_anew = HasShares && start_i && key_use_i == PreparesKey;
  /* verilator lint_off UNUSEDSIGNAL */
  logic voided;  // Only the nonce's guard needs it.
  /* verilator lint_on UNUSEDSIGNAL */

  karat_key_guard #(
      .KeyBytes(KeyBytes),
      .Shares  (Shares)
  ) u_key_guard (
      .clk_i,
      .setup_i    (drops || sets_up),
      .kind_i     (drops ? 4'd0 : data[KeySetupKind+:4]),
      .curve_i    (drops || !HasCurves ? 2'd0 : data[KeySetupCurve+:2]),
      .word_i     (request_i.word),
      .write_i    ((4 * Shares)'({share_strobes, key_strobes})),
      .prepare_i  (prepared_i && !start_i),
      .unprepare_i(prepares_anew),
      .valid_o,
      .voided_o   (voided),
      .prepared_o,
      .kind_o,
      .curve_o
  );

  generate
    if (NonceBytes != 0) begin : g_nonce
      wire erases = entry_i == EntryZeroize || entry_i == EntryAbort || key_use_i == SpendsKey;

      karat_nonce_guard #(
          .NonceBytes(NonceBytes)
      ) u_guard (
          .clk_i,
          .erase_i     (rst_i || start_i && erases),
          .other_job_i (start_i),
          .once_i      (is_one_time),
          .key_write_i (writes_key || writes_share),
          .key_setup_i (sets_up),
          .key_voided_i(voided),
          .word_i      (request_i.word),
          .write_i     (writes && request_i.target.nonce ? request_i.strobes & request_i.mapped : 4'd0),
          .stale_o     (stale_nonce_o)
      );
    end else begin : g_no_nonce
      assign stale_nonce_o = 1'b0;
    end
  endgenerate
endmodule
