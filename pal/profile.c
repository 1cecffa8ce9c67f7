// Times kernels and regions with events, and reads those in batches so that launches stay asynchronous.
#include "pal/profile.h"

#include <stdlib.h>
#include <string.h>

#include "pal/backend/backend.h"
#include "pal/launch.h"
#include "pal/report.h"
#include "pal/state.h"

enum { DEEPEST = 64, BATCH = 1024 };

typedef struct {
    pal_timing timing; // owns its name, which is NULL if the span is not timed
    pal_event *start, *end;
} span;

// Each slot keeps its events for the next span.
static span open_spans[DEEPEST], ended_spans[BATCH];
static int depth, ended;

// A GPU gives intervals in single precision, so the clock is read from a recent event.
static pal_event *epoch;
static double epoch_seconds;

static bool reporting;
static void (*listener)(const pal_timing *, void *);
static void *listener_context;

bool pal_profile_is_on(void) {
    return reporting || listener;
}

static pal_status record(pal_event **event) {
    if (!*event) PAL_TRY(pal_event_new(event));
    return pal_backend()->event_record(*event, pal_native_queue());
}

static pal_status deliver(span *done) {
    const pal_backend_table *backend = pal_backend();
    PAL_TRY(backend->event_wait(epoch));
    PAL_TRY(backend->event_wait(done->end));
    PAL_TRY(backend->event_seconds(done->start, done->end, &done->timing.seconds));
    PAL_TRY(backend->event_seconds(epoch, done->start, &done->timing.start));
    done->timing.start += epoch_seconds;
    if (listener) listener(&done->timing, listener_context);
    return reporting ? pal_report_add(&done->timing) : PAL_OK;
}

static void deliver_batch(void) {
    if (ended == 0) return;
    for (int n = 0; n < ended; n++) {
        pal_defer(deliver(&ended_spans[n]));
        free((void *)ended_spans[n].timing.name);
    }
    span *last = &ended_spans[ended - 1];
    pal_event *spare = epoch;
    epoch = last->start;
    epoch_seconds = last->timing.start;
    last->start = spare;
    ended = 0;
}

void pal_span_begin(const char *name, bool is_kernel) {
    if (pal_backend()->range_push) pal_backend()->range_push(name);
    if (depth++ >= DEEPEST) return;
    span *next = &open_spans[depth - 1];
    next->timing.name = NULL;
    if (!pal_profile_is_on() || (!epoch && !pal_defer(record(&epoch))) || !pal_defer(record(&next->start)))
        return;
    next->timing =
        (pal_timing){strdup(name), is_kernel, pal_queue_number(), 0, 0, pal_memory_in_use(PAL_DEVICE)};
}

void pal_region_begin(const char *name) {
    pal_defer(pal_ready());
    pal_span_begin(name, false);
}

void pal_region_end(void) {
    if (depth == 0) {
        pal_defer(pal_fail(PAL_BAD_INPUT, "pal_region_end has no pal_region_begin"));
        return;
    }
    if (pal_backend()->range_pop) pal_backend()->range_pop();
    if (--depth >= DEEPEST || !open_spans[depth].timing.name) return;
    pal_defer(record(&open_spans[depth].end));
    const span spare = ended_spans[ended];
    ended_spans[ended++] = open_spans[depth];
    open_spans[depth] = spare;
    if (ended == BATCH) deliver_batch();
}

pal_status pal_profile_listen(void (*tool)(const pal_timing *, void *), void *context) {
    PAL_TRY(pal_outside_graph("pal_profile_listen"));
    deliver_batch();
    listener = tool;
    listener_context = context;
    return PAL_OK;
}

pal_status pal_profile_start(void) {
    const char *table = pal_setting("PAL_PROFILE"), *trace = pal_setting("PAL_TRACE");
    PAL_TRY(pal_report_open(table != NULL, trace));
    reporting = table || trace;
    return PAL_OK;
}

static void free_events(span *spans, int count) {
    for (span *slot = spans; slot < spans + count; slot++) {
        pal_event_free(slot->start);
        pal_event_free(slot->end);
        slot->start = slot->end = NULL;
    }
}

pal_status pal_profile_stop(void) {
    while (depth > 0) pal_region_end();
    deliver_batch();
    free_events(open_spans, DEEPEST);
    free_events(ended_spans, BATCH);
    pal_event_free(epoch);
    epoch = NULL;
    epoch_seconds = 0;
    reporting = false;
    return pal_report_close();
}
