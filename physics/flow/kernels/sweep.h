// The fused sweep. Each lane marches along y or z with the last few cells in a ring of scratch, so that every
// cell is read and converted once, and every face state and flux is computed once. The same rows give the
// fluxes in x, where neighbours are the next lanes.
#ifndef FLOW_KERNELS_SWEEP_H
#define FLOW_KERNELS_SWEEP_H

#include "physics/flow/kernels/fluxes.h"
#include "physics/flow/kernels/reconstruct.h"

typedef struct {
    flow_frame frame;
    flow_reconstruction scheme;
    riemann_options options;
    flow_stage stage;
    flow_sweep sweep;
    flow_axis_tables along, across;
    flow_field sharpened;
    int radius, ring_size;
    unsigned present;
    bool skip_uniform;
} sweep_job;

// The first rows of three buffers that trade roles at every step, and then the ring.
typedef struct {
    int fresh;    // free, for a cell's high face
    int waiting;  // the high face of the cell before, which becomes the flux
    int previous; // the flux before that
    int newest;   // in the ring
} sweep_buffers;

enum { RING = 3 * FLUX_SIZE };

// The first row of the cell that was read `age` steps ago. The oldest is spare once it has served its
// stencil.
PAL_INLINE int ring_row(const sweep_job *job, const sweep_buffers *buffers, int age) {
    const int row = buffers->newest - age * STATE_SIZE;
    return row < RING ? row + job->ring_size * STATE_SIZE : row;
}

PAL_INLINE int spare_row(const sweep_job *job, const sweep_buffers *buffers) {
    return ring_row(job, buffers, job->ring_size - 1);
}

// next = now + blend (start - now)
PAL_INLINE void begin_stage(const sweep_job *job, strip_row row, pal_lanes own, const lane_states *now) {
    if (job->stage.index == 0) {
        write_row(&job->frame, &job->stage.next, row, own, now);
        return;
    }
    lane_states blended;
    read_row(&job->frame, &job->stage.start, row, own, &blended);
    PAL_PHASES(v, STATE_SIZE) {
        PAL_OWN_LANES(lane, pal_whole_vectors(own)) {
            real *value = &blended.value[v][PAL_MINE(lane)];
            *value = pal_fma(job->stage.blend, *value - now->value[v][PAL_MINE(lane)],
                             now->value[v][PAL_MINE(lane)]);
        }
    }
    write_row(&job->frame, &job->stage.next, row, own, &blended);
}

PAL_INLINE bool is_own(strip_row row) {
    return row.position >= row.strip.begin && row.position < row.strip.end;
}

PAL_INLINE pal_lanes lanes_to_read(const sweep_job *job, strip_row row) {
    const int halo = job->sweep.across && is_own(row) ? job->radius + 1 : 0;
    return pal_strip_lanes(row.strip, halo, halo);
}

PAL_INLINE void take_row(const sweep_job *job, strip_row row, int first_row) {
    const pal_lanes lanes = lanes_to_read(job, row), own = pal_strip_lanes(row.strip, 0, 0);
    lane_states now;
    lane_health health;
    read_row(&job->frame, &job->stage.now, row, lanes, &now);
    stage_primitives(&job->frame, row.team, lanes, &now, first_row, &health);
    if (job->sweep.first && is_own(row)) {
        begin_stage(job, row, own, &now);
        report_bad_cells(&job->frame, job->stage.index, row, own, &health);
    }
}

PAL_INLINE void expect_row(const sweep_job *job, strip_row row) {
    prefetch_row(&job->frame, &job->stage.now, row, lanes_to_read(job, row));
    if (!is_own(row) || (job->sweep.first && job->stage.index == 0)) return;
    prefetch_row(&job->frame, job->sweep.first ? &job->stage.start : &job->stage.next, row,
                 pal_strip_lanes(row.strip, 0, 0));
}

// Leaves the low faces in the spare rows and the high ones in the fresh buffer.
PAL_INLINE void find_faces(const sweep_job *job, const sweep_buffers *buffers, strip_row row, bool across) {
    stencil_rows s;
    s.scheme = &job->scheme;
    s.tables = across ? &job->across : &job->along;
    s.row = row;
    s.lanes = pal_strip_lanes(row.strip, across, across);
    s.across = across;
    PAL_UNROLLED(n, STENCIL_SIZE)
        s.cells[n] = ring_row(job, buffers, across ? 0 : job->radius + FLOW_RADIUS - n);
    s.low = spare_row(job, buffers);
    s.high = buffers->fresh;
    s.present = job->present;
    s.skip_uniform = job->skip_uniform;
    reconstruct(&s);
    if (job->scheme.sharpening) sharpen_faces(&s, &job->sharpened, across ? 0 : job->sweep.march);
}

// `row` is the middle of the stencil. The flux at its low face completes the cell before it.
PAL_INLINE void step_along(const sweep_job *job, sweep_buffers *buffers, strip_row row, real dt) {
    find_faces(job, buffers, row, false);
    if (row.position >= row.strip.begin) {
        const face_rows faces = {&job->frame,
                                 &job->options,
                                 &job->along,
                                 row,
                                 pal_strip_lanes(row.strip, 0, 0),
                                 false,
                                 buffers->waiting,
                                 spare_row(job, buffers)};
        solve_faces(&faces);
    }
    if (row.position > row.strip.begin) {
        const balance_rows cells = {&job->frame,
                                    &job->along,
                                    row_at(row.team, row.strip, row.position - 1),
                                    false,
                                    ring_row(job, buffers, job->radius + 1),
                                    buffers->previous,
                                    buffers->waiting};
        apply_fluxes(&cells, dt, &job->stage.next);
    }
    const sweep_buffers rotated = {buffers->previous, buffers->fresh, buffers->waiting, buffers->newest};
    *buffers = rotated;
}

PAL_INLINE void step_across(const sweep_job *job, const sweep_buffers *buffers, strip_row row, real dt) {
    find_faces(job, buffers, row, true);
    pal_team_barrier();
    const face_rows faces = {
        &job->frame, &job->options,  &job->across,           row, pal_strip_lanes(row.strip, 0, 1),
        true,        buffers->fresh, spare_row(job, buffers)};
    solve_faces(&faces);
    pal_team_barrier();
    const balance_rows cells = {&job->frame,     &job->across,   row,           true,
                                buffers->newest, buffers->fresh, buffers->fresh};
    apply_fluxes(&cells, dt, &job->stage.next);
}

PAL_INLINE void sweep_strip(const sweep_job *job, pal_team team, pal_strip strip) {
    if (strip.begin == strip.end || job->stage.index > job->frame.status->last_stage) return;
    const real dt = job->stage.weight * (real)job->frame.status->clock.dt;
    const int lead = job->sweep.along ? job->radius + 1 : 0;
    sweep_buffers buffers = {0, FLUX_SIZE, 2 * FLUX_SIZE, RING};

    for (int position = strip.begin - lead; position < strip.end + lead; position++) {
        const strip_row row = row_at(team, strip, position);
        buffers.newest = spare_row(job, &buffers);
        take_row(job, row, buffers.newest);
        if (position + 1 < strip.end + lead) expect_row(job, row_at(team, strip, position + 1));
        if (job->sweep.across) pal_team_barrier();

        const int middle = position - job->radius;
        if (job->sweep.along && middle >= strip.begin - 1)
            step_along(job, &buffers, row_at(team, strip, middle), dt);
        if (job->sweep.across && is_own(row)) step_across(job, &buffers, row, dt);
    }
}

// The ring holds a stencil and the cell being completed, and a spare that may be the stencil's oldest.
static int ring_size_for(const flow_reconstruction *scheme) {
    const int radius = flow_reconstruction_radius(scheme);
    return radius + 1 + pal_maxi(radius + scheme->preserve_monotonicity, 2);
}

static sweep_job sweep_job_of(const flow_discretization *method, const flow_stage *stage, flow_sweep pass) {
    sweep_job job;
    job.frame = frame_of(method, 0, pass.march);
    job.scheme = method->problem->reconstruction;
    job.options = riemann_options_of(&method->problem->riemann);
    job.stage = *stage;
    job.sweep = pass;
    job.along = method->axis[pass.march];
    job.across = method->axis[0];
    job.sharpened = method->sharpened;
    job.radius = flow_reconstruction_radius(&job.scheme);
    job.ring_size = ring_size_for(&job.scheme);
    job.present = 0;
    for (int v = 0; v < STATE_SIZE; v++) job.present |= (unsigned)(job.frame.variable[v] >= 0) << v;
    job.skip_uniform = method->skip_quiet;
    return job;
}

static void sweep(const flow_discretization *method, const flow_stage *stage, flow_sweep pass) {
    const sweep_job job = sweep_job_of(method, stage, pass);
    const pal_scratch scratch = PAL_SCRATCH_ROWS(real, RING + job.ring_size * STATE_SIZE);
    const pal_strips strips =
        pal_strips_over(pass.cells, pass.march, pass.across ? job.radius + 1 : 0, scratch);
    PAL_TEAMS(pass.across ? "sweep x, y" : "sweep z", strips.teams, scratch, team) {
        const pal_box cells = pal_box_intersect(job.sweep.cells, job.frame.status->active);
        sweep_strip(&job, team, pal_strip_of(strips, team, cells));
    };
}

#endif
