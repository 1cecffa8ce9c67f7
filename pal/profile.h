// Where the time and the memory go. Kernels and regions are always ranges for Nsight and rocprof.
//
// PAL_PROFILE=1 in the environment makes pal_finalize print a table of them, and PAL_TRACE=NAME writes a
// timeline for Perfetto to NAME.PID.json. While either is set, or a tool listens, graphs run as plain
// launches.
#ifndef PAL_PROFILE_H
#define PAL_PROFILE_H

#include "pal/status.h"

PAL_BEGIN_C

// Bracket work in the current queue, which is then timed like a kernel. Regions may nest.
void pal_region_begin(const char *name);
void pal_region_end(void);

typedef struct {
    const char *name;
    bool is_kernel;        // rather than a region
    int queue;             // 0 for the default one, and the others in the order they were made
    double start, seconds; // by the device's clock, from when timing began
    size_t device_bytes;   // in use when it was launched
} pal_timing;

// Has a tool called for each kernel and region, in batches some time after they end; the tool must not launch
// or wait. Changing the tool, or passing NULL, first delivers what is owed to the old one.
pal_status pal_profile_listen(void (*tool)(const pal_timing *timing, void *context), void *context);

PAL_END_C

#endif
