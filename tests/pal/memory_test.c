#ifndef _GNU_SOURCE
#define _GNU_SOURCE // for RUSAGE_THREAD
#endif

#include <sys/resource.h>

#include "tests/pal/support.h"

TEST(allocations_are_aligned_counted_and_have_slack) {
    const size_t sizes[] = {0, 1, 1000, (5 << 20) + 3};
    for (int n = 0; n < 3 * COUNT_OF(sizes); n++) {
        const pal_space space = (pal_space)(n % 3);
        const size_t bytes = sizes[n / 3], before = pal_memory_in_use(space);
        char *memory, slack[PAL_SLACK];
        assert_ok(PAL_ALLOCATE(space, &memory, "bytes", bytes));
        assert_int_equal((uintptr_t)memory % PAL_ALIGNMENT, 0);
        assert_ok(pal_fetch(slack, memory + bytes, sizeof slack));
        assert_int_equal(pal_memory_in_use(space), before + bytes);
        pal_free(memory);
        assert_int_equal(pal_memory_in_use(space), before);
        assert_int_equal(pal_memory_peak(space), before + bytes);
    }
}

TEST(large_fills_and_copies_reach_every_byte) {
    const size_t bytes = (1 << 20) + 77;
    char *device, *host;
    assert_ok(pal_set_thread_count(3));
    assert_ok(PAL_ALLOCATE(PAL_DEVICE, &device, "device", bytes));
    assert_ok(PAL_ALLOCATE(PAL_HOST, &host, "host", bytes));
    assert_ok(pal_fill(device, 1, bytes));
    assert_ok(pal_fill(device + 1, 2, bytes - 2));
    assert_ok(pal_fetch(host, device, bytes));
    for (size_t n = 0; n < bytes; n++) assert_int_equal(host[n], n == 0 || n == bytes - 1 ? 1 : 2);
    pal_free(device);
    pal_free(host);
}

static long page_faults(int who) {
    struct rusage usage;
    getrusage(who, &usage);
    return usage.ru_minflt;
}

TEST(threads_share_the_first_touch_of_an_allocation) {
    if (!backend_is("openmp")) skip();
    char *memory;
    assert_ok(pal_set_thread_count(4));
    const long mine = page_faults(RUSAGE_THREAD), all = page_faults(RUSAGE_SELF);
    assert_ok(PAL_ALLOCATE(PAL_DEVICE, &memory, "large", 256 << 20));
    const double share =
        (double)(page_faults(RUSAGE_THREAD) - mine) / (double)(page_faults(RUSAGE_SELF) - all);
    assert_true(share > 0 && share < 0.9);
    pal_free(memory);
}

TEST(the_pool_reuses_memory_and_a_view_from_it_starts_at_zero) {
    const size_t before = pal_memory_in_use(PAL_DEVICE);
    for (int n = 0; n < 5; n++) {
        ints x;
        assert_ok(PAL_NEW_IN(PAL_POOL, &x, "temporary", pal_range_of(1000 - n)));
        assert_int_equal(pal_memory_in_use(PAL_DEVICE), before + 4000);
        PAL_FOR1D("count", PAL_RANGE(x, 0), i) {
            PAL_AT(x, i) += 1;
        };
        assert_int_equal(fetch_int(x.data + 900), 1);
        PAL_FREE(&x);
    }
    pal_pool_release();
    assert_int_equal(pal_memory_in_use(PAL_DEVICE), before);
}

TEST(bad_requests_are_refused) {
    double *x;
    assert_refused(PAL_ALLOCATE(PAL_DEVICE, &x, "wrapping", SIZE_MAX / 8 + 2), PAL_NO_MEMORY, "\"wrapping\"");
    assert_refused(PAL_ALLOCATE(PAL_HOST, &x, "vast", pal_memory_capacity(PAL_HOST)), PAL_NO_MEMORY,
                   "host memory");
    assert_null(x);
    assert_ok(PAL_ALLOCATE(PAL_DEVICE, &x, "x", 1));
    pal_free(x);
    pal_free(x);
    assert_refused(pal_wait(), PAL_BAD_INPUT, "freed twice");
    assert_refused(pal_initialize(-1), PAL_BAD_INPUT, "device -1");
    assert_refused(pal_initialize(1), PAL_BAD_INPUT, "already runs on device 0");
}

TEST(a_message_can_wrap_the_last_one) {
    pal_fail(PAL_FAILED, "inner %d", 1);
    assert_refused(pal_fail(PAL_BAD_INPUT, "outer: %s", pal_error_message()), PAL_BAD_INPUT,
                   "outer: inner 1");
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(allocations_are_aligned_counted_and_have_slack),
              cmocka_unit_test(large_fills_and_copies_reach_every_byte),
              cmocka_unit_test(threads_share_the_first_touch_of_an_allocation),
              cmocka_unit_test(the_pool_reuses_memory_and_a_view_from_it_starts_at_zero),
              cmocka_unit_test(bad_requests_are_refused), cmocka_unit_test(a_message_can_wrap_the_last_one));
}
