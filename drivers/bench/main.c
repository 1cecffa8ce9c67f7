// palbench: times the layer's features beside their baselines.
#include <getopt.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "drivers/bench/timing.h"
#include "pal/memory.h"
#include "pal/runtime.h"

static const char usage[] = "usage: palbench [OPTIONS] [FEATURE...]\n"
                            "  --from N   the fewest elements: 1e3. Each next size is ten times the last\n"
                            "  --to N     the most: 1e9, or what memory allows\n"
                            "  --size N   both\n"
                            "  --cold     empty the caches before each run\n"
                            "  --json     print JSON in place of the table\n"
                            "A FEATURE is a name below, or the start of one. The default is all of them.\n";

enum { MOST_ELEMENTS = 1000000000, BYTES_FOR_EACH_ELEMENT = 64 };

// A contender that has taken this long sits out the larger sizes.
static const double patience = 0.25;

typedef struct {
    int64_t from, to;
    bool cold, json, help;
    char **words; // ends with NULL
} options;

typedef struct {
    options asked;
    pal_workload work;
    double copy_rate; // bytes read and written in a second, at the largest size
    json_t *rows;
} session;

static bool matches(const bench_feature *feature, const char *word) {
    return strncmp(feature->name, word, strlen(word)) == 0;
}

static bool is_wanted(const bench_feature *feature, char **words) {
    for (char **word = words; *word; word++)
        if (matches(feature, *word)) return true;
    return !*words;
}

static pal_status read_size(const char *text, int64_t *size) {
    char *end;
    const double number = strtod(text, &end);
    if (*end || !(number >= 1 && number <= MOST_ELEMENTS) || number != floor(number))
        return pal_fail(PAL_BAD_INPUT, "a size is \"%s\"; give a whole number from 1 to %d", text,
                        MOST_ELEMENTS);
    *size = (int64_t)number;
    return PAL_OK;
}

static pal_status read_options(int argc, char **argv, options *asked) {
    static const struct option known[] = {{"from", required_argument, NULL, 'f'},
                                          {"to", required_argument, NULL, 't'},
                                          {"size", required_argument, NULL, 's'},
                                          {"cold", no_argument, NULL, 'c'},
                                          {"json", no_argument, NULL, 'j'},
                                          {"help", no_argument, NULL, 'h'},
                                          {NULL, 0, NULL, 0}};
    for (int letter; (letter = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (letter == '?') return pal_fail(PAL_BAD_INPUT, "bad usage; see palbench --help");
        if (letter == 'f' || letter == 's') PAL_TRY(read_size(optarg, &asked->from));
        if (letter == 't' || letter == 's') PAL_TRY(read_size(optarg, &asked->to));
        asked->cold |= letter == 'c';
        asked->json |= letter == 'j';
        asked->help |= letter == 'h';
    }
    asked->words = argv + optind;
    for (char **word = asked->words; *word; word++) {
        const bench_feature *feature = bench_features();
        while (feature->name && !matches(feature, *word)) feature++;
        if (!feature->name)
            return pal_fail(PAL_BAD_INPUT, "there is no feature \"%s\"; see palbench --help", *word);
    }
    if (asked->to && asked->from > asked->to) return pal_fail(PAL_BAD_INPUT, "--from is larger than --to");
    return PAL_OK;
}

static int64_t largest_size(options asked) {
    const int64_t room = (int64_t)(pal_memory_capacity(PAL_DEVICE) / BYTES_FOR_EACH_ELEMENT);
    const int64_t limit = asked.to ? asked.to : room < MOST_ELEMENTS ? room : MOST_ELEMENTS;
    int64_t size = asked.from;
    while (size * 10 <= limit) size *= 10;
    return size;
}

static const pal_baseline *baseline_of(const bench_feature *feature) {
    const pal_baseline *baseline = pal_baselines();
    while (baseline->feature && strcmp(baseline->feature, feature->name) != 0) baseline++;
    return baseline;
}

static void report(session *s, const bench_feature *feature, const bench_contender *contenders) {
    const double ours = contenders[0].seconds / feature->launches, theirs = contenders[1].seconds;
    const double percent = 100.0 * feature->bytes * (double)s->work.count / ours / s->copy_rate;
    const char *baseline = contenders[1].run ? baseline_of(feature)->name : NULL;
    json_array_append_new(s->rows,
                          json_pack("{ss sI sf so* ss* so*}", "feature", feature->name, "elements",
                                    (json_int_t)s->work.count, "microseconds", 1e6 * ours, "percent_of_copy",
                                    feature->bytes ? json_real(percent) : NULL, "baseline", baseline,
                                    "baseline_microseconds", baseline ? json_real(1e6 * theirs) : NULL));
    if (s->asked.json) return;
    printf("%-17s %10lld %12.3f %7.0f", feature->name, (long long)s->work.count, 1e6 * ours, percent);
    if (baseline) printf(" %12.3f %8.2f  %s", 1e6 * theirs, theirs / ours, baseline);
    putchar('\n');
    fflush(stdout);
}

static pal_status time_feature(session *s, const bench_feature *feature) {
    bench_contender contenders[BENCH_CONTENDERS] = {{feature->run, 0}, {baseline_of(feature)->run, 0}};
    const int64_t last = feature->bytes ? s->asked.to : 1;
    for (int64_t count = feature->bytes ? s->asked.from : 1; count <= last && contenders[0].run;
         count *= 10) {
        bench_resize(&s->work, count);
        feature->prepare(&s->work);
        PAL_TRY(bench_time(contenders, &s->work, s->asked.cold));
        report(s, feature, contenders);
        for (int c = 0; c < BENCH_CONTENDERS; c++)
            if (contenders[c].seconds > patience) contenders[c].run = NULL;
    }
    pal_pool_release();
    return PAL_OK;
}

static pal_status time_features(session *s) {
    const bench_feature *copy = bench_features();
    bench_contender copier[BENCH_CONTENDERS] = {{copy->run, 0}};
    s->asked.to = largest_size(s->asked);
    PAL_TRY(bench_allocate(&s->work, s->asked.to));
    copy->prepare(&s->work);
    PAL_TRY(bench_time(copier, &s->work, s->asked.cold));
    s->copy_rate = copy->bytes * (double)s->work.count / copier[0].seconds;
    if (!s->asked.json)
        printf(
            "%s, %d host threads; a copy of the largest size moves %.1f GB/s\n%-17s %10s %12s %7s %12s %8s\n",
            pal_backend_name(), pal_thread_count(), 1e-9 * s->copy_rate, "feature", "elements", "us",
            "% copy", "baseline us", "speed-up");

    for (const bench_feature *feature = copy; feature->name; feature++)
        if (is_wanted(feature, s->asked.words)) PAL_TRY(time_feature(s, feature));
    if (!s->asked.json) return PAL_OK;
    json_t *all = json_pack("{ss si sb sf sO}", "backend", pal_backend_name(), "threads", pal_thread_count(),
                            "cold", s->asked.cold, "copy_bytes_per_second", s->copy_rate, "results", s->rows);
    const bool failed =
        json_dumpf(all, stdout, JSON_INDENT(1) | JSON_REAL_PRECISION(6)) || puts("") < 0 || fflush(stdout);
    json_decref(all);
    return failed ? pal_fail(PAL_FAILED, "could not write the JSON") : PAL_OK;
}

static pal_status run(options asked) {
    if (asked.help) {
        fputs(usage, stdout);
        for (const bench_feature *feature = bench_features(); feature->name; feature++)
            printf("  %-17s %s\n", feature->name, feature->description);
        return PAL_OK;
    }
    PAL_TRY(pal_initialize(0));
    session s = {.asked = asked, .rows = json_array()};
    const pal_status status = time_features(&s);
    bench_free(&s.work);
    json_decref(s.rows);
    return status == PAL_OK ? pal_finalize() : status;
}

int main(int argc, char **argv) {
    options asked = {.from = 1000};
    pal_status status = read_options(argc, argv, &asked);
    if (status == PAL_OK) status = run(asked);
    if (status == PAL_OK) return 0;
    fprintf(stderr, "palbench: %s\n", pal_error_message());
    return status == PAL_BAD_INPUT ? 2 : 1;
}
