// A case's fluids and Riemann solver, as kernels hold them: with room for FLOW_FLUIDS fluids.
#ifndef FLOW_EULER_GAS_H
#define FLOW_EULER_GAS_H

#include "pal/pal.h"
#include "physics/flow/case/fluids.h"
#include "physics/flow/case/scheme.h"
#include "physics/flow/real.h"

typedef struct {
    real gamma[FLOW_FLUIDS], pi_inf[FLOW_FLUIDS], qv[FLOW_FLUIDS];
    real least_stiffness; // of a state that counts as physical
    real imaginary_speed; // what stands for a sound speed whose square is negative
    pal_flag limits_fractions, wood;
} flow_gas;

typedef struct {
    pal_flag lax_friedrichs, pressure_speeds, roe_average, low_mach_pressure, low_mach_velocity;
} riemann_options;

static inline flow_gas gas_of(const flow_fluids *fluids) {
    flow_gas gas;
    for (int f = 0; f < FLOW_FLUIDS; f++) {
        gas.gamma[f] = (real)fluids->fluid[f].gamma;
        gas.pi_inf[f] = (real)fluids->fluid[f].pi_inf;
        gas.qv[f] = (real)fluids->fluid[f].qv;
    }
    gas.least_stiffness = fluids->floor_sound_speed ? -INFINITY : 0;
    gas.imaginary_speed = fluids->floor_sound_speed ? (real)1e-14 : NAN;
    gas.limits_fractions = fluids->limit_fractions;
    gas.wood = fluids->wood_sound_speed;
    return gas;
}

static inline riemann_options riemann_options_of(const flow_riemann *solver) {
    const riemann_options options = {
        solver->kind == FLOW_LAX_FRIEDRICHS, solver->wave_speeds == FLOW_PRESSURE_SPEEDS,
        solver->average == FLOW_ROE_AVERAGE, solver->low_mach == FLOW_LOW_MACH_PRESSURE,
        solver->low_mach == FLOW_LOW_MACH_VELOCITY};
    return options;
}

#endif
