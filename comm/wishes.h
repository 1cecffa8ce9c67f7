// The command-line options with which a user chooses a decomposition.
#ifndef COMM_WISHES_H
#define COMM_WISHES_H

#include "comm/decomposition.h"

PAL_BEGIN_C

// Starts zeroed.
typedef struct {
    int ranks; // the count that the options imply, or 0
    comm_axis_split split[3];
} comm_wishes;

// Each reads one option's value; all three may be given, in any order.
pal_status comm_wish_ranks(comm_wishes *wishes, const char *text);   // "8", or slabs per axis: "2,0,4"
pal_status comm_wish_cuts(comm_wishes *wishes, const char *text);    // "x=100,250"
pal_status comm_wish_weights(comm_wishes *wishes, const char *text); // "z=1,1.5,1"

void comm_wishes_free(comm_wishes *wishes);

PAL_END_C

#endif
