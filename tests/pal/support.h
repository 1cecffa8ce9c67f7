// What the layer's tests share.
#ifndef TESTS_PAL_SUPPORT_H
#define TESTS_PAL_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pal/pal.h"

PAL_BEGIN_C
#include <cmocka.h>
PAL_END_C

#define TEST(name) static void name(void **state __attribute__((unused)))

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

// The body of main. A test that leaves an error behind fails the program, and so does a leak under `check`.
#define RUN_TESTS(...)                                                                                       \
    const struct CMUnitTest tests[] = {__VA_ARGS__};                                                         \
    return finish(cmocka_run_group_tests(tests, NULL, NULL))

static inline int finish(int failures) {
    if (pal_finalize() == PAL_OK) return failures;
    fprintf(stderr, "%s\n", pal_error_message());
    return 1;
}

#define assert_ok(...)                                                                                       \
    do {                                                                                                     \
        if ((__VA_ARGS__) != PAL_OK) fail_msg("%s", pal_error_message());                                    \
    } while (0)

#define assert_message(words)                                                                                \
    do {                                                                                                     \
        if (!strstr(pal_error_message(), words)) fail_msg("no \"%s\" in: %s", words, pal_error_message());   \
    } while (0)

#define assert_refused(call, status, words)                                                                  \
    do {                                                                                                     \
        assert_int_equal(call, status);                                                                      \
        assert_message(words);                                                                               \
    } while (0)

static inline bool backend_is(const char *name) {
    return strcmp(pal_backend_name(), name) == 0;
}

static inline bool on_gpu(void) {
    return backend_is("cuda") || backend_is("hip");
}

// A seeded integer in [lo, hi].
static inline int random_between(int lo, int hi) {
    static uint64_t draw;
    return lo + (int)(pal_random_bits(2024, 0, draw++).low % (uint64_t)(hi - lo + 1));
}

static inline double random_real(double lo, double hi) {
    return lo + (hi - lo) * random_between(0, 1000000) / 1e6;
}

static inline pal_box random_box(int longest) {
    pal_box box;
    for (int axis = 0; axis < 3; axis++) {
        box.lo[axis] = random_between(-longest, longest);
        box.hi[axis] = box.lo[axis] + random_between(0, random_between(0, 3) ? longest : 3);
    }
    return box;
}

#define FOR_CELLS(box, i, j, k)                                                                              \
    for (int k = (box).lo[2]; (k) < (box).hi[2]; (k)++)                                                      \
        for (int j = (box).lo[1]; (j) < (box).hi[1]; (j)++)                                                  \
            for (int i = (box).lo[0]; (i) < (box).hi[0]; (i)++)

#define RANGES_OF(box) pal_box_range(box, 0), pal_box_range(box, 1), pal_box_range(box, 2)

typedef PAL_VIEW(int, 1, PAL_LEFT) ints;
typedef PAL_VIEW(double, 1, PAL_LEFT) doubles;

static inline int fetch_int(const int *device) {
    int value = 0;
    assert_ok(pal_fetch(&value, device, sizeof value));
    return value;
}

#endif
