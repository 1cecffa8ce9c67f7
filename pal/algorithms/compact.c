#include "pal/algorithms/compact.h"

#include "pal/algorithms/arguments.h"
#include "pal/algorithms/backend.h"
#include "pal/launch.h"
#include "pal/memory.h"

// How much of `to` is written is known only on the device.
static pal_status compact(pal_compaction job) {
    PAL_TRY(pal_check_array("compact", job.to, job.count, job.element_bytes));
    PAL_TRY(pal_check_array("compact", job.keep, job.count, 1));
    PAL_TRY(pal_check_array("compact", job.kept, 1, sizeof *job.kept));
    if (job.count == 0) return pal_fill(job.kept, 0, sizeof *job.kept);
    PAL_TRY(pal_check_apart("compact", job.to, 1, job.keep, (size_t)job.count));
    if (job.from)
        PAL_TRY(pal_check_apart("compact", job.to, 1, job.from, (size_t)job.count * job.element_bytes));
    if (!pal_launch_begin("compact")) return PAL_OK;
    pal_backend_compact(job);
    pal_launch_end();
    return PAL_OK;
}

pal_status pal_compact(void *to, const void *from, const uint8_t *keep, int64_t count, size_t element_bytes,
                       int64_t *kept) {
    PAL_TRY(pal_check_array("compact", from, count, element_bytes));
    const pal_compaction job = {to, from, keep, count, element_bytes, kept};
    return compact(job);
}

pal_status pal_indices_where(int64_t *indices, const uint8_t *keep, int64_t count, int64_t *kept) {
    const pal_compaction job = {indices, NULL, keep, count, sizeof *indices, kept};
    return compact(job);
}
