// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_spec. Do not edit.

// The settings of the protected curve448-compact core. karat_core explains them.
package karat_curve448_compact_protected_pkg;
  import karat_isa_pkg::*;
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  localparam logic [7:0] OperationX448 = 8'd1;
  localparam logic [7:0] OperationEd448Keygen = 8'd2;
  localparam logic [7:0] OperationEd448Sign = 8'd3;
  localparam logic [7:0] OperationEd448Verify = 8'd4;
  localparam logic [7:0] OperationEd448SignHedged = 8'd21;
  localparam logic [7:0] OperationKeyLock = 8'd23;
  localparam logic [7:0] OperationKeyErase = 8'd24;
  localparam logic [7:0] OperationEntropyTest = 8'd25;
  localparam logic [7:0] OperationX448Generate = 8'd29;
  localparam logic [7:0] OperationEd448Generate = 8'd30;
  localparam logic [3:0] KeyKindX448 = 4'd1;
  localparam logic [3:0] KeyKindEd448 = 4'd2;

  // Each operation, its place in the ROM's jump table, its kind of key, what it does with that, and whether it
  // works on a loaded curve.
  localparam operations_t Operations = operations_t'({
    {OperationX448, 8'd3, KeyKindX448, NeedsKey, NeedsNoCurve},
    {OperationEd448Keygen, 8'd4, KeyKindEd448, PreparesKey, NeedsNoCurve},
    {OperationEd448Sign, 8'd5, KeyKindEd448, NeedsPreparedKey, NeedsNoCurve},
    {OperationEd448Verify, 8'd6, 4'd0, NeedsNoKey, NeedsNoCurve},
    {OperationEd448SignHedged, 8'd7, KeyKindEd448, NeedsPreparedKey, NeedsNoCurve},
    {OperationKeyLock, 8'd0, 4'd0, LocksKey, NeedsNoCurve},
    {OperationKeyErase, 8'd0, 4'd0, ErasesKey, NeedsNoCurve},
    {OperationEntropyTest, 8'd8, 4'd0, NeedsNoKey, NeedsNoCurve},
    {OperationX448Generate, 8'd9, KeyKindX448, GeneratesKey, NeedsNoCurve},
    {OperationEd448Generate, 8'd10, KeyKindEd448, GeneratesKey, NeedsNoCurve}
  });

  // Each window, its first word in the memory, and its bytes.
  localparam windows_t WindowMap =
      window(WindowChunkLength, 0, 4) |
      window(WindowChunk0, 1, 128) |
      window(WindowChunk1, 33, 128) |
      window(WindowOperand0, 65, 57) |
      window(WindowOperand1, 80, 57) |
      window(WindowOperand2, 95, 57) |
      window(WindowOperand3, 110, 8) |
      window(WindowOperand4, 112, 128) |
      window(WindowOperand5, 144, 127) |
      window(WindowResult0, 176, 57) |
      window(WindowResult1, 191, 57) |
      window(WindowKey, 768, 57) |
      window(WindowKeyShare, 783, 57);

  localparam int CurveBytes = 0;
  localparam bit NeedsEntropy = 1'b1;
  localparam int Registers = 64;
  localparam int Flags = 8;
  localparam int Counters = 2;
  localparam int Links = 4;
  localparam int MemoryWords = 896;
  localparam int SlotWords = 128;
  localparam int AddressBits = 12;
  localparam int ConstantBits = 8;
  localparam int FetchLatency = 0;

  localparam logic [63:0] UsedOpcodes =
      64'd1 << OpNop | 64'd1 << OpMove | 64'd1 << OpNegate |
      64'd1 << OpAdd | 64'd1 << OpSubtract | 64'd1 << OpMultiply |
      64'd1 << OpMultiplyShort | 64'd1 << OpSquare | 64'd1 << OpTestNegative |
      64'd1 << OpTestZero | 64'd1 << OpTestOdd | 64'd1 << OpTestBit |
      64'd1 << OpLogic | 64'd1 << OpStartIndex | 64'd1 << OpExtendIndex |
      64'd1 << OpLoad | 64'd1 << OpStore | 64'd1 << OpCount |
      64'd1 << OpCountFrom | 64'd1 << OpLoop | 64'd1 << OpJump |
      64'd1 << OpSkip | 64'd1 << OpCall | 64'd1 << OpReturn |
      64'd1 << OpReport | 64'd1 << OpService | 64'd1 << OpHalt |
      64'd1 << OpStartShuffle | 64'd1 << OpExtendShuffle | 64'd1 << OpFlipShuffle |
      64'd1 << OpInvert | 64'd1 << OpInverseLow | 64'd1 << OpInverseHigh;
  localparam logic [7:0] UsedSources =
      8'd1 << SourceRegister | 8'd1 << SourceChosen | 8'd1 << SourceRegisterTable |
      8'd1 << SourceConstant | 8'd1 << SourceConstantTable | 8'd1 << SourceLoaded |
      8'd1 << SourceRandom;
  localparam logic [63:0] UsedServices =
      64'd1 << ServiceReceive | 64'd1 << ServiceClearHash | 64'd1 << ServiceAbsorb |
      64'd1 << ServiceSqueeze | 64'd1 << ServiceSwapHash | 64'd1 << ServiceEntropy |
      64'd1 << ServiceSeed | 64'd1 << ServiceTestedEntropy | 64'd1 << ServiceRefresh |
      64'd1 << ServiceSplit | 64'd1 << ServiceAddShares | 64'd1 << ServiceAddClamped;
endpackage
