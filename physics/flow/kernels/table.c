#include "physics/flow/kernels/kernels.h"

// The build defines FLOW_VARIANTS(X) as X(name) for each variant, smallest first. The last can run any case.
#define DECLARE(name) extern const flow_kernels name;
#define ADDRESS(name) &(name),

FLOW_VARIANTS(DECLARE)

const flow_kernels *flow_kernels_for(const flow_case *problem) {
    static const flow_kernels *const variants[] = {FLOW_VARIANTS(ADDRESS)};
    const flow_kernels *const *variant = variants;
    while ((*variant)->fluids < flow_variables_of(problem).fractions ||
           (*variant)->radius < flow_reconstruction_radius(&problem->reconstruction))
        variant++;
    return *variant;
}
