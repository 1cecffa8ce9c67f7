// A sum of doubles with no rounding until the end, so its bits depend on neither order, thread count nor
// backend. It is a fixed-point number wide enough for every double. It is also a reduction's operation:
//     pal_exact_sum mass;
//     PAL_REDUCE1D("mass", cells, i, pal_exact_sum, sum, &mass) { pal_exact_sum_add(sum, rho[i]); };
//     printf("%.17g\n", pal_exact_sum_value(&mass));
#ifndef PAL_EXACT_SUM_H
#define PAL_EXACT_SUM_H

#include <string.h>

#include "pal/math.h"

enum {
    PAL_EXACT_DIGITS_ = 67,                // in base 2^32, from 2^-1074 up
    PAL_EXACT_RISING_ = PAL_EXACT_DIGITS_, // counts infinities; a NaN counts as one of each sign
    PAL_EXACT_FALLING_,
    PAL_EXACT_SUM_WORDS,
};

// To merge the sums of several processes, call pal_exact_sum_carry on each and add their words as integers.
typedef struct {
    int64_t word[PAL_EXACT_SUM_WORDS];
} pal_exact_sum;

PAL_INLINE pal_exact_sum pal_exact_sum_identity(void) {
    const pal_exact_sum zero = {{0}};
    return zero;
}

// Brings every digit but the highest, which holds the sign, into [0, 2^32). The value stays the same.
PAL_INLINE void pal_exact_sum_carry(pal_exact_sum *sum) {
    for (int n = 0; n < PAL_EXACT_DIGITS_ - 1; n++) {
        sum->word[n + 1] += sum->word[n] >> 32;
        sum->word[n] &= UINT32_MAX;
    }
}

PAL_INLINE void pal_exact_sum_add(pal_exact_sum *sum, double x) {
    if (!pal_is_finite(x)) {
        sum->word[PAL_EXACT_RISING_] += !(x < 0);
        sum->word[PAL_EXACT_FALLING_] += !(x > 0);
        return;
    }
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    const int exponent = (int)(bits >> 52 & 0x7ff), position = exponent - (exponent > 0),
              shift = position % 32;
    const uint64_t mantissa = (bits & ((UINT64_C(1) << 52) - 1)) | (uint64_t)(exponent > 0) << 52;
    const int64_t low = (int64_t)(mantissa << shift & UINT32_MAX), high = (int64_t)(mantissa >> (32 - shift));
    int64_t *digit = &sum->word[position / 32];
    digit[0] += x < 0 ? -low : low;
    digit[1] += x < 0 ? -high : high;
    const int64_t full = INT64_C(1) << 61;
    if (digit[0] > full || digit[0] < -full || digit[1] > full || digit[1] < -full) pal_exact_sum_carry(sum);
}

PAL_INLINE pal_exact_sum pal_exact_sum_join(pal_exact_sum a, pal_exact_sum b) {
    for (int n = 0; n < PAL_EXACT_SUM_WORDS; n++) a.word[n] += b.word[n];
    pal_exact_sum_carry(&a);
    return a;
}

// The nearest double.
PAL_INLINE double pal_exact_sum_value(const pal_exact_sum *exact) {
    pal_exact_sum sum = *exact;
    if (sum.word[PAL_EXACT_RISING_]) return sum.word[PAL_EXACT_FALLING_] ? NAN : INFINITY;
    if (sum.word[PAL_EXACT_FALLING_]) return -INFINITY;

    pal_exact_sum_carry(&sum);
    const int sign = sum.word[PAL_EXACT_DIGITS_ - 1] < 0 ? -1 : 1;
    for (int n = 0; n < PAL_EXACT_DIGITS_; n++) sum.word[n] *= sign;
    pal_exact_sum_carry(&sum);

    // The leading 63 bits, with the last one set if any bit below them is, round as the whole number does.
    int position = 32 * (PAL_EXACT_DIGITS_ - 1);
    int64_t leading = sum.word[PAL_EXACT_DIGITS_ - 1];
    while (position > 0 && leading < INT64_C(1) << 62) {
        const int bits = leading < INT64_C(1) << 30 && position % 32 == 0 ? 32 : 1;
        position -= bits;
        leading = leading << bits | (sum.word[position / 32] >> position % 32 & ((INT64_C(1) << bits) - 1));
    }
    leading |= (sum.word[position / 32] & ((INT64_C(1) << position % 32) - 1)) != 0;
    for (int n = 0; n < position / 32; n++) leading |= sum.word[n] != 0;
    return sign * ldexp((double)leading, position - 1074);
}

#endif
