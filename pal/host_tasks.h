// Threads for set-up work on the host, on every backend. The target is //pal:host_tasks.
#ifndef PAL_HOST_TASKS_H
#define PAL_HOST_TASKS_H

#include "pal/compiler.h"

PAL_BEGIN_C

// Calls task(context, index) for each index below count, on the host's threads, and waits for all of them.
void pal_host_tasks(int count, void (*task)(void *context, int index), void *context);

PAL_END_C

#endif
