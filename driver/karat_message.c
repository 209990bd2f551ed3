/* SPDX-License-Identifier: Apache-2.0 */

/* The message stream. */

#include "karat_internal.h"

static int read_from_bytes(void *context, uint64_t offset, uint8_t *buffer, size_t size) {
    const karat_bytes *bytes = (const karat_bytes *)context;
    size_t given = 0;
    for (; given < size && offset + given < bytes->size; given++) buffer[given] = bytes->data[offset + given];
    return (int)given;
}

karat_message karat_message_from_bytes(karat_bytes *bytes) {
    karat_message message = {read_from_bytes, bytes};
    return message;
}

bool karat_wants_message(const karat_core *core) {
    return (karat__get(core, KARAT_STATUS) & KARAT_STATUS_WANTS_MESSAGE_MASK) != 0;
}

/* The word whose lowest byte comes first. */
static uint32_t word_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* A small processor spends most of a long message's time here, so whole words get loops of their own. */
static void write_words(karat_bus bus, const uint8_t *chunk, uint32_t size) {
    uint32_t offset = KARAT_CHUNK(0), end = offset + size;
#ifdef __GNUC__
    /* Told that a word is aligned, the compiler loads it at once. */
    for (; (uintptr_t)chunk % 4 == 0 && offset < end; offset += 4, chunk += 4) {
        bus.write(bus.context, offset, word_at((const uint8_t *)__builtin_assume_aligned(chunk, 4)));
    }
#endif
    for (; offset < end; offset += 4, chunk += 4) bus.write(bus.context, offset, word_at(chunk));
}

static karat_status write_chunk(const karat_core *core, const uint8_t *chunk, size_t size) {
    uint32_t rest = size % 4, whole = (uint32_t)size - rest;
    /* A chunk cannot be read back, so a verification writes it twice. One lost write then cannot leave a word of the
     * previous message in its place. */
    for (int copies = karat__is_verifying(core) ? 2 : 1; copies; copies--) {
        write_words(core->bus, chunk, whole);
        if (rest) karat__write_window(core, KARAT_OK, KARAT_CHUNK(0) + whole, chunk + whole, rest, rest);
    }
    karat__wipe_stack();
    /* The cycle count stands still while the core waits for a chunk, so a change shows that the core took this one. */
    uint32_t cycles = karat_cycles(core);
    karat__put(core, KARAT_CHUNK_LENGTH, (uint32_t)size);
    return karat_cycles(core) == cycles ? karat__failed_write(core) : karat__refusal(core);
}

karat_status karat_give_chunk(const karat_core *core, const uint8_t *chunk, size_t size) {
    bool fits = size <= KARAT_CHUNK_BYTES;
    /* Write nothing unless the core wants a chunk now. It might begin to want one midway, and get only a part. */
    if (fits && !karat_wants_message(core)) return karat__failed_write(core);
    karat_status status = fits ? write_chunk(core, chunk, size) : KARAT_BAD_PARAMETER;
    if (status != KARAT_OK && core->capabilities) karat__void_verification(core);
    return status;
}

/* Gives the chunk at `offset`, and sets `size` to its length. A message in memory needs no copy. */
static karat_status give_from(const karat_core *core, karat_message message, uint64_t offset, size_t *size) {
    const karat_bytes *bytes = (const karat_bytes *)message.context;
    if (message.read == read_from_bytes && offset + KARAT_CHUNK_BYTES <= bytes->size) {
        *size = KARAT_CHUNK_BYTES;
        return karat_give_chunk(core, bytes->data + offset, *size);
    }
    uint32_t chunk[KARAT_CHUNK_BYTES / 4];
    int got = message.read(message.context, offset, (uint8_t *)chunk, sizeof chunk);
    *size = (size_t)got;
    karat_status status = got < 0 ? KARAT_READ_FAILED : karat_give_chunk(core, (const uint8_t *)chunk, *size);
    /* The message may be confidential. */
    karat_wipe(chunk, sizeof chunk);
    return status;
}

karat_status karat__stream(const karat_core *core, karat_status started, karat_message message) {
    if (started != KARAT_OK) return started;
    uint64_t offset = 0;
    karat_status status;
    while ((status = karat__pause(core)) == KARAT_BUSY) {
        size_t size;
        status = give_from(core, message, offset, &size);
        if (status != KARAT_OK) {
            karat_abort(core);
            return status;
        }
        offset = size == KARAT_CHUNK_BYTES ? offset + KARAT_CHUNK_BYTES : 0;
    }
    return status;
}
