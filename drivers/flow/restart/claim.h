// Takes a folder for a run, and keeps the saves that are already there from harm. Every call is collective.
#ifndef DRIVERS_FLOW_RESTART_CLAIM_H
#define DRIVERS_FLOW_RESTART_CLAIM_H

#include "drivers/flow/options.h"
#include "drivers/flow/output/folder.h"
#include "drivers/flow/restart/start.h"

PAL_BEGIN_C

typedef struct {
    save_list saves; // that the folder had
    int lock;
    bool locked;
} folder_hold;

// Makes the folder and keeps other runs out. Refuses if the run would replace saves unasked. Call
// claim_release whatever the status.
pal_status claim_folder(const flow_case *problem, const run_options *options, folder_hold *hold);
void claim_release(folder_hold *hold);

// Once the run has its first state: removes what --overwrite allows, and sets aside what --restart could not
// read.
pal_status claim_make_way(const flow_case *problem, const run_options *options, const folder_hold *hold,
                          const run_origin *origin);

PAL_END_C

#endif
