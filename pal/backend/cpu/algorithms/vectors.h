// For each operation `op`, a type op_vector of the CPU's width. Compilers do not find these loops' vectors
// alone.
#ifndef PAL_BACKEND_CPU_ALGORITHMS_VECTORS_H
#define PAL_BACKEND_CPU_ALGORITHMS_VECTORS_H

#include "pal/algorithms/reduce.h"

#if defined(__AVX512BW__)
enum { VECTOR_BYTES = 64 };
#elif defined(__AVX2__)
enum { VECTOR_BYTES = 32 };
#else
enum { VECTOR_BYTES = 16 };
#endif

#define LANES(v) ((int)(sizeof(v) / sizeof(v)[0]))

// On whole vectors, the joins of operations.h.
#define SELECT(mask, yes, no)                                                                                \
    ((__typeof__(yes))(((mask) & (__typeof__(mask))(yes)) | (~(mask) & (__typeof__(mask))(no))))
#define VECTOR_sum(a, b) ((a) + (b))
#define VECTOR_min(a, b) SELECT((b) < (a), b, a)
#define VECTOR_max(a, b) SELECT((b) > (a), b, a)

#define WITH_VECTOR_JOINS(X, name)                                                                           \
    X(pal_sum_##name, VECTOR_sum) X(pal_min_##name, VECTOR_min) X(pal_max_##name, VECTOR_max)

#define VECTOR_TYPE(op)                                                                                      \
    typedef op op##_vector __attribute__((vector_size(VECTOR_BYTES)));                                       \
    PAL_INLINE op##_vector op##_spread(op x) {                                                               \
        return x - (op##_vector){0};                                                                         \
    }
#define VECTOR_TYPES(name, ...) PAL_SUM_MIN_MAX_(VECTOR_TYPE, name)

PAL_SCALAR_TYPES(VECTOR_TYPES)

#endif
