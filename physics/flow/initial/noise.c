#include "physics/flow/initial/noise.h"

#include "pal/random.h"

#include <math.h>

double flow_random(uint64_t stream, int64_t i, int64_t j, int64_t k) {
    return pal_random_uniform(stream, (uint64_t)i + ((uint64_t)j << 32), (uint64_t)k);
}

void flow_random_direction(uint64_t stream, int64_t i, int64_t j, int64_t k, double direction[3]) {
    const double height = 2 * flow_random(stream, i, j, k) - 1, radius = sqrt(1 - height * height);
    const double angle = 2 * PAL_PI * flow_random(stream + 1, i, j, k);
    direction[0] = radius * cos(angle);
    direction[1] = radius * sin(angle);
    direction[2] = height;
}

// A corner's gradient points to the middle of one of a cube's twelve edges.
static double slope_at(const int64_t corner[3], const double offset[3]) {
    const int edge = (int)(12 * flow_random(0, corner[0], corner[1], corner[2]));
    const double first = offset[edge / 4], second = offset[(edge / 4 + 1) % 3];
    return (edge & 1 ? first : -first) + (edge & 2 ? second : -second);
}

// Skewing turns a lattice of simplices into one of cubes. Corner c of the simplex around a point is one step
// from the cube's low corner along each of the c axes on which the point lies furthest.
double flow_simplex_noise(int dimensions, const double position[3]) {
    const double root = sqrt(dimensions + 1.0), skew = (root - 1) / dimensions,
                 unskew = (1 - 1 / root) / dimensions;
    double sum = 0, base[3] = {0}, base_sum = 0, inside[3] = {0};
    for (int a = 0; a < dimensions; a++) sum += position[a];
    if (!(fabs(position[0]) + fabs(position[1]) + fabs(sum) < 1e15)) return NAN;
    for (int a = 0; a < dimensions; a++) base_sum += base[a] = floor(position[a] + skew * sum);
    for (int a = 0; a < dimensions; a++) inside[a] = position[a] - base[a] + unskew * base_sum;

    double noise = 0;
    for (int c = 0; c <= dimensions; c++) {
        int64_t corner[3] = {0};
        double offset[3] = {0}, reach = 0.5;
        for (int a = 0; a < dimensions; a++) {
            int further = 0;
            for (int b = 0; b < dimensions; b++)
                further += inside[b] > inside[a] || (inside[b] == inside[a] && b < a);
            corner[a] = (int64_t)base[a] + (further < c);
            offset[a] = inside[a] - (further < c) + c * unskew;
            reach -= offset[a] * offset[a];
        }
        if (reach > 0) noise += reach * reach * reach * reach * slope_at(corner, offset);
    }
    return (dimensions == 2 ? 70 : 32) * noise; // MFC's scales
}
