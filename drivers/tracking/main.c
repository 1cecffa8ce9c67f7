// p2z: the command line.
#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "drivers/tracking/commands.h"
#include "physics/tracking/simulate.h"

static const char usage[] =
    "usage: p2z [bench] [OPTIONS]         time the fit, with and without transfers\n"
    "       p2z fit IN.h5 OUT.h5          fit your own tracks and hits\n"
    "       p2z simulate OUT.h5           write an input file of simulated tracks\n"
    "       p2z check REFERENCE.json      compare every layout with reference outputs\n"
    "  --events N       100\n"
    "  --tracks N       9600 in each event\n"
    "  --layers N       20\n"
    "  --repeats N      100; a tenth as many with transfers\n"
    "  --queues N       3\n"
    "  --layout NAME    aosoa, soa or aos\n"
    "  --template FILE  time near copies of this JSON file's template track, not simulated tracks\n"
    "  --tesla B        3.8112, the field along z\n";

static pal_status read_count(const char *name, const char *text, int most, int *count) {
    char *end;
    const long number = strtol(text, &end, 10);
    if (*end || number < 1 || number > most)
        return pal_fail(PAL_BAD_INPUT, "--%s is \"%s\"; give a whole number from 1 to %d", name, text, most);
    *count = (int)number;
    return PAL_OK;
}

static pal_status read_field(const char *text, float *tesla) {
    char *end;
    *tesla = strtof(text, &end);
    if (end != text && !*end && pal_is_finitef(*tesla)) return PAL_OK;
    return pal_fail(PAL_BAD_INPUT, "--tesla is \"%s\"; give a number", text);
}

static pal_status read_layout(const char *text, const track_layout **layout) {
    for (int n = 0; n < TRACK_LAYOUTS; n++) {
        *layout = track_layouts[n];
        if (strcmp(text, (*layout)->name) == 0) return PAL_OK;
    }
    return pal_fail(PAL_BAD_INPUT, "--layout is \"%s\"; choose aosoa, soa or aos", text);
}

static pal_status read_option(int letter, const char *name, p2z_options *options) {
    switch (letter) {
    case 'e': return read_count(name, optarg, INT_MAX, &options->events);
    case 't': return read_count(name, optarg, INT_MAX, &options->tracks);
    case 'l': return read_count(name, optarg, TRACK_MOST_LAYERS, &options->layers);
    case 'r': return read_count(name, optarg, INT_MAX, &options->repeats);
    case 'q': return read_count(name, optarg, P2Z_MOST_QUEUES, &options->queues);
    case 'B': return read_field(optarg, &options->tesla);
    case 'L': return read_layout(optarg, &options->layout);
    case 'T': options->template_path = optarg; return PAL_OK;
    default: return pal_fail(PAL_BAD_INPUT, "bad usage\n%s", usage);
    }
}

static pal_status run_command(const p2z_options *options, int count, char **words) {
    if (count == 0 || (count == 1 && strcmp(words[0], "bench") == 0)) return p2z_benchmark(options);
    if (count == 3 && strcmp(words[0], "fit") == 0) return p2z_fit_file(options, words[1], words[2]);
    if (count == 2 && strcmp(words[0], "simulate") == 0) return p2z_simulate_file(options, words[1]);
    if (count == 2 && strcmp(words[0], "check") == 0) return p2z_check_reference(words[1]);
    return pal_fail(PAL_BAD_INPUT, "bad usage\n%s", usage);
}

static pal_status run(int count, char **arguments) {
    static const struct option known[] = {
        {"events", required_argument, NULL, 'e'}, {"tracks", required_argument, NULL, 't'},
        {"layers", required_argument, NULL, 'l'}, {"repeats", required_argument, NULL, 'r'},
        {"queues", required_argument, NULL, 'q'}, {"layout", required_argument, NULL, 'L'},
        {"tesla", required_argument, NULL, 'B'},  {"template", required_argument, NULL, 'T'},
        {"help", no_argument, NULL, 'h'},         {0}};
    p2z_options options = {.events = 100,
                           .tracks = 9600,
                           .layers = 20,
                           .repeats = 100,
                           .queues = 3,
                           .tesla = TRACK_USUAL_TESLA,
                           .layout = &track_aosoa};
    for (int letter, index = 0; (letter = getopt_long(count, arguments, "h", known, &index)) != -1;) {
        if (letter == 'h') return fputs(usage, stdout) < 0 ? pal_fail(PAL_FAILED, "cannot write") : PAL_OK;
        PAL_TRY(read_option(letter, known[index].name, &options));
    }
    PAL_TRY(run_command(&options, count - optind, arguments + optind));
    return pal_finalize();
}

int main(int count, char **arguments) {
    const pal_status status = run(count, arguments);
    if (status == PAL_OK) return 0;
    fprintf(stderr, "p2z: %s\n", pal_error_message());
    return status == PAL_BAD_INPUT ? 2 : 1;
}
