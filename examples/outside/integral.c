#include "integral.h"

double integral(int64_t intervals) {
    const double width = 1 / (double)intervals;
    double area = 0;
    PAL_REDUCE1D("integral", pal_range_of(intervals), i, pal_sum_double, sum, &area) {
        *sum += 4 * width / (1 + pal_square(((double)i + 0.5) * width));
    };
    return area;
}
