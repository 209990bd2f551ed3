// SPDX-License-Identifier: Apache-2.0
// Generated from rtl/registers.rdl by `make generate`. Do not edit.

// The register map. A field's constant is its lowest bit.
package karat_registers_pkg;
  /* verilator lint_off UNUSEDPARAM */
  localparam int BusAddressBits = 14;

  localparam logic [BusAddressBits-1:0] RegName = 'h000;

  localparam logic [BusAddressBits-1:0] RegVersion = 'h010;
  localparam int VersionPatch = 0;
  localparam int VersionMinor = 8;
  localparam int VersionMajor = 16;

  localparam logic [BusAddressBits-1:0] RegCapabilities = 'h014;
  localparam int CapabilitiesOperations = 0;
  localparam int CapabilitiesProtected = 16;
  localparam int CapabilitiesEntropy = 17;
  localparam int CapabilitiesKeyShares = 18;
  localparam int CapabilitiesMessages = 19;
  localparam int CapabilitiesCurves = 20;
  localparam int CapabilitiesKeyBytes = 24;

  localparam logic [BusAddressBits-1:0] RegCapabilities2 = 'h018;
  localparam int Capabilities2Operations = 0;

  localparam logic [BusAddressBits-1:0] RegCapabilities3 = 'h01c;
  localparam int Capabilities3KeySlots = 0;
  localparam int Capabilities3Sideload = 4;
  localparam int Capabilities3SourceSeen = 5;
  localparam int Capabilities3LongJobs = 6;

  localparam logic [BusAddressBits-1:0] RegCommand = 'h020;
  localparam int CommandOperation = 0;
  localparam int CommandCurve = 8;
  localparam int CommandRfc6979 = 10;
  localparam int CommandSlot = 12;
  localparam int CommandBySlot = 15;

  localparam logic [BusAddressBits-1:0] RegControl = 'h024;
  localparam int ControlAbort = 0;
  localparam int ControlZeroize = 1;
  localparam int ControlClearDone = 2;
  localparam int ControlClearRefusal = 3;
  localparam int ControlClearAlert = 4;

  localparam logic [BusAddressBits-1:0] RegStatus = 'h028;
  localparam int StatusBusy = 0;
  localparam int StatusDone = 1;
  localparam int StatusKeyValid = 2;
  localparam int StatusAlert = 3;
  localparam int StatusWantsMessage = 4;
  localparam int StatusKeyPrepared = 5;
  localparam int StatusOutcome = 8;
  localparam int StatusRefusal = 16;

  localparam logic [BusAddressBits-1:0] RegInterrupt = 'h02c;
  localparam int InterruptEnable = 0;

  localparam logic [BusAddressBits-1:0] RegCycles = 'h030;
  localparam int CyclesCount = 0;

  localparam logic [BusAddressBits-1:0] RegKeySetup = 'h034;
  localparam int KeySetupKind = 0;
  localparam int KeySetupCurve = 4;
  localparam int KeySetupShared = 6;
  localparam int KeySetupNoRfc6979 = 7;
  localparam int KeySetupName = 8;
  localparam int KeySetupSlot = 12;

  localparam logic [BusAddressBits-1:0] RegCurveSetup = 'h038;
  localparam int CurveSetupCurve = 0;
  localparam int CurveSetupSealed = 2;

  localparam logic [BusAddressBits-1:0] RegJob = 'h03c;
  localparam int JobOperation = 0;
  localparam int JobParity = 8;

  localparam logic [BusAddressBits-1:0] RegKeyStatus = 'h040;
  localparam int KeyStatusKind = 0;
  localparam int KeyStatusCurve = 4;
  localparam int KeyStatusNoRfc6979 = 7;
  localparam int KeyStatusName = 8;
  localparam int KeyStatusOrigin = 12;
  localparam int KeyStatusValid = 16;
  localparam int KeyStatusPrepared = 17;
  localparam int KeyStatusLocked = 18;

  localparam logic [BusAddressBits-1:0] RegCurveStatus = 'h060;
  localparam int CurveStatusSealed = 0;
  localparam int CurveStatusHeld = 1;
  localparam int CurveStatusComb = 2;
  localparam int CurveStatusName = 8;

  // Window n lies at n * 128.
  localparam int Windows = 20;
  localparam int WindowNonce = 2;
  localparam int WindowChunkLength = 3;
  localparam int WindowKey = 4;
  localparam int WindowKeyShare = 5;
  localparam int WindowChunk0 = 6;
  localparam int WindowChunk1 = 7;
  localparam int WindowOperand0 = 8;
  localparam int WindowOperand1 = 9;
  localparam int WindowOperand2 = 10;
  localparam int WindowOperand3 = 11;
  localparam int WindowOperand4 = 12;
  localparam int WindowOperand5 = 13;
  localparam int WindowOperand6 = 14;
  localparam int WindowOperand7 = 15;
  localparam int WindowResult0 = 16;
  localparam int WindowResult1 = 17;
  localparam int WindowResult2 = 18;
  localparam int WindowResult3 = 19;

  typedef enum logic [7:0] {
    OutcomeNone = 8'd0,
    OutcomeOk = 8'd1,
    OutcomeZero = 8'd2,
    OutcomeUnsupported = 8'd3,
    OutcomeNoKey = 8'd4,
    OutcomeAborted = 8'd5,
    OutcomeZeroized = 8'd6,
    OutcomeInvalid = 8'd7,
    OutcomeBadParameter = 8'd8,
    OutcomeMessageChanged = 8'd9,
    OutcomeInfinity = 8'd10,
    OutcomeNoCurve = 8'd11,
    OutcomeNoEntropy = 8'd12,
    OutcomeStuckEntropy = 8'd13,
    OutcomeUnluckyNonce = 8'd14,
    OutcomeFault = 8'd15,
    OutcomeLocked = 8'd16,
    OutcomeNoSlot = 8'd17,
    OutcomeWrongKey = 8'd18,
    OutcomeNotPermitted = 8'd19,
    OutcomeUnnamedCurve = 8'd20,
    OutcomeBadPair = 8'd21
  } outcome_e;

  typedef enum logic [3:0] {
    RefusalNone = 4'd0,
    RefusalUnmapped = 4'd1,
    RefusalReadOnly = 4'd2,
    RefusalWriteOnly = 4'd3,
    RefusalBusy = 4'd4,
    RefusalNoResult = 4'd5,
    RefusalNotWanted = 4'd6,
    RefusalSealed = 4'd7,
    RefusalLocked = 4'd8,
    RefusalNoSlot = 4'd9
  } refusal_e;

  typedef enum logic [1:0] {
    KeyOriginHost = 2'd0,
    KeyOriginGenerated = 2'd1,
    KeyOriginSideloaded = 2'd2
  } key_origin_e;
  /* verilator lint_on UNUSEDPARAM */
endpackage
