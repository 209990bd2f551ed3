/* SPDX-License-Identifier: Apache-2.0 */

/* The ways to a core. Each function that returns false or null has reported why. */

#ifndef KARAT_PROVIDER_DEVICE_H
#define KARAT_PROVIDER_DEVICE_H

#include "provider.h"

typedef struct {
    const char *prefix;
    size_t size; /* Of its state, which begins as zeros. */
    /* `path` lasts as long as the state. Whether this fails or not, `close` follows. */
    bool (*open)(void *state, const provider *owner, const char *path, karat_bus *bus);
    /* `leave` follows each `enter` that succeeds. */
    bool (*enter)(void *state, slot_use use);
    bool (*leave)(void *state, slot_use use);
    /* Must not disturb the core, which a parent process may be using. */
    void (*close)(void *state);
} way;

extern const way simulator_way, uio_way, serial_way;

/* Waits for the lock of an open file, but not for ever. */
bool lock_file(const provider *owner, int file, const char *path);

/* Reports errno. */
bool cannot_use(const provider *owner, const char *path);

#endif
