// The join of all earlier blocks' totals, within one launch.
//
// The totals are the leaves of a tree of three levels, with 32 children to a node. The last block under a
// node posts its value, and a block joins the earlier siblings of each of its ancestors. So no chain of waits
// is longer than three, and unlike in a decoupled look-back, the order of the joins does not depend on
// timing.
#ifndef PAL_BACKEND_GPU_ALGORITHMS_PREFIX_H
#define PAL_BACKEND_GPU_ALGORITHMS_PREFIX_H

#include "pal/backend/gpu/algorithms/notices.h"
#include "pal/backend/gpu/warp.h"

enum { PAL_GPU_MOST_TILES = PAL_GPU_GROUP * PAL_GPU_GROUP * PAL_GPU_GROUP };

// One of the launches that cover an array in turn.
struct pal_gpu_pass {
    pal_gpu_board *board;
    int64_t first, count; // in elements: where it begins, and the whole array
    const void *carried;  // the join of the earlier passes, or NULL
    void *carry;          // where the join that includes this one goes
};

// Launches kernel(job, pass) with a block for each tile. The join of everything goes to `total` unless it is
// NULL.
void pal_gpu_launch_passes(const void *kernel, int threads, int tile, void *job, int64_t count, void *total);

template <class Value, Value (*identity)(), Value (*join)(Value, Value)>
struct pal_gpu_prefix {
    static constexpr int words = pal_gpu_words<Value>::count, levels = 3;

    static __device__ Value of_last_member(Value value) {
        return pal_gpu_move_words(value,
                                  [](int word) { return PAL_GPU_SHUFFLE_FROM(word, PAL_GPU_GROUP - 1); });
    }

    // Over a group of lanes: returns the join of all their values, and leaves that of the lower lanes in
    // `value`.
    static __device__ Value scan_group(Value &value) {
        const int member = threadIdx.x % PAL_GPU_GROUP;
#pragma unroll
        for (int distance = 1; distance < PAL_GPU_GROUP; distance *= 2) {
            const Value lower = pal_gpu_shuffle_up(value, distance);
            if (member >= distance) value = join(lower, value);
        }
        const Value total = of_last_member(value), lower = pal_gpu_shuffle_up(value, 1);
        value = member > 0 ? lower : identity();
        return total;
    }

    static __device__ unsigned ancestor(pal_gpu_ticket ticket, int level) {
        return ticket.number / (level == 0 ? 1 : level == 1 ? PAL_GPU_GROUP : PAL_GPU_GROUP * PAL_GPU_GROUP);
    }

    static __device__ unsigned slot(int level, unsigned node) {
        return ((level > 0) * PAL_GPU_MOST_TILES + (level > 1) * PAL_GPU_GROUP * PAL_GPU_GROUP + node) *
               words;
    }

    static __device__ void post(pal_gpu_ticket ticket, unsigned slot, Value value) {
        pal_gpu_words<Value> parts = {};
        memcpy(&parts, &value, sizeof value);
        for (int n = 0; n < words; n++) ticket.post(slot + n, parts.word[n]);
    }

    // Looks once for the value of this lane's earlier sibling. A lane that has none finds the identity.
    static __device__ bool find_sibling(pal_gpu_ticket ticket, int level, Value *value) {
        const unsigned node = ancestor(ticket, level), rank = node % PAL_GPU_GROUP;
        *value = identity();
        if (threadIdx.x >= rank) return true;
        unsigned parts[words];
        bool posted = true;
        PAL_UNROLLED(n, words)
            posted &= ticket.is_posted(slot(level, node - rank + threadIdx.x) + n, &parts[n]);
        memcpy(value, parts, sizeof *value);
        return posted;
    }

    // For the block's first group of lanes.
    static __device__ Value before_tile(pal_gpu_pass pass, pal_gpu_ticket ticket, Value total) {
        const unsigned member = threadIdx.x;
        const Value carried = pass.carried ? *(const Value *)pass.carried : identity();
        Value before = identity();
        bool is_last_under_node = true;
        if (member == 0) post(ticket, slot(0, ticket.number), total);
        Value sibling[levels];
        bool found[levels];
        PAL_UNROLLED(level, levels) found[level] = find_sibling(ticket, level, &sibling[level]);
        PAL_UNROLLED(level, levels) {
            const unsigned node = ancestor(ticket, level);
            if (level > 0 && is_last_under_node && member == 0)
                post(ticket, slot(level, node), join(before, total));
            if (node == 0) break;
            while (!found[level]) {
                pal_gpu_pause();
                PAL_UNROLLED(l, levels)
                    if (l >= level && !found[l]) found[l] = find_sibling(ticket, l, &sibling[l]);
            }
            before = join(scan_group(sibling[level]), before);
            is_last_under_node &= node % PAL_GPU_GROUP == PAL_GPU_GROUP - 1;
        }
        before = join(carried, before);
        if (member == 0 && ticket.number == gridDim.x - 1) *(Value *)pass.carry = join(before, total);
        return before;
    }
};

#endif
