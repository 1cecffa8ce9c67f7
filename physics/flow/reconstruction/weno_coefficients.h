// Works out one cell's WENO coefficients from the widths of its neighbours.
#ifndef FLOW_RECONSTRUCTION_WENO_COEFFICIENTS_H
#define FLOW_RECONSTRUCTION_WENO_COEFFICIENTS_H

#include "physics/flow/real.h"
#include "physics/flow/reconstruction/weno_layout.h"

PAL_BEGIN_C

// `widths` has 2 radius + 1 entries. Stencils that reach more than `reach[side]` cells to a side get no
// weight.
void weno_coefficients(weno_kind kind, double epsilon, const double *widths, const int reach[2],
                       real *coefficients);

PAL_END_C

#endif
