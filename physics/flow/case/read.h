// From a case's settings to a problem.
#ifndef FLOW_CASE_READ_H
#define FLOW_CASE_READ_H

#include "pal/compiler.h"
#include "physics/flow/case/case.h"
#include "physics/flow/parameters/report.h"

#include <stddef.h>

PAL_BEGIN_C

typedef struct {
    const char *key, *value;
} flow_setting;

// Adds every problem to the report; the case is good if there is none. Keys must differ. Returns whether the
// grid, fluids and patches are good, so that the initial state can be examined despite other problems.
// Call flow_case_free in any event.
bool flow_case_read(const flow_setting *settings, size_t count, flow_case *problem, flow_report *report);
void flow_case_free(flow_case *problem);

PAL_END_C

#endif
