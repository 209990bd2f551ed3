/* SPDX-License-Identifier: Apache-2.0 */

/* ECDSA signatures in DER: a SEQUENCE of the INTEGERs r and s. */

#include "karat.h"

enum { INTEGER = 0x02, SEQUENCE = 0x30, ONE_LENGTH_BYTE = 0x81 };

static karat_bytes without_leading_zeros(karat_bytes value) {
    while (value.size && !*value.data) value.data++, value.size--;
    return value;
}

/* An INTEGER is signed and never empty, so a zero precedes a set top bit, and stands for nothing. */
static size_t content_size(karat_bytes value) {
    return value.size + (!value.size || *value.data >> 7);
}

static uint8_t *put_integer(uint8_t *der, karat_bytes value) {
    size_t size = content_size(value);
    *der++ = INTEGER;
    *der++ = (uint8_t)size;
    for (; size; size--) *der++ = size > value.size ? 0 : value.data[value.size - size];
    return der;
}

size_t karat_signature_encode(uint8_t *der, karat_bytes r, karat_bytes s) {
    r = without_leading_zeros(r);
    s = without_leading_zeros(s);
    if (r.size > KARAT_WIDEST_INTEGER_BYTES || s.size > KARAT_WIDEST_INTEGER_BYTES) return 0;
    size_t size = 4 + content_size(r) + content_size(s);
    uint8_t *next = der;
    *next++ = SEQUENCE;
    if (size >> 7) *next++ = ONE_LENGTH_BYTE;
    *next++ = (uint8_t)size;
    return (size_t)(put_integer(put_integer(next, r), s) - der);
}

/* Takes one element with this tag from the start of `rest`. No signature needs a length of two bytes. */
static bool take(karat_bytes *rest, uint8_t tag, karat_bytes *content) {
    if (rest->size < 2 || rest->data[0] != tag) return false;
    size_t header = rest->data[1] == ONE_LENGTH_BYTE ? 3 : 2;
    if (rest->size < header) return false;
    size_t size = rest->data[header - 1];
    if ((size >> 7) != header - 2 || size > rest->size - header) return false;
    content->data = rest->data + header;
    content->size = size;
    rest->data += header + size;
    rest->size -= header + size;
    return true;
}

static bool take_integer(karat_bytes *rest, uint8_t *integer, size_t size) {
    karat_bytes content;
    if (!take(rest, INTEGER, &content) || !content.size || *content.data >> 7) return false;
    karat_bytes value = without_leading_zeros(content);
    if (content_size(value) != content.size || value.size > size) return false;
    for (; size; size--) *integer++ = size > value.size ? 0 : value.data[value.size - size];
    return true;
}

karat_status karat_signature_decode(karat_pair signature, karat_bytes der) {
    karat_bytes pair;
    if (take(&der, SEQUENCE, &pair) && !der.size && take_integer(&pair, signature.first, signature.size) &&
        take_integer(&pair, signature.second, signature.size) && !pair.size) {
        return KARAT_OK;
    }
    karat_wipe(signature.first, signature.size);
    karat_wipe(signature.second, signature.size);
    return KARAT_INVALID;
}
