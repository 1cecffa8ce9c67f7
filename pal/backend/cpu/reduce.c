#include "pal/backend/cpu/reduce.h"

#include <string.h>

#include "pal/state.h"

enum { SHORTEST_CHUNK = 4096, MOST_CHUNKS = 1024 };

pal_cpu_reduction pal_cpu_reduction_of(int64_t count, size_t value_bytes) {
    const int64_t room = (int64_t)((PAL_WORKSPACE_BYTES - PAL_WORKSPACE_COUNTER_BYTES) / value_bytes);
    const int64_t most_chunks = room < MOST_CHUNKS ? room : MOST_CHUNKS;
    const int64_t length = (count / (most_chunks * SHORTEST_CHUNK) + 1) * SHORTEST_CHUNK;
    return (pal_cpu_reduction){count, length, (count + length - 1) / length,
                               pal_workspace() + PAL_WORKSPACE_COUNTER_BYTES};
}

void pal_cpu_reduction_end(void *result, const void *value, size_t bytes, bool to_host) {
    if (to_host) {
        pal_defer(pal_drain("a reduction to the host"));
        memcpy(result, value, bytes);
    } else {
        pal_defer(pal_copy(result, value, bytes));
    }
}
