#include "tests/comm/labelled.h"

#include <string.h>

enum { BLANK = -1 };

pal_status labelled_new(labelled *cells, comm_decomposition decomposition, comm_halo_shape shape) {
    memset(cells, 0, sizeof *cells);
    cells->decomposition = decomposition;
    cells->shape = shape;
    cells->box = decomposition.owned;
    for (int axis = 0; axis < 3; axis++) cells->box = pal_box_grow(cells->box, axis, shape.depth[axis] + 1);
    const pal_range x = pal_box_range(cells->box, 0), y = pal_box_range(cells->box, 1);
    const pal_range z = pal_box_range(cells->box, 2), components = pal_range_of(shape.components);
    PAL_TRY(PAL_NEW(&cells->doubles, "doubles", x, components, y, z));
    PAL_TRY(PAL_NEW(&cells->floats, "floats", x, y, z, components));
    PAL_TRY(PAL_NEW(&cells->mistakes, "mistakes", x, y, z));
    return PAL_NEW(&cells->round, "round", pal_range_of(1));
}

void labelled_free(labelled *cells) {
    PAL_FREE(&cells->doubles);
    PAL_FREE(&cells->floats);
    PAL_FREE(&cells->mistakes);
    PAL_FREE(&cells->round);
}

// A whole number that a float holds exactly, the same for a cell's periodic images.
PAL_INLINE float label(pal_box whole, const int cell[3], int component, int round) {
    unsigned hash = round * 31U + component;
    PAL_UNROLLED(axis, 3) {
        const int period = pal_box_extent(whole, axis);
        hash = hash * 2654435761U + (cell[axis] % period + period) % period;
    }
    return (float)(hash * 2654435761U >> 9);
}

PAL_INLINE bool is_filled(comm_decomposition decomposition, comm_halo_shape shape, const int cell[3]) {
    int outside = 0;
    bool reached = true;
    PAL_UNROLLED(axis, 3) {
        const int index = cell[axis];
        const int beyond =
            pal_maxi(decomposition.owned.lo[axis] - index, index + 1 - decomposition.owned.hi[axis]);
        const bool exists = index >= decomposition.whole.lo[axis] && index < decomposition.whole.hi[axis];
        outside += beyond > 0;
        reached = reached && beyond <= shape.depth[axis] && (exists || decomposition.periodic[axis]);
    }
    return reached && (shape.corners || outside <= 1);
}

void labelled_write(labelled cells) {
    PAL_FOR1D("next round", pal_range_of(1), n) {
        PAL_AT(cells.round, n) += 1;
    };
    PAL_FOR3D("label", cells.box, i, j, k) {
        const int cell[3] = {i, j, k};
        for (int c = 0; c < cells.shape.components; c++)
            PAL_AT(cells.doubles, i, c, j, k) = PAL_AT(cells.floats, i, j, k, c) =
                pal_box_contains(cells.decomposition.owned, i, j, k)
                    ? label(cells.decomposition.whole, cell, c, PAL_AT(cells.round, 0))
                    : (float)BLANK;
    };
}

void labelled_check(labelled cells) {
    PAL_FOR3D("check labels", cells.box, i, j, k) {
        const int cell[3] = {i, j, k};
        for (int c = 0; c < cells.shape.components; c++) {
            const float expected = is_filled(cells.decomposition, cells.shape, cell)
                                       ? label(cells.decomposition.whole, cell, c, PAL_AT(cells.round, 0))
                                       : (float)BLANK;
            PAL_AT(cells.mistakes, i, j, k) += (PAL_AT(cells.doubles, i, c, j, k) != expected) +
                                               (PAL_AT(cells.floats, i, j, k, c) != expected);
        }
    };
}

pal_status labelled_verdict(labelled cells, int rounds) {
    pal_sum_int64 mistakes = 0;
    int written = 0;
    PAL_REDUCE3D("count mistakes", cells.box, i, j, k, pal_sum_int64, sum, &mistakes) {
        *sum += PAL_AT(cells.mistakes, i, j, k);
    };
    PAL_TRY(pal_fetch(&written, cells.round.data, sizeof written));
    if (mistakes == 0 && written == rounds) return PAL_OK;
    return pal_fail(PAL_FAILED, "rank %d has %lld wrong values after %d of %d rounds", comm_rank(),
                    (long long)mistakes, written, rounds);
}
