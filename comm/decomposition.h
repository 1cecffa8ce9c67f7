// Which cells of a grid each rank owns.
#ifndef COMM_DECOMPOSITION_H
#define COMM_DECOMPOSITION_H

#include "pal/pal.h"

typedef struct {
    pal_box whole, owned; // in global cell indices
    bool periodic[3];
} comm_decomposition;

#endif
