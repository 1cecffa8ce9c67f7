// Rotation in place. It allocates nothing, and may be part of a graph.
#ifndef PAL_ALGORITHMS_ROTATE_H
#define PAL_ALGORITHMS_ROTATE_H

#include "pal/status.h"

PAL_BEGIN_C

// Moves array[distance] to the front, and the elements before it to the back. The distance is taken modulo
// the count, so a negative one rotates the other way. The elements may have any size and alignment.
//     PAL_TRY(PAL_ROTATE(history, count, 1));
#define PAL_ROTATE(array, count, distance) pal_rotate(array, count, sizeof *(array), distance)

pal_status pal_rotate(void *array, int64_t count, size_t element_bytes, int64_t distance);

PAL_END_C

#endif
