// What every kind of kernel launch shares. For the authors of launchers, not of kernels.
#ifndef PAL_LAUNCH_H
#define PAL_LAUNCH_H

#include "pal/box.h"
#include "pal/status.h"

PAL_BEGIN_C

// These bracket a kernel, which gives it a line in the profile. If the first returns false, an error has been
// deferred: do not run the kernel, and do not call the second.
bool pal_launch_begin(const char *name);
void pal_launch_end(void);

// The name of the kernel being launched, or NULL.
const char *pal_launch_name(void);

// Keeps the first failure, with its message, for the next pal_wait. Returns whether the status is PAL_OK.
//     pal_defer(pal_fail(PAL_UNSUPPORTED, "kernel \"%s\" needs too much scratch", name));
bool pal_defer(pal_status status);

// The cells in a kernel's list of boxes; 0, with an error deferred, if the list's count is impossible.
int64_t pal_launch_volume(const char *name, const pal_boxes *boxes);

// The current queue's cudaStream_t or hipStream_t; NULL on a CPU.
void *pal_native_queue(void);

// PAL_WORKSPACE_BYTES of device memory that belong to the current queue, for use within one launch. The first
// PAL_WORKSPACE_COUNTER_BYTES are zero, and a kernel must leave them so.
enum { PAL_WORKSPACE_BYTES = 1 << 20, PAL_WORKSPACE_COUNTER_BYTES = 256 };
char *pal_workspace(void);

// PAL_NOTICE_BYTES more, which start as zeros and keep their contents from launch to launch. The blocks of a
// device-wide algorithm signal to each other in them.
enum { PAL_NOTICE_BYTES = 1 << 20 };
char *pal_notices(void);

PAL_END_C

#endif
