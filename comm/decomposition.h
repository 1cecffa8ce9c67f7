// Which cells of a grid each rank owns. Nothing here communicates, so any rank count can be examined.
#ifndef COMM_DECOMPOSITION_H
#define COMM_DECOMPOSITION_H

#include "pal/pal.h"

PAL_BEGIN_C

// How the user wants one axis cut into slabs. All zeros leaves it to comm_decompose.
typedef struct {
    int slabs;
    const int *cuts;       // optional: the first cell of each slab but the first
    const double *weights; // optional: each slab's relative thickness
} comm_axis_split;

typedef struct {
    pal_box whole;
    bool periodic[3];
    int min_thickness; // of a slab, along an axis that is cut: the deepest halo
    comm_axis_split split[3];
} comm_grid;

typedef struct {
    pal_box whole, owned; // in global cell indices
    bool periodic[3];
    int slabs[3];    // the process grid; x varies fastest with the rank
    int position[3]; // this rank's place in it
} comm_decomposition;

// Finds the share of `rank` among `ranks`. The axes that the user left open are cut for the least halo area;
// on a tie, x is cut least, then y.
pal_status comm_decompose(const comm_grid *grid, int ranks, int rank, comm_decomposition *decomposition);

// The rank `offset` slabs away along each axis, or -1 beyond an end that is not periodic.
int comm_neighbour(const comm_decomposition *decomposition, const int offset[3]);

PAL_END_C

#endif
