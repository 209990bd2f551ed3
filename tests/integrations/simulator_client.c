/* SPDX-License-Identifier: Apache-2.0 */

/* Scenarios on the library of a simulated x448. */

#include "check.h"
#include "karat_simulator.h"

static const karat_key_purpose exchanging = {KARAT_X448_KEY, NULL, 0, false};

static karat_core opened(karat_simulator *simulator) {
    karat_core core;
    CHECK(simulator && karat_open(&core, karat_simulator_bus(simulator)) == KARAT_OK);
    CHECK(karat_select_key(&core, &core, 1) == KARAT_OK);
    return core;
}

static void seeds(void) {
    karat_simulator *all[] = {karat_simulator_create_seeded(7), karat_simulator_create_seeded(7),
                              karat_simulator_create_seeded(7 + (1ull << 32)), karat_simulator_create(),
                              karat_simulator_create()};
    karat_public_key keys[5];
    for (int i = 0; i < 5; i++) {
        karat_core core = opened(all[i]);
        CHECK(karat_key_generate(&core, &keys[i], &exchanging) == KARAT_OK);
        for (int j = 0; j < i; j++) CHECK(!memcmp(keys[i].bytes, keys[j].bytes, KARAT_X448_BYTES) == (i == 1));
    }
    for (int i = 0; i < 5; i++) karat_simulator_destroy(all[i]);
    karat_simulator_destroy(NULL);
}

static void interrupt(void) {
    karat_simulator *simulator = karat_simulator_create();
    karat_core core = opened(simulator);
    uint8_t u[KARAT_X448_BYTES] = {5}, result[KARAT_X448_BYTES];
    karat_enable_interrupt(&core, true);
    CHECK(karat_x448_set_key(&core, u) == KARAT_OK && karat_x448_start(&core, u) == KARAT_OK);
    uint64_t start = karat_simulator_cycles(simulator);
    karat_simulator_run(simulator, 100);
    CHECK(!karat_simulator_wait_for_interrupt(simulator, 900) && karat_simulator_cycles(simulator) == start + 1000);
    CHECK(karat_simulator_wait_for_interrupt(simulator, 1000000) && karat_simulator_interrupt(simulator));
    uint64_t waited = karat_simulator_cycles(simulator) - start;
    CHECK(karat_x448_finish(&core, result) == KARAT_OK);
    CHECK(waited <= karat_cycles(&core) && karat_cycles(&core) < waited + 20);
    CHECK(!karat_simulator_interrupt(simulator) && !karat_simulator_alert(simulator));
    karat_simulator_destroy(simulator);
}

static void entropy(void) {
    karat_simulator *simulator = karat_simulator_create();
    karat_core core = opened(simulator);
    karat_public_key key;
    karat_simulator_set_entropy(simulator, KARAT_SIMULATOR_STUCK_ENTROPY);
    CHECK(karat_key_generate(&core, &key, &exchanging) == KARAT_STUCK_ENTROPY);
    karat_simulator_set_entropy(simulator, KARAT_SIMULATOR_NO_ENTROPY);
    CHECK(karat_key_generate(&core, &key, &exchanging) == KARAT_NO_ENTROPY);
    karat_simulator_set_entropy(simulator, KARAT_SIMULATOR_SOUND_ENTROPY);
    CHECK(karat_key_generate(&core, &key, &exchanging) == KARAT_OK);
    karat_simulator_destroy(simulator);
}

static void snapshots(void) {
    karat_simulator *first = karat_simulator_create(), *second = karat_simulator_create();
    karat_core core = opened(first), other = opened(second);
    karat_public_key made, found;
    CHECK(karat_key_generate(&core, &made, &exchanging) == KARAT_OK);
    size_t size = karat_simulator_save(first, NULL, 0);
    uint8_t *snapshot = calloc(size, 1);
    CHECK(karat_simulator_save(first, snapshot, size - 1) == size && !snapshot[0]);
    CHECK(karat_simulator_save(first, snapshot, size) == size);
    CHECK(!karat_simulator_restore(second, snapshot, 0) && !karat_simulator_restore(second, snapshot, size - 1));
    for (size_t at = 0; at < size; at += 1 + at / 4) {
        snapshot[at] ^= 1;
        CHECK(!karat_simulator_restore(second, snapshot, size));
        snapshot[at] ^= 1;
    }
    CHECK(karat_key_public(&other, &found) == KARAT_NO_KEY);
    CHECK(karat_simulator_restore(second, snapshot, size) && karat_key_public(&other, &found) == KARAT_OK);
    CHECK(!memcmp(made.bytes, found.bytes, KARAT_X448_BYTES));

    /* The two go on with entropy of their own. */
    CHECK(karat_key_generate(&core, &made, &exchanging) == KARAT_OK &&
          karat_key_generate(&other, &found, &exchanging) == KARAT_OK);
    CHECK(memcmp(made.bytes, found.bytes, KARAT_X448_BYTES));
    karat_simulator_reset(second);
    other = opened(second);
    CHECK(karat_key_public(&other, &found) == KARAT_NO_KEY);
    free(snapshot);
    karat_simulator_destroy(first);
    karat_simulator_destroy(second);
}

int main(int count, char **arguments) {
    static const scenario all[] = {SCENARIO(seeds), SCENARIO(interrupt), SCENARIO(entropy), SCENARIO(snapshots), {0}};
    run_scenario(all, arguments[count - 1]);
}
