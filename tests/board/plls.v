// SPDX-License-Identifier: Apache-2.0

// Stand-ins for the PLLs, of which Yosys has no models. Each passes its clock on, and is locked at once.

module SB_PLL40_PAD #(parameter FEEDBACK_PATH = 0, DIVR = 0, DIVF = 0, DIVQ = 0, FILTER_RANGE = 0) (
    input PACKAGEPIN, RESETB, BYPASS, output PLLOUTGLOBAL, LOCK
);
  assign {PLLOUTGLOBAL, LOCK} = {PACKAGEPIN, RESETB && !BYPASS};
endmodule

module EHXPLLL #(
    parameter FEEDBK_PATH = 0, CLKI_DIV = 0, CLKFB_DIV = 0, CLKOP_ENABLE = 0, CLKOP_DIV = 0, CLKOP_CPHASE = 0, CLKOP_FPHASE = 0
) (
    input CLKI, CLKFB, RST, STDBY, output CLKOP, LOCK
);
  assign {CLKOP, LOCK} = {CLKI, !RST && !STDBY};
endmodule
