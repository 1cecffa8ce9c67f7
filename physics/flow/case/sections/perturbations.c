#include "physics/flow/parameters/reader.h"

static const flow_parameter parameters[] = {
    {"perturb_flow", FLOW_SWITCH, "F", NULL,
     "Adds a random share of the x velocity to it, and puts that share across it."},
    {"perturb_flow_mag", FLOW_REAL, NULL, NULL, "The largest such share."},
    {"perturb_flow_fluid", FLOW_INTEGER, "1", "[0, 10]", "Has no effect, as in MFC."},
    {"perturb_sph", FLOW_SWITCH, "F", NULL,
     "Sets each fluid's density to fluid_rho where one fluid is mixed with others."},
    {"perturb_sph_fluid", FLOW_INTEGER, NULL, "[1, 10]", "That fluid."},
    {"fluid_rho(1:10)", FLOW_REAL, NULL, FLOW_POSITIVE, "The densities."},
    {"mixlayer_vel_profile", FLOW_SWITCH, "F", NULL,
     "Multiplies each patch's x velocity by tanh(mixlayer_vel_coef y)."},
    {"mixlayer_vel_coef", FLOW_REAL, "1", NULL, "The mixing layer's steepness."},
    {"mixlayer_perturb", FLOW_SWITCH, "F", NULL,
     "Adds random Fourier modes with a mixing layer's Reynolds stresses."},
    {"mixlayer_perturb_nk", FLOW_INTEGER, "100", "[1, 10000]",
     "The number of modes, with wavenumbers up to 1."},
    {"mixlayer_perturb_k0", FLOW_REAL, "0.4446", FLOW_POSITIVE, "The wavenumber of the most energy."},
    {"simplex_perturb", FLOW_SWITCH, "F", NULL, "Adds smooth noise to velocities and densities."},
    {"simplex_params%perturb_vel(1:3)", FLOW_SWITCH, "F", NULL, "Adds noise to a velocity component."},
    {"simplex_params%perturb_vel_scale(1:3)", FLOW_REAL, NULL, NULL, "Its size, as a share of the speed."},
    {"simplex_params%perturb_vel_freq(1:3)", FLOW_REAL, NULL, NULL, "Its frequency in space."},
    {"simplex_params%perturb_vel_offset(1:3,1:3)", FLOW_REAL, "0", NULL, "Shifts it along an axis."},
    {"simplex_params%perturb_dens(1:10)", FLOW_SWITCH, "F", NULL, "Adds noise to a partial density."},
    {"simplex_params%perturb_dens_scale(1:10)", FLOW_REAL, NULL, NULL,
     "Its size, as a share of that density."},
    {"simplex_params%perturb_dens_freq(1:10)", FLOW_REAL, NULL, NULL, "Its frequency in space."},
    {"simplex_params%perturb_dens_offset(1:10,1:3)", FLOW_REAL, "0", NULL, "Shifts it along an axis."},
    {0}};

typedef struct {
    const char *on, *scale, *frequency, *offset;
} noise_keys;

#define NOISE_KEYS(stem)                                                                                     \
    { stem "(#)", stem "_scale(#)", stem "_freq(#)", stem "_offset(#,#)" }

static void read_noises(flow_reader *in, const noise_keys *keys, int count, flow_noise *noises) {
    for (int n = 1; n <= count; n++) {
        if (!flow_switch(in, keys->on, n)) continue;
        flow_noise *noise = &noises[n - 1];
        noise->scale = flow_real(in, keys->scale, n);
        noise->frequency = flow_real(in, keys->frequency, n);
        for (int a = 0; a < 3; a++) noise->offset[a] = flow_real(in, keys->offset, n, a + 1);
    }
    flow_refuse_unread(in, keys->on, "the case has no such variable");
}

static bool read_switch_needing(flow_reader *in, const flow_case *problem, int dimensions, const char *key) {
    const bool on = flow_switch(in, key);
    if (on && problem->dimensions < dimensions)
        flow_refuse(in, key, "needs at least %d dimensions", dimensions);
    return on;
}

static void read_perturbations(flow_reader *in, flow_case *problem) {
    flow_perturbation *perturbation = &problem->perturbation;
    if (!problem->patch) return;
    if (flow_switch(in, "perturb_flow")) perturbation->jitter = flow_real(in, "perturb_flow_mag");
    if (flow_switch(in, "perturb_sph")) {
        perturbation->pure_fluid = flow_integer(in, "perturb_sph_fluid");
        if (perturbation->pure_fluid > problem->fluid_count || problem->equations == FLOW_GAMMA_LAW)
            flow_refuse(in, "perturb_sph_fluid", "the case has no such fluid");
        for (int f = 0; f < problem->fluid_count; f++)
            perturbation->pure_density[f] = flow_real(in, "fluid_rho(#)", f + 1);
    }
    perturbation->mixing_layer = read_switch_needing(in, problem, 2, "mixlayer_vel_profile");
    perturbation->layer_steepness = flow_real(in, "mixlayer_vel_coef");
    perturbation->layer_wavenumber = flow_real(in, "mixlayer_perturb_k0");
    if (read_switch_needing(in, problem, 3, "mixlayer_perturb"))
        perturbation->layer_modes = flow_integer(in, "mixlayer_perturb_nk");
    if (!read_switch_needing(in, problem, 2, "simplex_perturb")) return;
    read_noises(in, &(noise_keys)NOISE_KEYS("simplex_params%perturb_vel"), problem->dimensions,
                perturbation->velocity_noise);
    read_noises(in, &(noise_keys)NOISE_KEYS("simplex_params%perturb_dens"), problem->fluid_count,
                perturbation->density_noise);
}

const flow_section flow_perturbation_section = {"Perturbations", parameters, read_perturbations, true};
