/* SPDX-License-Identifier: Apache-2.0 */

#include "karat_link.h"

#include "generated/karat_registers.h"

/* The commands of UARTBone. */
enum { WRITE = 1, READ = 2, WRITE_ONE_ADDRESS = 3 };
/* The link's registers, and the bit of an address that makes a read end with the CRC. */
enum { IDENTITY = 0x4000, BUILD = 0x4004, STATE = 0x4008, ENTROPY = 0x400c, RESET = 0x4010, CHECKED = 0x20000 };

#define OUR_IDENTITY 0x4b524c31u /* "KRL1" */
#define STATE_PASSED 1u
#define STATE_WANTS_ENTROPY 2u
#define STATE_TAKEN_SHIFT 8
#define HEADER_BYTES 6u
#define CRC_START 0xffffffffu
/* The power-on test may still run, and the first try may only finish a frame that an earlier host left open. */
#define TRIES_TO_OPEN 3
/* A poll takes 280 us on the wire, and 3,360 cycles at the slowest clock. No job takes a tenth of so many. */
#define MOST_BUSY_POLLS 100000u

static uint32_t with_bytes(uint32_t crc, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320u : 0);
    }
    return crc;
}

static uint32_t word_at(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static void queue_word(karat_link *link, uint32_t word) {
    for (int shift = 24; shift >= 0; shift -= 8) link->queue__[link->queued__++] = (uint8_t)(word >> shift);
}

static void queue_header(karat_link *link, uint8_t command, size_t words, uint32_t address) {
    link->queue__[link->queued__++] = command;
    link->queue__[link->queued__++] = (uint8_t)words;
    queue_word(link, address / 4);
}

/* Sends the queue and a read. The value counts only if the link's status is still KARAT_LINK_OK. */
static uint32_t checked_read(karat_link *link, uint32_t address) {
    uint8_t reply[8] = {0};
    if (link->status == KARAT_LINK_OK) {
        queue_header(link, READ, 2, CHECKED | address);
        uint32_t crc = with_bytes(CRC_START, link->queue__, link->queued__);
        int got = link->port__.exchange(link->port__.context, link->queue__, link->queued__, reply, sizeof reply);
        if (got < 0) link->status = KARAT_LINK_PORT_FAILED;
        else if (got != (int)sizeof reply) link->status = KARAT_LINK_SILENT;
        else if (with_bytes(crc, reply, 4) != word_at(reply + 4)) link->status = KARAT_LINK_GARBLED;
    }
    uint32_t value = word_at(reply);
    karat_wipe(reply, sizeof reply);
    karat_wipe(link->queue__, link->queued__);
    link->queued__ = 0;
    return value;
}

static void queue_write(karat_link *link, uint8_t command, uint32_t address, const uint32_t *words, size_t count) {
    if (link->queued__ + 2 * HEADER_BYTES + 4 * count > sizeof link->queue__) checked_read(link, IDENTITY);
    queue_header(link, command, count, address);
    for (size_t i = 0; i < count; i++) queue_word(link, words[i]);
}

/* Words that the core did not take are offered again, so it gets the source's words in order, whatever the timing. */
static bool feed_entropy(karat_link *link) {
    uint32_t state = checked_read(link, STATE);
    size_t taken = (uint8_t)((state >> STATE_TAKEN_SHIFT) - link->taken__);
    size_t kept = taken < link->entropy_words__ ? link->entropy_words__ - taken : 0;
    for (size_t i = 0; i < KARAT_LINK_ENTROPY_WORDS; i++) link->entropy__[i] = i < kept ? link->entropy__[i + taken] : 0;
    link->taken__ = (uint8_t)(state >> STATE_TAKEN_SHIFT);
    link->entropy_words__ = kept;
    if (link->status != KARAT_LINK_OK || !(state & STATE_WANTS_ENTROPY)) return false;
    while (link->entropy_words__ < KARAT_LINK_ENTROPY_WORDS) {
        link->entropy__[link->entropy_words__++] = link->port__.random(link->port__.context);
    }
    queue_write(link, WRITE_ONE_ADDRESS, ENTROPY, link->entropy__, KARAT_LINK_ENTROPY_WORDS);
    return true;
}

static uint32_t bus_read(void *context, uint32_t offset) {
    karat_link *link = context;
    uint32_t value = checked_read(link, offset);
    if (offset == KARAT_STATUS && link->status == KARAT_LINK_OK) {
        bool is_working = value & KARAT_STATUS_BUSY_MASK && !(value & KARAT_STATUS_WANTS_MESSAGE_MASK);
        while (is_working && ++link->busy_polls__ < MOST_BUSY_POLLS && feed_entropy(link)) {}
        if (!is_working) link->busy_polls__ = 0;
        if (link->busy_polls__ >= MOST_BUSY_POLLS) link->status = KARAT_LINK_STUCK;
    }
    return link->status == KARAT_LINK_OK ? value : KARAT_STATUS_ALERT_MASK;
}

static void bus_write(void *context, uint32_t offset, uint32_t value) {
    queue_write(context, WRITE, offset, &value, 1);
}

karat_link_status karat_link_open(karat_link *link, karat_port port) {
    karat_wipe(link, sizeof *link);
    link->port__ = port;
    uint32_t identity = 0;
    bool has_answered = false;
    /* A first reply also ends the CRC of whatever came before, so one more try follows it. */
    for (int tries = 0; tries < TRIES_TO_OPEN + has_answered; tries++) {
        link->status = KARAT_LINK_OK;
        identity = checked_read(link, IDENTITY);
        if (link->status == KARAT_LINK_OK || link->status == KARAT_LINK_PORT_FAILED) break;
        has_answered |= link->status == KARAT_LINK_GARBLED;
    }
    if (has_answered || link->status == KARAT_LINK_OK) {
        if (link->status != KARAT_LINK_PORT_FAILED && identity != OUR_IDENTITY) link->status = KARAT_LINK_WRONG_DEVICE;
    }
    link->build = checked_read(link, BUILD);
    uint32_t state = checked_read(link, STATE);
    link->taken__ = (uint8_t)(state >> STATE_TAKEN_SHIFT);
    if (link->status == KARAT_LINK_OK && !(state & STATE_PASSED)) link->status = KARAT_LINK_TEST_FAILED;
    return link->status;
}

karat_link_status karat_link_reset(karat_link *link) {
    bus_write(link, RESET, 1);
    checked_read(link, IDENTITY);
    karat_wipe(link->entropy__, sizeof link->entropy__);
    link->entropy_words__ = link->taken__ = 0;
    link->busy_polls__ = 0;
    return link->status;
}

karat_bus karat_link_bus(karat_link *link) {
    karat_bus bus = {bus_read, bus_write, link};
    return bus;
}

const char *karat_link_status_text(karat_link_status status) {
    switch (status) {
    case KARAT_LINK_OK: return "ok";
    case KARAT_LINK_PORT_FAILED: return "the serial port has failed";
    case KARAT_LINK_SILENT: return "the board did not answer, or bytes were lost";
    case KARAT_LINK_GARBLED: return "bytes were lost or changed on the link";
    case KARAT_LINK_WRONG_DEVICE: return "what answers is no design of `karat board`";
    case KARAT_LINK_TEST_FAILED: return "the board has failed its power-on test";
    case KARAT_LINK_STUCK: return "the board's core stays busy";
    }
    return "unknown status";
}
