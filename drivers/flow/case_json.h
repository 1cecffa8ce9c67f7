// A case as JSON: one object whose members are its settings.
#ifndef DRIVERS_FLOW_CASE_JSON_H
#define DRIVERS_FLOW_CASE_JSON_H

#include "pal/status.h"
#include "physics/flow/case/read.h"

// Rewrites a case's text with keys spelled as in the parameter table, and applies overrides of the form
// KEY=VALUE. An empty or null value unsets its key. The caller frees `merged`.
pal_status case_json_merge(const char *text, size_t length, const char *const *overrides, int override_count,
                           char **merged);

// Does what flow_case_read does, for a merged case whose input files lie in `folder`.
bool case_json_read(const char *merged, const char *folder, flow_case *problem, flow_report *report);

#endif
