// SPDX-License-Identifier: Apache-2.0

// Runs the top of a board's design for ever, with its serial pins on the file descriptor 0, which is a pseudo-terminal.
//
// Its arguments are the cycles of a bit, and the level of the button while it is up. It prints the two LEDs' levels
// whenever they change.

#include <poll.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "Vboard.h"

int main(int, char **arguments) {
    const int bit_cycles = atoi(arguments[1]);
    VerilatedContext context;
    context.randReset(0);  // As after loading a bitstream.
    Vboard top(&context);
    top.button = atoi(arguments[2]);
    top.rx = 1;
    unsigned sending = 0, received = 0;
    int send_timer = 0, receive_timer = -1, lights = -1;
    for (;;) {
        if (send_timer-- == 0) {
            pollfd input = {0, POLLIN, 0};
            unsigned char byte;
            if (!sending && poll(&input, 1, 0) > 0) {
                if (read(0, &byte, 1) != 1) return 0;
                sending = 0x200 | byte << 1;
            }
            top.rx = !sending || sending & 1;
            send_timer = sending ? bit_cycles - 1 : 10 * bit_cycles;
            sending >>= 1;
        }
        for (int level : {0, 1}) {
            top.clock = level;
            top.eval();
        }
        if (receive_timer >= 0 || !top.tx) receive_timer++;
        if (receive_timer % bit_cycles == bit_cycles / 2) {
            received = received >> 1 | top.tx << 9;
            if (receive_timer / bit_cycles == 9) {
                const unsigned char byte = received >> 1;
                if (!top.tx || write(0, &byte, 1) != 1) return 1;
                receive_timer = -1;
            }
        }
        if (const int now = top.passed << 1 | top.failed; now != lights) {
            printf("%d %d\n", top.passed, top.failed);
            fflush(stdout);
            lights = now;
        }
    }
}
