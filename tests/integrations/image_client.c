/* SPDX-License-Identifier: Apache-2.0 */

/* Prints a verdict for each image on standard input, which gives its length in four bytes first. The arguments are the
 * files of the trusted keys. With STALLS in the environment, the first signature's check times out. */

#include "check.h"
#include "karat_image.h"
#include "troubled.h"

int main(int count, char **arguments) {
    static uint8_t room[4][128];
    karat_bytes keys[4];
    for (int i = 1; i < count; i++) {
        FILE *file = fopen(arguments[i], "rb");
        keys[i - 1] = (karat_bytes){room[i - 1], fread(room[i - 1], 1, sizeof *room, file)};
        fclose(file);
    }
    karat_core core;
    karat_simulator *simulator = karat_simulator_create();
    CHECK(karat_open(&core, karat_simulator_bus(simulator)) == KARAT_OK);
    if (getenv("STALLS")) trouble(STALL, KARAT_OPERATION_ECDSA_VERIFY);
    for (uint32_t size; fread(&size, sizeof size, 1, stdin);) {
        /* No byte is spare, so that the sanitiser sees any read beyond the slot. */
        uint8_t *slot = malloc(size);
        CHECK(fread(slot, 1, size, stdin) == size);
        karat_image image;
        karat_image_verdict verdict =
            karat_verify_image(&core, &image, (karat_bytes){slot, size}, keys, (size_t)count - 1);
        CHECK((verdict == KARAT_IMAGE_AUTHENTIC) == (image.payload.data != NULL));
        printf("%s", karat_image_verdict_text(verdict));
        if (image.core_status) printf(": %s", karat_status_text(image.core_status));
        if (image.payload.data) {
            printf(": %zu bytes at %td, version %u.%u.%u+%u, counter %u", image.payload.size, image.payload.data - slot,
                   image.major, image.minor, image.revision, image.build, image.security_counter);
        }
        puts("");
        free(slot);
    }
    karat_simulator_destroy(simulator);
}
