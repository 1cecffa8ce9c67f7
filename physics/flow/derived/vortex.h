// Measures of rotation, as pure functions of the velocity gradient.
#ifndef FLOW_DERIVED_VORTEX_H
#define FLOW_DERIVED_VORTEX_H

#include "pal/math.h"

typedef struct {
    double along[3];
} flow_vector;

// of[a].along[b] is du_a/dx_b.
typedef struct {
    flow_vector of[3];
} flow_velocity_gradient;

PAL_INLINE double flow_dot(flow_vector a, flow_vector b) {
    return a.along[0] * b.along[0] + a.along[1] * b.along[1] + a.along[2] * b.along[2];
}

PAL_INLINE flow_vector flow_cross(flow_vector a, flow_vector b) {
    flow_vector product;
    PAL_UNROLLED(n, 3) {
        product.along[n] =
            a.along[(n + 1) % 3] * b.along[(n + 2) % 3] - a.along[(n + 2) % 3] * b.along[(n + 1) % 3];
    }
    return product;
}

PAL_INLINE flow_vector flow_vorticity(flow_velocity_gradient g) {
    flow_vector omega;
    PAL_UNROLLED(n, 3) {
        omega.along[n] = g.of[(n + 2) % 3].along[(n + 1) % 3] - g.of[(n + 1) % 3].along[(n + 2) % 3];
    }
    return omega;
}

PAL_INLINE double flow_divergence(flow_velocity_gradient g) {
    return g.of[0].along[0] + g.of[1].along[1] + g.of[2].along[2];
}

// The gradient's second invariant, ((tr G)^2 - tr G^2)/2. Without divergence it is (|Omega|^2 - |S|^2)/2.
PAL_INLINE double flow_second_invariant(flow_velocity_gradient g) {
    double sum = 0;
    PAL_UNROLLED(a, 3) {
        const int b = (a + 1) % 3;
        sum += g.of[a].along[a] * g.of[b].along[b] - g.of[a].along[b] * g.of[b].along[a];
    }
    return sum;
}

// The modified criterion Q_M = (|Omega|^2 - |S|^2)/2 + ((tr S)^2 - |S|^2)/2. The strain S and the
// rotation Omega are the gradient's symmetric and antisymmetric parts.
PAL_INLINE double flow_q_criterion(flow_velocity_gradient g) {
    double strain = 0;
    PAL_UNROLLED(a, 3) {
        PAL_UNROLLED(b, 3) {
            strain += pal_square((g.of[a].along[b] + g.of[b].along[a]) / 2);
        }
    }
    return flow_second_invariant(g) - strain / 2;
}

PAL_INLINE flow_velocity_gradient flow_less_diagonal(flow_velocity_gradient g, double value) {
    PAL_UNROLLED(a, 3) {
        g.of[a].along[a] -= value;
    }
    return g;
}

// A direction that a matrix of rank two maps to zero: the longest cross product of two rows.
PAL_INLINE flow_vector flow_null_direction(flow_velocity_gradient g) {
    flow_vector longest = {{0, 0, 0}};
    PAL_UNROLLED(a, 3) {
        const flow_vector normal = flow_cross(g.of[a], g.of[(a + 1) % 3]);
        if (flow_dot(normal, normal) > flow_dot(longest, longest)) longest = normal;
    }
    return longest;
}

typedef struct {
    double magnitude;
    flow_vector axis;
} flow_liutex;

// The rigid part of the rotation. If the gradient has the eigenvalues a +- i b and a real one, whose unit
// eigenvector r is turned so that omega . r > 0, then R = omega . r - sqrt((omega . r)^2 - 4 b^2) about r.
// Otherwise it is zero.
PAL_INLINE flow_liutex flow_liutex_of(flow_velocity_gradient gradient) {
    flow_liutex liutex = {0, {{0, 0, 0}}};

    // Without its trace the gradient's eigenvalues solve t^3 + 3 p t = 2 q, which Cardano's formula answers.
    const flow_velocity_gradient g = flow_less_diagonal(gradient, flow_divergence(gradient) / 3);
    const double p = flow_second_invariant(g) / 3, q = flow_dot(g.of[0], flow_cross(g.of[1], g.of[2])) / 2;
    const double discriminant = q * q + p * p * p;
    if (!(discriminant > 0)) return liutex;
    const double u = pal_cbrt(q + pal_copysign(pal_sqrt(discriminant), q)), v = -p / u;
    const double swirl = 3 * pal_square(u - v); // 4 b^2

    const flow_vector r = flow_null_direction(flow_less_diagonal(g, u + v));
    const double length = pal_sqrt(flow_dot(r, r));
    if (!(length > 0)) return liutex;
    const double spin = flow_dot(flow_vorticity(gradient), r) / length;
    liutex.magnitude = pal_abs(spin) - pal_sqrt(pal_max(0, spin * spin - swirl));
    PAL_UNROLLED(a, 3) {
        liutex.axis.along[a] = r.along[a] / pal_copysign(length, spin);
    }
    return liutex;
}

#endif
