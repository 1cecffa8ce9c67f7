// The OpenMP backend gives each thread one contiguous share of a loop.
#include "pal/backend/cpu/backend.h"

#include <omp.h>

#include "pal/backend/cpu/walk.h"
#include "pal/tuning.h"

enum { FEWEST_THREADED = 1024, ALWAYS_THREADED = 1 << 18 };

const pal_backend_table *pal_backend(void) {
    return &pal_cpu_backend;
}

bool pal_cpu_is_large(int64_t count) {
    static const pal_shape candidates[] = {{.threads = 1}, {.threads = 2}};
    const int threads = pal_launch_shape(count, candidates, count < ALWAYS_THREADED ? 2 : 0).threads;
    return threads ? threads > 1 : count >= FEWEST_THREADED;
}

pal_range pal_cpu_piece(int64_t count, int64_t grain, int64_t piece) {
    const int threads = omp_get_num_threads(), thread = omp_get_thread_num();
    if (piece > 0 || threads == 1) return pal_range_of(piece > 0 ? 0 : count);
    const int64_t grains = (count + grain - 1) / grain;
    const int64_t lo = grains * thread / threads * grain, hi = grains * (thread + 1) / threads * grain;
    return pal_range_between(lo, hi < count ? hi : count);
}

int64_t pal_cpu_grain(pal_box box) {
    const int64_t row = pal_range_length(pal_box_range(box, 0));
    return row > 0 && pal_box_volume(box) >= 16 * row * omp_get_num_threads() ? row : PAL_CPU_RANGE_GRAIN;
}
