#include "tests/pal/support.h"

static double sum_of(double a, double b, double c) {
    pal_exact_sum sum = pal_exact_sum_identity();
    pal_exact_sum_add(&sum, a);
    pal_exact_sum_add(&sum, b);
    pal_exact_sum_add(&sum, c);
    return pal_exact_sum_value(&sum);
}

PAL_INLINE double random_double(int64_t index, int draw, int exponent) {
    return ldexp(2 * pal_random_uniform(7, index, draw) - 1, exponent);
}

// The hardware rounds the sum of two correctly.
TEST(two_values_round_as_the_hardware_does) {
    for (int trial = 0; trial < 100000; trial++) {
        const int exponent = random_between(-1080, 1023);
        const double a = random_double(trial, 0, exponent),
                     b = random_double(trial, 1, exponent - random_between(0, 70));
        assert_true(sum_of(a, b, 0) == a + b);
    }
}

TEST(distant_bits_break_a_tie) {
    const double half = DBL_EPSILON / 2;
    assert_true(sum_of(1, half, 0) == 1);
    assert_true(sum_of(1, half, 0x1p-1074) == 1 + DBL_EPSILON);
    assert_true(sum_of(-1 - DBL_EPSILON, -half, 0x1p-70) == -1 - DBL_EPSILON);
}

TEST(the_ends_of_the_range) {
    assert_true(sum_of(DBL_MAX, DBL_MAX, -DBL_MAX) == DBL_MAX);
    assert_true(sum_of(DBL_MAX, DBL_MAX, 0) == INFINITY);
    assert_true(sum_of(1, -INFINITY, 0) == -INFINITY);
    assert_true(isnan(sum_of(INFINITY, -INFINITY, 0)));
    assert_true(isnan(sum_of(1, NAN, 0)));
    assert_true(sum_of(0, 0, 0) == 0);
}

TEST(a_digit_carries_before_it_overflows) {
    const double x = 0x1.fffffffffffffp+1; // fills its upper digit as far as a value can
    pal_exact_sum sum = pal_exact_sum_identity();
    for (int n = 0; n < 1 << 16; n++) pal_exact_sum_add(&sum, -x);
    assert_true(pal_exact_sum_value(&sum) == -0x1p16 * x);
}

// Large values and their negatives, with a 1 between each pair.
static pal_exact_sum cancelling(pal_range range) {
    pal_exact_sum total;
    PAL_REDUCE1D("cancelling", range, i, pal_exact_sum, sum, &total) {
        pal_exact_sum_add(sum,
                          i % 3 == 1 ? 1 : (double)(i % 3 - 1) * random_double(i / 3, 0, (int)(i / 3 % 900)));
    };
    return total;
}

TEST(any_threads_and_any_split_give_the_exact_value) {
    for (int threads = 1; threads < 8; threads += 3) {
        const int cut = random_between(0, 150000);
        assert_ok(pal_set_thread_count(threads));
        pal_exact_sum sum = cancelling(pal_range_of(cut));
        const pal_exact_sum rest = cancelling(pal_range_between(cut, 150000));
        for (int n = 0; n < PAL_EXACT_SUM_WORDS; n++) sum.word[n] += rest.word[n];
        assert_true(pal_exact_sum_value(&sum) == 50000);
    }
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(two_values_round_as_the_hardware_does),
              cmocka_unit_test(distant_bits_break_a_tie), cmocka_unit_test(the_ends_of_the_range),
              cmocka_unit_test(a_digit_carries_before_it_overflows),
              cmocka_unit_test(any_threads_and_any_split_give_the_exact_value));
}
