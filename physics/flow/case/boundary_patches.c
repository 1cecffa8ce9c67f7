#include "physics/flow/case/boundary_patches.h"

// As in MFC, a segment leaves out its ends and the other shapes include their edges.
static bool covers(const flow_boundary_patch *patch, const flow_grid *grid, const int cell[3]) {
    double square = 0;
    bool in_box = true;
    for (int a = 0; a < 3; a++) {
        if (a == patch->axis || a >= grid->dimensions) continue;
        const int last = grid->axis[a].cells - 1;
        const double at = grid->axis[a].center[cell[a] < 0 ? 0 : cell[a] > last ? last : cell[a]];
        const double low = patch->center[a] - 0.5 * patch->length[a];
        const double high = patch->center[a] + 0.5 * patch->length[a];
        in_box &= patch->geometry == FLOW_BOUNDARY_SEGMENT ? low < at && at < high : low <= at && at <= high;
        square += (at - patch->center[a]) * (at - patch->center[a]);
    }
    return patch->geometry == FLOW_BOUNDARY_CIRCLE ? square <= patch->radius * patch->radius : in_box;
}

flow_boundary_kind flow_boundary_kind_at(const flow_case *problem, const flow_grid *grid, int axis, int side,
                                         int i, int j, int k) {
    const int cell[3] = {i, j, k};
    for (int n = problem->boundary_patch_count - 1; n >= 0; n--) {
        const flow_boundary_patch *patch = &problem->boundary_patch[n];
        if (patch->axis == axis && patch->side == side && covers(patch, grid, cell)) return patch->kind;
    }
    return problem->axis[axis].boundary[side];
}
