// A build without NVSHMEM refuses every use of the symmetric heap.
#include "pal/symmetric.h"

#include "pal/launch.h"

static pal_status refuse(void) {
    return pal_fail(PAL_UNSUPPORTED, "this program was built without --config=nvshmem");
}

pal_status pal_symmetric_new_key(pal_symmetric_key *key) {
    (void)key;
    return refuse();
}

pal_status pal_symmetric_start(const pal_symmetric_key *key, int rank, int ranks) {
    (void)key, (void)rank, (void)ranks;
    return refuse();
}

bool pal_symmetric_is_running(void) {
    return false;
}

void pal_symmetric_stop(void) {}

pal_status pal_symmetric_allocate(void *pointer, size_t bytes) {
    (void)pointer, (void)bytes;
    return refuse();
}

void pal_symmetric_free(void *memory) {
    if (memory) pal_defer(refuse());
}

void pal_symmetric_put(void *to, const void *from, size_t bytes, uint64_t *counter, uint64_t count,
                       int rank) {
    (void)to, (void)from, (void)bytes, (void)counter, (void)count, (void)rank;
    pal_defer(refuse());
}

void pal_symmetric_await(uint64_t *counter, uint64_t count) {
    (void)counter, (void)count;
    pal_defer(refuse());
}
