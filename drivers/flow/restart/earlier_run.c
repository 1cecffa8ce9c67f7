#include "drivers/flow/restart/earlier_run.h"

#include <stdlib.h>
#include <string.h>

#include "drivers/flow/output/folder.h"
#include "drivers/flow/output/save_reader.h"

pal_status earlier_run_find(const flow_case *problem, const char *case_folder, const char *run_folder,
                            earlier_run *earlier) {
    const int number = flow_first_save(&problem->stepping);
    *earlier = (earlier_run){.save = save_path(run_folder ? run_folder : "--out", number),
                             .mfc = {case_folder, number}};
    earlier->is_ours = number > 0 && run_folder && file_exists(earlier->save.text);
    if (earlier->is_ours || mfc_files_exist(earlier->mfc)) return PAL_OK;
    return pal_fail(PAL_BAD_INPUT,
                    "the case starts from save %d, but there is no %s%sMFC's restart_data/lustre_%d.dat or "
                    "p_all/p0/%d in %s",
                    number, number > 0 ? earlier->save.text : "", number > 0 ? ", and none of " : "sign of ",
                    number, number, case_folder);
}

static pal_status read_saved_faces(const char *path, int axis, int cells, double *faces) {
    save_reader save;
    pal_status status = save_open(path, false, &save);
    if (status == PAL_OK && save.whole.hi[axis] != cells)
        status = pal_fail(PAL_BAD_INPUT, "%s has %d cells along %c, and the case %d", path,
                          save.whole.hi[axis], "xyz"[axis], cells);
    if (status == PAL_OK) memcpy(faces, save.faces[axis], ((size_t)cells + 1) * sizeof *faces);
    save_close(&save);
    return status;
}

// A uniform axis is made afresh, so that its cells are exactly equal, as they were in the earlier run.
static void adopt_faces(flow_axis_case *axis) {
    axis->begin = axis->faces[0];
    axis->end = axis->faces[axis->cells];
    const double spacing = (axis->end - axis->begin) / axis->cells;
    const double rounding = 8 * DBL_EPSILON * (fabs(axis->begin) + fabs(axis->end));
    for (int i = 0; i <= axis->cells; i++)
        axis->stretch |= !(fabs(axis->begin + spacing * i - axis->faces[i]) <= rounding);
}

pal_status earlier_run_lend_grid(const earlier_run *earlier, flow_case *problem) {
    for (int a = 0; a < problem->dimensions; a++) {
        flow_axis_case *axis = &problem->axis[a];
        axis->faces = calloc((size_t)axis->cells + 1, sizeof *axis->faces);
        if (!axis->faces) return pal_fail(PAL_NO_MEMORY, "no memory for the earlier grid");
        PAL_TRY(earlier->is_ours ? read_saved_faces(earlier->save.text, a, axis->cells, axis->faces)
                                 : mfc_read_faces(earlier->mfc, a, axis->cells, axis->faces));
        adopt_faces(axis);
    }
    return PAL_OK;
}
