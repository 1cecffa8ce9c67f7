// Where the time goes. With PAL_PROFILE=1 in the environment, pal_finalize prints a table of the kernels.
#ifndef PAL_PROFILE_H
#define PAL_PROFILE_H

#include "pal/status.h"

PAL_BEGIN_C

// Bracket work in the current queue, which is then timed like a kernel. Regions may nest.
void pal_region_begin(const char *name);
void pal_region_end(void);

PAL_END_C

#endif
