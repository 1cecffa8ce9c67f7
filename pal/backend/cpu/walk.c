#include "pal/backend/cpu/walk.h"

#include <omp.h>

#include "pal/tuning.h"

enum { FEWEST_THREADED = 1024, ALWAYS_THREADED = 1 << 18 };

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

pal_box pal_cpu_leading_box(pal_box whole, pal_range positions) {
    int64_t position = positions.lo, room = pal_range_length(positions);
    if (room == 0) return pal_box_of(0, 0, 0);
    if (room == pal_box_volume(whole)) return whole;
    pal_box box;
    for (int axis = 0; axis < 3; axis++) {
        const int64_t extent = pal_range_length(pal_box_range(whole, axis)), index = position % extent;
        const int64_t taken = room < extent - index ? room : extent - index;
        box.lo[axis] = (int)(whole.lo[axis] + index);
        box.hi[axis] = (int)(box.lo[axis] + taken);
        position /= extent;
        room = taken == extent ? room / extent : 1;
    }
    return box;
}

int64_t pal_cpu_grain(pal_box box) {
    const int64_t row = pal_range_length(pal_box_range(box, 0));
    return row > 0 && pal_box_volume(box) >= 16 * row * omp_get_num_threads() ? row : PAL_CPU_RANGE_GRAIN;
}
