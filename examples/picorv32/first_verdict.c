/* SPDX-License-Identifier: Apache-2.0 */

/* What a boot loader waits for on a Weierstrass core: its first verdict after reset, and the loading of a curve. */

#include "board.h"

/* run.py writes this: a fresh P-256 key, a digest, and OpenSSL's signature. */
#include "inputs.h"

#define MOST_FOR_A_NAMED_CURVE 10000
#define MOST_FOR_ANOTHER_CURVE 150000
#define BYTES(array) ((karat_bytes){array, sizeof array})

typedef struct {
    uint32_t cycles, instructions;
} effort;

static karat_core core;

static effort since(effort start) {
    effort now = {cycles_since_reset(), 0};
    __asm__ volatile(".insn i 0x73, 2, %0, zero, -1022" : "=r"(now.instructions) : : "memory"); /* rdinstret */
    return (effort){now.cycles - start.cycles, now.instructions - start.instructions};
}

static effort since_reset(void) {
    return since((effort){0, 0});
}

static void show(const char *step, effort from, effort to) {
    print(step);
    print(": ");
    print_number(to.cycles - from.cycles);
    print(" cycles, ");
    print_number(to.instructions - from.instructions);
    print(" instructions\n");
}

static karat_status verify(karat_bytes hashed) {
    karat_bytes x = BYTES(public_x), y = BYTES(public_y);
    return karat_ecdsa_verify(&core, 0, x, y, BYTES(signature_r), BYTES(signature_s), hashed);
}

static void first_verdict(void) {
    require(karat_open(&core, core_bus()));
    effort opened = since_reset();
    require(karat_load_curve(&core, 0, &karat_p256));
    effort loaded = since_reset();
    karat_status verdict = verify(BYTES(digest));
    effort decided = since_reset();

    print("From reset to a first verdict on P-256\n");
    show("  reset and karat_open", (effort){0, 0}, opened);
    show("  karat_load_curve", opened, loaded);
    show("  karat_ecdsa_verify", loaded, decided);
    show("  in all", (effort){0, 0}, decided);
    report("  the signature holds", verdict == KARAT_OK);
    report("  it fails for another digest", verify(BYTES(public_x)) == KARAT_INVALID);
}

/* Keeps the effort of the slowest load. A curve that is too wide for this core does not count. */
static void load(const karat_curve *curve, effort *slowest) {
    effort start = since_reset();
    karat_status status = karat_load_curve(&core, 1, curve);
    effort spent = since(start);
    if (status == KARAT_BAD_PARAMETER && curve->size > karat_p256.size) return;
    require(status);
    if (spent.instructions > slowest->instructions) *slowest = spent;
}

static void named_curves(void) {
    static const karat_curve *const curves[] = {
        &karat_p192, &karat_p224,            &karat_p256,            &karat_p384,            &karat_p521,
        &karat_sm2,  &karat_brainpoolp256r1, &karat_brainpoolp384r1, &karat_brainpoolp512r1, &karat_secp256k1,
    };
    effort slowest = {0, 0};
    for (size_t i = 0; i < sizeof curves / sizeof *curves; i++) load(curves[i], &slowest);
    show("  the slowest named curve", (effort){0, 0}, slowest);
    report("  it is within its limit", slowest.instructions < MOST_FOR_A_NAMED_CURVE);
}

/* Only the moduli's lengths and top bits set the time, so these need not be curves. A modulus just above a power of two
 * needs the most corrections in the driver's division. */
static void other_curves(void) {
    static const uint8_t sizes[] = {1, 3, 16, 32, 48, 65, 66}, zero[KARAT_WIDEST_INTEGER_BYTES] = {0};
    static uint8_t modulus[KARAT_WIDEST_INTEGER_BYTES];
    effort slowest = {0, 0};
    for (size_t i = 0; i < sizeof sizes; i++) {
        karat_curve curve = {sizes[i], modulus, zero, zero, modulus, zero, zero, true};
        for (size_t at = 0; at < curve.size; at++) modulus[at] = (uint8_t)(at == 0 ? 0x80 : at < 3 ? 0 : 37 * at);
        modulus[curve.size - 1] |= 1;
        load(&curve, &slowest);
    }
    show("  the slowest of the others", (effort){0, 0}, slowest);
    report("  it is within its limit", slowest.instructions < MOST_FOR_ANOTHER_CURVE);
}

void on_interrupt(void) {
    leave(1);
}

int main(void) {
    first_verdict();
    print("Loading a curve\n");
    named_curves();
    other_curves();
    return 0;
}
