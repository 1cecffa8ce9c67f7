// The commands of p2z.
#ifndef DRIVERS_TRACKING_COMMANDS_H
#define DRIVERS_TRACKING_COMMANDS_H

#include "physics/tracking/fit.h"

enum { P2Z_MOST_QUEUES = 256 };

typedef struct {
    int events, tracks, layers; // tracks in each event
    int repeats, queues;
    float tesla;
    const track_layout *layout;
    const char *template_path; // or NULL for simulated tracks
} p2z_options;

pal_status p2z_benchmark(const p2z_options *options);
pal_status p2z_fit_file(const p2z_options *options, const char *input, const char *output);
pal_status p2z_simulate_file(const p2z_options *options, const char *output);
pal_status p2z_check_reference(const char *path);

#endif
