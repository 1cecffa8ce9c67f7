// What the transports share.
#include <stdlib.h>

#include "comm/transport/transport.h"
#include "comm/world.h"

pal_status comm_route_allocate(comm_route *route, size_t bytes) {
    route->state = calloc(1, bytes);
    const pal_status status =
        comm_agree(route->state ? PAL_OK : pal_fail(PAL_NO_MEMORY, "no host memory for a halo's transport"));
    if (status == PAL_OK) return PAL_OK;
    free(route->state);
    route->state = NULL;
    return status;
}

void comm_route_trade(const comm_route *route, const void *mine, void *theirs, size_t record_bytes) {
    MPI_Request requests[PAL_MAX_BOXES];
    for (int m = 0; m < route->count; m++)
        MPI_Isend((const char *)mine + m * record_bytes, (int)record_bytes, MPI_BYTE, route->message[m].peer,
                  route->message[m].direction, comm_handle(), &requests[m]);
    for (int m = 0; m < route->count; m++)
        MPI_Recv((char *)theirs + m * record_bytes, (int)record_bytes, MPI_BYTE, route->message[m].peer,
                 comm_opposite(route->message[m].direction), comm_handle(), MPI_STATUS_IGNORE);
    for (int m = 0; m < route->count; m++) MPI_Wait(&requests[m], MPI_STATUS_IGNORE);
}
