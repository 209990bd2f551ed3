/* SPDX-License-Identifier: Apache-2.0 */

/* The firmware has no initialised data, and sets its one variable itself. The stack ends with the RAM. */
INCLUDE generated/regions.ld

SECTIONS {
    .image : { KEEP(*(.start)) *(.text* .rodata* .srodata*) } > rom
    .bss (NOLOAD) : { *(.sbss* .bss*) } > sram
    /DISCARD/ : { *(.eh_frame*) }
}
stack_top = ORIGIN(sram) + LENGTH(sram);
