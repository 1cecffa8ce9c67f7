// States from text files, one for each primitive variable, with a row `x [y] value` for each cell, x slowest.
// An extruded state has one dimension and one velocity less than the grid.
#include "physics/flow/parameters/input.h"
#include "physics/flow/profiles/profile.h"

#include <limits.h>
#include <stdio.h>

static size_t cells_of(const flow_case *problem, int dimensions) {
    return (size_t)problem->axis[0].cells * (size_t)(dimensions > 1 ? problem->axis[1].cells : 1);
}

// Keeps the last column of the first rows of each file.
static void read_files(flow_reader *in, flow_case *problem, int n, int dimensions) {
    const char *folder = flow_text(in, "files_dir"), *step = flow_text(in, "file_extension");
    if (!folder || !step) return;
    flow_numbers *data = &problem->patch[n - 1].data;
    const size_t cells = cells_of(problem, dimensions), columns = (size_t)dimensions + 1;
    const int files = flow_variables_of(problem).count - (problem->dimensions - dimensions);
    for (int file = 1; file <= files; file++) {
        char name[PATH_MAX];
        snprintf(name, sizeof name, "%s/prim.%d.00.%s.dat", folder, file, step);
        const size_t start = data->count, rows = flow_read_numbers(in, "files_dir", name, (int)columns, data);
        if (rows < cells || (rows > cells && dimensions > 1)) {
            flow_refuse(in, "files_dir", "%.200s has %zu rows for %zu cells", name, rows, cells);
            return;
        }
        if (rows > cells && file == 1)
            flow_warn(in, "files_dir", "only the first %zu of %zu rows are used", cells, rows);
        for (size_t row = 0; row < cells; row++)
            data->value[start + row] = data->value[start + (row + 1) * columns - 1];
        data->count = start + cells;
    }
}

static void look_up(const flow_site *site, int dimensions, double *q) {
    const size_t cells = cells_of(site->problem, dimensions);
    const size_t i = (size_t)site->cell[0];
    const size_t row = dimensions > 1 ? i * (size_t)site->problem->axis[1].cells + (size_t)site->cell[1] : i;
    const int still = dimensions < site->problem->dimensions ? site->at.momentum + dimensions : -1;
    size_t file = 0;
    for (int v = 0; v < site->at.count; v++)
        q[v] = v == still ? 0 : site->patch->data.value[cells * file++ + row];
}

static void read_line(flow_reader *in, flow_case *problem, int n) {
    read_files(in, problem, n, 1);
}

static void read_plane(flow_reader *in, flow_case *problem, int n) {
    read_files(in, problem, n, 2);
}

static void line(const flow_site *site, double *q) {
    look_up(site, 1, q);
}

static void plane(const flow_site *site, double *q) {
    look_up(site, 2, q);
}

const flow_profile flow_line_from_files_profile = {.dimensions = 1, .apply = line, .read = read_line};
const flow_profile flow_extruded_line_profile = {.dimensions = 2, .apply = line, .read = read_line};
const flow_profile flow_plane_from_files_profile = {.dimensions = 2, .apply = plane, .read = read_plane};
const flow_profile flow_extruded_plane_profile = {.dimensions = 3, .apply = plane, .read = read_plane};
