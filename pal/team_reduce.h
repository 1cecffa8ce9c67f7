// Reductions and scans over a team's lanes, with an operation as in reduce.h. Each is a phase, like
// PAL_LANES: the whole team must reach it. Each declares `total`, the join of all the values, for the whole
// team.
#ifndef PAL_TEAM_REDUCE_H
#define PAL_TEAM_REDUCE_H

#include "pal/operations.h"
#include "pal/team.h"

#if defined(PAL_GPU)
#include "pal/backend/gpu/team_reduce.h"
#elif defined(PAL_CPU)
#include "pal/backend/cpu/team_reduce.h"
#endif

//     PAL_TEAM_REDUCE(pal_max_double, largest, lane, all, pal_abs(x[first + lane]));
//     PAL_LANES(lane, all) { x[first + lane] /= largest; }
#define PAL_TEAM_REDUCE(op, total, lane, lanes, value) PAL_TEAM_REDUCE_(op, total, lane, lanes, value)

// Also assigns to `before` the join of the values of the lower lanes. Join a lane's own for an inclusive
// scan.
//     PAL_TEAM_SCAN(pal_sum_int32, kept, lane, all, x[first + lane] > 0, PAL_SCRATCH(int, team, 0, lane));
#define PAL_TEAM_SCAN(op, total, lane, lanes, value, before)                                                 \
    PAL_TEAM_SCAN_(op, total, lane, lanes, value, before)

#endif
