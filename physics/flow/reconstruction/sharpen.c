#include "physics/flow/reconstruction/sharpen.h"

#include "physics/flow/reconstruction/thinc.h"

typedef struct {
    flow_field state;
    flow_line width[3];
    int alpha, dimensions;
    bool multidimensional;
    real beta, epsilon;
} sharpen_job;

PAL_INLINE void get_line(const sharpen_job *job, pal_cell c, int axis, real *cells) {
    PAL_UNROLLED(n, 3) {
        const int step = n - 1;
        cells[n] = FLOW_AT(job->state, job->alpha, c.i + step * (axis == 0), c.j + step * (axis == 1),
                           c.k + step * (axis == 2));
    }
}

// Beta times the unit normal, in the cell's own coordinates. Returns whether there is a normal.
PAL_INLINE bool find_slope(const sharpen_job *job, pal_cell cell, real *slope) {
    const int index[3] = {cell.i, cell.j, cell.k};
    real largest = 0;
    PAL_UNROLLED(axis, 3) {
        slope[axis] = 0;
        if (axis >= job->dimensions) continue;
        real cells[3];
        get_line(job, cell, axis, cells);
        const real *width = &PAL_AT(job->width[axis], index[axis]);
        slope[axis] = (cells[2] - cells[0]) * width[0] / (width[0] + (width[-1] + width[1]) / 2);
        largest = pal_max(largest, pal_abs(slope[axis]));
    }
    // An interface that lies along the grid stays so, whatever the rounding.
    PAL_UNROLLED(axis, 3) slope[axis] = pal_abs(slope[axis]) < 1e-8 * largest ? 0 : slope[axis];
    const real length = pal_sqrt(slope[0] * slope[0] + slope[1] * slope[1] + slope[2] * slope[2]);
    PAL_UNROLLED(axis, 3) slope[axis] *= job->beta / length;
    return length > MTHINC_TOLERANCE;
}

PAL_INLINE void sharpen_cell(const sharpen_job *job, pal_cell cell, const flow_field *sharpened) {
    const real alpha = FLOW_AT(job->state, job->alpha, cell.i, cell.j, cell.k);
    const bool mixed = alpha >= job->epsilon && alpha <= 1 - job->epsilon;
    real slope[4] = {0, 0, 0, 0};
    const bool has_normal = mixed && job->multidimensional && find_slope(job, cell, slope);
    const real offset = has_normal ? mthinc_offset(job->dimensions, slope, alpha) : 0;

    for (int axis = 0; axis < job->dimensions; axis++) {
        real cells[3] = {0, 0, 0};
        if (mixed && !job->multidimensional) get_line(job, cell, axis, cells);
        const bool monotone = (cells[2] - cells[1]) * (cells[1] - cells[0]) > 1e-8;
        face_values faces = face_values_of(-1, -1);
        if (has_normal || monotone) {
            faces = has_normal ? mthinc_faces(job->dimensions, slope, offset, axis) : thinc(job->beta, cells);
            faces.low = pal_clamp(faces.low, job->epsilon, 1 - job->epsilon);
            faces.high = pal_clamp(faces.high, job->epsilon, 1 - job->epsilon);
        }
        FLOW_AT(*sharpened, 2 * axis, cell.i, cell.j, cell.k) = faces.low;
        FLOW_AT(*sharpened, 2 * axis + 1, cell.i, cell.j, cell.k) = faces.high;
    }
}

void flow_sharpen(const flow_discretization *method, flow_field state) {
    const flow_case *problem = method->problem;
    const flow_field sharpened = method->sharpened;
    const sharpen_job job = {state,
                             {method->axis[0].width, method->axis[1].width, method->axis[2].width},
                             method->variables.fraction,
                             problem->dimensions,
                             problem->reconstruction.sharpening == FLOW_MTHINC && problem->dimensions > 1,
                             (real)problem->reconstruction.sharpening_beta,
                             (real)problem->reconstruction.sharpening_epsilon};
    PAL_FOR3D("sharpen", flow_with_ghosts(problem, method->owned, 1), i, j, k) {
        const pal_cell cell = {i, j, k};
        sharpen_cell(&job, cell, &sharpened);
    };
}
