/* SPDX-License-Identifier: Apache-2.0 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (printf("line %d: %s\n", __LINE__, #condition), fflush(stdout), _Exit(1)))

typedef struct {
    const char *name;
    void (*run)(void);
} scenario;

#define SCENARIO(name) {#name, name}

/* `all` ends with a row of zeros. */
static inline void run_scenario(const scenario *all, const char *name) {
    while (all->name && strcmp(all->name, name)) all++;
    CHECK(all->name);
    all->run();
    puts("passed");
}
