// The checks behind PAL_AT.
#include <inttypes.h>

#include "pal/backend/check/check.h"
#include "pal/view.h"

int64_t pal_index_out_of_range_(const char *view, int dimension, pal_range range, int64_t index) {
    pal_check_breach(pal_fail(
        PAL_FAILED, "index %" PRId64 " is outside dimension %d of view \"%s\", [%" PRId64 ", %" PRId64 ")",
        index, dimension, view ? view : "(unallocated)", range.lo, range.hi));
    return range.lo;
}

void pal_check_host_element_(const char *view, pal_space space, const void *element) {
    if (pal_check_in_kernel()) {
        if (space == PAL_HOST) pal_check_breach(pal_fail(PAL_FAILED, "view \"%s\" is in host memory", view));
    } else if (pal_check_is_on_its_way(element)) {
        pal_check_breach(
            pal_fail(PAL_FAILED, "the host touches view \"%s\" before waiting for a copy to it", view));
    }
}
