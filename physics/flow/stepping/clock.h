// Time-step control. It runs on the device, which halts by itself when a save is due.
#ifndef FLOW_STEPPING_CLOCK_H
#define FLOW_STEPPING_CLOCK_H

#include "physics/flow/status.h"

PAL_BEGIN_C

// Whether the next step's length depends on the state.
bool flow_needs_stable_dt(const flow_stepping *stepping, flow_clock clock);

bool flow_is_finished(const flow_stepping *stepping, flow_clock clock);

// The steps to the next save or the end: exact for a fixed step, else an estimate.
int flow_steps_to_save(const flow_stepping *stepping, flow_clock clock);

// Sets the length of a step under a CFL number, from the status's stable_dt.
void flow_choose_dt(const flow_stepping *stepping, flow_status *status);

void flow_end_step(const flow_stepping *stepping, flow_status *status);

PAL_END_C

#endif
