// One variant of the kernels. The build defines its name FLOW_VARIANT, and:
//     FLOW_FLUIDS, FLOW_VELOCITIES, FLOW_RADIUS   what it has room for
//     FLOW_EXACT                                  whether a case must have just those fluids and velocities
//     FLOW_SPECIALIZED                            whether the scheme is fixed too: see choices.h
#include "physics/flow/kernels/characteristic.h"
#include "physics/flow/kernels/convert.h"
#include "physics/flow/kernels/survey.h"
#include "physics/flow/kernels/sweep.h"

static bool can_run(const flow_case *problem) {
    const flow_variables at = flow_variables_of(problem);
    const bool fits = at.fractions <= FLOW_FLUIDS && at.velocities <= FLOW_VELOCITIES;
    const bool fills = at.densities == FLOW_FLUIDS && at.velocities == FLOW_VELOCITIES;
    return fits && (fills || !FLOW_EXACT) && has_compiled_choices(problem);
}

PAL_BEGIN_C
const flow_kernels *FLOW_VARIANT(void);
PAL_END_C

const flow_kernels *FLOW_VARIANT(void) {
    static const flow_kernels kernels = {can_run, FLUX_SIZE,    sweep,       characteristic,
                                         survey,  to_primitive, to_conserved};
    return &kernels;
}
