// For each section whose variables the patches give.
#ifndef FLOW_CASE_PATCH_VALUE_H
#define FLOW_CASE_PATCH_VALUE_H

#include "physics/flow/parameters/reader.h"

// Reads a primitive variable of patch n, which counts from 1, from a key of type FLOW_FORMULA.
void flow_read_patch_value(flow_reader *in, flow_case *problem, int n, int variable, const char *key);

// Makes room for the variables that the problem has by now: a model's section may add some.
bool flow_fit_patch_values(flow_reader *in, const flow_case *problem, flow_patch *patch);

#endif
