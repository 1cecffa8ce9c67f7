// Why a run may have to save and stop before its end.
#ifndef DRIVERS_FLOW_STOP_H
#define DRIVERS_FLOW_STOP_H

#include "pal/compiler.h"

PAL_BEGIN_C

typedef enum { STOP_NOT, STOP_WALL_TIME, STOP_INTERRUPT, STOP_USER_SIGNAL, STOP_TERMINATE } stop_reason;

// Seconds count from this call.
void stop_start_clock(void);
double stop_elapsed_seconds(void);

// Turns SIGTERM, SIGUSR1 and a first SIGINT into requests to stop. A file that passes its size limit then
// gives an error rather than a signal, and a closed pipe costs only the progress lines.
void stop_catch_signals(void);

// Collective: any rank's signal stops them all, as does a deadline that has passed.
stop_reason stop_requested(double deadline_seconds);

const char *stop_reason_name(stop_reason reason);

PAL_END_C

#endif
