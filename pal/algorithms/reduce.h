// Reductions of an array, by pal_sum_T, pal_min_T or pal_max_T (operations.h). Sums of integers wrap around.
#ifndef PAL_ALGORITHMS_REDUCE_H
#define PAL_ALGORITHMS_REDUCE_H

#include "pal/operations.h"
#include "pal/status.h"

// Waits, and stores the result on the host.
//     double highest;
//     PAL_TRY(PAL_REDUCE(pal_max_double, pressure, cells, &highest));
#define PAL_REDUCE(op, array, count, result) op##_reduce_(array, count, result, true)

// Does not wait, and stores the result in device or pinned memory. It may be part of a graph.
#define PAL_REDUCE_ASYNC(op, array, count, result) op##_reduce_(array, count, result, false)

#define PAL_DECLARE_REDUCE_(op)                                                                              \
    pal_status op##_reduce_(const op *array, int64_t count, op *result, bool to_host);
#define PAL_DECLARE_REDUCES_(name, ...) PAL_SUM_MIN_MAX_(PAL_DECLARE_REDUCE_, name)
#define PAL_SUM_MIN_MAX_(X, name) X(pal_sum_##name) X(pal_min_##name) X(pal_max_##name)

PAL_BEGIN_C
PAL_SCALAR_TYPES(PAL_DECLARE_REDUCES_)
PAL_END_C

#endif
