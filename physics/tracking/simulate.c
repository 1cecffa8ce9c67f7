#include "physics/tracking/simulate.h"

#include "pal/random.h"

// Each track has a stream of random numbers of its own.
typedef struct {
    uint64_t track, draws;
} dice;

static double between(dice *roll, double lo, double hi) {
    return lo + (hi - lo) * pal_random_uniform(1, roll->track, roll->draws++);
}

static double normal(dice *roll) {
    return pal_random_normal(1, roll->track, roll->draws++);
}

static double either_sign(dice *roll) {
    return copysign(1, between(roll, -1, 1));
}

void track_follow_helix(double parameter[TRACK_PARAMETERS], double charge, double tesla, double z) {
    const double arc = (z - parameter[TRACK_Z]) * tan(parameter[TRACK_THETA]), phi = parameter[TRACK_PHI];
    const double curvature = -0.00299792458 * tesla * charge * parameter[TRACK_W], turn = arc * curvature;
    parameter[TRACK_X] += turn == 0 ? arc * cos(phi) : (sin(phi + turn) - sin(phi)) / curvature;
    parameter[TRACK_Y] += turn == 0 ? arc * sin(phi) : (cos(phi) - cos(phi + turn)) / curvature;
    parameter[TRACK_Z] = z;
    parameter[TRACK_PHI] += turn;
}

// A strip at any angle, five times coarser along its length than across.
static track_hit measure(dice *roll, const double truth[TRACK_PARAMETERS]) {
    const double across = between(roll, 0.003, 0.01), along = 5 * across, angle = between(roll, 0, PAL_PI);
    const double c = cos(angle), s = sin(angle), u = across * normal(roll), v = along * normal(roll);
    return (track_hit){(float)(truth[TRACK_X] + c * u - s * v),
                       (float)(truth[TRACK_Y] + s * u + c * v),
                       (float)truth[TRACK_Z],
                       (float)(pal_square(c * across) + pal_square(s * along)),
                       (float)(c * s * (across * across - along * along)),
                       (float)(pal_square(s * across) + pal_square(c * along))};
}

void track_simulate(int64_t index, float tesla, int layers, track_seed *seed, track_hit *hits,
                    double truth[TRACK_PARAMETERS]) {
    dice roll = {(uint64_t)index, 0};
    const double end = either_sign(&roll), polar = between(&roll, 0.2, 0.9);
    truth[TRACK_X] = between(&roll, -5, 5);
    truth[TRACK_Y] = between(&roll, -5, 5);
    truth[TRACK_Z] = end * between(&roll, 10, 30);
    truth[TRACK_W] = exp(-between(&roll, log(0.4), log(50)));
    truth[TRACK_PHI] = between(&roll, -PAL_PI, PAL_PI);
    truth[TRACK_THETA] = end > 0 ? polar : PAL_PI - polar;

    const double sigma[TRACK_PARAMETERS] = {0.05, 0.05, 0.05, 0.02 * truth[TRACK_W] + 0.002, 0.003, 0.002};
    *seed = (track_seed){.charge = (float)either_sign(&roll)};
    for (int i = 0; i < TRACK_PARAMETERS; i++) {
        seed->state.parameter[i] = (float)(truth[i] + sigma[i] * normal(&roll));
        seed->state.covariance[track_pair(i, i)] = (float)(sigma[i] * sigma[i]);
    }
    for (int layer = 0; layer < layers; layer++) {
        const float z = (float)(truth[TRACK_Z] + end * between(&roll, 4, 16));
        track_follow_helix(truth, seed->charge, tesla, z);
        hits[layer] = measure(&roll, truth);
    }
}
