#include "tests/flow/solver/exact_riemann.h"

#include <math.h>

static double sound_speed(gas_state s) {
    return sqrt(s.g * (s.p + s.p_inf) / s.rho);
}

// What the wave that runs left into `s` leaves behind at pressure p.
static gas_state behind_wave(gas_state s, double p) {
    const double ratio = (p + s.p_inf) / (s.p + s.p_inf), mu = (s.g - 1) / (s.g + 1);
    gas_state star = s;
    star.p = p;
    star.rho *= ratio > 1 ? (ratio + mu) / (mu * ratio + 1) : pow(ratio, 1 / s.g);
    star.u -= ratio > 1 ? sqrt((p - s.p) * (1 / s.rho - 1 / star.rho))
                        : 2 * (sound_speed(star) - sound_speed(s)) / (s.g - 1);
    return star;
}

static gas_state left_of_contact(gas_state s, double p, double speed) {
    const gas_state star = behind_wave(s, p);
    if (p > s.p) return speed < (star.rho * star.u - s.rho * s.u) / (star.rho - s.rho) ? s : star;
    if (speed < s.u - sound_speed(s)) return s;
    if (speed > star.u - sound_speed(star)) return star;
    const double c = (2 * sound_speed(s) + (s.g - 1) * (s.u - speed)) / (s.g + 1);
    return behind_wave(s, (s.p + s.p_inf) * pow(c / sound_speed(s), 2 * s.g / (s.g - 1)) - s.p_inf);
}

static gas_state mirrored(gas_state s) {
    s.u = -s.u;
    return s;
}

gas_state exact_riemann(gas_state left, gas_state right, double speed) {
    double low = 0, high = 10 * fmax(left.p, right.p);
    while (high - low > 1e-13 * high) {
        const double p = (low + high) / 2;
        *(behind_wave(left, p).u > -behind_wave(mirrored(right), p).u ? &low : &high) = p;
    }
    return speed < behind_wave(left, low).u ? left_of_contact(left, low, speed)
                                            : mirrored(left_of_contact(mirrored(right), low, -speed));
}
