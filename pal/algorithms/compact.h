// Stream compaction. It keeps the elements' order, and may be part of a graph.
#ifndef PAL_ALGORITHMS_COMPACT_H
#define PAL_ALGORITHMS_COMPACT_H

#include "pal/status.h"

PAL_BEGIN_C

// Copies each from[i] whose keep[i] is not 0 to the front of `to`, a separate array of the same type with
// room for them. Their number goes to `kept`, in device or pinned memory.
//     PAL_TRY(PAL_COMPACT(survivors, particles, alive, count, kept));
#define PAL_COMPACT(to, from, keep, count, kept)                                                             \
    pal_compact(to, from, keep, count, sizeof *(from) + PAL_REQUIRE_(sizeof *(to) == sizeof *(from)), kept)

pal_status pal_compact(void *to, const void *from, const uint8_t *keep, int64_t count, size_t element_bytes,
                       int64_t *kept);

// The same, of the indices i themselves.
pal_status pal_indices_where(int64_t *indices, const uint8_t *keep, int64_t count, int64_t *kept);

PAL_END_C

#endif
