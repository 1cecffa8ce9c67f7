// What a reconstruction makes of one variable in one cell.
#ifndef FLOW_RECONSTRUCTION_FACES_H
#define FLOW_RECONSTRUCTION_FACES_H

#include "pal/pal.h"
#include "physics/flow/real.h"

typedef struct {
    real low, high;
} face_values;

PAL_INLINE face_values face_values_of(real low, real high) {
    const face_values faces = {low, high};
    return faces;
}

#endif
