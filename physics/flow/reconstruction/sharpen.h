// Interface sharpening: finds the first volume fraction at the faces of every interface cell.
#ifndef FLOW_RECONSTRUCTION_SHARPEN_H
#define FLOW_RECONSTRUCTION_SHARPEN_H

#include "physics/flow/discretization.h"

PAL_BEGIN_C

// Fills method->sharpened from a state with its ghost cells. Faces that keep the scheme's value get -1.
void flow_sharpen(const flow_discretization *method, flow_field state);

PAL_END_C

#endif
