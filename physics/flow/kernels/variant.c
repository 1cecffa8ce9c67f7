// One variant of the kernels. The build defines its name FLOW_VARIANT and its sizes: see flow_kernels.
#include "physics/flow/kernels/characteristic.h"
#include "physics/flow/kernels/convert.h"
#include "physics/flow/kernels/survey.h"
#include "physics/flow/kernels/sweep.h"

PAL_BEGIN_C
extern const flow_kernels FLOW_VARIANT;
PAL_END_C

PAL_HOST_ONLY(const flow_kernels FLOW_VARIANT = {FLOW_FLUIDS, FLOW_VELOCITIES, FLOW_RADIUS, FLOW_EXACT, sweep,
                                                 characteristic, survey, to_primitive, to_conserved};)
