// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_multiplier by `make generate`. Do not edit.

// The shifted copies that karat_folder256 adds up, chosen by the prime. A row's bit numbers are those of the columns
// that it covers. With the hierarchy kept, synthesis maps each bit to one LUT.
(* keep_hierarchy = "yes" *)
module karat_folder256_rows (
    input  logic is_25519_i,  // at most one of these is set
    input  logic is_p256_i,  // at most one of these is set
    input  logic is_secp256k1_i,  // at most one of these is set
    input  logic [511:256] product_i,  // the upper half, for the first fold
    input  logic [288:252] top_i,  // the bits that the second fold takes
    output logic [256:0] first0_o,  // a row
    output logic [259:0] first1_o,  // a row
    output logic [261:0] first2_o,  // a row
    output logic [265:0] first3_o,  // a row
    output logic [287:0] first4_o,  // a row
    output logic [256:0] first5_o,  // a row
    output logic [255:224] first6_o,  // a row
    output logic [255:224] first7_o,  // a row
    output logic [32:0] near0_o,  // a row
    output logic [36:1] near1_o,  // a row
    output logic [38:4] near2_o,  // a row
    output logic [42:10] near3_o,  // a row
    output logic [64:32] near4_o,  // a row
    output logic [227:96] far0_o,  // a row
    output logic [255:252] guard0_o  // a row
);
  assign first0_o =
      (is_25519_i ? {product_i[256+:256], 1'd0} : '0) |
      (is_p256_i ? {1'd0, product_i[448+:64], product_i[416+:96], 32'd0, ~product_i[448+:64]} : '0) |
      (is_secp256k1_i ? {1'd0, product_i[256+:256]} : '0);
  assign first1_o =
      (is_25519_i ? {2'd0, product_i[256+:256], 2'd0} : '0) |
      (is_p256_i ? {4'd0, ~product_i[416+:32], product_i[416+:32], ~product_i[288+:96], ~product_i[416+:96]} : '0) |
      (is_secp256k1_i ? {product_i[256+:256], 4'd0} : '0);
  assign first2_o =
      (is_25519_i ? {1'd0, product_i[256+:256], 5'd0} : '0) |
      (is_p256_i ? {6'd0, ~product_i[288+:64], 64'd0, ~product_i[384+:128]} : '0) |
      (is_secp256k1_i ? {~product_i[256+:256], 6'd0} : '0);
  assign first3_o =
      (is_p256_i ? {10'd0, ~product_i[384+:32], ~product_i[256+:32], ~product_i[256+:96], ~product_i[352+:96]} : '0)
          |
      (is_secp256k1_i ? {product_i[256+:256], 10'd0} : '0);
  assign first4_o =
      (is_p256_i ? {63'd0, product_i[384+:128], 1'd0, product_i[288+:96]} : '0) |
      (is_secp256k1_i ? {product_i[256+:256], 32'd0} : '0);
  assign first5_o =
      (is_p256_i ? {product_i[352+:160], 1'd0, product_i[256+:96]} : '0);
  assign first6_o =
      (is_p256_i ? ~product_i[352+:32] : '0);
  assign first7_o =
      (is_p256_i ? product_i[256+:32] : '0);
  assign near0_o =
      (is_25519_i ? {26'd0, top_i[255+:7]} : '0) |
      (is_p256_i ? {29'd0, top_i[256+:4]} : '0) |
      (is_secp256k1_i ? top_i[256+:33] : '0);
  assign near1_o =
      (is_25519_i ? {29'd0, top_i[255+:7]} : '0) |
      (is_secp256k1_i ? {top_i[256+:33], 3'd0} : '0);
  assign near2_o =
      (is_25519_i ? {28'd0, top_i[255+:7]} : '0) |
      (is_secp256k1_i ? {~top_i[256+:33], 2'd0} : '0);
  assign near3_o =
      (is_secp256k1_i ? top_i[256+:33] : '0);
  assign near4_o =
      (is_secp256k1_i ? top_i[256+:33] : '0);
  assign far0_o =
      (is_p256_i ? {top_i[256+:4], 28'd0, ~top_i[256+:4], 92'd0, ~top_i[256+:4]} : '0);
  assign guard0_o =
      (is_25519_i ? {1'd0, top_i[254:252]} : '0) |
      (is_p256_i ? top_i[255:252] : '0) |
      (is_secp256k1_i ? top_i[255:252] : '0);
endmodule
