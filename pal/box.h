// Half-open sets of indices, as small values. Kernels may call all of these.
#ifndef PAL_BOX_H
#define PAL_BOX_H

#include "pal/compiler.h"

// lo <= i < hi
typedef struct {
    int64_t lo, hi;
} pal_range;

// lo[axis] <= index < hi[axis]. A 2-D box has one layer in z.
typedef struct {
    int lo[3], hi[3];
} pal_box;

enum { PAL_MAX_BOXES = 26 }; // a box's faces, edges and corners

typedef struct {
    int count;
    pal_box box[PAL_MAX_BOXES];
} pal_boxes;

PAL_INLINE pal_range pal_range_between(int64_t lo, int64_t hi) {
    const pal_range range = {lo, hi};
    return range;
}

PAL_INLINE pal_range pal_range_of(int64_t count) {
    return pal_range_between(0, count);
}

PAL_INLINE int64_t pal_range_length(pal_range range) {
    return range.hi > range.lo ? range.hi - range.lo : 0;
}

PAL_INLINE pal_box pal_box_of(int nx, int ny, int nz) {
    const pal_box box = {{0, 0, 0}, {nx, ny, nz}};
    return box;
}

// Selecting, rather than indexing by a run-time axis, keeps a box in a GPU's registers.
PAL_INLINE int pal_along_(const int value[3], int axis) {
    const int x = value[0], y = value[1], z = value[2];
    return axis == 0 ? x : axis == 1 ? y : z;
}

PAL_INLINE pal_range pal_box_range(pal_box box, int axis) {
    return pal_range_between(pal_along_(box.lo, axis), pal_along_(box.hi, axis));
}

// The box with another range along one axis.
PAL_INLINE pal_box pal_box_with(pal_box box, int axis, int lo, int hi) {
    PAL_UNROLLED(a, 3) {
        box.lo[a] = a == axis ? lo : box.lo[a];
        box.hi[a] = a == axis ? hi : box.hi[a];
    }
    return box;
}

PAL_INLINE int pal_box_extent(pal_box box, int axis) {
    return (int)pal_range_length(pal_box_range(box, axis));
}

PAL_INLINE int64_t pal_box_volume(pal_box box) {
    return pal_range_length(pal_box_range(box, 0)) * pal_range_length(pal_box_range(box, 1)) *
           pal_range_length(pal_box_range(box, 2));
}

PAL_INLINE bool pal_box_is_empty(pal_box box) {
    return box.hi[0] <= box.lo[0] || box.hi[1] <= box.lo[1] || box.hi[2] <= box.lo[2];
}

PAL_INLINE bool pal_box_contains(pal_box box, int i, int j, int k) {
    return (i >= box.lo[0]) & (i < box.hi[0]) & (j >= box.lo[1]) & (j < box.hi[1]) & (k >= box.lo[2]) &
           (k < box.hi[2]);
}

// Adds layers at both ends of an axis.
PAL_INLINE pal_box pal_box_grow(pal_box box, int axis, int layers) {
    return pal_box_with(box, axis, pal_along_(box.lo, axis) - layers, pal_along_(box.hi, axis) + layers);
}

PAL_INLINE pal_box pal_box_shrink(pal_box box, int axis, int layers) {
    return pal_box_grow(box, axis, -layers);
}

PAL_INLINE pal_box pal_box_shift(pal_box box, int axis, int distance) {
    return pal_box_with(box, axis, pal_along_(box.lo, axis) + distance, pal_along_(box.hi, axis) + distance);
}

PAL_INLINE pal_box pal_box_intersect(pal_box a, pal_box b) {
    PAL_UNROLLED(axis, 3) {
        a.lo[axis] = a.lo[axis] > b.lo[axis] ? a.lo[axis] : b.lo[axis];
        a.hi[axis] = a.hi[axis] < b.hi[axis] ? a.hi[axis] : b.hi[axis];
    }
    return a;
}

// The smallest box that holds the cells of both.
PAL_INLINE pal_box pal_box_hull(pal_box a, pal_box b) {
    if (pal_box_is_empty(a)) return b;
    if (pal_box_is_empty(b)) return a;
    PAL_UNROLLED(axis, 3) {
        a.lo[axis] = a.lo[axis] < b.lo[axis] ? a.lo[axis] : b.lo[axis];
        a.hi[axis] = a.hi[axis] > b.hi[axis] ? a.hi[axis] : b.hi[axis];
    }
    return a;
}

// The layers just outside the low (side 0) or high (side 1) end of an axis.
PAL_INLINE pal_box pal_box_beyond(pal_box box, int axis, int side, int depth) {
    const int lo = side ? pal_along_(box.hi, axis) : pal_along_(box.lo, axis) - depth;
    return pal_box_with(box, axis, lo, lo + depth);
}

// The layers just inside that end, or all of a box that is thinner.
PAL_INLINE pal_box pal_box_face(pal_box box, int axis, int side, int depth) {
    const int lo = side ? pal_along_(box.hi, axis) - depth : pal_along_(box.lo, axis);
    return pal_box_intersect(box, pal_box_with(box, axis, lo, lo + depth));
}

#endif
