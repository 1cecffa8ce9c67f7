#include "physics/tracking/helix.h"
#include "physics/tracking/kalman.h"
#include "physics/tracking/simulate.h"
#include "tests/pal/support.h"

enum { N = TRACK_PARAMETERS, TRIALS = 500 };

static const float tesla = TRACK_USUAL_TESLA;

// P = A A^T couples every pair of parameters.
static track_state random_track(void) {
    const double scale[N] = {0.1, 0.1, 0.1, 0.01, 0.003, 0.003};
    double root[N][N];
    for (int i = 0; i < N; i++)
        for (int k = 0; k < N; k++) root[i][k] = scale[i] * random_real(-1, 1);
    const double polar = random_real(0.1, 1.2);
    track_state track = {{(float)random_real(-50, 50), (float)random_real(-50, 50),
                          (float)random_real(-50, 50), (float)exp(random_real(-5, 1.5)),
                          (float)random_real(-7, 7), (float)(random_between(0, 1) ? polar : PAL_PI - polar)},
                         {0}};
    for (int i = 0; i < N; i++)
        for (int j = 0; j <= i; j++)
            for (int k = 0; k < N; k++)
                track.covariance[track_pair(i, j)] += (float)(root[i][k] * root[j][k]);
    return track;
}

static void follow(const track_state *track, double charge, double z, int nudged, double nudge,
                   double end[N]) {
    for (int i = 0; i < N; i++) end[i] = track->parameter[i] + (i == nudged ? nudge : 0);
    track_follow_helix(end, charge, tesla, z);
}

static void assert_covariance(const track_state *track, double expected[N][N], double tolerance) {
    for (int i = 0; i < N; i++)
        for (int j = 0; j <= i; j++)
            assert_true(fabs(track->covariance[track_pair(i, j)] - expected[i][j]) <=
                        tolerance * sqrt(expected[i][i] * expected[j][j]));
}

// Turns reach several radians, and come down to 1e-4.
TEST(a_step_follows_the_helix_and_its_finite_differences) {
    for (int trial = 0; trial < TRIALS; trial++) {
        track_state track = random_track();
        const float charge = trial % 2 ? 1 : -1, z = track.parameter[TRACK_Z] + (float)random_real(-80, 80);
        double end[N], above[N], below[N], jacobian[N][N], expected[N][N] = {{0}};
        follow(&track, charge, z, 0, 0, end);
        for (int k = 0; k < N; k++) {
            follow(&track, charge, z, k, 1e-5, above);
            follow(&track, charge, z, k, -1e-5, below);
            for (int i = 0; i < N; i++) jacobian[i][k] = (above[i] - below[i]) / 2e-5;
        }
        for (int pair = 0; pair < N * N; pair++)
            for (int k = 0; k < N * N; k++)
                expected[pair / N][pair % N] += jacobian[pair / N][k / N] *
                                                track.covariance[track_pair(k / N, k % N)] *
                                                jacobian[pair % N][k % N];

        track_propagate(&track, track_bend(charge, tesla), z, TRACK_TRUE_JACOBIAN, false);
        for (int i = 0; i < N; i++)
            assert_true(fabs(track.parameter[i] - end[i]) <= (i < TRACK_W ? 2e-4 : 1e-5));
        assert_covariance(&track, expected, 1e-4);
    }
}

TEST(a_track_with_no_curvature_goes_straight) {
    track_state track = random_track();
    track.parameter[TRACK_W] = 0;
    double end[N];
    follow(&track, 1, 60, 0, 0, end);
    track_propagate(&track, track_bend(1, tesla), 60, TRACK_TRUE_JACOBIAN, false);
    for (int i = 0; i < N; i++) assert_true(fabs(track.parameter[i] - end[i]) <= 2e-4);
    for (int i = 0; i < TRACK_COVARIANCES; i++) assert_true(isfinite(track.covariance[i]));
}

// The two Jacobians differ by terms in the square of the turn and, in the columns that lack a factor of it,
// by terms in the turn itself.
TEST(the_benchmarks_jacobian_is_right_only_for_small_turns) {
    const float parameter[N] = {1, 2, 3, 1, 0.7F, 0.8F}, bend = track_bend(1, tesla);
    double miss[2];
    for (int n = 0; n < 2; n++) {
        const track_step step = track_step_to(parameter, bend, n ? 53 : 3.5F);
        const track_jacobian right = track_true_jacobian(&step), theirs = track_benchmark_jacobian(&step);
        miss[n] = fmaxf(fabsf(theirs.x.theta / right.x.theta - 1), fabsf(theirs.y.phi / right.y.phi - 1));
    }
    assert_true(miss[0] < 3e-3 && miss[1] > 3e-2);
}

// Hits range from a thousand times finer than the track to a thousand times coarser.
TEST(an_update_is_the_textbooks_in_double_precision) {
    for (int trial = 0; trial < TRIALS; trial++) {
        track_state track = random_track();
        track_propagate(&track, track_bend(1, tesla), track.parameter[TRACK_Z] + 10, TRACK_TRUE_JACOBIAN,
                        false);
        const float *p = track.parameter, *P = track.covariance, m = (float)pow(10, random_real(-8, 4));
        const track_hit hit = {p[0] + 0.25F, p[1] - 0.125F, p[2], m, 0.4F * m, 2 * m};
        const double xx = (double)P[0] + hit.xx, xy = (double)P[1] + hit.xy, yy = (double)P[2] + hit.yy;
        const double determinant = xx * yy - xy * xy, rx = hit.x - p[0], ry = hit.y - p[1];
        double parameter[N], expected[N][N];
        for (int i = 0; i < N; i++) {
            const double gain_x = (P[track_pair(i, 0)] * yy - P[track_pair(i, 1)] * xy) / determinant;
            const double gain_y = (P[track_pair(i, 1)] * xx - P[track_pair(i, 0)] * xy) / determinant;
            parameter[i] = p[i] + gain_x * rx + gain_y * ry;
            for (int j = 0; j < N; j++)
                expected[i][j] =
                    P[track_pair(i, j)] - gain_x * P[track_pair(j, 0)] - gain_y * P[track_pair(j, 1)];
        }
        const double chi_square = (rx * rx * yy - 2 * rx * ry * xy + ry * ry * xx) / determinant;

        const track_residual residual = track_update(&track, hit);
        assert_false(residual.singular);
        assert_true(fabs(residual.chi_square / chi_square - 1) < 1e-4);
        for (int i = 0; i < N; i++) assert_true(fabs(track.parameter[i] - parameter[i]) <= 2e-5);
        assert_covariance(&track, expected, 1e-3);
    }
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(a_step_follows_the_helix_and_its_finite_differences),
              cmocka_unit_test(a_track_with_no_curvature_goes_straight),
              cmocka_unit_test(the_benchmarks_jacobian_is_right_only_for_small_turns),
              cmocka_unit_test(an_update_is_the_textbooks_in_double_precision));
}
