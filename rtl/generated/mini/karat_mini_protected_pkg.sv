// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_spec. Do not edit.

// The settings of the protected mini core. karat_core explains them.
package karat_mini_protected_pkg;
  import karat_isa_pkg::*;
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

  localparam logic [7:0] OperationX448 = 8'd1;
  localparam logic [7:0] OperationEd448Keygen = 8'd2;
  localparam logic [7:0] OperationEd448Sign = 8'd3;
  localparam logic [7:0] OperationEd448Verify = 8'd4;
  localparam logic [7:0] OperationEd448SignHedged = 8'd21;
  localparam logic [7:0] OperationX25519 = 8'd11;
  localparam logic [7:0] OperationEd25519Keygen = 8'd12;
  localparam logic [7:0] OperationEd25519Sign = 8'd13;
  localparam logic [7:0] OperationEd25519Verify = 8'd14;
  localparam logic [7:0] OperationEd25519SignHedged = 8'd22;
  localparam logic [7:0] OperationPointMul = 8'd7;
  localparam logic [7:0] OperationEcdsaSign = 8'd8;
  localparam logic [7:0] OperationEcdsaSignWithNonce = 8'd9;
  localparam logic [7:0] OperationEcdsaVerify = 8'd10;
  localparam logic [7:0] OperationHash = 8'd15;
  localparam logic [7:0] OperationEcdsaSignDeterministic = 8'd16;
  localparam logic [7:0] OperationEcdsaSignMessage = 8'd17;
  localparam logic [7:0] OperationEcdsaSignMessageWithNonce = 8'd18;
  localparam logic [7:0] OperationEcdsaSignMessageDeterministic = 8'd19;
  localparam logic [7:0] OperationEcdsaVerifyMessage = 8'd20;
  localparam logic [7:0] OperationKeyLock = 8'd23;
  localparam logic [7:0] OperationKeyErase = 8'd24;
  localparam logic [7:0] OperationCurveIdentify = 8'd26;
  localparam logic [7:0] OperationEntropyTest = 8'd25;
  localparam logic [7:0] OperationEcdhPublic = 8'd27;
  localparam logic [7:0] OperationEcdsaPublic = 8'd28;
  localparam logic [7:0] OperationX448Generate = 8'd29;
  localparam logic [7:0] OperationEd448Generate = 8'd30;
  localparam logic [7:0] OperationEcdhGenerate = 8'd31;
  localparam logic [7:0] OperationEcdsaGenerate = 8'd32;
  localparam logic [7:0] OperationX25519Generate = 8'd33;
  localparam logic [7:0] OperationEd25519Generate = 8'd34;
  localparam logic [3:0] KeyKindX448 = 4'd1;
  localparam logic [3:0] KeyKindEd448 = 4'd2;
  localparam logic [3:0] KeyKindX25519 = 4'd6;
  localparam logic [3:0] KeyKindEd25519 = 4'd7;
  localparam logic [3:0] KeyKindEcdh = 4'd3;
  localparam logic [3:0] KeyKindEcdsa = 4'd4;
  localparam logic [3:0] KeyKindEcdsaOnce = 4'd5;

  // Each operation, its place in the ROM's jump table, its kind of key, what it does with that, and whether it
  // works on a loaded curve.
  localparam operations_t Operations = operations_t'({
    {OperationX448, 8'd3, KeyKindX448, NeedsKey, NeedsNoCurve},
    {OperationEd448Keygen, 8'd4, KeyKindEd448, PreparesKey, NeedsNoCurve},
    {OperationEd448Sign, 8'd5, KeyKindEd448, NeedsPreparedKey, NeedsNoCurve},
    {OperationEd448Verify, 8'd6, 4'd0, NeedsNoKey, NeedsNoCurve},
    {OperationEd448SignHedged, 8'd7, KeyKindEd448, NeedsPreparedKey, NeedsNoCurve},
    {OperationX25519, 8'd8, KeyKindX25519, NeedsKey, NeedsNoCurve},
    {OperationEd25519Keygen, 8'd9, KeyKindEd25519, PreparesKey, NeedsNoCurve},
    {OperationEd25519Sign, 8'd10, KeyKindEd25519, NeedsPreparedKey, NeedsNoCurve},
    {OperationEd25519Verify, 8'd11, 4'd0, NeedsNoKey, NeedsNoCurve},
    {OperationEd25519SignHedged, 8'd12, KeyKindEd25519, NeedsPreparedKey, NeedsNoCurve},
    {OperationPointMul, 8'd13, KeyKindEcdh, NeedsKey, NeedsCurve},
    {OperationEcdsaSign, 8'd14, KeyKindEcdsa, NeedsKey, NeedsCurve},
    {OperationEcdsaSignWithNonce, 8'd15, KeyKindEcdsaOnce, SpendsKey, NeedsCurve},
    {OperationEcdsaVerify, 8'd16, 4'd0, NeedsNoKey, NeedsCurve},
    {OperationHash, 8'd17, 4'd0, NeedsNoKey, NeedsNoCurve},
    {OperationEcdsaSignDeterministic, 8'd18, KeyKindEcdsa, HashesKey, NeedsCurve},
    {OperationEcdsaSignMessage, 8'd19, KeyKindEcdsa, NeedsKey, NeedsCurve},
    {OperationEcdsaSignMessageWithNonce, 8'd20, KeyKindEcdsaOnce, SpendsKey, NeedsCurve},
    {OperationEcdsaSignMessageDeterministic, 8'd21, KeyKindEcdsa, HashesKey, NeedsCurve},
    {OperationEcdsaVerifyMessage, 8'd22, 4'd0, NeedsNoKey, NeedsCurve},
    {OperationKeyLock, 8'd0, 4'd0, LocksKey, NeedsNoCurve},
    {OperationKeyErase, 8'd0, 4'd0, ErasesKey, NeedsNoCurve},
    {OperationCurveIdentify, 8'd23, 4'd0, NeedsNoKey, NeedsCurve},
    {OperationEntropyTest, 8'd24, 4'd0, NeedsNoKey, NeedsNoCurve},
    {OperationEcdhPublic, 8'd25, KeyKindEcdh, NeedsKey, NeedsCurve},
    {OperationEcdsaPublic, 8'd26, KeyKindEcdsa, NeedsKey, NeedsCurve},
    {OperationX448Generate, 8'd27, KeyKindX448, GeneratesKey, NeedsNoCurve},
    {OperationEd448Generate, 8'd28, KeyKindEd448, GeneratesKey, NeedsNoCurve},
    {OperationEcdhGenerate, 8'd29, KeyKindEcdh, GeneratesKey, NeedsCurve},
    {OperationEcdsaGenerate, 8'd30, KeyKindEcdsa, GeneratesKey, NeedsCurve},
    {OperationX25519Generate, 8'd31, KeyKindX25519, GeneratesKey, NeedsNoCurve},
    {OperationEd25519Generate, 8'd32, KeyKindEd25519, GeneratesKey, NeedsNoCurve}
  });

  // Each window, its first word in the memory, and its bytes.
  localparam windows_t WindowMap =
      window(WindowNonce, 0, 66) |
      window(WindowChunkLength, 34, 4) |
      window(WindowChunk0, 35, 128) |
      window(WindowChunk1, 67, 128) |
      window(WindowOperand0, 99, 66) |
      window(WindowOperand1, 116, 66) |
      window(WindowOperand2, 133, 66) |
      window(WindowOperand3, 150, 66) |
      window(WindowOperand4, 167, 128) |
      window(WindowOperand5, 199, 127) |
      window(WindowOperand6, 231, 4) |
      window(WindowResult0, 232, 66) |
      window(WindowResult1, 249, 66) |
      window(WindowKey, 1792, 66) |
      window(WindowKeyShare, 1809, 66);

  localparam int CurveBytes = 66;
  localparam bit NeedsEntropy = 1'b1;
  localparam int Registers = 56;
  localparam int Flags = 9;
  localparam int Counters = 4;
  localparam int Links = 7;
  localparam int MemoryWords = 2048;
  localparam int SlotWords = 256;
  localparam int AddressBits = 13;
  localparam int ConstantBits = 11;
  localparam int FetchLatency = 1;

  localparam logic [63:0] UsedOpcodes =
      64'd1 << OpMove | 64'd1 << OpAdd | 64'd1 << OpSubtract |
      64'd1 << OpAddModular | 64'd1 << OpSubtractModular | 64'd1 << OpMultiply |
      64'd1 << OpSquare | 64'd1 << OpTestNegative | 64'd1 << OpTestZero |
      64'd1 << OpTestOdd | 64'd1 << OpTestBit | 64'd1 << OpLogic |
      64'd1 << OpStartIndex | 64'd1 << OpExtendIndex | 64'd1 << OpLoad |
      64'd1 << OpStore | 64'd1 << OpCount | 64'd1 << OpCountFrom |
      64'd1 << OpLoop | 64'd1 << OpJump | 64'd1 << OpSkip |
      64'd1 << OpCall | 64'd1 << OpReturn | 64'd1 << OpReport |
      64'd1 << OpService | 64'd1 << OpHalt | 64'd1 << OpStartShuffle |
      64'd1 << OpExtendShuffle | 64'd1 << OpFlipShuffle | 64'd1 << OpNegateModular |
      64'd1 << OpSetLength;
  localparam logic [7:0] UsedSources =
      8'd1 << SourceRegister | 8'd1 << SourceChosen | 8'd1 << SourceRegisterTable |
      8'd1 << SourceConstant | 8'd1 << SourceConstantTable | 8'd1 << SourceLoaded |
      8'd1 << SourceRandom;
  localparam logic [63:0] UsedServices =
      64'd1 << ServiceReceive | 64'd1 << ServiceClearHash | 64'd1 << ServiceAbsorb |
      64'd1 << ServiceSqueeze | 64'd1 << ServiceSwapHash | 64'd1 << ServiceEntropy |
      64'd1 << ServiceSeed | 64'd1 << ServiceTestedEntropy | 64'd1 << ServiceRefresh |
      64'd1 << ServiceSplit | 64'd1 << ServiceAddShares | 64'd1 << ServiceAddClamped |
      64'd1 << ServiceCompareShares | 64'd1 << ServiceAddClamped255 | 64'd1 << ServiceSha2Begin |
      64'd1 << ServiceSha2Absorb | 64'd1 << ServiceSha2AbsorbInteger | 64'd1 << ServiceSha2InnerKey |
      64'd1 << ServiceSha2OuterKey | 64'd1 << ServiceSha2Finish | 64'd1 << ServiceSha2FinishInteger |
      64'd1 << ServiceSha2Swap;
endpackage
