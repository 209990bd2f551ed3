// Gives karat_serial_hashes a memory of 1,024 bytes, and calls to make, for test_serial_hashes.py.

#include <cstdint>

#include "Vhashes.h"
#include "Vhashes__Syms.h"

struct Bench {
    VerilatedContext context;
    Vhashes *top;
    uint8_t *memory;
    uint64_t accesses;  // a digest of all that the unit did in each cycle, apart from the data

    bool busy() const { return top->reply_o >> 49 & 1; }

    void tick() {
        top->eval();
        const uint64_t reply = top->reply_o;
        const bool turn = reply >> 48 & 1, read = reply >> 47 & 1;
        const unsigned write = reply >> 43 & 15;
        uint8_t *word = memory + 4 * (reply >> 32 & 255);
        accesses = accesses * 1000003 + (reply >> (read || write ? 32 : 43));
        top->clk_i = 1;
        top->eval();
        top->clk_i = 0;
        if (turn && read) top->data_i = word[0] | word[1] << 8 | word[2] << 16 | uint32_t(word[3]) << 24;
        // The engine's memory takes a write even out of turn.
        for (int lane = 0; lane < 4; lane++)
            if (write >> lane & 1) word[lane] = reply >> 8 * lane;
        top->eval();
    }
};

extern "C" {
// Every register and memory starts with random contents, which the seed chooses.
Bench *bench_new(uint8_t *memory, int seed) {
    Bench *bench = new Bench;
    bench->context.randReset(2);
    bench->context.randSeed(seed);
    bench->context.fatalOnError(false);
    bench->top = new Vhashes(&bench->context);
    bench->memory = memory;
    bench->top->clk_i = bench->top->cancel_i = bench->top->request_i = 0;
    bench->top->rst_i = 1;
    bench->tick();
    bench->top->rst_i = 0;
    return bench;
}

void bench_delete(Bench *bench) {
    delete bench->top;
    delete bench;
}

// Gives the cycles for which the unit was busy, and stops at `most`. The call is there only with the request.
int bench_call(Bench *bench, uint32_t call, int most) {
    bench->accesses = 0;
    bench->top->call_i = call;
    bench->top->request_i = 1;
    bench->tick();
    bench->top->call_i = ~call & 0x7fffffff;
    bench->top->request_i = 0;
    int cycles = 0;
    for (; cycles < most && bench->busy(); cycles++) bench->tick();
    return cycles;
}

// Gives the cycles for which the unit was busy.
int bench_wait(Bench *bench, int cycles) {
    int busy = bench->busy();
    for (; cycles > 0; cycles--, busy += bench->busy()) bench->tick();
    return busy;
}

void bench_cancel(Bench *bench) {
    bench->top->cancel_i = 1;
    bench->tick();
    bench->top->cancel_i = 0;
}

uint64_t bench_accesses(Bench *bench) { return bench->accesses; }
int bench_errors(Bench *bench) { return bench->context.errorCount(); }

// Every variable of the model, as bytes. The last word that was read belongs to the memory, and is left out.
const void *bench_state(Bench *bench) {
    bench->top->data_i = 0;
    bench->top->eval();
    return bench->top->rootp->vlSymsp;
}
int bench_state_size(Bench *) { return sizeof(Vhashes__Syms); }
}
