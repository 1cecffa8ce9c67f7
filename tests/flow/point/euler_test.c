// Conversions in one cell, and fluxes through one face.
#define FLOW_FLUIDS 2
#define FLOW_VELOCITIES 3

#include "physics/flow/euler/balance.h"
#include "tests/flow/case/cases.h"

enum { TRIALS = 3000 };

#define ROUNDING 1e-12

static const flow_fluids fluids = {.fluid = {{2.5, 0, 0}, {0.75, 0.4, 0.3}}};

typedef struct {
    real of[FLUX_SIZE];
} values;

static values random_state(void) {
    values state = {{0}};
    state.of[ALPHA] = random_real(0, 1);
    state.of[ALPHA + 1] = 1 - state.of[ALPHA];
    for (int f = 0; f < 2; f++) state.of[ALPHA_RHO + f] = state.of[ALPHA + f] * random_real(0.5, 3);
    for (int d = 0; d < 3; d++) state.of[VELOCITY + d] = random_real(-1, 1);
    state.of[PRESSURE] = random_real(1, 3);
    return state;
}

static values textbook_conserved(values state) {
    const real *q = state.of, rho = q[ALPHA_RHO] + q[ALPHA_RHO + 1];
    values conserved = state;
    conserved.of[ENERGY] = 0;
    for (int f = 0; f < 2; f++)
        conserved.of[ENERGY] +=
            q[ALPHA + f] * (fluids.fluid[f].gamma * q[PRESSURE] + fluids.fluid[f].pi_inf) +
            q[ALPHA_RHO + f] * fluids.fluid[f].qv;
    for (int d = 0; d < 3; d++) {
        conserved.of[MOMENTUM + d] *= rho;
        conserved.of[ENERGY] += rho * pal_square(q[VELOCITY + d]) / 2;
    }
    return conserved;
}

static values textbook_flux(values state, int normal) {
    values flux = textbook_conserved(state);
    flux.of[ENERGY] += state.of[PRESSURE];
    for (int v = 0; v < STATE_SIZE; v++) flux.of[v] *= state.of[VELOCITY + normal];
    flux.of[MOMENTUM + normal] += state.of[PRESSURE];
    return flux;
}

static void assert_same(values actual, values expected, int count) {
    for (int v = 0; v < count; v++)
        assert_near(actual.of[v], expected.of[v], ROUNDING * (1 + fabs(expected.of[v])));
}

TEST(conversions_go_there_and_back) {
    const flow_gas gas = gas_of(&fluids);
    for (int trial = 0; trial < TRIALS; trial++) {
        const values cell = random_state();
        values conserved, back;
        conserved_from_primitive(&gas, cell.of, conserved.of);
        assert_same(conserved, textbook_conserved(cell), STATE_SIZE);
        assert_true(primitive_from_conserved(&gas, conserved.of, back.of) > 0);
        assert_same(back, cell, STATE_SIZE);
    }
}

TEST(impossible_states_are_told_apart) {
    const flow_gas gas = gas_of(&fluids);
    for (int v = 0; v < STATE_SIZE; v++) {
        values conserved = textbook_conserved(random_state()), primitive;
        conserved.of[v] = NAN;
        assert_false(primitive_from_conserved(&gas, conserved.of, primitive.of) > 0);
        if (v >= VELOCITY && v != ENERGY) continue;
        conserved.of[v] = -10;
        assert_false(primitive_from_conserved(&gas, conserved.of, primitive.of) > 0);
    }
}

TEST(sound_speeds_are_those_of_water_and_of_bubbly_water) {
    flow_fluids water_air = {.fluid = {{1 / 3.4, 4.4 * 6e8 / 3.4, 0}, {2.5, 0, 0}}};
    const real foam[STATE_SIZE] = {[ALPHA_RHO] = 500, 0.5, [PRESSURE] = 1e5, [ALPHA] = 0.5, 0.5};
    const real water[STATE_SIZE] = {[ALPHA_RHO] = 1000, [PRESSURE] = 1e5, [ALPHA] = 1};
    for (int wood = 0; wood < 2; wood++) {
        water_air.wood_sound_speed = wood;
        const flow_gas gas = gas_of(&water_air);
        const mixture pure = mixture_of(&gas, water), mix = mixture_of(&gas, foam);
        assert_near(sound_speed(&gas, &pure, water), sqrt(4.4 * 6.001e8 / 1000), 1e-10);
        assert_near(sound_speed(&gas, &mix, foam), wood ? 23.65 : 745.4, 0.05);
    }
}

TEST(limited_fractions_are_possible) {
    flow_fluids limited = fluids;
    limited.limit_fractions = true;
    const flow_gas gas = gas_of(&limited);
    const mixture mix = mixture_of(&gas, (real[STATE_SIZE]){[ALPHA_RHO] = -0.1, 2, [ALPHA] = 0.25, 1.5});
    assert_near(mix.rho, 2, 0);
    assert_near(mix.alpha[0], 0.2, 1e-16);
    assert_near(mix.alpha[1], 0.8, 1e-16);
}

static flow_riemann random_solver(void) {
    static const flow_riemann_kind kinds[] = {FLOW_HLL, FLOW_HLLC, FLOW_HLLC, FLOW_LAX_FRIEDRICHS};
    flow_riemann solver = {.kind = kinds[random_between(0, 3)]};
    solver.wave_speeds = random_between(1, 2);
    solver.average = random_between(1, 2);
    solver.low_mach = random_between(0, 1 + (solver.kind == FLOW_HLLC));
    return solver;
}

static values flux_of(flow_riemann solver, int normal, values left, values right) {
    const flow_gas gas = gas_of(&fluids);
    const riemann_options options = riemann_options_of(&solver);
    values flux = {{0}};
    (solver.kind == FLOW_HLLC ? flux_hllc : flux_hll)(&gas, &options, normal, left.of, right.of, flux.of);
    return flux;
}

static void assert_physical(flow_riemann solver, values flux, values state, int normal) {
    const flow_gas gas = gas_of(&fluids);
    const bool hllc = solver.kind == FLOW_HLLC;
    values physical;
    physical_flux(&gas, hllc, normal, state.of, physical.of);
    assert_same(flux, physical, hllc ? FACE_VELOCITY + 1 : FLUX_SIZE);
    assert_same(flux, textbook_flux(state, normal), hllc ? STATE_SIZE : ENERGY + 1);
}

TEST(equal_states_give_the_physical_flux) {
    for (int trial = 0; trial < TRIALS; trial++) {
        const flow_riemann solver = random_solver();
        const values cell = random_state();
        assert_physical(solver, flux_of(solver, trial % 3, cell, cell), cell, trial % 3);
    }
}

TEST(supersonic_flow_takes_the_upwind_flux) {
    for (int trial = 0; trial < TRIALS; trial++) {
        const flow_riemann solver = random_solver();
        const int normal = trial % 3, upwind = trial % 2;
        if (solver.kind == FLOW_LAX_FRIEDRICHS) continue;
        values side[2] = {random_state(), random_state()};
        for (int s = 0; s < 2; s++) side[s].of[VELOCITY + normal] += upwind ? -10 : 10;
        assert_physical(solver, flux_of(solver, normal, side[0], side[1]), side[upwind], normal);
    }
}

static values mirrored(values state, int normal) {
    state.of[VELOCITY + normal] *= -1;
    return state;
}

TEST(mirrored_states_give_the_mirrored_flux) {
    for (int trial = 0; trial < TRIALS; trial++) {
        const flow_riemann solver = random_solver();
        const int normal = trial % 3;
        const values left = random_state(), right = random_state();
        values image =
            mirrored(flux_of(solver, normal, mirrored(right, normal), mirrored(left, normal)), normal);
        for (int v = 0; v < STATE_SIZE + (solver.kind == FLOW_HLLC); v++) image.of[v] *= -1;
        assert_same(image, flux_of(solver, normal, left, right), FLUX_SIZE);
    }
}

static values rotated(values state) {
    values turned = state;
    for (int d = 0; d < 3; d++) turned.of[VELOCITY + (d + 1) % 3] = state.of[VELOCITY + d];
    return turned;
}

TEST(rotated_states_give_the_rotated_flux) {
    for (int trial = 0; trial < TRIALS; trial++) {
        const flow_riemann solver = random_solver();
        const values left = random_state(), right = random_state();
        assert_same(flux_of(solver, (trial + 1) % 3, rotated(left), rotated(right)),
                    rotated(flux_of(solver, trial % 3, left, right)), FLUX_SIZE);
    }
}

TEST(hllc_is_exact_at_contacts_and_shear_layers) {
    for (int trial = 0; trial < TRIALS; trial++) {
        flow_riemann solver = random_solver();
        solver.kind = FLOW_HLLC;
        const int normal = trial % 3;
        values left = random_state(), right = random_state();
        if (trial % 5 == 0) left.of[VELOCITY + normal] = 0;
        right.of[PRESSURE] = left.of[PRESSURE];
        const real u = right.of[VELOCITY + normal] = left.of[VELOCITY + normal];
        assert_physical(solver, flux_of(solver, normal, left, right), u >= 0 ? left : right, normal);
    }
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(conversions_go_there_and_back),
              cmocka_unit_test(impossible_states_are_told_apart),
              cmocka_unit_test(sound_speeds_are_those_of_water_and_of_bubbly_water),
              cmocka_unit_test(limited_fractions_are_possible),
              cmocka_unit_test(equal_states_give_the_physical_flux),
              cmocka_unit_test(supersonic_flow_takes_the_upwind_flux),
              cmocka_unit_test(mirrored_states_give_the_mirrored_flux),
              cmocka_unit_test(rotated_states_give_the_rotated_flux),
              cmocka_unit_test(hllc_is_exact_at_contacts_and_shear_layers));
}
