/* SPDX-License-Identifier: Apache-2.0 */

/* A core on the processor's bus, through Linux's user-space I/O. It is polled. */

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "device.h"

#define MAP_BYTES 0x4000

typedef struct {
    const provider *owner;
    const char *path;
    int file;
    void *base;
} uio;

static uint32_t bus_read(void *base, uint32_t offset) {
    return ((volatile uint32_t *)base)[offset / 4];
}

static void bus_write(void *base, uint32_t offset, uint32_t value) {
    ((volatile uint32_t *)base)[offset / 4] = value;
}

static bool open_uio(void *state, const provider *owner, const char *path, karat_bus *bus) {
    uio *self = state;
    struct stat about;
    *self = (uio){owner, path, open(path, O_RDWR | O_CLOEXEC | O_NOCTTY), MAP_FAILED};
    if (self->file < 0 || fstat(self->file, &about)) return cannot_use(owner, path);
    /* A read beyond the end of a file would kill the process. */
    if (S_ISREG(about.st_mode) && about.st_size < MAP_BYTES) return fail(owner, UNREACHABLE, "%s is no device", path);
    self->base = mmap(NULL, MAP_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, self->file, 0);
    *bus = (karat_bus){bus_read, bus_write, self->base};
    return self->base != MAP_FAILED || cannot_use(owner, path);
}

static bool enter(void *state, slot_use use) {
    uio *self = state;
    (void)use;
    return lock_file(self->owner, self->file, self->path);
}

static bool leave(void *state, slot_use use) {
    (void)use;
    flock(((uio *)state)->file, LOCK_UN);
    return true;
}

static void close_uio(void *state) {
    uio *self = state;
    if (self->base != MAP_FAILED) munmap(self->base, MAP_BYTES);
    if (self->file >= 0) close(self->file);
}

const way uio_way = {"uio:", sizeof(uio), open_uio, enter, leave, close_uio};
