// palflow check
#include "drivers/flow/case_file.h"
#include "physics/flow/case/variables.h"

#include <inttypes.h>
#include <stdio.h>

static void print_extents(int dimensions, const int extents[3]) {
    for (int a = 0; a < dimensions; a++) printf("%s%d", a ? " x " : "", extents[a]);
}

static void print_grid(const case_file *loaded) {
    const flow_grid *grid = &loaded->grid;
    printf("cells          ");
    print_extents(grid->dimensions, loaded->decomposition.whole.hi);
    if (grid->dimensions > 1) printf(" = %" PRId64, pal_box_volume(loaded->decomposition.whole));
    printf(", with %d equations\n", flow_variables_of(&loaded->problem).count);
    for (int a = 0; a < grid->dimensions; a++) {
        const flow_axis *axis = &grid->axis[a];
        printf("%c              %g to %g, in widths of %g", "xyz"[a], axis -> face[0],
               axis -> face[axis->cells], axis -> smallest_width);
        if (axis->largest_width > axis->smallest_width) printf(" to %g", axis->largest_width);
        printf("\n");
    }
}

static void print_resources(const case_file *loaded) {
    const pal_box owned = loaded->decomposition.owned;
    const int *slabs = loaded->decomposition.slabs, ranks = slabs[0] * slabs[1] * slabs[2];
    printf("decomposition  ");
    print_extents(loaded->grid.dimensions, slabs);
    printf(" rank%s; the first has ", ranks == 1 ? "" : "s");
    print_extents(loaded->grid.dimensions, owned.hi);
    const double bytes = (double)loaded->solver_bytes;
    printf(" cells\nmemory         %.2f %s a rank (%.0f bytes a cell), of %.2f GB on %s\n",
           bytes / (bytes < 1e9 ? 1e6 : 1e9), bytes < 1e9 ? "MB" : "GB",
           bytes / (double)pal_box_volume(owned), (double)pal_memory_capacity(PAL_DEVICE) / 1e9,
           pal_backend_name());
}

static void print_stepping(const flow_stepping *stepping, double crossing_time) {
    if (stepping->control == FLOW_FIXED_STEP)
        printf("time           %d steps of %g, starting at a CFL number of %.3g\n",
               stepping->last_step - stepping->first_step, stepping->dt, stepping->dt / crossing_time);
    else
        printf("time           to %g, starting with steps of about %.3g\n", stepping->stop_time,
               stepping->cfl * crossing_time);
}

pal_status check_command(const case_request *request) {
    case_file loaded;
    case_request dry_run = *request;
    dry_run.is_dry_run = true;
    const pal_status status = case_file_load(&dry_run, &loaded);
    if (comm_rank() == 0 && loaded.grid.dimensions > 0 && loaded.solver_bytes > 0) {
        print_grid(&loaded);
        print_resources(&loaded);
        if (status == PAL_OK && loaded.crossing_time > 0)
            print_stepping(&loaded.problem.stepping, loaded.crossing_time);
        if (status == PAL_OK) printf("%s is ready to run\n", request->path);
        fflush(stdout);
    }
    case_file_free(&loaded);
    return status;
}
