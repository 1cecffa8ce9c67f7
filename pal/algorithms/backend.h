// What the portable algorithms ask of a backend, with arguments that they have checked.
#ifndef PAL_ALGORITHMS_BACKEND_H
#define PAL_ALGORITHMS_BACKEND_H

#include "pal/status.h"

PAL_BEGIN_C

// The first two run between pal_launch_begin and pal_launch_end.
void pal_backend_rotate(char *array, int64_t bytes, int64_t distance); // 0 < distance < bytes

typedef struct {
    void *to;
    const void *from; // NULL for the indices
    const uint8_t *keep;
    int64_t count;
    size_t element_bytes;
    int64_t *kept;
} pal_compaction;

void pal_backend_compact(pal_compaction job);

// Unsigned keys of 4 or 8 bytes, and values of 0, 4 or 8, each with a spare array of the same size.
typedef struct {
    void *keys[2], *values[2];
    size_t key_bytes, value_bytes;
    int64_t count;
    int bits;    // the keys' higher bits are 0
    int current; // which of each pair of arrays holds the data, before the sort and after it
} pal_radix_sort;

pal_status pal_backend_sort(pal_radix_sort *sort);

PAL_END_C

#endif
