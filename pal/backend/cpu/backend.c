// The functions of a CPU backend. Work is done by the time its launch returns, so queues and events have
// little to do.
#include "pal/backend/cpu/backend.h"

#include <omp.h>
#include <stdlib.h>
#include <string.h>

#include "pal/backend/cpu/loop.h"
#include "pal/backend/host.h"
#include "pal/runtime.h"

enum { PAGE = 4096, FEWEST_THREADED_BYTES = 1 << 18 };

struct pal_event {
    double seconds;
};

static pal_status start(int device) {
    (void)device;
    return PAL_OK;
}

static pal_range my_bytes(size_t bytes) {
    return pal_cpu_piece((int64_t)bytes, PAGE, 0);
}

// A page lands beside the thread that first touches it, and loops share out their indices in the same way.
static void *allocate(pal_space space, size_t bytes) {
    (void)space;
    char *memory = pal_host_allocate(bytes);
    if (!memory) return NULL;
#pragma omp parallel if (bytes >= FEWEST_THREADED_BYTES)
    for (pal_range mine = my_bytes(bytes); mine.lo < mine.hi; mine.lo += PAGE) memory[mine.lo] = 0;
    return memory;
}

static void release(pal_space space, void *memory, size_t bytes) {
    (void)space;
    pal_host_release(memory, bytes);
}

static pal_status copy(void *to, const void *from, size_t bytes, void *queue) {
    (void)queue;
    if (bytes < FEWEST_THREADED_BYTES) { // even a region of one thread costs a system call
        memcpy(to, from, bytes);
        return PAL_OK;
    }
#pragma omp parallel
    {
        const pal_range mine = my_bytes(bytes);
        memcpy((char *)to + mine.lo, (const char *)from + mine.lo, (size_t)pal_range_length(mine));
    }
    return PAL_OK;
}

static pal_status fill(void *memory, int byte, size_t bytes, void *queue) {
    (void)queue;
#pragma omp parallel if (bytes >= FEWEST_THREADED_BYTES)
    {
        const pal_range mine = my_bytes(bytes);
        memset((char *)memory + mine.lo, byte, (size_t)pal_range_length(mine));
    }
    return PAL_OK;
}

static pal_status queue_new(void **queue) {
    *queue = NULL;
    return PAL_OK;
}

static pal_status queue_wait(void *queue) {
    (void)queue;
    return PAL_OK;
}

static pal_status queue_after(void *queue, pal_event *event) {
    (void)queue, (void)event;
    return PAL_OK;
}

static pal_status event_new(pal_event **event) {
    *event = calloc(1, sizeof **event);
    return *event ? PAL_OK : pal_fail(PAL_NO_MEMORY, "no host memory for an event");
}

static void event_free(pal_event *event) {
    free(event);
}

static pal_status event_record(pal_event *event, void *queue) {
    (void)queue;
    event->seconds = pal_seconds();
    return PAL_OK;
}

static pal_status event_wait(pal_event *event) {
    (void)event;
    return PAL_OK;
}

static pal_status event_seconds(pal_event *first, pal_event *last, double *seconds) {
    *seconds = last->seconds - first->seconds;
    return PAL_OK;
}

const pal_backend_table pal_cpu_backend = {
    .name = "openmp",
    .start = start,
    .thread_count = omp_get_max_threads,
    .set_thread_count = omp_set_num_threads,
    .capacity = pal_host_capacity,
    .allocate = allocate,
    .release = release,
    .copy = copy,
    .fill = fill,
    .queue_new = queue_new,
    .queue_free = free,
    .queue_wait = queue_wait,
    .queue_after = queue_after,
    .event_new = event_new,
    .event_free = event_free,
    .event_record = event_record,
    .event_wait = event_wait,
    .event_seconds = event_seconds,
};
