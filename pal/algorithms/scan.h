// Running sums, minima and maxima, by the operations of reduce.h. They may be part of a graph. `to` is either
// `from` or apart from it. A result has the same bits in every run, and on a CPU for any number of threads.
#ifndef PAL_ALGORITHMS_SCAN_H
#define PAL_ALGORITHMS_SCAN_H

#include "pal/algorithms/reduce.h"

// to[i] joins from[0] to from[i].
//     PAL_TRY(PAL_INCLUSIVE_SCAN(pal_sum_double, cumulative, weights, count));
#define PAL_INCLUSIVE_SCAN(op, to, from, count) op##_scan_(to, from, count, true)

// to[i] joins the elements before from[i], so to[0] is the operation's identity.
//     PAL_TRY(PAL_EXCLUSIVE_SCAN(pal_sum_int64, offsets, sizes, count));
#define PAL_EXCLUSIVE_SCAN(op, to, from, count) op##_scan_(to, from, count, false)

#define PAL_DECLARE_SCAN_(op) pal_status op##_scan_(op *to, const op *from, int64_t count, bool inclusive);
#define PAL_DECLARE_SCANS_(name, ...) PAL_SUM_MIN_MAX_(PAL_DECLARE_SCAN_, name)

PAL_BEGIN_C
PAL_SCALAR_TYPES(PAL_DECLARE_SCANS_)
PAL_END_C

#endif
