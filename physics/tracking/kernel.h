// The fit's kernel. Each lane of a team carries one track through the layers.
#ifndef TRACKING_KERNEL_H
#define TRACKING_KERNEL_H

#include "physics/tracking/helix.h"
#include "physics/tracking/kalman.h"
#include "physics/tracking/tables.h"

enum { BEND, CHI_SQUARE, SINGULARITIES, NOTES };

// What the lanes keep from layer to layer.
typedef struct track_lanes {
    PAL_LANE_VAR(float, state, [TRACK_EXTRA]);
    PAL_LANE_VAR(float, note, [NOTES]);
} track_lanes;

PAL_INLINE track_state recall(const track_lanes *lanes, int mine) {
    track_state state;
    PAL_UNROLLED(column, TRACK_EXTRA) *track_column(&state, column) = lanes->state[column][mine];
    return state;
}

PAL_INLINE void filter(track_lanes *lanes, int mine, track_state state, track_hit hit,
                       track_jacobian_kind kind, bool z_is_exact) {
    track_propagate(&state, lanes->note[BEND][mine], hit.z, kind, z_is_exact);
    const track_residual residual = track_update(&state, hit);
    PAL_UNROLLED(column, TRACK_EXTRA) lanes->state[column][mine] = *track_column(&state, column);
    lanes->note[CHI_SQUARE][mine] += residual.chi_square;
    lanes->note[SINGULARITIES][mine] += residual.singular ? 1.0F : 0.0F;
}

// A value that is not finite spreads to the results, so only they need checking.
PAL_INLINE int status_of(track_state *state, float chi_square, float singularities) {
    float poison = 0 * chi_square, least_variance = 0;
    PAL_UNROLLED(column, TRACK_EXTRA) poison += 0 * *track_column(state, column);
    PAL_UNROLLED(i, TRACK_PARAMETERS)
        least_variance = pal_minf(least_variance, state->covariance[track_pair(i, i)]);
    const int status = poison != 0 ? TRACK_NOT_FINITE : least_variance < 0 ? TRACK_SINGULAR : TRACK_FITTED;
    return singularities > 0 ? TRACK_SINGULAR : status;
}

PAL_INLINE void fit_team(pal_team team, track_tables tables, int layers, float tesla,
                         track_jacobian_kind kind) {
    const pal_lanes all = pal_lanes_between(team, 0, PAL_TEAM_LANES);
    const int64_t first = (int64_t)team.index * PAL_TEAM_LANES;

    // Indexed by the lane alone, an AoSoA block is plainly contiguous.
    PAL_SHIFT(&tables.seeds, 0, -first);
    PAL_SHIFT(&tables.hits, 0, -first);
    PAL_SHIFT(&tables.fits, 0, -first);
    PAL_SHIFT(&tables.status, 0, -first);

    track_lanes lanes;
    PAL_OWN_LANES(lane, all) {
        const int mine = PAL_MINE(lane);
        lanes.note[BEND][mine] = track_bend(PAL_AT(tables.seeds, lane, TRACK_EXTRA), tesla);
        lanes.note[CHI_SQUARE][mine] = lanes.note[SINGULARITIES][mine] = 0;
        filter(&lanes, mine, track_state_at(tables.seeds, lane), track_hit_at(tables.hits, lane, 0), kind,
               false);
    }
    for (int layer = 1; layer < layers; layer++) {
        PAL_OWN_LANES(lane, all) {
            const int mine = PAL_MINE(lane);
            filter(&lanes, mine, recall(&lanes, mine), track_hit_at(tables.hits, lane, layer), kind, true);
        }
    }
    PAL_OWN_LANES(lane, all) {
        const int mine = PAL_MINE(lane);
        track_state state = recall(&lanes, mine);
        const float chi_square = lanes.note[CHI_SQUARE][mine];
        track_store_state(tables.fits, lane, &state, chi_square);
        PAL_AT(tables.status, lane) = (uint8_t)status_of(&state, chi_square, lanes.note[SINGULARITIES][mine]);
    }
}

// The tables hold whole teams of tracks.
static void launch_fit(track_tables tables, int layers, track_model model) {
    const int teams = (int)(PAL_EXTENT(tables.seeds, 0) / PAL_TEAM_LANES);
    const pal_scratch none = PAL_SCRATCH_ROWS(float, 0);
    if (model.jacobian == TRACK_TRUE_JACOBIAN) {
        PAL_TEAMS("fit tracks", teams, none, team) {
            fit_team(team, tables, layers, model.tesla, TRACK_TRUE_JACOBIAN);
        };
    } else {
        PAL_TEAMS("fit benchmark tracks", teams, none, team) {
            fit_team(team, tables, layers, model.tesla, TRACK_BENCHMARK_JACOBIAN);
        };
    }
}

#endif
