/* SPDX-License-Identifier: Apache-2.0 */

/* A boot loader: it runs the image in the flash only if one of its two keys has signed it. */

#include "board.h"
#include "karat_image.h"

/* boot.py writes this, with `imgtool getpub`. */
#include "inputs.h"

#define TRIES 2

static const karat_bytes keys[] = {{p256_key, sizeof p256_key}, {ed25519_key, sizeof ed25519_key}};

void on_interrupt(void) {
    leave(1);
}

int main(void) {
    karat_core core;
    karat_image image;
    require(karat_open(&core, core_bus()));
    karat_image_verdict verdict = KARAT_IMAGE_CORE_FAILED;
    for (int tries = 0; tries < TRIES && verdict == KARAT_IMAGE_CORE_FAILED; tries++) {
        verdict =
            karat_verify_image(&core, &image, (karat_bytes){FLASH, FLASH_BYTES}, keys, sizeof keys / sizeof *keys);
    }
    uint32_t cycles = cycles_since_reset();

    print(karat_image_verdict_text(verdict));
    print(", after ");
    print_number(cycles);
    print(" cycles\n");
    /* A product would also compare the image's security counter with its own. */
    if (verdict == KARAT_IMAGE_AUTHENTIC) ((void (*)(void))(uintptr_t)image.payload.data)();
    return 0;
}
