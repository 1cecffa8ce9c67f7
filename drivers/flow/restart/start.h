// Where a run starts: from its patches, from a save of its own, or from MFC's restart files.
#ifndef DRIVERS_FLOW_RESTART_START_H
#define DRIVERS_FLOW_RESTART_START_H

#include "drivers/flow/options.h"
#include "drivers/flow/output/folder.h"
#include "drivers/flow/output/save_format.h"
#include "physics/flow/derived/sampler.h"

PAL_BEGIN_C

typedef struct {
    save_header header;
    bool needs_saving; // as the save header.number
} run_origin;

// Gives the solver its first state. `saves` are those in the run's folder. Collective, and changes no file.
pal_status start_solver(const case_file *input, const run_options *options, const save_list *saves,
                        flow_solver *solver, flow_sampler *sampler, run_origin *origin);

PAL_END_C

#endif
