#include "pal/backend/gpu/reduce.h"

#include <string.h>

#include "pal/backend/gpu/vendor.h"
#include "pal/reduce.h"
#include "pal/state.h"

enum { BLOCKS_PER_PROCESSOR = 8, SPINS_PER_QUERY = 1 << 16 };

// Pinned memory that the kernel writes and the host watches, which is quicker than a copy and a wait.
static struct mailbox {
    alignas(64) char value[PAL_MAX_REDUCTION_BYTES];
    unsigned arrived;
} * mailbox;

static pal_status open_mailbox(void) {
    PAL_TRY(pal_outside_graph("a reduction to the host"));
    if (!mailbox)
        PAL_TRY(pal_gpu_status(GPU_ALLOCATE_PINNED((void **)&mailbox, sizeof *mailbox), "a reduction"));
    mailbox->arrived = 0;
    return PAL_OK;
}

static pal_status collect(void *result, size_t bytes) {
    for (unsigned spins = 1; !__atomic_load_n(&mailbox->arrived, __ATOMIC_ACQUIRE); spins++) {
        if (spins % SPINS_PER_QUERY) continue;
        if (GPU(StreamQuery)((GPU(Stream_t))pal_native_queue()) == GPU(ErrorNotReady)) continue;
        PAL_TRY(pal_drain("a reduction to the host"));
        break;
    }
    memcpy(result, mailbox->value, bytes);
    return PAL_OK;
}

static unsigned count_blocks(int64_t count, int tile, size_t value_bytes) {
    const int64_t limits[] = {pal_gpu_processors() * BLOCKS_PER_PROCESSOR,
                              (int64_t)((PAL_WORKSPACE_BYTES - PAL_WORKSPACE_COUNTER_BYTES) / value_bytes)};
    int64_t blocks = count > 0 ? (count - 1) / tile + 1 : 1;
    for (const int64_t limit : limits) blocks = blocks < limit ? blocks : limit;
    return (unsigned)blocks;
}

void pal_gpu_reduce(const char *name, const void *kernel, void *body, void *indices, int64_t count, int tile,
                    void *result, size_t value_bytes, bool to_host) {
    if (!pal_launch_begin(name)) return;
    bool launched = false;
    if (!to_host || pal_defer(open_mailbox())) {
        pal_gpu_destination to = {pal_workspace(), to_host ? mailbox->value : result,
                                  to_host ? &mailbox->arrived : NULL};
        void *arguments[] = {body, indices, &to};
        launched =
            pal_gpu_launch(kernel, count_blocks(count, tile, value_bytes), PAL_GPU_BLOCK, 0, arguments);
    }
    pal_launch_end();
    if (launched && to_host) pal_defer(collect(result, value_bytes));
}
