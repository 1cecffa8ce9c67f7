// One-sided puts between any two GPUs, in the queue's order, on the layer's symmetric heap. Inboxes take
// turns as in ipc.c, but the host counts the rounds; it never waits.
#include "pal/symmetric.h"

#include "comm/collectives.h"
#include "comm/transport/transport.h"
#include "comm/world.h"

typedef struct {
    _Alignas(PAL_ALIGNMENT) uint64_t arrived[COMM_DIRECTIONS];
} counters;

typedef struct {
    counters *heap; // followed by three buffers: two of inboxes, and one of outboxes
    size_t buffer_bytes, peer_offset[PAL_MAX_BOXES];
    uint64_t round;
} symmetric_state;

static char *buffer(const symmetric_state *state, uint64_t index) {
    return (char *)(state->heap + 1) + index * state->buffer_bytes;
}

static pal_status start_heap(void) {
    if (pal_symmetric_is_running()) return PAL_OK;
    pal_symmetric_key key = {0};
    PAL_TRY(comm_agree(comm_rank() == 0 ? pal_symmetric_new_key(&key) : PAL_OK));
    comm_broadcast(&key, sizeof key);
    return comm_agree(pal_symmetric_start(&key, comm_rank(), comm_size()));
}

static pal_status open_route(comm_route *route) {
    PAL_TRY(start_heap());
    PAL_TRY(comm_route_allocate(route, sizeof(symmetric_state)));
    symmetric_state *state = route->state;
    state->buffer_bytes = (size_t)comm_max((double)route->bytes);
    PAL_TRY(comm_agree(pal_symmetric_allocate(&state->heap, sizeof(counters) + 3 * state->buffer_bytes)));

    size_t offsets[PAL_MAX_BOXES] = {0};
    for (int m = 0; m < route->count; m++) {
        offsets[m] = route->message[m].offset;
        route->message[m].outbox = (comm_place){.memory = buffer(state, 2) + offsets[m]};
    }
    comm_route_trade(route, offsets, state->peer_offset, sizeof *offsets);
    return PAL_OK;
}

static void close_route(comm_route *route) {
    pal_symmetric_free(((symmetric_state *)route->state)->heap);
}

static pal_status send_messages(comm_route *route) {
    symmetric_state *state = route->state;
    char *inboxes = buffer(state, ++state->round % 2);
    for (int m = 0; m < route->count; m++) {
        comm_message *message = &route->message[m];
        pal_symmetric_put(
            inboxes + state->peer_offset[m], message->outbox.memory, comm_message_bytes(route, m),
            &state->heap->arrived[comm_opposite(message->direction)], state->round, message->peer);
        message->inbox = (comm_place){.memory = inboxes + message->offset};
    }
    return PAL_OK;
}

static pal_status receive_messages(comm_route *route) {
    const symmetric_state *state = route->state;
    for (int m = 0; m < route->count; m++)
        pal_symmetric_await(&state->heap->arrived[route->message[m].direction], state->round);
    return PAL_OK;
}

const comm_transport comm_transport_symmetric = {PAL_SYMMETRIC_LIBRARY, true,          open_route,
                                                 close_route,           send_messages, receive_messages};
