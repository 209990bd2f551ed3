/* SPDX-License-Identifier: Apache-2.0 */

/* Derives a curve's public constants, and loads them. Nothing here is secret, or takes constant time. */

#include "karat_internal.h"

#define WORDS 17 /* The widest core's 528 bits, and room for a carry. */
#define VALUE_BYTES 128u

/* The order of a CURVE window. Each modulus is followed by its inverse, R^2 and its top bit. */
enum { AT_P = 0, AT_N = 4, AT_A = 8, AT_B, AT_GX, AT_GY, AT_N_SHORTFALL, AT_CHECKS_SUBGROUP };

typedef struct {
    uint32_t word[WORDS];
} number;

static void set_small(number *x, uint32_t value) {
    for (size_t i = 0; i < WORDS; i++) x->word[i] = i ? 0 : value;
}

static bool bit_of(const number *x, size_t bit) {
    return x->word[bit / 32] >> bit % 32 & 1;
}

static size_t length_of(const number *x) {
    size_t bits = 32 * WORDS;
    while (bits && !bit_of(x, bits - 1)) bits--;
    return bits;
}

/* False if it has more than `size` bytes. */
static bool parse(number *x, const uint8_t *bytes, size_t given, size_t size) {
    set_small(x, 0);
    for (size_t i = 0; i < given; i++) {
        uint32_t byte = bytes[given - 1 - i];
        if (byte && i >= size) return false;
        if (byte) x->word[i / 4] |= byte << 8 * (i % 4);
    }
    return true;
}

static bool is_below(const number *x, const number *y) {
    for (size_t i = WORDS; i--;) {
        if (x->word[i] != y->word[i]) return x->word[i] < y->word[i];
    }
    return false;
}

/* x += y, or x -= y. They may be the same number. */
static void add(number *x, const number *y, bool subtract) {
    uint64_t carry = subtract;
    for (size_t i = 0; i < WORDS; i++) {
        carry += (uint64_t)x->word[i] + (subtract ? (uint32_t)~y->word[i] : y->word[i]);
        x->word[i] = (uint32_t)carry;
        carry >>= 32;
    }
}

static void power_of_two(number *power, size_t exponent, const number *modulus) {
    set_small(power, 1);
    while (exponent--) {
        add(power, power, false);
        if (!is_below(power, modulus)) add(power, modulus, true);
    }
}

/* 1 / odd modulo 2^bits: each bit is the one that clears the lowest wrong bit of the product. */
static void invert(number *inverse, const number *odd, size_t bits) {
    number product, shifted;
    set_small(inverse, 0);
    set_small(&product, 0);
    set_small(&shifted, 0);
    add(&shifted, odd, false);
    for (size_t bit = 0; bit < bits; bit++) {
        if (bit_of(&product, bit) != (bit == 0)) {
            inverse->word[bit / 32] |= (uint32_t)1 << bit % 32;
            add(&product, &shifted, false);
        }
        add(&shifted, &shifted, false);
    }
}

static void put_value(const karat_core *core, unsigned slot, uint32_t place, const number *x) {
    for (uint32_t i = 0; 4 * i < karat__key_bytes(core); i++) {
        karat__put(core, KARAT_CURVE(slot) + VALUE_BYTES * place + 4 * i, x->word[i]);
    }
}

static void put_modulus(const karat_core *core, unsigned slot, uint32_t place, const number *modulus) {
    size_t bits = 8 * karat__key_bytes(core);
    number value;
    put_value(core, slot, place, modulus);
    invert(&value, modulus, bits);
    put_value(core, slot, place + 1, &value);
    power_of_two(&value, 2 * bits, modulus);
    put_value(core, slot, place + 2, &value);
    set_small(&value, (uint32_t)length_of(modulus) - 1);
    put_value(core, slot, place + 3, &value);
}

/* Either may zeroize, which takes a while. */
static karat_status set_up(const karat_core *core, unsigned slot, uint32_t sealed) {
    karat__put(core, KARAT_CURVE_SETUP, slot << KARAT_CURVE_SETUP_CURVE_SHIFT | sealed);
    karat_status status = karat_wait(core);
    karat_clear_interrupt(core);
    return status == KARAT_OK ? karat__refusal(core) : status;
}

karat_status karat_load_curve(const karat_core *core, unsigned slot, const karat_curve *curve) {
    const uint8_t *coefficients[] = {curve->a, curve->b, curve->gx, curve->gy};
    size_t size = karat__key_bytes(core);
    number p, n, value;
    karat_status status = karat__prepare_curve(core, slot);
    if (status != KARAT_OK) return status;

    if (size >= 4 * WORDS || !parse(&p, curve->p, curve->size, size) || !parse(&n, curve->n, curve->size, size)) {
        return KARAT_BAD_PARAMETER;
    }
    if (!bit_of(&p, 0) || !bit_of(&n, 0) || length_of(&p) < 3 || length_of(&n) < 2) return KARAT_BAD_PARAMETER;
    for (uint32_t i = 0; i < 4; i++) {
        if (!parse(&value, coefficients[i], curve->size, size) || !is_below(&value, &p)) return KARAT_BAD_PARAMETER;
    }

    status = set_up(core, slot, 0);
    if (status != KARAT_OK) return status;
    put_modulus(core, slot, AT_P, &p);
    put_modulus(core, slot, AT_N, &n);
    for (uint32_t i = 0; i < 4; i++) {
        parse(&value, coefficients[i], curve->size, size);
        put_value(core, slot, AT_A + i, &value);
    }
    power_of_two(&value, length_of(&n), &n);
    put_value(core, slot, AT_N_SHORTFALL, &value);
    /* Below 64, a curve could have twice the points that a plausible n accounts for. */
    set_small(&value, !curve->cofactor_is_one || length_of(&p) <= 6 || length_of(&n) + 1 < length_of(&p));
    put_value(core, slot, AT_CHECKS_SUBGROUP, &value);
    status = karat__refusal(core);
    return status == KARAT_OK ? set_up(core, slot, KARAT_CURVE_SETUP_SEALED_MASK) : status;
}
