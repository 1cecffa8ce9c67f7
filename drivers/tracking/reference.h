// Tracks in JSON, as the benchmark's reference outputs hold them. docs/p2z.md has the format.
#ifndef DRIVERS_TRACKING_REFERENCE_H
#define DRIVERS_TRACKING_REFERENCE_H

#include "physics/tracking/fit.h"

enum { P2Z_MOST_JSON_LAYERS = 64 };

typedef struct {
    track_seed seed;
    int layers;
    track_hit hits[P2Z_MOST_JSON_LAYERS];
} p2z_track;

pal_status p2z_read_template(const char *path, p2z_track *track);

#endif
