// A device view of doubles or floats, described so that one halo exchange serves every rank and layout.
#ifndef COMM_FIELD_H
#define COMM_FIELD_H

#include "pal/array.h"

PAL_BEGIN_C

// The view's dimension `component` counts components. The others are x, y and z in order, by global cell;
// y and z may be missing.
//     comm_halo_begin(halo, COMM_FIELD(velocity, 3));  // (i, j, k, component)
//     comm_halo_begin(halo, COMM_SCALAR_FIELD(heat));  // (i, j, k)
#define COMM_FIELD(view, component)                                                                          \
    comm_field_of_(PAL_HANDLE_(&(view)), (component) + PAL_REQUIRE_(PAL_LAYOUT_(view) <= PAL_STRIDED))
#define COMM_SCALAR_FIELD(view) COMM_FIELD(view, -1)

typedef struct {
    const char *name;
    pal_space space;
    char *data; // the first component of the lowest cell
    size_t element_bytes;
    pal_box cells;
    int components;    // 0 if the view has too many dimensions
    int64_t stride[4]; // in elements: x, y, z and component
} comm_field;

comm_field comm_field_of_(pal_view_handle_ view, int component);

PAL_END_C

#endif
