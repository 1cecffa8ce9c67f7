// What the tests of many ranks share.
#ifndef TESTS_COMM_SUPPORT_H
#define TESTS_COMM_SUPPORT_H

#include "comm/comm.h"
#include "tests/pal/support.h"

// All ranks fail together, so that none is left waiting in the next collective.
#define assert_everywhere(condition) assert_false(comm_any(!(condition)))

static inline void assert_agreed(pal_status status) {
    if (comm_agree(status) != PAL_OK) fail_msg("%s", pal_error_message());
}

#define assert_bad_input(call, words) assert_refused(call, PAL_BAD_INPUT, words)

static inline int start_world(void **state) {
    (void)state;
    return comm_initialize() != PAL_OK;
}

static inline int stop_world(void **state) {
    (void)state;
    return comm_finalize() != PAL_OK;
}

#endif
