// Several variables over a box of cells.
#ifndef FLOW_GRID_FIELD_H
#define FLOW_GRID_FIELD_H

#include "pal/pal.h"

// Indexed (i, variable, j, k) by global cell: a row's variables lie together, so a sweep reads one stream.
typedef PAL_VIEW(double, 4, PAL_PADDED) flow_field;

#define FLOW_AT(field, variable, i, j, k) PAL_AT(field, i, variable, j, k)

static inline pal_status flow_field_new(flow_field *field, pal_space space, const char *name, pal_box cells,
                                        int variables) {
    return PAL_NEW_IN(space, field, name, pal_box_range(cells, 0), pal_range_of(variables),
                      pal_box_range(cells, 1), pal_box_range(cells, 2));
}

#endif
