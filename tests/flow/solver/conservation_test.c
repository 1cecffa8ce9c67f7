// What the equations keep, the solver keeps.
#include "tests/flow/solver/scene.h"

static double gain(const outcome *result, int variable) {
    long double sum = 0;
    FOR_CELLS(result->cells, i, j, k) {
        const cell_place place = place_of(result, i, j, k);
        sum += (FLOW_AT(result->end, variable, i, j, k) - FLOW_AT(result->start, variable, i, j, k)) *
               place.width[0] * place.width[1] * place.width[2];
    }
    return (double)sum;
}

static void assert_conserves(flow_boundary_kind kind) {
    for (int trial = 0; trial < 3 * RECONSTRUCTIONS; trial++) {
        experiment plan = experiment_of(small_box(1 + trial % 3), stirred_drop, NULL);
        set(&plan, "%s;%s", reconstructions[trial / 3],
            riemann_solvers[random_between(0, RIEMANN_SOLVERS - 1)]);
        set(&plan, "time_stepper=%d;fluid_pp(2)%%qv=0.3;mpp_lim=%c", random_between(1, 3), "TF"[trial % 2]);
        set_stretched(&plan, random_between(0, plan.dimensions - 1));
        set_all_sides(&plan, kind);
        set_steps(&plan, 10, 2e-3);
        outcome result = run(&plan);
        assert_below(&plan, 0.01, largest_difference(&result, result.start, result.end));
        for (int v = 0; v <= result.at.energy; v++) {
            const bool is_momentum = v >= result.at.momentum && v < result.at.energy;
            if (kind == FLOW_PERIODIC || !is_momentum) assert_below(&plan, fabs(gain(&result, v)), 1e-14);
        }
        release(&result);
    }
}

TEST(a_periodic_box_keeps_mass_momentum_and_energy) {
    assert_conserves(FLOW_PERIODIC);
}

TEST(a_closed_box_keeps_mass_and_energy) {
    assert_conserves(FLOW_REFLECTING);
}

static cell_state carried_drop(const void *context, cell_place place) {
    cell_state cell = still_mixture(stirred_drop(context, place).alpha[1] > 0.5 ? 0.95 : 0.05);
    for (int d = 0; d < 3; d++) cell.velocity[d] = 0.7 - 0.5 * d;
    return cell;
}

// MFC's Lax-Friedrichs solver fails this.
TEST(an_advected_interface_keeps_pressure_and_velocity_uniform) {
    for (int trial = 0; trial < 3 * RIEMANN_SOLVERS; trial++) {
        experiment plan = experiment_of(small_box(1 + trial % 3), carried_drop, NULL);
        set(&plan, "%s;%s", riemann_solvers[trial / 3], reconstructions[trial % RECONSTRUCTIONS]);
        set_all_sides(&plan, FLOW_PERIODIC);
        set_steps(&plan, 10, 2e-3);
        outcome result = run(&plan);
        assert_below(&plan, 0.01, largest_difference(&result, result.start, result.end));
        FOR_CELLS(result.cells, i, j, k) {
            const cell_state cell = carried_drop(NULL, place_of(&result, i, j, k));
            assert_below(&plan, fabs(FLOW_AT(result.primitive, result.at.energy, i, j, k) - 1), 1e-12);
            for (int d = 0; d < plan.dimensions; d++)
                assert_below(
                    &plan,
                    fabs(FLOW_AT(result.primitive, result.at.momentum + d, i, j, k) - cell.velocity[d]),
                    1e-12);
        }
        release(&result);
    }
}

TEST(a_lone_fluid_fills_its_cells) {
    for (int n = 0; n < RIEMANN_SOLVERS; n++) {
        experiment plan = experiment_of(small_box(1 + n % 3), stirred_gas, NULL);
        set_fluids(&plan, 1, two_fluids);
        set(&plan, "%s", riemann_solvers[n]);
        set_steps(&plan, 20, 2e-3);
        outcome result = run(&plan);
        FOR_CELLS(result.cells, i, j, k)
            assert_below(&plan, fabs(FLOW_AT(result.end, result.at.fraction, i, j, k) - 1), 1e-15);
        release(&result);
    }
}

int main(void) {
    RUN_SOLVER_TESTS(cmocka_unit_test(a_periodic_box_keeps_mass_momentum_and_energy),
                     cmocka_unit_test(a_closed_box_keeps_mass_and_energy),
                     cmocka_unit_test(an_advected_interface_keeps_pressure_and_velocity_uniform),
                     cmocka_unit_test(a_lone_fluid_fills_its_cells));
}
