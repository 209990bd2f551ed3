// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs by `make generate`. Do not edit.

// The microcode and constants of the x448 core. Both reads are combinational. "+n" marks n more cycles.
module karat_x448_rom (
    input  logic [7:0] address_i,
    output logic [50:0] instruction_o,
    input  logic [1:0] constant_address_i,
    output logic [451:0] constant_o
);
  always_comb
    case (address_i)
         0: instruction_o = 51'h5000000002241;  // jump zeroize  +1
         1: instruction_o = 51'h5000000000401;  // jump x448  +1
         2: instruction_o = 51'h5000000002241;  // jump zeroize  +1
         3: instruction_o = 51'h5000000002241;  // jump zeroize  +1
         4: instruction_o = 51'h5000000002241;  // jump zeroize  +1
         5: instruction_o = 51'h5000000002241;  // jump zeroize  +1
         6: instruction_o = 51'h5000000002241;  // jump zeroize  +1
         7: instruction_o = 51'h5000000002241;  // jump zeroize  +1
         8: instruction_o = 51'h5000000002241;  // jump zeroize  +1
         9: instruction_o = 51'h5000000002241;  // jump zeroize  +1
        10: instruction_o = 51'h5000000002241;  // jump zeroize  +1
        11: instruction_o = 51'h5000000002241;  // jump zeroize  +1
        12: instruction_o = 51'h5000000002241;  // jump zeroize  +1
        13: instruction_o = 51'h5000000002241;  // jump zeroize  +1
        14: instruction_o = 51'h5000000002241;  // jump zeroize  +1
        15: instruction_o = 51'h5000000002f01;  // jump abort  +1
      // x448
        16: instruction_o = 51'h3c0000000038d;  // loaded = load u  +13
        17: instruction_o = 51'h0580000000000;  // r0 = move #1
        18: instruction_o = 51'h0682000000000;  // r1 = move loaded
        19: instruction_o = 51'h0d84080000000;  // r2 = add r1, #1
        20: instruction_o = 51'h1186080000000;  // r3 = subtract r1, #1
        21: instruction_o = 51'h1c06004000000;  // r3 = square r2
        22: instruction_o = 51'h30020000003c0;  // f1 = logic 15
        23: instruction_o = 51'h1c08006000000;  // r4 = square r3
        24: instruction_o = 51'h4402000006f00;  // c1 = count 444
        25: instruction_o = 51'h0404002000004;  // r2 = move r1  +4
        26: instruction_o = 51'h100a188000000;  // r5 = subtract r3, r4
        27: instruction_o = 51'h1408188000002;  // r4 = multiply r3, r4  +2
        28: instruction_o = 51'h198c280000045;  // r6 = multiply_short r5, #39081  +5
        29: instruction_o = 51'h0c0618c000000;  // r3 = add r3, r6
        30: instruction_o = 51'h1406286000006;  // r3 = multiply r5, r3  +6
        31: instruction_o = 51'h100a100000000;  // r5 = subtract r2, r0
        32: instruction_o = 51'h2c04080000080;  // f2 = test_bit c1, scalar, 2
        33: instruction_o = 51'h0c0c206000000;  // r6 = add r4, r3
        34: instruction_o = 51'h140a28c000000;  // r5 = multiply r5, r6
        35: instruction_o = 51'h0c0e100000000;  // r7 = add r2, r0
        36: instruction_o = 51'h1010206000000;  // r8 = subtract r4, r3
        37: instruction_o = 51'h140c390000000;  // r6 = multiply r7, r8
        38: instruction_o = 51'h3006102000180;  // f3 = logic f2, f1, 6
        39: instruction_o = 51'h1c8e40ac00000;  // r7 = square f3 ? r5 : r8
        40: instruction_o = 51'h3002100000300;  // f1 = logic f2, 12
        41: instruction_o = 51'h1c8a30ec00002;  // r5 = square f3 ? r7 : r6  +2
        42: instruction_o = 51'h100e28c000000;  // r7 = subtract r5, r6
        43: instruction_o = 51'h1c1000e000000;  // r8 = square r7
        44: instruction_o = 51'h0c0a28c000000;  // r5 = add r5, r6
        45: instruction_o = 51'h1c0400a000000;  // r2 = square r5
        46: instruction_o = 51'h100c28e000001;  // r6 = subtract r5, r7  +1
        47: instruction_o = 51'h198e300000041;  // r7 = multiply_short r6, #39081  +1
        48: instruction_o = 51'h1400090000002;  // r0 = multiply r1, r8  +2
        49: instruction_o = 51'h140828e000001;  // r4 = multiply r5, r7  +1
        50: instruction_o = 51'h0c0a28e000000;  // r5 = add r5, r7
        51: instruction_o = 51'h140630a000002;  // r3 = multiply r6, r5  +2
        52: instruction_o = 51'h4c000820007c1;  // loop c1 to 31  +1
        53: instruction_o = 51'h0000000000001;  // nop  +1
        54: instruction_o = 51'h0482204400000;  // r1 = move f1 ? r2 : r4
        55: instruction_o = 51'h0480180400000;  // r0 = move f1 ? r0 : r3
        56: instruction_o = 51'h0c04080000000;  // r2 = add r1, r0
        57: instruction_o = 51'h1000080000000;  // r0 = subtract r1, r0
        58: instruction_o = 51'h1c00004000001;  // r0 = square r2  +1
        59: instruction_o = 51'h1c02000000006;  // r1 = square r0  +6
        60: instruction_o = 51'h1004002000000;  // r2 = subtract r0, r1
        61: instruction_o = 51'h1402002000002;  // r1 = multiply r0, r1  +2
        62: instruction_o = 51'h1986100000045;  // r3 = multiply_short r2, #39081  +5
        63: instruction_o = 51'h0c00006000000;  // r0 = add r0, r3
        64: instruction_o = 51'h1400100000000;  // r0 = multiply r2, r0
        65: instruction_o = 51'h4402000000045;  // c1 = count 1  +5
        66: instruction_o = 51'h0c04080000000;  // r2 = add r1, r0
        67: instruction_o = 51'h1000080000000;  // r0 = subtract r1, r0
        68: instruction_o = 51'h1c00004000001;  // r0 = square r2  +1
        69: instruction_o = 51'h1c02000000006;  // r1 = square r0  +6
        70: instruction_o = 51'h1004002000000;  // r2 = subtract r0, r1
        71: instruction_o = 51'h1402002000002;  // r1 = multiply r0, r1  +2
        72: instruction_o = 51'h1986100000045;  // r3 = multiply_short r2, #39081  +5
        73: instruction_o = 51'h0c00006000000;  // r0 = add r0, r3
        74: instruction_o = 51'h1400100000006;  // r0 = multiply r2, r0  +6
        75: instruction_o = 51'h1c04000000006;  // r2 = square r0  +6
        76: instruction_o = 51'h1404100000006;  // r2 = multiply r2, r0  +6
        77: instruction_o = 51'h1c04004000006;  // r2 = square r2  +6
        78: instruction_o = 51'h1404100000006;  // r2 = multiply r2, r0  +6
        79: instruction_o = 51'h1c06004000006;  // r3 = square r2  +6
        80: instruction_o = 51'h1c06006000004;  // r3 = square r3  +4
        81: instruction_o = 51'h4c00082001401;  // loop c1 to 80  +1
        82: instruction_o = 51'h1406184000000;  // r3 = multiply r3, r2
        83: instruction_o = 51'h4402000000045;  // c1 = count 1  +5
        84: instruction_o = 51'h1c06006000006;  // r3 = square r3  +6
        85: instruction_o = 51'h1c06006000004;  // r3 = square r3  +4
        86: instruction_o = 51'h4c00082001541;  // loop c1 to 85  +1
        87: instruction_o = 51'h1404184000000;  // r2 = multiply r3, r2
        88: instruction_o = 51'h44020000001c5;  // c1 = count 7  +5
        89: instruction_o = 51'h1c06004000006;  // r3 = square r2  +6
        90: instruction_o = 51'h1c06006000004;  // r3 = square r3  +4
        91: instruction_o = 51'h4c00082001681;  // loop c1 to 90  +1
        92: instruction_o = 51'h1404184000000;  // r2 = multiply r3, r2
        93: instruction_o = 51'h4402000000405;  // c1 = count 16  +5
        94: instruction_o = 51'h1c06004000006;  // r3 = square r2  +6
        95: instruction_o = 51'h1406180000006;  // r3 = multiply r3, r0  +6
        96: instruction_o = 51'h1c06006000006;  // r3 = square r3  +6
        97: instruction_o = 51'h1c06006000004;  // r3 = square r3  +4
        98: instruction_o = 51'h4c00082001841;  // loop c1 to 97  +1
        99: instruction_o = 51'h1404184000000;  // r2 = multiply r3, r2
       100: instruction_o = 51'h44020000008c5;  // c1 = count 35  +5
       101: instruction_o = 51'h1c06004000006;  // r3 = square r2  +6
       102: instruction_o = 51'h1c06006000004;  // r3 = square r3  +4
       103: instruction_o = 51'h4c00082001981;  // loop c1 to 102  +1
       104: instruction_o = 51'h1406184000000;  // r3 = multiply r3, r2
       105: instruction_o = 51'h44020000008c5;  // c1 = count 35  +5
       106: instruction_o = 51'h1c06006000006;  // r3 = square r3  +6
       107: instruction_o = 51'h1c06006000004;  // r3 = square r3  +4
       108: instruction_o = 51'h4c00082001ac1;  // loop c1 to 107  +1
       109: instruction_o = 51'h1404184000000;  // r2 = multiply r3, r2
       110: instruction_o = 51'h4402000001b45;  // c1 = count 109  +5
       111: instruction_o = 51'h1c06004000006;  // r3 = square r2  +6
       112: instruction_o = 51'h1c06006000004;  // r3 = square r3  +4
       113: instruction_o = 51'h4c00082001c01;  // loop c1 to 112  +1
       114: instruction_o = 51'h1404184000000;  // r2 = multiply r3, r2
       115: instruction_o = 51'h4402000003745;  // c1 = count 221  +5
       116: instruction_o = 51'h1c06004000006;  // r3 = square r2  +6
       117: instruction_o = 51'h1406180000006;  // r3 = multiply r3, r0  +6
       118: instruction_o = 51'h1c06006000006;  // r3 = square r3  +6
       119: instruction_o = 51'h1c06006000004;  // r3 = square r3  +4
       120: instruction_o = 51'h4c00082001dc1;  // loop c1 to 119  +1
       121: instruction_o = 51'h1404184000000;  // r2 = multiply r3, r2
       122: instruction_o = 51'h4402000000005;  // c1 = count  +5
       123: instruction_o = 51'h1c04004000006;  // r2 = square r2  +6
       124: instruction_o = 51'h1c04004000004;  // r2 = square r2  +4
       125: instruction_o = 51'h4c00082001f01;  // loop c1 to 124  +1
       126: instruction_o = 51'h1400100000000;  // r0 = multiply r2, r0
       127: instruction_o = 51'h6000002000045;  // report 1  +5
       128: instruction_o = 51'h1400080000006;  // r0 = multiply r1, r0  +6
       129: instruction_o = 51'h1182000000080;  // r1 = subtract r0, constant[2]
       130: instruction_o = 51'h2002002000002;  // f1 = test_negative r1  +2
       131: instruction_o = 51'h0480080400000;  // r0 = move f1 ? r0 : r1
       132: instruction_o = 51'h0400000000000;  // r0 = move r0
       133: instruction_o = 51'h400000000070d;  // result = store r0  +13
       134: instruction_o = 51'h2402000000002;  // f1 = test_zero r0  +2
       135: instruction_o = 51'h6000002400080;  // report f1, 2
       136: instruction_o = 51'h6400000000000;  // halt
      // zeroize
       137: instruction_o = 51'h0000000000006;  // nop  +6
       138: instruction_o = 51'h05800000000c0;  // r0 = move #0
       139: instruction_o = 51'h400000000000d;  // scalar = store r0  +13
       140: instruction_o = 51'h400000000038d;  // u = store r0  +13
       141: instruction_o = 51'h400000000070d;  // result = store r0  +13
       142: instruction_o = 51'h3c00000000000;  // loaded = load scalar
       143: instruction_o = 51'h05820000000c0;  // r1 = move #0
       144: instruction_o = 51'h05840000000c0;  // r2 = move #0
       145: instruction_o = 51'h05860000000c0;  // r3 = move #0
       146: instruction_o = 51'h05880000000c0;  // r4 = move #0
       147: instruction_o = 51'h058a0000000c0;  // r5 = move #0
       148: instruction_o = 51'h058c0000000c0;  // r6 = move #0
       149: instruction_o = 51'h058e0000000c0;  // r7 = move #0
       150: instruction_o = 51'h05900000000c0;  // r8 = move #0
       151: instruction_o = 51'h05920000000c0;  // r9 = move #0
       152: instruction_o = 51'h05940000000c0;  // r10 = move #0
       153: instruction_o = 51'h05960000000c0;  // r11 = move #0
       154: instruction_o = 51'h05980000000c0;  // r12 = move #0
       155: instruction_o = 51'h059a0000000c0;  // r13 = move #0
       156: instruction_o = 51'h059c0000000c0;  // r14 = move #0
       157: instruction_o = 51'h059e0000000c0;  // r15 = move #0
       158: instruction_o = 51'h05a00000000c0;  // r16 = move #0
       159: instruction_o = 51'h05a20000000c0;  // r17 = move #0
       160: instruction_o = 51'h05a40000000c0;  // r18 = move #0
       161: instruction_o = 51'h05a60000000c0;  // r19 = move #0
       162: instruction_o = 51'h05a80000000c0;  // r20 = move #0
       163: instruction_o = 51'h05aa0000000c0;  // r21 = move #0
       164: instruction_o = 51'h05ac0000000c0;  // r22 = move #0
       165: instruction_o = 51'h05ae0000000c0;  // r23 = move #0
       166: instruction_o = 51'h05b00000000c0;  // r24 = move #0
       167: instruction_o = 51'h05b20000000c0;  // r25 = move #0
       168: instruction_o = 51'h05b40000000c0;  // r26 = move #0
       169: instruction_o = 51'h05b60000000c0;  // r27 = move #0
       170: instruction_o = 51'h05b80000000c0;  // r28 = move #0
       171: instruction_o = 51'h05ba0000000c0;  // r29 = move #0
       172: instruction_o = 51'h05bc0000000c0;  // r30 = move #0
       173: instruction_o = 51'h05be0000000c0;  // r31 = move #0
       174: instruction_o = 51'h3002000000000;  // f1 = logic
       175: instruction_o = 51'h3004000000000;  // f2 = logic
       176: instruction_o = 51'h3006000000000;  // f3 = logic
       177: instruction_o = 51'h3008000000000;  // f4 = logic
       178: instruction_o = 51'h300a000000000;  // f5 = logic
       179: instruction_o = 51'h300c000000000;  // f6 = logic
       180: instruction_o = 51'h300e000000000;  // f7 = logic
       181: instruction_o = 51'h3400000000000;  // index = start_index
       182: instruction_o = 51'h1402000000002;  // r1 = multiply r0, r0  +2
       183: instruction_o = 51'h1802000000000;  // r1 = multiply_short r0, r0
       184: instruction_o = 51'h1c02000000006;  // r1 = square r0  +6
       185: instruction_o = 51'h05820000000c7;  // r1 = move #0  +7
       186: instruction_o = 51'h6000000000180;  // report 6
       187: instruction_o = 51'h6400000000000;  // halt
      // abort
       188: instruction_o = 51'h0000000000006;  // nop  +6
       189: instruction_o = 51'h05800000000c0;  // r0 = move #0
       190: instruction_o = 51'h400000000070d;  // result = store r0  +13
       191: instruction_o = 51'h05820000000c0;  // r1 = move #0
       192: instruction_o = 51'h3c00000000700;  // loaded = load result
       193: instruction_o = 51'h05840000000c0;  // r2 = move #0
       194: instruction_o = 51'h05860000000c0;  // r3 = move #0
       195: instruction_o = 51'h05880000000c0;  // r4 = move #0
       196: instruction_o = 51'h058a0000000c0;  // r5 = move #0
       197: instruction_o = 51'h058c0000000c0;  // r6 = move #0
       198: instruction_o = 51'h058e0000000c0;  // r7 = move #0
       199: instruction_o = 51'h05900000000c0;  // r8 = move #0
       200: instruction_o = 51'h05920000000c0;  // r9 = move #0
       201: instruction_o = 51'h05940000000c0;  // r10 = move #0
       202: instruction_o = 51'h05960000000c0;  // r11 = move #0
       203: instruction_o = 51'h05980000000c0;  // r12 = move #0
       204: instruction_o = 51'h059a0000000c0;  // r13 = move #0
       205: instruction_o = 51'h059c0000000c0;  // r14 = move #0
       206: instruction_o = 51'h059e0000000c0;  // r15 = move #0
       207: instruction_o = 51'h05a00000000c0;  // r16 = move #0
       208: instruction_o = 51'h05a20000000c0;  // r17 = move #0
       209: instruction_o = 51'h05a40000000c0;  // r18 = move #0
       210: instruction_o = 51'h05a60000000c0;  // r19 = move #0
       211: instruction_o = 51'h05a80000000c0;  // r20 = move #0
       212: instruction_o = 51'h05aa0000000c0;  // r21 = move #0
       213: instruction_o = 51'h05ac0000000c0;  // r22 = move #0
       214: instruction_o = 51'h05ae0000000c0;  // r23 = move #0
       215: instruction_o = 51'h05b00000000c0;  // r24 = move #0
       216: instruction_o = 51'h05b20000000c0;  // r25 = move #0
       217: instruction_o = 51'h05b40000000c0;  // r26 = move #0
       218: instruction_o = 51'h05b60000000c0;  // r27 = move #0
       219: instruction_o = 51'h05b80000000c0;  // r28 = move #0
       220: instruction_o = 51'h05ba0000000c0;  // r29 = move #0
       221: instruction_o = 51'h05bc0000000c0;  // r30 = move #0
       222: instruction_o = 51'h05be0000000c0;  // r31 = move #0
       223: instruction_o = 51'h3002000000000;  // f1 = logic
       224: instruction_o = 51'h3004000000000;  // f2 = logic
       225: instruction_o = 51'h3006000000000;  // f3 = logic
       226: instruction_o = 51'h3008000000000;  // f4 = logic
       227: instruction_o = 51'h300a000000000;  // f5 = logic
       228: instruction_o = 51'h300c000000000;  // f6 = logic
       229: instruction_o = 51'h300e000000000;  // f7 = logic
       230: instruction_o = 51'h3400000000000;  // index = start_index
       231: instruction_o = 51'h1402000000002;  // r1 = multiply r0, r0  +2
       232: instruction_o = 51'h1802000000000;  // r1 = multiply_short r0, r0
       233: instruction_o = 51'h1c02000000006;  // r1 = square r0  +6
       234: instruction_o = 51'h05820000000c7;  // r1 = move #0  +7
       235: instruction_o = 51'h6000000000140;  // report 5
       236: instruction_o = 51'h6400000000000;  // halt
      default: instruction_o = '0;
    endcase

  always_comb
    case (constant_address_i)
         0: constant_o = 452'h1;
         1: constant_o = 452'h98a9;
         2: constant_o = 452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff;
         3: constant_o = 452'h0;
      default: constant_o = '0;
    endcase
endmodule
