// Two volume fractions that add up to 1 go on doing so, and then only one needs reconstructing.
#ifndef FLOW_STEPPING_FRACTIONS_H
#define FLOW_STEPPING_FRACTIONS_H

#include "physics/flow/discretization.h"

PAL_BEGIN_C

// Whether a case has two, and they add up to 1 within rounding in the state and at every inflow. Collective.
pal_status flow_fractions_add_up(const flow_discretization *method, flow_field state, bool *answer);

PAL_END_C

#endif
