// The polynomial that has given averages over neighbouring cells, for tabulating coefficients on the host.
#ifndef FLOW_RECONSTRUCTION_POLYNOMIAL_H
#define FLOW_RECONSTRUCTION_POLYNOMIAL_H

#include "pal/pal.h"

PAL_BEGIN_C

enum { POLYNOMIAL_MAX_CELLS = 7 };

typedef struct {
    long double coefficient[POLYNOMIAL_MAX_CELLS + 1]; // of x^0, x^1, ...
} polynomial;

// Over `cells` cells between `faces`: the averages are 0 up to cell `last_low` and 1 after it.
// Any other averages are a constant plus a sum of such steps, each times a difference of neighbours.
polynomial polynomial_of_step(const long double *faces, int cells, int last_low);

long double polynomial_at(polynomial p, long double x);

// The sum over l >= 1 of the integral of p^(l) q^(l) from -1/2 to 1/2.
long double polynomial_roughness(polynomial p, polynomial q);

PAL_END_C

#endif
