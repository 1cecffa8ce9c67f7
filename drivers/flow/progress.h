// How far a run has come: a bar on a terminal, and plain lines in a log.
#ifndef DRIVERS_FLOW_PROGRESS_H
#define DRIVERS_FLOW_PROGRESS_H

#include "drivers/flow/timing.h"
#include "physics/flow/solver.h"

PAL_BEGIN_C

typedef struct {
    const case_file *input;
    bool silent, terminal;
    flow_clock first;
    double began, next_report; // in seconds
} progress_display;

// Prints what is about to run. Only rank 0 prints anything.
progress_display progress_begin(const case_file *input, flow_clock first, bool quiet);

void progress_show(progress_display *display, flow_clock clock, const run_timing *timing);

// Clears the bar, so that other text can follow.
void progress_end(const progress_display *display);

typedef struct {
    char text[32];
} duration_text;

// "0.25 s", "3:07" or "12:03:07".
duration_text format_duration(double seconds);

PAL_END_C

#endif
