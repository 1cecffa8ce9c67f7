// Carries a track along its helix, in a uniform field along z, to a plane of given z.
#ifndef TRACKING_HELIX_H
#define TRACKING_HELIX_H

#include "pal/angle.h"
#include "physics/tracking/track.h"

// The curvature of a track with w = 1, per cm.
PAL_INLINE float track_bend(float charge, float tesla) {
    return -0.00299792458F * tesla * charge;
}

// In the xy plane a step is an arc. Its chord points along phi + turn / 2, and is shorter than the arc by
// sinc(turn / 2). Unlike the radius times a difference of sines, this form holds for straight tracks too.
typedef struct {
    float bend, w;
    float slope;             // tan(theta): arc per unit of z
    float arc, arc_by_theta; // the length, and its derivative
    float turn, half_sinc, over_half_turn;
    pal_angle half_turn, start, chord; // start is phi
    float dx, dy;
} track_step;

// The derivatives of one parameter after a step by those before it.
typedef struct {
    float z, w, phi, theta;
} track_gradient;

// The rest of the Jacobian is the identity, but for a zero row for z.
typedef struct {
    track_gradient x, y, phi;
} track_jacobian;

PAL_INLINE track_step track_step_to(const float parameter[TRACK_PARAMETERS], float bend, float z) {
    const pal_angle theta = pal_angle_of(parameter[TRACK_THETA]);
    const float secant = pal_reciprocalf(theta.cosine), dz = z - parameter[TRACK_Z];
    track_step step;
    step.bend = bend;
    step.w = parameter[TRACK_W];
    step.slope = theta.sine * secant;
    step.arc = dz * step.slope;
    step.arc_by_theta = dz * secant * secant;
    step.turn = step.arc * step.w * bend;
    step.half_turn = pal_angle_of(0.5F * step.turn);
    step.over_half_turn = pal_reciprocalf(0.5F * step.turn);
    step.half_sinc = fabsf(step.turn) < 1e-4F ? 1 : step.half_turn.sine * step.over_half_turn;
    step.start = pal_angle_of(parameter[TRACK_PHI]);
    step.chord = pal_angle_sum(step.start, step.half_turn);
    step.dx = step.arc * step.half_sinc * step.chord.cosine;
    step.dy = step.arc * step.half_sinc * step.chord.sine;
    return step;
}

// z and theta act through the arc alone; `by_arc` is the derivative by that.
PAL_INLINE track_gradient track_gradient_of(const track_step *step, float by_arc, float by_w, float by_phi) {
    const track_gradient gradient = {-step->slope * by_arc, by_w, by_phi, step->arc_by_theta * by_arc};
    return gradient;
}

PAL_INLINE track_gradient track_phi_gradient(const track_step *step) {
    return track_gradient_of(step, step->w * step->bend, step->arc * step->bend, 1);
}

PAL_INLINE track_jacobian track_true_jacobian(const track_step *step) {
    const pal_angle chord = step->chord, end = pal_angle_sum(chord, step->half_turn);
    const float half = 0.5F * step->turn, sinc = step->half_sinc;
    // For a small angle the difference cancels, and the series is the more accurate.
    const float sinc_slope = fabsf(half) < 0.2F ? half * (half * half * (1.0F / 30) - 1.0F / 3)
                                                : (step->half_turn.cosine - sinc) * step->over_half_turn;
    const float sweep = 0.5F * step->arc * step->arc * step->bend;
    const track_jacobian jacobian = {
        track_gradient_of(step, end.cosine, sweep * (sinc_slope * chord.cosine - sinc * chord.sine),
                          -step->dy),
        track_gradient_of(step, end.sine, sweep * (sinc_slope * chord.sine + sinc * chord.cosine), step->dx),
        track_phi_gradient(step)};
    return jacobian;
}

// p2z takes the sine and cosine of cos(phi) sin(turn) where those of the turn belong. docs/p2z.md has the
// table.
PAL_INLINE track_jacobian track_benchmark_jacobian(const track_step *step) {
    const pal_angle turn = pal_angle_sum(step->half_turn, step->half_turn);
    const float s = turn.sine, c = turn.cosine, S = step->start.sine, C = step->start.cosine;
    const pal_angle half = pal_angle_of(0.5F * C * s);
    const float g = 2 * half.sine * half.cosine, h = 2 * half.sine * half.sine;
    const float radius = pal_reciprocalf(step->w * step->bend), pt = radius * step->bend;
    const float A = c * C * (1 - S * g), B = c * (S + C * C * g);
    const float U = radius * (C * s - S * h), V = radius * (S * s + C * h), twist = radius * S * s * g;
    track_jacobian jacobian = {track_gradient_of(step, A, (step->arc * A - U) * pt, twist * S - V),
                               track_gradient_of(step, B, (step->arc * B - V) * pt, U - twist * C),
                               track_phi_gradient(step)};
    jacobian.y.z = step->slope * c * (C * C * g - S);
    return jacobian;
}

// The covariance after `to += factor * from`.
PAL_INLINE void track_shear(float covariance[TRACK_COVARIANCES], int to, int from, float factor) {
    const float before = covariance[track_pair(to, from)];
    PAL_UNROLLED(j, TRACK_PARAMETERS) {
        if (j != to) covariance[track_pair(to, j)] += factor * covariance[track_pair(from, j)];
    }
    covariance[track_pair(to, to)] += factor * (before + covariance[track_pair(to, from)]);
}

// P becomes J P J^T, a row of J at a time. `z_is_exact` skips work that would add zeros.
PAL_INLINE void track_transport(float covariance[TRACK_COVARIANCES], int row, track_gradient by,
                                bool z_is_exact) {
    if (!z_is_exact) track_shear(covariance, row, TRACK_Z, by.z);
    if (row != TRACK_PHI) track_shear(covariance, row, TRACK_PHI, by.phi);
    track_shear(covariance, row, TRACK_W, by.w);
    track_shear(covariance, row, TRACK_THETA, by.theta);
}

// Afterwards z is exact.
PAL_INLINE void track_propagate(track_state *track, float bend, float z, track_jacobian_kind kind,
                                bool z_is_exact) {
    const track_step step = track_step_to(track->parameter, bend, z);
    const track_jacobian jacobian =
        kind == TRACK_TRUE_JACOBIAN ? track_true_jacobian(&step) : track_benchmark_jacobian(&step);
    track->parameter[TRACK_X] += step.dx;
    track->parameter[TRACK_Y] += step.dy;
    track->parameter[TRACK_Z] = z;
    track->parameter[TRACK_PHI] += step.turn;

    // x and y depend on the old phi, so they go first.
    track_transport(track->covariance, TRACK_X, jacobian.x, z_is_exact);
    track_transport(track->covariance, TRACK_Y, jacobian.y, z_is_exact);
    track_transport(track->covariance, TRACK_PHI, jacobian.phi, z_is_exact);
    PAL_UNROLLED(j, TRACK_PARAMETERS) track->covariance[track_pair(TRACK_Z, j)] = 0;
}

#endif
