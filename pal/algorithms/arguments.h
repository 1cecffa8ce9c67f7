// The checks that the algorithms share. `caller` begins the message.
#ifndef PAL_ALGORITHMS_ARGUMENTS_H
#define PAL_ALGORITHMS_ARGUMENTS_H

#include "pal/status.h"

PAL_BEGIN_C

// That `count` elements could be at `array`, which may be NULL only if there are none.
pal_status pal_check_array(const char *caller, const void *array, int64_t count, size_t element_bytes);

pal_status pal_check_apart(const char *caller, const void *a, size_t a_bytes, const void *b, size_t b_bytes);

pal_status pal_check_reduce(const void *array, int64_t count, size_t element_bytes, const void *result);
pal_status pal_check_scan(const void *to, const void *from, int64_t count, size_t element_bytes);

// The widest word, a power of two up to `widest`, that an array's elements are made of and aligned to.
size_t pal_word_bytes(const void *array, size_t element_bytes, size_t widest);

PAL_END_C

#endif
