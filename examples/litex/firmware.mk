# SPDX-License-Identifier: Apache-2.0
# soc.py runs this in the system's folder. It compiles with Zig, so that it needs no RISC-V toolchain.

CC := $(ZIG) cc -target riscv32-freestanding -mcpu=generic_rv32+m+zicsr
CFLAGS := -Os -Wall -Werror -ffreestanding -ffunction-sections -fdata-sections
CFLAGS += -I. -isystem $(LITEX)/include -isystem $(LITEX)/../cores/cpu/vexriscv
OBJECTS := firmware.o

include karat/litex/karat.mk

firmware.bin: firmware.ld $(OBJECTS)
	$(CC) -nostdlib -Wl,--gc-sections -T $^ -o firmware.elf
	$(ZIG) objcopy -O binary firmware.elf $@
