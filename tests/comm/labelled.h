// Two fields whose owned cells hold labels, so that the right value of any ghost cell is known.
#ifndef TESTS_COMM_LABELLED_H
#define TESTS_COMM_LABELLED_H

#include "comm/comm.h"

PAL_BEGIN_C

typedef struct {
    comm_decomposition decomposition;
    comm_halo_shape shape;
    pal_box box;                             // a cell wider than the halo
    PAL_VIEW(double, 4, PAL_PADDED) doubles; // (i, component, j, k)
    PAL_VIEW(float, 4, PAL_RIGHT) floats;    // (i, j, k, component)
    PAL_VIEW(int, 3, PAL_LEFT) mistakes;
    PAL_VIEW(int, 1, PAL_LEFT) round;
} labelled;

pal_status labelled_new(labelled *cells, comm_decomposition decomposition, comm_halo_shape shape);
void labelled_free(labelled *cells);

// Neither waits. The first starts a round: it labels the owned cells anew and blanks the rest. The second
// counts the values that differ from what an exchange should leave.
void labelled_write(labelled cells);
void labelled_check(labelled cells);

// Waits. Fails if a check found a wrong value, or if there were not that many rounds.
pal_status labelled_verdict(labelled cells, int rounds);

PAL_END_C

#endif
