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

karat_status karat_give_chunk(const karat_core *core, const uint8_t *chunk, size_t size) {
    if (size > KARAT_CHUNK_BYTES) return KARAT_BAD_PARAMETER;
    /* Otherwise the core might begin to want it halfway through. */
    if (!karat_wants_message(core)) return karat__refusal(core) == KARAT_FAULT ? KARAT_FAULT : KARAT_REFUSED;
    karat__write_window(core, KARAT_CHUNK(0), chunk, size, size);
    karat__put(core, KARAT_CHUNK_LENGTH, (uint32_t)size);
    karat__wipe_stack();
    return karat__refusal(core);
}

karat_status karat__stream(const karat_core *core, karat_message message) {
    uint8_t chunk[KARAT_CHUNK_BYTES];
    uint64_t offset = 0;
    karat_status status;
    while ((status = karat__pause(core)) == KARAT_BUSY) {
        int size = message.read(message.context, offset, chunk, sizeof chunk);
        status = size < 0 ? KARAT_READ_FAILED : karat_give_chunk(core, chunk, (size_t)size);
        /* The message may be confidential. */
        karat_wipe(chunk, sizeof chunk);
        if (status != KARAT_OK) {
            karat_abort(core);
            return status;
        }
        offset = size == KARAT_CHUNK_BYTES ? offset + KARAT_CHUNK_BYTES : 0;
    }
    return status == KARAT_OK ? karat__outcome(core) : status;
}
