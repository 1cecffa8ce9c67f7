#include "pal/backend/gpu/launch.h"

#include <string.h>

#include "pal/backend/gpu/vendor.h"

static char latest_kernel[64];

bool pal_gpu_launch(const void *kernel, dim3 grid, dim3 block, size_t shared_bytes, void **arguments) {
    const char *name = pal_launch_name();
    strncpy(latest_kernel, name, sizeof latest_kernel - 1);
    if (GPU_CALL(LaunchKernel, kernel, grid, block, arguments, shared_bytes,
                 (GPU(Stream_t))pal_native_queue()) == PAL_OK)
        return true;
    return pal_defer(pal_fail(PAL_FAILED, "kernel \"%s\", with blocks of %u threads and %zu shared bytes: %s",
                              name, block.x * block.y * block.z, shared_bytes, pal_error_message()));
}

pal_status pal_gpu_blame_latest_kernel(void) {
    return pal_fail(PAL_FAILED, "%s, in kernel \"%s\" or an earlier one", pal_error_message(), latest_kernel);
}
