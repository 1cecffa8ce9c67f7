// Shared device memory on a CPU is POSIX shared memory.
#include "pal/peer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "pal/runtime.h"
#include "pal/state.h"

// The checking backend imitates a GPU.
bool pal_device_is_host(void) {
#ifdef PAL_BACKEND_CHECK
    return false;
#else
    return true;
#endif
}

const char *const *pal_device_runtime_names(void) {
    static const char *const names[] = {NULL};
    return names;
}

pal_device_identity pal_identify_device(void) {
    return (pal_device_identity){"host"};
}

// Reserving the pages turns a full /dev/shm into an error here, rather than a signal when they are touched.
static pal_status map(pal_shared *shared, int flags) {
    const pal_shared_handle *handle = &shared->handle;
    const int file = shm_open(handle->name, O_RDWR | flags, 0600);
    int error = file < 0 ? errno : flags ? posix_fallocate(file, 0, (off_t)handle->bytes) : 0;
    void *memory = error ? NULL : mmap(NULL, handle->bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (memory == MAP_FAILED) error = errno;
    if (file >= 0) close(file);
    if (!error) {
        shared->memory = memory;
        return PAL_OK;
    }
    if (file >= 0 && flags) shm_unlink(handle->name);
    return pal_fail(PAL_FAILED, "cannot share %zu bytes as %s: %s", handle->bytes, handle->name,
                    strerror(error));
}

pal_status pal_shared_new(size_t bytes, pal_shared *shared) {
    *shared = (pal_shared){.handle.bytes = bytes};
    snprintf(shared->handle.name, sizeof shared->handle.name, "/pal-%d-%.9f", (int)getpid(), pal_seconds());
    PAL_TRY(map(shared, O_CREAT | O_EXCL));
    pal_count_memory(PAL_DEVICE, (ptrdiff_t)bytes);
    return PAL_OK;
}

void pal_shared_withdraw(pal_shared *shared) {
    if (shared->memory && shared->handle.name[0]) shm_unlink(shared->handle.name);
    shared->handle.name[0] = '\0';
}

void pal_shared_free(pal_shared *shared) {
    if (shared->memory) pal_count_memory(PAL_DEVICE, -(ptrdiff_t)shared->handle.bytes);
    pal_shared_withdraw(shared);
    pal_shared_unmap(shared);
}

pal_status pal_shared_map(const pal_shared_handle *handle, pal_shared *shared) {
    *shared = (pal_shared){.handle = *handle};
    return map(shared, 0);
}

void pal_shared_unmap(pal_shared *shared) {
    if (shared->memory) munmap(shared->memory, shared->handle.bytes);
    shared->memory = NULL;
}
