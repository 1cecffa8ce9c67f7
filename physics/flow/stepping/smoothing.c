#include "physics/flow/stepping/smoothing.h"

pal_status flow_smooth(const flow_ghosts *ghosts, int passes, flow_field primitives, flow_field spare) {
    const int dimensions = ghosts->method->problem->dimensions;
    for (int pass = 0; pass < passes; pass++) {
        PAL_TRY(flow_ghosts_fill(ghosts, primitives, FLOW_PRIMITIVE));
        PAL_TRY(PAL_COPY(spare, primitives));
        for (int v = 0; v < ghosts->method->variables.count; v++) {
            PAL_FOR3D("smooth", ghosts->method->owned, i, j, k) {
                real sum = FLOW_AT(spare, v, i + 1, j, k) + FLOW_AT(spare, v, i - 1, j, k);
                if (dimensions > 1)
                    sum = sum + FLOW_AT(spare, v, i, j + 1, k) + FLOW_AT(spare, v, i, j - 1, k);
                if (dimensions > 2)
                    sum = sum + FLOW_AT(spare, v, i, j, k + 1) + FLOW_AT(spare, v, i, j, k - 1);
                FLOW_AT(primitives, v, i, j, k) =
                    (sum + 2 * dimensions * FLOW_AT(spare, v, i, j, k)) / (4 * dimensions);
            };
        }
    }
    return PAL_OK;
}
