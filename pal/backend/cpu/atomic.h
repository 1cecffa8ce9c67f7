// Atomics on the host, from the compiler's built-ins.
#ifndef PAL_BACKEND_CPU_ATOMIC_H
#define PAL_BACKEND_CPU_ATOMIC_H

#include "pal/compiler.h"

// Stores `value`, an expression of `old`, unless `condition` fails; starts again if another thread came
// first.
#define PAL_UPDATE_(type, condition, value)                                                                  \
    type old, next;                                                                                          \
    __atomic_load(x, &old, __ATOMIC_RELAXED);                                                                \
    do {                                                                                                     \
        next = value;                                                                                        \
    } while ((condition) &&                                                                                  \
             !__atomic_compare_exchange(x, &old, &next, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED));          \
    return old

#define PAL_REAL_ADD_(type) PAL_UPDATE_(type, true, old + v)
#define PAL_INTEGER_ADD_(type) return __atomic_fetch_add(x, v, __ATOMIC_RELAXED)

#define PAL_ATOMICS_(type, suffix, kind)                                                                     \
    PAL_INLINE type pal_atomic_add##suffix(type *x, type v) {                                                \
        kind##ADD_(type);                                                                                    \
    }                                                                                                        \
    PAL_INLINE type pal_atomic_min##suffix(type *x, type v) {                                                \
        PAL_UPDATE_(type, v < old, v);                                                                       \
    }                                                                                                        \
    PAL_INLINE type pal_atomic_max##suffix(type *x, type v) {                                                \
        PAL_UPDATE_(type, v > old, v);                                                                       \
    }                                                                                                        \
    PAL_INLINE type pal_atomic_exchange##suffix(type *x, type v) {                                           \
        PAL_UPDATE_(type, true, v);                                                                          \
    }                                                                                                        \
    PAL_INLINE type pal_atomic_compare_exchange##suffix(type *x, type expected, type v) {                    \
        __atomic_compare_exchange(x, &expected, &v, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);              \
        return expected;                                                                                     \
    }

#endif
