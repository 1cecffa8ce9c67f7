#include "pal/profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pal/backend/backend.h"
#include "pal/launch.h"
#include "pal/queue.h"
#include "pal/state.h"

enum { MOST_NAMES = 512, DEEPEST = 32 };

typedef struct {
    char name[64];
    long calls;
    double seconds;
} entry;

static bool on;
static entry entries[MOST_NAMES];
static int entry_count, depth;
static struct {
    entry *line;
    pal_event *start, *end;
} regions[DEEPEST];

bool pal_profile_is_on(void) {
    return on;
}

pal_status pal_profile_start(void) {
    const char *setting = getenv("PAL_PROFILE");
    on = setting && strcmp(setting, "1") == 0;
    for (int n = 0; on && n < DEEPEST; n++) {
        PAL_TRY(pal_event_new(&regions[n].start));
        PAL_TRY(pal_event_new(&regions[n].end));
    }
    return PAL_OK;
}

void pal_region_begin(const char *name) {
    if (!on || depth++ >= DEEPEST) return;
    int n = 0;
    while (n < entry_count && strncmp(entries[n].name, name, sizeof entries[n].name - 1) != 0) n++;
    if (n == MOST_NAMES) n--;
    if (n == entry_count) snprintf(entries[entry_count++].name, sizeof entries[n].name, "%s", name);
    regions[depth - 1].line = &entries[n];
    pal_event_record(regions[depth - 1].start);
}

void pal_region_end(void) {
    if (!on || --depth >= DEEPEST) return;
    double seconds = 0;
    pal_event_record(regions[depth].end);
    pal_defer(pal_backend()->event_wait(regions[depth].end));
    pal_defer(pal_backend()->event_seconds(regions[depth].start, regions[depth].end, &seconds));
    regions[depth].line->calls++;
    regions[depth].line->seconds += seconds;
}

pal_status pal_profile_stop(void) {
    if (on) fprintf(stderr, "%-40s %10s %12s %12s\n", "kernel", "calls", "total ms", "mean us");
    for (const entry *line = entries; on && line < entries + entry_count; line++)
        fprintf(stderr, "%-40s %10ld %12.3f %12.2f\n", line->name, line->calls, 1e3 * line->seconds,
                1e6 * line->seconds / (double)line->calls);
    on = false;
    return PAL_OK;
}
