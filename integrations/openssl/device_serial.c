/* SPDX-License-Identifier: Apache-2.0 */

/* The core of a design of `karat board`, behind a serial port. */

#include <errno.h>
#include <fcntl.h>
#include <linux/serial.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "device.h"
#include "karat_link.h"

typedef struct {
    const provider *owner;
    const char *path;
    int file, patience_ms;
    karat_link link;
} serial;

/* Sends from `out`, or else receives into `in`. Returns how many bytes passed before a time-out, or -1. */
static int pass(const serial *self, const uint8_t *out, uint8_t *in, size_t size) {
    size_t done = 0;
    while (done < size) {
        struct pollfd port = {self->file, out ? POLLOUT : POLLIN, 0};
        ssize_t count = poll(&port, 1, self->patience_ms);
        if (count == 0) break;
        if (count > 0)
            count = out ? write(self->file, out + done, size - done) : read(self->file, in + done, size - done);
        if (count > 0) done += (size_t)count;
        else if (count == 0 || (errno != EINTR && errno != EAGAIN)) return -1;
    }
    return (int)done;
}

static int exchange(void *state, const uint8_t *request, size_t request_size, uint8_t *reply, size_t reply_size) {
    const serial *self = state;
    if (tcflush(self->file, TCIFLUSH) || pass(self, request, NULL, request_size) != (int)request_size) return -1;
    return pass(self, NULL, reply, reply_size);
}

/* Should the system ever fail, the words are stuck, which the core reports. */
static uint32_t random_word(void *state) {
    uint32_t word;
    (void)state;
    return getentropy(&word, sizeof word) ? 0 : word;
}

static bool open_serial(void *state, const provider *owner, const char *path, karat_bus *bus) {
    serial *self = state;
    const char *text = secure_getenv("KARAT_DEVICE_TIMEOUT");
    char *rest = "";
    double seconds = text && *text ? strtod(text, &rest) : 1;
    *self = (serial){.owner = owner, .path = path, .file = -1};
    *bus = karat_link_bus(&self->link);
    if (*rest || !(seconds >= 0.25 && seconds <= 3600)) {
        return fail(owner, UNREACHABLE, "KARAT_DEVICE_TIMEOUT must be a number of seconds, from 0.25 to 3600");
    }
    self->patience_ms = (int)(1000 * seconds);
    return true;
}

static void close_serial(void *state) {
    serial *self = state;
    if (self->file >= 0) close(self->file);
    self->file = -1;
    karat_wipe(&self->link, sizeof self->link);
}

static bool set_up_port(const serial *self) {
    struct termios mode;
    struct serial_struct chip;
    bool is_port = !tcgetattr(self->file, &mode);
    if (is_port) {
        cfmakeraw(&mode);
        mode.c_cflag = (mode.c_cflag | CLOCAL | CREAD) & ~(tcflag_t)(CSTOPB | CRTSCTS);
        mode.c_iflag &= ~(tcflag_t)IXOFF;
        is_port = !cfsetspeed(&mode, B1000000) && !tcsetattr(self->file, TCSANOW, &mode);
    }
    /* An FTDI chip otherwise holds back each reply for 16 ms. Other ports lack this setting, and do not need it. */
    if (is_port && !ioctl(self->file, TIOCGSERIAL, &chip)) {
        chip.flags |= (int)ASYNC_LOW_LATENCY;
        ioctl(self->file, TIOCSSERIAL, &chip);
    }
    return is_port || fail(self->owner, UNREACHABLE, "%s is no serial port of %d baud", self->path, KARAT_LINK_BAUD);
}

/* A port that has failed is opened anew next time, since the board may have been unplugged. */
static bool leave(void *state, slot_use use) {
    serial *self = state;
    karat_link_status status = self->link.status;
    (void)use;
    flock(self->file, LOCK_UN);
    if (status == KARAT_LINK_OK) return true;
    close_serial(self);
    return fail(self->owner, UNREACHABLE, "%s: %s", self->path, karat_link_status_text(status));
}

/* The link is opened each time, since another process may have used it in between. */
static bool enter(void *state, slot_use use) {
    serial *self = state;
    bool is_new = self->file < 0;
    if (is_new) self->file = open(self->path, O_RDWR | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    if (self->file < 0) return cannot_use(self->owner, self->path);
    if (!lock_file(self->owner, self->file, self->path) || (is_new && !set_up_port(self))) {
        close_serial(self);
        return false;
    }
    return karat_link_open(&self->link, (karat_port){exchange, random_word, self}) == KARAT_LINK_OK || leave(self, use);
}

const way serial_way = {"serial:", sizeof(serial), open_serial, enter, leave, close_serial};
