/* SPDX-License-Identifier: Apache-2.0 */
/* Generated from rtl/registers.rdl by `make generate`. Do not edit. */

#ifndef KARAT_REGISTERS_H
#define KARAT_REGISTERS_H

/* The core's name in ASCII, first letter in the lowest byte, padded with zeros */
#define KARAT_NAME(n) (0x0000u + 4u * (n))

/* The version of this register map and the RTL behind it */
#define KARAT_VERSION 0x0010u
#define KARAT_VERSION_PATCH_SHIFT 0
#define KARAT_VERSION_PATCH_MASK 0x000000ffu
#define KARAT_VERSION_MINOR_SHIFT 8
#define KARAT_VERSION_MINOR_MASK 0x0000ff00u
#define KARAT_VERSION_MAJOR_SHIFT 16
#define KARAT_VERSION_MAJOR_MASK 0x00ff0000u

/* What this core can do */
#define KARAT_CAPABILITIES 0x0014u
#define KARAT_CAPABILITIES_OPERATIONS_SHIFT 0
#define KARAT_CAPABILITIES_OPERATIONS_MASK 0x0000ffffu
#define KARAT_CAPABILITIES_PROTECTED_SHIFT 16
#define KARAT_CAPABILITIES_PROTECTED_MASK 0x00010000u
#define KARAT_CAPABILITIES_ENTROPY_SHIFT 17
#define KARAT_CAPABILITIES_ENTROPY_MASK 0x00020000u
#define KARAT_CAPABILITIES_KEY_SHARES_SHIFT 18
#define KARAT_CAPABILITIES_KEY_SHARES_MASK 0x00040000u
#define KARAT_CAPABILITIES_MESSAGES_SHIFT 19
#define KARAT_CAPABILITIES_MESSAGES_MASK 0x00080000u
#define KARAT_CAPABILITIES_CURVES_SHIFT 20
#define KARAT_CAPABILITIES_CURVES_MASK 0x00700000u
#define KARAT_CAPABILITIES_KEY_BYTES_SHIFT 24
#define KARAT_CAPABILITIES_KEY_BYTES_MASK 0xff000000u

/* What else this core can do. Since version 1.2 */
#define KARAT_CAPABILITIES2 0x0018u
#define KARAT_CAPABILITIES2_OPERATIONS_SHIFT 0
#define KARAT_CAPABILITIES2_OPERATIONS_MASK 0xffffffffu

/* The key store, and more. Since version 1.5 */
#define KARAT_CAPABILITIES3 0x001cu
#define KARAT_CAPABILITIES3_KEY_SLOTS_SHIFT 0
#define KARAT_CAPABILITIES3_KEY_SLOTS_MASK 0x0000000fu
#define KARAT_CAPABILITIES3_SIDELOAD_SHIFT 4
#define KARAT_CAPABILITIES3_SIDELOAD_MASK 0x00000010u
#define KARAT_CAPABILITIES3_SOURCE_SEEN_SHIFT 5
#define KARAT_CAPABILITIES3_SOURCE_SEEN_MASK 0x00000020u
#define KARAT_CAPABILITIES3_LONG_JOBS_SHIFT 6
#define KARAT_CAPABILITIES3_LONG_JOBS_MASK 0x00000040u

/* Starts a job. Clears DONE, OUTCOME, CYCLES and the last results in the same cycle. Needs an idle core */
#define KARAT_COMMAND 0x0020u
#define KARAT_COMMAND_OPERATION_SHIFT 0
#define KARAT_COMMAND_OPERATION_MASK 0x000000ffu
#define KARAT_COMMAND_CURVE_SHIFT 8
#define KARAT_COMMAND_CURVE_MASK 0x00000300u
#define KARAT_COMMAND_RFC6979_SHIFT 10
#define KARAT_COMMAND_RFC6979_MASK 0x00000400u
#define KARAT_COMMAND_SLOT_SHIFT 12
#define KARAT_COMMAND_SLOT_MASK 0x00007000u
#define KARAT_COMMAND_BY_SLOT_SHIFT 15
#define KARAT_COMMAND_BY_SLOT_MASK 0x00008000u

/* Each bit acts when a one is written, at any time */
#define KARAT_CONTROL 0x0024u
#define KARAT_CONTROL_ABORT_SHIFT 0
#define KARAT_CONTROL_ABORT_MASK 0x00000001u
#define KARAT_CONTROL_ZEROIZE_SHIFT 1
#define KARAT_CONTROL_ZEROIZE_MASK 0x00000002u
#define KARAT_CONTROL_CLEAR_DONE_SHIFT 2
#define KARAT_CONTROL_CLEAR_DONE_MASK 0x00000004u
#define KARAT_CONTROL_CLEAR_REFUSAL_SHIFT 3
#define KARAT_CONTROL_CLEAR_REFUSAL_MASK 0x00000008u
#define KARAT_CONTROL_CLEAR_ALERT_SHIFT 4
#define KARAT_CONTROL_CLEAR_ALERT_MASK 0x00000010u

/* Can be read at any time */
#define KARAT_STATUS 0x0028u
#define KARAT_STATUS_BUSY_SHIFT 0
#define KARAT_STATUS_BUSY_MASK 0x00000001u
#define KARAT_STATUS_DONE_SHIFT 1
#define KARAT_STATUS_DONE_MASK 0x00000002u
#define KARAT_STATUS_KEY_VALID_SHIFT 2
#define KARAT_STATUS_KEY_VALID_MASK 0x00000004u
#define KARAT_STATUS_ALERT_SHIFT 3
#define KARAT_STATUS_ALERT_MASK 0x00000008u
#define KARAT_STATUS_WANTS_MESSAGE_SHIFT 4
#define KARAT_STATUS_WANTS_MESSAGE_MASK 0x00000010u
#define KARAT_STATUS_KEY_PREPARED_SHIFT 5
#define KARAT_STATUS_KEY_PREPARED_MASK 0x00000020u
#define KARAT_STATUS_OUTCOME_SHIFT 8
#define KARAT_STATUS_OUTCOME_MASK 0x0000ff00u
#define KARAT_STATUS_REFUSAL_SHIFT 16
#define KARAT_STATUS_REFUSAL_MASK 0x000f0000u

/* The interrupt output is ENABLE, and either DONE or WANTS_MESSAGE; or ALERT */
#define KARAT_INTERRUPT 0x002cu
#define KARAT_INTERRUPT_ENABLE_SHIFT 0
#define KARAT_INTERRUPT_ENABLE_MASK 0x00000001u

/* The length of the last job */
#define KARAT_CYCLES 0x0030u
#define KARAT_CYCLES_COUNT_SHIFT 0
#define KARAT_CYCLES_COUNT_MASK 0xffffffffu

/* Begins a new key: a write voids the slot's old one. Needs an idle core. Even if it is refused as LOCKED or NO_SLOT, it selects that slot, so that the key's words are refused too */
#define KARAT_KEY_SETUP 0x0034u
#define KARAT_KEY_SETUP_KIND_SHIFT 0
#define KARAT_KEY_SETUP_KIND_MASK 0x0000000fu
#define KARAT_KEY_SETUP_CURVE_SHIFT 4
#define KARAT_KEY_SETUP_CURVE_MASK 0x00000030u
#define KARAT_KEY_SETUP_SHARED_SHIFT 6
#define KARAT_KEY_SETUP_SHARED_MASK 0x00000040u
#define KARAT_KEY_SETUP_NO_RFC6979_SHIFT 7
#define KARAT_KEY_SETUP_NO_RFC6979_MASK 0x00000080u
#define KARAT_KEY_SETUP_NAME_SHIFT 8
#define KARAT_KEY_SETUP_NAME_MASK 0x00000f00u
#define KARAT_KEY_SETUP_SLOT_SHIFT 12
#define KARAT_KEY_SETUP_SLOT_MASK 0x00007000u

/* Opens or seals a curve; if the key of slot 0 has that curve's number and no name, this erases it, with the outcome ZEROIZED. Needs an idle core */
#define KARAT_CURVE_SETUP 0x0038u
#define KARAT_CURVE_SETUP_CURVE_SHIFT 0
#define KARAT_CURVE_SETUP_CURVE_MASK 0x00000003u
#define KARAT_CURVE_SETUP_SEALED_SHIFT 2
#define KARAT_CURVE_SETUP_SEALED_MASK 0x00000004u

/* Whose outcome STATUS shows, so that firmware takes each verdict once. Since version 1.1 */
#define KARAT_JOB 0x003cu
#define KARAT_JOB_OPERATION_SHIFT 0
#define KARAT_JOB_OPERATION_MASK 0x000000ffu
#define KARAT_JOB_PARITY_SHIFT 8
#define KARAT_JOB_PARITY_MASK 0x00000100u

/* What a key slot holds. Since version 1.5 */
#define KARAT_KEY_STATUS(n) (0x0040u + 4u * (n))
#define KARAT_KEY_STATUS_KIND_SHIFT 0
#define KARAT_KEY_STATUS_KIND_MASK 0x0000000fu
#define KARAT_KEY_STATUS_CURVE_SHIFT 4
#define KARAT_KEY_STATUS_CURVE_MASK 0x00000030u
#define KARAT_KEY_STATUS_NO_RFC6979_SHIFT 7
#define KARAT_KEY_STATUS_NO_RFC6979_MASK 0x00000080u
#define KARAT_KEY_STATUS_NAME_SHIFT 8
#define KARAT_KEY_STATUS_NAME_MASK 0x00000f00u
#define KARAT_KEY_STATUS_ORIGIN_SHIFT 12
#define KARAT_KEY_STATUS_ORIGIN_MASK 0x00003000u
#define KARAT_KEY_STATUS_VALID_SHIFT 16
#define KARAT_KEY_STATUS_VALID_MASK 0x00010000u
#define KARAT_KEY_STATUS_PREPARED_SHIFT 17
#define KARAT_KEY_STATUS_PREPARED_MASK 0x00020000u
#define KARAT_KEY_STATUS_LOCKED_SHIFT 18
#define KARAT_KEY_STATUS_LOCKED_MASK 0x00040000u

/* The state of a curve. Since version 1.5 */
#define KARAT_CURVE_STATUS(n) (0x0060u + 4u * (n))
#define KARAT_CURVE_STATUS_SEALED_SHIFT 0
#define KARAT_CURVE_STATUS_SEALED_MASK 0x00000001u
#define KARAT_CURVE_STATUS_HELD_SHIFT 1
#define KARAT_CURVE_STATUS_HELD_MASK 0x00000002u
#define KARAT_CURVE_STATUS_COMB_SHIFT 2
#define KARAT_CURVE_STATUS_COMB_MASK 0x00000004u
#define KARAT_CURVE_STATUS_NAME_SHIFT 8
#define KARAT_CURVE_STATUS_NAME_MASK 0x00000f00u

/* The nonce of ECDSA_SIGN_WITH_NONCE, which that job erases. It serves only the key that it was written for */
#define KARAT_NONCE 0x0100u

/* One word, whose top byte hands the chunk to the core. A chunk below 256 bytes is the last */
#define KARAT_CHUNK_LENGTH 0x0180u

/* The secret key of the slot that KEY_SETUP names. Writing a byte a second time voids the key until all are written again */
#define KARAT_KEY 0x0200u

/* The second share of a key that is SHARED. The rules of KEY hold for both together */
#define KARAT_KEY_SHARE 0x0280u

/* The next bytes of the message */
#define KARAT_CHUNK(n) (0x0300u + 128u * (n))

/* Public inputs */
#define KARAT_OPERAND(n) (0x0400u + 128u * (n))

/* Outputs, once a job has released them */
#define KARAT_RESULT(n) (0x0800u + 128u * (n))

/* A curve's constants, 128 bytes apart, each as long as KEY and rounded up to whole words. Written while the curve is open, and read while it is sealed */
#define KARAT_CURVE(n) (0x2000u + 2048u * (n))

#define KARAT_OPERATION_X448 1u /* RESULT0 = X448(KEY, OPERAND0), by RFC 7748 */
#define KARAT_OPERATION_ED448_KEYGEN 2u /* Prepares the Ed448 key for signing; RESULT0 = its public key */
#define KARAT_OPERATION_ED448_SIGN 3u /* RESULT0 and RESULT1 = R and S of the message's signature, by RFC 8032 */
#define KARAT_OPERATION_ED448_VERIFY 4u /* Checks the signature OPERAND1, OPERAND2 under the public key OPERAND0 */
#define KARAT_OPERATION_ED448_KEYGEN_BY_LADDER 5u /* ED448_KEYGEN by the published method, which is slower; for comparison, in plain builds */
#define KARAT_OPERATION_ED448_SIGN_BY_LADDER 6u /* ED448_SIGN by the published method, which is slower; for comparison, in plain builds */
#define KARAT_OPERATION_POINT_MUL 7u /* RESULT0, RESULT1 = KEY times the point OPERAND0, OPERAND1 */
#define KARAT_OPERATION_ECDSA_SIGN 8u /* RESULT0, RESULT1 = r and s, with a nonce from the entropy input, the key and the digest */
#define KARAT_OPERATION_ECDSA_SIGN_WITH_NONCE 9u /* ECDSA_SIGN with the caller's NONCE, for known-answer tests. Uses the key up */
#define KARAT_OPERATION_ECDSA_VERIFY 10u /* Checks the signature OPERAND2, OPERAND3 under the public key OPERAND0, OPERAND1 */
#define KARAT_OPERATION_X25519 11u /* RESULT0 = X25519(KEY, OPERAND0), by RFC 7748 */
#define KARAT_OPERATION_ED25519_KEYGEN 12u /* Prepares the Ed25519 key for signing; RESULT0 = its public key */
#define KARAT_OPERATION_ED25519_SIGN 13u /* RESULT0 and RESULT1 = R and S of the message's signature, by RFC 8032 */
#define KARAT_OPERATION_ED25519_VERIFY 14u /* Checks the signature OPERAND1, OPERAND2 under the public key OPERAND0 */
#define KARAT_OPERATION_HASH 15u /* RESULT0 and RESULT1 = the first 32 bytes of the message's digest, and the rest */
#define KARAT_OPERATION_ECDSA_SIGN_DETERMINISTIC 16u /* ECDSA_SIGN with the nonce of RFC 6979, by the hash that OPERAND6 names */
#define KARAT_OPERATION_ECDSA_SIGN_MESSAGE 17u /* ECDSA_SIGN on the message's digest, by the hash that OPERAND6 names */
#define KARAT_OPERATION_ECDSA_SIGN_MESSAGE_WITH_NONCE 18u /* ECDSA_SIGN_WITH_NONCE on the message's digest, by the hash that OPERAND6 names */
#define KARAT_OPERATION_ECDSA_SIGN_MESSAGE_DETERMINISTIC 19u /* ECDSA_SIGN_DETERMINISTIC on the message's digest, by the hash that OPERAND6 names */
#define KARAT_OPERATION_ECDSA_VERIFY_MESSAGE 20u /* ECDSA_VERIFY on the message's digest, by the hash that OPERAND6 names */
#define KARAT_OPERATION_ED448_SIGN_HEDGED 21u /* ED448_SIGN with a nonce from the entropy input, the key and the message */
#define KARAT_OPERATION_ED25519_SIGN_HEDGED 22u /* ED25519_SIGN with a nonce from the entropy input, the key and the message */
#define KARAT_OPERATION_KEY_LOCK 23u /* Locks the slot until reset, and the key's curve with it */
#define KARAT_OPERATION_KEY_ERASE 24u /* Clears the slot and all other data, but spares the other slots */
#define KARAT_OPERATION_ENTROPY_TEST 25u /* The start-up test of the entropy input */
#define KARAT_OPERATION_CURVE_IDENTIFY 26u /* Gives the curve its name in CURVE_STATUS, if all its values are those of a named curve */
#define KARAT_OPERATION_ECDH_PUBLIC 27u /* RESULT0, RESULT1 = the public key of an ECDH key. Overwrites OPERAND0 and OPERAND1 */
#define KARAT_OPERATION_ECDSA_PUBLIC 28u /* RESULT0, RESULT1 = the public key of an ECDSA key. Overwrites OPERAND0 and OPERAND1 */
#define KARAT_OPERATION_X448_GENERATE 29u /* Makes a key of kind X448; RESULT0 = its public key */
#define KARAT_OPERATION_ED448_GENERATE 30u /* Makes a key of kind ED448; RESULT0 = its public key */
#define KARAT_OPERATION_ECDH_GENERATE 31u /* Makes a key of kind ECDH for a named curve; RESULT0, RESULT1 = its public key. Overwrites OPERAND0 and OPERAND1 */
#define KARAT_OPERATION_ECDSA_GENERATE 32u /* Makes a key of kind ECDSA for a named curve; RESULT0, RESULT1 = its public key. Overwrites OPERAND0 and OPERAND1 */
#define KARAT_OPERATION_X25519_GENERATE 33u /* Makes a key of kind X25519; RESULT0 = its public key */
#define KARAT_OPERATION_ED25519_GENERATE 34u /* Makes a key of kind ED25519; RESULT0 = its public key */
#define KARAT_OPERATION_CURVE_COMB 35u /* Builds a table of the generator's multiples, with which ECDSA signs faster on this curve */

#define KARAT_OUTCOME_NONE 0u /* No job has ended since reset, or one is running */
#define KARAT_OUTCOME_OK 1u /* The job succeeded, and its results can be read */
#define KARAT_OUTCOME_ZERO 2u /* As OK, but the X448 result is all zeros: refuse it as a shared secret */
#define KARAT_OUTCOME_UNSUPPORTED 3u /* This core lacks the operation */
#define KARAT_OUTCOME_NO_KEY 4u /* The slot has no whole key, or signing needs it prepared. Without BY_SLOT, also in place of WRONG_KEY */
#define KARAT_OUTCOME_ABORTED 5u /* The host aborted the job */
#define KARAT_OUTCOME_ZEROIZED 6u /* The host had the core cleared */
#define KARAT_OUTCOME_INVALID 7u /* The signature does not hold, a point, scalar or signature is malformed, or the key has no nonce of its own */
#define KARAT_OUTCOME_BAD_PARAMETER 8u /* A context above 255 bytes, a chunk above 256, a prehash flag above 1, or a digest that is longer than its window or than its stated length */
#define KARAT_OUTCOME_MESSAGE_CHANGED 9u /* The message differed between its two passes; nothing is released */
#define KARAT_OUTCOME_INFINITY 10u /* The scalar is zero, so the multiple is the point at infinity */
#define KARAT_OUTCOME_NO_CURVE 11u /* The command's curve is not sealed */
#define KARAT_OUTCOME_NO_ENTROPY 12u /* The entropy input gave no word in time */
#define KARAT_OUTCOME_STUCK_ENTROPY 13u /* The entropy input failed a health test */
#define KARAT_OUTCOME_UNLUCKY_NONCE 14u /* The nonce gave r = 0 or s = 0, as happens only on tiny curves. Sign again */
#define KARAT_OUTCOME_FAULT 15u /* A fault check failed. Nothing was released, and the core has cleared itself as after reset */
#define KARAT_OUTCOME_LOCKED 16u /* The command would replace or erase a locked key */
#define KARAT_OUTCOME_NO_SLOT 17u /* This core has no such key slot */
#define KARAT_OUTCOME_WRONG_KEY 18u /* The slot's key is of another kind, or for another curve */
#define KARAT_OUTCOME_NOT_PERMITTED 19u /* The key may not sign by RFC 6979; or an ECDSA_ONCE key was to be locked, or to sign in another slot than 0 */
#define KARAT_OUTCOME_UNNAMED_CURVE 20u /* The curve is none of the named ones, or CURVE_IDENTIFY has not run on it */
#define KARAT_OUTCOME_BAD_PAIR 21u /* A new key did not give the same public key twice, and was erased */

#define KARAT_REFUSAL_NONE 0u /* No access was refused */
#define KARAT_REFUSAL_UNMAPPED 1u /* This core has nothing at the address */
#define KARAT_REFUSAL_READ_ONLY 2u /* A write to something that can only be read */
#define KARAT_REFUSAL_WRITE_ONLY 3u /* A read of a secret, of a command, or of a curve that is open */
#define KARAT_REFUSAL_BUSY 4u /* The access needs an idle core */
#define KARAT_REFUSAL_NO_RESULT 5u /* A read of a result that the last job did not release */
#define KARAT_REFUSAL_NOT_WANTED 6u /* A write of message data while WANTS_MESSAGE is clear, of a share of a key that is not SHARED, or into a generated key */
#define KARAT_REFUSAL_SEALED 7u /* A write to a sealed curve */
#define KARAT_REFUSAL_LOCKED 8u /* A write to a locked key slot, or a CURVE_SETUP of a curve that a key holds */
#define KARAT_REFUSAL_NO_SLOT 9u /* A write to a key slot that this core lacks */

#define KARAT_KEY_KIND_NONE 0u /* No key */
#define KARAT_KEY_KIND_X448 1u /* An X448 scalar of 56 bytes, not yet clamped */
#define KARAT_KEY_KIND_ED448 2u /* An Ed448 secret of 57 bytes */
#define KARAT_KEY_KIND_ECDH 3u /* A scalar for POINT_MUL */
#define KARAT_KEY_KIND_ECDSA 4u /* A secret for ECDSA_SIGN */
#define KARAT_KEY_KIND_ECDSA_ONCE 5u /* A secret for one ECDSA_SIGN_WITH_NONCE, which would reveal a key that stays loaded */
#define KARAT_KEY_KIND_X25519 6u /* An X25519 scalar of 32 bytes, not yet clamped */
#define KARAT_KEY_KIND_ED25519 7u /* An Ed25519 secret of 32 bytes */

#define KARAT_CURVE_NAME_NONE 0u /* No name */
#define KARAT_CURVE_NAME_P192 1u /* P-192 */
#define KARAT_CURVE_NAME_P224 2u /* P-224 */
#define KARAT_CURVE_NAME_P256 3u /* P-256 */
#define KARAT_CURVE_NAME_P384 4u /* P-384 */
#define KARAT_CURVE_NAME_P521 5u /* P-521 */
#define KARAT_CURVE_NAME_SECP256K1 6u /* secp256k1 */
#define KARAT_CURVE_NAME_SM2 7u /* SM2 */
#define KARAT_CURVE_NAME_BRAINPOOLP256R1 8u /* brainpoolP256r1 */
#define KARAT_CURVE_NAME_BRAINPOOLP384R1 9u /* brainpoolP384r1 */
#define KARAT_CURVE_NAME_BRAINPOOLP512R1 10u /* brainpoolP512r1 */

#define KARAT_KEY_ORIGIN_HOST 0u /* Written through the KEY window */
#define KARAT_KEY_ORIGIN_GENERATED 1u /* Made in the core */
#define KARAT_KEY_ORIGIN_SIDELOADED 2u /* Delivered on the sideload pins */

/* Applies X to each operation's code and name, as for a log. */
#define KARAT_EACH_OPERATION(X) \
    X(1u, "x448") \
    X(2u, "ed448_keygen") \
    X(3u, "ed448_sign") \
    X(4u, "ed448_verify") \
    X(5u, "ed448_keygen_by_ladder") \
    X(6u, "ed448_sign_by_ladder") \
    X(7u, "point_mul") \
    X(8u, "ecdsa_sign") \
    X(9u, "ecdsa_sign_with_nonce") \
    X(10u, "ecdsa_verify") \
    X(11u, "x25519") \
    X(12u, "ed25519_keygen") \
    X(13u, "ed25519_sign") \
    X(14u, "ed25519_verify") \
    X(15u, "hash") \
    X(16u, "ecdsa_sign_deterministic") \
    X(17u, "ecdsa_sign_message") \
    X(18u, "ecdsa_sign_message_with_nonce") \
    X(19u, "ecdsa_sign_message_deterministic") \
    X(20u, "ecdsa_verify_message") \
    X(21u, "ed448_sign_hedged") \
    X(22u, "ed25519_sign_hedged") \
    X(23u, "key_lock") \
    X(24u, "key_erase") \
    X(25u, "entropy_test") \
    X(26u, "curve_identify") \
    X(27u, "ecdh_public") \
    X(28u, "ecdsa_public") \
    X(29u, "x448_generate") \
    X(30u, "ed448_generate") \
    X(31u, "ecdh_generate") \
    X(32u, "ecdsa_generate") \
    X(33u, "x25519_generate") \
    X(34u, "ed25519_generate") \
    X(35u, "curve_comb")

#endif
