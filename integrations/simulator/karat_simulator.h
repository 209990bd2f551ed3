/* SPDX-License-Identifier: Apache-2.0 */

/* A core's RTL in a simulator, for firmware that has no board yet. `karat simulator` writes the library, which also
 * holds the driver of karat.h.
 *
 * The core's clock runs only during a bus access, and in the functions below that say so. Calls on one simulator must
 * not overlap; different ones are independent, and any thread may use them. */

#ifndef KARAT_SIMULATOR_H
#define KARAT_SIMULATOR_H

#include "karat.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct karat_simulator karat_simulator;

/* Powers a core up with random contents, and resets it. Its entropy input gets the system's randomness. Returns null if
 * that, or memory, is lacking. */
karat_simulator *karat_simulator_create(void);

/* The same, but the seed repeats the contents and the entropy. Whoever knows it knows the keys that the core makes. */
karat_simulator *karat_simulator_create_seeded(uint64_t seed);

/* Takes null too. */
void karat_simulator_destroy(karat_simulator *simulator);

/* For karat_open(). An access that the core refuses ends like any other, as on a core without bus errors. */
karat_bus karat_simulator_bus(karat_simulator *simulator);

/* The levels of irq_o and alert_o. */
bool karat_simulator_interrupt(const karat_simulator *simulator);
bool karat_simulator_alert(const karat_simulator *simulator);

/* Runs the clock. */
void karat_simulator_run(karat_simulator *simulator, uint64_t cycles);

/* Runs the clock until irq_o is high, but for no more than `most_cycles`, and returns that level. */
bool karat_simulator_wait_for_interrupt(karat_simulator *simulator, uint64_t most_cycles);

/* How many cycles the clock has run since the simulator was created. */
uint64_t karat_simulator_cycles(const karat_simulator *simulator);

/* Raises rst_i for a cycle, which clears keys and locks. Open the driver again afterwards. */
void karat_simulator_reset(karat_simulator *simulator);

typedef enum {
    KARAT_SIMULATOR_SOUND_ENTROPY = 0, /* As after creation. */
    KARAT_SIMULATOR_NO_ENTROPY = 1,    /* entropy_valid_i is low. */
    KARAT_SIMULATOR_STUCK_ENTROPY = 2  /* Every word is the same. */
} karat_simulator_entropy;

/* Breaks or mends the entropy source, to try firmware's handling of errors. */
void karat_simulator_set_entropy(karat_simulator *simulator, karat_simulator_entropy entropy);

/* Returns the size of a snapshot of the core, and writes it if there is room. It holds the core's keys in the clear. */
size_t karat_simulator_save(karat_simulator *simulator, void *snapshot, size_t room);

/* Returns false, and changes nothing, unless the snapshot is whole and comes from this very library. The entropy source
 * is not set back. */
bool karat_simulator_restore(karat_simulator *simulator, const void *snapshot, size_t size);

#ifdef __cplusplus
}
#endif

#endif
