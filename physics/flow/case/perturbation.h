// Disturbances of the initial state. The random ones depend only on the cell, so not on ranks or threads.
#ifndef FLOW_CASE_PERTURBATION_H
#define FLOW_CASE_PERTURBATION_H

#include "physics/flow/case/fluids.h"

// Smooth noise at frequency * (position + offset). A scale of 0 turns it off.
typedef struct {
    double scale, frequency, offset[3];
} flow_noise;

typedef struct {
    double jitter;                        // perturb_flow_mag, or 0
    int pure_fluid;                       // perturb_sph_fluid, or 0
    double pure_density[FLOW_MAX_FLUIDS]; // fluid_rho
    bool mixing_layer;                    // mixlayer_vel_profile
    double layer_steepness;               // mixlayer_vel_coef
    int layer_modes;                      // mixlayer_perturb_nk, or 0
    double layer_wavenumber;              // mixlayer_perturb_k0
    flow_noise velocity_noise[3], density_noise[FLOW_MAX_FLUIDS];
} flow_perturbation;

static inline bool flow_is_perturbed(const flow_perturbation *perturbation) {
    bool any = perturbation->jitter != 0 || perturbation->pure_fluid || perturbation->layer_modes;
    for (int a = 0; a < 3; a++) any |= perturbation->velocity_noise[a].scale != 0;
    for (int f = 0; f < FLOW_MAX_FLUIDS; f++) any |= perturbation->density_noise[f].scale != 0;
    return any;
}

#endif
