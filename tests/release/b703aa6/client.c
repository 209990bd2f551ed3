/* SPDX-License-Identifier: Apache-2.0 */

/* Firmware that calls every function of the release's driver, and reports each status and result as a line.
 * Its keys are counting patterns, which protect nothing. */

#include <stdio.h>
#include <string.h>

#include "generated/karat_registers.h"
#include "karat.h"

static karat_core core;
static void (*report)(const char *line);
static uint8_t key[57], mask[57], masked[57], text[600], out[114];

static void show(const char *call, int status, const uint8_t *bytes, size_t size) {
    char line[512];
    int at = sprintf(line, "%.*s: %d%s", (int)strcspn(call, "("), call, status, size ? " " : "");
    for (size_t i = 0; i < size; i++) at += sprintf(line + at, "%02x", bytes[i]);
    report(line);
}

/* The first reports what a call returns. The second adds what the call has left in `out`, and clears that before. */
#define CALL(call) show(#call, (int)(call), NULL, 0)
#define RESULT(call, size) (memset(out, 0xee, sizeof out), show(#call, (int)(call), out, size))

static karat_bytes span(const uint8_t *data, size_t size) {
    karat_bytes bytes = {data, size};
    return bytes;
}

static void x448(void) {
    const uint8_t u[KARAT_X448_BYTES] = {5}, zero[KARAT_X448_BYTES] = {0};
    RESULT(karat_x448(&core, out, key, u), 56);
    RESULT(karat_x448(&core, out, key, zero), 56);

    karat_enable_interrupt(&core, true);
    CALL(karat_x448_set_key(&core, mask));
    CALL(karat_x448_start(&core, u));
    CALL(karat_is_busy(&core));
    CALL(karat_x448_start(&core, u));
    CALL(karat_wait(&core));
    karat_clear_interrupt(&core);
    RESULT(karat_x448_finish(&core, out), 56);
    CALL(karat_cycles(&core) > 0);
    karat_enable_interrupt(&core, false);

    CALL(karat_x448_start(&core, u));
    CALL(karat_abort(&core));
    RESULT(karat_x448_finish(&core, out), 56);

    CALL(karat_x448_set_key_shares(&core, masked, mask));
    CALL(karat_zeroize(&core));
    CALL(karat_x448_start(&core, u));
    CALL(karat_wait(&core));
    RESULT(karat_x448_finish(&core, out), 56);
}

/* Gives a short message as often as the running job asks for it. */
static void feed(void) {
    for (uint32_t polls = 0; polls < core.poll_limit && karat_is_busy(&core); polls++) {
        if (karat_wants_message(&core)) CALL(karat_give_chunk(&core, text, 3));
    }
}

static void ed448(void) {
    uint8_t public_key[KARAT_ED448_KEY_BYTES], signature[KARAT_ED448_SIGNATURE_BYTES];
    karat_bytes whole = {text, sizeof text};
    karat_message message = karat_message_from_bytes(&whole);
    karat_ed448_options prehashed = {{text, 9}, true, false}, by_ladder = {{NULL, 0}, false, true};

    RESULT(karat_ed448_keygen(&core, out, key), 57);
    memcpy(public_key, out, sizeof public_key);
    RESULT(karat_ed448_sign(&core, out, message, &by_ladder), 114);
    RESULT(karat_ed448_sign(&core, out, message, &prehashed), 114);
    memcpy(signature, out, sizeof signature);
    CALL(karat_ed448_verify(&core, signature, public_key, message, &prehashed));
    CALL(karat_ed448_verify(&core, signature, public_key, message, NULL));

    CALL(karat_ed448_keygen_start(&core, key, true));
    CALL(karat_wait(&core));
    RESULT(karat_ed448_keygen_finish(&core, out), 57);
    CALL(karat_ed448_sign_start(&core, NULL));
    feed();
    RESULT(karat_ed448_sign_finish(&core, out), 114);
    memcpy(signature, out, sizeof signature);
    CALL(karat_ed448_verify_start(&core, signature, public_key, NULL));
    feed();
    CALL(karat_ed448_verify_finish(&core));
}

static void weierstrass(const karat_curve *curve, unsigned slot) {
    size_t size = curve->size;
    uint8_t point[64], signature[64];
    karat_pair result = {out, out + size, size}, signed_pair = {signature, signature + size, size};
    karat_bytes secret = span(key, size), gx = span(curve->gx, size), gy = span(curve->gy, size);
    karat_bytes x = span(point, size), y = span(point + size, size), digest = span(text, 48);
    karat_bytes r = span(signature, size), s = span(signature + size, size);

    CALL(karat_load_curve(&core, slot, curve));
    CALL(karat_ecdh_set_key(&core, slot, secret));
    RESULT(karat_point_mul(&core, result, slot, gx, gy), 2 * size);
    memcpy(point, out, 2 * size);
    RESULT(karat_point_mul(&core, result, slot, gx, gx), 2 * size);
    CALL(karat_point_mul_start(&core, slot, x, y));
    CALL(karat_wait(&core));
    RESULT(karat_pair_finish(&core, result), 2 * size);

    RESULT(karat_ecdsa_sign_with_nonce(&core, result, slot, digest, secret, span(text, size)), 2 * size);

    /* These signatures depend on the entropy, so the report has only the verdicts on them. */
    CALL(karat_ecdsa_set_key(&core, slot, secret));
    CALL(karat_ecdsa_sign(&core, signed_pair, slot, digest));
    CALL(karat_ecdsa_verify(&core, slot, x, y, r, s, digest));
    CALL(karat_ecdsa_verify(&core, slot, x, y, r, s, span(text, 20)));
    CALL(karat_ecdsa_sign_start(&core, slot, span(text, 20)));
    CALL(karat_wait(&core));
    CALL(karat_pair_finish(&core, signed_pair));
    CALL(karat_ecdsa_verify_start(&core, slot, x, y, r, s, span(text, 20)));
    CALL(karat_wait(&core));
    CALL(karat_ecdsa_verify_finish(&core));
}

/* Protected cores are slow to simulate, so they run only what no plain core can: keys that come in shares. */
static void shares448(void) {
    const uint8_t u[KARAT_X448_BYTES] = {5};
    CALL(karat_x448_set_key_shares(&core, masked, mask));
    CALL(karat_x448_start(&core, u));
    CALL(karat_wait(&core));
    RESULT(karat_x448_finish(&core, out), 56);
    CALL(karat_ed448_keygen_start_shares(&core, masked, mask));
    CALL(karat_wait(&core));
    RESULT(karat_ed448_keygen_finish(&core, out), 57);
}

static void shares256(void) {
    uint8_t signature[64];
    karat_pair point = {out, out + 32, 32}, signed_pair = {signature, signature + 32, 32};
    karat_bytes first = span(masked, 32), second = span(mask, 32), digest = span(text, 32);
    CALL(karat_load_curve(&core, 0, &karat_p256));
    CALL(karat_ecdh_set_key_shares(&core, 0, first, second));
    RESULT(karat_point_mul(&core, point, 0, span(karat_p256.gx, 32), span(karat_p256.gy, 32)), 64);
    CALL(karat_ecdsa_set_key_shares(&core, 0, first, second));
    CALL(karat_ecdsa_sign(&core, signed_pair, 0, digest));
    CALL(karat_ecdsa_verify(&core, 0, span(out, 32), span(out + 32, 32), span(signature, 32), span(signature + 32, 32),
                            digest));
}

static void named_curves(void) {
    const karat_curve *curves[] = {&karat_p192, &karat_p224, &karat_p256, &karat_p384, &karat_p521, &karat_secp256k1,
                                   &karat_sm2, &karat_brainpoolp256r1, &karat_brainpoolp384r1, &karat_brainpoolp512r1};
    for (size_t i = 0; i < sizeof curves / sizeof *curves; i++) {
        show("karat_load_curve", karat_load_curve(&core, 1, curves[i]), curves[i]->n, curves[i]->size);
    }
}

void run(uint32_t (*read)(void *, uint32_t), void (*write)(void *, uint32_t, uint32_t), void (*say)(const char *)) {
    karat_bus bus = {read, write, NULL};
    report = say;
    for (size_t i = 0; i < sizeof text; i++) text[i] = (uint8_t)(7 * i + 1);
    for (size_t i = 0; i < sizeof key; i++) {
        key[i] = (uint8_t)(i + 1);
        mask[i] = (uint8_t)(29 * i + 3);
        masked[i] = key[i] ^ mask[i];
    }

    CALL(karat_open_named(&core, bus, "another"));
    karat_status opened = karat_open(&core, bus);
    show("karat_open", opened, NULL, 0);
    if (opened != KARAT_OK) return;
    report(core.name);
    core.poll_limit = 20000;

    bool has_curves = (core.capabilities & KARAT_CAPABILITIES_CURVES_MASK) != 0;
    if (core.capabilities & KARAT_CAPABILITIES_KEY_SHARES_MASK) {
        (has_curves ? shares256 : shares448)();
    } else if (has_curves) {
        CALL(karat_self_test(&core, 0));
        RESULT(karat_x448(&core, out, key, key), 56);
        named_curves();
        /* The self-test has used P-256, which fills the registers. This curve is narrower. */
        weierstrass(&karat_p192, 3);
    } else {
        CALL(karat_self_test(&core, 0));
        CALL(karat_load_curve(&core, 0, &karat_p256));
        x448();
        if (strcmp(core.name, "x448") != 0) ed448();
    }
    CALL(karat_zeroize(&core));
    CALL(karat_status_text(KARAT_INVALID)[0] != '\0');
    karat_wipe(key, sizeof key);
    show("karat_wipe", 0, key, 4);
}
