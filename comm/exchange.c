// One round of a halo plan: pack, send, receive, unpack.
#include "comm/plan.h"

static pal_status check_field(const comm_halo *halo, comm_field field) {
    if (field.components < 1 || field.components > halo->components)
        return pal_fail(PAL_BAD_INPUT, "\"%s\" must have up to 3 axes and %d components for this halo",
                        field.name, halo->components);
    if (field.element_bytes != sizeof(double) && field.element_bytes != sizeof(float))
        return pal_fail(PAL_BAD_INPUT, "\"%s\" has elements of %zu bytes; a halo takes doubles or floats",
                        field.name, field.element_bytes);
    if (field.space == PAL_HOST) return pal_fail(PAL_BAD_INPUT, "\"%s\" is not on the device", field.name);
    if (pal_box_volume(pal_box_intersect(field.cells, halo->reach)) != pal_box_volume(halo->reach))
        return pal_fail(PAL_BAD_INPUT, "\"%s\" lacks some of the halo's cells", field.name);
    return PAL_OK;
}

static comm_block block_in_field(comm_field field, pal_box cells) {
    comm_block block = {.place.memory = field.data, .stride[3] = field.stride[3]};
    for (int axis = 0; axis < 3; axis++) {
        block.stride[axis] = field.stride[axis];
        block.place.memory +=
            (cells.lo[axis] - field.cells.lo[axis]) * field.stride[axis] * field.element_bytes;
    }
    return block;
}

static comm_block packed_block(comm_place place, pal_box cells) {
    const int64_t row = pal_box_extent(cells, 0);
    return (comm_block){place, {1, row, row * pal_box_extent(cells, 1), pal_box_volume(cells)}};
}

static void add_move(comm_moves *moves, pal_box cells, comm_block to, comm_block from) {
    const int n = moves->extents.count++;
    moves->extents.box[n] =
        pal_box_of(pal_box_extent(cells, 0), pal_box_extent(cells, 1), pal_box_extent(cells, 2));
    moves->pairs.to[n] = to;
    moves->pairs.from[n] = from;
}

// Wraps go in the same launch. They are listed in order of direction, so the last is opposite to the first.
static void pack(const comm_halo *halo) {
    const comm_field field = halo->field;
    comm_moves moves = {0};
    for (int r = 0; r < COMM_ROUTES; r++) {
        const comm_route *route = &halo->route[r];
        for (int m = 0; m < route->count; m++) {
            const comm_message *message = &route->message[m];
            const comm_block to = r == COMM_WRAPS
                                      ? block_in_field(field, route->message[route->count - 1 - m].received)
                                      : packed_block(message->outbox, message->sent);
            add_move(&moves, message->sent, to, block_in_field(field, message->sent));
        }
    }
    comm_move("halo pack", &moves, field.components, field.element_bytes);
}

static void unpack(const comm_halo *halo) {
    const comm_field field = halo->field;
    comm_moves moves = {0};
    for (const comm_route *route = &halo->route[COMM_FAR]; route < halo->route + COMM_ROUTES; route++)
        for (const comm_message *message = route->message; message < route->message + route->count; message++)
            add_move(&moves, message->received, block_in_field(field, message->received),
                     packed_block(message->inbox, message->received));
    comm_move("halo unpack", &moves, field.components, field.element_bytes);
}

// A transport that the host drives works in the plan's queue, so that its copies and waits overlap the
// caller's kernels. Every route takes its turn even if another fails, so that no neighbour is left waiting.
static pal_status run_routes(comm_halo *halo, bool sending) {
    pal_status worst = PAL_OK;
    for (comm_route *route = &halo->route[COMM_FAR]; route < halo->route + COMM_ROUTES; route++) {
        if (route->count == 0) continue;
        route->bytes_per_cell = halo->field.components * halo->field.element_bytes;
        pal_status (*const turn)(comm_route *) = sending ? route->transport->send : route->transport->receive;
        pal_status status = PAL_OK;
        if (route->transport->needs_host) {
            PAL_ON(halo->queue) {
                status = turn(route);
            }
        } else {
            status = turn(route);
        }
        if (status != PAL_OK) worst = status;
    }
    return worst;
}

// Packing stays in the caller's queue. Beside a kernel that fills the GPU it would finish last, and hide
// nothing.
pal_status comm_halo_begin(comm_halo *halo, comm_field field) {
    if (halo->is_under_way)
        return pal_fail(PAL_BAD_INPUT, "the halo exchange of \"%s\" has not ended", halo->field.name);
    PAL_TRY(check_field(halo, field));
    halo->is_under_way = true;
    halo->field = field;
    pack(halo);
    if (halo->queue) {
        pal_event_record(halo->packed);
        PAL_ON(halo->queue) {
            pal_after(halo->packed);
        }
    }
    return run_routes(halo, true);
}

pal_status comm_halo_end(comm_halo *halo) {
    if (!halo->is_under_way) return pal_fail(PAL_BAD_INPUT, "no halo exchange has begun");
    halo->is_under_way = false;
    const pal_status status = run_routes(halo, false);
    if (halo->queue) {
        PAL_ON(halo->queue) {
            pal_event_record(halo->arrived);
        }
        pal_after(halo->arrived);
    }
    unpack(halo);
    return status;
}
