// SPDX-License-Identifier: Apache-2.0

// A PicoRV32, its memory and a core on one Wishbone bus, for simulation. The core is exported with `--name ecc`.
//
//   0x0000_0000  32 KB of memory, loaded from firmware.hex
//   0x1000_0000  a write prints a character
//   0x1000_0004  a write ends the simulation, with a failure unless it is zero
//   0x2000_0000  the core, on interrupt 3
//   0x4000_0000  288 KB of flash without wait states, loaded from the file of +flash=
`timescale 1ns / 1ps

module system;
  localparam int MemoryWords = 8192;
  localparam int FlashWords = 73728;
  localparam int MostCycles = 30_000_000;

  logic clk = 1'b0, rst = 1'b1;
  always #5 clk = !clk;
  initial #50 rst = 1'b0;

  logic cyc, stb, we, memory_ack, core_ack, core_irq, trap;
  logic [31:0] address, wdata, memory_data, core_data;
  logic [3:0] sel;

  wire to_flash = address[30];
  wire to_core = address[29];
  wire to_console = address[28];

  picorv32_wb #(
      .ENABLE_MUL    (1),
      .BARREL_SHIFTER(1),
      .ENABLE_IRQ    (1),
      .LATCHED_IRQ   (~32'h8),  // The core's interrupt is a level.
      .STACKADDR     (4 * MemoryWords)
  ) u_processor (
      .wb_clk_i  (clk),
      .wb_rst_i  (rst),
      .wbm_cyc_o (cyc),
      .wbm_stb_o (stb),
      .wbm_we_o  (we),
      .wbm_adr_o (address),
      .wbm_dat_o (wdata),
      .wbm_sel_o (sel),
      .wbm_dat_i (to_core ? core_data : memory_data),
      .wbm_ack_i (core_ack || memory_ack),
      .irq       ({28'd0, core_irq, 3'd0}),
      .trap,
      .pcpi_wr   (1'b0),
      .pcpi_rd   (32'd0),
      .pcpi_wait (1'b0),
      .pcpi_ready(1'b0)
  );

  // The simulator's random numbers stand in for an entropy source. They are the same in every run, and no secret.
  // Without +entropy the input is tied low, as a plain curve448 core allows.
  logic has_entropy, entropy_ready;
  logic [31:0] entropy = '0;

  initial has_entropy = $test$plusargs("entropy");
  always @(posedge clk) if (has_entropy && (rst || entropy_ready)) entropy <= $urandom;

  // This processor has no error input, so a refused access must end as any other.
  ecc #(
      .BusErrors(1'b0)
  ) u_core (
      .clk_i          (clk),
      .rst_i          (rst),
      .wb_cyc_i       (cyc),
      .wb_stb_i       (stb && to_core),
      .wb_we_i        (we),
      .wb_adr_i       (address[13:0]),
      .wb_dat_i       (wdata),
      .wb_sel_i       (sel),
      .wb_dat_o       (core_data),
      .wb_ack_o       (core_ack),
      .wb_err_o       (),
      .wb_stall_o     (),
      .entropy_valid_i(has_entropy),
      .entropy_data_i (entropy),
      .entropy_ready_o(entropy_ready),
      .irq_o          (core_irq),
      .alert_o        ()
  );

`ifndef NO_RECORDER
  recorder u_recorder (
      .clk_i     (clk),
      .transfer_i(core_ack || memory_ack),
      .data_i    (we ? wdata : to_core ? core_data : memory_data)
  );
`endif

  logic [31:0] memory[MemoryWords];
  initial $readmemh("firmware.hex", memory);

  wire [$clog2(MemoryWords)-1:0] word = address[2+:$clog2(MemoryWords)];
  logic [31:0] flash[FlashWords];
  string flash_file;
  initial if ($value$plusargs("flash=%s", flash_file)) $readmemh(flash_file, flash);

  wire begins = !rst && cyc && stb && !to_core && !memory_ack;

  always_ff @(posedge clk) begin
    memory_ack  <= begins;
    memory_data <= to_flash ? flash[address[2+:$clog2(FlashWords)]] : memory[word];
    for (int i = 0; i < 4; i++) begin
      if (begins && we && !to_console && !to_flash && sel[i]) memory[word][8*i+:8] <= wdata[8*i+:8];
    end
  end

  int cycles = 0;

  always @(posedge clk) begin
    if (begins && we && to_console) begin
      if (!address[2]) $write("%c", wdata[7:0]);
      else if (wdata == 0) $finish;
      else $fatal(1, "the firmware failed");
    end
    if (!rst && trap) $fatal(1, "the processor trapped");
    if (cycles++ == MostCycles) $fatal(1, "the firmware hangs");
  end
endmodule
