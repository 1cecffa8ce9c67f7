// Ordinary host memory, which is also a CPU backend's device memory.
#ifndef PAL_BACKEND_HOST_H
#define PAL_BACKEND_HOST_H

#include "pal/compiler.h"

PAL_BEGIN_C

void *pal_host_allocate(size_t bytes);
void pal_host_release(void *memory, size_t bytes);
size_t pal_host_capacity(void);

PAL_END_C

#endif
