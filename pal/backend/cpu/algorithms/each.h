#ifndef PAL_BACKEND_CPU_ALGORITHMS_EACH_H
#define PAL_BACKEND_CPU_ALGORITHMS_EACH_H

#include "pal/backend/cpu/loop.h"
#include "pal/runtime.h"

// Runs a statement for each n in [0, count), on all threads if the work is large. Otherwise it opens no
// parallel region, since even one of one thread costs a system call.
#define PAL_CPU_EACH(n, count, is_large, statement)                                                          \
    do {                                                                                                     \
        if ((is_large) && pal_thread_count() > 1) {                                                          \
            _Pragma("omp parallel for schedule(static)") for (int64_t n = 0; n < (count); n++) statement;    \
        } else {                                                                                             \
            for (int64_t n = 0; n < (count); n++) statement;                                                 \
        }                                                                                                    \
    } while (0)

#endif
