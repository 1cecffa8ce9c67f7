// A batch of tracks in one memory layout. The build defines TRACK_LAYOUT, TRACK_LAYOUT_NAME and
// TRACK_LAYOUT_TABLE.
#include <stdlib.h>

#include "physics/tracking/kernel.h"

// Each layout's track_batch is a type of its own.
typedef struct {
    track_tables device, host;
    int layers;
} both_sides;

static pal_status allocate(track_tables *tables, pal_space space, int tracks, int layers) {
    const pal_range rows =
        pal_range_of(((int64_t)tracks + PAL_TEAM_LANES - 1) / PAL_TEAM_LANES * PAL_TEAM_LANES);
    PAL_TRY(PAL_NEW_IN(space, &tables->seeds, "seeds", rows, pal_range_of(TRACK_COLUMNS)));
    PAL_TRY(PAL_NEW_IN(space, &tables->fits, "fits", rows, pal_range_of(TRACK_COLUMNS)));
    PAL_TRY(PAL_NEW_IN(space, &tables->hits, "hits", rows, pal_range_of((int64_t)layers * HIT_COLUMNS)));
    return PAL_NEW_IN(space, &tables->status, "track status", rows);
}

static void release(track_tables *tables) {
    PAL_FREE(&tables->seeds);
    PAL_FREE(&tables->fits);
    PAL_FREE(&tables->hits);
    PAL_FREE(&tables->status);
}

static void destroy(track_batch *batch) {
    if (!batch) return;
    release(&((both_sides *)batch)->device);
    release(&((both_sides *)batch)->host);
    free(batch);
}

static pal_status create(int tracks, int layers, track_batch **batch) {
    *batch = NULL;
    if (tracks < 1 || layers < 1 || layers > TRACK_MOST_LAYERS)
        return pal_fail(PAL_BAD_INPUT, "cannot fit %d tracks with %d layers; the limits are 1 and %d layers",
                        tracks, layers, TRACK_MOST_LAYERS);
    both_sides *sides = (both_sides *)calloc(1, sizeof *sides);
    if (!sides) return pal_fail(PAL_NO_MEMORY, "no host memory for a batch of tracks");
    sides->layers = layers;
    pal_status status = allocate(&sides->device, PAL_DEVICE, tracks, layers);
    if (status == PAL_OK) status = allocate(&sides->host, PAL_PINNED, tracks, layers);
    if (status == PAL_OK) status = pal_wait();
    if (status == PAL_OK)
        *batch = (track_batch *)sides;
    else
        destroy((track_batch *)sides);
    return status;
}

static void set(track_batch *batch, int track, const track_seed *seed, const track_hit *hits) {
    const both_sides *sides = (const both_sides *)batch;
    track_state state = seed->state;
    track_store_state(sides->host.seeds, track, &state, seed->charge);
    for (int layer = 0; layer < sides->layers; layer++)
        track_store_hit(sides->host.hits, track, layer, hits[layer]);
}

static pal_status send(const track_batch *batch) {
    const both_sides *sides = (const both_sides *)batch;
    PAL_TRY(PAL_COPY(sides->device.seeds, sides->host.seeds));
    return PAL_COPY(sides->device.hits, sides->host.hits);
}

static void fit(const track_batch *batch, track_model model) {
    const both_sides *sides = (const both_sides *)batch;
    launch_fit(sides->device, sides->layers, model);
}

static pal_status fetch(const track_batch *batch) {
    const both_sides *sides = (const both_sides *)batch;
    PAL_TRY(PAL_COPY(sides->host.fits, sides->device.fits));
    return PAL_COPY(sides->host.status, sides->device.status);
}

static track_result get(const track_batch *batch, int track) {
    const track_tables *host = &((const both_sides *)batch)->host;
    const track_result result = {track_state_at(host->fits, track), PAL_AT(host->fits, track, TRACK_EXTRA),
                                 PAL_AT(host->status, track)};
    return result;
}

// Not const, or hipcc would also build it for the device, which lacks these functions.
track_layout TRACK_LAYOUT_TABLE = {TRACK_LAYOUT_NAME, create, destroy, set, send, fit, fetch, get};
