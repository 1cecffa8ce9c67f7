#include "physics/flow/parameters/reader.h"

static const flow_parameter parameters[] = {
    {"num_bc_patches", FLOW_INTEGER, "0", "[0, 32]",
     "The number of boundary patches. Later ones lie on top."},
    {"patch_bc(1:32)%geometry", FLOW_CHOICE, NULL, "segment=1 circle=2 rectangle=3",
     "A segment in two dimensions; a circle or a rectangle in three."},
    {"patch_bc(1:32)%type", FLOW_CHOICE, NULL,
     "reflecting=-2 extrapolated=-3 slip_wall=-15 no_slip_wall=-16 dirichlet=-17", "The patch's boundary."},
    {"patch_bc(1:32)%dir", FLOW_CHOICE, NULL, "x=1 y=2 z=3", "The axis across the patch."},
    {"patch_bc(1:32)%loc", FLOW_CHOICE, NULL, "beg=-1 end=1", "The end of that axis."},
    {"patch_bc(1:32)%centroid(1:3)", FLOW_REAL, NULL, NULL, "The centre, along the other axes."},
    {"patch_bc(1:32)%length(1:3)", FLOW_REAL, NULL, FLOW_POSITIVE, "The size, along the other axes."},
    {"patch_bc(1:32)%radius", FLOW_REAL, NULL, FLOW_POSITIVE, "A circle's radius."},
    {0}};

static void read_patch(flow_reader *in, const flow_case *problem, int n, flow_boundary_patch *patch) {
    const flow_key geometry = flow_key_of("patch_bc(#)%geometry", n), dir = flow_key_of("patch_bc(#)%dir", n);
    patch->geometry = flow_integer(in, geometry.text);
    patch->kind = flow_integer(in, "patch_bc(#)%type", n);
    patch->axis = flow_integer(in, dir.text) - 1;
    patch->side = flow_integer(in, "patch_bc(#)%loc", n) == 1;
    const int dimensions = patch->geometry == FLOW_BOUNDARY_SEGMENT ? 2 : 3;
    if (dimensions != problem->dimensions) flow_refuse(in, geometry.text, "needs %d dimensions", dimensions);
    if (patch->axis >= problem->dimensions) flow_refuse(in, dir.text, "the grid has no such axis");
    if (flow_faulty(in, geometry.text) || flow_faulty(in, dir.text)) return;
    if (problem->axis[patch->axis].boundary[patch->side] == FLOW_PERIODIC)
        flow_refuse(in, dir.text, "a periodic side cannot have a patch");

    if (patch->geometry == FLOW_BOUNDARY_CIRCLE) patch->radius = flow_real(in, "patch_bc(#)%radius", n);
    for (int a = 0; a < problem->dimensions; a++) {
        if (a == patch->axis) continue;
        patch->center[a] = flow_real(in, "patch_bc(#)%centroid(#)", n, a + 1);
        if (patch->geometry != FLOW_BOUNDARY_CIRCLE)
            patch->length[a] = flow_real(in, "patch_bc(#)%length(#)", n, a + 1);
    }
}

static void read_boundary_patches(flow_reader *in, flow_case *problem) {
    const int count = flow_integer(in, "num_bc_patches");
    if (problem->dimensions == 0 || flow_faulty(in, "num_bc_patches")) return;
    problem->boundary_patch_count = count;
    for (int n = 1; n <= count; n++) read_patch(in, problem, n, &problem->boundary_patch[n - 1]);
    flow_refuse_unread(in, "patch_bc(#)%geometry", "num_bc_patches leaves this patch out");
}

const flow_section flow_boundary_patch_section = {"Boundary patches", parameters, read_boundary_patches,
                                                  false};
