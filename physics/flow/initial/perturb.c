#include "physics/flow/initial/perturb.h"

#include "physics/flow/initial/noise.h"

#include <math.h>

enum { JITTER = 1, MODE_PHASE, MODE_DIRECTION, MODE_POLARITY = MODE_DIRECTION + 2 }; // random streams

static void jitter(flow_painter *painter, double most) {
    double *along = painter->primitive[painter->at.momentum],
           *across = painter->primitive[painter->at.energy - 1];
    for (int c = 0; c < painter->strip.count; c++) {
        const double change = along[c] * most * flow_random(JITTER, painter->i[c], painter->j, painter->k);
        along[c] += change;
        if (across != along) across[c] = change;
    }
}

static void restore_densities(flow_painter *painter, const flow_perturbation *perturbation) {
    flow_strip_values *alpha = painter->primitive + painter->at.fraction;
    for (int c = 0; c < painter->strip.count; c++) {
        const double fraction = alpha[perturbation->pure_fluid - 1][c];
        for (int f = 0; fraction > 0 && fraction < 1 - 1e-10 && f < painter->at.densities; f++)
            painter->primitive[f][c] = alpha[f][c] * perturbation->pure_density[f];
    }
}

static double layer_energy(const flow_perturbation *perturbation, int mode) {
    const double ratio = (double)mode / perturbation->layer_modes / perturbation->layer_wavenumber;
    return ratio * ratio * ratio * ratio * exp(-2 * ratio * ratio);
}

// A random unit vector at right angles to a unit vector.
static void random_normal(int mode, int j, const double direction[3], double normal[3]) {
    flow_random_direction(MODE_POLARITY, mode, j, 0, normal);
    const double along = normal[0] * direction[0] + normal[1] * direction[1] + normal[2] * direction[2];
    for (int a = 0; a < 3; a++) normal[a] = (normal[a] - along * direction[a]) / sqrt(1 - along * along);
}

// Each plane of constant y gets its own transverse waves. The Cholesky factor of the layer's Reynolds
// stresses, (uu, vv, ww, uv) = (5, 3, 3, -2)/100 times U^2 sech^2, then gives them the layer's anisotropy.
static void stir_layer(flow_painter *painter, const flow_perturbation *perturbation) {
    const flow_strip *strip = &painter->strip;
    const double speed = painter->problem->patch[0].value[painter->at.momentum].number;
    const double envelope = fabs(speed) / cosh(perturbation->layer_steepness * strip->y);
    double total = 0;
    for (int mode = 1; mode <= perturbation->layer_modes; mode++) total += layer_energy(perturbation, mode);

    for (int mode = 1; mode <= perturbation->layer_modes; mode++) {
        double direction[3], normal[3];
        flow_random_direction(MODE_DIRECTION, mode, painter->j, 0, direction);
        random_normal(mode, painter->j, direction, normal);
        const double size = 2 * envelope * sqrt(layer_energy(perturbation, mode) / total);
        const double amplitude[] = {sqrt(0.05) * normal[0], sqrt(0.022) * normal[1] - sqrt(0.008) * normal[0],
                                    sqrt(0.03) * normal[2]};
        const double wavenumber = (double)mode / perturbation->layer_modes;
        const double phase = 2 * PAL_PI * flow_random(MODE_PHASE, mode, painter->j, 0);
        for (int c = 0; c < strip->count; c++) {
            const double wave =
                size * cos(wavenumber * (direction[0] * strip->x[c] + direction[2] * strip->z) + phase);
            for (int a = 0; a < 3; a++)
                painter->primitive[painter->at.momentum + a][c] += amplitude[a] * wave;
        }
    }
}

static double noise_at(const flow_painter *painter, const flow_noise *noise, int c) {
    double position[] = {painter->x[c], painter->strip.y, painter->strip.z};
    for (int a = 0; a < 3; a++) position[a] = noise->frequency * (position[a] + noise->offset[a]);
    return noise->scale * flow_simplex_noise(painter->grid->dimensions, position);
}

static void add_noise(flow_painter *painter, const flow_perturbation *perturbation) {
    flow_strip_values *velocity = painter->primitive + painter->at.momentum;
    for (int d = 0; d < painter->at.velocities; d++) {
        for (int c = 0; perturbation->velocity_noise[d].scale != 0 && c < painter->strip.count; c++) {
            double square = 0;
            for (int a = 0; a < painter->at.velocities; a++) square += velocity[a][c] * velocity[a][c];
            velocity[d][c] += sqrt(square) * noise_at(painter, &perturbation->velocity_noise[d], c);
        }
    }
    for (int f = 0; f < painter->at.densities; f++)
        for (int c = 0; perturbation->density_noise[f].scale != 0 && c < painter->strip.count; c++)
            painter->primitive[f][c] *= 1 + noise_at(painter, &perturbation->density_noise[f], c);
}

void flow_perturb_strip(flow_painter *painter) {
    const flow_perturbation *perturbation = &painter->problem->perturbation;
    if (perturbation->jitter != 0) jitter(painter, perturbation->jitter);
    if (perturbation->pure_fluid) restore_densities(painter, perturbation);
    if (perturbation->layer_modes && painter->problem->patch_count) stir_layer(painter, perturbation);
    add_noise(painter, perturbation);
}
