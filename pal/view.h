// Views: multi-dimensional arrays as small values that kernels capture. Copying a view shares its elements.
#ifndef PAL_VIEW_H
#define PAL_VIEW_H

#include "pal/box.h"
#include "pal/memory.h"

enum {
    PAL_LEFT = 1, // the first index is contiguous
    PAL_RIGHT,    // the last index is contiguous
    PAL_PADDED,   // as PAL_LEFT, and index 0 of every row lies on a 128-byte boundary
    PAL_STRIDED,  // any strides: what a slice across the contiguous index has
};

// An array of structures of arrays: the first index runs in blocks of `width`, a power of two, and each block
// is a PAL_LEFT array.
//     typedef PAL_VIEW(float, 2, PAL_AOSOA(32)) tracks; // (track, parameter)
#define PAL_AOSOA(width) (PAL_AOSOA_UNIT_ * (width) + PAL_REQUIRE_(((width) & ((width)-1)) == 0))

// The type of a view of rank 1 to 5. `data` is the element with the lowest indices.
//     typedef PAL_VIEW(double, 3, PAL_LEFT) field;
#define PAL_VIEW(type, rank, layout) PAL_VIEW_STRUCT_(type, rank, layout)

// An element.
//     PAL_AT(next, i, j, k) = PAL_AT(now, i - 1, j, k);
#define PAL_AT(view, ...) ((view).origin_[PAL_ELEMENT_(view, PAL_OFFSET_(view, __VA_ARGS__))])

// A dimension's indices, their number, and the distance in elements from one to the next (in the first
// dimension of an AoSoA view, from one block to the next).
//     PAL_FOR1D("clear", PAL_RANGE(x, 0), i) { PAL_AT(x, i) = 0; };
#define PAL_RANGE(view, dimension) ((view).dimension_[dimension].range)
#define PAL_EXTENT(view, dimension) pal_range_length(PAL_RANGE(view, dimension))
#define PAL_STRIDE(view, dimension)                                                                          \
    pal_stride_(PAL_LAYOUT_(view), PAL_RANK_(view), dimension, (view).dimension_[dimension].stride)

// The address of index 0 of a PAL_PADDED row, with the promise that it is aligned. A GPU then loads pairs.
//     const double *row = (const double *)PAL_ALIGNED(&PAL_AT(table, 0, j));
#define PAL_ALIGNED(pointer) __builtin_assume_aligned(pointer, 128)

// Allocates a view filled with zeros, given a pal_range for each dimension. PAL_NEW's is on the device.
//     PAL_TRY(PAL_NEW(&u, "u", pal_range_between(-1, nx + 1), pal_range_of(ny)));
#define PAL_NEW(view, name, ...) PAL_NEW_IN(PAL_DEVICE, view, name, __VA_ARGS__)
#define PAL_NEW_IN(space, view, name, ...)                                                                   \
    pal_view_new_(PAL_HANDLE_(view), space, name, PAL_RANGES_(*(view), __VA_ARGS__))

// Allocates a host view, filled with zeros, with the ranges of another view.
//     PAL_TRY(PAL_MIRROR(&host, u));
#define PAL_MIRROR(mirror, view) pal_view_mirror_(PAL_PAIR_(mirror, view))

// Copies the elements between views of equal extents, in the current queue's order. Any spaces and layouts
// will do, but only a copy between device views, or between whole views of one layout, never waits.
// PAL_FETCH always waits, so the host can read the result.
//     PAL_TRY(PAL_COPY(u, host));
//     PAL_TRY(PAL_FETCH(host, u));
#define PAL_COPY(to, from) pal_view_copy_(PAL_COPY_PAIR_(to, from), false)
#define PAL_FETCH(to, from) pal_view_copy_(PAL_COPY_PAIR_(to, from), true)

// Frees what PAL_NEW or PAL_MIRROR allocated, and zeroes the view. Any other view is only zeroed.
//     PAL_FREE(&u);
#define PAL_FREE(view) pal_view_free_(PAL_HANDLE_(view))

// A view of memory that the caller owns. A PAL_PADDED or AoSoA view cannot be made this way.
//     PAL_TRY(PAL_WRAP(PAL_HOST, &matrix, "matrix", numbers, pal_range_of(3), pal_range_of(3)));
#define PAL_WRAP(space, view, name, pointer, ...)                                                            \
    pal_view_wrap_(PAL_HANDLE_(view), space, name, 1 ? (pointer) : (view)->data,                             \
                   PAL_RANGES_(*(view), __VA_ARGS__))

// Part of a view. Its elements keep their indices.
//     PAL_TRY(PAL_SUBVIEW(&interior, u, pal_range_of(nx), pal_range_of(ny)));
#define PAL_SUBVIEW(part, view, ...) pal_view_part_(PAL_PAIR_(part, view), PAL_RANGES_(view, __VA_ARGS__))

// All of a view, as another type: one with const elements, say.
//     PAL_VIEW(const double, 3, PAL_LEFT) input;
//     PAL_TRY(PAL_ALIAS(&input, u));
#define PAL_ALIAS(alias, view) pal_view_alias_(PAL_PAIR_(alias, view))

// The view of one rank less in which one dimension has a fixed index.
//     PAL_TRY(PAL_SLICE(&plane, u, 2, k));
#define PAL_SLICE(slice, view, dimension, index)                                                             \
    pal_view_slice_(PAL_HANDLES_(slice, view, 1), dimension, index)

// Adds a distance to the indices of one dimension, so that the same elements cover another range. An AoSoA
// view's first dimension moves by whole blocks only, and a padded view's takes its aligned index along.
// A kernel may shift its own copy of a view.
//     PAL_SHIFT(&slab, 2, thickness);
#define PAL_SHIFT(view, dimension, distance)                                                                 \
    ((view)->origin_ -= pal_term_(PAL_LAYOUT_(*(view)), PAL_RANK_(*(view)), dimension,                       \
                                  (view)->dimension_[dimension].stride, distance),                           \
     PAL_RANGE(*(view), dimension).lo += (distance), PAL_RANGE(*(view), dimension).hi += (distance))

#include "pal/view_machinery.h"

#endif
