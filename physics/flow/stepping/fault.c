#include "physics/flow/stepping/fault.h"

#include <stdlib.h>

typedef struct {
    flow_fault fault;
    flow_clock clock;
    int64_t moment, cell; // to order them by
} sighting;

static pal_status examine_cell(const flow_discretization *method, flow_field state, flow_fault *fault) {
    const flow_variables at = method->variables;
    double rho = 0, least_density = INFINITY;
    int lightest = 0;
    for (int v = 0; v < at.count; v++) {
        real value;
        PAL_TRY(pal_fetch(&value, &FLOW_AT(state, v, fault->cell[0], fault->cell[1], fault->cell[2]),
                          sizeof value));
        if (!isfinite(value)) {
            fault->kind = FLOW_NOT_FINITE;
            fault->variable = v;
            fault->value = value;
            return PAL_OK;
        }
        if (v == at.energy) fault->value = value;
        if (v >= at.densities) continue;
        rho += method->problem->fluids.limit_fractions ? fmax(value, 0) : value;
        if (value < least_density) least_density = value, lightest = v;
    }
    fault->kind = rho > 0 ? FLOW_IMAGINARY_SOUND_SPEED : FLOW_NEGATIVE_DENSITY;
    fault->variable = rho > 0 ? at.energy : lightest;
    if (rho <= 0) fault->value = least_density;
    return PAL_OK;
}

static pal_status own_sighting(const flow_discretization *method, const flow_status *status, flow_field state,
                               sighting *own) {
    *own = (sighting){.clock = status->clock, .moment = INT64_MAX, .cell = status->bad_cell};
    if (status->bad_cell != FLOW_NO_CELL) {
        const int64_t nx = method->whole.hi[0], ny = method->whole.hi[1], row = status->bad_cell / nx;
        own->moment = (int64_t)status->clock.step << 8 | status->bad_stage;
        own->fault = (flow_fault){.step = status->clock.step + (status->bad_stage > 0),
                                  .cell = {(int)(status->bad_cell % nx), (int)(row % ny), (int)(row / ny)}};
        return examine_cell(method, state, &own->fault);
    }
    if (status->step_vanished) {
        own->moment = (int64_t)status->clock.step << 8;
        own->fault =
            (flow_fault){.kind = FLOW_VANISHING_STEP, .step = status->clock.step, .value = status->clock.dt};
    }
    return PAL_OK;
}

pal_status flow_first_fault(const flow_discretization *method, const flow_status *status, flow_field state,
                            flow_progress *progress) {
    sighting first;
    PAL_TRY(own_sighting(method, status, state, &first));
    progress->fault = first.fault;
    progress->clock = first.clock;
    if (!comm_any(first.fault.kind != FLOW_HEALTHY)) return PAL_OK;

    sighting *all = malloc((size_t)comm_size() * sizeof *all);
    if (!all) return pal_fail(PAL_NO_MEMORY, "no room to compare the ranks' faults");
    comm_gather_all(&first, sizeof first, all);
    for (int rank = 0; rank < comm_size(); rank++)
        if (all[rank].moment < first.moment ||
            (all[rank].moment == first.moment && all[rank].cell < first.cell))
            first = all[rank];
    free(all);
    progress->fault = first.fault;
    progress->clock = first.clock;
    return PAL_OK;
}
