#include "pal/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "pal/memory.h"

typedef struct {
    char *name;
    bool is_kernel;
    long calls;
    double seconds;
    size_t device_bytes;
} table_row;

static bool wants_table;
static table_row *rows;
static size_t row_count;

static FILE *trace; // in Chrome's trace event format
static char trace_path[FILENAME_MAX];

static pal_status trace_failed(void) {
    return pal_fail(PAL_FAILED, "PAL_TRACE: cannot write %s: %s", trace_path, strerror(errno));
}

pal_status pal_report_open(bool table, const char *trace_name) {
    wants_table = table;
    if (!trace_name) return PAL_OK;
    snprintf(trace_path, sizeof trace_path, "%s.%ld.json", trace_name, (long)getpid());
    trace = fopen(trace_path, "w");
    if (!trace) return trace_failed();
    fputs("[{\"ph\":\"M\",\"pid\":0,\"name\":\"process_name\",\"args\":{\"name\":\"PAL queues\"}}", trace);
    return PAL_OK;
}

static void add_to_trace(const pal_timing *timing) {
    fputs(",\n{\"name\":\"", trace);
    for (const unsigned char *c = (const unsigned char *)timing->name; *c; c++)
        fprintf(trace, *c < ' ' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", *c);
    // Whole nanoseconds, since a locale could give a fraction a decimal comma.
    fprintf(trace,
            "\",\"cat\":\"%s\",\"ph\":\"X\",\"pid\":0,\"tid\":%d,\"ts\":%.0fe-3,\"dur\":%.0fe-3,"
            "\"args\":{\"device_bytes\":%zu}}",
            timing->is_kernel ? "kernel" : "region", timing->queue, 1e9 * timing->start,
            1e9 * timing->seconds, timing->device_bytes);
}

static table_row *row_for(const pal_timing *timing) {
    for (size_t n = 0; n < row_count; n++)
        if (rows[n].is_kernel == timing->is_kernel && strcmp(rows[n].name, timing->name) == 0)
            return &rows[n];
    table_row *more = (table_row *)realloc(rows, (row_count + 1) * sizeof *rows);
    if (!more) return NULL;
    rows = more;
    rows[row_count] = (table_row){strdup(timing->name), timing->is_kernel, 0, 0, 0};
    return rows[row_count].name ? &rows[row_count++] : NULL;
}

pal_status pal_report_add(const pal_timing *timing) {
    if (trace) add_to_trace(timing);
    table_row *row = row_for(timing);
    if (!row) return pal_fail(PAL_NO_MEMORY, "no host memory for the profile");
    row->calls++;
    row->seconds += timing->seconds;
    if (timing->device_bytes > row->device_bytes) row->device_bytes = timing->device_bytes;
    return PAL_OK;
}

static int kernels_first_and_longest(const void *first, const void *second) {
    const table_row *a = (const table_row *)first, *b = (const table_row *)second;
    if (a->is_kernel != b->is_kernel) return a->is_kernel ? -1 : 1;
    return (a->seconds < b->seconds) - (a->seconds > b->seconds);
}

static void print_table(void) {
    double all_kernels = 0;
    for (size_t n = 0; n < row_count; n++) all_kernels += rows[n].is_kernel ? rows[n].seconds : 0;
    if (rows) qsort(rows, row_count, sizeof *rows, kernels_first_and_longest);
    for (size_t n = 0; n < row_count; n++) {
        const table_row *row = &rows[n];
        if (n == 0 || row->is_kernel != row[-1].is_kernel)
            fprintf(stderr, "%-32s %9s %12s %12s %6s %10s\n", row->is_kernel ? "kernel" : "region", "calls",
                    "total ms", "mean us", "%", "device MB");
        fprintf(stderr, "%-32s %9ld %12.3f %12.2f %6.1f %10.1f\n", row->name, row->calls, 1e3 * row->seconds,
                1e6 * row->seconds / (double)row->calls,
                all_kernels > 0 ? 100 * row->seconds / all_kernels : 0, 1e-6 * (double)row->device_bytes);
    }
    fprintf(stderr, "peak memory: %.1f MB device, %.1f MB host, %.1f MB pinned\n",
            1e-6 * (double)pal_memory_peak(PAL_DEVICE), 1e-6 * (double)pal_memory_peak(PAL_HOST),
            1e-6 * (double)pal_memory_peak(PAL_PINNED));
}

pal_status pal_report_close(void) {
    if (wants_table) print_table();
    while (row_count > 0) free(rows[--row_count].name);
    free(rows);
    rows = NULL;
    if (!trace) return PAL_OK;
    const bool written = fputs("]\n", trace) >= 0 && !ferror(trace), closed = fclose(trace) == 0;
    trace = NULL;
    return written && closed ? PAL_OK : trace_failed();
}
