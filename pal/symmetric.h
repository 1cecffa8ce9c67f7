// A heap with the same addresses on every rank's GPU, and one-sided puts into it. For communication
// libraries. It needs a build with --config=nvshmem; in any other, making a key fails.
#ifndef PAL_SYMMETRIC_H
#define PAL_SYMMETRIC_H

#include "pal/status.h"

PAL_BEGIN_C

#define PAL_SYMMETRIC_LIBRARY "nvshmem"

// One rank makes a key and sends it to the others. All then start with it.
typedef struct {
    char bytes[128];
} pal_symmetric_key;

pal_status pal_symmetric_new_key(pal_symmetric_key *key);
pal_status pal_symmetric_start(const pal_symmetric_key *key, int rank, int ranks);
bool pal_symmetric_is_running(void);
void pal_symmetric_stop(void); // collective; does nothing unless it is running

// Collective, with the same size on every rank. The memory starts as zeros.
pal_status pal_symmetric_allocate(void *pointer, size_t bytes);
void pal_symmetric_free(void *memory);

// In the current queue's order: writes to `rank`'s memory, and then sets its counter to `count`.
void pal_symmetric_put(void *to, const void *from, size_t bytes, uint64_t *counter, uint64_t count, int rank);

// Holds the current queue until this rank's counter has reached `count`.
void pal_symmetric_await(uint64_t *counter, uint64_t count);

PAL_END_C

#endif
