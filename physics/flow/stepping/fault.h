// Turns the ranks' records of a bad cell into one account of the first.
#ifndef FLOW_STEPPING_FAULT_H
#define FLOW_STEPPING_FAULT_H

#include "physics/flow/discretization.h"

PAL_BEGIN_C

// Sets the fault, and the clock of the rank that met it, since ranks halt at different steps.
// `state` is the one that holds this rank's bad cell, if it has one. Collective.
pal_status flow_first_fault(const flow_discretization *method, const flow_status *status, flow_field state,
                            flow_progress *progress);

PAL_END_C

#endif
