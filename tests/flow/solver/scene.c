#include "tests/flow/solver/scene.h"

const char *const reconstructions[RECONSTRUCTIONS] = {
    "weno_order=1",
    "weno_order=3",
    "weno_order=3;mapped_weno=T",
    "weno_order=3;wenoz=T",
    "weno_order=5",
    "weno_order=5;mapped_weno=T",
    "weno_order=5;wenoz=T",
    "weno_order=5;teno=T;teno_CT=1e-5",
    "weno_order=5;mapped_weno=T;mp_weno=T",
    "weno_order=7",
    "weno_order=7;mapped_weno=T",
    "weno_order=7;wenoz=T;wenoz_q=3",
    "weno_order=7;teno=T;teno_CT=1e-5",
    MUSCL(minmod),
    MUSCL(mc),
    MUSCL(van_albada),
    MUSCL(van_leer),
    MUSCL(superbee),
};

const char *const riemann_solvers[RIEMANN_SOLVERS] = {
    "riemann_solver=hllc",
    "riemann_solver=hllc;wave_speeds=pressure",
    "riemann_solver=hllc;wave_speeds=pressure;avg_state=roe",
    "riemann_solver=hllc;low_Mach=1",
    "riemann_solver=hllc;low_Mach=2",
    "riemann_solver=hll",
    "riemann_solver=hll;wave_speeds=pressure;avg_state=roe",
    "riemann_solver=hll;low_Mach=1",
    "riemann_solver=lax_friedrichs",
};

cell_state still_mixture(double alpha) {
    return (cell_state){.alpha_rho = {1 - alpha, 3 * alpha}, .alpha = {1 - alpha, alpha}, .pressure = 1};
}

cell_state uniform(const void *context, cell_place place) {
    (void)place;
    return *(const cell_state *)context;
}

static double wave(cell_place place, int number) {
    double sum = 0;
    for (int axis = 0; axis < place.dimensions; axis++)
        sum += sin(2 * PAL_PI * place.center[axis] + 1.7 * number + 0.9 * axis * (number + 1));
    return sum / place.dimensions;
}

cell_state stirred_drop(const void *context, cell_place place) {
    (void)context;
    double squared = 0;
    for (int axis = 0; axis < place.dimensions; axis++)
        squared += pal_square(place.center[axis] - 0.43 - 0.06 * axis);
    const double depth = 0.29 - sqrt(squared);
    cell_state cell = still_mixture(0.5 + 0.45 * tanh(20 * depth) + 0.02 * wave(place, 0));
    for (int f = 0; f < 2; f++) cell.alpha_rho[f] *= 1 + 0.1 * wave(place, 1 + f);
    for (int d = 0; d < place.dimensions; d++) cell.velocity[d] = 0.15 - 0.1 * d + 0.3 * wave(place, 3 + d);
    cell.pressure = 1 + 0.2 * wave(place, 6) + 0.6 * (depth > 0);
    return cell;
}

cell_state as_gamma_law(cell_state cell, const flow_fluid *fluids) {
    const double first = cell.alpha[0], second = cell.alpha[1];
    cell.alpha_rho[0] += cell.alpha_rho[1];
    cell.alpha[0] = first * fluids[0].gamma + second * fluids[1].gamma;
    cell.alpha[1] = first * fluids[0].pi_inf + second * fluids[1].pi_inf;
    return cell;
}

cell_state stirred_gamma_law(const void *context, cell_place place) {
    return as_gamma_law(stirred_drop(context, place), two_fluids);
}

cell_state stirred_gas(const void *context, cell_place place) {
    cell_state cell = stirred_drop(context, place);
    cell.alpha_rho[0] += cell.alpha_rho[1];
    cell.alpha[0] = 1;
    cell.alpha_rho[1] = cell.alpha[1] = 0;
    return cell;
}

pal_box small_box(int dimensions) {
    return dimensions == 1   ? pal_box_of(67, 1, 1)
           : dimensions == 2 ? pal_box_of(19, 14, 1)
                             : pal_box_of(11, 9, 8);
}
