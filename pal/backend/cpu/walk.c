#include "pal/backend/cpu/walk.h"

pal_box pal_cpu_leading_box(pal_box whole, pal_range positions) {
    int64_t position = positions.lo, room = pal_range_length(positions);
    if (room == 0) return pal_box_of(0, 0, 0);
    if (room == pal_box_volume(whole)) return whole;
    pal_box box;
    for (int axis = 0; axis < 3; axis++) {
        const int64_t extent = (int64_t)whole.hi[axis] - whole.lo[axis], index = position % extent;
        const int64_t taken = room < extent - index ? room : extent - index;
        box.lo[axis] = (int)(whole.lo[axis] + index);
        box.hi[axis] = (int)(box.lo[axis] + taken);
        position /= extent;
        room = taken == extent ? room / extent : 1;
    }
    return box;
}
