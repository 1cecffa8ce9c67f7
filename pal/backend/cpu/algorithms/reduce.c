// An array's reduction has a loop reduction's chunks, and keeps each one's lanes in a register.
#include "pal/algorithms/reduce.h"

#include "pal/algorithms/arguments.h"
#include "pal/backend/cpu/algorithms/each.h"
#include "pal/backend/cpu/reduce.h"
#include "pal/state.h"

enum { LANE_BYTES = 64, FEWEST_THREADED_BYTES = 1 << 16 };

#define REDUCE(op)                                                                                           \
    static op op##_of(const op *array, pal_range chunk) {                                                    \
        enum { LANES = LANE_BYTES / sizeof(op) };                                                            \
        op lanes[LANES];                                                                                     \
        for (int n = 0; n < LANES; n++) lanes[n] = op##_identity();                                          \
        for (; chunk.lo + LANES <= chunk.hi; chunk.lo += LANES)                                              \
            PAL_ROLLED(n, LANES) lanes[n] = op##_join(lanes[n], array[chunk.lo + n]);                        \
        PAL_UNROLLED(step, __builtin_ctz(LANES))                                                             \
            PAL_ROLLED(n, LANES >> (step + 1))                                                               \
                lanes[n] = op##_join(lanes[n], lanes[n + (LANES >> (step + 1))]);                            \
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
#define REDUCES(name, ...) PAL_SUM_MIN_MAX_(REDUCE, name)

PAL_SCALAR_TYPES(REDUCES)
