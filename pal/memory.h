// Named, untyped memory. Views (view.h) are the usual way to hold it.
#ifndef PAL_MEMORY_H
#define PAL_MEMORY_H

#include "pal/status.h"

PAL_BEGIN_C

typedef enum {
    PAL_DEVICE, // for kernels only
    PAL_HOST,   // for the host only
    PAL_PINNED, // host memory that copies fast and asynchronously, and that kernels can also reach
    PAL_POOL,   // device memory for temporaries: freeing it does not wait, and keeps it for the current queue
                // to reuse
} pal_space;

enum {
    PAL_ALIGNMENT = 256, // of every allocation
    PAL_SLACK = 256,     // readable bytes past the end of every allocation
};

// Allocates memory whose contents are undefined. On failure the pointer is NULL.
//     double *x;
//     PAL_TRY(PAL_ALLOCATE(PAL_DEVICE, &x, "x", count));
#define PAL_ALLOCATE(space, pointer, name, count)                                                            \
    pal_allocate(space, pointer, name, count, sizeof **(pointer))

// `pointer` is the address of a pointer of any type.
pal_status pal_allocate(pal_space space, void *pointer, const char *name, size_t count, size_t element_bytes);

// Waits for kernels that may still use the memory. Accepts NULL.
void pal_free(const void *memory);

// Gives back to the device what the pool keeps. PAL does so itself before it runs out of memory.
void pal_pool_release(void);

// Copies between any two spaces, in the current queue's order. Wait before the host reads `to`, or changes a
// pinned `from`.
pal_status pal_copy(void *to, const void *from, size_t bytes);

// pal_copy and then pal_wait.
pal_status pal_fetch(void *to, const void *from, size_t bytes);

// Sets every byte of device or pinned memory, in the current queue's order.
pal_status pal_fill(void *memory, int byte, size_t bytes);

// In bytes: what PAL holds now, the most it has held, and what the machine has. The pool counts as device
// memory.
size_t pal_memory_in_use(pal_space space);
size_t pal_memory_peak(pal_space space);
size_t pal_memory_capacity(pal_space space);

PAL_END_C

#endif
