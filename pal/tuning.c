#include "pal/tuning.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "pal/launch.h"
#include "pal/runtime.h"
#include "pal/state.h"

enum { TRIALS_PER_SHAPE = 3, HINTED = -1, LINE_BYTES = 512 };

typedef struct choice {
    struct choice *next;
    int size_class; // the binary logarithm of the loop's size, or HINTED
    pal_shape shape;
    bool settled;
    int trials;
    double seconds;
    char kernel[];
} choice;

static choice *choices;
static const char *path;

static struct {
    choice *of; // NULL unless a launch is being timed
    pal_shape shape;
    double start;
} trial;

static choice *find(const char *kernel, int size_class) {
    choice *c = choices;
    while (c && (c->size_class != size_class || strcmp(c->kernel, kernel) != 0)) c = c->next;
    return c;
}

static choice *find_or_add(const char *kernel, int size_class) {
    choice *c = find(kernel, size_class);
    if (c) return c;
    c = (choice *)calloc(1, sizeof *c + strlen(kernel) + 1);
    if (!c) return NULL;
    memcpy(c->kernel, kernel, strlen(kernel) + 1);
    c->size_class = size_class;
    c->seconds = INFINITY;
    c->next = choices;
    return choices = c;
}

static pal_status settle(const char *kernel, int size_class, pal_shape shape) {
    double block_threads = 1;
    bool negative = shape.depth < 0 || shape.threads < 0;
    for (int axis = 0; axis < 3; axis++) {
        block_threads *= shape.block[axis] ? shape.block[axis] : 1;
        negative = negative || shape.block[axis] < 0;
    }
    if (negative || block_threads > 256 || shape.block[2] > 64 || shape.depth > 2)
        return pal_fail(PAL_BAD_INPUT,
                        "kernel \"%s\" cannot have a block of %d x %d x %d, depth %d and threads %d", kernel,
                        shape.block[0], shape.block[1], shape.block[2], shape.depth, shape.threads);
    choice *c = find_or_add(kernel, size_class);
    if (!c) return pal_fail(PAL_NO_MEMORY, "no host memory for the shape of kernel \"%s\"", kernel);
    c->shape = shape;
    c->settled = true;
    return PAL_OK;
}

pal_status pal_hint(const char *kernel, pal_shape shape) {
    return settle(kernel, HINTED, shape);
}

pal_shape pal_launch_shape(int64_t size, const pal_shape *candidates, int count) {
    const pal_shape standard = {{0, 0, 0}, 0, 0};
    choice *c = find(pal_launch_name(), HINTED);
    if (!c && path && size > 1 && count > 0) c = find_or_add(pal_launch_name(), ilogb((double)size));
    if (!c) return standard;
    if (c->settled || pal_in_graph() || !pal_defer(pal_drain("tuning"))) return c->shape;
    trial.of = c;
    trial.shape = candidates[c->trials++ % count];
    c->settled = c->trials >= TRIALS_PER_SHAPE * count;
    trial.start = pal_seconds();
    return trial.shape;
}

void pal_tuning_launch_end(void) {
    if (!trial.of) return;
    pal_defer(pal_drain("tuning"));
    const double seconds = pal_seconds() - trial.start;
    if (seconds < trial.of->seconds) {
        trial.of->seconds = seconds;
        trial.of->shape = trial.shape;
    }
    trial.of = NULL;
}

// A line is: size class, block x, y and z, depth, threads, kernel.
static pal_status read_line(char *line) {
    int numbers[6];
    line[strcspn(line, "\n")] = '\0';
    for (int n = 0; n < 6; n++) {
        char *end = NULL;
        const long number = strtol(line, &end, 10);
        if (end == line || *end != ' ' || number < 0 || number > INT16_MAX)
            return pal_fail(PAL_BAD_INPUT, "expected six numbers and a kernel's name");
        numbers[n] = (int)number;
        line = end + 1;
    }
    const pal_shape shape = {{numbers[1], numbers[2], numbers[3]}, numbers[4], numbers[5]};
    return settle(line, numbers[0], shape);
}

pal_status pal_tuning_start(void) {
    const char *setting = pal_setting("PAL_TUNE");
    FILE *file = setting ? fopen(setting, "r") : NULL;
    if (setting && !file && errno != ENOENT)
        return pal_fail(PAL_BAD_INPUT, "PAL_TUNE: cannot read %s: %s", setting, strerror(errno));
    pal_status status = PAL_OK;
    char line[LINE_BYTES];
    for (int number = 1; file && status == PAL_OK && fgets(line, sizeof line, file); number++)
        if (read_line(line) != PAL_OK)
            status = pal_fail(PAL_BAD_INPUT, "PAL_TUNE: %s:%d: %s", setting, number, pal_error_message());
    if (file) fclose(file);
    path = status == PAL_OK ? setting : NULL; // a file that is not ours is never overwritten
    return status;
}

static bool fits_a_line(const char *kernel) {
    return strlen(kernel) < LINE_BYTES / 2 && !strchr(kernel, '\n');
}

// Renaming leaves a whole file, even if several processes write at once.
static pal_status write_choices(void) {
    char draft[FILENAME_MAX];
    snprintf(draft, sizeof draft, "%s.%ld", path, (long)getpid());
    FILE *file = fopen(draft, "w");
    for (const choice *c = choices; file && c; c = c->next)
        if (c->settled && c->size_class != HINTED && fits_a_line(c->kernel))
            fprintf(file, "%d %d %d %d %d %d %s\n", c->size_class, c->shape.block[0], c->shape.block[1],
                    c->shape.block[2], c->shape.depth, c->shape.threads, c->kernel);
    if (file && fclose(file) == 0 && rename(draft, path) == 0) return PAL_OK;
    return pal_fail(PAL_FAILED, "PAL_TUNE: cannot write %s: %s", path, strerror(errno));
}

pal_status pal_tuning_stop(void) {
    const pal_status status = path ? write_choices() : PAL_OK;
    path = NULL;
    while (choices) {
        choice *next = choices->next;
        free(choices);
        choices = next;
    }
    return status;
}
