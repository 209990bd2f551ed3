/* SPDX-License-Identifier: Apache-2.0 */

/* An image is a header, a payload, an optional area of protected entries, and a trailer. The signature covers all but
 * the trailer. An area or a trailer is a magic number and its whole length, and then entries of a type, a length and a
 * value. All numbers are little-endian. */

#include "karat_image.h"

#define IMAGE_MAGIC 0x96f3b83du
#define HEADER_BYTES 32u
#define P256_BYTES 32u
/* Position-independent, loaded into RAM, and fixed in ROM. Every other flag asks for something that this lacks. */
#define HARMLESS_FLAGS 0x121u

enum {
    AT_LOAD_ADDRESS = 4,
    AT_HEADER_SIZE = 8,
    AT_PROTECTED_SIZE = 10,
    AT_PAYLOAD_SIZE = 12,
    AT_FLAGS = 16,
    AT_VERSION = 20
};
enum { TRAILER_MAGIC = 0x6907, PROTECTED_MAGIC = 0x6908, ENTRY_HEAD_BYTES = 4 };
enum {
    KEY_HASH = 0x01,
    WHOLE_KEY = 0x02,
    SHA256 = 0x10,
    SHA512 = 0x12,
    ECDSA = 0x22,
    ED25519 = 0x24,
    PURE = 0x25,
    SECURITY_COUNTER = 0x50
};

/* What precedes the point in a SubjectPublicKeyInfo. */
static const uint8_t p256_prefix[] = {0x30, 0x59, 0x30, 0x13, 0x06, 0x07, 0x2a, 0x86, 0x48,
                                      0xce, 0x3d, 0x02, 0x01, 0x06, 0x08, 0x2a, 0x86, 0x48,
                                      0xce, 0x3d, 0x03, 0x01, 0x07, 0x03, 0x42, 0x00, 0x04};
static const uint8_t ed25519_prefix[] = {0x30, 0x2a, 0x30, 0x05, 0x06, 0x03, 0x2b, 0x65, 0x70, 0x03, 0x21, 0x00};

typedef struct {
    uint32_t type; /* Both members are zero for an entry that is missing. */
    karat_bytes value;
} entry;

typedef struct {
    karat_bytes covered, payload;
    entry digest, key, signature, pure, counter;
} layout;

static uint32_t number_at(const uint8_t *bytes, unsigned size) {
    uint32_t number = 0;
    while (size--) number = number << 8 | bytes[size];
    return number;
}

static bool is_same(karat_bytes first, const uint8_t *second, size_t size) {
    uint8_t differences = first.size != size;
    for (size_t i = 0; i < size && i < first.size; i++) differences |= first.data[i] ^ second[i];
    return !differences;
}

/* Moves the first `size` bytes of `rest` to `part`, unless there are fewer. No other code here adds to a pointer by a
 * length that the image gave. */
static bool take(karat_bytes *rest, size_t size, karat_bytes *part) {
    if (size > rest->size) return false;
    part->data = rest->data, part->size = size;
    rest->data += size, rest->size -= size;
    return true;
}

static bool take_area(karat_bytes *rest, uint32_t magic, karat_bytes *entries) {
    karat_bytes head;
    if (!take(rest, ENTRY_HEAD_BYTES, &head) || number_at(head.data, 2) != magic) return false;
    uint32_t size = number_at(head.data + 2, 2);
    return size >= ENTRY_HEAD_BYTES && take(rest, size - ENTRY_HEAD_BYTES, entries);
}

/* Nobody has signed the trailer, so it may hold nothing but what is checked. */
static entry *place_in_trailer(layout *found, uint32_t type) {
    if (type == SHA256 || type == SHA512) return &found->digest;
    if (type == KEY_HASH || type == WHOLE_KEY) return &found->key;
    if (type == ECDSA || type == ED25519) return &found->signature;
    return type == PURE ? &found->pure : NULL;
}

static bool read_entries(layout *found, karat_bytes entries, bool is_protected) {
    while (entries.size) {
        karat_bytes head, value;
        if (!take(&entries, ENTRY_HEAD_BYTES, &head) || !take(&entries, number_at(head.data + 2, 2), &value))
            return false;
        uint32_t type = number_at(head.data, 2);
        if (is_protected && type != SECURITY_COUNTER) continue;
        entry *place = is_protected ? &found->counter : place_in_trailer(found, type);
        if (!place || place->type) return false;
        place->type = type, place->value.data = value.data, place->value.size = value.size;
    }
    return true;
}

static karat_hash_function hash_of(const layout *found) {
    return found->digest.type == SHA512 ? KARAT_SHA512 : KARAT_SHA256;
}

/* `slot` has a whole header. */
static bool read_layout(layout *found, karat_bytes slot) {
    static const uint8_t yes = 1;
    karat_bytes rest = slot, part, entries;
    uint32_t header_size = number_at(slot.data + AT_HEADER_SIZE, 2);
    karat_wipe(found, sizeof *found);
    if (header_size < HEADER_BYTES || !take(&rest, header_size, &part)) return false;
    if (!take(&rest, number_at(slot.data + AT_PAYLOAD_SIZE, 4), &found->payload)) return false;
    if (!take(&rest, number_at(slot.data + AT_PROTECTED_SIZE, 2), &part)) return false;
    if (part.size &&
        !(take_area(&part, PROTECTED_MAGIC, &entries) && !part.size && read_entries(found, entries, true))) {
        return false;
    }
    found->covered.data = slot.data, found->covered.size = slot.size - rest.size;
    if (!take_area(&rest, TRAILER_MAGIC, &entries) || !read_entries(found, entries, false)) return false;
    if (found->counter.type && found->counter.value.size != 4) return false;
    if (found->pure.type && !(found->signature.type == ED25519 && is_same(found->pure.value, &yes, 1))) return false;
    return found->digest.value.size == (size_t)hash_of(found);
}

/* Sets `point` to that of the trusted key which the image names, and which suits its signature. It stays null if there
 * is none. */
static karat_status find_key(const karat_core *core, const layout *found, const karat_bytes *keys, size_t key_count,
                             const uint8_t **point) {
    bool is_p256 = found->signature.type == ECDSA;
    size_t prefix_size = is_p256 ? sizeof p256_prefix : sizeof ed25519_prefix;
    *point = NULL;
    for (size_t i = 0; i < key_count && found->signature.type && !*point; i++) {
        uint8_t digest[KARAT_LONGEST_DIGEST];
        karat_bytes key = keys[i], rest = key, prefix;
        if (!take(&rest, prefix_size, &prefix) || !is_same(prefix, is_p256 ? p256_prefix : ed25519_prefix, prefix_size))
            continue;
        if (rest.size != (is_p256 ? 2 * P256_BYTES : KARAT_ED25519_KEY_BYTES)) continue;
        if (found->key.type == KEY_HASH) {
            karat_status status = karat_hash(core, digest, hash_of(found), karat_message_from_bytes(&key));
            if (status != KARAT_OK) return status;
            key.data = digest, key.size = (size_t)hash_of(found);
        }
        if (is_same(found->key.value, key.data, key.size)) *point = rest.data;
    }
    return KARAT_OK;
}

/* `digest` is the core's own, and not the trailer's. */
static karat_status check_signature(const karat_core *core, const layout *found, const uint8_t *point,
                                    karat_bytes digest) {
    karat_bytes signature = found->signature.value;
    if (found->signature.type == ED25519) {
        karat_bytes message = found->pure.type ? found->covered : digest;
        if (signature.size != KARAT_ED25519_SIGNATURE_BYTES) return KARAT_INVALID;
        return karat_ed25519_verify(core, signature.data, point, karat_message_from_bytes(&message), NULL);
    }
    uint8_t r[P256_BYTES], s[P256_BYTES];
    karat_bytes x = {point, P256_BYTES}, y = {point + P256_BYTES, P256_BYTES};
    karat_status status = karat_signature_decode((karat_pair){r, s, P256_BYTES}, signature);
    if (status == KARAT_OK) status = karat_load_curve(core, 0, &karat_p256);
    if (status != KARAT_OK) return status;
    return karat_ecdsa_verify(core, 0, x, y, (karat_bytes){r, sizeof r}, (karat_bytes){s, sizeof s}, digest);
}

static karat_image_verdict failed(const karat_core *core, karat_image *image, karat_status status) {
    if (status == KARAT_TIMEOUT || status == KARAT_BUSY) karat_abort(core);
    image->core_status = status;
    return KARAT_IMAGE_CORE_FAILED;
}

karat_image_verdict karat_verify_image(const karat_core *core, karat_image *image, karat_bytes slot,
                                       const karat_bytes *keys, size_t key_count) {
    layout found;
    const uint8_t *point;
    uint8_t digest[KARAT_LONGEST_DIGEST];
    karat_wipe(image, sizeof *image);
    if (slot.size < HEADER_BYTES || number_at(slot.data, 4) != IMAGE_MAGIC) return KARAT_IMAGE_MALFORMED;
    if (number_at(slot.data + AT_FLAGS, 4) & ~HARMLESS_FLAGS) return KARAT_IMAGE_UNSUPPORTED;
    if (!read_layout(&found, slot)) return KARAT_IMAGE_MALFORMED;

    karat_status status = find_key(core, &found, keys, key_count, &point);
    if (status != KARAT_OK) return failed(core, image, status);
    if (!point) return KARAT_IMAGE_UNKNOWN_KEY;

    status = karat_hash(core, digest, hash_of(&found), karat_message_from_bytes(&found.covered));
    if (status != KARAT_OK) return failed(core, image, status);
    if (!is_same(found.digest.value, digest, (size_t)hash_of(&found))) return KARAT_IMAGE_CHANGED;

    status = check_signature(core, &found, point, (karat_bytes){digest, (size_t)hash_of(&found)});
    if (status != KARAT_OK) return status == KARAT_INVALID ? KARAT_IMAGE_BAD_SIGNATURE : failed(core, image, status);

    const uint8_t *version = slot.data + AT_VERSION;
    image->payload.data = found.payload.data, image->payload.size = found.payload.size;
    image->load_address = number_at(slot.data + AT_LOAD_ADDRESS, 4);
    image->flags = number_at(slot.data + AT_FLAGS, 4);
    image->major = version[0], image->minor = version[1];
    image->revision = (uint16_t)number_at(version + 2, 2);
    image->build = number_at(version + 4, 4);
    image->security_counter = number_at(found.counter.value.data, (unsigned)found.counter.value.size);
    return KARAT_IMAGE_AUTHENTIC;
}

const char *karat_image_verdict_text(karat_image_verdict verdict) {
    switch (verdict) {
    case KARAT_IMAGE_AUTHENTIC: return "authentic";
    case KARAT_IMAGE_MALFORMED: return "malformed";
    case KARAT_IMAGE_UNSUPPORTED: return "encrypted, compressed or not bootable";
    case KARAT_IMAGE_UNKNOWN_KEY: return "not signed by a trusted key";
    case KARAT_IMAGE_CHANGED: return "changed since it was signed";
    case KARAT_IMAGE_BAD_SIGNATURE: return "its signature does not hold";
    case KARAT_IMAGE_CORE_FAILED: return "the core gave no verdict";
    }
    return "unknown verdict";
}
