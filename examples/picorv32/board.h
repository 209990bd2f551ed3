/* SPDX-License-Identifier: Apache-2.0 */

/* What the firmwares need of system.sv: the core's bus, the flash, the console, and the way out. */

#ifndef BOARD_H
#define BOARD_H

#include "karat.h"

#define CORE_INTERRUPT 3
#define FLASH ((const uint8_t *)0x40000000)
#define FLASH_BYTES 0x48000

karat_bus core_bus(void);
uint32_t cycles_since_reset(void);

void print(const char *text);
void print_number(uint32_t value);

/* Ends the simulation, with a failure unless the status is 0. */
void leave(int status);

/* Both leave with a failure if something is wrong. */
void require(karat_status status);
void report(const char *step, bool is_right);

/* The firmware's own. start.S calls it. */
void on_interrupt(void);

#endif
