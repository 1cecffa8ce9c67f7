// The symmetric heap through NVSHMEM's host library. Its calls on streams need no device linking.
#include "pal/symmetric.h"

#include <string.h>

#define NVSHMEMI_HOST_ONLY
#include <nvshmem_host.h>

#include "pal/launch.h"
#include "pal/state.h"

static_assert(sizeof(nvshmemx_uniqueid_t) <= sizeof(pal_symmetric_key), "NVSHMEM's identifier must fit");

static bool running;

static pal_status status_of(int code, const char *call) {
    return code == 0 ? PAL_OK : pal_fail(PAL_FAILED, "%s failed with code %d", call, code);
}

pal_status pal_symmetric_new_key(pal_symmetric_key *key) {
    nvshmemx_uniqueid_t id = NVSHMEMX_UNIQUEID_INITIALIZER;
    PAL_TRY(status_of(nvshmemx_get_uniqueid(&id), "nvshmemx_get_uniqueid"));
    memcpy(key, &id, sizeof id);
    return PAL_OK;
}

pal_status pal_symmetric_start(const pal_symmetric_key *key, int rank, int ranks) {
    nvshmemx_uniqueid_t id;
    nvshmemx_init_attr_t attributes = NVSHMEMX_INIT_ATTR_INITIALIZER;
    memcpy(&id, key, sizeof id);
    PAL_TRY(pal_ready());
    PAL_TRY(status_of(nvshmemx_set_attr_uniqueid_args(rank, ranks, &id, &attributes),
                      "nvshmemx_set_attr_uniqueid_args"));
    PAL_TRY(status_of(nvshmemx_hostlib_init_attr(NVSHMEMX_INIT_WITH_UNIQUEID, &attributes),
                      "nvshmemx_hostlib_init_attr"));
    running = true;
    return PAL_OK;
}

bool pal_symmetric_is_running(void) {
    return running;
}

void pal_symmetric_stop(void) {
    if (running) nvshmemx_hostlib_finalize();
    running = false;
}

pal_status pal_symmetric_allocate(void *pointer, size_t bytes) {
    void *memory = nvshmem_malloc(bytes);
    memcpy(pointer, &memory, sizeof memory);
    if (!memory) return pal_fail(PAL_NO_MEMORY, "the symmetric heap has no room for %zu bytes", bytes);
    PAL_TRY(pal_fill(memory, 0, bytes));
    return pal_drain("pal_symmetric_allocate");
}

void pal_symmetric_free(void *memory) {
    if (memory) nvshmem_free(memory);
}

void pal_symmetric_put(void *to, const void *from, size_t bytes, uint64_t *counter, uint64_t count,
                       int rank) {
    nvshmemx_putmem_signal_on_stream(to, from, bytes, counter, count, NVSHMEM_SIGNAL_SET, rank,
                                     (cudaStream_t)pal_native_queue());
}

void pal_symmetric_await(uint64_t *counter, uint64_t count) {
    nvshmemx_signal_wait_until_on_stream(counter, NVSHMEM_CMP_GE, count, (cudaStream_t)pal_native_queue());
}
