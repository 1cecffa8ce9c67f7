// Parallel loops. Each takes a name for profiles and errors, and is followed by a block and a semicolon.
//
// The iterations run in any order, and the launch does not wait for them. The block sees copies of the outer
// variables. It must not assign to those, follow a pointer to host memory, or leave by return, break or
// continue; the kernel lint checks this.
#ifndef PAL_LOOP_H
#define PAL_LOOP_H

#include "pal/box.h"

#if defined(PAL_GPU)
#include "pal/backend/gpu/loop.h"
#elif defined(PAL_CPU)
#include "pal/backend/cpu/loop.h"
#endif

// Over a pal_range; the index is an int64_t.
//     PAL_FOR1D("triad", pal_range_of(n), i) { a[i] = b[i] + scale * c[i]; };
#define PAL_FOR1D(name, range, i) PAL_FOR_RANGE_(name, range, i)

// Over a pal_box; the indices are ints, and neighbours in i run side by side. PAL_FOR2D ignores the box's z.
//     PAL_FOR3D("smooth", interior, i, j, k) {
//         PAL_AT(next, i, j, k) = 0.5 * (PAL_AT(now, i - 1, j, k) + PAL_AT(now, i + 1, j, k));
//     };
#define PAL_FOR2D(name, box, i, j) PAL_FOR_BOX_(name, pal_box_with(box, 2, 0, 1), i, j, pal_k_)
#define PAL_FOR3D(name, box, i, j, k) PAL_FOR_BOX_(name, box, i, j, k)

// Over every box of a pal_boxes in one launch; b is the box's position in the list.
//     PAL_FOR_BOXES("walls", ghosts, b, i, j, k) { PAL_AT(u, i, j, k) = wall.value[b]; };
#define PAL_FOR_BOXES(name, boxes, b, i, j, k) PAL_FOR_BOXES_(name, boxes, b, i, j, k)

#endif
