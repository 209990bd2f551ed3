/* SPDX-License-Identifier: Apache-2.0 */

/* Puts the driver on a board's serial link. Python loads this as a library, and supplies the port. */

#include <stdlib.h>

#include "karat_link.h"

typedef struct {
    karat_link link;
    karat_core core, selected;
} device;

device *device_create(void) {
    return calloc(1, sizeof(device));
}

/* The reset makes the core as fresh as a simulated one. */
karat_status device_open(device *self, karat_port port) {
    if (karat_link_open(&self->link, port) == KARAT_LINK_OK) karat_link_reset(&self->link);
    return karat_open(&self->core, karat_link_bus(&self->link));
}

/* Resets the core, so that no key stays on the board. If the link fails, that takes opening it again. */
bool device_clear(device *self) {
    if (karat_link_reset(&self->link) == KARAT_LINK_OK) return true;
    karat_link_open(&self->link, self->link.port__);
    return karat_link_reset(&self->link) == KARAT_LINK_OK;
}

void device_destroy(device *self) {
    karat_wipe(self, sizeof *self);
    free(self);
}

const char *device_failure(const device *self) {
    return self->link.status == KARAT_LINK_OK ? NULL : karat_link_status_text(self->link.status);
}

uint32_t device_build(const device *self) {
    return self->link.build;
}

const char *device_name(const device *self) {
    return self->core.name;
}

uint32_t device_read(device *self, uint32_t offset) {
    return self->core.bus.read(self->core.bus.context, offset);
}

karat_core *device_driver(device *self) {
    return &self->core;
}

karat_core *device_driver_for(device *self, uint32_t key_slot) {
    karat_select_key(&self->selected, &self->core, key_slot);
    return &self->selected;
}
