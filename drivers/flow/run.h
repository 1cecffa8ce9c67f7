// palflow run
#ifndef DRIVERS_FLOW_RUN_H
#define DRIVERS_FLOW_RUN_H

#include "drivers/flow/options.h"

PAL_BEGIN_C

// Collective: all ranks return the same status. A run that is asked to stop, and saves, has succeeded.
pal_status run_command(const case_request *request, const run_options *options);

PAL_END_C

#endif
