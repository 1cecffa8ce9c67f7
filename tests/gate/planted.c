// The build defines CHOSEN, a constant or not, and ROOT, a function with a vector instruction or without.
#include <math.h>

#include "pal/pal.h"

enum { TERMS = 40 };

PAL_INLINE double step(double term, double x) {
    return term * x + 1;
}

PAL_INLINE double mix(double x, int chosen) {
    double terms[TERMS], term = ROOT(x);
    (void)chosen;
    PAL_UNROLLED(n, TERMS) terms[n] = term = step(term, x);
    return terms[CHOSEN] + term;
}

void planted(double *values, int teams, int chosen) {
    const pal_scratch none = PAL_SCRATCH_ROWS(double, 0);
    PAL_TEAMS("planted", teams, none, team) {
        double *own = values + (int64_t)team.index * PAL_TEAM_LANES;
        PAL_OWN_LANES(lane, pal_lanes_between(team, 0, PAL_TEAM_LANES)) own[lane] = mix(own[lane], chosen);
    };
}
