// SPDX-License-Identifier: Apache-2.0

// The state of one key slot. The key's bytes lie in the engine's memory.
//
// A key's purpose is set only as the key is begun, which voids the old one. So no key ever gets a second purpose.
module karat_key_slot #(
    parameter bit OnBus = 1'b1  // otherwise its keys come from the pins, and a lock ends with its key
) (
    input logic clk_i,
    input logic rst_i,
    input logic stays_locked_i,  // the lock after that reset

    input logic                     clear_i,    // empties the slot, even if it is locked
    input logic                     begin_i,    // voids the key, and begins the next; a lock on the bus stops it
    input karat_port_pkg::purpose_t purpose_i,  // with begin_i: what that key is for

    input logic follows_i,   // the host may write the key, which is then valid for as long as whole_i
    input logic whole_i,     // the host has written every byte
    input logic finish_i,    // a key that the host does not write is whole
    input logic prepare_i,   // a job has prepared the key
    input logic unprepare_i, // a job begins to prepare it anew

    input logic       lock_i,        // locks the slot
    input logic [1:0] lock_curve_i,  // with lock_i: the curve that is locked with the key

    output karat_port_pkg::key_t key_o  // the slot's state
);
  import karat_registers_pkg::KeyOriginGenerated;

  karat_port_pkg::purpose_t purpose_q;
  logic locked_q, valid_q, prepared_q;

  wire begins = begin_i && !(OnBus && locked_q);
  wire stays = !clear_i && !begins;
  wire valid = stays && (follows_i ? whole_i : valid_q || finish_i);
  // A job that generates a key prepares it before it is valid.
  wire may_be_prepared = stays && (purpose_q.origin == KeyOriginGenerated || (follows_i ? whole_i : valid_q));

  always_ff @(posedge clk_i) begin
    locked_q <= rst_i ? stays_locked_i : (locked_q || lock_i) && (OnBus || stays);
    valid_q <= valid;
    prepared_q <= may_be_prepared && (prepared_q && !unprepare_i || prepare_i);
    if (rst_i) {valid_q, prepared_q} <= '0;
    if (rst_i || clear_i) purpose_q <= '0;
    else if (begins) purpose_q <= purpose_i;
    else if (lock_i && !locked_q && purpose_q.name != 0) purpose_q.curve <= lock_curve_i;
  end

  assign key_o = {locked_q, prepared_q, valid_q, purpose_q};
endmodule
