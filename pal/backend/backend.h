// The functions that a backend provides. Kernels are macros instead: see loop.h in each backend's folder.
#ifndef PAL_BACKEND_BACKEND_H
#define PAL_BACKEND_BACKEND_H

#include "pal/memory.h"
#include "pal/queue.h"

PAL_BEGIN_C

// A `queue` or `graph` here is the backend's own handle.
typedef struct {
    const char *name;
    pal_status (*start)(int device);
    int (*thread_count)(void);
    void (*set_thread_count)(int threads);

    size_t (*capacity)(void);
    void *(*allocate)(pal_space space, size_t bytes); // NULL if there is no room
    void (*release)(pal_space space, void *memory, size_t bytes);
    pal_status (*copy)(void *to, const void *from, size_t bytes, void *queue);
    pal_status (*fill)(void *memory, int byte, size_t bytes, void *queue);

    pal_status (*queue_new)(void **queue);
    void (*queue_free)(void *queue);
    pal_status (*queue_wait)(void *queue);
    pal_status (*queue_after)(void *queue, pal_event *event);

    pal_status (*event_new)(pal_event **event);
    void (*event_free)(pal_event *event);
    pal_status (*event_record)(pal_event *event, void *queue);
    pal_status (*event_wait)(pal_event *event);
    pal_status (*event_seconds)(pal_event *start, pal_event *end, double *seconds);

    // NULL in a backend that runs a graph's block every time.
    pal_status (*capture_begin)(void *queue);
    pal_status (*capture_end)(void *queue, void **graph);
    pal_status (*graph_launch)(void *graph, void *queue);
    void (*graph_free)(void *graph);

    // The rest may be NULL too.
    void (*range_push)(const char *name); // for the vendor's profiler
    void (*range_pop)(void);
    void (*kernel_begin)(void);
    void (*kernel_end)(void);
    void (*stop)(void);
} pal_backend_table;

// The backend that the program was linked with.
const pal_backend_table *pal_backend(void);

PAL_END_C

#endif
