// Shared device memory on a GPU goes by the runtime's IPC handles.
#include "pal/peer.h"

#include <string.h>

#include "pal/backend/gpu/vendor.h"
#include "pal/launch.h"
#include "pal/memory.h"
#include "pal/state.h"

typedef GPU(IpcMemHandle_t) gpu_handle;
static_assert(sizeof(gpu_handle) <= sizeof(pal_shared_handle::name), "the runtime's handle must fit");

bool pal_device_is_host(void) {
    return false;
}

const char *const *pal_device_runtime_names(void) {
#ifdef __CUDACC__
    static const char *const names[] = {"cuda", NULL};
#else
    static const char *const names[] = {"rocm", "hip", NULL};
#endif
    return names;
}

pal_device_identity pal_identify_device(void) {
    pal_device_identity identity = {};
    int device = 0;
    if (pal_defer(GPU_CALL(GetDevice, &device)))
        pal_defer(GPU_CALL(DeviceGetPCIBusId, identity.text, sizeof identity.text, device));
    return identity;
}

// A running AMD kernel sees another device's writes only in fine-grained memory.
static pal_status allocate(char **memory, size_t bytes) {
#ifdef __CUDACC__
    return GPU_CALL(Malloc, (void **)memory, bytes);
#else
    return GPU_CALL(ExtMallocWithFlags, (void **)memory, bytes, hipDeviceMallocFinegrained);
#endif
}

static pal_status publish(pal_shared *shared) {
    gpu_handle handle;
    PAL_TRY(pal_fill(shared->memory, 0, shared->handle.bytes));
    PAL_TRY(pal_drain("pal_shared_new"));
    PAL_TRY(GPU_CALL(IpcGetMemHandle, &handle, shared->memory));
    memcpy(shared->handle.name, &handle, sizeof handle);
    return PAL_OK;
}

pal_status pal_shared_new(size_t bytes, pal_shared *shared) {
    *shared = pal_shared{};
    shared->handle.bytes = bytes;
    PAL_TRY(pal_ready());
    // The runtime would put a smaller allocation in a block with others, and share them all.
    const size_t block = 2 << 20;
    PAL_TRY(allocate(&shared->memory, (bytes + block - 1) / block * block));
    pal_count_memory(PAL_DEVICE, (ptrdiff_t)bytes);
    const pal_status status = publish(shared);
    if (status != PAL_OK) pal_shared_free(shared);
    return status;
}

// The runtime's handles end with their process.
void pal_shared_withdraw(pal_shared *) {}

void pal_shared_free(pal_shared *shared) {
    if (!shared->memory) return;
    pal_defer(GPU_CALL(Free, shared->memory));
    pal_count_memory(PAL_DEVICE, -(ptrdiff_t)shared->handle.bytes);
    shared->memory = NULL;
}

pal_status pal_shared_map(const pal_shared_handle *handle, pal_shared *shared) {
    *shared = pal_shared{NULL, *handle};
    gpu_handle native;
    memcpy(&native, handle->name, sizeof native);
    return GPU_CALL(IpcOpenMemHandle, (void **)&shared->memory, native, GPU(IpcMemLazyEnablePeerAccess));
}

void pal_shared_unmap(pal_shared *shared) {
    if (shared->memory) pal_defer(GPU_CALL(IpcCloseMemHandle, shared->memory));
    shared->memory = NULL;
}
