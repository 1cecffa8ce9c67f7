// The kernels that are compiled once for each variant in BUILD.
#ifndef FLOW_KERNELS_KERNELS_H
#define FLOW_KERNELS_KERNELS_H

#include "physics/flow/discretization.h"

PAL_BEGIN_C

// One Runge-Kutta stage, in increments so that a steady cell keeps its bits:
//     next = now + blend (start - now) + weight dt L(now)
typedef struct {
    int index;
    real blend, weight;
    flow_field start, now, next;
} flow_stage;

typedef struct {
    bool (*can_run)(const flow_case *problem);
    int flux_size;
    // Along axis 2, sets stage->next to the last term's part from z. Along axis 1, adds the rest and checks
    // stage->now.
    void (*sweep)(const flow_discretization *method, const flow_stage *stage, int axis, pal_box cells);
    // Adds what the sweeps left out near one characteristic boundary.
    void (*characteristic)(const flow_discretization *method, const flow_stage *stage, int axis, int side);
    // Checks a state, and lowers the status's stable_dt to it.
    void (*survey)(const flow_discretization *method, flow_field state);
    // Primitive variables and then the sound speed, in the given cells.
    void (*to_primitive)(const flow_discretization *method, flow_field state, flow_field primitives,
                         pal_box cells);
    void (*to_conserved)(const flow_discretization *method, flow_field state);
} flow_kernels;

// The first variant that can run a case.
const flow_kernels *flow_kernels_for(const flow_case *problem);

PAL_END_C

#endif
