// What palbench times, and the arrays that it runs on.
#ifndef DRIVERS_BENCH_FEATURES_H
#define DRIVERS_BENCH_FEATURES_H

#include "pal/baselines/baselines.h"
#include "pal/status.h"

PAL_BEGIN_C

typedef void bench_run(const pal_workload *work);

typedef struct {
    const char *name, *description;
    bench_run *prepare, *run;
    int bytes;    // that each element must be read and written as; 0 if the feature has no size
    int launches; // in each run, if the time is to be divided among them
} bench_feature;

// Ends with a row of zeros. The first is the copy that the others are compared with.
const bench_feature *bench_features(void);

// Allocates for any count up to `most`.
pal_status bench_allocate(pal_workload *work, int64_t most);
void bench_resize(pal_workload *work, int64_t count);
void bench_free(pal_workload *work);

// Reads enough other memory to push the arrays out of the caches.
void bench_evict(const pal_workload *work);

PAL_END_C

#endif
