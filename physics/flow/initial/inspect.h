// Judges painted cells.
#ifndef FLOW_INITIAL_INSPECT_H
#define FLOW_INITIAL_INSPECT_H

#include "physics/flow/initial/painter.h"
#include "physics/flow/initial/survey.h"

// Adds the painter's strip to a survey.
void flow_inspect_strip(const flow_painter *painter, flow_survey *survey);

// Adds a survey of later cells.
void flow_survey_join(flow_survey *survey, const flow_survey *later);

#endif
