// The figures that the p2z benchmark prints about its fitted tracks.
#ifndef DRIVERS_TRACKING_STATISTICS_H
#define DRIVERS_TRACKING_STATISTICS_H

#include "physics/tracking/fit.h"

enum { P2Z_FIGURES = TRACK_PARAMETERS + 4 };

// Starts zeroed.
typedef struct {
    int64_t fitted, singular, not_finite, strayed;
    double mean[P2Z_FIGURES], squares[P2Z_FIGURES];
} p2z_statistics;

void p2z_count_track(p2z_statistics *statistics, const track_seed *seed, track_hit last,
                     const track_result *fit);
void p2z_print_statistics(const p2z_statistics *statistics);

#endif
