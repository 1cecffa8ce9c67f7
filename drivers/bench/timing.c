#include "drivers/bench/timing.h"

#include <stdlib.h>

#include "pal/queue.h"
#include "pal/runtime.h"

enum { MOST_SAMPLES = 15, FEWEST_SAMPLES = 3 };
static const double shortest_batch = 1e-3, enough_seconds = 0.25;

static pal_status time_batch(bench_run *run, const pal_workload *work, int runs, double *seconds) {
    PAL_TRY(pal_wait());
    const double start = pal_seconds();
    for (int n = 0; n < runs; n++) run(work);
    PAL_TRY(pal_wait());
    *seconds = (pal_seconds() - start) / runs;
    return PAL_OK;
}

static pal_status time_cold(bench_run *run, const pal_workload *work, double *seconds) {
    pal_event *start = NULL, *end = NULL;
    pal_status status = pal_event_new(&start);
    if (status == PAL_OK) status = pal_event_new(&end);
    if (status == PAL_OK) {
        bench_evict(work);
        pal_event_record(start);
        run(work);
        pal_event_record(end);
        status = pal_event_seconds(start, end, seconds);
    }
    pal_event_free(start);
    pal_event_free(end);
    return status;
}

// Also warms up.
static pal_status choose_batch(bench_run *run, const pal_workload *work, int *runs) {
    double seconds;
    PAL_TRY(time_batch(run, work, 1, &seconds));
    for (*runs = 1;; *runs *= 2) {
        PAL_TRY(time_batch(run, work, *runs, &seconds));
        if (seconds * *runs >= shortest_batch) return PAL_OK;
    }
}

static int compare_seconds(const void *a, const void *b) {
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

pal_status bench_time(bench_contender contenders[BENCH_CONTENDERS], const pal_workload *work, bool cold) {
    int runs[BENCH_CONTENDERS] = {0}, samples = 0;
    double seconds[BENCH_CONTENDERS][MOST_SAMPLES] = {{0}};
    for (int c = 0; c < BENCH_CONTENDERS; c++)
        if (contenders[c].run) PAL_TRY(choose_batch(contenders[c].run, work, &runs[c]));

    const double deadline = pal_seconds() + enough_seconds;
    for (; samples < FEWEST_SAMPLES || (samples < MOST_SAMPLES && pal_seconds() < deadline); samples++)
        for (int c = 0; c < BENCH_CONTENDERS; c++) {
            bench_run *run = contenders[c].run;
            double *sample = &seconds[c][samples];
            if (run) PAL_TRY(cold ? time_cold(run, work, sample) : time_batch(run, work, runs[c], sample));
        }

    for (int c = 0; c < BENCH_CONTENDERS; c++) {
        qsort(seconds[c], (size_t)samples, sizeof(double), compare_seconds);
        contenders[c].seconds = seconds[c][samples / 2];
    }
    return PAL_OK;
}
