#include "pal/math.h"

const double pal_minus_one_ = -1;
