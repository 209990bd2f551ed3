/* SPDX-License-Identifier: Apache-2.0 */

/* Derives a curve's public constants, and loads them or reads them back. Nothing here needs constant time. */

#include "karat_number.h"

#define VALUE_BYTES 128u

/* The order of a CURVE window. Each modulus is followed by its inverse, R^2 and its top bit. */
enum { AT_P = 0, AT_P_TOP_BIT = 3, AT_N = 4, AT_A = 8, AT_B, AT_GX, AT_GY, AT_N_SHORTFALL, AT_CHECKS_SUBGROUP };

/* dividend / divisor, without the library call that `/` may need. The quotient must be below 2^16, and the divisor at
 * most 2^16. */
static uint32_t quotient_digit(uint32_t dividend, uint32_t divisor) {
    uint32_t digit = 0;
    for (unsigned bit = 16; bit--;) {
        if (dividend >> bit < divisor) continue;
        dividend -= divisor << bit;
        digit |= (uint32_t)1 << bit;
    }
    return digit;
}

/* to = from * 2^16, modulo 2^(32 words). `to` may be `from`. */
static void shift_up_a_digit(number *to, const number *from, size_t words) {
    for (size_t i = words - 1; i; i--) to->word[i] = from->word[i] << 16 | from->word[i - 1] >> 16;
    to->word[0] = from->word[0] << 16;
}

/* The 32 bits of x from position `bit` upwards. `bit` must be at most 512. */
static uint32_t bits_from(const number *x, size_t bit) {
    const uint32_t *low = x->word + bit / 32;
    return bit % 32 ? low[0] >> bit % 32 | low[1] << (32 - bit % 32) : low[0];
}

/* 2^(16 digits) modulo an odd number of at most that many bits, by long division. */
static void power_of_two(number *power, size_t digits, const number *modulus) {
    size_t length = length_of(modulus), words = words_for(length + 16), dropped = length > 16 ? length - 16 : 0;
    /* Rounded up, the modulus's top 16 bits give a digit of the quotient that is at most three too small. */
    uint32_t divisor = bits_from(modulus, dropped) + (dropped != 0);
    size_t digit = (length - 1) / 16;
    set_small(power, 0);
    power->word[digit / 2] = (uint32_t)1 << 16 * (digit % 2);
    for (; digit < digits; digit++) {
        shift_up_a_digit(power, power, words);
        subtract_multiple(power->word, modulus->word, quotient_digit(bits_from(power, dropped), divisor), words);
        while (!is_below(power, modulus, words)) subtract_multiple(power->word, modulus->word, 1, words);
    }
}

/* 1 / odd modulo 2^(32 words). Each digit is chosen to clear the lowest remaining digit of 1 - inverse * odd. */
static void invert(number *inverse, const number *odd, size_t words) {
    uint32_t lowest = inverse_digit(odd->word[0]);
    number rest, shifted;
    set_small(&rest, 1);
    shift_up_a_digit(&shifted, odd, words);
    for (size_t i = 0; i < words; i++) {
        uint32_t low = times(rest.word[i], lowest) & 0xffff;
        subtract_multiple(rest.word + i, odd->word, low, words - i);
        uint32_t high = times(rest.word[i] >> 16, lowest) & 0xffff;
        subtract_multiple(rest.word + i, shifted.word, high, words - i);
        inverse->word[i] = high << 16 | low;
    }
}

/* The row of karat__named_moduli for this modulus, or null if it has none. */
static const karat__modulus *known(const number *modulus, size_t words) {
    for (const karat__modulus *row = karat__named_moduli; row->words; row++) {
        size_t same = 0;
        while (row->words == words && same < words && row->value[same] == modulus->word[same]) same++;
        if (same == words) return row;
    }
    return NULL;
}

/* A curve's slot, which values are either written to or compared with. */
typedef struct {
    const karat_core *core;
    unsigned slot;
    bool compares;
    uint32_t differences;
} curve_window;

/* Puts `count` words, and zeros up to the core's width. The core drops the bytes beyond that. */
static void put_value(curve_window *window, uint32_t place, const uint32_t *words, size_t count) {
    karat_bus bus = window->core->bus;
    uint32_t offset = KARAT_CURVE(window->slot) + VALUE_BYTES * place;
    uint32_t end = offset + (uint32_t)karat__key_bytes(window->core);
    if (!window->compares) {
        for (; offset < end && count; offset += 4, count--) bus.write(bus.context, offset, *words++);
        for (; offset < end; offset += 4) bus.write(bus.context, offset, 0);
    }
    for (size_t i = 0; offset < end; offset += 4, i++) {
        uint32_t difference = bus.read(bus.context, offset) ^ (i < count ? words[i] : 0);
        window->differences |= end - offset < 4 ? difference << 8 * (4 - (end - offset)) : difference;
    }
}

static void put_modulus(curve_window *window, uint32_t place, const number *modulus, size_t length) {
    size_t size = karat__key_bytes(window->core), words = words_for(length);
    const karat__modulus *row = known(modulus, words);
    const uint32_t *r_squared = NULL;
    uint32_t top_bit = (uint32_t)length - 1;
    number derived;
    put_value(window, place, modulus->word, words);

    if (!row) invert(&derived, modulus, words_for(8 * size));
    put_value(window, place + 1, row ? row->inverse : derived.word, WORDS);

    for (size_t i = 0; row && i < KARAT_CURVE_WIDTHS; i++) {
        if (karat__curve_widths[i] == size) r_squared = row->r_squared[i];
    }
    if (!r_squared) power_of_two(&derived, size, modulus);
    put_value(window, place + 2, r_squared ? r_squared : derived.word, words);
    put_value(window, place + 3, &top_bit, 1);
}

/* Writes 2^length mod n, which is 2^length - n: the complement of n's bits, plus one. Since n is odd, adding the one
 * causes no carry. */
static void put_shortfall(curve_window *window, const number *n, size_t length) {
    size_t words = words_for(length);
    number shortfall;
    for (size_t i = 0; i < words; i++) shortfall.word[i] = ~n->word[i] | (i == 0);
    shortfall.word[words - 1] &= ~(uint32_t)0 >> (32 * words - length);
    put_value(window, AT_N_SHORTFALL, shortfall.word, words);
}

/* Opens or seals a slot, and waits: either step erases the key of slot 0 if it goes by that slot. */
static karat_status set_up(const karat_core *core, unsigned slot, uint32_t sealed) {
    karat__put(core, KARAT_CURVE_SETUP, slot << KARAT_CURVE_SETUP_CURVE_SHIFT | sealed);
    karat_status status = karat_wait(core);
    karat_clear_interrupt(core);
    return status == KARAT_OK ? karat__refusal(core) : status;
}

/* Opens the slot and writes the curve; or compares it with the slot's, and gives KARAT_WRONG_CURVE if they differ. */
static karat_status put_curve(const karat_core *core, unsigned slot, const karat_curve *curve, bool compares) {
    const uint8_t *given[] = {curve->a, curve->b, curve->gx, curve->gy};
    size_t size = karat__key_bytes(core);
    number p, n, a, b, gx, gy, *const coefficients[] = {&a, &b, &gx, &gy};

    if (size > KARAT_WIDEST_INTEGER_BYTES) return KARAT_BAD_PARAMETER;
    if (!parse(&p, curve->p, curve->size, size) || !parse(&n, curve->n, curve->size, size)) return KARAT_BAD_PARAMETER;
    size_t p_length = length_of(&p), n_length = length_of(&n);
    if (!(p.word[0] & n.word[0] & 1) || p_length < 3 || n_length < 2) return KARAT_BAD_PARAMETER;
    for (size_t i = 0; i < 4; i++) {
        number *value = coefficients[i];
        if (!parse(value, given[i], curve->size, size) || !is_below(value, &p, WORDS)) return KARAT_BAD_PARAMETER;
    }

    karat_status status = compares ? KARAT_OK : set_up(core, slot, 0);
    if (status != KARAT_OK) return status;
    /* An initialiser could become a call of memset(). */
    curve_window state, *window = &state;
    state.core = core, state.slot = slot, state.compares = compares, state.differences = 0;
    put_modulus(window, AT_P, &p, p_length);
    put_modulus(window, AT_N, &n, n_length);
    for (uint32_t i = 0; i < 4; i++) put_value(window, AT_A + i, coefficients[i]->word, WORDS);
    put_shortfall(window, &n, n_length);
    /* The core must check each point's order unless the cofactor is surely 1. Do not trust `cofactor_is_one` if n is
     * two or more bits shorter than p, or if p is below 64, where a curve can have twice as many points as a plausible
     * n. */
    uint32_t checks_subgroup = !curve->cofactor_is_one || p_length <= 6 || n_length + 1 < p_length;
    put_value(window, AT_CHECKS_SUBGROUP, &checks_subgroup, 1);
    status = karat__refusal(core);
    return status == KARAT_OK && state.differences ? KARAT_WRONG_CURVE : status;
}

karat_status karat_check_curve(const karat_core *core, unsigned slot, const karat_curve *curve) {
    karat_status status = karat__prepare_curve(core, slot);
    if (status != KARAT_OK) return status;
    if (KARAT_FIELD(core->version, VERSION_MINOR) < 5) return KARAT_UNSUPPORTED;
    if (!(karat__get(core, KARAT_CURVE_STATUS(slot)) & KARAT_CURVE_STATUS_SEALED_MASK)) return KARAT_NO_CURVE;
    return put_curve(core, slot, curve, true);
}

karat_status karat_load_curve(const karat_core *core, unsigned slot, const karat_curve *curve) {
    karat_status status = karat__prepare_curve(core, slot);
    if (status != KARAT_OK) return status;
    if (karat__get_new(core, KARAT_CURVE_STATUS(slot)) & KARAT_CURVE_STATUS_HELD_MASK) {
        status = karat_check_curve(core, slot, curve);
        return status == KARAT_WRONG_CURVE || status == KARAT_NO_CURVE ? KARAT_LOCKED : status;
    }
    status = put_curve(core, slot, curve, false);
    if (status == KARAT_OK) status = set_up(core, slot, KARAT_CURVE_SETUP_SEALED_MASK);
    /* Naming the curve is a job, so a program that has no such key is spared it. */
    if (status == KARAT_OK && karat__wants_names(core)) status = karat_identify_curve(core, slot);
    return status == KARAT_UNNAMED_CURVE ? KARAT_OK : status;
}

karat_status karat_build_comb(const karat_core *core, unsigned slot) {
    karat_status status = karat__on_curve(core, karat__prepare(core, KARAT_OPERATION_CURVE_COMB), slot);
    if (status != KARAT_OK || karat__get(core, KARAT_CURVE_STATUS(slot)) & KARAT_CURVE_STATUS_COMB_MASK) return status;
    return karat__run(core, KARAT_OPERATION_CURVE_COMB, slot);
}

size_t karat__coordinate_bytes(const karat_core *core, unsigned slot) {
    size_t size = karat__get(core, KARAT_CURVE(slot) + VALUE_BYTES * AT_P_TOP_BIT) / 8 + 1;
    return size < KARAT_WIDEST_INTEGER_BYTES ? size : KARAT_WIDEST_INTEGER_BYTES;
}
