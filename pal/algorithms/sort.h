// Stable sorting and binning. They take temporaries about the size of their arrays from the pool, so they
// cannot be part of a graph.
#ifndef PAL_ALGORITHMS_SORT_H
#define PAL_ALGORITHMS_SORT_H

#include "pal/operations.h"
#include "pal/status.h"

// Sorts keys of the type T (operations.h) in place, lowest first. Floating-point keys are in IEEE 754's total
// order: -NaN, -infinity, ..., -0, +0, ..., +infinity, +NaN.
//     PAL_TRY(PAL_SORT(double, energies, count));
#define PAL_SORT(T, keys, count) pal_sort_##T(keys, NULL, 0, count)

// Also moves each value, of any type, with its key. Equal keys keep their order.
//     PAL_TRY(PAL_SORT_PAIRS(uint32, cells, particles, count));
#define PAL_SORT_PAIRS(T, keys, values, count) pal_sort_##T(keys, values, sizeof *(values), count)

#define PAL_DECLARE_SORT_(name, type, ...)                                                                   \
    pal_status pal_sort_##name(type *keys, void *values, size_t value_bytes, int64_t count);

PAL_BEGIN_C

PAL_SCALAR_TYPES(PAL_DECLARE_SORT_)

// Groups `count` items by their bins. The items in bin b are order[starts[b]] up to order[starts[b + 1]],
// lowest first; `starts` has bin_count + 1 entries. Items whose bin is outside [0, bin_count) follow the last
// bin's.
pal_status pal_bin(int64_t *order, int64_t *starts, const int32_t *bins, int64_t count, int32_t bin_count);

PAL_END_C

#endif
