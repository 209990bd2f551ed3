/* SPDX-License-Identifier: Apache-2.0 */

#include "generated/karat_registers.h"
#include "karat_simulator.h"

/* STALL stops the core's clock until the job is aborted. FLIP flips the bit that FLIPPED_BIT names in a probed core. */
typedef enum { NONE, STALL, FLIP } trouble_kind;

void trouble(trouble_kind kind, uint32_t operation);

/* The last one whose bus was asked for. */
karat_simulator *troubled_simulator(void);
