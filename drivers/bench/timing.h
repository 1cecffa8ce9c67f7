#ifndef DRIVERS_BENCH_TIMING_H
#define DRIVERS_BENCH_TIMING_H

#include "drivers/bench/features.h"

typedef struct {
    bench_run *run; // NULL to sit out
    double seconds;
} bench_contender;

enum { BENCH_CONTENDERS = 2 }; // PAL and a baseline

// Gives each contender its median time for a run. They take turns, so a busy machine slows them alike. Warm
// runs go back to back, by the host's clock; a cold one follows bench_evict, and is timed by events.
pal_status bench_time(bench_contender contenders[BENCH_CONTENDERS], const pal_workload *work, bool cold);

#endif
