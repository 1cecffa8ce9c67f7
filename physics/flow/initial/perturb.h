// Applies a case's perturbations.
#ifndef FLOW_INITIAL_PERTURB_H
#define FLOW_INITIAL_PERTURB_H

#include "physics/flow/initial/painter.h"

void flow_perturb_strip(flow_painter *painter);

#endif
