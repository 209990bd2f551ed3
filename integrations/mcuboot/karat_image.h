/* SPDX-License-Identifier: Apache-2.0 */

/* Verifies an image that MCUboot's imgtool signed with P-256 or Ed25519. The core does all the hashing.
 *
 * C99; no heap, no library, no global state. docs/secure-boot.md says what a boot loader must add. */

#ifndef KARAT_IMAGE_H
#define KARAT_IMAGE_H

#include "karat.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    KARAT_IMAGE_MALFORMED = 1,   /* No image, or its header or trailer is cut, overlong or out of its slot. */
    KARAT_IMAGE_UNSUPPORTED = 2, /* It is encrypted, compressed or marked as not bootable. */
    KARAT_IMAGE_UNKNOWN_KEY = 3, /* It names none of the trusted keys. */
    KARAT_IMAGE_CHANGED = 4,     /* It has another digest than its trailer. */
    KARAT_IMAGE_BAD_SIGNATURE = 5,
    KARAT_IMAGE_CORE_FAILED = 6,   /* No verdict. `core_status` has the cause, and the call may be repeated. */
    KARAT_IMAGE_AUTHENTIC = 0x5ac3 /* Many bits away from zero, and from every refusal. */
} karat_image_verdict;

/* But for `core_status`, all is zero unless the image is authentic. */
typedef struct {
    karat_bytes payload;
    uint32_t load_address, flags;
    uint8_t major, minor;
    uint16_t revision;
    uint32_t build, security_counter; /* The counter is 0 if the image has none. */
    karat_status core_status;
} karat_image;

/* The image begins `slot`, and whatever follows its trailer is ignored. The slot must not change until the payload has
 * run. Each key is a SubjectPublicKeyInfo in DER, as `imgtool getpub` gives it. P-256 takes curve slot 0. */
karat_image_verdict karat_verify_image(const karat_core *core, karat_image *image, karat_bytes slot,
                                       const karat_bytes *keys, size_t key_count);

const char *karat_image_verdict_text(karat_image_verdict verdict);

#ifdef __cplusplus
}
#endif

#endif
