// How the scheme closes at a characteristic boundary. Cells count from the boundary inward.
//
// The edge cell changes by the boundary's waves alone. The faces after it, whose stencils would cross the
// boundary, take a flux interpolated from the cells' own.
#ifndef FLOW_BOUNDARY_CLOSURE_H
#define FLOW_BOUNDARY_CLOSURE_H

#include "physics/flow/grid/grid.h"
#include "physics/flow/real.h"

PAL_BEGIN_C

enum { CLOSURE_MAX_CELLS = 3, CLOSURE_SLOPE_CELLS = 5, CLOSURE_FLUX_CELLS = 4, CLOSURE_MAX_REACH = 6 };

typedef struct {
    int cells;                       // that it updates
    int reach;                       // cells that those depend on
    real slope[CLOSURE_SLOPE_CELLS]; // weights of each cell less the edge, for the inward slope there
    real face[CLOSURE_MAX_CELLS]
             [CLOSURE_FLUX_CELLS]; // weights of the cells' fluxes at the face after each cell
    real inverse_width[CLOSURE_MAX_CELLS];
} flow_closure;

// The cells that the boundary updates: 0 if it is not characteristic.
int flow_closure_cells(const flow_case *problem, int axis, int side);

flow_closure flow_closure_of(const flow_case *problem, const flow_grid *grid, int axis, int side);

PAL_END_C

#endif
