// The flux through a face, and what the two faces along one axis do to a cell.
#ifndef FLOW_EULER_BALANCE_H
#define FLOW_EULER_BALANCE_H

#include "physics/flow/euler/hll.h"
#include "physics/flow/euler/hllc.h"

// What the Riemann flux is between two equal states.
PAL_INLINE void physical_flux(const flow_gas *gas, pal_flag hllc, int normal, const real *primitive,
                              real *flux) {
    const face_side side = face_side_of(gas, primitive, normal);
    PAL_UNROLLED(f, FLOW_FLUIDS) {
        flux[ALPHA_RHO + f] = side.mix.alpha_rho[f] * side.u;
        flux[ALPHA + f] = hllc ? side.mix.alpha[f] * side.u : 0;
        flux[FACE_ALPHA + f] = hllc ? side.u : side.mix.alpha[f];
    }
    PAL_UNROLLED(d, FLOW_VELOCITIES) flux[MOMENTUM + d] = side.mix.rho * side.u * primitive[VELOCITY + d];
    flux[MOMENTUM + normal] += side.p;
    flux[ENERGY] = (side.energy + side.p) * side.u;
}

// Kapila's K in D alpha_1 / Dt = K div u: the softer fluid takes more of a compression.
PAL_INLINE real compaction(const flow_gas *gas, const real *primitive) {
    const real alpha_1 = primitive[ALPHA], alpha_2 = primitive[ALPHA + SECOND_FLUID];
    const real first = bulk_modulus(gas, 0, primitive[PRESSURE]);
    const real second = bulk_modulus(gas, SECOND_FLUID, primitive[PRESSURE]);
    return pal_quotient(alpha_1 * alpha_2 * (second - first), alpha_1 * second + alpha_2 * first);
}

// The rate of change times the cell's width. HLLC advects alpha as div(alpha u) - alpha div u; HLL as
// u . grad alpha, with only its dissipation for a flux. Equal fluxes give exactly zero.
PAL_INLINE void flux_balance(const flow_gas *gas, pal_flag hllc, pal_flag compacts, int normal,
                             const real *primitive, const real *low, const real *high, real *rate) {
    PAL_UNROLLED(v, STATE_SIZE) rate[v] = pal_difference(low[v], high[v]);
    if (!hllc) {
        PAL_UNROLLED(f, FLOW_FLUIDS) {
            rate[ALPHA + f] +=
                primitive[VELOCITY + normal] * pal_difference(low[FACE_ALPHA + f], high[FACE_ALPHA + f]);
        }
    }
    const real expansion = pal_difference(high[FACE_VELOCITY], low[FACE_VELOCITY]);
    if (hllc)
        PAL_UNROLLED(f, FLOW_FLUIDS) rate[ALPHA + f] += primitive[ALPHA + f] * expansion;
    if (compacts) {
        const real exchange = compaction(gas, primitive) * expansion;
        rate[ALPHA] += exchange;
        rate[ALPHA + SECOND_FLUID] -= exchange;
    }
}

#endif
