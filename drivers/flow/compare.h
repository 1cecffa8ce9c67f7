// palflow compare
#ifndef DRIVERS_FLOW_COMPARE_H
#define DRIVERS_FLOW_COMPARE_H

#include "drivers/flow/options.h"

PAL_BEGIN_C

// Prints each variable's largest difference, and fails if one is too large. For one rank.
pal_status compare_command(const compare_options *options);

PAL_END_C

#endif
