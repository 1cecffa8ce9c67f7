#include "comm/field.h"

comm_field comm_field_of_(pal_view_handle_ view, int component) {
    const pal_array array = pal_array_of(view);
    comm_field field = {.name = array.view.name,
                        .space = array.view.space,
                        .data = array.view.data,
                        .element_bytes = array.element_bytes,
                        .cells = pal_box_of(1, 1, 1),
                        .components = 1};
    for (int dimension = 0, axis = 0; dimension < array.rank; dimension++) {
        const pal_range range = PAL_RANGE(array.view, dimension);
        const int64_t stride = pal_array_term(&array, dimension, 1);
        if (dimension == component) {
            field.components = (int)pal_range_length(range);
            field.stride[3] = stride;
        } else if (axis < 3) {
            field.cells = pal_box_with(field.cells, axis, (int)range.lo, (int)range.hi);
            field.stride[axis++] = stride;
        } else {
            return (comm_field){.name = field.name};
        }
    }
    return field;
}
