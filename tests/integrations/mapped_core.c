/* SPDX-License-Identifier: Apache-2.0 */

/* Preloaded, this makes a shared mapping of 16 KB act as a simulated core's registers, as UIO does for a real one. Each
 * access faults, and is then run as a single step. For x86-64. */

#include <dlfcn.h>
#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "karat_simulator.h"

#define MAP_BYTES 0x4000
#define SINGLE_STEP 0x100
#define IS_WRITE 2

static karat_bus bus;
static uint32_t *registers, *written;

static void before(int number, siginfo_t *fault, void *context) {
    greg_t *processor = ((ucontext_t *)context)->uc_mcontext.gregs;
    uint32_t *word = fault->si_addr;
    if (word < registers || word >= registers + MAP_BYTES / 4) signal(number, SIG_DFL), raise(number);
    mprotect(registers, MAP_BYTES, PROT_READ | PROT_WRITE);
    written = processor[REG_ERR] & IS_WRITE ? word : NULL;
    if (!written) *word = bus.read(bus.context, 4 * (uint32_t)(word - registers));
    processor[REG_EFL] |= SINGLE_STEP;
}

static void after(int number, siginfo_t *unused, void *context) {
    (void)number, (void)unused;
    if (written) bus.write(bus.context, 4 * (uint32_t)(written - registers), *written);
    mprotect(registers, MAP_BYTES, PROT_NONE);
    ((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] &= ~SINGLE_STEP;
}

void *mmap(void *at, size_t size, int access, int flags, int file, off_t offset) {
    void *(*real)(void *, size_t, int, int, int, off_t) =
        (void *(*)(void *, size_t, int, int, int, off_t))dlsym(RTLD_NEXT, "mmap");
    if (size != MAP_BYTES || flags != MAP_SHARED) return real(at, size, access, flags, file, offset);
    bus = karat_simulator_bus(karat_simulator_create());
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = before, .sa_flags = SA_SIGINFO}, NULL);
    sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = after, .sa_flags = SA_SIGINFO}, NULL);
    return registers = real(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}
