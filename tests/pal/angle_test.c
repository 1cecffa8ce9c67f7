#include "pal/angle.h"
#include "tests/pal/support.h"

enum { SAMPLES = 1 << 19 };

static const double bound = 3e-7;

// Over |x| <= reach: evenly spread, or with evenly spread logarithms.
static double worst_error(double reach, bool relative) {
    pal_max_double worst;
    PAL_REDUCE1D("angle error", pal_range_of(SAMPLES), n, pal_max_double, error, &worst) {
        const double spread = 2 * pal_random_uniform(5, n, 0) - 1;
        const float x = (float)(reach * spread * (relative ? exp(-60 * pal_square(spread * (n % 2))) : 1));
        const pal_angle angle = pal_angle_of(x);
        const double sine = sin((double)x), cosine = cos((double)x);
        const double miss = relative ? fabs(angle.sine / sine - 1)
                                     : pal_max(fabs(angle.sine - sine), fabs(angle.cosine - cosine));
        *error = pal_max(*error, pal_is_finite(angle.sine + angle.cosine) ? miss : 1);
    };
    assert_ok(pal_wait());
    return worst;
}

TEST(errors_keep_within_their_bounds) {
    assert_in_range(1000 * worst_error(7, false) / bound, 100, 1000);
    assert_in_range(1000 * worst_error(1e5, false) / bound, 100, 1000);
    assert_in_range(1000 * worst_error(PAL_PI / 2, true) / bound, 100, 1000);
}

TEST(zero_is_exact_and_what_is_not_finite_gives_nan) {
    assert_true(pal_angle_of(0).sine == 0 && pal_angle_of(0).cosine == 1);
    assert_true(isnan(pal_angle_of(INFINITY).sine) && isnan(pal_angle_of(-INFINITY).cosine));
    assert_true(isnan(pal_angle_of(NAN).sine) && isnan(pal_angle_of(NAN).cosine));
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(errors_keep_within_their_bounds),
              cmocka_unit_test(zero_is_exact_and_what_is_not_finite_gives_nan));
}
