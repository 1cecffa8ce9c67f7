// Starting, waiting and stopping. Call PAL from one host thread at a time.
#ifndef PAL_RUNTIME_H
#define PAL_RUNTIME_H

#include "pal/status.h"

PAL_BEGIN_C

// Chooses the device: pass the rank within the node, which is taken modulo the number of devices.
// Without this call, the first use of PAL chooses device 0.
pal_status pal_initialize(int device);

// Waits, writes the profile if one was asked for, and releases the device.
pal_status pal_finalize(void);

// Waits for the current queue's work. Returns the first launch error since the last wait.
pal_status pal_wait(void);

// "openmp", "cuda", "hip" or "check".
const char *pal_backend_name(void);

// The host threads that run a kernel; 1 on a GPU, where setting it does nothing.
int pal_thread_count(void);
pal_status pal_set_thread_count(int threads);

// A monotonic host clock. It does not wait.
double pal_seconds(void);

PAL_END_C

#endif
