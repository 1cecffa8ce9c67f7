// Second-order MUSCL reconstruction.
#ifndef FLOW_RECONSTRUCTION_MUSCL_H
#define FLOW_RECONSTRUCTION_MUSCL_H

#include "physics/flow/case/scheme.h"
#include "physics/flow/reconstruction/faces.h"

// The size of the slope between one-sided slopes of sizes a and b.
PAL_INLINE real muscl_limited(flow_limiter limiter, real a, real b) {
    switch (limiter) {
    case FLOW_MINMOD: return pal_min(a, b);
    case FLOW_MONOTONIZED_CENTRAL: return pal_min(2 * pal_min(a, b), (a + b) / 2);
    case FLOW_VAN_ALBADA: return pal_quotient((a + b) * a * b, a * a + b * b);
    case FLOW_VAN_LEER: return pal_quotient(2 * a * b, a + b);
    default: return pal_max(pal_min(2 * a, b), pal_min(a, 2 * b)); // superbee
    }
}

// `cells` holds three averages. A limited cell is flat unless its slopes' product exceeds epsilon.
PAL_INLINE face_values muscl(flow_limiter limiter, real epsilon, const real *cells) {
    const real below = cells[1] - cells[0], above = cells[2] - cells[1];
    real slope = (below + above) / 2;
    if (limiter != FLOW_UNLIMITED) {
        const real size = muscl_limited(limiter, pal_abs(below), pal_abs(above));
        slope = below * above > epsilon ? (above < 0 ? -size : size) : 0;
    }
    return face_values_of(cells[1] - slope / 2, cells[1] + slope / 2);
}

#endif
