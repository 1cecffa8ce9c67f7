// Words for what a survey found.
#include "physics/flow/case/variables.h"
#include "physics/flow/initial/survey.h"
#include "physics/flow/parameters/key.h"

#include <stdio.h>

flow_cell_name flow_name_cell(const flow_grid *grid, const int cell[3]) {
    const double x = grid->axis[0].center[cell[0]], y = grid->axis[1].center[cell[1]],
                 z = grid->axis[2].center[cell[2]];
    flow_cell_name name;
    if (grid->dimensions == 1)
        snprintf(name.text, sizeof name.text, "cell %d at x = %g", cell[0], x);
    else if (grid->dimensions == 2)
        snprintf(name.text, sizeof name.text, "cell (%d, %d) at (%g, %g)", cell[0], cell[1], x, y);
    else
        snprintf(name.text, sizeof name.text, "cell (%d, %d, %d) at (%g, %g, %g)", cell[0], cell[1], cell[2],
                 x, y, z);
    return name;
}

static flow_key key_of_value(const flow_case *problem, int n, int v) {
    const flow_variables at = flow_variables_of(problem);
    const bool gamma_law = problem->equations == FLOW_GAMMA_LAW;
    if (v < at.momentum)
        return flow_key_of(gamma_law ? "patch_icpp(#)%rho" : "patch_icpp(#)%alpha_rho(#)", n, v + 1);
    if (v < at.energy) return flow_key_of("patch_icpp(#)%vel(#)", n, v - at.momentum + 1);
    if (v == at.energy) return flow_key_of("patch_icpp(#)%pres", n);
    if (v >= at.fraction + at.fractions) return flow_key_of("patch_icpp(#)", n);
    if (gamma_law) return flow_key_of(v == at.fraction ? "patch_icpp(#)%gamma" : "patch_icpp(#)%pi_inf", n);
    return flow_key_of("patch_icpp(#)%alpha(#)", n, v - at.fraction + 1);
}

flow_flaw_message flow_survey_describe(const flow_case *problem, const flow_grid *grid,
                                       const flow_survey *survey, flow_flaw_kind kind) {
    static const char *const effects[] = {[FLOW_UNDEFINED] = "is",
                                          [FLOW_MASSLESS] = "leaves a density of",
                                          [FLOW_SOUNDLESS] = "leaves a squared sound speed of"};
    const flow_flaw *flaw = &survey->flaw[kind];
    const flow_cell_name cell = flow_name_cell(grid, flaw->cell);
    flow_flaw_message message = {.key = "patch_icpp"};
    if (kind == FLOW_UNCOVERED) {
        const bool stretched =
            problem->axis[0].stretch || problem->axis[1].stretch || problem->axis[2].stretch;
        snprintf(message.text, sizeof message.text, "no patch covers %s%s", cell.text,
                 stretched ? "; stretching moves the domain's ends" : "");
    } else if (flaw->patch == 0) {
        snprintf(message.key, sizeof message.key, "%s", problem->initial_file ? "initial_file" : "old_ic");
        snprintf(message.text, sizeof message.text, "%s %s %g in %s",
                 flow_primitive_name(problem, flaw->variable).text, effects[kind], flaw->value, cell.text);
    } else {
        snprintf(message.key, sizeof message.key, "%.60s",
                 key_of_value(problem, flaw->patch, flaw->variable).text);
        snprintf(message.text, sizeof message.text, "%s %g in %s", effects[kind], flaw->value, cell.text);
    }
    return message;
}
