#include "physics/tracking/helix.h"
#include "physics/tracking/kalman.h"
#include "physics/tracking/simulate.h"
#include "tests/pal/support.h"

enum { TRACKS = 5003, LAYERS = 12, FEW = 131 };

static const track_model model = {TRACK_USUAL_TESLA, TRACK_TRUE_JACOBIAN};

static track_seed seeds[TRACKS];
static track_hit hits[TRACKS][LAYERS];
static double truth[TRACKS][TRACK_PARAMETERS];
static track_result fits[TRACKS], others[TRACKS];

static void simulate(int tracks) {
    for (int t = 0; t < tracks; t++) track_simulate(t, model.tesla, LAYERS, &seeds[t], hits[t], truth[t]);
}

// The limits are five standard errors.
TEST(pulls_have_unit_width_and_chi_square_its_degrees_of_freedom) {
    simulate(TRACKS);
    assert_ok(track_fit(model, TRACKS, LAYERS, seeds, hits[0], fits));
    double chi_square = 0;
    for (int t = 0; t < TRACKS; t++) {
        assert_int_equal(fits[t].status, TRACK_FITTED);
        chi_square += fits[t].chi_square / TRACKS;
    }
    assert_true(fabs(chi_square - 2 * LAYERS) < 5 * sqrt(4.0 * LAYERS / TRACKS));
    for (int i = 0; i < TRACK_PARAMETERS; i++) {
        if (i == TRACK_Z) continue;
        double mean = 0, square = 0;
        for (int t = 0; t < TRACKS; t++) {
            const track_state *fit = &fits[t].state;
            const double pull = (fit->parameter[i] - truth[t][i]) / sqrtf(fit->covariance[track_pair(i, i)]);
            mean += pull / TRACKS;
            square += pull * pull / TRACKS;
        }
        assert_true(fabs(mean) < 5 / sqrt(TRACKS));
        assert_true(fabs(sqrt(square) - 1) < 5 / sqrt(2 * TRACKS));
    }
}

// The host's plain loop is the same on every backend, so backends that match it match each other.
static void assert_matches_host(const track_result *fit, int t, track_jacobian_kind kind) {
    track_state track = seeds[t].state;
    for (int layer = 0; layer < LAYERS; layer++) {
        track_propagate(&track, track_bend(seeds[t].charge, model.tesla), hits[t][layer].z, kind, false);
        track_update(&track, hits[t][layer]);
    }
    for (int i = 0; i < TRACK_PARAMETERS; i++) {
        const float *covariance = track.covariance, variance = covariance[track_pair(i, i)];
        assert_true(fabsf(fit->state.parameter[i] - track.parameter[i]) <= 0.03 * sqrtf(variance));
        for (int j = 0; j <= i; j++)
            assert_true(fabsf(fit->state.covariance[track_pair(i, j)] - covariance[track_pair(i, j)]) <=
                        3e-3 * sqrt((double)variance * covariance[track_pair(j, j)]));
    }
}

TEST(every_layout_gives_what_the_host_does) {
    simulate(FEW);
    for (int n = 0; n < 2 * TRACK_LAYOUTS; n++) {
        const track_layout *layout = track_layouts[n / 2];
        const track_model either = {model.tesla, n % 2 ? TRACK_TRUE_JACOBIAN : TRACK_BENCHMARK_JACOBIAN};
        track_batch *batch;
        assert_ok(layout->create(FEW, LAYERS, &batch));
        for (int t = 0; t < FEW; t++) layout->set(batch, t, &seeds[t], hits[t]);
        assert_ok(track_send_fit_fetch(layout, batch, either));
        assert_ok(pal_wait());
        for (int t = 0; t < FEW; t++) {
            const track_result fit = layout->get(batch, t);
            assert_matches_host(&fit, t, either.jacobian);
        }
        layout->destroy(batch);
    }
}

TEST(a_result_depends_on_neither_count_nor_place) {
    simulate(FEW);
    assert_ok(track_fit(model, FEW, LAYERS, seeds, hits[0], fits));
    const int counts[] = {0, 1, 63, 64, 65, 127, 128, 129};
    for (int n = 0; n < COUNT_OF(counts); n++) {
        const int count = counts[n], first = FEW - count;
        others[count].status = -1;
        assert_ok(track_fit(model, count, LAYERS, seeds + first, hits[first], others));
        assert_memory_equal(others, fits + first, count * sizeof *fits);
        assert_int_equal(others[count].status, -1);
    }
}

TEST(a_bad_track_is_flagged_and_harms_no_other) {
    simulate(FEW);
    assert_ok(track_fit(model, FEW, LAYERS, seeds, hits[0], fits));
    int expected[FEW] = {TRACK_FITTED};

    // Each of a seed's and a hit's numbers in turn is NaN, and then infinite.
    enum { SEED = sizeof(track_seed) / sizeof(float), NUMBERS = SEED + sizeof(track_hit) / sizeof(float) };
    for (int t = 0; t < 2 * NUMBERS; t++) {
        const float bad = t < NUMBERS ? NAN : INFINITY;
        const int n = t % NUMBERS;
        char *number = n < SEED ? (char *)&seeds[t] : (char *)&hits[t][t < NUMBERS ? 3 : LAYERS - 1];
        memcpy(number + sizeof bad * (n % SEED), &bad, sizeof bad);
        expected[t] = TRACK_NOT_FINITE;
    }
    memset(seeds[100].state.covariance, 0, sizeof seeds[100].state.covariance);
    hits[100][5].xx = hits[100][5].xy = hits[100][5].yy = 0;
    hits[102][0].xy = 50;
    hits[104][7].xx = hits[104][7].yy = -50;
    seeds[106].state.covariance[track_pair(TRACK_THETA, TRACK_THETA)] = -1e-9F;
    expected[100] = expected[102] = expected[104] = expected[106] = TRACK_SINGULAR;

    assert_ok(track_fit(model, FEW, LAYERS, seeds, hits[0], others));
    for (int t = 0; t < FEW; t++) {
        if (others[t].status != expected[t]) fail_msg("track %d has the status %d", t, others[t].status);
        if (expected[t] == TRACK_FITTED) assert_memory_equal(&others[t], &fits[t], sizeof *fits);
    }
}

TEST(impossible_requests_are_refused) {
    assert_refused(track_fit(model, -1, LAYERS, seeds, hits[0], fits), PAL_BAD_INPUT, "-1 tracks");
    assert_refused(track_fit(model, 1, 0, seeds, hits[0], fits), PAL_BAD_INPUT, "0 layers");
    assert_refused(track_fit(model, 1, TRACK_MOST_LAYERS + 1, seeds, hits[0], fits), PAL_BAD_INPUT,
                   "100001 layers");
    assert_refused(track_fit((track_model){NAN, TRACK_TRUE_JACOBIAN}, 1, 1, seeds, hits[0], fits),
                   PAL_BAD_INPUT, "tesla");
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(pulls_have_unit_width_and_chi_square_its_degrees_of_freedom),
              cmocka_unit_test(every_layout_gives_what_the_host_does),
              cmocka_unit_test(a_result_depends_on_neither_count_nor_place),
              cmocka_unit_test(a_bad_track_is_flagged_and_harms_no_other),
              cmocka_unit_test(impossible_requests_are_refused));
}
