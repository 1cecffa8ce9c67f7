#include "tests/pal/support.h"

enum { UPDATES = 3000 };

// The values run from `first` to first + UPDATES - 1, in a scattered order.
#define ATOMIC_TEST(name, type, suffix, first)                                                               \
    TEST(name) {                                                                                             \
        type *x, found[7] = {0, (first) + 9, (first) + 9, 0, 0, 0, 0};                                       \
        assert_ok(pal_set_thread_count(3));                                                                  \
        assert_ok(PAL_ALLOCATE(PAL_DEVICE, &x, "x", COUNT_OF(found)));                                       \
        assert_ok(pal_copy(x, found, sizeof found));                                                         \
        PAL_FOR1D("update", pal_range_of(UPDATES), i) {                                                      \
            const type value = (first) + (type)(i * 7 % UPDATES);                                            \
            pal_atomic_add##suffix(&x[3], pal_atomic_add##suffix(&x[0], 1));                                 \
            pal_atomic_min##suffix(&x[1], value);                                                            \
            pal_atomic_max##suffix(&x[2], value);                                                            \
            pal_atomic_add##suffix(&x[5], pal_atomic_exchange##suffix(&x[4], (type)i));                      \
            for (type old = 0, seen;                                                                         \
                 (seen = pal_atomic_compare_exchange##suffix(&x[6], old, old + 2)) != old;)                  \
                old = seen;                                                                                  \
        };                                                                                                   \
        assert_ok(pal_fetch(found, x, sizeof found));                                                        \
        const int pairs = UPDATES * (UPDATES - 1) / 2;                                                       \
        assert_true(found[0] == UPDATES && found[3] == (type)pairs);                                         \
        assert_true(found[1] == (first) && found[2] == (first) + UPDATES - 1);                               \
        assert_true(found[4] + found[5] == (type)pairs && found[6] == 2 * UPDATES);                          \
        pal_free(x);                                                                                         \
    }

ATOMIC_TEST(doubles_of_both_signs, double, , -1000.5)
ATOMIC_TEST(negative_floats, float, f, -5000.5F)
ATOMIC_TEST(ints_of_both_signs, int, i, -1000)
ATOMIC_TEST(wide_ints, int64_t, i64, -(INT64_C(1) << 40) - 1000)
ATOMIC_TEST(unsigned_across_the_top_bit, unsigned, u, (1U << 31) - 1000)
ATOMIC_TEST(wide_unsigned_across_the_top_bit, uint64_t, u64, (UINT64_C(1) << 63) - 1000)

TEST(accumulation_adds_in_order_and_extremes_pass_over_nan) {
    doubles x;
    int wrong = 0;
    assert_ok(PAL_NEW(&x, "x", pal_range_of(UPDATES)));
    PAL_FOR1D("accumulate", PAL_RANGE(x, 0), i) {
        pal_prefetch(&PAL_AT(x, i));
        PAL_AT(x, i) = 0.5;
        pal_accumulate(&PAL_AT(x, i), (double)i);
        pal_atomic_max(&PAL_AT(x, i), NAN);
        pal_atomic_min(&PAL_AT(x, i), -NAN);
    };
    PAL_REDUCE1D("count", PAL_RANGE(x, 0), i, pal_sum_int32, sum, &wrong) {
        *sum += PAL_AT(x, i) != (double)i + 0.5;
    };
    assert_int_equal(wrong, 0);
    PAL_FREE(&x);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(doubles_of_both_signs), cmocka_unit_test(negative_floats),
              cmocka_unit_test(ints_of_both_signs), cmocka_unit_test(wide_ints),
              cmocka_unit_test(unsigned_across_the_top_bit),
              cmocka_unit_test(wide_unsigned_across_the_top_bit),
              cmocka_unit_test(accumulation_adds_in_order_and_extremes_pass_over_nan));
}
