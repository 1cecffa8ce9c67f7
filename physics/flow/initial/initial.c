#include "physics/flow/initial/initial.h"

#include "physics/flow/initial/lattice.h"

pal_status flow_initial_primitives(const flow_case *problem, const flow_grid *grid, pal_box owned,
                                   flow_field primitives) {
    const int extents[] = {pal_box_extent(owned, 0), pal_box_extent(owned, 1), pal_box_extent(owned, 2)};
    flow_lattice lattice;
    PAL_TRY(flow_lattice_new(extents, &lattice));
    for (int a = 0; a < 3; a++)
        for (int index = owned.lo[a]; index < owned.hi[a]; index++)
            lattice.index[a][lattice.count[a]++] = index;
    flow_survey survey;
    const pal_status status = flow_lattice_paint(problem, grid, &lattice, &primitives, &survey);
    flow_lattice_free(&lattice);
    PAL_TRY(status);

    for (flow_flaw_kind kind = 0; kind < FLOW_FLAW_KINDS; kind++) {
        if (!survey.flaw[kind].found) continue;
        const flow_flaw_message message = flow_survey_describe(problem, grid, &survey, kind);
        return pal_fail(PAL_BAD_INPUT, "%s: %s", message.key, message.text);
    }
    return PAL_OK;
}
