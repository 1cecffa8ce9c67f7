// Point-to-point MPI: straight from device memory, or staged through pinned memory.
#include <stdlib.h>

#include "comm/transport/transport.h"
#include "comm/world.h"
#include "pal/peer.h"

typedef struct {
    MPI_Comm channel;     // so that plans under way together cannot take each other's messages
    char *device, *wired; // each is all outboxes, then all inboxes; MPI uses `wired`
    MPI_Request requests[2 * PAL_MAX_BOXES];
} mpi_state;

static pal_status open_with(comm_route *route, bool staged) {
    PAL_TRY(comm_route_allocate(route, sizeof(mpi_state)));
    mpi_state *state = route->state;
    MPI_Comm_dup(comm_handle(), &state->channel);
    if (!staged && !comm_mpi_reads_device())
        return pal_fail(PAL_UNSUPPORTED, "this MPI does not say that it can read device memory; use staged");
    PAL_TRY(PAL_ALLOCATE(PAL_DEVICE, &state->device, "halo messages", 2 * route->bytes));
    state->wired = state->device;
    if (staged) PAL_TRY(PAL_ALLOCATE(PAL_PINNED, &state->wired, "staged halo messages", 2 * route->bytes));
    for (comm_message *message = route->message; message < route->message + route->count; message++) {
        message->outbox = (comm_place){.memory = state->device + message->offset};
        message->inbox = (comm_place){.memory = message->outbox.memory + route->bytes};
    }
    return PAL_OK;
}

static pal_status open_direct(comm_route *route) {
    return open_with(route, false);
}

static pal_status open_staged(comm_route *route) {
    return open_with(route, true);
}

static void close_route(comm_route *route) {
    mpi_state *state = route->state;
    MPI_Comm_free(&state->channel);
    if (state->wired != state->device) pal_free(state->wired);
    pal_free(state->device);
}

static pal_status copy_messages(const comm_route *route, char *to, const char *from) {
    for (int m = 0; m < route->count; m++) {
        const size_t offset = route->message[m].offset;
        PAL_TRY(pal_copy(to + offset, from + offset, comm_message_bytes(route, m)));
    }
    return PAL_OK;
}

static void post(const comm_route *route) {
    mpi_state *state = route->state;
    for (int m = 0; m < route->count; m++) {
        const comm_message *message = &route->message[m];
        MPI_Irecv(state->wired + route->bytes + message->offset, (int)comm_message_bytes(route, m), MPI_BYTE,
                  message->peer, comm_opposite(message->direction), state->channel, &state->requests[m]);
    }
    for (int m = 0; m < route->count; m++) {
        const comm_message *message = &route->message[m];
        MPI_Isend(state->wired + message->offset, (int)comm_message_bytes(route, m), MPI_BYTE, message->peer,
                  message->direction, state->channel, &state->requests[route->count + m]);
    }
}

// A CPU has packed by now. A GPU's host posts later, once it has launched the work that hides the wait.
static pal_status send_messages(comm_route *route) {
    const mpi_state *state = route->state;
    const pal_status status = copy_messages(route, state->wired, state->device);
    if (pal_device_is_host()) post(route);
    return status;
}

// The messages travel even after a failure, or the neighbours would wait for ever.
static pal_status receive_messages(comm_route *route) {
    mpi_state *state = route->state;
    const pal_status status = pal_wait();
    if (!pal_device_is_host()) post(route);
    MPI_Waitall(2 * route->count, state->requests, MPI_STATUSES_IGNORE);
    PAL_TRY(status);
    return copy_messages(route, state->device + route->bytes, state->wired + route->bytes);
}

const comm_transport comm_transport_mpi = {"mpi",       true,          open_direct,
                                           close_route, send_messages, receive_messages};
const comm_transport comm_transport_staged = {"staged",    true,          open_staged,
                                              close_route, send_messages, receive_messages};
