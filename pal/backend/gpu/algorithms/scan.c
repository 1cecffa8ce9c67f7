// A scan that reads and writes each element once. Each thread takes a run of its block's tile in shared
// memory.
#include "pal/algorithms/scan.h"

#include "pal/algorithms/arguments.h"
#include "pal/backend/gpu/algorithms/prefix.h"
#include "pal/backend/gpu/algorithms/stage.h"

enum { THREADS = pal_gpu_stage::threads, GROUPS = THREADS / PAL_GPU_GROUP };

// An odd number of words to a run puts a group's lanes in different banks.
template <class Value>
struct shape {
    static constexpr int word = sizeof(Value) > 4 ? sizeof(Value) : 4;
    static constexpr int run = ((pal_gpu_stage::capacity / THREADS / word - 1) | 1) * word / sizeof(Value);
    static constexpr int tile = THREADS * run;
};

struct scan_job {
    void *to;
    const void *from;
    bool inclusive;
};

template <class Value, Value (*identity)(), Value (*join)(Value, Value)>
static __global__ void __launch_bounds__(THREADS) scan_tiles(scan_job job, pal_gpu_pass pass) {
    using prefix = pal_gpu_prefix<Value, identity, join>;
    constexpr int run = shape<Value>::run, tile = shape<Value>::tile;
    __shared__ pal_gpu_stage stage;
    __shared__ Value of_group[GROUPS];

    const pal_gpu_ticket ticket = pal_gpu_draw_ticket(pass.board);
    const int64_t start = pass.first + (int64_t)ticket.number * tile;
    const int length = pass.count - start < tile ? (int)(pass.count - start) : tile;
    const int64_t ahead = start + (int64_t)stage.lookahead * tile;
    if (threadIdx.x == 0 && ahead + tile <= pass.count)
        stage.prefetch((const Value *)job.from + ahead, tile * sizeof(Value));
    const int offset = stage.load((const Value *)job.from + start, length * (int)sizeof(Value));

    // What lies past the array's end in the last tile affects only itself.
    Value *mine = (Value *)stage.at(offset) + threadIdx.x * run;
    Value before = identity();
#pragma unroll 11
    for (int n = 0; n < run; n++) before = join(before, mine[n]);
    const int group = threadIdx.x / PAL_GPU_GROUP, member = threadIdx.x % PAL_GPU_GROUP;
    const Value total = prefix::scan_group(before);
    if (member == 0) of_group[group] = total;
    __syncthreads();
    if (group == 0) {
        Value within_tile = member < GROUPS ? of_group[member] : identity();
        const Value before_tile = prefix::before_tile(pass, ticket, prefix::scan_group(within_tile));
        if (member < GROUPS) of_group[member] = join(before_tile, within_tile);
    }
    __syncthreads();

    before = join(of_group[group], before);
    Value running = identity();
#pragma unroll 11
    for (int n = 0; n < run; n++) {
        const Value earlier = running;
        running = join(running, mine[n]);
        mine[n] = join(before, job.inclusive ? running : earlier);
    }
    __syncthreads();
    stage.store((Value *)job.to + start, offset, length * (int)sizeof(Value));
}

template <class Value, Value (*identity)(), Value (*join)(Value, Value)>
static pal_status scan(Value *to, const Value *from, int64_t count, bool inclusive) {
    PAL_TRY(pal_check_scan(to, from, count, sizeof(Value)));
    if (!pal_launch_begin("scan")) return PAL_OK;
    scan_job job = {to, from, inclusive};
    pal_gpu_launch_passes((const void *)scan_tiles<Value, identity, join>, THREADS, shape<Value>::tile, &job,
                          count, NULL);
    pal_launch_end();
    return PAL_OK;
}

#define SCAN(op)                                                                                             \
    pal_status op##_scan_(op *to, const op *from, int64_t count, bool inclusive) {                           \
        return scan<op, op##_identity, op##_join>(to, from, count, inclusive);                               \
    }
#define SCANS(name, ...) PAL_SUM_MIN_MAX_(SCAN, name)

PAL_SCALAR_TYPES(SCANS)
