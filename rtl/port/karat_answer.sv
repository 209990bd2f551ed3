// SPDX-License-Identifier: Apache-2.0

// Answers an access in its third cycle, from what the port found in the second.
// The hierarchy is kept so that the answer takes at most two LUTs, as a protected core must still compare it.
(* keep_hierarchy = "yes" *)
module karat_answer #(
    parameter bit HasCurves = 1'b0
) (
    input logic clk_i,
    input logic rst_i,

    // In the second cycle.
    /* verilator lint_off UNUSEDSIGNAL */
    input karat_port_pkg::request_t request_i,        // from karat_decoder
    /* verilator lint_on UNUSEDSIGNAL */
    input logic                     busy_i,           // a program is running
    input logic                     waiting_i,        // it waits for a chunk of the message
    input logic [3:0]               released_i,       // a bit for each result that the host may read
    input logic [3:0]               key_refusal_i,    // why the key store refuses the access
    input logic [3:0]               curve_refusal_i,  // why the curve store does
    input logic                     reads_memory_i,   // the access reads the engine's memory
    input logic                     reads_curve_i,    // it reads a curve

    // In the third.
    input  logic                    [31:0] register_data_i,  // zero unless it reads a register
    input  logic                    [31:0] memory_data_i,    // counts after reads_memory_i
    input  logic                    [31:0] curve_data_i,     // counts after reads_curve_i
    output karat_port_pkg::answer_t        answer_o,         // to the host
    output logic                    [ 3:0] refusal_o         // the reason for its error
);
  import karat_registers_pkg::*;

  /* verilator lint_off UNUSEDSIGNAL */
  karat_port_pkg::target_t target;
  /* verilator lint_on UNUSEDSIGNAL */

  assign target = request_i.target;

  wire write_only = target.command || target.control || target.secret || target.chunk || target.curve_setup;
  wire writable = write_only || target.irq || target.key_setup || target.job || target.operand || target.curve;
  wire needs_idle = target.secret || target.operand || target.result || target.command ||
      target.key_setup && request_i.is_write || target.curve_setup || target.curve;

  // Each reason to refuse the access is registered, and the third cycle picks the first.
  logic is_unmapped_q, is_read_only_q, is_write_only_q, is_busy_q, is_unwanted_q, is_withheld_q;
  logic [3:0] key_refusal_q, curve_refusal_q;
  logic ready_q, from_memory_q, from_curve_q;

  always_ff @(posedge clk_i) begin
    is_unmapped_q <= target == '0;
    {is_read_only_q, is_write_only_q} <= {request_i.is_write && !writable, !request_i.is_write && write_only};
    {is_busy_q, is_unwanted_q} <= {needs_idle && busy_i, target.chunk && !waiting_i};
    is_withheld_q <= target.result && (request_i.results & released_i) == '0;
    {key_refusal_q, curve_refusal_q} <= {key_refusal_i, curve_refusal_i};
    {ready_q, from_memory_q, from_curve_q} <= rst_i ? '0 : {request_i.active, reads_memory_i, reads_curve_i};
  end

  assign refusal_o = is_unmapped_q ? RefusalUnmapped : is_read_only_q ? RefusalReadOnly :
      is_write_only_q ? RefusalWriteOnly : is_busy_q ? RefusalBusy : is_unwanted_q ? RefusalNotWanted :
      is_withheld_q ? RefusalNoResult : key_refusal_q | curve_refusal_q;

  wire is_refused = {
    is_unmapped_q, is_read_only_q, is_write_only_q, is_busy_q, is_unwanted_q, is_withheld_q, key_refusal_q, curve_refusal_q
  } != '0;
  wire [31:0] data = from_memory_q ? memory_data_i : HasCurves && from_curve_q ? curve_data_i : register_data_i;

  assign answer_o = {ready_q, ready_q && is_refused, data};

`ifdef KARAT_ASSERTIONS
  always @(posedge clk_i)
    if (!rst_i) assert (!is_refused || !from_memory_q) else $error("a refused access reads the memory");
`endif
endmodule
