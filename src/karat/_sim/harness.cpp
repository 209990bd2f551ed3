// SPDX-License-Identifier: Apache-2.0

// What Python calls of a simulation. library.cpp has what C programs call.

#include "Vcore__Syms.h"
#include "simulation.h"
#include "verilated_syms.h"

using EntropySource = uint32_t (*)();

extern "C" {

// Powers the core up with random contents, and resets it. `waves` names a file if the library was built for one.
Simulation *sim_create(const char *waves, EntropySource entropy) {
    auto *sim = new Simulation;
    sim->entropy = entropy;
    sim->power_up(waves);
    sim->probe.attach(sim->top->rootp->vlSymsp, sizeof(Vcore__Syms));
    return sim;
}

void sim_destroy(Simulation *sim) {
    sim->top->final();
#if VM_TRACE
    sim->waves.close();
#endif
    delete sim;
}

// Opens the driver, and only then enables the assertions: by then the core has cleared its random power-up contents.
karat_status sim_open_driver(Simulation *sim) {
    const karat_status status = karat_open(&sim->core, {bus_read, bus_write, sim});
    sim->context.assertOn(true);
    return status;
}
int sim_failed_assertions(Simulation *sim) { return sim->context.errorCount(); }
karat_core *sim_driver(Simulation *sim) { return &sim->core; }
karat_core *sim_driver_for(Simulation *sim, uint32_t key_slot) {
    karat_select_key(&sim->selected, &sim->core, key_slot);
    return &sim->selected;
}

// The pins, for tests of the port itself.
bool sim_access(Simulation *sim, bool write, uint32_t offset, uint32_t *value, uint32_t strobes) {
    return sim->access(write, offset, value, strobes);
}
void sim_tick(Simulation *sim, uint32_t cycles) {
    while (cycles--) sim->tick();
}
void sim_offer_entropy(Simulation *sim, bool valid) { sim->offer_entropy(valid); }
void sim_reset(Simulation *sim) { sim->reset(); }
bool sim_interrupt(Simulation *sim) { return sim->top->irq_o; }
bool sim_alert(Simulation *sim) { return sim->top->alert_o; }
// Every variable of the model, as bytes.
const void *sim_state(Simulation *sim) { return sim->top->rootp->vlSymsp; }
size_t sim_state_size(Simulation *) { return sizeof(Vcore__Syms); }
uint64_t sim_edges(Simulation *sim) { return sim->edges; }

#if KARAT_SIDELOAD
// Each share has as many words as its pins need. Returns sideload_done_o.
bool sim_sideload(Simulation *sim, bool valid, uint32_t kind, uint32_t curve, bool rfc6979, const uint32_t *first,
                  const uint32_t *second) {
    Vcore &top = *sim->top;
    top.sideload_valid_i = valid;
    top.sideload_kind_i = kind;
    top.sideload_curve_i = curve;
    top.sideload_rfc6979_i = rfc6979;
    for (size_t i = 0; i < sizeof top.sideload_share0_i / sizeof *first; i++) {
        top.sideload_share0_i[i] = first[i];
        top.sideload_share1_i[i] = second[i];
    }
    return top.sideload_done_o;
}
#endif

#if KARAT_PROBED
// Fills `found` with a public variable's offset in the state, its size in bytes, its number of words (1 unless it is a
// memory), and the bits of a word.
bool probe_find(Simulation *sim, const char *scope_name, const char *name, uint32_t *found) {
    const VerilatedScope *scope = sim->context.scopeFind(scope_name);
    const VerilatedVar *variable = scope ? scope->varFind(name) : nullptr;
    if (!variable) return false;
    found[0] = static_cast<const char *>(variable->datap()) - static_cast<const char *>(sim_state(sim));
    found[1] = variable->totalSize();
    found[2] = variable->totalSize() / variable->entSize();
    found[3] = variable->entBits();
    return true;
}
void probe_flip(Simulation *sim, uint32_t bit) {
    sim->probe.flip(bit);
    sim->propagate();
}
void probe_arm(Simulation *sim, const Landmarks *landmarks, uint32_t *steps, uint32_t room) {
    sim->probe.arm(*landmarks, steps, room);
}
void probe_disarm(Simulation *sim) { sim->probe.disarm(); }
void probe_count(Simulation *sim, const Run *runs, uint32_t run_count, const uint64_t *masks, uint32_t *toggles,
                 uint32_t groups, const uint32_t *cycles) {
    sim->probe.count(runs, run_count, masks, toggles, groups, cycles);
}
void probe_record(Simulation *sim, const uint32_t *offsets, uint32_t count, uint8_t *rows) {
    sim->probe.record(offsets, count, rows);
}
void probe_keep(Simulation *sim, const uint8_t *stored) { sim->probe.keep(stored); }
uint32_t probe_resume(Simulation *sim, uint32_t cycle, uint32_t bit, uint32_t deadline) {
    return sim->probe.resume(cycle, bit, deadline);
}
uint32_t probe_cycles(Simulation *sim) { return sim->probe.cycles(); }
bool probe_overdue(Simulation *sim) { return sim->probe.overdue(); }
bool probe_rejoined(Simulation *sim) { return sim->probe.rejoined; }
bool probe_alerted(Simulation *sim) { return sim->probe.alerted; }
#endif
}
