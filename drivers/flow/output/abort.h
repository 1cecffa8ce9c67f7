// The way out of a failure that the other ranks cannot learn of, because they are waiting for this one.
#ifndef DRIVERS_FLOW_OUTPUT_ABORT_H
#define DRIVERS_FLOW_OUTPUT_ABORT_H

#include <stdio.h>
#include <unistd.h>

#include "comm/world.h"

enum { PATIENCE_SECONDS = 2 };

// Prints this thread's latest failure, and ends every rank.
static inline void abort_run(void) {
    // If rank 0 has failed too, it ends this rank first, and the message comes once.
    if (comm_rank() > 0) sleep(PATIENCE_SECONDS);
    fprintf(stderr, "palflow: rank %d: %s\n", comm_rank(), pal_error_message());
    comm_abort(1);
}

#endif
