/* SPDX-License-Identifier: Apache-2.0 */
/* Generated from src/karat/_spec by `make generate`. Do not edit. */

/* What karat_job.c must know of every operation. Not for applications. */

static const karat__operation karat__operations[] = {
    {KARAT_OPERATION_X448, KARAT_KEY_KIND_X448, false},
    {KARAT_OPERATION_ED448_KEYGEN, KARAT_KEY_KIND_ED448, false},
    {KARAT_OPERATION_ED448_SIGN, KARAT_KEY_KIND_ED448, false},
    {KARAT_OPERATION_ED448_VERIFY, KARAT_KEY_KIND_NONE, true},
    {KARAT_OPERATION_ED448_KEYGEN_BY_LADDER, KARAT_KEY_KIND_ED448, false},
    {KARAT_OPERATION_ED448_SIGN_BY_LADDER, KARAT_KEY_KIND_ED448, false},
    {KARAT_OPERATION_POINT_MUL, KARAT_KEY_KIND_ECDH, false},
    {KARAT_OPERATION_ECDSA_SIGN, KARAT_KEY_KIND_ECDSA, false},
    {KARAT_OPERATION_ECDSA_SIGN_WITH_NONCE, KARAT_KEY_KIND_ECDSA_ONCE, false},
    {KARAT_OPERATION_ECDSA_VERIFY, KARAT_KEY_KIND_NONE, true},
};
