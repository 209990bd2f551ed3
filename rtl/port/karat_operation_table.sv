// SPDX-License-Identifier: Apache-2.0

// Finds an operation's row by its code.
//
// The hierarchy is kept so that this takes two LUTs, however deep the checks of karat_admission are.
(* keep_hierarchy = "yes" *)
module karat_operation_table #(
    parameter karat_port_pkg::operations_t Operations = '0
) (
    input  logic                       [7:0] code_i,       // as the host writes it to COMMAND
    output karat_port_pkg::operation_t       row_o,        // zeros for a code that the core lacks
    output logic                             is_known_o,   // the core has it
    output logic                             generates_o,  // it generates a key
    output logic                             locks_o,      // it locks one
    output logic                             erases_o,     // it erases one
    output logic                             uses_key_o    // it needs the key that is there
);
  import karat_port_pkg::*;

  always_comb begin
    row_o = '0;
    for (int i = 0; i < MostOperations; i++) begin
      if (Operations[RowBits*i+RowCodeBit+:8] != 0)
        row_o |= Operations[RowBits*i+:RowBits] & {RowBits{Operations[RowBits*i+RowCodeBit+:8] == code_i}};
    end
  end

  assign is_known_o = row_o.code != 0;
  assign generates_o = row_o.key_use == GeneratesKey;
  assign locks_o = row_o.key_use == LocksKey;
  assign erases_o = row_o.key_use == ErasesKey;
  assign uses_key_o = row_o.key_use != NeedsNoKey && !generates_o && !erases_o;
endmodule
