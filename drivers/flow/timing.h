// Where a run's time goes, by the host's clock.
#ifndef DRIVERS_FLOW_TIMING_H
#define DRIVERS_FLOW_TIMING_H

#include "drivers/flow/case_file.h"
#include "physics/flow/case/variables.h"

// These first steps load kernels and touch pages, and are left out of the speed.
enum { WARM_UP_STEPS = 2 };

typedef struct {
    int steps, timed_steps;
    double step_seconds, timed_seconds; // of those steps
    double setup_seconds, output_seconds;
} run_timing;

// Nanoseconds per cell, equation and right-hand side. NaN if no step was timed.
static inline double grind_of(const run_timing *timing, const case_file *input) {
    const double updates = (double)pal_box_volume(input->decomposition.whole) *
                           flow_variables_of(&input->problem).count * input->problem.stepping.stages;
    return timing->timed_steps > 0 ? 1e9 * timing->timed_seconds / timing->timed_steps / updates : NAN;
}

#endif
