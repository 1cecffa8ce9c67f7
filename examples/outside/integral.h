#ifndef INTEGRAL_H
#define INTEGRAL_H

#include "pal/pal.h"

// Plain C calls this, though a GPU's compiler builds it as C++.
PAL_BEGIN_C

// The integral of 4 / (1 + x^2) from 0 to 1, by the midpoint rule.
double integral(int64_t intervals);

PAL_END_C

#endif
