// Paints and inspects many cells, on all of the host's threads.
#ifndef FLOW_INITIAL_LATTICE_H
#define FLOW_INITIAL_LATTICE_H

#include "physics/flow/grid/field.h"
#include "physics/flow/initial/survey.h"

// The cells whose index along each axis is in that axis's list.
typedef struct {
    int count[3];
    int *index[3];
} flow_lattice;

// Makes empty lists with room for `capacity` indices.
pal_status flow_lattice_new(const int capacity[3], flow_lattice *lattice);
void flow_lattice_free(flow_lattice *lattice);

// Without `primitives`, the perturbations are left out. With them, the list along x has no gaps.
pal_status flow_lattice_paint(const flow_case *problem, const flow_grid *grid, const flow_lattice *lattice,
                              const flow_field *primitives, flow_survey *survey);

#endif
