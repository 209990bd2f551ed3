// SPDX-License-Identifier: Apache-2.0

// Four curves of 16 values of up to 32 words, in block RAM. The host writes a curve and then seals it; only a sealed curve
// serves a job and can be read, and only an open one can be written. A job may give a sealed curve its name or its
// comb, which it keeps until it is next set up.
//
// Curves are public. Reset opens them all, but neither reset nor zeroize clears them.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_curve_store #(
    parameter int CurveBytes = 32,
    parameter int Words      = 32,  // the words of a value that are stored; with 17, a curve's last value is not
    parameter bit HasCombs   = 1'b0
) (
    input logic clk_i,
    input logic rst_i,

    /* verilator lint_off UNUSEDSIGNAL */
    input karat_port_pkg::request_t request_i,  // from karat_decoder
    /* verilator lint_on UNUSEDSIGNAL */
    input logic                     busy_i,     // a job is running, so no access takes effect
    input logic [3:0]               held_i,     // a bit for each curve that may not be set up

    output logic [ 3:0] sealed_o,   // a bit for each curve
    output logic [15:0] names_o,    // four bits for each curve
    output logic [ 3:0] combs_o,    // a bit for each curve whose comb is built
    output logic [ 3:0] refusal_o,  // why the request must be refused, as far as the curves decide that
    output logic        sets_up_o,  // the host opens or seals a curve in this cycle
    output logic [ 1:0] set_up_o,   // which curve

    input  logic [ 1:0] job_curve_i,  // the curve of the job that runs
    input  logic [ 3:0] job_name_i,   // unless it is 0, the job has found that its curve has this name
    input  logic        job_comb_i,   // the job has built its curve's comb
    input  logic [ 8:0] job_word_i,   // the word of that curve that the job reads
    output logic [31:0] read_data_o   // a cycle later: that word or, while idle, the request's
);
  import karat_registers_pkg::*;

  wire [31:0] data = request_i.data;
  wire [10:0] write_address = request_i.curve_word;
  wire [10:0] read_address = busy_i ? {job_curve_i, job_word_i} : request_i.curve_word;
  wire is_sealed = sealed_o[write_address[10:9]];
  wire wants_setup = request_i.low_byte_written && request_i.target.curve_setup && !busy_i;

  assign set_up_o = data[CurveSetupCurve+:2];
  assign sets_up_o = wants_setup && !held_i[set_up_o];
  assign refusal_o = wants_setup && held_i[set_up_o] ? RefusalLocked :
      !request_i.target.curve || request_i.is_write != is_sealed ? RefusalNone :
      is_sealed ? RefusalSealed : RefusalWriteOnly;

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 4; i++) begin
      if (rst_i || sets_up_o && set_up_o == 2'(i)) begin
        {sealed_o[i], names_o[4*i+:4]} <= {!rst_i && data[CurveSetupSealed], 4'd0};
      end else if (job_curve_i == 2'(i) && names_o[4*i+:4] == 0) begin
        names_o[4*i+:4] <= job_name_i;
      end

      if (!HasCombs || rst_i || sets_up_o && set_up_o == 2'(i)) combs_o[i] <= 1'b0;
      else if (job_comb_i && job_curve_i == 2'(i)) combs_o[i] <= 1'b1;
    end
  end

  // No program clears this memory, so the bytes beyond the end of a value are cleared with its last word.
  wire writes = request_i.write_strobe && request_i.target.curve && !busy_i && !is_sealed;
  wire [3:0] mapped = request_i.mapped;
  wire [3:0] strobes = writes ? request_i.strobes | ~mapped : '0;

  // The 17th words of a curve's values lie together, where its last value would.
  localparam int WordBits = Words == 17 ? 4 : $clog2(Words);

  /* verilator lint_off UNUSEDSIGNAL */
  function automatic logic [WordBits+5:0] packed_address(logic [10:0] address);
    /* verilator lint_on UNUSEDSIGNAL */
    return Words == 17 && address[4] ? (WordBits + 6)'({address[10:9], 4'hf, address[8:5]}) :
        {address[10:5], address[WordBits-1:0]};
  endfunction

  (* no_rw_check *) logic [31:0] words[64<<WordBits];

  wire [WordBits+5:0] written = packed_address(write_address);

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 4; i++)
      if (strobes[i]) words[written][8*i+:8] <= i <= (CurveBytes - 1) % 4 || mapped[i] ? data[8*i+:8] : '0;
    read_data_o <= words[packed_address(read_address)];
  end
endmodule
