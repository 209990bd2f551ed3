/* SPDX-License-Identifier: Apache-2.0 */

/* Stands in front of a simulator's library, and disturbs the real core's next job of one kind. */

#include <dlfcn.h>
#include <stdlib.h>

#include "generated/karat_registers.h"
#include "karat_simulator.h"
#include "troubled.h"

#define POLLS_BEFORE_A_FLIP 100

static karat_simulator *simulator;
static karat_bus real;
static trouble_kind planned, running;
static uint32_t target, polls;

static uint32_t bus_read(void *context, uint32_t offset) {
    if (offset == KARAT_STATUS && running == STALL) return KARAT_STATUS_BUSY_MASK;
    if (offset == KARAT_STATUS && running == FLIP && ++polls == POLLS_BEFORE_A_FLIP) {
        long bit = atol(getenv("FLIPPED_BIT"));
        uint8_t *state = ((uint8_t *(*)(void *))dlsym(RTLD_NEXT, "sim_state"))(context);
        state[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    return real.read(context, offset);
}

static void bus_write(void *context, uint32_t offset, uint32_t value) {
    if (offset == KARAT_CONTROL && value & KARAT_CONTROL_ABORT_MASK) running = NONE;
    if (offset == KARAT_COMMAND) running = NONE;
    real.write(context, offset, value);
    if (offset == KARAT_COMMAND && (value & KARAT_COMMAND_OPERATION_MASK) == target) {
        running = planned, planned = NONE, polls = 0;
    }
}

karat_bus karat_simulator_bus(karat_simulator *given) {
    real = ((karat_bus (*)(karat_simulator *))dlsym(RTLD_NEXT, "karat_simulator_bus"))(simulator = given);
    return (karat_bus){bus_read, bus_write, real.context};
}

void trouble(trouble_kind kind, uint32_t operation) {
    planned = kind, target = operation;
}

karat_simulator *troubled_simulator(void) {
    return simulator;
}
