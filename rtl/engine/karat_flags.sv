// SPDX-License-Identifier: Apache-2.0

// The engine's flags and its index register. Flag 0 is always set.
//
// Logic on flags acts in the decode stage, and a test in the execute stage.
// The hierarchy is kept so that synthesis maps this logic for depth.
(* keep_hierarchy = "yes" *)
module karat_flags #(
    parameter int          Width       = 448,
    parameter int          Flags       = 8,
    parameter logic [63:0] UsedOpcodes = '1
) (
    input logic clk_i,
    input logic rst_i,

    /* verilator lint_off UNUSEDSIGNAL */
    input  karat_isa_pkg::instruction_t                                decode_i,  // the instruction in that stage
    /* verilator lint_on UNUSEDSIGNAL */
    output logic                                                       flag_o,    // the one that its field `flag` names
    output logic                        [karat_isa_pkg::IndexBits-1:0] index_o,   // the index register

    input karat_isa_pkg::op_e       read_op_i,   // the instruction in the read stage
    input logic               [5:0] read_dest_i, // the flag that it sets, if it is a test

    // What a test looks at, in the execute stage.
    input logic [Width-1:0] b_i,           // operand B
    input logic             memory_bit_i,  // the bit that a TEST_BIT has read
    input logic             has_comb_i     // the job's curve has its comb
);
  import karat_isa_pkg::*;

  localparam int FlagBits = $clog2(Flags);

  // This is never true for what the ROM does not use, so that synthesis drops the logic behind it.
  function automatic logic is(op_e op, op_e wanted);
    return UsedOpcodes[wanted] && op == wanted;
  endfunction

  logic [Flags-1:1] flags_q;
  logic [1:0] truth_row;
  op_e decode_op;

  assign decode_op = op_e'(decode_i.op);

  wire [2:0][FlagBits-1:0] numbers = {decode_i.flag[FlagBits-1:0], decode_i.a[FlagBits-1:0], decode_i.b[FlagBits-1:0]};
  wire [2:0] named;

  generate
    for (genvar i = 0; i < 3; i++) begin : g_named
      karat_select #(
          .Width     (1),
          .Count     (Flags),
          .SelectBits(FlagBits)
      ) u_select (
          .select_i(numbers[i]),
          .values_i({flags_q, 1'b1}),
          .value_o (named[i])
      );
    end
  endgenerate

  assign {flag_o, truth_row} = named;

  wire [3:0] truth_table = decode_i.immediate[3:0];
  wire logic_result = truth_table[truth_row];

  localparam int Sixes = (Width + 5) / 6, ThirtySixes = (Sixes + 5) / 6;
  logic [Sixes-1:0] in_sixes;
  logic [ThirtySixes-1:0] in_thirty_sixes;
  logic [(ThirtySixes+5)/6-1:0] is_not_zero;

  karat_any #(.Width(Width)) u_sixes (.bits_i(b_i), .any_o(in_sixes));
  karat_any #(.Width(Sixes)) u_thirty_sixes (.bits_i(in_sixes), .any_o(in_thirty_sixes));
  karat_any #(.Width(ThirtySixes)) u_not_zero (.bits_i(in_thirty_sixes), .any_o(is_not_zero));

  // Which test is in the execute stage; and a bit for the flag that it sets.
  logic tests_sign_q, tests_zero_q, tests_odd_q, tests_bit_q, tests_comb_q;
  logic [Flags-1:1] tested_q;

  wire [4:0] tests = {
    is(read_op_i, OpTestNegative), is(read_op_i, OpTestZero), is(read_op_i, OpTestOdd), is(read_op_i, OpTestBit),
    is(read_op_i, OpTestComb)
  };
  wire test_result = tests_zero_q && is_not_zero == '0 || tests_sign_q && b_i[Width-1] || tests_odd_q && b_i[0] ||
      tests_bit_q && memory_bit_i || tests_comb_q && has_comb_i;

  always_ff @(posedge clk_i) begin
    {tests_sign_q, tests_zero_q, tests_odd_q, tests_bit_q, tests_comb_q} <= tests;
    for (int i = 1; i < Flags; i++) begin
      tested_q[i] <= !rst_i && tests != '0 && read_dest_i == 6'(i);
      if (tested_q[i]) flags_q[i] <= test_result;
      else if (decode_op == OpLogic && decode_i.dest == 6'(i)) flags_q[i] <= logic_result;
    end
    if (decode_op == OpStartIndex) index_o <= IndexBits'(logic_result);
    if (is(decode_op, OpExtendIndex)) index_o <= {index_o[IndexBits-2:0], logic_result};
  end
endmodule
