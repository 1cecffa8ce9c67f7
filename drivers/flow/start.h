// Where a run starts: from its patches, from a save of its own, or from MFC's restart files. Every call is
// collective.
#ifndef DRIVERS_FLOW_START_H
#define DRIVERS_FLOW_START_H

#include "drivers/flow/options.h"
#include "drivers/flow/output/save_format.h"
#include "physics/flow/derived/sampler.h"

PAL_BEGIN_C

typedef struct {
    save_header header;
    bool continues;    // from a save in the folder
    bool needs_saving; // as the save header.number
} run_origin;

// Makes the run's folder and keeps other runs out until `lock` is closed. Refuses if the run would replace
// saves unasked.
pal_status start_claim_folder(const case_file *input, const run_options *options, int *lock);

// Gives the solver its first state. Only when that has worked does it remove what --overwrite allows.
pal_status start_solver(const case_file *input, const run_options *options, flow_solver *solver,
                        flow_sampler *sampler, run_origin *origin);

PAL_END_C

#endif
