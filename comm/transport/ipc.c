// Within a node, the pack kernel writes straight into the neighbours' memory, and kernels do the signalling.
//
// Inboxes come in pairs, used in turn. A rank packs round n + 2 only after its neighbour has announced round
// n + 1, and so has unpacked round n: no other flow control is needed. Rounds are counted on the device, so a
// graph can replay them.
#include "comm/collectives.h"
#include "comm/transport/signals.h"
#include "comm/transport/transport.h"
#include "comm/world.h"
#include "pal/peer.h"

// The start of a rank's shared memory. The two buffers of inboxes follow.
typedef struct {
    _Alignas(PAL_ALIGNMENT) unsigned sent[COMM_DIRECTIONS];
    _Alignas(PAL_ALIGNMENT) unsigned arrived[COMM_DIRECTIONS];
} counters;

// What a neighbour needs to find its inbox.
typedef struct {
    pal_shared_handle handle;
    size_t offset, buffer_bytes;
} address;

typedef struct {
    pal_shared own, mapped[PAL_MAX_BOXES];
    comm_signals signals;
} ipc_state;

// Maps each peer once, however many messages go to it.
static pal_status map_peer(comm_route *route, int m, const pal_shared_handle *handle, char **memory) {
    ipc_state *state = route->state;
    const int peer = route->message[m].peer;
    int first = 0;
    while (route->message[first].peer != peer) first++;
    if (first == m && peer != comm_rank()) PAL_TRY(pal_shared_map(handle, &state->mapped[m]));
    *memory = peer == comm_rank() ? state->own.memory : state->mapped[first].memory;
    return PAL_OK;
}

static pal_status connect_messages(comm_route *route, const address *theirs) {
    ipc_state *state = route->state;
    counters *own = (counters *)state->own.memory;
    for (int m = 0; m < route->count; m++) {
        comm_message *message = &route->message[m];
        char *peer;
        PAL_TRY(map_peer(route, m, &theirs[m].handle, &peer));
        unsigned *sent = state->signals.sent[m] = &own->sent[message->direction];
        state->signals.announced[m] = &((counters *)peer)->arrived[comm_opposite(message->direction)];
        state->signals.arrived[m] = &own->arrived[message->direction];

        // The count rises between packing and unpacking, so the inbox swings the other way.
        message->outbox =
            (comm_place){peer + sizeof(counters) + theirs[m].offset, sent, (ptrdiff_t)theirs[m].buffer_bytes};
        message->inbox =
            (comm_place){(char *)(own + 1) + route->bytes + message->offset, sent, -(ptrdiff_t)route->bytes};
    }
    state->signals.count = route->count;
    return PAL_OK;
}

static pal_status open_route(comm_route *route) {
    PAL_TRY(comm_route_allocate(route, sizeof(ipc_state)));
    ipc_state *state = route->state;
    PAL_TRY(comm_agree(pal_shared_new(sizeof(counters) + 2 * route->bytes, &state->own)));

    address mine[PAL_MAX_BOXES] = {0}, theirs[PAL_MAX_BOXES];
    for (int m = 0; m < route->count; m++)
        mine[m] = (address){state->own.handle, route->message[m].offset, route->bytes};
    comm_route_trade(route, mine, theirs, sizeof(address));
    const pal_status status = comm_agree(connect_messages(route, theirs));
    pal_shared_withdraw(&state->own);
    return status;
}

static void close_route(comm_route *route) {
    ipc_state *state = route->state;
    for (int m = 0; m < route->count; m++) pal_shared_unmap(&state->mapped[m]);
    comm_barrier();
    pal_shared_free(&state->own);
}

static pal_status send_messages(comm_route *route) {
    comm_announce(((const ipc_state *)route->state)->signals);
    return PAL_OK;
}

static pal_status receive_messages(comm_route *route) {
    comm_await(((const ipc_state *)route->state)->signals);
    return PAL_OK;
}

const comm_transport comm_transport_ipc = {"ipc",       false,         open_route,
                                           close_route, send_messages, receive_messages};
