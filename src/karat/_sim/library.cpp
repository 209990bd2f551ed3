// SPDX-License-Identifier: Apache-2.0

// The functions of karat_simulator.h.

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <random>
#include <string>
#include <string_view>

#include "karat_simulator.h"
#include "simulation.h"
#include "verilated_save.h"

// Names this build. It has a file of its own, so that the compiler's cache can share this one between cores.
extern "C" const char karat__build_key[];

struct karat_simulator : Simulation {
    std::function<uint32_t()> source;
    karat_simulator_entropy health = KARAT_SIMULATOR_SOUND_ENTROPY;
    karat_simulator *next_abandoned = nullptr;
};

namespace {

constexpr uint32_t kStuckWord = 0x5a5a5a5a;

// Should the system ever fail, the words are stuck, which the core reports.
uint32_t system_word() {
    uint32_t word;
    return getentropy(&word, sizeof word) ? kStuckWord : word;
}

// A library such as OpenSSL may destroy its simulator while the process exits, when Verilator's own data is gone. The
// simulator is then only put in a list, where no leak checker minds it.
bool is_exiting = false;
karat_simulator *volatile abandoned = nullptr;

template <typename Source>
karat_simulator *create(Source source) try {
    auto sim = std::make_unique<karat_simulator>();
    sim->source = source;
    sim->entropy = [&self = *sim] { return self.health == KARAT_SIMULATOR_STUCK_ENTROPY ? kStuckWord : self.source(); };
    sim->power_up(nullptr);
    [[maybe_unused]] static const int once = std::atexit([] { is_exiting = true; });
    return sim.release();
} catch (const std::bad_alloc &) {
    return nullptr;
}

struct SnapshotWriter : VerilatedSerialize {
    std::string bytes;

    void flush() override {
        bytes.append(m_bufp, m_cp);
        m_cp = m_bufp;
    }
};

struct SnapshotReader : VerilatedDeserialize {
    explicit SnapshotReader(std::string_view bytes) {
        m_cp = reinterpret_cast<uint8_t *>(const_cast<char *>(bytes.data()));
        m_endp = m_cp + bytes.size();
    }

    void fill() override {}
};

// What a snapshot begins with. Verilator would end the process on the state of another model.
std::string seal(std::string_view state) {
    const size_t checksum = std::hash<std::string_view>{}(state);
    return karat__build_key + std::string(reinterpret_cast<const char *>(&checksum), sizeof checksum);
}

}  // namespace

karat_simulator *karat_simulator_create(void) {
    uint32_t word;
    return getentropy(&word, sizeof word) ? nullptr : create(system_word);
}

karat_simulator *karat_simulator_create_seeded(uint64_t seed) {
    return create([generator = std::mt19937_64(seed)]() mutable { return static_cast<uint32_t>(generator()); });
}

void karat_simulator_destroy(karat_simulator *sim) {
    if (!sim) return;
    if (is_exiting) {
        sim->next_abandoned = abandoned;
        abandoned = sim;
        return;
    }
    Verilated::threadContextp(&sim->context);
    sim->top->final();
    delete sim;
}

karat_bus karat_simulator_bus(karat_simulator *sim) { return {bus_read, bus_write, static_cast<Simulation *>(sim)}; }
bool karat_simulator_interrupt(const karat_simulator *sim) { return sim->top->irq_o; }
bool karat_simulator_alert(const karat_simulator *sim) { return sim->top->alert_o; }
uint64_t karat_simulator_cycles(const karat_simulator *sim) { return sim->edges; }
void karat_simulator_reset(karat_simulator *sim) { sim->reset(); }

void karat_simulator_run(karat_simulator *sim, uint64_t cycles) {
    while (cycles--) sim->tick();
}

bool karat_simulator_wait_for_interrupt(karat_simulator *sim, uint64_t most_cycles) {
    while (!sim->top->irq_o && most_cycles--) sim->tick();
    return sim->top->irq_o;
}

void karat_simulator_set_entropy(karat_simulator *sim, karat_simulator_entropy entropy) {
    sim->health = entropy;
    sim->offer_entropy(entropy != KARAT_SIMULATOR_NO_ENTROPY);
}

size_t karat_simulator_save(karat_simulator *sim, void *snapshot, size_t room) {
    SnapshotWriter writer;
    writer << *sim->top;
    writer.flush();
    const std::string whole = seal(writer.bytes) + writer.bytes;
    if (whole.size() <= room) whole.copy(static_cast<char *>(snapshot), whole.size());
    return whole.size();
}

bool karat_simulator_restore(karat_simulator *sim, const void *snapshot, size_t size) {
    const std::string_view whole(static_cast<const char *>(snapshot), size);
    const size_t seal_size = std::min(size, seal({}).size());
    if (whole.substr(0, seal_size) != seal(whole.substr(seal_size))) return false;
    SnapshotReader reader(whole.substr(seal_size));
    reader >> *sim->top;
    // The word that was on offer may have been used since.
    karat_simulator_set_entropy(sim, sim->health);
    return true;
}
