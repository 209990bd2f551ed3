// SPDX-License-Identifier: Apache-2.0

// Puts a Verilated core behind the driver's two bus functions.

#pragma once

#include <climits>
#include <functional>
#include <memory>

#include "Vcore.h"
#include "karat.h"
#include "probe.h"
#include "verilated.h"

#if VM_TRACE_FST
#include "verilated_fst_c.h"
using Waves = VerilatedFstC;
#elif VM_TRACE_VCD
#include "verilated_vcd_c.h"
using Waves = VerilatedVcdC;
#endif

#if KARAT_PROBED
bool Vcore___024root___eval_stl(Vcore___024root *, CData first_iteration);
#endif

constexpr int kHalfPeriodNs = 5;
constexpr int kBusPatience = 100000;

struct Simulation {
    VerilatedContext context;
    std::unique_ptr<Vcore> top;
#if VM_TRACE
    Waves waves;
#endif
    std::function<uint32_t()> entropy;
    karat_core core{}, selected{};
    uint64_t edges = 0;
    Probe probe;

    // Evaluates all logic anew after a bit flip, since Verilator does not expect a register to change between edges.
    void propagate() {
#if KARAT_PROBED
        for (bool first = true; Vcore___024root___eval_stl(top->rootp, first); first = false) {
        }
#endif
    }

    void settle(bool clock) {
        top->clk_i = clock;
        top->eval();
#if VM_TRACE
        waves.dump(context.time());
        context.timeInc(kHalfPeriodNs);
#endif
    }

    void tick() {
        // Verilator charges a failed assertion to the thread's current context, so select this simulation's.
        Verilated::threadContextp(&context);
        settle(false);
        const bool entropy_taken = top->entropy_valid_i && top->entropy_ready_o;
        settle(true);
        edges++;
        if (entropy_taken) {
            top->entropy_data_i = entropy();
            probe.drew_entropy();
        }
        if (probe.armed && probe.after_edge(top->alert_o)) propagate();
    }

    // False if the core refuses the access, or never answers.
    bool access(bool write, uint32_t offset, uint32_t *value, uint32_t strobes) {
        top->bus_valid_i = 1;
        top->bus_write_i = write;
        top->bus_address_i = offset & 0x3fff;
        top->bus_wdata_i = write ? *value : 0;
        top->bus_wstrb_i = strobes & 0xf;
        for (int waited = 0; !top->bus_ready_o && waited < kBusPatience; waited++) tick();
        const bool accepted = top->bus_ready_o && !top->bus_error_o;
        *value = top->bus_rdata_o;
        tick();
        top->bus_valid_i = 0;
        top->bus_wdata_i = 0;
        return accepted;
    }

    void reset() {
        top->bus_valid_i = 0;
        top->rst_i = 1;
        tick();
        top->rst_i = 0;
    }

    void offer_entropy(bool valid) {
        top->entropy_valid_i = valid;
        top->entropy_data_i = entropy();
    }

    // Gives the core random contents, and resets it. `entropy` must be set. The assertions are left off.
    void power_up([[maybe_unused]] const char *waves_file) {
        context.threads(1);
        context.assertOn(false);
        context.errorLimit(INT_MAX);
        context.randReset(2);
        context.randSeed(static_cast<int>(entropy() >> 1 | 1));
        context.traceEverOn(VM_TRACE);
        top = std::make_unique<Vcore>(&context);
#if VM_TRACE
        top->trace(&waves, 99);
        waves.open(waves_file);
#endif
#if KARAT_SIDELOAD
        top->sideload_valid_i = 0;
#endif
        offer_entropy(true);
        reset();
    }
};

inline uint32_t bus_read(void *context, uint32_t offset) {
    auto *sim = static_cast<Simulation *>(context);
    return sim->probe.through([&] {
        uint32_t value = 0;
        sim->access(false, offset, &value, 0);
        return value;
    });
}

inline void bus_write(void *context, uint32_t offset, uint32_t value) {
    auto *sim = static_cast<Simulation *>(context);
    sim->probe.through([&] { return sim->access(true, offset, &value, 0xf); });
}
