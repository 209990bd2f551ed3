// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_spec. Do not edit.

// The settings of the protected x448 core. karat_core explains them.
package karat_x448_protected_pkg;
  import karat_isa_pkg::*;
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  localparam logic [7:0] OperationX448 = 8'd1;
  localparam logic [7:0] OperationKeyLock = 8'd23;
  localparam logic [7:0] OperationKeyErase = 8'd24;
  localparam logic [7:0] OperationEntropyTest = 8'd25;
  localparam logic [7:0] OperationX448Generate = 8'd29;
  localparam logic [3:0] KeyKindX448 = 4'd1;

  // Each operation, its place in the ROM's jump table, its kind of key, what it does with that, and whether it
  // works on a loaded curve.
  localparam operations_t Operations = operations_t'({
    {OperationX448, 8'd3, KeyKindX448, NeedsKey, NeedsNoCurve},
    {OperationKeyLock, 8'd0, 4'd0, LocksKey, NeedsNoCurve},
    {OperationKeyErase, 8'd0, 4'd0, ErasesKey, NeedsNoCurve},
    {OperationEntropyTest, 8'd4, 4'd0, NeedsNoKey, NeedsNoCurve},
    {OperationX448Generate, 8'd5, KeyKindX448, GeneratesKey, NeedsNoCurve}
  });

  // Each window, its first word in the memory, and its bytes.
  localparam windows_t WindowMap =
      window(WindowOperand0, 0, 56) |
      window(WindowResult0, 14, 56) |
      window(WindowKey, 128, 56) |
      window(WindowKeyShare, 142, 56);

  localparam int CurveBytes = 0;
  localparam bit NeedsEntropy = 1'b1;
  localparam int Registers = 32;
  localparam int Flags = 5;
  localparam int Counters = 2;
  localparam int Links = 3;
  localparam int MemoryWords = 160;
  localparam int SlotWords = 32;
  localparam int AddressBits = 10;
  localparam int ConstantBits = 4;
  localparam int FetchLatency = 0;

  localparam logic [63:0] UsedOpcodes =
      64'd1 << OpNop | 64'd1 << OpMove | 64'd1 << OpAdd |
      64'd1 << OpSubtract | 64'd1 << OpMultiply | 64'd1 << OpMultiplyShort |
      64'd1 << OpSquare | 64'd1 << OpTestNegative | 64'd1 << OpTestZero |
      64'd1 << OpLogic | 64'd1 << OpStartIndex | 64'd1 << OpLoad |
      64'd1 << OpStore | 64'd1 << OpCount | 64'd1 << OpLoop |
      64'd1 << OpJump | 64'd1 << OpCall | 64'd1 << OpReturn |
      64'd1 << OpReport | 64'd1 << OpService | 64'd1 << OpHalt |
      64'd1 << OpStartShuffle | 64'd1 << OpFlipShuffle | 64'd1 << OpInvert |
      64'd1 << OpInverseLow | 64'd1 << OpInverseHigh;
  localparam logic [7:0] UsedSources =
      8'd1 << SourceRegister | 8'd1 << SourceChosen | 8'd1 << SourceConstant |
      8'd1 << SourceLoaded | 8'd1 << SourceRandom;
  localparam logic [63:0] UsedServices =
      64'd1 << ServiceEntropy | 64'd1 << ServiceSeed | 64'd1 << ServiceTestedEntropy |
      64'd1 << ServiceRefresh | 64'd1 << ServiceAddClamped;
endpackage
