// The kernels that are compiled once for each variant: a number of fluids and a stencil radius to have room
// for.
#ifndef FLOW_KERNELS_KERNELS_H
#define FLOW_KERNELS_KERNELS_H

#include "physics/flow/discretization.h"

PAL_BEGIN_C

// One Runge-Kutta stage, in increments so that a steady cell keeps its bits:
//     next = now + blend (start - now) + weight dt L(now)
typedef struct {
    int index;
    real blend, weight;
    flow_field start, now, next; // next may be start
} flow_stage;

// A pass over the cells that adds the flux differences along one or two axes to stage.next.
typedef struct {
    int march;   // the axis 1 or 2 along which lanes walk
    bool along;  // whether it takes the fluxes along the march
    bool across; // whether it takes those along x
    bool first;  // whether it first sets stage.next to all but the last term, and checks stage.now
    pal_box cells;
} flow_sweep;

typedef struct {
    int fluids, radius;
    void (*sweep)(const flow_discretization *method, const flow_stage *stage, flow_sweep sweep);
    // Adds what the sweeps left out near one characteristic boundary.
    void (*characteristic)(const flow_discretization *method, const flow_stage *stage, int axis, int side);
    // Checks a state, and lowers the status's stable_dt to it.
    void (*survey)(const flow_discretization *method, flow_field state);
    // Primitive variables and then the sound speed, in the given cells.
    void (*to_primitive)(const flow_discretization *method, flow_field state, flow_field primitives,
                         pal_box cells);
    void (*to_conserved)(const flow_discretization *method, flow_field state);
} flow_kernels;

// The smallest variant that can run a case.
const flow_kernels *flow_kernels_for(const flow_case *problem);

PAL_END_C

#endif
