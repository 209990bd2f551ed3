// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_microcode/isa.py by `make generate`. Do not edit.

// The engine's instructions. One lasts hold + 1 cycles: LOAD and STORE move a word in each, the others act in the
// first. Flag 0 is always set, and counter 0 is always zero.
package karat_isa_pkg;
  /* verilator lint_off UNUSEDPARAM */
  localparam int CounterBits = 12;
  localparam int IndexBits = 8;
  localparam int ShuffleBits = 4;
  localparam int RandomBits = 192;
  localparam int RomAddressBits = 14;
  localparam int ConstantAddressBits = 12;
  localparam int MemoryAddressBits = 11;  // of a word; a LOAD with the next bit set reads the curve
  localparam int CombBit = 12;  // with it, a LOAD or STORE reaches entry `index` of the curve's comb
  localparam int CombEntryBits = 6;
  localparam int Functions = 8;  // a service's code is its unit times this, plus its function

  // The bits of an instruction's field `shuffled`.
  localparam int ShuffledDest = 0;
  localparam int ShuffledA = 1;
  localparam int ShuffledB = 2;

  // The first places of the jump table with which every ROM begins.
  localparam logic [7:0] EntryZeroize = 8'd0;
  localparam logic [7:0] EntryAbort = 8'd1;
  localparam logic [7:0] EntryErase = 8'd2;

  typedef enum logic [5:0] {
    OpNop = 6'd0,  // Nothing
    OpQuotient = 6'd1,  // register[dest] = the result of the last DIVIDE, which must have finished
    OpMove = 6'd2,  // register[dest] = B
    OpNegate = 6'd3,  // register[dest] = -B
    OpAdd = 6'd4,  // register[dest] = register[a] + B
    OpSubtract = 6'd5,  // register[dest] = register[a] - B
    OpAddModular = 6'd6,  // ADD, modulo the modulus
    OpSubtractModular = 6'd7,  // SUBTRACT, modulo the modulus
    OpMultiply = 6'd8,  // register[dest] = register[a] * B, in the field
    OpMultiplyShort = 6'd9,  // As MULTIPLY, for a short B, which holds the multiplier for less time
    OpSquare = 6'd10,  // register[dest] = B * B; B is a register, and a = b unless CHOSEN
    OpSetModulus = 6'd11,  // The modulus is register[a], and its inverse modulo R is B
    OpDivide = 6'd12,  // Starts dividing register[a] by B in the field; QUOTIENT reads the result
    OpTestNegative = 6'd13,  // flag[dest] = B < 0
    OpTestZero = 6'd14,  // flag[dest] = B == 0
    OpTestOdd = 6'd15,  // flag[dest] = bit 0 of B
    OpTestBit = 6'd16,  // flag[dest] = bit immediate + counter[a] of the memory
    OpLogic = 6'd17,  // flag[dest] = bit 2 flag[a] + flag[b] of immediate
    OpStartIndex = 6'd18,  // index = what LOGIC would give
    OpExtendIndex = 6'd19,  // index = 2 index + what LOGIC would give
    OpLoad = 6'd20,  // loaded = hold + 1 words of the memory, from word immediate
    OpStore = 6'd21,  // Writes B to hold + 1 words of the memory, from word immediate
    OpCount = 6'd22,  // counter[dest] = immediate
    OpCountFrom = 6'd23,  // counter[dest] = the low bits of B, but at most immediate
    OpLoop = 6'd24,  // Unless counter[a] < b: counter[a] -= b, and go to immediate
    OpJump = 6'd25,  // Go to immediate
    OpSkip = 6'd26,  // Unless flag[flag]: go to immediate
    OpCall = 6'd27,  // link[a] = the next address; go to immediate
    OpReturn = 6'd28,  // Go to link[a]
    OpReport = 6'd29,  // If flag[flag]: immediate is {curve name, outcome}; b is {comb built, key prepared, results}
    OpService = 6'd30,  // Waits for service b, on counter[a] bytes of the memory from byte immediate
    OpHalt = 6'd31,  // The job is done
    OpStartShuffle = 6'd32,  // choice = what TEST_BIT would give, in two random shares
    OpExtendShuffle = 6'd33,  // choice = 2 choice + what TEST_BIT would give
    OpFlipShuffle = 6'd34,  // choice = choice XOR what TEST_BIT would give
    OpMultiplyFolded = 6'd35,  // As MULTIPLY, but without Montgomery's factor
    OpSquareFolded = 6'd36,  // As SQUARE, but without Montgomery's factor
    OpNegateModular = 6'd37,  // NEGATE, modulo the modulus
    OpSetLength = 6'd38,  // Word-serial: the modulus ends in the word of bit counter[a]; if immediate, A B is mod R
    OpInvert = 6'd39,  // Starts inverting B modulo a fixed prime
    OpInverseLow = 6'd40,  // Ends that. register[dest] = the low half of 1 / B or of its negative
    OpInverseHigh = 6'd41,  // The same for the high half
    OpTestComb = 6'd42   // flag[dest] = the job's curve has its comb
  } op_e;

  typedef enum logic [2:0] {
    SourceRegister = 3'd0,  // register[b]
    SourceChosen = 3'd1,  // register[b] if flag[flag], else register[a]
    SourceRegisterTable = 3'd2,  // register[b + index]
    SourceConstant = 3'd3,  // constant[immediate]
    SourceConstantTable = 3'd4,  // constant[immediate + index]
    SourceLoaded = 3'd5,  // What the last LOAD read
    SourceRandom = 3'd6   // The generator's newest 192 bits, in a protected core
  } source_e;

  typedef enum logic [2:0] {
    UnitHost = 3'd0,  // The host, which streams a message
    UnitHash = 3'd1,  // SHAKE256
    UnitEntropy = 3'd2,  // The entropy input
    UnitMask = 3'd3,  // Work on a secret that lies in two XOR shares, in a protected core
    UnitSha2 = 3'd4   // SHA-256, SHA-384 and SHA-512, and HMAC with each
  } unit_e;

  typedef enum logic [5:0] {
    ServiceReceive = 6'o00,  // Waits until the host has written a chunk of the message
    ServiceClearHash = 6'o10,  // Begins a new SHAKE256
    ServiceAbsorb = 6'o11,  // Hashes the bytes
    ServiceSqueeze = 6'o12,  // Ends the hash, and writes its first bytes. A repeat gives other bytes of that input
    ServiceSwapHash = 6'o13,  // Swaps the hash in use with a second, parked one
    ServiceEntropy = 6'o20,  // Fills whole words from the entropy input
    ServiceSeed = 6'o21,  // Seeds the generator from the entropy input
    ServiceTestedEntropy = 6'o22,  // As ENTROPY, after the source has passed the start-up test
    ServiceRefresh = 6'o30,  // Selects a secret whose XOR shares are the words and as many more, and masks both anew
    ServiceSplit = 6'o31,  // As REFRESH, for a secret that lies unmasked in the first share
    ServiceAddShares = 6'o32,  // Adds the selected secret to the words
    ServiceAddClamped = 6'o33,  // As ADD_SHARES, for the low 448 bits, with bits 0 and 1 cleared and bit 447 set
    ServiceCompareShares = 6'o34,  // Clears the words; the last becomes 1 if the selected secret >= what the rest held
    ServiceAddClamped255 = 6'o35,  // As ADD_SHARES, for the low 255 bits, with bits 0 to 2 cleared and bit 254 set
    ServiceSha2Begin = 6'o40,  // Begins the hash whose digest has that many bytes: 32, 48 or 64
    ServiceSha2Absorb = 6'o41,  // Hashes the bytes
    ServiceSha2AbsorbInteger = 6'o42,  // Hashes the bytes from the last to the first, and so an integer in big-endian form
    ServiceSha2InnerKey = 6'o43,  // Begins the same hash anew, as the inner hash of HMAC with these whole words as its key
    ServiceSha2OuterKey = 6'o44,  // The same for the outer hash
    ServiceSha2Finish = 6'o45,  // Ends the hash unless it has ended, and writes its first whole words
    ServiceSha2FinishInteger = 6'o46,  // The same, but writes single bytes from the last to the first, while the digest lasts
    ServiceSha2Swap = 6'o47   // Swaps the hash in use with a second, parked one
  } service_e;

  typedef struct packed {
    logic [5:0] op;
    logic [2:0] source;
    logic [5:0] dest;
    logic [5:0] a;
    logic [5:0] b;
    logic [3:0] flag;
    logic [2:0] shuffled;
    logic [15:0] immediate;
    logic [5:0] hold;
  } instruction_t;

  // The same in the ROM of a word-serial core, where fields overlap.
  typedef struct packed {
    logic [2:0] shuffled;
    logic [5:0] op;
    logic [2:0] source;
    logic [5:0] dest;
    logic [5:0] a;
    logic [14:0] immediate;
  } dense_t;

  localparam int FillsBit = 14;  // of its immediate: it covers a whole register

  typedef struct packed {
    logic reads_a;  // register[a] is operand A of the field unit; otherwise A is zero
    logic reads_b;  // It reads operand B, from its source
    logic subtracts;  // B reaches the field unit inverted
    logic sums;  // It writes register[dest] after the datapath's latency for sums
    logic multiplies;  // It writes register[dest] after a latency of its own, and holds the multiplier
    logic uses_modulus;  // It needs a field unit whose modulus is set at run time
    logic tests;  // It writes flag[dest] in the execute stage
    logic bursts;  // It moves a word in each cycle that it lasts
    logic jumps;  // It may change the address, and so lasts two cycles or more
    logic shuffles;  // It changes the choice among shuffled registers, in the execute stage
    logic squares;  // Both operands of the field unit are B
    logic folds;  // It takes one pass of the multiplier, and needs a modulus that the field unit can fold
  } properties_t;

  localparam logic [11:0] ReadsA = 12'b100000000000;
  localparam logic [11:0] ReadsB = 12'b010000000000;
  localparam logic [11:0] Subtracts = 12'b001000000000;
  localparam logic [11:0] Sums = 12'b000100000000;
  localparam logic [11:0] Multiplies = 12'b000010000000;
  localparam logic [11:0] UsesModulus = 12'b000001000000;
  localparam logic [11:0] Tests = 12'b000000100000;
  localparam logic [11:0] Bursts = 12'b000000010000;
  localparam logic [11:0] Jumps = 12'b000000001000;
  localparam logic [11:0] Shuffles = 12'b000000000100;
  localparam logic [11:0] Squares = 12'b000000000010;
  localparam logic [11:0] Folds = 12'b000000000001;
  /* verilator lint_on UNUSEDPARAM */

  // A case statement would be shorter, but Yosys turns that into a memory.
  function automatic properties_t properties_of(op_e op);
    return
      (op == OpQuotient ? Sums | UsesModulus : '0) |
      (op == OpMove ? ReadsB | Sums : '0) |
      (op == OpNegate ? ReadsB | Subtracts | Sums : '0) |
      (op == OpAdd ? ReadsA | ReadsB | Sums : '0) |
      (op == OpSubtract ? ReadsA | ReadsB | Subtracts | Sums : '0) |
      (op == OpAddModular ? ReadsA | ReadsB | Sums | UsesModulus : '0) |
      (op == OpSubtractModular ? ReadsA | ReadsB | Subtracts | Sums | UsesModulus : '0) |
      (op == OpMultiply ? ReadsA | ReadsB | Multiplies : '0) |
      (op == OpMultiplyShort ? ReadsA | ReadsB | Multiplies : '0) |
      (op == OpSquare ? ReadsA | ReadsB | Multiplies | Squares : '0) |
      (op == OpSetModulus ? ReadsA | ReadsB | UsesModulus : '0) |
      (op == OpDivide ? ReadsA | ReadsB | UsesModulus : '0) |
      (op == OpTestNegative ? ReadsB | Tests : '0) |
      (op == OpTestZero ? ReadsB | Tests : '0) |
      (op == OpTestOdd ? ReadsB | Tests : '0) |
      (op == OpTestBit ? Tests : '0) |
      (op == OpLoad ? Bursts : '0) |
      (op == OpStore ? ReadsB | Bursts : '0) |
      (op == OpCountFrom ? ReadsB : '0) |
      (op == OpLoop ? Jumps : '0) |
      (op == OpJump ? Jumps : '0) |
      (op == OpSkip ? Jumps : '0) |
      (op == OpCall ? Jumps : '0) |
      (op == OpReturn ? Jumps : '0) |
      (op == OpStartShuffle ? Shuffles : '0) |
      (op == OpExtendShuffle ? Shuffles : '0) |
      (op == OpFlipShuffle ? Shuffles : '0) |
      (op == OpMultiplyFolded ? ReadsA | ReadsB | Multiplies | Folds : '0) |
      (op == OpSquareFolded ? ReadsA | ReadsB | Multiplies | Squares | Folds : '0) |
      (op == OpNegateModular ? ReadsB | Subtracts | Sums | UsesModulus : '0) |
      (op == OpInvert ? ReadsB : '0) |
      (op == OpInverseLow ? Sums : '0) |
      (op == OpInverseHigh ? Sums : '0) |
      (op == OpTestComb ? Tests : '0);
  endfunction
endpackage
