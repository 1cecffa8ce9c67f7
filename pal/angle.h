// A single-precision sine and cosine that vectorise, with the same bits on every backend.
#ifndef PAL_ANGLE_H
#define PAL_ANGLE_H

#include <string.h>

#include "pal/math.h"

typedef struct {
    float sine, cosine;
} pal_angle;

// Changes the sign if `count` is odd.
PAL_INLINE float pal_flip_(float x, uint32_t count) {
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    bits ^= count << 31;
    memcpy(&x, &bits, sizeof x);
    return x;
}

// For |radians| <= 1e5 both are within 3e-7. Up to pi / 2 the sine is also within 3e-7 of its own size, which
// a GPU's hardware sine is not. Past 1e7 the result means nothing; infinity and NaN give NaN.
PAL_INLINE pal_angle pal_angle_of(float radians) {
    // Adding 1.5 * 2^23 rounds to a whole number, and leaves that number in the lowest bits.
    const float shift = 0x1.8p23F, shifted = fmaf(radians, (float)(1 / PAL_PI), shift);
    const float pi_high = (float)PAL_PI, pi_low = (float)(PAL_PI - (double)pi_high),
                half_turns = shifted - shift;
    const float x = fmaf(half_turns, -pi_low, fmaf(half_turns, -pi_high, radians)), xx = x * x;
    uint32_t parity;
    memcpy(&parity, &shifted, sizeof parity);

    // Minimax polynomials for |x| <= pi / 2.
    const float odd =
        fmaf(fmaf(fmaf(2.604882386e-6F, xx, -1.980921780e-4F), xx, 8.333061317e-3F), xx, -0.1666665937F);
    const float even =
        fmaf(fmaf(fmaf(2.318502571e-5F, xx, -1.385553816e-3F), xx, 4.166394168e-2F), xx, -0.4999993067F);
    const pal_angle angle = {pal_flip_(fmaf(odd, x * xx, x), parity), pal_flip_(fmaf(even, xx, 1), parity)};
    return angle;
}

PAL_INLINE pal_angle pal_angle_sum(pal_angle a, pal_angle b) {
    const pal_angle sum = {a.sine * b.cosine + a.cosine * b.sine, a.cosine * b.cosine - a.sine * b.sine};
    return sum;
}

#endif
