// palflow: compressible multiphase flow, from MFC's case files.
#include "drivers/flow/compare.h"
#include "drivers/flow/output/h5.h"
#include "drivers/flow/run.h"
#include "drivers/flow/stop.h"
#include "drivers/flow/version.h"

static pal_status obey(const command_line *line) {
    const bool leader = comm_rank() == 0;
    switch (line->command) {
    case COMMAND_RUN: return run_command(&line->request, &line->run);
    case COMMAND_CHECK: return check_command(&line->request);
    case COMMAND_COMPARE: return comm_agree(leader ? compare_command(&line->compare) : PAL_OK);
    case COMMAND_PARAMS: return comm_agree(leader ? params_command(line->word, line->markdown) : PAL_OK);
    case COMMAND_VERSION:
        if (leader) printf("palflow %s (%s)\n", PALFLOW_VERSION, pal_backend_name());
        return PAL_OK;
    default:
        if (leader) print_usage(stdout);
        return PAL_OK;
    }
}

// The ranks have agreed on the status. A launcher may end them all once one exits, so the message comes
// first.
static int report(pal_status status) {
    fflush(stdout);
    if (status == PAL_OK) return 0;
    if (comm_rank() == 0) fprintf(stderr, "palflow: %s\n", pal_error_message());
    return status == PAL_BAD_INPUT || status == PAL_UNSUPPORTED ? 2 : 1;
}

int main(int argc, char **argv) {
    stop_start_clock();
    h5_initialize();
    command_line line;
    const bool understood = command_line_parse(argc, argv, &line) == PAL_OK;
    char complaint[PAL_MESSAGE_BYTES];
    snprintf(complaint, sizeof complaint, "%s", pal_error_message());

    // The commands that start no kernel also work on a machine that lacks the build's GPU.
    pal_status status = comm_initialize();
    if (!understood)
        status = pal_fail(PAL_BAD_INPUT, "%s (see palflow --help)", complaint);
    else if (status == PAL_OK || (line.command != COMMAND_RUN && line.command != COMMAND_CHECK))
        status = obey(&line);
    const int exit_status = report(status);
    command_line_free(&line);
    status = comm_finalize();
    return exit_status ? exit_status : report(status);
}
