// MUSCL, the monotonicity-preserving bounds and THINC in one cell.
#include "physics/flow/reconstruction/monotonicity.h"
#include "physics/flow/reconstruction/muscl.h"
#include "physics/flow/reconstruction/thinc.h"
#include "tests/flow/case/cases.h"

enum { TRIALS = 2000 };

// Sweby's phi of the ratio of slopes.
static double phi(flow_limiter limiter, double r) {
    if (limiter != FLOW_UNLIMITED && r <= 0) return 0;
    const double of[] = {[FLOW_UNLIMITED] = (1 + r) / 2,
                         [FLOW_MINMOD] = fmin(1, r),
                         [FLOW_MONOTONIZED_CENTRAL] = fmin(fmin(2 * r, (1 + r) / 2), 2),
                         [FLOW_VAN_ALBADA] = (r * r + r) / (r * r + 1),
                         [FLOW_VAN_LEER] = 2 * r / (1 + r),
                         [FLOW_SUPERBEE] = fmax(fmin(2 * r, 1), fmin(r, 2))};
    return of[limiter];
}

TEST(muscl_slopes_follow_swebys_functions) {
    for (int trial = 0; trial < TRIALS; trial++) {
        const flow_limiter limiter = trial % (FLOW_SUPERBEE + 1);
        const double below = random_real(-1, 1), above = random_real(-1, 1);
        const face_values faces = muscl(limiter, 0, (real[]){2 - below, 2, 2 + above});
        assert_near(faces.high - faces.low, phi(limiter, below / above) * above, 1e-14);
        assert_near(faces.high + faces.low, 4, 1e-14);
    }
}

TEST(a_limited_cell_is_flat_below_epsilon) {
    const real cells[] = {0, 0.1, 0.3};
    for (flow_limiter limiter = FLOW_MINMOD; limiter <= FLOW_SUPERBEE; limiter++) {
        assert_near(muscl(limiter, 0.021, cells).high, 0.1, 0);
        assert_true(muscl(limiter, 0.019, cells).high > 0.1);
    }
}

static double minmod(double a, double b) {
    return a * b <= 0 ? 0 : fabs(a) < fabs(b) ? a : b;
}

static double textbook_curvature(const double *u) {
    const double a = u[-1] - 2 * u[0] + u[1], b = u[0] - 2 * u[1] + u[2];
    return minmod(minmod(4 * a - b, 4 * b - a), minmod(a, b));
}

// Suresh and Huynh's equations 2.24 to 2.27 for the high face of u[0], with alpha = 2.
static double textbook_bound(double value, const double *u) {
    const double ul = u[0] + 2 * (u[0] - u[-1]), md = (u[0] + u[1] - textbook_curvature(u)) / 2;
    const double lc = u[0] + (u[0] - u[-1]) / 2 + 4 * textbook_curvature(u - 1) / 3;
    const double least = fmax(fmin(u[0], fmin(u[1], md)), fmin(u[0], fmin(ul, lc)));
    const double most = fmin(fmax(u[0], fmax(u[1], md)), fmax(u[0], fmax(ul, lc)));
    return value + minmod(least - value, most - value);
}

TEST(the_bounds_are_suresh_and_huynhs) {
    for (int trial = 0; trial < TRIALS; trial++) {
        const double bend = random_real(-1, 1);
        real cells[5], mirrored[5];
        for (int n = 0; n < 5; n++)
            cells[n] = mirrored[4 - n] = bend * (n - 2) * (n - 2) + random_real(-1, 1);
        const face_values given = {random_real(-2, 2), random_real(-2, 2)};
        const face_values bounded = preserve_monotonicity(given, cells);
        assert_near(bounded.high, textbook_bound(given.high, cells + 2), 1e-14);
        assert_near(bounded.low, textbook_bound(given.low, mirrored + 2), 1e-14);
    }
}

TEST(faces_that_need_no_bounds_keep_their_bits_under_them) {
    int spared = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        real cells[5];
        for (int n = 0; n < 5; n++) cells[n] = random_real(-1, 1);
        const real step = random_real(-0.3, 0.3);
        const face_values given = {cells[2] - step, cells[2] + step};
        if (needs_bounds(given, cells)) continue;
        const face_values bounded = preserve_monotonicity(given, cells);
        assert_true(pal_is_identical(bounded.low, given.low) && pal_is_identical(bounded.high, given.high));
        spared++;
    }
    assert_in_range(spared, TRIALS / 20, TRIALS / 2);
}

TEST(the_bounds_spare_a_smooth_extremum) {
    for (int trial = 0; trial < TRIALS; trial++) {
        const double top = random_real(-2, 2);
        real cells[5];
        for (int n = 0; n < 5; n++) cells[n] = pal_square(n - 2 - top) + 1.0 / 12;
        const face_values exact = {pal_square(-0.5 - top), pal_square(0.5 - top)};
        const face_values bounded = preserve_monotonicity(exact, cells);
        assert_near(bounded.low, exact.low, 1e-14);
        assert_near(bounded.high, exact.high, 1e-14);
    }
}

TEST(thinc_recovers_a_tanh_from_its_mean) {
    for (int trial = 0; trial < TRIALS; trial++) {
        const double beta = random_real(1, 3), center = random_real(-0.5, 1.5);
        const double from = random_real(0, 0.4), to = random_real(0.6, 1);
        const double mean = log(cosh(beta * (1 - center)) / cosh(beta * center)) / beta;
        const double middle = (from + to) / 2, half = (trial % 2 ? to - from : from - to) / 2;
        const face_values faces = thinc(beta, (real[]){middle - half, middle + half * mean, middle + half});
        assert_near(faces.low, middle + half * tanh(-beta * center), 1e-12);
        assert_near(faces.high, middle + half * tanh(beta * (1 - center)), 1e-12);
    }
}

// By the midpoint rule, over the cell, or over a face if the slope across it is zero.
static double tanh_mean(const real *slope, double offset) {
    enum { POINTS = 20 };
    double sum = 0;
    FOR_CELLS(pal_box_of(POINTS, POINTS, POINTS), i, j, k) {
        const double middle = (POINTS - 1) / 2.0;
        sum += tanh(offset +
                    (slope[0] * (i - middle) + slope[1] * (j - middle) + slope[2] * (k - middle)) / POINTS);
    }
    return (1 + sum / pow(POINTS, 3)) / 2;
}

TEST(mthinc_finds_the_profile_with_the_cells_mean) {
    for (int trial = 0; trial < 60; trial++) {
        const int axes = 2 + trial % 2, axis = random_between(0, axes - 1);
        const double alpha = random_real(0.001, 0.999);
        real slope[4] = {0};
        for (int a = 0; a < axes; a++) slope[a] = random_between(0, 4) ? random_real(-1, 1) : 0;
        const real offset = mthinc_offset(axes, slope, alpha), rise = slope[axis] / 2;
        assert_near(tanh_mean(slope, offset), alpha, 2e-4);
        const face_values faces = mthinc_faces(axes, slope, offset, axis);
        slope[axis] = 0;
        assert_near(faces.low, tanh_mean(slope, offset - rise), 2e-4);
        assert_near(faces.high, tanh_mean(slope, offset + rise), 2e-4);
    }
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(muscl_slopes_follow_swebys_functions),
              cmocka_unit_test(a_limited_cell_is_flat_below_epsilon),
              cmocka_unit_test(the_bounds_are_suresh_and_huynhs),
              cmocka_unit_test(faces_that_need_no_bounds_keep_their_bits_under_them),
              cmocka_unit_test(the_bounds_spare_a_smooth_extremum),
              cmocka_unit_test(thinc_recovers_a_tanh_from_its_mean),
              cmocka_unit_test(mthinc_finds_the_profile_with_the_cells_mean));
}
