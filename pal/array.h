// A view whose type is known only at run time. Not for users.
#ifndef PAL_ARRAY_H
#define PAL_ARRAY_H

#include "pal/view.h"

PAL_BEGIN_C

// Every view's bytes are a prefix of this one's.
typedef PAL_VIEW(char, PAL_MAX_RANK, PAL_STRIDED) pal_any_view;

typedef struct {
    pal_any_view view;
    size_t element_bytes;
    int rank, layout;
} pal_array;

pal_array pal_array_of(pal_view_handle_ handle);

// Given the type, the space and the ranges, sets the strides and allocates. The elements are zero.
pal_status pal_array_allocate(pal_array *array, const char *name);

// What an index adds to an element's offset.
PAL_INLINE int64_t pal_array_term(const pal_array *array, int d, int64_t index) {
    return pal_term_(array->layout, array->rank, d, array->view.dimension_[d].stride, index);
}

PAL_END_C

#endif
