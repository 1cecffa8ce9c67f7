// The built-in operations of reductions and scans.
//
// pal_sum_T, pal_min_T and pal_max_T are plain values of the type T: double, float, int8 to int64, or uint8
// to uint64. A minimum or maximum passes over a NaN in the second argument of its join. With nothing to
// reduce, a minimum is infinity or the type's largest value, and a maximum the opposite.
//
// pal_minloc_T and pal_maxloc_T are a {value, index}. Of equal values the lowest index wins; with nothing to
// reduce the index is PAL_NOWHERE.
//     pal_maxloc_double hottest;
//     PAL_REDUCE1D("hottest", cells, i, pal_maxloc_double, best, &hottest) {
//         pal_maxloc_double_add(best, temperature[i], i);
//     };
#ifndef PAL_OPERATIONS_H
#define PAL_OPERATIONS_H

#include "pal/math.h"

#define PAL_NOWHERE INT64_MAX

// Calls X(name, type, lowest, highest) for each scalar type.
#define PAL_SCALAR_TYPES(X)                                                                                  \
    X(double, double, -INFINITY, INFINITY)                                                                   \
    X(float, float, -INFINITY, INFINITY)                                                                     \
    X(int8, int8_t, INT8_MIN, INT8_MAX)                                                                      \
    X(int16, int16_t, INT16_MIN, INT16_MAX)                                                                  \
    X(int32, int32_t, INT32_MIN, INT32_MAX)                                                                  \
    X(int64, int64_t, INT64_MIN, INT64_MAX)                                                                  \
    X(uint8, uint8_t, 0, UINT8_MAX)                                                                          \
    X(uint16, uint16_t, 0, UINT16_MAX)                                                                       \
    X(uint32, uint32_t, 0, UINT32_MAX)                                                                       \
    X(uint64, uint64_t, 0, UINT64_MAX)

#define PAL_SCALAR_OPERATION_(op, type, identity, joined)                                                    \
    typedef type op;                                                                                         \
    PAL_INLINE op op##_identity(void) {                                                                      \
        return identity;                                                                                     \
    }                                                                                                        \
    PAL_INLINE op op##_join(op a, op b) {                                                                    \
        return (op)(joined);                                                                                 \
    }

#define PAL_LOCATED_OPERATION_(op, type, worst, beats)                                                       \
    typedef struct {                                                                                         \
        type value;                                                                                          \
        int64_t index;                                                                                       \
    } op;                                                                                                    \
    PAL_INLINE op op##_identity(void) {                                                                      \
        const op nothing = {worst, PAL_NOWHERE};                                                             \
        return nothing;                                                                                      \
    }                                                                                                        \
    PAL_INLINE void op##_add(op *best, type value, int64_t index) {                                          \
        const type old_value = best->value;                                                                  \
        const int64_t old_index = best->index;                                                               \
        const bool wins = (value beats old_value) | ((value == old_value) & (index < old_index));            \
        best->value = wins ? value : old_value;                                                              \
        best->index = wins ? index : old_index;                                                              \
    }                                                                                                        \
    PAL_INLINE op op##_join(op a, op b) {                                                                    \
        op##_add(&a, b.value, b.index);                                                                      \
        return a;                                                                                            \
    }

#define PAL_OPERATIONS_(name, type, lowest, highest)                                                         \
    PAL_SCALAR_OPERATION_(pal_sum_##name, type, 0, a + b)                                                    \
    PAL_SCALAR_OPERATION_(pal_min_##name, type, highest, b < a ? b : a)                                      \
    PAL_SCALAR_OPERATION_(pal_max_##name, type, lowest, b > a ? b : a)                                       \
    PAL_LOCATED_OPERATION_(pal_minloc_##name, type, highest, <)                                              \
    PAL_LOCATED_OPERATION_(pal_maxloc_##name, type, lowest, >)

PAL_SCALAR_TYPES(PAL_OPERATIONS_)

#endif
