// Times the fit as the p2z benchmark does: the events are cut over queues, and one clock spans all repeats.
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "drivers/tracking/commands.h"
#include "drivers/tracking/reference.h"
#include "drivers/tracking/statistics.h"
#include "pal/host_tasks.h"
#include "pal/random.h"
#include "physics/tracking/simulate.h"

enum { FILLERS = 16 }; // the host tasks that make up one queue's tracks

// One queue's events.
typedef struct {
    int first, tracks;
    pal_queue *queue;
    track_batch *batch;
    track_hit *hits; // room for one track's in each filler
} share;

// What a fitted track is compared with.
typedef struct {
    track_seed seed;
    track_hit last;
} origin;

typedef struct {
    const p2z_options *options;
    p2z_track template;
    int count;
    share shares[P2Z_MOST_QUEUES];
    origin *origins;
} workload;

// The benchmark multiplies every number by 1 + 1e-7 n, with n normal, and the seed's covariance by 100.
static void copy_template(const workload *work, int index, track_seed *seed, track_hit *hits) {
    uint64_t draws = 0;
#define SMEAR(value) ((value) = (float)((value) * (1 + 1e-7 * pal_random_normal(1, index, draws++))))
    *seed = work->template.seed;
    for (int i = 0; i < TRACK_PARAMETERS; i++) SMEAR(seed->state.parameter[i]);
    for (int i = 0; i < TRACK_COVARIANCES; i++)
        SMEAR(seed->state.covariance[i]), seed->state.covariance[i] *= 100;
    for (int layer = 0; layer < work->options->layers; layer++) {
        track_hit *hit = &hits[layer];
        *hit = work->template.hits[layer];
        SMEAR(hit->x), SMEAR(hit->y), SMEAR(hit->z), SMEAR(hit->xx), SMEAR(hit->xy), SMEAR(hit->yy);
    }
#undef SMEAR
}

static void fill_share(void *context, int task) {
    const workload *work = context;
    const p2z_options *options = work->options;
    const share *part = &work->shares[task / FILLERS];
    const int64_t filler = task % FILLERS;
    track_hit *hits = part->hits + filler * options->layers;
    for (int track = (int)(part->tracks * filler / FILLERS); track < part->tracks * (filler + 1) / FILLERS;
         track++) {
        const int index = part->first + track;
        track_seed *seed = &work->origins[index].seed;
        double truth[TRACK_PARAMETERS];
        if (options->template_path)
            copy_template(work, index, seed, hits);
        else
            track_simulate(index, options->tesla, options->layers, seed, hits, truth);
        work->origins[index].last = hits[options->layers - 1];
        options->layout->set(part->batch, track, seed, hits);
    }
}

static pal_status prepare(workload *work) {
    const p2z_options *options = work->options;
    const int64_t tracks = (int64_t)options->events * options->tracks;
    if (tracks > INT_MAX)
        return pal_fail(PAL_BAD_INPUT, "%" PRId64 " tracks are past the limit of %d", tracks, INT_MAX);
    if (options->template_path) PAL_TRY(p2z_read_template(options->template_path, &work->template));
    if (options->template_path && options->layers > work->template.layers)
        return pal_fail(PAL_BAD_INPUT, "the template has only %d layers", work->template.layers);

    PAL_TRY(PAL_ALLOCATE(PAL_HOST, &work->origins, "origins", tracks));
    work->count = pal_mini(options->queues, options->events);
    for (int n = 0; n < work->count; n++) {
        share *part = &work->shares[n];
        part->first = (int)((int64_t)options->events * n / work->count) * options->tracks;
        part->tracks =
            (int)((int64_t)options->events * (n + 1) / work->count) * options->tracks - part->first;
        PAL_TRY(pal_queue_new(&part->queue));
        PAL_TRY(PAL_ALLOCATE(PAL_HOST, &part->hits, "hits", (size_t)FILLERS * options->layers));
        PAL_TRY(options->layout->create(part->tracks, options->layers, &part->batch));
    }
    pal_host_tasks(work->count * FILLERS, fill_share, work);
    return PAL_OK;
}

static pal_status run(const workload *work, int repeats, bool transfers) {
    const track_layout *layout = work->options->layout;
    const track_model model = {work->options->tesla, TRACK_BENCHMARK_JACOBIAN};
    const share *end = work->shares + work->count;
    pal_status status = PAL_OK;
    for (int repeat = 0; repeat < repeats; repeat++) {
        for (const share *part = work->shares; part < end && status == PAL_OK; part++) {
            PAL_ON(part->queue) {
                if (transfers)
                    status = track_send_fit_fetch(layout, part->batch, model);
                else
                    layout->fit(part->batch, model);
            }
        }
    }
    for (const share *part = work->shares; part < end && status == PAL_OK; part++)
        PAL_ON(part->queue) {
            status = pal_wait();
        }
    return status;
}

static pal_status time_run(const workload *work, const char *name, int repeats, bool transfers) {
    const double start = pal_seconds();
    PAL_TRY(run(work, repeats, transfers));
    const double seconds = (pal_seconds() - start) / repeats / work->options->events / work->options->tracks;
    printf("%-15s %8.1f million tracks a second (%.4e s a track, %d repeats)\n", name, 1e-6 / seconds,
           seconds, repeats);
    return PAL_OK;
}

static pal_status measure(const workload *work) {
    const p2z_options *options = work->options;
    printf("%d events of %d %s tracks, %d layers; %s, %d queues; %s, %d threads\n", options->events,
           options->tracks, options->template_path ? "template" : "simulated", options->layers,
           options->layout->name, work->count, pal_backend_name(), pal_thread_count());
    PAL_TRY(run(work, 1, true)); // puts the tracks on the device
    PAL_TRY(time_run(work, "kernel only", options->repeats, false));
    PAL_TRY(time_run(work, "with transfers", pal_maxi(options->repeats / 10, 1), true));

    p2z_statistics statistics = {0};
    for (const share *part = work->shares; part < work->shares + work->count; part++) {
        for (int track = 0; track < part->tracks; track++) {
            const origin *from = &work->origins[part->first + track];
            const track_result fit = options->layout->get(part->batch, track);
            p2z_count_track(&statistics, &from->seed, from->last, &fit);
        }
    }
    p2z_print_statistics(&statistics);
    return PAL_OK;
}

pal_status p2z_benchmark(const p2z_options *options) {
    workload work = {.options = options};
    pal_status status = prepare(&work);
    if (status == PAL_OK) status = measure(&work);
    for (share *part = work.shares; part < work.shares + work.count; part++) {
        pal_queue_free(part->queue);
        options->layout->destroy(part->batch);
        pal_free(part->hits);
    }
    pal_free(work.origins);
    return status;
}
