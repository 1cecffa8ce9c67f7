// Vortices and pulses in one gas.
#include "physics/flow/profiles/profile.h"

static double heat_ratio(const flow_site *site) {
    return 1 + 1 / site->problem->fluids.fluid[0].gamma;
}

// Gresho's vortex about (1/2, 1/2): the speed rises linearly to r = 0.2 and falls to zero at twice that. The
// patch's vel(2) is the Mach number.
static void gresho(const flow_site *site, double *q) {
    const double core = 0.2, x = site->x - 0.5, y = site->y - 0.5, s = fmin(hypot(x, y) / core, 2);
    const double mach = site->patch->value[site->at.momentum + 1].number, speed = 2 * PAL_PI * core * mach;
    const double spin = speed / core * (s < 1 ? 1 : 2 / s - 1);
    const double rise = s * s / 2 + (s < 1 ? 0 : 4 * (1 - s + log(s)));
    q[site->at.momentum] = -spin * y;
    q[site->at.momentum + 1] = spin * x;
    q[site->at.energy] = speed * speed * (1 / (heat_ratio(site) * mach * mach) - 0.5 + rise);
}

static void isentropic_gresho(const flow_site *site, double *q) {
    gresho(site, q);
    q[0] = pow(q[site->at.energy], 1 / heat_ratio(site));
}

typedef struct {
    double density, u, v, pressure;
} gas;

// A Gaussian vortex about the patch's centre, carried along at the patch's velocity.
static gas vortex_at(const flow_site *site, double strength, double x, double y) {
    const flow_patch_value *drift = site->patch->value + site->at.momentum;
    x -= site->patch->shape.center[0];
    y -= site->patch->shape.center[1];
    const double spin = strength / (2 * PAL_PI) * exp(1 - x * x - y * y);
    const double temperature = 1 - spin * spin / (4 * 2.4);
    return (gas){pow(temperature, 1.4), drift[0].number + spin * y, drift[1].number - spin * x,
                 pow(temperature, 2.4)};
}

static void store(const flow_site *site, gas state, double *q) {
    q[0] = state.density;
    q[site->at.momentum] = state.u;
    q[site->at.momentum + 1] = state.v;
    q[site->at.energy] = state.pressure;
}

static void isentropic_vortex(const flow_site *site, double *q) {
    store(site, vortex_at(site, 5, site->x, site->y), q);
}

// The cell averages of the vortex's conserved variables, by three Gauss points along each axis.
static void averaged_vortex(const flow_site *site, double *q) {
    const double offset[] = {-sqrt(0.15), 0, sqrt(0.15)}, weight[] = {5.0 / 18, 8.0 / 18, 5.0 / 18};
    const double dx = site->grid->axis[0].width[site->cell[0]], dy = site->grid->axis[1].width[site->cell[1]];
    double mass = 0, x_momentum = 0, y_momentum = 0, energy = 0;
    for (int point = 0; point < 9; point++) {
        const int a = point % 3, b = point / 3;
        const gas g =
            vortex_at(site, site->patch->coefficient[0], site->x + offset[a] * dx, site->y + offset[b] * dy);
        const double share = weight[a] * weight[b];
        mass += share * g.density;
        x_momentum += share * g.density * g.u;
        y_momentum += share * g.density * g.v;
        energy += share * (g.pressure / 0.4 + g.density * (g.u * g.u + g.v * g.v) / 2);
    }
    const double u = x_momentum / mass, v = y_momentum / mass;
    store(site, (gas){mass, u, v, 0.4 * (energy - mass * (u * u + v * v) / 2)}, q);
}

static void read_strength(flow_reader *in, flow_case *problem, int n) {
    problem->patch[n - 1].coefficient[0] = flow_real_or(in, 5, "patch_icpp(#)%epsilon", n);
}

// An isentropic dip in the temperature of standard air, about the origin. Returns its shape.
static double dip(const flow_site *site, double mach, double *q) {
    const double shape = exp((1 - hypot(site->x, site->y)) / 2), temperature = 1 - 0.2 * mach * mach * shape;
    q[0] = pow(temperature, 2.5);
    q[site->at.energy] = 101325 * pow(temperature, 3.5);
    return shape;
}

static void acoustic_pulse(const flow_site *site, double *q) {
    dip(site, 0.4, q);
}

static void zero_circulation(const flow_site *site, double *q) {
    const double speed = 0.3 * sqrt(1.4 * 101325) * dip(site, 1.0 / 3, q);
    q[site->at.momentum] = 2 * speed * site->y / 3;
    q[site->at.momentum + 1] = speed * site->x / 3;
}

// At Mach 0.1 in standard air of unit density.
static void taylor_green(const flow_site *site, double *q) {
    const double speed = 0.1 * sqrt(1.4 * 101325), x = site->x, y = site->y, z = site->z;
    q[site->at.momentum] = speed * sin(x) * cos(y) * sin(z);
    q[site->at.momentum + 1] = -speed * cos(x) * sin(y) * sin(z);
    q[site->at.energy] = 101325 + speed * speed / 16 * (cos(2 * x) + cos(2 * y)) * (cos(2 * z) + 2);
}

const flow_profile flow_gresho_profile = {.dimensions = 2, .apply = gresho};
const flow_profile flow_isentropic_gresho_profile = {.dimensions = 2, .apply = isentropic_gresho};
const flow_profile flow_isentropic_vortex_profile = {.dimensions = 2, .apply = isentropic_vortex};
const flow_profile flow_averaged_vortex_profile = {
    .dimensions = 2, .apply = averaged_vortex, .read = read_strength};
const flow_profile flow_acoustic_pulse_profile = {.dimensions = 2, .apply = acoustic_pulse};
const flow_profile flow_zero_circulation_profile = {.dimensions = 2, .apply = zero_circulation};
const flow_profile flow_taylor_green_profile = {.dimensions = 3, .apply = taylor_green};
