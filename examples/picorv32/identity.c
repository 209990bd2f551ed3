/* SPDX-License-Identifier: Apache-2.0 */

/* A device identity that the processor never sees, on a Weierstrass core. The core makes the key and locks it. It then
 * signs a certificate request, agrees on a secret with another key, and signs the key that it used for that. */

#include "board.h"

/* run.py writes this: the peer's public key, as a point of SEC 1. */
#include "inputs.h"

enum { IDENTITY_SLOT = 1, EPHEMERAL_SLOT = 2, CURVE_SLOT = 0, P256_BYTES = 32 };

/* The CertificationRequestInfo of RFC 2986, around the public key. */
static const uint8_t before_key[] = {
    0x30, 0x79, 0x02, 0x01, 0x00,                                                 /* version 1 */
    0x30, 0x17, 0x31, 0x15, 0x30, 0x13, 0x06, 0x03, 0x55, 0x04, 0x03, 0x0c, 0x0c, /* the common name: */
    'K',  'a',  'r',  'a',  't',  ' ',  'd',  'e',  'v',  'i',  'c',  'e',
    0x30, 0x59, 0x30, 0x13, 0x06, 0x07, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x02, 0x01, /* an elliptic-curve key */
    0x06, 0x08, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x07, 0x03, 0x42, 0x00, /* on P-256 */
};
static const uint8_t no_attributes[] = {0xa0, 0x00};
static const uint8_t ecdsa_with_sha256[] = {0x30, 0x0a, 0x06, 0x08, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x04, 0x03, 0x02};

static karat_core core, identity, ephemeral;

static uint8_t *append(uint8_t *end, const uint8_t *bytes, size_t size) {
    while (size--) *end++ = *bytes++;
    return end;
}

static void show(const char *name, const uint8_t *bytes, size_t size) {
    print(name);
    for (size_t i = 0; i < size; i++) {
        char digits[] = {"0123456789abcdef"[bytes[i] >> 4], "0123456789abcdef"[bytes[i] & 15], 0};
        print(digits);
    }
    print("\n");
}

/* Writes the identity's signature in DER, and returns its length. */
static size_t sign(uint8_t *der, const uint8_t *data, size_t size) {
    uint8_t r[P256_BYTES], s[P256_BYTES];
    karat_bytes text = {data, size};
    karat_pair signature = {r, s, P256_BYTES};
    require(karat_ecdsa_sign_message(&identity, signature, CURVE_SLOT, KARAT_SHA256, karat_message_from_bytes(&text)));
    return karat_signature_encode(der, (karat_bytes){r, sizeof r}, (karat_bytes){s, sizeof s});
}

static void request_certificate(const karat_public_key *key) {
    static uint8_t request[256 + KARAT_LONGEST_DER_SIGNATURE];
    uint8_t *info = request + 3, *end = append(info, before_key, sizeof before_key);
    end = append(append(end, key->bytes, key->size), no_attributes, sizeof no_attributes);

    /* A BIT STRING holds the signature, and one SEQUENCE holds all. */
    uint8_t *bits = append(end, ecdsa_with_sha256, sizeof ecdsa_with_sha256);
    size_t size = sign(bits + 3, info, (size_t)(end - info));
    bits[0] = 0x03, bits[1] = (uint8_t)(size + 1), bits[2] = 0;
    end = bits + 3 + size;
    request[0] = 0x30, request[1] = 0x81, request[2] = (uint8_t)(end - info);
    show("request: ", request, (size_t)(end - request));
}

static void exchange(void) {
    static const karat_key_purpose agreeing = {KARAT_ECDH_KEY, &karat_p256, CURVE_SLOT, false};
    uint8_t x[P256_BYTES], y[P256_BYTES], shared[P256_BYTES], unused[P256_BYTES], der[KARAT_LONGEST_DER_SIGNATURE];
    karat_public_key ours;
    require(karat_point_decode((karat_pair){x, y, P256_BYTES}, &karat_p256, (karat_bytes){peer_key, sizeof peer_key}));
    require(karat_key_generate(&ephemeral, &ours, &agreeing));
    karat_pair product = {shared, unused, P256_BYTES};
    require(karat_point_mul(&ephemeral, product, CURVE_SLOT, (karat_bytes){x, sizeof x}, (karat_bytes){y, sizeof y}));
    require(karat_key_erase(&ephemeral));
    show("ephemeral: ", ours.bytes, ours.size);
    /* A product would derive its session keys from this, and show it to nobody. */
    show("shared: ", shared, sizeof shared);
    karat_wipe(shared, sizeof shared);
    karat_wipe(unused, sizeof unused);
    show("signature: ", der, sign(der, ours.bytes, ours.size));
}

void on_interrupt(void) {}

int main(void) {
    static const karat_key_purpose signing = {KARAT_ECDSA_KEY, &karat_p256, CURVE_SLOT, false};
    karat_public_key key;
    require(karat_open(&core, core_bus()));
    require(karat_select_key(&identity, &core, IDENTITY_SLOT));
    require(karat_select_key(&ephemeral, &core, EPHEMERAL_SLOT));

    require(karat_key_generate(&identity, &key, &signing));
    require(karat_key_lock(&identity));
    request_certificate(&key);
    report("The locked key cannot be replaced", karat_key_generate(&identity, &key, &signing) == KARAT_LOCKED);
    report("Nor can its curve", karat_load_curve(&core, CURVE_SLOT, &karat_secp256k1) == KARAT_LOCKED);
    exchange();
    return 0;
}
