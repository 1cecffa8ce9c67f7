#include "physics/flow/kernels/kernels.h"

// The build defines FLOW_VARIANTS(X) as X(name) for each variant, fastest first. The last can run any case.
#define DECLARE(name) const flow_kernels *name(void);
#define CALL(name) name(),

FLOW_VARIANTS(DECLARE)

const flow_kernels *flow_kernels_for(const flow_case *problem) {
    const flow_kernels *const variants[] = {FLOW_VARIANTS(CALL)};
    size_t chosen = 0;
    while (chosen + 1 < sizeof variants / sizeof(const flow_kernels *) && !variants[chosen]->can_run(problem))
        chosen++;
    return variants[chosen];
}
