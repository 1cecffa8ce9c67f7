#include "drivers/tracking/statistics.h"

#include <inttypes.h>
#include <stdio.h>

static double relative(double fitted, double other) {
    return (fitted - other) / fitted;
}

void p2z_count_track(p2z_statistics *statistics, const track_seed *seed, track_hit last,
                     const track_result *fit) {
    statistics->singular += fit->status == TRACK_SINGULAR;
    statistics->not_finite += fit->status == TRACK_NOT_FINITE;
    if (fit->status != TRACK_FITTED) return;

    const float *p = fit->state.parameter, *start = seed->state.parameter;
    const double figures[P2Z_FIGURES] = {p[TRACK_X],
                                         p[TRACK_Y],
                                         p[TRACK_Z],
                                         1.0 / p[TRACK_W],
                                         p[TRACK_PHI],
                                         p[TRACK_THETA],
                                         relative(p[TRACK_X], last.x),
                                         relative(p[TRACK_Y], last.y),
                                         relative(p[TRACK_Z], last.z),
                                         fit->chi_square};
    const float expected[TRACK_PARAMETERS] = {last.x,         last.y,           last.z,
                                              start[TRACK_W], start[TRACK_PHI], start[TRACK_THETA]};
    bool strayed = false;
    for (int i = 0; i < TRACK_PARAMETERS; i++) strayed |= fabs(relative(p[i], expected[i])) > 1;
    statistics->strayed += strayed;

    // Welford's update: the benchmark's spreads are a millionth of its means.
    statistics->fitted++;
    for (int n = 0; n < P2Z_FIGURES; n++) {
        const double surprise = figures[n] - statistics->mean[n];
        statistics->mean[n] += surprise / (double)statistics->fitted;
        statistics->squares[n] += surprise * (figures[n] - statistics->mean[n]);
    }
}

void p2z_print_statistics(const p2z_statistics *statistics) {
    static const char *const names[P2Z_FIGURES] = {"x",     "y",        "z",        "pT",       "phi",
                                                   "theta", "(x-mx)/x", "(y-my)/y", "(z-mz)/z", "chi-square"};
    printf("%-10s %14s %14s\n", "", "mean", "std");
    for (int n = 0; n < P2Z_FIGURES; n++)
        printf("%-10s %14.6f %14.6f\n", names[n], statistics->mean[n],
               sqrt(statistics->squares[n] / (double)pal_maxi64(statistics->fitted, 1)));
    printf("fitted %" PRId64 ", singular %" PRId64 ", not finite %" PRId64 ", over 100%% astray %" PRId64
           "\n",
           statistics->fitted, statistics->singular, statistics->not_finite, statistics->strayed);
}
