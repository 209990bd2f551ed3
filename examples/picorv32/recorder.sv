// SPDX-License-Identifier: Apache-2.0

// With +record, writes every word that crosses the system's bus to bus.txt, and in the end the core's key slots to
// memory.txt. identity.py looks for the key in both.
`timescale 1ns / 1ps

`define KARAT_BYTES(lane) system.u_core.u_core.u_core.u_controller.g_wide.u_engine.u_memory.g_slots.g_byte[lane].bytes

module recorder (
    input logic        clk_i,
    input logic        transfer_i,
    input logic [31:0] data_i
);
  int bus = 0, memory;

  initial if ($test$plusargs("record")) bus = $fopen("bus.txt", "w");
  always @(posedge clk_i) if (bus != 0 && transfer_i) $fdisplay(bus, "%h", data_i);

  final
    if (bus != 0) begin
      $fclose(bus);
      memory = $fopen("memory.txt", "w");
      for (int i = 0; i < $size(`KARAT_BYTES(0)); i++)
        $fdisplay(memory, "%h", {`KARAT_BYTES(3)[i], `KARAT_BYTES(2)[i], `KARAT_BYTES(1)[i], `KARAT_BYTES(0)[i]});
      $fclose(memory);
    end
endmodule
