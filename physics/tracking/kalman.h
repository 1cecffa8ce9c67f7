// The Kalman update of a track that has reached a hit's plane.
#ifndef TRACKING_KALMAN_H
#define TRACKING_KALMAN_H

#include "physics/tracking/track.h"

typedef struct {
    float chi_square;
    bool singular; // the residual's covariance is not positive definite
} track_residual;

// a b - c d to two ulps, however much cancels (Kahan's algorithm).
PAL_INLINE float track_difference_of_products(float a, float b, float c, float d) {
    const float rounded = c * d;
    return fmaf(a, b, -rounded) + fmaf(-c, d, rounded);
}

// With G the x and y columns of P, M the hit's covariance and r the residual:
//     N = G_xy + M,   K = G N^-1,   p += K r,   P -= K G^T
PAL_INLINE track_residual track_update(track_state *track, track_hit hit) {
    float *covariance = track->covariance;
    float with_x[TRACK_PARAMETERS], with_y[TRACK_PARAMETERS];
    PAL_UNROLLED(i, TRACK_PARAMETERS) {
        with_x[i] = covariance[track_pair(i, TRACK_X)];
        with_y[i] = covariance[track_pair(i, TRACK_Y)];
    }
    const float xx = with_x[TRACK_X] + hit.xx, xy = with_x[TRACK_Y] + hit.xy, yy = with_y[TRACK_Y] + hit.yy;
    const float determinant = track_difference_of_products(xx, yy, xy, xy);
    const float scale = pal_reciprocalf(determinant);
    const float weight_xx = yy * scale, weight_xy = -xy * scale, weight_yy = xx * scale;
    const float rx = hit.x - track->parameter[TRACK_X], ry = hit.y - track->parameter[TRACK_Y];

    // The new G is G - K G_xy, which is also K M. The first form cancels when the hit is the more precise,
    // and the second when the track is.
    const bool precise = hit.xx + hit.yy < with_x[TRACK_X] + with_y[TRACK_Y];
    const float kept = precise ? 0 : 1, by_xx = pal_selectf(precise, hit.xx, -with_x[TRACK_X]);
    const float by_xy = pal_selectf(precise, hit.xy, -with_x[TRACK_Y]);
    const float by_yy = pal_selectf(precise, hit.yy, -with_y[TRACK_Y]);

    PAL_UNROLLED(i, TRACK_PARAMETERS) {
        if (i == TRACK_Z) continue;
        const float gain_x = with_x[i] * weight_xx + with_y[i] * weight_xy;
        const float gain_y = with_x[i] * weight_xy + with_y[i] * weight_yy;
        track->parameter[i] += gain_x * rx + gain_y * ry;
        covariance[track_pair(i, TRACK_X)] = kept * with_x[i] + gain_x * by_xx + gain_y * by_xy;
        if (i != TRACK_X)
            covariance[track_pair(i, TRACK_Y)] = kept * with_y[i] + gain_x * by_xy + gain_y * by_yy;
        PAL_UNROLLED(j, TRACK_PARAMETERS) {
            if (j >= TRACK_W && j <= i)
                covariance[track_pair(i, j)] =
                    covariance[track_pair(i, j)] - gain_x * with_x[j] - gain_y * with_y[j];
        }
    }
    const track_residual residual = {rx * (weight_xx * rx + weight_xy * ry) +
                                         ry * (weight_xy * rx + weight_yy * ry),
                                     pal_minf(determinant, xx) <= 0};
    return residual;
}

#endif
