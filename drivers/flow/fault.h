// The message for a state that has gone bad.
#ifndef DRIVERS_FLOW_FAULT_H
#define DRIVERS_FLOW_FAULT_H

#include "drivers/flow/output/logs.h"

PAL_BEGIN_C

// Fails with the step, variable, cell, position and likely cause. `afterword` says where the state was saved.
pal_status fault_explain(const run_logs *logs, const flow_progress *progress, const char *afterword);

PAL_END_C

#endif
