// The kind of boundary at each cell of a side.
#ifndef FLOW_CASE_BOUNDARY_PATCHES_H
#define FLOW_CASE_BOUNDARY_PATCHES_H

#include "physics/flow/grid/grid.h"

PAL_BEGIN_C

// The kind on the low (0) or high (1) side of an axis, at a global cell. The index along that axis does not
// count, and the others are clamped to the grid.
flow_boundary_kind flow_boundary_kind_at(const flow_case *problem, const flow_grid *grid, int axis, int side,
                                         int i, int j, int k);

PAL_END_C

#endif
