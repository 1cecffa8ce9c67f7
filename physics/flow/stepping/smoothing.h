// Elliptic smoothing of an initial state.
#ifndef FLOW_STEPPING_SMOOTHING_H
#define FLOW_STEPPING_SMOOTHING_H

#include "physics/flow/boundary/ghosts.h"

PAL_BEGIN_C

// Each pass moves every primitive variable halfway to the mean of its neighbours. `spare` is overwritten.
pal_status flow_smooth(const flow_ghosts *ghosts, int passes, flow_field primitives, flow_field spare);

PAL_END_C

#endif
