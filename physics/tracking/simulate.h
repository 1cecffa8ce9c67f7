// Made-up tracks whose truth is known: both charges, all directions, 0.4 to 50 GeV.
#ifndef TRACKING_SIMULATE_H
#define TRACKING_SIMULATE_H

#include "physics/tracking/fit.h"

PAL_BEGIN_C

// The field of the p2z benchmark.
#define TRACK_USUAL_TESLA 3.8112F

// Moves exact parameters to the plane z, in double precision and by formulas that the fit does not use.
void track_follow_helix(double parameter[TRACK_PARAMETERS], double charge, double tesla, double z);

// Makes track number `index`: a seed and hits that scatter about the truth as their covariances say.
// `truth` receives the parameters on the last hit's plane.
void track_simulate(int64_t index, float tesla, int layers, track_seed *seed, track_hit *hits,
                    double truth[TRACK_PARAMETERS]);

PAL_END_C

#endif
