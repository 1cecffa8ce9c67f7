#include "physics/flow/reconstruction/polynomial.h"

static polynomial derivative(polynomial p) {
    polynomial slope = {{0}};
    for (int n = 1; n <= POLYNOMIAL_MAX_CELLS; n++) slope.coefficient[n - 1] = n * p.coefficient[n];
    return slope;
}

// It is the derivative of the polynomial that interpolates the running integral at the faces.
polynomial polynomial_of_step(const long double *faces, int cells, int last_low) {
    long double divided[POLYNOMIAL_MAX_CELLS + 1] = {0};
    for (int n = last_low + 1; n <= cells; n++) divided[n] = faces[n] - faces[last_low + 1];
    for (int order = 1; order <= cells; order++)
        for (int n = cells; n >= order; n--)
            divided[n] = (divided[n] - divided[n - 1]) / (faces[n] - faces[n - order]);

    polynomial integral = {{0}}; // Newton's form, multiplied out
    for (int n = cells; n >= 0; n--) {
        for (int power = cells; power > 0; power--)
            integral.coefficient[power] =
                integral.coefficient[power - 1] - faces[n] * integral.coefficient[power];
        integral.coefficient[0] = divided[n] - faces[n] * integral.coefficient[0];
    }
    return derivative(integral);
}

long double polynomial_at(polynomial p, long double x) {
    long double value = 0;
    for (int n = POLYNOMIAL_MAX_CELLS; n >= 0; n--) value = value * x + p.coefficient[n];
    return value;
}

long double polynomial_roughness(polynomial p, polynomial q) {
    long double sum = 0;
    for (int l = 1; l < POLYNOMIAL_MAX_CELLS; l++) {
        p = derivative(p);
        q = derivative(q);
        for (int m = 0; m < POLYNOMIAL_MAX_CELLS - l; m++)
            for (int n = m % 2; n < POLYNOMIAL_MAX_CELLS - l; n += 2) // odd powers integrate to zero
                sum += p.coefficient[m] * q.coefficient[n] / ((m + n + 1) << (m + n));
    }
    return sum;
}
