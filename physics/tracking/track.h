// A charged particle's state and its measurements, in cm, GeV and radians.
#ifndef TRACKING_TRACK_H
#define TRACKING_TRACK_H

#include "pal/pal.h"

// TRACK_W is the inverse of the transverse momentum; phi and theta give the direction.
enum { TRACK_X, TRACK_Y, TRACK_Z, TRACK_W, TRACK_PHI, TRACK_THETA, TRACK_PARAMETERS };
enum { TRACK_COVARIANCES = TRACK_PARAMETERS * (TRACK_PARAMETERS + 1) / 2 };

typedef struct {
    float parameter[TRACK_PARAMETERS];
    float covariance[TRACK_COVARIANCES]; // the lower triangle, by rows
} track_state;

// A measurement of x and y on a plane of known z, and its covariance.
typedef struct {
    float x, y, z;
    float xx, xy, yy;
} track_hit;

typedef enum {
    TRACK_TRUE_JACOBIAN,
    TRACK_BENCHMARK_JACOBIAN // what p2z computes, which is not the derivative of the step
} track_jacobian_kind;

// Where element (i, j) of a symmetric matrix is kept.
PAL_INLINE int track_pair(int i, int j) {
    return i > j ? i * (i + 1) / 2 + j : j * (j + 1) / 2 + i;
}

#endif
