// Random numbers that are functions of position.
#ifndef FLOW_INITIAL_NOISE_H
#define FLOW_INITIAL_NOISE_H

#include <stdint.h>

// Uniform on (0, 1), and independent for different arguments.
double flow_random(uint64_t stream, int64_t i, int64_t j, int64_t k);

// Uniform on the unit sphere. Uses `stream` and the next.
void flow_random_direction(uint64_t stream, int64_t i, int64_t j, int64_t k, double direction[3]);

// Perlin's simplex noise in two or three dimensions: smooth, within [-1, 1], with features about 1 apart.
double flow_simplex_noise(int dimensions, const double position[3]);

#endif
