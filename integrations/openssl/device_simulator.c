/* SPDX-License-Identifier: Apache-2.0 */

/* The core of a folder that `karat simulator` or `karat provider` wrote.
 *
 * Each process has a core of its own. So that a key in a slot outlasts a command, whoever changes a slot saves the
 * core's state in that folder, and whoever uses one takes that state first. */

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "device.h"
#include "karat_simulator.h"

#define LIBRARY "libkarat_simulator.so"
#define STATE "slots.state"
#define DRAFT "slots.draft"

/* Looks a function of karat_simulator.h up in this folder's library. */
#define CALL(self, name) ((__typeof__(karat_simulator_##name) *)dlsym((self)->library, "karat_simulator_" #name))

typedef struct {
    size_t size;
    uint8_t *bytes; /* Null for a core that has had no key. */
} snapshot;

typedef struct {
    const provider *owner;
    const char *path;
    int folder;
    void *library;
    karat_simulator *core;
    snapshot known; /* What the folder had when this core last agreed with it. */
} simulation;

static bool open_simulation(void *state, const provider *owner, const char *path, karat_bus *bus) {
    simulation *self = state;
    char file[PATH_MAX + sizeof LIBRARY];
    *self = (simulation){.owner = owner, .path = path, .folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (self->folder < 0) return cannot_use(owner, path);
    snprintf(file, sizeof file, "%s/" LIBRARY, path);
    /* The simulator has data for each thread, which must outlast the provider. */
    self->library = dlopen(file, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (!self->library || !CALL(self, create)) {
        return fail(owner, UNREACHABLE, "%s; set KARAT_DEVICE to simulator:FOLDER, uio:PATH or serial:PATH", dlerror());
    }
    self->core = CALL(self, create)();
    if (!self->core) return fail(owner, UNREACHABLE, "the simulator lacks memory or randomness");
    *bus = CALL(self, bus)(self->core);
    return true;
}

static void remember(simulation *self, snapshot taken) {
    OPENSSL_clear_free(self->known.bytes, self->known.size);
    self->known = taken;
}

static bool read_state(const simulation *self, snapshot *saved) {
    struct stat about;
    int file = openat(self->folder, STATE, O_RDONLY | O_CLOEXEC);
    if (file < 0) return errno == ENOENT;
    bool ok = !fstat(file, &about) && (saved->bytes = OPENSSL_malloc((size_t)about.st_size + 1));
    if (ok) saved->size = (size_t)about.st_size;
    ok = ok && read(file, saved->bytes, saved->size) == about.st_size;
    close(file);
    return ok;
}

static bool take_state(simulation *self) {
    snapshot saved = {0, NULL};
    bool ok =
        read_state(self, &saved) || fail(self->owner, UNREACHABLE, "%s/" STATE ": %s", self->path, strerror(errno));
    if (ok && !saved.bytes && self->known.bytes) {
        CALL(self, reset)(self->core);
    } else if (ok && saved.bytes &&
               !(self->known.bytes && saved.size == self->known.size &&
                 !memcmp(saved.bytes, self->known.bytes, saved.size))) {
        ok = CALL(self, restore)(self->core, saved.bytes, saved.size) ||
             fail(self->owner, UNREACHABLE,
                  "%s/" STATE " is damaged, or of another core; deleting it empties the slots", self->path);
    }
    if (ok) remember(self, saved);
    else OPENSSL_clear_free(saved.bytes, saved.size);
    return ok;
}

static bool save_state(simulation *self) {
    snapshot now = {CALL(self, save)(self->core, NULL, 0), NULL};
    now.bytes = OPENSSL_malloc(now.size);
    if (now.bytes) CALL(self, save)(self->core, now.bytes, now.size);
    /* If this fails, the next use of a slot finds the folder's state unlike this one, and goes back to it. */
    if (now.bytes) remember(self, now);
    unlinkat(self->folder, DRAFT, 0);
    int file = now.bytes ? openat(self->folder, DRAFT, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600) : -1;
    errno = file < 0 ? errno : ENOSPC;
    bool ok = file >= 0 && write(file, now.bytes, now.size) == (ssize_t)now.size;
    ok = (file < 0 || !close(file)) && ok && !renameat(self->folder, DRAFT, self->folder, STATE);
    if (ok) return true;
    fail(self->owner, UNREACHABLE, "cannot write %s/" STATE ": %s", self->path, strerror(errno));
    unlinkat(self->folder, DRAFT, 0);
    return false;
}

static bool enter(void *state, slot_use use) {
    simulation *self = state;
    if (use == WITHOUT_SLOTS) return true;
    if (!lock_file(self->owner, self->folder, self->path)) return false;
    if (take_state(self)) return true;
    flock(self->folder, LOCK_UN);
    return false;
}

static bool leave(void *state, slot_use use) {
    simulation *self = state;
    bool ok = use != CHANGES_SLOTS || save_state(self);
    if (use != WITHOUT_SLOTS) flock(self->folder, LOCK_UN);
    return ok;
}

static void close_simulation(void *state) {
    simulation *self = state;
    remember(self, (snapshot){0, NULL});
    if (self->core) CALL(self, destroy)(self->core);
    if (self->library) dlclose(self->library);
    if (self->folder >= 0) close(self->folder);
}

const way simulator_way = {"simulator:", sizeof(simulation), open_simulation, enter, leave, close_simulation};
