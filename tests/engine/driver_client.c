/* Uses the driver as firmware would, on simulated cores: driver_client SCENARIO LIBRARY...
 * The libraries hold a driver too, but only their pins are used, so that this one can be built with any flags. */

#define _XOPEN_SOURCE 600

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

#include "generated/karat_registers.h"
#include "karat.h"

#define CHECK(condition) ((condition) ? (void)0 : (printf("line %d: %s\n", __LINE__, #condition), exit(1)))

typedef struct {
    void *simulation;
    bool (*access)(void *, bool, uint32_t, uint32_t *, uint32_t);
    unsigned writes, refusals, jobs;
    unsigned spoiled_job; /* Counts from 1. Its result is changed, or its verdict reversed. */
    bool verifies;
    karat_core core;
} device;

static device devices[3];
static device *const x448 = &devices[0], *const curve448 = &devices[1], *const weierstrass = &devices[2];

static bool stuck;

static uint32_t entropy(void) {
    static uint32_t word;
    return word = stuck ? word : word * 1664525u + 1013904223u;
}

static uint32_t bus_read(void *context, uint32_t offset) {
    device *d = context;
    uint32_t value = 0;
    d->refusals += !d->access(d->simulation, false, offset, &value, 0);
    if (!d->spoiled_job || d->jobs != d->spoiled_job) return value;
    if (offset == KARAT_RESULT(0) + 4) return value ^ 1;
    if (offset != KARAT_STATUS || !d->verifies) return value;
    return value ^ (KARAT_OUTCOME_OK ^ KARAT_OUTCOME_INVALID) << KARAT_STATUS_OUTCOME_SHIFT;
}

static void bus_write(void *context, uint32_t offset, uint32_t value) {
    device *d = context;
    d->writes++;
    if (offset == KARAT_COMMAND && value != KARAT_OPERATION_ENTROPY_TEST && value != KARAT_OPERATION_KEY_ERASE) {
        d->jobs++;
        d->verifies = value == KARAT_OPERATION_ED448_VERIFY || value == KARAT_OPERATION_ECDSA_VERIFY ||
                      value == KARAT_OPERATION_ECDSA_VERIFY_MESSAGE;
    }
    if (offset == KARAT_COMMAND && value == KARAT_OPERATION_KEY_ERASE) d->verifies = false;
    d->refusals += !d->access(d->simulation, true, offset, &value, 0xf);
}

static karat_bus bus_of(device *d) {
    karat_bus bus = {bus_read, bus_write, d};
    return bus;
}

static void power_up(device *d, const char *path) {
    void *library = dlopen(path, RTLD_NOW), *(*create)(const char *, uint32_t (*)(void));
    CHECK(library);
    *(void **)&create = dlsym(library, "sim_create");
    *(void **)&d->access = dlsym(library, "sim_access");
    d->simulation = create(NULL, entropy);
    CHECK(karat_open(&d->core, bus_of(d)) == KARAT_OK);
}

static uint32_t status_of(device *d) {
    return bus_read(d, KARAT_STATUS);
}

static void self_test(void) {
    for (device *d = devices; d < devices + 3; d++) {
        CHECK(karat_self_test(&d->core, 3) == KARAT_OK);
        CHECK(!(status_of(d) & KARAT_STATUS_KEY_VALID_MASK));
        /* On most buses a refusal would be an exception. */
        CHECK(d->refusals == 0);
    }
    CHECK(karat_self_test(&weierstrass->core, 4) == KARAT_NO_CURVE);
    stuck = true;
    CHECK(karat_self_test(&weierstrass->core, 0) == KARAT_STUCK_ENTROPY);
}

static void wrong_answers(void) {
    const unsigned jobs[] = {1, 7, 15};
    for (device *d = devices; d < devices + 3; d++) {
        for (d->spoiled_job = 1; d->spoiled_job <= jobs[d - devices]; d->spoiled_job++) {
            d->jobs = 0;
            CHECK(karat_self_test(&d->core, 0) == KARAT_WRONG_ANSWER);
            CHECK(!(status_of(d) & KARAT_STATUS_KEY_VALID_MASK));
        }
        d->jobs = 0;
        CHECK(karat_self_test(&d->core, 0) == KARAT_OK && d->jobs == jobs[d - devices]);
    }
}

static void names(void) {
    const char *others[] = {"", "curve44", "curve448-compact", "x448"};
    uint8_t bytes[KARAT_X448_BYTES] = {5};
    karat_core core;
    curve448->writes = 0;
    for (size_t i = 0; i < 4; i++) {
        CHECK(karat_open_named(&core, bus_of(curve448), others[i]) == KARAT_WRONG_CORE);
        CHECK(!strcmp(core.name, "curve448"));
        CHECK(karat_x448_start(&core, bytes) == KARAT_UNSUPPORTED && karat_self_test(&core, 0) == KARAT_UNSUPPORTED);
    }
    CHECK(curve448->writes == 0);
    CHECK(karat_open_named(&core, bus_of(curve448), "curve448") == KARAT_OK);
}

/* Three jobs at once, of which the first is given up. */
static void side_by_side(void) {
    uint8_t scalar[KARAT_X448_BYTES] = {1, 2, 3}, u[KARAT_X448_BYTES] = {5}, one = 1;
    uint8_t first[KARAT_X448_BYTES], second[KARAT_X448_BYTES], x[32], y[32];
    karat_pair point = {x, y, 32};
    karat_bytes gx = {karat_p256.gx, 32}, gy = {karat_p256.gy, 32}, key = {&one, 1};
    uint32_t limit = x448->core.poll_limit;

    x448->core.poll_limit = 10;
    memset(first, 0xff, sizeof first);
    CHECK(karat_x448(&x448->core, first, scalar, u) == KARAT_TIMEOUT && !first[0] && !first[55]);
    CHECK(karat_self_test(&x448->core, 0) == KARAT_BUSY);
    x448->core.poll_limit = limit;

    CHECK(karat_load_curve(&weierstrass->core, 1, &karat_p256) == KARAT_OK);
    CHECK(karat_ecdh_set_key(&weierstrass->core, 1, key) == KARAT_OK);
    CHECK(karat_point_mul_start(&weierstrass->core, 1, gx, gy) == KARAT_OK);
    CHECK(karat_x448_set_key(&curve448->core, scalar) == KARAT_OK);
    CHECK(karat_x448_start(&curve448->core, u) == KARAT_OK);
    CHECK(karat_abort(&x448->core) == KARAT_OK && karat_x448_start(&x448->core, u) == KARAT_OK);

    for (device *d = devices; d < devices + 3; d++) CHECK(karat_wait(&d->core) == KARAT_OK);
    CHECK(karat_x448_finish(&x448->core, first) == KARAT_OK && karat_x448_finish(&curve448->core, second) == KARAT_OK);
    CHECK(!memcmp(first, second, sizeof first));
    CHECK(karat_pair_finish(&weierstrass->core, point) == KARAT_OK && !memcmp(x, gx.data, 32));
}

static uint8_t *exactly(size_t size, int byte) {
    uint8_t *bytes = malloc(size);
    CHECK(bytes);
    return memset(bytes, byte, size);
}

/* Every buffer has its exact size, so that the address sanitiser sees a byte too many. */
static void boundaries(void) {
    const size_t sizes[] = {0, 1, 255, 256, 257, 513}, widths[] = {0, 1, 23, 24, 33, 67};
    uint8_t *secret = exactly(57, 7), *public_key = exactly(57, 0), *signature = exactly(114, 0);
    CHECK(karat_ed448_keygen(&curve448->core, public_key, secret) == KARAT_OK);
    CHECK(karat_load_curve(&weierstrass->core, 0, &karat_p521) == KARAT_BAD_PARAMETER);
    CHECK(karat_load_curve(&weierstrass->core, 0, &karat_p192) == KARAT_OK);
    for (size_t i = 0; i < 6; i++) {
        karat_bytes text = {exactly(sizes[i], 0xff), sizes[i]}, value = {exactly(widths[i], 0x80), widths[i]};
        karat_ed448_options options = {{NULL, 0}, i % 2, false};
        karat_pair pair = {exactly(widths[i], 0), exactly(widths[i], 0), widths[i]};
        karat_message message = karat_message_from_bytes(&text);
        options.context = text;
        if (text.size > 255) {
            CHECK(karat_ed448_sign(&curve448->core, signature, message, &options) == KARAT_BAD_PARAMETER);
            options.context.size = 0;
        }
        CHECK(karat_ed448_sign(&curve448->core, signature, message, &options) == KARAT_OK);
        CHECK(karat_ed448_verify(&curve448->core, signature, public_key, message, &options) == KARAT_OK);

        CHECK(karat_ecdsa_set_key(&weierstrass->core, 0, value) == (value.size > 32 ? KARAT_INVALID : KARAT_OK));
        CHECK(karat_ecdsa_verify(&weierstrass->core, 0, value, value, value, value, text) == KARAT_INVALID);
        value.data = secret;
        value.size = 24;
        CHECK(karat_ecdsa_set_key(&weierstrass->core, 0, value) == KARAT_OK);
        CHECK(karat_ecdsa_sign(&weierstrass->core, pair, 0, text) == (pair.size < 24 ? KARAT_BAD_PARAMETER : KARAT_OK));
    }
}

/* The driver runs on a stack of its own, which is then searched. The simulator keeps to the main one. */

static ucontext_t main_context, driver_context;
static uint32_t driver_stack[4096];
static struct { device *to; bool write; uint32_t offset, value; } request;
static void (*step)(const karat_core *);
static karat_core relayed;
static uint8_t secret[64], results[2][114];

static uint32_t relay_read(void *context, uint32_t offset) {
    request.to = context, request.write = false, request.offset = offset;
    swapcontext(&driver_context, &main_context);
    return request.value;
}

static void relay_write(void *context, uint32_t offset, uint32_t value) {
    request.to = context, request.write = true, request.offset = offset, request.value = value;
    swapcontext(&driver_context, &main_context);
}

static void run_step(void) {
    step(&relayed);
    request.to = NULL;
}

/* Any four of the bytes in a row, in either order. */
static bool is_on_stack(const uint8_t *bytes, size_t size) {
    const uint8_t *stack = (const uint8_t *)driver_stack;
    for (const uint8_t *at = stack; at + 4 <= stack + sizeof driver_stack; at++) {
        for (const uint8_t *b = bytes; b + 4 <= bytes + size; b++) {
            if (!memcmp(at, b, 4) || (at[0] == b[3] && at[1] == b[2] && at[2] == b[1] && at[3] == b[0])) return true;
        }
    }
    return false;
}

static bool leaves(device *d, void (*call)(const karat_core *), const uint8_t *bytes, size_t size) {
    memset(driver_stack, 0, sizeof driver_stack);
    step = call;
    relayed = d->core;
    relayed.bus.read = relay_read;
    relayed.bus.write = relay_write;
    getcontext(&driver_context);
    driver_context.uc_stack.ss_sp = driver_stack;
    driver_context.uc_stack.ss_size = sizeof driver_stack;
    driver_context.uc_link = &main_context;
    makecontext(&driver_context, run_step, 0);
    for (swapcontext(&main_context, &driver_context); request.to; swapcontext(&main_context, &driver_context)) {
        if (request.write) bus_write(request.to, request.offset, request.value);
        else request.value = bus_read(request.to, request.offset);
    }
    return is_on_stack(bytes, size);
}

static const karat_bytes secret_integer = {secret, 32};
static const karat_pair result_pair = {results[0], results[1], 32};

static void careless(const karat_core *core) {
    volatile uint8_t copy[4];
    for (size_t i = 0; i < 4; i++) copy[i] = secret[i];
    (void)core, (void)copy;
}

static void set_x448_key(const karat_core *core) {
    CHECK(karat_x448_set_key(core, secret) == KARAT_OK);
}

static void exchange_x448(const karat_core *core) {
    static const uint8_t u[KARAT_X448_BYTES] = {5};
    CHECK(karat_x448(core, results[0], secret, u) == KARAT_OK);
}

static void start_keygen(const karat_core *core) {
    CHECK(karat_ed448_keygen_start(core, secret, false) == KARAT_OK);
}

static void sign_the_secret(const karat_core *core) {
    static karat_bytes text = {secret, sizeof secret};
    CHECK(karat_wait(core) == KARAT_OK);
    CHECK(karat_ed448_sign(core, results[0], karat_message_from_bytes(&text), NULL) == KARAT_OK);
}

static void set_ecdh_key(const karat_core *core) {
    CHECK(karat_ecdh_set_key(core, 0, secret_integer) == KARAT_OK);
}

static void exchange_ecdh(const karat_core *core) {
    karat_bytes gx = {karat_p256.gx, 32}, gy = {karat_p256.gy, 32};
    CHECK(karat_point_mul(core, result_pair, 0, gx, gy) == KARAT_OK);
}

static void sign_with_nonce(const karat_core *core) {
    karat_bytes nonce = {secret + 32, 32}, digest = {karat_p256.b, 32};
    CHECK(karat_ecdsa_sign_with_nonce(core, result_pair, 0, digest, secret_integer, nonce) == KARAT_OK);
}

static void wipes(void) {
    for (size_t i = 0; i < sizeof secret; i++) secret[i] = (uint8_t)(entropy() >> 24);
    CHECK(karat_load_curve(&weierstrass->core, 0, &karat_p256) == KARAT_OK);
    CHECK(leaves(x448, careless, secret, sizeof secret));
    CHECK(!leaves(x448, set_x448_key, secret, sizeof secret));
    CHECK(!leaves(x448, exchange_x448, results[0], KARAT_X448_BYTES));
    CHECK(!leaves(curve448, start_keygen, secret, sizeof secret));
    CHECK(!leaves(curve448, sign_the_secret, secret, sizeof secret));
    CHECK(!leaves(weierstrass, set_ecdh_key, secret, sizeof secret));
    CHECK(!leaves(weierstrass, exchange_ecdh, results[0], 32));
    CHECK(!leaves(weierstrass, exchange_ecdh, results[1], 32));
    CHECK(!leaves(weierstrass, sign_with_nonce, secret, sizeof secret));
}

int main(int count, char **arguments) {
    const struct { const char *name; void (*run)(void); } scenarios[] = {
        {"self_test", self_test},       {"wrong_answers", wrong_answers}, {"names", names},
        {"side_by_side", side_by_side}, {"boundaries", boundaries},       {"wipes", wipes},
    };
    CHECK(count == 5);
    for (int i = 0; i < 3; i++) power_up(&devices[i], arguments[2 + i]);
    for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++) {
        if (strcmp(arguments[1], scenarios[i].name)) continue;
        scenarios[i].run();
        puts("passed");
    }
    return 0;
}
