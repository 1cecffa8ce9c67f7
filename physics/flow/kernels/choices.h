// The choices by which a sweep picks among its compiled loops. A vector loop computes both ways of any choice
// made inside it, so these are made outside.
#ifndef FLOW_KERNELS_CHOICES_H
#define FLOW_KERNELS_CHOICES_H

#include "pal/pal.h"
#include "physics/flow/case/case.h"

// The Riemann solvers are compiled with their options off, with only mpp_lim on, and with all of them open.
typedef enum { NO_OPTIONS, LIMITED_FRACTIONS, ANY_OPTIONS } option_set;

typedef struct {
    int order, radius;
    flow_weights weights;
    bool preserves_monotonicity, sharpens, hllc, compacts;
    option_set options;
} sweep_choices;

static inline sweep_choices choices_for(const flow_case *problem) {
    const flow_reconstruction *scheme = &problem->reconstruction;
    const flow_riemann *solver = &problem->riemann;
    const bool wood = problem->fluids.wood_sound_speed;
    const bool rare = wood || solver->wave_speeds != FLOW_DIRECT_SPEEDS || solver->low_mach != FLOW_ANY_MACH;
    const option_set usual = problem->fluids.limit_fractions ? LIMITED_FRACTIONS : NO_OPTIONS;
    const sweep_choices choices = {scheme->order,
                                   flow_reconstruction_radius(scheme),
                                   scheme->weights,
                                   scheme->preserve_monotonicity,
                                   scheme->sharpening != FLOW_NO_SHARPENING,
                                   solver->kind == FLOW_HLLC,
                                   wood,
                                   rare ? ANY_OPTIONS : usual};
    return choices;
}

// A specialised variant is compiled for mapped WENO5 and HLLC alone, the usual scheme for shocks and
// interfaces.
PAL_INLINE sweep_choices compiled_choices(sweep_choices choices) {
    if (!FLOW_SPECIALIZED) return choices;

    const sweep_choices fixed = {5,
                                 2,
                                 FLOW_WENO_MAPPED,
                                 false,
                                 false,
                                 true,
                                 false,
                                 choices.options == NO_OPTIONS ? NO_OPTIONS : LIMITED_FRACTIONS};
    return fixed;
}

static inline bool has_compiled_choices(const flow_case *problem) {
    const sweep_choices wanted = choices_for(problem), compiled = compiled_choices(wanted);
    return wanted.radius <= FLOW_RADIUS && wanted.order == compiled.order &&
           wanted.weights == compiled.weights &&
           wanted.preserves_monotonicity == compiled.preserves_monotonicity &&
           wanted.sharpens == compiled.sharpens && wanted.hllc == compiled.hllc &&
           wanted.options == compiled.options;
}

#endif
