// Named ranges for the vendor's profiler: NVTX or ROCTX.
#include "pal/backend/gpu/ranges.h"

#ifdef __CUDACC__

#include <nvtx3/nvToolsExt.h>

void pal_gpu_range_push(const char *name) {
    nvtxRangePushA(name);
}

void pal_gpu_range_pop(void) {
    nvtxRangePop();
}

#else

#include <dlfcn.h>

// ROCTX is an optional part of ROCm, which nobody without a profiler needs.
static void *roctx(const char *function) {
    static void *const library = dlopen("libroctx64.so", RTLD_LAZY);
    return library ? dlsym(library, function) : NULL;
}

void pal_gpu_range_push(const char *name) {
    static const auto push = (int (*)(const char *))roctx("roctxRangePushA");
    if (push) push(name);
}

void pal_gpu_range_pop(void) {
    static const auto pop = (int (*)(void))roctx("roctxRangePop");
    if (pop) pop();
}

#endif
