#include "tests/pal/random123.h"
#include "tests/pal/support.h"

TEST(a_kernel_draws_the_bits_of_random123) {
    const uint64_t a = UINT64_C(0x9E3779B97F4A7C15), b = UINT64_C(0xD1B54A32D192ED03), c = ~UINT64_C(0);
    const int count = 5000;
    pal_random_block *bits;
    assert_ok(PAL_ALLOCATE(PAL_PINNED, &bits, "bits", count));
    PAL_FOR1D("draw", pal_range_of(count), n) {
        bits[n] = pal_random_bits(a * n, b * n, c * n);
    };
    assert_ok(pal_wait());
    for (int n = 0; n < count; n++) {
        const pal_random_block expected = random123_bits(a * n, b * n, c * n);
        assert_memory_equal(&bits[n], &expected, sizeof expected);
    }
    pal_free(bits);
}

static double moment(bool normal, int power) {
    const int count = 200000;
    double total = 0;
    PAL_REDUCE1D("moment", pal_range_of(count), n, pal_sum_double, sum, &total) {
        *sum += pal_pow(normal ? pal_random_normal(5, n, 3) : pal_random_uniform(5, n, 3), power);
    };
    return total / count;
}

// Each tolerance is four to five standard errors.
TEST(the_distributions_have_their_moments) {
    assert_float_equal(moment(false, 1), 0.5, 0.003);
    assert_float_equal(moment(false, 2), 1.0 / 3, 0.003);
    assert_float_equal(moment(true, 1), 0, 0.01);
    assert_float_equal(moment(true, 2), 1, 0.015);
    assert_float_equal(moment(true, 4), 3, 0.1);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(a_kernel_draws_the_bits_of_random123),
              cmocka_unit_test(the_distributions_have_their_moments));
}
