// An array's reduction has a loop reduction's chunks, and keeps each one's lanes in registers.
#include "pal/algorithms/reduce.h"

#include <string.h>

#include "pal/algorithms/arguments.h"
#include "pal/backend/cpu/algorithms/each.h"
#include "pal/backend/cpu/algorithms/vectors.h"
#include "pal/backend/cpu/reduce.h"
#include "pal/state.h"

// A loop whose one load takes a whole cache line streams from memory best. Narrower vectors need several
// sums.
enum { SUMS = VECTOR_BYTES == 64 ? 1 : 4 };

enum { FEWEST_THREADED_BYTES = 1 << 16 };

#define REDUCE(op, JOIN)                                                                                     \
    static op op##_of(const op *array, pal_range chunk) {                                                    \
        op##_vector sums[SUMS], v;                                                                           \
        PAL_UNROLLED(n, SUMS) sums[n] = op##_spread(op##_identity());                                        \
        for (; chunk.hi - chunk.lo >= (int64_t)SUMS * LANES(v);)                                             \
            PAL_UNROLLED(n, SUMS) {                                                                          \
                memcpy(&v, array + chunk.lo, sizeof v);                                                      \
                sums[n] = JOIN(sums[n], v);                                                                  \
                chunk.lo += LANES(v);                                                                        \
            }                                                                                                \
        v = sums[0];                                                                                         \
        PAL_UNROLLED(n, SUMS - 1) v = JOIN(v, sums[n + 1]);                                                  \
        op lanes[LANES(v)];                                                                                  \
        memcpy(lanes, &v, sizeof v);                                                                         \
        PAL_UNROLLED(step, __builtin_ctz(LANES(v)))                                                          \
            PAL_ROLLED(n, LANES(v) >> (step + 1))                                                            \
                lanes[n] = op##_join(lanes[n], lanes[n + (LANES(v) >> (step + 1))]);                         \
        op total = lanes[0];                                                                                 \
        for (; chunk.lo < chunk.hi; chunk.lo++) total = op##_join(total, array[chunk.lo]);                   \
        return total;                                                                                        \
    }                                                                                                        \
    pal_status op##_reduce_(const op *array, int64_t count, op *result, bool to_host) {                      \
        PAL_TRY(pal_check_reduce(array, count, sizeof(op), result));                                         \
        PAL_CPU_KERNEL_("reduce") {                                                                          \
            const pal_cpu_reduction chunks = pal_cpu_reduction_of(count, sizeof(op));                        \
            op *partials = chunks.partials, total = op##_identity();                                         \
            PAL_CPU_EACH(chunk, chunks.chunks, count * sizeof(op) >= FEWEST_THREADED_BYTES,                  \
                         partials[chunk] = op##_of(array, pal_cpu_chunk_(chunks, chunk)));                   \
            for (int64_t chunk = 0; chunk < chunks.chunks; chunk++)                                          \
                total = op##_join(total, partials[chunk]);                                                   \
            pal_cpu_reduction_end(result, &total, sizeof total, to_host);                                    \
        }                                                                                                    \
        return to_host ? pal_deferred() : PAL_OK;                                                            \
    }
#define REDUCES(name, ...) WITH_VECTOR_JOINS(REDUCE, name)

PAL_SCALAR_TYPES(REDUCES)
