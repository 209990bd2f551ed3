/* SPDX-License-Identifier: Apache-2.0 */

/* The host's end of the serial link to a design of `karat board`. It gives the driver a karat_bus.
 *
 * C99; no heap, no operating system, no global state. README.md describes the protocol. */

#ifndef KARAT_LINK_H
#define KARAT_LINK_H

#include "karat.h"

#ifdef __cplusplus
extern "C" {
#endif

#define KARAT_LINK_BAUD 1000000

typedef enum {
    KARAT_LINK_OK = 0,
    KARAT_LINK_PORT_FAILED = 1,  /* A function of the karat_port has failed. */
    KARAT_LINK_SILENT = 2,       /* A reply did not come, or not whole. */
    KARAT_LINK_GARBLED = 3,      /* The two ends disagree on which bytes have passed. */
    KARAT_LINK_WRONG_DEVICE = 4, /* Something answers, but no design of `karat board`. */
    KARAT_LINK_TEST_FAILED = 5,  /* The board has failed its power-on test. */
    KARAT_LINK_STUCK = 6         /* The core has stayed busy for longer than any job takes. */
} karat_link_status;

/* A serial port at KARAT_LINK_BAUD, with eight data bits, no parity and no flow control. */
typedef struct {
    /* Drops all that was received so far, sends the request, and waits for `reply_size` bytes. Returns how many came
     * before a time-out, or -1 if the port has failed. The time-out must be at least 0.25 s: a board takes that long to
     * give up a frame that was cut short. */
    int (*exchange)(void *context, const uint8_t *request, size_t request_size, uint8_t *reply, size_t reply_size);
    /* A word for the core's entropy input. */
    uint32_t (*random)(void *context);
    void *context;
} karat_port;

#define KARAT_LINK_QUEUE_BYTES 512
#define KARAT_LINK_ENTROPY_WORDS 32

typedef struct {
    karat_link_status status; /* The first failure. It stays until the next karat_link_open(). */
    uint32_t build;           /* The link's register BUILD. */
    karat_port port__;        /* Private, like all that follows. */
    uint32_t busy_polls__, entropy__[KARAT_LINK_ENTROPY_WORDS];
    size_t queued__, entropy_words__;
    uint8_t taken__, queue__[KARAT_LINK_QUEUE_BYTES];
} karat_link;

/* Finds the board, and checks that it has passed its power-on test. The core keeps its keys. */
karat_link_status karat_link_open(karat_link *link, karat_port port);

/* Resets the core, which clears its keys and their locks. Open the driver again afterwards. */
karat_link_status karat_link_reset(karat_link *link);

/* Writes wait for the next read, and no value is returned before the board has confirmed every byte up to it. A read of
 * STATUS also feeds the entropy input, if the core waits for that.
 *
 * Once the link has failed, every read shows an alert. So each call of the driver ends with an error, most with
 * KARAT_FAULT, and gives no result. `status` then has the cause. */
karat_bus karat_link_bus(karat_link *link);

const char *karat_link_status_text(karat_link_status status);

#ifdef __cplusplus
}
#endif

#endif
