// The phase of a sweep that turns a stencil of rows into the states at both faces of the middle row.
// It takes a variable at a time, so its code and registers do not grow with the fluids.
#ifndef FLOW_KERNELS_RECONSTRUCT_H
#define FLOW_KERNELS_RECONSTRUCT_H

#include "physics/flow/kernels/rows.h"
#include "physics/flow/reconstruction/monotonicity.h"
#include "physics/flow/reconstruction/muscl.h"
#include "physics/flow/reconstruction/weno.h"

enum { STENCIL_SIZE = 2 * FLOW_RADIUS + 1 };

typedef struct {
    const flow_reconstruction *scheme;
    const flow_axis_tables *tables;
    strip_row row;
    pal_lanes lanes;
    bool across;             // if neighbours are the next lanes, not other rows
    int cells[STENCIL_SIZE]; // the first row of scratch of each; the middle one is cells[FLOW_RADIUS]
    int low, high;           // the first rows of the results
    unsigned present;        // a bit for each variable that the case has
    bool skip_uniform;
} stencil_rows;

PAL_INLINE real stencil_value(const stencil_rows *s, int offset, int v, int lane) {
    return s->across ? SCRATCH(s->row.team, s->cells[FLOW_RADIUS] + v, lane + offset)
                     : SCRATCH(s->row.team, s->cells[FLOW_RADIUS + offset] + v, lane);
}

PAL_INLINE void get_stencil(const stencil_rows *s, int radius, int v, int lane, real *cells) {
    PAL_UNROLLED(n, 2 * radius + 1) cells[n] = stencil_value(s, n - radius, v, lane);
}

PAL_INLINE void put_faces(const stencil_rows *s, int v, int lane, face_values faces) {
    SCRATCH(s->row.team, s->low + v, lane) = faces.low;
    SCRATCH(s->row.team, s->high + v, lane) = faces.high;
}

PAL_INLINE void keep_flat(const stencil_rows *s, int v) {
    PAL_OWN_LANES(lane, pal_whole_vectors(s->lanes)) {
        const real center = stencil_value(s, 0, v, lane);
        put_faces(s, v, lane, face_values_of(center, center));
    }
}

PAL_INLINE bool stencil_varies(const stencil_rows *s, int radius, int v, int lane) {
    bool varies = false;
    PAL_UNROLLED(n, 2 * radius + 1) {
        varies |= !pal_is_identical(stencil_value(s, n - radius, v, lane), stencil_value(s, 0, v, lane));
    }
    return varies;
}

// Every scheme keeps a uniform stencil flat, to the bit.
PAL_INLINE bool needs_reconstruction(const stencil_rows *s, int radius, int v) {
    PAL_ANY_LANE(varies, lane, pal_whole_vectors(s->lanes), stencil_varies(s, radius, v, lane));
    return varies || (!s->skip_uniform && (s->present >> v & 1));
}

PAL_INLINE void reconstruct_weno(const stencil_rows *s, int radius, flow_weights weights) {
    const weno_kind kind = {radius, weights};
    const int count = weno_coefficient_count(kind);
    const pal_lanes lanes = pal_whole_vectors(s->lanes);
    const flow_table table = s->tables->weno;

    real shared[WENO_MAX_COEFFICIENTS(FLOW_RADIUS)];
    PAL_LANE_VAR(real, own, [WENO_MAX_COEFFICIENTS(FLOW_RADIUS)]);
    if (!s->across) {
        PAL_UNROLLED(n, count) shared[n] = PAL_AT(table, n, s->tables->uniform ? 0 : s->row.position);
    } else if (s->tables->uniform) {
        PAL_OWN_LANES(lane, lanes)
            PAL_UNROLLED(n, count) own[n][PAL_MINE(lane)] = PAL_AT(table, n, 0);
    } else {
        PAL_OWN_LANES(lane, lanes) {
            PAL_UNROLLED(n, count) own[n][PAL_MINE(lane)] = PAL_AT(table, cell_of(s->row, lane).i, n);
        }
    }

    PAL_ROLLED(v, STATE_SIZE) {
        if (!needs_reconstruction(s, radius, v)) {
            keep_flat(s, v);
            continue;
        }
        PAL_OWN_LANES(lane, lanes) {
            real cells[STENCIL_SIZE], coefficients[WENO_MAX_COEFFICIENTS(FLOW_RADIUS)];
            PAL_UNROLLED(n, count) coefficients[n] = s->across ? own[n][PAL_MINE(lane)] : shared[n];
            get_stencil(s, radius, v, lane, cells);
            put_faces(s, v, lane, weno(kind, s->scheme, coefficients, cells));
        }
    }
}

// These choices are made outside the vector loops, each of which is compiled for one of them.
PAL_INLINE void choose_weno(const stencil_rows *s, int radius) {
    if (s->scheme->weights == FLOW_WENO_MAPPED)
        reconstruct_weno(s, radius, FLOW_WENO_MAPPED);
    else if (s->scheme->weights == FLOW_WENO_Z)
        reconstruct_weno(s, radius, FLOW_WENO_Z);
    else if (s->scheme->weights == FLOW_TENO && radius > 1)
        reconstruct_weno(s, radius, FLOW_TENO);
    else
        reconstruct_weno(s, radius, FLOW_WENO_JS);
}

PAL_INLINE void reconstruct_muscl(const stencil_rows *s, flow_limiter limiter) {
    PAL_ROLLED(v, STATE_SIZE) {
        PAL_OWN_LANES(lane, pal_whole_vectors(s->lanes)) {
            real cells[3];
            get_stencil(s, 1, v, lane, cells);
            put_faces(s, v, lane, muscl(limiter, (real)s->scheme->muscl_epsilon, cells));
        }
    }
}

PAL_INLINE void choose_muscl(const stencil_rows *s) {
    PAL_UNROLLED(limiter, FLOW_SUPERBEE + 1) {
        if ((int)s->scheme->limiter == limiter) reconstruct_muscl(s, (flow_limiter)limiter);
    }
}

PAL_INLINE void bound_faces(const stencil_rows *s) {
    PAL_ROLLED(v, STATE_SIZE) {
        if (!needs_reconstruction(s, 2, v)) continue;
        PAL_OWN_LANES(lane, pal_whole_vectors(s->lanes)) {
            real cells[5];
            get_stencil(s, 2, v, lane, cells);
            const face_values faces = face_values_of(SCRATCH(s->row.team, s->low + v, lane),
                                                     SCRATCH(s->row.team, s->high + v, lane));
            put_faces(s, v, lane, preserve_monotonicity(faces, cells));
        }
    }
}

// s->low may be the rows of the lowest cell, unless the scheme preserves monotonicity.
PAL_INLINE void reconstruct(const stencil_rows *s) {
    const int order = s->scheme->order;
    if (order == 1) {
        PAL_ROLLED(v, STATE_SIZE) keep_flat(s, v);
    } else if (order == 2) {
        choose_muscl(s);
    } else if (order == 3) {
        choose_weno(s, 1);
    } else if (order == 5 || FLOW_RADIUS == 2) {
        choose_weno(s, 2);
    } else {
        choose_weno(s, FLOW_RADIUS);
    }
    if (s->scheme->preserve_monotonicity) bound_faces(s);
}

// In an interface, the faces take the sharpened volume fraction, and each fluid keeps its cell's density.
PAL_INLINE void sharpen_faces(const stencil_rows *s, const flow_field *sharpened, int axis) {

    PAL_OWN_LANES(lane, pal_whole_vectors(s->lanes)) {
        const real alpha = stencil_value(s, 0, ALPHA, lane);
        const real first = pal_quotient(stencil_value(s, 0, ALPHA_RHO, lane), alpha);
        const real second = pal_quotient(stencil_value(s, 0, ALPHA_RHO + SECOND_FLUID, lane), 1 - alpha);
        PAL_UNROLLED(side, 2) {
            const real face = *element(sharpened, 2 * axis + side, s->row, lane);
            const int rows = side ? s->high : s->low;
            if (face >= 0) {
                SCRATCH(s->row.team, rows + ALPHA_RHO, lane) = first * face;
                SCRATCH(s->row.team, rows + ALPHA_RHO + SECOND_FLUID, lane) = second * (1 - face);
                SCRATCH(s->row.team, rows + ALPHA, lane) = face;
                SCRATCH(s->row.team, rows + ALPHA + SECOND_FLUID, lane) = 1 - face;
            }
        }
    }
}

#endif
