// palflow's command line.
#ifndef DRIVERS_FLOW_OPTIONS_H
#define DRIVERS_FLOW_OPTIONS_H

#include <stdio.h>

#include "drivers/flow/case_file.h"

PAL_BEGIN_C

typedef enum {
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMAND_RUN,
    COMMAND_CHECK,
    COMMAND_COMPARE,
    COMMAND_PARAMS
} command_kind;

typedef struct {
    const char *folder;
    bool restart, overwrite, mfc_text, quiet;
    double wall_seconds; // infinite if there is no limit
} run_options;

typedef struct {
    const char *folder[2];
    double absolute, relative;
    int number; // of the one save to compare, or -1
} compare_options;

typedef struct {
    command_kind command;
    case_request request; // for run and check
    run_options run;
    compare_options compare;
    const char *word; // for params
    bool markdown;
} command_line;

// The result points into the arguments. Call command_line_free whatever the status.
pal_status command_line_parse(int argc, char **argv, command_line *line);
void command_line_free(command_line *line);

void print_usage(FILE *stream);

PAL_END_C

#endif
