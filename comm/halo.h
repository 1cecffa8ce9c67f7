// Fills ghost cells from the ranks that own them, across seams and periodic ends.
//
//     comm_halo_begin(halo, COMM_FIELD(state, 1));
//     ... kernels that touch none of the ghost cells being filled ...
//     comm_halo_end(halo);
//
// Ghost cells beyond an end that is not periodic are left alone, corners included: apply such boundaries
// after the exchange, over the ghost cells of the other axes too if the stencil reads corners.
#ifndef COMM_HALO_H
#define COMM_HALO_H

#include "comm/decomposition.h"
#include "comm/field.h"

PAL_BEGIN_C

typedef struct comm_halo comm_halo;

typedef struct {
    int depth[3];   // ghost layers along each axis; may be 0
    bool corners;   // edges and corners as well as faces
    int components; // the most that a field will have
} comm_halo_shape;

// Both are collective.
pal_status comm_halo_new(const comm_decomposition *decomposition, comm_halo_shape shape, comm_halo **halo);
void comm_halo_free(comm_halo *halo);

// Both work in the order of the current queue. A plan carries one field at a time.
pal_status comm_halo_begin(comm_halo *halo, comm_field field);
pal_status comm_halo_end(comm_halo *halo);

// Whether the host takes part in each exchange. If it does not, begin and end can be captured in a graph.
bool comm_halo_waits_on_host(const comm_halo *halo);

// Whether ghost cells travel between begin and end. If not, begin fills them and there is nothing to overlap.
bool comm_halo_sends(const comm_halo *halo);

// The transport's name, or "none".
const char *comm_halo_transport(const comm_halo *halo);

PAL_END_C

#endif
