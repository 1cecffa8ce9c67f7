// Copies up to 26 blocks of cells in one launch. Packing, unpacking and periodic wrapping are all such
// copies.
#ifndef COMM_MOVE_H
#define COMM_MOVE_H

#include "pal/pal.h"

PAL_BEGIN_C

// Where a block starts. With a `round`, which lies on the device, it is `swing` bytes further in odd rounds.
typedef struct {
    char *memory;
    const unsigned *round;
    ptrdiff_t swing;
} comm_place;

typedef struct {
    comm_place place;
    int64_t stride[4]; // in elements: x, y, z and component
} comm_block;

typedef struct {
    comm_block to[PAL_MAX_BOXES], from[PAL_MAX_BOXES];
} comm_block_pairs;

typedef struct {
    pal_boxes extents; // each starts at the origin
    comm_block_pairs pairs;
} comm_moves;

void comm_move(const char *name, const comm_moves *moves, int components, size_t element_bytes);

PAL_END_C

#endif
