/* SPDX-License-Identifier: Apache-2.0 */

/* Long integers, for public values only: the time of these functions depends on the data. Not for applications. */

#ifndef KARAT_NUMBER_H
#define KARAT_NUMBER_H

#include "karat_internal.h"

#define WORDS KARAT_CURVE_WORDS

/* An integer, lowest word first. Its 544 bits hold the widest core's 528, and one more 16-bit digit. */
typedef struct {
    uint32_t word[WORDS];
} number;

static inline size_t words_for(size_t bits) {
    return (bits + 31) / 32;
}

static inline void set_small(number *x, uint32_t value) {
    for (size_t i = 0; i < WORDS; i++) x->word[i] = i ? 0 : value;
}

static inline size_t length_of(const number *x) {
    size_t top = WORDS - 1;
    while (top && !x->word[top]) top--;
    size_t bits = 32 * top;
    /* Search by halves: a compiler may turn a loop over single bits into a call of a library function. */
    uint32_t rest = x->word[top];
    for (unsigned half = 16; half; half /= 2) {
        if (rest >> half) rest >>= half, bits += half;
    }
    return bits + rest;
}

/* Reads an integer of `given` big-endian bytes. Returns false if its value needs more than `size` bytes. */
static inline bool parse(number *x, const uint8_t *bytes, size_t given, size_t size) {
    for (; given > size; given--) {
        if (*bytes++) return false;
    }
    uint32_t *word = x->word, highest = 0;
    for (; given >= 4; given -= 4) {
        const uint8_t *four = bytes + given - 4;
        *word++ = (uint32_t)four[0] << 24 | (uint32_t)four[1] << 16 | (uint32_t)four[2] << 8 | four[3];
    }
    while (given--) highest = highest << 8 | *bytes++;
    for (; word < x->word + WORDS; highest = 0) *word++ = highest;
    return true;
}

static inline bool is_below(const number *x, const number *y, size_t words) {
    for (size_t i = words; i--;) {
        if (x->word[i] != y->word[i]) return x->word[i] < y->word[i];
    }
    return false;
}

/* a * b modulo 2^32. On a processor without a multiplier `*` would call a library, which the driver must not need. */
static inline uint32_t times(uint32_t a, uint32_t b) {
#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
    uint32_t product = 0;
    for (; b; a <<= 1, b >>= 1) product += b & 1 ? a : 0;
    return product;
#else
    return a * b;
#endif
}

/* x -= digit * y, modulo 2^(32 words). A digit has 16 bits, so that no product needs more than 32. */
static inline void subtract_multiple(uint32_t *x, const uint32_t *y, uint32_t digit, size_t words) {
    uint32_t borrow = 0;
    for (size_t i = 0; i < words; i++) {
        uint32_t low = times(y[i] & 0xffff, digit) + borrow, high = times(y[i] >> 16, digit) + (low >> 16);
        uint32_t taken = high << 16 | (low & 0xffff);
        borrow = (high >> 16) + (x[i] < taken);
        x[i] -= taken;
    }
}

/* 1 / odd, right in its low 16 bits at least. */
static inline uint32_t inverse_digit(uint32_t odd) {
    /* An odd number is its own inverse modulo 8, and each Newton step doubles the number of correct bits. */
    uint32_t inverse = odd;
    for (int step = 0; step < 3; step++) inverse = times(inverse, 2 - times(inverse, odd));
    return inverse;
}

#endif
