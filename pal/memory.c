#include "pal/memory.h"

#include <stdlib.h>
#include <string.h>

#include "pal/backend/backend.h"
#include "pal/backend/host.h"
#include "pal/launch.h"
#include "pal/runtime.h"
#include "pal/state.h"

static const char *const space_names[PAL_SPACES] = {"device", "host", "pinned"};

static pal_allocation *allocations;
static size_t in_use[PAL_SPACES], peak[PAL_SPACES];

const pal_allocation *pal_allocations(void) {
    return allocations;
}

static void *obtain(pal_space space, size_t bytes) {
    return space == PAL_HOST ? pal_host_allocate(bytes) : pal_backend()->allocate(space, bytes);
}

pal_status pal_allocate(pal_space space, void *pointer, const char *name, size_t count,
                        size_t element_bytes) {
    void *memory = NULL;
    memcpy(pointer, (void *)&memory, sizeof memory);
    if ((unsigned)space >= PAL_SPACES)
        return pal_fail(PAL_BAD_INPUT, "\"%s\": there is no memory space %d", name, (int)space);
    if (space != PAL_HOST) PAL_TRY(pal_ready());
    PAL_TRY(pal_outside_graph("an allocation"));

    // Linux would grant more than there is, and kill the program when it is touched.
    const double wanted = (double)count * (double)element_bytes;
    const size_t bytes = count * element_bytes, capacity = pal_memory_capacity(space);
    pal_allocation *allocation = (pal_allocation *)malloc(sizeof *allocation + strlen(name) + 1);
    if (allocation && wanted + (double)in_use[space] <= (double)capacity)
        memory = obtain(space, bytes + PAL_SLACK);
    if (!memory) {
        free(allocation);
        return pal_fail(PAL_NO_MEMORY, "\"%s\" needs %.0f bytes of %s memory; %zu of %zu are in use", name,
                        wanted, space_names[space], in_use[space], capacity);
    }

    char *own_name = (char *)memcpy(allocation + 1, name, strlen(name) + 1);
    *allocation = (pal_allocation){allocations, own_name, (char *)memory, bytes, space};
    allocations = allocation;
    in_use[space] += bytes;
    if (in_use[space] > peak[space]) peak[space] = in_use[space];
    memcpy(pointer, (void *)&memory, sizeof memory);
    return PAL_OK;
}

void pal_free(const void *memory) {
    if (!memory || !pal_defer(pal_outside_graph("pal_free"))) return;
    pal_allocation **link = &allocations;
    while (*link && (*link)->memory != memory) link = &(*link)->next;
    pal_allocation *allocation = *link;
    if (!allocation) {
        pal_defer(pal_fail(PAL_BAD_INPUT, "%p was freed twice, or does not come from PAL", memory));
        return;
    }
    *link = allocation->next;
    in_use[allocation->space] -= allocation->bytes;
    if (allocation->space == PAL_HOST)
        pal_host_release(allocation->memory, allocation->bytes + PAL_SLACK);
    else
        pal_backend()->release(allocation->space, allocation->memory, allocation->bytes + PAL_SLACK);
    free(allocation);
}

pal_status pal_memory_stop(void) {
    return PAL_OK;
}

pal_status pal_copy(void *to, const void *from, size_t bytes) {
    PAL_TRY(pal_ready());
    return bytes == 0 || to == from ? PAL_OK : pal_backend()->copy(to, from, bytes, pal_native_queue());
}

pal_status pal_fetch(void *to, const void *from, size_t bytes) {
    PAL_TRY(pal_copy(to, from, bytes));
    return pal_wait();
}

pal_status pal_fill(void *memory, int byte, size_t bytes) {
    PAL_TRY(pal_ready());
    return bytes == 0 ? PAL_OK : pal_backend()->fill(memory, byte, bytes, pal_native_queue());
}

size_t pal_memory_in_use(pal_space space) {
    return in_use[space];
}

size_t pal_memory_peak(pal_space space) {
    return peak[space];
}

size_t pal_memory_capacity(pal_space space) {
    if (space != PAL_DEVICE) return pal_host_capacity();
    return pal_ready() == PAL_OK ? pal_backend()->capacity() : 0;
}
