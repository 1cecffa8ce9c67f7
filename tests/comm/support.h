// What the tests of many ranks share.
#ifndef TESTS_COMM_SUPPORT_H
#define TESTS_COMM_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "comm/comm.h"

PAL_BEGIN_C
#include <cmocka.h>
PAL_END_C

// All ranks fail together, so that none is left waiting in the next collective.
#define assert_everywhere(condition) assert_false(comm_any(!(condition)))

static inline void assert_agreed(pal_status status) {
    if (comm_agree(status) != PAL_OK) fail_msg("%s", pal_error_message());
}

static inline void assert_refused(pal_status status, const char *words) {
    assert_int_not_equal(status, PAL_OK);
    if (!strstr(pal_error_message(), words)) fail_msg("\"%s\" lacks \"%s\"", pal_error_message(), words);
}

// Seeded alike, all ranks draw the same numbers.
static inline int draw(uint64_t *seed, int lowest, int highest) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return lowest + (int)((*seed >> 33) % (uint64_t)(highest - lowest + 1));
}

static inline int start_world(void **state) {
    (void)state;
    return comm_initialize() != PAL_OK;
}

static inline int stop_world(void **state) {
    (void)state;
    return comm_finalize() != PAL_OK;
}

#endif
