# SPDX-License-Identifier: Apache-2.0

# The payload that boot.c starts. It runs at any address, prints a line, and returns.

    .section .start, "ax"
    .globl _start
_start:
    lla a0, greeting
    li a1, 0x10000000
next:
    lbu a2, 0(a0)
    beqz a2, done
    sw a2, 0(a1)
    addi a0, a0, 1
    j next
done:
    ret

greeting:
    .asciz "The application runs.\n"
