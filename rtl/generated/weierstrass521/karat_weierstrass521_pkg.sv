// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_spec. Do not edit.

// The settings of the plain weierstrass521 core. karat_core explains them.
package karat_weierstrass521_pkg;
  import karat_isa_pkg::*;
  import karat_port_pkg::*;
  import karat_registers_pkg::*;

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
  localparam logic [7:0] OperationEcdhGenerate = 8'd31;
  localparam logic [7:0] OperationEcdsaGenerate = 8'd32;
  localparam logic [7:0] OperationCurveComb = 8'd35;
  localparam logic [3:0] KeyKindEcdh = 4'd3;
  localparam logic [3:0] KeyKindEcdsa = 4'd4;
  localparam logic [3:0] KeyKindEcdsaOnce = 4'd5;

  // Each operation, its place in the ROM's jump table, its kind of key, what it does with that, and whether it
  // works on a loaded curve.
  localparam operations_t Operations = operations_t'({
    {OperationPointMul, 8'd3, KeyKindEcdh, NeedsKey, NeedsCurve},
    {OperationEcdsaSign, 8'd4, KeyKindEcdsa, NeedsKey, NeedsCurve},
    {OperationEcdsaSignWithNonce, 8'd5, KeyKindEcdsaOnce, SpendsKey, NeedsCurve},
    {OperationEcdsaVerify, 8'd6, 4'd0, NeedsNoKey, NeedsCurve},
    {OperationHash, 8'd7, 4'd0, NeedsNoKey, NeedsNoCurve},
    {OperationEcdsaSignDeterministic, 8'd8, KeyKindEcdsa, HashesKey, NeedsCurve},
    {OperationEcdsaSignMessage, 8'd9, KeyKindEcdsa, NeedsKey, NeedsCurve},
    {OperationEcdsaSignMessageWithNonce, 8'd10, KeyKindEcdsaOnce, SpendsKey, NeedsCurve},
    {OperationEcdsaSignMessageDeterministic, 8'd11, KeyKindEcdsa, HashesKey, NeedsCurve},
    {OperationEcdsaVerifyMessage, 8'd12, 4'd0, NeedsNoKey, NeedsCurve},
    {OperationKeyLock, 8'd0, 4'd0, LocksKey, NeedsNoCurve},
    {OperationKeyErase, 8'd0, 4'd0, ErasesKey, NeedsNoCurve},
    {OperationCurveIdentify, 8'd13, 4'd0, NeedsNoKey, NeedsCurve},
    {OperationEntropyTest, 8'd14, 4'd0, NeedsNoKey, NeedsNoCurve},
    {OperationEcdhPublic, 8'd15, KeyKindEcdh, NeedsKey, NeedsCurve},
    {OperationEcdsaPublic, 8'd16, KeyKindEcdsa, NeedsKey, NeedsCurve},
    {OperationEcdhGenerate, 8'd17, KeyKindEcdh, GeneratesKey, NeedsCurve},
    {OperationEcdsaGenerate, 8'd18, KeyKindEcdsa, GeneratesKey, NeedsCurve},
    {OperationCurveComb, 8'd19, 4'd0, NeedsNoKey, NeedsCurve}
  });

  // Each window, its first word in the memory, and its bytes.
  localparam windows_t WindowMap =
      window(WindowNonce, 0, 66) |
      window(WindowChunkLength, 17, 4) |
      window(WindowChunk0, 18, 128) |
      window(WindowChunk1, 50, 128) |
      window(WindowOperand0, 82, 66) |
      window(WindowOperand1, 99, 66) |
      window(WindowOperand2, 116, 66) |
      window(WindowOperand3, 133, 66) |
      window(WindowOperand4, 150, 66) |
      window(WindowOperand5, 167, 4) |
      window(WindowOperand6, 168, 4) |
      window(WindowResult0, 169, 66) |
      window(WindowResult1, 186, 66) |
      window(WindowKey, 576, 66);

  localparam int CurveBytes = 66;
  localparam bit NeedsEntropy = 1'b1;
  localparam int Registers = 64;
  localparam int Flags = 11;
  localparam int Counters = 4;
  localparam int Links = 5;
  localparam int MemoryWords = 608;
  localparam int SlotWords = 32;
  localparam int AddressBits = 11;
  localparam int ConstantBits = 6;
  localparam int FetchLatency = 0;

  localparam logic [63:0] UsedOpcodes =
      64'd1 << OpNop | 64'd1 << OpQuotient | 64'd1 << OpMove |
      64'd1 << OpAdd | 64'd1 << OpSubtract | 64'd1 << OpAddModular |
      64'd1 << OpSubtractModular | 64'd1 << OpMultiply | 64'd1 << OpSquare |
      64'd1 << OpSetModulus | 64'd1 << OpDivide | 64'd1 << OpTestNegative |
      64'd1 << OpTestZero | 64'd1 << OpTestOdd | 64'd1 << OpTestBit |
      64'd1 << OpLogic | 64'd1 << OpStartIndex | 64'd1 << OpExtendIndex |
      64'd1 << OpLoad | 64'd1 << OpStore | 64'd1 << OpCount |
      64'd1 << OpCountFrom | 64'd1 << OpLoop | 64'd1 << OpJump |
      64'd1 << OpSkip | 64'd1 << OpCall | 64'd1 << OpReturn |
      64'd1 << OpReport | 64'd1 << OpService | 64'd1 << OpHalt |
      64'd1 << OpNegateModular | 64'd1 << OpTestComb;
  localparam logic [7:0] UsedSources =
      8'd1 << SourceRegister | 8'd1 << SourceChosen | 8'd1 << SourceConstant |
      8'd1 << SourceLoaded;
  localparam logic [63:0] UsedServices =
      64'd1 << ServiceReceive | 64'd1 << ServiceEntropy | 64'd1 << ServiceTestedEntropy |
      64'd1 << ServiceSha2Begin | 64'd1 << ServiceSha2Absorb | 64'd1 << ServiceSha2AbsorbInteger |
      64'd1 << ServiceSha2InnerKey | 64'd1 << ServiceSha2OuterKey | 64'd1 << ServiceSha2Finish |
      64'd1 << ServiceSha2FinishInteger;
endpackage
