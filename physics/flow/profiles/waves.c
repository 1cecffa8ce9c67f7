// Waves that disturb a uniform state.
#include "physics/flow/profiles/profile.h"

static void shu_osher(const flow_site *site, double *q) {
    q[0] = 1 + 0.2 * sin(5 * site->x);
}

static void titarev_toro(const flow_site *site, double *q) {
    q[0] = 1 + 0.1 * sin(20 * PAL_PI * site->x);
}

// Seeds the shear layers at y = 1/4 and 3/4.
static void kelvin_helmholtz(const flow_site *site, double *q) {
    const double below = (site->y - 0.25) / 0.05, above = (site->y - 0.75) / 0.05;
    q[site->at.momentum + 1] = 0.1 * sin(4 * PAL_PI * site->x) * (exp(-below * below) + exp(-above * above));
}

const flow_profile flow_shu_osher_profile = {.dimensions = 1, .apply = shu_osher};
const flow_profile flow_titarev_toro_profile = {.dimensions = 1, .apply = titarev_toro};
const flow_profile flow_kelvin_helmholtz_profile = {.dimensions = 2, .apply = kelvin_helmholtz};
