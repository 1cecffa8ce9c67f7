// Curved interfaces between two fluids.
#include "physics/flow/profiles/profile.h"

static const double trace = 1e-9; // of one fluid within the other

// A wave with its troughs at whole numbers.
static double ripple(double s) {
    return -cos(2 * PAL_PI * s);
}

static void cubic_interface(const flow_site *site, double *q) {
    if (site->x > 1 || site->y > cbrt(1 - site->x * site->x * site->x)) return;
    flow_mix_two(site, q, trace, 1000, 1);
    q[site->at.energy] = 1000;
}

// Fluid of density 3 lies on fluid of density 1, in hydrostatic balance with 1 bar at y = 1.2.
static void stratify(const flow_site *site, double slope, double ripples, double *q) {
    const double level = 0.7 + slope * 0.2 / (2 * PAL_PI) * ripples;
    flow_mix_two(site, q, pal_clamp((1 + tanh((site->y - level) / 2.5e-3)) / 2, trace, 1 - trace), 3, 1);
    q[site->at.energy] = 1e5 + 9.81 * (3 * (1.2 - fmax(site->y, level)) + fmax(level - site->y, 0));
}

static void rayleigh_taylor(const flow_site *site, double *q) {
    stratify(site, 0.05, ripple(site->x / 0.2), q);
}

static void rayleigh_taylor_3d(const flow_site *site, double *q) {
    stratify(site, 0.025, ripple(site->x / 0.2) + ripple(site->z / 0.2), q);
}

// Beyond the wave lie the fluids and the pressure of the first patch.
static void yield_beyond(const flow_site *site, double position, double ripples, double *q) {
    if (position <= site->patch->coefficient[2] * ripples) return;
    const flow_variables at = site->at;
    for (int v = 0; v < at.fraction + at.fractions; v++)
        if (v < at.momentum || v >= at.energy) q[v] = site->problem->patch[0].value[v].number;
}

static void wavy_floor(const flow_site *site, double *q) {
    yield_beyond(site, site->y, ripple(site->x), q);
}

static void wavy_wall(const flow_site *site, double *q) {
    yield_beyond(site, site->x, ripple(site->y), q);
}

static void wavy_wall_3d(const flow_site *site, double *q) {
    yield_beyond(site, site->x, fabs(ripple(site->y) + ripple(site->z)), q);
}

// SF6 lies left of air, across an interface five cells thick.
static void richtmyer_meshkov(const flow_site *site, double *q) {
    if (site->x > 0.7) return;
    const double thickness =
        5 * sqrt(site->grid->axis[0].smallest_width * site->grid->axis[1].smallest_width);
    const double air = (1 + erf((site->x - 0.4 - 0.1 * ripple(site->y)) / thickness)) / 2;
    flow_mix_two(site, q, 1 - 1e-6 - (1 - 2e-6) * air, 5.04, 1);
}

const flow_profile flow_cubic_interface_profile = {.dimensions = 2, .fluids = 2, .apply = cubic_interface};
const flow_profile flow_rayleigh_taylor_profile = {.dimensions = 2, .fluids = 2, .apply = rayleigh_taylor};
const flow_profile flow_rayleigh_taylor_3d_profile = {
    .dimensions = 3, .fluids = 2, .apply = rayleigh_taylor_3d};
const flow_profile flow_wavy_floor_profile = {.dimensions = 2, .apply = wavy_floor};
const flow_profile flow_wavy_wall_profile = {.dimensions = 2, .apply = wavy_wall};
const flow_profile flow_wavy_wall_3d_profile = {.dimensions = 3, .apply = wavy_wall_3d};
const flow_profile flow_richtmyer_meshkov_profile = {
    .dimensions = 2, .fluids = 2, .apply = richtmyer_meshkov};
