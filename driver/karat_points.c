/* SPDX-License-Identifier: Apache-2.0 */

/* Points by SEC 1, 2.3.3 and 2.3.4. */

#include "karat_number.h"

enum { EVEN_Y = 2, ODD_Y = 3, UNCOMPRESSED = 4 };

/* Products are Montgomery's, by digits of 16 bits, so a number x is held as x R modulo p, with R = 2^(16 digits). */
typedef struct {
    number p, minus_p, one;
    size_t bits, bytes, digits;
    size_t words; /* These hold 2^17 p. */
} prime_field;

static bool parse_element(const prime_field *field, number *x, const uint8_t *bytes, size_t size) {
    return parse(x, bytes, size, field->bytes) && is_below(x, &field->p, WORDS);
}

static void put_bytes(uint8_t *bytes, size_t size, const number *x) {
    for (size_t i = 0; i < size; i++) {
        bytes[size - 1 - i] = (uint8_t)(i < 4 * WORDS ? x->word[i / 4] >> 8 * (i % 4) : 0);
    }
}

static bool bit_of(const number *x, size_t bit) {
    return x->word[bit / 32] >> bit % 32 & 1;
}

static bool is_equal(const number *x, const number *y) {
    return !is_below(x, y, WORDS) && !is_below(y, x, WORDS);
}

/* to = -x, modulo 2^(32 words). */
static void negate(const prime_field *field, number *to, const number *x) {
    set_small(to, 0);
    subtract_multiple(to->word, x->word, 1, field->words);
}

/* For an x below 2 p. */
static void reduce(const prime_field *field, number *x) {
    if (!is_below(x, &field->p, field->words)) subtract_multiple(x->word, field->p.word, 1, field->words);
}

/* x += y. `y` may be `x`. */
static void add(const prime_field *field, number *x, const number *y) {
    number minus_y;
    negate(field, &minus_y, y);
    subtract_multiple(x->word, minus_y.word, 1, field->words);
    reduce(field, x);
}

static void copy(const prime_field *field, number *to, const number *from) {
    set_small(to, 0);
    add(field, to, from);
}

/* x = x y / R. `y` may be `x`. */
static void multiply(const prime_field *field, number *x, const number *y) {
    number sum, minus_x;
    uint32_t inverse = inverse_digit(field->minus_p.word[0]);
    set_small(&sum, 0);
    negate(field, &minus_x, x);
    for (size_t digit = 0; digit < field->digits; digit++) {
        subtract_multiple(sum.word, minus_x.word, y->word[digit / 2] >> 16 * (digit % 2) & 0xffff, field->words);
        subtract_multiple(sum.word, field->minus_p.word, times(sum.word[0], inverse) & 0xffff, field->words);
        for (size_t i = 0; i < field->words; i++) {
            sum.word[i] = sum.word[i] >> 16 | (i + 1 < field->words ? sum.word[i + 1] << 16 : 0);
        }
    }
    reduce(field, &sum);
    copy(field, x, &sum);
}

/* x = x R. */
static void enter(const prime_field *field, number *x) {
    for (size_t bit = 0; bit < 16 * field->digits; bit++) add(field, x, x);
}

/* x = x / R. */
static void leave(const prime_field *field, number *x) {
    number one;
    set_small(&one, 1);
    multiply(field, x, &one);
}

static bool set_field(prime_field *field, const karat_curve *curve) {
    if (!parse(&field->p, curve->p, curve->size, KARAT_WIDEST_INTEGER_BYTES)) return false;
    field->bits = length_of(&field->p);
    field->bytes = (field->bits + 7) / 8;
    field->digits = (field->bits + 15) / 16;
    field->words = words_for(field->bits + 17);
    if (field->bits < 3 || field->words > WORDS || !(field->p.word[0] & 1)) return false;
    negate(field, &field->minus_p, &field->p);
    return true;
}

/* power = base^(p >> shift). */
static void raise_to_top_of_p(const prime_field *field, number *power, const number *base, size_t shift) {
    copy(field, power, &field->one);
    for (size_t bit = field->bits; bit-- > shift;) {
        multiply(field, power, power);
        if (bit_of(&field->p, bit)) multiply(field, power, base);
    }
}

/* How many squarings take x to 1, or `most` if no fewer do. */
static size_t squarings_to_one(const prime_field *field, const number *x, size_t most) {
    number power;
    copy(field, &power, x);
    size_t count = 0;
    for (; count < most && !is_equal(&power, &field->one); count++) multiply(field, &power, &power);
    return count;
}

/* A square root if there is one, by Tonelli and Shanks, with p - 1 = 2^twos q. The caller checks the result. */
static void square_root(const prime_field *field, number *root, const number *square) {
    size_t twos = 1;
    while (!bit_of(&field->p, twos)) twos++;
    /* root = square^((q + 1) / 2), and error = square^q. So root^2 = square error, and that stays so. */
    number error, small, fix;
    raise_to_top_of_p(field, &error, square, twos + 1);
    copy(field, root, &error);
    multiply(field, root, square);
    multiply(field, &error, root);
    size_t order = squarings_to_one(field, &error, twos);
    if (order == 0 || order == twos) return;

    /* Half of all numbers are not squares, and the q-th power of one has the order 2^twos. */
    for (uint32_t tried = 2; tried < 1000; tried++) {
        set_small(&small, tried);
        if (!is_below(&small, &field->p, WORDS)) return;
        enter(field, &small);
        raise_to_top_of_p(field, &fix, &small, twos);
        if (squarings_to_one(field, &fix, twos) == twos) break;
    }
    for (; order && order < twos; order = squarings_to_one(field, &error, twos)) {
        for (; twos > order + 1; twos--) multiply(field, &fix, &fix);
        multiply(field, root, &fix);
        multiply(field, &fix, &fix);
        multiply(field, &error, &fix);
        twos = order;
    }
}

size_t karat_point_encode(uint8_t *point, const karat_curve *curve, karat_bytes x, karat_bytes y, bool compressed) {
    prime_field field;
    number first, second;
    if (!set_field(&field, curve)) return 0;
    if (!parse_element(&field, &first, x.data, x.size) || !parse_element(&field, &second, y.data, y.size)) return 0;
    point[0] = !compressed ? UNCOMPRESSED : bit_of(&second, 0) ? ODD_Y : EVEN_Y;
    put_bytes(point + 1, field.bytes, &first);
    if (!compressed) put_bytes(point + 1 + field.bytes, field.bytes, &second);
    return 1 + (compressed ? field.bytes : 2 * field.bytes);
}

karat_status karat_point_decode(karat_pair coordinates, const karat_curve *curve, karat_bytes point) {
    prime_field field;
    number x, y, a, b, right, left;
    karat_wipe(coordinates.first, coordinates.size);
    karat_wipe(coordinates.second, coordinates.size);
    if (!set_field(&field, curve) || coordinates.size < field.bytes) return KARAT_BAD_PARAMETER;
    if (!parse_element(&field, &a, curve->a, curve->size) || !parse_element(&field, &b, curve->b, curve->size)) {
        return KARAT_BAD_PARAMETER;
    }
    size_t size = field.bytes;
    bool is_compressed = point.size == 1 + size && (point.data[0] == EVEN_Y || point.data[0] == ODD_Y);
    if (!is_compressed && !(point.size == 1 + 2 * size && point.data[0] == UNCOMPRESSED)) return KARAT_INVALID;
    if (!parse_element(&field, &x, point.data + 1, size)) return KARAT_INVALID;
    if (!is_compressed && !parse_element(&field, &y, point.data + 1 + size, size)) return KARAT_INVALID;

    /* right = (x^3 + a x + b) / R^2 here, which spares a point that is not compressed every conversion. */
    copy(&field, &right, &x);
    multiply(&field, &right, &x);
    leave(&field, &a);
    add(&field, &right, &a);
    multiply(&field, &right, &x);
    leave(&field, &b);
    leave(&field, &b);
    add(&field, &right, &b);
    if (is_compressed) {
        set_small(&field.one, 1);
        enter(&field, &field.one);
        copy(&field, &left, &right);
        for (int i = 0; i < 3; i++) enter(&field, &left);
        square_root(&field, &y, &left);
        leave(&field, &y);
        if (bit_of(&y, 0) != (point.data[0] == ODD_Y)) {
            negate(&field, &left, &y);
            subtract_multiple(left.word, field.minus_p.word, 1, field.words);
            /* A y of zero has no odd form. */
            if (!is_below(&left, &field.p, WORDS)) return KARAT_INVALID;
            copy(&field, &y, &left);
        }
    }
    copy(&field, &left, &y);
    multiply(&field, &left, &y);
    leave(&field, &left);
    if (!is_equal(&left, &right)) return KARAT_INVALID;
    put_bytes(coordinates.first, coordinates.size, &x);
    put_bytes(coordinates.second, coordinates.size, &y);
    return KARAT_OK;
}
