// SPDX-License-Identifier: Apache-2.0

// Decides whether an access of the host reaches the engine's memory.
//
// The hierarchy is kept so that both answers take two LUTs, whatever synthesis makes of the rest of the port.
(* keep_hierarchy = "yes" *)
module karat_memory_gate (
    /* verilator lint_off UNUSEDSIGNAL */
    input karat_port_pkg::target_t target_i,       // what the access is for
    /* verilator lint_on UNUSEDSIGNAL */
    input logic                    reads_i,        // there is one, and it reads
    input logic [3:0]              results_i,      // a bit for the RESULT window that it is in, if any
    input logic [3:0]              released_i,     // a bit for each result that the host may read
    input logic                    busy_i,         // a program is running
    input logic                    waiting_i,      // it waits for a chunk of the message
    input logic                    takes_key_i,    // the open slot takes a key
    input logic                    takes_share_i,  // and a second share

    output logic reads_o,  // it may read its word
    output logic stores_o  // it may write its word, if it is a write
);
  wire is_wanted = target_i.operand || target_i.nonce || target_i.key && takes_key_i || target_i.share && takes_share_i;

  assign reads_o  = reads_i && !busy_i && (target_i.operand || (results_i & released_i) != '0);
  assign stores_o = busy_i ? waiting_i && target_i.chunk : is_wanted;
endmodule
