// Device memory that several processes on a node share, and signals through it. For communication libraries.
#ifndef PAL_PEER_H
#define PAL_PEER_H

#include <sched.h>

#include "pal/status.h"

PAL_BEGIN_C

// Whether device memory is ordinary memory, and a kernel is over when its launch returns.
bool pal_device_is_host(void);

// What other libraries call this backend's GPU runtime. The list ends with NULL.
const char *const *pal_device_runtime_names(void);

// Equal in the processes of a node that use the same device.
typedef struct {
    char text[32];
} pal_device_identity;

pal_device_identity pal_identify_device(void);

// Plain bytes, to be sent to the other processes.
typedef struct {
    char name[64];
    size_t bytes;
} pal_shared_handle;

typedef struct {
    char *memory;
    pal_shared_handle handle;
} pal_shared;

// The owner's calls. The memory starts as zeros. Withdraw the handle once everyone has mapped it, so that a
// killed run leaves nothing behind; free it once everyone has unmapped it.
pal_status pal_shared_new(size_t bytes, pal_shared *shared);
void pal_shared_withdraw(pal_shared *shared);
void pal_shared_free(pal_shared *shared);

// Another process's calls. Both this unmap and the free above accept a zeroed pal_shared.
pal_status pal_shared_map(const pal_shared_handle *handle, pal_shared *shared);
void pal_shared_unmap(pal_shared *shared);

PAL_END_C

// For kernels. Whoever sees the new count also sees what earlier kernels in this queue wrote.
PAL_INLINE void pal_signal(unsigned *counter, unsigned count) {
#ifdef PAL_GPU_CODE
    __threadfence_system();
    *(volatile unsigned *)counter = count;
#else
    __atomic_store_n(counter, count, __ATOMIC_RELEASE);
#endif
}

// For kernels. Spins until the counter has reached `count`, which may have wrapped round.
PAL_INLINE void pal_await(const unsigned *counter, unsigned count) {
#ifdef PAL_GPU_CODE
    while ((int)(*(const volatile unsigned *)counter - count) < 0) continue;
    __threadfence_system();
#else
    while ((int)(__atomic_load_n(counter, __ATOMIC_ACQUIRE) - count) < 0) sched_yield();
#endif
}

#endif
