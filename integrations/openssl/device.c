/* SPDX-License-Identifier: Apache-2.0 */

/* Shares the one core among threads and processes, and traces its jobs. */

#include "device.h"

#include <dlfcn.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "generated/karat_registers.h"

#define LOCK_PATIENCE_MS 30000

struct device {
    const way *way;
    void *state;
    char path[PATH_MAX], name[KARAT_NAME_BYTES + PATH_MAX + 32];
    pid_t process;
    pthread_mutex_t mutex;
    slot_use use;
    karat_bus bus;
    uint32_t traced; /* The operation that has yet to get its line in the trace, or 0. */
    karat_broker broker;
};

bool cannot_use(const provider *owner, const char *path) {
    return fail(owner, UNREACHABLE, "%s: %s", path, strerror(errno));
}

bool lock_file(const provider *owner, int file, const char *path) {
    for (int waited = 0; waited < LOCK_PATIENCE_MS; waited++) {
        if (!flock(file, LOCK_EX | LOCK_NB)) return true;
        if (errno != EWOULDBLOCK) return cannot_use(owner, path);
        usleep(1000);
    }
    return fail(owner, UNREACHABLE, "%s: another program is using it", path);
}

/* The trace watches the bus, so that it shows what the core did and not what the provider meant. */
static uint32_t traced_read(void *context, uint32_t offset) {
#define NAME_OF(code, name) [code] = name,
    static const char *const names[KARAT_COMMAND_OPERATION_MASK + 1] = {KARAT_EACH_OPERATION(NAME_OF)};
    device *self = context;
    uint32_t value = self->bus.read(self->bus.context, offset);
    bool has_ended = (value & (KARAT_STATUS_BUSY_MASK | KARAT_STATUS_DONE_MASK)) == KARAT_STATUS_DONE_MASK;
    if (offset == KARAT_STATUS && self->traced && has_ended) {
        uint32_t outcome = (value & KARAT_STATUS_OUTCOME_MASK) >> KARAT_STATUS_OUTCOME_SHIFT;
        fprintf(stderr, "{\"op\": \"%s\", \"cycles\": %u, \"outcome\": %u}\n", names[self->traced],
                self->bus.read(self->bus.context, KARAT_CYCLES), outcome);
        self->traced = 0;
    }
    return value;
}

static void traced_write(void *context, uint32_t offset, uint32_t value) {
    device *self = context;
    if (offset == KARAT_COMMAND) self->traced = value & KARAT_COMMAND_OPERATION_MASK;
    self->bus.write(self->bus.context, offset, value);
}

static bool choose_way(const provider *owner, device *self, const char *name) {
    static const way *const ways[] = {&simulator_way, &uio_way, &serial_way};
    if (!name) {
        Dl_info own;
        char file[PATH_MAX];
        if (!dladdr(ways, &own) || !realpath(own.dli_fname, file)) return cannot_use(owner, "the provider's folder");
        self->way = &simulator_way;
        strcpy(self->path, dirname(file));
        return true;
    }
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        size_t size = strlen(ways[i]->prefix);
        if (strncmp(name, ways[i]->prefix, size) || !name[size]) continue;
        self->way = ways[i];
        return OPENSSL_strlcpy(self->path, name + size, PATH_MAX) < PATH_MAX ||
               fail(owner, UNREACHABLE, "the path is too long");
    }
    return fail(owner, UNREACHABLE, "the device \"%s\" is none of simulator:FOLDER, uio:PATH and serial:PATH", name);
}

bool device_open(provider *owner, const char *name) {
    device *self = owner->device = calloc(1, sizeof *self);
    if (!self) return false;
    self->process = getpid();
    pthread_mutex_init(&self->mutex, NULL);
    if (!choose_way(owner, self, name) || !(self->state = calloc(1, self->way->size))) return false;
    if (!self->way->open(self->state, owner, self->path, &self->bus) || !device_enter(owner, WITHOUT_SLOTS))
        return false;

    const char *trace = secure_getenv("KARAT_TRACE");
    bool is_traced = trace && *trace && strcmp(trace, "0");
    karat_core core;
    karat_status status = karat_open(&core, is_traced ? (karat_bus){traced_read, traced_write, self} : self->bus);
    if (status == KARAT_OK) karat_broker_open(&self->broker, &core);
    bool is_protected = core.capabilities & KARAT_CAPABILITIES_PROTECTED_MASK;
    snprintf(self->name, sizeof self->name, "%s%s at %s%s", is_protected ? "protected " : "", core.name,
             self->way->prefix, self->path);
    owner->abilities = &self->broker;
    return device_leave(owner, status);
}

void device_close(provider *owner) {
    device *self = owner->device;
    if (!self) return;
    if (self->broker.may_hold_secret && self->process == getpid() && device_enter(owner, WITHOUT_SLOTS)) {
        device_leave(owner, karat_broker_erase(&self->broker, 0));
    }
    if (self->state) self->way->close(self->state);
    free(self->state);
    free(self);
}

const char *device_name(const provider *owner) {
    return owner->device->name;
}

karat_broker *device_enter(const provider *owner, slot_use use) {
    device *self = owner->device;
    /* A child shares its parent's file lock, and so could mix their jobs. It may also have copied a locked mutex. */
    if (getpid() != self->process) {
        fail(owner, FORKED, "load the provider after the fork");
        return NULL;
    }
    pthread_mutex_lock(&self->mutex);
    self->use = use;
    if (self->way->enter(self->state, use)) return &self->broker;
    pthread_mutex_unlock(&self->mutex);
    return NULL;
}

int device_leave(const provider *owner, karat_status status) {
    device *self = owner->device;
    bool is_sound = self->way->leave(self->state, self->use);
    pthread_mutex_unlock(&self->mutex);
    /* A way that has failed has said why, and the status is then only its echo. */
    if (!is_sound || status == KARAT_OK) return is_sound;
    const char *wrong_key = "the slot has another key by now, or one of another kind: an EC key derives only if it was "
                            "generated with \"derive\", and else signs";
    return fail(owner, CORE_ERROR, "%s", status == KARAT_WRONG_KEY ? wrong_key : karat_status_text(status));
}
