/* SPDX-License-Identifier: Apache-2.0 */

/* Points by SEC 1, 2.3.3 and 2.3.4. The arithmetic goes bit by bit: it is small, and needs no multiplier. */

#include "karat_number.h"

enum { EVEN_Y = 2, ODD_Y = 3, UNCOMPRESSED = 4 };

/* Each number below p has a clear bit above it within `words`, so a sum of two fits. */
typedef struct {
    number p;
    size_t bits, bytes, words;
} prime_field;

static bool set_field(prime_field *field, const karat_curve *curve) {
    if (!parse(&field->p, curve->p, curve->size, KARAT_WIDEST_INTEGER_BYTES)) return false;
    field->bits = length_of(&field->p);
    field->bytes = (field->bits + 7) / 8;
    field->words = words_for(field->bits + 1);
    return field->bits > 2 && field->p.word[0] & 1;
}

static bool parse_element(const prime_field *field, number *x, const uint8_t *bytes, size_t size) {
    return parse(x, bytes, size, field->bytes) && is_below(x, &field->p, WORDS);
}

static void put_bytes(uint8_t *bytes, size_t size, const number *x) {
    for (size_t i = 0; i < size; i++) bytes[size - 1 - i] = i < 4 * WORDS ? (uint8_t)(x->word[i / 4] >> 8 * (i % 4)) : 0;
}

static bool bit_of(const number *x, size_t bit) {
    return x->word[bit / 32] >> bit % 32 & 1;
}

static bool is_equal(const number *x, const number *y) {
    return !is_below(x, y, WORDS) && !is_below(y, x, WORDS);
}

/* to = x + y, or x - y, in the field's words. `to` may be either of them. */
static void add_words(const prime_field *field, number *to, const number *x, const number *y, bool subtracts) {
    uint32_t carry = subtracts;
    for (size_t i = 0; i < field->words; i++) {
        uint32_t term = subtracts ? ~y->word[i] : y->word[i], sum = x->word[i] + term, total = sum + carry;
        carry = sum < term || total < sum;
        to->word[i] = total;
    }
}

static void add(const prime_field *field, number *x, const number *y) {
    add_words(field, x, x, y, false);
    if (!is_below(x, &field->p, field->words)) add_words(field, x, x, &field->p, true);
}

static void copy(const prime_field *field, number *to, const number *from) {
    set_small(to, 0);
    add(field, to, from);
}

/* x = x y. `y` may be `x`. */
static void multiply(const prime_field *field, number *x, const number *y) {
    number product;
    set_small(&product, 0);
    for (size_t bit = field->bits; bit--;) {
        add(field, &product, &product);
        if (bit_of(y, bit)) add(field, &product, x);
    }
    copy(field, x, &product);
}

/* power = base^(p >> shift). */
static void raise_to_top_of_p(const prime_field *field, number *power, const number *base, size_t shift) {
    set_small(power, 1);
    for (size_t bit = field->bits; bit-- > shift;) {
        multiply(field, power, power);
        if (bit_of(&field->p, bit)) multiply(field, power, base);
    }
}

/* How many squarings take x to 1, or `most` if no fewer do. */
static size_t squarings_to_one(const prime_field *field, const number *x, size_t most) {
    number power, one;
    set_small(&one, 1);
    copy(field, &power, x);
    size_t count = 0;
    for (; count < most && !is_equal(&power, &one); count++) multiply(field, &power, &power);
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

    copy(&field, &right, &x);
    multiply(&field, &right, &x);
    add(&field, &right, &a);
    multiply(&field, &right, &x);
    add(&field, &right, &b);
    if (is_compressed) {
        square_root(&field, &y, &right);
        if (bit_of(&y, 0) != (point.data[0] == ODD_Y)) add_words(&field, &y, &field.p, &y, true);
        /* A y of zero has no odd form. */
        if (!is_below(&y, &field.p, WORDS)) return KARAT_INVALID;
    } else if (!parse_element(&field, &y, point.data + 1 + size, size)) {
        return KARAT_INVALID;
    }
    copy(&field, &left, &y);
    multiply(&field, &left, &y);
    if (!is_equal(&left, &right)) return KARAT_INVALID;
    put_bytes(coordinates.first, coordinates.size, &x);
    put_bytes(coordinates.second, coordinates.size, &y);
    return KARAT_OK;
}
