#include "pal/algorithms/rotate.h"

#include "pal/algorithms/arguments.h"
#include "pal/algorithms/backend.h"
#include "pal/launch.h"

pal_status pal_rotate(void *array, int64_t count, size_t element_bytes, int64_t distance) {
    PAL_TRY(pal_check_array("rotate", array, count, element_bytes));
    if (count == 0 || distance % count == 0 || !pal_launch_begin("rotate")) return PAL_OK;
    const int64_t size = (int64_t)element_bytes, forwards = (distance % count + count) % count;
    pal_backend_rotate((char *)array, count * size, forwards * size);
    pal_launch_end();
    return PAL_OK;
}
