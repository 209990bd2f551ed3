/* SPDX-License-Identifier: Apache-2.0 */

/* Self-tests a simulated core, and then has it clear itself while the program waits for its interrupt. */

#include <stdio.h>

#include "generated/karat_registers.h"
#include "karat_simulator.h"

int main(void) {
    karat_simulator *simulator = karat_simulator_create_seeded(1);
    if (!simulator) return 1;

    /* On a board, only the bus is another. */
    karat_core core;
    karat_status status = karat_open(&core, karat_simulator_bus(simulator));
    if (status == KARAT_OK) status = karat_self_test(&core, 0);
    printf("Self-test of %s: %s, after %llu cycles\n", core.name, karat_status_text(status),
           (unsigned long long)karat_simulator_cycles(simulator));

    karat_clear_interrupt(&core);
    karat_enable_interrupt(&core, true);
    core.bus.write(core.bus.context, KARAT_CONTROL, KARAT_CONTROL_ZEROIZE_MASK);
    bool has_come = karat_simulator_wait_for_interrupt(simulator, 1000000);
    printf("Interrupt: %s\n", has_come ? "ok" : "none came");

    karat_simulator_destroy(simulator);
    return status == KARAT_OK && has_come ? 0 : 1;
}
