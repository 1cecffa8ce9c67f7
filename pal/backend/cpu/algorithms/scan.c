// Scans on a CPU. Chunks of a fixed size are scanned on their own, a vector at a time, and then joined to
// what came before, so the bits do not depend on the threads. Each thread takes one chunk in a round, and
// still has it in its cache when it learns the earlier chunks' totals.
#include "pal/algorithms/scan.h"

#include <omp.h>
#include <string.h>

#include "pal/algorithms/arguments.h"
#include "pal/backend/cpu/algorithms/vectors.h"
#include "pal/backend/cpu/loop.h"
#include "pal/runtime.h"

enum { CHUNK_BYTES = 1 << 17 };

// An operation without its type. Each function leaves its result in its first argument.
typedef struct {
    size_t bytes;
    void (*identity)(void *value);
    void (*join)(void *value, const void *next);
    void (*prepend)(void *array, int64_t count, const void *before);
    // Scans a chunk and prepends `before`. The total is that of the chunk alone.
    void (*scan)(void *total, void *to, const void *from, int64_t count, const void *before, bool inclusive);
} operation;

typedef struct {
    _Alignas(64) char bytes[sizeof(uint64_t)];
} value;

// Sets lane n of `result` to lane `source` of the two vectors laid end to end.
#ifdef __clang__
#define SHUFFLE(result, low, high, n, source)                                                                \
    PAL_UNROLLED(n, LANES(low)) result[n] = (source) < LANES(low) ? low[source] : high[(source)-LANES(low)]
#else
#define SHUFFLE(result, low, high, n, source)                                                                \
    __typeof__(low < high) result##_sources = low < low;                                                     \
    PAL_UNROLLED(n, LANES(low)) result##_sources[n] = source;                                                \
    result = __builtin_shuffle(low, high, result##_sources)
#endif

#define SCAN(op, JOIN)                                                                                       \
    PAL_INLINE op##_vector op##_shift(op##_vector v, int distance) {                                         \
        op##_vector nothing = op##_spread(op##_identity()), shifted = v;                                     \
        SHUFFLE(shifted, nothing, v, n, LANES(v) + n - distance);                                            \
        return shifted;                                                                                      \
    }                                                                                                        \
    PAL_INLINE op##_vector op##_step(op##_vector v, op##_vector *running, bool inclusive) {                  \
        op##_vector earlier = *running, last = v;                                                            \
        v = JOIN(op##_spread(op##_identity()), v);                                                           \
        PAL_UNROLLED(step, 6)                                                                                \
            if (1 << step < LANES(v)) v = JOIN(op##_shift(v, 1 << step), v);                                 \
        SHUFFLE(last, v, v, n, LANES(v) - 1);                                                                \
        *running = JOIN(earlier, last);                                                                      \
        return JOIN(earlier, inclusive ? v : op##_shift(v, 1));                                              \
    }                                                                                                        \
    static void op##_scan(void *total, void *to, const void *from, int64_t count, const void *before,        \
                          bool inclusive) {                                                                  \
        const op##_vector carried = op##_spread(*(const op *)before);                                        \
        op##_vector running = op##_spread(op##_identity()), v;                                               \
        int64_t i = 0;                                                                                       \
        for (; i + LANES(v) <= count; i += LANES(v)) {                                                       \
            memcpy(&v, (const op *)from + i, sizeof v);                                                      \
            v = op##_step(v, &running, inclusive);                                                           \
            v = JOIN(carried, v);                                                                            \
            memcpy((op *)to + i, &v, sizeof v);                                                              \
        }                                                                                                    \
        op sum = running[0];                                                                                 \
        for (; i < count; i++) {                                                                             \
            const op earlier = sum;                                                                          \
            sum = op##_join(sum, ((const op *)from)[i]);                                                     \
            ((op *)to)[i] = op##_join(carried[0], inclusive ? sum : earlier);                                \
        }                                                                                                    \
        *(op *)total = sum;                                                                                  \
    }                                                                                                        \
    static void op##_prepend(void *array, int64_t count, const void *before) {                               \
        const op carried = *(const op *)before;                                                              \
        for (int64_t i = 0; i < count; i++) ((op *)array)[i] = op##_join(carried, ((op *)array)[i]);         \
    }                                                                                                        \
    static void op##_clear(void *x) {                                                                        \
        *(op *)x = op##_identity();                                                                          \
    }                                                                                                        \
    static void op##_add(void *x, const void *next) {                                                        \
        *(op *)x = op##_join(*(op *)x, *(const op *)next);                                                   \
    }                                                                                                        \
    pal_status op##_scan_(op *to, const op *from, int64_t count, bool inclusive) {                           \
        static const operation untyped = {sizeof(op), op##_clear, op##_add, op##_prepend, op##_scan};        \
        return scan(&untyped, (char *)to, (const char *)from, count, inclusive);                             \
    }

// One thread's part. The first thread of a round knows what came before its chunk from the start.
static void scan_in_rounds(const operation *op, char *to, const char *from, int64_t bytes, bool inclusive,
                           value *board, int me, int threads) {
    value nothing;
    op->identity(&nothing);
    value carried = nothing;
    for (int64_t round = 0; round * threads * CHUNK_BYTES < bytes; round++) {
        const int64_t first = (round * threads + me) * CHUNK_BYTES, lo = first < bytes ? first : bytes;
        const int64_t count = (bytes - lo < CHUNK_BYTES ? bytes - lo : CHUNK_BYTES) / (int64_t)op->bytes;
        value *totals = board + round % 2 * threads;
        op->scan(&totals[me], to + lo, from + lo, count, me == 0 ? &carried : &nothing, inclusive);
        if (threads > 1) {
#pragma omp barrier
        }
        for (int thread = 0; thread < threads; thread++) {
            if (thread == me && me > 0) op->prepend(to + lo, count, &carried);
            op->join(&carried, &totals[thread]);
        }
    }
}

static pal_status scan(const operation *op, char *to, const char *from, int64_t count, bool inclusive) {
    PAL_TRY(pal_check_scan(to, from, count, op->bytes));
    const int64_t bytes = count * (int64_t)op->bytes;
    PAL_CPU_KERNEL_("scan") {
        value *board = (value *)(pal_workspace() + PAL_WORKSPACE_COUNTER_BYTES);
        if (bytes > 2 * (int64_t)CHUNK_BYTES && pal_thread_count() > 1) {
#pragma omp parallel
            scan_in_rounds(op, to, from, bytes, inclusive, board, omp_get_thread_num(),
                           omp_get_num_threads());
        } else {
            scan_in_rounds(op, to, from, bytes, inclusive, board, 0, 1);
        }
    }
    return PAL_OK;
}

#define SCANS(name, ...) WITH_VECTOR_JOINS(SCAN, name)

PAL_SCALAR_TYPES(SCANS)
