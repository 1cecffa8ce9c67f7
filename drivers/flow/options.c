#include "drivers/flow/options.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

void print_usage(FILE *stream) {
    fputs("usage: palflow run CASE --out DIR [OPTIONS] [-- ARGS]   simulate\n"
          "       palflow check CASE [OPTIONS] [-- ARGS]           validate, and print memory and "
          "decomposition\n"
          "       palflow compare DIR DIR [OPTIONS]                compare the saves of two runs\n"
          "       palflow params [WORD] [--markdown]               list the parameters of a case\n"
          "       palflow --help | --version\n"
          "\n"
          "CASE is an MFC case.py, which is called with ARGS, or the JSON that it prints.\n"
          "\n"
          "run and check:\n"
          "  --set KEY=VALUE    override a parameter; may be repeated\n"
          "  --ranks N|X,Y,Z    the rank count, or the slabs along each axis (0: choose)\n"
          "  --cuts x=10,20     the first cell of each slab but the first\n"
          "  --weights z=1,2    the slabs' relative thicknesses\n"
          "  --out DIR          the folder for all results\n"
          "run:\n"
          "  --restart          go on from the last whole save in DIR\n"
          "  --overwrite        replace the saves in DIR\n"
          "  --wall-time TIME   save and stop within SECONDS, MM:SS or HH:MM:SS\n"
          "  --mfc-text         also write MFC's text files, DIR/D/*.dat\n"
          "  --quiet            print only warnings and errors\n"
          "compare:\n"
          "  --atol A --rtol R  pass within A + R * a variable's largest magnitude (1e-12, 1e-10)\n"
          "  --step N           only state_N.h5, rather than all saves that both runs have\n"
          "\n"
          "SIGTERM, SIGUSR1 and Ctrl-C make a run save and stop.\n"
          "Exit status: 0 success, 1 a failed run or comparison, 2 bad input or usage.\n",
          stream);
}

static const struct option known_options[] = {{"help", no_argument, NULL, 'h'},
                                              {"version", no_argument, NULL, 'V'},
                                              {"set", required_argument, NULL, 's'},
                                              {"ranks", required_argument, NULL, 'n'},
                                              {"cuts", required_argument, NULL, 'c'},
                                              {"weights", required_argument, NULL, 'w'},
                                              {"out", required_argument, NULL, 'o'},
                                              {"restart", no_argument, NULL, 'r'},
                                              {"overwrite", no_argument, NULL, 'f'},
                                              {"wall-time", required_argument, NULL, 't'},
                                              {"mfc-text", no_argument, NULL, 'x'},
                                              {"quiet", no_argument, NULL, 'q'},
                                              {"atol", required_argument, NULL, 'A'},
                                              {"rtol", required_argument, NULL, 'R'},
                                              {"step", required_argument, NULL, 'N'},
                                              {"markdown", no_argument, NULL, 'm'},
                                              {0}};

typedef struct {
    const char *name;
    command_kind kind;
    const char *options; // the codes of those that it takes
    int least_operands, most_operands;
    const char *operands;
} command;

static const command commands[] = {
    {"run", COMMAND_RUN, "sncworftxq", 1, 1, "one case file"},
    {"check", COMMAND_CHECK, "sncwo", 1, 1, "one case file"},
    {"compare", COMMAND_COMPARE, "ARN", 2, 2, "two folders"},
    {"params", COMMAND_PARAMS, "m", 0, 1, "at most one word"},
    {"help", COMMAND_HELP, "", 0, 1, "at most one word"},
};

static pal_status read_number(const char *option, const char *text, double *number) {
    char *end;
    *number = strtod(text, &end);
    if (end != text && !*end && *number >= 0 && isfinite(*number)) return PAL_OK;
    return pal_fail(PAL_BAD_INPUT, "%s needs a number that is not negative, not '%s'", option, text);
}

static pal_status read_save_number(const char *text, int *number) {
    double value;
    PAL_TRY(read_number("--step", text, &value));
    if (value > INT_MAX || value != floor(value))
        return pal_fail(PAL_BAD_INPUT, "--step %s is no save's number", text);
    *number = (int)value;
    return PAL_OK;
}

static pal_status read_duration(const char *text, double *seconds) {
    const char *rest = text;
    *seconds = 0;
    for (int part = 0; part < 3; part++) {
        char *end;
        const double value = strtod(rest, &end);
        if (end == rest || !(value >= 0)) break;
        *seconds = 60 * *seconds + value;
        if (!*end && *seconds > 0) return PAL_OK;
        if (*end != ':') break;
        rest = end + 1;
    }
    return pal_fail(PAL_BAD_INPUT, "--wall-time needs SECONDS, MM:SS or HH:MM:SS above zero, not '%s'", text);
}

static pal_status take_option(command_line *line, const char **overrides, int code, const char *value) {
    switch (code) {
    case 's': overrides[line->request.override_count++] = value; break;
    case 'n': return comm_wish_ranks(&line->request.wishes, value);
    case 'c': return comm_wish_cuts(&line->request.wishes, value);
    case 'w': return comm_wish_weights(&line->request.wishes, value);
    case 'o': line->request.run_folder = line->run.folder = value; break;
    case 'r': line->request.is_restart = line->run.restart = true; break;
    case 'f': line->run.overwrite = true; break;
    case 't': return read_duration(value, &line->run.wall_seconds);
    case 'x': line->run.mfc_text = true; break;
    case 'q': line->run.quiet = true; break;
    case 'A': return read_number("--atol", value, &line->compare.absolute);
    case 'R': return read_number("--rtol", value, &line->compare.relative);
    case 'N': return read_save_number(value, &line->compare.number);
    default: line->markdown = true;
    }
    return PAL_OK;
}

static const command *command_named(const char *name) {
    for (size_t n = 0; n < sizeof commands / sizeof *commands; n++)
        if (strcmp(commands[n].name, name) == 0) return &commands[n];
    return NULL;
}

static pal_status take_operands(command_line *line, const command *chosen, const char *const *operand,
                                int count) {
    if (count < chosen->least_operands || count > chosen->most_operands)
        return pal_fail(PAL_BAD_INPUT, "%s takes %s", chosen->name, chosen->operands);
    line->command = chosen->kind;
    line->request.path = line->word = line->compare.folder[0] = operand[0];
    line->compare.folder[1] = operand[1];
    if (chosen->kind == COMMAND_RUN && (!line->run.folder || !*line->run.folder))
        return pal_fail(PAL_BAD_INPUT, "run needs --out DIR, the folder for its results");
    if (line->run.restart && line->run.overwrite)
        return pal_fail(PAL_BAD_INPUT, "--restart keeps the saves and --overwrite replaces them; choose one");
    if (line->request.script_argument_count > 0 && chosen->kind != COMMAND_RUN &&
        chosen->kind != COMMAND_CHECK)
        return pal_fail(PAL_BAD_INPUT, "%s takes nothing after --", chosen->name);
    return PAL_OK;
}

pal_status command_line_parse(int argc, char **argv, command_line *line) {
    *line = (command_line){.run.wall_seconds = INFINITY,
                           .compare = {.absolute = 1e-12, .relative = 1e-10, .number = -1}};
    const char **overrides = calloc(argc, sizeof *overrides), *operand[2] = {NULL};
    if (!overrides) return pal_fail(PAL_NO_MEMORY, "no memory for the command line");
    line->request.overrides = overrides;

    const command *chosen = NULL;
    int operands = 0;
    // "-" hands over each operand in its place, as code 1, and ":" tells a missing value from an unknown
    // option.
    for (int code, at = optind; (code = getopt_long(argc, argv, "-:h", known_options, NULL)) != -1;
         at = optind) {
        if (code == 'h' || code == 'V') {
            line->command = code == 'h' ? COMMAND_HELP : COMMAND_VERSION;
            return PAL_OK;
        }
        if (code == ':') return pal_fail(PAL_BAD_INPUT, "%s needs a value", argv[at]);
        if (!chosen) {
            if (code != 1 || !(chosen = command_named(optarg)))
                return pal_fail(PAL_BAD_INPUT, "'%s' is not a command", argv[at]);
        } else if (code == 1) {
            if (operands < 2) operand[operands] = optarg;
            operands++;
        } else if (strchr(chosen->options, code)) {
            PAL_TRY(take_option(line, overrides, code, optarg));
        } else {
            return pal_fail(PAL_BAD_INPUT, "%s has no option %s", chosen->name, argv[at]);
        }
    }
    if (!chosen) return pal_fail(PAL_BAD_INPUT, "a command is needed: run, check, compare or params");
    line->request.script_arguments = (const char *const *)argv + optind;
    line->request.script_argument_count = argc - optind;
    return take_operands(line, chosen, operand, operands);
}

void command_line_free(command_line *line) {
    free((void *)line->request.overrides);
    comm_wishes_free(&line->request.wishes);
}
