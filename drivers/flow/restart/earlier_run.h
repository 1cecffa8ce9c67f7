// The output of an earlier run that a case starts from, with t_step_start, n_start, old_grid or old_ic.
#ifndef DRIVERS_FLOW_RESTART_EARLIER_RUN_H
#define DRIVERS_FLOW_RESTART_EARLIER_RUN_H

#include "drivers/flow/restart/mfc_files.h"

PAL_BEGIN_C

typedef struct {
    bool is_ours;
    file_path save; // if so
    mfc_files mfc;  // otherwise
} earlier_run;

// Looks for the case's first save in the run's folder, which may be NULL, and then for MFC's files beside the
// case.
pal_status earlier_run_find(const flow_case *problem, const char *case_folder, const char *run_folder,
                            earlier_run *earlier);

// Gives the case's axes that run's faces.
pal_status earlier_run_lend_grid(const earlier_run *earlier, flow_case *problem);

PAL_END_C

#endif
