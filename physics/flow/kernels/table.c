#include "physics/flow/kernels/kernels.h"

// The build defines FLOW_VARIANTS(X) as X(name) for each variant, smallest first. The last can run any case.
#define DECLARE(name) extern const flow_kernels name;
#define ADDRESS(name) &(name),

FLOW_VARIANTS(DECLARE)

static bool can_run(const flow_kernels *variant, const flow_case *problem) {
    const flow_variables at = flow_variables_of(problem);
    const bool fills = at.densities == variant->fluids && at.velocities == variant->velocities;
    return at.fractions <= variant->fluids && at.velocities <= variant->velocities &&
           flow_reconstruction_radius(&problem->reconstruction) <= variant->radius &&
           (fills || !variant->exact);
}

const flow_kernels *flow_kernels_for(const flow_case *problem) {
    static const flow_kernels *const variants[] = {FLOW_VARIANTS(ADDRESS)};
    const flow_kernels *const *variant = variants;
    while (!can_run(*variant, problem)) variant++;
    return *variant;
}
