// The launch shapes of loops. The defaults suit most kernels, and no shape changes a result.
//
// With PAL_TUNE=FILE in the environment, a loop that has no hint tries each shape in its first launches and
// keeps the fastest. pal_finalize writes the choices to FILE, and later runs start from them.
#ifndef PAL_TUNING_H
#define PAL_TUNING_H

#include "pal/status.h"

PAL_BEGIN_C

// A member that is 0 keeps its default.
typedef struct {
    int block[3]; // a GPU block's threads along each axis: at most 256 in all, and 64 along z
    int depth;    // the cells along z that each GPU thread takes: 1 or 2
    int threads;  // a CPU's: 1 for one, more for all of them however short the loop
} pal_shape;

// Sets the shape of every PAL_FOR1D, PAL_FOR2D and PAL_FOR3D of that name.
//     const pal_shape costly_cells = {.threads = 2};
//     PAL_TRY(pal_hint("chemistry", costly_cells));
pal_status pal_hint(const char *kernel, pal_shape shape);

// For launchers, between pal_launch_begin and pal_launch_end: the hint, else the tuner's choice among the
// candidates for a loop of this size, else zeros.
pal_shape pal_launch_shape(int64_t size, const pal_shape *candidates, int count);

PAL_END_C

#endif
